//go:build unix

package swiss_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

// race is the CPU times of rounds: ours in process, and those of BBP Pairings, which
// ARBITER_BBP names, as a whole process.
type race struct {
	ours, theirs []time.Duration
	names        []string
	again        []func() // each times both sides of a close round once more
}

// A round is close if the peer takes less than so many times as long. A busy host
// can slow several calls in a row, so both sides then count by their best of some
// passes over all such rounds.
const closeRatio, closePasses = 20, 5

// run plays a workload, and times its rounds from one on. Ours counts by the best
// of five runs, which keeps the collector out of it.
func (r *race) run(b *testing.B, w workload, from int) {
	bbp, file := peer(b, "ARBITER_BBP"), filepath.Join(b.TempDir(), "event.trf")
	rng := rand.New(rand.NewPCG(w.seed, 0))
	ev := w.begin(b, rng)
	for round := 1; round <= w.rounds; round++ {
		d, err := ev.Pair(b.Context(), swiss.Request{})
		if errors.Is(err, swiss.ErrDeadEnd) {
			return
		}
		ok(b, err)
		if round >= from {
			var event, want bytes.Buffer
			_, err = trf.Write(&event, ev)
			ok(b, errors.Join(err, trf.WritePairing(&want, ev, d)))
			i, before := len(r.ours), ev.Clone()
			r.ours, r.theirs = append(r.ours, time.Hour), append(r.theirs, time.Hour)
			r.names = append(r.names, fmt.Sprintf("round %d of %#v", round, w))
			timeBoth := func() {
				ok(b, os.WriteFile(file, event.Bytes(), 0o600))
				cmd := exec.Command(bbp, "--dutch", file, "-p")
				out, err := cmd.Output()
				ok(b, err)
				out = bytes.ReplaceAll(out, []byte("\r"), nil)
				if !slices.Equal(out, want.Bytes()) && !isSettled(b, event.Bytes(), want.Bytes(), out) {
					b.Errorf("the peer gives another answer in %s", r.names[i])
				}
				r.theirs[i] = min(r.theirs[i], cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
				r.ours[i] = min(r.ours[i], bestOfFive(b, before))
			}
			timeBoth()
			if r.theirs[i] < closeRatio*r.ours[i] {
				r.again = append(r.again, timeBoth)
			}
		}
		w.finishRound(b, ev, d, rng)
	}
}

// isSettled reports whether a file and its two answers are one of the differences that
// package trf keeps, and explains by the rules' text.
func isSettled(b *testing.B, file, ours, theirs []byte) bool {
	paths, err := filepath.Glob(filepath.Join("trf", "testdata", "settled", "*.trf"))
	ok(b, err)
	return slices.ContainsFunc(paths, func(path string) bool {
		holds := func(extension string, want []byte) bool {
			data, err := os.ReadFile(strings.TrimSuffix(path, ".trf") + extension)
			ok(b, err)
			return bytes.Equal(data, want)
		}
		return holds(".trf", file) && holds(".expected", ours) && holds(".peer", theirs)
	})
}

// bestOfFive is the CPU time of pairing the next round.
func bestOfFive(b *testing.B, ev *swiss.Event) time.Duration {
	best := time.Hour
	for range 5 {
		began := cpuTime(b)
		pair(b, ev)
		best = min(best, cpuTime(b)-began)
	}
	return best
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	ok(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func (r *race) report(b *testing.B) {
	for range closePasses {
		for _, timeBoth := range r.again {
			timeBoth()
		}
	}
	ratios, underTen := make([]float64, len(r.ours)), 0
	for i := range ratios {
		ratios[i] = float64(r.theirs[i]) / float64(r.ours[i])
		if ratios[i] < 10 {
			underTen++
		}
	}
	least := slices.Index(ratios, slices.Min(ratios))
	b.Logf("the least ratio is %v to %v, in %s", r.theirs[least], r.ours[least], r.names[least])
	slices.Sort(ratios)
	slices.Sort(r.ours)
	slices.Sort(r.theirs)
	n := len(ratios)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(n), "rounds")
	b.ReportMetric(r.ours[n/2].Seconds()*1e6, "median-µs")
	b.ReportMetric(r.ours[n-1].Seconds()*1e6, "slowest-µs")
	b.ReportMetric(r.theirs[n/2].Seconds()*1e3, "peer-median-ms")
	b.ReportMetric(ratios[n/2], "median-ratio")
	b.ReportMetric(ratios[0], "least-ratio")
	b.ReportMetric(float64(underTen), "rounds-under-10x")
}

// BenchmarkDutchRace plays one event an iteration beside BBP Pairings. Our side is
// Event.Pair with its notes.
func BenchmarkDutchRace(b *testing.B) {
	races := func(name string, draw func(*rand.Rand) (w workload, from int)) {
		b.Run(name, func(b *testing.B) {
			var r race
			for seed := uint64(0); b.Loop(); seed++ {
				rng := rand.New(rand.NewPCG(seed, 1))
				w, from := draw(rng)
				w.pairer, w.seed = swiss.Dutch{}, seed
				w.draws, w.forfeits = max(w.draws, []int{0, 2, 30}[rng.IntN(3)]), 3*rng.IntN(2)
				r.run(b, w, from)
			}
			r.report(b)
		})
	}
	for _, size := range []struct{ players, rounds int }{{10, 5}, {50, 7}, {200, 9}} {
		races(strconv.Itoa(size.players), func(*rand.Rand) (workload, int) { return workload{players: size.players, rounds: size.rounds}, 1 })
	}
	races("1000", func(*rand.Rand) (workload, int) { return workload{players: 1000, rounds: 9}, 9 })
	races("late", func(rng *rand.Rand) (workload, int) {
		return workload{players: 50 + rng.IntN(101), rounds: 20 + rng.IntN(12)}, 15
	})
	races("late-50", func(*rand.Rand) (workload, int) { return workload{players: 50, rounds: 31}, 15 })
	races("late-unusual", func(rng *rand.Rand) (workload, int) {
		w := workload{players: 50 + rng.IntN(6), rounds: 31}
		for _, trait := range []func(){
			func() { w.draws = 60 + 10*rng.IntN(5) },
			func() { w.winner = betterSeed + winner(rng.IntN(2)) },
			func() { w.moves = 3 },
			func() { w.threePoints = true },
			func() { w.club, w.separate = 10*rng.IntN(4), true },
			func() { w.bans = 100 },
		} {
			if rng.IntN(3) == 0 {
				trait()
			}
		}
		return w, 15
	})
	races("300-in-100", func(*rand.Rand) (workload, int) { return workload{players: 300, rounds: 100}, 91 })
}

// BenchmarkDutchScatteredClub is BenchmarkDutchBannedClub with the club's members
// drawn at random, anew in each iteration, since draws differ widely.
func BenchmarkDutchScatteredClub(b *testing.B) {
	for _, percent := range []int{40, 48, 50} {
		for _, n := range []int{100, 200, 400, 800} {
			b.Run(fmt.Sprintf("%d%%/%d", percent, n), func(b *testing.B) {
				var times []time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					members := rand.New(rand.NewPCG(seed, 2)).Perm(n)[:n*percent/100]
					times = append(times, bestOfFive(b, bannedClub(b, n, members)))
				}
				slices.Sort(times)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(times[len(times)/2].Seconds()*1e3, "median-ms")
				b.ReportMetric(times[len(times)-1].Seconds()*1e3, "slowest-ms")
			})
		}
	}
}

// BenchmarkDutchRematches times the slowest round of events that need concessions. BBP
// Pairings cannot pair those, so its side is the last five rounds of an ordinary
// event of that size, which ends before it would need one.
func BenchmarkDutchRematches(b *testing.B) {
	for _, w := range []workload{
		{players: 20, rounds: 31},
		{players: 51, rounds: 60},
		{players: 124, rounds: 130},
		{players: 123, rounds: 30, draws: 10, forfeits: 20, club: 48, clubs: 18, separate: true, scores: 100, noColours: true, seed: 783},
	} {
		b.Run(fmt.Sprintf("%d-in-%d", w.players, w.rounds), func(b *testing.B) {
			w.pairer, w.rematches = swiss.Dutch{}, true
			var slowest time.Duration
			var r race
			for b.Loop() {
				rng := rand.New(rand.NewPCG(w.seed, 0))
				ev := w.begin(b, rng)
				for range w.rounds {
					slowest = max(slowest, bestOfFive(b, ev))
					w.finishRound(b, ev, pair(b, ev), rng)
				}
				rounds := min(w.rounds, 2*w.players/3)
				r.run(b, workload{pairer: w.pairer, players: w.players, rounds: rounds}, rounds-4)
			}
			slices.Sort(r.theirs)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(slowest.Seconds()*1e3, "slowest-ms")
			b.ReportMetric(r.theirs[len(r.theirs)/2].Seconds()*1e3, "peer-median-ms")
		})
	}
}
