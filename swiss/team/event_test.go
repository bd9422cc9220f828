package team_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
	"github.com/arbiter/arbiter/udepolicy"
)

type results = []swiss.Result

func TestHowAMatchCounts(t *testing.T) {
	for _, c := range []struct {
		reason  string
		lineUp  []swiss.ID // of a
		boards  results
		outcome swiss.Outcome
		a, b    string
	}{
		{"more game points win", nil, results{swiss.Win("a1", "b1"), swiss.Draw("b2", "a2"), swiss.Draw("a3", "b3")}, swiss.Played, "2 2", "0 1"},
		{"also with no more than half", nil, results{swiss.Win("a1", "b1"), swiss.BothLose("a2", "b2"), swiss.BothAbsent("a3", "b3")}, swiss.Played, "2 1", "0 0"},
		{"level sides draw", nil, results{swiss.Win("a1", "b1"), swiss.WinByForfeit("b2", "a2"), swiss.Draw("a3", "b3")}, swiss.Played, "1 1.5", "1 1.5"},
		{"half to nothing", nil, results{swiss.DrawAndLoss("b1", "a1"), swiss.Draw("b2", "a2"), swiss.Draw("a3", "b3")}, swiss.Played, "0 1", "2 1.5"},
		{"an empty board is lost", []swiss.ID{"a4", "", "a1"}, results{swiss.Draw("a4", "b1"), swiss.Draw("a1", "b3")}, swiss.Played, "0 1", "2 2"},
		{"unless the other stays away", []swiss.ID{"a1", "a2"}, results{swiss.Draw("a1", "b1"), swiss.Draw("a2", "b2"), swiss.BothAbsent("b3", "")}, swiss.Played, "1 1", "1 1"},
		{"one who came wins every board", nil, results{swiss.WinByForfeit("b1", "a1"), swiss.BothAbsent("a2", "b2"), swiss.BothAbsent("a3", "b3")}, swiss.Forfeit, "0 0", "2 3"},
		{"nobody came", nil, results{swiss.BothAbsent("b1", "a1"), swiss.BothAbsent("a2", "b2"), swiss.BothAbsent("a3", "b3")}, swiss.Forfeit, "0 0", "0 0"},
		{"forfeits both ways", nil, results{swiss.WinByForfeit("b1", "a1"), swiss.WinByForfeit("a2", "b2"), swiss.WinByForfeit("a3", "b3")}, swiss.Forfeit, "2 2", "0 1"},
		{"and level", nil, results{swiss.WinByForfeit("b1", "a1"), swiss.WinByForfeit("a2", "b2"), swiss.BothAbsent("a3", "b3")}, swiss.Forfeit, "1 1", "1 1"},
		{"a board is missing", nil, results{swiss.Win("a1", "b1"), swiss.Win("a2", "b2")}, swiss.Pending, "0 0", "0 0"},
	} {
		for _, gamePointsFirst := range []bool{false, true} {
			t.Run(fmt.Sprint(c.reason, gamePointsFirst), func(t *testing.T) {
				ev := four(t, team.Rules{Boards: 3, Swiss: swiss.Rules{GamePointsFirst: gamePointsFirst}})
				if c.lineUp != nil {
					ok(t, ev.SetLineUp(1, "a", c.lineUp...))
				}
				ok(t, ev.ReportBoards(1, c.boards...))
				ok(t, ev.ReportBoards(1, c.boards...)) // again does nothing
				got := scores(t, ev)
				equal(t, []string{ev.Matches(1)[0].Outcome.String(), got["a"], got["b"]}, []string{c.outcome.String(), c.a, c.b})
			})
		}
	}
}

func TestByesInBothScores(t *testing.T) {
	rules := team.Rules{Boards: 4, Scoring: swiss.Scoring{Win: 300, Draw: 100}, Swiss: swiss.Rules{Scoring: swiss.Scoring{Win: 300, Draw: 100}}}
	ev, err := team.New(rules, []team.Team{{ID: "a"}, {ID: "b"}, {ID: "c"}, {ID: "d"}})
	ok(t, err)
	ok(t, errors.Join(ev.GrantBye(1, "a", swiss.FullBye), ev.GrantBye(1, "b", swiss.HalfBye), ev.GrantBye(1, "c", swiss.ZeroBye)))
	start(t, ev)
	ok(t, ev.Adjust(swiss.Adjustment{Round: 1, Player: "c", Points: -100, Secondary: -50}))
	equal(t, scores(t, ev), map[swiss.ID]string{"a": "3 12", "b": "1 4", "c": "-1 -0.5", "d": "1 4"})
	rules.ByeGamePoints, rules.Swiss.Scoring.PairingBye = new(7*swiss.Point), new(2*swiss.Point)
	ok(t, ev.SetRules(rules))
	equal(t, scores(t, ev)["d"], "2 7")
}

func TestBoardColours(t *testing.T) {
	whites := func(colours ...tiebreak.Colour) (ids []swiss.ID) {
		for _, b := range four(t, team.Rules{Boards: 4, Colours: colours}).Matches(1)[0].Boards {
			ids = append(ids, b.Result.First)
		}
		return ids
	}
	equal(t, whites(), []swiss.ID{"a1", "b2", "a3", "b4"})
	equal(t, whites(tiebreak.White, tiebreak.Black, tiebreak.Black, tiebreak.White), []swiss.ID{"a1", "b2", "b3", "a4"})
}

func TestWhatIsRefused(t *testing.T) {
	ev := four(t, team.Rules{Boards: 2})
	ok(t, ev.ReportBoards(1, swiss.Win("a1", "b1")))
	ok(t, ev.Report(1, team.Total("d", 150, "c", 50)))
	for code, calls := range map[swiss.Code][]func() error{
		swiss.ErrReported: {
			func() error { return ev.ReportBoards(1, swiss.Draw("a2", "b2"), swiss.Win("b1", "a1")) },
			func() error { return ev.CorrectBoards(1, swiss.Draw("a1", "b1"), swiss.Win("b1", "a1")) },
			func() error { return ev.Correct(1, team.Total("a", 200, "b", 0)) },
			func() error { return ev.Report(1, team.Total("c", 200, "d", 0)) },
			func() error { return ev.ReportBoards(1, swiss.Win("c1", "d1"), swiss.Win("c2", "d2")) },
			func() error { return ev.SetLineUp(1, "a", "a3", "a2") },
			func() error { return ev.Undo(1) },
			func() error { return ev.SwapSeats(1, "a", "b") },
		},
		swiss.ErrInvalid: {
			func() error { return ev.Correct(1, team.Total("c", 200, "d", 50)) },
			func() error { return ev.Correct(1, swiss.Score("c", 2, "d", 0)) },
			func() error { return ev.Correct(1, swiss.Win("c", "d")) },
			func() error { return ev.Correct(1, swiss.Draw("c", "d")) },
			func() error {
				return ev.ReportBoards(1, swiss.Result{First: "a2", Second: "b2", Outcome: swiss.Resignation})
			},
			func() error { return ev.SetLineUp(2, "a", "a1", "a2", "a3") },
			func() error { return ev.SetRules(team.Rules{Boards: 1}) },
			func() error {
				return ev.SetRules(team.Rules{Boards: 2, Colours: []tiebreak.Colour{tiebreak.Black, tiebreak.White}})
			},
			func() error {
				return ev.SetRules(team.Rules{Boards: 2, Swiss: swiss.Rules{Rounds: 3, Baku: true, GamePointsFirst: true}})
			},
		},
		swiss.ErrNotPaired: {
			func() error { return ev.ReportBoards(1, swiss.Win("a2", "b3")) },
			func() error { return ev.ReportBoards(2, swiss.Win("a2", "b2")) },
			func() error { return ev.Report(1, swiss.WinByForfeit("a", "c")) },
		},
		swiss.ErrUnknownPlayer: {
			func() error { return ev.ReportBoards(1, swiss.Win("a", "b")) },
			func() error { return ev.Report(1, swiss.WinByForfeit("a1", "b1")) },
			func() error { return ev.SetLineUp(2, "a", "b1") },
		},
		swiss.ErrRepeatedPlayer: {
			func() error { return ev.SetLineUp(2, "a", "a1", "a1") },
			func() error { return ev.Enter(team.Team{ID: "e", Players: swiss.Players("a1")}) },
			func() error { return ev.Enter(team.Team{ID: "a"}) },
		},
		swiss.ErrStarted: {
			func() error { return ev.Update(team.Team{ID: "a", Players: swiss.Players("a2", "a3")}) },
			func() error { return ev.Remove("a") },
		},
		swiss.ErrLimit: {
			func() error { return ev.SetRules(team.Rules{Boards: 101}) },
			func() error { return ev.Enter(squad("e", 50_000)) },
		},
	} {
		for i, call := range calls {
			t.Run(fmt.Sprint(code, i), func(t *testing.T) { refused(t, ev, code, call) })
		}
	}
	// The boards may follow a total that they add up to.
	ok(t, ev.ReportBoards(1, swiss.Draw("c1", "d1"), swiss.Win("d2", "c2")))
	equal(t, rated(t, ev), 3)
}

func TestSeatsAreLimited(t *testing.T) {
	var teams []team.Team
	for i := range 101 {
		teams = append(teams, team.Team{ID: swiss.ID(fmt.Sprint(i))})
	}
	ev, err := team.New(team.Rules{Boards: 100}, teams)
	ok(t, err)
	refused(t, ev, swiss.ErrLimit, func() error { return ev.SetLineUp(500, "0") })
}

func TestFinalResultsHoldForBoards(t *testing.T) {
	ev := four(t, team.Rules{Boards: 2, Swiss: swiss.Rules{FinalResults: true}})
	ok(t, ev.ReportBoards(1, swiss.Win("a1", "b1"), swiss.Win("b2", "a2")))
	ok(t, ev.Report(1, swiss.WinByForfeit("c", "d")))
	start(t, ev)
	refused(t, ev, swiss.ErrFinalResult, func() error { return ev.CorrectBoards(1, swiss.Win("b1", "a1"), swiss.Win("a2", "b2")) })
}

func TestLeavingDuringAMatch(t *testing.T) {
	ev := four(t, team.Rules{Boards: 3})
	ok(t, ev.ReportBoards(1, swiss.Win("a1", "b1")))
	ok(t, errors.Join(ev.Withdraw("a"), ev.Disqualify("c")))
	equal(t, scores(t, ev), map[swiss.ID]string{"a": "0 1", "b": "2 2", "c": "0 0", "d": "2 3"})
	ok(t, ev.ReportBoards(1, swiss.Win("a2", "b2"))) // it was finished after all
	equal(t, scores(t, ev)["a"], "2 2")
}

func TestALineUpOutlivesTheRoster(t *testing.T) {
	ev := four(t, team.Rules{Boards: 2})
	ok(t, ev.ReportBoards(1, swiss.Win("a1", "b1")))
	ok(t, ev.Update(team.Team{ID: "a", Players: swiss.Players("a9", "a2", "a1")}))
	equal(t, [][]swiss.ID{ev.LineUp(1, "a"), ev.LineUp(2, "a")}, [][]swiss.ID{{"a1", "a2"}, {"a9", "a2"}})
}

// finished returns an event with every kind of fact. Its final was level, and a won it.
func finished(t tb) *team.Event {
	ev := four(t, team.Rules{
		Boards: 2, Colours: []tiebreak.Colour{tiebreak.White, tiebreak.White}, ByeGamePoints: new(2 * swiss.Point),
		Scoring: swiss.Scoring{Win: 200, Draw: 100},
		Swiss:   swiss.Rules{Rounds: 1, TieBreaks: tiebreak.List{tiebreak.TopBoards}, Cut: swiss.CutRule{Size: 2}},
	})
	ok(t, ev.SetLineUp(1, "d", "d3"))
	ok(t, ev.ReportBoards(1, swiss.Win("a1", "b1"), swiss.Win("b2", "a2"), swiss.Win("d3", "c1")))
	cut, err := ev.Cut()
	ok(t, err)
	equal(t, cut.Players, []swiss.ID{cut.Lots[0][0], cut.Lots[0][1]}) // all are level but on board 1
	ok(t, ev.StartCut(swiss.Cut{Players: []swiss.ID{"a", "d"}}))
	ok(t, ev.ReportBoards(2, swiss.Draw("a1", "d1"), swiss.Draw("a2", "d2")))
	equal(t, ev.Matches(2)[0].Outcome, swiss.Pending)
	refused(t, ev, swiss.ErrDependent, ev.UndoCut)
	ok(t, ev.Report(2, swiss.Win("a", "d")))
	return ev
}

func TestTheCut(t *testing.T) {
	ev := finished(t)
	places, err := ev.Places()
	ok(t, err)
	equal(t, places, []swiss.Place{{Rank: 1, Player: "a"}, {Rank: 2, Player: "d"}, {Rank: 3, Player: "b"}, {Rank: 3, Player: "c"}})
	equal(t, rated(t, ev), 5)
	ok(t, ev.CorrectBoards(2, swiss.Win("d1", "a1")))
	equal(t, ev.Matches(2)[0].Winner, "d")
}

// TestVersion1OpensWhole must pass in every release, with its file unchanged.
func TestVersion1OpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	ok(t, err)
	ev, err := team.Load(data)
	ok(t, err)
	var compact bytes.Buffer
	ok(t, json.Compact(&compact, data))
	equal(t, save(t, ev), compact.String())
	equal(t, save(t, finished(t)), compact.String())
}

func TestLoadRefusesContradictions(t *testing.T) {
	file := save(t, finished(t))
	for _, c := range []struct {
		old, new string
		code     swiss.Code
	}{
		{`"version":1`, `"version":2`, swiss.ErrNewerVersion},
		{`"winner":"a1"`, `"winner":"b1"`, swiss.ErrInvalid},
		{`"id":"b3"`, `"id":"a3"`, swiss.ErrRepeatedPlayer},
		{`"gamePoints":{"win":4`, `"gamePoints":{"win":5`, swiss.ErrInvalid},
		{`{"team":"b"`, `{"team":"a"`, swiss.ErrInvalid},
		{`"table":2,"first":"a2"`, `"table":1,"first":"a2"`, swiss.ErrInvalid},
	} {
		if _, err := team.Load([]byte(strings.Replace(file, c.old, c.new, 1))); !errors.Is(err, c.code) {
			t.Errorf("%s: got %v, want %s", c.new, err, c.code)
		}
	}
}

func TestTheZeroEvent(t *testing.T) {
	var ev team.Event
	if err := ev.Enter(squad("a", 1)); !errors.Is(err, swiss.ErrInvalid) {
		t.Errorf("got %v", err)
	}
	rows, err := ev.BoardPrizes(team.PrizeRule{})
	ok(t, err)
	equal(t, len(rows)+rated(t, &ev)+len(ev.Matches(1)), 0)
	ok(t, errors.Join(ev.SetRules(team.Rules{Boards: 1}), ev.Enter(squad("a", 1), squad("b", 1))))
	_, err = ev.Pair(context.Background(), swiss.Request{})
	ok(t, err)
}

func TestBoardPrizes(t *testing.T) {
	ev := four(t, team.Rules{Boards: 2})
	ok(t, ev.ReportBoards(1, swiss.Win("a1", "b1"), swiss.Draw("a2", "b2"), swiss.Win("c1", "d1"), swiss.WinByForfeit("c2", "d2")))
	start(t, ev, swiss.Pair{First: "d", Second: "a"}, swiss.Pair{First: "b", Second: "c"})
	ok(t, ev.SetLineUp(2, "c", "c2", "c3"))
	ok(t, ev.ReportBoards(2, swiss.Draw("a1", "d1"), swiss.Win("a2", "d2"), swiss.Win("b1", "c2"), swiss.Win("c3", "b2")))
	table := func(rule team.PrizeRule) (lines []string) {
		rows, err := ev.BoardPrizes(rule)
		ok(t, err)
		for _, r := range rows {
			lines = append(lines, fmt.Sprintf("%d.%d %s %v/%d %v%%", r.Board, r.Rank, r.Player, r.Points, r.Games, r.Percent))
		}
		return lines
	}
	equal(t, table(team.PrizeRule{}), []string{
		"1.1 c1 1/1 100%", "1.2 a1 1.5/2 75%", "1.3 b1 1/2 50%", "1.4 d1 0.5/2 25%", "1.5 c2 0/1 0%",
		"2.1 c3 1/1 100%", "2.2 a2 1.5/2 75%", "2.3 b2 0.5/2 25%", "2.4 d2 0/1 0%",
	})
	equal(t, table(team.PrizeRule{MinGames: 2, By: tiebreak.List{tiebreak.Performance{}}})[:2], []string{"1.1 a1 1.5/2 75%", "1.2 b1 1/2 50%"})
	equal(t, table(team.PrizeRule{ByRoster: true, ByPoints: true}), []string{
		"1.1 a1 1.5/2 75%", "1.2 c1 1/1 100%", "1.3 b1 1/2 50%", "1.4 d1 0.5/2 25%",
		"2.1 a2 1.5/2 75%", "2.2 b2 0.5/2 25%", "2.3 c2 0/1 0%", "2.3 d2 0/1 0%", "3.1 c3 1/1 100%",
	})
}

func FuzzLoad(f *testing.F) {
	f.Add(save(f, finished(f)))
	f.Add(save(f, four(f, team.Rules{Boards: 1})))
	f.Fuzz(func(t *testing.T, data string) {
		ev, err := team.Load([]byte(data))
		if _, typed := errors.AsType[*swiss.Fault](err); err != nil && !typed {
			t.Fatalf("the error is no fault: %v", err)
		} else if err == nil {
			checkWhole(t, ev)
		}
	})
}

// checkWhole checks what holds for any event: it can be ranked, and it comes back.
func checkWhole(t tb, ev *team.Event) {
	_, err := ev.Places()
	ok(t, err)
	_, err = ev.BoardPrizes(team.PrizeRule{})
	ok(t, err)
	saved := save(t, ev)
	loaded, err := team.Load([]byte(saved))
	ok(t, err)
	if again := save(t, loaded); again != saved {
		equal(t, again, saved)
	}
}

// UDE's policy pairs teams by score groups, allows no draw and ends in a cut (30, 31).
func TestATeamFormatOfUDE(t *testing.T) {
	policy := udepolicy.Official()
	plan, err := policy.Structure(6, udepolicy.BestOfThree)
	ok(t, err)
	ev, err := team.New(team.Rules{Boards: 3, Swiss: plan.Rules(7)}, nil)
	ok(t, err)
	for _, id := range []swiss.ID{"a", "b", "c", "d", "e", "f"} {
		ok(t, ev.Enter(squad(id, 3)))
	}
	play := func(round int) {
		for _, m := range ev.Matches(round) {
			for _, b := range m.Boards {
				ok(t, ev.ReportBoards(round, swiss.Win(min(b.Players[0], b.Players[1]), max(b.Players[0], b.Players[1]))))
			}
		}
	}
	for ev.NextRound() != 0 {
		start(t, ev)
		play(ev.Round())
	}
	cut, err := ev.Cut()
	ok(t, errors.Join(err, ev.StartCut(cut)))
	play(ev.Round() + 1)
	places, err := ev.Places()
	ok(t, err)
	equal(t, places[0], swiss.Place{Rank: 1, Player: "a"})
	equal(t, rated(t, ev), 3*(3*3+1))
}

// rated returns how many games go to the ratings.
func rated(t tb, ev *team.Event) int {
	t.Helper()
	games, err := ev.RatingGames()
	ok(t, err)
	return len(games)
}
