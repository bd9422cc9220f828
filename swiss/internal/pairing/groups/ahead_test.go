package groups

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// anyGames returns up to so many players in two pools, with fewer games between them.
func anyGames(lots *seeded.Stream, most int) openGames {
	o := openGames{n: int32(2 + 2*lots.IntN(most/2))}
	pool, within, between := set(lots.Uint64()), 50+lots.IntN(51), lots.IntN(60)
	for i := range o.n {
		for j := range i {
			percent := between
			if pool>>i&1 == pool>>j&1 {
				percent = within
			}
			if lots.IntN(100) < percent {
				o.toggle(i, j)
			}
		}
	}
	return o
}

// Both tests are judged by every subset of the players: the flow by the theorem of
// Ore on the factors of a bipartite graph.
func TestPolynomialTestsEqualBruteForce(t *testing.T) {
	lots, oddCuts := seeded.New(1, "test", 0), 0
	for range 3000 {
		o, rounds := anyGames(&lots, 10), int32(1+lots.IntN(4))
		f, got := newFactor(o, rounds, &newScheduler(t.Context()).budget)
		want := true
		for s := range o.everyone() + 1 {
			var offered int32
			for i := range o.n {
				offered += min(rounds, (o.edges[i] & s).count())
			}
			want = want && offered >= rounds*s.count()
		}
		if got != want {
			t.Fatalf("a factor for %d rounds in %v: got %t", rounds, o, got)
		}
		if !got {
			continue
		}
		playable, hasOddCut := f.playable(o), false
		for s := range o.everyone() {
			var across int32
			for rest := s; rest != 0; rest &= rest - 1 {
				across += (playable.edges[rest.first()] &^ s).count()
			}
			hasOddCut = hasOddCut || s.count()%2 == 1 && across < rounds
		}
		if f.hasOddCut() != hasOddCut {
			t.Fatalf("an odd cut for %d rounds in %v: want %t", rounds, o, hasOddCut)
		}
		oddCuts += count(hasOddCut)
	}
	if oddCuts < 20 {
		t.Errorf("only %d odd cuts", oddCuts)
	}
}

// Two pools of 15 with three games between them have three rounds, though each
// player has 14 opponents. A search alone would never end.
func TestLookAheadSeesAnOddCut(t *testing.T) {
	e := newEvent(plan{players: 30, rounds: 10, style: Slide})
	for i := range int32(15) {
		for j := int32(15); j < 30; j++ {
			if i >= 3 || j != i+15 {
				e.Players[i].Met, e.Players[j].Met = append(e.Players[i].Met, j), append(e.Players[j].Met, i)
			}
		}
	}
	for range 3 {
		res := e.pair(t)
		if res.Notes[0].Reason == pairing.ReasonSearchLimit {
			t.Fatalf("round %d is in doubt", e.Round)
		}
		e.play(res)
	}
}

// Whole events with banned clubs are tight in more rounds than anyField is. Each
// replacement is also found from the list alone, as when branch runs out of steps.
func TestLookAheadInEventsEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		p := plan{players: 6 + lots.IntN(3), rounds: 4 + lots.IntN(3), style: styles[lots.IntN(len(styles))], clubs: 3 + lots.IntN(4), banned: true, sides: true, seed: lots.Uint64()}
		for e := newEvent(p); e.Round <= p.rounds; {
			res := checkAgainstBruteForce(t, &e.Field, p.style)
			if len(res.Pairs) == 0 {
				return
			}
			if lookedAhead(res) {
				checkListAlone(t, &e.Field, p.style)
			}
			e.play(res)
		}
	})
}

func checkListAlone(t *rapid.T, f *pairing.Field, style Style) {
	r := newRound(t.Context(), f, style)
	if err := r.pair(); err != nil {
		t.Fatal(err)
	}
	r.lookAhead()
	c := chooser{round: r, scheduler: newScheduler(r.ctx), best: candidate{r.mates, []uint64{1 << 63}}}
	all, _ := newFactor(r.openGames(), r.openRounds+1, &c.budget)
	c.weighListed(&all, false)
	if r.unproven || c.gaveUp || !slices.Equal(c.best.mates, r.mates) {
		t.Fatalf("the list gives %v and branch %v in %+v", c.best.mates, r.mates, f)
	}
}

// Equal clubs of an even field can play every game between them.
func TestEqualClubsPlayEveryRound(t *testing.T) {
	for i, c := range []struct{ clubs, size int }{{3, 4}, {4, 5}, {3, 8}, {3, 10}, {2, 16}, {4, 8}, {8, 4}} {
		p := plan{players: c.clubs * c.size, rounds: (c.clubs - 1) * c.size, style: styles[i%len(styles)], clubs: c.clubs, banned: true, inBlocks: true}
		for e := newEvent(p); e.Round <= p.rounds; {
			res := e.pair(t)
			checkLegal(t, &e.Field, res)
			if lookedAhead(res) && res.Notes[0].Reason != "" {
				t.Errorf("round %d of %+v is in doubt", e.Round, p)
			}
			e.play(res)
		}
	}
}
