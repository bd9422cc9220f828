package udepolicy

import (
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/swiss"
)

// ID is the caller's own name for a player, an official or a team: a string
// type, the same in every package of the library.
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

// Faults of input, which cite no section unless one sets the bound.
const (
	ErrInvalid        Code = swiss.ErrInvalid        // a value is out of range or contradicts another
	ErrLimit          Code = swiss.ErrLimit          // input is past a stated limit
	ErrUnknownName    Code = swiss.ErrUnknownName    // text names no value of its type
	ErrUnknownPlayer  Code = swiss.ErrUnknownPlayer  // no player has this ID
	ErrRepeatedPlayer Code = swiss.ErrRepeatedPlayer // a player stands twice where once is allowed
	ErrRequired       Code = "required"              // a value that is needed is missing
	ErrNoTeam         Code = "no-team"               // a player of a team event is in no team
	ErrMatchOver      Code = "match-over"            // the match has been decided already
)

// Breaches of the policy, with their sections.
const (
	ErrOfficialPlays    Code = "official-plays"    // 3, 7-9: an official of the event is entered in it
	ErrSuspended        Code = "suspended"         // 3
	ErrEmployee         Code = "employee"          // 3: the player works for a company behind the game
	ErrTooOld           Code = "too-old"           // 3
	ErrAgeUnknown       Code = "age-unknown"       // 3: there is an age limit and no date of birth
	ErrNotInvited       Code = "not-invited"       // 3
	ErrNoNumber         Code = "no-number"         // 5: the organiser must give the player one
	ErrBadNumber        Code = "bad-number"        // 5
	ErrSharedNumber     Code = "shared-number"     // 5: two players have one number
	ErrSecondNumber     Code = "second-number"     // 5: one player has two numbers
	ErrNoDraws          Code = swiss.ErrNoDraws    // 16: a match cannot be drawn
	ErrUndecided        Code = "undecided"         // 16: nobody has won the match yet
	ErrSlowShuffle      Code = "slow-shuffle"      // 17
	ErrShortShuffle     Code = "short-shuffle"     // 17
	ErrBribery          Code = "bribery"           // 22, 28: a concession in return for something
	ErrExamFailed       Code = "exam-failed"       // 25
	ErrExamNotWritten   Code = "exam-not-written"  // 25
	ErrExaminer         Code = "examiner"          // 25: the examiner's level is too low
	ErrNotFinalists     Code = "not-finalists"     // 28: the two have no final to play
	ErrNoWitness        Code = "no-witness"        // 28: no official was present
	ErrIncentive        Code = "incentive"         // 28: something beyond the two prizes was offered
	ErrSplitSum         Code = "split-sum"         // 28: the shares do not add up to the prizes
	ErrFewPlayers       Code = "few-players"       // 30
	ErrFewTeams         Code = "few-teams"         // 30
	ErrUnannounced      Code = "unannounced"       // 31: the rounds were changed without notice
	ErrRounds           Code = "rounds"            // 31: the rounds are too far from the table's
	ErrCut              Code = "cut"               // 31: the cut is not the table's
	ErrOrganiserLevel   Code = "organiser-level"   // 32
	ErrLate             Code = "late"              // 7, 9, 14, 33: a deadline was missed
	ErrRecordsDiscarded Code = "records-discarded" // 32: the records were not kept long enough
)

// ErrUnknownGame warns that Policy.Games lacks the game (1), so that a misspelt
// name would let its publisher's employees play, and lower the C-value.
const ErrUnknownGame Code = "unknown-game"

func article(section string) string { return book{}.Name() + " " + section }

// book stands for the rulebook in a list of faults.
type book struct{}

func (book) Name() string { return "UDE" }

type faultList = rulebook.List[book]
