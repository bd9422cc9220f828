package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// class is players of one group whom the search does not tell apart. It takes
// them to be free to meet anyone outside their circle, so it can only
// underestimate a cost. A class of one is that very player.
type class struct {
	traits
	group  int32
	size   int32
	member int32
}

type traits struct {
	downs   int32
	circle  circle // if the group has it as heavy or noted
	owed    pairing.Colour
	mayRest bool
}

// link is a score group as the search sees it.
type link struct {
	from, to int32 // its classes
	below    int32 // the players in lower groups
	owed     [3]int32
	// heavy holds the circles with over a third of the group, and members
	// their sizes. No other is likely to have over half of what is left.
	heavy   [2]circle
	members [2]int32
	noted   []circle // others that have stood in the way of a pair-down

	// exact says that each player is a class, and that the cost within the
	// group comes from table, not from counts.
	exact bool
	table *table

	expected cost // within the group, once the other games are chosen
}

// survey counts a group.
func (c *chain) survey(g int32) {
	l := &c.links[g]
	*l = link{below: int32(len(c.players)) - c.starts[g+1], heavy: [2]circle{noCircle, noCircle}, exact: c.size(g) <= 3}
	players := c.players[c.starts[g]:c.starts[g+1]]
	for i := range players {
		l.owed[players[i].owed]++
	}
	sizes := c.census.members
	if sizes == nil {
		return
	}
	for i := range players {
		if id := players[i].circle; id != noCircle {
			sizes[id]++
		}
	}
	found := 0
	for i := range players {
		if id := players[i].circle; id != noCircle {
			if sizes[id] > 1 && 3*sizes[id] > c.size(g) {
				l.heavy[found], l.members[found] = id, sizes[id]
				found++
			}
			sizes[id] = 0
		}
	}
}

// classify sorts a group into new classes.
func (c *chain) classify(g int32) {
	l := &c.links[g]
	l.from = int32(len(c.classes))
	var alone []class
	for u := c.starts[g]; u < c.starts[g+1]; u++ {
		p := &c.players[u]
		t := traits{int32(p.downs), noCircle, p.owed, p.mayRest}
		if p.circle == l.heavy[0] || p.circle == l.heavy[1] || slices.Contains(l.noted, p.circle) {
			t.circle = p.circle
		}
		k := l.from
		switch {
		case l.exact:
			k = int32(len(c.classes))
		case c.alone != nil && c.alone[u]:
			alone = append(alone, class{t, g, 1, u})
			continue
		}
		for int(k) < len(c.classes) && c.classes[k].traits != t {
			k++
		}
		if int(k) == len(c.classes) {
			c.classes = append(c.classes, class{t, g, 0, u})
		}
		c.classes[k].size++
		c.classOf[u] = k
	}
	for _, k := range alone {
		c.classOf[k.member] = int32(len(c.classes))
		c.classes = append(c.classes, k)
	}
	l.to = int32(len(c.classes))
}

// between returns the least cost of a game between two classes, but for downs,
// and whether there may be one.
func (c *chain) between(a, b *class) (cost, bool) {
	if a.size == 1 && b.size == 1 {
		game, ok := c.game(a.member, b.member)
		game.downs = 0
		return game, ok
	}
	x, y := c.circleOf(a), c.circleOf(b)
	same := x == y && x != noCircle
	return cost{avoided: one(same), sides: clash(a.owed, b.owed)}, !same || !x.isBan()
}

func (c *chain) circleOf(k *class) circle {
	if k.size == 1 {
		return c.players[k.member].circle
	}
	return k.circle
}

// inside returns the least cost within a group once the players of gone have
// left it, and whether they may be paired.
func (c *chain) inside(g int32, gone *bag) (cost, bool) {
	l := &c.links[g]
	if l.exact {
		return c.insideExactly(g, gone)
	}
	left, owed, members := c.size(g), l.owed, l.members
	for _, id := range gone.list() {
		if k := &c.classes[id]; k.group == g {
			left--
			owed[k.owed]--
			members[0] -= one(k.circle == l.heavy[0])
			members[1] -= one(k.circle == l.heavy[1])
		}
	}
	least := cost{sides: excess(owed[pairing.White], left/2) + excess(owed[pairing.Black], left/2)}
	for i, id := range l.heavy {
		if over := excess(members[i], left/2); over > 0 {
			least.avoided = over
			return least, !id.isBan()
		}
	}
	return least, true
}

func (c *chain) insideExactly(g int32, gone *bag) (cost, bool) {
	l, first := &c.links[g], c.starts[g]
	left := bit(c.size(g)) - 1
	for _, id := range gone.list() {
		if k := &c.classes[id]; k.group == g {
			left &^= bit(k.member - first)
		}
	}
	switch left.count() {
	case 0:
		return cost{}, true
	case 2:
		return c.game(first+left.first(), first+(left&(left-1)).first())
	}
	if l.table == nil {
		l.table = newTable(c.round, span(first, c.starts[g+1]), none)
		l.table.budget = &c.budget
	}
	return l.table.least(left)
}

// span returns the players from one up to another.
func span(from, to int32) []int32 {
	list := make([]int32, to-from)
	for i := range list {
		list[i] = from + int32(i)
	}
	return list
}

// makeExact has the search see a group as it is, if that is news and the group
// is small enough.
func (c *chain) makeExact(g int32) bool {
	if c.links[g].exact || c.size(g) > maxTable {
		return false
	}
	c.links[g].exact = true
	c.classify(g)
	return true
}

// split gives a class of their own to the players of a group who are listed or
// in a class of at most the given size. It reports whether any lacked one.
func (c *chain) split(g int32, listed []int32, most int32) (changed bool) {
	if c.alone == nil {
		c.alone = make([]bool, len(c.players))
	}
	for u := c.starts[g]; u < c.starts[g+1]; u++ {
		if size := c.classes[c.classOf[u]].size; size > 1 && (size <= most || slices.Contains(listed, u)) {
			c.alone[u], changed = true, true
		}
	}
	if changed {
		c.classify(g)
	}
	return changed
}

// note has the classes of a group show a circle, and reports whether that is
// news.
func (c *chain) note(g int32, id circle) bool {
	l := &c.links[g]
	if id == noCircle || l.exact || slices.Contains(l.noted, id) {
		return false
	}
	l.noted = append(l.noted, id)
	c.classify(g)
	return true
}
