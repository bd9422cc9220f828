package groups

import "context"

// maxTaken bounds the players that a state of the search holds. The states grow
// exponentially with it, and a round that needs more goes to the exact solver.
const maxTaken = 10

// multiset holds a class for each of a few players, ascending. Its unused items are
// zero, so that it can be a key of a map.
type multiset struct {
	size  int32
	items [maxTaken]int32
}

func (m *multiset) list() []int32 { return m.items[:m.size] }

func (m *multiset) count(class int32) (n int32) {
	for _, id := range m.list() {
		n += one(id == class)
	}
	return n
}

// add needs a multiset that is not full.
func (m *multiset) add(class int32) {
	i := m.size
	for ; i > 0 && m.items[i-1] > class; i-- {
		m.items[i] = m.items[i-1]
	}
	m.items[i] = class
	m.size++
}

// remove needs a class that the multiset holds.
func (m *multiset) remove(class int32) {
	i := int32(0)
	for m.items[i] != class {
		i++
	}
	for m.size--; i < m.size; i++ {
		m.items[i] = m.items[i+1]
	}
	m.items[m.size] = 0
}

// budget counts the steps that a search may still take. Steps, not time, keep
// its outcome the same everywhere. A cancelled context ends it too.
type budget struct {
	ctx   context.Context
	steps int64
}

// spend reports whether there were so many steps left. It asks ctx every 1,024.
func (b *budget) spend(steps int64) bool {
	before := b.steps
	b.steps -= steps
	if timeToAsk := before>>10 != b.steps>>10; timeToAsk && b.ctx.Err() != nil {
		b.steps = -1
	}
	return b.steps >= 0
}

func (b *budget) giveUp()       { b.steps = -1 }
func (b *budget) isSpent() bool { return b.steps < 0 }
