package matching

import (
	"context"
	"math/bits"
	"slices"
)

// costScale keeps the duals whole. A step may be half the slack between two outer
// vertices, so that must be even. It is if all costs are even and the roots' duals
// have one parity, which tight edges pass down the trees. The roots all take the same
// steps, so it is enough that they start even. A head start's duals are halves of
// whole numbers, which takes a second factor of two.
const costScale = 4

// number is an integer of several words in two's complement, the most
// significant first. A cost read as one orders as its list of levels does,
// since no level's total can reach the next word.
type number []uint64

func (x number) isZero() bool {
	for _, word := range x {
		if word != 0 {
			return false
		}
	}
	return true
}

// less compares numbers that are not negative.
func (x number) less(y number) bool { return slices.Compare(x, y) < 0 }

func (x number) add(y number) {
	var carry uint64
	for i := len(x) - 1; i >= 0; i-- {
		x[i], carry = bits.Add64(x[i], y[i], carry)
	}
}

func (x number) subtract(y number) {
	var borrow uint64
	for i := len(x) - 1; i >= 0; i-- {
		x[i], borrow = bits.Sub64(x[i], y[i], borrow)
	}
}

// addAt adds n, which may be negative, to the word of a level.
func (x number) addAt(level int, n int64) {
	var carry uint64
	for i := level; i >= 0; i, n = i-1, n>>63 {
		x[i], carry = bits.Add64(x[i], uint64(n), carry)
	}
}

// halve divides an even number that is not negative by two.
func (x number) halve() {
	var carry uint64
	for i, word := range x {
		x[i], carry = word>>1|carry, word<<63
	}
}

func (m *Matcher) dual(b int32) number {
	at := int(b) * m.g.Levels
	return m.duals[at : at+m.g.Levels]
}

// measure reports whether the kinds of u and v are joined, and if so sets
// m.slack to the slack of such an edge between two outermost nodes.
func (m *Matcher) measure(u, v int32) bool {
	cost, ok := m.cost(m.kind(u), m.kind(v))
	if !ok {
		return false
	}
	slack, du, dv := m.slack, m.dual(u), m.dual(v)
	var borrowU, borrowV uint64
	for i := len(slack) - 1; i >= 0; i-- {
		var word uint64
		word, borrowU = bits.Sub64(costScale*cost[i], du[i], borrowU)
		slack[i], borrowV = bits.Sub64(word, dv[i], borrowV)
	}
	return true
}

// balances reports whether an edge of that cost between two duals has no slack. It
// is measure, but stops at the first word that is not zero.
func balances(cost, du, dv number) bool {
	var word, borrowU, borrowV uint64
	for i := len(cost) - 1; i >= 0 && word == 0; i-- {
		word, borrowU = bits.Sub64(costScale*cost[i], du[i], borrowU)
		word, borrowV = bits.Sub64(word, dv[i], borrowV)
	}
	return word == 0
}

// adjustDuals takes the longest step that a complete forest allows, or several, and
// reports false if there is no limit: then no perfect matching exists.
func (m *Matcher) adjustDuals(ctx context.Context) (bool, error) {
	if m.goesByVertex() {
		return m.stepByVertex(ctx, None)
	}
	if !m.findStep() {
		return false, nil
	}
	m.takeStep()
	return true, nil
}

// goesByVertex counts a step by groups, and reports whether those since the last
// stepByVertex have taken as long as it would: a look at every two vertices.
func (m *Matcher) goesByVertex() bool {
	m.groupWork += int64(len(m.groups)) * int64(len(m.groups))
	return m.groupWork > int64(m.g.N)*int64(m.g.N)
}

// findBlossomStep sets m.step to the least dual of an inner blossom, and reports
// whether there is one.
func (m *Matcher) findBlossomStep() (found bool) {
	for b := int32(m.g.N); int(b) < len(m.nodes); b++ {
		if n := &m.nodes[b]; n.parent == None && n.label == inner && (!found || m.dual(b).less(m.step)) {
			found = true
			copy(m.step, m.dual(b))
		}
	}
	return found
}

// findStep sets m.step to the least change of the duals that makes a new edge
// tight or empties an inner blossom's dual, and reports whether there is one.
func (m *Matcher) findStep() bool {
	found := m.findBlossomStep()
	for g := range m.groups {
		m.tidy(&m.groups[g])
	}
	for i := range m.groups {
		g := &m.groups[i]
		if g.runs == None {
			continue
		}
		for j := range m.groups {
			h := &m.groups[j]
			facing := j >= i && h.runs != None && (g.blossom == None || g.blossom != h.blossom)
			if !facing && h.unreached == None || !m.measure(g.member, h.member) {
				continue
			}
			if (!found || m.slack.less(m.step)) && m.edgeToUnreached(g, h) {
				found = true
				copy(m.step, m.slack)
			}
			// Both ends move. Costs are even and the duals of a forest have
			// one parity, so the slack is even.
			m.slack.halve()
			if facing && (!found || m.slack.less(m.step)) && m.edgeBetweenRuns(g, h) {
				found = true
				copy(m.step, m.slack)
			}
		}
	}
	return found
}

// takeStep raises the outer duals by m.step and lowers the inner ones. An edge of
// the forest has an end of each sort, and so stays tight.
func (m *Matcher) takeStep() {
	for b := range int32(len(m.nodes)) {
		if int(b) >= m.g.N && m.nodes[b].parent != None {
			continue
		}
		switch m.nodes[m.top(b)].label {
		case unreached:
		case outer:
			m.dual(b).add(m.step)
		case inner:
			m.dual(b).subtract(m.step)
		}
	}
}

// tidy leaves in the lists of g only unreached vertices, and one run for each
// blossom.
func (m *Matcher) tidy(g *group) {
	for link := &g.unreached; *link != None; {
		if v := *link; m.nodes[m.top(v)].label != unreached {
			*link = m.places[v].nextUnreached
		} else {
			link = &m.places[v].nextUnreached
		}
	}
	m.stamp++
	for link := &g.runs; *link != None; {
		run := *link
		if top := &m.nodes[m.top(run)]; top.mark == m.stamp {
			*link = m.places[run].nextRun
			m.joinRuns(top.entry, run)
		} else {
			top.mark, top.entry = m.stamp, run // an outer node has no other use for entry
			link = &m.places[run].nextRun
		}
	}
	g.blossom = None
	if g.runs != None && m.places[g.runs].nextRun == None {
		g.blossom = m.top(g.runs)
	}
}

// edgeToUnreached reports whether an outer vertex of g may be paired with an
// unreached one of h.
func (m *Matcher) edgeToUnreached(g, h *group) bool {
	for v := h.unreached; v != None; v = m.places[v].nextUnreached {
		for run := g.runs; run != None; run = m.places[run].nextRun {
			if m.allowedInRun(v, run) != None {
				return true
			}
		}
	}
	return false
}

// edgeBetweenRuns reports whether outer vertices of g and h, in different blossoms,
// may be paired.
func (m *Matcher) edgeBetweenRuns(g, h *group) bool {
	for a := g.runs; a != None; a = m.places[a].nextRun {
		for b := h.runs; b != None; b = m.places[b].nextRun {
			if m.top(a) == m.top(b) {
				continue
			}
			for u := a; u != None; u = m.places[u].nextInRun {
				if m.allowedInRun(u, b) != None {
					return true
				}
			}
		}
	}
	return false
}
