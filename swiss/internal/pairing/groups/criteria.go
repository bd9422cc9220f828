package groups

import (
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// face is the optimum that starts as all the pairings of a list, and is narrowed by
// one criterion after another. Vertex i is list[i]. It keeps the first error, and
// applies no criterion after it.
type face struct {
	*matching.Face
	*round
	list     []int32
	count    int32        // the vertices that are players, and not the bye
	from, to matching.Set // room for a criterion's
	err      error
}

// roundByCriteria applies criteria 1 and 3 to 8 of [Pair] to a field that has a
// pairing.
func (r *round) roundByCriteria(list []int32) (optimum, error) {
	f, err := r.newFace(list)
	if err != nil {
		return nil, err
	}
	f.minimiseIf(r.rematching, f.isRematch)
	if r.hasBye() && f.err == nil {
		_, f.err = f.fix(int32(len(r.players)), r.claimRanks())
	}
	f.minimiseIf(r.rematching, r.meetings)
	for g := range r.groups() {
		f.shortenPairDowns(g)
	}
	f.minimiseIf(true, r.earlierDowns)
	f.minimiseFlaws()
	return f, f.err
}

// tailByCriteria does the same for players of one group, the first top of whom are
// the top half. It returns nil if they have no pairing.
func (r *round) tailByCriteria(list []int32, top int32) (optimum, error) {
	f, err := r.newFace(list)
	if f == nil {
		return nil, err
	}
	f.minimiseIf(r.rematching, f.isRematch)
	f.minimiseIf(r.rematching, r.meetings)
	f.minimiseFlaws()
	if top != none {
		// Each game within the top half makes one more within the bottom half.
		f.minimise(matching.Criterion{From: f.from.Range(0, top), To: f.from})
	}
	return f, f.err
}

// newFace returns all the pairings of list, or nil if there is none.
func (r *round) newFace(list []int32) (*face, error) {
	n := len(list)
	f := &face{Face: matching.NewFace(n), round: r, list: list, from: matching.NewSet(n), to: matching.NewSet(n)}
	f.count = int32(n) - one(list[n-1] == theBye)
	if r.vertexOf == nil {
		r.vertexOf = make([]int32, len(r.players))
	}
	bans := make(map[int32]matching.Set)
	for i := range f.count {
		r.vertexOf[r.players[list[i]].index] = i
		for _, ban := range r.of(list[i]).Bans {
			if bans[ban] == nil {
				bans[ban] = matching.NewSet(n)
			}
			bans[ban].Add(i)
		}
	}
	for i := range f.count {
		p, edges := r.of(list[i]), f.Edges(i).Range(0, f.count)
		edges.Remove(i)
		for _, ban := range p.Bans {
			edges.RemoveAll(bans[ban])
		}
		for _, opponent := range p.Met {
			j := r.vertexOf[opponent]
			isListed := j < f.count && r.players[list[j]].index == opponent
			if isListed && !r.rematching {
				edges.Remove(j)
			}
		}
		if bye, hasBye := f.count, int(f.count) < n; hasBye && (r.rematching || !p.ByeBarred) {
			edges.Add(bye)
			f.Edges(bye).Add(i)
		}
	}
	if ok, err := f.Match(r.ctx); !ok {
		return nil, err
	}
	return f, nil
}

func (f *face) minimise(c matching.Criterion) {
	if f.err == nil {
		f.err = f.Minimise(f.ctx, c)
	}
}

// minimiseIf minimises the sum of a cost over all games, if any game can have it.
func (f *face) minimiseIf(applies bool, cost func(u, v int32) int32) {
	if applies {
		players := f.from.Range(0, f.count)
		f.minimise(matching.Criterion{From: players, To: players, Cost: func(i, j int32) int32 { return cost(f.list[i], f.list[j]) }})
	}
}

func (f *face) isRematch(u, v int32) int32 { return min(1, f.meetings(u, v)) }

// minimiseFlaws applies the criteria on clubs and sides.
func (f *face) minimiseFlaws() {
	f.minimiseIf(f.counts.members != nil, func(u, v int32) int32 {
		_, avoided := f.share(u, v)
		return one(avoided)
	})
	f.minimiseIf(f.f.Initial != pairing.NoColour, func(u, v int32) int32 { return clash(f.players[u].owed, f.players[v].owed) })
}

// shortenPairDowns applies criterion 5 to a group: the fewest of its games go past
// itself, then past the next group, and so on. A group that it has no edges to
// would give the same criterion as the one before, and is skipped.
func (f *face) shortenPairDowns(g int32) {
	f.from.Range(f.starts[g], f.starts[g+1])
	for past := g; f.err == nil; {
		f.minimise(matching.Criterion{From: f.from, To: f.to.Range(f.starts[past+1], f.count)})
		nearest := f.count
		for u := range f.from.All() {
			if v := f.Edges(u).First(f.to); v != matching.None {
				nearest = min(nearest, v)
			}
		}
		if nearest == f.count {
			return
		}
		past = f.players[nearest].group
	}
}

func (f *face) fix(v int32, rank func(int32) int) (int32, error) { return f.Prefer(f.ctx, v, rank) }

func (f *face) sendDown(u int32) (bool, error) {
	v, err := f.Prefer(f.ctx, u, f.stays(u))
	return f.stays(u)(v) == 0, err
}
