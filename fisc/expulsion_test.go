package fisc_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func standings(t tb, ev *swiss.Event) tiebreak.Standings {
	t.Helper()
	table, err := ev.Standings()
	ok(t, err)
	return table
}

func TestDOT3_9AnExpelledLeaderTakesNoPlaceAndCannotComeBack(t *testing.T) {
	ev := club(t, fisc.Plan{Rounds: 5}, 10)
	for range 3 {
		start(t, ev)
		finish(t, ev)
	}
	before, games := standings(t, ev), ev.RatingGames()
	leader := before.Rows[0].Player
	ok(t, ev.Disqualify(leader))
	ev = reloaded(t, ev)

	after := standings(t, ev)
	equal(t, len(after.Rows), 9)
	for i, row := range after.Rows {
		was := before.Rows[i+1]
		was.Rank--
		equal(t, row, was) // one place up, on the same points and tie-breaks
	}
	equal(t, ev.RatingGames(), games)
	equal(t, errors.Is(ev.Reenter(leader), swiss.ErrDisqualified), true)
	start(t, ev)
	_, plays := ev.Game(4, leader)
	equal(t, plays, false)
}

func TestDOT3_7ASecondDeliberateShortRackExpelsDuringTheGame(t *testing.T) {
	ev := club(t, fisc.Plan{Rounds: 3}, 4)
	equal(t, boards(start(t, ev)), "A-C B-D")
	ruling, err := official.ShortRack(fisc.ShortRack{Held: 6, Opponent: 7, Bag: 20, Deliberate: true, Round: 1, Earlier: []int{1}})
	ok(t, err)
	equal(t, ruling.Expelled, true)
	ok(t, ev.Disqualify("A"))
	finish(t, ev)
	equal(t, entryOf(ev, "C", 1).Verdict, tiebreak.Win)
	start(t, ev)
	equal(t, entryOf(ev, "A", 2).Outcome, tiebreak.Withdrawn) // and no penalty bye
	equal(t, standings(t, ev).Disqualified[0].Player, "A")
}

// E misses round 1, serves the penalty in round 2, and is last when readmitted.
func TestDOT3_2_2OnTheHillAPenaltyByeIsThePlayersOneBye(t *testing.T) {
	byeGoesToAbsentee := func(p fisc.Policy, hill int) bool {
		players, list := field(7)
		ev, err := p.NewEvent(fisc.Tournament{Plan: fisc.Plan{Kind: fisc.Concurs, Rounds: 3, KingOfTheHill: hill}, Players: players, List: list}, 1)
		ok(t, err)
		equal(t, boards(start(t, ev)), "A-D B-E C-F G")
		ok(t, ev.Report(1, swiss.WinByForfeit("B", "E")))
		ok(t, ev.Reenter("E"))
		finish(t, ev)
		start(t, ev)
		finish(t, ev)
		equal(t, entryOf(ev, "E", 2).Outcome, tiebreak.PenaltyBye)
		ok(t, ev.Adjust(swiss.Adjustment{Player: "E", Points: -swiss.Point}))
		return slices.ContainsFunc(start(t, reloaded(t, ev)).Byes, func(b swiss.Bye) bool { return b.Player == "E" })
	}
	released := fisc.Official()
	released.Swiss.KOTHCountsPenalty = false
	equal(t, byeGoesToAbsentee(official, 1), false)
	equal(t, byeGoesToAbsentee(official, 0), true) // a Swiss round
	equal(t, byeGoesToAbsentee(released, 1), true)
}
