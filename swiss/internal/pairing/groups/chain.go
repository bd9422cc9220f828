package groups

import "cmp"

// chain finds, over classes of players, the least cost of a round without
// rematches whose bye goes to the best claim. It goes down the groups. All that
// one group passes to the next is a bag of the lower players already taken.
type chain struct {
	*round
	links   []link
	classes []class
	classOf []int32
	alone   []bool // players who are kept in a class of their own

	byeGroup  int32 // or none
	claimants int32

	memo   memo
	cells  []cell
	budget budget
	depth  int
}

// value is the best that can be made of a state.
type value struct {
	shape shape
	cost  cost
	ok    bool
}

// shape lists the pair-downs from some group on, as 1 + the index of its first
// cell, or 0 if there are none. For each group that has any it holds the group
// and their number, then the group of each opponent, ascending.
type shape int32

// cell is less for the better shape: a group further down, fewer, or nearer.
type cell struct {
	minusGroup int32 // in the cell that starts a group
	number     int32
	next       shape
}

func (c *chain) prepend(minusGroup, number int32, rest shape) shape {
	c.cells = append(c.cells, cell{minusGroup, number, rest})
	return shape(len(c.cells))
}

func (c *chain) compareShapes(a, b shape) int {
	for a != b && a != 0 && b != 0 {
		x, y := c.cells[a-1], c.cells[b-1]
		if x.minusGroup != y.minusGroup || x.number != y.number {
			return cmp.Or(cmp.Compare(x.minusGroup, y.minusGroup), cmp.Compare(x.number, y.number))
		}
		a, b = x.next, y.next
		c.budget.steps--
	}
	return cmp.Compare(a, b)
}

// improve replaces best with v if that is better.
func (c *chain) improve(best *value, v value) {
	if !v.ok {
		return
	}
	if best.ok {
		if order := c.compareShapes(v.shape, best.shape); order > 0 || order == 0 && !v.cost.less(best.cost) {
			return
		}
	}
	*best = v
}

func (c *chain) same(v, w value) bool {
	return v.ok && w.ok && v.cost == w.cost && c.compareShapes(v.shape, w.shape) == 0
}

// free reports whether a class has a player who is not in the bag, and the bag
// room for them. A full bag ends the search.
func (c *chain) free(id int32, taken *bag) bool {
	if taken.count(id) >= c.classes[id].size {
		return false
	}
	if taken.size == maxBag {
		c.budget.giveUp()
	}
	return c.budget.spend(1)
}

// stride is how many groups deep the recursion is meant to go at once.
const stride = 512

// solve returns the value of the whole round. With very many groups it first
// works out the likely states from the bottom up, to keep the stack short.
func (c *chain) solve() value {
	c.memo.reset()
	c.cells = c.cells[:0]
	for g := (c.groups() - 1) / stride * stride; g > 0; g -= stride {
		if (c.starts[g]+one(c.byeGroup != none && c.byeGroup < g))%2 == 0 {
			c.enter(g, &bag{})
			continue
		}
		for id := c.links[g].from; id < c.links[g].to; id++ {
			c.enter(g, &bag{1, [maxBag]int32{id}})
		}
	}
	return c.enter(0, &bag{})
}

// enter returns the value of the groups from g on, less the players taken.
func (c *chain) enter(g int32, taken *bag) (best value) {
	if g == c.groups() {
		return value{ok: true}
	}
	if known := c.memo.get(2*g, taken); known != nil {
		return *known
	}
	if c.depth++; c.depth > 8*stride {
		c.budget.giveUp()
	}
	if g != c.byeGroup {
		best = c.open(g, taken)
	} else {
		for id := c.links[g].from; id < c.links[g].to; id++ {
			c.improve(&best, c.rest(id, taken))
		}
	}
	c.depth--
	c.memo.put(2*g, taken, best)
	return best
}

// rest is enter, with the bye given to a class.
func (c *chain) rest(id int32, taken *bag) value {
	if !c.classes[id].mayRest || !c.free(id, taken) {
		return value{}
	}
	more := *taken
	more.add(id)
	return c.open(c.classes[id].group, &more)
}

// open is enter, once any bye of g is given: it sends down as few as it can.
func (c *chain) open(g int32, taken *bag) value {
	left, below := c.size(g), c.links[g].below
	for _, id := range taken.list() {
		if c.classes[id].group == g {
			left--
		} else {
			below--
		}
	}
	if c.byeGroup > g {
		below--
	}
	for count := left % 2; count <= min(left, below) && c.budget.spend(1); count += 2 {
		if v := c.leave(g, taken, &bag{}, count, c.links[g].from); v.ok {
			if count > 0 {
				v.shape = c.prepend(-g, count, v.shape)
			}
			return v
		}
	}
	return value{}
}

// leave adds count more players of g, from a class on, to those going down,
// who are among the taken. Its shape starts at their opponents.
func (c *chain) leave(g int32, taken, going *bag, count, from int32) (best value) {
	if count > 0 {
		for id := from; id < c.links[g].to; id++ {
			c.improve(&best, c.send(id, taken, going, count, id))
		}
		return best
	}
	inside, ok := c.inside(g, taken)
	if !ok {
		return value{}
	}
	state := c.passOn(g, taken, going)
	best = c.assign(g, &state)
	best.cost = best.cost.plus(inside)
	for _, id := range going.list() {
		best.cost.downs += c.classes[id].downs
	}
	return best
}

// send is leave, with one of the count from the given class.
func (c *chain) send(id int32, taken, going *bag, count, from int32) value {
	if !c.free(id, taken) {
		return value{}
	}
	moreTaken, moreGoing := *taken, *going
	moreTaken.add(id)
	moreGoing.add(id)
	return c.leave(c.classes[id].group, &moreTaken, &moreGoing, count-1, from)
}

// passOn returns those going down from g with those taken in lower groups.
func (c *chain) passOn(g int32, taken, going *bag) bag {
	state := *going
	for _, id := range taken.list() {
		if c.classes[id].group != g {
			state.add(id)
		}
	}
	return state
}

// assign finds opponents for the players of g in a state, the nearest first,
// and goes on to the next group.
func (c *chain) assign(g int32, state *bag) (best value) {
	going := false
	for _, id := range state.list() {
		going = going || c.classes[id].group == g
	}
	if !going {
		return c.enter(g+1, state)
	}
	if known := c.memo.get(2*g+1, state); known != nil {
		return *known
	}
	for h := g + 1; h < c.groups() && !best.ok && c.budget.spend(1); h++ {
		for i, upper := range state.list() {
			if c.classes[upper].group != g || i > 0 && upper == state.items[i-1] {
				continue
			}
			for lower := c.links[h].from; lower < c.links[h].to; lower++ {
				c.improve(&best, c.meet(upper, lower, state))
			}
		}
		if best.ok {
			best.shape = c.prepend(0, h, best.shape)
		}
	}
	c.memo.put(2*g+1, state, best)
	return best
}

// meet is assign, after a game between two classes, which its shape leaves out.
func (c *chain) meet(upper, lower int32, state *bag) value {
	next := *state
	next.remove(upper)
	if !c.free(lower, &next) || c.classes[lower].mayRest && c.claimantsIn(state) == c.claimants-1 {
		return value{}
	}
	game, ok := c.between(&c.classes[upper], &c.classes[lower])
	if !ok {
		return value{}
	}
	next.add(lower)
	v := c.assign(c.classes[upper].group, &next)
	v.cost = v.cost.plus(game)
	return v
}

func (c *chain) claimantsIn(b *bag) (count int32) {
	for _, id := range b.list() {
		count += one(c.classes[id].mayRest)
	}
	return count
}
