package teams

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/upfloat"
)

// pairBracket is 3.6: the best pairing by C8 to C10 with the least identifier. In
// each pair the team with the smaller number is the top; the identifier lists the
// tops, and then their opponents.
func (r *round) pairBracket(u *upfloat.Round, members []int32, residents int) []pairing.Pair {
	for _, v := range members[residents:] {
		r.teams[v].upfloater = true
	}
	slices.Sort(members)
	// No list of tops is less than the upper half, if a best pairing has it.
	half := len(members) / 2
	pairs, found := u.Across(members[:half], members[half:], &tally{teams: r.teams})
	if !found {
		pairs = r.pairExactly(u, members)
	}
	for i, p := range pairs {
		pairs[i] = r.seat(u, p)
	}
	return pairs
}

// pairExactly is pairBracket for any bracket. The least list of tops comes of making
// each team in turn a top, if a best pairing still lets it be one.
func (r *round) pairExactly(u *upfloat.Round, members []int32) []pairing.Pair {
	face, costs := u.NewFace(members), tally{teams: r.teams}
	for level := range len(upfloat.Cost{}) {
		face.Minimise(func(a, b int32) int32 { return costs.Of(a, b)[level] })
	}
	var tops []int32
	for at := range int32(len(members)) {
		if len(tops) < len(members)/2 && face.Try(at, func(other int32) bool { return other > at }) {
			tops = append(tops, at)
		}
	}
	return face.InTurn(tops)
}

// tally is C8, C9 and C10 as upfloat.Costs.
type tally struct {
	teams []team

	all, upfloaters int32
	settled         int32    // residents who are no floaters
	wanting, strong [3]int32 // by colour
}

// Of counts both wanting one colour, both wanting it strongly, and a floater among
// the residents facing an upfloater. Under type A the second repeats the first.
func (t *tally) Of(a, b int32) upfloat.Cost {
	p, q := &t.teams[a], &t.teams[b]
	same := p.Want != pairing.NoColour && p.Want == q.Want
	return upfloat.Cost{
		one(same), one(same && min(p.Strength, q.Strength) == fide.Strong),
		one(p.upfloater && !q.upfloater && q.floater || q.upfloater && !p.upfloater && p.floater),
	}
}

func (t *tally) Count(v, times int32) {
	p := &t.teams[v]
	t.all += times
	t.wanting[p.Want] += times
	t.strong[p.Want] += times * one(p.Strength == fide.Strong)
	t.upfloaters += times * one(p.upfloater)
	t.settled += times * one(!p.upfloater && !p.floater)
}

// Least knows that if more teams want a colour than there are matches, each one over
// makes a match of two who do. No two upfloaters meet (C4), so each beyond the number
// of settled residents faces a floater.
func (t *tally) Least() upfloat.Cost {
	excess := func(n [3]int32) int32 { return max(0, n[pairing.White]-t.all/2, n[pairing.Black]-t.all/2) }
	return upfloat.Cost{excess(t.wanting), excess(t.strong), max(0, t.upfloaters-t.settled)}
}
