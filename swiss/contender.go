package swiss

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/tiebreak"
)

// Contender is a player's state before the round to pair. Its methods give the
// rest of it, the oldest first in each list. They are good for as long as the
// [Field] is, and return nothing for a value that no Field made.
type Contender struct {
	ID ID `json:"id"`
	// Score is the points so far and the round's virtual points.
	Score Points `json:"score"`
	// Byes counts the player's pairing byes.
	Byes int `json:"byes,omitempty"`

	h *history
	m member
}

// Players returns the players to pair, by score and then by seed.
func (f *Field) Players() []Contender {
	list := make([]Contender, len(f.members))
	for i, m := range f.members {
		p := &f.h.Players[m]
		list[i] = Contender{ID: f.h.id(m), Score: Points(p.Score), Byes: int(p.Byes), h: f.h, m: m}
	}
	slices.SortStableFunc(list, func(a, b Contender) int { return cmp.Compare(b.Score, a.Score) })
	return list
}

// Equal reports whether the exported fields are equal. Unlike ==, it ignores
// which [Field] the two came from.
func (c Contender) Equal(other Contender) bool {
	return c.ID == other.ID && c.Score == other.Score && c.Byes == other.Byes
}

// Rating returns the player's rating; 0 is unrated.
func (c Contender) Rating() int {
	if c.h == nil {
		return 0
	}
	return c.h.event.facts.Player(c.h.who[c.m]).Rating
}

// Opponents returns the player's opponent in each earlier meeting, whether or not
// that opponent is in this round.
func (c Contender) Opponents() (opponents []ID) {
	for _, round := range c.rounds(turnMet) {
		if g, side := c.h.event.facts.GameOf(round, c.h.who[c.m]); g != nil {
			opponents = append(opponents, c.h.event.facts.ID(g.Players[1-side]))
		}
	}
	return opponents
}

// Colours returns the player's colour in each game played, or none under
// [NoColours].
func (c Contender) Colours() (colours []tiebreak.Colour) {
	if c.h == nil {
		return nil
	}
	for _, colour := range c.h.Players[c.m].Colours {
		colours = append(colours, tiebreak.White+tiebreak.Colour(colour-pairing.White))
	}
	return colours
}

// Floats returns the rounds in which the player met someone on a lower score, and
// on a higher one. Points won without playing are a downfloat too (FIDE C.04.3, 1.4).
func (c Contender) Floats() (down, up []int) { return c.rounds(turnDown), c.rounds(turnUp) }

// rounds returns the earlier rounds whose turn has a flag.
func (c Contender) rounds(flag turn) (rounds []int) {
	if c.h == nil {
		return nil
	}
	earlier := c.h.Round - 1
	for i, what := range c.h.turns[int(c.m)*earlier:][:earlier] {
		if what&flag != 0 {
			rounds = append(rounds, i+1)
		}
	}
	return rounds
}
