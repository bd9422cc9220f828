package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// pairExactly pairs any round, with the blossom algorithm for the bye and the
// games between groups.
func (r *round) pairExactly() error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	r.unpair()
	list := span(0, int32(len(r.players)))
	if r.hasBye() {
		list = append(list, resting)
	}
	if err := r.settleLegality(list); err != nil {
		return err
	}
	drops, err := r.findDrops(list)
	if err != nil {
		return err
	}
	g, err := r.cheapest(list, none, drops)
	if err != nil {
		return err
	}
	if err := g.chooseBetweenGroups(); err != nil {
		return err
	}
	for group := range r.groups() {
		if _, _, err := r.pairWithin(group); err != nil {
			return err
		}
	}
	return nil
}

// settleLegality finds whether the round needs rematches or has no pairing at
// all, and lines up those with the best claim to the bye that can be granted.
func (r *round) settleLegality(list []int32) error {
	g, unmatched, err := r.maximum(list)
	if err == nil && unmatched > 0 && r.f.Rematches {
		r.rematching = true
		g, unmatched, err = r.maximum(list)
	}
	switch {
	case err != nil:
		return err
	case unmatched > 0:
		return &pairing.DeadEnd{Stuck: g.stuck()}
	case !r.hasBye():
		return nil
	}
	if g, err = r.solve(list, none, onlyRematches, nil); err != nil {
		return err
	}
	order := span(0, int32(len(r.players)))
	slices.SortFunc(order, func(u, v int32) int { return r.claim(u).compare(r.claim(v)) })
	u, err := g.Prefer(r.ctx, int32(len(r.players)), placesIn(order))
	if err == nil {
		r.lineUpForBye(u)
	}
	return err
}

func (r *round) maximum(list []int32) (g *graph, unmatched int, err error) {
	if g, err = r.newGraph(list, none, onlyLegality, nil); err == nil {
		unmatched, err = g.Maximum(r.ctx, g.describe())
	}
	return g, unmatched, err
}

// placesIn returns the inverse of an order of all players. The bye comes last.
func placesIn(order []int32) func(int32) int {
	places := make([]int, len(order)+1)
	for place, u := range order {
		places[u] = place
	}
	places[len(order)] = len(order)
	return func(u int32) int { return places[u] }
}

// findDrops returns, for each group, the distances by which the best pairings
// send its players down. Knowing them leaves the later costs few games to weigh.
func (r *round) findDrops(list []int32) ([][]int32, error) {
	// Distances from the reach on count alike, to keep the costs short. That
	// changes nothing if no game of the group goes so far.
	const firstReach = 3
	reach := make([][]int32, r.groups())
	for group := range r.groups() {
		reach[group] = span(1, min(firstReach+1, r.groups()-group))
	}
	for {
		g, err := r.newGraph(list, none, onlyScores, reach)
		if err == nil {
			_, err = g.Cheapest(r.ctx, g.describe())
		}
		if err != nil {
			return nil, err
		}
		drops, enough := g.distances(), true
		for group, used := range drops {
			far, furthest := int32(len(reach[group])), r.groups()-1-int32(group)
			if len(used) > 0 && used[len(used)-1] >= far && far < furthest {
				reach[group], enough = span(1, 1+min(4*far, furthest)), false
			}
		}
		if enough {
			return drops, nil
		}
	}
}

// distances returns those of each group's pair-downs in the matching.
func (g *graph) distances() [][]int32 {
	drops := make([][]int32, g.groups())
	for u, p := range g.players {
		if v := g.list[g.Mate(int32(u))]; v != resting && g.players[v].group > p.group {
			drops[p.group] = append(drops[p.group], g.players[v].group-p.group)
		}
	}
	for group, used := range drops {
		slices.Sort(used)
		drops[group] = slices.Compact(used)
	}
	return drops
}

// cheapest returns a graph that holds a best pairing of list, or nil if there
// is none.
func (r *round) cheapest(list []int32, top int32, drops [][]int32) (*graph, error) {
	const fewPlayers = 48
	if len(list) > fewPlayers && r.census.members != nil && !r.rematching {
		// Ignoring the small circles, which would make many kinds, gives a
		// lower bound. If it is met with no game in any, that is the best.
		g, err := r.solve(list, top, largeCircles, drops)
		if g == nil {
			return nil, err
		}
		bound := g.total()
		g.strict = true
		ok, err := g.Cheapest(r.ctx, g.describe())
		if err != nil {
			return nil, err
		}
		if ok && slices.Equal(g.total(), bound) {
			return g, nil
		}
	}
	return r.solve(list, top, allCircles, drops)
}

func (r *round) solve(list []int32, top int32, d detail, drops [][]int32) (*graph, error) {
	g, err := r.newGraph(list, top, d, drops)
	if err != nil {
		return nil, err
	}
	if ok, err := g.Cheapest(r.ctx, g.describe()); !ok {
		return nil, err
	}
	return g, nil
}

// chooseBetweenGroups makes the choices of the chain's method of that name, on
// a graph of the whole field, where a player's vertex is their rank.
func (g *graph) chooseBetweenGroups() error {
	g.going = make([]bool, len(g.list))
	var order []int32
	for group := range g.groups() {
		order = append(order, g.inTurn(group, forComingUp)...)
	}
	comingUp := placesIn(order)
	for group := range g.groups() {
		if err := g.chooseBye(group); err != nil {
			return err
		}
		leavers, err := g.chooseLeavers(group)
		if err != nil {
			return err
		}
		for _, u := range slices.Backward(leavers) {
			v, err := g.fix(u, comingUp)
			if err != nil {
				return err
			}
			g.join(u, v)
		}
	}
	return nil
}

// chooseBye gives the bye, if it belongs to this group.
func (g *graph) chooseBye(group int32) error {
	bye := int32(len(g.players))
	if !g.hasBye() || g.players[g.Mate(bye)].group != group {
		return nil
	}
	order := span(0, bye)
	copy(order[g.starts[group]:], g.byTurn(span(g.starts[group], g.starts[group+1]), forBye))
	u, err := g.fix(bye, placesIn(order))
	if err == nil {
		g.mates[u] = resting
	}
	return err
}

// chooseLeavers returns the first in a group's queue who can go down together.
func (g *graph) chooseLeavers(group int32) ([]int32, error) {
	stays := func(v int32) int { return int(one(g.list[v] == resting || g.players[v].group == group)) }
	queue := g.inTurn(group, forGoingDown)
	count := 0
	for _, u := range queue {
		count += 1 - stays(g.Mate(u))
	}
	var leavers []int32
	for i := 0; len(leavers) < count; i++ {
		v, err := g.Prefer(g.ctx, queue[i], stays)
		if err != nil {
			return nil, err
		}
		if stays(v) == 0 {
			g.going[queue[i]], leavers = true, append(leavers, queue[i])
		}
	}
	return leavers, nil
}

// stuck returns, after a maximum matching that left some out, a small group
// with too few opponents, in indexes of the field.
func (g *graph) stuck() []int32 {
	const tries = 8
	components := make(map[int32][]int32)
	var barrier, roots, best []int32
	for v := range int32(len(g.list)) {
		switch part, id := g.Part(v); part {
		case matching.Barrier:
			barrier = append(barrier, v)
		case matching.Exposable:
			components[id] = append(components[id], v)
			best = append(best, v)
			if g.Mate(v) == matching.None {
				roots = append(roots, v)
			}
		}
	}
	bye := int32(len(g.players))
	best = slices.DeleteFunc(best, func(v int32) bool { return v == bye })
	for _, root := range roots[:min(len(roots), tries)] {
		if group := g.rivals(root, components, slices.Clone(barrier)); len(group) < len(best) && !slices.Contains(group, bye) {
			best = group
		}
	}
	for i, u := range best {
		best[i] = g.players[u].index
	}
	slices.Sort(best)
	return best
}

// rivals returns the odd component of an unmatched vertex, and those that hold
// its possible opponents outside, and so on. They outnumber those opponents.
func (g *graph) rivals(root int32, components map[int32][]int32, barrier []int32) []int32 {
	componentOf := func(v int32) []int32 {
		_, id := g.Part(v)
		return components[id]
	}
	group := slices.Clone(componentOf(root))
	words := make([]uint64, g.levels.words)
	for i := 0; i < len(group) && len(barrier) > 0 && g.ctx.Err() == nil; i++ {
		u := group[i]
		barrier = slices.DeleteFunc(barrier, func(v int32) bool {
			joined := g.price(g.kindOf[u], g.kindOf[v], words) && g.allowed(u, v)
			if joined {
				group = append(group, componentOf(g.Mate(v))...)
			}
			return joined
		})
	}
	return group
}
