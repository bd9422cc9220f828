package dutch

import (
	"math"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// class is a colour preference as a small number: 0 for none, then the three
// strengths of White and the three of Black.
type class uint8

const classes = 7

func classOf(p fide.Preference) class {
	return class(p.Strength) + class(fide.Absolute)*class(count[int](p.Want == pairing.Black))
}

// denials holds C12 in its upper half and C13 in its lower.
type denials uint64

const (
	oneDenied denials = 1 << 32
	// unreachable is worse than any count, and a few of it can still be added.
	unreachable denials = math.MaxUint64 / 8
)

// denialsOf returns what a pair of two classes costs. Two absolute preferences
// for one colour are out of reach: that breaks C3, C10 or C11.
func denialsOf(a, b class) denials {
	if a == 0 || b == 0 || (a > class(fide.Absolute)) != (b > class(fide.Absolute)) {
		return 0
	}
	switch fide.Strength((min(a, b)-1)%class(fide.Absolute) + 1) {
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

// least returns the fewest denials with which the players could form so many
// pairs if nobody had met, the others floating. It holds as well when the pairs
// must cross from one given half to the other.
//
// Each pair grants one White. So of the players who want it, all beyond one for
// each pair and each floater are denied; the mild ones first, then the strong.
func (t *tally) least(pairs, floaters int32) denials {
	room := pairs + floaters
	for _, wants := range [2]*[3]int32{(*[3]int32)(t[1:]), (*[3]int32)(t[4:])} {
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
