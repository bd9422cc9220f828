package trf

import (
	"math/bits"

	"github.com/arbiter/arbiter/swiss"
)

// A player's record ends its personal part with the total of points. The total
// is never taken on trust, but it is evidence where the rest leaves a doubt.

// sum returns the points of a player's results so far, and what the pending games
// would add as draws.
func (r *reader) sum(e *entrant, v *values) (sum, open swiss.Points) {
	for round := 1; round <= r.started; round++ {
		if c := e.in(round); c.result == pending {
			open += v.of(c)
		} else {
			sum += v.of(c)
		}
	}
	return sum, open
}

// explains reports whether a total is the sum of a player's results: with or
// without the byes granted for rounds to come, and with or without a draw for each
// pending game.
func (r *reader) explains(e *entrant, v *values, total swiss.Points) bool {
	sum, open := r.sum(e, v)
	for round := r.started + 1; round <= max(len(e.cells), r.started)+1; round++ {
		if total == sum || total == sum+open {
			return true
		}
		if c := e.in(round); c.result != 0 {
			sum += v.of(c)
		}
	}
	return false
}

// addsUp reports whether a player's total, if there is one, is that of the
// results and the adjustments, with or without those for rounds to come.
func (r *reader) addsUp(e *entrant, v *values) bool {
	return !e.hasPoints ||
		r.explains(e, v, e.points-e.adjusted(0, r.started)) ||
		r.explains(e, v, e.points-e.adjusted(0, swiss.MaxRounds))
}

// checkTotal compares a player's total with the results.
func (r *reader) checkTotal(e *entrant, v *values) {
	if r.addsUp(e, v) {
		return
	}
	sum, _ := r.sum(e, v)
	sum += e.adjusted(0, r.started)
	switch {
	case r.explains(e, v, e.points):
		r.warn(e.line, pointsField.from, swiss.ErrAmbiguous, "the %v points of player %d leave out record 299, with which they are %v", e.points, e.rank, sum)
	case r.setup.TrustPoints:
		// It counts from the first round without a result, or else from the last.
		round := min(1, r.started)
		for round < r.started && !e.in(round).absent() {
			round++
		}
		e.adjustments = append(e.adjustments, swiss.Adjustment{Round: round, Player: e.ID, Points: e.points - sum, Reason: "points without a result"})
		r.warn(e.line, pointsField.from, swiss.ErrInvalid, "player %d has %v points, and the results add up to %v; the difference is an adjustment", e.rank, e.points, sum)
	case r.fillBlankByes(e, v, e.points-sum):
	default:
		e.broken = e.broken || len(e.cells) < r.started
		f := r.fail(e.line, pointsField.from, swiss.ErrInvalid, "player %d has %v points, but the results add up to %v", e.rank, e.points, sum)
		if r.blankRounds(e) != nil {
			f.Message += "; write U, F, H or Z in each blank round, and a bonus or penalty as record 299"
		}
		f.Players, f.Got, f.Want = []swiss.ID{e.ID}, e.points.String(), sum.String()
	}
}

// fillBlankByes reads the points that a total has too many as byes in the rounds
// whose result is blank, as older programs write them. Assumed: they are as many
// half-point byes as there is room for, and the earliest blank rounds hold them.
// It reports whether the blank rounds can hold those points.
func (r *reader) fillBlankByes(e *entrant, v *values, extra swiss.Points) bool {
	blanks := r.blankRounds(e)
	half, full := v[halfBye]-v[zeroBye], v[fullBye]-v[zeroBye]
	if half <= 0 || full <= 0 {
		return false
	}
	for fulls := range len(blanks) + 1 {
		rest := extra - swiss.Points(fulls)*full
		if rest < 0 || rest%half != 0 || rest/half > swiss.Points(len(blanks)-fulls) {
			continue
		}
		for i, round := range blanks[:fulls+int(rest/half)] {
			result, name := byte('H'), "a half-point bye"
			switch {
			case i >= fulls:
			case v[pairingBye] == v[fullBye] && r.takingPart(round)%2 == 0:
				// Nobody else has the round's pairing bye.
				result, name = 'U', "the pairing bye"
				r.present[round]++
			default:
				result, name = 'F', "a full-point bye"
			}
			e.cells = append(e.cells, make([]cell, max(0, round-len(e.cells)))...)
			e.cells[round-1] = cell{result: result}
			r.warn(e.line, inRound(resultField, round).from, swiss.ErrAmbiguous,
				"player %d has no result in round %d, and is taken to have had %s, since the total is %v; write U, F, H or Z to settle it", e.rank, round, name, e.points)
		}
		return true
	}
	return false
}

// blankRounds returns the past rounds in which a player has neither an opponent
// nor a result: those written "0000 -" if there are any, or else the empty ones.
func (r *reader) blankRounds(e *entrant) []int {
	var noResult, empty []int
	for round := 1; round <= r.started; round++ {
		mayBeCutOff := round > len(e.cells) && e.line == r.openLine
		if c := e.in(round); c.blank {
			noResult = append(noResult, round)
		} else if c.result == 0 && !mayBeCutOff {
			empty = append(empty, round)
		}
	}
	if noResult != nil {
		return noResult
	}
	return empty
}

// doubt is a value of the point system that programs read in two ways.
type doubt struct {
	slot           slot
	usual, another swiss.Points
	line, column   int
}

// settleDoubts gives each doubtful value its usual reading, unless the totals bear
// out the other. It warns where it departs from the usual, and where the totals
// cannot tell.
func (r *reader) settleDoubts(doubts []doubt) {
	if doubts == nil {
		return
	}
	// A reading has a bit for each doubt that it settles the other way.
	apply := func(reading uint) {
		for i, d := range doubts {
			r.values[d.slot] = setting[swiss.Points]{d.usual, d.line, d.column}
			if reading>>i&1 != 0 {
				r.values[d.slot].value = d.another
			}
		}
	}
	misfits, best := make([]int, 1<<len(doubts)), uint(0)
	for reading := range uint(len(misfits)) {
		apply(reading)
		v := r.statedValues()
		for i := range r.entrants {
			if !r.addsUp(&r.entrants[i], &v) {
				misfits[reading]++
			}
		}
		plainer := bits.OnesCount(reading) < bits.OnesCount(best)
		if misfits[reading] < misfits[best] || misfits[reading] == misfits[best] && plainer {
			best = reading
		}
	}
	apply(best)
	for i, d := range doubts {
		switch name := slotNames[d.slot]; {
		case best>>i&1 != 0:
			r.warn(d.line, d.column, swiss.ErrAmbiguous, "the totals show that %s is %v, where XXS makes it %v; end XXS with %s=%v", name, d.another, d.usual, name, d.another)
		case misfits[best] == misfits[best|1<<i]:
			r.warn(d.line, d.column, swiss.ErrAmbiguous, "%s is taken to be %v, and not %v; end XXS with %s= and its points to settle it", name, d.usual, d.another, name)
		}
	}
}
