package swiss_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestLateEntryMeetsTheHolderOfTheBye(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(5))
	start(t, ev)
	before := ev.Games(1)
	ok(t, ev.Enter(swiss.Players("F", "G")...))
	ok(t, ev.Seat("F"))
	equal(t, ev.Games(1), append(before, swiss.Game{Round: 1, Table: 3, Result: swiss.NoResult("E", "F")}))
	equal(t, ev.Byes(1), nil)
	refuses(t, ev, swiss.ErrRepeatedPlayer, func() error { return ev.Seat("F") })

	ok(t, ev.Report(1, swiss.Draw("A", "C"), swiss.Draw("B", "D"), swiss.Win("F", "E")))
	ok(t, ev.GrantBye(1, "G", swiss.HalfBye))
	equal(t, ranking(t, ev), "F:1 A:0.5 B:0.5 C:0.5 D:0.5 G:0.5 E:0")
	equal(t, pair(t, ev).Byes[0].Player, "E")

	ok(t, ev.Seat("G"))
	equal(t, ev.Byes(1), []swiss.Bye{{Round: 1, Player: "G"}})
}

func TestSeatRefusesARematch(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(4), "A>B C>D", "A-C D")
	ok(t, ev.Withdraw("B"))
	refuses(t, ev, swiss.ErrAbsentPlayer, func() error { return ev.Seat("B") })
	ev = played(t, swiss.Rules{}, letters(4), "A>B C>D", "D-C A")
	refuses(t, ev, swiss.ErrRematch, func() error { return ev.Seat("B") })
}

func TestWithdrawalInMidRound(t *testing.T) {
	ev := played(t, swiss.Rules{TieBreaks: tieBreaks(t, "WON")}, letters(4), "A>B D>C", "A>C B-D")
	ok(t, ev.Withdraw("D"))
	equal(t, ev.Outstanding(), nil)
	equal(t, ranking(t, ev), "A:2/2 D:1/1 B:1/0 C:0/0")
	equal(t, ev.Active("D"), false)
	equal(t, opponents(pair(t, ev)), "B-C A")

	table, err := tiebreak.Rank(ev.Crosstable(), tieBreaks(t, "BH"))
	ok(t, err)
	equal(t, table.Rows[3].Values[0].String(), "3") // C still counts D's point

	both := ev.Clone()
	ok(t, both.Withdraw("B"))
	equal(t, ranking(t, both), "A:2/2 D:1/1 B:1/0 C:0/0") // B had won by then
	ok(t, both.Report(2, swiss.BothAbsent("B", "D")))
	equal(t, ranking(t, both), "A:2/2 D:1/1 B:0/0 C:0/0")

	ok(t, ev.Report(2, swiss.Win("D", "B"))) // the slip was only late
	equal(t, ranking(t, ev), "A:2/2 D:2/2 B:0/0 C:0/0")
}

func TestAnnouncedWithdrawalStillPlays(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(4), "A>B C-D")
	ok(t, ev.WithdrawAfter(1, "D"))
	equal(t, len(ev.Outstanding()), 1)
	finish(t, ev)
	equal(t, opponents(start(t, ev)), "A-C B")
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.WithdrawAfter(1, "A") })
}

func TestMistakenDropLeavesNoTrace(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(6), "A>D E>B C>F", "E>A B>F D>C")
	ok(t, ev.GrantBye(4, "C", swiss.HalfBye))
	before, d := save(t, ev), pair(t, ev)
	ok(t, ev.Withdraw("C"))
	refuses(t, ev, swiss.ErrStaleDraft, func() error { return ev.Start(d) })
	ok(t, ev.Reenter("C"))
	equal(t, save(t, ev), before)
	equal(t, pair(t, ev), d)
}

func TestReentryAfterMissedRounds(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(6), "A>D E>B C>F")
	ok(t, ev.GrantBye(2, "C", swiss.FullBye))
	ok(t, ev.Withdraw("C"))
	start(t, ev)
	finish(t, ev)
	ok(t, ev.Reenter("C"))
	equal(t, len(start(t, ev).Pairs), 3)
	equal(t, ev.Crosstable().Players[2].Rounds[1], tiebreak.Entry{Outcome: tiebreak.Withdrawn})
}

func TestCorrectionKeepsLaterRounds(t *testing.T) {
	rules := swiss.Rules{TieBreaks: tiebreak.UDE()[:1]}
	ev := played(t, rules, letters(4), "A>B C>D", "A>C B>D")
	refuses(t, ev, swiss.ErrReported, func() error { return ev.Report(1, swiss.Win("B", "A")) })
	second := ev.Games(2)
	ok(t, ev.Correct(1, swiss.Win("B", "A")))
	equal(t, ev.Games(2), second)
	equal(t, ranking(t, ev), "B:2/-2 A:1/2 C:1/-2 D:0/2")

	rules.FinalResults, rules.Articles = true, map[swiss.Code]string{swiss.ErrFinalResult: "Art. 9"}
	ok(t, ev.SetRules(rules))
	equal(t, refuses(t, ev, swiss.ErrFinalResult, func() error { return ev.Correct(1, swiss.Win("A", "B")) }).Article, "Art. 9")
	ok(t, ev.Correct(2, swiss.Win("C", "A")))
}

func TestStartSentTwice(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(3), "A>B C")
	d := start(t, ev)
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.Start(d) })
	equal(t, ranking(t, ev), "A:1 B:1 C:1")
}

func TestDoubleLossIsNoDraw(t *testing.T) {
	ev := played(t, swiss.Rules{TieBreaks: tiebreak.UDE()[:1], NoDraws: true}, letters(4), "A>B C!D")
	equal(t, ranking(t, ev), "A:1/-1 B:0/1 C:0/-1 D:0/-1")
	refuses(t, ev, swiss.ErrNoDraws, func() error { return ev.Correct(1, swiss.Draw("C", "D")) })
}

func TestPendingGameAddsNoBuchholz(t *testing.T) {
	ev := played(t, swiss.Rules{TieBreaks: tieBreaks(t, "BH")}, letters(4), "A>B C>D", "A-C B-D")
	equal(t, ranking(t, ev), "A:1/0 C:1/0 B:0/1 D:0/1")
}

func TestInterruptedEventEqualsTheUninterrupted(t *testing.T) {
	ev := played(t, swiss.Rules{Seed: 3, Pairer: swiss.Groups{}}, letters(7), "A>D B>E C>F G", "A>B C-G D-E F")
	other := reload(t, ev)
	ok(t, ev.Withdraw("E"))
	ok(t, ev.Report(2, swiss.Win("C", "G"), swiss.Win("E", "D")))
	ok(t, other.Report(2, swiss.Win("E", "D")))
	ok(t, other.Withdraw("E"))
	other = reload(t, other)
	ok(t, other.Report(2, swiss.Win("C", "G")))
	equal(t, save(t, other), save(t, ev))
	equal(t, pair(t, other), pair(t, ev))
}

func TestUndo(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(5), "A>C D>B E")
	ok(t, ev.GrantBye(2, "E", swiss.HalfBye))
	before := save(t, ev)
	d := start(t, ev)
	ok(t, ev.Report(2, swiss.Draw(d.Pairs[0].First, d.Pairs[0].Second)))
	refuses(t, ev, swiss.ErrReported, func() error { return ev.Undo(2) })
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.Undo(1) })
	ok(t, ev.Correct(2, swiss.NoResult(d.Pairs[0].First, d.Pairs[0].Second)))
	ok(t, ev.Undo(2))
	equal(t, save(t, ev), before)
	refuses(t, ev, swiss.ErrNotPaired, func() error { return ev.Undo(2) })

	start(t, ev)
	ok(t, ev.Withdraw("B"))
	ok(t, ev.WithdrawAfter(2, "A"))
	ok(t, ev.Enter(swiss.Player{ID: "F"}))
	ok(t, ev.Undo(2))
	equal(t, opponents(pair(t, ev)), "A-D C-F")
}

func TestBadResultsChangeNothing(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(4), "A-C D-B")
	with := func(r swiss.Result, change func(*swiss.Result)) swiss.Result { change(&r); return r }
	for _, c := range []struct {
		bad  swiss.Result
		code swiss.Code
	}{
		{swiss.Win("X", "A"), swiss.ErrUnknownPlayer},
		{swiss.Win("A", "X"), swiss.ErrUnknownPlayer},
		{swiss.Win("A", "B"), swiss.ErrNotPaired},
		{swiss.Win("A", "A"), swiss.ErrNotPaired},
		{swiss.Win("B", "D"), swiss.ErrReported}, // against the same call's other result
		{swiss.Result{First: "A", Second: "C"}, swiss.ErrInvalid},
		{swiss.Score("A", 1<<30, "C", 0), swiss.ErrInvalid},
		{swiss.Win("A", "C").WithGames(1, 2, 0), swiss.ErrInvalid},
		{with(swiss.Win("A", "C"), func(r *swiss.Result) { r.Winner = "B" }), swiss.ErrInvalid},
		{with(swiss.Win("C", "A"), func(r *swiss.Result) { r.Scores = [2]int{300, 400} }), swiss.ErrInvalid},
		{with(swiss.Draw("A", "C"), func(r *swiss.Result) { r.Scores = [2]int{300, 400} }), swiss.ErrInvalid},
		{with(swiss.Draw("A", "C"), func(r *swiss.Result) { r.Outcome = swiss.Resignation }), swiss.ErrInvalid},
		{with(swiss.Win("A", "C"), func(r *swiss.Result) { r.Outcome = swiss.DoubleLoss }), swiss.ErrInvalid},
		{with(swiss.Win("A", "C"), func(r *swiss.Result) { r.Outcome = swiss.Pending }), swiss.ErrInvalid},
		{with(swiss.Win("A", "C"), func(r *swiss.Result) { r.Sham = true }), swiss.ErrInvalid},
		{with(swiss.Win("A", "C"), func(r *swiss.Result) { r.Excused = true }), swiss.ErrInvalid},
		{with(swiss.Win("A", "C"), func(r *swiss.Result) { r.ByWithdrawal = true }), swiss.ErrInvalid},
	} {
		for _, enter := range []func(int, ...swiss.Result) error{ev.Report, ev.Correct} {
			equal(t, refuses(t, ev, c.code, func() error { return enter(1, swiss.Win("D", "B"), c.bad) }).Round, 1)
		}
	}
	refuses(t, ev, swiss.ErrNotPaired, func() error { return ev.Report(2, swiss.Win("A", "C")) })
	ok(t, ev.Report(1, swiss.Score("C", 410, "A", 380), swiss.Score("A", 380, "C", 410)))
	g, _ := ev.Game(1, "C")
	equal(t, g.Result, swiss.Score("A", 380, "C", 410))
}

func TestBadPlayersChangeNothing(t *testing.T) {
	ev := played(t, swiss.Rules{Rounds: 3}, letters(3), "A>B C")
	for code, p := range map[swiss.Code]swiss.Player{swiss.ErrRepeatedPlayer: {ID: "A"}, swiss.ErrInvalid: {ID: "x\n"}} {
		refuses(t, ev, code, func() error { return ev.Enter(swiss.Player{ID: "good"}, p) })
	}
	for _, p := range []swiss.Player{{ID: "A", Rating: 1 << 30}, {ID: "A", Table: -1}, {ID: "A", Name: "\xff"}} {
		refuses(t, ev, swiss.ErrInvalid, func() error { return ev.Update(p) })
	}
	for _, call := range []func(swiss.ID) error{
		ev.Withdraw, ev.Reenter, ev.Remove, ev.Seat,
		func(id swiss.ID) error { return ev.Update(swiss.Player{ID: id}) },
		func(id swiss.ID) error { return ev.WithdrawAfter(2, id) },
		func(id swiss.ID) error { return ev.GrantBye(2, id, swiss.HalfBye) },
		func(id swiss.ID) error { return ev.CancelBye(2, id) },
		func(id swiss.ID) error { return ev.Adjust(swiss.Adjustment{Player: id}) },
	} {
		refuses(t, ev, swiss.ErrUnknownPlayer, func() error { return call("good") })
	}
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.Remove("C") })
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.GrantBye(1, "C", swiss.HalfBye) })
	refuses(t, ev, swiss.ErrInvalid, func() error { return ev.GrantBye(4, "C", swiss.HalfBye) })
	refuses(t, ev, swiss.ErrInvalid, func() error { return ev.GrantBye(2, "C", swiss.PairingBye) })
	refuses(t, ev, swiss.ErrLimit, func() error { return ev.GrantBye(1<<30, "C", swiss.HalfBye) })
	refuses(t, ev, swiss.ErrInvalid, func() error { return ev.Adjust(swiss.Adjustment{Player: "A", Points: 1 << 60, Reason: "\xff"}) })
}

func TestUpdateAndRemove(t *testing.T) {
	ev := played(t, swiss.Rules{Forbidden: []swiss.Ban{{Players: ids("A E")}}}, letters(5))
	ok(t, ev.GrantBye(2, "E", swiss.HalfBye))
	ok(t, ev.Remove("E"))
	ok(t, ev.Update(swiss.Player{ID: "D", Rating: 2000}))
	equal(t, opponents(pair(t, ev)), "A-C B-D")
	equal(t, pair(t, ev).Pairs[0].First, "D")
	p, found := ev.Player("D")
	equal(t, p.Rating, 2000)
	_, kept := ev.Player("E")
	equal(t, []bool{found, kept}, []bool{true, false})
}

func TestAdjustmentCountsFromItsRound(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(4), "A>C D<B", "B=A C=D")
	ok(t, ev.Adjust(swiss.Adjustment{Round: 2, Player: "A", Points: -2 * swiss.Point, Reason: "conduct"}))
	equal(t, ranking(t, ev), "B:1.5 C:0.5 D:0.5 A:-0.5")
	first, err := ev.StandingsAfter(1)
	ok(t, err)
	equal(t, first.Rows[0].Player, "A")
	equal(t, boards(pair(t, ev)), "C-B D-A")
	_, err = ev.StandingsAfter(3)
	fails(t, err, swiss.ErrNotPaired)
}

// TestHowEachOutcomeCounts holds the table in the package's documentation.
func TestHowEachOutcomeCounts(t *testing.T) {
	scoring := swiss.Scoring{
		Win: 900, Draw: 500, Loss: 100, Black: &tiebreak.Scoring{Win: 950, Draw: 550, Loss: 150},
		PairingBye: new(swiss.Points(200)), ForfeitLoss: new(swiss.Points(-100)), ZeroBye: new(swiss.Points(10)),
	}
	for _, c := range []struct {
		result    swiss.Result
		points    string
		met, bars bool
		ending    rating.Ending
	}{
		{swiss.Win("A", "B"), "A:9 B:1.5", true, false, rating.Played},
		{swiss.Draw("A", "B"), "B:5.5 A:5", true, false, rating.Played},
		{swiss.WinByResignation("A", "B"), "A:9 B:1.5", true, false, rating.Resignation},
		{swiss.WinByAbandonment("B", "A"), "B:9.5 A:1", true, false, rating.Abandonment},
		{swiss.BothLose("A", "B"), "B:1.5 A:1", true, false, rating.DoubleLoss},
		{swiss.WinByForfeit("A", "B"), "A:9 B:-1", false, true, rating.Forfeit},
		{swiss.BothAbsent("A", "B"), "A:-1 B:-1", false, false, rating.Forfeit},
	} {
		ev := played(t, swiss.Rules{Scoring: scoring}, letters(2), "A-B")
		ok(t, ev.Report(1, c.result))
		equal(t, ranking(t, ev), c.points)
		equal(t, ev.RatingGames()[0].Ending, c.ending)
		equal(t, pairErr(ev, swiss.Request{}) != nil, c.met)
		ok(t, ev.Withdraw("B"))
		equal(t, pairErr(ev, swiss.Request{}) != nil, c.bars)
	}
	for kind, want := range map[swiss.ByeKind]string{
		swiss.PairingBye: "A:2 pairing-bye true", swiss.FullBye: "A:9 requested-bye true", swiss.HalfBye: "A:5 requested-bye false",
		swiss.ZeroBye: "A:0.1 requested-bye false", swiss.PenaltyBye: "A:-1 penalty-bye false", swiss.Rest: "A:0.1 requested-bye false",
	} {
		ev, err := swiss.FromRecord(swiss.Record{
			Rules: swiss.Rules{Scoring: scoring}, Players: letters(1), Round: 1, Byes: []swiss.Bye{{Round: 1, Player: "A", Kind: kind}},
		})
		ok(t, err)
		equal(t, fmt.Sprint(ranking(t, ev), " ", ev.Crosstable().Players[0].Rounds[0].Outcome, pairErr(ev, swiss.Request{}) != nil), want)
	}
}

func TestUnplayedGamesTakeTheirScores(t *testing.T) {
	rules := swiss.Rules{Scoring: swiss.Scoring{ForfeitScore: 50, ByeScore: 40}, TieBreaks: tiebreak.List{tiebreak.Spread}}
	rec := played(t, rules, letters(4), "A+B C D").Record()
	rec.Byes[1].Score = 75
	ev, err := swiss.FromRecord(rec)
	ok(t, err)
	equal(t, ranking(t, reload(t, ev)), "D:1/75 A:1/50 C:1/40 B:0/-50")
}

func TestNoShowPenalty(t *testing.T) {
	fresh := func() *swiss.Event {
		return played(t, swiss.Rules{NoShowPenalty: true, Colours: swiss.NoColours}, letters(8), "A+E B>F C>G D>H")
	}
	// outcomes plays on to round 4, calling between(r) before round r is paired.
	outcomes := func(ev *swiss.Event, between func(round int)) string {
		for r := 2; r <= 4; r++ {
			between(r)
			start(t, ev)
			finish(t, ev)
		}
		var list []bool
		for _, entry := range reload(t, ev).Crosstable().Players[4].Rounds[2:] {
			list = append(list, entry.Outcome == tiebreak.Withdrawn)
		}
		return fmt.Sprint(ev.Crosstable().Players[4].Rounds[1].Outcome, list)
	}
	for asks, want := range map[int]string{
		0: "penalty-bye [true true]", 2: "penalty-bye [false false]", 3: "penalty-bye [false false]", 4: "penalty-bye [true false]",
	} {
		ev := fresh()
		equal(t, ev.Byes(2), []swiss.Bye{{Round: 2, Player: "E", Kind: swiss.PenaltyBye}})
		equal(t, outcomes(ev, func(round int) {
			if round == asks {
				ok(t, ev.Reenter("E"))
			}
		}), want)
	}

	ev := fresh()
	start(t, ev)
	ok(t, ev.Undo(2))
	excused := swiss.WinByForfeit("A", "E")
	excused.Excused = true
	ok(t, ev.Correct(1, excused))
	equal(t, outcomes(ev, func(int) {}), "played [false false]")
}

func TestClonesAreIndependentAndReadsAreConcurrent(t *testing.T) {
	ev := played(t, swiss.Rules{TieBreaks: tieBreaks(t, "BH")}, letters(6), "A>D E>B C>F")
	before := save(t, ev)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			d, _ := ev.Pair(t.Context(), swiss.Request{})
			_, _ = ev.CheckRound(t.Context(), 1)
			_, _ = ev.Standings()
			c := ev.Clone()
			for _, err := range []error{c.Start(d), c.Enter(swiss.Player{ID: "G"}), c.Correct(1, swiss.Draw("A", "D")), c.Withdraw("B")} {
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	wg.Wait()
	equal(t, save(t, ev), before)
}

func TestZeroEventIsUsable(t *testing.T) {
	var ev swiss.Event
	equal(t, ranking(t, reload(t, &ev)), "")
	ok(t, ev.Enter(letters(2)...))
	d := pair(t, &ev)
	ok(t, reload(t, &ev).Start(d))
	equal(t, boards(d), "A-B")
}

func TestAResultWithoutItsRoundSaysSo(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(2))
	start(t, ev)
	f := refuses(t, ev, swiss.ErrNotPaired, func() error { return ev.Report(0, swiss.Win("A", "B")) })
	equal(t, f.Message, "no round is given; the first is 1")
}
