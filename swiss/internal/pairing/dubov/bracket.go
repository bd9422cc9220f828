package dubov

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/upfloat"
)

// subgroups is G1 and G2 of a bracket (3.2.3). Players are places in members, which
// is in the order of pairing numbers.
type subgroups struct {
	*round
	members []int32
	first   []bool // in G1
}

// pairBracket is 3.2.3 to 3.2.6.
func (r *round) pairBracket(u *upfloat.Round, members []int32, _ int) []pairing.Pair {
	slices.Sort(members)
	pairs, found := r.split(members).pairQuickly(u)
	if !found {
		pairs = r.split(members).pairExactly(u)
	}
	for i, p := range pairs {
		pairs[i] = r.seat(u, p)
	}
	return pairs
}

// split puts the White seekers into G1, or if nobody has played the first half.
func (r *round) split(members []int32) subgroups {
	s := subgroups{r, members, make([]bool, len(members))}
	anyPlayed := slices.ContainsFunc(members, func(v int32) bool { return len(r.f.Players[v].Colours) > 0 })
	for at, v := range members {
		s.first[at] = at < len(members)/2
		if anyPlayed {
			s.first[at] = r.wish[v] == pairing.White
		}
	}
	return s
}

// sorted returns G1 by ARO and then number (3.2.5), or G2 by number.
func (s subgroups) sorted(first bool) (places []int32) {
	for at := range s.members {
		if s.first[at] == first {
			places = append(places, int32(at))
		}
	}
	if first {
		slices.SortFunc(places, func(a, b int32) int { return cmp.Or(cmp.Compare(s.aro[s.members[a]], s.aro[s.members[b]]), int(a-b)) })
	}
	return places
}

// shifters returns the smaller subgroup, which is G1 if they are equal, and the
// larger, each in the order of 4.3.3: from the middle outwards, the earlier first.
func (s subgroups) shifters() (smaller, larger []int32) {
	outwards := func(list []int32) []int32 {
		order := make([]int32, 0, len(list))
		for left, right := (len(list)-1)/2, len(list)/2; len(order) < len(list); left, right = left-1, right+1 {
			order = append(order, list[left])
			if right != left {
				order = append(order, list[right])
			}
		}
		return order
	}
	smaller, larger = outwards(s.sorted(true)), outwards(s.sorted(false))
	if len(smaller) > len(larger) {
		return larger, smaller
	}
	return smaller, larger
}

func (s subgroups) shift(places []int32) {
	for _, at := range places {
		s.first[at] = !s.first[at]
	}
}

func (s subgroups) players(places []int32) []int32 {
	for i, at := range places {
		places[i] = s.members[at]
	}
	return places
}

// pairQuickly tries the first set of shifters of all, with none from the smaller
// subgroup. If that can be paired, no pairing denies fewer their colour.
func (s subgroups) pairQuickly(u *upfloat.Round) ([]pairing.Pair, bool) {
	smaller, larger := s.shifters()
	s.shift(larger[:(len(larger)-len(smaller))/2])
	return u.Across(s.players(s.sorted(true)), s.players(s.sorted(false)), nil)
}

// pairExactly keeps the pairings with the fewest games within a subgroup (C7). One
// player of each such game is a shifter, so the first set of them (3.2.4) comes of
// asking each in turn for an opponent who stays in their own subgroup. One who is
// refused can meet nobody of that subgroup but a shifter, and so need never be one. The
// pairings that are then left are just those between the new subgroups.
func (s subgroups) pairExactly(u *upfloat.Round) []pairing.Pair {
	face := u.NewFace(s.members)
	place := func(v int32) int { at, _ := slices.BinarySearch(s.members, v); return at }
	face.Minimise(func(a, b int32) int32 {
		if s.first[place(a)] == s.first[place(b)] {
			return 1
		}
		return 0
	})
	shifted := make([]bool, len(s.members))
	var shifters []int32
	smaller, larger := s.shifters()
	for _, at := range slices.Concat(smaller, larger) {
		stays := func(other int32) bool { return s.first[other] == s.first[at] && !shifted[other] }
		if face.Try(at, stays) {
			shifted[at], shifters = true, append(shifters, at)
		}
	}
	s.shift(shifters)
	return face.InTurn(s.sorted(true))
}
