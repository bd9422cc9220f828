package clock

import (
	"time"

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
	ErrOutOfTurn  Code = "out-of-turn" // a press by the side whose time is not running
	ErrExpired    Code = "expired"     // a press that is too late, or a change of time after a final flag
	ErrWrongState Code = "wrong-state" // such as a second start, or a press during a pause

	ErrInvalid      Code = core.ErrInvalid      // a value is out of range or contradicts another
	ErrLimit        Code = core.ErrLimit        // input is past a stated limit
	ErrSyntax       Code = core.ErrSyntax       // JSON cannot be read
	ErrAmbiguous    Code = core.ErrAmbiguous    // a file mixes two encodings
	ErrUnsupported  Code = core.ErrUnsupported  // a file is UTF-32
	ErrNewerVersion Code = core.ErrNewerVersion // JSON comes from a later release
	ErrUnknownName  Code = core.ErrUnknownName  // text names no value of its type, or no mark
)

// The limits. They keep every sum within a time.Duration.
const (
	// MaxDuration bounds each duration given, and the time that a player can
	// save up. A clock or timer can run for ten times as long.
	MaxDuration = 10 * 365 * 24 * time.Hour
	MaxStages   = 100    // of one player
	MaxMarks    = 10_000 // of a timer
)

const (
	maxElapsed = 10 * MaxDuration
	maxCount   = 1_000_000_000 // of moves or penalty points; it fits 32 bits
)
