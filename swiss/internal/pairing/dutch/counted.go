package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// This file solves the usual bracket in linear time. Counting gives a value for
// each criterion that no candidate can beat: all movers paired, one floater at
// most and of the cheapest sort, the fewest denials, no other fault. The first
// candidate that has those values is the answer, if it needs no exchange.

// solveCounted reports false if it finds no candidate that meets the bounds.
func (e *engine) solveCounted(b *bracket) bool {
	if 2*b.movers > len(b.members) {
		return false
	}
	if len(b.members)%2 == 0 {
		return e.meetBounds(b, false) && e.completable(nil, b.group+1)
	}
	// Hope first that the next bracket does not mind who comes down.
	if !e.meetBounds(b, false) {
		return false
	}
	at := slices.Index(b.mate, nobody)
	floater := b.members[at : at+1]
	if e.settlesBye(b) {
		return e.completable(floater, b.group+1)
	}
	if e.outlookOf(floater, b.group+1) == ideal {
		return true
	}
	return len(e.residents(b.group+1)) < smallSize && e.meetBounds(b, true)
}

// meetBounds pairs the movers, and then the remainder without an exchange.
func (e *engine) meetBounds(b *bracket, lookAhead bool) bool {
	b.clear()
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
		g.allowance = e.chooseFloaters(b, all, lookAhead)
	}
	if g.allowance == unreachable {
		return false
	}
	if b.movers > 0 {
		// No retreat: an exchange in the remainder would come before it (3.7).
		g.setUp(places[:b.movers], places[b.movers:], floaters)
		if g.run(places[:b.movers], 0) < b.movers {
			return false
		}
		places = b.appendRemainder(places[:0])
	}
	s1, s2 := places[:len(places)/2], places[len(places)/2:]
	g.setUp(s1, s2, floaters)
	done := g.run(s1, e.retreats)
	return done == len(s1) || len(b.members) > e.largeSet/2 && g.repair(s1, s2, done)
}

// floatCost is the best that a bracket can do if a certain resident is its only
// floater.
type floatCost struct {
	ahead   outlook // C8, or C9 where the floater has the bye
	denials denials
	repeats uint64 // C14 and C16
}

func (c floatCost) less(d floatCost) bool {
	switch {
	case c.ahead != d.ahead:
		return c.ahead < d.ahead
	case c.denials != d.denials:
		return c.denials < d.denials
	}
	return c.repeats < d.repeats
}

// chooseFloaters marks the residents who are cheapest to float, and returns the
// denials among the others.
func (e *engine) chooseFloaters(b *bracket, all tally, lookAhead bool) denials {
	var without [classes]denials
	for c := range class(classes) {
		without[c] = all.leastWithout(c, int32(len(b.members)/2))
	}
	mayFloat := e.greedy.mayFloat
	best, since := floatCost{ahead: hopeless}, len(mayFloat)
	for i := b.movers; i < len(b.members); i++ {
		v := b.members[i]
		last, before := e.players[v].floated(pairing.Down)
		cost := floatCost{denials: without[e.players[v].class], repeats: last<<1 | before}
		switch {
		case e.settlesBye(b) && !e.takesBye(v):
			continue
		case e.settlesBye(b):
			cost.ahead = outlook(e.f.Players[v].Unplayed)
		case lookAhead:
			cost.ahead = e.outlookOf(b.members[i:i+1], b.group+1)
		}
		if cost.less(best) {
			best, since = cost, i
		}
		mayFloat[i] = cost == best
	}
	clear(mayFloat[:since])
	if best.ahead == hopeless {
		return unreachable
	}
	return best.denials
}
