package matching

import "slices"

// maxTableKinds bounds the memory of a costTable.
const maxTableKinds = 256

// costTable remembers the costs between kinds, which every phase asks for again.
// Kinds that first appear after the graph was solved are not in it.
type costTable struct {
	kinds    int32
	complete bool     // no vertex is of a later kind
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
	t.cells = resize(t.cells, int(t.kinds*(t.kinds+1)/2)*(g.Levels+1))
}

// cost returns the cost of an edge between two kinds, and whether there is one.
// It may use m.slack for the result.
func (m *Matcher) cost(a, b int32) (number, bool) {
	if a < b {
		a, b = b, a
	}
	if a >= m.table.kinds {
		clear(m.slack)
		return m.slack, m.g.Cost == nil || m.g.Cost(a, b, m.slack)
	}
	size := m.g.Levels + 1
	cell := m.table.cells[int(a*(a+1)/2+b)*size:][:size]
	if cell[0] == notAsked {
		cell[0] = notJoined
		if m.g.Cost(a, b, cell[1:]) {
			cell[0] = joined
		}
	}
	return cell[1:], cell[0] == joined
}
