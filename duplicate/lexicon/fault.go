package lexicon

import (
	"github.com/arbiter/arbiter/duplicate/internal/spelling"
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
	ErrInvalid     Code = core.ErrInvalid         // the alphabet is faulty, or a word is empty
	ErrSyntax      Code = core.ErrSyntax          // the file is damaged or is not text
	ErrAmbiguous   Code = core.ErrAmbiguous       // a file mixes two encodings
	ErrUnsupported Code = core.ErrUnsupported     // a file is UTF-32
	ErrLimit       Code = core.ErrLimit           // input is past a stated limit
	ErrUnknownTile Code = spelling.ErrUnknownTile // a word has a character that no tile has
	ErrNoWords     Code = "no-words"              // no line of the file is a word
)
