package dutch

import "slices"

// The matcher takes linear time for each decision of article 4. A large bracket
// has too many for that, so this file drafts most of them on a sketch. The sketch
// never refuses what is possible, so a draft's first decisions are right if the
// model can still reach its best cost after them. It errs only about past
// opponents, who matter when few are left; so if need be the last decisions are
// taken back, more and more of them, until the model agrees.

// worthDrafting reports whether the matcher would be slower over so many decisions.
func (m *model) worthDrafting(decisions int) bool {
	return decisions > m.e.largeSet || decisions > 2 && decisions*len(m.kind)/64 > m.e.largeSet
}

// confirm returns how many of a draft's decisions stand, and leaves the model
// solved after them. Apply rebuilds the model for the first so many, and returns
// the cost that it should then have.
func (m *model) confirm(drafted int, apply func(kept int) []uint64) int {
	for kept, tail := drafted, 0; ; tail = max(1, 3*tail) {
		kept = max(0, kept-tail)
		best := apply(kept)
		if m.match(m.criteria) && slices.Equal(m.total(), best) || kept == 0 || m.e.err != nil {
			m.e.used.drafted += count[int](kept > 0)
			return kept
		}
	}
}

// draftLimbo gives most of the contested movers the role of being paired or in
// Limbo, the earliest paired that can be.
func (m *model) draftLimbo(contested []int32) {
	s := m.newSketch()
	if s == nil {
		return
	}
	var residents []int32
	for n := range s.nodes {
		if m.kinds[s.nodes[n].kind].zone == residentZone {
			residents = append(residents, int32(n))
		}
	}
	var roles []role
	for _, u := range contested {
		if m.e.cancelled() {
			return
		}
		a := s.node[u]
		if b := s.take(a, residents); b != nobody {
			s.cell(s.nodes[a].paired, b).pairs++
			roles = append(roles, paired)
		} else {
			roles = append(roles, inLimbo)
		}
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

// assign gives each of the first tops vertices that is paired in the bracket its
// first possible opponent among the places after them (4.2).
func (m *model) assign(tops int32) bool {
	var choosers []int32
	for u := range tops {
		if m.current(u) != nobody {
			choosers = append(choosers, u)
		}
	}
	if m.worthDrafting(len(choosers)) {
		tops -= m.draftOpponents(tops, choosers)
	}
	return m.e.takeInOrder(m.b, m.place, tops)
}

// draftOpponents pairs most of the choosers, takes those pairs out of the model,
// and returns their number.
func (m *model) draftOpponents(tops int32, choosers []int32) int32 {
	for u := range tops { // so that the sketch knows which movers are paired
		if k := &m.kinds[m.kind[u]]; k.role == anyRole && m.current(u) == nobody {
			m.recast(u, inLimbo)
		} else if k.role == anyRole {
			m.recast(u, paired)
		}
	}
	var opponents []int32
	if s := m.newSketch(); s != nil {
		opponents = s.opponents(tops, choosers)
	}
	best, all := m.total(), m.vertices
	return int32(m.confirm(len(opponents), func(kept int) []uint64 {
		taken, cost := make([]bool, len(all.kind)), make([]uint64, m.words)
		for i, v := range opponents {
			u := choosers[i]
			if m.b.mate[all.place[u]], m.b.mate[all.place[v]] = nobody, nobody; i < kept {
				m.b.join(all.place[u], all.place[v])
				m.cost(all.kind[u], all.kind[v], cost)
				taken[u], taken[v] = true, true
			}
		}
		m.vertices = vertices{player: unless(all.player, taken), place: unless(all.place, taken), kind: unless(all.kind, taken)}
		return minus(best, cost)
	}))
}

// opponents returns the first possible opponent of one chooser after another, for
// as long as the sketch finds one.
func (s *sketch) opponents(tops int32, choosers []int32) (opponents []int32) {
	var pool []int32 // its nodes, whose lists of vertices this uses up
	for n := range s.nodes {
		if u := s.nodes[n].vertices[0]; u >= tops && s.m.kinds[s.nodes[n].kind].zone == residentZone {
			pool = append(pool, int32(n))
		}
	}
	for len(opponents) < len(choosers) && !s.m.e.cancelled() {
		u := choosers[len(opponents)]
		n, at := s.firstCandidate(u, pool)
		if n == nobody {
			break
		}
		if s.take(s.node[u], []int32{n}) != nobody {
			list := s.nodes[n].vertices
			opponents = append(opponents, list[at])
			copy(list[1:], list[:at])
			s.nodes[n].vertices = list[1:]
		}
	}
	return opponents
}

// firstCandidate returns the node, and the index in it, of the first vertex of
// the pool that u may play and that the sketch has not refuted.
func (s *sketch) firstCandidate(u int32, pool []int32) (node int32, at int) {
	node, first := nobody, int32(len(s.node))
	for _, n := range pool {
		if c := s.cell(s.node[u], n); c.apart || c.refuted {
			continue
		}
		for i, v := range s.nodes[n].vertices {
			if v > first {
				break
			}
			if s.m.allowed(u, v) {
				node, at, first = n, i, v
				break
			}
		}
	}
	return node, at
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

// minus returns a total less a part of it.
func minus(total, part []uint64) []uint64 {
	rest := slices.Clone(total)
	for i := range rest {
		rest[i] -= part[i]
	}
	return rest
}
