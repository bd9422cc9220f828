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

func (b *multiset) list() []int32 { return b.items[:b.size] }

func (b *multiset) count(class int32) (n int32) {
	for _, id := range b.list() {
		n += one(id == class)
	}
	return n
}

// add needs a multiset that is not full.
func (b *multiset) add(class int32) {
	i := b.size
	for ; i > 0 && b.items[i-1] > class; i-- {
		b.items[i] = b.items[i-1]
	}
	b.items[i] = class
	b.size++
}

// remove needs a class that the multiset holds.
func (b *multiset) remove(class int32) {
	i := int32(0)
	for b.items[i] != class {
		i++
	}
	for b.size--; i < b.size; i++ {
		b.items[i] = b.items[i+1]
	}
	b.items[b.size] = 0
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
	if b.steps -= steps; before>>10 != b.steps>>10 && b.ctx.Err() != nil {
		b.steps = -1
	}
	return b.steps >= 0
}

func (b *budget) giveUp()       { b.steps = -1 }
func (b *budget) isSpent() bool { return b.steps < 0 }
