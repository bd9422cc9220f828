package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// Seeding says how the players get their pairing numbers from a round on. The
// zero value is [ByRating] from round 1.
type Seeding struct {
	From  int   `json:"from,omitempty"` // the first round; 0 is 1
	Order Order `json:"order"`
	// Unrated is the rating by which unrated players are sorted.
	Unrated int `json:"unrated,omitempty"`
}

// Order is a way to seed the players.
type Order uint8

// The orders.
const (
	// ByRating sorts by rating, then Player.SeedKey, title, name (without
	// regard to case or accents) and order of entry (FIDE C.04.2, 2.2).
	ByRating Order = iota
	// ByEntry keeps the order in which the players were entered.
	ByEntry
	// ByLot draws the order from Rules.Seed and the IDs. A late entry does not
	// change the order of the others.
	ByLot
)

var orders = core.Enum[Order]{What: "order", Names: []string{"rating", "entry", "lot"}}

// seeding returns the one in force in a round.
func (e *Event) seeding(round int) (s Seeding) {
	for _, later := range e.rules.Seeding {
		if later.From <= round {
			s = later
		}
	}
	return s
}

// seedOrder returns all players in the order of their pairing numbers in a round.
func (e *Event) seedOrder(round int) []ledger.Index {
	s, order := e.seeding(round), e.facts.All()
	switch s.Order {
	case ByRating:
		e.facts.SortByRating(order, s.Unrated)
	case ByLot:
		e.facts.SortByLot(order, e.rules.Seed, "swiss/seeding")
	case ByEntry:
	}
	return order
}
