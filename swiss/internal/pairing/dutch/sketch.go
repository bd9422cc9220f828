package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// sketch is a cheapest matching of a model that forgets who is who: it has a
// node for each kind, and counts the pairs between nodes. It forgets past games
// too, except those that keep two nodes apart altogether. So what no cheapest
// matching of the sketch can do, none of the model can; and the sketch answers
// in a time that does not depend on the number of players.
//
// An alternating cycle that passes through pairs of the same two nodes twice in
// one direction splits into two cycles. So two pairs of each sort, the kernel,
// show all that the whole can do.
type sketch struct {
	m     *model
	node  []int32 // of each vertex
	nodes []sketchNode
	drawn int    // the nodes after these start empty and gain movers
	cells []cell // for each two nodes

	kernel  []int32 // the node of each vertex of the kernel
	kinds   []int32
	matcher matching.Matcher
	sums    [2][]uint64
}

type sketchNode struct {
	kind     int32
	vertices []int32
	paired   int32 // of a node of movers: the node for those who must not float
}

type cell struct {
	pairs   int32
	apart   bool // no vertex of one may play any of the other
	refuted bool // no cheapest matching has such a pair, now or later
}

// maxNodes is where a sketch stops being quicker than its model.
const maxNodes = 256

func (s *sketch) cell(a, b int32) *cell {
	return &s.cells[int(max(a, b))*int(max(a, b)+1)/2+int(min(a, b))]
}

// newSketch returns a sketch of the current matching, or nil if every sketch of a
// useful size forgets too much and has a cheaper matching than the model.
func (m *model) newSketch() *sketch {
	if m.meetings == chargeRematches {
		return nil
	}
	s := &m.sketch
	s.m, s.sums = m, [2][]uint64{make([]uint64, m.words), make([]uint64, m.words)}
	for rare := 0; rare <= 64 && s.draw(rare); rare = max(1, 4*rare) {
		if !s.solveKernel() {
			return nil
		}
		clear(s.sums[0])
		clear(s.sums[1])
		for u := int32(0); int(u) < len(s.kernel); u++ {
			if v := s.matcher.Mate(u); v > u {
				m.cost(s.kinds[u], s.kinds[v], s.sums[0])
			}
			if u%2 == 0 {
				m.cost(s.kinds[u], s.kinds[u+1], s.sums[1])
			}
		}
		if slices.Equal(s.sums[0], s.sums[1]) {
			s.refuteSlack()
			return s
		}
	}
	return nil
}

// draw makes the nodes and counts the pairs. Unless rare is zero, a vertex gets
// a node of its own if its kind has at most so many, or if it is refused many
// opponents.
func (s *sketch) draw(rare int) bool {
	m := s.m
	sizes, shared := make([]int, len(m.kinds)), make([]int32, len(m.kinds))
	for _, k := range m.kind {
		sizes[k]++
	}
	s.node, s.nodes = slices.Grow(s.node[:0], len(m.kind)), s.nodes[:0]
	for u, k := range m.kind {
		alone := false
		if v := m.player[u]; v != nobody && rare > 0 {
			p := &m.e.players[v]
			alone = sizes[k] <= rare || p.team == 0 && int(p.blocked) > maxNodes/4+len(m.kind)/rare/8
		}
		n := shared[k] - 1
		if alone || n < 0 {
			if n = int32(len(s.nodes)); n == maxNodes {
				return false
			}
			s.nodes = append(s.nodes, sketchNode{kind: k})
			if !alone {
				shared[k], s.nodes[n].vertices = n+1, make([]int32, 0, sizes[k])
			}
		}
		s.node, s.nodes[n].vertices = append(s.node, n), append(s.nodes[n].vertices, int32(u))
	}
	s.drawn = len(s.nodes)
	for n := range s.drawn {
		if k := m.kinds[s.nodes[n].kind]; k.zone == moverZone && k.role == anyRole {
			k.role = paired
			s.nodes[n].paired = int32(len(s.nodes))
			s.nodes = append(s.nodes, sketchNode{kind: m.number(k, m.example[s.nodes[n].kind]), vertices: s.nodes[n].vertices})
		}
	}
	s.fillCells()
	return true
}

func (s *sketch) fillCells() {
	s.cells = s.cells[:0]
	for a := range s.nodes {
		for b := range a + 1 {
			s.cells = append(s.cells, cell{apart: !s.anyAllowed(&s.nodes[a], &s.nodes[b])})
		}
	}
	for u, n := range s.node {
		if v := s.m.e.matcher.Mate(int32(u)); int(v) > u {
			s.cell(n, s.node[v]).pairs++
		}
	}
}

func (s *sketch) anyAllowed(a, b *sketchNode) bool {
	if s.m.e.teamsBanned(s.m.kinds[a.kind].team, s.m.kinds[b.kind].team) {
		return false
	}
	for _, u := range a.vertices {
		for _, v := range b.vertices {
			if u != v && s.m.allowed(u, v) {
				return true
			}
		}
	}
	return false
}

// solveKernel matches the kernel afresh. In the sketch, its vertices 0 and 1 are
// a pair, and so on.
func (s *sketch) solveKernel() bool {
	s.kernel, s.kinds = s.kernel[:0], s.kinds[:0]
	for a := range int32(len(s.nodes)) {
		for b := range a + 1 {
			for range min(2, s.cell(a, b).pairs) {
				s.kernel, s.kinds = append(s.kernel, a, b), append(s.kinds, s.nodes[a].kind, s.nodes[b].kind)
			}
		}
	}
	ok, err := s.matcher.Cheapest(s.m.e.ctx, matching.Graph{
		N: len(s.kernel), Kind: s.kinds, Levels: s.m.criteria, Cost: s.m.cost,
		Allowed: func(u, v int32) bool {
			c := s.cell(s.kernel[u], s.kernel[v])
			return !c.apart && !c.refuted
		},
	})
	return !s.m.e.fail(err) && ok
}

// refuteSlack rules out the pairs of nodes that the kernel's duals rule out.
func (s *sketch) refuteSlack() {
	// The vertices of a node are alike, so two of them can stand for all.
	some := make([][]int32, len(s.nodes))
	for u, n := range s.kernel {
		if len(some[n]) < 2 && int(n) < s.drawn {
			some[n] = append(some[n], int32(u))
		}
	}
	for a, us := range some {
		for b, vs := range some[:a+1] {
			if len(us) > 0 && len(vs) > 0 && !s.matcher.Tight(us[0], vs[len(vs)-1]) {
				s.cell(int32(a), int32(b)).refuted = true
			}
		}
	}
}

// take removes a pair of node a with one of the wanted nodes, if any cheapest
// matching has one, and returns the other node. If not, it refutes them all and
// returns nobody.
func (s *sketch) take(a int32, wanted []int32) int32 {
	at := slices.IndexFunc(wanted, func(b int32) bool { return s.cell(a, b).pairs > 0 })
	if at < 0 {
		at = slices.IndexFunc(wanted, func(b int32) bool { return !s.cell(a, b).refuted && s.swapFor(a, b) })
	}
	if at < 0 && slices.ContainsFunc(wanted, func(b int32) bool { return !s.cell(a, b).refuted }) {
		at = s.searchFor(a, wanted)
	}
	if at < 0 {
		for _, b := range wanted {
			s.cell(a, b).refuted = true
		}
		return nobody
	}
	s.cell(a, wanted[at]).pairs--
	return wanted[at]
}

// swapFor tries to make pairs of a with b by swapping the partners of two pairs.
func (s *sketch) swapFor(a, b int32) bool {
	for c := range int32(len(s.nodes)) {
		for d := int32(0); s.cell(b, c).pairs > 0 && int(d) < len(s.nodes); d++ {
			if s.cell(a, d).pairs > 0 && s.turn([]int32{a, b, c, d}) {
				return true
			}
		}
	}
	return false
}

// turn makes pairs along the first, third, fifth... steps of a cycle of nodes and
// breaks them along the others, if that is possible at no cost. It goes half as
// far as it could, to leave room on both sides for the next choices.
func (s *sketch) turn(cycle []int32) bool {
	step := func(i int) (a, b int32) { return cycle[i], cycle[(i+1)%len(cycle)] }
	clear(s.sums[0])
	clear(s.sums[1])
	times := int32(len(s.node))
	for i := range cycle {
		a, b := step(i)
		c := s.cell(a, b)
		if c.apart || c.refuted || !s.m.cost(s.nodes[a].kind, s.nodes[b].kind, s.sums[i%2]) {
			return false
		}
		if i%2 == 1 {
			uses := int32(0)
			for j := 1; j < len(cycle); j += 2 {
				uses += count[int32](s.cell(step(j)) == c)
			}
			times = min(times, c.pairs/uses)
		}
	}
	if times == 0 || !slices.Equal(s.sums[0], s.sums[1]) {
		return false
	}
	for i := range cycle {
		s.cell(step(i)).pairs += (times + 1) / 2 * int32(1-i%2*2)
	}
	return true
}

// searchFor asks the kernel for a pair of a with a wanted node. It makes some, and
// returns that node's index, or -1.
func (s *sketch) searchFor(a int32, wanted []int32) int {
	if !s.solveKernel() {
		return -1
	}
	u := int32(slices.Index(s.kernel, a))
	v, err := s.matcher.Prefer(s.m.e.ctx, u, func(v int32) int { return count[int](!slices.Contains(wanted, s.kernel[v])) })
	if s.m.e.fail(err) {
		return -1
	}
	at := slices.Index(wanted, s.kernel[v])
	if at >= 0 {
		s.turn(s.cycleThrough(u))
	}
	s.refuteSlack()
	return at
}

// cycleThrough returns the nodes of the cycle on which the kernel's matching
// differs from the sketch's at vertex u, less any detours.
func (s *sketch) cycleThrough(u int32) (cycle []int32) {
	for v := u; ; {
		w := s.matcher.Mate(v)
		for i := 2; i < len(cycle); i += 2 {
			if cycle[i] == s.kernel[v] {
				cycle = cycle[:i]
			}
		}
		cycle = append(cycle, s.kernel[v], s.kernel[w])
		if v = w ^ 1; s.kernel[v] == s.kernel[u] {
			return cycle
		}
	}
}
