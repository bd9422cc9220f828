package groups

import "slices"

// The search may take so many attempts and steps before the blossom algorithm
// is the quicker way. Neither number changes a pairing.
const maxAttempts = 64

func maxSteps(players int64) int64 { return 1000 + 400*players + 4*players*min(players, 1000) }

// pairByClasses pairs the round if real players attain the value of the search
// over classes, which proves them the best. Where they do not, it tells more
// players apart and tries again. It reports whether it succeeded.
func (r *round) pairByClasses() bool {
	n, groups := len(r.players), r.groups()
	c := chain{
		round:    r,
		links:    make([]link, groups),
		classes:  make([]class, 0, min(n, 8*int(groups))),
		classOf:  make([]int32, n),
		byeGroup: none,
		memo:     memo{make([]int32, 32), make([]entry, 0, min(n, 4*int(groups)))},
		cells:    make([]cell, 0, min(n, 4*int(groups))),
		budget:   budget{r.ctx, maxSteps(int64(n))},
	}
	if r.hasBye() {
		u := r.bestClaimant()
		if r.of(u).ByeBarred {
			return false
		}
		c.byeGroup, c.claimants = r.players[u].group, r.lineUpForBye(u)
	}
	for g := range groups {
		c.survey(g)
		c.classify(g)
	}
	for attempt := 1; attempt <= maxAttempts && c.solve().ok && !c.budget.isSpent(); attempt++ {
		outcome := c.chooseBetweenGroups()
		if outcome == attained {
			outcome = c.pairRemainders()
		}
		if outcome != refined {
			return outcome == attained && !c.budget.isSpent()
		}
		if attempt%8 == 0 { // faults all over the field: do not mend them one by one
			for g := range groups {
				if int(c.size(g)) <= attempt {
					c.makeExact(g)
				}
			}
		}
	}
	return false
}

// outcome is how an attempt to attain the search's value ended.
type outcome uint8

const (
	attained outcome = iota
	refined          // it failed, and the classes now know better
	hopeless
)

// chooseBetweenGroups goes down the groups, and at each choice takes the first
// player in the queue whose class keeps the search's value.
func (c *chain) chooseBetweenGroups() outcome {
	c.unpair()
	var taken bag
	for g := range c.groups() {
		goal := c.enter(g, &taken)
		if g == c.byeGroup {
			u := c.pick(g, forBye, func(id int32) bool { return c.same(c.rest(id, &taken), goal) }, none)
			if u == none {
				return hopeless
			}
			c.mates[u] = resting
			taken.add(c.classOf[u])
		}
		var going bag
		var room [maxBag]int32
		leavers := room[:0]
		if goal.shape != 0 && c.cells[goal.shape-1].minusGroup == -g {
			start := c.cells[goal.shape-1]
			goal.shape = start.next
			for count := start.number; count > 0; count-- {
				keeps := func(id int32) bool { return c.same(c.send(id, &taken, &going, count, c.links[g].from), goal) }
				u := c.pick(g, forGoingDown, keeps, none)
				if u == none {
					return hopeless
				}
				c.mates[u], leavers = u, append(leavers, u) // out of the queue until they have an opponent
				taken.add(c.classOf[u])
				going.add(c.classOf[u])
			}
		}
		c.links[g].expected, _ = c.inside(g, &taken)
		taken = c.passOn(g, &taken, &going)
		if o := c.chooseOpponents(g, leavers, &taken); o != attained {
			return o
		}
	}
	return attained
}

// pick returns the first unpaired player in a group's queue whose class keeps
// the value, or none. If they are to meet someone, the game must cost what the
// search took it to.
func (c *chain) pick(g int32, q queue, keeps func(class int32) bool, opponent int32) int32 {
	l := &c.links[g]
	var few [16]bool
	kept := few[:0]
	for id := l.from; id < l.to; id++ {
		kept = append(kept, keeps(id))
	}
	u, end, step := c.starts[g+1]-1, c.starts[g]-1, int32(-1)
	if q == forComingUp {
		u, end, step = end+1, u+1, 1
	}
	best, turn := none, uint64(0)
	for ; u != end && (best == none || c.style == Random); u += step {
		if t := c.turn(q, u); (best == none || t < turn) && c.mates[u] == none && kept[c.classOf[u]-l.from] && c.costsAsTaken(opponent, u) {
			best, turn = u, t
		}
	}
	return best
}

func (c *chain) costsAsTaken(u, v int32) bool {
	if u == none {
		return true
	}
	taken, _ := c.between(&c.classes[c.classOf[u]], &c.classes[c.classOf[v]])
	game, ok := c.game(u, v)
	return ok && game.avoided == taken.avoided
}

// chooseOpponents serves those going down, the last to be picked first.
func (c *chain) chooseOpponents(g int32, leavers []int32, state *bag) outcome {
	for i, u := range slices.Backward(leavers) {
		goal, upper := c.assign(g, state), c.classOf[u]
		v := none
		var room [maxBag]int32
		targets := room[:0]
		for s := goal.shape; len(targets) <= i && s != 0; s = c.cells[s-1].next {
			targets = append(targets, c.cells[s-1].number)
		}
		for at := 0; at < len(targets) && v == none; at++ {
			rest := value{c.without(goal.shape, at), goal.cost, true}
			v = c.pick(targets[at], forComingUp, func(id int32) bool { return c.same(c.meet(upper, id, state), rest) }, u)
		}
		if v == none {
			return c.tellApart(u, leavers, targets)
		}
		c.join(u, v)
		state.remove(upper)
		state.add(c.classOf[v])
	}
	return attained
}

// without returns a shape less one of its cells.
func (c *chain) without(s shape, at int) shape {
	first := c.cells[s-1]
	if at == 0 {
		return first.next
	}
	return c.prepend(first.minusGroup, first.number, c.without(first.next, at-1))
}

// tellApart refines the classes after u, going down, found no opponent.
func (c *chain) tellApart(u int32, leavers, targets []int32) outcome {
	p := &c.players[u]
	changed := c.split(p.group, leavers, 0)
	changed = c.note(p.group, p.circle) || changed
	for _, h := range targets {
		changed = c.note(h, p.circle) || changed
	}
	for _, most := range [...]int32{4, 16, 64} {
		for _, h := range targets {
			changed = c.split(h, nil, most) || changed
		}
		if changed {
			return refined
		}
	}
	return hopeless
}

// pairRemainders pairs within each group. The small ones, which are those that
// may miss their bound, come first.
func (c *chain) pairRemainders() outcome {
	result := attained
	for _, small := range [...]bool{true, false} {
		for g := range c.groups() {
			if (c.size(g) <= maxTable) != small {
				continue
			}
			got, ok, err := c.pairWithin(g)
			switch {
			case err != nil || !c.budget.spend(1):
				return hopeless
			case ok && got == c.links[g].expected:
			case c.makeExact(g):
				result = refined
			default:
				return hopeless
			}
		}
		if result != attained {
			break
		}
	}
	return result
}
