package swiss_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/arbiter/arbiter/swiss"
)

// results decides a round among numbered players, the better seed more often winning.
func results(d swiss.Draft, rng *rand.Rand, forfeits float64) []swiss.Result {
	list := make([]swiss.Result, len(d.Pairs))
	for i, p := range d.Pairs {
		a, _ := strconv.Atoi(string(p.First))
		b, _ := strconv.Atoi(string(p.Second))
		expected := 1 / (1 + math.Pow(10, float64(a-b)/float64(len(d.Pairs))))
		switch luck := rng.Float64(); {
		case rng.Float64() < forfeits:
			list[i] = swiss.WinByForfeit(p.First, p.Second)
		case math.Abs(luck-expected) < 0.1:
			list[i] = swiss.Draw(p.First, p.Second)
		case luck < expected:
			list[i] = swiss.Win(p.First, p.Second)
		default:
			list[i] = swiss.Win(p.Second, p.First)
		}
	}
	return list
}

// midEvent returns an event of nine rounds after four.
func midEvent(b *testing.B, players int, pairer swiss.Pairer) *swiss.Event {
	ev := played(b, swiss.Rules{Rounds: 9, Pairer: pairer, TieBreaks: tieBreaks(b, "BH-C1,BH,SB")}, numbered(players))
	rng := rand.New(rand.NewPCG(1, 2))
	for range 4 {
		d := start(b, ev)
		ok(b, ev.Report(d.Round, results(d, rng, 0)...))
	}
	return ev
}

func bySize(b *testing.B, sizes []int, run func(b *testing.B, players int)) {
	for _, n := range sizes {
		b.Run(fmt.Sprint(n), func(b *testing.B) { b.ReportAllocs(); run(b, n) })
	}
}

func BenchmarkPair(b *testing.B) {
	for _, c := range []struct {
		name   string
		pairer swiss.Pairer
		sizes  []int
	}{
		{"dutch", swiss.Dutch{}, []int{64, 1000, 9999, 100_000}},
		{"groups", swiss.Groups{}, []int{32, 1024, 10_000, 100_000}},
		{"koth", swiss.KingOfTheHill{MaxMeetings: 1}, []int{1000, 10_000, 100_000}},
	} {
		b.Run(c.name, func(b *testing.B) {
			bySize(b, c.sizes, func(b *testing.B, players int) {
				ev := midEvent(b, players, c.pairer)
				for b.Loop() {
					pair(b, ev)
				}
			})
		})
	}
	b.Run("gibson", func(b *testing.B) {
		bySize(b, []int{1000, 10_000, 100_000}, func(b *testing.B, players int) {
			ev := midEvent(b, players, swiss.KingOfTheHill{})
			rules := ev.Rules()
			rules.Rounds, rules.Gibson = 5, swiss.Gibson{Prizes: 10}
			ok(b, ev.SetRules(rules))
			ok(b, ev.Adjust(swiss.Adjustment{Round: 4, Player: "1", Points: 9 * swiss.Point}))
			for b.Loop() {
				equal(b, len(notes(pair(b, ev), swiss.NoteGibson)), 1)
			}
		})
	})
}

func BenchmarkEvent(b *testing.B) {
	bySize(b, []int{10_000, 100_000}, func(b *testing.B, players int) {
		ev := midEvent(b, players, swiss.Groups{})
		d := start(b, ev)
		round := results(d, rand.New(rand.NewPCG(3, 4)), 0)
		b.Run("report", func(b *testing.B) {
			for b.Loop() {
				ok(b, ev.Clone().Report(d.Round, round...))
			}
		})
		ok(b, ev.Report(d.Round, round...))
		b.Run("standings", func(b *testing.B) {
			for b.Loop() {
				standings(b, ev)
			}
		})
		b.Run("save", func(b *testing.B) {
			for b.Loop() {
				_, err := ev.MarshalJSON()
				ok(b, err)
			}
		})
		data := []byte(save(b, ev))
		b.Run("load", func(b *testing.B) {
			for b.Loop() {
				_, err := swiss.Load(data)
				ok(b, err)
			}
		})
	})
}

// BenchmarkDutchRounds plays one seeded event of 1,000 players per iteration,
// with forfeits and withdrawals. Each round counts by the best of three runs,
// which keeps the scheduler and the collector out of the slowest.
func BenchmarkDutchRounds(b *testing.B) {
	for _, colours := range []swiss.Colours{swiss.WhiteFirst, swiss.NoColours} {
		b.Run(colours.String(), func(b *testing.B) {
			var times []time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				rng, players := rand.New(rand.NewPCG(seed, 0)), numbered(1000)
				ev := played(b, swiss.Rules{Rounds: 9 + int(seed%3), Colours: colours}, players)
				for range ev.Rules().Rounds {
					times = append(times, bestOfThree(b, ev))
					d := start(b, ev)
					ok(b, ev.Report(d.Round, results(d, rng, 0.03)...))
					for range rng.IntN(20) {
						ok(b, ev.Withdraw(players[rng.IntN(len(players))].ID))
					}
				}
			}
			slices.Sort(times)
			median, slowest := times[len(times)/2], times[len(times)-1]
			b.ReportMetric(float64(median.Microseconds()), "median-µs")
			b.ReportMetric(float64(slowest.Microseconds()), "slowest-µs")
			b.ReportMetric(float64(slowest)/float64(median), "slowest/median")
		})
	}
}

// BenchmarkRoster refreshes, removes or enters again every player, one call each.
func BenchmarkRoster(b *testing.B) {
	update := func(ev *swiss.Event, p swiss.Player) error {
		p.Rating++
		return ev.Update(p)
	}
	remove := func(ev *swiss.Event, p swiss.Player) error { return ev.Remove(p.ID) }
	reenter := func(ev *swiss.Event, p swiss.Player) error { return errors.Join(ev.Remove(p.ID), ev.Enter(p)) }
	bySize(b, []int{1000, 10_000, 100_000}, func(b *testing.B, n int) {
		players := numbered(n)
		for i := range players {
			players[i].Rating = 2 * (n - i)
		}
		// afterRound1 has the first half play, and the second half enter late.
		early, late := players[:n/2], players[n/2:]
		afterRound1 := func(rules swiss.Rules) *swiss.Event {
			ev := played(b, rules, early)
			ok(b, ev.Report(1, results(start(b, ev), rand.New(rand.NewPCG(1, 2)), 0)...))
			ok(b, ev.Enter(late...))
			return ev
		}
		entered, roundRobin := played(b, swiss.Rules{}, players), afterRound1(swiss.Rules{Pairer: swiss.RoundRobin{}})
		inCut := afterRound1(swiss.Rules{Rounds: 1, Cut: swiss.CutRule{Size: n / 10}})
		cut, err := inCut.Cut()
		ok(b, err)
		ok(b, inCut.StartCut(cut))
		for _, c := range []struct {
			name    string
			ev      *swiss.Event
			players []swiss.Player
			call    func(*swiss.Event, swiss.Player) error
		}{
			{"update", entered, players, update},
			{"remove", entered, players, remove},
			{"remove-and-enter", entered, players, reenter},
			{"round-robin-update", roundRobin, players, update},
			{"round-robin-remove-and-enter", roundRobin, late, reenter},
			{"cut-remove", inCut, late, remove},
		} {
			b.Run(c.name, func(b *testing.B) {
				for b.Loop() {
					ev := c.ev.Clone()
					for _, p := range c.players {
						if err := c.call(ev, p); err != nil {
							b.Fatal(err)
						}
					}
				}
			})
		}
	})
}

// BenchmarkUpfloatSystems plays one seeded event per iteration, with forfeits, and
// pairs each round by the Dutch system too. Each counts by the best of three runs.
func BenchmarkUpfloatSystems(b *testing.B) {
	for _, c := range []struct {
		pairer  swiss.Pairer
		players int
	}{
		{swiss.TeamSwiss{}, 500}, {swiss.TeamSwiss{TypeB: true}, 500}, {swiss.Dubov{}, 1000},
		{swiss.TeamSwiss{TypeB: true}, 50_000}, {swiss.Dubov{}, 100_000},
	} {
		b.Run(fmt.Sprint(c.pairer.Name(), "/", c.players), func(b *testing.B) {
			var own, dutch []time.Duration
			var mostBytes uint64
			for seed := uint64(0); b.Loop(); seed++ {
				rng := rand.New(rand.NewPCG(seed, 0))
				ev := played(b, swiss.Rules{Rounds: 9 + int(seed%3), Pairer: c.pairer}, numbered(c.players))
				for rules := ev.Rules(); ev.NextRound() != 0; {
					twin := ev.Clone()
					rules.Pairer = swiss.Dutch{}
					ok(b, twin.SetRules(rules))
					own, dutch = append(own, bestOfThree(b, ev)), append(dutch, bestOfThree(b, twin))
					var before, after runtime.MemStats
					runtime.ReadMemStats(&before)
					d := pair(b, ev)
					runtime.ReadMemStats(&after)
					mostBytes = max(mostBytes, after.TotalAlloc-before.TotalAlloc)
					ok(b, ev.Start(d))
					ok(b, ev.Report(d.Round, results(d, rng, 0.03)...))
				}
			}
			slices.Sort(own)
			slices.Sort(dutch)
			median := own[len(own)/2]
			b.ReportMetric(float64(median.Microseconds()), "median-µs")
			b.ReportMetric(float64(median)/float64(dutch[len(dutch)/2]), "median/dutch")
			b.ReportMetric(float64(own[len(own)-1])/float64(median), "slowest/median")
			b.ReportMetric(float64(mostBytes)/float64(c.players), "most-B/player")
		})
	}
}

func bestOfThree(b *testing.B, ev *swiss.Event) time.Duration {
	best := time.Hour
	for range 3 {
		began := time.Now()
		pair(b, ev)
		best = min(best, time.Since(began))
	}
	return best
}
