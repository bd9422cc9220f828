package sim

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// maxGambits bounds a chain of them, one within the other, to what a file can nest.
const maxGambits = 16

// Gambit is a [Model] in which one player gives up a round on purpose, in the hope
// of weaker opponents. As one format's model beside the same format without it, it
// leaves every other game its luck. It needs Player and Round.
type Gambit struct {
	Player ID  `json:"player"` // "1" is the top seed
	Round  int `json:"round"`  // as in [Game]
	// Draw agrees a draw instead of losing. A round that needs a winner is then
	// played in earnest.
	Draw bool `json:"draw,omitempty"`
	// AtLeast, if not 0, is the score below which the player does not risk it.
	AtLeast swiss.Points `json:"atLeast,omitempty"`
	// Model decides the other games, and may be a Gambit too, up to 16 deep. If it
	// is nil, the study's does, or else Elo{}.
	Model Model `json:"-"` // saved with the study
}

// Name returns "gambit".
func (Gambit) Name() string { return "gambit" }

// Validate returns every fault of the gambit as [Faults], or nil.
func (m Gambit) Validate() error {
	var faults core.Collector
	if m.Player == "" {
		faults.Addf(ErrInvalid, "Player", `a player is needed, such as "1" for the top seed`)
	}
	core.Within(&faults, "Round", m.Round, 1, swiss.MaxRounds)
	depth := 1
	for g, ok := asGambit(m.Model); ok && depth <= maxGambits; g, ok = asGambit(g.Model) {
		depth++
	}
	faults.Count("Model", "gambits", depth, 1, maxGambits)
	return faults.Err()
}

// Play decides a game.
func (m Gambit) Play(g Game, luck *Luck) swiss.Result {
	if m.Model == nil {
		m.Model = Elo{}
	}
	r := m.Model.Play(g, luck)
	opponent := g.Stronger.ID
	if opponent == m.Player {
		opponent = g.Weaker.ID
	} else if g.Weaker.ID != m.Player {
		return r
	}
	switch {
	case g.Round != m.Round, m.AtLeast != 0 && g.SoFar.Score(m.Player) < m.AtLeast:
		return r
	case m.Draw && g.NeedsWinner, !m.Draw && r.Winner == opponent:
		return r
	case m.Draw:
		return swiss.Draw(m.Player, opponent)
	case r.Winner == m.Player: // turned round, so that it keeps its scores
		r.First, r.Second, r.Winner = r.Second, r.First, opponent
		return r
	}
	return swiss.Win(opponent, m.Player)
}

// checkGambitRounds refuses a gambit in a round that none of its formats plays,
// since it would seem to cost nothing.
func checkGambitRounds(faults *core.Collector, field string, m Model, ids []ID, formats ...Format) {
	g, ok := asGambit(m)
	if !ok {
		return
	}
	last := 0
	for _, f := range formats {
		last = max(last, f.lastRound(ids))
	}
	for ; ok; g, ok = asGambit(g.Model) {
		if g.Round > last {
			faults.Addf(ErrInvalid, field+".Round", "the gambit is in round %d, and the last round is %d", g.Round, last)
		}
		field += ".Model"
	}
}

func asGambit(m Model) (Gambit, bool) {
	if g, ok := m.(*Gambit); ok && g != nil {
		return *g, true
	}
	g, ok := m.(Gambit)
	return g, ok
}

// inPlaceOf returns a format's own model, with the study's wherever it has none.
func inPlaceOf(study, own Model) Model {
	if own == nil {
		return study
	}
	if g, ok := asGambit(own); ok {
		g.Model = inPlaceOf(study, g.Model)
		return g
	}
	return own
}
