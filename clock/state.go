package clock

import (
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// State says whether a clock or a timer runs.
type State uint8

// The states.
const (
	Ready   State = iota // not yet started
	Running              // also after a flag has fallen, until it is paused
	Paused               // also at the end of a game
)

var states = core.Enum[State]{What: "state", Names: []string{"ready", "running", "paused"}}

// watch is what a clock and a timer share: a state, and the latest instant seen.
type watch struct {
	state   State
	at      time.Time     // zero while ready
	elapsed time.Duration // from the start to at, pauses included
}

// advance moves on to now, and returns the time that has passed.
func (w *watch) advance(now time.Time) time.Duration {
	if w.state == Ready {
		return 0
	}
	passed := min(now.Sub(w.at), maxElapsed-w.elapsed)
	if passed <= 0 {
		return 0
	}
	w.at, w.elapsed = now, w.elapsed+passed
	return passed
}

// admit refuses an instant that could not be counted or saved.
func (w *watch) admit(now time.Time) error {
	const year0, year10000 = -62167219200, 253402300800 // the range of RFC 3339
	if s := now.Unix(); s < year0 || s >= year10000 {
		return core.Faultf(ErrLimit, "the instant %v is outside the years 0 to 9999", now)
	}
	if w.state != Ready && now.Sub(w.at) > maxElapsed-w.elapsed {
		return core.Faultf(ErrLimit, "the instant %v is more than %v after the start", now, maxElapsed)
	}
	return nil
}

// expect refuses an action in any state but one.
func (w *watch) expect(want State, action string, now time.Time) error {
	if w.state != want {
		f := core.Faultf(ErrWrongState, "cannot %s: it is %v, not %v", action, w.state, want)
		f.Got, f.Want = w.state.String(), want.String()
		return f
	}
	return w.admit(now)
}

func (w *watch) equal(v *watch) bool {
	return w.state == v.state && w.at.Equal(v.at) && w.elapsed == v.elapsed
}

func checkAdjustment(by time.Duration) error {
	var faults core.Collector
	core.Within(&faults, "by", by, -MaxDuration, MaxDuration)
	return faults.Err()
}
