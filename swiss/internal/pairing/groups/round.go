package groups

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// What stands in place of a player, a mate or a club.
const (
	none   int32 = -1
	theBye int32 = -2 // the mate of the player with the bye
)

// round is the work on one field. Its lists are by rank.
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
	unproven   bool    // the look-ahead ran out of steps, so a better pairing may exist

	counts  counts  // of the remainder being paired
	scratch []int32 // room for its lists
	// vertexOf holds, by index in the field, the vertex in the latest face. For one
	// who is not in that, it is stale.
	vertexOf []int32
}

func newRound(ctx context.Context, f *pairing.Field, style Style) *round {
	n := len(f.Players)
	lots := seeded.New(f.Seed, "score groups", uint64(f.Round))
	r := &round{ctx: ctx, f: f, style: style, seed: lots.Uint64(), players: make([]player, n), mates: make([]int32, n)}
	r.rank()
	if style == Random {
		r.lots = make([]uint64, n)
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

// order is one of those in which the style picks players.
type order uint8

const (
	forBye       order = iota // the lowest first
	forGoingDown              // the lowest first
	forComingUp               // the highest first
)

// priority returns a player's place in an order; the least is picked first. Under
// Random each order is led by another third of the player's lot: 21 of its bits.
func (r *round) priority(o order, u int32) uint64 {
	switch {
	case r.style == Random:
		return bits.RotateLeft64(r.lots[u], 21*int(o))
	case o == forComingUp:
		return uint64(u)
	}
	return ^uint64(u)
}

// sorted sorts players into an order.
func (r *round) sorted(list []int32, o order) []int32 {
	slices.SortFunc(list, func(u, v int32) int { return cmp.Compare(r.priority(o, u), r.priority(o, v)) })
	return list
}

// byeClaim orders the claims to the bye, as criterion 3 does; the least is the best.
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

// bestClaimant returns a player with the best claim to the bye. Going up from the
// bottom, nobody beats the first who has had none.
func (r *round) bestClaimant() int32 {
	best := int32(len(r.players) - 1)
	for u := best - 1; u >= 0 && (r.of(best).ByeBarred || r.of(best).Byes > 0); u-- {
		if r.claim(u).compare(r.claim(best)) < 0 {
			best = u
		}
	}
	return best
}

// markClaimants marks those whose claim is that of u, and returns their number.
func (r *round) markClaimants(u int32) (count int32) {
	for v := range r.players {
		r.players[v].claimsBye = false
	}
	claim, g := r.claim(u), r.players[u].group
	for v := r.starts[g]; v < r.starts[g+1]; v++ {
		if v == u || r.style == Random && r.claim(v) == claim {
			r.players[v].claimsBye = true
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
