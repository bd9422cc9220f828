package matching

import (
	"context"
	"math"
)

// Face holds the perfect matchings of a graph that are best by the criteria so
// far, and one of them. Each call of [Face.Minimise] adds a criterion, which
// only breaks the ties of those before it. So it suits thousands of criteria,
// where a [Matcher] would carry a number of thousands of words through every
// step. In return it stores the edges, in about 3n²/8 bytes.
//
// The best matchings are a face of the matching polytope, and by complementary
// slackness (Edmonds, 1965) they are exactly the perfect matchings that
//
//   - use only edges without slack under the best duals, and
//   - have one edge leaving each blossom whose dual is positive.
//
// So once a criterion is solved its duals can be forgotten: the edges with slack
// are deleted, and those blossoms become permanent, never to be expanded. The
// next criterion starts from zero duals and the same matching, and undoes only
// the pairs that it charges for. Most criteria thus take a search or two, each
// of at most n²/64 steps.
//
// A criterion is solved inside each permanent blossom first, from the innermost
// out, and then in the whole graph. Each of these is a scope, in which the
// permanent blossoms count as single nodes and only their ports are looked at:
// the vertices with an edge that leaves.
type Face struct {
	m        Matcher // the matching, its blossoms, their duals and the forest
	edges    sets    // by vertex
	contents sets    // by blossom, its vertices
	ports    sets    // by permanent blossom; may hold some that are no longer
	everyone Set
	none     Set

	// The rest lasts for one criterion.
	criterion Criterion
	byDual    sets // the vertices with the dual 0, -1, 1, -2 and so on
	moved     Set  // those whose dual has been changed
	tight     sets // by vertex, its edges without slack, if tightAt is epoch
	tightAt   []int
	epoch     int // counts the changes of the duals and of the scope

	scope, exposed   Set
	outer, unreached Set
	blossoms         []int32 // those that have been outermost in this search
	temp             [2]Set
}

// Criterion charges for the edges that join a vertex of From with one of To.
type Criterion struct {
	From, To Set
	// Cost is symmetric and not negative. Nil charges 1 for each edge.
	Cost func(u, v int32) int32
}

// permanent stands in place of a blossom's dual. That may take any value, and so
// need not be known.
const permanent = -1

// NewFace returns a graph of n vertices. Fill in its [Face.Edges], then call
// [Face.Match].
func NewFace(n int) *Face {
	f := &Face{tightAt: make([]int, n)}
	f.m.reset(Graph{N: n, Levels: 1})
	singles := [...]*Set{&f.everyone, &f.none, &f.moved, &f.scope, &f.exposed, &f.outer, &f.unreached, &f.temp[0], &f.temp[1]}
	words := (n + 63) / 64
	store := make([]uint64, (3*n+len(singles))*words)
	take := func(count int) sets {
		taken := sets{words, store[: count*words : count*words]}
		store = store[count*words:]
		return taken
	}
	f.edges, f.tight, f.contents, f.ports = take(n), take(n), take(n/2), take(n/2)
	for _, s := range singles {
		*s = take(1).bits
	}
	f.byDual = sets{words, append(make([]uint64, 0, 16*words), f.everyone.Range(0, int32(n))...)}
	return f
}

// Edges returns the neighbours of v. After Match they are not to be changed.
// They include every mate that v has in a best matching, and may include others.
func (f *Face) Edges(v int32) Set { return f.edges.at(v) }

// Mate returns the vertex matched with v.
func (f *Face) Mate(v int32) int32 { return f.m.mate[v] }

// Match finds a perfect matching, which the other methods need, and reports
// whether there is one. In all of them the only error is that of ctx, after which
// the Face is of no more use.
func (f *Face) Match(ctx context.Context) (bool, error) {
	f.criterion = Criterion{From: f.none, To: f.none}
	f.enter(None)
	copy(f.exposed, f.everyone)
	for f.matchNeighbours(); f.exposed.First(f.scope) != None; {
		if err := ctx.Err(); err != nil || !f.augment() {
			return false, err
		}
	}
	return true, nil
}

// Minimise keeps only the matchings that cost least by a criterion. It is
// quickest if From is the smaller set.
func (f *Face) Minimise(ctx context.Context, c Criterion) error {
	f.criterion = c
	for _, b := range f.expandOutermost(f.everyone, nil) {
		if err := f.minimiseIn(ctx, b); err != nil {
			return err
		}
	}
	f.enter(None)
	if err := f.solve(ctx); err != nil {
		return err
	}
	f.deleteSlack(f.expandOutermost(f.scope, f.blossoms[:0]))
	for v := range f.moved.All() {
		f.setDual(v, 0)
	}
	clear(f.moved)
	f.byDual.bits = append(f.byDual.bits[:0], f.everyone...)
	return nil
}

// Prefer keeps only the matchings in which the mate of u has the least rank, and
// returns its mate.
func (f *Face) Prefer(ctx context.Context, u int32, rank func(v int32) int) (int32, error) {
	c := Criterion{From: NewSet(f.m.g.N), To: NewSet(f.m.g.N)}
	c.From.Add(u)
	// A try that fails deletes all the edges that its duals rule out, so few
	// ranks have to be tried.
	for failed := math.MinInt; ; {
		best := math.MaxInt
		for v := range f.Edges(u).All() {
			if r := rank(v); r > failed {
				best = min(best, r)
			}
		}
		clear(c.To)
		for v := range f.Edges(u).All() {
			if rank(v) > best {
				c.To.Add(v)
			}
		}
		if !c.To.within(f.none) {
			if err := f.Minimise(ctx, c); err != nil {
				return None, err
			}
		}
		if rank(f.Mate(u)) == best {
			return f.Mate(u), nil
		}
		failed = best
	}
}

func (f *Face) isBlossom(b int32) bool    { return int(b) >= f.m.g.N }
func (f *Face) isPermanent(b int32) bool  { return f.isBlossom(b) && f.dual(b) == permanent }
func (f *Face) verticesOf(b int32) Set    { return f.contents.at(b - int32(f.m.g.N)) }
func (f *Face) portsOf(b int32) Set       { return f.ports.at(b - int32(f.m.g.N)) }
func (f *Face) dual(b int32) int64        { return int64(f.m.duals[b]) }
func (f *Face) setDual(b int32, to int64) { f.m.duals[b] = uint64(to) }

// minimiseIn solves the criterion inside the permanent blossoms in b, and b.
func (f *Face) minimiseIn(ctx context.Context, b int32) error {
	if !f.isBlossom(b) || f.verticesOf(b).First(f.criterion.From) == None {
		return nil
	}
	for c := range f.m.children(b) {
		if err := f.minimiseIn(ctx, c); err != nil {
			return err
		}
	}
	if !f.isPermanent(b) {
		return nil
	}
	f.enter(b)
	if !f.cyclesAreTight(b) {
		if err := f.rebuild(ctx, b); err != nil {
			return err
		}
	}
	f.deleteSlackIn(b)

	// The duals of the ports now price each edge that leaves b at the cost of
	// matching the rest inside. A common term is free, as the dual of b is. It
	// is chosen so that no edge that leaves has negative slack and, unless the
	// ports differ, the blossoms around b are not disturbed.
	highest := int64(math.MinInt64)
	for v := range f.narrowPorts(b).All() {
		highest = max(highest, f.dual(v))
	}
	if highest != 0 {
		f.move(f.portsOf(b), -highest)
	}
	return nil
}

// enter makes a permanent blossom the scope, or with None the whole graph.
func (f *Face) enter(b int32) {
	f.epoch++
	if b == None {
		copy(f.scope, f.everyone)
		f.blossoms = f.expandOutermost(f.everyone, f.blossoms[:0])
		for _, c := range f.blossoms {
			f.hideInsides(c)
		}
		return
	}
	copy(f.scope, f.verticesOf(b))
	for c := range f.m.children(b) {
		f.hideInsides(c)
	}
}

// hideInsides leaves in the scope only the ports of the permanent blossoms in b.
func (f *Face) hideInsides(b int32) {
	if f.isPermanent(b) {
		f.scope.RemoveAll(f.verticesOf(b))
		f.scope.AddAll(f.portsOf(b))
		return
	}
	for c := range f.m.children(b) {
		f.hideInsides(c)
	}
}

// narrowPorts drops the ports of b that have lost their edges, and returns the rest.
func (f *Face) narrowPorts(b int32) Set {
	ports := f.portsOf(b)
	for v := range ports.All() {
		if f.Edges(v).within(f.verticesOf(b)) {
			ports.Remove(v)
		}
	}
	return ports
}

// cyclesAreTight reports whether the cycles of b that lie in the scope have no
// slack. The duals as they stand are then the best in b.
func (f *Face) cyclesAreTight(b int32) bool {
	for c := range f.m.children(b) {
		if n := &f.m.nodes[c]; !f.isTight(n.from, n.to) || !f.isPermanent(c) && !f.cyclesAreTight(c) {
			return false
		}
	}
	return true
}

// rebuild gives the scope's blossom new cycles. Its vertices less any one can be
// matched, so a tree that grows among them ends as one blossom.
func (f *Face) rebuild(ctx context.Context, b int32) error {
	m := &f.m
	base, spare := m.nodes[b].base, len(m.spare)
	outside := m.mate[base]
	m.mate[base] = None
	m.expand(b)
	m.spare = append(m.spare[:spare], m.spare[spare+1:]...) // b keeps its number, and its place in a cycle
	if err := f.solve(ctx); err != nil {
		return err
	}
	top := m.top(base)
	for c := range m.children(top) {
		m.nodes[c].parent = b
	}
	m.nodes[b].first = m.nodes[top].first
	m.nodes[top].first, m.nodes[top].base, m.spare = None, None, append(m.spare, top)
	m.rebase(b, base)
	m.mate[base] = outside
	return nil
}
