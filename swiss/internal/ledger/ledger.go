// Package ledger stores the facts of an event: who entered, the games and byes of
// each round, comings and goings, and adjustments. It knows nothing of scores or
// pairing, and it trusts its caller: package swiss checks each call first.
//
// A player is an [Index], in order of entry. Rounds count from 1.
//
// Clones share the roster and each round until one of them changes that part, so
// whatever a method returns by pointer or as a slice is only to be read.
package ledger

import (
	"maps"
	"slices"

	"github.com/arbiter/arbiter/tiebreak"
)

// Ledger is the facts of one event. The zero value has none. Many goroutines may
// read and clone it at once; one that changes it must have it alone.
type Ledger struct {
	rules       Rules
	roster      *roster
	presence    map[Index]presence // of those who came late or left
	rounds      []*round           // those started, then those with byes granted
	started     int
	adjustments []Adjustment
	adjusted    map[Index]tiebreak.Points // each player's sum of them, signs aside
	byRating    ratingOrder               // what [Ledger.KeepsPlace] last sorted
}

// Rules is the part of an event's rules that decides who is in a round.
type Rules struct {
	Rounds        int // announced; 0 is open-ended
	NoShowPenalty bool
	Threshold     Threshold
}

// New returns an empty ledger.
func New(rules Rules) Ledger { return Ledger{rules: rules} }

// Clone returns a copy.
func (l *Ledger) Clone() Ledger {
	if l.roster != nil {
		l.roster.shared.Store(true)
	}
	for _, r := range l.rounds {
		r.shared.Store(true)
	}
	c := *l
	c.presence, c.rounds = maps.Clone(l.presence), slices.Clone(l.rounds)
	c.adjustments, c.adjusted = slices.Clone(l.adjustments), maps.Clone(l.adjusted)
	return c
}

// Adjustment is points that an arbiter gave a player in a round, or in round 0.
type Adjustment struct {
	Round  int
	Player Index
	Points tiebreak.Points
	Reason string

	Secondary tiebreak.Points
}

// Adjust records an adjustment.
func (l *Ledger) Adjust(a Adjustment) {
	if l.adjusted == nil {
		l.adjusted = map[Index]tiebreak.Points{}
	}
	l.adjustments = append(l.adjustments, a)
	l.adjusted[a.Player] += max(a.Points, -a.Points) + max(a.Secondary, -a.Secondary)
}

// Adjusted returns the sum of a player's adjustments, signs aside.
func (l *Ledger) Adjusted(p Index) tiebreak.Points { return l.adjusted[p] }

// Adjustments returns them in the order recorded.
func (l *Ledger) Adjustments() []Adjustment {
	if l.Struck() == 0 {
		return l.adjustments
	}
	return slices.DeleteFunc(slices.Clone(l.adjustments), func(a Adjustment) bool { return l.ID(a.Player) == "" })
}
