package stage

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/internal/seeded"
)

// keepApart reorders the seeds of a bracket so that players of one pool meet as
// late as they can. A player changes seeds only with one of the same place.
//
// It is a local search by least conflicts (Minton and others, 1992). While some
// player could meet a pool-mate sooner than the pool's size forces, each such
// player takes the best exchange, even if it gains nothing, and now and then any.
// The best draw seen is then brought back towards the order of merit. The steps are
// bounded, so a very large or tight draw may stop short of the best.
func keepApart(seeds []qualifier, lots *seeded.Stream) {
	const sweeps, oneIn = 200, 6
	d := newSeating(seeds)
	if len(d.mates) < 2 {
		return
	}
	best, bestClashes := slices.Clone(d.seedOf), d.clashes
	for sweep, conflicts := 0, true; conflicts && sweep < sweeps && d.steps < maxSteps; sweep++ {
		conflicts = false
		for p := len(seeds) - 1; p >= 0 && d.steps < maxSteps; p-- {
			if !d.isInConflict(p) {
				continue
			}
			conflicts = true
			d.exchange(p, d.partner(p, lots, sweep > 0 && lots.IntN(oneIn) == 0))
			// Copying after every exchange would be quadratic in a large field.
			if len(seeds) <= 256 && d.clashes.compare(&bestClashes) < 0 {
				best, bestClashes = slices.Clone(d.seedOf), d.clashes
			}
		}
		if d.clashes.compare(&bestClashes) < 0 {
			best, bestClashes = slices.Clone(d.seedOf), d.clashes
		}
	}
	d.seedOf, d.clashes, d.steps = best, bestClashes, 0
	d.tidy()
	for p, seed := range d.seedOf {
		seeds[seed] = d.players[p]
	}
}

// maxSteps bounds the pairs of pool-mates that each phase of the search looks at.
const maxSteps = 20_000_000

// clashes counts the pairs of pool-mates by the round in which they could meet.
type clashes [22]int

// compare puts first the count with fewer early clashes.
func (c *clashes) compare(other *clashes) int { return slices.Compare(c[:], other[:]) }

// seating is a draw under search. A player is their index in order of merit.
type seating struct {
	players []qualifier
	seedOf  []int
	line    []uint        // each seed's line in the first round
	mates   map[int][]int // the players of each pool
	tier    [][2]int      // for each player, the range of those with the same place
	rounds  int
	clashes clashes // as a change from the order of merit
	steps   int
}

func newSeating(seeds []qualifier) *seating {
	n := len(seeds)
	d := &seating{players: slices.Clone(seeds), mates: map[int][]int{}, rounds: bits.Len(uint(n - 1))}
	d.line = make([]uint, 1<<d.rounds)
	for size := 1; size < len(d.line); size *= 2 {
		for seed := range size {
			d.line[seed] *= 2
			d.line[2*size-1-seed] = d.line[seed] + 1
		}
	}
	start, end := 0, 0
	for p, q := range seeds {
		if p == end {
			for start, end = p, p+1; end < n && q.place > 0 && seeds[end].place == q.place; {
				end++
			}
		}
		d.seedOf, d.tier = append(d.seedOf, p), append(d.tier, [2]int{start, end})
		if q.place > 0 {
			d.mates[q.pool] = append(d.mates[q.pool], p)
		}
	}
	return d
}

// roundOf returns the round, from 1, in which two players would meet.
func (d *seating) roundOf(p, q int) int { return bits.Len(d.line[d.seedOf[p]] ^ d.line[d.seedOf[q]]) }

// isInConflict reports whether p could meet a pool-mate early. Two can be kept
// apart until the last round, up to four until the one before, and so on.
func (d *seating) isInConflict(p int) bool {
	if d.players[p].place == 0 {
		return false
	}
	mates := d.mates[d.players[p].pool]
	latest := d.rounds + 1 - bits.Len(uint(len(mates)-1))
	d.steps += len(mates)
	return slices.ContainsFunc(mates, func(q int) bool { return q != p && d.roundOf(p, q) < latest })
}

// exchange has two players of one place, and so of different pools, change seeds.
func (d *seating) exchange(p, q int) {
	count := func(sign int) {
		for _, player := range [2]int{p, q} {
			mates := d.mates[d.players[player].pool]
			d.steps += len(mates)
			for _, mate := range mates {
				d.clashes[d.roundOf(player, mate)] += sign
			}
		}
	}
	count(-1)
	d.seedOf[p], d.seedOf[q] = d.seedOf[q], d.seedOf[p]
	count(+1)
}

// nearby returns the range of players with whom p may change seeds.
func (d *seating) nearby(p int) (from, to int) {
	const reach = 32 // so many seeds either way lie in every part of the draw
	return max(d.tier[p][0], p-reach), min(d.tier[p][1], p+reach+1)
}

// partner returns the player whose exchange with p leaves the fewest clashes, by
// lot among equals, or any player. It is p if there is no other.
func (d *seating) partner(p int, lots *seeded.Stream, anyWillDo bool) int {
	from, to := d.nearby(p)
	if anyWillDo {
		return from + lots.IntN(to-from)
	}
	best, fewest, equals := p, clashes{}, 0
	for q := from; q < to; q++ {
		if q == p {
			continue
		}
		d.exchange(p, q)
		switch order := d.clashes.compare(&fewest); {
		case equals == 0 || order < 0:
			best, fewest, equals = q, d.clashes, 1
		case order == 0:
			if equals++; lots.IntN(equals) == 0 {
				best = q
			}
		}
		d.exchange(p, q)
	}
	return best
}

// tidy makes each exchange that lessens the clashes, or that adds none and gives
// the better player the better seed.
func (d *seating) tidy() {
	for changed := true; changed; {
		changed = false
		for p := 0; p < len(d.players) && d.steps < maxSteps; p++ {
			_, to := d.nearby(p)
			for q := p + 1; q < to; q++ {
				before := d.clashes
				d.exchange(p, q)
				if cmp.Or(d.clashes.compare(&before), d.seedOf[p]-d.seedOf[q]) < 0 {
					changed = true
				} else {
					d.exchange(p, q)
				}
			}
		}
	}
}
