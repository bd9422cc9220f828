package clock

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
)

func clockHeader(version int) saved.Header {
	return saved.Header{Format: "arbiter/clock", Version: version}
}

func timerHeader() saved.Header { return saved.Header{Format: "arbiter/clock/timer", Version: 1} }

type savedWatch struct {
	State   State         `json:"state"`
	At      *time.Time    `json:"at,omitempty"`
	Elapsed time.Duration `json:"elapsed"`
}

func (w watch) save() savedWatch {
	s := savedWatch{State: w.state, Elapsed: w.elapsed}
	if w.state != Ready {
		s.At = new(w.at.UTC())
	}
	return s
}

func (s savedWatch) load(faults *core.Collector) watch {
	w := watch{state: s.State, elapsed: s.Elapsed}
	core.Within(faults, "elapsed", s.Elapsed, 0, maxElapsed)
	switch {
	case s.State == Ready && (s.At != nil || s.Elapsed != 0):
		faults.Addf(ErrInvalid, "state", "it is ready, yet it has been started")
	case s.State == Ready:
	case s.At == nil:
		faults.Addf(ErrInvalid, "at", "it is %v, but does not say since when", s.State)
	default:
		w.at = *s.At
		if new(watch).admit(w.at) != nil {
			faults.Addf(ErrInvalid, "at", "the instant is outside the years 0 to 9999")
		}
	}
	return w
}

type savedClock struct {
	saved.Header
	Control Control `json:"control"`
	savedWatch
	Turn      Side          `json:"turn"`
	ThisMove  time.Duration `json:"thisMove"`
	Overdrawn time.Duration `json:"overdrawn,omitempty"` // version 2
	Sides     []account     `json:"sides"`
}

// MarshalJSON writes the clock with its control, in the format "arbiter/clock":
// version 1, or 2 if the control has LagAllowance or FinalFlag. The zero Clock is null.
func (c Clock) MarshalJSON() ([]byte, error) {
	if c.control == nil {
		return []byte("null"), nil
	}
	version := 1
	if c.control.LagAllowance != 0 || c.control.FinalFlag {
		version = 2
	}
	return json.Marshal(savedClock{clockHeader(version), *c.control, c.save(), c.turn, c.thisMove, c.overdrawn, c.accounts[:]})
}

// UnmarshalJSON reads and checks a saved clock; on a fault, c is unchanged. A
// clock that was saved running has run since, by the wall clock.
func (c *Clock) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var s savedClock
	if err := saved.Decode(data, clockHeader(2), &s); err != nil {
		return err
	}
	var faults core.Collector
	s.Control.check(&faults, "control.")
	w := s.load(&faults)
	if len(s.Sides) == 2 {
		s.checkSides(&faults)
	} else {
		faults.Addf(ErrInvalid, "sides", "a clock has 2 sides, not %d", len(s.Sides))
	}
	if err := faults.Err(); err != nil {
		return err
	}
	loaded := Clock{control: new(core.CloneCompact(s.Control)), watch: w, turn: s.Turn, thisMove: s.ThisMove, overdrawn: s.Overdrawn, accounts: [2]account(s.Sides)}
	if s.Overdrawn > 0 && !loaded.outOfTime(s.Turn) {
		return core.Faultf(ErrInvalid, "the %v side has overdrawn its time, yet has some left", s.Turn).InField("overdrawn")
	}
	*c = loaded
	return nil
}

func (s *savedClock) checkSides(faults *core.Collector) {
	unused := s.Elapsed
	for i, a := range s.Sides {
		at := fmt.Sprintf("sides[%d]", i)
		core.Within(faults, at+".remaining", a.Remaining, -s.Control.Overtime.Limit, MaxDuration)
		core.Within(faults, at+".moves", a.Moves, 0, maxCount)
		if core.Within(faults, at+".used", a.Used, 0, unused) {
			unused -= a.Used
		}
	}
	mover, waiter := s.Sides[s.Turn], s.Sides[s.Turn.Other()]
	core.Within(faults, "thisMove", s.ThisMove, 0, max(mover.Used, 0))
	core.Within(faults, "overdrawn", s.Overdrawn, 0, max(s.Control.LagAllowance, 0))
	if s.State == Ready && (waiter.Moves != 0 || s.Turn != First) {
		faults.Addf(ErrInvalid, "state", "the clock is ready, yet a game has begun")
	}
	if lead := waiter.Moves - mover.Moves; lead != 0 && lead != 1 {
		faults.Addf(ErrInvalid, "turn", "the %v side cannot be on move after %d moves to the other's %d", s.Turn, mover.Moves, waiter.Moves)
	}
}

type savedTimer struct {
	saved.Header
	Marks []Mark `json:"marks,omitempty"`
	savedWatch
	Run time.Duration `json:"run"`
}

// MarshalJSON writes the timer with its marks, as version 1 of the format
// "arbiter/clock/timer".
func (t Timer) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedTimer{timerHeader(), t.marks, t.save(), t.run})
}

// UnmarshalJSON reads and checks a saved timer; on a fault, t is unchanged. A
// timer that was saved running has run since, by the wall clock.
func (t *Timer) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var s savedTimer
	if err := saved.Decode(data, timerHeader(), &s); err != nil {
		return err
	}
	var faults core.Collector
	loaded := Timer{marks: sortedMarks(&faults, s.Marks), watch: s.load(&faults), run: s.Run}
	core.Within(&faults, "run", s.Run, -MaxDuration, maxElapsed)
	if err := faults.Err(); err != nil {
		return err
	}
	*t = loaded
	return nil
}
