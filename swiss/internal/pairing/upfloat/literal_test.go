package upfloat_test

import (
	"iter"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/teams"
)

// This file follows the two rule texts word for word, by enumeration. It shares no
// code with the engines.

// literal is a field under one of the systems.
type literal struct {
	*pairing.Field
	dubov bool
	teams.Options
	pasts []pairing.Past
}

func (l *literal) score(v int32) int64 { return l.Players[v].Score }

func (l *literal) played(v int32) int { return len(l.Players[v].Colours) }

// wants returns +1 for White or -1 for Black, and a strength from 1 to 3.
func (l *literal) wants(v int32) (colour, strength int) {
	var history []int
	difference := 0
	for _, c := range l.Players[v].Colours {
		history = append(history, map[pairing.Colour]int{pairing.White: 1, pairing.Black: -1}[c])
		difference += history[len(history)-1]
	}
	n := len(history)
	twice := func(c int) bool { return n >= 2 && history[n-1] == c && history[n-2] == c }
	if l.dubov {
		switch {
		case n == 0:
			return -1, 1
		case difference < -1, difference <= 1 && twice(-1):
			return 1, 3
		case difference > 1, twice(1):
			return -1, 3
		case difference != 0:
			return -difference, 2
		}
		return -history[n-1], 1
	}
	last := l.Round == l.Rounds
	switch {
	case l.NoPreferences, l.TypeB && l.LastRoundNeutral && last && difference == 0:
	case difference <= -2, (difference == 0 || difference == -1) && twice(-1):
		return 1, 2
	case difference >= 2, (difference == 0 || difference == 1) && twice(1):
		return -1, 2
	case l.TypeB && difference != 0:
		return -difference, 1
	case l.TypeB && n > 0 && !last:
		return -history[n-1], 1
	}
	return 0, 0
}

// sameWish reports whether both want one colour, with at least some strength.
func (l *literal) sameWish(p pairing.Pair, strength int) bool {
	a, s := l.wants(p.First)
	b, t := l.wants(p.Second)
	return a == b && min(s, t) >= strength
}

func (l *literal) mayMeet(a, b int32) bool {
	banned := slices.ContainsFunc(l.Players[a].Bans, func(ban int32) bool { return slices.Contains(l.Players[b].Bans, ban) })
	return !banned && !slices.Contains(l.Players[a].Met, b) && !l.sameWish(pairing.Pair{First: a, Second: b}, 3)
}

func less(list []int32, gone ...int32) []int32 {
	return slices.DeleteFunc(slices.Clone(list), func(v int32) bool { return slices.Contains(gone, v) })
}

// pairings yields every legal one of a list, each pair and the pairs in its order.
func (l *literal) pairings(list []int32) iter.Seq[[]pairing.Pair] {
	return func(yield func([]pairing.Pair) bool) {
		if len(list) == 0 {
			yield(nil)
			return
		}
		for _, v := range list[1:] {
			if !l.mayMeet(list[0], v) {
				continue
			}
			for rest := range l.pairings(less(list[1:], v)) {
				if !yield(append([]pairing.Pair{{First: list[0], Second: v}}, rest...)) {
					return
				}
			}
		}
	}
}

func (l *literal) pairable(list []int32) bool {
	if len(list)%2 == 0 {
		for range l.pairings(list) {
			return true
		}
	}
	return false
}

// subsets returns those of a size, by the smallest differing place in the list.
func subsets(list []int32, size int) (all [][]int32) {
	if size == 0 {
		return [][]int32{nil}
	}
	for i, v := range list {
		for _, rest := range subsets(list[i+1:], size-1) {
			all = append(all, append([]int32{v}, rest...))
		}
	}
	return all
}

// first returns the earliest of the things with the least key.
func first[T any](things []T, key func(T) []int) T {
	return slices.MinFunc(things, func(a, b T) int { return slices.Compare(key(a), key(b)) })
}

func count[T any](things []T, holds func(T) bool) int {
	return len(things) - len(slices.DeleteFunc(slices.Clone(things), holds))
}

// pair returns each pair with the smaller number first, the bye, and whether there is a pairing.
func (l *literal) pair() (pairs []pairing.Pair, bye int32, found bool) {
	var all []int32
	for v := range l.Players {
		all = append(all, int32(v))
	}
	slices.SortStableFunc(all, func(a, b int32) int { return int(l.score(b) - l.score(a)) })
	bye = pairing.Nobody
	takers := slices.DeleteFunc(slices.Clone(all), func(v int32) bool { return l.Players[v].ByeBarred || !l.pairable(less(all, v)) })
	if len(takers) > 0 {
		bye = first(takers, func(v int32) []int { return []int{int(l.score(v)), -l.played(v), -int(v)} })
	}
	left := less(all, bye)
	if !l.pairable(left) {
		return nil, bye, false
	}
	for len(left) > 0 {
		residents := l.on(left, l.score(left[0]))
		upfloaters := first(l.admissible(residents, less(left, residents...)), func(u []int32) []int { return l.demerits(all, left, residents, u) })
		bracket := slices.Sorted(slices.Values(slices.Concat(residents, upfloaters)))
		if l.dubov {
			pairs = append(pairs, l.dubovBracket(bracket)...)
		} else {
			pairs = append(pairs, l.teamBracket(bracket, upfloaters)...)
		}
		left = less(left, bracket...)
	}
	return pairs, bye, true
}

func (l *literal) on(list []int32, score int64) []int32 {
	return slices.DeleteFunc(slices.Clone(list), func(v int32) bool { return l.score(v) != score })
}

// admissible returns the smallest sets of upfloaters, in order.
func (l *literal) admissible(residents, lower []int32) (sets [][]int32) {
	for size := 0; len(sets) == 0; size++ {
		sets = slices.DeleteFunc(subsets(lower, size), func(u []int32) bool {
			return !l.pairable(slices.Concat(residents, u)) || !l.pairable(less(lower, u...))
		})
	}
	return sets
}

func (l *literal) floater(v int32) bool {
	return l.pasts[v].Played.Last != pairing.NoFloat && l.Round < l.Rounds-1
}

func (l *literal) demerits(all, left, residents, upfloaters []int32) (key []int) {
	for _, v := range slices.Backward(upfloaters) {
		key = append(key, -int(l.score(v)))
	}
	if !l.dubov {
		return append(key, l.lookAhead(all, left, residents, upfloaters), count(upfloaters, l.floater))
	}
	key = append(key, l.fewestDenied(slices.Concat(residents, upfloaters)), 0, 0, 0)
	for _, v := range upfloaters {
		floats, tail := l.pasts[v].Played, key[len(key)-3:]
		if l.Round < l.Rounds && int(floats.Upfloats) >= 2+l.Rounds/5 {
			tail[0], tail[1] = tail[0]+1, tail[1]+int(floats.Upfloats)
		}
		if l.Round < l.Rounds && floats.Last == pairing.Up {
			tail[2]++
		}
	}
	return key
}

func (l *literal) lookAhead(all, left, residents, upfloaters []int32) int {
	if l.SkipEmptied {
		all = left
	}
	at := slices.IndexFunc(all, func(v int32) bool { return l.score(v) < l.score(residents[0]) })
	if at < 0 {
		return 0
	}
	rest := less(left, slices.Concat(residents, upfloaters)...)
	next := l.on(rest, l.score(all[at]))
	needed := len(l.admissible(next, less(rest, next...))[0]) / 2
	if l.GradedLookAhead {
		return needed
	}
	return min(needed, 1)
}

func (l *literal) teamBracket(bracket, upfloaters []int32) []pairing.Pair {
	return first(slices.Collect(l.pairings(bracket)), func(pairs []pairing.Pair) []int {
		faces := func(a, b int32) bool { return slices.Contains(upfloaters, a) && l.floater(b) }
		key := []int{
			count(pairs, func(p pairing.Pair) bool { return l.sameWish(p, 1) }),
			count(pairs, func(p pairing.Pair) bool { return l.TypeB && l.sameWish(p, 2) }),
			count(pairs, func(p pairing.Pair) bool { return faces(p.First, p.Second) || faces(p.Second, p.First) }),
		}
		for _, p := range pairs {
			key = append(key, int(p.First))
		}
		for _, p := range pairs {
			key = append(key, int(p.Second))
		}
		return key
	})
}

func (l *literal) fewestDenied(bracket []int32) int {
	fewest := len(bracket)
	for pairs := range l.pairings(bracket) {
		fewest = min(fewest, count(pairs, func(p pairing.Pair) bool { return l.sameWish(p, 1) }))
	}
	return fewest
}

func (l *literal) byARO(list []int32) []int32 {
	return slices.SortedStableFunc(slices.Values(slices.Sorted(slices.Values(list))), func(a, b int32) int {
		return int(l.pasts[a].OpponentRating - l.pasts[b].OpponentRating)
	})
}

func fromTheMiddle(list []int32) (order []int32) {
	for len(list) > 0 {
		order = append(order, list[(len(list)-1)/2])
		list = less(list, order[len(order)-1])
	}
	return order
}

func (l *literal) dubovBracket(bracket []int32) []pairing.Pair {
	g1 := slices.DeleteFunc(slices.Clone(bracket), func(v int32) bool { c, _ := l.wants(v); return c != 1 })
	if count(bracket, func(v int32) bool { return l.played(v) > 0 }) == 0 {
		g1 = bracket[:len(bracket)/2]
	}
	smaller, larger := fromTheMiddle(l.byARO(g1)), fromTheMiddle(less(bracket, g1...))
	swapped := len(smaller) > len(larger)
	if swapped {
		smaller, larger = larger, smaller
	}
	// The first shifters, and the fewest, that let the two sides meet are the best by C7.
	for shifts := 0; ; shifts++ {
		for _, out := range subsets(smaller, shifts) {
			for _, in := range subsets(larger, shifts+(len(larger)-len(smaller))/2) {
				side := slices.Concat(less(smaller, out...), in)
				if swapped {
					side = less(bracket, side...)
				}
				if pairs, found := l.transpose(l.byARO(side), less(bracket, side...)); found {
					return pairs
				}
			}
		}
	}
}

func (l *literal) transpose(s1, g2 []int32) ([]pairing.Pair, bool) {
	for _, v := range g2 {
		if !l.mayMeet(s1[0], v) {
			continue
		}
		if rest, found := l.transpose(s1[1:], less(g2, v)); found {
			return append(rest, pairing.Pair{First: min(s1[0], v), Second: max(s1[0], v)}), true
		}
	}
	return nil, len(s1) == 0
}
