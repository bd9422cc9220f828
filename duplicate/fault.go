package duplicate

import "github.com/arbiter/arbiter/internal/core"

// ID is the caller's own name for a player: a string type, the same in every
// package of the library. The empty ID is nobody.
type ID = core.ID

// Fault is one thing that is wrong, with its cause and its place.
// Its fields and methods are under Errors in [github.com/arbiter/arbiter].
type Fault = core.Fault

// Faults is every [Fault] that a check found.
// Its methods are under Errors in [github.com/arbiter/arbiter].
type Faults = core.Faults

// Code is the stable name of a kind of [Fault], for errors.Is.
// See Errors in [github.com/arbiter/arbiter].
type Code = core.Code

// The codes of this package, and of its packages sheet and eliot. A rack or a
// move that cannot be read or played has one of the codes of package board.
const (
	ErrAboveMaster  Code = "above-master"  // a player's score is higher than the master's
	ErrTooFewGames  Code = "too-few-games" // no game can be dropped from fewer than three
	ErrNotInBag     Code = "not-in-bag"    // a rack has more of a tile than are left
	ErrShortRack    Code = "short-rack"    // a rack is not full, though tiles are left
	ErrKeptTiles    Code = "kept-tiles"    // a rack lacks a tile that the last master move left
	ErrRackRule     Code = "rack-rule"     // a rack has too few vowels or consonants
	ErrNoMove       Code = "no-move"       // a rack has no legal move
	ErrNotTop       Code = "not-top"       // a master move is not of the highest score
	ErrRepeatedSlip Code = "repeated-slip" // a player has handed in a slip for this turn already
	ErrWrongClaim   Code = "wrong-claim"   // a slip states another score than its move has
	ErrOutOfTurn    Code = "out-of-turn"   // the game has no such turn, or is not ready for this step
	ErrGameOver     Code = "game-over"     // no more racks can be drawn
	ErrWordList     Code = "word-list"     // the word list is missing, or is not the game's

	ErrInvalid        Code = core.ErrInvalid        // a value is out of range or contradicts another
	ErrSyntax         Code = core.ErrSyntax         // text or a file cannot be read
	ErrAmbiguous      Code = core.ErrAmbiguous      // text can be read in two ways
	ErrUnsupported    Code = core.ErrUnsupported    // a format has it and we do not, or the reverse
	ErrLimit          Code = core.ErrLimit          // input is past a stated limit
	ErrNewerVersion   Code = core.ErrNewerVersion   // a file comes from a later release
	ErrUnknownName    Code = core.ErrUnknownName    // no criterion, tie-break or the like has this name
	ErrUnknownPlayer  Code = core.ErrUnknownPlayer  // no player has this ID
	ErrRepeatedPlayer Code = core.ErrRepeatedPlayer // a player stands twice where once is allowed
)

// The limits of this package. Input past one is refused with [ErrLimit].
const (
	MaxPlayers = core.MaxPlayers // 1,000,000
	MaxGames   = core.MaxRounds  // 500 in a championship
	MaxTurns   = 225             // in a game: each covers at least one square
	MaxScore   = 1_000_000       // of a card, a move, a bonus or a penalty
	MaxCards   = 5_000_000       // the players of a championship times its games
	MaxSteps   = 5_000_000       // calls that change one game
)
