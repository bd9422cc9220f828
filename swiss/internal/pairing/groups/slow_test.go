package groups

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// This file reads docs/score-groups.md word for word, by brute force, and
// shares no code with the package.

// pairing gives each index its opponent; the player with the bye has Nobody.
type partners []int32

func pairingOf(f *pairing.Field, res pairing.Result) partners {
	p := slices.Repeat(partners{pairing.Nobody}, len(f.Players))
	for _, game := range res.Pairs {
		p[game.First], p[game.Second] = game.Second, game.First
	}
	return p
}

func timesMet(f *pairing.Field, i, j int32) (n int) {
	for _, met := range f.Players[i].Met {
		if met == j {
			n++
		}
	}
	return n
}

func overlap(a, b []int32) bool {
	return slices.ContainsFunc(a, func(n int32) bool { return slices.Contains(b, n) })
}

// allPairings lists the pairings that break no ban; if strict, only those with
// no rematch and no barred bye.
func allPairings(f *pairing.Field, strict bool) (all []partners) {
	const unpaired = -2
	p := slices.Repeat(partners{unpaired}, len(f.Players))
	var fill func(byes int)
	fill = func(byes int) {
		i := int32(slices.Index(p, unpaired))
		if i < 0 {
			all = append(all, slices.Clone(p))
			return
		}
		if byes > 0 && (!strict || !f.Players[i].ByeBarred) {
			p[i] = pairing.Nobody
			fill(0)
		}
		for j := i + 1; int(j) < len(p); j++ {
			if p[j] == unpaired && !overlap(f.Players[i].Bans, f.Players[j].Bans) && (!strict || timesMet(f, i, j) == 0) {
				p[i], p[j] = j, i
				fill(byes)
				p[j] = unpaired
			}
		}
		p[i] = unpaired
	}
	fill(len(p) % 2)
	return all
}

// roundsAfter returns how many of the legal pairings, up to most, have nothing
// in common with p or with each other.
func roundsAfter(p partners, legal []partners, most int) (best int) {
	if most <= 0 {
		return 0
	}
	var apart []partners
	for _, q := range legal {
		common := false
		for i := range p {
			common = common || p[i] == q[i]
		}
		if !common {
			apart = append(apart, q)
		}
	}
	for i := 0; i < len(apart) && best < most; i++ {
		best = max(best, 1+roundsAfter(apart[i], apart[i+1:], most-1))
	}
	return best
}

// scoreGroups returns the indexes on each score, from the top.
func scoreGroups(f *pairing.Field) (groups [][]int32, groupOf []int) {
	order := span(0, int32(len(f.Players)))
	slices.SortStableFunc(order, func(i, j int32) int { return cmp.Compare(f.Players[j].Score, f.Players[i].Score) })
	groupOf = make([]int, len(order))
	for at, i := range order {
		if at == 0 || f.Players[i].Score != f.Players[order[at-1]].Score {
			groups = append(groups, nil)
		}
		groupOf[i] = len(groups) - 1
		groups[groupOf[i]] = append(groups[groupOf[i]], i)
	}
	return groups, groupOf
}

func imbalance(f *pairing.Field, i int32) (n int) {
	for _, c := range f.Players[i].Colours {
		if c == pairing.White {
			n++
		} else {
			n--
		}
	}
	return n
}

func count(b bool) int { return int(one(b)) }

// slowMerit lists criteria 3 to 9, less for the better, as far as lots allow.
func slowMerit(f *pairing.Field, style Style, p partners) (merit []int) {
	groups, groupOf := scoreGroups(f)
	if i := slices.Index(p, pairing.Nobody); i >= 0 {
		merit = append(merit, count(f.Players[i].ByeBarred), int(f.Players[i].Byes), int(f.Players[i].Score), -i*count(style != Random))
	}
	games := make([]int, len(groups)*len(groups))
	var meetings, downs, avoided, sides int
	for i, j := range p {
		if i := int32(i); j != pairing.Nobody && (groupOf[i] < groupOf[j] || groupOf[i] == groupOf[j] && i < j) {
			games[groupOf[i]*len(groups)+groupOf[j]]--
			meetings += timesMet(f, i, j)
			downs += int(f.Players[i].Downs) * count(groupOf[i] != groupOf[j])
			avoided += count(overlap(f.Players[i].Avoid, f.Players[j].Avoid))
			sides += count(f.Initial != pairing.NoColour && imbalance(f, i)*imbalance(f, j) > 0)
		}
	}
	merit = slices.Concat(merit, []int{meetings}, games, []int{downs, avoided, sides})
	if style == Random {
		return merit
	}
	for g, group := range groups {
		var down, stay []int32
		for _, i := range group {
			if j := p[i]; j != pairing.Nobody && groupOf[j] > g {
				down = append(down, i)
			} else if j != pairing.Nobody && groupOf[j] == g {
				stay = append(stay, i)
			}
		}
		for _, i := range slices.Backward(down) {
			merit = append(merit, -int(i))
		}
		for _, i := range down {
			merit = append(merit, groupOf[p[i]], int(p[i]))
		}
		merit = append(merit, slowStyle(style, stay, p)...)
	}
	return merit
}

func slowStyle(style Style, stay []int32, p partners) []int {
	top, bottom := stay[:len(stay)/2], stay[len(stay)/2:]
	wishes := slices.Clone(stay)
	merit := []int{0}
	switch style {
	case Fold:
		slices.Reverse(wishes)
	case Slide, RandomHalves:
		wishes = slices.Concat(bottom, top)
		for _, i := range top {
			merit[0] += count(slices.Contains(top, p[i]))
		}
	case Random, Adjacent:
	}
	for _, i := range stay {
		if p[i] > i && style != RandomHalves {
			merit = append(merit, slices.Index(wishes, p[i]))
		}
	}
	return merit
}

// slowBest returns the pairings that the style's lots may choose among.
func slowBest(f *pairing.Field, style Style) []partners {
	best := allPairings(f, true)
	legal := slices.Clone(best)
	if len(legal) == 0 && f.Rematches {
		best = least(allPairings(f, false), func(p partners) []int {
			rematches := 0
			for i, j := range p {
				rematches += count(timesMet(f, int32(i), j) > 0)
			}
			return []int{rematches}
		})
	}
	ahead := f.Rounds - f.Round
	if f.Rounds == 0 {
		ahead = 1
	}
	best = least(best, func(p partners) []int { return []int{-roundsAfter(p, legal, ahead)} })
	return least(best, func(p partners) []int { return slowMerit(f, style, p) })
}

func least(all []partners, merit func(partners) []int) (best []partners) {
	var lowest []int
	for _, p := range all {
		m := merit(p)
		if order := slices.Compare(m, lowest); best == nil || order < 0 {
			best, lowest = []partners{p}, m
		} else if order == 0 {
			best = append(best, p)
		}
	}
	return best
}

// canServe reports whether all of some players can have an opponent or the bye.
func canServe(f *pairing.Field, stuck []int32, used []bool, byes int) bool {
	if len(stuck) == 0 {
		return true
	}
	i := stuck[0]
	if used[i] {
		return canServe(f, stuck[1:], used, byes)
	}
	used[i] = true
	defer func() { used[i] = false }()
	ok := byes > 0 && (f.Rematches || !f.Players[i].ByeBarred) && canServe(f, stuck[1:], used, 0)
	for j := int32(0); int(j) < len(used) && !ok; j++ {
		if !used[j] && !overlap(f.Players[i].Bans, f.Players[j].Bans) && (f.Rematches || timesMet(f, i, j) == 0) {
			used[j] = true
			ok = canServe(f, stuck[1:], used, byes)
			used[j] = false
		}
	}
	return ok
}
