package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// quotient is a cheapest matching of the model that forgets who is who. It divides
// the vertices into parts, as a rule one for each kind, and counts the pairs between
// each two parts. It answers in a time that does not depend on the players' number.
//
// It forgets past games too, except those that keep two parts apart altogether.
// So each matching of the model is one of the quotient, at the same cost. If their
// least costs are equal, what no cheapest matching of the quotient does, none of
// the model does. That is all that propose.go relies on.
//
// Two cheapest matchings differ by alternating cycles that cost nothing. A cycle
// that passes through pairs of the same two parts twice in one direction splits
// into two such cycles. So a sample of two pairs from each cell shows all that
// the whole can do, and the matcher is only ever asked about the sample.
type quotient struct {
	m      *model
	partOf []int32 // for each vertex of the model
	parts  []part
	filled int    // the parts after these start empty, and gain paired MDPs
	cells  []cell // for each two parts

	// The part and the kind of each vertex of the sample. Vertices 0 and 1 are a
	// pair of the quotient, and so on.
	sample, kinds []int32
	matcher       matching.Matcher
	sums          [2][]uint64 // two costs to compare
}

type part struct {
	kind     int32
	vertices []int32 // ascending
	paired   int32   // of a part of MDPs without a role: the part for those who get that one
}

type cell struct {
	pairs   int32
	refuted bool // no cheapest matching has such a pair, now or after more decisions
}

// maxParts is where a quotient stops being quicker than its model.
const maxParts = 256

func (q *quotient) cell(a, b int32) *cell {
	return &q.cells[int(max(a, b))*int(max(a, b)+1)/2+int(min(a, b))]
}

// newQuotient returns a quotient of the current matching. One that forgets too
// much has a cheaper matching than the model. Then it tries finer ones, in which
// the players of rare kinds have a part each, and at last returns nil.
func (m *model) newQuotient(decisions int) *quotient {
	if m.rematchRule == chargeRematches { // each player is a kind
		return nil
	}
	q := &m.quotient
	q.m, q.sums = m, [2][]uint64{make([]uint64, m.Words), make([]uint64, m.Words)}
	for _, rare := range []int{0, 1, 4, 16, 64} { // the most vertices of a rare kind
		if !q.divide(rare) || !q.pays(decisions) || !q.matchSample() {
			break
		}
		// The current matching is a cheapest one of the quotient just if its sample is.
		cheapest, current := q.sums[0], q.sums[1]
		clear(cheapest)
		clear(current)
		for u := range int32(len(q.sample)) {
			if v := q.matcher.Mate(u); v > u {
				m.cost(q.kinds[u], q.kinds[v], cheapest)
			}
			if u%2 == 0 {
				m.cost(q.kinds[u], q.kinds[u+1], current)
			}
		}
		if slices.Equal(cheapest, current) {
			q.refuteSlack()
			return q
		}
	}
	return nil
}

// pays estimates whether the quotient is the quicker over so many decisions. The
// matcher needs a phase for each part of the sample, and a few for each decision on
// the model. A phase looks at each vertex, and at each two parts.
func (q *quotient) pays(decisions int) bool {
	const few = 8
	parts := int64(len(q.parts))
	return parts*parts*parts <= few*int64(decisions)*(int64(len(q.partOf))+parts*parts)
}

// divide makes the parts and counts the pairs, or reports false if the parts are
// too many. Unless rare is zero, a vertex gets a part of its own if its kind has
// at most so many, or if it is refused many opponents one by one.
func (q *quotient) divide(rare int) bool {
	m := q.m
	sizes, shared := make([]int, len(m.kinds)), slices.Repeat([]int32{nobody}, len(m.kinds))
	for _, k := range m.kind {
		sizes[k]++
	}
	q.partOf, q.parts = slices.Grow(q.partOf[:0], len(m.kind)), q.parts[:0]
	for u, k := range m.kind {
		alone := false
		if v := m.player[u]; v != nobody && rare > 0 {
			// Many is more than games account for, and a share that falls as rare grows.
			p, many := &m.e.players[v], 64+len(m.kind)/8/rare
			alone = sizes[k] <= rare || p.banClass == 0 && int(p.refused) > many
		}
		a := shared[k]
		if alone || a == nobody {
			a = int32(len(q.parts))
			if a == maxParts {
				return false
			}
			q.parts = append(q.parts, part{kind: k})
			if !alone {
				shared[k], q.parts[a].vertices = a, make([]int32, 0, sizes[k])
			}
		}
		q.partOf, q.parts[a].vertices = append(q.partOf, a), append(q.parts[a].vertices, int32(u))
	}
	q.filled = len(q.parts)
	for a, p := range q.parts {
		if k := m.kinds[p.kind]; k.zone == mdpZone && k.role == anyRole {
			// The new part lists the same vertices: any of them may come to be in it.
			k.role, q.parts[a].paired = paired, int32(len(q.parts))
			q.parts = append(q.parts, part{kind: m.number(k, m.example[p.kind]), vertices: p.vertices})
		}
	}
	q.cells = q.cells[:0]
	for a := range q.parts {
		for b := range a + 1 {
			q.cells = append(q.cells, cell{refuted: !q.anyAllowed(&q.parts[a], &q.parts[b])})
		}
	}
	for u, a := range q.partOf {
		if v := m.e.matcher.Mate(int32(u)); int(v) > u {
			q.cell(a, q.partOf[v]).pairs++
		}
	}
	return true
}

// anyAllowed reports whether the model has an edge between two parts.
func (q *quotient) anyAllowed(a, b *part) bool {
	if joined := q.m.cost(a.kind, b.kind, q.sums[0]); !joined {
		return false
	}
	for _, u := range a.vertices {
		for _, v := range b.vertices {
			if u != v && q.m.allowed(u, v) {
				return true
			}
		}
	}
	return false
}

// matchSample takes a new sample, and finds a cheapest matching of it.
func (q *quotient) matchSample() bool {
	q.sample, q.kinds = q.sample[:0], q.kinds[:0]
	for a := range int32(len(q.parts)) {
		for b := range a + 1 {
			for range min(2, q.cell(a, b).pairs) {
				q.sample, q.kinds = append(q.sample, a, b), append(q.kinds, q.parts[a].kind, q.parts[b].kind)
			}
		}
	}
	ok, err := q.matcher.Cheapest(q.m.e.ctx, matching.Graph{
		N: len(q.sample), Kind: q.kinds, Levels: q.m.criteria, Cost: q.m.cost,
		Allowed:        func(u, v int32) bool { return !q.cell(q.sample[u], q.sample[v]).refuted },
		ManyExceptions: len(q.sample) < 2*len(q.parts),
	})
	return !q.m.e.fail(err) && ok
}

// refuteSlack refutes the cells that the sample's duals rule out, which saves a
// search for each. The vertices of a part are alike, so if one edge between two
// parts is in no cheapest matching, none is.
func (q *quotient) refuteSlack() {
	some := make([][]int32, q.filled) // two vertices of each part, for a pair within it
	for u, a := range q.sample {
		if int(a) < q.filled && len(some[a]) < 2 {
			some[a] = append(some[a], int32(u))
		}
	}
	for a, us := range some {
		for b, vs := range some[:a+1] {
			if len(us) > 0 && len(vs) > 0 && !q.matcher.Tight(us[0], vs[len(vs)-1]) {
				q.cell(int32(a), int32(b)).refuted = true
			}
		}
	}
}

// take removes a pair of part a with one of the wanted parts, if any cheapest
// matching has one, and returns the other part. If not, it refutes them all and
// returns nobody. It tries the quickest ways first; only the last can say no.
func (q *quotient) take(a int32, wanted []int32) int32 {
	open := func(b int32) bool { return !q.cell(a, b).refuted }
	at := slices.IndexFunc(wanted, func(b int32) bool { return q.cell(a, b).pairs > 0 })
	if at < 0 {
		at = slices.IndexFunc(wanted, func(b int32) bool { return open(b) && q.swapFor(a, b) })
	}
	if at < 0 && slices.ContainsFunc(wanted, open) {
		at = q.searchFor(a, wanted)
	}
	if at < 0 {
		for _, b := range wanted {
			q.cell(a, b).refuted = true
		}
		return nobody
	}
	q.cell(a, wanted[at]).pairs--
	return wanted[at]
}

// swapFor tries to make pairs of a with b by swapping the partners of two pairs:
// b-c and d-a become a-b and c-d.
func (q *quotient) swapFor(a, b int32) bool {
	for c := range int32(len(q.parts)) {
		for d := int32(0); q.cell(b, c).pairs > 0 && int(d) < len(q.parts); d++ {
			if q.cell(a, d).pairs > 0 && q.flip([]int32{a, b, c, d}) {
				return true
			}
		}
	}
	return false
}

// flip makes pairs along the first, third, fifth... steps of a cycle of parts and
// breaks them along the others, if that is possible at no cost. It does so half as
// often as it could, to leave room on both sides for the next decisions.
func (q *quotient) flip(cycle []int32) bool {
	const made, broken = 0, 1 // the parity of a step
	step := func(i int) (a, b int32) { return cycle[i], cycle[(i+1)%len(cycle)] }
	clear(q.sums[made])
	clear(q.sums[broken])
	times := int32(len(q.partOf))
	for i := range cycle {
		a, b := step(i)
		c := q.cell(a, b)
		if c.refuted || !q.m.cost(q.parts[a].kind, q.parts[b].kind, q.sums[i%2]) {
			return false
		}
		if i%2 == broken {
			uses := int32(0) // a cycle may break one cell in both directions
			for j := broken; j < len(cycle); j += 2 {
				uses += count[int32](q.cell(step(j)) == c)
			}
			times = min(times, c.pairs/uses)
		}
	}
	if times == 0 || !slices.Equal(q.sums[made], q.sums[broken]) {
		return false
	}
	for i := 0; i < len(cycle); i += 2 {
		q.cell(step(i + made)).pairs += (times + 1) / 2
		q.cell(step(i + broken)).pairs -= (times + 1) / 2
	}
	return true
}

// searchFor asks the sample for a pair of a with a wanted part. It makes some, and
// returns that part's index, or -1.
func (q *quotient) searchFor(a int32, wanted []int32) int {
	if !q.matchSample() {
		return -1
	}
	u := int32(slices.Index(q.sample, a))
	v, err := q.matcher.Prefer(q.m.e.ctx, u, func(v int32) int { return count[int](!slices.Contains(wanted, q.sample[v])) })
	if q.m.e.fail(err) {
		return -1
	}
	at := slices.Index(wanted, q.sample[v])
	if at >= 0 {
		q.flip(q.cycleThrough(u))
	}
	q.refuteSlack()
	return at
}

// cycleThrough returns the parts of the cycle on which the sample's matching
// differs from the quotient's at vertex u. Where it comes back to a part it drops
// the loop, which is a cycle of its own and so costs nothing.
func (q *quotient) cycleThrough(u int32) (cycle []int32) {
	for v := u; ; {
		for i := 2; i < len(cycle); i += 2 {
			if cycle[i] == q.sample[v] {
				cycle = cycle[:i]
			}
		}
		w := q.matcher.Mate(v)
		cycle = append(cycle, q.sample[v], q.sample[w])
		v = w ^ 1 // w's partner in the quotient
		if q.sample[v] == q.sample[u] {
			return cycle
		}
	}
}
