package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// note adds a note on bracket b, and returns it for further details.
func (e *engine) note(b *bracket, kind Kind, criterion uint8, player, other int32) *Note {
	e.notes = append(e.notes, Note{Kind: kind, Criterion: criterion, Player: player, Other: other, Score: e.groups[b.group].score})
	return &e.notes[len(e.notes)-1]
}

// seat gives colours to the pair of places i and j, i first in rank, and notes
// what is amiss with it.
func (e *engine) seat(b *bracket, i, j int32) pairing.Pair {
	high, low := b.members[i], b.members[j]
	p, q := &e.players[high], &e.players[low]
	c, step := fide.Allocate(e.f, high, low, p.Preference, q.Preference)
	if step > 1 && step < 5 {
		loser, winner := high, low
		if c == p.Want {
			loser, winner = low, high
		}
		n := e.note(b, ColourDenied, deniedCriterion(&e.players[loser], p.topscorer || q.topscorer), loser, winner)
		n.Strength, n.Step = e.players[loser].Strength, step
	}
	if b.isMover(i) {
		e.noteRepeats(b, RepeatedUpfloat, pairing.Up, low, high)
	}
	if e.lenient && e.timesMet(high, low) > 0 {
		e.note(b, Rematch, 1, high, low)
	}
	if e.clash(high, low) {
		e.note(b, ColourClash, 3, high, low)
	}
	return fide.Seated(high, low, c)
}

func deniedCriterion(p *player, topscorers bool) uint8 {
	var faults colourFaults
	if topscorers {
		faults.add(p.Preference, fide.Opposite(p.Want))
	}
	switch {
	case faults.wide > 0:
		return 10
	case faults.third > 0:
		return 11
	case p.Strength == fide.Strong:
		return 13
	}
	return 12
}

func (e *engine) noteRepeats(b *bracket, kind Kind, f pairing.Float, player, other int32) {
	for round, had := range e.players[player].floats {
		if had == f {
			e.note(b, kind, uint8(14+2*round+count[int](f == pairing.Up)), player, other)
		}
	}
}

// maxRepeatedStuck keeps the notes linear in the field where hundreds float for
// the sake of thousands.
const maxRepeatedStuck = 16

// explainFloats says why each floater leaves b, except one that leaves for the
// bye.
func (e *engine) explainFloats(b *bracket, floaters []int32) {
	if len(floaters) == 1 && e.settlesBye(b) {
		e.byeByUnplayed = e.byeByUnplayed || e.fewestUnplayed(b, floaters[0])
		if int(e.players[floaters[0]].group) == b.group {
			e.noteRepeats(b, RepeatedDownfloat, pairing.Down, floaters[0], nobody)
		}
		return
	}
	var why Note
	var rivals []int32
	if len(floaters) > 1 {
		why, rivals = e.whyNoMorePairs(b)
	}
	var lists shortlists
	if len(floaters) > e.largeSet/8 {
		lists = shortlists{}
	}
	for at, j := range b.mate {
		if j != nobody || len(floaters) > 1 && e.cancelled() {
			continue
		}
		i, v := int32(at), b.members[at]
		switch {
		case len(b.members) > 1 && !e.hasOpponent(b, i, lists):
			e.note(b, NoOpponent, 0, v, nobody)
		case why.Kind == Completion:
			e.note(b, Completion, why.Criterion, v, rivals[i]).Stuck = why.Stuck
			if len(why.Stuck) > maxRepeatedStuck {
				why.Stuck = nil
			}
		default:
			e.note(b, why.Kind, why.Criterion, v, nobody)
		}
		if !b.isMover(i) {
			e.noteRepeats(b, RepeatedDownfloat, pairing.Down, v, nobody)
		}
	}
	if len(floaters) == 1 && !e.lenient {
		e.explainSpared(b, floaters)
	}
}

// shortlists holds the members of a bracket whom neither C3 nor a large ban keeps
// from a sort of player, so that many floaters need not each look at them all.
type shortlists map[playerSort][]int32

type playerSort struct {
	mover bool
	rigid pairing.Colour
	team  int32
}

// hasOpponent reports whether place i has a legal opponent. Lists may be nil.
func (e *engine) hasOpponent(b *bracket, i int32, lists shortlists) bool {
	v, others := b.members[i], b.members
	if b.isMover(i) {
		others = others[b.movers:]
	}
	if p := &e.players[v]; lists != nil {
		key := playerSort{b.isMover(i), p.rigid, p.team}
		if _, ok := lists[key]; !ok {
			lists[key] = slices.DeleteFunc(slices.Clone(others), func(w int32) bool {
				return e.clash(v, w) || e.teamsBanned(p.team, e.players[w].team)
			})
		}
		others = lists[key]
	}
	return slices.ContainsFunc(others, func(w int32) bool { return w != v && e.legal(v, w) })
}

// whyNoMorePairs explains several floaters. If the bracket alone could make more
// pairs, it also returns each place's opponent in one way of doing so.
func (e *engine) whyNoMorePairs(b *bracket) (why Note, rivals []int32) {
	floaters := b.appendFloaters(nil)
	if e.maximum(b.members, b.movers, nil) >= len(floaters) {
		return Note{Kind: NoMorePairs, Criterion: 6}, nil
	}
	floaters = floaters[:0]
	rivals = make([]int32, len(b.members))
	for i, v := range b.members {
		if j := e.checker.Mate(int32(i)); j == matching.None {
			rivals[i], floaters = nobody, append(floaters, v)
		} else {
			rivals[i] = b.members[j]
		}
	}
	why = Note{Kind: Completion, Criterion: 4}
	if !e.lenient {
		why.Criterion, why.Stuck = e.obstruction(floaters, b.group+1)
	}
	return why, rivals
}

// obstruction explains floaters that the bracket could leave, but that are not
// completable.
func (e *engine) obstruction(floaters []int32, g int) (criterion uint8, stuck []int32) {
	rest := slices.Concat(floaters, e.downFrom(g))
	if stuck = e.stuck(rest, e.unbarred); stuck != nil {
		return 4, stuck
	}
	return 5, e.stuck(rest, e.takesBye)
}

// explainSpared notes if looking ahead rules out floating the last resident.
func (e *engine) explainSpared(b *bracket, floater []int32) {
	last := b.members[len(b.members)-1:]
	if last[0] == floater[0] || int(e.players[floater[0]].group) != b.group {
		return
	}
	value, others := e.outlookOf(last, b.group+1), b.members[:len(b.members)-1]
	if value == ideal || value == unknown || value != hopeless && value <= e.outlookOf(floater, b.group+1) {
		return
	}
	switch {
	case !e.pairOff(others, b.movers) && e.maximum(others, b.movers, nil) > 0:
		// The bracket itself rules it out.
	case value == hopeless:
		criterion, stuck := e.obstruction(last, b.group+1)
		e.note(b, Spared, criterion, last[0], floater[0]).Stuck = stuck
	default:
		e.note(b, Spared, 8, last[0], floater[0])
	}
}

// fewestUnplayed reports whether v has fewer unplayed rounds than some of b who
// may have the bye, and no more than any.
func (e *engine) fewestUnplayed(b *bracket, v int32) bool {
	own, fewer := e.f.Players[v].Unplayed, false
	for _, w := range b.members {
		if other := e.f.Players[w].Unplayed; e.takesBye(w) {
			if other < own {
				return false
			}
			fewer = fewer || other > own
		}
	}
	return fewer
}

func (e *engine) explainBye(bye int32) {
	note := func(kind Kind, criterion uint8, v, other int32) {
		e.note(&bracket{group: int(e.players[v].group)}, kind, criterion, v, other)
	}
	if e.byeByUnplayed {
		note(Bye, 9, bye, nobody)
	} else {
		note(Bye, 5, bye, nobody)
	}
	if !e.unbarred(bye) {
		note(SecondBye, 2, bye, nobody)
		return
	}
	for _, v := range slices.Backward(e.order) {
		switch {
		case v == bye:
			return
		case !e.unbarred(v):
			note(ByeBarred, 2, v, bye)
		case int(e.players[v].group) > e.byeGroup:
			note(ByeNeeded, 4, v, bye)
		}
	}
}
