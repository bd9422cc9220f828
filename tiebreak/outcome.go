package tiebreak

import "github.com/arbiter/arbiter/internal/core"

// Outcome is what happened to a player in a round. The documentation of
// package swiss has the table of how each counts.
type Outcome uint8

// The outcomes. Those from Pending to DoubleLoss have an opponent.
const (
	NotEntered   Outcome = iota // the round came before the player's entry
	Pending                     // paired, with no result yet
	Played                      // played to its end
	Resignation                 // begun, and given up or conceded by the loser
	Abandonment                 // begun, and lost by leaving the table
	Forfeit                     // never begun: one player or both did not come
	DoubleLoss                  // both came, and both were given a loss
	PairingBye                  // the odd player out
	RequestedBye                // an announced absence, worth a win, a draw or nothing
	PenaltyBye                  // a loss without an opponent, as a sanction
	Withdrawn                   // the round came after the player left
)

var outcomes = core.Enum[Outcome]{What: "outcome", Names: []string{
	"not-entered", "pending", "played", "resignation", "abandonment", "forfeit",
	"double-loss", "pairing-bye", "requested-bye", "penalty-bye", "withdrawn",
}}

// HasOpponent reports whether the player was paired with another.
func (o Outcome) HasOpponent() bool { return o >= Pending && o <= DoubleLoss }

// IsPlayed reports whether the two players met over the board, to a result.
func (o Outcome) IsPlayed() bool {
	return o == Played || o == Resignation || o == Abandonment || o == DoubleLoss
}

// Verdict is how a round went for one player. A pairing bye is a Win whatever
// it is worth; a requested bye is a Win, a Draw or a Loss as it brings a full
// point, half or none. A round with no verdict has the zero value, Loss.
type Verdict uint8

// The verdicts, from worst to best.
const (
	Loss Verdict = iota
	Draw
	Win
)

var verdicts = core.Enum[Verdict]{What: "verdict", Names: []string{"loss", "draw", "win"}}

// Colour is a side of the board. In games without sides, White starts.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota
	White
	Black
)

var colours = core.Enum[Colour]{What: "colour", Names: []string{"none", "white", "black"}}
