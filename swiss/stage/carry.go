package stage

import (
	"slices"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// carried is what an event must hold of the earlier stages to pair by them. It is
// derived: never saved, and replaced whenever an earlier stage changes.
type carried struct {
	points []swiss.Adjustment
	bans   []swiss.Ban
}

const carriedReason = "carried from the stage before"

// carryInto brings the events of stage s up to date with the stages before it.
func (c *Competition) carryInto(s int) error {
	st := &c.rules.Stages[s]
	if st.Carry == NoResults && !st.NoRematches {
		return nil
	}
	pools := slices.Clone(c.stages[s])
	poolOf, wanted := map[swiss.ID]int{}, make([]carried, len(pools))
	for p, pl := range pools {
		for _, id := range pl.members() {
			poolOf[id] = p
		}
	}
	for _, row := range c.carriedRows(s) {
		if p, goesOn := poolOf[row.ID]; goesOn && total(row) != (tiebreak.Adjustment{}) {
			sum := total(row)
			wanted[p].points = append(wanted[p].points, swiss.Adjustment{Player: row.ID, Points: sum.Points, Secondary: sum.Secondary, Reason: carriedReason})
		}
	}
	if st.NoRematches {
		for _, pair := range c.meetingsBefore(s) {
			p, firstIsIn := poolOf[pair[0]]
			if q, secondIsIn := poolOf[pair[1]]; firstIsIn && secondIsIn && p == q {
				wanted[p].bans = append(wanted[p].bans, swiss.Ban{Players: pair[:]})
			}
		}
	}
	for p := range pools {
		var err error
		if pools[p], err = pools[p].carrying(wanted[p]); err != nil {
			return err
		}
	}
	c.setStage(s, pools)
	return nil
}

// meetingsBefore returns each two players who were paired before stage s, once.
func (c *Competition) meetingsBefore(s int) (pairs [][2]swiss.ID) {
	seen := map[[2]swiss.ID]bool{}
	for _, pl := range slices.Concat(c.stages[:s]...) {
		for _, g := range pl.ratingGames() {
			if pair := [2]swiss.ID{min(g.First, g.Second), max(g.First, g.Second)}; g.Second != "" && !seen[pair] {
				pairs, seen[pair] = append(pairs, pair), true
			}
		}
	}
	return pairs
}

// carrying returns the pool with other points and bans in place of those it carries.
func (pl pool) carrying(now carried) (pool, error) {
	old := pl.carried
	if len(old.points)+len(old.bans)+len(now.points)+len(now.bans) == 0 {
		return pl, nil
	}
	rec := pl.event.Record()
	rec.Adjustments = slices.Concat(now.points, without(rec.Adjustments, old.points, func(a swiss.Adjustment) swiss.Adjustment { return a }))
	rec.Rules.Forbidden = slices.Concat(without(rec.Rules.Forbidden, old.bans, pairOf), now.bans)
	ev, err := swiss.FromRecord(rec)
	return pool{event: ev, carried: now}, err
}

// pairOf returns the players of a ban such as carryInto makes, or else nobody.
func pairOf(ban swiss.Ban) [2]swiss.ID {
	if len(ban.Players) != 2 || ban.From != 0 || ban.To != 0 {
		return [2]swiss.ID{}
	}
	return [2]swiss.ID(ban.Players)
}

// without removes from list the last item with the key of each of gone.
func without[T any, K comparable](list, gone []T, key func(T) K) (rest []T) {
	pending := map[K]bool{}
	for _, item := range gone {
		pending[key(item)] = true
	}
	for _, item := range slices.Backward(list) {
		if !pending[key(item)] {
			rest = append(rest, item)
		}
		delete(pending, key(item))
	}
	slices.Reverse(rest)
	return rest
}

// carriedRows returns the results that stage s takes over.
func (c *Competition) carriedRows(s int) []tiebreak.Player {
	switch c.rules.Stages[s].Carry {
	case AllResults:
		return c.crosstable(s - 1).Players
	case MutualResults:
		return gamesAmong(c.crosstable(s-1).Players, setOf(membersOf(c.stages[s])))
	default:
		return nil
	}
}

// crosstable returns all pools of a stage of events as one, after the rounds that
// the stage carries. Its own players come first, pool by pool.
func (c *Competition) crosstable(s int) tiebreak.Crosstable {
	earlier := c.carriedRows(s)
	rowOf, before := make(map[swiss.ID]tiebreak.Player, len(earlier)), 0
	for _, row := range earlier {
		rowOf[row.ID], before = row, max(before, len(row.Rounds))
	}
	var all tiebreak.Crosstable
	rounds := 0
	for p, pl := range c.stages[s] {
		own := pl.event.Crosstable()
		if p == 0 {
			all = own
			all.Players = nil
		}
		all.Unfinished = all.Unfinished || own.Unfinished
		rounds = max(rounds, pl.rounds())
		for _, row := range own.Players {
			all.Players = append(all.Players, joinRows(rowOf[row.ID], before, row))
			delete(rowOf, row.ID)
		}
	}
	hasTwoScores := all.Secondary != tiebreak.Scoring{}
	// A pool with fewer rounds has not withdrawn, as a short row would say.
	for i := range all.Players {
		row := &all.Players[i]
		row.Rounds = padded(row.Rounds, before+rounds)
		if hasTwoScores {
			row.Matches = padded(row.Matches, before+rounds)
		}
	}
	for _, row := range earlier {
		if _, wentOut := rowOf[row.ID]; wentOut {
			all.Players = append(all.Players, row)
		}
	}
	all.RoundRobin = c.isRoundRobin(s)
	return all
}

// isRoundRobin reports whether a stage, and all that it carries, are round robins.
func (c *Competition) isRoundRobin(s int) bool {
	isSwiss := func(pl pool) bool { _, ok := soleRoundRobin(pl.event.Rules()); return !ok }
	return !slices.ContainsFunc(c.stages[s], isSwiss) && (c.rules.Stages[s].Carry == NoResults || c.isRoundRobin(s-1))
}

// joinRows puts a player's carried row, of so many rounds, before their own.
func joinRows(earlier tiebreak.Player, before int, own tiebreak.Player) tiebreak.Player {
	row := own
	row.Rounds = append(padded(earlier.Rounds, before), own.Rounds...)
	if len(earlier.Matches)+len(own.Matches) > 0 {
		row.Matches = append(padded(earlier.Matches, before), own.Matches...)
	}
	row.Adjustments = slices.Clone(earlier.Adjustments)
	// The event holds the carried games' points as an adjustment, which must not
	// count a second time.
	sum := total(earlier)
	atStart := tiebreak.Adjustment{Round: before, Points: -sum.Points, Secondary: -sum.Secondary}
	for _, a := range own.Adjustments {
		if a.Round == 0 {
			atStart.Points += a.Points
			atStart.Secondary += a.Secondary
		} else {
			a.Round += before
			row.Adjustments = append(row.Adjustments, a)
		}
	}
	if atStart.Points != 0 || atStart.Secondary != 0 {
		row.Adjustments = append(row.Adjustments, atStart)
	}
	return row
}

// padded returns a copy of a player's rounds with blank ones added, to make so many.
func padded[T any](list []T, rounds int) []T {
	return slices.Concat(list, make([]T, rounds-len(list)))
}

// withoutRounds returns a row with the rounds blanked whose opponent, if any, is dropped.
func withoutRounds(row tiebreak.Player, isDropped func(opponent swiss.ID) bool) tiebreak.Player {
	row.Rounds, row.Matches = slices.Clone(row.Rounds), slices.Clone(row.Matches)
	for r, entry := range row.Rounds {
		if !isDropped(entry.Opponent) {
			continue
		}
		row.Rounds[r] = tiebreak.Entry{}
		if r < len(row.Matches) {
			row.Matches[r] = tiebreak.Match{}
		}
	}
	return row
}

// gamesAmong returns the rows of some players, with nothing but their games with
// one another.
func gamesAmong(rows []tiebreak.Player, players set) (kept []tiebreak.Player) {
	for _, row := range rows {
		if players[row.ID] {
			row.Adjustments = nil
			kept = append(kept, withoutRounds(row, func(opponent swiss.ID) bool { return !players[opponent] }))
		}
	}
	return kept
}

// total returns a row's points, and a team's secondary score, as one adjustment.
func total(row tiebreak.Player) (sum tiebreak.Adjustment) {
	for _, entry := range row.Rounds {
		sum.Points += entry.Points
	}
	for _, match := range row.Matches {
		sum.Secondary += match.Secondary
	}
	for _, a := range row.Adjustments {
		sum.Points += a.Points
		sum.Secondary += a.Secondary
	}
	return sum
}
