package groups

import "context"

// maxBag bounds the players that a state of the search holds.
const maxBag = 10

// bag holds a class for each of a few players, ascending. Its unused items are
// zero, so that equal bags compare equal.
type bag struct {
	size  int32
	items [maxBag]int32
}

func (b *bag) list() []int32 { return b.items[:b.size] }

func (b *bag) count(class int32) (n int32) {
	for _, id := range b.list() {
		n += one(id == class)
	}
	return n
}

// add needs a bag that is not full.
func (b *bag) add(class int32) {
	i := b.size
	for ; i > 0 && b.items[i-1] > class; i-- {
		b.items[i] = b.items[i-1]
	}
	b.items[i] = class
	b.size++
}

// remove needs a class that the bag holds.
func (b *bag) remove(class int32) {
	i := int32(0)
	for b.items[i] != class {
		i++
	}
	for b.size--; i < b.size; i++ {
		b.items[i] = b.items[i+1]
	}
	b.items[b.size] = 0
}

// memo keeps the value of each state, which is a stage and a bag. It is a hash
// table with chains, as a map would cost a small round most of its time.
type memo struct {
	heads   []int32 // 1 + an index of entries, or 0
	entries []entry
}

type entry struct {
	stage int32
	bag   bag
	value value
	next  int32
}

func (m *memo) head(stage int32, b *bag) *int32 {
	h := uint32(stage) * golden
	for _, id := range b.list() {
		h = (h + uint32(id) + 1) * golden
	}
	return &m.heads[(h^h>>15)&uint32(len(m.heads)-1)]
}

func (m *memo) get(stage int32, b *bag) *value {
	for i := *m.head(stage, b); i != 0; {
		e := &m.entries[i-1]
		if e.stage == stage && e.bag == *b {
			return &e.value
		}
		i = e.next
	}
	return nil
}

func (m *memo) put(stage int32, b *bag, v value) {
	m.entries = append(m.entries, entry{stage: stage, bag: *b, value: v})
	first := len(m.entries) - 1
	if len(m.entries) > len(m.heads) {
		m.heads, first = make([]int32, 4*len(m.heads)), 0
	}
	for i := first; i < len(m.entries); i++ {
		e := &m.entries[i]
		head := m.head(e.stage, &e.bag)
		e.next, *head = *head, int32(i+1)
	}
}

func (m *memo) reset() {
	clear(m.heads)
	m.entries = m.entries[:0]
}

// budget counts the steps that a search may still take. Steps, not time, keep
// its outcome the same everywhere. A cancelled context ends it too.
type budget struct {
	ctx   context.Context
	steps int64
}

// spend reports whether there were so many steps left.
func (b *budget) spend(steps int64) bool {
	before := b.steps
	if b.steps -= steps; before>>10 != b.steps>>10 && b.ctx.Err() != nil {
		b.steps = -1
	}
	return b.steps >= 0
}

func (b *budget) giveUp()       { b.steps = -1 }
func (b *budget) isSpent() bool { return b.steps < 0 }
