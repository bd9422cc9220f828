package clock_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/clock"
)

func sampleClock() clock.Clock {
	c := started(clock.Control{
		Stages:       []clock.Stage{{Time: minute, Moves: 40, Increment: sec}, {Time: minute, Bronstein: sec}},
		SecondStages: []clock.Stage{{Time: minute, Delay: 5 * sec}},
		Overtime:     clock.Overtime{Limit: 10 * minute, Penalty: 10, Per: 30 * sec},
	})
	return must(must(must(c.Press(first, at(10*sec))).Pause(at(12 * sec))).Resume(at(20*sec + 1)))
}

func sampleTimer() clock.Timer { return must(must(round().Start(noon)).Adjust(minute, at(5*minute))) }

func compact(name string) string {
	return string(must(json.Marshal(json.RawMessage(must(os.ReadFile("testdata/" + name))))))
}

func roundTrip[T any](t *testing.T, value T) {
	t.Helper()
	var again T
	if err := json.Unmarshal(must(json.Marshal(value)), &again); err != nil || !cmp.Equal(value, again) {
		t.Fatalf("%v became %v: %v", value, again, err)
	}
}

func checkFrozen[T any](t *testing.T, name string, want T) {
	var got T
	if err := json.Unmarshal([]byte(compact(name)), &got); err != nil || !cmp.Equal(got, want) {
		t.Errorf("%s loads as %v: %v", name, got, err)
	}
	if diff := cmp.Diff(compact(name), string(must(json.Marshal(want)))); diff != "" {
		t.Errorf("%s: %s", name, diff)
	}
}

func TestFrozenSamples(t *testing.T) {
	checkFrozen(t, "v1.json", sampleClock())
	checkFrozen(t, "timer-v1.json", sampleTimer())
}

func TestUnusualValuesSurviveJSON(t *testing.T) {
	ready := must(clock.New(scrabble()))
	roundTrip(t, clock.Clock{})
	roundTrip(t, clock.Timer{})
	roundTrip(t, must(ready.Start(second, time.Time{})))
	roundTrip(t, must(ready.Start(second, noon.In(time.FixedZone("odd", 3601)))))
	event, _ := sampleClock().Next(noon)
	roundTrip(t, event)
	roundTrip(t, sampleClock().Read(noon))
}

func TestADamagedClockIsRefused(t *testing.T) {
	for _, row := range [][3]string{
		{`"version":1`, `"version":3`, "newer-version "},
		{`arbiter/clock`, `arbiter/clock/timer`, "syntax format"},
		{`"turn"`, `"torn"`, "syntax "},
		{`"running"`, `"flying"`, "unknown-name "},
		{`"running"`, `"ready"`, "invalid state, invalid state"},
		{`"at":"2026-05-02T12:00:20.000000001Z",`, ``, "invalid at"},
		{`2026-05-02T12:00:20.000000001Z`, `9999-12-31T23:00:00-02:00`, "invalid at"},
		{`"turn":"second"`, `"turn":"first"`, "invalid turn"},
		{`"moves":40`, `"moves":0`, "invalid control.stages[0].moves"},
		{`"elapsed":20000000001`, `"elapsed":11000000000`, "invalid sides[1].used"},
		{`"thisMove":2`, `"thisMove":3`, "invalid thisMove"},
		{`"remaining":51`, `"remaining":-601`, "invalid sides[0].remaining"},
		{`"sides":[`, `"sides":[{},`, "invalid sides"},
	} {
		c := started(scrabble())
		err := json.Unmarshal([]byte(strings.Replace(compact("v1.json"), row[0], row[1], 1)), &c)
		if places(err) != row[2] || !c.Equal(started(scrabble())) {
			t.Errorf("%v: got %s (%v)", row, places(err), err)
		}
	}
}

func TestADamagedTimerIsRefused(t *testing.T) {
	for _, row := range [][3]string{
		{`"end"`, `"start"`, "invalid marks[3].name"},
		{`"run":240000000000`, `"run":9000000000000000000`, "invalid run"},
		{`/timer`, ``, "syntax format"},
	} {
		timer := round()
		err := json.Unmarshal([]byte(strings.Replace(compact("timer-v1.json"), row[0], row[1], 1)), &timer)
		if places(err) != row[2] || !timer.Equal(round()) {
			t.Errorf("%v: got %s (%v)", row, places(err), err)
		}
	}
}

func FuzzUnmarshalJSON(f *testing.F) {
	f.Add([]byte(compact("v1.json")), int64(minute))
	f.Add([]byte(compact("timer-v1.json")), int64(-1))
	f.Fuzz(func(t *testing.T, data []byte, d int64) {
		var c clock.Clock
		var timer clock.Timer
		for _, err := range []error{c.UnmarshalJSON(data), timer.UnmarshalJSON(data)} {
			if err != nil && !errors.As(err, new(clock.Faults)) {
				t.Fatalf("an error of type %T: %v", err, err)
			}
		}
		roundTrip(t, c)
		roundTrip(t, timer)
		// Whether or not the operations are allowed, what they return must load.
		now := at(time.Duration(d))
		c.Next(now)
		timer.Next(now)
		c, _ = c.Press(c.Read(now).Turn, now)
		c, _ = c.Adjust(first, time.Duration(d), now)
		timer, _ = timer.Adjust(time.Duration(d), now)
		roundTrip(t, c)
		roundTrip(t, timer)
	})
}

func TestTheTimeOfACrashCanBeLeftOut(t *testing.T) {
	data := must(json.Marshal(must(started(scrabble()).Press(first, at(minute)))))
	for lastAlive, want := range map[time.Time]string{at(3 * minute): "23:00", {}: "25:00"} {
		var c clock.Clock
		if err := json.Unmarshal(data, &c); err != nil {
			t.Fatal(err)
		}
		c = must(must(c.Pause(lastAlive)).Resume(at(time.Hour)))
		if r := c.Read(at(time.Hour)); r.Faces[second].Display() != want || r.Elapsed != time.Hour {
			t.Errorf("alive until %v: got %+v, want %s", lastAlive, r, want)
		}
	}
}

func TestASavedSideIsAtMostOneMoveAhead(t *testing.T) {
	data := string(must(json.Marshal(must(started(scrabble()).Press(first, at(minute))))))
	err := json.Unmarshal([]byte(strings.Replace(data, `"moves":1`, `"moves":2`, 1)), new(clock.Clock))
	if !errors.Is(err, clock.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}
