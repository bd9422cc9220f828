package matching

import "slices"

// maxTableKinds bounds the memory of a costTable, to a quarter of a megabyte for
// each level.
const maxTableKinds = 256

// costTable remembers the costs between kinds, which every phase asks for again.
// Kinds that first appear after the graph was solved are not in it.
type costTable struct {
	kinds    int32
	complete bool     // no vertex is of a later kind
	width    int32    // of a cell
	cells    []uint64 // for each two kinds, a state and then the cost
}

// The states of a cell.
const (
	notAsked = iota
	joined
	notJoined
)

func (t *costTable) reset(g Graph) {
	t.kinds = 0
	if g.Cost != nil && g.Levels > 0 && len(g.Kind) > 0 {
		kinds := slices.Max(g.Kind) + 1
		t.kinds, t.complete = min(maxTableKinds, kinds), kinds <= maxTableKinds
	}
	t.width = int32(g.Levels + 1)
	t.cells = resize(t.cells, int(t.kinds*(t.kinds+1)/2*t.width))
}

// known returns where the cost between two of the table's kinds begins, and whether
// they are known to be joined.
func (t *costTable) known(a, b int32) (at int32, ok bool) {
	a, b = max(a, b), min(a, b)
	at = (a*(a+1)>>1+b)*t.width + 1
	return at, t.cells[at-1] == joined
}

// cost returns the cost of an edge between two kinds, and whether there is one.
// It may use m.slack for the result.
func (m *Matcher) cost(a, b int32) (number, bool) {
	if max(a, b) >= m.table.kinds {
		clear(m.slack)
		return m.slack, m.g.Cost == nil || m.g.Cost(max(a, b), min(a, b), m.slack)
	}
	at, ok := m.table.known(a, b)
	if !ok && m.cell(a, b) == None {
		return nil, false
	}
	return m.table.cells[at:][:m.g.Levels], true
}

// cell returns where in the table the cost between two of its kinds begins, or
// None if they are not joined.
func (m *Matcher) cell(a, b int32) int32 {
	at, _ := m.table.known(a, b)
	state := &m.table.cells[at-1]
	if *state == notAsked {
		*state = notJoined
		if m.g.Cost(max(a, b), min(a, b), m.table.cells[at:][:m.g.Levels]) {
			*state = joined
		}
	}
	if *state == notJoined {
		return None
	}
	return at
}
