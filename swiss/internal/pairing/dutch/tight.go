package dutch

import "slices"

// Finding a remainder's exchange and transposition takes three more matchings. For
// a small one, this file reads them from the matching that is already there.
//
// A best candidate has only tight edges, and on C10 to C21 it equals the current
// one. The first candidate that passes those two tests is therefore no later than
// the answer. If it has the current floaters, the same games below complete it, so
// it is the answer. If not, no exchange before its own need be tried.

// firstTight returns the first candidate of the remainder that passes the tests, by
// numbers in the remainder, or nil if that would take long. Proved says that it is
// the answer.
func (r *remainder) firstTight() (first *option, proved bool) {
	e := r.e
	if len(r.places) > smallSize || e.lenient || !e.shortcuts {
		return nil, false
	}
	var vertexRoom, memberRoom [smallSize]int32
	vertices, members := vertexRoom[:0], memberRoom[:0]
	for _, i := range r.places {
		vertices, members = append(vertices, int32(slices.Index(r.place, i))), append(members, r.b.members[i])
	}
	e.stepsLeft = e.steps
	s := smallSolver{e: e, b: &bracket{group: r.b.group, members: members}}
	s.all, s.pairable[0] = 1<<len(members)-1, 1
	var floats, mayFloat set
	for j, v := range vertices {
		for i, u := range vertices[:j] {
			if e.matcher.Tight(u, v) {
				s.join(i, j)
			}
		}
		floats |= set(count[int](r.floats(v))) << j
		mayFloat |= set(count[int](r.floating > len(r.limbo) && r.tightTo(v, len(r.place), len(r.kind)))) << j
	}
	s.pricePairs()
	s.findBest(floats)
	best := s.best
	for others := range s.leaving(floats.size()) {
		if others == floats || others&^mayFloat != 0 {
			continue
		}
		s.findBest(others)
		if e.stepsLeft < 0 {
			break
		}
		if s.best.quality == best.quality && slices.Compare(s.best.key[:], best.key[:]) < 0 {
			best = s.best
		}
	}
	if e.stepsLeft < 0 {
		return nil, false
	}
	return &best, best.floats == floats
}

// tightTo reports whether vertex u has a tight edge to one of from..to. If not,
// no cheapest matching gives it such a mate.
func (m *model) tightTo(u int32, from, to int) bool {
	for v := int32(from); int(v) < to; v++ {
		if m.e.matcher.Tight(u, v) {
			return true
		}
	}
	return false
}

// pairEarliest tries the earliest S1 that is not ruled out, and reports whether it
// has paired the remainder. If not, the answer has an exchange.
func (r *remainder) pairEarliest() bool {
	first, proved := r.firstTight()
	if first == nil {
		return r.transpose(r.places[:r.pairs], r.places[r.pairs:])
	}
	var s1, s2 []int32
	for i, place := range r.places {
		if int(first.mate[i]) < i { // the lower of a pair, or a floater
			s2 = append(s2, place)
			continue
		}
		s1 = append(s1, place)
		if proved {
			r.b.join(place, r.places[first.mate[i]])
		}
	}
	r.e.used.tight += count[int](proved)
	return proved || r.transpose(s1, s2)
}
