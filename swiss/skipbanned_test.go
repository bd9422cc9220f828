package swiss_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// fromPools returns an event whose players, dealt to so many pools, skip their pool-mates.
func fromPools(t *testing.T, players, pools int, double bool) *swiss.Event {
	t.Helper()
	field := numbered(players)
	for i := range field {
		field[i].Groups = []string{fmt.Sprint(i % pools)}
	}
	return played(t, swiss.Rules{Pairer: swiss.RoundRobin{SkipBanned: true, Double: double}, SeparateGroups: true}, field)
}

func TestSkippingBannedGamesTakesTheFewestRounds(t *testing.T) {
	for pools := 2; pools <= 6; pools++ {
		for size := 2; size <= 6; size++ {
			players := pools * size
			rounds, err := fromPools(t, players, pools, false).Fixtures(context.Background())
			ok(t, err)
			met, whites := map[[2]swiss.ID]bool{}, map[swiss.ID]int{}
			for _, d := range rounds {
				for _, p := range d.Pairs {
					met[[2]swiss.ID{min(p.First, p.Second), max(p.First, p.Second)}] = true
					whites[p.First]++
					whites[p.Second]--
				}
			}
			// In an odd field somebody rests in every round, which costs one more.
			opponents := players - size
			equal(t, []int{pools, size, len(met), len(rounds)}, []int{pools, size, players * opponents / 2, opponents + players%2})
			for id, lead := range whites {
				if lead < -3 || lead > 3 {
					t.Errorf("%d pools of %d: %s has %+d Whites", pools, size, id, lead)
				}
			}
		}
	}
}

func TestSkippingNothingIsTheBergerTables(t *testing.T) {
	equal(t, boards(pair(t, fromPools(t, 6, 6, false))), boards(pair(t, played(t, swiss.Rules{Pairer: swiss.RoundRobin{}}, numbered(6)))))
}

func TestSkippingBannedGamesHasALimit(t *testing.T) {
	pair(t, fromPools(t, 100, 5, false))
	fails(t, pairErr(fromPools(t, 101, 5, false), swiss.Request{}), swiss.ErrLimit)
}

// Whoever leaves, and whatever round is made by hand, those who stay play each game
// that is not banned once a cycle.
func TestSkippingBannedGamesLosesNone(t *testing.T) {
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 1))
		players, pools, cycles := 4+rng.IntN(8), 2+rng.IntN(2), 1+rng.IntN(2)
		ev, field := fromPools(t, players, pools, cycles == 2), numbered(players)
		if seed%2 == 0 {
			d := swiss.Draft{Round: 1, Pairs: []swiss.Pair{{Table: 1, First: field[0].ID, Second: field[1].ID}}}
			for _, p := range field[2:] {
				d.Byes = append(d.Byes, swiss.Bye{Round: 1, Player: p.ID, Kind: swiss.Rest})
			}
			ok(t, ev.Start(d))
			finish(t, ev)
		}
		for {
			d, err := ev.Pair(context.Background(), swiss.Request{})
			if errors.Is(err, swiss.ErrFinished) {
				break
			}
			ok(t, errors.Join(err, ev.Start(d)))
			finish(t, ev)
			if ev.Round() < 3 && rng.IntN(3) == 0 {
				ok(t, ev.Withdraw(field[ev.Round()].ID))
			}
			ev = reload(t, ev)
		}
		whites := map[[2]swiss.ID]int{}
		for _, g := range ev.Record().Games {
			whites[[2]swiss.ID{g.First, g.Second}]++
		}
		for i, a := range field {
			for j, b := range field[:i] {
				there, back, want := whites[[2]swiss.ID{a.ID, b.ID}], whites[[2]swiss.ID{b.ID, a.ID}], cycles
				if i%pools == j%pools {
					want = 0
				}
				if (ev.Active(a.ID) || ev.Active(b.ID)) && (there+back != want || max(there, back) > 1) {
					t.Fatalf("seed %d: %s and %s have White %d and %d times, want %d games", seed, a.ID, b.ID, there, back, want)
				}
			}
		}
	}
}
