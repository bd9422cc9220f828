package bracket

// doubleElimination draws 2^k lines. Each match is in the earliest round that
// it can be in: upper round r is round r, and lower round j is round j+1, at the
// tables after the upper bracket's.
//
// The lower bracket has 2(k-1) rounds. The first pairs the losers of upper round
// 1. In each even one, its survivors meet those who have just dropped, and in
// each later odd one they meet each other.
func doubleElimination(k int, final GrandFinal) draw {
	lowerRounds := 2 * (k - 1)
	upperSize := func(r int) int { return 1 << k >> r } // 0 after the upper final
	lowerSize := func(j int) int { return 1 << (k - 1) >> ((j + 1) / 2) }

	sizes := []int{upperSize(1)}
	for j := 1; j <= lowerRounds; j++ {
		sizes = append(sizes, upperSize(j+1)+lowerSize(j))
	}
	switch final {
	case WithReset:
		sizes = append(sizes, 1, 1)
	case PlayedOnce:
		sizes = append(sizes, 1)
	case NotPlayed:
	}
	d := blankDraw(sizes)
	upper := func(r int) int { return d.first[r-1] }
	lower := func(j int) int { return d.first[j] + upperSize(j+1) }
	d.entry, d.title = standardEntry(k), upper(k)

	// Where the two brackets' winners go, and the best place open to the lower's.
	upperEnd, lowerEnd, lowerBest := nowhere, nowhere, int32(1)
	if final != NotPlayed {
		d.title = d.first[lowerRounds+1]
		upperEnd, lowerEnd, lowerBest = seatOf(d.title, 0), seatOf(d.title, 1), 0
		for n := d.title; n < len(d.links); n++ {
			d.links[n].section, d.links[n].out = Finals, 1
		}
	}
	if final == WithReset {
		d.links[d.title].winnerTo, d.links[d.title].loserTo = seatOf(d.title+1, 0), seatOf(d.title+1, 1)
	}

	// From the lower final back, so that each round's place follows from the last.
	for j, out := lowerRounds, 2; j >= 1; j, out = j-1, out+lowerSize(j) {
		for table := range lowerSize(j) {
			l := &d.links[lower(j)+table]
			l.section, l.best, l.out = Lower, lowerBest, int32(out)
			switch {
			case j == lowerRounds:
				l.winnerTo = lowerEnd
			case j%2 == 1:
				l.winnerTo = seatOf(lower(j+1)+table, 1)
			default:
				l.winnerTo = seatOf(lower(j+1), 0) + seat(table)
			}
		}
	}
	for r := 1; r <= k; r++ {
		for table := range upperSize(r) {
			l := &d.links[upper(r)+table]
			l.winnerTo, l.loserTo, l.out = upperEnd, lowerEnd, 1
			if r < k {
				l.winnerTo = seatOf(upper(r+1), 0) + seat(table)
			}
			switch {
			case k == 1: // two players have no lower bracket
				continue
			case r == 1:
				l.loserTo = seatOf(lower(1), 0) + seat(table)
			default:
				l.loserTo = seatOf(lower(2*(r-1))+dropTable(k, r, table), 0)
			}
			l.out = d.links[l.loserTo.match()].out
		}
	}
	return d
}

// dropTable returns the table of the lower bracket, from 0, to which the loser
// at a table of upper round r drops.
//
// Two players who met in the upper bracket drop from the same part of it, in
// different rounds. So each round flips some of the four leading bits of the
// table: the first swaps the halves of the lower bracket, the second the quarters
// within each half, and so on. The earlier the bit in which two rounds differ,
// the more matches both players must win to meet again.
func dropTable(k, r, table int) int {
	if r == k {
		return 0
	}
	tableBits := k - r
	return table ^ int(dropFlips[k][r-2])<<tableBits>>4
}

// dropFlips holds, for each k, the flips of upper rounds 2 to k-1. A local search
// chose them for the latest possible first rematch and then the fewest expected,
// with every match a coin toss: 0.625 for 8 players, 0.75 for 16 and 0.70 to 0.74
// for more. Saved brackets rest on these values, so they never change.
var dropFlips = [...][]uint8{
	3:  {8},
	4:  {12, 0},
	5:  {4, 12, 0},
	6:  {13, 10, 4, 8},
	7:  {4, 11, 14, 0, 8},
	8:  {4, 6, 11, 14, 0, 8},
	9:  {2, 4, 7, 12, 10, 0, 8},
	10: {10, 8, 14, 12, 2, 4, 8, 0},
	11: {6, 12, 14, 10, 8, 5, 2, 12, 0},
	12: {3, 7, 14, 12, 8, 11, 5, 0, 12, 0},
	13: {9, 14, 15, 1, 3, 6, 5, 13, 10, 0, 8},
	14: {2, 12, 11, 10, 3, 1, 6, 4, 8, 14, 0, 8},
	15: {13, 12, 2, 10, 11, 3, 1, 6, 4, 9, 14, 0, 8},
	16: {15, 12, 3, 14, 10, 11, 2, 1, 6, 5, 9, 12, 0, 8},
	17: {4, 11, 9, 7, 6, 2, 3, 14, 13, 10, 8, 1, 4, 12, 0},
}
