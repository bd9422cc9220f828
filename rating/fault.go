package rating

import (
	"fmt"

	"github.com/arbiter/arbiter/internal/core"
)

// Fault is one thing that is wrong, with its cause and its place.
// Its fields and methods are under Errors in [github.com/arbiter/arbiter].
type Fault = core.Fault

// Faults is every [Fault] that a check found.
// Its methods are under Errors in [github.com/arbiter/arbiter].
type Faults = core.Faults

// Code is the stable name of a kind of [Fault], for errors.Is.
// See Errors in [github.com/arbiter/arbiter].
type Code = core.Code

// The codes that this package returns.
const (
	ErrAssumed        Code = "assumed"              // the list lacks a value, and the system takes a default; see [Check]
	ErrInvalid        Code = core.ErrInvalid        // a value is out of range or contradicts another
	ErrLimit          Code = core.ErrLimit          // an input or a result is past a stated limit
	ErrRepeatedPlayer Code = core.ErrRepeatedPlayer // a player stands twice in a list, a contest or a game
	ErrUnknownName    Code = core.ErrUnknownName    // text names no value of its type
	ErrUnsupported    Code = core.ErrUnsupported    // the system does not rate this kind of event
)

// The limits. Together they keep every step of every formula finite.
const (
	MaxPlayers = core.MaxPlayers // 1,000,000 in a list
	MaxGames   = 10_000_000      // in one event
	MaxContest = 100_000         // players in one contest, whose cost is quadratic
	MaxRating  = 1_000_000       // also of a deviation, a volatility, a scale or a K
)

const (
	minRating = 1             // since 0 means no rating
	minAmount = 1e-6          // the least deviation, volatility or scale
	maxCount  = 1_000_000_000 // of a player's games; the sum of two fits 32 bits
	maxYear   = 9999
)

// checkOptional accepts 0, which stands for none, or least to MaxRating.
func checkOptional(c *core.Collector, field string, v, least float64) {
	if v != 0 {
		core.Within(c, field, v, least, MaxRating)
	}
}

func checkCount(c *core.Collector, field string, n, most int) { core.Within(c, field, n, 0, most) }

// checkElement places the faults that check adds in element i of a slice.
func checkElement(c *core.Collector, slice string, i, round int, check func(), players ...ID) {
	from := len(*c)
	check()
	for _, f := range (*c)[from:] {
		f.Field, f.Round, f.Players = fmt.Sprintf("%s[%d].%s", slice, i, f.Field), round, nil
		for _, id := range players {
			if id != "" && (len(f.Players) == 0 || f.Players[0] != id) {
				f.Players = append(f.Players, id)
			}
		}
	}
}
