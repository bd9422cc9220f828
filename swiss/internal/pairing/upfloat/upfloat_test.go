package upfloat_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/dubov"
	"github.com/arbiter/arbiter/swiss/internal/pairing/teams"
	"github.com/arbiter/arbiter/swiss/internal/pairing/upfloat"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// wild returns a field whose history no event need have produced.
func wild(lot *rand.Rand, players int) *literal {
	l := &literal{
		Field: &pairing.Field{Players: make([]pairing.Player, players), Initial: pairing.White, Round: 6, Rounds: 6 + lot.IntN(4)},
		dubov: lot.IntN(2) == 0, pasts: make([]pairing.Past, players),
	}
	l.Past, l.Virtual = func(v int32) pairing.Past { return l.pasts[v] }, func(int32) int64 { return 0 }
	l.TypeB, l.NoPreferences = lot.IntN(2) == 0, lot.IntN(8) == 0
	l.LastRoundNeutral, l.SkipEmptied, l.GradedLookAhead = lot.IntN(4) == 0, lot.IntN(4) == 0, lot.IntN(4) == 0
	scores, games, met, whites := 1+lot.IntN(7), lot.IntN(6), lot.IntN(min(players, 14))*2/3, 2+lot.IntN(3)
	for v := range int32(players) {
		p := &l.Players[v]
		p.Score, p.ByeBarred = int64(lot.IntN(1+lot.IntN(scores))), lot.IntN(4) == 0
		for range games - lot.IntN(2) {
			p.Colours = append(p.Colours, pairing.Black-pairing.Colour(min(1, (1+lot.IntN(6))/(7-whites))))
		}
		p.Unplayed = int32(5 - len(p.Colours))
		if len(p.Colours) > 0 {
			l.pasts[v] = pairing.Past{OpponentRating: lot.Int32N(9), Played: pairing.Floats{Upfloats: lot.Int32N(6), Last: pairing.Float(lot.IntN(3))}}
		}
		if lot.IntN(10) == 0 {
			p.Bans = []int32{lot.Int32N(2)}
		}
		for w := range v {
			// Players mostly meet those on their own score.
			if lot.IntN(players) < met || l.score(w) == p.Score && lot.IntN(players/scores+1) < met/2 {
				p.Met, l.Players[w].Met = append(p.Met, w), append(l.Players[w].Met, v)
			}
		}
	}
	return l
}

func (l *literal) round(ctx context.Context) *upfloat.Round {
	if l.dubov {
		return dubov.Method{}.Round(ctx, l.Field)
	}
	return teams.Method{Options: l.Options}.Round(ctx, l.Field)
}

func unordered(pairs []pairing.Pair) map[int32]int32 {
	games := map[int32]int32{}
	for _, p := range pairs {
		games[min(p.First, p.Second)] = max(p.First, p.Second)
	}
	return games
}

func forFields(t *testing.T, least, most, each int, check func(t *rapid.T, l *literal)) {
	if testing.Short() {
		each = 1 + each/10
	}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for i := range each {
			lot := rand.New(rand.NewPCG(seed, uint64(i)))
			check(t, wild(lot, least+lot.IntN(most-least+1)))
		}
	})
}

func TestEachSystemEqualsItsRulesEnumerated(t *testing.T) {
	forFields(t, 1, 11, 30, func(t *rapid.T, l *literal) {
		pairs, bye, found := l.pair()
		for _, plain := range []bool{false, true} {
			r := l.round(t.Context())
			r.Plain = plain
			got, err := r.Pair()
			if _, dead := errors.AsType[*pairing.DeadEnd](err); dead == found || found && err != nil {
				t.Fatalf("got %v, where a pairing exists is %v: %+v", err, found, l.Field)
			}
			if diff := cmp.Diff(unordered(pairs), unordered(got.Pairs)); found && (diff != "" || got.Bye != bye) {
				t.Fatalf("plain %v, Dubov %v: the bye is %d, want %d; (-want +got):\n%s%+v", plain, l.dubov, got.Bye, bye, diff, l.Field)
			}
		}
	})
}

func TestTheShortcutsChangeNothing(t *testing.T) {
	forFields(t, 12, 120, 10, func(t *rapid.T, l *literal) {
		plain := l.round(t.Context())
		plain.Plain = true
		want, wantErr := plain.Pair()
		got, err := l.round(t.Context()).Pair()
		if diff := cmp.Diff(want, got) + cmp.Diff(wantErr, err); diff != "" {
			t.Fatalf("Dubov %v: (-want +got):\n%s", l.dubov, diff)
		}
	})
}

func TestADeadEndTakesTheFewestRematches(t *testing.T) {
	forFields(t, 2, 8, 10, func(t *rapid.T, l *literal) {
		l.Rematches = true
		for v := range l.Players {
			l.Players[v].Bans, l.Players[v].ByeBarred = nil, false
		}
		got, err := l.round(t.Context()).Pair()
		if err != nil || 2*len(got.Pairs) != len(l.Players)-len(l.Players)%2 {
			t.Fatalf("got %+v, %v", got, err)
		}
		rematches := func(pairs []pairing.Pair) int {
			return count(pairs, func(p pairing.Pair) bool { return slices.Contains(l.Players[p.First].Met, p.Second) })
		}
		// A dummy, in an odd field, stands for the bye.
		anyone := literal{Field: &pairing.Field{Players: make([]pairing.Player, len(l.Players)+len(l.Players)%2)}}
		var all []int32
		for v := range anyone.Players {
			all = append(all, int32(v))
		}
		fewest := rematches(first(slices.Collect(anyone.pairings(all)), func(p []pairing.Pair) []int { return []int{rematches(p)} }))
		noted := count(got.Notes, func(n pairing.Note) bool { return n.Code == pairing.NoteRematch })
		if rematches(got.Pairs) != fewest || noted != fewest {
			t.Fatalf("%d rematches and %d notes, want %d: %+v", rematches(got.Pairs), noted, fewest, l.Field)
		}
	})
}

func TestACancelledRoundReturnsTheContextsError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for seed := range uint64(20) {
		if _, err := wild(rand.New(rand.NewPCG(seed, 0)), 30).round(ctx).Pair(); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
