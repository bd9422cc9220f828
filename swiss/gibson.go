package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
)

// Gibson is the rule that keeps a player who can no longer be caught from
// deciding the other prizes. Those who have clinched meet each other first. One
// who is left meets the best-placed legal opponent who is out of the prizes, or
// if there is none the Fallback, which a note reports. The zero value is off. It
// needs Rules.Rounds.
type Gibson struct {
	// Prizes is the number of places that win one.
	Prizes int `json:"prizes"`
	// Places is the number of top places that can be clinched; 0 is 1.
	Places int `json:"places,omitempty"`
	// Swing, if above 0, is the most by which the spread between two players
	// can close in a round. It settles whether an exact catch-up on points is
	// enough, so spread must be the first tie-break.
	Swing int `json:"swing,omitempty"`
	// From is the first round in which the rule applies; 0 is 1.
	From int `json:"from,omitempty"`
	// Rematches lets a clinched player meet again one who has clinched or is out
	// of the prizes, which the draft flags.
	Rematches bool `json:"rematches,omitempty"`
	// Exact counts a bye that is granted or due for what it is worth, and names
	// in Note.Others whoever was passed over. In the last round it judges as
	// [Event.Outlooks] does, by the tie-breaks and by who meets whom: it takes the
	// first opponent such that, in the round that follows from the choice, the
	// leader keeps their place and the opponent is out of the prizes in every
	// outcome. It tries 8 to 64 rounds, fewer in a larger field, and then takes
	// the first who is out on points. Without Exact only points count, and every
	// round to come as a game.
	Exact bool `json:"exact,omitempty"`
	// Fallback is whom a clinched player meets if nobody out of the prizes can be had.
	Fallback GibsonFallback `json:"fallback,omitempty"`
}

// GibsonFallback is a choice for [Gibson].
type GibsonFallback uint8

// The fallbacks.
const (
	FallbackLowest   GibsonFallback = iota // the lowest-placed legal opponent
	FallbackByMethod                       // whomever the round's method gives
)

var gibsonFallbacks = core.Enum[GibsonFallback]{What: "fallback of the Gibson rule", Names: []string{"lowest", "method"}}

func (g Gibson) check(rules *Rules, faults *core.Collector) {
	if g == (Gibson{}) {
		return
	}
	if g.Prizes < 1 || g.Places < 0 || g.Swing < 0 || g.Swing > 4*maxGameScore || g.From < 0 {
		faults.Add(invalid("Gibson", "the rule needs at least one prize, no negative number and a swing up to %d", 4*maxGameScore))
	}
	if rules.Rounds == 0 {
		faults.Add(invalid("Gibson", "nobody can clinch a place unless the rounds are announced"))
	}
	if g.Swing > 0 && !ranksBySpread(rules.TieBreaks) {
		faults.Add(invalid("Gibson.Swing", "a bound on spread needs spread as the first tie-break"))
	}
	if !gibsonFallbacks.Valid(g.Fallback) {
		faults.Add(invalid("Gibson.Fallback", "%v is unknown", g.Fallback))
	}
}

// places returns the number of places that can be clinched.
func (g Gibson) places() int { return max(g.Places, 1) }
