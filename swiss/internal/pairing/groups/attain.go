package groups

import "slices"

// Neither of these changes a pairing.
const (
	// maxAttempts bounds how often the classes are split.
	maxAttempts = 64
	// After each so many attempts the faults are taken to be all over the field, and
	// all groups of no more players than there have been attempts are made exact.
	attemptsPerSweep = 8
)

// classSteps returns the budget of the search over classes, which changes no
// pairing. It is what the exact solver would take, as measured in steps of 100 ns,
// so a search that fails at most doubles the time.
func (r *round) classSteps() int64 {
	n, meetings := int64(len(r.players)), int64(0)
	if n > maxFace {
		return 5000 * n // the exact solver may refuse this field, so try hard
	}
	for i := range r.f.Players {
		meetings += int64(len(r.f.Players[i].Met))
	}
	// Late in a long event the classes are many and their players have met. From
	// about round 13 of 50 players, or 30 of 300, the search seldom succeeds.
	if each := meetings / max(1, n); each*each >= 3*n && r.groups() > 2 {
		return 0
	}
	return n * (60 + n/8)
}

// outcome is how an attempt to attain the search's value ended.
type outcome uint8

const (
	attained outcome = iota
	refined          // it failed, and the classes now know better
	hopeless
)

// pairByClasses pairs the round if real players attain the value of the search
// over classes, which proves them the best. Where they do not, it tells more
// players apart and tries again. It reports whether it succeeded.
func (r *round) pairByClasses(steps int64) bool {
	if steps == 0 {
		return len(r.players) == 0
	}
	n, groups := len(r.players), r.groups()
	c := classSearch{
		round:    r,
		byGroup:  make([]groupClasses, groups),
		classes:  make([]class, 0, min(n, 8*int(groups))),
		classOf:  make([]int32, n),
		byeGroup: none,
		known:    make(map[state]value),
		entries:  make([]entry, 0, min(n, 4*int(groups))),
		budget:   budget{r.ctx, steps},
	}
	if r.hasBye() {
		u := r.bestClaimant()
		if r.of(u).ByeBarred {
			return false
		}
		c.byeGroup, c.claimants = r.players[u].group, r.markClaimants(u)
	}
	for g := range groups {
		c.countGroup(g)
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
		if attempt%attemptsPerSweep == 0 {
			for g := range groups {
				if int(c.size(g)) <= attempt {
					c.makeExact(g)
				}
			}
		}
	}
	return false
}

// chooseBetweenGroups retraces the recurrence down the groups. At each choice it
// takes the first player in the style's order whose class keeps the value. Those
// passed over could not have attained the bound, whoever they have met.
func (c *classSearch) chooseBetweenGroups() outcome {
	c.unpair()
	var taken multiset
	for g := range c.groups() {
		goal := c.best(g, &taken)
		if g == c.byeGroup {
			u := c.pick(g, forBye, func(id int32) bool { return c.same(c.withBye(id, &taken), goal) }, none)
			if u == none {
				return hopeless
			}
			c.mates[u] = theBye
			taken.add(c.classOf[u])
		}
		var going multiset
		leavers := make([]int32, 0, maxTaken)
		if hasLeavers := goal.downs != 0 && c.entries[goal.downs-1].minusGroup == -g; hasLeavers {
			start := c.entries[goal.downs-1]
			goal.downs = start.next
			for count := start.number; count > 0; count-- {
				keeps := func(id int32) bool { return c.same(c.withDown(id, &taken, &going, count, c.byGroup[g].from), goal) }
				u := c.pick(g, forGoingDown, keeps, none)
				if u == none {
					return hopeless
				}
				c.mates[u], leavers = u, append(leavers, u) // their own mate, so as not to be picked twice
				taken.add(c.classOf[u])
				going.add(c.classOf[u])
			}
		}
		c.byGroup[g].expected, _ = c.within(g, &taken)
		taken = c.passOn(g, &taken, &going)
		if o := c.chooseOpponents(g, leavers, &taken); o != attained {
			return o
		}
	}
	return attained
}

// pick returns the first unpaired player of a group whose class keeps the value,
// or none. If they are to meet someone, the game must cost what the search took it
// to. Without lots the order is that of rank, so the first found ends the loop.
func (c *classSearch) pick(g int32, o order, keeps func(class int32) bool, opponent int32) int32 {
	l := &c.byGroup[g]
	kept := make([]bool, 0, 16)
	for id := l.from; id < l.to; id++ {
		kept = append(kept, keeps(id))
	}
	u, end, step := c.starts[g+1]-1, c.starts[g]-1, int32(-1)
	if o == forComingUp {
		u, end, step = end+1, u+1, 1
	}
	best, least := none, uint64(0)
	for ; u != end && (best == none || c.style == Random); u += step {
		isEarlier := best == none || c.priority(o, u) < least
		if isEarlier && c.mates[u] == none && kept[c.classOf[u]-l.from] && c.costsAsAssumed(opponent, u) {
			best, least = u, c.priority(o, u)
		}
	}
	return best
}

// costsAsAssumed reports whether a game is allowed, and costs what the search assumed
// for its classes. Those show sides and earlier pair-downs, so only a club can differ.
func (c *classSearch) costsAsAssumed(u, v int32) bool {
	if u == none {
		return true
	}
	assumed, _ := c.between(&c.classes[c.classOf[u]], &c.classes[c.classOf[v]])
	game, ok := c.game(u, v)
	return ok && game.avoided == assumed.avoided
}

// chooseOpponents serves those going down, the last to be picked first. Each may
// take any of the groups that the list of pair-downs has left, and tries the
// nearest first.
func (c *classSearch) chooseOpponents(g int32, leavers []int32, taken *multiset) outcome {
	for i, u := range slices.Backward(leavers) {
		goal, upper := c.place(g, taken), c.classOf[u]
		targets := make([]int32, 0, maxTaken)
		for s := goal.downs; len(targets) <= i && s != 0; s = c.entries[s-1].next {
			targets = append(targets, c.entries[s-1].number)
		}
		v := none
		for at := 0; at < len(targets) && v == none; at++ {
			rest := value{c.without(goal.downs, at), goal.cost, true}
			v = c.pick(targets[at], forComingUp, func(id int32) bool { return c.same(c.withGame(upper, id, taken), rest) }, u)
		}
		if v == none {
			return c.tellApart(u, leavers, targets)
		}
		c.join(u, v)
		taken.remove(upper)
		taken.add(c.classOf[v])
	}
	return attained
}

// without returns a list less one of its entries.
func (c *classSearch) without(s downList, at int) downList {
	first := c.entries[s-1]
	if at == 0 {
		return first.next
	}
	return c.prepend(first.minusGroup, first.number, c.without(first.next, at-1))
}

// tellApart refines the classes after u, going down, found no opponent. The
// leavers get classes of their own, and u's club is shown. So do the players of the
// target groups' smallest classes, as u may have met all of a small one.
func (c *classSearch) tellApart(u int32, leavers, targets []int32) outcome {
	p := &c.players[u]
	changed := c.split(p.group, leavers, 0)
	changed = c.showClub(p.group, p.club) || changed
	for _, h := range targets {
		changed = c.showClub(h, p.club) || changed
	}
	for _, most := range [...]int32{4, 16, 64} { // the sizes that count as small, until one is news
		for _, h := range targets {
			changed = c.split(h, nil, most) || changed
		}
		if changed {
			return refined
		}
	}
	return hopeless
}

// pairRemainders pairs within each group, and holds the cost to what the search
// expected. The small groups, which are those that may miss it, come first.
func (c *classSearch) pairRemainders() outcome {
	result := attained
	for _, small := range [...]bool{true, false} {
		for g := range c.groups() {
			if (c.size(g) <= maxSubsets) != small {
				continue
			}
			got, ok, err := c.pairWithin(g)
			switch {
			case err != nil || !c.budget.spend(1):
				return hopeless
			case ok && got == c.byGroup[g].expected: // attained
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
