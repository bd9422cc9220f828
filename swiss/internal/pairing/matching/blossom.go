package matching

import "iter"

// node is a vertex or a blossom: an odd cycle of nodes, matched among
// themselves except at one vertex, the base.
type node struct {
	parent int32 // the blossom around it, or None
	first  int32 // the child that holds the base; None for a vertex
	base   int32 // None for a blossom not in use

	next, prev int32 // its neighbours on the parent's cycle
	from, to   int32 // the edge from it to next

	// The rest lasts for one phase.
	above int32 // a shortcut towards the outermost blossom; itself there
	tree  int32 // the outermost node at the root of its tree
	entry int32 // of an inner node: its vertex that the tree reached
	via   int32 // and the outer vertex that reached it
	mark  int32
	label label
	spent bool // of a root: its tree has augmented
}

// top returns the outermost node around v.
func (m *Matcher) top(v int32) int32 {
	for {
		above := m.nodes[v].above
		if above == v {
			return v
		}
		m.nodes[v].above = m.nodes[above].above
		v = m.nodes[v].above
	}
}

// outermost is top for use between phases, when the shortcuts are stale.
func (m *Matcher) outermost(v int32) int32 {
	for m.nodes[v].parent != None {
		v = m.nodes[v].parent
	}
	return v
}

// link makes b follow a on a cycle, by the edge from a's vertex u to b's v.
func (m *Matcher) link(a, b, u, v int32) {
	m.nodes[a].next, m.nodes[a].from, m.nodes[a].to = b, u, v
	m.nodes[b].prev = a
}

// treeEdge returns the edge by which a node that is not a root hangs in its
// tree: its own vertex, then the parent's.
func (m *Matcher) treeEdge(b int32) (own, parent int32) {
	n := &m.nodes[b]
	if n.label == inner {
		return n.entry, n.via
	}
	return n.base, m.mate[n.base]
}

// fork returns the lowest common ancestor of two outer nodes of one tree.
func (m *Matcher) fork(a, b int32) int32 {
	m.stamp++
	for ; ; a, b = b, a {
		if a == None {
			continue
		}
		n := &m.nodes[a]
		if n.mark == m.stamp {
			return a
		}
		n.mark = m.stamp
		a = m.mate[n.base]
		if a != None {
			a = m.top(m.nodes[m.top(a)].via)
		}
	}
}

// shrink is contract, and queues the vertices that become outer by it.
func (m *Matcher) shrink(u, v int32) {
	for c := range m.children(m.contract(u, v)) {
		if m.nodes[c].label == inner {
			m.queue = m.appendVertices(m.queue, c)
		}
	}
}

// contract makes a blossom of the cycle that the edge uv closes in a tree, and
// returns it.
func (m *Matcher) contract(u, v int32) int32 {
	left, right := m.top(u), m.top(v)
	fork := m.fork(left, right)
	m.link(left, right, u, v)
	for left != fork {
		own, parent := m.treeEdge(left)
		up := m.top(parent)
		m.link(up, left, parent, own)
		left = up
	}
	for right != fork {
		own, parent := m.treeEdge(right)
		up := m.top(parent)
		m.link(right, up, own, parent)
		right = up
	}

	b := pop(&m.spare)
	m.nodes[b] = node{parent: None, first: fork, base: m.nodes[fork].base, above: b, tree: m.nodes[fork].tree, label: outer}
	for c := range m.children(b) {
		m.nodes[c].parent, m.nodes[c].above = b, b
	}
	return b
}

// children yields the nodes on the cycle of b. A vertex has none.
func (m *Matcher) children(b int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		first := m.nodes[b].first
		for c := first; c != None && yield(c); {
			c = m.nodes[c].next
			if c == first {
				return
			}
		}
	}
}

// appendVertices appends the vertices inside node b to list.
func (m *Matcher) appendVertices(list []int32, b int32) []int32 {
	for c := b; ; c = m.nodes[c].next {
		for m.nodes[c].first != None {
			c = m.nodes[c].first
		}
		list = append(list, c)
		for c != b && m.nodes[c].next == m.nodes[m.nodes[c].parent].first {
			c = m.nodes[c].parent
		}
		if c == b {
			return list
		}
	}
}

// rebase rematches the inside of node b so that v is its base. It leaves the
// mate of v to the caller. Blossoms nest too deeply for recursion.
func (m *Matcher) rebase(b, v int32) {
	m.stack = append(m.stack[:0], b, v)
	for len(m.stack) > 0 {
		v, b := pop(&m.stack), pop(&m.stack)
		for c := v; c != b; c = m.nodes[c].parent {
			parent := &m.nodes[m.nodes[c].parent]
			m.rematchCycle(c, parent.first)
			parent.first, parent.base = c, v
		}
	}
}

// rematchCycle flips the even way round a cycle from child c to child end, and
// stacks the children on the way for rebase.
func (m *Matcher) rematchCycle(c, end int32) {
	forward := true // the cycle is odd, so one way is even
	for d := c; d != end; d = m.nodes[d].next {
		forward = !forward
	}
	for c != end {
		var a int32 // the edge from a to its next becomes matched
		if forward {
			a = m.nodes[c].next
			c = m.nodes[a].next
		} else {
			a = m.nodes[m.nodes[c].prev].prev
			c = a
		}
		n := &m.nodes[a]
		m.mate[n.from], m.mate[n.to] = n.to, n.from
		m.stack = append(m.stack, a, n.from, n.next, n.to)
	}
}

// expand does away with an outermost blossom whose dual is zero, and with
// those inside it that then are the same.
func (m *Matcher) expand(b int32) {
	m.stack = append(m.stack[:0], b)
	for len(m.stack) > 0 {
		b := pop(&m.stack)
		for c := m.nodes[b].first; m.nodes[c].parent == b; c = m.nodes[c].next {
			m.nodes[c].parent = None
			if m.nodes[c].first != None && m.dual(c).isZero() {
				m.stack = append(m.stack, c)
			}
		}
		m.nodes[b].first, m.nodes[b].base = None, None
		m.spare = append(m.spare, b)
	}
}

func pop(stack *[]int32) int32 {
	last := len(*stack) - 1
	v := (*stack)[last]
	*stack = (*stack)[:last]
	return v
}
