package tiebreak

import (
	"cmp"
	"fmt"
	"strings"
)

// Explanation is how one player came by one value. The terms that are not cut
// add up to the value, unless the tie-break's own comment says otherwise.
type Explanation struct {
	TieBreak string `json:"tieBreak"` // its name
	Article  string `json:"article,omitempty"`
	Value    Value  `json:"value"`
	Terms    []Term `json:"terms,omitempty"`
}

// Term is one part of a value.
type Term struct {
	Round    int    `json:"round,omitempty"` // 0 if it belongs to no one round
	Opponent ID     `json:"opponent,omitempty"`
	Board    int    `json:"board,omitempty"` // of a team's matches, from 1; 0 if it belongs to none
	Amount   Value  `json:"amount"`
	Cut      bool   `json:"cut,omitempty"` // a modifier dropped the term
	Reason   Reason `json:"reason,omitempty"`
	// Raw is the figure before it was adjusted, capped or floored; it is
	// undefined if none of these happened.
	Raw Value `json:"raw,omitzero"`
	// Weight is what a figure was multiplied by to get Amount, such as the points
	// made in Sonneborn-Berger; it is undefined if there was no product.
	Weight Value `json:"weight,omitzero"`
	// Article is the rule for this term, where it has one of its own.
	Article string `json:"article,omitempty"`
}

// Reason is a stable code for what a term's amount is. A user's tie-break may
// have codes of its own, and later releases may add some.
type Reason string

// The reasons that the built-in tie-breaks give.
const (
	ReasonOpponent    Reason = "opponent"     // the opponent's score, rating or other figure
	ReasonAdjusted    Reason = "adjusted"     // the opponent's score, with their last absences as draws
	ReasonDummy       Reason = "dummy"        // a stand-in for the opponent of an unplayed round
	ReasonCappedDummy Reason = "capped-dummy" // the same, lowered to its cap
	ReasonFloor       Reason = "floor"        // a figure raised to its floor
	ReasonCap         Reason = "cap"          // a figure lowered to its cap
	ReasonResult      Reason = "result"       // the player's own result in the round
	ReasonOwn         Reason = "own"          // a figure of the player's for the whole event
	ReasonUnplayed    Reason = "unplayed"     // an unplayed round, which adds nothing
	ReasonPending     Reason = "pending"      // a game with no result yet, which adds nothing
	ReasonUnrated     Reason = "unrated"      // the rating that stands in for none; with no amount, the tie-break is dropped
	ReasonPerformance Reason = "performance"  // the rating difference that the results are worth
	ReasonLot         Reason = "lot"          // the number that the player drew

	ReasonMatchPoints Reason = "match-points" // the team's match points in the round
	ReasonGamePoints  Reason = "game-points"  // its game points in the round
	ReasonAdjustment  Reason = "adjustment"   // points that an arbiter gave or took away
	ReasonBoard       Reason = "board"        // the points made on a board
	ReasonNotApplied  Reason = "not-applied"  // the value does not order this group
)

// String returns the value and then its terms in English, one a line. The
// wording may change.
func (e Explanation) String() string {
	var b strings.Builder
	b.WriteString(e.TieBreak + " = " + e.Value.shown())
	if e.Article != "" {
		b.WriteString(" (" + e.Article + ")")
	}
	for _, t := range e.Terms {
		b.WriteString("\n  " + t.String())
	}
	return b.String()
}

// String returns the term in English. The wording may change.
func (t Term) String() string {
	var place, notes []string
	if t.Round != 0 {
		place = append(place, fmt.Sprintf("round %d", t.Round))
	}
	if t.Board != 0 {
		place = append(place, fmt.Sprintf("board %d", t.Board))
	}
	if t.Opponent != "" {
		place = append(place, "against "+string(t.Opponent))
	}
	if t.Reason != "" {
		notes = append(notes, string(t.Reason))
	}
	if t.Raw.Defined() {
		notes = append(notes, "from "+t.Raw.String())
	}
	if t.Weight.Defined() {
		notes = append(notes, "times "+t.Weight.String())
	}
	if t.Cut {
		notes = append(notes, "cut")
	}
	if t.Article != "" {
		notes = append(notes, t.Article)
	}
	s := t.Amount.shown()
	if place != nil {
		s = strings.Join(place, " ") + ": " + s
	}
	if notes != nil {
		s += " (" + strings.Join(notes, ", ") + ")"
	}
	return s
}

func (v Value) shown() string { return cmp.Or(v.String(), "none") }
