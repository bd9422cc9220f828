package dutch

import "github.com/arbiter/arbiter/swiss/internal/pairing/matching"

type digit = matching.Digit

// layout gives each criterion of a bracket its digit in the cost of an edge.
//
// A list of scores takes a digit for each band of MDPs, from the highest, which
// counts that band's entries. The rules compare such lists from the top, and so
// does that. Residents need no digit: they fill the list up to a known length.
type layout struct {
	matching.Digits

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

func (l *layout) list(sizes []uint64) []digit {
	digits := make([]digit, len(sizes), len(sizes)+1)
	for i, n := range sizes {
		digits[i] = l.Next(n)
	}
	return digits
}

// newLayout takes the number of MDPs in each band, and whether b has a topscorer.
func (e *engine) newLayout(b *bracket, bands []uint64, topscorers bool) layout {
	var l layout
	var history uint64 // bounds any count of one player's rounds
	if e.lenient || e.settlesBye(b) {
		for v := range e.f.Players {
			p := &e.f.Players[v]
			history = max(history, uint64(len(p.Met)), uint64(p.Byes), uint64(p.Unplayed))
		}
	}
	if all := uint64(len(e.players)); e.lenient {
		l.secondBye, l.rematches, l.clashes = l.Next(history+1), l.Next(all), l.Next(all)
		l.meetings, l.repeaters = l.Next(all*history*history), l.Next(all*history)
		l.byeScore = l.Next(uint64(len(e.groups)))
	}
	n, mdps := uint64(len(b.members)), uint64(b.mdps)
	l.floaters, l.floaterScores = l.Next(n), l.list(bands)
	l.beyond = l.Next(n + uint64(e.group(b.group+1).own.size))
	l.beyondScores = append(l.list(bands), l.Next(n))
	l.unplayed = l.Next(history)
	limits := n * count[uint64](topscorers) // only a topscorer's game can pass a limit
	l.wide, l.third, l.denied, l.strong = l.Next(limits), l.Next(limits), l.Next(n/2), l.Next(n/2)
	for round := range 2 {
		l.downAgain[round], l.upAgain[round] = l.Next(n), l.Next(mdps)
	}
	for round := range 2 {
		l.downScores[round], l.upScores[round] = l.list(bands), l.list(bands)
	}
	// The exchange starts a new word, so that the other models can leave it out.
	l.criteria = l.Words
	l.EndWord()
	l.exchanged, l.distance = l.Next(n), l.Next(2*n*(n+1))
	return l
}
