package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// greedy finds the first transposition (4.2) that stays within an allowance of
// denials, and adds nothing to C10, C11, C15 or C17.
//
// Each player of S1 takes the first opponent after whom counting says that the
// allowance can still be kept. Counting never refuses a pair that could work, so
// if the pass reaches the end, no earlier transposition does. S2 is listed by
// class, so that a pair takes constant time but for past opponents. The MDPs are
// paired in the same way, as an S1 whose S2 is all the residents.
type greedy struct {
	e *engine
	b *bracket

	allowance       denials // still to spend
	pairs, floaters int32   // still to be made and left
	left            tally   // the players not yet paired
	spare           tally   // those of S2 who may float
	mayFloat        []bool  // for each place

	// S2 is a circular list for each class, headed by the entries that
	// follow those of the bracket's places.
	links []link

	places []int32 // working storage
}

type link struct{ prev, next int32 }

func (g *greedy) class(i int32) class { return g.e.players[g.b.members[i]].class }

func (g *greedy) head(c class) int32 { return int32(len(g.b.members)) + int32(c) }

// begin readies g for a bracket in which nobody may float yet.
func (g *greedy) begin(e *engine, b *bracket) {
	g.e, g.b = e, b
	if room := cap(b.members); cap(g.mayFloat) < room {
		g.mayFloat, g.links, g.places = make([]bool, room), make([]link, room+int(classes)), make([]int32, room)
	}
	g.mayFloat = g.mayFloat[:len(b.members)]
	clear(g.mayFloat)
}

// setUp states the task: to pair each of s1 with one of S2, and the
// rest of S2 with each other, but for so many floaters.
func (g *greedy) setUp(s1, s2 []int32, floaters int) {
	g.pairs, g.floaters = int32(len(s1)+len(s2)-floaters)/2, int32(floaters)
	g.left, g.spare = tally{}, tally{}
	for _, i := range s1 {
		g.left[g.class(i)]++
	}
	for c := range classes {
		g.links[g.head(c)] = link{g.head(c), g.head(c)}
	}
	mdps := len(s1) > 0 && g.b.isMDP(s1[0])
	for _, j := range s2 {
		head := g.head(g.class(j))
		g.links[j] = link{g.links[head].prev, head}
		if mdps && slices.Contains(g.e.players[g.b.members[j]].floats[:], pairing.Up) {
			g.links[j] = link{j, j} // counted but not offered: C15, C17
		}
		g.restore(j)
	}
}

// restore puts j in S2, between the neighbours that it remembers (Knuth's dancing
// links).
func (g *greedy) restore(j int32) {
	l, c := g.links[j], g.class(j)
	g.links[l.prev].next, g.links[l.next].prev = j, j
	g.left[c]++
	g.spare[c] += count[int32](g.mayFloat[j])
}

func (g *greedy) withdraw(j int32) {
	l, c := g.links[j], g.class(j)
	g.links[l.prev].next, g.links[l.next].prev = l.next, l.prev
	g.left[c]--
	g.spare[c] -= count[int32](g.mayFloat[j])
}

// cancelEvery is the steps between looks at the context: a few microseconds.
const cancelEvery = 256

// run pairs s1 in order, taking a pair back at most retreats times. It returns
// how many are paired when it stops. A retreat is the next transposition in order.
func (g *greedy) run(s1 []int32, retreats int) int {
	done, after := 0, nobody
	for step := 1; done < len(s1); step++ {
		if step%cancelEvery == 0 && g.e.cancelled() {
			break
		}
		if g.advance(s1[done], after) {
			done, after = done+1, nobody
			continue
		}
		if done == 0 || retreats == 0 {
			break
		}
		done, retreats = done-1, retreats-1
		after = g.retreat(s1[done])
	}
	return done
}

// advance pairs i with its first possible opponent beyond the place after. Whether
// a pair keeps the allowance depends on classes alone, so each class is asked once.
func (g *greedy) advance(i, after int32) bool {
	own := g.class(i)
	g.left[own]--
	g.pairs--
	best := g.head(0)
	for c := range classes {
		// Heads come after all places, so this also stops at the end of a list.
		j := g.links[g.head(c)].next
		if j >= best || !g.affords(own, c, false) {
			continue
		}
		for ; j < best; j = g.links[j].next {
			lastSpare := g.mayFloat[j] && g.spare[c] == 1
			if j > after && g.suits(i, j) && (!lastSpare || g.affords(own, c, true)) {
				best = j
			}
		}
	}
	if best == g.head(0) {
		g.left[own]++
		g.pairs++
		return false
	}
	g.withdraw(best)
	g.allowance -= denialsOf(own, g.class(best))
	g.b.join(i, best)
	return true
}

// retreat takes back the last pair, which is that of i, and returns the opponent.
func (g *greedy) retreat(i int32) int32 {
	j := g.b.mate[i]
	g.b.mate[i], g.b.mate[j] = nobody, nobody
	g.restore(j)
	g.left[g.class(i)]++
	g.pairs++
	g.allowance += denialsOf(g.class(i), g.class(j))
	return j
}

// affords reports whether the allowance can be kept after a pair with an
// opponent of class c, who may be the last of it that could float.
func (g *greedy) affords(own, c class, lastSpare bool) (ok bool) {
	cost := denialsOf(own, c)
	if cost > g.allowance {
		return false
	}
	g.left[c]--
	ok = g.left.least(g.pairs, g.floaters) <= g.allowance-cost
	if ok && g.floaters == 1 {
		// Someone who may float must be left, and of a class that keeps the allowance.
		ok = false
		for d := class(0); d < classes && !ok; d++ {
			ok = g.spare[d] > 0 && g.left[d] > 0 && (d != c || !lastSpare) && g.left.leastWithout(d, g.pairs) <= g.allowance-cost
		}
	}
	g.left[c]++
	return ok
}

// suits reports whether the pair is legal and free of C10 and C11. It leaves C3 to
// denialsOf, which puts two absolute preferences for one colour out of reach.
func (g *greedy) suits(i, j int32) bool {
	e, u, v := g.e, g.b.members[i], g.b.members[j]
	return e.unmet(u, v) && (!e.players[u].topscorer && !e.players[v].topscorer || !e.colourFaults(u, v).pastLimit())
}
