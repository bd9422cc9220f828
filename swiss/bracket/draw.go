package bracket

import (
	"math/bits"
	"slices"
)

// draw is the graph of matches, which no result changes. Only the functions that
// build it know one kind of elimination from another.
type draw struct {
	links []link // by round and table, so that every edge leads forward
	first []int  // the first link of each round, then the number of links
	entry []seat // where each seed begins; seeds past the last player are byes
	title int    // the match that gives the title, unless a reset follows it
}

// link is one match of the draw.
type link struct {
	winnerTo, loserTo seat
	// best is the best place, from 0, that the winner can still reach, and out
	// the place of a loser who goes no further. Both are as in a full draw.
	best, out int32
	round     uint16 // from 1
	section   Section
}

// seat is one of a match's two slots: twice the match's index, plus 0 or 1.
type seat int32

const nowhere seat = -1

func seatOf(match, slot int) seat { return seat(2*match + slot) }

func (s seat) match() int { return int(s >> 1) }

func (s seat) slot() int { return int(s & 1) }

func newDraw(rules Rules, players int) draw {
	upperRounds := bits.Len(uint(players - 1))
	switch {
	case players == 1:
		return draw{}
	case rules.Elimination == Double:
		return doubleElimination(upperRounds, rules.GrandFinal)
	case rules.Elimination == Stepladder:
		return stepladder(players)
	}
	return singleElimination(upperRounds, rules.PlayFor)
}

// blankDraw returns rounds of the given sizes, whose matches lead nowhere.
func blankDraw(sizes []int) draw {
	first := make([]int, len(sizes)+1)
	for r, size := range sizes {
		first[r+1] = first[r] + size
	}
	links := make([]link, first[len(sizes)])
	for r := range sizes {
		for n := first[r]; n < first[r+1]; n++ {
			links[n] = link{winnerTo: nowhere, loserTo: nowhere, round: uint16(r + 1)}
		}
	}
	return draw{links: links, first: first}
}

// standardEntry returns each seed's line in the first round. Doubling a bracket
// puts beside each seed the one that makes their sum the same.
func standardEntry(rounds int) []seat {
	entry := make([]seat, 1<<rounds)
	for size := 1; size < len(entry); size *= 2 {
		for seed := range size {
			entry[seed] *= 2
			entry[2*size-1-seed] = entry[seed] + 1
		}
	}
	return entry
}

// singleElimination splits each round into blocks of equal width, each of which
// plays for a range of places. The winners of block k go on to block 2k of the
// next round and its losers to block 2k+1, where the rules have that block played.
func singleElimination(rounds int, playFor Placing) draw {
	sizes := make([]int, rounds)
	for r := range sizes {
		switch {
		case playFor == EveryPlace:
			sizes[r] = 1 << (rounds - 1)
		case playFor == ThirdPlace && r > 0 && r == rounds-1:
			sizes[r] = 2
		default:
			sizes[r] = 1 << (rounds - 1 - r)
		}
	}
	d := blankDraw(sizes)
	d.entry, d.title = standardEntry(rounds), d.first[rounds-1]
	for r, size := range sizes {
		width := 1 << (rounds - 1 - r)
		for table := range size {
			start := table &^ (width - 1) // of the block
			l := &d.links[d.first[r]+table]
			l.best, l.out = int32(2*start), int32(2*start+width)
			if width == 1 {
				continue
			}
			l.winnerTo = seatOf(d.first[r+1]+start, 0) + seat(table-start)
			if losersPlayOn := start+width/2 < sizes[r+1]; losersPlayOn {
				l.loserTo = l.winnerTo + seat(width)
				l.out = int32(2*start + 2*width - 1)
			}
		}
	}
	return d
}

// stepladder has one match a round. The seed who waited takes its first slot.
func stepladder(players int) draw {
	d := blankDraw(slices.Repeat([]int{1}, players-1))
	d.entry, d.title = make([]seat, players), players-2
	d.entry[players-1] = seatOf(0, 1)
	for n := range d.links {
		d.entry[players-2-n] = seatOf(n, 0)
		d.links[n].out = int32(players - 1 - n)
		if n != d.title {
			d.links[n].winnerTo = seatOf(n+1, 1)
		}
	}
	return d
}

// matchID returns the round and table of a match.
func (d *draw) matchID(n int) MatchID {
	round := int(d.links[n].round)
	return MatchID{Round: round, Table: n - d.first[round-1] + 1}
}

// matchAt is the inverse of matchID.
func (d *draw) matchAt(id MatchID) (n int, ok bool) {
	if id.Round < 1 || id.Round >= len(d.first) || id.Table < 1 || id.Table > d.first[id.Round]-d.first[id.Round-1] {
		return 0, false
	}
	return d.first[id.Round-1] + id.Table - 1, true
}
