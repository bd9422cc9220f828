package fisc

import (
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/swiss"
)

// ID is the caller's own name for a player or an official: a string type, the
// same in every package of the library.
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

// Faults of input, which cite no article.
const (
	ErrInvalid        Code = swiss.ErrInvalid        // a value is out of range or contradicts another
	ErrLimit          Code = swiss.ErrLimit          // input is past a stated limit
	ErrUnknownName    Code = swiss.ErrUnknownName    // text names no value of its type
	ErrUnknownPlayer  Code = swiss.ErrUnknownPlayer  // no player has this ID
	ErrRepeatedPlayer Code = swiss.ErrRepeatedPlayer // a player stands twice where once is allowed
	ErrUnknownTile    Code = board.ErrUnknownTile    // the set has no such tile
	ErrAbsentPlayer   Code = swiss.ErrAbsentPlayer   // the player has no game in this round
	ErrNotPaired      Code = swiss.ErrNotPaired      // the players have no game with each other
	ErrRequired       Code = "required"              // a value that is needed is missing
)

// Breaches of the DOT, with their articles.
const (
	ErrFewRounds     Code = "few-rounds"         // 1.1, 3.2
	ErrFewPlayers    Code = "few-players"        // 1.1, 3.2, 4.1
	ErrTooLong       Code = "too-long"           // 1.1: a torneig lasts half a day
	ErrShortGames    Code = "short-games"        // 1.1: the games do not use the whole bag
	ErrShortNotice   Code = "short-notice"       // 3.1: the event was announced late
	ErrEarlyCall     Code = "early-call"         // 3.1: the call came before the approval
	ErrEarlyEntries  Code = "early-entries"      // 3.1: entries open too soon after the call
	ErrLateEntries   Code = "late-entries"       // 3.1: entries open too near the event
	ErrOverCapacity  Code = "over-capacity"      // 3.1
	ErrLateResults   Code = "late-results"       // 3.1, 3.10.2
	ErrRoundRobin    Code = "round-robin"        // 3.2.1: the rounds do not fit the field
	ErrKingOfTheHill Code = "king-of-the-hill"   // 3.2.2: too many such rounds
	ErrCommitteeSize Code = "committee-size"     // 3.3
	ErrEmptySeat     Code = "empty-seat"         // 3.3: nobody fills a seat of the committee
	ErrSameClub      Code = "same-club"          // 3.3: a stand-in shares a club with another member
	ErrRandomOrder   Code = "random-order"       // 3.4.1: the event is too short for it
	ErrEarlyStart    Code = "early-start"        // 3.4.3: a round starts ahead of its time
	ErrScheduleFixed Code = "schedule-fixed"     // 3.4.3: the round before has begun
	ErrFinalResult   Code = swiss.ErrFinalResult // 3.4.3.1: the next round has begun
	ErrOneSidedClaim Code = "one-sided-claim"    // 3.4.3.1: both players must ask
	ErrPartialClaim  Code = "partial-claim"      // 3.4.3.1: it is about a move or a partial sum
	ErrDrawAgain     Code = "draw-again"         // 3.5: the two tiles are alike
	ErrJudgeNeeded   Code = "judge-needed"       // 3.6: the players may not settle a challenge themselves
	ErrScoreWritten  Code = "score-written"      // 3.6.1: it is too late to challenge
	ErrSelfChallenge Code = "self-challenge"     // 3.6.2
	ErrFewClocks     Code = "few-clocks"         // 3.8
	ErrSameDevice    Code = "same-device"        // 3.8.2: the clock is also the dictionary
	ErrSanctioned    Code = "sanctioned"         // 3.9: Want is the first season in which it no longer holds
	ErrOtherRules    Code = "other-rules"        // 2, 3.10.2: the rules or the dictionary are not the FISC's
	ErrSmallVenue    Code = "small-venue"        // 4.1
)

// Warnings, with their articles.
const (
	ErrNotStated  Code = "not-stated"  // the DOT asks for what Field names, and it was left out
	ErrManyRounds Code = "many-rounds" // 3.2: the players will run out of new opponents
	ErrNoEffect   Code = "no-effect"   // 3.2.1: a round robin's schedule leaves no room for it
	ErrLargeGroup Code = "large-group" // 3.2.4: more players are accelerated than is recommended
	ErrSmallField Code = "small-field" // 3.2.4: the field is too small to accelerate
)

func article(number string) string { return book{}.Name() + " " + number }

// book stands for the rulebook in a list of faults.
type book struct{}

func (book) Name() string { return "DOT" }

type faultList = rulebook.List[book]

func notStated(faults *faultList, number, field string) {
	faults.Add(number, Fault{Code: ErrNotStated, Field: field, Warning: true})
}
