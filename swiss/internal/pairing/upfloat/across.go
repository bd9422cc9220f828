package upfloat

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// Costs is what the games of a bracket cost, with a bound from counting.
type Costs interface {
	Of(a, b int32) Cost
	// Count adds a player to those counted, or with -1 takes them out.
	Count(v, times int32)
	// Least returns, for each criterion alone, what any pairing of them costs at least.
	// Taking out a game of some pairing lowers it by no more than that game's cost.
	Least() Cost
}

// free is the Costs of a bracket in which all legal pairings are as good.
type free struct{}

func (free) Of(int32, int32) Cost { return Cost{} }
func (free) Count(int32, int32)   {}
func (free) Least() Cost          { return Cost{} }

// Across gives each of firsts, in turn, the earliest of seconds that leaves the rest
// a pairing between the two lists at the least cost by counting. Costs has counted
// nobody yet, or is nil. It returns false if it finds no such pairing quickly.
//
// The greedy pass only skips an opponent whom the bound rules out. So if what it has
// paired up to some point can be completed within the bound, that much is right.
// When it is stuck, ever more of its last games are undone and solved exactly.
// The bound holds for any pairing of these players, between the lists or not.
func (r *Round) Across(firsts, seconds []int32, costs Costs) ([]pairing.Pair, bool) {
	if r.Plain {
		return nil, false
	}
	if costs == nil {
		costs = free{}
	}
	count := func(a, b, times int32) { costs.Count(a, times); costs.Count(b, times) }
	for i := range firsts {
		count(firsts[i], seconds[i], 1)
	}
	target, spent := costs.Least(), Cost{}
	pairs, waiting := make([]pairing.Pair, 0, len(firsts)), slices.Clone(seconds)
	for _, a := range firsts {
		at := slices.IndexFunc(waiting, func(b int32) bool {
			count(a, b, -1)
			withinBound := spent.Add(costs.Of(a, b)).Add(costs.Least()) == target
			count(a, b, 1)
			return withinBound && r.allowed(a, b)
		})
		if at < 0 {
			return r.mendEnd(pairs, firsts, seconds, costs, target)
		}
		b := waiting[at]
		count(a, b, -1)
		pairs, spent = append(pairs, pairing.Pair{First: a, Second: b}), spent.Add(costs.Of(a, b))
		copy(waiting[1:], waiting[:at]) // closes the gap from the front, which is near
		waiting = waiting[1:]
	}
	return pairs, true
}

// mendEnd completes the greedy pairs at the target's cost, with as few of them
// undone as it can.
func (r *Round) mendEnd(greedy []pairing.Pair, firsts, seconds []int32, costs Costs, target Cost) ([]pairing.Pair, bool) {
	// The end grows fourfold, so all the tries cost little more than the last.
	for undone := 2; undone < len(greedy) && r.err == nil; undone *= 4 {
		kept := greedy[:len(greedy)-undone]
		taken := make([]bool, len(r.order))
		for _, p := range kept {
			taken[p.Second] = true
		}
		players := slices.Concat(firsts[len(kept):], slices.DeleteFunc(slices.Clone(seconds), func(v int32) bool { return taken[v] }))
		n := int32(len(players))
		f, found := r.newFace(players, len(players), func(face *matching.Face) {
			front, back := matching.NewSet(int(n)).Range(0, n/2), matching.NewSet(int(n)).Range(n/2, n)
			for v := range n / 2 {
				face.Edges(v).Keep(back)
				face.Edges(n/2 + v).Keep(front)
			}
		})
		if !found {
			continue
		}
		for level := range target {
			f.Minimise(func(a, b int32) int32 { return costs.Of(a, b)[level] })
		}
		vertices := make([]int32, n/2)
		for v := range vertices {
			vertices[v] = int32(v)
		}
		pairs, total := slices.Concat(kept, f.InTurn(vertices)), Cost{}
		for _, p := range pairs {
			total = total.Add(costs.Of(p.First, p.Second))
		}
		if total == target {
			return pairs, true
		}
	}
	return nil, false
}
