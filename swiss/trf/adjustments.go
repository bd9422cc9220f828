package trf

import (
	"fmt"

	"github.com/arbiter/arbiter/swiss"
)

// adjustmentReason is that of an adjustment from record 299, which gives none.
const adjustmentReason = "bonus or penalty"

// The columns of record 299.
var (
	adjustmentKind   = span{5, 5}
	adjustmentMatch  = span{6, 12} // match points, in 8-11
	adjustmentPoints = span{13, 18}
)

// isAdjustment reports whether a record 299 is an arbiter's bonus or penalty.
// Assumed: that is what a blank for its kind means. The other kinds change what
// results are worth.
func isAdjustment(l *line) bool { return l.field(adjustmentKind) == "" && l.rest().text != "" }

func (r *reader) readAdjustment(l *line) {
	if w := l.word(adjustmentMatch); w.text != "" {
		if p, ok := r.points(l, w); ok && p != 0 {
			r.fail(l.number, w.column, swiss.ErrUnsupported, "match points belong to a team event")
		}
	}
	words := l.words(adjustmentPoints.from)
	if len(words) < 3 || words[0].column > adjustmentPoints.to || !l.blank(adjustmentMatch.to) {
		r.fail(l.number, dataColumn, swiss.ErrSyntax, "record 299 must give points in columns 14-17, a round in 20-22 and players from 24 on")
		return
	}
	points, _ := r.points(l, words[0])
	r.adjust(l, swiss.Adjustment{Points: points}, words[1:])
}

// adjust gives some points in the round of the first word to those whom the others name.
func (r *reader) adjust(l *line, a swiss.Adjustment, words []word) {
	round, isRound := r.number(l, words[0], "the round", 0, swiss.MaxRounds)
	switch {
	case !isRound:
		return
	case r.rounds.given() && round > r.rounds.value:
		r.fail(l.number, words[0].column, swiss.ErrInvalid, "the event has only %d rounds", r.rounds.value).Round = round
		return
	case round == 0:
		r.warn(l.number, words[0].column, swiss.ErrAmbiguous, "the points are for no one round, and are counted once, from the start of the event")
	}
	seen := map[*entrant]bool{}
	for _, w := range words[1:] {
		switch e := r.named(l, w); {
		case e == nil:
		case seen[e]:
			r.fail(l.number, w.column, swiss.ErrRepeatedPlayer, "player %d is named twice", e.rank).Players = []swiss.ID{e.ID}
		case len(e.adjustments) == maxAdjustments:
			r.fail(l.number, w.column, swiss.ErrLimit, "player %d has more than %d bonuses and penalties", e.rank, maxAdjustments)
		default:
			seen[e] = true
			a.Round, a.Player, a.Reason = round, e.ID, adjustmentReason
			e.adjustments = append(e.adjustments, a)
		}
	}
}

// maxAdjustments bounds those of one player.
const maxAdjustments = swiss.MaxRounds

// adjusted sums a player's bonuses and penalties for a run of rounds.
func (e *entrant) adjusted(from, to int) (sum swiss.Points) {
	for _, a := range e.adjustments {
		if from <= a.Round && a.Round <= to {
			sum += a.Points
		}
	}
	return sum
}

// writeAdjustments writes a record 299 for each, and notes those that count in
// the players' totals.
func (w *writer) writeAdjustments() {
	w.adjusted = make([]swiss.Points, len(w.players))
	written := make([]int, len(w.players))
	for _, a := range w.rec.Adjustments {
		seed := w.seeds[a.Player]
		if !fits(a.Points) || !fits(a.Secondary) || written[seed] == maxAdjustments {
			w.warn("Adjustments", "an adjustment that record 299 has no room for is left out, so the points and further pairings differ", a.Player)
			continue
		}
		written[seed]++
		if a.Round <= w.rec.Round {
			w.adjusted[seed] += a.Points
		}
		match, game := "", formatPoints(a.Points)
		if w.rules.GamePointsFirst {
			match = formatPoints(a.Secondary)
		} else if w.rules.GamePoints != nil {
			match, game = game, formatPoints(a.Secondary)
		}
		w.record("299", fmt.Sprintf("   %4s  %4s  %03d %s", match, game, a.Round, w.list([]swiss.ID{a.Player})))
		w.warn("Adjustments", "adjustments are written without their reasons as record 299, which other programs may refuse", a.Player)
	}
}
