package dutch

import (
	"math/bits"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// digit is the place of one criterion in the cost of an edge.
type digit struct{ word, shift int }

func (d digit) add(cost []uint64, n uint64) { cost[d.word] += n << d.shift }

// layout packs the criteria of a bracket into words, the most important first.
// Each digit is wide enough for its total over a matching, so that comparing
// words compares criteria. A list of scores takes a digit for each score that a
// mover has, which counts that score's entries.
type layout struct {
	words, free int

	byes, rematches, clashes, meetings, repeaters digit // only when lenient
	byeScore                                      digit // C5, likewise

	floated     digit   // C6
	scores      []digit // C7
	beyond      digit   // C8
	beyondScore []digit // with one more digit, for the residents
	unplayed    digit   // C9

	wide, third, denied, strong digit      // C10 to C13
	repeat                      [4]digit   // C14 to C17
	repeatScores                [4][]digit // C18 to C21

	criteria            int   // the words so far
	exchanged, distance digit // 4.3, steps 1 and 2
}

// next returns a new digit, below all so far, for totals up to most.
func (l *layout) next(most uint64) digit {
	width := bits.Len64(most)
	if l.words == 0 || width > l.free {
		l.words, l.free = l.words+1, bits.Len64(matching.MaxTotal-1)
	}
	l.free -= width
	return digit{l.words - 1, l.free}
}

func (l *layout) list(sizes []uint64) []digit {
	digits := make([]digit, len(sizes), len(sizes)+1)
	for i, n := range sizes {
		digits[i] = l.next(n)
	}
	return digits
}

// newLayout takes the number of movers on each score, from the highest.
func (e *engine) newLayout(b *bracket, levels []uint64) layout {
	var l layout
	var history uint64 // bounds any count of one player's rounds
	if e.lenient || e.settlesBye(b) {
		for v := range e.f.Players {
			p := &e.f.Players[v]
			history = max(history, uint64(len(p.Met)), uint64(p.Byes), uint64(p.Unplayed))
		}
	}
	if all := uint64(len(e.players)); e.lenient {
		l.byes, l.rematches, l.clashes = l.next(history+1), l.next(all), l.next(all)
		l.meetings, l.repeaters = l.next(all*history*history), l.next(all*history)
		l.byeScore = l.next(uint64(len(e.groups)))
	}
	n, movers := uint64(len(b.members)), uint64(b.movers)
	l.floated, l.scores = l.next(n), l.list(levels)
	l.beyond = l.next(n + uint64(e.group(b.group+1).own.size))
	l.beyondScore = append(l.list(levels), l.next(n))
	l.unplayed = l.next(history)
	l.wide, l.third, l.denied, l.strong = l.next(n), l.next(n), l.next(n/2), l.next(n/2)
	l.repeat = [4]digit{l.next(n), l.next(movers), l.next(n), l.next(movers)}
	for i := range l.repeatScores {
		l.repeatScores[i] = l.list(levels)
	}
	l.criteria, l.free = l.words, 0
	l.exchanged, l.distance = l.next(n), l.next(2*n*(n+1))
	return l
}
