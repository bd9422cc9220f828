package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// class is players of one group whom the search does not tell apart. It takes
// them to be free to meet anyone outside their club, so it can only
// underestimate a cost. A class of one is that very player.
type class struct {
	traits
	group  int32
	size   int32
	member int32
}

// traits is what the players of a class have in common.
type traits struct {
	downs     int32
	club      club // if the group has it as large or shown
	owed      pairing.Colour
	claimsBye bool
}

// groupClasses is a score group as the search sees it.
type groupClasses struct {
	from, to int32 // its classes
	owed     [3]int32
	// large holds the clubs with over a third of the group, and members
	// their sizes. No other is likely to have over half of what is left.
	large   [2]club
	members [2]int32
	shown   []club // others that have stood in the way of a pair-down

	// exact says that each player is a class, and that the cost within the
	// group comes from subsets, not from counts.
	exact   bool
	subsets *subsets

	expected cost // within the group, once the other games are chosen
}

// countGroup counts the sides and large clubs of a group. Up to three players are
// cheap to see exactly, and the most likely to miss a bound from counts.
func (c *classSearch) countGroup(g int32) {
	l := &c.byGroup[g]
	*l = groupClasses{large: [2]club{noClub, noClub}, exact: c.size(g) <= 3}
	players := c.players[c.starts[g]:c.starts[g+1]]
	for i := range players {
		l.owed[players[i].owed]++
	}
	sizes := c.counts.members
	if sizes == nil {
		return
	}
	for i := range players {
		if id := players[i].club; id != noClub {
			sizes[id]++
		}
	}
	found := 0
	for i := range players {
		if id := players[i].club; id != noClub {
			if sizes[id] > 1 && 3*sizes[id] > c.size(g) {
				l.large[found], l.members[found] = id, sizes[id]
				found++
			}
			sizes[id] = 0
		}
	}
}

// classify sorts a group into new classes. Its old ones stay in the list, unused.
func (c *classSearch) classify(g int32) {
	l := &c.byGroup[g]
	l.from = int32(len(c.classes))
	var alone []class
	for u := c.starts[g]; u < c.starts[g+1]; u++ {
		p := &c.players[u]
		t := traits{int32(p.downs), noClub, p.owed, p.claimsBye}
		if p.club == l.large[0] || p.club == l.large[1] || slices.Contains(l.shown, p.club) {
			t.club = p.club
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
func (c *classSearch) between(a, b *class) (cost, bool) {
	if a.size == 1 && b.size == 1 {
		game, ok := c.game(a.member, b.member)
		game.downs = 0
		return game, ok
	}
	x, y := c.clubOf(a), c.clubOf(b)
	same := x == y && x != noClub
	return cost{avoided: one(same), sides: clash(a.owed, b.owed)}, !same || !x.isBan()
}

// clubOf returns the club that all of a class are known to be in.
func (c *classSearch) clubOf(k *class) club {
	if k.size == 1 {
		return c.players[k.member].club
	}
	return k.club
}

// within returns the least cost within a group once the players of gone have
// left it, and whether they may be paired.
func (c *classSearch) within(g int32, gone *multiset) (cost, bool) {
	l := &c.byGroup[g]
	if l.exact {
		return c.withinExactly(g, gone)
	}
	left, owed, members := c.size(g), l.owed, l.members
	for _, id := range gone.list() {
		if k := &c.classes[id]; k.group == g {
			left--
			owed[k.owed]--
			members[0] -= one(k.club == l.large[0])
			members[1] -= one(k.club == l.large[1])
		}
	}
	least := cost{sides: excess(owed[pairing.White], left/2) + excess(owed[pairing.Black], left/2)}
	// At most one club can have over half of what is left.
	for i, id := range l.large {
		if over := excess(members[i], left/2); over > 0 {
			least.avoided = over
			return least, !id.isBan()
		}
	}
	return least, true
}

// withinExactly is within, for a group in which each class is one player.
func (c *classSearch) withinExactly(g int32, gone *multiset) (cost, bool) {
	l, first := &c.byGroup[g], c.starts[g]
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
	if l.subsets == nil {
		l.subsets = newSubsets(c.round, span(first, c.starts[g+1]), none)
		l.subsets.budget = &c.budget
	}
	return l.subsets.least(left)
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
func (c *classSearch) makeExact(g int32) bool {
	if c.byGroup[g].exact || c.size(g) > maxSubsets {
		return false
	}
	c.byGroup[g].exact = true
	c.classify(g)
	return true
}

// split gives a class of their own to the players of a group who are listed or
// in a class of at most the given size. It reports whether any lacked one.
func (c *classSearch) split(g int32, listed []int32, most int32) (changed bool) {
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

// showClub has the classes of a group show a club, and reports whether that is
// news.
func (c *classSearch) showClub(g int32, id club) bool {
	l := &c.byGroup[g]
	if id == noClub || l.exact || slices.Contains(l.shown, id) {
		return false
	}
	l.shown = append(l.shown, id)
	c.classify(g)
	return true
}
