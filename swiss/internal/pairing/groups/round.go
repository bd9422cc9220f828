package groups

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// What stands in place of a player, a mate or a circle.
const (
	none    int32 = -1
	resting int32 = -2 // the mate of the player with the bye
)

// round is the work on one field. Inside the package a player is known by
// rank: their place, from 0, by score and then by seed.
type round struct {
	ctx   context.Context
	f     *pairing.Field
	style Style
	seed  uint64

	players []player
	starts  []int32 // the first player of each score group, then their number
	mates   []int32
	lots    []uint64 // under Random

	rematching bool // no legal pairing exists, and the field allows rematches

	openRounds int32   // those that the look-ahead had to search for, and found
	overruled  []int32 // the mates that the look-ahead replaced, if it did

	census  census
	scratch []int32
}

func newRound(ctx context.Context, f *pairing.Field, style Style) *round {
	n := len(f.Players)
	lots := seeded.New(f.Seed, "score groups", uint64(f.Round))
	r := &round{ctx: ctx, f: f, style: style, seed: lots.Uint64(), players: make([]player, n), mates: make([]int32, n)}
	scores := make([]uint64, n)
	r.rank(scores)
	if style == Random {
		r.lots = scores // done with
		for u := range r.lots {
			r.lots[u] = lots.Uint64()
		}
	}
	return r
}

func (r *round) groups() int32                { return int32(len(r.starts) - 1) }
func (r *round) size(g int32) int32           { return r.starts[g+1] - r.starts[g] }
func (r *round) of(u int32) *pairing.Player   { return &r.f.Players[r.players[u].index] }
func (r *round) join(u, v int32)              { r.mates[u], r.mates[v] = v, u }
func (r *round) hasBye() bool                 { return len(r.players)%2 == 1 }
func (r *round) stream(g int32) seeded.Stream { return seeded.New(r.seed, "", uint64(g)) }

func (r *round) unpair() {
	for u := range r.mates {
		r.mates[u] = none
	}
}

// queue is one of the orders in which players are picked.
type queue uint8

const (
	forBye       queue = iota // the lowest first
	forGoingDown              // the lowest first
	forComingUp               // the highest first
)

// turn returns a player's place in a queue; the least is picked first. Under
// Random each queue is led by another third of the player's lot.
func (r *round) turn(q queue, u int32) uint64 {
	switch {
	case r.style == Random:
		return bits.RotateLeft64(r.lots[u], 21*int(q))
	case q == forComingUp:
		return uint64(u)
	}
	return ^uint64(u)
}

// byTurn sorts players into the order of a queue.
func (r *round) byTurn(list []int32, q queue) []int32 {
	slices.SortFunc(list, func(u, v int32) int { return cmp.Compare(r.turn(q, u), r.turn(q, v)) })
	return list
}

// inTurn returns the unpaired players of a group in the order of a queue.
func (r *round) inTurn(g int32, q queue) []int32 {
	return r.byTurn(slices.DeleteFunc(span(r.starts[g], r.starts[g+1]), func(u int32) bool { return r.mates[u] != none }), q)
}

// byeClaim orders the claims to the bye; the least is the best.
type byeClaim [4]int32

func (r *round) claim(u int32) byeClaim {
	p := r.of(u)
	claim := byeClaim{one(p.ByeBarred), p.Byes, -r.players[u].group, -u}
	if r.style == Random {
		claim[3] = 0
	}
	return claim
}

func (c byeClaim) compare(d byeClaim) int { return slices.Compare(c[:], d[:]) }

// bestClaimant returns a player with the best claim to the bye.
func (r *round) bestClaimant() int32 {
	best := int32(len(r.players) - 1)
	for u := best - 1; u >= 0 && (r.of(best).ByeBarred || r.of(best).Byes > 0); u-- {
		if r.claim(u).compare(r.claim(best)) < 0 {
			best = u
		}
	}
	return best
}

// lineUpForBye marks those whose claim is that of u, and returns their number.
func (r *round) lineUpForBye(u int32) (count int32) {
	for v := range r.players {
		r.players[v].mayRest = false
	}
	claim, g := r.claim(u), r.players[u].group
	for v := r.starts[g]; v < r.starts[g+1]; v++ {
		if v == u || r.style == Random && r.claim(v) == claim {
			r.players[v].mayRest = true
			count++
		}
	}
	return count
}

func one(b bool) int32 {
	if b {
		return 1
	}
	return 0
}
