package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// repair finishes a greedy pass that stopped after done pairs, and reports
// whether the allowance can be kept at all. The pass fails only by leaving past
// opponents to each other at the end. So repair takes back more and more of its
// last pairs until a cheapest matching of what is free keeps the allowance; the
// pairs before are then right. The bracket must have one floater at most.
func (g *greedy) repair(s1, s2 []int32, done int) bool {
	e := g.e
	for tail := e.firstTail; ; tail *= 3 {
		for stop := max(0, done-tail); done > stop; done-- {
			g.retreat(s1[done-1])
		}
		places := slices.Clone(s1[done:])
		for _, j := range s2 {
			if g.b.mate[j] == nobody {
				places = append(places, j)
			}
		}
		if inS1 := int32(len(s1) - done); g.matchTail(places, inS1) {
			e.used.repaired++
			return e.takeInOrder(g.b, places, inS1)
		}
		if done == 0 || e.err != nil {
			return false
		}
	}
}

// matchTail reports whether the first inS1 of places can be paired with the
// others within the allowance. A last vertex takes the floater. The allowance is a
// bound, so a matching that keeps it is a cheapest one.
func (g *greedy) matchTail(places []int32, inS1 int32) bool {
	// A kind is the class and these flags; outside is the floater's opponent.
	const classBits, isS1, mayFloat, outside = 7, 8, 16, 32
	e := g.e
	e.kinds = e.kinds[:0]
	for u, i := range places {
		if int32(u) < inS1 {
			e.kinds = append(e.kinds, int32(g.class(i))|isS1)
		} else {
			e.kinds = append(e.kinds, int32(g.class(i))|mayFloat*count[int32](g.mayFloat[i]))
		}
	}
	if g.floaters > 0 {
		e.kinds = append(e.kinds, outside)
	}
	ok, err := e.matcher.Cheapest(e.ctx, matching.Graph{
		N: len(e.kinds), Kind: e.kinds, Levels: 1,
		Cost: func(a, b int32, cost []uint64) bool {
			if a == outside || b == outside {
				return (a|b)&mayFloat != 0
			}
			d := denialsOf(class(a&classBits), class(b&classBits))
			cost[0] = uint64(d)
			return (a^b)&isS1 != 0 && d != unreachable
		},
		Allowed: func(u, v int32) bool { return int(max(u, v)) == len(places) || g.suits(places[u], places[v]) },
	})
	if e.fail(err) || !ok {
		return false
	}
	var sum denials
	for u := range inS1 {
		sum += denialsOf(g.class(places[u]), g.class(places[e.matcher.Mate(u)]))
	}
	return sum <= g.allowance
}
