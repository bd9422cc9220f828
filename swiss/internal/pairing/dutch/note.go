package dutch

import "github.com/arbiter/arbiter/swiss/internal/pairing/fide"

// Kind says what a Note reports.
type Kind uint8

// The kinds. Fields that a kind does not mention are zero, or Nobody.
const (
	// OddBracket: Player is the one downfloater of a bracket of odd size.
	OddBracket Kind = iota
	// NoOpponent: Player floats down, having no legal opponent in the bracket.
	NoOpponent
	// NoMorePairs: Player floats down, since C1, C3 and the bans leave the
	// bracket no way to make more pairs. Criterion is 6.
	NoMorePairs
	// Completion: Player floats down because any more pairs in the bracket would
	// leave the round impossible to complete (Criterion 4), or would move the
	// bye to a higher score (5). In one such pairing Player meets Other, or
	// still floats if Other is Nobody, and Stuck cannot all be given an opponent
	// or the bye. Stuck is empty in a round that needed concessions. If it is
	// more than 16 players, only the bracket's first such note holds it.
	Completion
	// Spared: Player, the last of the bracket, was paired and Other floated in
	// their place. Had Player been the one to float, the round could not have
	// been completed (Criterion 4, with Stuck), the bye would have gone to a
	// higher score (5, with Stuck), or the next bracket would have fared
	// worse (8).
	Spared

	// Bye: Player has the bye, being on the lowest score that can take it
	// (Criterion 5), or also having fewer unplayed rounds than some others there
	// who could, and no more than any (9). Score is the player's.
	Bye
	// ByeBarred: Player ranks below Other, who has the bye, but is barred from
	// it. Criterion is 2, and Score the player's.
	ByeBarred
	// ByeNeeded: Player has a lower score than Other, who has the bye, but the
	// rest cannot be paired without them. Criterion is 4, and Score the player's.
	ByeNeeded

	// ColourDenied: Player's preference, of that Strength, gave way to Other's at
	// that Step of 5.2. Criterion is the first of 10, 11 and 13 that counts it,
	// or else 12.
	ColourDenied
	// RepeatedDownfloat: the resident Player floats down as in the last round
	// (Criterion 14) or the one before (16).
	RepeatedDownfloat
	// RepeatedUpfloat: Player floats up, to Other, as in the last round
	// (Criterion 15) or the one before (17).
	RepeatedUpfloat

	// Rematch: Player and Other have met. Criterion is 1.
	Rematch
	// SecondBye: Player has the bye although barred. Criterion is 2.
	SecondBye
	// ColourClash: Player and Other were paired against C3. Criterion is 3.
	ColourClash

	// Departure, from Judge: this is the first bracket that differs from the
	// rules' answer. It is worse on Criterion, or if that is 0 as good but later
	// in the order of candidates. Player is its first who is treated differently,
	// and should have met Other, or floated if that is Nobody.
	Departure
	// WrongColours, from Judge: Player was given White, but that Step of 5.2
	// gives it to Other. Score is the lower of theirs.
	WrongColours
)

// Note is one fact in the explanation of a round.
type Note struct {
	Kind      Kind
	Criterion uint8 // 1 to 21 for C1 to C21
	Strength  fide.Strength
	Step      uint8 // 1 to 5

	Player, Other int32 // Other may be pairing.Nobody
	Score         int64 // the bracket's
	Stuck         []int32
}
