// Package clock has a game clock for two players and a timer for a round.
//
// Both are immutable values that never read the time: each method takes the
// instant from the caller, and each operation returns a new value. So they need
// no goroutine and no lock, replay exactly, and survive a restart as JSON.
//
//	c, err := clock.New(clock.Control{
//		Stages: []clock.Stage{{Time: 3 * time.Minute, Increment: 2 * time.Second}},
//	})
//	c, err = c.Start(clock.First, time.Now())
//	c, err = c.Press(clock.First, time.Now())
//	fmt.Println(c.Read(time.Now()).Faces[clock.Second].Display())
//
// A [Control] describes sudden death, an increment, a simple or Bronstein
// delay, several stages, time odds, and [Overtime] with a penalty.
// [Clock.Next] says when the flag will fall or the penalty grow, so a server
// sets one timer instead of polling. A [Timer] does the same for the named
// marks of a round. Over a network, set the control's LagAllowance and FinalFlag,
// and use [Clock.PressLagged].
//
// An instant earlier than that of the last operation counts as that instant, so
// time is never given back. An operation that fails returns the value
// unchanged, with a [Fault]. One that succeeds allocates nothing.
package clock
