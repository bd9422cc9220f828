package groups

import "cmp"

// classSearch solves the recurrence of the package comment, for a round without
// rematches whose bye goes to the best claim.
//
// Its functions come in pairs. One takes the minimum over the options of a choice,
// and the other, whose name starts with "with", gives the value of one option.
// attain.go asks the second kind which options keep the minimum.
type classSearch struct {
	*round
	byGroup []groupClasses
	classes []class
	classOf []int32 // by player
	alone   []bool  // by player: is kept in a class of their own

	byeGroup  int32 // or none
	claimants int32 // those who share the best claim to the bye

	known   map[state]value
	entries []entry // of all the lists of pair-downs
	budget  budget
	depth   int
}

// state is the arguments of best or of place. It is place if taken holds players
// of the group itself who are going down.
type state struct {
	group   int32
	isPlace int32 // 0 or 1; a bool would leave padding, which is slow to hash
	taken   multiset
}

// value is the least cost of a state: first its pair-downs, which are criterion 5,
// and then the rest.
type value struct {
	downs downList
	cost  cost
	ok    bool // a pairing exists
}

// downList is the pair-downs from some group on, as 1 + the index of its first
// entry, or 0 if there are none. Each group that has any gives one entry with their
// number, then one with the group of each opponent, ascending. Of two lists the
// better has the lesser entry where they first differ: it starts further down,
// sends fewer, or sends them less far. Lists share their tails.
type downList int32

type entry struct {
	minusGroup int32 // in the entry that starts a group, or else 0
	number     int32
	next       downList
}

func (c *classSearch) prepend(minusGroup, number int32, rest downList) downList {
	c.entries = append(c.entries, entry{minusGroup, number, rest})
	return downList(len(c.entries))
}

func (c *classSearch) compareLists(a, b downList) int {
	for a != b && a != 0 && b != 0 {
		x, y := c.entries[a-1], c.entries[b-1]
		if x.minusGroup != y.minusGroup || x.number != y.number {
			return cmp.Or(cmp.Compare(x.minusGroup, y.minusGroup), cmp.Compare(x.number, y.number))
		}
		a, b = x.next, y.next
		c.budget.steps--
	}
	return cmp.Compare(a, b) // equal, or the one that has ended is better
}

// improve replaces best with v if that is better.
func (c *classSearch) improve(best *value, v value) {
	if !v.ok {
		return
	}
	if best.ok {
		if order := c.compareLists(v.downs, best.downs); order > 0 || order == 0 && !v.cost.less(best.cost) {
			return
		}
	}
	*best = v
}

func (c *classSearch) same(v, w value) bool {
	return v.ok && w.ok && v.cost == w.cost && c.compareLists(v.downs, w.downs) == 0
}

// canTake reports whether a class has a player who is not taken, and spends a step.
// If the multiset has no room for them, the search gives up.
func (c *classSearch) canTake(id int32, taken *multiset) bool {
	if taken.count(id) >= c.classes[id].size {
		return false
	}
	if taken.size == maxTaken {
		c.budget.giveUp()
	}
	return c.budget.spend(1)
}

// The recursion goes down one group at a time, with about a kilobyte of stack for
// each. It is meant to go stride groups deep at once, and gives up at maxDepth.
const (
	stride   = 512
	maxDepth = 8 * stride
)

// solve returns the value of the whole round. With very many groups it first works
// out the likely states at each stride, from the bottom up, to keep the stack short:
// nobody taken if an even number are above, or else one player of the group.
func (c *classSearch) solve() value {
	clear(c.known)
	c.entries = c.entries[:0]
	for g := (c.groups() - 1) / stride * stride; g > 0; g -= stride {
		byeIsAbove := c.byeGroup != none && c.byeGroup < g
		if (c.starts[g]+one(byeIsAbove))%2 == 0 {
			c.best(g, &multiset{})
			continue
		}
		for id := c.byGroup[g].from; id < c.byGroup[g].to; id++ {
			c.best(g, &multiset{1, [maxTaken]int32{id}})
		}
	}
	return c.best(0, &multiset{})
}

// best returns the value of the groups from g on, less the players taken.
func (c *classSearch) best(g int32, taken *multiset) (best value) {
	if g == c.groups() {
		return value{ok: true}
	}
	key := state{g, 0, *taken}
	if v, ok := c.known[key]; ok {
		return v
	}
	c.depth++
	if c.depth > maxDepth {
		c.budget.giveUp()
	}
	if g != c.byeGroup {
		best = c.fewestDown(g, taken)
	} else {
		for id := c.byGroup[g].from; id < c.byGroup[g].to; id++ {
			c.improve(&best, c.withBye(id, taken))
		}
	}
	c.depth--
	c.known[key] = best
	return best
}

// withBye is best, with the bye given to a class.
func (c *classSearch) withBye(id int32, taken *multiset) value {
	if !c.classes[id].claimsBye || !c.canTake(id, taken) {
		return value{}
	}
	more := *taken
	more.add(id)
	return c.fewestDown(c.classes[id].group, &more)
}

// fewestDown is best, once any bye of g is given. The number who go down outweighs
// all else in the value, so the first that allows a round is the one.
func (c *classSearch) fewestDown(g int32, taken *multiset) value {
	left, below := c.size(g), int32(len(c.players))-c.starts[g+1]-one(c.byeGroup > g)
	for _, id := range taken.list() {
		if c.classes[id].group == g {
			left--
		} else {
			below--
		}
	}
	for count := left % 2; count <= min(left, below) && c.budget.spend(1); count += 2 {
		if v := c.sendDown(g, taken, &multiset{}, count, c.byGroup[g].from); v.ok {
			if count > 0 {
				v.downs = c.prepend(-g, count, v.downs)
			}
			return v
		}
	}
	return value{}
}

// sendDown adds count more players of g to those going down, who are among the
// taken. It takes classes in ascending order from one on, so as to try each
// multiset once. Its list of pair-downs lacks the entry with their number.
func (c *classSearch) sendDown(g int32, taken, going *multiset, count, from int32) (best value) {
	if count > 0 {
		for id := from; id < c.byGroup[g].to; id++ {
			c.improve(&best, c.withDown(id, taken, going, count, id))
		}
		return best
	}
	within, ok := c.within(g, taken)
	if !ok {
		return value{}
	}
	next := c.passOn(g, taken, going)
	best = c.place(g, &next)
	best.cost = best.cost.plus(within)
	for _, id := range going.list() {
		best.cost.downs += c.classes[id].downs
	}
	return best
}

// withDown is sendDown, with one of the count from the given class.
func (c *classSearch) withDown(id int32, taken, going *multiset, count, from int32) value {
	if !c.canTake(id, taken) {
		return value{}
	}
	moreTaken, moreGoing := *taken, *going
	moreTaken.add(id)
	moreGoing.add(id)
	return c.sendDown(c.classes[id].group, &moreTaken, &moreGoing, count-1, from)
}

// passOn returns what place starts from: those going down from g, and those taken
// in lower groups. The rest of g no longer matters, which lets states coincide.
func (c *classSearch) passOn(g int32, taken, going *multiset) multiset {
	next := *going
	for _, id := range taken.list() {
		if c.classes[id].group != g {
			next.add(id)
		}
	}
	return next
}

// place finds opponents for those of the taken who are in g, and goes on to the
// next group. The nearest opponent of any of them is the next entry of the list, so
// the first group that allows a round is the one.
func (c *classSearch) place(g int32, taken *multiset) (best value) {
	isAnyLeft := false
	for _, id := range taken.list() {
		isAnyLeft = isAnyLeft || c.classes[id].group == g
	}
	if !isAnyLeft {
		return c.best(g+1, taken)
	}
	key := state{g, 1, *taken}
	if v, ok := c.known[key]; ok {
		return v
	}
	for h := g + 1; h < c.groups() && !best.ok && c.budget.spend(1); h++ {
		for i, upper := range taken.list() {
			if isRepeat := i > 0 && upper == taken.items[i-1]; isRepeat || c.classes[upper].group != g {
				continue
			}
			for lower := c.byGroup[h].from; lower < c.byGroup[h].to; lower++ {
				c.improve(&best, c.withGame(upper, lower, taken))
			}
		}
		if best.ok {
			best.downs = c.prepend(0, h, best.downs)
		}
	}
	c.known[key] = best
	return best
}

// withGame is place, after a game between two classes. Its list leaves that out.
func (c *classSearch) withGame(upper, lower int32, taken *multiset) value {
	next := *taken
	next.remove(upper)
	if !c.canTake(lower, &next) || c.isLastClaimant(lower, taken) {
		return value{}
	}
	game, ok := c.between(&c.classes[upper], &c.classes[lower])
	if !ok {
		return value{}
	}
	next.add(lower)
	v := c.place(c.classes[upper].group, &next)
	v.cost = v.cost.plus(game)
	return v
}

// isLastClaimant reports whether taking one more of a class would leave nobody for
// the bye. The search would find that out too, but only in the bye's own group.
func (c *classSearch) isLastClaimant(id int32, taken *multiset) bool {
	if !c.classes[id].claimsBye {
		return false
	}
	left := c.claimants
	for _, id := range taken.list() {
		left -= one(c.classes[id].claimsBye)
	}
	return left == 1
}
