package bracket

import "github.com/arbiter/arbiter/internal/core"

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
	ErrNotPaired Code = "not-paired" // the two players have no match with each other
	ErrReported  Code = "reported"   // the match already has another result
	ErrDependent Code = "dependent"  // the result of a later match rests on what would change

	ErrDisqualified Code = "disqualified" // the player is disqualified

	ErrInvalid        Code = core.ErrInvalid        // a value is out of range or contradicts another
	ErrSyntax         Code = core.ErrSyntax         // a file cannot be read
	ErrAmbiguous      Code = core.ErrAmbiguous      // a file mixes two encodings
	ErrUnsupported    Code = core.ErrUnsupported    // a file is UTF-32
	ErrLimit          Code = core.ErrLimit          // input is past a stated limit
	ErrNewerVersion   Code = core.ErrNewerVersion   // a file comes from a later release
	ErrUnknownName    Code = core.ErrUnknownName    // text names no value of its type
	ErrUnknownPlayer  Code = core.ErrUnknownPlayer  // no player has this ID
	ErrRepeatedPlayer Code = core.ErrRepeatedPlayer // a player stands twice where once is allowed
)
