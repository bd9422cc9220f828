package upfloat

import (
	"cmp"
	"slices"
	"sort"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

const (
	// mostTries bounds the single upfloaters that are tried, each with a few
	// matchings, before the exact solver takes over.
	mostTries = 6
	// mostShortlisted is the largest scoregroup for which a shortlist is made. It
	// can hold the square of that many.
	mostShortlisted = 24
)

// What a game costs, by the marks of its players; see [Round.graph].
var (
	chargeSameMark  = [2][2]uint64{{1, 0}, {0, 1}}
	chargeOtherMark = [2][2]uint64{{0, 1}, {1, 0}}
)

// choose returns the upfloaters for the residents, in the order of lower.
func (r *Round) choose(residents, lower []int32) []int32 {
	if len(lower) == 0 {
		return nil
	}
	if r.Plain {
		return r.chooseExactly(residents, lower)
	}
	if len(residents)%2 == 1 {
		if v := r.chooseOne(residents, lower); v != pairing.Nobody {
			return []int32{v}
		}
	} else if r.pairable(residents) && r.pairable(lower) {
		return nil
	}
	if len(residents) <= mostShortlisted && len(lower) > len(residents)*len(residents) {
		// This set is the best if the rest are ignored, so it stands if it suits them too.
		upfloaters, found := r.bestOf(residents, r.shortlist(residents, lower), false, 0)
		if rest := without(lower, upfloaters); found && r.pairable(rest) && r.leavesNextGroupWell(residents, lower, rest) {
			return upfloaters
		}
	}
	return r.chooseExactly(residents, lower)
}

// chooseOne tries the usual case of an odd scoregroup: a single upfloater from the
// next. It goes through them in the order of the last criteria, and the first who
// is perfect by all the earlier ones is the best. It returns Nobody if it finds none.
func (r *Round) chooseOne(residents, lower []int32) int32 {
	candidates, sameWish := slices.Clone(lower[:r.groupLen(lower)]), 0
	if r.Wish != nil {
		// Counting wishes bounds the pairs with the same one. Only a candidate with
		// the least bound, who also attains it, is perfect.
		lead := 0 // of White seekers over Black
		for _, v := range residents {
			lead += int(fide.Direction(r.Wish[v]))
		}
		fewest := func(v int32) int { with := lead + int(fide.Direction(r.Wish[v])); return max(with, -with) / 2 }
		sameWish = fewest(slices.MinFunc(candidates, func(a, b int32) int { return fewest(a) - fewest(b) }))
		candidates = slices.DeleteFunc(candidates, func(v int32) bool { return fewest(v) > sameWish })
	}
	bracket := append(slices.Clone(residents), pairing.Nobody)
	for range min(mostTries, len(candidates)) {
		v := slices.MinFunc(candidates, r.compareCandidates)
		candidates, bracket[len(residents)] = without(candidates, []int32{v}), v
		if !r.pairableWith(bracket, sameWish) {
			continue
		}
		if rest := without(lower, []int32{v}); r.pairable(rest) && r.leavesNextGroupWell(residents, lower, rest) {
			return v
		}
	}
	return pairing.Nobody
}

// compareCandidates orders two candidates on one score who are as good by the colours.
func (r *Round) compareCandidates(a, b int32) int {
	x, y := r.Demerit(a), r.Demerit(b)
	return cmp.Or(slices.Compare(x[:], y[:]), int(a-b))
}

// pairableWith reports whether a bracket can be paired with so few pairs who want
// the same colour, if those count.
func (r *Round) pairableWith(bracket []int32, sameWish int) bool {
	if r.Wish == nil {
		return r.pairable(bracket)
	}
	least, found := r.cheapest(bracket, func(at int) int32 { return int32(r.Wish[bracket[at]] - pairing.White) }, chargeSameMark)
	return found && least == sameWish
}

func (r *Round) sameWish(a, b int32) int32 {
	if r.Wish != nil && r.Wish[a] == r.Wish[b] {
		return 1
	}
	return 0
}

// shortlist returns, in order, each resident's best legal opponents among the lower
// players, as many as there are residents. If the rest of the field is ignored, no
// other can be an upfloater: one of their opponent's best would be free, and better.
func (r *Round) shortlist(residents, lower []int32) []int32 {
	listed := map[int32]bool{}
	for _, v := range residents {
		wanted := len(residents)
		for rest := lower; wanted > 0 && len(rest) > 0; rest = rest[r.groupLen(rest):] {
			group := slices.DeleteFunc(slices.Clone(rest[:r.groupLen(rest)]), func(w int32) bool { return !r.allowed(v, w) })
			slices.SortFunc(group, func(a, b int32) int { return cmp.Or(int(r.sameWish(v, a)-r.sameWish(v, b)), r.compareCandidates(a, b)) })
			for _, w := range group[:min(wanted, len(group))] {
				listed[w] = true
			}
			wanted -= len(group)
		}
	}
	return slices.DeleteFunc(slices.Clone(lower), func(v int32) bool { return !listed[v] })
}

// nextGroup returns how many at the head of rest, which is lower less the
// upfloaters, belong to the scoregroup that the look-ahead concerns.
func (r *Round) nextGroup(residents, lower, rest []int32) int {
	if !r.LookAhead.On || len(rest) == 0 {
		return 0
	}
	next := r.score(lower[0])
	if !r.LookAhead.SkipEmptied {
		below := sort.Search(len(r.order), func(i int) bool { return r.score(r.order[i]) < r.score(residents[0]) })
		next = r.score(r.order[below])
	}
	if r.score(rest[0]) != next {
		return 0
	}
	return r.groupLen(rest)
}

// leavesNextGroupWell reports whether rest, which is pairable, is perfect by the
// look-ahead: the next scoregroup needs no upfloater, or one if it is odd.
func (r *Round) leavesNextGroupWell(residents, lower, rest []int32) bool {
	n := r.nextGroup(residents, lower, rest)
	if n == 0 || n == len(rest) {
		return true
	}
	inGroup := func(at int) int32 {
		if at < n {
			return 1
		}
		return 0
	}
	upfloaters, _ := r.cheapest(rest, inGroup, chargeOtherMark)
	return upfloaters <= 1
}
