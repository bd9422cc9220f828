package team

import (
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Standings returns the teams by the primary score and then by the tie-breaks. A
// match counts once it has its result.
func (e *Event) Standings() (tiebreak.Standings, error) { return e.Swiss().Standings() }

// StandingsAfter returns the standings as of the end of a round that has started, or
// as of round 0.
func (e *Event) StandingsAfter(round int) (tiebreak.Standings, error) {
	return e.Swiss().StandingsAfter(round)
}

// Crosstable returns the rounds so far with both scores and the boards, to rank by
// other tie-breaks or to print.
func (e *Event) Crosstable() tiebreak.Crosstable { return e.Swiss().Crosstable() }

// Cut returns the teams that go on to the knockout, as [swiss.Event.Cut] does.
func (e *Event) Cut() (swiss.Cut, error) { return e.Swiss().Cut() }

// StartCut ends the Swiss rounds and draws the bracket. Its matches are reported like
// any others, in rounds that are numbered on from the last Swiss round.
func (e *Event) StartCut(cut swiss.Cut) error { return e.teams.StartCut(cut) }

// UndoCut takes back the cut, unless it has results.
func (e *Event) UndoCut() error {
	return e.change(func(next *Event) error { return next.teams.UndoCut() })
}

// Places returns the teams of the cut by how far they have come, then the others by
// the standings.
func (e *Event) Places() ([]swiss.Place, error) { return e.Swiss().Places() }
