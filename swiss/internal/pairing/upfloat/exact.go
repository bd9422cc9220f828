package upfloat

import (
	"slices"
	"sort"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// mostInFace bounds the players of a [matching.Face], which then takes 150 MB.
const mostInFace = 20_000

// Face is the best pairings of some players by the criteria so far. Its vertices
// are places in Players.
type Face struct {
	Players []int32
	r       *Round
	face    *matching.Face
}

// NewFace returns all legal pairings of some players, who must have one.
func (r *Round) NewFace(players []int32) *Face {
	f, _ := r.newFace(players, len(players), nil)
	return f
}

// newFace has some vertices past the players, with no edges, if n is more than
// those. Edit may change the edges. It reports whether there is a perfect matching.
func (r *Round) newFace(players []int32, n int, edit func(*matching.Face)) (*Face, bool) {
	f := &Face{Players: players, r: r}
	if n > mostInFace {
		r.ok(core.Limit("players whose pairing depends on each other's", n, mostInFace))
	}
	if r.err != nil {
		return f, false
	}
	f.face = matching.NewFace(n)
	r.join(f.face, players, n)
	if edit != nil {
		edit(f.face)
	}
	found, err := f.face.Match(r.ctx)
	return f, r.ok(err) && found
}

// join adds the edges that allowed would, a set at a time.
func (r *Round) join(face *matching.Face, players []int32, n int) {
	apart := map[int32]matching.Set{} // by ban, or by absolute colour negated
	keys := func(v int32) []int32 {
		if c := r.absolute(v); c != pairing.NoColour {
			return append(slices.Clip(r.f.Players[v].Bans), -int32(c))
		}
		return r.f.Players[v].Bans
	}
	for at, v := range players {
		r.place[v] = int32(at)
		for _, key := range keys(v) {
			if apart[key] == nil {
				apart[key] = matching.NewSet(n)
			}
			apart[key].Add(int32(at))
		}
	}
	for at, v := range players {
		edges := face.Edges(int32(at)).Range(0, int32(len(players)))
		edges.Remove(int32(at))
		for _, key := range keys(v) {
			edges.RemoveAll(apart[key])
		}
		for _, w := range r.f.Players[v].Met {
			if r.place[w] != pairing.Nobody {
				edges.Remove(r.place[w])
			}
		}
	}
	for p := range r.forgiven {
		if a, b := r.place[p.First], r.place[p.Second]; a != pairing.Nobody && b != pairing.Nobody {
			face.Edges(a).Add(b)
			face.Edges(b).Add(a)
		}
	}
	for _, v := range players {
		r.place[v] = pairing.Nobody
	}
}

// span is the vertices from one up to another.
type span struct{ from, to int }

// minimise charges for the games between two spans; a nil cost is 1 for each.
func (f *Face) minimise(a, b span, cost func(u, v int32) int32) {
	if f.r.err != nil || a.from == a.to || b.from == b.to {
		return
	}
	set := func(s span) matching.Set {
		return matching.NewSet(64*len(f.face.Edges(0))).Range(int32(s.from), int32(s.to))
	}
	f.r.ok(f.face.Minimise(f.r.ctx, matching.Criterion{From: set(a), To: set(b), Cost: cost}))
}

// Minimise keeps the pairings of least cost, which is that of two players' game.
func (f *Face) Minimise(cost func(a, b int32) int32) {
	all := span{0, len(f.Players)}
	f.minimise(all, all, func(u, v int32) int32 { return cost(f.Players[u], f.Players[v]) })
}

// Try keeps the pairings in which the vertex u has a mate that suits, if there
// are any, and reports whether there were.
func (f *Face) Try(u int32, suits func(v int32) bool) bool {
	mate := f.prefer(u, func(v int32) int {
		if suits(v) {
			return 0
		}
		return 1
	})
	return f.r.err == nil && suits(mate)
}

func (f *Face) prefer(u int32, rank func(v int32) int) int32 {
	if f.r.err != nil {
		return u
	}
	mate, err := f.face.Prefer(f.r.ctx, u, rank)
	if !f.r.ok(err) {
		return u
	}
	return mate
}

// Mate returns that of a vertex in one of the pairings.
func (f *Face) Mate(u int32) int32 {
	if f.r.err != nil {
		return u
	}
	return f.face.Mate(u)
}

// InTurn gives each of some vertices the least mate that it can still have, and
// returns those games, each with that vertex's player first.
func (f *Face) InTurn(vertices []int32) []pairing.Pair {
	pairs := make([]pairing.Pair, len(vertices))
	for i, u := range vertices {
		pairs[i] = pairing.Pair{First: f.Players[u], Second: f.Players[f.prefer(u, func(v int32) int { return int(v) })]}
	}
	return pairs
}

// chooseExactly is choose for any field.
func (r *Round) chooseExactly(residents, lower []int32) []int32 {
	// The look-ahead is pass or fail. If any set passes, those that pass are those
	// that leave the next scoregroup the fewest upfloaters. If none does, it must
	// restrict none.
	upfloaters, _ := r.bestOf(residents, lower, true, r.nextGroup(residents, lower, lower))
	if r.err == nil && !r.LookAhead.Graded && !r.leavesNextGroupWell(residents, lower, without(lower, upfloaters)) {
		upfloaters, _ = r.bestOf(residents, lower, true, 0)
	}
	return upfloaters
}

// bestOf returns the best upfloaters among some lower players, and whether any will
// do. With pairRest, those who are not taken must be pairable. The first nextGroup of
// the lower players should have the fewest games with the others.
func (r *Round) bestOf(residents, lower []int32, pairRest bool, nextGroup int) (upfloaters []int32, found bool) {
	players := slices.Concat(residents, lower)
	above, below := span{0, len(residents)}, span{len(residents), len(players)}
	n := len(players) + len(players)%2
	f, found := r.newFace(players, n, func(face *matching.Face) {
		if pairRest {
			return
		}
		// Any two who are left over may meet, or meet one more who evens the number.
		others := matching.NewSet(n).Range(int32(below.from), int32(n))
		for v := range others.All() {
			face.Edges(v).AddAll(others)
			face.Edges(v).Remove(v)
		}
	})
	if !found {
		return nil, false
	}
	f.minimise(above, below, nil)            // the fewest upfloaters
	for end := below.to; end > below.from; { // each score, from the lowest
		lowest := r.score(players[end-1])
		start := sort.Search(end, func(i int) bool { return r.score(players[i]) <= lowest })
		f.minimise(above, span{start, end}, nil)
		end = start
	}
	if r.Wish != nil {
		f.minimise(above, span{0, below.to}, func(u, v int32) int32 { return r.sameWish(players[u], players[v]) })
	}
	f.minimise(span{below.from, below.from + nextGroup}, span{below.from + nextGroup, below.to}, nil)
	for level := range len(Cost{}) {
		f.minimise(above, below, func(u, v int32) int32 { return r.Demerit(players[max(u, v)])[level] })
	}
	// All the pairings that are left have as many upfloaters. The first set of them
	// comes of making each lower player one in turn, if they can be.
	isResident, wanted := func(v int32) bool { return int(v) < above.to }, 0
	for v := range int32(above.to) {
		if !isResident(f.Mate(v)) {
			wanted++
		}
	}
	for v := below.from; len(upfloaters) < wanted && r.err == nil; v++ {
		if f.Try(int32(v), isResident) {
			upfloaters = append(upfloaters, players[v])
		}
	}
	return upfloaters, true
}
