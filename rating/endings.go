package rating

import "github.com/arbiter/arbiter/internal/core"

// Counts says how the games of one ending count. The zero value is not at all.
type Counts struct {
	Rated  bool `json:"rated,omitempty"`  // both ratings move
	Winner bool `json:"winner,omitempty"` // it adds to the games of the winner, or of both in a draw
	Loser  bool `json:"loser,omitempty"`  // it adds to the games of each loser
}

// Endings is the table of which games move ratings and which count as games.
// The zero table stands for [StandardEndings]; for an event in which nothing
// counts, see Event.Unrated. It is a plain value.
type Endings struct {
	Played      Counts `json:"played"`
	Resignation Counts `json:"resignation"`
	Sham        Counts `json:"sham"` // a resignation with Game.Sham set
	Abandonment Counts `json:"abandonment"`
	Forfeit     Counts `json:"forfeit"`
	DoubleLoss  Counts `json:"doubleLoss"` // also any game that was begun and that both lost

	// Bye makes every bye add to the player's games. No bye is ever rated.
	Bye bool `json:"bye,omitempty"`
}

// StandardEndings returns the table in which every game that was begun and
// decided over the board is rated and counts for both players. Forfeits, double
// losses and byes count for nothing.
func StandardEndings() Endings {
	all := Counts{Rated: true, Winner: true, Loser: true}
	return Endings{Played: all, Resignation: all, Sham: all, Abandonment: all}
}

func (t Endings) row(g Game) Counts {
	switch g.ending() {
	case Played:
		return t.Played
	case Resignation:
		if g.Sham {
			return t.Sham
		}
		return t.Resignation
	case Abandonment:
		return t.Abandonment
	case Forfeit:
		return t.Forfeit
	case DoubleLoss:
		return t.DoubleLoss
	default:
		return Counts{Winner: t.Bye, Loser: t.Bye}
	}
}

func (g Game) ending() Ending {
	if g.Result == BothLose && g.Ending != Forfeit && g.Ending != Bye {
		return DoubleLoss
	}
	return g.Ending
}

// scores returns what the first and the second player made.
func (g Game) scores() [2]float64 {
	if g.Ending == DoubleLoss {
		return [2]float64{}
	}
	return [...][2]float64{
		FirstWins: {1, 0}, Draw: {0.5, 0.5}, SecondWins: {0, 1}, BothLose: {}, FirstDraws: {0.5, 0}, SecondDraws: {0, 0.5},
	}[g.Result]
}

func (g Game) check(c *core.Collector) {
	checkCount(c, "round", g.Round, maxCount)
	c.ID("first", g.First)
	results.Check(c, "result", g.Result)
	endings.Check(c, "ending", g.Ending)
	switch {
	case g.Ending == Bye && g.Second != "":
		c.Addf(ErrInvalid, "second", "a bye has no opponent")
	case g.Ending == Bye:
	case g.Second == "":
		c.Addf(ErrInvalid, "second", "the game has no second player, and its ending is not a bye")
	case g.First == g.Second:
		c.Addf(ErrRepeatedPlayer, "second", "%.40q stands on both sides", g.First)
	default:
		c.ID("second", g.Second)
	}
	drawn := g.Result == Draw || g.Result == FirstDraws || g.Result == SecondDraws
	if drawn && (g.Ending == Resignation || g.Ending == Abandonment || g.Ending == Forfeit) {
		c.Addf(ErrInvalid, "result", "a game that ends by %v is no draw", g.Ending)
	}
	if g.Sham && g.Ending != Resignation {
		c.Addf(ErrInvalid, "sham", "only a resignation can be a sham")
	}
}
