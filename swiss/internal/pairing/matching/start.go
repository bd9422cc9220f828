package matching

import "context"

// This file gives Cheapest a head start where there are many vertices of a kind.
// The prices of the transport are feasible duals, and its pairs have no slack
// under them. The phases go on from there as from any such state, so the answer
// is as exact; they have only the halves and the exceptions left to mend.

// worthAHeadStart reports whether the kinds are few beside the vertices.
func (m *Matcher) worthAHeadStart() bool {
	return !m.Plain && m.table.kinds > 0 && m.table.complete && m.g.N >= 2*int(m.table.kinds)
}

// headStart reports false if not even the transport has a solution.
func (m *Matcher) headStart(ctx context.Context) (bool, error) {
	m.headStarts++
	t := &m.transport
	m.listKinds()
	for level := range m.g.Levels {
		t.nextLevel(func(a, b int32) int64 {
			cost, _ := m.cost(a, b)
			return int64(cost[level])
		})
		if ok, err := t.solve(ctx); !ok || err != nil {
			return false, err
		}
		for a, kind := range t.kinds {
			m.dual(m.waiting[kind]).addAt(level, costScale/2*t.price(int32(a)))
		}
	}
	for v, kind := range m.g.Kind {
		copy(m.dual(int32(v)), m.dual(m.waiting[kind]))
	}
	n := len(t.kinds)
	for a := range n {
		m.pairKinds(t.kinds[a], t.kinds[a], t.flow[a*n+a]/2)
		for b := range a {
			m.pairKinds(t.kinds[a], t.kinds[b], (t.flow[a*n+b]+t.flow[b*n+a])/2)
		}
	}
	return true, nil
}

// listKinds lists the vertices of each kind, and readies the transport.
func (m *Matcher) listKinds() {
	t := &m.transport
	m.waiting, t.sizes = resize(m.waiting, int(m.table.kinds)), resize(t.sizes, int(m.table.kinds))
	for kind := range m.waiting {
		m.waiting[kind] = None
	}
	for v, kind := range m.g.Kind {
		m.places[v].nextUnreached, m.waiting[kind] = m.waiting[kind], int32(v)
		t.sizes[kind]++
	}
	t.kinds = t.kinds[:0]
	for kind, size := range t.sizes {
		if size > 0 {
			t.sizes[len(t.kinds)], t.kinds = size, append(t.kinds, int32(kind))
		}
	}
	t.reset(func(a, b int32) bool {
		_, ok := m.cost(a, b)
		return ok
	})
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
