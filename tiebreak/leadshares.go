package tiebreak

import (
	"math"
	"slices"

	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// buchholz is the lead in Sonneborn-Berger if weighted, and else in Buchholz.
func (d duel) buchholz(step int, rd reading, weighted bool, cutLow, cutHigh uint8) search.Lead {
	curve := func(p finisher) search.Curve {
		// The player asked about is in every duel, and a rival in several searches.
		key := curveOf{step, p}
		if _, known := d.curves[key]; !known {
			d.curves[key] = d.shares(p, rd, weighted, cutLow, cutHigh)
		}
		d.Steps -= 8 * d.rounds
		return d.curves[key]
	}
	ahead, behind := curve(d.ahead), curve(d.behind)
	if cutLow != 0 || cutHigh != 0 {
		return search.Gap(ahead, behind, 1)
	}
	return search.Sum(0, search.Difference(ahead.Terms, 1, behind.Terms, 1)...)
}

// curveOf names a tie-break of the list, and a player with their result.
type curveOf struct {
	step int
	finisher
}

// shares is view.total as a curve, with a term for each round, merged if none is
// cut. Given the player's own result, a round's share depends only on the game of
// that round's opponent.
func (f *forecast) shares(p finisher, rd reading, weighted bool, cutLow, cutHigh uint8) search.Curve {
	own := f.ending(p.result).view(rd)
	var mixed [3]view // by the result of the opponent's game
	for result := range search.Result(len(mixed)) {
		mixed[result] = *own
		mixed[result].opposing = f.ending(result).view(rd).opposing
	}
	row := own.row(p.i)
	terms, shares := make([]search.Term, len(row)), make([]share, len(row))
	lows, highs := make([]int64, len(row)), make([]int64, len(row))
	for r := range row {
		c, game := own.cell(row, r), f.noGame()
		if c.opponent != nobody {
			game = f.gameOf[c.opponent]
		}
		var amounts [3]int64
		for result := range amounts {
			if c.isGame(own.forfeits) {
				shares[r] = share{kind: gameShare, score: mixed[result].opposing[c.opponent]}
			} else {
				shares[r] = mixed[result].unplayedShare(p.i, r, c)
			}
			if amounts[result] = int64(shares[r].score); weighted {
				amounts[result] *= int64(c.points)
			}
		}
		terms[r], lows[r], highs[r] = search.ByResult(game, amounts), slices.Min(amounts[:]), slices.Max(amounts[:])
	}
	if cutLow == 0 && cutHigh == 0 {
		return search.Curve{Terms: search.Merge(terms)}
	}
	rounds := cuttable(shares, lows, highs, int(cutLow), int(cutHigh))
	ends := make([]share, len(rounds))
	return search.Curve{Terms: terms, Steps: len(row) * min(int(cutLow)+int(cutHigh), len(row)) / 2, Value: func(amounts []int64) (sum int64) {
		for _, amount := range amounts {
			sum += amount
		}
		for at, r := range rounds {
			ends[at] = shares[r]
			ends[at].score, ends[at].amount = Points(amounts[r]), amounts[r]
		}
		return sum - cutEnds(ends, cutLow, cutHigh)
	}}
}

// cuttable returns the rounds that Buchholz may cut, where each share lies between
// its low and its high. In a long event they are few.
func cuttable(shares []share, lows, highs []int64, cutLow, cutHigh int) (rounds []int) {
	// nth returns the nth least of some amounts, or for sign -1 the nth greatest.
	nth := func(amounts []int64, n int, sign int64) int64 {
		least := slices.Repeat([]int64{math.MaxInt64}, n)
		for r, amount := range amounts {
			if amount *= sign; shares[r].stands() && amount < least[n-1] {
				at, _ := slices.BinarySearch(least, amount)
				least = slices.Insert(least[:n-1], at, amount)
			}
		}
		return sign * least[n-1]
	}
	bottom, top := int64(math.MinInt64), int64(math.MaxInt64)
	if cutLow > 0 {
		bottom = nth(highs, cutLow, +1)
	}
	if cutHigh > 0 { // the low cut may take voluntary rounds from among the greatest
		top = nth(lows, cutLow+cutHigh, -1)
	}
	for r, sh := range shares {
		if sh.voluntary || lows[r] <= bottom || highs[r] >= top {
			rounds = append(rounds, r)
		}
	}
	return rounds
}
