package dutch

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// crowd returns two large scoregroups whose players have met a few others and
// have mostly mild preferences, after change has seen each player.
func crowd(n int, change func(v int, p *pairing.Player)) *pairing.Field {
	r, f := newRand(1), blankField(n)
	for v := range f.Players {
		p := &f.Players[v]
		p.Score = 100 + 100*int64(count[int](v < n/2))
		p.Colours = history(oneOf(r, "WBWB", "WBWB", "BWWB", "BWBW", "BWBW", "WBBW", "WBW", "BWB", "WWBB", "BBWW"))
		for range 2 {
			if w := r.IntN(n); w != v && !slices.Contains(p.Met, int32(w)) {
				meet(f, v, w)
			}
		}
		change(v, p)
	}
	return f
}

func allMeet(f *pairing.Field, from, to int) *pairing.Field {
	for a := from; a < to; a++ {
		for b := from; b < a; b++ {
			meet(f, a, b)
		}
	}
	return f
}

// hardFields each take an even number of players, which four divides.
var hardFields = []struct {
	name  string
	build func(n int) *pairing.Field
}{
	{"leaders who have all met", func(n int) *pairing.Field {
		return allMeet(crowd(n, func(v int, p *pairing.Player) { p.Score += int64(max(0, 9-v)+1) / 2 * 50 }), 0, 9)
	}},
	{"tail who have all met", func(n int) *pairing.Field {
		return allMeet(crowd(n, func(v int, p *pairing.Player) { p.Score *= int64(count[int](v < n-4)) }), n-4, n)
	}},
	{"only the first seed may float", func(n int) *pairing.Field {
		return crowd(n, func(v int, p *pairing.Player) {
			if v == n/2 {
				p.Score = 200
			}
			if p.Colours = history("WB"); v > 0 {
				p.Floats[0] = pairing.Down
			}
		})
	}},
	{"only the first seed may have the bye", func(n int) *pairing.Field {
		return crowd(n+1, func(v int, p *pairing.Player) { p.ByeBarred = v > 0 })
	}},
	{"first seed banned from the lower half", func(n int) *pairing.Field {
		f := crowd(n, func(int, *pairing.Player) {})
		for v := n / 4; v < n/2; v++ {
			f.Players[0].Bans, f.Players[v].Bans = append(f.Players[0].Bans, int32(v)), []int32{int32(v)}
		}
		return f
	}},
	{"first seed banned from the scoregroup", func(n int) *pairing.Field {
		f := crowd(n, func(int, *pairing.Player) {})
		for v := 1; v < n/2; v++ {
			f.Players[0].Bans, f.Players[v].Bans = append(f.Players[0].Bans, int32(v)), []int32{int32(v)}
		}
		return f
	}},
	{"leaders who must all have Black", func(n int) *pairing.Field {
		return crowd(n, func(v int, p *pairing.Player) {
			if v < n/4 {
				p.Score, p.Colours = 300, history("WW")
			}
		})
	}},
	{"most of a scoregroup must have Black", func(n int) *pairing.Field {
		return crowd(n, func(v int, p *pairing.Player) {
			if v < n/2 && v%3 > 0 {
				p.Colours = history("WW")
			}
		})
	}},
	{"most of S1 must float", func(n int) *pairing.Field {
		return crowd(n, func(v int, p *pairing.Player) {
			if v < n/2 && v%4 > 0 {
				p.Colours = history("WW")
			}
			if v > n/8 {
				p.Floats[0] = pairing.Down
			}
		})
	}},
	{"topscorers who must have Black", func(n int) *pairing.Field {
		return crowd(n, func(v int, p *pairing.Player) {
			if p.Topscorer = v < n/2; p.Topscorer && v%3 > 0 {
				p.Colours = history("BWW")
			}
		})
	}},
	{"three clubs kept apart", func(n int) *pairing.Field {
		r := newRand(2)
		return crowd(n, func(_ int, p *pairing.Player) { p.Bans = []int32{r.Int32N(3)} })
	}},
	{"many clubs kept apart", func(n int) *pairing.Field {
		r := newRand(2)
		return crowd(n, func(_ int, p *pairing.Player) { p.Bans = []int32{r.Int32N(20)} })
	}},
	{"every score different", func(n int) *pairing.Field {
		return crowd(n, func(v int, p *pairing.Player) { p.Score = int64(v) })
	}},
	{"leaders of one club, on many scores", func(n int) *pairing.Field {
		return crowd(n, func(v int, p *pairing.Player) {
			if v < n/4 {
				p.Score, p.Bans = int64(300+min(v, 100)), []int32{0}
			}
		})
	}},
	{"everyone barred from the bye", func(n int) *pairing.Field {
		f := crowd(n+1, func(_ int, p *pairing.Player) { p.ByeBarred = true })
		f.Rematches = true
		return f
	}},
}

func TestHardFieldsEqualExactSolver(t *testing.T) {
	for _, hard := range hardFields {
		t.Run(hard.name, func(t *testing.T) {
			f := hard.build(160)
			plain := newEngine(t.Context(), f)
			plain.tuning = tunings[0].tuning
			want, err := plain.pair()
			if err != nil {
				t.Fatal(err)
			}
			got, err := (Method{}).Pair(t.Context(), f)
			if diff := cmp.Diff(want, got); diff != "" || err != nil {
				t.Errorf("%v (-plain +tuned):\n%s", err, diff)
			}
		})
	}
}

// Only a large event has exchanges long enough for their guesses to overshoot.
func TestLongExchangesEqualExactSolver(t *testing.T) {
	r, levelled := newRand(1), 0
	ev := event{players: 401, rounds: 7, result: func(_, _ int32) int64 { return 100 * int64(count[int](r.IntN(10) > 0)) }}
	ev.play(func(f *pairing.Field, _ pairing.Result) {
		if f.Round != 5 && f.Round != 7 {
			return
		}
		plain, tuned := newEngine(t.Context(), f), newEngine(t.Context(), f)
		plain.tuning = tunings[0].tuning
		want, errPlain := plain.pair()
		got, errTuned := tuned.pair()
		if diff := cmp.Diff(want, got); diff != "" || errPlain != nil || errTuned != nil {
			t.Errorf("round %d: %v, %v (-plain +tuned):\n%s", f.Round, errPlain, errTuned, diff)
		}
		levelled += tuned.used.levelled
	})
	if levelled == 0 {
		t.Error("no guess at an exchange was levelled out")
	}
}

// expiring is a context that ends after it has been asked so many times.
type expiring struct {
	context.Context
	left *int
}

func (c expiring) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

// A cancelled call must neither go on working nor trip over half-made state,
// wherever it is when it learns.
func TestCancelledAtAnyMoment(t *testing.T) {
	var fields []*pairing.Field
	for _, hard := range hardFields {
		fields = append(fields, hard.build(40))
	}
	for r := newRand(1); len(fields) < 100; {
		fields = append(fields, someFields(r, 2+r.IntN(20), 3)...)
	}
	for i, f := range fields {
		for asks := 0; ; asks += 1 + asks/10 {
			left := asks
			_, err := (Method{}).Pair(expiring{t.Context(), &left}, f)
			if left >= 0 {
				break
			}
			if !errors.Is(err, context.Canceled) || left < -20 {
				t.Fatalf("field %d, cancelled at check %d: got %v, %d checks later", i, asks, err, -left)
			}
		}
	}
}
