package dutch

import (
	"math"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// colourFaults holds what one pair adds to C10 to C13.
type colourFaults struct {
	wide   uint8 // C10: a colour difference beyond two
	third  uint8 // C11: one colour three times running
	denied uint8 // C12: any preference denied
	strong uint8 // C13: a strong one denied
}

// denialFaults is the part of colourFaults for C12 and C13.
func denialFaults(p, q *player) (faults colourFaults) {
	if p.Want == q.Want && p.Want != pairing.NoColour {
		faults.denied = 1
		if min(p.Strength, q.Strength) == fide.Strong {
			faults.strong = 1
		}
	}
	return faults
}

func (e *engine) colourFaults(a, b int32) colourFaults {
	p, q := &e.players[a], &e.players[b]
	faults := denialFaults(p, q)
	// Only a denied absolute preference passes a limit, and C3 allows that only
	// beside a topscorer.
	if (p.topscorer || q.topscorer) && max(p.Strength, q.Strength) == fide.Absolute {
		high, low := fide.ByRank(e.f, a, b)
		p, q = &e.players[high], &e.players[low]
		c, _ := fide.Allocate(e.f, high, low, p.Preference, q.Preference)
		faults.addLimits(p.Preference, c)
		faults.addLimits(q.Preference, fide.Opposite(c))
	}
	return faults
}

// addLimits counts C10 and C11 for one player who gets a colour.
func (c *colourFaults) addLimits(p fide.Preference, gets pairing.Colour) {
	if difference := p.Difference + fide.Direction(gets); difference > 2 || difference < -2 {
		c.wide++
	}
	if p.Streak == gets {
		c.third++
	}
}

func (c colourFaults) pastLimit() bool { return c.wide+c.third > 0 }

// class is a colour preference as a small number: 0 for none, then the three
// strengths of White and the three of Black.
type class uint8

const (
	strengths = class(fide.Absolute)
	classes   = 1 + 2*strengths
)

func classOf(p fide.Preference) class {
	return class(p.Strength) + strengths*class(count[int](p.Want == pairing.Black))
}

// denials holds C12 in its upper half and C13 in its lower.
type denials uint64

const (
	oneDenied denials = 1 << 32
	// unreachable is worse than any count, and a few of it can still be added.
	unreachable denials = math.MaxUint64 / 8
)

// denialsOf returns what a pair of two classes costs: if they want one colour, the
// weaker is denied. Two absolute preferences for it are out of reach, since that
// breaks C3, C10 or C11.
func denialsOf(a, b class) denials {
	if a == 0 || b == 0 || (a > strengths) != (b > strengths) {
		return 0
	}
	switch fide.Strength((min(a, b)-1)%strengths + 1) {
	case fide.Mild:
		return oneDenied
	case fide.Strong:
		return oneDenied + 1
	default:
		return unreachable
	}
}

// tally counts players by class.
type tally [classes]int32

// least returns a bound on the denials with which the players can form so many
// pairs, the others floating. It ignores who has met, and who is in S1.
//
// Each pair grants one White. So of the players who want it, all beyond one for
// each pair and each floater are denied; the mild ones first, then the strong. The
// same goes for Black, but only one colour can be short.
func (t *tally) least(pairs, floaters int32) denials {
	room := pairs + floaters
	for _, wants := range [2]*[strengths]int32{(*[strengths]int32)(t[1:]), (*[strengths]int32)(t[1+strengths:])} {
		mild, strong, absolute := wants[0], wants[1], wants[2]
		if denied := mild + strong + absolute - room; denied > 0 {
			if absolute > room {
				return unreachable
			}
			return denials(denied)*oneDenied + denials(max(0, denied-mild))
		}
	}
	return 0
}

// leastWithout is least when one player of class c is the only floater.
func (t *tally) leastWithout(c class, pairs int32) denials {
	t[c]--
	d := t.least(pairs, 0)
	t[c]++
	return d
}
