package matching

import (
	"math"
	"math/bits"
	"slices"
)

// This file keeps the duals of a [Face]. They are in halves of a unit of cost,
// and that of a vertex includes those of the blossoms around it. So an edge's
// slack is twice its cost, less the duals of its ends, plus twice those of the
// blossoms that hold both.

// slack is that of an edge between two outermost nodes.
func (f *Face) slack(u, v int32) int64 {
	c, cost := &f.criterion, int32(0)
	if c.From.Has(u) && c.To.Has(v) || c.From.Has(v) && c.To.Has(u) {
		cost = 1
		if c.Cost != nil {
			cost = c.Cost(u, v)
		}
	}
	return 2*int64(cost) - f.dual(u) - f.dual(v)
}

func (f *Face) isTight(u, v int32) bool { return f.slack(u, v) == 0 }

// tightEdges returns the edges of u in the scope for which isTight holds.
func (f *Face) tightEdges(u int32) Set {
	tight := f.tight.at(u)
	if f.tightAt[u] != f.epoch {
		f.tightAt[u] = f.epoch
		f.findTight(tight, u, f.scope, 0)
	}
	return tight
}

// findTight sets tight to the edges without slack from u to some vertices, where
// the blossoms that hold both ends have the given sum of duals.
func (f *Face) findTight(tight Set, u int32, among Set, shared int64) {
	c, from, to := &f.criterion, f.none, f.none
	if c.To.Has(u) {
		from = c.From
	}
	if c.From.Has(u) {
		to = c.To
	}
	// An edge uv is tight if the dual of v is this, plus twice the cost.
	wanted := 2*shared - f.dual(u)
	free, paying := f.withDual(wanted), f.withDual(wanted+2)
	for i, word := range f.Edges(u) {
		word &= among[i]
		charged := word & (from[i] | to[i])
		tight[i] = word &^ charged & free[i]
		if c.Cost == nil {
			tight[i] |= charged & paying[i]
			continue
		}
		for ; charged != 0; charged &= charged - 1 {
			v := int32(64*i + bits.TrailingZeros64(charged))
			if twice := f.dual(v) - wanted; twice >= 0 && twice%2 == 0 && twice == 2*int64(c.Cost(u, v)) {
				tight.Add(v)
			}
		}
	}
}

// nearDuals is how many duals around zero are looked up in a list. Only large costs
// lead beyond them.
const nearDuals = 1 << 12

// withDual returns the vertices that have a dual.
func (f *Face) withDual(dual int64) Set { return f.byDual.at(f.setOf(dual)) }

// setOf returns the index in byDual of a dual's set, or 0 if it has none.
func (f *Face) setOf(dual int64) int32 {
	switch i := zigzag(dual); {
	case i < uint64(len(f.setOfDual)):
		return f.setOfDual[i]
	case i < nearDuals:
		return 0
	}
	return f.setOfFarDual[dual]
}

// zigzag numbers 0, -1, 1, -2 and so on from 0.
func zigzag(n int64) uint64 { return uint64(n<<1 ^ n>>63) }

// addSet gives a dual an empty set.
func (f *Face) addSet(dual int64) {
	at := int32(len(f.byDual.bits) / f.byDual.words)
	f.byDual.bits = append(f.byDual.bits, f.none...)
	if i := zigzag(dual); i < nearDuals {
		f.setOfDual = append(f.setOfDual, make([]int32, max(0, int(i)+1-len(f.setOfDual)))...)
		f.setOfDual[i] = at
	} else {
		f.setOfFarDual[dual] = at
	}
}

// move adds to the duals of some vertices.
func (f *Face) move(vertices Set, by int64) {
	for v := range vertices.All() {
		f.withDual(f.dual(v)).Remove(v)
		f.setDual(v, f.dual(v)+by)
		if f.setOf(f.dual(v)) == 0 {
			f.addSet(f.dual(v))
		}
		f.withDual(f.dual(v)).Add(v)
	}
	f.moved.AddAll(vertices)
	f.epoch++
}

// zeroDuals readies the vertices for a criterion.
func (f *Face) zeroDuals() {
	for v := range f.moved.All() {
		f.setDual(v, 0)
	}
	clear(f.moved)
	clear(f.setOfFarDual)
	f.byDual.bits = append(append(f.byDual.bits[:0], f.none...), f.everyone...)
	f.setOfDual = append(f.setOfDual[:0], 1)
}

// longestStep returns the change of a complete forest's duals that makes a new
// edge tight or empties an inner blossom's dual. There is one, since the scope
// could be matched before this criterion.
func (f *Face) longestStep() int64 {
	m, step := &f.m, int64(math.MaxInt64)
	for _, b := range f.blossoms {
		if n := &m.nodes[b]; n.parent == None && n.label == inner && !f.isPermanent(b) {
			step = min(step, f.dual(b))
		}
	}
	others := f.temp[0]
	for u := range f.outer.All() {
		for v := range f.Edges(u).shared(f.unreached) {
			step = min(step, f.slack(u, v))
		}
		copy(others, f.outer)
		if top := m.top(u); top != u {
			others.RemoveAll(f.verticesOf(top))
		}
		for v := range f.Edges(u).shared(others) {
			step = min(step, f.slack(u, v)/2) // both ends move
		}
		if step == 1 {
			break
		}
	}
	return step
}

// takeStep raises the duals of the outer nodes and lowers those of the inner.
func (f *Face) takeStep(step int64) {
	for _, b := range f.blossoms {
		switch n := &f.m.nodes[b]; {
		case n.parent != None || f.isPermanent(b):
		case n.label == outer:
			f.setDual(b, f.dual(b)+step)
		case n.label == inner:
			f.setDual(b, f.dual(b)-step)
		}
	}
	inners := f.temp[0]
	copy(inners, f.scope)
	inners.RemoveAll(f.outer)
	inners.RemoveAll(f.unreached)
	f.move(f.outer, step)
	f.move(inners, -step)
}

// layer is the scope or a blossom with a dual in it, and the sum of the duals of
// it and those around it.
type layer struct {
	vertices Set
	shared   int64
}

// deleteSlack ends a criterion in the whole graph, given its outermost blossoms.
func (f *Face) deleteSlack(outermost []int32) {
	layers := append(make([]layer, 0, 8), layer{f.scope, 0})
	f.moved.AddAll(f.criterion.From)
	for v := range f.moved.shared(f.scope) {
		if f.m.nodes[v].parent == None {
			f.deleteEdges(v, layers, f.none)
		}
	}
	for _, b := range outermost {
		f.forget(b, layers)
	}
}

// deleteSlackIn ends a criterion in the permanent blossom that is the scope.
func (f *Face) deleteSlackIn(b int32) {
	layers := append(make([]layer, 0, 8), layer{f.scope, 0})
	for c := range f.m.children(b) {
		f.forget(c, layers)
	}
}

// forget deletes the edges with slack that node b has in the scope, and makes its
// blossoms with a dual permanent. The layers are those around it.
func (f *Face) forget(b int32, layers []layer) {
	mayHaveSlack := func(v int32) bool { return f.moved.Has(v) || f.criterion.From.Has(v) }
	switch {
	case !f.isBlossom(b):
		if mayHaveSlack(b) {
			f.deleteEdges(b, layers, f.none)
		}
		return
	case f.isPermanent(b):
		for v := range f.portsOf(b).All() {
			if mayHaveSlack(v) {
				f.deleteEdges(v, layers, f.verticesOf(b))
			}
		}
		return
	case f.dual(b) > 0:
		layers = append(layers, layer{f.verticesOf(b), layers[len(layers)-1].shared + f.dual(b)})
	}
	for c := range f.m.children(b) {
		f.forget(c, layers)
	}
	if f.dual(b) > 0 {
		f.setDual(b, permanent)
		copy(f.portsOf(b), f.verticesOf(b))
		f.portsOf(b).Keep(f.scope)
		f.narrowPorts(b)
	}
}

// deleteEdges deletes the edges of u that have slack, but for those to the
// vertices inside, which were done in an earlier scope.
func (f *Face) deleteEdges(u int32, layers []layer, inside Set) {
	edges, slack, tight := f.Edges(u), f.temp[0], f.temp[1]
	for _, l := range slices.Backward(layers) {
		for i := range edges {
			slack[i] = edges[i] & f.scope[i] & l.vertices[i] &^ inside[i]
		}
		f.findTight(tight, u, slack, l.shared)
		slack.RemoveAll(tight)
		edges.RemoveAll(slack)
		for v := range slack.All() {
			f.Edges(v).Remove(u)
		}
		inside = l.vertices
	}
}
