package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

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

// desk is a scorekeeper with a server of their own.
type desk struct {
	t  *testing.T
	db store
}

// twoDesks returns two that share nothing but the database's file.
func twoDesks(t *testing.T) (a, b desk) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "club night #1?.db")
	first, err := open(file)
	ok(t, err)
	second, err := open(file)
	ok(t, err)
	t.Cleanup(func() { ok(t, first.Close(), second.Close()) })
	return desk{t, first}, desk{t, second}
}

// send makes a GET, or a POST if there is a body.
func (d desk) send(path string, body any) (int, answer) {
	r := httptest.NewRequest(http.MethodGet, path, nil)
	if body != nil {
		data, _ := json.Marshal(body)
		r = httptest.NewRequest(http.MethodPost, path, bytes.NewReader(data))
	}
	w := httptest.NewRecorder()
	routes(d.db).ServeHTTP(w, r)
	var a answer
	if err := json.Unmarshal(w.Body.Bytes(), &a); err != nil || strings.Contains(w.Body.String(), "null") {
		d.t.Errorf("%s: %v: %s", path, err, w.Body)
	}
	return w.Code, a
}

func (d desk) must(path string, body any) answer {
	d.t.Helper()
	code, a := d.send(path, body)
	if code != http.StatusOK {
		d.t.Fatalf("%s: %d %+v", path, code, a.Faults)
	}
	return a
}

// refused expects a request to fail and to change nothing.
func (d desk) refused(path string, body any, status int, code swiss.Code) view.Message {
	d.t.Helper()
	_, before := d.send("/events/1", nil)
	got, a := d.send(path, body)
	if got != status || a.Faults[0].Code != code {
		d.t.Fatalf("%s: %d %+v, want %d %s", path, got, a.Faults, status, code)
	}
	_, after := d.send("/events/1", nil)
	equal(d.t, after, before)
	return a.Faults[0]
}

// begin makes event 1, of the players p1, p2..., and starts its first round.
func (d desk) begin(rules string, size int) answer {
	d.t.Helper()
	var list []swiss.Player
	for i := 1; i <= size; i++ {
		list = append(list, swiss.Player{ID: swiss.ID(fmt.Sprint("p", i)), Name: fmt.Sprint("Player ", i), Rating: 2000 - i})
	}
	d.must("/events", map[string]any{"rules": json.RawMessage(rules), "players": list})
	a := d.must("/events/1/draft", nil)
	return d.must("/events/1/start", request{Revision: a.Revision, Draft: *a.Draft})
}

func firstWins(g view.Game) request {
	return request{Round: g.Round, Result: swiss.Win(g.First.ID, g.Second.ID)}
}

func secondWins(g view.Game) request {
	return request{Round: g.Round, Result: swiss.Win(g.Second.ID, g.First.ID)}
}

func TestTwoScorekeepersEnterEveryTableAtOnce(t *testing.T) {
	ann, bob := twoDesks(t)
	started := ann.begin(`{"rounds":3}`, 40)
	games := started.Rounds[0].Games
	statuses := make([][2]int, len(games))
	var wg sync.WaitGroup
	for i, g := range games {
		wg.Go(func() { statuses[i][0], _ = ann.send("/events/1/report", firstWins(g)) })
		wg.Go(func() { statuses[i][1], _ = bob.send("/events/1/report", secondWins(g)) })
	}
	wg.Wait()
	// At each table one is refused, and the result is the other's.
	now := bob.must("/events/1", nil)
	for i, g := range now.Rounds[0].Games {
		want := map[string][2]int{"1-0": {http.StatusOK, http.StatusConflict}, "0-1": {http.StatusConflict, http.StatusOK}}
		equal(t, statuses[i], want[g.Result])
	}
	equal(t, now.Revision, started.Revision+int64(len(games)))
}

func TestAPageThatIsOutOfDateOverwritesNothing(t *testing.T) {
	ann, bob := twoDesks(t)
	games := ann.begin(`{"rounds":3}`, 6).Rounds[0].Games
	ann.must("/events/1/withdraw", request{Revision: 2, Player: "p6"})
	ann.must("/events/1/enter", request{Revision: 3, Entrant: swiss.Player{ID: "late"}})
	seen := ann.must("/events/1/report", firstWins(games[0])).Revision
	equal(t, bob.must("/events/1/report", firstWins(games[0])).Revision, seen)
	f := bob.refused("/events/1/report", secondWins(games[0]), http.StatusConflict, swiss.ErrReported)
	equal(t, f.Text, "round 1: Player 1 against Player 4 has another result already")

	ann.must("/events/1/correct", request{Revision: seen, Round: 1, Result: swiss.Draw("p1", "p4")})
	bob.refused("/events/1/correct", request{Revision: seen, Round: 1, Result: swiss.Win("p4", "p1")}, http.StatusConflict, "stale")
	bob.refused("/events/1/withdraw", request{Player: "p2"}, http.StatusConflict, "stale")
}

func TestPlayersChangeTablesAfterAResult(t *testing.T) {
	ann, bob := twoDesks(t)
	games := ann.begin(`{"rounds":3}`, 6).Rounds[0].Games
	a := ann.must("/events/1/report", firstWins(games[0]))
	swap := request{Revision: a.Revision, Round: 1, Player: "p2", Other: "p6"}
	a = ann.must("/events/1/swap-seats", swap)
	ann.refused("/events/1/swap-seats", swap, http.StatusConflict, "stale") // a second click
	bob.refused("/events/1/report", firstWins(games[1]), http.StatusUnprocessableEntity, swiss.ErrNotPaired)
	ann.must("/events/1/set-table", request{Revision: a.Revision, Round: 1, Player: "p1", Table: 9})
	var got []string
	for _, g := range bob.must("/events/1", nil).Rounds[0].Games {
		got = append(got, fmt.Sprint(g.Table, " ", g.First.ID, " ", g.Second.ID, " ", g.Result))
	}
	equal(t, got, []string{"2 p5 p6 ", "3 p3 p2 ", "9 p1 p4 1-0"})
}

func TestADoubleEliminationIsPlayedToItsReset(t *testing.T) {
	ann, bob := twoDesks(t)
	a := ann.begin(`{"rounds":1,"tieBreaks":"UNDERDOG","cut":{"size":2,"bracket":{"elimination":"double"}}}`, 4)
	for _, g := range a.Rounds[0].Games {
		a = bob.must("/events/1/report", firstWins(g))
	}
	ann.must("/events/1/start-cut", request{Revision: a.Revision})
	in := func(round int, r swiss.Result) request {
		return request{Match: bracket.MatchID{Round: round, Table: 1}, Result: r}
	}
	ann.must("/events/1/report", in(1, swiss.Win("p4", "p1")))
	ann.must("/events/1/report", in(2, swiss.Win("p1", "p4")))
	a = bob.must("/events/1/report", in(2, swiss.Win("p1", "p4"))) // it must not decide the reset
	equal(t, a.Cut[len(a.Cut)-1].State, bracket.Ready)
	bob.refused("/events/1/report", in(2, swiss.Win("p4", "p1")), http.StatusConflict, swiss.ErrReported)
	var got []string
	for _, r := range bob.must("/events/1/report", in(3, swiss.Win("p1", "p4"))).Standings.Rows {
		got = append(got, fmt.Sprint(r.Player.ID, " ", r.Place, " ", r.Status))
	}
	equal(t, got, []string{"p4 2 out", "p1 1 through", "p3 3 out", "p2 4 out"})
}

func TestTheRowsAreTheTruth(t *testing.T) {
	ann, bob := twoDesks(t)
	ann.begin(`{}`, 4)
	_, err := bob.db.Exec("UPDATE games SET outcome = 'played', winner = 'p3' WHERE first = 'p1'")
	ok(t, err)
	equal(t, ann.must("/events/1", nil).Standings.Rows[0].Player.Name, "Player 3")

	_, err = bob.db.Exec("UPDATE games SET second = 'nobody' WHERE first = 'p4'")
	ok(t, err)
	code, a := ann.send("/events/1", nil)
	equal(t, code, http.StatusInternalServerError)
	equal(t, []string{string(a.Faults[0].Code), a.Faults[1].Field}, []string{"bad-rows", "Games[1]"})
}

func TestBadRequestsGetFaults(t *testing.T) {
	ann, _ := twoDesks(t)
	ann.begin(`{}`, 4)
	ann.refused("/events/2", nil, http.StatusNotFound, "no-event")
	ann.refused("/events/x/report", request{}, http.StatusNotFound, "no-event")
	ann.refused("/events/1/juggle", request{}, http.StatusNotFound, "no-action")
	ann.refused("/event/1", nil, http.StatusNotFound, "no-action")
	ann.refused("/events/1/report", nil, http.StatusNotFound, "no-action")
	ann.refused("/events/1/draft", nil, http.StatusUnprocessableEntity, swiss.ErrOutstanding)
	ann.refused("/events/1/report", map[string]int{"rond": 1}, http.StatusUnprocessableEntity, swiss.ErrSyntax)
	ann.refused("/events/1/report", request{Match: bracket.MatchID{Round: 1, Table: 1}}, http.StatusUnprocessableEntity, swiss.ErrNotPaired)
	ann.refused("/events", json.RawMessage(`{"rules":{"tieBreaks":"NONESUCH"}}`), http.StatusUnprocessableEntity, swiss.ErrUnknownName)
	ann.refused("/events", json.RawMessage(`{"players":[{"id":"a"},{"id":"a"}]}`), http.StatusUnprocessableEntity, swiss.ErrRepeatedPlayer)
}

func TestABodyIsTakenWholeOrNotAtAll(t *testing.T) {
	ann, _ := twoDesks(t)
	started := ann.begin(`{}`, 4)
	report, err := json.Marshal(firstWins(started.Rounds[0].Games[0]))
	ok(t, err)
	for body, want := range map[string]*swiss.Fault{
		"":                              errNotOneValue,
		string(report) + string(report): errNotOneValue,
		string(report) + "}":            errNotOneValue,
		strings.Repeat(" ", 1<<20+1):    errTooLarge,
	} {
		w := httptest.NewRecorder()
		routes(ann.db).ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/events/1/report", strings.NewReader(body)))
		if w.Code != http.StatusUnprocessableEntity || !strings.Contains(w.Body.String(), want.Message) {
			t.Errorf("%.200q: %d %.200s", body, w.Code, w.Body)
		}
	}
	equal(t, ann.must("/events/1", nil), started)
}

// An event that lives in rows stays, byte for byte, the one that lives in memory.
func TestEveryKindOfFactComesBack(t *testing.T) {
	ann, bob := twoDesks(t)
	list := swiss.Players("z", "a", "b", "c", "d", "e", "f", "g")
	list[1] = swiss.Player{ID: "a", Name: "O'Hara", Rating: 9, Title: "GM", SeedKey: "k", Table: 7, Groups: []string{"club"}, Details: map[string]string{"x": "y"}}
	memory, err := swiss.New(swiss.Rules{
		Seed: 1<<64 - 1, TieBreaks: tiebreak.List{underdog{}}, Cut: swiss.CutRule{Size: 4, Bracket: bracket.Rules{Elimination: bracket.Double}},
	}, list)
	ok(t, err)
	st, err := ann.db.create(t.Context(), memory.Clone())
	ok(t, err)
	draft := swiss.Draft{
		Round: 1, Pairs: []swiss.Pair{{First: "a", Second: "b"}, {First: "c", Second: "d"}, {First: "e", Second: "f"}},
		Byes: []swiss.Bye{{Player: "h", Score: 50}}, Waivers: []swiss.Waiver{{Code: swiss.ErrDiffers, Players: []swiss.ID{"a", "b"}}},
	}
	sham, excused := swiss.WinByResignation("c", "d"), swiss.WinByForfeit("f", "e")
	sham.Sham, sham.Unrated, excused.Excused = true, true, true
	filled := map[string]bool{}
	for _, step := range []func(*swiss.Event) error{
		func(ev *swiss.Event) error { return errors.Join(ev.Remove("z"), ev.Enter(swiss.Player{ID: "h"})) },
		func(ev *swiss.Event) error { return errors.Join(ev.GrantBye(1, "g", swiss.HalfBye), ev.Withdraw("g")) },
		func(ev *swiss.Event) error { return ev.Start(draft) },
		func(ev *swiss.Event) error { return ev.Undo(1) },
		func(ev *swiss.Event) error {
			return errors.Join(ev.Start(draft), ev.Withdraw("e"), ev.Enter(swiss.Player{ID: "i"}))
		},
		func(ev *swiss.Event) error { return ev.Report(1, swiss.DrawAndLoss("a", "b"), sham, excused) },
		func(ev *swiss.Event) error { return ev.Correct(1, swiss.Score("a", 400, "b", -3).WithGames(3, 2, 1)) },
		func(ev *swiss.Event) error {
			return errors.Join(ev.Adjust(swiss.Adjustment{Round: 1, Player: "d", Points: -25, Reason: "late"}), ev.WithdrawAfter(1, "d"))
		},
		func(ev *swiss.Event) error { return startCut(ev, request{}) },
		func(ev *swiss.Event) error { return errors.Join(ev.Disqualify("f"), ev.Withdraw("c")) },
		func(ev *swiss.Event) error {
			m := ev.Bracket().Ready()[0]
			return ev.ReportCut(swiss.Win(m.Second, m.First))
		},
	} {
		_, err := ann.db.update(t.Context(), st.id, func(st stored) error { return step(st.event) })
		ok(t, err, step(memory))
		read, err := bob.db.get(t.Context(), st.id)
		ok(t, err)
		got, _ := json.Marshal(read.event)
		want, _ := json.Marshal(memory)
		equal(t, string(got), string(want))
		for key := range strings.SplitSeq(string(want), `"`) {
			filled[key] = true
		}
	}
	facts := strings.Fields("byes lapsed moves announced adjustments waivers results withdrawn disqualified penalised byWithdrawal")
	equal(t, slices.DeleteFunc(facts, func(key string) bool { return filled[key] }), []string{})
}
