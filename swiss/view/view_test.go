package view_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/view"
	"github.com/arbiter/arbiter/tiebreak"
)

func ok(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	ok(t, err)
	return string(data)
}

func five(t *testing.T, rules swiss.Rules) *swiss.Event {
	t.Helper()
	ev, err := swiss.New(rules, []swiss.Player{{ID: "a", Name: "Ana"}, {ID: "b", Name: "Bru"}, {ID: "c", Name: "Cai"}, {ID: "d", Name: "Dan"}, {ID: "e"}})
	ok(t, err)
	return ev
}

// play starts a round that has these games and the bye.
func play(t *testing.T, ev *swiss.Event, bye swiss.ID, results ...swiss.Result) {
	t.Helper()
	d := swiss.Draft{Round: ev.NextRound()}
	for _, r := range results {
		d.Pairs = append(d.Pairs, swiss.Pair{First: r.First, Second: r.Second})
	}
	if bye != "" {
		d.Byes = []swiss.Bye{{Player: bye}}
	}
	ok(t, ev.Start(d), ev.Report(d.Round, results...))
}

// lines returns each player's record and status.
func lines(t *testing.T, ev *swiss.Event) map[swiss.ID]string {
	t.Helper()
	table, err := view.View{Event: ev}.Standings()
	ok(t, err)
	got := map[swiss.ID]string{}
	for _, r := range table.Rows {
		got[r.Player.ID] = fmt.Sprintf("%d-%d-%d %s", r.Wins, r.Draws, r.Losses, r.Status)
	}
	return got
}

func TestEachKindOfRoundCountsInTheRecord(t *testing.T) {
	ev := five(t, swiss.Rules{})
	play(t, ev, "e", swiss.WinByForfeit("a", "b"), swiss.DrawAndLoss("c", "d"))
	ok(t, ev.GrantBye(2, "a", swiss.HalfBye), ev.GrantBye(2, "b", swiss.ZeroBye), ev.GrantBye(2, "c", swiss.PenaltyBye))
	play(t, ev, "", swiss.BothLose("d", "e"))
	ok(t, ev.Withdraw("d"), ev.Enter(swiss.Player{ID: "f"}), ev.GrantBye(3, "f", swiss.FullBye))
	play(t, ev, "", swiss.NoResult("c", "a"), swiss.Draw("e", "b"))
	ok(t, ev.WithdrawAfter(3, "c"), ev.WithdrawAfter(3, "b"), ev.Disqualify("e"))
	equal(t, lines(t, ev), map[swiss.ID]string{
		"a": "1-1-0 in", "b": "0-1-1 withdrawn", "c": "0-1-1 in", "d": "0-0-2 withdrawn", "e": "1-1-1 disqualified", "f": "1-0-0 in",
	})
}

func TestAThresholdSendsPlayersThroughOrOut(t *testing.T) {
	ev := five(t, swiss.Rules{Threshold: swiss.Threshold{Wins: 2, Losses: 2}})
	play(t, ev, "e", swiss.Win("a", "b"), swiss.Win("c", "d"))
	play(t, ev, "b", swiss.Win("a", "c"), swiss.Win("e", "d"))
	equal(t, lines(t, ev), map[swiss.ID]string{"a": "2-0-0 through", "b": "1-0-1 in", "c": "1-0-1 in", "d": "0-0-2 out", "e": "2-0-0 through"})
}

func TestTheCutDecidesStatusAndPlace(t *testing.T) {
	ev := five(t, swiss.Rules{Cut: swiss.CutRule{Size: 3}})
	v := view.View{Event: ev}
	play(t, ev, "e", swiss.Win("a", "b"), swiss.Draw("c", "d"))
	ok(t, ev.StartCut(swiss.Cut{Players: []swiss.ID{"a", "e", "c"}}), ev.ReportCut(swiss.Match("c", "e", 2, 1, 0)))
	equal(t, lines(t, ev), map[swiss.ID]string{"a": "1-0-0 through", "b": "0-0-1 out", "c": "0-1-0 through", "d": "0-1-0 out", "e": "1-0-0 out"})
	ana, cai := view.Player{ID: "a", Name: "Ana"}, view.Player{ID: "c", Name: "Cai"}
	equal(t, v.Cut(), []view.Match{
		{Game: view.Game{Round: 1, Table: 1, First: ana, Outcome: swiss.Pending}, State: bracket.Bye, Place: 1},
		{Game: view.Game{
			Round: 1, Table: 2, First: view.Player{ID: "e", Name: "e"}, Second: cai, Outcome: swiss.Played, Winner: "c", Result: "0-1", Games: [3]int{1, 2, 0},
		}, State: bracket.Decided, Place: 1},
		{Game: view.Game{Round: 2, Table: 1, First: ana, Second: cai, Outcome: swiss.Pending}, State: bracket.Ready, Place: 1},
	})

	ok(t, ev.ReportCut(swiss.Win("c", "a")), ev.Disqualify("d"))
	table, err := v.Standings()
	ok(t, err)
	var got []string
	for _, r := range table.Rows {
		got = append(got, fmt.Sprint(r.Player.Name, " ", r.Rank, r.Place, " ", r.Status))
	}
	equal(t, got, []string{"e 1 3 out", "Ana 1 2 out", "Cai 3 1 through", "Bru 4 4 out", "Dan 0 0 disqualified"})
}

type fixed struct {
	name  string
	value tiebreak.Value
}

func (f fixed) Name() string                          { return f.name }
func (f fixed) Value(tiebreak.Subject) tiebreak.Value { return f.value }

func TestValuesArePlainNumbers(t *testing.T) {
	huge := tiebreak.Int(math.MaxInt32)
	for range 6 {
		huge = huge.Mul(huge)
	}
	list := tiebreak.List{fixed{"ratio", tiebreak.Ratio(8609, 17160)}, fixed{"half", tiebreak.Ratio(1, 2_000_000)}, fixed{name: "none"}, fixed{"huge", huge}}
	table, err := view.View{Event: five(t, swiss.Rules{TieBreaks: list})}.Standings()
	ok(t, err)
	equal(t, table.TieBreaks, []string{"ratio", "half", "none", "huge"})
	equal(t, asJSON(t, table.Rows[0].Values), "[0.50169,0.000001,null,1.7976931348623157e+308]")
}

func TestNoListIsNull(t *testing.T) {
	for _, v := range []view.View{{}, {Event: five(t, swiss.Rules{})}} {
		table, err := v.Standings()
		ok(t, err)
		_, err = swiss.New(swiss.Rules{Rounds: -1}, nil)
		all := []any{table, v.Faults(err), v.Round(-1), v.Round(1), v.Draft(swiss.Draft{}), v.Cut(), v.Notes(nil), v.Notes([]swiss.Note{{}})}
		if text := asJSON(t, all); strings.Contains(text, "null") {
			t.Error(text)
		}
		for _, none := range []error{nil, swiss.Faults(nil), (*swiss.Fault)(nil)} {
			equal(t, asJSON(t, v.Faults(none)), "[]")
		}
	}
}

func TestErrorsHaveOneShape(t *testing.T) {
	ev := five(t, swiss.Rules{})
	play(t, ev, "e", swiss.Win("a", "b"), swiss.Draw("c", "d"))
	one, list := ev.Withdraw("z"), ev.Report(1, swiss.Win("b", "a"), swiss.Win("a", "c"))
	var got []string
	all := errors.Join(one, fmt.Errorf("saving: %w", list), context.Canceled, swiss.ErrStaleDraft, fmt.Errorf("mine: %w", swiss.ErrDeadEnd))
	for _, m := range (view.View{Event: ev}).Faults(all) {
		got = append(got, string(m.Code)+": "+m.Text)
	}
	equal(t, got, []string{
		`unknown-player: no player has the ID "z"`,
		"reported: round 1: Ana against Bru has another result already",
		"not-paired: round 1: Ana was not paired with Cai",
		"other: context canceled",
		"stale-draft: the draft is not for the event as it stands; pair again",
		"dead-end: mine: dead-end",
	})
}

func TestAnAppsOwnFaultKeepsItsWords(t *testing.T) {
	unpaid := &swiss.Fault{Code: "unpaid", Round: 2, Message: "falta pagar"}
	for tag, want := range map[language.Tag]string{
		language.English: "round 2: falta pagar", language.Catalan: "ronda 2: falta pagar", language.Spanish: "ronda 2: falta pagar",
	} {
		equal(t, view.View{Language: tag}.Faults(unpaid)[0].Text, want)
	}
}

func TestTextsHaveNamesInEachLanguage(t *testing.T) {
	ev := five(t, swiss.Rules{})
	play(t, ev, "e", swiss.Win("a", "b"), swiss.Draw("c", "d"))
	faults, err := ev.Check(t.Context(), swiss.Draft{Round: 2, Pairs: []swiss.Pair{{First: "b", Second: "a"}, {First: "d", Second: "e"}}, Byes: []swiss.Bye{{Player: "c"}}})
	ok(t, err, ev.GrantBye(2, "e", swiss.HalfBye), ev.GrantBye(2, "d", swiss.HalfBye))
	draft, err := ev.Pair(t.Context(), swiss.Request{})
	ok(t, err)
	texts := map[string]bool{}
	for _, tag := range []language.Tag{language.English, language.Catalan, language.LatinAmericanSpanish} {
		v := view.View{Event: ev, Language: tag}
		round, messages := v.Draft(draft), v.Faults(faults)
		equal(t, []int{len(round.Games), len(round.Byes), len(round.Notes)}, []int{1, 3, len(draft.Notes)})
		equal(t, []bool{messages[0].Warning, messages[1].Warning, messages[0].Article != ""}, []bool{false, true, true})
		for _, m := range append(messages, round.Notes...) {
			if !strings.Contains(m.Text, m.Players[0].Name) || texts[m.Text] {
				t.Errorf("%v: %+v lacks the name, or is not translated", tag, m)
			}
			texts[m.Text] = true
		}
	}
}

// Players sit down at random, and the checker says how that departs from each method.
func TestNoTextFallsBackOnAnID(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		players := make([]swiss.Player, 9+random.IntN(4))
		for i := range players {
			players[i] = swiss.Player{ID: swiss.ID(fmt.Sprint("#", i)), Name: fmt.Sprint("Name ", i), Rating: 1000 + i}
		}
		anyone := func() swiss.ID { return players[random.IntN(len(players))].ID }
		ev, err := swiss.New(swiss.Rules{Pairer: []swiss.Pairer{swiss.Dutch{}, swiss.Dubov{}, swiss.Groups{}, swiss.KingOfTheHill{}}[seed%4]}, players)
		ok(t, err)
		v := view.View{Event: ev, Language: []language.Tag{language.English, language.Catalan, language.Spanish}[seed%3]}
		for round := 1; round <= 4; round++ {
			draft, err := ev.Pair(t.Context(), swiss.Request{})
			ok(t, err, ev.Start(draft))
			refused := errors.Join(ev.SwapSeats(round, anyone(), anyone()), ev.SwapSeats(round, anyone(), anyone()))
			warnings, err := ev.CheckRound(t.Context(), round)
			ok(t, err)
			for _, m := range append(v.Faults(errors.Join(refused, warnings)), v.Notes(draft.Notes)...) {
				if strings.Contains(m.Text, "#") {
					t.Fatal(m.Text)
				}
			}
			for _, g := range ev.Outstanding() {
				ok(t, ev.Report(round, swiss.Win(g.First, g.Second)))
			}
		}
	}
}
