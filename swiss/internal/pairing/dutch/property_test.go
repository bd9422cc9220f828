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
	{"plain exact solver", tuning{plain: true, large: 1 << 30, firstRadius: 1 << 30}},
	{"exact solver, as if large", tuning{firstTail: 1, firstRadius: 1}},
	{"sieve alone", tuning{sieving: always, firstTail: 1, firstRadius: 1}},
	{"all but the sieve, as if large", tuning{shortcuts: true, steps: 1 << 30, firstTail: 1, firstRadius: 1}},
	{"all but the sieve, soon out of steps", tuning{shortcuts: true, large: 24, steps: 60, firstTail: 1, firstRadius: 1}},
	{"all solvers, soon out of steps", tuning{shortcuts: true, large: 24, sieving: always, steps: 60, firstTail: 1, firstRadius: 1}},
	{"all solvers", usualTuning},
}

// answer is a Result, or that there is none.
type answer struct {
	pairing.Result
	DeadEnd bool
}

// spy is the usage of many calls, and of their matchers.
type spy struct {
	usage
	headStarts int
}

func pairWith(t *rapid.T, f *pairing.Field, how tuning, used *spy) answer {
	e := newEngine(context.Background(), f)
	e.tuning, e.used = how, used.usage
	res, err := e.pair()
	*used = spy{e.used, used.headStarts + e.matcher.HeadStarts()}
	if dead := new(pairing.DeadEnd); errors.As(err, &dead) {
		return answer{pairing.Result{Bye: nobody}, true}
	} else if err != nil {
		t.Fatal(err)
	}
	res.Pairs = append([]pairing.Pair(nil), res.Pairs...)
	return answer{Result: res}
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
	ev.play(func(f *pairing.Field, _ pairing.Result) { fields = append(fields, f) })
	return fields
}

// smallFields leaves out the brackets that take literal long.
func smallFields(r *rand.Rand) []*pairing.Field {
	return slices.DeleteFunc(someFields(r, r.IntN(13), 2+r.IntN(9)), func(f *pairing.Field) bool {
		return slices.ContainsFunc(newLiteral(f).groups, func(g []int32) bool { return len(g) > 7+count[int](len(f.Players) == 8) })
	})
}

func requireAllUsed(t *testing.T, u spy) {
	t.Logf("brackets: %+v", u)
	if min(u.counted, u.small, u.sieved, u.exact, u.standIns, u.exchanged, u.proposed, u.tight, u.repaired, u.banded, u.headStarts) == 0 {
		t.Errorf("a path was never taken: %+v", u)
	}
}

func checkLiteralRules(t *rapid.T, f *pairing.Field, used *spy) {
	pairs, bye, ok := newLiteral(f).pair()
	want := answer{pairing.Result{Pairs: pairs, Bye: bye}, !ok}
	for _, how := range tunings {
		got := pairWith(t, f, how.tuning, used)
		got.Notes = nil // the literal rules write none
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%s (-rules +engine):\n%s%+v", how.name, diff, *f)
		}
	}
}

func TestEngineEqualsLiteralRules(t *testing.T) {
	var used spy
	forSeeds(t, 8, func(t *rapid.T, r *rand.Rand) {
		for _, f := range smallFields(r) {
			checkLiteralRules(t, f, &used)
		}
	})
	requireAllUsed(t, used)
}

// In a small field whose players have all met several times, each concession gets
// to decide.
func TestConcessionsEqualLiteralRules(t *testing.T) {
	forSeeds(t, 5, func(t *rapid.T, r *rand.Rand) {
		f := wildField(r, 4+r.IntN(4))
		f.Rematches = true
		for a := range f.Players {
			for b := range a {
				for range r.IntN(5) {
					meet(f, a, b)
				}
			}
		}
		checkLiteralRules(t, f, &spy{})
	})
}

func TestShortcutsEqualExactSolver(t *testing.T) {
	var used spy
	forSeeds(t, 3, func(t *rapid.T, r *rand.Rand) {
		for _, f := range someFields(r, 10+r.IntN(oneOf(r, 15, 40, 90)), 2+r.IntN(12)) {
			want := pairWith(t, f, tunings[0].tuning, &spy{})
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
	var used spy
	forSeeds(t, 1, func(t *rapid.T, r *rand.Rand) {
		upsets := oneOf(r, 0, 5, 10, 10, 20)
		ev := event{players: 30 + r.IntN(oneOf(r, 40, 40, 130)), rounds: oneOf(r, 3, 5, 7), accelerated: r.IntN(3) == 0}
		ev.result = func(_, _ int32) int64 { return 100 * int64(count[int](r.IntN(100) >= upsets)) }
		ev.rounds += r.IntN(2)  // only a final round has topscorers
		var last *pairing.Field // of the odd rounds, which are the hard ones
		ev.play(func(f *pairing.Field, _ pairing.Result) {
			if f.Round%2 == 1 {
				last = f
			}
		})
		want := pairWith(t, last, tunings[0].tuning, &spy{})
		for _, how := range tunings[2:] {
			if diff := cmp.Diff(want, pairWith(t, last, how.tuning, &used)); diff != "" {
				t.Fatalf("%s (-plain +tuned):\n%s%+v", how.name, diff, *last)
			}
		}
	})
	if t.Logf("brackets: %+v", used); min(used.headStarts, used.proposed, used.exchanged) == 0 {
		t.Errorf("a path was never taken: %+v", used)
	}
}

// Late in a long event the leaders have all met, and so have the last. With a
// large club, MDPs of many scores pile up as well.
func TestTightFieldsEqualExactSolver(t *testing.T) {
	var used spy
	forSeeds(t, 1, func(t *rapid.T, r *rand.Rand) {
		n := 16 + r.IntN(20)
		var late *pairing.Field
		event{players: n, rounds: n/2 + r.IntN(n/4), colourless: r.IntN(4) == 0, seed: r.Uint64()}.play(func(f *pairing.Field, _ pairing.Result) { late = f })
		club, from := wildField(r, n), r.IntN(n/2)
		for v := range club.Players {
			club.Players[v].Score, club.Players[v].Bans = int64(v/(1+n%3)), nil
			if v >= from && v < from+n*2/5 {
				club.Players[v].Bans = []int32{0}
			}
		}
		for _, f := range []*pairing.Field{late, club} {
			want := pairWith(t, f, tunings[0].tuning, &spy{})
			for _, how := range tunings[1:] {
				if diff := cmp.Diff(want, pairWith(t, f, how.tuning, &used)); diff != "" {
					t.Fatalf("%s (-plain +tuned):\n%s%+v", how.name, diff, *f)
				}
			}
		}
	})
	if t.Logf("brackets: %+v", used); min(used.small, used.sieved, used.banded) == 0 {
		t.Errorf("a path was never taken: %+v", used)
	}
}
