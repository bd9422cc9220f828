package groups

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// checkUniform fails unless, over many seeds, what is observed takes so many
// values equally often, by a chi-square test at the level 0.0001.
func checkUniform(t *testing.T, f *pairing.Field, style Style, values int, observe func(partners) string) {
	t.Helper()
	trials := max(3000, 20*values)
	counts := make(map[string]int)
	for seed := range trials {
		f.Seed = uint64(seed)
		res, err := Pair(t.Context(), f, style)
		if err != nil {
			t.Fatal(err)
		}
		counts[observe(pairingOf(f, res))]++
	}
	chi, expected := 0.0, float64(trials)/float64(values)
	for _, n := range counts {
		chi += (float64(n) - expected) * (float64(n) - expected) / expected
	}
	// The quantile, as Wilson and Hilferty approximate it.
	k := float64(values - 1)
	if limit := k * math.Pow(1-2/(9*k)+3.719*math.Sqrt(2/(9*k)), 3); len(counts) != values || chi > limit {
		t.Errorf("%d values, want %d; chi-square %.1f, want at most %.1f", len(counts), values, chi, limit)
	}
}

func TestEachBestPairingOfAGroupIsEquallyLikely(t *testing.T) {
	type P = []pairing.Player
	for _, test := range []struct {
		reason string
		f      *pairing.Field
		style  Style
	}{
		{"four", after(4), Random},
		{"eight", after(8), Random},
		{"five, with the bye", after(5), Random},
		{"uneven past opponents", with(after(6), func(_ *pairing.Field, p P) { meet(p, 0, 1); meet(p, 0, 2); meet(p, 3, 4) }), Random},
		{"so many that blind draws often fail", after(10, "A=B C=D E=F G=H I=J", "A=C B=D E=G F=I H=J", "A=D B=E C=J F=H G=I", "A=J B=C D=F E=I G=H"), Random},
		{"clubs and sides", with(after(8), func(f *pairing.Field, p P) {
			f.Initial = pairing.White
			for i, sides := range []string{"w", "w", "w", "b", "b", "", "", "w"} {
				p[i].Colours, p[i].Avoid = colours(sides), []int32{int32(i % 3)}
			}
		}), Random},
		{"a rematch that cannot be avoided", with(after(6, "A=D B=E C=F", "A=E B=F C=D", "A=F B=D C=E"), func(f *pairing.Field, _ P) { f.Rematches = true }), Random},
		{"the look-ahead", with(after(6, "A=D B=E C=F", "A=E B=F C=D"), func(f *pairing.Field, _ P) { f.Rounds = 5 }), Random},
		{"halves", after(8), RandomHalves},
		{"halves with past opponents", with(after(8), func(_ *pairing.Field, p P) { meet(p, 0, 4); meet(p, 0, 5); meet(p, 1, 4) }), RandomHalves},
	} {
		t.Run(test.reason, func(t *testing.T) {
			checkUniform(t, test.f, test.style, len(slowBest(test.f, test.style)), func(p partners) string { return fmt.Sprint(p) })
		})
	}
}

func TestLotsFavourNobody(t *testing.T) {
	type P = []pairing.Player
	opponentOf := func(i int) func(partners) string { return func(p partners) string { return letters(p[i]) } }
	t.Run("who goes down, and to whom", func(t *testing.T) {
		checkUniform(t, scored(1, 1, 1, 0, 0, 0), Random, 9, func(p partners) string { return fmt.Sprint(p) })
	})
	t.Run("who goes down, but for one who has", func(t *testing.T) {
		checkUniform(t, with(scored(1, 1, 1, 0), func(_ *pairing.Field, p P) { p[0].Downs = 1 }), Random, 2, opponentOf(3))
	})
	t.Run("who goes down, whomever they have met below", func(t *testing.T) {
		f := with(scored(1, 1, 1, 0, 0, 0), func(_ *pairing.Field, p P) { meet(p, 0, 3); meet(p, 0, 4) })
		checkUniform(t, f, Random, 3, func(p partners) string { return fmt.Sprint(slices.IndexFunc(p, func(j int32) bool { return j > 2 })) })
	})
	t.Run("who comes up and who has the bye", func(t *testing.T) {
		f := with(scored(1, 0, 0, 0, 0, 0, 0), func(_ *pairing.Field, p P) { p[6].Byes = 1; meet(p, 0, 6) })
		checkUniform(t, f, Random, 20, func(p partners) string { return fmt.Sprint(p[0], slices.Index(p, pairing.Nobody)) })
	})
	t.Run("an opponent in a large group", func(t *testing.T) {
		f := after(40)
		for i := range int32(40) {
			meet(f.Players, i, (i+1)%40)
		}
		checkUniform(t, f, Random, 37, opponentOf(0))
	})
	t.Run("an opponent in a large group with sides and clubs", func(t *testing.T) {
		f := after(48)
		for i := range f.Players {
			f.Initial, f.Players[i].Colours, f.Players[i].Avoid = pairing.White, colours("wb")[i%2:][:1], []int32{int32(i / 12)}
		}
		checkUniform(t, f, Random, 18, opponentOf(0))
	})
}

func TestLotsDecideWhoStarts(t *testing.T) {
	f, starts := after(2), 0
	for f.Initial = pairing.White; f.Seed < 4000; f.Seed++ {
		res, err := Pair(t.Context(), f, Random)
		if err != nil {
			t.Fatal(err)
		}
		starts += count(res.Pairs[0].First == 0)
	}
	if starts < 1877 || starts > 2123 { // 3.9 standard deviations
		t.Errorf("the first seed started %d of 4000 games", starts)
	}
}

func TestLotsDependOnTheRound(t *testing.T) {
	seen := make(map[string]bool)
	for f := after(20); f.Round <= 5; f.Round++ {
		res, err := Pair(t.Context(), f, Random)
		if err != nil || seen[games(res)] {
			t.Fatalf("round %d repeats %s, %v", f.Round, games(res), err)
		}
		seen[games(res)] = true
	}
}

// A saved event must pair the same in every release and on every platform.
func TestSeededOutputIsFrozen(t *testing.T) {
	for i, want := range []uint64{0xb9f61bda8342148b, 0x9ad97bd6489f601f, 0x1eef3e76b8f1cd7d, 0x2fec7d892fdcaf37, 0xcca70d881ae17233} {
		h := fnv.New64a()
		for _, p := range []plan{
			{players: 10, rounds: 12, rematches: true}, {players: 15, rounds: 15, sides: true},
			{players: 33, rounds: 6, draws: 10}, {players: 501, rounds: 8, sides: true, clubs: 20, draws: 5},
		} {
			p.style, p.seed = styles[i], 2007
			for e := newEvent(p); e.Round <= p.rounds; {
				res := e.pair(t)
				fmt.Fprint(h, res.Pairs, res.Bye)
				e.play(res)
			}
		}
		if got := h.Sum64(); got != want {
			t.Errorf("style %d: got %#x, want %#x", styles[i], got, want)
		}
	}
}
