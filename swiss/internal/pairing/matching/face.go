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
	m         Matcher // the matching, its blossoms, their duals and the forest
	edges     sets    // by vertex
	contents  sets    // by blossom, its vertices
	ports     sets    // by permanent blossom; may hold some that are no longer
	outermost []int32 // the blossoms; between criteria they are all permanent
	everyone  Set     // but for the pairs that PairFirst has taken out
	none      Set
	single    Set // room for the From of Prefer
	choosers  Set // and for that of withChoice

	// The rest lasts for one criterion.
	criterion    Criterion
	byDual       sets            // the empty set, then the vertices that share each dual
	setOfDual    []int32         // by the zigzag of a dual, its index in byDual
	setOfFarDual map[int64]int32 // the same by the dual itself, beyond nearDuals
	moved        Set             // those whose dual has been changed
	tight        sets            // by vertex, its edges without slack, if tightAt is epoch
	tightAt      []int
	epoch        int // counts the changes of the duals and of the scope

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
	f := &Face{tightAt: make([]int, n), setOfFarDual: map[int64]int32{}}
	f.m.reset(Graph{N: n, Levels: 1})
	singles := [...]*Set{&f.everyone, &f.none, &f.single, &f.choosers, &f.moved, &f.scope, &f.exposed, &f.outer, &f.unreached, &f.temp[0], &f.temp[1]}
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
	f.everyone.Range(0, int32(n))
	f.byDual = sets{words, make([]uint64, 0, 16*words)}
	f.zeroDuals()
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
	f.expandOutermost(f.everyone, nil) // all, as none has a dual
	return true, nil
}

// Minimise keeps only the matchings that cost least by a criterion. It is
// quickest if From is the smaller set.
func (f *Face) Minimise(ctx context.Context, c Criterion) error {
	f.criterion = c
	f.criterion.From = f.withChoice(c)
	if f.costsNothing() {
		f.deleteCharged()
		return nil
	}
	for _, b := range f.outermost {
		if err := f.minimiseIn(ctx, b); err != nil {
			return err
		}
	}
	f.enter(None)
	if err := f.solve(ctx); err != nil {
		return err
	}
	f.outermost = f.expandOutermost(f.scope, f.outermost[:0])
	f.deleteSlack(f.outermost)
	f.releaseImplied()
	f.zeroDuals()
	return nil
}

// Prefer keeps only the matchings in which the mate of u has the least rank, and
// returns its mate. Ranks are from 0 to about the number of vertices.
func (f *Face) Prefer(ctx context.Context, u int32, rank func(v int32) int) (int32, error) {
	least, most := math.MaxInt, 0
	for v := range f.Edges(u).All() {
		r := rank(v)
		least, most = min(least, r), max(most, r)
	}
	if least == most {
		return f.Mate(u), nil
	}
	cost := func(a, b int32) int32 { return int32(rank(a+b-u) - least) } // one end is u
	err := f.Minimise(ctx, Criterion{From: f.single.Range(u, u+1), To: f.everyone, Cost: cost})
	return f.Mate(u), err
}

// PairFirst keeps only the matchings in which u has its least possible mate.
func (f *Face) PairFirst(ctx context.Context, u int32) error {
	v, err := f.Prefer(ctx, u, func(v int32) int { return int(v) })
	if err != nil || f.m.nodes[u].parent != None || f.m.nodes[v].parent != None {
		return err
	}
	// No blossom needs the two, so later searches can do without them.
	for _, end := range [2]int32{u, v} {
		f.everyone.Remove(end)
		for w := range f.Edges(end).All() {
			if w != f.Mate(end) {
				f.deleteEdge(end, w)
			}
		}
	}
	return nil
}

func (f *Face) isBlossom(b int32) bool    { return int(b) >= f.m.g.N }
func (f *Face) isPermanent(b int32) bool  { return f.isBlossom(b) && f.dual(b) == permanent }
func (f *Face) verticesOf(b int32) Set    { return f.contents.at(b - int32(f.m.g.N)) }
func (f *Face) portsOf(b int32) Set       { return f.ports.at(b - int32(f.m.g.N)) }
func (f *Face) dual(b int32) int64        { return int64(f.m.duals[b]) }
func (f *Face) setDual(b int32, to int64) { f.m.duals[b] = uint64(to) }
