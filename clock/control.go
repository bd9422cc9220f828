package clock

import (
	"cmp"
	"fmt"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// Control is a time control. The zero value lacks a stage. [New] copies it, so
// one may serve many clocks. In JSON, durations are in nanoseconds.
type Control struct {
	// Stages follow each other, for each player separately. One stage with only
	// a Time is sudden death.
	Stages []Stage `json:"stages"`
	// SecondStages, unless empty, replace Stages for the second side, to give
	// time odds.
	SecondStages []Stage `json:"secondStages,omitempty"`

	Overtime Overtime `json:"overtime,omitzero"`

	// LagAllowance is the most network lag that [Clock.PressLagged] forgives on
	// one move. The flag of the side on move falls this long after its time is
	// out, since a move may be on its way.
	LagAllowance time.Duration `json:"lagAllowance,omitempty"`
	// FinalFlag makes [Clock.Adjust] and [Clock.Replace] return [ErrExpired] once
	// a flag has fallen. A server wants that: a gift of time that comes too late
	// must not revive a lost game.
	FinalFlag bool `json:"finalFlag,omitempty"`
}

// Stage is one period of a time control. It may have one of Increment, Delay
// and Bronstein. It is a plain value.
type Stage struct {
	// Time is added to what the player has left when they reach the stage.
	Time time.Duration `json:"time"`
	// Moves is the length of the stage; 0 is the rest of the game. A last stage
	// with a number of moves repeats.
	Moves int `json:"moves,omitempty"`

	// Increment is added after each move. To have it before the first move too,
	// add it to the first stage's Time.
	Increment time.Duration `json:"increment,omitempty"`
	// Delay passes on each move before the player's time starts to run.
	Delay time.Duration `json:"delay,omitempty"`
	// Bronstein gives back the time that a move took, up to this much, after the
	// move. A flag that falls first stays down.
	Bronstein time.Duration `json:"bronstein,omitempty"`
}

// Overtime lets a player's time run below zero, at a price. With the zero value
// the flag falls at zero. It is a plain value.
type Overtime struct {
	// Limit is how far below zero the flag falls.
	Limit time.Duration `json:"limit"`

	// Penalty is the points lost for each started Per below zero, in whole
	// seconds as the display shows them: -0:00 is free, -0:01 to -1:00 is one
	// minute, and -1:01 is two.
	Penalty int           `json:"penalty,omitempty"`
	Per     time.Duration `json:"per,omitempty"` // whole seconds; 0 is a minute
}

// Validate returns every fault of the control.
func (c Control) Validate() error {
	var faults core.Collector
	c.check(&faults, "")
	return faults.Err()
}

func (c Control) check(faults *core.Collector, prefix string) {
	c.checkStages(faults, prefix+"stages", c.Stages)
	if len(c.SecondStages) > 0 {
		c.checkStages(faults, prefix+"secondStages", c.SecondStages)
	}
	c.Overtime.check(faults, prefix+"overtime.")
	core.Within(faults, prefix+"lagAllowance", c.LagAllowance, 0, MaxDuration)
}

func (c Control) checkStages(faults *core.Collector, field string, stages []Stage) {
	switch {
	case len(stages) == 0:
		faults.Addf(ErrInvalid, field, "a control needs a stage")
	case len(stages) > MaxStages:
		faults.Add(core.Limit("stages", len(stages), MaxStages).InField(field))
		return
	case stages[0].Time == 0 && stages[0].Delay == 0 && c.Overtime.Limit == 0:
		faults.Addf(ErrInvalid, field+"[0].time", "with no time, delay or overtime, the flag would fall at the start")
	}
	for i, s := range stages {
		at := fmt.Sprintf("%s[%d]", field, i)
		core.Within(faults, at+".time", s.Time, 0, MaxDuration)
		core.Within(faults, at+".moves", s.Moves, 0, maxCount)
		core.Within(faults, at+".increment", s.Increment, 0, MaxDuration)
		core.Within(faults, at+".delay", s.Delay, 0, MaxDuration)
		core.Within(faults, at+".bronstein", s.Bronstein, 0, MaxDuration)
		if s.Increment > 0 && s.Delay > 0 || s.Bronstein > 0 && max(s.Increment, s.Delay) > 0 {
			faults.Addf(ErrInvalid, at, "a stage has at most one of an increment, a delay and a Bronstein delay")
		}
		if s.Moves == 0 && i < len(stages)-1 {
			faults.Addf(ErrInvalid, at+".moves", "a stage that another follows needs a number of moves")
		}
	}
}

func (o Overtime) check(faults *core.Collector, prefix string) {
	known := len(*faults)
	core.Within(faults, prefix+"limit", o.Limit, 0, MaxDuration)
	core.Within(faults, prefix+"penalty", o.Penalty, 0, maxCount)
	if core.Within(faults, prefix+"per", o.Per, 0, MaxDuration) && o.Per%time.Second != 0 {
		faults.Addf(ErrInvalid, prefix+"per", "%v is not a whole number of seconds", o.Per)
	}
	switch {
	case len(*faults) > known || o.Penalty == 0:
	case o.Limit == 0:
		faults.Addf(ErrInvalid, prefix+"limit", "a penalty needs some overtime")
	case o.periods(-o.Limit)*int64(o.Penalty) > maxCount:
		faults.Addf(ErrInvalid, prefix+"penalty", "the penalty could pass %d points", maxCount)
	}
}

func (o Overtime) per() time.Duration { return cmp.Or(o.Per, time.Minute) }

// periods returns how many periods of overtime the display shows as started.
func (o Overtime) periods(remaining time.Duration) int64 {
	if remaining > -time.Second {
		return 0
	}
	return 1 + int64((-remaining-time.Second)/o.per())
}

// PenaltyAt returns the points lost by a player whose clock shows remaining,
// which is negative in overtime. It serves where the game was timed by another
// clock. The answer means nothing unless the Overtime is valid.
func (o Overtime) PenaltyAt(remaining time.Duration) int {
	if o.Limit <= 0 || o.Penalty <= 0 || o.per() < time.Second {
		return 0
	}
	periods := o.periods(max(remaining, -min(o.Limit, MaxDuration)))
	return int(min(periods*int64(min(o.Penalty, maxCount)), maxCount))
}

// position is where a side stands in its stages.
type position struct {
	*Stage
	number int // of the stage, from 1
	made   int // moves made in it
}

// after returns a side's position after a number of moves.
func (c *Control) after(side Side, moves int) position {
	stages := c.Stages
	if side == Second && len(c.SecondStages) > 0 {
		stages = c.SecondStages
	}
	i := 0
	for ; i < len(stages)-1 && moves >= stages[i].Moves; i++ {
		moves -= stages[i].Moves
	}
	if length := stages[i].Moves; length > 0 {
		moves %= length
	}
	return position{&stages[i], i + 1, moves}
}
