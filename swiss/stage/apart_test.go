package stage

import (
	"fmt"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// finishers returns so many players from so many pools, by place and then at random.
func finishers(pools, players int, lots *seeded.Stream) (seeds []qualifier) {
	for place := 1; len(seeds) < players; place++ {
		var tier []qualifier
		for pool := range pools {
			tier = append(tier, qualifier{swiss.ID(fmt.Sprint(pool, "/", place)), pool, place})
		}
		seeded.Shuffle(lots, tier)
		seeds = append(seeds, tier...)
	}
	return seeds[:players]
}

// meetingRounds returns the round in which each two seeds would meet, by following
// the edges of a real bracket.
func meetingRounds(t *testing.T, seeds []qualifier) [][]int {
	ids, rounds := make([]swiss.ID, len(seeds)), make([][]int, len(seeds))
	for i, q := range seeds {
		ids[i], rounds[i] = q.id, make([]int, len(seeds))
	}
	b, err := bracket.New(bracket.Rules{}, ids)
	if err != nil {
		t.Fatal(err)
	}
	below := map[bracket.MatchID][]int{}
	for _, n := range b.Graph() {
		var sides [2][]int
		for i, s := range n.Slots {
			if sides[i] = below[s.From]; s.Seed > 0 {
				sides[i] = []int{s.Seed - 1}
			}
		}
		for _, x := range sides[0] {
			for _, y := range sides[1] {
				rounds[x][y], rounds[y][x] = n.Round, n.Round
			}
		}
		below[n.ID()] = slices.Concat(sides[0], sides[1])
	}
	return rounds
}

// firstClash returns the first round in which two of one pool can meet.
func firstClash(seeds []qualifier, rounds [][]int) int {
	first := 99
	for x := range seeds {
		for y := range x {
			if seeds[x].pool == seeds[y].pool {
				first = min(first, rounds[x][y])
			}
		}
	}
	return first
}

// canAvoid reports whether the seeds from i on can be ordered, each within their
// place, so that no two of one pool can meet in a round or before it.
func canAvoid(seeds []qualifier, rounds [][]int, round, i int) bool {
	for j := i; j < len(seeds) && seeds[j].place == seeds[i].place; j++ {
		seeds[i], seeds[j] = seeds[j], seeds[i]
		fits := true
		for x := range i {
			fits = fits && (seeds[x].pool != seeds[i].pool || rounds[x][i] > round)
		}
		fits = fits && canAvoid(seeds, rounds, round, i+1)
		seeds[i], seeds[j] = seeds[j], seeds[i]
		if fits {
			return true
		}
	}
	return i == len(seeds)
}

func TestNoDrawKeepsPoolMatesApartForLonger(t *testing.T) {
	for pools := 2; pools <= 6; pools++ {
		for players := pools + 1; players <= 16; players++ {
			for trial := range uint64(3) {
				lots := seeded.New(trial, "test", 0)
				merit := finishers(pools, players, &lots)
				seeds, rounds := slices.Clone(merit), meetingRounds(t, merit)
				keepApart(seeds, &lots)
				first := firstClash(seeds, rounds)
				if canAvoid(merit, rounds, first, 0) {
					t.Errorf("%v: pool-mates can meet in round %d, and need not", seeds, first)
				}
				for i := range seeds {
					if seeds[i].place != merit[i].place || !slices.Contains(seeds, merit[i]) {
						t.Fatalf("%v became %v", merit, seeds)
					}
				}
			}
		}
	}
}

func TestLargeDrawsKeepPoolMatesApartToTheEnd(t *testing.T) {
	for _, test := range []struct{ pools, players, round int }{
		{8, 16, 4}, {8, 32, 4}, {12, 32, 4}, {16, 64, 5}, {8, 64, 4}, {24, 48, 6}, {32, 96, 6}, {256, 512, 9},
	} {
		for trial := range uint64(3) {
			lots := seeded.New(trial, "test", 0)
			seeds := finishers(test.pools, test.players, &lots)
			keepApart(seeds, &lots)
			if first := firstClash(seeds, meetingRounds(t, seeds)); first != test.round {
				t.Errorf("%+v: pool-mates can meet in round %d", test, first)
			}
		}
	}
}

func TestADrawWithoutClashesKeepsItsOrder(t *testing.T) {
	merit := []qualifier{{"a1", 0, 1}, {"b1", 1, 1}, {"a2", 0, 2}, {"b2", 1, 2}}
	seeds, lots := slices.Clone(merit), seeded.New(0, "test", 0)
	if keepApart(seeds, &lots); !slices.Equal(seeds, merit) {
		t.Errorf("got %v", seeds)
	}
}

func BenchmarkKeepApart(b *testing.B) {
	for _, size := range [][2]int{{6, 16}, {3, 3000}, {10_000, 40_000}} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				lots := seeded.New(0, "test", 0)
				keepApart(finishers(size[0], size[1], &lots), &lots)
			}
		})
	}
}
