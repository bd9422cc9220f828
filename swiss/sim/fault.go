package sim

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// ID is a player's name: a string type, the same in every package of the
// library. Simulated players are "1", "2", "3"... in order of rating.
type ID = swiss.ID

// Fault is one thing that is wrong, with its cause and its place.
// Its fields and methods are under Errors in [github.com/arbiter/arbiter].
type Fault = swiss.Fault

// Faults is every [Fault] that a check found.
// Its methods are under Errors in [github.com/arbiter/arbiter].
type Faults = swiss.Faults

// Code is the stable name of a kind of [Fault], for errors.Is.
// See Errors in [github.com/arbiter/arbiter].
type Code = swiss.Code

// The codes that this package returns, beside those of package swiss for rules.
const (
	ErrInvalid       Code = swiss.ErrInvalid       // a value is out of range or contradicts another
	ErrSyntax        Code = swiss.ErrSyntax        // a file cannot be read
	ErrLimit         Code = swiss.ErrLimit         // input is past a stated limit
	ErrNewerVersion  Code = swiss.ErrNewerVersion  // a file comes from a later release
	ErrUnknownName   Code = swiss.ErrUnknownName   // no format, model, measure or preset has this name
	ErrUnknownPlayer Code = swiss.ErrUnknownPlayer // no player has this ID
	ErrOtherStudy    Code = "other-study"          // results to be merged come from different studies
	ErrOverlap       Code = "overlap"              // results to be merged share an event
)

// The limits of a study. Past one, a call returns ErrLimit.
const (
	MaxEvents    = 1_000_000_000
	MaxPlayers   = 100_000
	MaxFormats   = 32
	MaxMeasures  = 500
	MaxFileBytes = 64 << 20
)

func faultf(code Code, field, format string, args ...any) error {
	return core.Faultf(code, format, args...).InField(field)
}
