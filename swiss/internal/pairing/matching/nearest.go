package matching

import (
	"context"
	"slices"
)

// This file takes many steps of the duals on one forest. A step by groups (dual.go)
// looks at every two groups, and so does the phase after it. That is slow where
// most vertices are a group of their own, since one augmenting path may need a step
// for each vertex. Here a step takes linear time, as in Prim's algorithm.
//
// Time is the sum of the steps so far. The slack from an outer vertex falls by one
// for each unit of time if the other end is unreached, and by two if that is outer
// too. So the time at which an edge becomes tight does not change, and each vertex
// need keep only its earliest. Of two outer vertices the later keeps their edge.
type nearestEdges struct {
	nearest  []int32  // for each vertex, the outer end of its earliest edge, or None
	times    []uint64 // when that is tight, a number for each vertex; then the time now
	outers   []int32
	isListed []bool // in outers
}

func (m *Matcher) timeOf(v int32) number {
	return m.times[int(v)*m.g.Levels:][:m.g.Levels]
}

func (m *Matcher) now() number { return m.timeOf(int32(m.g.N)) }

// stepByVertex goes on from a complete forest, growing it after each step. It stops
// when it has augmented, emptied an inner blossom's dual or given skip a tight edge
// to an outer vertex. It reports false if a step has no limit.
func (m *Matcher) stepByVertex(ctx context.Context, skip int32) (bool, error) {
	m.nearest, m.isListed = resize(m.nearest, m.g.N), resize(m.isListed, m.g.N)
	m.times, m.outers = resize(m.times, (m.g.N+1)*m.g.Levels), m.outers[:0]
	m.groupWork = 0
	for v := range m.nearest {
		m.nearest[v] = None
	}
	for m.augmented == 0 {
		for _, u := range m.queue { // the new outer vertices, and some old ones
			if m.isListed[u] {
				continue
			}
			if err := ctx.Err(); err != nil {
				return false, err
			}
			m.listOuter(u)
		}
		m.queue = m.queue[:0]

		v, byBlossom := m.earliest(), m.findBlossomStep()
		if v != None {
			wait := m.slack
			copy(wait, m.timeOf(v))
			wait.subtract(m.now())
			if byBlossom = byBlossom && m.step.less(wait); !byBlossom {
				copy(m.step, wait)
			}
		}
		if v == None && !byBlossom {
			return false, nil
		}
		if !m.step.isZero() {
			m.takeStep()
			m.now().add(m.step)
		}
		if byBlossom || v == skip {
			break
		}
		switch u := m.nearest[v]; {
		case m.nodes[m.top(v)].label == unreached:
			m.extend(u, v)
		case m.nodes[m.top(v)].tree == m.nodes[m.top(u)].tree:
			m.shrink(u, v)
		default:
			m.augment(u, v)
		}
	}
	return true, nil
}

// listOuter takes in the edges of a vertex that has become outer.
func (m *Matcher) listOuter(u int32) {
	for v := range int32(m.g.N) {
		if m.nodes[m.top(v)].label == unreached && !m.gone[v] && m.measure(u, v) {
			m.offer(v, u)
		}
	}
	m.isListed[u], m.outers = true, append(m.outers, u)
	m.findNearestOuter(u)
}

// findNearestOuter looks among the outer vertices before u, and outside its blossom.
func (m *Matcher) findNearestOuter(u int32) {
	m.nearest[u] = None
	own := m.top(u)
	for _, v := range m.outers[:slices.Index(m.outers, u)] {
		if m.top(v) == own || !m.measure(u, v) {
			continue
		}
		m.slack.halve() // it is even; see costScale
		isTight := m.slack.isZero()
		if m.offer(u, v) && isTight {
			return // none is earlier
		}
	}
}

// offer gives v its edge to the outer vertex u, which is tight after m.slack more
// time, and reports false if v has one as early or the edge is an exception.
func (m *Matcher) offer(v, u int32) bool {
	m.slack.add(m.now())
	if m.nearest[v] != None && !m.slack.less(m.timeOf(v)) || !m.allowed(u, v) {
		return false
	}
	m.nearest[v] = u
	copy(m.timeOf(v), m.slack)
	return true
}

// earliest returns the vertex whose edge is the next to become tight, or None.
func (m *Matcher) earliest() int32 {
	first := None
	for v := range int32(m.g.N) {
		isEarlier := func() bool {
			return m.nearest[v] != None && (first == None || m.timeOf(v).less(m.timeOf(first)))
		}
		if !isEarlier() || m.nodes[m.top(v)].label == inner {
			continue
		}
		// A blossom may have closed around the edge. The next one is no earlier.
		if m.top(v) == m.top(m.nearest[v]) {
			m.findNearestOuter(v)
		}
		if isEarlier() {
			first = v
		}
	}
	return first
}
