package duplicate

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Ranking says how a championship is ranked. The zero value is criterion one
// of DOT 4.2, the differential, with the tie-breaks of DOT 4.9.
type Ranking struct {
	Criterion Criterion `json:"criterion"`
	// Drop makes it criterion three, which needs three games.
	Drop Drop `json:"drop,omitempty"`
	// WholePercent rounds each game's share of the master to 87 % instead of
	// 87.35 %. The DOT rounds "each term to two decimals". Assumed: the term is
	// the percentage, not the fraction, and halves go up.
	WholePercent bool `json:"wholePercent,omitempty"`
	// TieBreaks are tried in order. None means the DOT's: [BestPlaces],
	// [MostTops], [BestMoves]. [AsOneGame] gives the other reading of it.
	TieBreaks []TieBreak `json:"tieBreaks,omitempty"`
}

// AsOneGame returns the tie-breaks by the other reading of the DOT. Its 4.2 has
// ties broken as if all the games were one, and in one game 4.9.1 does not apply,
// which leaves [MostTops] and [BestMoves]. Assumed, in the default list: 4.9.1
// applies all the same, since it could otherwise never be used.
func AsOneGame() []TieBreak { return []TieBreak{MostTops, BestMoves} }

// minGamesToDrop is the fewest games of criterion three (DOT 4.2).
const minGamesToDrop = 3

func (r Ranking) tieBreaks() []TieBreak {
	if len(r.TieBreaks) == 0 {
		return []TieBreak{BestPlaces, MostTops, BestMoves}
	}
	return r.TieBreaks
}

func (r Ranking) faults() Faults {
	var c core.Collector
	criterionNames.Check(&c, "ranking.criterion", r.Criterion)
	dropNames.Check(&c, "ranking.drop", r.Drop)
	const field = "ranking.tieBreaks"
	if most := len(tieBreakNames.Names); len(r.TieBreaks) > most {
		c.Addf(ErrInvalid, field, "%d tie-breaks are listed, and there are only %d", len(r.TieBreaks), most)
		return Faults(c)
	}
	for i, t := range r.TieBreaks {
		if tieBreakNames.Check(&c, field, t) && slices.Contains(r.TieBreaks[:i], t) {
			c.Addf(ErrInvalid, field, "the tie-break %s is listed twice", t)
		}
	}
	return Faults(c)
}

// Criterion is what ranks the players of a championship (DOT 4.2).
type Criterion uint8

// The criteria. The zero value is Differential.
const (
	// Differential is the master's score less the player's, summed over the
	// games; the smallest wins. A missed game costs the master's total.
	Differential Criterion = iota
	// MeanPercentage is the mean of the player's rounded percentages of the
	// master; the largest wins. A missed game is 0. Means are compared
	// unrounded.
	MeanPercentage
)

var criterionNames = core.Enum[Criterion]{What: "criterion", Names: []string{"differential", "mean"}}

// Drop says which game of each player the criterion ignores. The tie-breaks
// still count it.
type Drop uint8

// The ways to drop a game. The zero value is DropNone.
const (
	// DropNone counts every game.
	DropNone Drop = iota
	// DropWorst ignores the game of largest differential, under either
	// criterion, as DOT 4.2 words it; of two such, that of lower percentage.
	DropWorst
	// DropLowestPercentage ignores the game of lowest percentage; of two such,
	// that of larger differential. It is not in the DOT.
	DropLowestPercentage
)

var dropNames = core.Enum[Drop]{What: "way to drop a game", Names: []string{"none", "worst", "lowest-percentage"}}
