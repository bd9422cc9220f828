package matching

import (
	"context"
	"slices"
)

// This file gives Cheapest a head start from the fractional matching, in which a
// pair may be a half. That is a transport problem (transport.go). Its prices are
// feasible duals, and its pairs have no slack under them. The phases go on from
// there as from any such state, so the answer is as exact; they have only the
// halves left to mend, and the exceptions if the transport was solved by kinds.

// maxByVertex bounds the memory of a transport between single vertices, which is
// quadratic, to some 5 MB.
const maxByVertex = 512

// headStart reports false if not even the fractional matching exists. It does
// nothing where the transport would take longer than the phases that it saves.
func (m *Matcher) headStart(ctx context.Context) (bool, error) {
	byVertex := m.g.ManyExceptions && m.g.N <= maxByVertex
	fewKinds := m.g.N >= 2*int(m.table.kinds)
	if m.Plain || m.table.kinds == 0 || !m.table.complete || !byVertex && !fewKinds {
		return true, nil
	}
	m.headStarts++
	t := &m.transport
	if byVertex {
		t.sites = t.sites[:0]
		for v := range int32(m.g.N) {
			t.sites = append(t.sites, site{vertex: v, size: 1})
		}
	} else {
		m.listKinds()
	}
	m.listRoutes(byVertex)
	for level := range m.g.Levels {
		if level > 0 {
			t.nextLevel(m.table.cells[level:])
		}
		t.firstPrices(byVertex)
		if level > 0 {
			t.keepFlow()
		}
		if ok, err := t.solve(ctx); !ok {
			return false, err
		}
		for a, s := range t.sites {
			m.dual(s.vertex).addAt(level, costScale/2*t.price(int32(a)))
		}
	}
	if byVertex {
		m.pairAlongCycles()
	} else {
		m.pairByKinds()
	}
	return true, nil
}

// listRoutes gives the transport its routes, at their costs on the first level.
func (m *Matcher) listRoutes(byVertex bool) {
	t, kinds, allowed := &m.transport, m.g.Kind, m.g.Allowed
	t.reset()
	for a, s := range t.sites {
		others := t.sites[:a]
		if s.size > 1 {
			others = t.sites[:a+1]
		}
		for b, other := range others {
			if byVertex && allowed != nil && !allowed(s.vertex, other.vertex) {
				continue
			}
			at, ok := m.table.known(kinds[s.vertex], kinds[other.vertex])
			if !ok && m.cell(kinds[s.vertex], kinds[other.vertex]) == None {
				continue
			}
			cost := int64(m.table.cells[at])
			t.routes[a] = append(t.routes[a], route{int32(b), at, cost})
			if b != a {
				t.routes[b] = append(t.routes[b], route{int32(a), at, cost})
			}
		}
	}
}

// pairAlongCycles rounds a transport between vertices, which is a permutation of
// them. It pairs neighbours on each cycle, and so leaves one over on an odd one.
func (m *Matcher) pairAlongCycles() {
	next := func(v int32) int32 { return int32(slices.Index(m.transport.flow[int(v)*m.g.N:], 1)) }
	for start := range int32(m.g.N) {
		for u := start; m.mate[u] == None; {
			v := next(u)
			if m.mate[v] != None {
				break
			}
			m.mate[u], m.mate[v], u = v, u, next(v)
		}
	}
}

// listKinds lists the vertices of each kind, and makes a site of each list.
func (m *Matcher) listKinds() {
	t := &m.transport
	m.waiting, t.sites = resize(m.waiting, int(m.table.kinds)), resize(t.sites, int(m.table.kinds))
	for kind := range m.waiting {
		m.waiting[kind] = None
	}
	for v, kind := range m.g.Kind {
		m.places[v].nextUnreached, m.waiting[kind] = m.waiting[kind], int32(v)
		t.sites[kind] = site{vertex: int32(v), size: t.sites[kind].size + 1}
	}
	t.sites = slices.DeleteFunc(t.sites, func(s site) bool { return s.size == 0 })
}

// pairByKinds gives each vertex the dual of its kind, and makes as many of the
// transport's whole pairs as the exceptions readily allow.
func (m *Matcher) pairByKinds() {
	for v, kind := range m.g.Kind {
		copy(m.dual(int32(v)), m.dual(m.waiting[kind]))
	}
	t, n := &m.transport, len(m.transport.sites)
	for a, s := range t.sites {
		kind := m.g.Kind[s.vertex]
		m.pairKinds(kind, kind, t.flow[a*n+a]/2)
		for b, other := range t.sites[:a] {
			m.pairKinds(kind, m.g.Kind[other.vertex], (t.flow[a*n+b]+t.flow[b*n+a])/2)
		}
	}
}

// pairKinds matches waiting vertices of two kinds, at most so many pairs.
func (m *Matcher) pairKinds(a, b, pairs int32) {
	for ; pairs > 0; pairs-- {
		u := m.waiting[a]
		m.waiting[a] = m.places[u].nextUnreached
		link := &m.waiting[b]
		for *link != None && !m.allowed(u, *link) {
			link = &m.places[*link].nextUnreached
		}
		if v := *link; v != None {
			m.mate[u], m.mate[v], *link = v, u, m.places[v].nextUnreached
		}
	}
}
