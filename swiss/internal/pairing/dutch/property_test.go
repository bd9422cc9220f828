package dutch

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// tunings are the ways to the one answer. The first saves no work at all.
var tunings = []struct {
	name string
	tuning
}{
	{"plain exact solver", tuning{plain: true, largeSet: 1 << 30, firstRadius: 1 << 30}},
	{"exact solver, as if large", tuning{firstTail: 1, firstRadius: 1}},
	{"all solvers, as if large", tuning{shortcuts: true, firstTail: 1, firstRadius: 1}},
	{"all solvers", newEngine(context.Background(), &pairing.Field{}).tuning},
}

// answer is a Result without its notes.
type answer struct {
	Pairs   []pairing.Pair
	Bye     int32
	DeadEnd bool
}

func pairWith(t *rapid.T, f *pairing.Field, how tuning, used *usage) answer {
	e := newEngine(context.Background(), f)
	e.tuning, e.used = how, *used
	res, err := e.pair()
	*used = e.used
	if dead := new(pairing.DeadEnd); errors.As(err, &dead) {
		return answer{Bye: nobody, DeadEnd: true}
	} else if err != nil {
		t.Fatal(err)
	}
	return answer{Pairs: append([]pairing.Pair(nil), res.Pairs...), Bye: res.Bye}
}

// forSeeds runs check so many times for each of rapid's cases, of which there are
// fewer under -short.
func forSeeds(t *testing.T, times int, check func(*rapid.T, *rand.Rand)) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRand(rapid.Uint64().Draw(t, "seed"))
		for range times {
			check(t, r)
		}
	})
}

// someFields returns a wild field, or the rounds of an event.
func someFields(r *rand.Rand, n, rounds int) (fields []*pairing.Field) {
	if r.IntN(8) > 0 {
		f := wildField(r, n)
		f.Rematches = n < 30 && r.IntN(2) == 0
		return []*pairing.Field{f}
	}
	ev := event{players: n, rounds: rounds, colourless: r.IntN(4) == 0, accelerated: r.IntN(3) == 0, rematches: r.IntN(4) == 0, seed: r.Uint64()}
	if r.IntN(3) == 0 {
		ev.result = oneOf(r, riggedResults...).result
	}
	ev.play(func(f *pairing.Field, _ Result) { fields = append(fields, f) })
	return fields
}

// smallFields leaves out the brackets that take literal long.
func smallFields(r *rand.Rand) []*pairing.Field {
	return slices.DeleteFunc(someFields(r, r.IntN(13), 2+r.IntN(9)), func(f *pairing.Field) bool {
		return slices.ContainsFunc(newLiteral(f).groups, func(g []int32) bool { return len(g) > 7+count[int](len(f.Players) == 8) })
	})
}

func requireAllUsed(t *testing.T, u usage) {
	t.Logf("brackets: %+v", u)
	if min(u.counted, u.small, u.exact, u.idealised, u.exchanged, u.drafted, u.repaired, u.headStarts) == 0 {
		t.Errorf("a path was never taken: %+v", u)
	}
}

func TestEngineEqualsLiteralRules(t *testing.T) {
	var used usage
	forSeeds(t, 8, func(t *rapid.T, r *rand.Rand) {
		for _, f := range smallFields(r) {
			pairs, bye, ok := newLiteral(f).pair()
			want := answer{pairs, bye, !ok}
			for _, how := range tunings {
				if diff := cmp.Diff(want, pairWith(t, f, how.tuning, &used)); diff != "" {
					t.Fatalf("%s (-rules +engine):\n%s%+v", how.name, diff, *f)
				}
			}
		}
	})
	requireAllUsed(t, used)
}

func TestShortcutsEqualExactSolver(t *testing.T) {
	var used usage
	forSeeds(t, 3, func(t *rapid.T, r *rand.Rand) {
		for _, f := range someFields(r, 10+r.IntN(oneOf(r, 15, 40, 90)), 2+r.IntN(12)) {
			want := pairWith(t, f, tunings[0].tuning, &usage{})
			for _, how := range tunings[1:] {
				if diff := cmp.Diff(want, pairWith(t, f, how.tuning, &used)); diff != "" {
					t.Fatalf("%s (-plain +tuned):\n%s%+v", how.name, diff, *f)
				}
			}
		}
	})
	requireAllUsed(t, used)
}

// Lopsided events make many float at once, and need long exchanges.
func TestLopsidedEventsEqualExactSolver(t *testing.T) {
	var used usage
	forSeeds(t, 1, func(t *rapid.T, r *rand.Rand) {
		upsets := oneOf(r, 0, 5, 10, 10, 20)
		ev := event{players: 30 + r.IntN(oneOf(r, 40, 40, 130)), rounds: oneOf(r, 3, 5, 7), accelerated: r.IntN(3) == 0}
		ev.result = func(_, _ int32) int64 { return 100 * int64(count[int](r.IntN(100) >= upsets)) }
		ev.rounds += r.IntN(2)  // only a final round has topscorers
		var last *pairing.Field // of the odd rounds, which are the hard ones
		ev.play(func(f *pairing.Field, _ Result) {
			if f.Round%2 == 1 {
				last = f
			}
		})
		want := pairWith(t, last, tunings[0].tuning, &usage{})
		for _, how := range tunings[2:] {
			if diff := cmp.Diff(want, pairWith(t, last, how.tuning, &used)); diff != "" {
				t.Fatalf("%s (-plain +tuned):\n%s%+v", how.name, diff, *last)
			}
		}
	})
	if t.Logf("brackets: %+v", used); min(used.headStarts, used.drafted, used.exchanged) == 0 {
		t.Errorf("a path was never taken: %+v", used)
	}
}
