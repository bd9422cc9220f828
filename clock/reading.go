package clock

import (
	"fmt"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// Reading is what a clock shows at an instant. It is a plain value.
type Reading struct {
	State State   `json:"state"`
	Turn  Side    `json:"turn"`  // the side on move; First before the start
	Faces [2]Face `json:"faces"` // by [Side]

	// Elapsed is the time since the start: the Used of both faces, plus Paused.
	Elapsed time.Duration `json:"elapsed"`
	Paused  time.Duration `json:"paused"`
}

// Face is one side's half of a [Reading].
type Face struct {
	// Remaining is negative in overtime. It stops where the flag falls.
	Remaining time.Duration `json:"remaining"`
	// Delay is what is left of the simple delay of this move or the next.
	Delay time.Duration `json:"delay,omitempty"`
	// Used is all the time on move, in a delay or after the flag too.
	Used time.Duration `json:"used"`

	Moves     int `json:"moves"`               // completed
	Stage     int `json:"stage"`               // from 1
	MovesLeft int `json:"movesLeft,omitempty"` // in the stage; 0 if it lasts to the end

	Penalty int  `json:"penalty,omitempty"` // the points that Remaining costs
	Expired bool `json:"expired,omitempty"` // the flag has fallen
}

// Display returns the remaining time as [Format] writes it.
func (f Face) Display() string { return Format(f.Remaining) }

// Format writes a remaining time as a clock shows it: "1:30:00", "25:00",
// "0:07", "-1:01". It rounds up to a whole second, so "0:00" appears when the
// time is out and "-0:01" a full second later.
func Format(remaining time.Duration) string {
	seconds, sign := int64(remaining/time.Second), ""
	if remaining%time.Second > 0 {
		seconds++
	}
	if seconds < 0 {
		seconds, sign = -seconds, "-"
	}
	if seconds >= 3600 {
		return fmt.Sprintf("%s%d:%02d:%02d", sign, seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%s%d:%02d", sign, seconds/60, seconds%60)
}

// Read returns what the clock shows now.
func (c Clock) Read(now time.Time) Reading {
	if c.control == nil {
		return Reading{}
	}
	c.runTo(now)
	r := Reading{State: c.state, Turn: c.turn, Elapsed: c.elapsed, Paused: c.elapsed}
	for i, a := range c.accounts {
		side := Side(i)
		p := c.position(side)
		r.Paused -= a.Used
		r.Faces[side] = Face{
			Remaining: a.Remaining, Delay: c.delayLeft(side), Used: a.Used,
			Moves: a.Moves, Stage: p.number, MovesLeft: max(p.Moves-p.made, 0),
			Penalty: c.control.Overtime.PenaltyAt(a.Remaining), Expired: c.expired(side),
		}
	}
	return r
}

// String returns the two displays as of the last operation, and the state:
// "24:10 25:00 running".
func (c Clock) String() string {
	return Format(c.accounts[First].Remaining) + " " + Format(c.accounts[Second].Remaining) + " " + c.state.String()
}

// Event is something that will happen unless the clock is operated first. It is
// a plain value.
type Event struct {
	Kind    EventKind `json:"kind"`
	At      time.Time `json:"at"` // the first instant at which Read shows it
	Side    Side      `json:"side"`
	Penalty int       `json:"penalty,omitempty"` // the side's whole penalty from then on
}

// EventKind says what happens in an [Event].
type EventKind uint8

// The kinds of event.
const (
	FlagFalls    EventKind = iota // the side's time expires
	PenaltyGrows                  // the side starts a period of overtime
)

var eventKinds = core.Enum[EventKind]{What: "event", Names: []string{"flag-falls", "penalty-grows"}}

// Next returns the first event after now. There is none unless the clock runs,
// and none once a flag has fallen: so after a restart or a late wake-up, Read
// the clock first.
func (c Clock) Next(now time.Time) (Event, bool) {
	c.runTo(now)
	if c.state != Running || c.expired(First) || c.expired(Second) {
		return Event{}, false
	}
	o, remaining := c.control.Overtime, c.accounts[c.turn].Remaining
	kind, shown := FlagFalls, -o.Limit
	if step := -time.Second - time.Duration(o.periods(remaining))*o.per(); o.Penalty > 0 && step > shown {
		kind, shown = PenaltyGrows, step
	}
	at := c.at.Add(c.delayLeft(c.turn) + remaining - shown)
	if kind == FlagFalls {
		at = at.Add(c.control.LagAllowance - c.overdrawn)
	}
	return Event{Kind: kind, At: at, Side: c.turn, Penalty: o.PenaltyAt(shown)}, true
}
