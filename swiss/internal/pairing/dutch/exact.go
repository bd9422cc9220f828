package dutch

import "slices"

// This file solves any bracket. One cheapest matching of the model gives the
// best value of every criterion; then the order of article 4 is applied one
// decision at a time, each keeping that value.

// solveExact starts with as little of the field as may do. Stand-ins only ever
// flatter a candidate, so if the winner with them does as well among the real
// players, it is the winner.
func (e *engine) solveExact(b *bracket) {
	m := e.newModel(b)
	for m.horizon = e.firstHorizon(b); m.horizon <= wholeField && e.err == nil; m.horizon++ {
		b.clear()
		if m.findBest() && m.holds() && m.choose() && m.holds() {
			e.used.idealised += count[int](m.horizon < wholeField)
			return
		}
	}
}

func (e *engine) firstHorizon(b *bracket) horizon {
	switch {
	case e.lenient || e.settlesBye(b) || e.lopsided(b):
		return wholeField
	case len(e.residents(b.group+1)) > e.largeSet/2:
		return ownBracket
	case len(e.downFrom(b.group+2)) > e.largeSet/2:
		return nextBracket
	}
	return wholeField
}

// lopsided guesses that C3 will make many float, from the bracket or the next, or
// that the players below them need many to. Stand-ins would then be in vain.
func (e *engine) lopsided(b *bracket) bool {
	own := e.censusWith(e.groups[b.group].own, b.members[:b.movers])
	return own.lopsided() || e.group(b.group+1).down.lopsided() || e.group(b.group+2).down.lopsided()
}

// holds reports whether real players can do what the stand-ins do in the current
// matching.
func (m *model) holds() bool {
	e, next := m.e, m.b.group+1
	switch {
	case m.horizon == wholeField:
		return true
	case m.floaters == 0:
		return e.completable(nil, next)
	}
	var beyond []int32
	for u, v := range m.player {
		own, other := m.kinds[m.kind[u]].zone, m.kinds[m.kind[e.matcher.Mate(int32(u))]].zone
		if v != nobody && (other == standInZone || own == moverZone && other == moverZone) {
			beyond = append(beyond, v)
		}
	}
	if m.horizon == ownBracket {
		return e.absorbs(beyond, next)
	}
	return e.completable(beyond, next+1)
}

// findBest matches the whole bracket, and counts its floaters. Vertex i is then
// place i.
func (m *model) findBest() bool {
	n := len(m.b.members)
	m.byeCount, m.floaters = m.e.settlesBye(m.b), 2+n%2
	for m.e.err == nil {
		m.reset()
		for i := range int32(n) {
			m.addMember(i, m.insider(i, anyRole, m.b.movers > 0 && !m.b.isMover(i)))
		}
		ok, floaters := m.solve(m.criteria), 0
		for i := int32(0); ok && int(i) < n; i++ {
			floaters += count[int](m.current(i) == nobody)
		}
		switch {
		case m.horizon < wholeField && m.floaters < n && (!ok || floaters > m.floaters):
			m.floaters = n // too few stand-ins
		case m.byeCount && floaters > 1:
			m.byeCount = false
		default:
			m.floaters = floaters
			return ok
		}
	}
	return false
}

// choose fills b.mate with the first best candidate. It fails only if the context
// ends.
func (m *model) choose() bool {
	b := m.b
	best, kinds := m.total(), slices.Clone(m.kind)
	settled := make([]uint64, m.words)
	if m.floaters == 0 { // then the remainder's models leave out the rest of the field
		m.addCosts(int32(len(b.members)), settled)
	}
	if !m.chooseLimbo() || !m.assign(int32(b.movers)) {
		return false
	}
	r := remainder{model: m, places: b.appendRemainder(nil)}
	for i, j := range b.mate[:b.movers] {
		if j == nobody {
			r.limbo = append(r.limbo, int32(i))
		} else {
			m.cost(kinds[i], kinds[j], settled)
		}
	}
	r.best, r.pairs = minus(best, settled), (len(r.places)+len(r.limbo)-m.floaters)/2
	return r.pairs == 0 || r.transpose(r.places[:r.pairs], r.places[r.pairs:]) || m.e.err == nil && r.transpose(r.exchange())
}

// chooseLimbo settles which movers are paired (4.4).
func (m *model) chooseLimbo() bool {
	contested, seats := m.contested()
	if m.worthDrafting(len(contested)) {
		if m.draftLimbo(contested); m.e.err != nil {
			return false
		}
		contested, seats = m.contested()
	}
	for _, u := range contested {
		if seats[m.levels[u]] == 0 {
			continue
		}
		v, err := m.e.matcher.Prefer(m.e.ctx, u, func(v int32) int { return count[int](m.opponent(u, v) == nobody) })
		switch {
		case m.e.fail(err):
			return false
		case m.opponent(u, v) == nobody:
			m.recast(u, inLimbo)
		default:
			m.recast(u, paired)
			seats[m.levels[u]]--
		}
	}
	return true
}

// contested returns the movers without a role on whose score some such are paired
// and some are not, and for each score how many are. C7 has fixed that.
func (m *model) contested() (contested []int32, seats []int) {
	seats = make([]int, len(m.scores))
	all := slices.Clone(seats)
	for u, level := range m.levels {
		if m.kinds[m.kind[u]].role == anyRole {
			contested = append(contested, int32(u))
			seats[level] += count[int](m.current(int32(u)) != nobody)
			all[level]++
		}
	}
	return slices.DeleteFunc(contested, func(u int32) bool { return seats[m.levels[u]]%all[m.levels[u]] == 0 }), seats
}

// takeInOrder gives each of the matcher's first tops vertices that now plays one
// of the pool its first possible opponent there (4.2). The pool is the other
// vertices that have a place in b, which are in order of rank.
func (e *engine) takeInOrder(b *bracket, places []int32, tops int32) bool {
	inPool := func(v int32) bool { return v >= tops && int(v) < len(places) }
	rank := func(v int32) int { return count[int](!inPool(v)) }
	for u, next := int32(0), tops; u < tops && !e.cancelled(); u++ {
		if !inPool(e.matcher.Mate(u)) {
			continue
		}
		for b.mate[places[next]] != nobody {
			next++
		}
		v := next
		for !e.matcher.Tight(u, v) {
			v++
		}
		if v != e.matcher.Mate(u) {
			var err error
			if v, err = e.matcher.Prefer(e.ctx, u, rank); e.fail(err) {
				break
			}
		}
		b.join(places[u], places[v])
		e.fail(e.matcher.Remove(e.ctx, u))
	}
	return e.err == nil
}
