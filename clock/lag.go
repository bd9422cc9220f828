package clock

import (
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// PressLagged is [Clock.Press] for a move that arrives now, after spending lag in
// the network. That time is billed to neither side, up to the control's
// LagAllowance and the length of the move. The opponent's time starts now.
//
// A move that was made in time counts even if it arrives after the display has
// stopped. One that is late even without its lag gets [ErrExpired], which may be
// up to the allowance before [Clock.Read] shows the flag.
func (c Clock) PressLagged(side Side, lag time.Duration, now time.Time) (Clock, error) {
	if lag < 0 {
		return c, core.Faultf(ErrInvalid, "a lag of %v is negative", lag).InField("lag")
	}
	return c.press(side, lag, now)
}

// forgive winds the move in hand back to when it was made.
func (c *Clock) forgive(lag time.Duration) {
	lag = min(lag, c.control.LagAllowance, c.thisMove)
	// What passed during a simple delay was never billed.
	billed := max(c.thisMove-c.position(c.turn).Delay, 0)
	a := &c.accounts[c.turn]
	a.Remaining = c.bounded(a.Remaining - c.overdrawn + min(lag, billed))
	c.thisMove, c.overdrawn = c.thisMove-lag, 0
}

// awaitsMove reports whether a side's flag is held up for a move that may be on
// its way.
func (c *Clock) awaitsMove(side Side) bool {
	return side == c.turn && c.overdrawn < c.control.LagAllowance
}

// endWait drops the flag of the side on move if its time is out, and otherwise
// clears what it has overdrawn. The wait for a move does not outlast a pause or
// a change to that side's time.
func (c *Clock) endWait() {
	c.overdrawn = 0
	if c.outOfTime(c.turn) {
		c.overdrawn = c.control.LagAllowance
	}
}
