package stage

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Standings returns the table of a pool that is an event. Unlike the event's own,
// its tie-breaks count the games that were carried.
func (c *Competition) Standings(stage, pool int) (tiebreak.Standings, error) {
	if err := c.checkPool(stage, pool); err != nil {
		return tiebreak.Standings{}, err
	}
	if c.rules.Stages[stage-1].Bracket != nil {
		return tiebreak.Standings{}, core.Faultf(swiss.ErrInvalid, "stage %d is a knockout, which has places and no standings", stage)
	}
	table, _, err := c.ranker(stage - 1).standings(c.stages[stage-1][pool-1 : pool])
	return table, err
}

// Places returns everyone who has been drawn into a stage and is not disqualified
// in any. Those of a later stage come first, and within a stage the order is that
// of [Competition.Draw], without lots: players whom nothing separates share a rank.
func (c *Competition) Places() ([]swiss.Place, error) {
	var places []swiss.Place
	done := c.disqualifiedUpTo(len(c.stages) - 1)
	for s := len(c.stages) - 1; s >= 0; s-- {
		order, err := c.order(s)
		if err != nil {
			return nil, err
		}
		nobodyIsFirst := len(order) > 0 && order[0].rank > 1
		order = slices.DeleteFunc(order, func(f finisher) bool { return done[f.id] })
		for _, level := range core.Runs(order, compareFinishers) {
			rank := len(places) + 1
			if finalWasNotWon := rank == 1 && nobodyIsFirst; finalWasNotWon {
				rank = 2
			}
			for _, f := range level {
				places, done[f.id] = append(places, swiss.Place{Rank: rank, Player: f.id}), true
			}
		}
	}
	return places, nil
}

// finisher is how a player has done in a stage.
type finisher struct {
	id     swiss.ID
	pool   int
	rank   int // in the pool, or in the whole stage where that is one table
	points swiss.Points
	// merit compares those of equal rank in different pools. More is better.
	merit []tiebreak.Value
}

func compareFinishers(x, y finisher) int {
	return cmp.Or(x.rank-y.rank, slices.CompareFunc(y.merit, x.merit, tiebreak.Value.Compare))
}

// isOneTable reports whether a stage's pools are only a way to pair it, as draft
// pods are, so that a place in one means nothing.
func (st *Stage) isOneTable() bool { return st.Carry == AllResults && st.Advance.Top == 0 }

// order returns the players of a stage who have a place in it, the best first.
func (c *Competition) order(s int) (order []finisher, err error) {
	pools := c.stages[s]
	switch st := &c.rules.Stages[s]; {
	case st.Bracket != nil:
		for p, pl := range pools {
			for _, place := range pl.bracket.Places() {
				order = append(order, finisher{id: place.Player, pool: p, rank: place.Rank})
			}
		}
	case st.isOneTable():
		table, _, err := c.ranker(s).standings(pools)
		if err != nil {
			return nil, err
		}
		for _, row := range table.Rows {
			order = append(order, finisher{id: row.Player, rank: row.Rank, points: row.Points})
		}
	default:
		if order, err = c.ranker(s).acrossPools(pools, st.Advance.WithoutLast); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(order, compareFinishers)
	return order, nil
}
