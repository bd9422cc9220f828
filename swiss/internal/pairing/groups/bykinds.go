package groups

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// roundByKinds finds the best pairings of a large field that has one. It settles the
// claim to the bye, then the distances of the pair-downs, then all else. Each step
// outranks those after it, so they may keep to what it found.
func (r *round) roundByKinds(list []int32) (optimum, error) {
	if r.rematching { // each player would be a kind
		return nil, tooConstrained("players in a round with a rematch", int64(len(r.players)), maxFace)
	}
	if r.hasBye() {
		g, err := r.solve(list, none, onlyLegality, nil)
		if err != nil {
			return nil, err
		}
		u, err := g.Prefer(r.ctx, int32(len(r.players)), r.claimRanks())
		if err != nil {
			return nil, err
		}
		r.markClaimants(u)
	}
	distances, err := r.findDistances(list)
	if err != nil {
		return nil, err
	}
	g, err := r.solveByLargeClubs(list, none, distances)
	switch {
	case g != nil || err != nil: // the small clubs made no difference
	case len(list) <= maxFace:
		return r.roundByCriteria(list)
	default:
		g, err = r.solve(list, none, allClubs, distances)
	}
	return g, err
}

func tooConstrained(what string, got, most int64) error {
	f := core.Limit(what, got, most)
	f.Message = "the round is too constrained to pair at this size: " + f.Message
	return f
}

// findDistances returns, for each group, the distances by which the best pairings
// send its players down. Knowing them leaves the later costs few games to weigh.
func (r *round) findDistances(list []int32) ([][]int32, error) {
	// Distances from a group's reach on count alike, to keep the costs short. That
	// changes nothing if no game of the group goes so far, and few go three groups
	// down. Where one does, the reach grows fourfold.
	const firstReach = 3
	reach := make([][]int32, r.groups())
	for group := range r.groups() {
		reach[group] = span(1, min(firstReach+1, r.groups()-group))
	}
	for {
		g, err := r.solve(list, none, onlyScores, reach)
		if err != nil {
			return nil, err
		}
		distances, enough := g.usedDistances(), true
		for group, used := range distances {
			far, furthest := int32(len(reach[group])), r.groups()-1-int32(group)
			if len(used) > 0 && used[len(used)-1] >= far && far < furthest {
				reach[group], enough = span(1, 1+min(4*far, furthest)), false
			}
		}
		if enough {
			return distances, nil
		}
	}
}

// usedDistances returns those of each group's pair-downs in the matching.
func (g *kindGraph) usedDistances() [][]int32 {
	distances := make([][]int32, g.groups())
	for u, p := range g.players {
		if v := g.Mate(int32(u)); g.stays(int32(u))(v) == 0 {
			distances[p.group] = append(distances[p.group], g.players[v].group-p.group)
		}
	}
	for group, used := range distances {
		slices.Sort(used)
		distances[group] = slices.Compact(used)
	}
	return distances
}

// solveByLargeClubs ignores the small clubs, which would make many kinds, and so
// finds a lower bound. If that can be met with no game in any of them, it returns
// those pairings, which are the best. Otherwise it returns nil.
func (r *round) solveByLargeClubs(list []int32, top int32, distances [][]int32) (*kindGraph, error) {
	g, err := r.solve(list, top, largeClubs, distances)
	if g == nil || r.counts.members == nil {
		return g, err
	}
	bound := g.Total()
	g.strict = true
	if ok, err := g.Cheapest(r.ctx, g.describe()); !ok || !slices.Equal(g.Total(), bound) {
		return nil, err
	}
	return g, nil
}

// solve returns a graph that holds a best pairing of list, or nil if there is none.
func (r *round) solve(list []int32, top int32, d detail, distances [][]int32) (*kindGraph, error) {
	g, err := r.newKindGraph(list, top, d, distances)
	if err != nil {
		return nil, err
	}
	if ok, err := g.Cheapest(r.ctx, g.describe()); !ok {
		return nil, err
	}
	return g, nil
}

// fix also takes the two out of the graph.
func (g *kindGraph) fix(i int32, rank func(int32) int) (int32, error) {
	j, err := g.Prefer(g.ctx, i, rank)
	if err != nil {
		return none, err
	}
	return j, g.Remove(g.ctx, i)
}

// sendDown keeps its choice in going, since Prefer only moves the matching.
func (g *kindGraph) sendDown(u int32) (bool, error) {
	v, err := g.Prefer(g.ctx, u, g.stays(u))
	g.going[u] = g.stays(u)(v) == 0
	return g.going[u], err
}
