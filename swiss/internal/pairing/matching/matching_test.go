package matching

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

type cost [3]uint64

// table is a small graph written out in full.
type table struct {
	kind    []int32
	joined  [16][16]bool
	costs   [16][16]cost
	allowed [16][16]bool
	many    bool
}

func randomTable(r *rand.Rand, n int) *table {
	g := &table{kind: make([]int32, n), many: r.IntN(2) == 0}
	kinds, density, spread := 1+r.IntN(4+12*r.IntN(2)), 20+r.IntN(81), []uint64{2, 3, 10, 1 << 46}[r.IntN(4)]
	for v := range g.kind {
		g.kind[v] = int32(r.IntN(kinds))
	}
	for a := range 16 {
		for b := range a + 1 {
			g.joined[a][b], g.allowed[a][b] = r.IntN(10) > 0, r.IntN(100) < density
			g.costs[a][b] = cost{r.Uint64N(spread) * r.Uint64N(2), r.Uint64N(spread), r.Uint64N(spread) * r.Uint64N(2)}
			g.joined[b][a], g.allowed[b][a], g.costs[b][a] = g.joined[a][b], g.allowed[a][b], g.costs[a][b]
		}
	}
	return g
}

func (g *table) graph() Graph {
	return Graph{
		N: len(g.kind), Kind: g.kind, Levels: 3,
		Cost:    func(a, b int32, c []uint64) bool { copy(c, g.costs[a][b][:]); return g.joined[a][b] },
		Allowed: func(u, v int32) bool { return g.allowed[u][v] },

		ManyExceptions: g.many,
	}
}

func (g *table) edge(u, v int32) bool {
	return u != v && g.allowed[u][v] && g.joined[g.kind[u]][g.kind[v]]
}

func (g *table) plus(c cost, u, v int32) cost {
	for i, x := range g.costs[g.kind[u]][g.kind[v]] {
		c[i] += x
	}
	return c
}

// bruteForce returns, for every set of vertices, the most pairs in it and the
// least cost of matching all of it.
func (g *table) bruteForce() (pairs []int, least []cost) {
	n := int32(len(g.kind))
	pairs, least = make([]int, 1<<n), make([]cost, 1<<n)
	for set := 1; set < 1<<n; set++ {
		u, found := int32(bits.TrailingZeros(uint(set))), false
		pairs[set] = pairs[set&^(1<<u)]
		for v := u + 1; v < n; v++ {
			if set>>v&1 == 0 || !g.edge(u, v) {
				continue
			}
			rest := set &^ (1<<u | 1<<v)
			pairs[set] = max(pairs[set], pairs[rest]+1)
			if c := g.plus(least[rest], u, v); perfect(pairs, rest) && (!found || slices.Compare(c[:], least[set][:]) < 0) {
				least[set], found = c, true
			}
		}
	}
	return pairs, least
}

func perfect(pairs []int, set int) bool { return 2*pairs[set] == bits.OnesCount(uint(set)) }

// total checks that m holds a matching of g, and returns its size and cost.
func (g *table) total(t *rapid.T, m *Matcher) (pairs int, sum cost) {
	for u := range int32(len(g.kind)) {
		v := m.Mate(u)
		if v != None && (m.Mate(v) != u || !g.edge(u, v)) {
			t.Fatalf("%d-%d is no pair", u, v)
		}
		if v > u {
			pairs, sum = pairs+1, g.plus(sum, u, v)
		}
	}
	return pairs, sum
}

// forTables runs check on many small graphs, with one Matcher for all.
func forTables(t *testing.T, check func(*rapid.T, *rand.Rand, *table, *Matcher)) {
	var m Matcher
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 30 {
			check(t, r, randomTable(r, r.IntN(13)), &m)
		}
	})
}

func TestMaximumEqualsBruteForce(t *testing.T) {
	forTables(t, func(t *rapid.T, _ *rand.Rand, g *table, m *Matcher) {
		n := len(g.kind)
		pairs, _ := g.bruteForce()
		all := 1<<n - 1
		unmatched, err := m.Maximum(context.Background(), g.graph())
		if got, _ := g.total(t, m); err != nil || got != pairs[all] || unmatched != n-2*got {
			t.Fatalf("%d pairs, %d unmatched, %v; want %d pairs", got, unmatched, err, pairs[all])
		}
		components, barrier := map[int32]bool{}, 0
		for v := range int32(n) {
			part, component := m.Part(v)
			if want := pairs[all&^(1<<v)] == pairs[all]; want != (part == Exposable) {
				t.Fatalf("vertex %d is in part %d; exposable is %v", v, part, want)
			}
			switch part {
			case Covered:
			case Exposable:
				components[component] = true
			case Barrier:
				barrier++
			}
		}
		if len(components)-barrier != unmatched {
			t.Fatalf("%d components and a barrier of %d do not explain %d unmatched", len(components), barrier, unmatched)
		}
	})
}

// One Dense answers for many sets in turn, so each starts from a stale matching.
func TestDenseEqualsMaximum(t *testing.T) {
	var m Matcher
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		n := 1 + r.Int32N(150)
		d, set := NewDense(int(n)), NewSet(int(n))
		for range r.Int32N(4 * n) {
			if u, v := r.Int32N(n), r.Int32N(n); u != v {
				d.Neighbours(u).Add(v)
				d.Neighbours(v).Add(u)
			}
		}
		for range 20 {
			for range 1 + r.Int32N(n) {
				set.Add(r.Int32N(n))
			}
			for range r.IntN(10) {
				set.Remove(r.Int32N(n))
			}
			list, most := slices.Collect(set.All()), 1+r.IntN(int(n))
			want, err := m.Maximum(context.Background(), Graph{N: len(list), Allowed: func(u, v int32) bool { return d.Neighbours(list[u]).Has(list[v]) }})
			if got := d.Unmatched(set, most); got != min(want, most) || err != nil {
				t.Fatalf("%d unmatched, counting to %d; want %d, %v", got, most, want, err)
			}
		}
	})
}

func TestCheapestAndChoicesEqualBruteForce(t *testing.T) {
	ctx, headStarts := context.Background(), 0
	forTables(t, func(t *rapid.T, r *rand.Rand, g *table, m *Matcher) {
		n := len(g.kind)
		pairs, least := g.bruteForce()
		all := 1<<n - 1
		ok, err := m.Cheapest(ctx, g.graph())
		if headStarts = m.HeadStarts(); err != nil || ok != perfect(pairs, all) {
			t.Fatalf("Cheapest = %v, %v", ok, err)
		}
		for set := all; ok && set != 0; {
			if size, sum := g.total(t, m); 2*size != n || sum != least[all] || sum != cost(m.Total()) {
				t.Fatalf("%d pairs cost %v, want %v", size, sum, least[all])
			}
			u, rank, want := int32(r.IntN(n)), r.Perm(n), None
			if set>>u&1 == 0 {
				continue
			}
			for v := range int32(n) {
				rest := set &^ (1<<u | 1<<v)
				if set>>v&1 == 0 || !g.edge(u, v) || !perfect(pairs, rest) || g.plus(least[rest], u, v) != least[set] {
					continue
				}
				if !m.Tight(u, v) {
					t.Fatalf("%d-%d is in a cheapest matching but not tight", u, v)
				}
				if want == None || rank[v] < rank[want] {
					want = v
				}
			}
			if r.IntN(3) > 0 {
				if got, err := m.Prefer(ctx, u, func(v int32) int { return rank[v] }); got != want || err != nil {
					t.Fatalf("Prefer(%d) = %d, %v; want %d", u, got, err, want)
				}
			}
			if r.IntN(8) == 0 && m.Loose(u) { // then u may lose its other edges
				for v := range int32(n) {
					g.allowed[u][v], g.allowed[v][u] = v == m.Mate(u), v == m.Mate(u)
				}
				pairs, least = g.bruteForce()
			}
			if r.IntN(2) > 0 {
				set &^= 1<<u | 1<<m.Mate(u)
				if err := m.Remove(ctx, u); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
	if headStarts == 0 {
		t.Error("no graph had a head start")
	}
}

func TestHeadStartEqualsPlainPhases(t *testing.T) {
	ctx := context.Background()
	fast, plain := Matcher{}, Matcher{Plain: true}
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		small := randomTable(r, 2*(16+r.IntN(50)))
		g := small.graph()
		g.Allowed = func(u, v int32) bool { return small.allowed[u%16][v%16] }
		g.Cost = func(a, b int32, c []uint64) bool {
			for i, x := range small.costs[a][b] {
				c[i] = x % (MaxTotal / uint64(g.N))
			}
			return small.joined[a][b]
		}
		before := fast.HeadStarts()
		got, errFast := fast.Cheapest(ctx, g)
		want, errPlain := plain.Cheapest(ctx, g)
		if got != want || errFast != nil || errPlain != nil || fast.HeadStarts() == before || plain.HeadStarts() > 0 {
			t.Fatalf("got %v, %v; want %v, %v, and only the first with a head start", got, errFast, want, errPlain)
		}
		if got && !slices.Equal(fast.Total(), plain.Total()) {
			t.Fatalf("cost %v, want %v", fast.Total(), plain.Total())
		}
	})
}

// crowd is a graph of three kinds in which a pair of one kind costs 1, and each
// vertex has a few exceptions. Three fifths of the vertices are of kind 0.
func crowd(n int) Graph {
	g := Graph{N: n, Kind: make([]int32, n), Levels: 1}
	for v := range g.Kind {
		g.Kind[v] = int32(max(0, v%5-2))
	}
	g.Cost = func(a, b int32, c []uint64) bool {
		if a == b {
			c[0] = 1
		}
		return true
	}
	g.Allowed = func(u, v int32) bool { return u/8 != v/8 }
	return g
}

func TestLargeGraph(t *testing.T) {
	g := crowd(50_000)
	var m Matcher
	if ok, err := m.Cheapest(t.Context(), g); !ok || err != nil {
		t.Fatal(ok, err)
	}
	alike := 0
	for v, kind := range g.Kind {
		if g.Kind[m.Mate(int32(v))] == kind {
			alike++
		}
	}
	if alike != g.N/5 {
		t.Errorf("%d vertices are paired within their kind, want %d", alike, g.N/5)
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var m Matcher
	_, errMaximum := m.Maximum(ctx, Graph{N: 4})
	_, errCheapest := m.Cheapest(ctx, Graph{N: 4})
	if ok, err := m.Cheapest(t.Context(), Graph{N: 4}); !ok || err != nil {
		t.Fatal(ok, err)
	}
	_, errPrefer := m.Prefer(ctx, 0, func(int32) int { return 0 })
	for _, err := range []error{errMaximum, errCheapest, errPrefer} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
	}
}

func BenchmarkCheapest(b *testing.B) {
	for _, n := range []int{20, 1000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			g := crowd(n)
			var m Matcher
			for b.Loop() {
				if ok, err := m.Cheapest(b.Context(), g); !ok || err != nil {
					b.Fatal(ok, err)
				}
			}
		})
	}
}
