package matching

// This file spares a [Face] the search for a criterion that the matching at hand
// plainly satisfies. Once the first few have narrowed the choice, most do.

// withChoice returns From, less the vertices that pay 1 whoever their mate is. That
// changes the cost of every matching alike.
func (f *Face) withChoice(c Criterion) Set {
	if c.Cost != nil {
		return c.From
	}
	copy(f.choosers, c.From)
	for u := range c.From.All() {
		if !c.To.Has(u) && f.Edges(u).within(c.To) {
			f.choosers.Remove(u)
		}
	}
	return f.choosers
}

// costsNothing reports whether the criterion charges for no matched edge, and for
// none on a blossom's cycle. The duals, which are zero, are then the best already.
func (f *Face) costsNothing() bool {
	nodes := f.m.nodes
	for u := range f.criterion.From.All() {
		if !f.isTight(u, f.Mate(u)) {
			return false
		}
		for c := &nodes[u]; c.parent != None; c = &nodes[c.parent] {
			prev := &nodes[c.prev]
			if c.from == u && !f.isTight(u, c.to) || prev.to == u && !f.isTight(u, prev.from) {
				return false
			}
		}
	}
	return true
}

// deleteCharged ends a criterion that costs nothing.
func (f *Face) deleteCharged() {
	c := &f.criterion
	for u := range c.From.All() {
		for v := range f.Edges(u).shared(c.To) {
			if c.Cost == nil || c.Cost(u, v) > 0 {
				f.deleteEdge(u, v)
			}
		}
	}
}

func (f *Face) deleteEdge(u, v int32) {
	f.Edges(u).Remove(v)
	f.Edges(v).Remove(u)
}
