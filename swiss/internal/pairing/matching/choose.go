package matching

import "context"

// The methods of this file need a successful Cheapest before them, and leave
// the matching a cheapest one. After an error the Matcher must start anew.

// Total returns the cost of the matching.
func (m *Matcher) Total() []uint64 {
	sum := make(number, m.g.Levels)
	for u, v := range m.mate {
		if int(v) > u {
			cost, _ := m.cost(m.kind(int32(u)), m.kind(v))
			sum.add(cost)
		}
	}
	return sum
}

// Tight reports whether uv is an edge that the duals leave without slack. Every
// edge of every cheapest matching is tight, though not every tight edge is in
// one.
func (m *Matcher) Tight(u, v int32) bool {
	if u == v || m.gone[u] || m.gone[v] || !m.measure(u, v) {
		return false
	}
	if m.nodes[u].parent == None { // spare the climb from v, which can be long
		return m.slack.isZero() && m.allowed(u, v)
	}
	// The edge does not leave a blossom around both ends, whose dual measure has
	// taken off twice.
	m.stamp++
	for b := m.nodes[u].parent; b != None; b = m.nodes[b].parent {
		m.nodes[b].mark = m.stamp
	}
	for b := m.nodes[v].parent; b != None; b = m.nodes[b].parent {
		if m.nodes[b].mark == m.stamp {
			m.slack.add(m.dual(b))
			m.slack.add(m.dual(b))
		}
	}
	return m.slack.isZero() && m.allowed(u, v)
}

// Prefer gives u the mate of least rank, and then of least number, among those
// that it has in any cheapest matching, and returns that mate. It takes a few
// phases. Until the next call the caller may take away other edges of u, by
// Allowed or by a new Kind, for good.
//
// It unmatches u and grows one tree, without u, from the vertex that this leaves
// over. Once an outer vertex has a tight edge to u, the duals are the best again. Any
// cheapest matching then differs from ours by a path of tight edges from the root to
// its mate of u. So the possible mates are just the outer vertices tight to u.
func (m *Matcher) Prefer(ctx context.Context, u int32, rank func(v int32) int) (int32, error) {
	root := m.isolate(u)
	m.groupWork = 0
	gap := make(number, m.g.Levels)
	for {
		if err := m.phase(ctx, root, u); err != nil {
			return None, err
		}
		v := m.nearestOuter(u, rank, gap)
		if v != None && gap.isZero() {
			m.flipToRoot(v, u)
			m.mate[u] = v
			return v, nil
		}
		// Otherwise the duals move as in Cheapest, but no further than to close the gap.
		if m.goesByVertex() {
			if _, err := m.stepByVertex(ctx, u); err != nil {
				return None, err
			}
			continue
		}
		isLimited := m.findStep()
		if !isLimited || v != None && gap.less(m.step) {
			copy(m.step, gap)
		}
		m.takeStep()
	}
}

// nearestOuter returns the outer vertex with the least slack to u, and then the
// least rank, or None. It sets gap to that slack.
func (m *Matcher) nearestOuter(u int32, rank func(int32) int, gap number) int32 {
	best, bestRank := None, 0
	for _, g := range m.groups {
		if g.runs == None || !m.measure(u, g.member) || best != None && gap.less(m.slack) {
			continue
		}
		for run := g.runs; run != None; run = m.places[run].nextRun {
			for v := run; v != None; v = m.places[v].nextInRun {
				r := rank(v)
				isBetter := best == None || r < bestRank || r == bestRank && v < best || m.slack.less(gap)
				if isBetter && m.allowed(u, v) {
					best, bestRank = v, r
					copy(gap, m.slack)
				}
			}
		}
	}
	return best
}

// Loose reports whether the caller may take away edges of u, other than that to
// its mate, as it may after Prefer.
func (m *Matcher) Loose(u int32) bool {
	if top := m.outermost(u); top != u && m.dual(top).isZero() {
		m.expand(top)
	}
	return m.nodes[u].parent == None
}

// Remove takes u and its mate out of the graph. Mate still reports them.
func (m *Matcher) Remove(ctx context.Context, u int32) error {
	v := m.mate[u]
	root := m.isolate(u)
	m.isolate(v)
	m.groupWork = 0
	m.gone[u], m.gone[v] = true, true
	m.mate[u], m.mate[v] = v, u
	for m.mate[root] == None { // the pair was inside a blossom
		if err := m.phase(ctx, root, None); err != nil {
			return err
		}
		if m.augmented > 0 {
			continue
		}
		if _, err := m.adjustDuals(ctx); err != nil {
			return err
		}
	}
	return nil
}

// isolate unmatches u and dissolves the blossoms around it, keeping the duals
// feasible and the other pairs tight. It returns the one other vertex that
// loses its mate, or None.
func (m *Matcher) isolate(u int32) int32 {
	top := m.outermost(u)
	other := m.mate[m.nodes[top].base]
	m.rebase(top, u)
	m.mate[u] = None
	if other != None {
		m.mate[other] = None
	}
	// Only the edge at its base was matched across a blossom, so dropping its dual
	// gives slack to no pair.
	for ; top != u; top = m.outermost(u) {
		m.queue = m.appendVertices(m.queue[:0], top)
		for _, v := range m.queue {
			m.dual(v).subtract(m.dual(top))
		}
		clear(m.dual(top))
		m.expand(top)
	}
	return other
}
