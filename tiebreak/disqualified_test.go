package tiebreak_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	tb "github.com/arbiter/arbiter/tiebreak"
)

// The plain way is to rank everybody, strike the rows out and count again.
func TestADisqualifiedPlayerTakesNoPlaceAndKeepsTheOthersValues(t *testing.T) {
	list := parse(t, "BH-C1,SB,OWL,OMW")
	rapid.Check(t, func(t *rapid.T) {
		ct := anyEvent(t)
		all := rank(t, ct, list...)
		want := tb.Standings{Round: all.Round, TieBreaks: list, Rows: slices.Clone(all.Rows)}
		for i := range ct.Players {
			p := &ct.Players[i]
			if p.Disqualified = rapid.IntRange(0, 3).Draw(t, "out") == 0; p.Disqualified {
				row, _ := all.Row(p.ID)
				row.Rank = 0
				want.Disqualified = append(want.Disqualified, row)
				want.Rows = slices.DeleteFunc(want.Rows, func(r tb.Row) bool { return r.Player == p.ID })
			}
		}
		before := slices.Clone(want.Rows)
		for i, row := range before {
			want.Rows[i].Rank = 1 + slices.IndexFunc(before, func(r tb.Row) bool { return r.Rank == row.Rank })
		}
		got := rank(t, ct, list...)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
		for _, p := range ct.Players {
			if _, placed := got.Row(p.ID); placed == p.Disqualified {
				t.Fatalf("%s: disqualified %v, and has a row %v", p.ID, p.Disqualified, placed)
			}
		}
	})
}

func TestADisqualifiedPlayerIsNoPartOfADirectEncounter(t *testing.T) {
	ct := event(chess, "A>B C:zero", "B>C A:zero", "C>A B:zero")
	ct.Players[0].Disqualified = true
	rows := rank(t, ct, tb.DirectEncounter{}).Rows
	if len(rows) != 2 || rows[0].Player != "B" || rows[1].Rank != 2 {
		t.Errorf("B beat C, the only other player left in the tie, but the rows are %v", rows)
	}
}

func TestUDE24OtherReadings(t *testing.T) {
	for _, c := range []struct {
		rounds     []string
		name, want string
	}{
		{[]string{"A>B CxD"}, "OWL", "-1 1 -1 -1"},
		{[]string{"A>B CxD"}, "OWL-NODL", "-1 1 0 0"},
		{[]string{"A>B CxD"}, "LRS-NODL", "0 1 0 0"},
		{[]string{"A>B C:bye", "A>C B:bye"}, "OWL", "0 2 2"},
		{[]string{"A>B C:bye", "A>C B:bye"}, "OOWL", "4 0 0"},
		{[]string{"A>B C:bye", "A>C B:bye"}, "OOWL-B-3", "4 -3 -3"},
	} {
		if got := shown(t, event(cards, c.rounds...), c.name); got != c.want {
			t.Errorf("%s after %v is %s, want %s", c.name, c.rounds, got, c.want)
		}
	}
}
