package team_test

import (
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
)

// levelButForBoards has both matches drawn. b and d won board 1, so they rank above
// a and c, against the order of entry.
func levelButForBoards(t *testing.T, rules swiss.Rules) *team.Event {
	t.Helper()
	rules.TieBreaks = tiebreak.List{tiebreak.TopBoards}
	ev := four(t, team.Rules{Boards: 2, Swiss: rules})
	ok(t, ev.ReportBoards(1, swiss.Win("b1", "a1"), swiss.Win("a2", "b2"), swiss.Win("d1", "c1"), swiss.Win("c2", "d2")))
	return ev
}

func ranks(t *testing.T, ev *swiss.Event) (all [4]int) {
	t.Helper()
	table, err := ev.Standings()
	ok(t, err)
	for _, row := range table.Rows {
		all[row.Player[0]-'a'] = row.Rank
	}
	return all
}

func TestPairingByStandingsCountsTheBoards(t *testing.T) {
	ev := levelButForBoards(t, swiss.Rules{Pairer: swiss.KingOfTheHill{}})
	start(t, ev)
	top := ev.Matches(2)[0]
	equal(t, [2]swiss.ID{min(top.First, top.Second), max(top.First, top.Second)}, [2]swiss.ID{"b", "d"})
	differences, err := ev.CheckRound(t.Context(), 2)
	ok(t, err)
	equal(t, len(differences), 0)
}

func TestTheDerivedEventKeepsTheBoardsThatItWasGiven(t *testing.T) {
	ev := levelButForBoards(t, swiss.Rules{})
	derived := ev.Swiss()
	ok(t, ev.CorrectBoards(1, swiss.Win("a1", "b1"), swiss.Win("b2", "a2")))
	equal(t, ranks(t, ev.Swiss()), [4]int{1, 3, 3, 1})

	ok(t, derived.SetRules(derived.Rules()))
	equal(t, ranks(t, derived.Clone()), [4]int{3, 1, 3, 1})

	// Boards that no longer add up to their match are not used.
	ok(t, derived.Correct(1, team.Total("a", 2*swiss.Point, "b", 0)))
	equal(t, ranks(t, derived), [4]int{1, 4, 3, 2})
	equal(t, derived.Crosstable().Players[0].Matches[0].Boards, nil)
}

func TestACutIsCheckedWithTheBoards(t *testing.T) {
	rules := swiss.Rules{Rounds: 1}
	rules.Cut.Size = 2
	ev := levelButForBoards(t, rules)
	ok(t, ev.StartCut(swiss.Cut{Players: []swiss.ID{"b", "a"}}))
	faults, err := ev.Swiss().CheckCut()
	ok(t, err)
	equal(t, len(faults), 1)
	equal(t, faults[0].Players, []swiss.ID{"d", "a"})
}
