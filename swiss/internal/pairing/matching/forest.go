package matching

import (
	"context"
	"slices"
)

// label is a node's place in the alternating forest.
type label uint8

const (
	unreached label = iota
	outer
	inner
)

// forest is the state of one phase.
type forest struct {
	anyEdge bool // costs are ignored

	groups []group
	byKind []int32 // the latest group of each kind, plus one
	places []place
	tight  []int32 // the groups' lists of tight neighbours, end to end
	queue  []int32 // the outer vertices still to scan
	stack  []int32
	stamp  int32 // a node whose mark equals it has been seen

	roots, augmented int // the trees, and the paths flipped
}

// group holds the vertices of one kind and one dual. All edges between two
// groups have the same slack.
type group struct {
	kind, member int32
	size         int32
	blossom      int32 // after tidy: the one that holds all its outer vertices, or None
	sibling      int32 // the previous group of the kind
	unreached    int32 // the head of a list that may also hold reached vertices
	runs         int32 // the head of a list of runs of outer vertices
	from, to     int32 // its part of forest.tight; from is None until needed
}

// place is a vertex's place in the lists of its group. A run is a list of outer
// vertices of one blossom, so that a scan can pass over them all at once.
type place struct {
	group         int32
	nextUnreached int32
	nextInRun     int32
	nextRun, last int32 // of the head of a run
	cursor        int32 // how far it has got in forest.tight; None before its scan
}

// phase grows a forest over the tight edges from root, or from every unmatched
// vertex if root is None, leaving out the vertex skip. It augments along as
// many disjoint paths as it meets. If it meets none, the forest is complete.
func (m *Matcher) phase(ctx context.Context, root, skip int32) error {
	m.clearForest()
	m.formGroups(skip)
	for v := range int32(m.g.N) {
		if m.mate[v] == None && !m.gone[v] && (root == None || v == root) {
			top := m.top(v)
			m.nodes[top].label, m.nodes[top].tree = outer, top
			m.queue = m.appendVertices(m.queue, top)
			m.roots++
		}
	}
	for i := 0; i < len(m.queue); i++ {
		if i%256 == 0 { // every few microseconds
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		u := m.queue[i]
		if m.places[u].cursor == None && !m.isSpent(u) {
			m.meetOuter(u)
		}
		if !m.isSpent(u) {
			m.reachOne(u)
		}
	}
	return nil
}

// clearForest also expands the outermost blossoms without a dual, so that none
// has to be expanded in the middle of a phase.
func (m *Matcher) clearForest() {
	for b := int32(m.g.N); int(b) < len(m.nodes); b++ {
		if n := &m.nodes[b]; n.base != None && n.parent == None && m.dual(b).isZero() {
			m.expand(b)
		}
	}
	for b := range m.nodes {
		n := &m.nodes[b]
		n.label, n.spent, n.mark, n.above = unreached, false, 0, n.parent
		if n.parent == None {
			n.above = int32(b)
		}
	}
	m.queue, m.tight = slices.Grow(m.queue[:0], 2*m.g.N), m.tight[:0]
	m.stamp, m.roots, m.augmented = 0, 0, 0
}

// formGroups lists every vertex as unreached, in ascending order within its group.
func (m *Matcher) formGroups(skip int32) {
	m.groups = m.groups[:0]
	clear(m.byKind)
	for v := int32(m.g.N) - 1; v >= 0; v-- {
		if m.gone[v] || v == skip {
			continue
		}
		kind := m.kind(v)
		for int(kind) >= len(m.byKind) {
			m.byKind = append(m.byKind, 0)
		}
		g := m.byKind[kind] - 1
		for g != None && !slices.Equal(m.dual(v), m.dual(m.groups[g].member)) {
			g = m.groups[g].sibling
		}
		if g == None {
			g = int32(len(m.groups))
			m.groups = append(m.groups, group{kind: kind, member: v, sibling: m.byKind[kind] - 1, unreached: None, runs: None, from: None})
			m.byKind[kind] = g + 1
		}
		m.places[v] = place{group: g, nextUnreached: m.groups[g].unreached, cursor: None}
		m.groups[g].unreached = v
		m.groups[g].size++
	}
}

// isSpent reports whether the tree of v has augmented. Its labels are then stale,
// and it takes no further part in the phase.
func (m *Matcher) isSpent(v int32) bool {
	return m.augmented > 0 && m.nodes[m.nodes[m.top(v)].tree].spent
}

// findTight lists the groups to which the edges of g have no slack.
func (m *Matcher) findTight(g *group) {
	g.from = int32(len(m.tight))
	own, dual := m.top(g.member), m.dual(g.member)
	for i := range m.groups {
		h := &m.groups[i]
		if g.size == 1 && h.size == 1 {
			// The list is then for one scan, which has no use for a vertex of its own
			// blossom. One that is reached but not yet scanned will look for itself.
			top := m.top(h.member)
			if top == own || h.runs == None && m.nodes[top].label != unreached {
				continue
			}
		}
		if cost, ok := m.cost(g.kind, h.kind); ok && (m.anyEdge || balances(cost, dual, m.dual(h.member))) {
			m.tight = append(m.tight, int32(i))
		}
	}
	g.to = int32(len(m.tight))
}

// meetOuter follows the tight edges from u, which has just become outer, to
// the outer vertices that came before it.
func (m *Matcher) meetOuter(u int32) {
	p := &m.places[u]
	g := &m.groups[p.group]
	if g.from == None {
		m.findTight(g)
	}
	for _, h := range m.tight[g.from:g.to] {
		if m.meetRuns(u, &m.groups[h].runs) {
			return
		}
	}
	p.cursor, p.nextInRun, p.last, p.nextRun = g.from, None, u, g.runs
	g.runs = u
}

// meetRuns shrinks or augments for each run that u has an edge to, and reports
// whether it augmented. It joins the runs that end up in u's blossom, and drops
// the spent ones, so that later vertices find a short list. Link points to its head.
func (m *Matcher) meetRuns(u int32, link *int32) bool {
	own := None
	for *link != None {
		run := *link
		if m.isSpent(run) {
			*link = m.places[run].nextRun
			continue
		}
		if m.top(run) != m.top(u) {
			v := m.allowedInRun(u, run)
			if v == None {
				link = &m.places[run].nextRun
				continue
			}
			if m.nodes[m.top(u)].tree != m.nodes[m.top(v)].tree {
				m.augment(u, v)
				return true
			}
			m.shrink(u, v)
		}
		if own == None {
			own, link = run, &m.places[run].nextRun
		} else {
			*link = m.places[run].nextRun
			m.joinRuns(own, run)
		}
	}
	return false
}

// allowedInRun returns the first vertex of a run that u may be paired with, or None.
// Each that it passes is an exception, which is why few exceptions cost little.
func (m *Matcher) allowedInRun(u, run int32) int32 {
	for run != None && !m.allowed(u, run) {
		run = m.places[run].nextInRun
	}
	return run
}

func (m *Matcher) joinRuns(a, b int32) {
	m.places[m.places[a].last].nextInRun = b
	m.places[a].last = m.places[b].last
}

// reachOne adds one unreached neighbour of u to its tree and queues u again.
// Taking turns keeps the trees of a size, so that many meet in one phase.
func (m *Matcher) reachOne(u int32) {
	p := &m.places[u]
	for end := m.groups[p.group].to; p.cursor < end; p.cursor++ {
		for link := &m.groups[m.tight[p.cursor]].unreached; *link != None; {
			switch v := *link; {
			case m.nodes[m.top(v)].label != unreached:
				*link = m.places[v].nextUnreached
			case !m.allowed(u, v):
				link = &m.places[v].nextUnreached
			default:
				m.extend(u, v)
				return
			}
		}
	}
}

// extend hangs the node of v, and that of its mate, below the outer vertex u.
func (m *Matcher) extend(u, v int32) {
	tree := m.nodes[m.top(u)].tree
	n := &m.nodes[m.top(v)]
	if m.mate[n.base] == None { // unmatched, but not a root of this phase
		n.label, n.tree = outer, m.top(v)
		m.augment(u, v)
		return
	}
	n.label, n.tree, n.entry, n.via = inner, tree, v, u
	below := m.top(m.mate[n.base])
	m.nodes[below].label, m.nodes[below].tree = outer, tree
	m.queue = append(m.appendVertices(m.queue, below), u)
}

// augment matches outer vertices of two trees, and retires both trees.
func (m *Matcher) augment(u, v int32) {
	m.flipToRoot(u, v)
	m.flipToRoot(v, u)
	m.augmented++
}

// flipToRoot gives the outer vertex u a new mate, and flips the path from it
// to its root.
func (m *Matcher) flipToRoot(u, mate int32) {
	m.nodes[m.nodes[m.top(u)].tree].spent = true
	for {
		top := m.top(u)
		old := m.mate[m.nodes[top].base]
		m.rebase(top, u)
		m.mate[u] = mate
		if old == None {
			return
		}
		top = m.top(old)
		u, mate = m.nodes[top].via, m.nodes[top].entry
		m.rebase(top, mate)
		m.mate[mate] = u
	}
}
