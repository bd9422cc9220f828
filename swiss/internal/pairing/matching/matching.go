package matching

import (
	"context"
	"slices"
)

// None is the mate of an unmatched vertex.
const None int32 = -1

// MaxTotal bounds the sum of one level of cost over any matching. The rest of
// a word is room for costScale, and for the paths of the transport.
const MaxTotal = 1 << 50

// Graph describes the vertices 0 to N-1. Two of them are joined if Cost joins
// their kinds and Allowed does not except them. Both must be symmetric.
type Graph struct {
	N int

	// Kind holds a small number for each vertex. If it is nil, each vertex is
	// the kind of its own number, or without Cost all are of one kind.
	Kind []int32

	// Cost reports whether vertices of kinds a and b, which may be equal, are
	// joined, and writes the edge's cost into the Levels zeroed words of cost,
	// the most important first. Its answers may be remembered. Nil joins all kinds
	// at no cost.
	Cost   func(a, b int32, cost []uint64) bool
	Levels int

	// Allowed reports whether two different vertices may be paired. Nil allows
	// all.
	Allowed func(u, v int32) bool

	// ManyExceptions says that Allowed refuses so many pairs that kinds tell
	// little. It only changes how Cheapest starts.
	ManyExceptions bool
}

// Matcher holds a matching and its duals. The zero value is ready, and may be
// used for one graph after another to save allocations. It must not be shared.
type Matcher struct {
	// Plain makes Cheapest do without a head start, for tests to compare with.
	Plain bool

	g     Graph
	table costTable
	mate  []int32
	gone  []bool  // taken out by Remove
	nodes []node  // the vertices, then the blossoms
	spare []int32 // the blossoms not in use

	// duals holds, times costScale, a number of g.Levels words for each node. That of
	// a vertex includes those of the blossoms around it.
	duals       []uint64
	slack, step number // the results of measure and findStep

	forest
	nearestEdges
	groupWork int64 // of this call; see goesByVertex

	transport  transport
	waiting    []int32 // for each kind, the head of a list of unmatched vertices
	headStarts int
}

// Maximum finds a matching with the most pairs, whatever they cost, and returns
// the number of vertices left unmatched. The matching depends on the graph alone.
// The only error is that of ctx.
func (m *Matcher) Maximum(ctx context.Context, g Graph) (unmatched int, err error) {
	m.reset(g)
	m.anyEdge = true
	for {
		if err := m.phase(ctx, None, None); err != nil {
			return 0, err
		}
		if m.augmented == 0 || m.roots == 2*m.augmented {
			return m.roots - 2*m.augmented, nil
		}
	}
}

// Cheapest finds a perfect matching of least total cost, and reports whether
// there is one. The only error is that of ctx.
func (m *Matcher) Cheapest(ctx context.Context, g Graph) (bool, error) {
	m.reset(g)
	if ok, err := m.headStart(ctx); !ok {
		return false, err
	}
	if !slices.Contains(m.mate, None) {
		return true, nil
	}
	for {
		if err := m.phase(ctx, None, None); err != nil {
			return false, err
		}
		if m.roots == 2*m.augmented {
			return true, nil
		}
		if m.augmented > 0 {
			continue
		}
		if ok, err := m.adjustDuals(ctx); !ok {
			return false, err
		}
	}
}

// HeadStarts returns how often Cheapest has begun from the fractional matching.
func (m *Matcher) HeadStarts() int { return m.headStarts }

// Mate returns the vertex matched with v, or None.
func (m *Matcher) Mate(v int32) int32 { return m.mate[v] }

func (m *Matcher) reset(g Graph) {
	m.g = g
	m.table.reset(g)
	m.anyEdge, m.groupWork = false, 0
	size := g.N + g.N/2 // a blossom replaces at least three nodes by one
	m.mate = resize(m.mate, g.N)
	m.gone = resize(m.gone, g.N)
	m.nodes = resize(m.nodes, size)
	m.duals = resize(m.duals, (size+2)*g.Levels)
	m.slack, m.step = m.dual(int32(size)), m.dual(int32(size+1))
	m.places = resize(m.places, g.N)
	m.spare = slices.Grow(m.spare[:0], size-g.N)
	for v := range int32(g.N) {
		m.mate[v] = None
		m.nodes[v] = node{parent: None, first: None, base: v}
	}
	for b := int32(size) - 1; b >= int32(g.N); b-- {
		m.nodes[b] = node{parent: None, first: None, base: None}
		m.spare = append(m.spare, b)
	}
}

func (m *Matcher) kind(v int32) int32 {
	switch {
	case m.g.Kind != nil:
		return m.g.Kind[v]
	case m.g.Cost != nil:
		return v
	}
	return 0
}

func (m *Matcher) allowed(u, v int32) bool { return m.g.Allowed == nil || m.g.Allowed(u, v) }

// resize returns n zero values, in the storage of s if they fit.
func resize[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, max(n, 2*cap(s)))
	}
	s = s[:n]
	clear(s)
	return s
}
