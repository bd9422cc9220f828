package roundrobin

import "github.com/arbiter/arbiter/swiss/internal/pairing"

// wheel is one round of the Berger tables. The last slot stays put while the others
// turn round it in a ring; in an odd field it is empty, and whoever would meet it
// rests. The rest meet across the ring, at equal distances from that player.
type wheel struct {
	slots, ring  int32
	pivot        int32 // who meets the last slot
	pivotIsBlack bool
	returnLeg    bool // all colours are the other way round
}

// berger returns a round between so many slots, counted from 0.
func (m Method) berger(slots, round int) wheel {
	ring := slots - 1 + slots%2
	cycle, round := round/ring, round%ring
	if m.SwapLastTwo && cycle == 0 && ring > 1 && round >= ring-2 {
		round = (ring - 2) + (ring - 1) - round
	}
	pivot := round * ((ring + 1) / 2) % ring
	return wheel{slots: int32(slots), ring: int32(ring), pivot: int32(pivot), pivotIsBlack: round%2 == 1, returnLeg: cycle%2 == 1}
}

// games returns those of the round by table.
func (w wheel) games() []pairing.Pair {
	games := make([]pairing.Pair, 0, w.slots/2)
	if w.ring < w.slots {
		games = append(games, w.inLeg(w.pivotsGame()))
	}
	for step := int32(1); step <= w.ring/2; step++ {
		games = append(games, w.inLeg(pairing.Pair{First: w.onRing(w.pivot + step), Second: w.onRing(w.pivot - step)}))
	}
	return games
}

// has reports whether a game, with its colours, is one of the round's. Every round
// asks that of each earlier game, so it does not list them.
func (w *wheel) has(g pairing.Pair) bool {
	g = w.inLeg(g)
	if g.First == w.ring || g.Second == w.ring {
		return g == w.pivotsGame()
	}
	step := w.onRing(g.First - w.pivot)
	return step <= w.ring/2 && g.Second == w.onRing(w.pivot-step)
}

func (w *wheel) pivotsGame() pairing.Pair {
	if w.pivotIsBlack {
		return pairing.Pair{First: w.ring, Second: w.pivot}
	}
	return pairing.Pair{First: w.pivot, Second: w.ring}
}

// inLeg turns a game of the first cycle into that of this one, or back.
func (w *wheel) inLeg(g pairing.Pair) pairing.Pair {
	if w.returnLeg {
		return reversed(g)
	}
	return g
}

// onRing wraps a position that is less than one turn off the ring.
func (w *wheel) onRing(position int32) int32 {
	if position < 0 {
		return position + w.ring
	}
	if position >= w.ring {
		return position - w.ring
	}
	return position
}
