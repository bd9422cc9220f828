package bracket

import "github.com/arbiter/arbiter/internal/core"

// Fault is one thing that is wrong. Its fields are Code and Message, which are
// always set, and Warning, Article, Players, Got, Want, Round, Field, File,
// Line and Column. It is the same type in every package of the library.
type Fault = core.Fault

// Faults is a list of faults. errors.Is and errors.As look into each.
type Faults = core.Faults

// Code is the stable name of a kind of fault, for errors.Is.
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
