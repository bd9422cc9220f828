package matching

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// perfectMatchings lists the mates in each.
func perfectMatchings(f *Face, mates []int32) (all [][]int32) {
	u := int32(slices.Index(mates, None))
	if u == None {
		return [][]int32{slices.Clone(mates)}
	}
	for v := range f.Edges(u).All() {
		if mates[v] == None {
			mates[u], mates[v] = v, u
			all = append(all, perfectMatchings(f, mates)...)
			mates[u], mates[v] = None, None
		}
	}
	return all
}

// keepLeast returns the matchings that cost least.
func keepLeast(all [][]int32, cost func(u, v int32) int) [][]int32 {
	total := func(mates []int32) (sum int) {
		for u, v := range mates {
			sum += cost(int32(u), v)
		}
		return sum
	}
	least := total(slices.MinFunc(all, func(a, b []int32) int { return total(a) - total(b) }))
	return slices.DeleteFunc(all, func(mates []int32) bool { return total(mates) > least })
}

// randomFace joins vertices in a few clusters more often than others, which
// makes for odd sets that few edges leave.
func randomFace(r *rand.Rand, n int) *Face {
	f, size, inside, across := NewFace(n), int32(3+2*r.IntN(3)), 30+r.IntN(71), 5+r.IntN(50)
	for u := range int32(n) {
		for v := range u {
			if lot := r.IntN(100); lot < across || lot < inside && u/size == v/size {
				f.Edges(u).Add(v)
				f.Edges(v).Add(u)
			}
		}
	}
	return f
}

// randomCriterion also returns its cost for any edge.
func randomCriterion(r *rand.Rand, n int) (Criterion, func(u, v int32) int) {
	cut := r.Int32N(int32(n))
	c := Criterion{From: NewSet(n).Range(r.Int32N(cut+1), cut+1), To: NewSet(n).Range(cut*r.Int32N(2), int32(n))}
	cost := func(_, _ int32) int32 { return 1 }
	if r.IntN(2) == 0 {
		seed, spread, unit := r.Uint32()|1, 2+r.Uint32N(4), []uint32{1, 1, nearDuals / 4, 1 << 24}[r.IntN(4)]
		cost = func(u, v int32) int32 { return int32(uint32(min(u, v)<<8|max(u, v)) * seed >> 16 % spread * unit) }
		c.Cost = cost
	}
	return c, func(u, v int32) int {
		if c.From.Has(u) && c.To.Has(v) || c.From.Has(v) && c.To.Has(u) {
			return int(cost(u, v))
		}
		return 0
	}
}

func TestFaceEqualsBruteForce(t *testing.T) {
	nested := 0
	rapid.Check(t, func(rt *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
		for range 20 {
			n := []int{2, 4, 6, 8, 10, 10, 12, 12, 12, 14}[r.IntN(10)]
			f := randomFace(r, n)
			best := perfectMatchings(f, slices.Repeat([]int32{None}, n))
			if ok, err := f.Match(t.Context()); err != nil || ok != (len(best) > 0) {
				rt.Fatalf("Match gave %v, %v with %d perfect matchings", ok, err, len(best))
			}
			for step := 0; step < 12 && len(best) > 0; step++ {
				var err error
				c, cost := randomCriterion(r, n)
				switch u := r.Int32N(int32(n)); r.IntN(8) {
				default:
					err = f.Minimise(t.Context(), c)
				case 0:
					cost = func(a, b int32) int { return int(b) * max(0, 1-int(a^u)) }
					err = f.PairFirst(t.Context(), u)
				case 1, 2:
					ranks, ties := r.Perm(n), 1+r.IntN(4)
					cost = func(a, b int32) int { return ranks[b] / ties * max(0, 1-int(a^u)) }
					_, err = f.Prefer(t.Context(), u, func(v int32) int { return ranks[v] / ties })
				}
				best = keepLeast(best, cost)
				if err != nil || !slices.ContainsFunc(best, func(mates []int32) bool { return slices.Equal(mates, f.m.mate) }) {
					rt.Fatalf("criterion %d: got %v, %v; want one of %v", step+1, f.m.mate, err, best)
				}
				for b := int32(n); int(b) < len(f.m.nodes); b++ {
					if f.isPermanent(b) && f.m.nodes[b].parent != None {
						nested++
					}
				}
			}
		}
	})
	if !testing.Short() && nested < 20 {
		t.Errorf("only %d permanent blossoms lay inside another", nested)
	}
}
