package tiebreak_test

import (
	"fmt"
	"testing"
	"time"

	tb "github.com/arbiter/arbiter/tiebreak"
)

// BenchmarkTopEight asks what a win, a draw and a loss secure for the first 16
// players in the last round, of another event in each iteration. It reports the
// share of exact answers, and the time as a multiple of that of the standings.
func BenchmarkTopEight(b *testing.B) {
	for _, rules := range []struct {
		name string
		list tb.List
	}{{"UDE", tb.UDE()}, {"Magic", tb.Magic()}, {"Pokemon", tb.Pokemon()}, {"Konami", tb.Konami()}, {"FIDE", parse(b, "BH-C1,BH,SB")}} {
		for _, size := range []struct{ players, rounds int }{{128, 7}, {1000, 10}} {
			b.Run(fmt.Sprintf("%s/%d", rules.name, size.players), func(b *testing.B) {
				var seed uint64
				var answers, exact, ratios, worst float64
				for b.Loop() {
					b.StopTimer()
					seed++
					ct := swissEvent(size.players, size.rounds, seed, true)
					q := tb.Query{Places: 8}
					for _, row := range rank(b, ct, rules.list...).Rows[:16] {
						q.Players = append(q.Players, row.Player)
					}
					standings := fastest(10, func() { rank(b, ct, rules.list...) })
					var all []tb.Outlook
					ratio := fastest(2, func() { all = outlooks(b, ct, rules.list, q) }) / standings
					ratios, worst = ratios+ratio, max(worst, ratio)
					for _, o := range all {
						for _, r := range []tb.Reach{o.Win, o.Draw, o.Loss} {
							if answers++; r.Exact {
								exact++
							}
						}
					}
					b.StartTimer()
					outlooks(b, ct, rules.list, q)
				}
				b.ReportMetric(100*exact/answers, "%exact")
				b.ReportMetric(ratios/float64(seed), "standings/op")
				b.ReportMetric(worst, "worst-standings/op")
			})
		}
	}
}

// fastest returns the least of a few timings, which other work disturbs least.
func fastest(runs int, work func()) float64 {
	least := time.Hour
	for range runs {
		start := time.Now()
		work()
		least = min(least, time.Since(start))
	}
	return float64(least)
}
