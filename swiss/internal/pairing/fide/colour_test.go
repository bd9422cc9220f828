package fide

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

func TestPreference(t *testing.T) {
	for _, test := range []struct {
		history  string
		want     pairing.Colour
		strength Strength
	}{
		{"", pairing.NoColour, NoPreference},
		{"W", pairing.Black, Strong},
		{"BWB", pairing.White, Strong},
		{"WB", pairing.White, Mild},
		{"WBBW", pairing.Black, Mild},
		{"BBWW", pairing.Black, Absolute},
		{"WWBW", pairing.Black, Absolute},
		{"BBWBBWW", pairing.Black, Absolute}, // the last two outrank a difference of -1
		{"WWWWBB", pairing.Black, Absolute},  // and a difference of +2 outranks them
	} {
		f := blankField(1)
		f.Players[0].Colours = history(test.history)
		if p := PreferenceOf(f, 0); p.Want != test.want || p.Strength != test.strength {
			t.Errorf("%q: got %+v, want colour %d at strength %d", test.history, p, test.want, test.strength)
		}
	}
}

func TestColours(t *testing.T) {
	for _, test := range []struct {
		reason    string
		high, low string
		number    int32
		white     int32
		step      uint8
		clash     bool
	}{
		{"both are met", "W", "B", 1, 1, 1, false},
		{"only the lower has a preference", "", "B", 1, 1, 1, false},
		{"only the higher has one", "B", "", 2, 0, 1, false},
		{"strong over mild", "WB", "BWB", 1, 1, 2, false},
		{"absolute over strong", "WBB", "BWB", 1, 0, 2, false},
		{"the wider difference", "WBB", "BB", 1, 1, 2, true},
		{"the latest difference in the histories", "BWWB", "WBWB", 1, 1, 3, false},
		{"histories are lined up at their ends", "WB", "BWWB", 1, 0, 4, false},
		{"an odd number gets the initial colour", "", "", 3, 0, 5, false},
		{"an even number the other", "", "", 2, 1, 5, false},
	} {
		f := blankField(2)
		f.Players[0].Colours, f.Players[1].Colours, f.Players[0].Number = history(test.high), history(test.low), test.number
		want := pairing.Pair{First: test.white, Second: 1 - test.white}
		_, step := Allocate(f, 0, 1, PreferenceOf(f, 0), PreferenceOf(f, 1))
		if Colours(f, 0, 1) != want || Colours(f, 1, 0) != want || step != test.step || Clash(f, 0, 1) != test.clash {
			t.Errorf("%s: got %v at step %d, clash %v", test.reason, Colours(f, 0, 1), step, Clash(f, 0, 1))
		}
		if f.Players[1].Topscorer = true; Clash(f, 0, 1) {
			t.Errorf("%s: a topscorer clashes", test.reason)
		}
		if f.Initial, f.Players[1].Score = pairing.NoColour, 1; Colours(f, 0, 1).First != 1 {
			t.Errorf("%s: without colours the higher score must come first", test.reason)
		}
	}
}

func TestSortBoards(t *testing.T) {
	f := blankField(8)
	for v, score := range []int64{200, 100, 200, 200, 200, 200, 0, 300} {
		f.Players[v].Score = score
	}
	want := []pairing.Pair{{First: 6, Second: 7}, {First: 5, Second: 2}, {First: 3, Second: 4}, {First: 0, Second: 1}}
	got := []pairing.Pair{want[3], want[2], want[0], want[1]}
	SortBoards(f, got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func blankField(players int) *pairing.Field {
	return &pairing.Field{Players: make([]pairing.Player, players), Initial: pairing.White}
}

// history reads colours such as "WBW".
func history(text string) (colours []pairing.Colour) {
	for _, c := range text {
		colours = append(colours, map[rune]pairing.Colour{'W': pairing.White, 'B': pairing.Black}[c])
	}
	return colours
}
