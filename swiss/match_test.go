package swiss_test

import (
	"fmt"
	"testing"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
	"pgregory.net/rapid"
)

func TestAResultFromGameCounts(t *testing.T) {
	for text, want := range map[string]swiss.Result{
		"2-1":       swiss.Win("A", "B").WithGames(2, 1, 0),
		"0:2":       {First: "A", Second: "B", Outcome: swiss.Played, Winner: "B", Games: tiebreak.Tally{Lost: 2}},
		"1-1-1":     swiss.Draw("A", "B").WithGames(1, 1, 1),
		"1½–½":      swiss.Win("A", "B").WithGames(1, 0, 1),
		"2,5 - 1,5": swiss.Win("A", "B").WithGames(2, 1, 1),
	} {
		got, err := swiss.ParseResult("A", "B", text)
		ok(t, err)
		equal(t, got, want)
	}
	for _, text := range []string{"1½-1", "400-300", "0-0-0", "1-1-½", "2-", "1-2-3-4", "+2-1"} {
		_, err := swiss.ParseResult("A", "B", text)
		fails(t, err, swiss.ErrSyntax)
	}
}

func TestABestOfRefusesGamesThatItCannotHave(t *testing.T) {
	rules := swiss.Rules{Match: swiss.MatchRule{BestOf: 3}, Cut: swiss.CutRule{Size: 2, Bracket: bracket.Rules{BestOf: 5}}}
	ev := played(t, rules, letters(2), "A-B")
	for _, games := range [][3]uint8{{21, 0, 0}, {3, 0, 0}, {2, 2, 0}, {1, 3, 0}} {
		refuses(t, ev, swiss.ErrInvalid, func() error { return ev.Report(1, swiss.Match("A", "B", games[0], games[1], games[2])) })
	}
	for _, r := range []swiss.Result{swiss.Win("A", "B"), swiss.Match("A", "B", 1, 1, 3), swiss.Match("A", "B", 1, 0, 0), swiss.Match("B", "A", 1, 2, 0)} {
		ok(t, ev.Correct(1, r))
	}
	equal(t, ranking(t, ev), "A:1 B:0")
	ok(t, ev.StartCut(swiss.Cut{Players: ids("A B")}))
	refuses(t, ev, swiss.ErrInvalid, func() error { return ev.ReportCut(swiss.Match("A", "B", 4, 0, 0)) })
	ok(t, ev.ReportCut(swiss.Match("A", "B", 3, 2, 0)))
}

func TestAMatchOfTheCutIsRatedByTheGamesThatItCounts(t *testing.T) {
	ev := played(t, swiss.Rules{Match: swiss.MatchRule{Games: 2}}, letters(2))
	ok(t, ev.StartCut(swiss.Cut{Players: ids("A B")}))
	ok(t, ev.ReportCut(swiss.Win("A", "B")))
	win := rating.Game{Round: 1, First: "A", Second: "B", Result: rating.FirstWins}
	equal(t, ev.RatingGames(), []rating.Game{win})
	ok(t, ev.CorrectCut(swiss.Match("A", "B", 3, 0, 0)))
	equal(t, ev.RatingGames(), []rating.Game{win, win, win})
}

func TestEachGameOfARoundScores(t *testing.T) {
	ev := played(t, swiss.Rules{Match: swiss.MatchRule{Games: 2}, TieBreaks: tieBreaks(t, "SB-FACE,WON,WIN")}, letters(3), "A-B C")
	for _, r := range []swiss.Result{swiss.Win("A", "B"), swiss.Match("A", "B", 2, 1, 0)} {
		refuses(t, ev, swiss.ErrInvalid, func() error { return ev.Report(1, r) })
	}
	ok(t, ev.Report(1, swiss.Match("B", "A", 0, 1, 1)))
	equal(t, ranking(t, reload(t, ev)), "C:2/0/0/2 A:1.5/0.75/1/1 B:0.5/0.75/0/0")
	equal(t, ev.RatingGames()[:2], []rating.Game{
		{Round: 1, First: "A", Second: "B", Result: rating.FirstWins}, {Round: 1, First: "A", Second: "B", Result: rating.Draw},
	})
}

// A round of n games must rank and rate as n rounds against the same opponents do.
func TestARoundOfSeveralGamesIsThoseGamesOneByOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, players := rapid.IntRange(2, 4).Draw(t, "games"), numbered(2*rapid.IntRange(2, 5).Draw(t, "pairs"))
		rules := swiss.Rules{TieBreaks: tieBreaks(t, "SB,WIN,WON,BPG,TPR,PTP,ARO"), Rematches: true}
		if rapid.Bool().Draw(t, "three for a win") {
			rules.Scoring = swiss.Scoring{Win: 3 * swiss.Point, Draw: swiss.Point}
		}
		singly := swiss.Record{Rules: rules, Players: players}
		rules.Match.Games = uint8(n)
		ev := played(t, rules, players)
		for round := range 3 {
			for _, p := range start(t, ev).Pairs {
				var counts [3]uint8
				for game := range n {
					outcome := rapid.IntRange(0, 2).Draw(t, "outcome")
					counts[outcome]++
					r := swiss.Result{First: p.First, Second: p.Second, Outcome: swiss.Played, Winner: [...]swiss.ID{p.First, p.Second, ""}[outcome]}
					if game%2 == 1 {
						r.First, r.Second = r.Second, r.First
					}
					singly.Games = append(singly.Games, swiss.Game{Round: round*n + game + 1, Result: r})
				}
				ok(t, ev.Report(round+1, swiss.Match(p.First, p.Second, counts[0], counts[1], counts[2])))
			}
		}
		want, err := swiss.FromRecord(singly)
		ok(t, err)
		equal(t, ranking(t, ev), ranking(t, want))
		rated := func(ev *swiss.Event) map[string]int {
			games := map[string]int{}
			for _, g := range ev.RatingGames() {
				games[fmt.Sprint(g.First, g.Second, g.Result)]++
				games[fmt.Sprint(g.Second, g.First, rating.SecondWins-g.Result)]++
			}
			return games
		}
		equal(t, rated(ev), rated(want))
	})
}
