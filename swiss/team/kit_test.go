package team_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestMain(m *testing.M) { testkit.Main(m) }

type tb interface {
	Helper()
	Fatalf(format string, args ...any)
}

func ok(t tb, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func equal[T any](t tb, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func save(t tb, ev *team.Event) string {
	t.Helper()
	data, err := json.Marshal(ev)
	ok(t, err)
	return string(data)
}

// refused checks that a call fails with a code and changes nothing.
func refused(t tb, ev *team.Event, code swiss.Code, call func() error) {
	t.Helper()
	before := save(t, ev)
	if err := call(); !errors.Is(err, code) {
		t.Fatalf("got %v, want %s", err, code)
	}
	equal(t, save(t, ev), before)
}

// squad returns team "a" with the players a1, a2 and so on.
func squad(id swiss.ID, players int) team.Team {
	t := team.Team{ID: id}
	for i := range players {
		t.Players = append(t.Players, swiss.Player{ID: swiss.ID(fmt.Sprint(id, i+1)), Rating: 2000 - 10*i})
	}
	return t
}

// four returns the teams a to d, each with a reserve, once a has met b and c has met d.
func four(t tb, rules team.Rules) *team.Event {
	t.Helper()
	n := rules.Boards + 1
	ev, err := team.New(rules, []team.Team{squad("a", n), squad("b", n), squad("c", n), squad("d", n)})
	ok(t, err)
	start(t, ev, swiss.Pair{First: "a", Second: "b"}, swiss.Pair{First: "c", Second: "d"})
	return ev
}

func start(t tb, ev *team.Event, pairs ...swiss.Pair) {
	t.Helper()
	if pairs != nil {
		ok(t, ev.Start(swiss.Draft{Round: ev.NextRound(), Pairs: pairs}))
		return
	}
	d, err := ev.Pair(context.Background(), swiss.Request{})
	ok(t, err)
	ok(t, ev.Start(d))
}

// scores returns each team's match points and game points.
func scores(t tb, ev *team.Event) map[swiss.ID]string {
	t.Helper()
	table, err := tiebreak.Rank(ev.Crosstable(), tiebreak.List{tiebreak.MatchPoints, tiebreak.GamePoints})
	ok(t, err)
	all := map[swiss.ID]string{}
	for _, row := range append(table.Rows, table.Disqualified...) {
		all[row.Player] = fmt.Sprint(row.Values[0], " ", row.Values[1])
	}
	return all
}
