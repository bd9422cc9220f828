package groups

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var styles = []Style{Random, Slide, Fold, Adjacent, RandomHalves}

// anyField makes a field that no event need have led to. How tight it is in
// each respect is itself drawn.
func anyField(lots *seeded.Stream, n int) *pairing.Field {
	among := func(values ...int) int { return values[lots.IntN(len(values))] }
	chance := func(percent int) bool { return lots.IntN(100) < percent }
	f := &pairing.Field{Players: make([]pairing.Player, n), Initial: pairing.Colour(lots.IntN(3)), Rematches: chance(50), Round: 1, Rounds: 1, Seed: lots.Uint64()}
	scores, clubs, bans := among(1, 2, 3, 5, 9), among(0, 0, 1, 2, 3, n/2), among(0, 0, 0, 3, n)
	met, downs, byes, games, second := among(0, 3, 10, 25, 45, 70), among(0, 20, 70), among(0, 30, 90), lots.IntN(5), among(0, 0, 30)
	for i := range f.Players {
		p := &f.Players[i]
		p.Score = int64(50*min(lots.IntN(scores), lots.IntN(scores+1)) - 50)
		p.Downs = one(chance(downs)) * int32(among(1, 1, 2))
		p.Byes = one(chance(byes)) * int32(among(1, 1, 2))
		p.ByeBarred = p.Byes > 0 && chance(80) || chance(5)
		for range games + count(chance(10)) {
			p.Colours = append(p.Colours, pairing.Colour(1+lots.IntN(2)))
		}
		if clubs > 0 && chance(85) {
			p.Avoid = append(p.Avoid, int32(lots.IntN(clubs)))
		}
		if chance(second) {
			p.Avoid = append(p.Avoid, int32(clubs+lots.IntN(3)))
		}
		if bans > 0 && chance(60) {
			p.Bans = append(p.Bans, int32(lots.IntN(bans)))
		}
		for j := range i {
			for again := chance(met); again; again = chance(15) {
				p.Met, f.Players[j].Met = append(p.Met, int32(j)), append(f.Players[j].Met, int32(i))
			}
		}
	}
	return f
}

// levelField is anyField with one score group.
func levelField(lots *seeded.Stream, n int) *pairing.Field {
	f := anyField(lots, n)
	for i := range f.Players {
		f.Players[i].Score, f.Players[i].Downs = 0, 0
	}
	return f
}

// checkAgainstBruteForce fails unless Pair returns one of the best pairings, or
// a true dead end where there is none.
func checkAgainstBruteForce(t rapid.TB, f *pairing.Field, style Style) pairing.Result {
	res, err := Pair(context.Background(), f, style)
	best := slowBest(f, style)
	if end := new(pairing.DeadEnd); errors.As(err, &end) {
		if len(best) > 0 || !slices.IsSorted(end.Stuck) || canServe(f, end.Stuck, make([]bool, len(f.Players)), len(f.Players)%2) {
			t.Fatalf("stuck %v, with %d pairings, in %+v", end.Stuck, len(best), f)
		}
		return res
	}
	got := pairingOf(f, res)
	if err != nil || !slices.ContainsFunc(best, func(p partners) bool { return slices.Equal(p, got) }) {
		t.Fatalf("style %d: got %v, %v; want one of %v in %+v", style, got, err, best, f)
	}
	checkNotes(t, f, res)
	return res
}

func lookedAhead(res pairing.Result) bool {
	return len(res.Notes) > 0 && res.Notes[0].Code == pairing.NoteLookAhead
}

func TestEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		for range 12 {
			checkAgainstBruteForce(t, anyField(&lots, lots.IntN(11)), styles[lots.IntN(len(styles))])
		}
	})
}

func TestLookAheadEqualsBruteForce(t *testing.T) {
	changed := 0
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		for range 8 {
			f := anyField(&lots, 3+lots.IntN(8))
			if f.Rounds = lots.IntN(6); len(f.Players) > 8 && len(allPairings(f, true)) > 100 {
				f.Rounds = 1 // brute force would take seconds
			}
			res := checkAgainstBruteForce(t, f, styles[lots.IntN(len(styles))])
			changed += count(lookedAhead(res))
		}
	})
	if !testing.Short() && changed < 10 {
		t.Errorf("the look-ahead changed only %d pairings", changed)
	}
}

// bothWays pairs a field by classes and by the blossom algorithm, and reports
// whether the first succeeded. It tries that even where Pair would not.
func bothWays(t rapid.TB, f *pairing.Field, style Style) bool {
	fast, exact := newRound(context.Background(), f, style), newRound(context.Background(), f, style)
	if !fast.pairByClasses(50_000) {
		return false
	}
	if err := exact.pairExactly(); err != nil {
		t.Fatalf("style %d: %v in %+v", style, err, f)
	}
	if diff := cmp.Diff(exact.mates, fast.mates); diff != "" {
		t.Fatalf("style %d (-exact +fast):\n%s\nin %+v", style, diff, f)
	}
	return true
}

func TestClassesEqualBlossom(t *testing.T) {
	var paths [2]int
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		for range 6 {
			paths[count(bothWays(t, anyField(&lots, 4+lots.IntN(70)), styles[lots.IntN(len(styles))]))]++
		}
	})
	if !testing.Short() && (paths[0] < 5 || paths[1] < 300) {
		t.Errorf("%d fields needed the blossom algorithm and %d did not; want some of each", paths[0], paths[1])
	}
}

// The two forms of the blossom algorithm share no search and no costs.
func TestCriteriaEqualKinds(t *testing.T) {
	compared := 0
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		for range 4 {
			f, style := anyField(&lots, 4+lots.IntN(90)), styles[lots.IntN(len(styles))]
			list := append(span(0, int32(len(f.Players))), theBye)[:len(f.Players)+len(f.Players)%2]
			var mates [2][]int32
			for i, solve := range []func(*round, []int32) (optimum, error){(*round).roundByCriteria, (*round).roundByKinds} {
				r := newRound(context.Background(), f, style)
				if r.unpair(); r.settleLegality(list) != nil || r.rematching {
					break
				}
				best, err := solve(r, list)
				if err != nil || r.chooseBetweenGroups(best) != nil {
					t.Fatalf("style %d: %v in %+v", style, err, f)
				}
				_, byKinds := best.(*kindGraph)
				mates[i], compared = r.mates, compared+count(byKinds)
			}
			if diff := cmp.Diff(mates[0], mates[1]); diff != "" {
				t.Fatalf("style %d (-criteria +kinds):\n%s\nin %+v", style, diff, f)
			}
		}
	})
	if !testing.Short() && compared < 150 {
		t.Errorf("only %d fields were solved both ways", compared)
	}
}

// The greedy pairing and its mended tail must be what the exact solver makes of
// the whole group.
func TestGreedyEqualsBlossom(t *testing.T) {
	var paths [2]int
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		for range 4 {
			f := levelField(&lots, 16+2*lots.IntN(30))
			style, n := Slide+Style(lots.IntN(3)), len(f.Players)
			fast, exact := newRound(context.Background(), f, style), newRound(context.Background(), f, style)
			fast.unpair()
			_, gotOK, gotErr := fast.pairWithin(0)

			m := remainder{round: exact, list: span(0, int32(n)), half: int32(n / 2), work: make([]int32, 4*n)}
			m.counts.count(m.players, m.list)
			paths[count(len(m.pairGreedily()) == n)]++
			whole := m.tailOf(make([]bool, n), n)
			_, ok, err := whole.solve()
			if ok {
				err = whole.pairInOrder()
			}
			if err != nil || gotErr != nil || ok != gotOK || ok && !slices.Equal(fast.mates, exact.mates) {
				t.Fatalf("style %d: got %v, %v, %v; want %v, %v, %v", style, fast.mates, gotOK, gotErr, exact.mates, ok, err)
			}
		}
	})
	if !testing.Short() && (paths[0] < 50 || paths[1] < 50) {
		t.Errorf("%d groups needed mending and %d did not; want many of each", paths[0], paths[1])
	}
}

func TestBMatchingEqualsBlossom(t *testing.T) {
	var paths [2]int
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		for range 3 {
			f := levelField(&lots, 8+2*lots.IntN(25))
			r, n := newRound(context.Background(), f, Slide+Style(lots.IntN(3))), len(f.Players)
			m := remainder{round: r, list: span(0, int32(n)), half: int32(n / 2)}
			whole := m.tailOf(make([]bool, n), n)
			got, err := whole.pairByBMatching(1 << 24)
			if paths[count(got != nil)]++; got == nil && err == nil {
				continue
			}
			if _, ok, _ := whole.solve(); err != nil || !ok || whole.pairInOrder() != nil || !slices.Equal(got, r.mates) {
				t.Fatalf("style %d: got %v, %v; want %v in %+v", r.style, got, err, r.mates, f)
			}
		}
	})
	if !testing.Short() && (paths[0] == 0 || paths[1] < 100) {
		t.Errorf("the b-matching paired %d groups and not %d; want some of each", paths[1], paths[0])
	}
}

func mostGames(players []int32, legal func(pairing.Pair) bool) int {
	if len(players) < 2 {
		return 0
	}
	rest := players[1:]
	most := mostGames(rest, legal)
	for i, other := range rest {
		if legal(pairing.Pair{First: players[0], Second: other}) {
			most = max(most, 1+mostGames(slices.Delete(slices.Clone(rest), i, i+1), legal))
		}
	}
	return most
}

// Field.Given must accept what any other seed gives, and nothing but the best.
func TestLotsFallAsGiven(t *testing.T) {
	var kept [2]int
	rapid.Check(t, func(t *rapid.T) {
		lots := seeded.New(rapid.Uint64().Draw(t, "seed"), "test", 0)
		for range 8 {
			f, style := anyField(&lots, 2+lots.IntN(7)), []Style{Random, RandomHalves}[lots.IntN(2)]
			f.Rounds = lots.IntN(4)
			drawn, err := Pair(context.Background(), f, style)
			if err != nil {
				continue
			}
			f.Seed++
			f.Given = &drawn
			got, err := Pair(context.Background(), f, style)
			if err != nil || !slices.Equal(got.Pairs, drawn.Pairs) || got.Bye != drawn.Bye {
				t.Fatalf("style %d: got %v, %v; want %v in %+v", style, got, err, drawn, f)
			}
			order, given := span(0, int32(len(f.Players))), pairing.Result{Bye: pairing.Nobody}
			for seeded.Shuffle(&lots, order); len(order) > 1; order = order[2:] {
				given.Pairs = append(given.Pairs, pairing.Pair{First: order[0], Second: order[1]})
			}
			if len(order) == 1 {
				given.Bye = order[0]
			}
			f.Given = &given
			got, err = Pair(context.Background(), f, style)
			isBest := func(seed uint64) bool {
				other := *f
				other.Seed = seed
				return slices.ContainsFunc(slowBest(&other, style), func(p partners) bool { return slices.Equal(p, pairingOf(f, got)) })
			}
			same, seed := slices.Equal(pairingOf(f, got), pairingOf(f, given)), f.Seed
			for kept[count(same)]++; !isBest(seed); seed++ {
				if err != nil || seed == f.Seed+2000 {
					t.Fatalf("style %d: no seed gives %v, %v in %+v", style, got, err, f)
				}
			}
		}
	})
	if !testing.Short() && (kept[0] < 50 || kept[1] < 50) {
		t.Errorf("%d given pairings were kept and %d were not; want many of each", kept[1], kept[0])
	}
}

// checkNotes fails unless the notes are true, and flag all that they should.
func checkNotes(t rapid.TB, f *pairing.Field, res pairing.Result) {
	_, groupOf := scoreGroups(f)
	p := pairingOf(f, res)
	legal := func(g pairing.Pair) bool {
		return timesMet(f, g.First, g.Second) == 0 && !overlap(f.Players[g.First].Bans, f.Players[g.Second].Bans)
	}
	residents := func(i int32) []int32 {
		return slices.DeleteFunc(span(0, int32(len(p))), func(j int32) bool {
			return groupOf[j] != groupOf[i] || p[j] == pairing.Nobody || groupOf[p[j]] < groupOf[i]
		})
	}
	got, want := map[core.Code]int{}, map[core.Code]int{}
	for _, n := range res.Notes {
		ok := n.Reason != pairing.ReasonLaterRounds || lookedAhead(res)
		switch n.Code {
		case pairing.NoteLookAhead:
			continue
		case pairing.NotePassedOver:
			if !ok || n.Other != res.Bye || n.Player == res.Bye {
				t.Fatalf("false note %+v on %v in %+v", n, p, f)
			}
			continue
		case pairing.NoteBye, pairing.NoteSecondBye:
			ok = n.Player == res.Bye
		case pairing.NotePairedDown:
			ok = ok && p[n.Player] == n.Other && groupOf[n.Other] > groupOf[n.Player]
			all := residents(n.Player)
			staying := slices.DeleteFunc(slices.Clone(all), func(i int32) bool { return groupOf[p[i]] != groupOf[i] })
			switch {
			case n.Instead != pairing.Nobody:
				ok = ok && legal(pairing.Pair{First: n.Player, Second: n.Instead}) && !legal(pairing.Pair{First: n.Others[0], Second: n.Others[1]})
			case n.Reason == pairing.ReasonOdd:
				ok = ok && len(all) == len(staying)+1
			case n.Reason == pairing.ReasonNoOpponent:
				ok = ok && !slices.ContainsFunc(all, func(i int32) bool { return i != n.Player && legal(pairing.Pair{First: n.Player, Second: i}) })
			case n.Reason != pairing.ReasonLaterRounds:
				// With rematches, the group may hold more games than it has legal ones.
				ok = ok && (2*mostGames(all, legal) <= len(staying)) == (n.Reason == pairing.ReasonNoMorePairs)
			}
		default:
			ok = p[n.Player] == n.Other
		}
		if !ok || n.Score != f.Players[n.Player].Score {
			t.Fatalf("false note %+v on %v in %+v", n, p, f)
		}
		got[n.Code]++
	}
	for _, g := range res.Pairs {
		upper := g.First
		if groupOf[g.Second] < groupOf[g.First] {
			upper = g.Second
		}
		down, x, y := groupOf[g.First] != groupOf[g.Second], imbalance(f, g.First), imbalance(f, g.Second)
		want[pairing.NotePairedDown] += count(down)
		want[pairing.NoteDownAgain] += count(down && f.Players[upper].Downs > 0)
		want[pairing.NoteRematch] += count(timesMet(f, g.First, g.Second) > 0)
		want[pairing.NoteSameGroup] += count(overlap(f.Players[g.First].Avoid, f.Players[g.Second].Avoid))
		want[pairing.NoteSide] += count(f.Initial != pairing.NoColour && x*y > 0)
		if f.Initial != pairing.NoColour && x > y || f.Initial == pairing.NoColour && (upper != g.First || !down && g.First > g.Second) {
			t.Fatalf("the wrong player is first in %v of %+v", g, f)
		}
	}
	if len(f.Players)%2 == 1 {
		want[pairing.NoteBye], want[pairing.NoteSecondBye] = count(p[res.Bye] == pairing.Nobody), count(f.Players[res.Bye].ByeBarred)
	}
	maps.DeleteFunc(want, func(_ core.Code, n int) bool { return n == 0 })
	if !maps.Equal(got, want) {
		t.Fatalf("notes by code: got %v, want %v", got, want)
	}
}
