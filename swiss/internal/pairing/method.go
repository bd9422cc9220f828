package pairing

import (
	"context"

	"github.com/arbiter/arbiter/internal/core"
)

// Method is a way to pair a round, with the rules that go with it.
type Method interface {
	// Pair only reads the field. Its error is a [*DeadEnd] if no legal pairing
	// exists, that of ctx, or a fault.
	Pair(ctx context.Context, f *Field) (Result, error)
	Rules
}

// Rules is what holds in a round however it came about: paired by the method,
// pinned, made by hand, or by a custom pairer that is like the method. The field
// is that of the whole round.
type Rules interface {
	// MaxMeetings is the most games that two players may have with each other,
	// this round's included.
	MaxMeetings(f *Field) int
	// Clash reports whether their colours forbid two players to meet.
	Clash(f *Field, a, b int32) bool
	// PastColourLimit reports whether a game's colours break a limit. That is a
	// fault unless they are what Colours gives.
	PastColourLimit(f *Field, game Pair) bool
	// Colours seats any two players.
	Colours(f *Field, a, b int32) Pair
	// BarredFromBye reports whether a player may not have the pairing bye.
	BarredFromBye(f *Field, v int32) bool
	// CountsPenalty reports whether the event's rules can make a penalty bye
	// count among a player's Byes.
	CountsPenalty() bool
	// SortBoards puts the games of a round that was paired in parts in order.
	SortBoards(f *Field, pairs []Pair) error
	// Scheduled reports whether the games are fixed beforehand. Such a round takes
	// no pins, may have any number of byes, and keeps the games of those who left.
	Scheduled() bool
	// Article returns the rule behind a fault with this code, or "".
	Article(code core.Code) string
	// Departure says where a legal pairing first departs from the method's own,
	// or returns nil if it cannot say.
	Departure(ctx context.Context, f *Field, given Result) (*Departure, error)
}

// Result is a paired round.
type Result struct {
	Pairs []Pair // in board order
	Bye   int32  // or Nobody
	Notes []Note
	// Unopposed and Resting are a schedule's players without a game: those whose
	// opponent is away, who get a pairing bye, and those whom it leaves free.
	Unopposed, Resting []int32
}

// Departure is the first bracket in which a pairing differs from the rules' own.
type Departure struct {
	Player  int32  // the first there who is treated differently
	Score   int64  // the bracket's
	Cause   string // completes "the bracket on 3 ..."
	Article string
}

// The codes of the faults that Rules.Article is asked about. Package swiss
// declares and explains them under the same names.
const (
	ErrRematch      core.Code = "rematch"
	ErrSecondBye    core.Code = "second-bye"
	ErrColourClash  core.Code = "colour-clash"
	ErrColourLimit  core.Code = "colour-limit"
	ErrWrongColours core.Code = "wrong-colours"
	ErrFinished     core.Code = "finished"
)
