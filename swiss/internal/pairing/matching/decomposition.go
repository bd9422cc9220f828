package matching

import (
	"context"
	"slices"
)

// Part is a vertex's place in the Gallai-Edmonds decomposition.
type Part uint8

// The parts. The Exposable vertices form odd components whose only other
// neighbours are in the Barrier. The components outnumber the Barrier by the
// number of unmatched vertices, which proves the matching maximum (Tutte-Berge).
const (
	Covered   Part = iota // always matched, to one of its own part
	Exposable             // unmatched in some maximum matching
	Barrier               // always matched, to an Exposable vertex
)

// Part returns the part of v after Maximum, and for an Exposable vertex a
// number that only those of its component share.
func (m *Matcher) Part(v int32) (part Part, component int32) {
	if m.augmented > 0 {
		return Covered, None // the last phase made the matching perfect
	}
	switch top := m.top(v); m.nodes[top].label {
	case outer:
		return Exposable, top
	case inner:
		return Barrier, None
	default:
		return Covered, None
	}
}

// Decomposition lists the parts after Maximum, to show why some are unmatched. It
// lasts until the Matcher is used again.
type Decomposition struct {
	Exposable []int32 // ascending
	Unmatched []int32 // ascending; each is in a component of its own

	m          *Matcher
	components map[int32][]int32
	barrier    []int32
}

// Decompose follows Maximum.
func (m *Matcher) Decompose() Decomposition {
	d := Decomposition{m: m, components: map[int32][]int32{}}
	for v := range int32(m.g.N) {
		if part, id := m.Part(v); part == Exposable {
			d.Exposable, d.components[id] = append(d.Exposable, v), append(d.components[id], v)
		} else if part == Barrier {
			d.barrier = append(d.barrier, v)
		}
		if m.mate[v] == None {
			d.Unmatched = append(d.Unmatched, v)
		}
	}
	return d
}

// Component returns that of an exposable vertex, ascending.
func (d Decomposition) Component(v int32) []int32 { return d.components[d.m.top(v)] }

// Competitors returns the component of an unmatched vertex, those matched with its
// neighbours in the barrier, and so on. Each neighbour brings one component, so they
// stay one neighbour short, and cannot all be matched. It stops early if ctx ends.
func (d Decomposition) Competitors(ctx context.Context, unmatched int32) []int32 {
	m, group, barrier := d.m, slices.Clone(d.Component(unmatched)), slices.Clone(d.barrier)
	for i := 0; i < len(group) && len(barrier) > 0 && ctx.Err() == nil; i++ {
		barrier = slices.DeleteFunc(barrier, func(v int32) bool {
			_, joined := m.cost(m.kind(group[i]), m.kind(v))
			isNeighbour := joined && m.allowed(group[i], v)
			if isNeighbour {
				group = append(group, d.Component(m.mate[v])...)
			}
			return isNeighbour
		})
	}
	return group
}
