package clock

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// Mark is a named moment of a round, such as a warning or its end. It is a plain
// value.
type Mark struct {
	Name  string        `json:"name"`  // one line of at most 256 bytes
	After time.Duration `json:"after"` // running time from the timer's start
}

// Timer times a round or a duplicate turn, and knows its marks. It is immutable,
// so it may be copied and shared; compare with Equal. The zero Timer is a
// stopwatch with no marks, ready to start.
type Timer struct {
	marks []Mark // by After
	watch
	run time.Duration
}

// NewTimer returns a timer that is ready to start, or every fault of the marks.
// They may come in any order, and need different names.
func NewTimer(marks ...Mark) (Timer, error) {
	var faults core.Collector
	t := Timer{marks: sortedMarks(&faults, marks)}
	if err := faults.Err(); err != nil {
		return Timer{}, err
	}
	return t, nil
}

func sortedMarks(faults *core.Collector, marks []Mark) []Mark {
	if !faults.Count("", "marks", len(marks), 0, MaxMarks) {
		return nil
	}
	seen := map[string]bool{}
	for i, m := range marks {
		at := fmt.Sprintf("marks[%d]", i)
		if core.CheckID(core.ID(m.Name)) != nil {
			faults.Addf(ErrInvalid, at+".name", "%.40q is not a line of 1 to %d bytes of text", m.Name, core.MaxIDBytes)
		} else if seen[m.Name] {
			faults.Addf(ErrInvalid, at+".name", "two marks are named %.40q", m.Name)
		}
		seen[m.Name] = true
		core.Within(faults, at+".after", m.After, 0, MaxDuration)
	}
	return slices.SortedStableFunc(slices.Values(marks), func(a, b Mark) int { return cmp.Compare(a.After, b.After) })
}

// Marks returns a copy of the marks, earliest first; those of one moment stay
// in the order given.
func (t Timer) Marks() []Mark { return slices.Clone(t.marks) }

// Equal reports whether two timers have the same marks and state.
func (t Timer) Equal(u Timer) bool {
	return slices.Equal(t.marks, u.marks) && t.equal(&u.watch) && t.run == u.run
}

// Start starts a timer that is ready. To time the next round or turn, keep the
// ready timer and start it again.
func (t Timer) Start(now time.Time) (Timer, error) {
	if err := t.expect(Ready, "start the timer", now); err != nil {
		return t, err
	}
	t.state, t.at = Running, now
	return t, nil
}

// Pause stops a running timer.
func (t Timer) Pause(now time.Time) (Timer, error) {
	return t.shift(Running, Paused, "pause the timer", now)
}

// Resume restarts a paused timer.
func (t Timer) Resume(now time.Time) (Timer, error) {
	return t.shift(Paused, Running, "resume the timer", now)
}

func (t Timer) shift(from, to State, action string, now time.Time) (Timer, error) {
	if err := t.expect(from, action, now); err != nil {
		return t, err
	}
	t.runTo(now)
	t.state = to
	return t, nil
}

// Adjust gives the round more time, or less if by is negative, in any state. It
// winds the timer back, past its start if need be, so a mark passed within by of
// now will come again.
func (t Timer) Adjust(by time.Duration, now time.Time) (Timer, error) {
	if err := cmp.Or(checkAdjustment(by), t.admit(now)); err != nil {
		return t, err
	}
	t.runTo(now)
	t.run = max(-MaxDuration, min(t.run-by, maxElapsed))
	return t, nil
}

func (t *Timer) runTo(now time.Time) {
	if passed := t.advance(now); t.state == Running {
		t.run = min(t.run+passed, maxElapsed)
	}
}

func (t *Timer) passed() int {
	if t.state == Ready {
		return 0
	}
	return sort.Search(len(t.marks), func(i int) bool { return t.marks[i].After > t.run })
}

// TimerReading is what a timer shows at an instant. It is a plain value.
type TimerReading struct {
	State State `json:"state"`

	// Run is the time that the marks are measured by: that since the start,
	// less pauses and adjustments.
	Run time.Duration `json:"run"`
	// Remaining is the time to the last mark, and negative after it.
	Remaining time.Duration `json:"remaining"`

	// Passed is the number of marks reached. Those between two readings a and b
	// are Marks()[a.Passed:b.Passed], unless the timer was wound back.
	Passed int    `json:"passed"`
	Last   string `json:"last,omitempty"` // the name of the latest mark reached
}

// Display returns the remaining time as [Format] writes it.
func (r TimerReading) Display() string { return Format(r.Remaining) }

// Read returns what the timer shows now.
func (t Timer) Read(now time.Time) TimerReading {
	t.runTo(now)
	r := TimerReading{State: t.state, Run: t.run, Remaining: -t.run, Passed: t.passed()}
	if len(t.marks) > 0 {
		r.Remaining += t.marks[len(t.marks)-1].After
	}
	if r.Passed > 0 {
		r.Last = t.marks[r.Passed-1].Name
	}
	return r
}

// String returns the display as of the last operation, and the state:
// "1:05:00 ready".
func (t Timer) String() string { return t.Read(t.at).Display() + " " + t.state.String() }

// Due is a mark with the instant at which it will be reached, unless the timer
// is operated first. It is a plain value.
type Due struct {
	Mark Mark      `json:"mark"`
	At   time.Time `json:"at"`
}

// Next returns the first mark after now. There is none unless the timer runs.
// It never gives a mark at 0, or the second of two at one moment, and a late
// wake-up may pass several: announce marks by [TimerReading].Passed.
func (t Timer) Next(now time.Time) (Due, bool) {
	t.runTo(now)
	i := t.passed()
	if t.state != Running || i == len(t.marks) {
		return Due{}, false
	}
	return Due{Mark: t.marks[i], At: t.at.Add(t.marks[i].After - t.run)}, true
}

// Until returns the running time from now to the named mark, which is negative
// once it is passed, or [ErrUnknownName].
func (t Timer) Until(name string, now time.Time) (time.Duration, error) {
	i := slices.IndexFunc(t.marks, func(m Mark) bool { return m.Name == name })
	if i < 0 {
		f := core.Faultf(ErrUnknownName, "the timer has no mark named %.40q", name)
		f.Got = name
		return 0, f
	}
	t.runTo(now)
	return t.marks[i].After - t.run, nil
}
