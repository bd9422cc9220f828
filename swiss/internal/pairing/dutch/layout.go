package dutch

import (
	"math/bits"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// digit is the place of one criterion in the cost of an edge.
type digit struct{ word, shift int }

func (d digit) add(cost []uint64, n uint64) { cost[d.word] += n << d.shift }

// layout packs the criteria of a bracket into words, the most important first.
// Each digit is wide enough for its total over a matching, so that none carries
// and comparing words compares criteria.
//
// A list of scores takes a digit for each band of MDPs, from the highest, which
// counts that band's entries. The rules compare such lists from the top, and so
// does that. Residents need no digit: they fill the list up to a known length.
type layout struct {
	words, freeBits int

	// The concessions of a lenient round, as Method.Pair lists them, and then C5.
	// In any other round these are absolute, and take no room.
	secondBye, rematches, clashes, meetings, repeaters, byeScore digit

	floaters      digit   // C6
	floaterScores []digit // C7
	beyond        digit   // C8: those whom the next bracket leaves
	beyondScores  []digit // and their scores, with one more digit for this bracket's residents
	unplayed      digit   // C9

	wide, third, denied, strong digit // C10 to C13

	// Repeated floats, by how many rounds before the last they were had.
	downAgain, upAgain   [2]digit   // C14 and C16; C15 and C17
	downScores, upScores [2][]digit // C18 and C20; C19 and C21

	criteria            int   // the words so far
	exchanged, distance digit // 4.3, steps 1 and 2
}

// next returns a new digit, below all so far, for totals up to most.
func (l *layout) next(most uint64) digit {
	width := bits.Len64(most)
	if l.words == 0 || width > l.freeBits {
		l.words, l.freeBits = l.words+1, bits.Len64(matching.MaxTotal-1)
	}
	l.freeBits -= width
	return digit{l.words - 1, l.freeBits}
}

func (l *layout) list(sizes []uint64) []digit {
	digits := make([]digit, len(sizes), len(sizes)+1)
	for i, n := range sizes {
		digits[i] = l.next(n)
	}
	return digits
}

// newLayout takes the number of MDPs in each band.
func (e *engine) newLayout(b *bracket, bands []uint64) layout {
	var l layout
	var history uint64 // bounds any count of one player's rounds
	if e.lenient || e.settlesBye(b) {
		for v := range e.f.Players {
			p := &e.f.Players[v]
			history = max(history, uint64(len(p.Met)), uint64(p.Byes), uint64(p.Unplayed))
		}
	}
	if all := uint64(len(e.players)); e.lenient {
		l.secondBye, l.rematches, l.clashes = l.next(history+1), l.next(all), l.next(all)
		l.meetings, l.repeaters = l.next(all*history*history), l.next(all*history)
		l.byeScore = l.next(uint64(len(e.groups)))
	}
	n, mdps := uint64(len(b.members)), uint64(b.mdps)
	l.floaters, l.floaterScores = l.next(n), l.list(bands)
	l.beyond = l.next(n + uint64(e.group(b.group+1).own.size))
	l.beyondScores = append(l.list(bands), l.next(n))
	l.unplayed = l.next(history)
	l.wide, l.third, l.denied, l.strong = l.next(n), l.next(n), l.next(n/2), l.next(n/2)
	for round := range 2 {
		l.downAgain[round], l.upAgain[round] = l.next(n), l.next(mdps)
	}
	for round := range 2 {
		l.downScores[round], l.upScores[round] = l.list(bands), l.list(bands)
	}
	// The exchange starts a new word, so that the other models can leave it out.
	l.criteria, l.freeBits = l.words, 0
	l.exchanged, l.distance = l.next(n), l.next(2*n*(n+1))
	return l
}
