package swiss_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/arbiter/arbiter/swiss"
)

// patience is how long the search waits for one round.
const patience = 5 * time.Second

// slowestRound plays the event to its end, or to a round that gives no draft.
// A round that would be the slowest is timed up to three times and counts by
// the best, which keeps the scheduler and the collector out of it.
func (w workload) slowestRound(tb testing.TB) (round int, slowest time.Duration) {
	rng := rand.New(rand.NewPCG(w.seed, 0))
	ev := w.begin(tb, rng)
	for next := 1; next <= w.rounds; next++ {
		var d swiss.Draft
		var err error
		best := time.Hour
		for try := 0; try < 3 && best > slowest && !errors.Is(err, context.DeadlineExceeded); try++ {
			ctx, cancel := context.WithTimeout(tb.Context(), patience)
			began := time.Now()
			d, err = ev.Pair(ctx, swiss.Request{})
			best = min(best, time.Since(began))
			cancel()
		}
		if best > slowest {
			round, slowest = next, best
		}
		if err != nil {
			break
		}
		w.finishRound(tb, ev, d, rng)
	}
	return round, slowest
}

// searchSpace is the workloads among which a search looks.
type searchSpace struct {
	pairers         []swiss.Pairer
	gibson          bool
	fewest, players int // from and to
	rounds          int // at most
}

// vary returns w with each of its traits drawn anew, one time in so many.
func (s searchSpace) vary(w workload, oneIn int, rng *rand.Rand) workload {
	among := func(values ...int) int { return values[rng.IntN(len(values))] }
	for _, draw := range []func(){
		func() { w.pairer = s.pairers[rng.IntN(len(s.pairers))] },
		func() { w.players = s.fewest + rng.IntN(s.players-s.fewest+1) },
		func() { w.rounds = 1 + rng.IntN(s.rounds) },
		func() { w.draws = among(0, 2, 10, 30, 60, 90, 100) },
		func() { w.winner = []winner{mostlyBetterSeed, mostlyBetterSeed, betterSeed, firstPlayer}[rng.IntN(4)] },
		func() { w.moves = among(0, 0, 2, 10) },
		func() { w.threePoints = rng.IntN(4) == 0 },
		func() { w.forfeits = among(0, 0, 3, 20) },
		func() { w.bans = among(0, 0, 10, 100, 500) },
		func() { w.club = among(0, 0, 10, 25, 40, 48, 60) },
		func() { w.clubs = among(0, 0, 2, 3, 8, s.players/8) },
		func() { w.separate = rng.IntN(2) == 0 },
		func() { w.scores = among(0, 0, 3, 20, 100, s.players) },
		func() { w.accelerated = rng.IntN(4) == 0 },
		func() { w.noColours = rng.IntN(2) == 0 },
		func() { w.rematches = rng.IntN(2) == 0 },
		func() { w.seed = rng.Uint64N(1000) },
	} {
		if rng.IntN(oneIn) == 0 {
			draw()
		}
	}
	if s.gibson && rng.IntN(oneIn) == 0 {
		w.prizes, w.exact = among(1, 3, 10, s.players/4), rng.IntN(2) == 0
	}
	return w
}

// climb plays one workload an iteration. It varies the slowest so far, and one
// time in four draws a new one, so as not to stay on the first hill.
func (s searchSpace) climb(b *testing.B) {
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	var worst workload
	var worstRound int
	var worstTime time.Duration
	for i := 0; b.Loop(); i++ {
		oneIn := 5
		if i%4 == 0 {
			oneIn = 1
		}
		w := s.vary(worst, oneIn, rng)
		if round, took := w.slowestRound(b); took > worstTime {
			worst, worstRound, worstTime = w, round, took
		}
		if worstTime >= patience { // there is no higher to climb, and each step would take as long
			b.Fatalf("no answer in round %d of %#v", worstRound, worst)
		}
	}
	b.ReportMetric(worstTime.Seconds()*1000, "slowest-ms")
	b.Logf("round %d of %#v", worstRound, worst)
}

// BenchmarkSearch looks for the slowest round of each method, in other events
// each time it is run. Give it -benchtime 200x or so. It logs what it found in
// the form that BenchmarkSlowRounds takes.
func BenchmarkSearch(b *testing.B) {
	var groups []swiss.Pairer
	for style := swiss.Random; style <= swiss.RandomHalves; style++ {
		groups = append(groups, swiss.Groups{Style: style})
	}
	// The largest fields of a range are its slowest, so the small ones have their own.
	sizes := []struct{ fewest, players, rounds int }{{16, 40, 31}, {41, 56, 31}, {57, 150, 31}, {151, 300, 100}, {500, 1000, 11}}
	hills := []swiss.Pairer{swiss.KingOfTheHill{}, swiss.KingOfTheHill{MaxMeetings: 1}, swiss.KingOfTheHill{MaxMeetings: 2}}
	for _, method := range []struct {
		name  string
		space searchSpace
	}{
		{"dutch", searchSpace{pairers: []swiss.Pairer{swiss.Dutch{}}}},
		{"groups", searchSpace{pairers: groups}},
		{"koth", searchSpace{pairers: hills}},
		{"gibson", searchSpace{pairers: []swiss.Pairer{swiss.Dutch{}, groups[swiss.Slide], hills[0], hills[1]}, gibson: true}},
	} {
		for _, size := range sizes {
			space := method.space
			space.fewest, space.players, space.rounds = size.fewest, size.players, size.rounds
			b.Run(fmt.Sprintf("%s/%d", method.name, size.players), space.climb)
		}
	}
}

// slowRound is a round that was once slow.
type slowRound struct {
	name     string
	round    int
	workload workload
}

func benchmarkSlowRounds(b *testing.B, rounds []slowRound) {
	for _, r := range rounds {
		b.Run(r.name, func(b *testing.B) {
			ev := r.workload.before(b, r.round)
			for b.Loop() {
				pair(b, ev)
			}
		})
	}
}

// BenchmarkSlowRounds keeps what BenchmarkSearch has found.
func BenchmarkSlowRounds(b *testing.B) {
	slide := swiss.Groups{Style: swiss.Slide}
	benchmarkSlowRounds(b, []slowRound{
		{"groups/100-distinct-scores-banned-club", 1, workload{pairer: slide, players: 100, rounds: 1, club: 48, separate: true, scores: 100, seed: 1}},
		{"groups/1000-distinct-scores-banned-club", 3, workload{pairer: slide, players: 1000, rounds: 7, club: 40, separate: true, scores: 1000}},
		{"groups/53-all-drawn", 8, workload{pairer: swiss.Groups{Style: swiss.RandomHalves}, players: 53, rounds: 23, draws: 100, forfeits: 3, winner: betterSeed, moves: 10, threePoints: true, bans: 500, club: 40, clubs: 8, noColours: true, rematches: true, seed: 239}},
		{"groups/127-all-drawn", 25, workload{pairer: swiss.Groups{Style: swiss.Adjacent}, players: 127, rounds: 25, draws: 100, winner: betterSeed, club: 10, clubs: 8, separate: true, scores: 150, seed: 905}},
		{"groups/106-late-round", 24, workload{pairer: swiss.Groups{}, players: 106, rounds: 24, draws: 10, bans: 500, club: 10, clubs: 8, scores: 150, rematches: true, seed: 290}},
		{"groups/300-round-100", 100, workload{pairer: slide, players: 300, rounds: 100, draws: 10}},
		{"groups/985-all-drawn", 7, workload{pairer: swiss.Groups{Style: swiss.RandomHalves}, players: 985, rounds: 7, draws: 100, winner: betterSeed, club: 48, clubs: 2, separate: true, scores: 1000, noColours: true, rematches: true, seed: 224}},
		{"groups/24-look-ahead-all-drawn", 16, workload{pairer: slide, players: 24, rounds: 30, draws: 100, threePoints: true, club: 60, clubs: 8, noColours: true, seed: 114}},
		{"groups/977-many-pair-downs", 3, workload{pairer: swiss.Groups{Style: swiss.Adjacent}, players: 977, rounds: 7, forfeits: 3, bans: 500, club: 48, clubs: 2, separate: true, scores: 3, accelerated: true, noColours: true, seed: 18}},
		{"groups/31-look-ahead", 14, workload{pairer: slide, players: 31, rounds: 26, draws: 10, forfeits: 3, club: 40, clubs: 8, separate: true, rematches: true, seed: 443}},
		{"groups/29-look-ahead-one-club", 14, workload{pairer: swiss.Groups{Style: swiss.Fold}, players: 29, rounds: 30, draws: 2, club: 25, separate: true, accelerated: true, seed: 109}},
		{"groups/31-look-ahead-one-club", 17, workload{pairer: swiss.Groups{Style: swiss.Fold}, players: 31, rounds: 22, club: 40, separate: true, scores: 3, accelerated: true, seed: 340}},
		{"groups/31-look-ahead-last-rounds", 25, workload{pairer: swiss.Groups{Style: swiss.RandomHalves}, players: 31, rounds: 28, draws: 10, bans: 100, club: 48, clubs: 2, noColours: true, seed: 761}},
		{"koth/240-round-76", 76, workload{pairer: swiss.KingOfTheHill{MaxMeetings: 1}, players: 240, rounds: 90, forfeits: 3, bans: 100, club: 10, clubs: 3, separate: true, rematches: true, seed: 476}},
	})
	b.Run("groups/13-look-ahead-gives-up", func(b *testing.B) {
		ev := nearlyTwoPools(b)
		for b.Loop() {
			pair(b, ev)
		}
	})
}

// BenchmarkGroupsLateRounds plays one long event an iteration, in each style in
// turn, and reports on its rounds from the 20th, each by the best of three calls.
func BenchmarkGroupsLateRounds(b *testing.B) {
	for _, size := range []struct{ players, rounds int }{{50, 31}, {100, 31}, {150, 31}, {300, 100}} {
		b.Run(strconv.Itoa(size.players), func(b *testing.B) {
			var times []time.Duration
			for i := 0; b.Loop(); i++ {
				w := workload{
					pairer: swiss.Groups{Style: swiss.Style(i % 5)}, players: size.players + i%2, rounds: size.rounds,
					draws: 10 * (i % 4), forfeits: i % 3, noColours: i%7 < 3, seed: uint64(i),
				}
				ev, rng := w.before(b, 20), rand.New(rand.NewPCG(w.seed, 1))
				for range w.rounds - 19 {
					var d swiss.Draft
					best := time.Hour
					for range 3 {
						began := time.Now()
						d = pair(b, ev)
						best = min(best, time.Since(began))
					}
					times = append(times, best)
					w.finishRound(b, ev, d, rng)
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
		})
	}
}
