package dutch

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

func newRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func oneOf[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

func blankField(n int) *pairing.Field {
	f := &pairing.Field{Players: make([]pairing.Player, n), Initial: pairing.White}
	for v := range f.Players {
		f.Players[v].Number = int32(v + 1)
	}
	return f
}

func meet(f *pairing.Field, a, b int) {
	f.Players[a].Met = append(f.Players[a].Met, int32(b))
	f.Players[b].Met = append(f.Players[b].Met, int32(a))
}

// history reads colours such as "WBB".
func history(s string) (colours []pairing.Colour) {
	for _, c := range s {
		colours = append(colours, pairing.White+pairing.Colour(count[int](c == 'B')))
	}
	return colours
}

// wildField draws each fact on its own, so it is harsher than any real event.
func wildField(r *rand.Rand, n int) *pairing.Field {
	f := blankField(n)
	f.Initial = oneOf(r, pairing.White, pairing.White, pairing.Black, pairing.Black, pairing.NoColour)
	scores, top := oneOf(r, 1, 2, 2, 3, 4, 6, 10), oneOf(r, 0, 1, 2, 99, 99, 99)
	games, whites, floats := r.IntN(7), oneOf(r, 50, 50, 50, 70), oneOf(r, 0, 20, 60, 95)
	barred, bans, skew := oneOf(r, 0, 30, 80), oneOf(r, 0, 0, 0, 1, 3), r.IntN(3)
	for v := range f.Players {
		p := &f.Players[v]
		level := r.IntN(scores)
		if skew == 0 && r.IntN(4) > 0 {
			level = scores / 2
		}
		p.Score, p.Topscorer = int64(level)*50-100, level >= top
		for range games {
			c := pairing.White + pairing.Colour(count[int](r.IntN(100) >= whites))
			if k := len(p.Colours); k > 0 && r.IntN(3) > 0 {
				c = fide.Opposite(p.Colours[k-1])
			}
			if f.Initial != pairing.NoColour && r.IntN(6) > 0 {
				p.Colours = append(p.Colours, c)
			}
		}
		for i := range p.Floats {
			if r.IntN(100) < floats || skew == 1 && floats > 0 && v > n/2-2 {
				p.Floats[i] = oneOf(r, pairing.Down, pairing.Down, pairing.Up)
			}
		}
		for ban := range bans {
			if r.IntN(3) == 0 {
				p.Bans = append(p.Bans, int32(ban))
			}
		}
		p.Unplayed, p.ByeBarred = r.Int32N(3), r.IntN(100) < barred
		p.Byes = r.Int32N(3) * count[int32](p.ByeBarred)
	}
	met, across := oneOf(r, 0, 10, 25, 40, 60, 80), r.IntN(4) == 0
	for a := range n {
		for b := range a {
			// Meetings across the middle call for exchanges.
			if r.IntN(100) < met || across && b < n/2 && a >= n/2 && r.IntN(10) > 0 {
				for range oneOf(r, 1, 1, 1, 2) {
					meet(f, a, b)
				}
			}
		}
	}
	return f
}

// event plays a seeded tournament with draws, forfeits and withdrawals.
type event struct {
	players, rounds int
	colourless      bool
	accelerated     bool
	rematches       bool
	seed            uint64
	// result, if set, gives White's points, and then nobody forfeits or leaves.
	result func(white, black int32) int64
}

// riggedResults make scoregroups far more lopsided than chance does.
var riggedResults = []struct {
	name   string
	result func(white, black int32) int64
}{
	{"White wins", func(_, _ int32) int64 { return 100 }},
	{"the higher seed wins", func(w, b int32) int64 { return 100 * int64(count[int](w < b)) }},
	{"all draws", func(_, _ int32) int64 { return 50 }},
	{"White mostly wins", func(w, b int32) int64 { return 100 - 50*int64(max(0, (w*31+b*17)%19-16)) }},
}

// play shows each round's field to visit, and stops early at a dead end.
func (ev event) play(visit func(*pairing.Field, pairing.Result)) {
	r := newRand(ev.seed)
	all := blankField(ev.players)
	present := everyone(all)
	draws := oneOf(r, 1, 10, 30)
	for round := 1; round <= ev.rounds; round++ {
		if round > 1 && ev.result == nil {
			present = slices.DeleteFunc(present, func(int32) bool { return r.IntN(100) == 0 })
		}
		f := ev.field(all, present, round)
		res, err := (Method{}).Pair(context.Background(), f)
		if err != nil {
			return
		}
		visit(f, res)
		for _, v := range present {
			p := &all.Players[v]
			p.Floats = [2]pairing.Float{pairing.NoFloat, p.Floats[0]}
		}
		if res.Bye != nobody {
			all.Players[present[res.Bye]].Byes++
			unplayedWin(&all.Players[present[res.Bye]])
		}
		for _, p := range res.Pairs {
			a, b := present[p.First], present[p.Second]
			if ev.result == nil && r.IntN(40) == 0 {
				unplayedWin(&all.Players[a])
				all.Players[b].Unplayed++
				continue
			}
			meet(all, int(a), int(b))
			points := int64(100 * count[int]((a < b) == (r.IntN(10) < 7)))
			if r.IntN(100) < draws {
				points = 50
			}
			if ev.result != nil {
				points = ev.result(a, b)
			}
			gap := f.Players[p.First].Score - f.Players[p.Second].Score
			played(&all.Players[a], pairing.White, points, gap)
			played(&all.Players[b], pairing.Black, 100-points, -gap)
		}
	}
}

func unplayedWin(p *pairing.Player) {
	p.Score, p.Unplayed, p.ByeBarred, p.Floats[0] = p.Score+100, p.Unplayed+1, true, pairing.Down
}

func played(p *pairing.Player, c pairing.Colour, points, gap int64) {
	p.Score, p.Colours = p.Score+points, append(p.Colours, c)
	if gap > 0 {
		p.Floats[0] = pairing.Down
	} else if gap < 0 {
		p.Floats[0] = pairing.Up
	}
}

func (ev event) field(all *pairing.Field, present []int32, round int) *pairing.Field {
	f := &pairing.Field{Initial: pairing.White, Rematches: ev.rematches, Round: round, Rounds: ev.rounds}
	index := make([]int32, ev.players) // plus one
	for i, v := range present {
		index[v] = int32(i + 1)
	}
	for _, v := range present {
		p := all.Players[v]
		p.Met = make([]int32, 0, round)
		for _, w := range all.Players[v].Met {
			if index[w] > 0 {
				p.Met = append(p.Met, index[w]-1)
			}
		}
		if fast := (ev.rounds + 1) / 2; ev.accelerated && int(v) < (ev.players+3)/4*2 && round <= fast {
			p.Score += 50 + 50*int64(count[int](round <= (fast+1)/2))
		}
		p.Topscorer = round == ev.rounds && 2*p.Score > 100*int64(round-1)
		if ev.colourless {
			f.Initial, p.Colours = pairing.NoColour, nil
		}
		f.Players = append(f.Players, p)
	}
	return f
}
