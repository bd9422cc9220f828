package dutch

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

func benchmarkPair(b *testing.B, fields ...*pairing.Field) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := (Method{}).Pair(b.Context(), fields[i%len(fields)]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkRound is the mean over the rounds of nine-round events.
func BenchmarkRound(b *testing.B) {
	for _, n := range []int{16, 64, 1000, 9999, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var fields []*pairing.Field
			for seed := range uint64(min(100, 1+50_000/n)) {
				event{players: n, rounds: 9, seed: seed}.play(func(f *pairing.Field, _ pairing.Result) { fields = append(fields, f) })
			}
			benchmarkPair(b, fields...)
		})
	}
}

// BenchmarkSpread times every round of 200 events of 1,000 players, each by the
// best of a few runs so that the machine's hiccups do not count.
func BenchmarkSpread(b *testing.B) {
	for name, ev := range map[string]event{"colours": {}, "colourless": {colourless: true}, "accelerated": {accelerated: true}} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				for seed := range uint64(200) {
					ev.players, ev.rounds, ev.seed = 1000, 9, seed
					ev.play(func(f *pairing.Field, _ pairing.Result) { times = append(times, bestTime(b, f)) })
				}
			}
			slices.Sort(times)
			median, slowest := float64(times[len(times)/2]), float64(times[len(times)-1])
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median, "median-ns")
			b.ReportMetric(slowest, "slowest-ns")
			b.ReportMetric(slowest/median, "slowest/median")
		})
	}
}

func bestTime(b *testing.B, f *pairing.Field) time.Duration {
	best := time.Hour
	for range 5 {
		start := time.Now()
		if _, err := (Method{}).Pair(b.Context(), f); err != nil {
			b.Fatal(err)
		}
		best = min(best, time.Since(start))
	}
	return best
}

// BenchmarkRigged is the mean round of events whose results pile up floaters.
func BenchmarkRigged(b *testing.B) {
	for _, rigged := range riggedResults {
		for _, n := range []int{1001, 9999} {
			b.Run(fmt.Sprintf("%s/%d", rigged.name, n), func(b *testing.B) {
				var fields []*pairing.Field
				event{players: n, rounds: 9, result: rigged.result}.play(func(f *pairing.Field, _ pairing.Result) { fields = append(fields, f) })
				benchmarkPair(b, fields...)
			})
		}
	}
}

// BenchmarkHard is rounds built to defeat the counted bounds.
func BenchmarkHard(b *testing.B) {
	for _, hard := range hardFields {
		for _, n := range []int{1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", hard.name, n), func(b *testing.B) { benchmarkPair(b, hard.build(n)) })
		}
	}
}
