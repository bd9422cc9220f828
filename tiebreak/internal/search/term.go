package search

import (
	"cmp"
	"slices"
)

// Term is what one game adds to a sum, by its result.
type Term struct {
	Game int32
	// The least and the most over the result's variants.
	low, high [3]int64
	variants  *[3][]int64 // nil if they make no difference
}

// ByResult returns a term that depends on a game's result alone.
func ByResult(game int32, amounts [3]int64) Term {
	return Term{Game: game, low: amounts, high: amounts}
}

// ByVariant returns a term with an amount for each variant of each result. All
// such terms of a game must list the same variants, at least one for a result.
func ByVariant(game int32, amounts [3][]int64) Term {
	t := Term{Game: game}
	for result, list := range amounts {
		t.low[result], t.high[result] = slices.Min(list), slices.Max(list)
	}
	if t.low != t.high {
		t.variants = new(amounts)
	}
	return t
}

func (t *Term) amount(result, variant int) int64 {
	if t.variants == nil {
		return t.low[result]
	}
	return t.variants[result][variant]
}

// weigh returns x times one term plus y times another of the same game.
func weigh(t *Term, x int64, u *Term, y int64) Term {
	shape := cmp.Or(t.variants, u.variants)
	if shape == nil {
		return ByResult(t.Game, [3]int64{x*t.low[0] + y*u.low[0], x*t.low[1] + y*u.low[1], x*t.low[2] + y*u.low[2]})
	}
	var amounts [3][]int64
	for result := range amounts {
		amounts[result] = make([]int64, len(shape[result]))
		for v := range amounts[result] {
			amounts[result][v] = x*t.amount(result, v) + y*u.amount(result, v)
		}
	}
	return ByVariant(t.Game, amounts)
}

func (t *Term) times(x int64) Term { return weigh(t, x, t, 0) }

// Merge orders terms by game and adds up those of each, which keeps a bound from
// having one game end in two ways. It reuses the slice.
func Merge(list []Term) []Term {
	slices.SortFunc(list, func(a, b Term) int { return int(a.Game - b.Game) })
	merged := list[:0]
	for _, t := range list {
		if last := len(merged) - 1; last >= 0 && merged[last].Game == t.Game {
			merged[last] = weigh(&merged[last], 1, &t, 1)
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

// Difference returns x times one merged list less y times another, merged.
func Difference(a []Term, x int64, b []Term, y int64) []Term {
	merged := make([]Term, 0, len(a)+len(b))
	for len(a)+len(b) > 0 {
		switch {
		case len(b) == 0, len(a) > 0 && a[0].Game < b[0].Game:
			merged, a = append(merged, a[0].times(x)), a[1:]
		case len(a) == 0, b[0].Game < a[0].Game:
			merged, b = append(merged, b[0].times(-y)), b[1:]
		default:
			merged, a, b = append(merged, weigh(&a[0], x, &b[0], -y)), a[1:], b[1:]
		}
	}
	return merged
}

// span returns the least and the most that the term can still be.
func (t *Term) span(s *Search) (low, high int64) {
	switch result := s.Results[t.Game]; {
	case result == Open:
		return t.widest(s)
	case t.variants != nil && s.variants[t.Game] != Open:
		amount := t.variants[result][s.variants[t.Game]]
		return amount, amount
	default:
		return t.low[result], t.high[result]
	}
}

// widest is span before anything about the game is chosen.
func (t *Term) widest(s *Search) (low, high int64) {
	low, high = min(t.low[0], t.low[2]), max(t.high[0], t.high[2])
	if draws := len(s.Possible) == 3; draws {
		return min(low, t.low[1]), max(high, t.high[1])
	}
	return low, high
}

// terms is a list of terms of which a rival wants each to be high.
type terms []Term

func (list terms) span(s *Search) (low, high int64) {
	s.Steps -= len(list)
	for i := range list {
		a, b := list[i].span(s)
		low, high = low+a, high+b
	}
	return low, high
}

func (list terms) vote(s *Search, slack int64) {
	s.Steps -= len(list)
	for i := range list {
		t := &list[i]
		low, high := t.span(s)
		if low == high {
			continue
		}
		v := s.ballot.urge(t.Game, harm(high-low, slack))
		if result := s.Results[t.Game]; result != Open {
			v.variants = len(t.variants[result])
			continue
		}
		for _, result := range s.Possible {
			v.harm[result] += harm(high-t.high[result], slack)
		}
	}
}

// blame spares a game that ended as well for the rival as it could.
func (list terms) blame(s *Search) {
	s.Steps -= len(list)
	for i := range list {
		_, now := list[i].span(s)
		if _, atBest := list[i].widest(s); now < atBest {
			s.blamed[list[i].Game] = true
		}
	}
}
