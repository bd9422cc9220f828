package roundrobin

import (
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

func TestARoundHasJustTheGamesThatItLists(t *testing.T) {
	for _, m := range []Method{{Cycles: 2}, {Cycles: 2, SwapLastTwo: true}} {
		for slots := 2; slots <= 12; slots++ {
			for round := range m.Rounds(slots) {
				w := m.berger(slots, round)
				for i := range slots * slots {
					g := pairing.Pair{First: int32(i / slots), Second: int32(i % slots)}
					if g.First != g.Second && w.has(g) != slices.Contains(w.games(), g) {
						t.Errorf("%+v, %d slots, round %d: has(%v) is %v", m, slots, round, g, w.has(g))
					}
				}
			}
		}
	}
}
