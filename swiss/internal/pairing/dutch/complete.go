package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// This file answers whether a set of players can be paired at all (C4, C5): by
// counting if it can, then by a quick attempt, then by a maximum matching.

// density bounds how many opponents any player of a set is refused in it.
type density struct {
	size       int32
	refused    int32    // the most of any player
	guaranteed [3]int32 // the players, by the colour that C3 guarantees them
}

func (d *density) add(p *player) {
	d.size++
	d.refused = max(d.refused, p.refused)
	d.guaranteed[p.guaranteed]++
}

func (d *density) merge(other density) {
	d.size += other.size
	d.refused = max(d.refused, other.refused)
	for i, n := range other.guaranteed {
		d.guaranteed[i] += n
	}
}

func (e *engine) densityWith(d density, players []int32) density {
	for _, v := range players {
		d.add(&e.players[v])
	}
	return d
}

// meetsDirac reports whether any even number of the set that leaves out at most
// spare players can be paired. That is so if each may play half of them: G. A.
// Dirac, "Some theorems on abstract graphs" (1952).
func (d density) meetsDirac(spare int) bool {
	// A player loses those guaranteed the same colour, or else just themselves.
	refused := d.refused + max(d.guaranteed[pairing.White], d.guaranteed[pairing.Black], 1)
	return 2*int(refused) <= int(d.size)-spare
}

// lopsided reports whether C3 alone leaves several of the set without an opponent
// in it.
func (d density) lopsided() bool {
	const several = 4 // it only steers firstHorizon, so any number gives the same answer
	return 2*max(d.guaranteed[pairing.White], d.guaranteed[pairing.Black]) >= d.size+several
}

// matchingSteps is what a search is charged for a matching, besides a step for
// each two players in it.
const matchingSteps = 20

// completable reports whether the floaters and the scoregroups from g down can
// all be paired, with the bye where C5 wants it.
func (e *engine) completable(floaters []int32, g int) bool {
	bye := nobody // one who may have it
	if e.odd {
		group := floaters
		if g <= e.byeGroup {
			group = e.residents(e.byeGroup)
		}
		at := slices.IndexFunc(group, e.takesBye)
		if at < 0 {
			return false
		}
		bye = group[at]
	}
	if e.densityWith(e.group(g).down, floaters).meetsDirac(count[int](e.odd)) {
		return true
	}
	e.stepsLeft -= matchingSteps + len(e.downFrom(g))/2
	if e.stored == nil {
		e.list = appendExcept(appendExcept(e.list[:0], floaters, bye), e.downFrom(g), bye)
		if e.pairOff(e.list, 0) {
			return true
		}
		e.matched += len(e.list)
	}
	// Storing the graph costs about as much as matching a quarter of the field.
	if 4*e.matched >= len(e.players) {
		e.store()
	}
	switch {
	case e.stored != nil:
		return e.leftOver(floaters, g, 1) == 0
	case e.odd:
		return e.maximum(append(e.list, bye), 0, e.takesBye) == 0
	}
	return e.maximum(e.list, 0, nil) == 0
}

// fewestFloaters returns a number that the floaters of a bracket of n cannot be
// fewer than, and of their parity. Whoever the scoregroups from g down leave over
// among themselves needs a floater.
func (e *engine) fewestFloaters(n, g int) int {
	selfSufficient := e.group(g).down.meetsDirac(1) && g <= e.byeGroup
	if e.stored == nil || e.lenient || selfSufficient {
		return n % 2
	}
	return e.leftOver(nil, g, n)
}

func appendExcept(list, players []int32, except int32) []int32 {
	list = slices.Grow(list, len(players)+1)
	for _, v := range players {
		if v != except {
			list = append(list, v)
		}
	}
	return list
}

// pairOff makes a quick attempt to pair a short list, the first mdps of it not
// with each other. False proves nothing.
func (e *engine) pairOff(list []int32, mdps int) bool {
	var room [64]int32
	if len(list) > len(room) || 2*mdps > len(list) {
		return false
	}
	// From each end inwards, so that rest[i] plays rest[last]. Players far apart in
	// rank are the least likely to have met.
	rest := room[:copy(room[:], list)]
	for i, last := 0, len(rest)-1; i < last; i, last = i+1, last-1 {
		j := last
		for !e.legal(rest[i], rest[j]) {
			j--
			if j < max(i+1, mdps) {
				return false
			}
		}
		rest[j] = rest[last]
	}
	return true
}

// maximum leaves in e.checker a maximum matching of list under C1 and C3, the
// first mdps of it not with each other, and returns how many are unmatched. If
// takesBye is not nil, one more vertex after the list is the bye.
//
// Notes name players from this matching, so it must not depend on earlier calls.
func (e *engine) maximum(list []int32, mdps int, takesBye func(v int32) bool) int {
	if e.err != nil {
		return len(list)
	}
	// A kind is the guaranteed colour, these flags, and above them the ban class.
	const colours, isMDP, mayHaveBye, isBye, classShift = 3, 4, 8, 16, 5
	e.kinds = slices.Grow(e.kinds[:0], len(list)+1)
	for i, v := range list {
		p := &e.players[v]
		flags := isMDP*count[int32](i < mdps) | mayHaveBye*count[int32](takesBye != nil && takesBye(v))
		e.kinds = append(e.kinds, p.banClass<<classShift|flags|int32(p.guaranteed))
	}
	if takesBye != nil {
		e.kinds = append(e.kinds, isBye)
	}
	unmatched, err := e.checker.Maximum(e.ctx, matching.Graph{
		N: len(e.kinds), Kind: e.kinds,
		Cost: func(a, b int32, _ []uint64) bool {
			if a == isBye || b == isBye {
				return (a|b)&mayHaveBye != 0
			}
			return a&b&(colours|isMDP) == 0 && !e.classesBanned(a>>classShift, b>>classShift)
		},
		Allowed: func(u, v int32) bool { return int(max(u, v)) == len(list) || e.unmet(list[u], list[v]) },
	})
	if e.fail(err) {
		return len(e.kinds)
	}
	return unmatched
}
