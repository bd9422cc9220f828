package duplicate

import (
	"maps"
	"slices"

	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/internal/core"
)

// Turn is one turn of a game as it stands. The caller owns it.
type Turn struct {
	Number int        `json:"number"`
	Rack   board.Rack `json:"rack"`
	// Kept is what the last master move left, whether or not it is on Rack.
	Kept board.Rack `json:"kept,omitempty"`
	// Redrawn says that all tiles went back in the bag before Rack was drawn.
	// Returned holds the racks that did, if the bag was the seeded one.
	Redrawn  bool         `json:"redrawn,omitempty"`
	Returned []board.Rack `json:"returned,omitempty"`
	// Tops holds every move of the highest score, if the game has a word list.
	Tops []board.ScoredMove `json:"tops,omitempty"`
	// Master is nil while the turn is open.
	Master *board.Play `json:"master,omitempty"`
	// Rulings has one for each player with anything on record, by ID.
	Rulings []Ruling `json:"rulings,omitempty"`
}

// Ruling is what one player gets for one turn, and why. The turn adds Score +
// Solo - Penalty + Adjustment to the player's total.
type Ruling struct {
	Turn   int   `json:"turn"`
	Player ID    `json:"player"`
	Slip   *Slip `json:"slip,omitempty"` // nil if none was handed in
	// Play is the slip's move with its score by word, if it is legal.
	Play *board.Play `json:"play,omitempty"`
	// Faults says why the slip is worth 0, with the codes of package board or
	// ErrWrongClaim. A wrong claim that does not void the slip is a warning.
	Faults Faults `json:"faults,omitempty"`
	// Score is the slip's, or if Overridden the judge's.
	Score      int  `json:"score"`
	Overridden bool `json:"overridden,omitempty"`
	// Solo is the bonus for the only top. It depends on the other slips, so
	// [Game.Submit] leaves it 0 and [Game.Turn] gives it once the turn is closed.
	Solo       int      `json:"solo,omitempty"`
	Warnings   int      `json:"warnings,omitempty"`
	Penalty    int      `json:"penalty,omitempty"`    // what those warnings cost
	Adjustment int      `json:"adjustment,omitempty"` // from [Game.Adjust]
	Reasons    []string `json:"reasons,omitempty"`    // the judge's, in order
}

// Verdict sums up the slip, override apart, in a stable word for a table: "ok",
// "no-slip", "unreadable", "word:" and the first word that the list lacks, or
// the code of another first fault, such as "unconnected".
func (r Ruling) Verdict() string {
	if r.Slip == nil {
		return "no-slip"
	}
	for _, f := range r.Faults {
		switch {
		case f == nil || f.Warning:
		case f.Code == board.ErrNotAWord:
			return "word:" + f.Got
		case f.Code == ErrSyntax:
			return "unreadable"
		default:
			return string(f.Code)
		}
	}
	return "ok"
}

// Turns returns the number of turns that have a rack, an open one included.
func (g *Game) Turns() int { return len(g.turns) }

// Turn returns a turn by its number, from 1 to [Game.Turns].
func (g *Game) Turn(number int) (Turn, error) {
	t, err := g.turn(number)
	if err != nil {
		return Turn{}, err
	}
	view := Turn{Number: number, Rack: slices.Clone(t.deal.rack), Kept: slices.Clone(t.from.kept), Redrawn: t.redrawn}
	view.Returned, view.Tops = core.CloneCompact(t.deal.returned), core.CloneCompact(t.deal.tops)
	if t.master != nil {
		play, err := t.from.board.Score(t.master.Move)
		if err != nil {
			return Turn{}, err
		}
		view.Master = &play
	}
	soloist := g.soloist(t)
	for _, player := range sortedKeys(t.entries) {
		view.Rulings = append(view.Rulings, g.ruling(number, player, soloist))
	}
	return view, nil
}

func (g *Game) ruling(number int, player, soloist ID) Ruling {
	t, rules := g.turns[number-1], g.setup.Rules
	e := t.entries[player]
	r := Ruling{
		Turn: number, Player: player, Score: e.score(), Overridden: e.overridden,
		Warnings: rules.warnings(e), Adjustment: e.adjustment, Reasons: slices.Clone(e.reasons),
	}
	if player == soloist {
		r.Solo = rules.SoloBonus
	}
	earlier := 0
	for _, past := range g.turns[:number-1] {
		earlier += rules.warnings(past.entries[player])
	}
	r.Penalty = rules.penalty(earlier+r.Warnings) - rules.penalty(earlier)
	if e.slip == nil {
		return r
	}
	slip := *e.slip
	r.Slip = &slip
	play, err := g.judge(t, slip)
	if r.Faults = core.FaultsOf(err); err == nil {
		r.Play = &play
	}
	if e.misclaimed {
		f := core.Faultf(ErrWrongClaim, "the slip claims %d, and the move scores %d", slip.Claimed, play.Score)
		f.Warning = rules.WrongClaim != ClaimVoided
		r.Faults = Faults{gotWant(f, slip.Claimed, play.Score)}
	}
	return r
}

// warnings counts those of an entry: the judge's, and one for a wrong claim.
func (r Rules) warnings(e entry) int {
	if e.misclaimed && r.WrongClaim == ClaimWarned {
		return e.warnings + 1
	}
	return e.warnings
}

// penalty returns what a player's warnings cost together.
func (r Rules) penalty(warnings int) int { return max(0, warnings-r.FreeWarnings) * r.WarningPenalty }

// soloist returns the player who earns the solo bonus on a turn, or nobody.
func (g *Game) soloist(t *turn) ID {
	if t.master == nil || t.master.Score == 0 || len(g.players) < g.setup.Rules.SoloPlayers {
		return ""
	}
	var only ID
	for player, e := range t.entries {
		if e.score() == t.master.Score {
			if only != "" {
				return ""
			}
			only = player
		}
	}
	return only
}

// closed returns the number of turns that have a master move.
func (g *Game) closed() int {
	if g.open() != nil {
		return len(g.turns) - 1
	}
	return len(g.turns)
}

// Result returns the cards of the closed turns, by ID, for a [Championship] or
// a rating.
func (g *Game) Result() Result { return g.result(g.closed()) }

func (g *Game) result(closed int) Result {
	var r Result
	rules, solos := g.setup.Rules, map[ID]int{}
	for _, t := range g.turns[:closed] {
		r.Master.Turns = append(r.Master.Turns, t.master.Score)
		solos[g.soloist(t)]++
	}
	for _, player := range sortedKeys(g.players) {
		card, warnings := Card{Player: player}, 0
		for _, t := range g.turns[:closed] {
			e := t.entries[player]
			card.Turns = append(card.Turns, e.score())
			card.Adjustment += e.adjustment
			warnings += rules.warnings(e)
		}
		card.Adjustment += solos[player]*rules.SoloBonus - rules.penalty(warnings)
		r.Cards = append(r.Cards, card)
	}
	return r
}

// Standings ranks the players after the last closed turn, by differential and
// the tie-breaks of DOT 4.9.
func (g *Game) Standings() Standings {
	return Championship{Games: []Result{g.Result()}}.standings()
}

// StandingsAfter is like Standings, as of an earlier closed turn. Corrections
// that were made since count for the turn that they name.
func (g *Game) StandingsAfter(turn int) (Standings, error) {
	if turn < 0 || turn > g.closed() {
		f := core.Faultf(ErrOutOfTurn, "there are no standings after turn %d; %d turns are closed", turn, g.closed())
		return Standings{}, gotWant(f, turn, g.closed())
	}
	return Championship{Games: []Result{g.result(turn)}}.standings(), nil
}

func sortedKeys[V any](m map[ID]V) []ID { return slices.Sorted(maps.Keys(m)) }
