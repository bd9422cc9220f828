package matching

import (
	"context"
	"math"
)

// This file carries the permanent blossoms of a [Face] through a criterion.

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
	// ports differ, the blossoms around b are not disturbed. It also leaves their duals
	// even, since tight edges join them all.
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
		for _, c := range f.outermost {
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

// releaseImplied ends the permanence of blossoms whose constraint holds anyway.
// Without this they pile up around the choices that are long since made, and each
// criterion has to go through them all.
func (f *Face) releaseImplied() {
	for expanded := true; expanded; {
		expanded = false
		for _, b := range f.outermost {
			f.releaseIn(b)
			expanded = expanded || !f.isPermanent(b)
		}
		if expanded {
			f.outermost = f.expandOutermost(f.everyone, f.outermost[:0])
		}
	}
}

// releaseIn looks at b, and at those in it that the criterion has touched.
func (f *Face) releaseIn(b int32) {
	for c := range f.m.children(b) {
		if f.isBlossom(c) && f.verticesOf(c).First(f.criterion.From) != None {
			f.releaseIn(c)
		}
	}
	if f.isPermanent(b) && f.isImplied(b) {
		f.setDual(b, 0)
	}
}

// isImplied reports whether no three edges of a matching could leave a permanent
// blossom. As it is odd, exactly one then does. That is so if they have at most two
// ends on either side, or must all leave a permanent blossom inside.
func (f *Face) isImplied(b int32) bool {
	ports, neighbours := f.narrowPorts(b), f.temp[1]
	for c := ports.First(ports); c != b; c = f.m.nodes[c].parent {
		if f.isPermanent(c) && ports.within(f.verticesOf(c)) {
			return true
		}
	}
	clear(neighbours)
	for v := range ports.All() {
		neighbours.AddAll(f.Edges(v))
	}
	neighbours.RemoveAll(f.verticesOf(b))
	return min(ports.Len(), neighbours.Len()) <= 2
}
