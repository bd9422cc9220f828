package swiss_test

import (
	"fmt"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// BenchmarkSlowDutchRounds keeps what BenchmarkSearch has found for the Dutch
// system.
func BenchmarkSlowDutchRounds(b *testing.B) {
	dutch := swiss.Dutch{}
	benchmarkSlowRounds(b, []slowRound{
		{"rematches-21", 21, workload{pairer: dutch, players: 21, rounds: 30, draws: 10, forfeits: 3, bans: 500, clubs: 4, scores: 32, noColours: true, rematches: true, seed: 939}},
		{"second-bye-123", 26, workload{pairer: dutch, players: 123, rounds: 30, draws: 10, forfeits: 20, club: 48, clubs: 18, separate: true, scores: 100, noColours: true, rematches: true, seed: 783}},
		{"rematches-51", 54, workload{pairer: dutch, players: 51, rounds: 60, rematches: true, seed: 2}},
		{"rematches-124", 126, workload{pairer: dutch, players: 124, rounds: 130, rematches: true, seed: 1}},
		{"rematches-53", 25, workload{pairer: dutch, players: 53, rounds: 29, draws: 90, forfeits: 3, bans: 500, club: 40, clubs: 8, separate: true, scores: 100, noColours: true, rematches: true, seed: 581}},
		{"clubs-148", 11, workload{pairer: dutch, players: 148, rounds: 21, draws: 60, winner: firstPlayer, bans: 10, club: 48, clubs: 3, separate: true, scores: 150, noColours: true, rematches: true, seed: 338}},
		{"club-785", 4, workload{pairer: dutch, players: 785, rounds: 4, draws: 10, bans: 10, club: 48, separate: true, scores: 20, seed: 484}},
		{"long-183", 79, workload{pairer: dutch, players: 183, rounds: 85, draws: 10, forfeits: 3, bans: 500, scores: 100, seed: 312}},
		{"clubs-896", 4, workload{pairer: dutch, players: 896, rounds: 9, forfeits: 20, bans: 500, club: 40, clubs: 125, separate: true, scores: 100, noColours: true, rematches: true, seed: 914}},
	})
}

// BenchmarkDutchBannedClub is round 1 where every score differs and half the field
// may not meet each other. The MDPs pile up, whether the club leads or trails.
func BenchmarkDutchBannedClub(b *testing.B) {
	for half, name := range []string{"leads", "trails"} {
		for _, n := range []int{100, 200, 400, 800} {
			b.Run(fmt.Sprintf("%s/%d", name, n), func(b *testing.B) {
				members := make([]int, n/2)
				for i := range members {
					members[i] = half*n/2 + i
				}
				ev := bannedClub(b, n, members)
				for b.Loop() {
					pair(b, ev)
				}
			})
		}
	}
}

// bannedClub returns an event of n players in order of score, of whom the members
// may not meet.
func bannedClub(b *testing.B, n int, members []int) *swiss.Event {
	players := numbered(n)
	for _, i := range members {
		players[i].Groups = []string{"large"}
	}
	ev := played(b, swiss.Rules{Rounds: 1, Pairer: swiss.Dutch{}, SeparateGroups: true}, players)
	for i, p := range players {
		ok(b, ev.Adjust(swiss.Adjustment{Player: p.ID, Points: swiss.Points(n - i)}))
	}
	return ev
}
