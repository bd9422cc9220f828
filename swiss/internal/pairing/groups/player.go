package groups

import (
	"iter"
	"maps"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// player holds what the inner loops need to know, in 32 bytes: a large field's
// own records do not fit in the processor's cache.
type player struct {
	met   uint64 // the pairing.MetBit of each past opponent
	index int32  // in the field
	group int32
	// club is the largest ban or avoided group that the player is in.
	club      club
	record    sideRecord
	downs     int16
	owed      pairing.Colour // the side that they have had less often
	several   bool           // is in more than one club
	claimsBye bool           // is first in line for the bye
}

// club numbers bans (odd) and avoided groups (even) together.
type club int32

const noClub = club(none)

func (c club) isBan() bool { return c&1 == 1 }

func clubsOf(p *pairing.Player) iter.Seq[club] {
	return func(yield func(club) bool) {
		for _, n := range p.Bans {
			if !yield(club(2*n + 1)) {
				return
			}
		}
		for _, n := range p.Avoid {
			if !yield(club(2 * n)) {
				return
			}
		}
	}
}

// rank sorts the players by counting.
func (r *round) rank() {
	sizes := make(map[int64]int32)
	for i := range r.f.Players {
		sizes[r.f.Players[i].Score]++
	}
	scores := slices.Sorted(maps.Keys(sizes))
	// For now starts[g+1] is the next place in group g. It ends as the first of g+1.
	r.starts = make([]int32, len(scores)+2)
	groupOf := sizes
	for g := range int32(len(scores)) {
		score := scores[len(scores)-1-int(g)]
		r.starts[g+2], groupOf[score] = r.starts[g+1]+sizes[score], g
	}
	last, several := noClub, false
	for i := range r.f.Players {
		g := groupOf[r.f.Players[i].Score]
		p, at := &r.f.Players[i], &r.players[r.starts[g+1]]
		r.starts[g+1]++
		at.index, at.group, at.downs, at.club = int32(i), g, int16(p.Downs), noClub
		for _, opponent := range p.Met {
			at.met |= pairing.MetBit(opponent)
		}
		if r.f.Initial != pairing.NoColour {
			at.record = recordOf(p.Colours)
			at.owed = at.record.owed()
		}
		for c := range clubsOf(p) {
			at.several, at.club, last = at.club != noClub, c, max(last, c)
		}
		several = several || at.several
	}
	r.starts = r.starts[:len(scores)+1]
	if last != noClub {
		r.counts.members = make([]int32, last+1)
	}
	if several {
		r.keepLargestClubs()
	}
}

// keepLargestClubs gives each player the largest of their clubs, as the one
// most likely to leave too few opponents outside it.
func (r *round) keepLargestClubs() {
	sizes := r.counts.members
	for i := range r.f.Players {
		for c := range clubsOf(&r.f.Players[i]) {
			sizes[c]++
		}
	}
	for u := range r.players {
		p := &r.players[u]
		for c := range clubsOf(&r.f.Players[p.index]) {
			if sizes[c] > sizes[p.club] {
				p.club = c
			}
		}
	}
	clear(sizes)
}
