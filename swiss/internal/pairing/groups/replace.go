package groups

import (
	"math"
	"slices"
)

// candidate is a pairing that the look-ahead weighs.
type candidate struct {
	mates   []int32
	sortKey []uint64
}

func (r *round) candidate(mates []int32) candidate {
	criteria, choices := r.sortKey(mates)
	return candidate{mates, append(criteria, choices...)}
}

func (c candidate) compare(d candidate) int { return slices.Compare(c.sortKey, d.sortKey) }

// chooser searches for the best pairing that leaves the round's openRounds pairable.
type chooser struct {
	*round
	*scheduler
	best candidate // so far
}

// replacement returns that pairing, or the best that it finds if s gives up. Its
// last search must have found a schedule in f: of this round and those.
func (r *round) replacement(s *scheduler, f *factor) []int32 {
	c, schedule := chooser{round: r, scheduler: s}, slices.Clone(s.found)
	s.refill()
	c.branch(f, f.openGames)
	if s.gaveUp || c.best.mates == nil {
		for i := range schedule {
			if x := r.candidate(r.matesOf(&schedule[i])); c.improves(x) {
				c.best = x
			}
		}
		c.weighListed(f, false)
	} else if r.style.usesLots() && r.listPairings(&f.openGames, func([]int32) {}) {
		c.weighListed(f, true)
	}
	return c.best.mates
}

func (c *chooser) improves(x candidate) bool { return c.best.mates == nil || x.compare(c.best) < 0 }

// allows reports whether it found a schedule in f whose first round has some games.
func (c *chooser) allows(f *factor, games []game) bool {
	rest := *f
	return rest.playAll(games) && c.spend(0) && c.fits(&rest, c.openRounds+1)
}

// branch searches the pairings of the allowed games, of which f has played those that
// are settled. It is branch and bound: their best, even if it leaves too few rounds,
// is a bound on the others.
func (c *chooser) branch(f *factor, allowed openGames) {
	if !c.spend(pairingSteps) {
		return
	}
	allowed = f.playable(allowed)
	x, ok := c.bestOf(&allowed)
	if !ok || !c.improves(x) {
		return
	}
	games := slices.DeleteFunc(c.gamesOf(x.mates), func(g game) bool { return !f.isOpen(g.i, g.j) })
	if c.allows(f, games) {
		c.best = x
		return
	}
	c.avoid(f, allowed, c.conflict(f, games))
}

// avoid is branch for the pairings that lack one of some games. Those that keep the
// first games come first, as they are likely to be the best.
func (c *chooser) avoid(f *factor, allowed openGames, games []game) {
	if len(games) == 0 {
		return
	}
	g := games[0]
	if with := *f; with.play(g.i, g.j) {
		c.avoid(&with, allowed.settle(g.i, g.j), games[1:])
	}
	allowed.toggle(g.i, g.j)
	c.branch(f, allowed)
}

// conflict cuts down games that cannot all be in this round to those that are to
// blame, as far as a quick test shows. The fewer they are, the fewer the branches.
func (c *chooser) conflict(f *factor, games []game) []game {
	rest := *f
	needsSearch := rest.playAll(games)
	for at := len(games) - 1; at >= 0 && !c.budget.isSpent(); at-- {
		others := slices.Concat(games[:at], games[at+1:])
		rest = *f
		refuted := !rest.playAll(others)
		if !refuted && needsSearch {
			_, refuted = c.attempt(&rest, c.openRounds+1, attemptSteps)
		}
		if refuted {
			games = others
		}
	}
	return games
}

// bestOf returns the best pairing of the allowed games, and whether they have one.
// It passes the others off as games that have been played.
func (r *round) bestOf(allowed *openGames) (candidate, bool) {
	f, n := *r.f, int32(len(r.players))
	f.Players, f.Rematches = slices.Clone(f.Players), false
	for i := range n {
		p, barred := &f.Players[i], (bit(n)-1)&^allowed.edges[i]&^bit(i)
		p.Met, p.ByeBarred = make([]int32, 0, barred.count()), !allowed.isOpen(i, n)
		for ; barred != 0; barred &= barred - 1 {
			p.Met = append(p.Met, barred.first())
		}
	}
	narrowed := newRound(r.ctx, &f, r.style)
	if narrowed.pair() != nil {
		return candidate{}, false
	}
	return r.candidate(narrowed.mates), true
}

// weighListed takes the best of the listed pairings, with a lot for each to break
// ties. If the list is complete, that settles what branch has left in doubt. With
// onlyTies none is better than the best so far, and the lots are all that is asked.
func (c *chooser) weighListed(f *factor, onlyTies bool) {
	c.refill()
	lots, least := c.stream(none), uint64(math.MaxUint64)
	complete := c.listPairings(&f.openGames, func(mates []int32) {
		lot := lots.Uint64()
		if onlyTies && (lot > least || !c.sameBetweenGroups(mates, c.best.mates)) {
			return
		}
		x := c.candidate(mates)
		order := x.compare(c.best)
		if wins := order < 0 || order == 0 && lot < least; wins && c.allows(f, c.gamesOf(mates)) {
			c.best, least = candidate{slices.Clone(mates), x.sortKey}, lot
		}
	})
	c.gaveUp = c.gaveUp || !complete
}

// sameBetweenGroups reports whether a pairing has the bye and the pair-downs of another.
func (r *round) sameBetweenGroups(mates, others []int32) bool {
	for u, v := range others {
		withinGroup := v != theBye && r.players[u].group == r.players[v].group
		if !withinGroup && mates[u] != v {
			return false
		}
	}
	return true
}

// listPairings yields legal pairings, those that are best at the top first, and
// reports whether they were few enough to yield all.
func (r *round) listPairings(open *openGames, yield func(mates []int32)) bool {
	n := int32(len(r.players))
	var opponents [maxAhead]set // by rank
	for u := range n {
		for v := range n {
			opponents[u] |= set(one(open.isOpen(r.indexOf(u), r.indexOf(v)))) << v
		}
	}
	mates, steps, listed := make([]int32, n), listSteps, 0
	var pair func(left set) bool
	pair = func(left set) bool {
		if left == 0 {
			yield(mates)
			listed++
			return listed <= maxListed
		}
		u := left.first()
		for others := left & opponents[u]; others != 0; others &= others - 1 {
			v := others.first()
			mates[u], mates[v] = v, u
			steps--
			if steps < 0 || !pair(left&^bit(u)&^bit(v)) {
				return false
			}
		}
		return true
	}
	if !r.hasBye() {
		return pair(bit(n) - 1)
	}
	order := r.sorted(span(0, n), forBye)
	slices.SortStableFunc(order, func(u, v int32) int { return r.claim(u).compare(r.claim(v)) })
	for _, u := range order {
		mates[u] = theBye
		if !r.of(u).ByeBarred && !pair((bit(n)-1)&^bit(u)) {
			return false
		}
	}
	return true
}
