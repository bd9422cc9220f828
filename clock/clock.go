package clock

import (
	"cmp"
	"reflect"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// Side is one of a clock's two players. Either may start.
type Side uint8

// The sides. They index [Reading].Faces.
const (
	First Side = iota
	Second
)

var sides = core.Enum[Side]{What: "side", Names: []string{"first", "second"}}

// Other returns the opponent's side.
func (s Side) Other() Side { return s ^ 1 }

func (s Side) check() error {
	if !sides.Valid(s) {
		return core.Faultf(ErrInvalid, "%d is no side", uint8(s)).InField("side")
	}
	return nil
}

// Clock is a game clock for two players. It is immutable, so it may be copied
// and shared; compare with Equal. The zero Clock has no control: it reads as
// all zeros and refuses every operation.
type Clock struct {
	control *Control
	watch
	turn     Side
	thisMove time.Duration // spent on the move in hand, pauses left out
	// overdrawn is how long the side on move has been out of time, up to the
	// allowance for lag.
	overdrawn time.Duration
	accounts  [2]account
}

// account is one side's time, as of the watch's instant.
type account struct {
	Remaining time.Duration `json:"remaining"`
	Used      time.Duration `json:"used"`
	Moves     int           `json:"moves"`
}

// New returns a clock that is ready to start, or every fault of the control.
func New(control Control) (Clock, error) {
	if err := control.Validate(); err != nil {
		return Clock{}, err
	}
	control = core.CloneCompact(control)
	c := Clock{control: &control}
	for side := range c.accounts {
		c.accounts[side].Remaining = control.after(Side(side), 0).Time
	}
	return c, nil
}

// Control returns a copy of the clock's time control.
func (c Clock) Control() Control {
	if c.control == nil {
		return Control{}
	}
	return core.Clone(*c.control)
}

// Equal reports whether two clocks have the same control and state.
func (c Clock) Equal(d Clock) bool {
	return reflect.DeepEqual(c.control, d.control) && c.equal(&d.watch) &&
		c.turn == d.turn && c.thisMove == d.thisMove && c.overdrawn == d.overdrawn && c.accounts == d.accounts
}

// Start starts a side's time. The clock must be ready.
func (c Clock) Start(side Side, now time.Time) (Clock, error) {
	if err := cmp.Or(c.made(), side.check(), c.expect(Ready, "start the clock", now)); err != nil {
		return c, err
	}
	c.state, c.at, c.turn = Running, now, side
	c.endWait()
	return c, nil
}

// Press ends a side's move and starts the opponent's time. It returns
// [ErrWrongState] unless the clock runs, else [ErrExpired] if either flag has
// fallen by now, else [ErrOutOfTurn] if the move is the opponent's. To allow
// for the network, use [Clock.PressLagged]: an earlier now would bill the opponent.
func (c Clock) Press(side Side, now time.Time) (Clock, error) { return c.press(side, 0, now) }

func (c Clock) press(side Side, lag time.Duration, now time.Time) (Clock, error) {
	if err := cmp.Or(c.made(), side.check(), c.expect(Running, "press the clock", now)); err != nil {
		return c, err
	}
	next := c
	next.runTo(now)
	if err := next.flagsUp(); err != nil {
		return c, err
	}
	if side != c.turn {
		f := core.Faultf(ErrOutOfTurn, "the %v side pressed, but the move is the %v side's", side, c.turn)
		f.Got, f.Want = side.String(), c.turn.String()
		return c, f
	}
	next.forgive(lag)
	if next.outOfTime(side) {
		return c, core.Faultf(ErrExpired, "the %v side's time ran out before the move was made", side)
	}
	if c.accounts[side].Moves == maxCount {
		return c, core.Limit("moves", maxCount+1, maxCount)
	}
	next.endMove()
	return next, nil
}

func (c *Clock) endMove() {
	a, stage := &c.accounts[c.turn], c.position(c.turn)
	gain := stage.Increment + min(stage.Bronstein, c.thisMove)
	a.Moves++
	if reached := c.position(c.turn); reached.made == 0 {
		gain += reached.Time
	}
	a.Remaining = c.bounded(a.Remaining + gain)
	c.turn, c.thisMove = c.turn.Other(), 0
}

// Pause stops a running clock, for a while or at the end of the game.
func (c Clock) Pause(now time.Time) (Clock, error) {
	return c.shift(Running, Paused, "pause the clock", now)
}

// Resume restarts a paused clock. The same move goes on, with what was left of
// its delay.
func (c Clock) Resume(now time.Time) (Clock, error) {
	return c.shift(Paused, Running, "resume the clock", now)
}

func (c Clock) shift(from, to State, action string, now time.Time) (Clock, error) {
	if err := cmp.Or(c.made(), c.expect(from, action, now)); err != nil {
		return c, err
	}
	c.runTo(now)
	c.state = to
	c.endWait()
	return c, nil
}

// Adjust is the arbiter's: it adds to a side's remaining time, or if by is
// negative takes from it, in any state. Time given to a side whose flag has
// fallen counts from where the display stopped, and raises the flag, unless the
// control has FinalFlag.
func (c Clock) Adjust(side Side, by time.Duration, now time.Time) (Clock, error) {
	if err := cmp.Or(c.made(), side.check(), checkAdjustment(by), c.admit(now), c.mayChange(now)); err != nil {
		return c, err
	}
	c.runTo(now)
	c.accounts[side].Remaining = c.bounded(c.accounts[side].Remaining + by)
	if side == c.turn {
		c.endWait()
	}
	return c, nil
}

// Replace returns the clock set to the given remaining times, as when a broken
// one is replaced; a time in overtime is negative. The state, the turn, the
// moves and the time used carry over, and the move in hand gets a fresh delay.
func (c Clock) Replace(first, second time.Duration, now time.Time) (Clock, error) {
	if err := cmp.Or(c.made(), c.admit(now), c.mayChange(now)); err != nil {
		return c, err
	}
	var faults core.Collector
	core.Within(&faults, "first", first, -c.control.Overtime.Limit, MaxDuration)
	core.Within(&faults, "second", second, -c.control.Overtime.Limit, MaxDuration)
	if err := faults.Err(); err != nil {
		return c, err
	}
	c.runTo(now)
	c.accounts[First].Remaining, c.accounts[Second].Remaining, c.thisMove = first, second, 0
	c.endWait()
	return c, nil
}

// mayChange refuses a change of time after a flag that is final.
func (c Clock) mayChange(now time.Time) error {
	if c.control == nil || !c.control.FinalFlag {
		return nil
	}
	c.runTo(now)
	return c.flagsUp()
}

func (c *Clock) flagsUp() error {
	for _, s := range [...]Side{First, Second} {
		if c.expired(s) {
			return core.Faultf(ErrExpired, "the %v side's flag has fallen", s)
		}
	}
	return nil
}

func (c *Clock) made() error {
	if c.control == nil {
		return core.Faultf(ErrInvalid, "the clock has no time control; make it with New")
	}
	return nil
}

// runTo charges the time up to now to the side on move, or to the pause.
func (c *Clock) runTo(now time.Time) {
	passed := c.advance(now)
	if c.state != Running {
		return
	}
	a := &c.accounts[c.turn]
	left := a.Remaining - max(passed-c.delayLeft(c.turn), 0)
	a.Remaining = c.bounded(left)
	c.overdrawn = min(c.overdrawn+a.Remaining-left, c.control.LagAllowance)
	a.Used += passed
	c.thisMove += passed
}

func (c *Clock) bounded(remaining time.Duration) time.Duration {
	return max(-c.control.Overtime.Limit, min(remaining, MaxDuration))
}

func (c *Clock) position(side Side) position { return c.control.after(side, c.accounts[side].Moves) }

// delayLeft is the whole delay for the side that waits.
func (c *Clock) delayLeft(side Side) time.Duration {
	delay := c.position(side).Delay
	if side == c.turn {
		return max(delay-c.thisMove, 0)
	}
	return delay
}

// expired is derived, not stored, so that an adjustment leaves nothing stale.
func (c *Clock) expired(side Side) bool { return c.outOfTime(side) && !c.awaitsMove(side) }

// outOfTime reports whether a side has used its time, its delay and its overtime.
func (c *Clock) outOfTime(side Side) bool {
	return c.accounts[side].Remaining == -c.control.Overtime.Limit && c.delayLeft(side) == 0
}
