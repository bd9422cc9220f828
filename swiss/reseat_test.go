package swiss_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
)

// seating returns a round as "1:A-B 2:C-D E", where E has a bye.
func seating(ev *swiss.Event, round int) string {
	var parts []string
	for _, g := range ev.Games(round) {
		parts = append(parts, fmt.Sprintf("%d:%s-%s%s", g.Table, g.First, g.Second, g.Notation()))
	}
	for _, b := range ev.Byes(round) {
		parts = append(parts, string(b.Player))
	}
	return strings.Join(parts, " ")
}

func TestGamesChangeTablesWithTheirResults(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(7), "A>D E-B C-F G")
	before := ev.Clone()
	for range 2 { // a request that is sent twice
		ok(t, ev.SetTable(1, "F", 1))
		equal(t, seating(ev, 1), "1:C-F 2:E-B 3:A-D1-0 G")
	}
	ok(t, ev.SetTable(1, "C", 40))
	ok(t, ev.Report(1, swiss.Draw("F", "C")))
	equal(t, seating(reload(t, ev), 1), "2:E-B 3:A-D1-0 40:C-F1/2 G")
	equal(t, seating(before, 1), "1:A-D1-0 2:E-B 3:C-F G")

	refuses(t, ev, swiss.ErrNotPaired, func() error { return ev.SetTable(1, "G", 1) })
	refuses(t, ev, swiss.ErrNotPaired, func() error { return ev.SetTable(2, "A", 1) })
	refuses(t, ev, swiss.ErrUnknownPlayer, func() error { return ev.SetTable(1, "Z", 1) })
	refuses(t, ev, swiss.ErrInvalid, func() error { return ev.SetTable(1, "A", 0) })
}

func TestPlayersSwapSeatsWhileOtherResultsStand(t *testing.T) {
	for _, c := range []struct{ a, b, want string }{
		{"B", "F", "1:A-D1-0 2:E-F 3:C-B G"},
		{"B", "E", "1:A-D1-0 2:B-E 3:C-F G"},
		{"G", "C", "1:A-D1-0 2:E-B 3:G-F C"},
	} {
		ev := played(t, swiss.Rules{}, letters(7), "A>D E-B C-F G")
		before := ev.Clone()
		ok(t, ev.SwapSeats(1, swiss.ID(c.a), swiss.ID(c.b)))
		equal(t, seating(reload(t, ev), 1), c.want)
		ok(t, ev.SwapSeats(1, swiss.ID(c.a), swiss.ID(c.b)))
		equal(t, save(t, ev), save(t, before))
	}
}

func TestASwapThatBreaksARuleNeedsAWaiver(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(7), "A>D E<B C>F G", "B>A G-C D-E F")
	f := refuses(t, ev, swiss.ErrRematch, func() error { return ev.SwapSeats(2, "G", "F") })
	equal(t, f.Players, ids("F C"))
	rematch := swiss.Waiver{Code: f.Code, Players: f.Players}
	refuses(t, ev, swiss.ErrSecondBye, func() error { return ev.SwapSeats(2, "G", "F", rematch) })
	ok(t, ev.SwapSeats(2, "G", "F", rematch, swiss.Waiver{Code: swiss.ErrSecondBye, Players: ids("G")}))
	faults, err := reload(t, ev).CheckRound(t.Context(), 2)
	ok(t, err)
	ok(t, faults.Err())
	ok(t, ev.SwapSeats(2, "C", "F")) // what the round has waived stays waived
}

func TestASwapIsRefused(t *testing.T) {
	ev := played(t, swiss.Rules{}, letters(7), "A>D E<B C>F G", "B>A G-C D-E F")
	ok(t, ev.Enter(swiss.Player{ID: "H"}))
	ok(t, ev.Withdraw("F"))
	swap := func(round int, a, b swiss.ID, waivers ...swiss.Waiver) func() error {
		return func() error { return ev.SwapSeats(round, a, b, waivers...) }
	}
	refuses(t, ev, swiss.ErrReported, swap(2, "A", "C"))
	refuses(t, ev, swiss.ErrStarted, swap(1, "D", "C"))
	refuses(t, ev, swiss.ErrNotPaired, swap(3, "D", "C"))
	refuses(t, ev, swiss.ErrNotPaired, swap(2, "H", "C"))
	refuses(t, ev, swiss.ErrAbsentPlayer, swap(2, "F", "D"))
	refuses(t, ev, swiss.ErrUnknownPlayer, swap(2, "Z", "C"))
	refuses(t, ev, swiss.ErrRepeatedPlayer, swap(2, "C", "C"))
	refuses(t, ev, swiss.ErrInvalid, swap(2, "C", "D", swiss.Waiver{Code: swiss.ErrReported, Players: ids("C")}))
}

// A swap is refused just when the same round, made by hand, would be, and
// otherwise gives the same event.
func TestASwapIsAHandMadeRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := letters(rapid.IntRange(8, 13).Draw(t, "players"))
		pairer := rapid.SampledFrom(append(swisses(), swiss.RoundRobin{})).Draw(t, "pairer")
		ev, err := swiss.New(swiss.Rules{Pairer: pairer}, players)
		ok(t, err)
		for range rapid.IntRange(0, 3).Draw(t, "rounds") {
			start(t, ev)
			finish(t, ev)
		}
		byHand := ev.Clone()
		d := start(t, ev)
		two := rapid.Permutation(players).Draw(t, "order")
		a, b := two[0].ID, two[1].ID
		exchange := func(id *swiss.ID) {
			if i := slices.Index([]swiss.ID{a, b}, *id); i >= 0 {
				*id = []swiss.ID{b, a}[i]
			}
		}
		for i := range d.Pairs {
			exchange(&d.Pairs[i].First)
			exchange(&d.Pairs[i].Second)
		}
		for i := range d.Byes {
			exchange(&d.Byes[i].Player)
		}
		want := byHand.Start(d)
		equal(t, fmt.Sprint(ev.SwapSeats(d.Round, a, b)), fmt.Sprint(want))
		if faults, refused := want.(swiss.Faults); refused { //nolint:errorlint // Start's own type
			d.Waive(faults...)
			ok(t, byHand.Start(d))
			ok(t, ev.SwapSeats(d.Round, a, b, d.Waivers...))
		}
		equal(t, save(t, ev), save(t, byHand))
		finish(t, ev)
		finish(t, byHand)
		equal(t, pair(t, ev), pair(t, byHand))
	})
}

func TestSeatsCanChangeAfterACorrectionPutsTheByeOut(t *testing.T) {
	ev := played(t, swiss.Rules{Threshold: swiss.Threshold{Wins: 3, Losses: 1}}, letters(5), "A>C B>D E")
	ok(t, ev.Start(byHand(ev, "E-A B")))
	ok(t, ev.Correct(1, swiss.Win("D", "B")))
	ok(t, ev.SwapSeats(2, "E", "A"))
	equal(t, ev.Games(2)[0].First, swiss.ID("A"))
}
