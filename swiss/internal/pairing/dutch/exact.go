package dutch

import "slices"

// This file solves any bracket. One cheapest matching of the model gives the
// best value of every criterion; then the order of article 4 is applied one
// decision at a time, each keeping that value.

// solveExact starts with as little of the field as may do. Stand-ins only ever
// flatter a candidate, so if the winner with them does as well among the real
// players, it is the winner. The first cheapest matching is checked too, to fail early.
func (e *engine) solveExact(b *bracket) {
	m := e.newModel(b)
	for m.horizon = e.firstHorizon(b); m.horizon <= wholeField && e.err == nil; m.horizon++ {
		b.clear()
		if m.findBest() && m.isReal() && m.choose() && m.isReal() {
			e.used.standIns += count[int](m.horizon < wholeField)
			return
		}
	}
}

// firstHorizon guesses the nearest at which stand-ins would pass their check, and
// save much. They cannot stand for the bye, or for concessions.
func (e *engine) firstHorizon(b *bracket) horizon {
	own := e.densityWith(e.groups[b.group].own, b.members[:b.mdps])
	next, lower := e.group(b.group+1), e.group(b.group+2)
	// C3 can make too many float, from this bracket or for the sake of those below.
	lopsided := own.lopsided() || next.down.lopsided() || lower.down.lopsided()
	fewBelow := int(next.down.size) < e.large
	takesAny := int(next.own.size) > max(e.large/2, 2*b.mdps-len(b.members)) // as is likely
	switch {
	case e.lenient || e.settlesBye(b) || lopsided || fewBelow:
		return wholeField
	case takesAny:
		return ownBracket
	}
	return nextBracket
}

// isReal looks for proof that the players below can do what the stand-ins do in
// the current matching.
func (m *model) isReal() bool {
	e, next := m.e, m.b.group+1
	switch {
	case m.horizon == wholeField:
		return true
	case m.floating == 0:
		return e.completable(nil, next)
	}
	var beyond []int32 // those who leave the last bracket of the model
	for u, v := range m.player {
		own, other := m.kindOf(int32(u)).zone, m.kindOf(e.matcher.Mate(int32(u))).zone
		if v != nobody && (other == standInZone || own == mdpZone && other == mdpZone) {
			beyond = append(beyond, v)
		}
	}
	if m.horizon == ownBracket { // all tie on C8, so the winner must be ideal
		return e.absorbs(beyond, next)
	}
	return e.completable(beyond, next+1)
}

// findBest matches the whole bracket, and counts its floaters. Vertex i is then
// place i. It solves again for each of its guesses that proves wrong.
func (m *model) findBest() bool {
	e, b, n := m.e, m.b, len(m.b.members)
	// C9 applies only to a lone floater. It comes after C6, so it cannot change how
	// many there are.
	m.c9 = e.settlesBye(b) && e.fewestFloaters(n, b.group+1) == 1
	// There is a stand-in for each floater that this guess allows: a pair of residents
	// more than parity asks. If the winner needs no more, any candidate that does is
	// worse on C6, and is not missed.
	m.floating = b.mdps + 2 + n%2
	for e.err == nil {
		m.reset()
		for i := range int32(n) {
			m.add(m.member(i, anyRole, b.mdps > 0 && !b.isMDP(i)), b.members[i], 1)
			m.place = append(m.place, i)
		}
		m.addBelow()
		ok, floating := m.match(m.criteria), 0
		for u := int32(0); ok && int(u) < n; u++ {
			floating += count[int](m.floats(u))
		}
		tooFewStandIns := m.horizon < wholeField && m.floating < n && (!ok || floating > m.floating)
		switch {
		case tooFewStandIns:
			m.floating = n
		case m.c9 && floating > 1:
			m.c9 = false
		case !ok || !m.splitBands():
			m.floating = floating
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
	// Settled is the cost of the pairs that the remainder's models leave out: those
	// of the MDPs and, if nobody floats, those below the bracket.
	settled := make([]uint64, m.Words)
	for u := int32(len(b.members)); m.floating == 0 && int(u) < len(kinds); u++ {
		if v := m.e.matcher.Mate(u); v > u {
			m.cost(kinds[u], kinds[v], settled)
		}
	}
	if !m.chooseLimbo() || !m.assign(int32(b.mdps)) {
		return false
	}
	r := remainder{model: m, places: b.appendRemainder(nil)}
	for i, j := range b.mate[:b.mdps] {
		if j == nobody {
			r.limbo = append(r.limbo, int32(i))
		} else {
			m.cost(kinds[i], kinds[j], settled)
		}
	}
	r.best, r.pairs = minus(best, settled), (len(r.places)+len(r.limbo)-m.floating)/2
	// An exchange comes only after all the transpositions without one.
	if r.pairs == 0 || r.pairEarliest() {
		return true
	}
	return m.e.err == nil && r.transpose(r.exchange())
}

// minus returns a total less a part of it.
func minus(total, part []uint64) []uint64 {
	rest := slices.Clone(total)
	for i := range rest {
		rest[i] -= part[i]
	}
	return rest
}

// chooseLimbo settles which MDPs are paired (4.4): each in turn, if any cheapest
// matching pairs them.
func (m *model) chooseLimbo() bool {
	contested, seats := m.contested()
	if m.worthProposing(len(contested)) {
		m.proposeLimbo(contested)
		if m.e.err != nil {
			return false
		}
		contested, seats = m.contested()
	}
	for _, u := range contested {
		if seats[m.bandOf[u]] == 0 || !m.e.plain && m.floats(u) && !m.tightTo(u, m.b.mdps, len(m.place)) {
			continue
		}
		var err error
		if alreadySo := !m.e.plain && !m.floats(u) && m.e.matcher.Loose(u); !alreadySo {
			_, err = m.e.matcher.Prefer(m.e.ctx, u, func(v int32) int { return count[int](m.opponent(u, v) == nobody) })
		}
		switch {
		case m.e.fail(err):
			return false
		case m.floats(u):
			m.recast(u, inLimbo)
		default:
			m.recast(u, paired)
			seats[m.bandOf[u]]--
		}
	}
	return true
}

// contested returns the MDPs without a role in whose band some such are paired
// and some are not, and for each band how many are. C7 has fixed that number.
func (m *model) contested() (contested []int32, seats []int) {
	seats = make([]int, len(m.floaterScores))
	all := slices.Clone(seats)
	for u := range int32(len(m.bandOf)) {
		if m.kindOf(u).role == anyRole {
			contested = append(contested, u)
			seats[m.bandOf[u]] += count[int](!m.floats(u))
			all[m.bandOf[u]]++
		}
	}
	allOrNone := func(u int32) bool { return seats[m.bandOf[u]]%all[m.bandOf[u]] == 0 }
	return slices.DeleteFunc(contested, allOrNone), seats
}

// remainder is what is left of a bracket once its MDPs are settled.
type remainder struct {
	*model
	places, limbo []int32
	pairs         int
	best          []uint64 // the cost that a matching of it must have
}

// transpose finds the first transposition of s2 that makes a best candidate, and
// reports whether there is one.
func (r *remainder) transpose(s1, s2 []int32) bool {
	r.reset()
	r.addMembers(s1, inS1)
	r.addMembers(s2, inS2)
	r.addMembers(r.limbo, inLimbo)
	r.addBelow()
	return r.match(r.criteria) && slices.Equal(r.total(), r.best) && r.assign(int32(len(s1)))
}

// assign gives each of the first s1 vertices that is paired in the bracket its
// first possible opponent among the members after them (4.2).
func (m *model) assign(s1 int32) bool {
	var choosers []int32
	for u := range s1 {
		if !m.floats(u) {
			choosers = append(choosers, u)
		}
	}
	if m.worthProposing(len(choosers)) {
		s1 -= m.proposeOpponents(s1, choosers)
	}
	return m.e.takeInOrder(m.b, m.place, s1)
}

// takeInOrder is assign by the matcher alone, whose first vertices are those places
// of b. Each pair that it makes leaves the graph.
func (e *engine) takeInOrder(b *bracket, places []int32, s1 int32) bool {
	inS2 := func(v int32) bool { return v >= s1 && int(v) < len(places) }
	rank := func(v int32) int { return count[int](!inS2(v)) }
	for u, firstFree := int32(0), s1; u < s1 && !e.cancelled(); u++ {
		if !inS2(e.matcher.Mate(u)) { // in Limbo
			continue
		}
		for b.mate[places[firstFree]] != nobody {
			firstFree++
		}
		// A cheapest matching has only tight edges. So if u's first is the one that it
		// has, there is no need to ask.
		v := firstFree
		for !e.matcher.Tight(u, v) {
			v++
		}
		if v != e.matcher.Mate(u) {
			if _, err := e.matcher.Prefer(e.ctx, u, rank); e.fail(err) {
				break
			}
		}
		b.join(places[u], places[e.matcher.Mate(u)])
		e.fail(e.matcher.Remove(e.ctx, u))
	}
	return e.err == nil
}
