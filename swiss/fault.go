package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/bracket"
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

// Faults of input.
const (
	ErrInvalid        Code = core.ErrInvalid        // a value is out of range or contradicts another
	ErrSyntax         Code = core.ErrSyntax         // a file cannot be read
	ErrAmbiguous      Code = core.ErrAmbiguous      // a file can be read in two ways
	ErrUnsupported    Code = core.ErrUnsupported    // a file format and an event cannot both hold this
	ErrLimit          Code = core.ErrLimit          // input is past a stated limit
	ErrNewerVersion   Code = core.ErrNewerVersion   // a file comes from a later release
	ErrUnknownName    Code = core.ErrUnknownName    // a custom pairer or tie-break was not passed to Load
	ErrUnknownPlayer  Code = core.ErrUnknownPlayer  // no player has this ID
	ErrRepeatedPlayer Code = core.ErrRepeatedPlayer // a player stands twice where once is allowed
)

// Faults of a call that comes at the wrong time.
const (
	ErrNotPaired     Code = "not-paired"     // the round, the game or the cut has not been started
	ErrReported      Code = "reported"       // a result is there already
	ErrOutstanding   Code = "outstanding"    // results are missing
	ErrFinalResult   Code = "final-result"   // see Rules.FinalResults
	ErrNoDraws       Code = "no-draws"       // see Rules.NoDraws
	ErrStarted       Code = "started"        // the round or the cut has been started already
	ErrStaleDraft    Code = "stale-draft"    // the event has changed since the draft was made
	ErrFinished      Code = "finished"       // every announced round has been paired
	ErrUnfinished    Code = "unfinished"     // announced rounds are still to be paired
	ErrAbsentPlayer  Code = "absent-player"  // the player is not in this round
	ErrMissingPlayer Code = "missing-player" // a player has neither a game nor a bye

	ErrDependent    Code = bracket.ErrDependent    // a later result of the cut rests on what would change
	ErrDisqualified Code = bracket.ErrDisqualified // the player has been disqualified
)

// ErrDeadEnd says that a round has no legal pairing. The fault's Players are a
// group who cannot all be given an opponent or the bye.
const ErrDeadEnd Code = "dead-end"

// Faults of a round that a [Waiver] can lift.
const (
	ErrRematch     Code = "rematch"      // the two have met
	ErrForbidden   Code = "forbidden"    // a ban keeps the two apart
	ErrSecondBye   Code = "second-bye"   // the player is barred from the pairing bye
	ErrExtraBye    Code = "extra-bye"    // the round has more byes than it needs
	ErrColourClash Code = "colour-clash" // both must have the same colour
	ErrColourLimit Code = "colour-limit" // a player is denied the colour that they must have

	ErrDiffers      Code = "differs"       // a warning: the rules give another opponent or bye
	ErrWrongColours Code = "wrong-colours" // a warning: the rules give the colours the other way round
)

// The limits of an event. Past one, a call returns [ErrLimit].
const (
	MaxPlayers      = core.MaxPlayers   // 1,000,000
	MaxRounds       = core.MaxRounds    // 500
	MaxPlayerRounds = 25_000_000        // players times rounds
	MaxFileBytes    = core.MaxFileBytes // 256 MiB
)

// Bounds that keep every sum far from overflow, also with 32-bit integers, and
// every event within what package tiebreak can rank.
const (
	maxAward     = 10_000 * Point    // for one round
	maxPoints    = 1_000_000 * Point // of one player's adjustments, signs aside; also virtual points
	maxGameScore = 1_000_000
	maxRating    = 1_000_000
	maxTable     = 10_000_000
)

func invalid(field, format string, args ...any) *Fault {
	return core.Faultf(ErrInvalid, format, args...).InField(field)
}

func unknownPlayer(id ID) *Fault {
	return core.Faultf(ErrUnknownPlayer, "no player has the ID %q", id).For(id)
}

func checkSize(players, rounds int) *Fault {
	switch cells := int64(players) * int64(rounds); {
	case players > MaxPlayers:
		return core.Limit("players", players, MaxPlayers)
	case rounds > MaxRounds:
		return core.Limit("rounds", rounds, MaxRounds)
	case cells > MaxPlayerRounds:
		return core.Limit("players times rounds", cells, MaxPlayerRounds)
	}
	return nil
}
