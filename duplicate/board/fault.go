package board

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

// The reasons for which a move is illegal.
const (
	ErrOffBoard      Code = "off-board"      // the word starts or ends outside the board
	ErrConflict      Code = "conflict"       // a square holds another letter: Got is written, Want is there
	ErrIncomplete    Code = "incomplete"     // the word has one tile, or leaves out tiles that adjoin its ends
	ErrNothingPlaced Code = "nothing-placed" // the whole word is on the board already
	ErrUnconnected   Code = "unconnected"    // the word touches no tile, or is the first and misses the centre
	ErrNotOnRack     Code = "not-on-rack"    // Got is the tiles that the rack lacks
	ErrNotAWord      Code = "not-a-word"     // Got is the word that the list lacks, spelled out in upper case
)

// The codes for faulty input.
const (
	ErrInvalid     Code = core.ErrInvalid         // a value is out of range or contradicts another
	ErrSyntax      Code = core.ErrSyntax          // text is no coordinate, word or move
	ErrAmbiguous   Code = core.ErrAmbiguous       // a rack can be read in two ways
	ErrLimit       Code = core.ErrLimit           // input is past a stated limit
	ErrUnknownName Code = core.ErrUnknownName     // no preset, kind, notation or direction has this name
	ErrUnknownTile Code = spelling.ErrUnknownTile // the set has no such tile
	ErrRackSize    Code = "rack-size"             // a rack has more than RackSize tiles
)

// faultOf returns a fault whose Got is set.
func faultOf(code Code, got, format string, args ...any) *Fault {
	f := core.Faultf(code, format, args...)
	f.Got = got
	return f
}
