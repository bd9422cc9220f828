package dutch

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// note adds a note on scoregroup g, and returns it for further details.
func (e *engine) note(g int, code core.Code, reason pairing.Reason, c criterion, player, other int32) *pairing.Note {
	n := pairing.NewNote(code, reason, player, other)
	n.Score, n.Article = e.groups[g].score, articles[c]
	e.notes = append(e.notes, n)
	return &e.notes[len(e.notes)-1]
}

// deniedReasons holds why a preference was denied, by the step of 5.2 that did so.
// The first step and the last deny nobody.
var deniedReasons = [...]pairing.Reason{2: pairing.ReasonStrongerPreference, 3: pairing.ReasonAlternation, 4: pairing.ReasonHigherRank, 5: ""}

// seat gives colours to the pair of places i and j, i first in rank, and notes
// what is amiss with it.
func (e *engine) seat(b *bracket, i, j int32) pairing.Pair {
	high, low := b.members[i], b.members[j]
	p, q := &e.players[high], &e.players[low]
	c, step := fide.Allocate(e.f, high, low, p.Preference, q.Preference)
	if reason := deniedReasons[step]; reason != "" {
		loser, winner := high, low
		if c == p.Want {
			loser, winner = low, high
		}
		denied := e.players[loser].Preference
		e.note(b.group, denied.Strength.Note(), reason, deniedCriterion(denied, p.topscorer || q.topscorer), loser, winner)
	}
	if b.isMDP(i) {
		e.noteRepeats(b, pairing.Up, low, high)
	}
	if e.lenient && e.f.Meetings(high, low) > 0 {
		e.note(b.group, pairing.NoteRematch, pairing.ReasonUnavoidable, 1, high, low)
	}
	if e.clash(high, low) {
		e.note(b.group, pairing.NoteColourClash, pairing.ReasonUnavoidable, 3, high, low)
	}
	return fide.Seated(high, low, c)
}

// deniedCriterion returns the first of C10, C11 and C13 that counts a denied
// preference, or else C12.
func deniedCriterion(p fide.Preference, topscorers bool) criterion {
	var faults colourFaults
	if topscorers {
		faults.addLimits(p, fide.Opposite(p.Want))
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

// noteRepeats notes a float that the player also had in the last round (C14, C15)
// or the one before (C16, C17).
func (e *engine) noteRepeats(b *bracket, f pairing.Float, player, other int32) {
	code, c := pairing.NoteDownAgain, criterion(14)
	if f == pairing.Up {
		code, c = pairing.NoteUpAgain, 15
	}
	if e.players[player].floats[0] == f {
		e.note(b.group, code, pairing.ReasonLastRound, c, player, other)
	}
	if e.players[player].floats[1] == f {
		e.note(b.group, code, pairing.ReasonEarlierRound, c+2, player, other)
	}
}

// cause is why a bracket did not do otherwise.
type cause struct {
	reason    pairing.Reason
	criterion criterion
	stuck     []int32 // who could then not all have had an opponent or the bye
}

// maxRepeatedStuck is the largest stuck group that each floater's note names; only
// the first names a larger one. That keeps the notes linear in the field where
// hundreds float for the sake of thousands.
const maxRepeatedStuck = 16

// explainFloats says why each floater leaves b, except one that leaves for the
// bye.
func (e *engine) explainFloats(b *bracket, floaters []int32) {
	if len(floaters) == 1 && e.settlesBye(b) {
		e.byeByUnplayed = e.byeByUnplayed || e.fewestUnplayed(b, floaters[0])
		if int(e.players[floaters[0]].group) == b.group {
			e.noteRepeats(b, pairing.Down, floaters[0], nobody)
		}
		return
	}
	var why cause // of those who have a legal opponent; found when the first needs it
	var instead []int32
	var lists shortlists
	if len(floaters) > e.large/8 { // more than three, as usually tuned
		lists = shortlists{}
	}
	for at, j := range b.mate {
		if j != nobody || len(floaters) > 1 && e.cancelled() {
			continue
		}
		i, v := int32(at), b.members[at]
		if len(b.members) > 1 && !e.hasOpponent(b, i, lists) {
			e.note(b.group, pairing.NoteFloat, pairing.ReasonNoOpponent, 6, v, nobody)
		} else {
			if why.reason == "" {
				why, instead = e.whyNoMorePairs(b, len(floaters))
			}
			n := e.note(b.group, pairing.NoteFloat, why.reason, why.criterion, v, nobody)
			if instead != nil {
				n.Instead, n.Others = instead[i], why.stuck
			}
			if len(why.stuck) > maxRepeatedStuck {
				why.stuck = nil
			}
		}
		if !b.isMDP(i) {
			e.noteRepeats(b, pairing.Down, v, nobody)
		}
	}
	if len(floaters) == 1 && !e.concedes() {
		e.explainSpared(b, floaters)
	}
}

// shortlists holds the members of a bracket whom neither C3 nor a large ban keeps
// from a sort of player, so that many floaters need not each look at them all.
type shortlists map[playerSort][]int32

type playerSort struct {
	mdp        bool
	guaranteed pairing.Colour
	banClass   int32
}

// hasOpponent reports whether place i has a legal opponent. Lists may be nil.
func (e *engine) hasOpponent(b *bracket, i int32, lists shortlists) bool {
	v, others := b.members[i], b.members
	if b.isMDP(i) {
		others = others[b.mdps:]
	}
	if p := &e.players[v]; lists != nil && len(others) > e.large {
		key := playerSort{b.isMDP(i), p.guaranteed, p.banClass}
		if _, ok := lists[key]; !ok {
			lists[key] = slices.DeleteFunc(slices.Clone(others), func(w int32) bool {
				return e.clash(v, w) || e.classesBanned(p.banClass, e.players[w].banClass)
			})
		}
		others = lists[key]
	}
	return slices.ContainsFunc(others, func(w int32) bool { return w != v && e.legal(v, w) })
}

// whyNoMorePairs explains so many floaters. If the bracket alone could make more
// pairs, it also returns each place's opponent, or nobody, in one way of doing so.
func (e *engine) whyNoMorePairs(b *bracket, floating int) (why cause, instead []int32) {
	if floating == 1 {
		return cause{reason: pairing.ReasonOdd, criterion: 6}, nil
	}
	if e.maximum(b.members, b.mdps, nil) >= floating {
		return cause{reason: pairing.ReasonNoMorePairs, criterion: 6}, nil
	}
	var floaters []int32
	instead = make([]int32, len(b.members))
	for i, v := range b.members {
		if j := e.checker.Mate(int32(i)); j == matching.None {
			instead[i], floaters = nobody, append(floaters, v)
		} else {
			instead[i] = b.members[j]
		}
	}
	if e.concedes() { // nobody would be stuck, but the concessions would grow
		return cause{reason: pairing.ReasonCompletion, criterion: 4}, instead
	}
	return e.obstruction(b, floaters), instead
}

// obstruction explains floaters that b could leave, but that are not completable:
// the round would have no pairing (C4), or its bye a higher score (C5).
func (e *engine) obstruction(b *bracket, floaters []int32) cause {
	rest := slices.Concat(floaters, e.downFrom(b.group+1))
	stuck := e.stuck(rest, e.unbarred)
	if stuck == nil {
		return cause{pairing.ReasonByeScore, 5, e.stuck(rest, e.takesBye)}
	}
	if len(stuck) == 1 {
		// A lone player has no legal opponent below the bracket. The nearest one there
		// whom they have met shows why.
		own := &e.f.Players[stuck[0]]
		gap := func(v int32) int64 { return max(e.f.Players[v].Score-own.Score, own.Score-e.f.Players[v].Score) }
		below := slices.DeleteFunc(slices.Clone(own.Met), func(v int32) bool { return int(e.players[v].group) <= b.group })
		if len(below) > 0 {
			stuck = append(stuck, slices.MinFunc(below, func(v, w int32) int { return cmp.Compare(gap(v), gap(w)) }))
		}
	}
	return cause{e.f.Obstacle(stuck...), 4, stuck}
}

// explainSpared notes if another resident floats in place of the last, because
// C4, C5 or C8 rules out the last. C8 is only named before a small scoregroup.
func (e *engine) explainSpared(b *bracket, floater []int32) {
	next := b.group + 1
	others, last := b.members[:len(b.members)-1], b.members[len(b.members)-1:]
	if last[0] == floater[0] || int(e.players[floater[0]].group) != b.group {
		return
	}
	completable := e.completable(last, next)
	if completable && (len(e.residents(next)) >= smallSize || !e.worseAhead(last, floater, next)) {
		return
	}
	if !e.pairOff(others, b.mdps) && e.maximum(others, b.mdps, nil) > 0 {
		return // the bracket itself rules it out
	}
	why := cause{reason: pairing.ReasonNextBracket, criterion: 8}
	if !completable {
		why = e.obstruction(b, last)
	}
	e.note(b.group, pairing.NoteSpared, why.reason, why.criterion, last[0], floater[0]).Others = why.stuck
}

// fewestUnplayed reports whether v has fewer unplayed rounds than some of b who
// may have the bye, and no more than any.
func (e *engine) fewestUnplayed(b *bracket, v int32) bool {
	own, fewer := e.f.Players[v].Unplayed, false
	for _, w := range b.members {
		if other := e.f.Players[w].Unplayed; e.unbarred(w) && int(e.players[w].group) == e.byeGroup {
			if other < own {
				return false
			}
			fewer = fewer || other > own
		}
	}
	return fewer
}

// explainBye says why it went where it did, and why each player of a lower rank
// or score was passed over.
func (e *engine) explainBye(bye int32) {
	note := func(code core.Code, reason pairing.Reason, c criterion, v, other int32) {
		e.note(int(e.players[v].group), code, reason, c, v, other)
	}
	if e.byeByUnplayed {
		note(pairing.NoteBye, pairing.ReasonFewestUnplayed, 9, bye, nobody)
	} else {
		note(pairing.NoteBye, pairing.ReasonLowestScore, 5, bye, nobody)
	}
	if !e.unbarred(bye) {
		note(pairing.NoteSecondBye, pairing.ReasonUnavoidable, 2, bye, nobody)
		return
	}
	for _, v := range slices.Backward(e.order) {
		switch {
		case v == bye:
			return
		case !e.unbarred(v):
			note(pairing.NotePassedOver, pairing.ReasonBarred, 2, v, bye)
		case int(e.players[v].group) > e.byeGroup:
			note(pairing.NotePassedOver, pairing.ReasonCompletion, 4, v, bye)
		}
	}
}
