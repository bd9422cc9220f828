package sim

import (
	"cmp"
	"math"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Model decides games: [Elo], [Linear], [Scrabble], [Gambit] or your own. Many
// goroutines call it at once. If it has a method Validate() error, [Study.Validate]
// calls it.
type Model interface {
	// Name identifies the model. One of your own is saved by its name alone,
	// so that should hold its options.
	Name() string
	// Play returns the result, which must depend only on the game and the luck.
	// Where a draw is not allowed, Play is called again with the same stream,
	// and after 100 draws a lot decides. Where the rules make a round several
	// games, it is called for each, unless its result counts the games itself.
	Play(g Game, luck *Luck) swiss.Result
}

// Elo gives a player who is d points stronger the expected score
// E = 1 / (1 + 10^(-d/400)). The zero value has no draws and no edge.
type Elo struct {
	// DrawRate is the chance of a draw between equals. Otherwise it is
	// DrawRate × 2 × min(E, 1-E), which leaves E as it is.
	DrawRate float64 `json:"drawRate,omitempty"`
	// Edge is what the first move is worth, in Elo points.
	Edge float64 `json:"edge,omitempty"`
}

// Name returns "elo".
func (Elo) Name() string { return "elo" }

// Validate returns every fault of the model as [Faults], or nil.
func (m Elo) Validate() error {
	var faults core.Collector
	core.Within(&faults, "DrawRate", m.DrawRate, 0, 1)
	core.Within(&faults, "Edge", m.Edge, -maxStrength, maxStrength)
	return faults.Err()
}

// Play decides a game.
func (m Elo) Play(g Game, luck *Luck) swiss.Result {
	expected := 1 / (1 + exp(float64(g.lead(m.Edge)*(-math.Ln10/400))))
	half := float64(m.DrawRate * min(expected, 1-expected))
	return g.decide(luck, expected-half, half+half)
}

// Linear gives the stronger player the chance 0.5 + Skill × gap / 100, at most
// 1, where gap is the difference of the true ranks. It has no draws. The zero
// value tosses a coin.
type Linear struct {
	Skill float64 `json:"skill,omitempty"`
}

// Name returns "linear".
func (Linear) Name() string { return "linear" }

// Validate returns every fault of the model as [Faults], or nil.
func (m Linear) Validate() error {
	var faults core.Collector
	core.Within(&faults, "Skill", m.Skill, 0, 100)
	return faults.Err()
}

// Play decides a game.
func (m Linear) Play(g Game, luck *Luck) swiss.Result {
	return g.decide(luck, 0.5+m.Skill*float64(g.Weaker.TrueRank-g.Stronger.TrueRank)/100, 0)
}

// Scrabble gives each game two scores, and so a spread. The spread is normal,
// and a lead of 200√2 Elo points moves its mean by one deviation, as on Elo's
// normal curve. Equal scores are a draw, and no score is under 1. Assumed: the
// zero value's figures are those of a club game.
type Scrabble struct {
	Mean      float64 `json:"mean,omitempty"`      // of a player's score; 0 is 400
	Deviation float64 `json:"deviation,omitempty"` // of the spread; 0 is 100
	Edge      float64 `json:"edge,omitempty"`      // what the first move is worth, in Elo points
}

const usualScore, usualSpread = 400, 100

// Name returns "scrabble".
func (Scrabble) Name() string { return "scrabble" }

// Validate returns every fault of the model as [Faults], or nil.
func (m Scrabble) Validate() error {
	var faults core.Collector
	core.Within(&faults, "Mean", m.Mean, 0, 10_000)
	core.Within(&faults, "Deviation", m.Deviation, 0, 1000)
	core.Within(&faults, "Edge", m.Edge, -maxStrength, maxStrength)
	return faults.Err()
}

// Play decides a game.
func (m Scrabble) Play(g Game, luck *Luck) swiss.Result {
	mean, deviation := cmp.Or(m.Mean, usualScore), cmp.Or(m.Deviation, usualSpread)
	spread := math.Round(deviation * (g.lead(m.Edge)/(200*math.Sqrt2) + luck.Normal()))
	// The sum varies as much as the spread, which makes the two scores independent.
	both := float64(2*mean) + float64(deviation*luck.Normal())
	low := max(1, math.Round((both-math.Abs(spread))/2))
	return swiss.Score(g.Stronger.ID, int(low+max(spread, 0)), g.Weaker.ID, int(low+max(-spread, 0)))
}
