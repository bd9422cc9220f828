package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// This file solves the usual bracket in linear time. Counting gives a value for
// each criterion that no candidate can beat: all MDPs paired, one floater at most
// and of the cheapest sort, the fewest denials, no other fault. The first
// candidate that has those values is the answer, if it needs no exchange.

// allFloat looks for proof that a bracket can make no pair, which leaves one
// candidate: the players below need every member, or no two may meet. It only
// looks where MDPs have piled up, as they then do in one bracket after another.
func (e *engine) allFloat(b *bracket) bool {
	n := len(b.members)
	suitsSmallSolver, piledUp := n <= smallSize && !e.lenient, 2*b.mdps > n
	if suitsSmallSolver || !piledUp {
		return n == 1
	}
	for _, v := range b.members[b.mdps:] {
		mayMeet := func(w int32) bool { return w != v && (e.lenient && !e.banned(v, w) || !e.lenient && e.legal(v, w)) }
		if slices.ContainsFunc(b.members, mayMeet) {
			return e.fewestFloaters(n, b.group+1) == n
		}
	}
	return true
}

// solveCounted reports false if it finds no candidate that meets the bounds.
func (e *engine) solveCounted(b *bracket) bool {
	if 2*b.mdps > len(b.members) || !e.meetBounds(b) {
		return false
	}
	// The bounds leave out C4, C5 and C8. A candidate that is perfect on those too
	// cannot be beaten on them. C8 is the same for all if nobody floats, or only the bye.
	var room [1]int32
	floaters := b.appendFloaters(room[:0])
	if len(floaters) == 0 || e.settlesBye(b) {
		return e.completable(floaters, b.group+1)
	}
	e.stepsLeft = e.steps
	return e.lookAhead(floaters, b.group+1, ideal+1) == ideal
}

// meetBounds pairs the MDPs, and then the remainder without an exchange.
func (e *engine) meetBounds(b *bracket) bool {
	g := &e.greedy
	g.begin(e, b)
	places := g.places[:len(b.members)]
	var all tally
	for i := range places {
		places[i] = int32(i)
		all[g.class(int32(i))]++
	}
	floaters, pairs := len(places)%2, int32(len(places)/2)
	if floaters == 0 {
		g.allowance = all.least(pairs, 0)
	} else {
		g.allowance = e.chooseFloaters(b, all)
	}
	if g.allowance == unreachable {
		return false
	}
	if b.mdps > 0 {
		// No retreat: an exchange in the remainder would come before it (3.7).
		g.setUp(places[:b.mdps], places[b.mdps:], floaters)
		if g.run(places[:b.mdps], 0) < b.mdps {
			return false
		}
		places = b.appendRemainder(places[:0])
	}
	s1, s2 := places[:len(places)/2], places[len(places)/2:]
	g.setUp(s1, s2, floaters)
	done := g.run(s1, e.retreats)
	worthRepairing := len(b.members) > e.large/2 // or else the small solver is the quicker
	return done == len(s1) || worthRepairing && g.repair(s1, s2, done)
}

// floatCost is the best that a bracket can do if a certain resident is its only
// floater.
type floatCost struct {
	unplayed int32 // C9
	denials  denials
	repeats  uint64 // C14 and C16
}

func (c floatCost) less(d floatCost) bool {
	switch {
	case c.unplayed != d.unplayed:
		return c.unplayed < d.unplayed
	case c.denials != d.denials:
		return c.denials < d.denials
	}
	return c.repeats < d.repeats
}

// chooseFloaters marks the residents who are cheapest to float, and returns the
// denials among the others, or unreachable if nobody may.
func (e *engine) chooseFloaters(b *bracket, all tally) denials {
	var without [classes]denials
	for c := range classes {
		without[c] = all.leastWithout(c, int32(len(b.members)/2))
	}
	mayFloat := e.greedy.mayFloat
	best, first := floatCost{denials: unreachable}, -1 // first is the first place that costs best
	for i := b.mdps; i < len(b.members); i++ {
		v := b.members[i]
		last, before := e.players[v].floated(pairing.Down)
		cost := floatCost{denials: without[e.players[v].class], repeats: last<<1 | before}
		if e.settlesBye(b) {
			if !e.takesBye(v) {
				continue
			}
			cost.unplayed = e.f.Players[v].Unplayed
		}
		if first < 0 || cost.less(best) {
			best, first = cost, i
		}
		mayFloat[i] = cost == best
	}
	clear(mayFloat[:max(0, first)])
	return best.denials
}
