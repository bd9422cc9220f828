package tiebreak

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
	ErrInvalid        Code = core.ErrInvalid        // a value is out of range or contradicts another
	ErrSyntax         Code = core.ErrSyntax         // text cannot be read
	ErrLimit          Code = core.ErrLimit          // input is past a stated limit
	ErrUnknownName    Code = core.ErrUnknownName    // no tie-break or option has this name
	ErrUnknownPlayer  Code = core.ErrUnknownPlayer  // no player has this ID
	ErrRepeatedPlayer Code = core.ErrRepeatedPlayer // two rows have one ID
	ErrMismatch       Code = "mismatch"             // the two rows of a game disagree
	ErrUnsuitable     Code = "unsuitable"           // a warning: the rules bar a tie-break from this event
)

// quote returns an ID for a message, cut short if it is long.
func quote(id ID) string { return fmt.Sprintf("%.60q", id) }

// indexed returns the path of a list's element, for Fault.Field.
func indexed(field string, i int) string { return fmt.Sprintf("%s[%d]", field, i) }
