package duplicate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// TieBreak is a way to part players who are level on the criterion (DOT 4.9).
// Each counts all games, a dropped one included.
type TieBreak uint8

// The tie-breaks, in the DOT's order.
const (
	// BestPlaces compares each player's best place in a game, then the second
	// best, and so on. Equal scores in a game share the better place, and a
	// missed game ranks after all who played. Assumed: the DOT asks for the
	// better place "in each of the games", which cannot happen between equal
	// totals.
	BestPlaces TieBreak = iota
	// MostTops prefers the player who matched the master's score on more turns.
	MostTops
	// BestMoves compares each player's highest move, then the second highest,
	// and so on.
	BestMoves
)

var tieBreakNames = core.Enum[TieBreak]{What: "tie-break", Names: []string{"best-places", "most-tops", "best-moves"}}

// Article returns the rule that defines the tie-break, such as "DOT 4.9.2".
func (t TieBreak) Article() string { return fmt.Sprintf("DOT 4.9.%d", int(t)+1) }

// Tie explains the order of two neighbouring rows that are level on the
// criterion.
type Tie struct {
	With ID `json:"with"` // the player of the next row
	// Steps holds the tie-breaks that were tried, in order. All but the last
	// left the two level.
	Steps []Step `json:"steps"`
	// Broken says that the last step put this row ahead. If not, the two share
	// their rank.
	Broken bool `json:"broken"`
}

// Step is one tie-break, tried on two players.
type Step struct {
	TieBreak TieBreak `json:"tieBreak"`
	// Unknown says that the tie-break needs scores by turn, and one of the
	// players still level has a card with a total only. The tie then stands,
	// since the missing scores could decide it either way.
	Unknown bool `json:"unknown,omitempty"`
	// Nth says which best place or move was the first to differ, from 1. It is
	// 0 if none did, and for MostTops.
	Nth int `json:"nth,omitempty"`
	// Own and Other are the places or moves that differ, or the two counts of
	// tops.
	Own   int `json:"own"`
	Other int `json:"other"`
}

// String explains the tie in English. The wording may change.
func (t Tie) String() string {
	if len(t.Steps) == 0 {
		return fmt.Sprintf("level with %s", t.With)
	}
	s := t.Steps[len(t.Steps)-1]
	switch {
	case s.Unknown:
		return fmt.Sprintf("level with %s: %s needs scores by turn (%s)", t.With, s.TieBreak, s.TieBreak.Article())
	case !t.Broken:
		return fmt.Sprintf("level with %s on every tie-break", t.With)
	}
	what := "tops"
	switch s.TieBreak {
	case BestPlaces:
		what = nthBest(s.Nth) + " place"
	case BestMoves:
		what = nthBest(s.Nth) + " move"
	case MostTops: // as above
	}
	return fmt.Sprintf("ahead of %s on %s, %d to %d (%s)", t.With, what, s.Own, s.Other, s.TieBreak.Article())
}

func nthBest(n int) string {
	suffix := "th"
	switch last := n % 10; {
	case n == 1:
		return "best"
	case n%100/10 == 1:
	case last >= 1 && last <= 3:
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprintf("%d%s best", n, suffix)
}

// compare tries the tie-break on two players. The order is negative if a is
// ahead.
func (t TieBreak) compare(a, b *entrant) (step Step, order int) {
	if t == MostTops {
		return Step{TieBreak: t, Own: a.Tops, Other: b.Tops}, cmp.Compare(b.Tops, a.Tops)
	}
	own, other, sign := a.places, b.places, 1
	if t == BestMoves {
		own, other, sign = a.moves, b.moves, -1
	}
	for i := range max(len(own), len(other)) {
		if x, y := at(own, i), at(other, i); x != y {
			return Step{TieBreak: t, Nth: i + 1, Own: x, Other: y}, sign * cmp.Compare(x, y)
		}
	}
	return Step{TieBreak: t}, 0
}

// at returns the i-th score, or 0 for a move that was never made.
func at(scores []int, i int) int {
	if i < len(scores) {
		return scores[i]
	}
	return 0
}

// breakTies orders a group that is level so far, whose first rank is rank, and
// notes on each row how it compares with the next.
func breakTies(group []*entrant, rank int, tieBreaks []TieBreak, tried []Step) {
	if len(group) > 1 && len(tieBreaks) > 0 {
		t := tieBreaks[0]
		if t == BestPlaces || !slices.ContainsFunc(group, func(e *entrant) bool { return e.TotalsOnly }) {
			split(group, rank, tieBreaks, tried)
			return
		}
		tried = append(slices.Clip(tried), Step{TieBreak: t, Unknown: true})
	}
	for i, e := range group {
		e.Rank = rank
		if i+1 < len(group) {
			e.Tie = &Tie{With: group[i+1].Player, Steps: slices.Clone(tried)}
		}
	}
}

// split parts a group by the first of the tie-breaks, and each part by the rest.
func split(group []*entrant, rank int, tieBreaks []TieBreak, tried []Step) {
	t, tried := tieBreaks[0], slices.Clip(tried)
	order := func(a, b *entrant) int { _, order := t.compare(a, b); return order }
	slices.SortStableFunc(group, order)
	for start, part := range core.Runs(group, order) {
		level, _ := t.compare(part[0], part[0])
		breakTies(part, rank+start, tieBreaks[1:], append(tried, level))
		if start > 0 {
			above := group[start-1]
			step, _ := t.compare(above, part[0])
			above.Tie = &Tie{With: part[0].Player, Steps: append(tried, step), Broken: true}
		}
	}
}
