package groups

import (
	"iter"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// player holds what the inner loops need to know, in 32 bytes: a large field's
// own records do not fit in the processor's cache.
type player struct {
	met   uint64 // the fingerprints of their past opponents
	index int32  // in the field
	group int32
	// circle is the largest ban or avoided group that the player is in.
	circle  circle
	record  sideRecord
	downs   int16
	owed    pairing.Colour // the side that they have had less often
	several bool           // is in more than one circle
	mayRest bool           // is first in line for the bye
}

// fingerprint returns one of 64 bits for an index of the field.
func fingerprint(index int32) uint64 { return 1 << (uint32(index) * golden >> 26) }

// golden is the multiplier of Fibonacci hashing.
const golden = 0x9e3779b1

// circle numbers bans (odd) and avoided groups (even) together.
type circle int32

const noCircle = circle(none)

func (c circle) isBan() bool { return c&1 == 1 }

func circlesOf(p *pairing.Player) iter.Seq[circle] {
	return func(yield func(circle) bool) {
		for _, n := range p.Bans {
			if !yield(circle(2*n + 1)) {
				return
			}
		}
		for _, n := range p.Avoid {
			if !yield(circle(2 * n)) {
				return
			}
		}
	}
}

// rank sorts the players by counting. It works in room, a word for each.
func (r *round) rank(room []uint64) {
	for i := range r.f.Players {
		room[i] = uint64(r.f.Players[i].Score) ^ 1<<63 // keeps the order of negative scores
	}
	var few [16]uint64
	scores := distinct(room, few[:0])
	r.starts = make([]int32, len(scores)+2)
	for i, score := range room {
		room[i] = uint64(len(scores) - 1 - countBelow(scores, score))
		r.starts[room[i]+2]++
	}
	for g := 2; g < len(r.starts); g++ {
		r.starts[g] += r.starts[g-1]
	}
	last, several := noCircle, false
	for i, g := range room {
		p, at := &r.f.Players[i], &r.players[r.starts[g+1]]
		r.starts[g+1]++
		at.index, at.group, at.downs, at.circle = int32(i), int32(g), int16(p.Downs), noCircle
		for _, opponent := range p.Met {
			at.met |= fingerprint(opponent)
		}
		if r.f.Initial != pairing.NoColour {
			at.record = recordOf(p.Colours)
			at.owed = at.record.owed()
		}
		for c := range circlesOf(p) {
			at.several, at.circle, last = at.circle != noCircle, c, max(last, c)
		}
		several = several || at.several
	}
	r.starts = r.starts[:len(scores)+1]
	if last != noCircle {
		r.census.members = make([]int32, last+1)
	}
	if several {
		r.keepLargestCircles()
	}
}

// distinct appends the different scores to an empty list, ascending.
func distinct(all, scores []uint64) []uint64 {
	const worthInserting = 256
	for i, score := range all {
		if at := countBelow(scores, score); at == len(scores) || scores[at] != score {
			scores = slices.Insert(scores, at, score)
		}
		if len(scores) > worthInserting {
			scores = append(scores, all[i:]...)
			slices.Sort(scores)
			return slices.Compact(scores)
		}
	}
	return scores
}

// countBelow counts the scores of an ascending list that are below one. A
// short list is read whole, which spares the processor a guess.
func countBelow(scores []uint64, score uint64) (count int) {
	if len(scores) > 24 {
		count, _ = slices.BinarySearch(scores, score)
		return count
	}
	for _, s := range scores {
		if s < score {
			count++
		}
	}
	return count
}

// keepLargestCircles gives each player the largest of their circles, as the one
// most likely to leave too few opponents outside it.
func (r *round) keepLargestCircles() {
	sizes := r.census.members
	for i := range r.f.Players {
		for c := range circlesOf(&r.f.Players[i]) {
			sizes[c]++
		}
	}
	for u := range r.players {
		p := &r.players[u]
		for c := range circlesOf(&r.f.Players[p.index]) {
			if sizes[c] > sizes[p.circle] {
				p.circle = c
			}
		}
	}
	clear(sizes)
}
