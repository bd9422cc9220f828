package dutch

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"pgregory.net/rapid"
)

func mustPair(t *testing.T, f *pairing.Field) pairing.Result {
	t.Helper()
	res, err := (Method{}).Pair(t.Context(), f)
	if err != nil {
		t.Fatal(err)
	}
	return res
}

func countNotes(notes []pairing.Note, code core.Code) (n int) {
	for _, note := range notes {
		n += count[int](note.Code == code)
	}
	return n
}

func TestFirstRoundIsTopHalfAgainstBottomHalf(t *testing.T) {
	for _, n := range []int32{0, 1, 2, 7, 64, 100_001} {
		res := mustPair(t, blankField(int(n)))
		want := make([]pairing.Pair, n/2)
		for i := range n / 2 {
			want[i] = fide.Seated(i, n/2+i, pairing.White+pairing.Colour(i%2))
		}
		if !slices.Equal(want, res.Pairs) || res.Bye != n%2*n-1 {
			t.Errorf("%d players: bye %d, first pairs %v", n, res.Bye, res.Pairs[:min(4, len(res.Pairs))])
		}
	}
}

// twoTriangles is six players of whom the first three have met the last three.
func twoTriangles() *pairing.Field {
	f := blankField(6)
	for i := range 9 {
		meet(f, i/3, 3+i%3)
	}
	return f
}

func TestDeadEnd(t *testing.T) {
	loner, club, barred := blankField(1000), blankField(7), blankField(1)
	for v := range 999 {
		meet(loner, 999, v)
	}
	for v := range 5 {
		club.Players[v].Bans = []int32{4}
	}
	club.Rematches, barred.Players[0].ByeBarred = true, true
	for _, test := range []struct {
		reason string
		f      *pairing.Field
		stuck  int
		first  int32
	}{
		{"three who can only play each other", twoTriangles(), 3, 0},
		{"one who has met everyone", loner, 1, 999},
		{"bans hold even with rematches", club, 4, -1},
		{"a lone player barred from the bye", barred, 1, 0},
	} {
		var dead *pairing.DeadEnd
		if _, err := (Method{}).Pair(t.Context(), test.f); !errors.As(err, &dead) || len(dead.Stuck) != test.stuck || test.first >= 0 && dead.Stuck[0] != test.first {
			t.Errorf("%s: got %#v", test.reason, err)
		}
	}
}

// serves reports whether all of stuck can be given an opponent among players, or
// the bye if it is still to give.
func (l *literal) serves(stuck, players []int32, takes func(int32) bool) bool {
	if len(stuck) == 0 {
		return true
	}
	a := stuck[0]
	if len(players)%2 == 1 && takes(a) && l.serves(stuck[1:], without(players, a), takes) {
		return true
	}
	return slices.ContainsFunc(without(players, a), func(b int32) bool {
		_, ok := l.pairDebt(a, b)
		return ok && l.serves(without(stuck, a, b), without(players, a, b), takes)
	})
}

func TestStuckPlayersCannotAllBeServed(t *testing.T) {
	seen := 0
	forSeeds(t, 20, func(t *rapid.T, r *rand.Rand) {
		f := wildField(r, 1+r.IntN(9))
		f.Rematches = r.IntN(2) == 0
		var dead *pairing.DeadEnd
		if _, err := (Method{}).Pair(t.Context(), f); !errors.As(err, &dead) {
			return
		}
		seen++
		if !slices.IsSorted(dead.Stuck) || newLiteral(f).serves(dead.Stuck, everyone(f), func(v int32) bool { return f.Rematches || !f.Players[v].ByeBarred }) {
			t.Fatalf("%v are not stuck in %+v", dead.Stuck, *f)
		}
	})
	if seen == 0 {
		t.Error("no field was a dead end")
	}
}

func TestTwoTrianglesTakeOneRematch(t *testing.T) {
	f := twoTriangles()
	f.Rematches = true
	if res := mustPair(t, f); countNotes(res.Notes, pairing.NoteRematch) != 1 {
		t.Errorf("got %+v", res)
	}
}

func TestRepeatsAreSpreadEvenly(t *testing.T) {
	for seed := range uint64(100) {
		r := newRand(seed)
		ev := event{rematches: true, colourless: seed%2 == 0, result: func(_, _ int32) int64 { return 50 * r.Int64N(3) }}

		ev.players, ev.rounds = 3, 6
		var byes [3]int
		ev.play(func(_ *pairing.Field, res pairing.Result) { byes[res.Bye]++ })
		if byes != [3]int{2, 2, 2} {
			t.Errorf("seed %d: three players had %v byes in six rounds", seed, byes)
		}

		ev.players, ev.rounds, ev.colourless = 4, 9, true
		var met [4]int // by the first player
		ev.play(func(_ *pairing.Field, res pairing.Result) {
			p := res.Pairs[slices.IndexFunc(res.Pairs, func(p pairing.Pair) bool { return p.First*p.Second == 0 })]
			met[p.First+p.Second]++
		})
		if met != [4]int{0, 3, 3, 3} {
			t.Errorf("seed %d: one of four players met the others %v times in nine rounds", seed, met[1:])
		}
	}
}

// The digest is the same on every platform, and pins the notes with the pairs.
func TestSeededEventsAreFrozen(t *testing.T) {
	digest := fnv.New64a()
	for seed := range uint64(40) {
		ev := event{players: 9 + 7*int(seed), rounds: 9, colourless: seed%5 == 0, accelerated: seed%3 == 0, seed: seed}
		if seed%8 == 7 {
			ev.result = riggedResults[seed/8%4].result
		}
		ev.play(func(_ *pairing.Field, res pairing.Result) {
			fmt.Fprint(digest, res.Pairs, res.Bye)
			for _, n := range res.Notes {
				fmt.Fprint(digest, n.Code, n.Reason, n.Player, n.Other, n.Instead, n.Others, n.Score, n.Article)
			}
		})
	}
	if diff := cmp.Diff("e9a0426f28303b2d", fmt.Sprintf("%x", digest.Sum64())); diff != "" {
		t.Error(diff)
	}
}
