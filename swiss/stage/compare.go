package stage

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// ranker ranks the events of one stage.
type ranker struct {
	carries bool
	all     tiebreak.Crosstable // of the whole stage, if it carries results
}

func (c *Competition) ranker(s int) ranker {
	if c.rules.Stages[s].Carry == NoResults {
		return ranker{}
	}
	return ranker{carries: true, all: c.crosstable(s)}
}

// standings ranks the players of some pools together, by the rules of the first,
// and returns the results that it went by.
func (r ranker) standings(pools []pool) (tiebreak.Standings, tiebreak.Crosstable, error) {
	own, err := pools[0].event.Standings()
	ct := pools[0].event.Crosstable()
	if err != nil || !r.carries {
		return own, ct, err
	}
	// The others count as opponents, but take no place and are level with nobody,
	// which is how a crosstable treats the disqualified.
	members, scoring := setOf(membersOf(pools)), ct.Scoring
	ct = r.all
	ct.Players, ct.Scoring = slices.Clone(ct.Players), scoring
	for i := range ct.Players {
		ct.Players[i].Disqualified = ct.Players[i].Disqualified || !members[ct.Players[i].ID]
	}
	table, err := tiebreak.Rank(ct, own.TieBreaks)
	table.Disqualified = slices.DeleteFunc(table.Disqualified, func(row tiebreak.Row) bool { return !members[row.Player] })
	return table, ct, err
}

// acrossPools returns the finishers of all pools, each with their merit.
func (r ranker) acrossPools(pools []pool, withoutLast bool) (order []finisher, err error) {
	smallest, largest, sameTieBreaks := swiss.MaxPlayers, 0, true
	for _, pl := range pools {
		size := len(pl.members())
		smallest, largest = min(smallest, size), max(largest, size)
		sameTieBreaks = sameTieBreaks && pl.event.Rules().TieBreaks.String() == pools[0].event.Rules().TieBreaks.String()
	}
	for p := range pools {
		table, ct, err := r.standings(pools[p : p+1])
		if err != nil {
			return nil, err
		}
		compared := table
		if surplus := len(table.Rows) + len(table.Disqualified) - smallest; withoutLast && surplus > 0 {
			// The disqualified count as the very last.
			ct.Players = withoutPlayers(ct.Players, slices.Concat(table.Rows, table.Disqualified)[smallest:])
			if compared, err = tiebreak.Rank(ct, table.TieBreaks); err != nil {
				return nil, err
			}
		}
		games := gamesPlayed(ct.Players)
		for _, row := range table.Rows {
			f := finisher{id: row.Player, pool: p, rank: row.Rank, points: row.Points}
			if figures, ok := compared.Row(row.Player); ok && len(pools) > 1 {
				if !sameTieBreaks {
					figures.Values = nil
				}
				f.merit = merit(figures, table.TieBreaks, games[row.Player], withoutLast || smallest == largest)
			}
			order = append(order, f)
		}
	}
	return order, nil
}

// merit returns a player's points per game, and then those of their tie-breaks
// that mean the same in another pool. Where the pools differ in size those are
// only the sums over a player's own games, which can be taken per game.
func merit(row tiebreak.Row, list tiebreak.List, games int, equalPools bool) []tiebreak.Value {
	perGame := func(v tiebreak.Value) tiebreak.Value { return v.Div(tiebreak.Int(max(1, games))) }
	values := []tiebreak.Value{perGame(row.Points.Value())}
	for i, v := range row.Values {
		switch list[i].(type) {
		case tiebreak.DirectEncounter, tiebreak.Lots, tiebreak.PairingNumber:
			continue
		case tiebreak.Count:
			v = perGame(v)
		default:
			if !equalPools {
				continue
			}
		}
		if t, ok := list[i].(interface{ LowerFirst() bool }); ok && t.LowerFirst() {
			v = tiebreak.Int(0).Sub(v)
		}
		values = append(values, v)
	}
	return values
}

// withoutPlayers returns the rows as if some players had never taken part.
func withoutPlayers(rows []tiebreak.Player, gone []tiebreak.Row) []tiebreak.Player {
	isGone := setOf(core.IDs(gone, func(row tiebreak.Row) swiss.ID { return row.Player }))
	rows = slices.DeleteFunc(slices.Clone(rows), func(row tiebreak.Player) bool { return isGone[row.ID] })
	for i := range rows {
		rows[i] = withoutRounds(rows[i], func(opponent swiss.ID) bool { return isGone[opponent] })
	}
	return rows
}

// gamesPlayed counts each player's games, and the byes that stood for one.
func gamesPlayed(rows []tiebreak.Player) map[swiss.ID]int {
	games := map[swiss.ID]int{}
	for _, row := range rows {
		for _, entry := range row.Rounds {
			if entry.Outcome.HasOpponent() || entry.Points != 0 {
				games[row.ID]++
			}
		}
	}
	return games
}
