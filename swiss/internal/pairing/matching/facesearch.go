package matching

import (
	"context"
	"math/bits"
)

// This file is the primal-dual loop of a [Face], within one scope.

// solve matches the vertices of the scope by edges without slack. If they are
// odd, it goes on until they are one blossom.
func (f *Face) solve(ctx context.Context) error {
	m := &f.m
	clear(f.exposed)
	for u := range f.scope.All() {
		if m.mate[u] == None {
			f.exposed.Add(u)
		}
	}
	// An edge with slack has an end in From, or one whose dual has moved.
	for _, suspects := range [...]Set{f.criterion.From, f.moved} {
		for u := range suspects.shared(f.scope) {
			// A pair inside a blossom belongs to an earlier scope, and only a base's leaves it.
			if v := m.mate[u]; v != None && !f.isTight(u, v) && m.nodes[m.outermost(u)].base == u {
				m.mate[u], m.mate[v] = None, None
				f.exposed.Add(u)
				f.exposed.Add(v)
			}
		}
	}
	for f.matchNeighbours(); f.exposed.First(f.scope) != None; f.matchNeighbours() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if f.augment() {
			continue
		}
		if top := m.top(f.exposed.First(f.scope)); f.isBlossom(top) && f.scope.within(f.verticesOf(top)) {
			break
		}
		f.takeStep(f.longestStep())
	}
	return nil
}

// matchNeighbours saves a search for each two exposed vertices that are joined.
func (f *Face) matchNeighbours() {
	for u := range f.exposed.All() {
		if v := f.tightEdges(u).First(f.exposed); v != None {
			f.m.mate[u], f.m.mate[v] = v, u
			f.exposed.Remove(u)
			f.exposed.Remove(v)
		}
	}
}

// expandOutermost expands the outermost blossoms without a dual around some
// vertices, and appends those that are then outermost to a list.
func (f *Face) expandOutermost(vertices Set, list []int32) []int32 {
	m, rest := &f.m, f.temp[0]
	copy(rest, vertices)
	for v := range rest.All() {
		if m.nodes[v].parent == None {
			continue
		}
		b := m.outermost(v)
		if f.dual(b) == 0 {
			m.expand(b)
			b = m.outermost(v)
		}
		if b != v {
			rest.RemoveAll(f.verticesOf(b))
			list = append(list, b)
		}
	}
	return list
}

func (f *Face) clearForest() {
	m := &f.m
	f.blossoms = f.expandOutermost(f.scope, f.blossoms[:0])
	for v := range f.scope.All() {
		m.nodes[v].above = v
	}
	for _, b := range f.blossoms {
		m.nodes[b].label, m.nodes[b].above = unreached, b
		for v := range f.verticesOf(b).shared(f.scope) {
			m.nodes[v].above = b
		}
	}
	m.queue, m.augmented = m.queue[:0], 0
	clear(f.outer)
	copy(f.unreached, f.scope)
}

// augment grows a forest until it can add a pair, and reports whether it did. If
// not, the forest is complete.
func (f *Face) augment() bool {
	m := &f.m
	f.clearForest()
	// The roots are the exposed vertices of From, while there are any: their
	// trees are the small ones. All roots began the scope with even duals and have had
	// the same steps, so the slack between outer vertices is even.
	roots := f.criterion.From
	if f.exposed.First(roots) == None {
		roots = f.scope
	}
	for v := range f.exposed.shared(roots) {
		f.reach(m.top(v), outer, m.top(v))
	}
	for i := 0; i < len(m.queue) && m.augmented == 0; i++ {
		u := m.queue[i]
		f.extend(u)
		if m.augmented == 0 {
			f.meetOuter(u)
		}
	}
	for v := range f.exposed.All() {
		if m.mate[v] != None {
			f.exposed.Remove(v)
		}
	}
	return m.augmented > 0
}

// reach puts a node in a tree.
func (f *Face) reach(b int32, l label, tree int32) {
	f.m.nodes[b].label, f.m.nodes[b].tree = l, tree
	if f.isBlossom(b) {
		f.unreached.RemoveAll(f.verticesOf(b))
	} else {
		f.unreached.Remove(b)
	}
	if l == outer {
		f.enqueue(b)
	}
}

// enqueue makes the vertices of a node outer.
func (f *Face) enqueue(b int32) {
	if !f.isBlossom(b) {
		f.outer.Add(b)
		f.m.queue = append(f.m.queue, b)
		return
	}
	for v := range f.verticesOf(b).shared(f.scope) {
		f.outer.Add(v)
		f.m.queue = append(f.m.queue, v)
	}
}

// extend hangs each unreached neighbour of u, and its mate, below u. It augments
// if one has no mate.
func (f *Face) extend(u int32) {
	m := &f.m
	tree := m.nodes[m.top(u)].tree
	for v := range f.tightEdges(u).shared(f.unreached) {
		top := m.top(v)
		n := &m.nodes[top]
		if m.mate[n.base] == None {
			n.tree = top
			m.augment(u, v)
			return
		}
		n.entry, n.via = v, u
		f.reach(top, inner, tree)
		f.reach(m.top(m.mate[n.base]), outer, tree)
	}
}

// meetOuter follows the edges from u to other outer nodes. One within a tree
// closes a blossom, and one between trees augments.
func (f *Face) meetOuter(u int32) {
	m, top := &f.m, f.m.top(u)
	for i, word := range f.tightEdges(u) {
		for word &= f.outer[i]; word != 0; {
			if f.isBlossom(top) && word&f.verticesOf(top)[i] != 0 {
				word &^= f.verticesOf(top)[i]
				continue
			}
			v := int32(64*i + bits.TrailingZeros64(word))
			if m.nodes[top].tree != m.nodes[m.top(v)].tree {
				m.augment(u, v)
				return
			}
			top = f.shrink(u, v)
		}
	}
}

func (f *Face) shrink(u, v int32) int32 {
	b := f.m.contract(u, v)
	vertices := f.verticesOf(b)
	clear(vertices)
	for c := range f.m.children(b) {
		if f.isBlossom(c) {
			vertices.AddAll(f.verticesOf(c))
		} else {
			vertices.Add(c)
		}
		if f.m.nodes[c].label == inner {
			f.enqueue(c)
		}
	}
	f.blossoms = append(f.blossoms, b)
	return b
}
