package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// optimum is the best pairings of a list of players, whose indexes are its
// vertices. Each choice narrows it for good. A face and a kindGraph are optima.
type optimum interface {
	// Mate returns the mate of v in one of the pairings.
	Mate(v int32) int32
	// fix gives v the mate of least rank that it can have.
	fix(v int32, rank func(int32) int) (int32, error)
	// sendDown has v paired down if they can be, and reports whether so.
	sendDown(v int32) (bool, error)
}

// Which form of the blossom algorithm takes a round. The choice changes no pairing.
const (
	// maxFace is the most players of a face, which then takes 38 MB.
	maxFace = 10_000
	// A kindGraph is quicker from minKinds players, in up to fewGroups score groups of
	// largeGroup on average. With more groups its costs grow long and its kinds many.
	minKinds   = 200
	fewGroups  = 24
	largeGroup = 20
)

// pairExactly pairs any round, with the blossom algorithm for the bye and the
// games between groups. In its graphs a player's vertex is their rank, and the bye
// is one more.
func (r *round) pairExactly() error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	r.unpair()
	list := span(0, int32(len(r.players)))
	if r.hasBye() {
		list = append(list, theBye)
	}
	if err := r.settleLegality(list); err != nil {
		return err
	}
	var best optimum
	var err error
	suitsKinds := len(list) >= max(minKinds, largeGroup*int(r.groups())) && r.groups() <= fewGroups && !r.rematching
	if suitsKinds || len(list) > maxFace {
		best, err = r.roundByKinds(list)
	} else {
		best, err = r.roundByCriteria(list)
	}
	if err == nil {
		err = r.chooseBetweenGroups(best)
	}
	for g := int32(0); g < r.groups() && err == nil; g++ {
		_, _, err = r.pairWithin(g)
	}
	return err
}

// settleLegality finds whether the round needs rematches, or has no pairing at all.
func (r *round) settleLegality(list []int32) error {
	g, unmatched, err := r.maximum(list)
	if err == nil && unmatched > 0 && r.f.Rematches {
		r.rematching = true
		g, unmatched, err = r.maximum(list)
	}
	if err == nil && unmatched > 0 {
		return &pairing.DeadEnd{Stuck: g.stuck()}
	}
	return err
}

// maximum finds the most games that list allows, whatever they cost.
func (r *round) maximum(list []int32) (g *kindGraph, unmatched int, err error) {
	if g, err = r.newKindGraph(list, none, onlyLegality, nil); err == nil {
		unmatched, err = g.Maximum(r.ctx, g.describe())
	}
	return g, unmatched, err
}

// claimRanks numbers the players' claims to the bye from the best. Equal claims
// have equal numbers.
func (r *round) claimRanks() func(u int32) int {
	list := span(0, int32(len(r.players)))
	slices.SortFunc(list, func(u, v int32) int { return r.claim(u).compare(r.claim(v)) })
	ranks := make([]int, len(list))
	for i := 1; i < len(list); i++ {
		ranks[list[i]] = ranks[list[i-1]] + int(one(r.claim(list[i]) != r.claim(list[i-1])))
	}
	return func(u int32) int { return ranks[u] }
}

// placesIn numbers the players group by group, and in an order within each. The
// bye comes last.
func (r *round) placesIn(o order) func(u int32) int {
	n := len(r.players)
	list, places := span(0, int32(n+1)), make([]int, n+1)
	for g := range r.groups() {
		r.sorted(list[r.starts[g]:r.starts[g+1]], o)
	}
	for place, u := range list {
		places[u] = place
	}
	return func(u int32) int { return places[u] }
}

// chooseBetweenGroups makes the same choices as classSearch's method of that name.
func (r *round) chooseBetweenGroups(best optimum) error {
	bye, comingUp := int32(len(r.players)), r.placesIn(forComingUp)
	for g := range r.groups() {
		if r.hasBye() && r.players[best.Mate(bye)].group == g {
			u, err := best.fix(bye, r.placesIn(forBye))
			if err != nil {
				return err
			}
			r.mates[u] = theBye
		}
		leavers, err := r.chooseLeavers(best, g)
		if err != nil {
			return err
		}
		for _, u := range slices.Backward(leavers) {
			v, err := best.fix(u, comingUp)
			if err != nil {
				return err
			}
			r.join(u, v)
		}
	}
	return nil
}

// chooseLeavers returns the first of a group who can go down together. Their
// number is the same in all the best pairings.
func (r *round) chooseLeavers(best optimum, g int32) (leavers []int32, err error) {
	list := slices.DeleteFunc(span(r.starts[g], r.starts[g+1]), func(u int32) bool { return r.mates[u] != none })
	count := len(list)
	for _, u := range list {
		count -= r.stays(u)(best.Mate(u))
	}
	for _, u := range r.sorted(list, forGoingDown) {
		if len(leavers) == count {
			break
		}
		goes, err := best.sendDown(u)
		if err != nil {
			return nil, err
		}
		if goes {
			leavers = append(leavers, u)
		}
	}
	return leavers, nil
}

// stays ranks the mates of u: 0 if u goes down to meet one, and otherwise 1.
func (r *round) stays(u int32) func(v int32) int {
	lower, bye := r.starts[r.players[u].group+1], int32(len(r.players))
	return func(v int32) int { return int(one(v < lower || v == bye)) }
}

// stuck returns, after a maximum matching that left some out, a small group with
// too few opponents, in indexes of the field. All who can be left out are such a
// group (Gallai and Edmonds), and the part that hangs on one of them may be smaller.
func (g *kindGraph) stuck() []int32 {
	const tries = 8 // more would seldom find a smaller one
	d, bye := g.Decompose(), int32(len(g.players))
	best := slices.DeleteFunc(d.Exposable, func(v int32) bool { return v == bye })
	for _, v := range d.Unmatched[:min(len(d.Unmatched), tries)] {
		if group := d.Competitors(g.ctx, v); len(group) < len(best) && !slices.Contains(group, bye) {
			best = group
		}
	}
	for i, u := range best {
		best[i] = g.players[u].index
	}
	slices.Sort(best)
	return best
}
