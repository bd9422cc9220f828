package search

import "slices"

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

// plus returns the term with a multiple of another of the same game added.
func (t *Term) plus(u *Term, times int64) Term {
	shape := t.variants
	if shape == nil {
		shape = u.variants
	}
	if shape == nil {
		return ByResult(t.Game, [3]int64{t.low[0] + times*u.low[0], t.low[1] + times*u.low[1], t.low[2] + times*u.low[2]})
	}
	var amounts [3][]int64
	for result := range amounts {
		amounts[result] = make([]int64, len(shape[result]))
		for v := range amounts[result] {
			amounts[result][v] = t.amount(result, v) + times*u.amount(result, v)
		}
	}
	return ByVariant(t.Game, amounts)
}

// Negated returns the term with the other sign.
func (t Term) Negated() Term { return (&Term{Game: t.Game}).plus(&t, -1) }

// Merge adds up the terms of each game, which keeps a bound from having one game
// end in two ways. It reuses the slice.
func Merge(terms []Term) []Term {
	at := make(map[int32]int, len(terms))
	merged := terms[:0]
	for _, t := range terms {
		if i, ok := at[t.Game]; ok {
			merged[i] = merged[i].plus(&t, 1)
		} else {
			at[t.Game], merged = len(merged), append(merged, t)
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
