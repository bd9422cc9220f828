package swiss_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// The reference rebuilds the event with each change, and compares the whole order.
func TestUpdateKeepsTheOrderOfARoundRobin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	vary := func(id swiss.ID) swiss.Player {
		among := func(values ...string) string { return values[rng.IntN(len(values))] }
		return swiss.Player{ID: id, Rating: 100 * rng.IntN(4), SeedKey: among("", "", "k"), Title: among("", "GM"), Name: among("", "Àlex", "alex", "Bo")}
	}
	scheduled := func(ev *swiss.Event) (order []swiss.ID) {
		for _, p := range ev.Players() {
			order = append(order, p.ID)
		}
		return slices.DeleteFunc(order, func(id swiss.ID) bool { return id == "G" })
	}
	for event := range 30 {
		seeding := []swiss.Seeding{{Order: swiss.Order(event % 3), Unrated: 100 * (event % 4)}}
		ev := played(t, swiss.Rules{Pairer: swiss.RoundRobin{}, Seeding: seeding}, letters(6))
		for range 3 {
			for _, p := range letters(6) {
				ok(t, ev.Update(vary(p.ID)))
			}
			start(t, ev)
			ok(t, ev.Enter(vary("G")))
			for range 30 {
				rec := ev.Record()
				p := &rec.Players[rng.IntN(len(rec.Players))]
				*p = vary(p.ID)
				want, err := swiss.FromRecord(rec)
				ok(t, err)
				if slices.Equal(scheduled(ev), scheduled(want)) {
					ok(t, ev.Update(*p))
					equal(t, save(t, ev), save(t, want))
				} else {
					refuses(t, ev, swiss.ErrStarted, func() error { return ev.Update(*p) })
				}
			}
			ok(t, ev.Remove("G"))
			ok(t, ev.Undo(1))
		}
	}
}

func TestACorrectedNoShowChangesWhoIsScheduled(t *testing.T) {
	rules := swiss.Rules{NoShowPenalty: true, Phases: []swiss.Phase{{From: 3, Pairer: swiss.RoundRobin{}}}}
	ev := played(t, rules, letters(4), "A>C B+D", "A>B C")
	start(t, ev)
	ok(t, ev.Update(swiss.Player{ID: "D", Rating: 100})) // who is out
	ok(t, ev.Correct(1, swiss.Win("B", "D")))
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.Update(swiss.Player{ID: "D"}) })
}

func TestRemoveKeepsAScheduledPlayer(t *testing.T) {
	ev := played(t, swiss.Rules{Pairer: swiss.RoundRobin{}}, letters(4))
	ok(t, ev.GrantBye(1, "D", swiss.ZeroBye))
	start(t, ev)
	refuses(t, ev, swiss.ErrStarted, func() error { return ev.Remove("D") })
}

func TestAListThatRemoveEmptiesIsSavedAsAfterALoad(t *testing.T) {
	ev := played(t, swiss.Rules{Forbidden: []swiss.Ban{{Players: ids("A B")}}}, letters(4))
	ok(t, ev.Remove("A"))
	ok(t, ev.Remove("B"))
	equal(t, save(t, ev), save(t, reload(t, ev)))
}
