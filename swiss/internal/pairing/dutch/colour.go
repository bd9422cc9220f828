package dutch

import (
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// colourFaults holds what one pair adds to C10, C11, C12 and C13.
type colourFaults struct{ wide, third, denied, strong uint8 }

func (c colourFaults) breach() bool { return c.wide+c.third > 0 }

func (e *engine) colourFaults(a, b int32) (faults colourFaults) {
	p, q := &e.players[a], &e.players[b]
	if p.Want == q.Want && p.Want != pairing.NoColour {
		faults.denied = 1
		if min(p.Strength, q.Strength) == fide.Strong {
			faults.strong = 1
		}
	}
	if (p.topscorer || q.topscorer) && max(p.Strength, q.Strength) == fide.Absolute {
		high, low := fide.ByRank(e.f, a, b)
		p, q = &e.players[high], &e.players[low]
		c, _ := fide.Allocate(e.f, high, low, p.Preference, q.Preference)
		faults.add(p.Preference, c)
		faults.add(q.Preference, fide.Opposite(c))
	}
	return faults
}

func (c *colourFaults) add(p fide.Preference, gets pairing.Colour) {
	if abs(p.Difference+fide.Direction(gets)) > 2 {
		c.wide++
	}
	if p.Streak == gets {
		c.third++
	}
}
func abs(x int32) int32 { return max(x, -x) }
