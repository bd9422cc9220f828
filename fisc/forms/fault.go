package forms

import (
	"fmt"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Fault is one thing that is wrong, with its cause and its place.
// Its fields and methods are under Errors in [github.com/arbiter/arbiter].
type Fault = swiss.Fault

// Faults is every [Fault] that a check found.
// Its methods are under Errors in [github.com/arbiter/arbiter].
type Faults = swiss.Faults

// Code is the stable name of a kind of [Fault], for errors.Is.
// See Errors in [github.com/arbiter/arbiter].
type Code = swiss.Code

// The codes that this package returns.
const (
	ErrInvalid        Code = swiss.ErrInvalid        // a value is missing or out of range
	ErrLimit          Code = swiss.ErrLimit          // input is past a stated limit
	ErrRepeatedPlayer Code = swiss.ErrRepeatedPlayer // two players have one ID
	ErrNotPaired      Code = swiss.ErrNotPaired      // the round has not started
)

func faultf(code Code, field, format string, args ...any) *Fault {
	return &Fault{Code: code, Field: field, Message: fmt.Sprintf(format, args...)}
}

// checkCount returns the fault of a number that is not from 0 to most.
func checkCount(field string, n, most int) Faults {
	if n >= 0 && n <= most {
		return nil
	}
	f := faultf(ErrLimit, field, "%d is past the limit of %d", n, most)
	if n < 0 {
		f = faultf(ErrInvalid, field, "%d is negative", n)
	}
	f.Got, f.Want = strconv.Itoa(n), "0 to "+strconv.Itoa(most)
	return Faults{f}
}

// checkPages returns the fault of giving so many pages to each of the players.
func checkPages(players, each int) Faults {
	if players <= MaxPages/each {
		return nil
	}
	return Faults{core.Limit("pages", int64(players)*int64(each), MaxPages)}
}

// startedRound returns the round that a form's Round means, which is 0 only for
// an event that has not begun.
func startedRound(ev *swiss.Event, round int) (int, Faults) {
	switch {
	case ev == nil:
		return 0, Faults{faultf(ErrInvalid, "Event", "there is no event")}
	case round < 0:
		return 0, checkCount("Round", round, ev.Round())
	case round > ev.Round():
		return 0, Faults{faultf(ErrNotPaired, "Round", "the round has not started").InRound(round)}
	case round == 0:
		return ev.Round(), nil
	}
	return round, nil
}

// pairedRound is startedRound for a form that needs games.
func pairedRound(ev *swiss.Event, round int) (int, Faults) {
	if ev != nil && ev.Round() == 0 && round == 0 {
		round = 1
	}
	return startedRound(ev, round)
}
