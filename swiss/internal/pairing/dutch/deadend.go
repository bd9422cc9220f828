package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// checkField makes sure that the round can be paired, and finds the scoregroup
// of the bye (C5).
func (e *engine) checkField() error {
	if e.cancelled() || e.pairable() || e.err != nil {
		return e.err
	}
	if e.f.Rematches && e.concede() {
		return e.err
	}
	stuck := e.stuck(e.order, e.unbarred)
	if e.f.Rematches {
		stuck = e.stuckByBans()
	}
	if e.err != nil {
		return e.err
	}
	return &pairing.DeadEnd{Stuck: stuck}
}

// pairable sets byeGroup too. The lowest who is not barred can nearly always have
// the bye.
func (e *engine) pairable() bool {
	if !e.odd {
		return e.completable(nil, 0)
	}
	if e.chooseByeGroup(func(int32) bool { return true }) && e.completable(nil, 0) {
		return true
	}
	// Those who can have the bye are those whom some maximum matching leaves out.
	return e.maximum(e.order, 0, nil) == 1 && e.err == nil && e.chooseByeGroup(func(at int32) bool {
		part, _ := e.checker.Part(at)
		return part == matching.Exposable
	})
}

// chooseByeGroup sets byeGroup by the last unbarred player whose place in the
// order is possible, and reports whether there is one.
func (e *engine) chooseByeGroup(possible func(at int32) bool) bool {
	for at, v := range slices.Backward(e.order) {
		if e.unbarred(v) && possible(int32(at)) {
			e.byeGroup, e.stored = int(e.players[v].group), nil // which held the bye's neighbours
			return true
		}
	}
	return false
}

// concede turns the absolute criteria into costs above all others, and reports
// whether the round can then be paired. Only the bye outranks a rematch. So it
// keeps C1 absolute if that allows as good a bye, since rematches make every
// player a kind of their own.
func (e *engine) concede() bool {
	e.lenient = true
	m := e.newModel(&bracket{group: noGroup})
	if !m.solveField(ignoreRematches) {
		return false
	}
	least := m.byeConcession()
	if !m.solveField(barRematches) || m.byeConcession() > least {
		e.rematching = true
		e.countMeetings()
		if !m.solveField(chargeRematches) {
			return false
		}
	}
	if e.odd {
		e.byeGroup = int(e.players[m.player[e.matcher.Mate(int32(len(e.order)))]].group)
	}
	// If a second bye is the only concession, the cheapest matchings are those that keep
	// C1 and C3 and give it to one who is no worse barred. That is an ordinary round
	// with other candidates for the bye, which all the solvers can take.
	if e.shortcuts && !e.rematching && !m.hasClash() {
		e.lenient, e.secondBye = false, int32(least)
	}
	e.stored = nil // which held the bye's neighbours
	return true
}

// hasClash reports whether the field's matching breaks C3.
func (m *model) hasClash() bool {
	for u, v := range m.e.order {
		if w := m.player[m.e.matcher.Mate(int32(u))]; w != nobody && m.e.clash(v, w) {
			return true
		}
	}
	return false
}

// noGroup is the scoregroup of the empty bracket above the field, whose model
// has only the concessions and C5 to weigh.
const noGroup = -1

// solveField matches the whole field for the fewest concessions and then C5.
func (m *model) solveField(rule rematchRule) bool {
	m.reset()
	m.rematchRule, m.horizon = rule, wholeField
	m.addOutsiders(m.e.order, lowerZone)
	m.add(kind{zone: byeZone}, nobody, count[int](m.e.odd))
	return m.match(m.byeScore.Word + 1)
}

// byeConcession returns the first digit of the current matching's cost.
func (m *model) byeConcession() uint64 {
	return m.e.matcher.Total()[m.secondBye.Word] >> m.secondBye.Shift
}

// stuckByBans is stuck for a field in which only the bans count.
func (e *engine) stuckByBans() []int32 {
	bare := pairing.Field{Players: make([]pairing.Player, len(e.players))}
	for v := range bare.Players {
		bare.Players[v].Bans = e.f.Players[v].Bans
	}
	d := newEngine(e.ctx, &bare)
	stuck := d.stuck(d.order, d.unbarred)
	e.fail(d.err)
	return stuck
}

// stuck returns, ascending, a small group of list that cannot all be given an
// opponent in it or the bye, or nil if all of list can. The group is some odd
// components of the Gallai-Edmonds decomposition that outnumber their
// neighbours, and the smallest of several tried.
func (e *engine) stuck(list []int32, takesBye func(int32) bool) []int32 {
	if len(list)%2 == 0 {
		takesBye = nil
	}
	if e.maximum(list, 0, takesBye) == 0 || e.err != nil {
		return nil
	}
	d, bye := e.checker.Decompose(), int32(len(list))
	// At first all the components but the bye's, which outnumber the whole barrier.
	best := slices.DeleteFunc(d.Exposable, func(v int32) bool {
		_, holdsBye := slices.BinarySearch(d.Component(v), bye)
		return holdsBye
	})
	tries := 4 // each takes as long as the matching, and the first is mostly the smallest
	if len(best) <= 2 {
		tries = 0 // two who are left to each other are best named together
	}
	slices.SortStableFunc(d.Unmatched, func(u, v int32) int { return len(d.Component(u)) - len(d.Component(v)) })
	for _, v := range d.Unmatched[:min(tries, len(d.Unmatched))] {
		if group := d.Competitors(e.ctx, v); !e.cancelled() && len(group) < len(best) && !slices.Contains(group, bye) {
			best = group
		}
	}
	stuck := make([]int32, len(best))
	for i, at := range best {
		stuck[i] = list[at]
	}
	slices.Sort(stuck)
	return stuck
}
