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
			shares, amounts := d.shares(p, rd, weighted)
			d.curves[key] = cutCurve(shares, amounts, cutLow, cutHigh)
		}
		d.Steps -= 8 * d.rounds
		return d.curves[key]
	}
	ahead, behind := curve(d.ahead), curve(d.behind)
	if cutLow != 0 || cutHigh != 0 {
		return search.Gap(ahead, behind, 1)
	}
	return search.Sum(0, search.Difference(ahead.Plain, 1, behind.Plain, 1)...)
}

// curveOf names a tie-break of the list, and a player with their result.
type curveOf struct {
	step int
	finisher
}

// openShare is the amount of a share by the result of a game.
type openShare struct {
	game    int32
	amounts [3]int64
}

// shares returns those of view.total, a round each. Given the player's own result,
// a round's share depends only on the game of that round's opponent.
func (f *forecast) shares(p finisher, rd reading, weighted bool) ([]share, []openShare) {
	own := f.ending(p.result).view(rd)
	var mixed [3]view // by the result of the opponent's game
	for result := range search.Result(len(mixed)) {
		mixed[result] = *own
		mixed[result].opposing = f.ending(result).view(rd).opposing
	}
	row := own.row(p.i)
	shares, open := make([]share, len(row)), make([]openShare, len(row))
	for r := range row {
		c, o := own.cell(row, r), &open[r]
		if o.game = f.noGame(); c.opponent != nobody {
			o.game = f.gameOf[c.opponent]
		}
		for result := range o.amounts {
			if c.isGame(own.forfeits) {
				shares[r] = share{kind: gameShare, score: mixed[result].opposing[c.opponent]}
			} else {
				shares[r] = mixed[result].unplayedShare(p.i, r, c)
			}
			if o.amounts[result] = int64(shares[r].score); weighted {
				o.amounts[result] *= int64(c.points)
			}
		}
	}
	return shares, open
}

// cutCurve returns the sum of some shares after the cuts. It presumes that the cuts
// fall where they do when every share is at its highest. The other shares are then a
// plain sum, in which the opponents that two players have in common cancel out, and
// the curve is only what it changes if a cut falls elsewhere.
func cutCurve(shares []share, open []openShare, cutLow, cutHigh uint8) search.Curve {
	for r := range shares {
		shares[r].amount = slices.Max(open[r].amounts[:])
		shares[r].score = Points(shares[r].amount)
	}
	cutEnds(shares, cutLow, cutHigh)
	curve := search.Curve{Plain: make([]search.Term, 0, len(shares))}
	var ends []share
	safe := int64(math.MinInt64) // a share that never falls below this escapes the low cut
	for r, sh := range shares {
		if sh.cut {
			curve.Terms, ends = append(curve.Terms, search.ByResult(open[r].game, open[r].amounts)), append(ends, sh)
			if !sh.voluntary {
				safe = max(safe, sh.amount)
			}
		}
	}
	presumed := len(ends)
	for r, sh := range shares {
		if sh.cut {
			continue
		}
		o := open[r]
		curve.Plain = append(curve.Plain, search.ByResult(o.game, o.amounts))
		if cutHigh > 0 || cutLow > 0 && sh.voluntary || slices.Min(o.amounts[:]) < safe {
			// The higher this share, the less there is to gain by cutting it instead.
			curve.Terms = append(curve.Terms, search.ByResult(o.game, [3]int64{-o.amounts[0], -o.amounts[1], -o.amounts[2]}))
			ends = append(ends, sh)
		}
	}
	curve.Plain, curve.Minor, curve.Steps = search.Merge(curve.Plain), len(ends)-presumed, len(ends)*presumed/2
	if curve.Minor == 0 { // the cuts can fall nowhere else
		return search.Curve{Plain: curve.Plain}
	}
	curve.Value = func(amounts []int64) (sum int64) {
		for at, amount := range amounts {
			if at < presumed {
				sum += amount
			} else {
				amount = -amount
			}
			ends[at].score, ends[at].amount, ends[at].cut = Points(amount), amount, false
		}
		return sum - cutEnds(ends, cutLow, cutHigh)
	}
	return curve
}
