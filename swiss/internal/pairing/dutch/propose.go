package dutch

import "slices"

// The matcher takes linear time for each decision of article 4. A large bracket
// has too many for that, so this file has the quotient propose them.
//
// The quotient never refuses what is possible, so no proposal comes later in the
// order than the true decision. The first so many are therefore right if the model
// can still reach its best cost after them. The quotient errs only about past
// opponents, who matter when few are left; so if need be the last proposals are
// taken back, more and more of them, until the model agrees.

// worthProposing reports whether the matcher would be slower over so many
// decisions. Each takes it longer as the graph grows, so it counts once for each 64
// vertices: in a graph of thousands, even three are enough.
func (m *model) worthProposing(decisions int) bool {
	return decisions > m.e.large || decisions > 2 && decisions*len(m.kind)/64 > m.e.large
}

// confirm returns how many of the proposals stand, and leaves the model solved
// after them. Apply rebuilds the model for the first so many, and returns the cost
// that it should then have.
func (m *model) confirm(proposed int, apply func(kept int) []uint64) int {
	for kept, tail := proposed, 0; ; tail = max(1, 3*tail) {
		kept = max(0, kept-tail)
		best := apply(kept)
		if m.match(m.criteria) && slices.Equal(m.total(), best) || kept == 0 || m.e.err != nil {
			m.e.used.proposed += count[int](kept > 0)
			return kept
		}
	}
}

// proposeLimbo gives most of the contested MDPs the role of being paired or in
// Limbo, the earliest paired that can be.
func (m *model) proposeLimbo(contested []int32) {
	q := m.newQuotient(len(contested))
	if q == nil {
		return
	}
	residents := q.residents(0)
	var roles []role
	for _, u := range contested {
		if m.e.cancelled() {
			return
		}
		a, decision := q.partOf[u], inLimbo
		if b := q.take(a, residents); b != nobody {
			// The opponent is still open, so the pair goes back in with its new role.
			q.cell(q.parts[a].paired, b).pairs++
			decision = paired
		}
		roles = append(roles, decision)
	}
	best := m.total()
	m.confirm(len(roles), func(kept int) []uint64 {
		for i, u := range contested {
			if i < kept {
				m.recast(u, roles[i])
			} else {
				m.recast(u, anyRole)
			}
		}
		return best
	})
}

// proposeOpponents pairs most of the choosers, who are among the first s1
// vertices. It takes those pairs out of the model, and returns their number.
func (m *model) proposeOpponents(s1 int32, choosers []int32) int32 {
	for u := range s1 { // so that the quotient knows which MDPs are paired
		switch {
		case m.kindOf(u).role != anyRole:
		case m.floats(u):
			m.recast(u, inLimbo)
		default:
			m.recast(u, paired)
		}
	}
	var opponents []int32
	if q := m.newQuotient(len(choosers)); q != nil {
		opponents = q.opponents(q.residents(s1), choosers)
	}
	best, all := m.total(), m.vertices
	return int32(m.confirm(len(opponents), func(kept int) []uint64 {
		taken, cost := make([]bool, len(all.kind)), make([]uint64, m.Words)
		for i, v := range opponents {
			u := choosers[i]
			m.b.mate[all.place[u]], m.b.mate[all.place[v]] = nobody, nobody
			if i < kept {
				m.b.join(all.place[u], all.place[v])
				m.cost(all.kind[u], all.kind[v], cost)
				taken[u], taken[v] = true, true
			}
		}
		m.vertices = vertices{player: unless(all.player, taken), place: unless(all.place, taken), kind: unless(all.kind, taken)}
		return minus(best, cost)
	}))
}

// residents returns the parts that hold residents from a vertex on.
func (q *quotient) residents(from int32) (list []int32) {
	for a, p := range q.parts {
		if p.vertices[0] >= from && q.m.kinds[p.kind].zone == residentZone {
			list = append(list, int32(a))
		}
	}
	return list
}

// opponents returns the first possible opponent in s2 of one chooser after
// another, for as long as the quotient finds one. It uses up those parts' lists.
func (q *quotient) opponents(s2, choosers []int32) (opponents []int32) {
	for len(opponents) < len(choosers) && !q.m.e.cancelled() {
		u := choosers[len(opponents)]
		b, at := q.firstCandidate(u, s2)
		if b == nobody {
			break
		}
		if q.take(q.partOf[u], []int32{b}) == nobody {
			continue // b is now refuted for u
		}
		list := q.parts[b].vertices
		opponents = append(opponents, list[at])
		copy(list[1:], list[:at]) // at is small, so the list closes up from the front
		q.parts[b].vertices = list[1:]
	}
	return opponents
}

// firstCandidate returns the part, and the index in it, of the first vertex of s2
// that u may play and that the quotient has not refuted.
func (q *quotient) firstCandidate(u int32, s2 []int32) (part int32, at int) {
	part, first := nobody, int32(len(q.partOf))
	for _, b := range s2 {
		if q.cell(q.partOf[u], b).refuted {
			continue
		}
		for i, v := range q.parts[b].vertices {
			if v > first {
				break
			}
			if q.m.allowed(u, v) {
				part, at, first = b, i, v
				break
			}
		}
	}
	return part, at
}

// unless returns a copy of list without the entries that are taken.
func unless(list []int32, taken []bool) (rest []int32) {
	for i, v := range list {
		if !taken[i] {
			rest = append(rest, v)
		}
	}
	return rest
}
