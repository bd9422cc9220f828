package dutch

import (
	"cmp"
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
		e.rematching, e.rematched = true, countRematches(e.f)
		if !m.solveField(chargeRematches) {
			return false
		}
	}
	if e.odd {
		e.byeGroup = int(e.players[m.player[e.matcher.Mate(int32(len(e.order)))]].group)
	}
	return true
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
	d := e.decompose(list, takesBye)
	var best []int32 // at first all the components, which outnumber the whole barrier
	for _, component := range d.components {
		if !d.holdsBye(component) {
			best = append(best, component...)
		}
	}
	if len(best) <= 2 { // two who are left to each other are best named together
		d.roots = nil
	}
	const tries = 4 // each takes as long as the matching, and the first is mostly the smallest
	for _, root := range d.roots[:min(tries, len(d.roots))] {
		if group := d.closure(root); group != nil && len(group) < len(best) {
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

// decomposition is that of the last maximum matching, by places in its list.
type decomposition struct {
	*engine
	list       []int32
	takesBye   func(int32) bool
	components [][]int32
	component  []int // of each exposable vertex
	roots      []int // the components with an unmatched vertex, smallest first
	barrier    []int32
}

func (e *engine) decompose(list []int32, takesBye func(int32) bool) *decomposition {
	d := &decomposition{engine: e, list: list, takesBye: takesBye, component: make([]int, len(e.kinds))}
	numbers := map[int32]int{}
	for at := range int32(len(e.kinds)) {
		switch part, id := e.checker.Part(at); part {
		case matching.Covered:
		case matching.Barrier:
			d.barrier = append(d.barrier, at)
		case matching.Exposable:
			c, ok := numbers[id]
			if !ok {
				c, numbers[id] = len(d.components), len(d.components)
				d.components = append(d.components, nil)
			}
			d.component[at], d.components[c] = c, append(d.components[c], at)
			if e.checker.Mate(at) == matching.None {
				d.roots = append(d.roots, c)
			}
		}
	}
	slices.SortStableFunc(d.roots, func(a, b int) int { return cmp.Compare(len(d.components[a]), len(d.components[b])) })
	return d
}

func (d *decomposition) holdsBye(component []int32) bool {
	return int(component[len(component)-1]) == len(d.list)
}

// closure returns an unmatched component, and those matched with its
// neighbours, and so on. Each neighbour brings one component, so they stay one
// short. It is nil if the bye is among them.
func (d *decomposition) closure(root int) []int32 {
	group, barrier := slices.Clone(d.components[root]), slices.Clone(d.barrier)
	for i := 0; i < len(group); i++ {
		if int(group[i]) == len(d.list) || d.cancelled() {
			return nil
		}
		v := d.list[group[i]]
		barrier = slices.DeleteFunc(barrier, func(at int32) bool {
			isBye := int(at) == len(d.list)
			if isBye && !d.takesBye(v) || !isBye && !d.legal(v, d.list[at]) {
				return false
			}
			group = append(group, d.components[d.component[d.checker.Mate(at)]]...)
			return true
		})
	}
	return group
}
