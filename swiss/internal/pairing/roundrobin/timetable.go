package roundrobin

import (
	"slices"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// timetable splits games between slots into few rounds, which is to colour the
// edges of a graph. It starts from a number that no timetable can beat, and adds a
// round only when a bounded search finds no room for a game. That never happens
// between two pools (König's theorem); in general the fewest is NP-hard to find.
func timetable(slots int, games []pairing.Pair) [][]pairing.Pair {
	if len(games) == 0 {
		return nil
	}
	load := make([]int, slots)
	for _, g := range games {
		load[g.First]++
		load[g.Second]++
	}
	tables := slots / 2
	var t grid
	for range max(slices.Max(load), (len(games)+tables-1)/tables) {
		t = t.withRound(slots)
	}
	lots := seeded.New(0, "swiss/timetable", 0)
	for _, g := range games {
		if a, b, placed := t.place(g.First, g.Second, &lots); !placed {
			t = t.withRound(slots)
			t.set(len(t)-1, a, b)
		}
	}
	rounds := make([][]pairing.Pair, len(t))
	for r, opponents := range t {
		for a, b := range opponents {
			if int32(a) < b {
				rounds[r] = append(rounds[r], pairing.Pair{First: int32(a), Second: b})
			}
		}
	}
	return rounds
}

// grid holds for each round the opponent of each slot, or pairing.Nobody.
type grid [][]int32

func (t grid) withRound(slots int) grid {
	return append(t, slices.Repeat([]int32{pairing.Nobody}, slots))
}

func (t grid) set(round int, a, b int32) { t[round][a], t[round][b] = b, a }

// freeRound returns the first round from one on, going round the end, in which a
// slot has no game. A slot with a game to place has one.
func (t grid) freeRound(slot int32, from int) int {
	for t[from][slot] != pairing.Nobody {
		from = (from + 1) % len(t)
	}
	return from
}

// place finds a round for the game of a and b, moving others as needed. If it
// gives up, it returns the one game that is then without a round.
func (t grid) place(a, b int32, lots *seeded.Stream) (_, _ int32, placed bool) {
	// With this many, pools of equal size get the fewest rounds in every test.
	attempts := 200 * len(t)
	for attempt := range attempts {
		from := 0
		if attempt > 0 {
			from = lots.IntN(len(t))
		}
		x, y := t.freeRound(a, from), t.freeRound(b, from)
		// The games that follow from b in rounds x, y, x... are a chain (Kempe's). If
		// they exchange rounds b is free in x, and so is a unless the chain ends there.
		if chain := t.chain(b, x, y); chain[len(chain)-1] != a {
			for _, slot := range chain {
				t[x][slot], t[y][slot] = t[y][slot], t[x][slot]
			}
			t.set(x, a, b)
			return a, b, true
		}
		// The game takes round x all the same, and the one that b had there is next.
		ousted := t[x][b]
		t[x][ousted] = pairing.Nobody
		t.set(x, a, b)
		if a = ousted; lots.IntN(2) == 0 {
			a, b = b, a
		}
	}
	return a, b, false
}

// chain returns a slot that is free in round y, its opponent in x, theirs in y...
func (t grid) chain(slot int32, x, y int) (slots []int32) {
	for ; slot != pairing.Nobody; slot, x, y = t[x][slot], y, x {
		slots = append(slots, slot)
	}
	return slots
}
