package swiss_test

import (
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

func beforeTheCut(t tb) *swiss.Event {
	rules := swiss.Rules{Rounds: 1, Cut: swiss.CutRule{Size: 4}, TieBreaks: tieBreaks(t, "TPN")}
	return played(t, rules, letters(7), "A>E B>F C>G D")
}

func startCut(t tb, ev *swiss.Event) swiss.Cut {
	t.Helper()
	cut, err := ev.Cut()
	ok(t, err)
	ok(t, ev.StartCut(cut))
	return cut
}

func TestLeavingBeforeOrAfterTheBracketIsMade(t *testing.T) {
	before := beforeTheCut(t)
	ok(t, before.Withdraw("B"))
	equal(t, startCut(t, before), swiss.Cut{Players: ids("A C D E")})

	after := beforeTheCut(t)
	equal(t, startCut(t, after).Players, ids("A B C D"))
	ok(t, after.Withdraw("B"))
	semi := after.Bracket().Round(1)[1].Result
	equal(t, []string{string(semi.Winner), semi.Outcome.String()}, []string{"C", "forfeit"})
	equal(t, ranking(t, after), ranking(t, before))

	ok(t, after.Reenter("B"))
	equal(t, len(after.Bracket().Ready()), 2)
}

func TestCutIsSavedRatedAndPlaced(t *testing.T) {
	ev := beforeTheCut(t)
	startCut(t, ev)
	refuses(t, ev, swiss.ErrNoDraws, func() error { return ev.ReportCut(swiss.Win("D", "A"), swiss.Draw("B", "C")) })
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.Enter(swiss.Player{ID: "H"}) })
	fails(t, pairErr(ev, swiss.Request{}), swiss.ErrStarted)
	ok(t, ev.ReportCut(swiss.Win("D", "A").WithGames(2, 1, 0), swiss.WinByResignation("B", "C"), swiss.Win("B", "D")))
	refuses(t, ev, bracket.ErrDependent, func() error { return ev.CorrectCut(swiss.Win("A", "D")) })
	refuses(t, ev, swiss.ErrReported, ev.UndoCut)

	ev = reload(t, ev)
	places, err := ev.Places()
	ok(t, err)
	equal(t, places, []swiss.Place{{1, "B"}, {2, "D"}, {3, "A"}, {3, "C"}, {5, "E"}, {6, "F"}, {7, "G"}})
	equal(t, ev.RatingGames()[3:], []rating.Game{
		{Round: 1, First: "D", Ending: rating.Bye},
		{Round: 2, First: "A", Second: "D", Result: rating.SecondWins},
		{Round: 2, First: "B", Second: "C", Ending: rating.Resignation},
		{Round: 3, First: "B", Second: "D"},
	})

	ok(t, ev.CorrectCut(swiss.NoResult("B", "D"), swiss.NoResult("B", "C"), swiss.NoResult("A", "D")))
	ok(t, ev.UndoCut())
	equal(t, save(t, ev), save(t, beforeTheCut(t)))
	refuses(t, ev, swiss.ErrNotPaired, ev.UndoCut)
	refuses(t, ev, swiss.ErrNotPaired, func() error { return ev.ReportCut(swiss.Win("A", "D")) })
}

func TestTieForTheLastSeatIsDrawnAndReported(t *testing.T) {
	seated := map[swiss.ID]int{}
	for seed := range uint64(300) {
		cut, err := scored(t, swiss.Rules{Seed: seed, Cut: swiss.CutRule{Size: 2}}, 300, 200, 200, 200, 100).Cut()
		ok(t, err)
		equal(t, slices.Sorted(slices.Values(cut.Tied)), ids("B C D"))
		equal(t, cut, swiss.Cut{Players: []swiss.ID{"A", cut.Tied[0]}, Lots: [][]swiss.ID{cut.Tied}, Tied: cut.Tied})
		seated[cut.Tied[0]]++
	}
	for _, id := range ids("B C D") {
		if n := seated[id]; n < 70 || n > 130 {
			t.Errorf("%s won %d of 300 lots", id, n)
		}
	}
}

func TestCutComesLast(t *testing.T) {
	ev := played(t, swiss.Rules{Rounds: 2}, letters(4), "A>C B-D")
	_, err := ev.Cut()
	fails(t, err, swiss.ErrInvalid)
	ok(t, ev.WithdrawAfter(1, "A"))
	for _, code := range []swiss.Code{swiss.ErrOutstanding, swiss.ErrUnfinished, swiss.ErrAbsentPlayer, swiss.ErrUnknownPlayer} {
		refuses(t, ev, code, func() error { return ev.StartCut(swiss.Cut{Players: ids("A X")}) })
	}
}

func TestDoubleEliminationAndAStepladderAsTheCut(t *testing.T) {
	cutBy := func(elimination bracket.Elimination) *swiss.Event {
		cut := swiss.CutRule{Size: 3, Bracket: bracket.Rules{Elimination: elimination}}
		ev := played(t, swiss.Rules{Rounds: 1, Cut: cut, TieBreaks: tieBreaks(t, "TPN")}, letters(4), "A>C B>D")
		startCut(t, ev)
		return ev
	}
	order := func(ev *swiss.Event) (order []swiss.ID) {
		places, err := reload(t, ev).Places()
		ok(t, err)
		for _, p := range places {
			order = append(order, p.Player)
		}
		return order
	}
	ev := cutBy(bracket.Stepladder)
	ok(t, ev.ReportCut(result("C>B"), result("C>A")))
	equal(t, order(ev), ids("C A B D"))

	ev = cutBy(bracket.Double)
	ok(t, ev.ReportCut(result("B>C"), result("A>B"), result("C>B"), result("C>A"), result("C>A")))
	equal(t, order(ev), ids("C A B D"))
	equal(t, len(ev.RatingGames()), 2+5)
	grandFinal := bracket.MatchID{Round: 4, Table: 1}
	refuses(t, ev, swiss.ErrDependent, func() error { return ev.CorrectCutMatch(grandFinal, result("A>C")) })
	ok(t, ev.CorrectCut(swiss.NoResult("A", "C")))
	ok(t, ev.CorrectCutMatch(grandFinal, result("A>C")))
	equal(t, order(ev), ids("A C B D"))
	equal(t, ev.Bracket().Done(), true)

	fails(t, swiss.Rules{Cut: swiss.CutRule{Bracket: bracket.Rules{GrandFinal: bracket.NotPlayed}}}.Validate(), swiss.ErrInvalid)
}
