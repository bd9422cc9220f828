package clock_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/clock"
)

func ExampleClock_PressLagged() {
	c, _ := clock.New(clock.Control{
		Stages:       []clock.Stage{{Time: 10 * time.Second}},
		LagAllowance: time.Second,
		FinalFlag:    true,
	})
	start := time.Date(2026, 5, 2, 12, 0, 0, 0, time.UTC)
	c, _ = c.Start(clock.First, start)

	// The move arrives 0.2 s late, but spent 0.5 s on its way.
	now := start.Add(10200 * time.Millisecond)
	c, err := c.PressLagged(clock.First, 500*time.Millisecond, now)
	faces := c.Read(now).Faces
	fmt.Println(faces[clock.First].Remaining, faces[clock.Second].Remaining, err)

	// A gift of time after the flag changes nothing.
	_, err = c.Adjust(clock.Second, 15*time.Second, now.Add(time.Minute))
	fmt.Println(err)
	// Output:
	// 300ms 10s <nil>
	// the second side's flag has fallen
}

func online() clock.Control {
	return clock.Control{Stages: []clock.Stage{{Time: 10 * sec}}, LagAllowance: 2 * sec, FinalFlag: true}
}

// A game over a network must go as the same game would on a plain clock at the
// board, where each move takes its time less the lag forgiven.
func TestLagIsBilledToNobody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		control := clock.Control{Stages: drawStages(t, 1), Overtime: clock.Overtime{Limit: ticks(t, 0, 4)}}
		plain, atBoard := started(control), noon
		control.LagAllowance = ticks(t, 0, 6)
		c, now := started(control), noon
		for side := first; ; side = side.Other() {
			flag, _ := c.Next(now)
			plainFlag, _ := plain.Next(atBoard)
			expiredAt := func(at time.Time) bool { return c.Read(at).Faces[side].Expired }
			if flag.At.Sub(now) != plainFlag.At.Sub(atBoard)+control.LagAllowance || !expiredAt(flag.At) || expiredAt(flag.At.Add(-1)) {
				t.Fatalf("the flag falls at %v, and on the plain clock at %v", flag.At.Sub(now), plainFlag.At.Sub(atBoard))
			}
			took, lag := ticks(t, 0, 30), ticks(t, 0, 8)
			now, atBoard = now.Add(took), atBoard.Add(took-min(lag, took, control.LagAllowance))

			// The clock is saved and loaded while the move is on its way.
			var loaded clock.Clock
			c = must(c.Adjust(side.Other(), 0, now.Add(-ticks(t, 0, 4))))
			if err := json.Unmarshal(must(json.Marshal(c)), &loaded); err != nil || !loaded.Equal(c) {
				t.Fatalf("%v became %v: %v", c, loaded, err)
			}
			var err, plainErr error
			c, err = loaded.PressLagged(side, lag, now)
			plain, plainErr = plain.Press(side, atBoard)
			if plainErr != nil && errors.Is(err, clock.ErrExpired) && c.Equal(loaded) {
				return
			}
			got, want := c.Read(now), plain.Read(atBoard)
			for s := range got.Faces {
				got.Faces[s].Used = want.Faces[s].Used // it includes the lag
			}
			if err != nil || plainErr != nil || got.Faces != want.Faces || got.Paused != 0 {
				t.Fatalf("got %+v, %v; want %+v, %v", got, err, want, plainErr)
			}
			if got.Faces[side].Moves == 12 {
				return
			}
		}
	})
}

func TestTheWaitForAMove(t *testing.T) {
	c, waiting := started(online()), at(11*sec)
	for _, row := range []struct {
		reason    string
		clock     clock.Clock
		remaining time.Duration
		expired   bool
	}{
		{"the display has stopped, and the flag is up", c, 0, false},
		{"a pause ends the wait", must(c.Pause(waiting)), 0, true},
		{"and resuming does not renew it", must(must(c.Pause(waiting)).Resume(waiting)), 0, true},
		{"time given counts from the display", must(c.Adjust(first, 5*sec, waiting)), 5 * sec, false},
		{"time taken drops the flag at once", must(c.Adjust(first, -minute, at(sec))), 0, true},
		{"so does a new clock with none", must(c.Replace(0, minute, waiting)), 0, true},
	} {
		if f := row.clock.Read(waiting).Faces[first]; f.Remaining != row.remaining || f.Expired != row.expired {
			t.Errorf("%s: got %+v", row.reason, f)
		}
		roundTrip(t, row.clock)
	}
}

func TestRefusalsOnAServer(t *testing.T) {
	c, fallen := started(online()), at(12*sec)
	bad := online()
	bad.LagAllowance = -1
	for _, row := range []struct {
		reason string
		err    error
		want   error
	}{
		{"time for the side whose flag fell", errorOf(c.Adjust(first, minute, fallen)), clock.ErrExpired},
		{"time for its opponent", errorOf(c.Adjust(second, minute, fallen)), clock.ErrExpired},
		{"a new clock", errorOf(c.Replace(minute, minute, fallen)), clock.ErrExpired},
		{"time given just before", errorOf(c.Adjust(first, minute, fallen.Add(-1))), nil},
		{"a plain press has no lag", errorOf(c.Press(first, at(10*sec))), clock.ErrExpired},
		{"the opponent presses during the wait", errorOf(c.PressLagged(second, sec, at(11*sec))), clock.ErrOutOfTurn},
		{"a negative lag", errorOf(c.PressLagged(first, -1, noon)), clock.ErrInvalid},
		{"a negative allowance", bad.Validate(), clock.ErrInvalid},
		{"the zero clock", errorOf(clock.Clock{}.PressLagged(first, sec, noon)), clock.ErrInvalid},
	} {
		if !errors.Is(row.err, row.want) {
			t.Errorf("%s: got %v, want %v", row.reason, row.err, row.want)
		}
	}
}

func TestVersion2(t *testing.T) {
	checkFrozen(t, "v2.json", must(started(online()).Adjust(second, sec, at(11*sec))))
	for _, change := range [][2]string{{`"overdrawn":1`, `"overdrawn":3`}, {`"remaining":0`, `"remaining":1`}} {
		err := json.Unmarshal([]byte(strings.Replace(compact("v2.json"), change[0], change[1], 1)), new(clock.Clock))
		if f, ok := errors.AsType[*clock.Fault](err); !ok || f.Field != "overdrawn" {
			t.Errorf("%s: got %v", change[1], err)
		}
	}
}
