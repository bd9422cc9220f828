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
	equal(t, errors.Is(ev.GrantBye(4, leader, swiss.FullBye), swiss.ErrDisqualified), true)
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

func TestDOT3_4_2_2CBothWhoLeaveAfterTheDrawLose(t *testing.T) {
	for _, pair := range [][2]fisc.ID{{"A", "E"}, {"E", "A"}} {
		ev := club(t, fisc.Plan{Rounds: 3}, 8)
		start(t, ev)
		ok(t, ev.Withdraw(pair[0]))
		ev = reloaded(t, ev)
		ok(t, ev.Withdraw(pair[1]))
		finish(t, ev)
		start(t, ev)
		for i, id := range pair {
			equal(t, entryOf(ev, id, 1), tiebreak.Entry{Opponent: pair[1-i], Outcome: tiebreak.Forfeit}) // 0-0
			equal(t, entryOf(ev, id, 2).Outcome, tiebreak.PenaltyBye)
		}
	}
}

func TestDOT3_4_2_1AWinnerWhoCameKeepsTheGameOnLeaving(t *testing.T) {
	for reason, steps := range map[string]func(*swiss.Event) error{
		"leaves after the round": func(ev *swiss.Event) error { return errors.Join(ev.Withdraw("E"), ev.WithdrawAfter(1, "A")) },
		"the judge gave the win": func(ev *swiss.Event) error {
			return errors.Join(ev.Withdraw("E"), ev.Report(1, swiss.WinByForfeit("A", "E")), ev.Withdraw("A"))
		},
		"the judge puts it right": func(ev *swiss.Event) error {
			return errors.Join(ev.Withdraw("E"), ev.Withdraw("A"), ev.Report(1, swiss.WinByForfeit("A", "E")))
		},
		"the opponent was expelled": func(ev *swiss.Event) error { return errors.Join(ev.Disqualify("E"), ev.Withdraw("A")) },
		"an event saved without the rule": func(ev *swiss.Event) error {
			rules := ev.Rules()
			rules.BothMayForfeit = false
			return errors.Join(ev.SetRules(rules), ev.Withdraw("E"), ev.Withdraw("A"))
		},
	} {
		ev := club(t, fisc.Plan{Rounds: 3}, 8)
		start(t, ev)
		ok(t, steps(ev))
		entry := entryOf(ev, "A", 1)
		equal(t, []any{reason, entry.Verdict, entry.Scored}, []any{reason, tiebreak.Win, 50})
	}
}
