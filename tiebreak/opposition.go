package tiebreak

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Unplayed is a way of counting unplayed rounds in Buchholz and
// Sonneborn-Berger. In a round robin none applies: forfeits are games, and
// other unplayed rounds add nothing (FIDE C.07, 15.2).
type Unplayed uint8

// The ways of counting, with their options in a tie-break's name.
const (
	// FIDE2026 is article 16 of FIDE C.07 from March 2026. An opponent's
	// requested byes count as draws if the opponent never came back. One's own
	// unplayed round is against a dummy on one's own score, capped at the
	// scheduled opponent's, or for a bye at a draw for every round.
	FIDE2026 Unplayed = iota
	// FIDE2024 (2024) is the edition of August 2024: the same without the caps.
	FIDE2024
	// SwissPerfect (SP) is Swiss Perfect 98 with BuchholzAdjust=1, as fitted to
	// one event's output. In Buchholz an opponent gains a draw for each round
	// after withdrawing; one's own missed round is worth a draw for each round
	// up to one's withdrawal, and the rounds after it add nothing and are not
	// cut. As in the program, the opponent of a pending game already counts.
	// Sonneborn-Berger counts as with FaceValue. Assumed: byes and forfeits are
	// missed rounds too.
	SwissPerfect
	// FaceValue (FACE) takes opponents' scores as they stand, and nothing for
	// one's own unplayed rounds.
	FaceValue
)

var unplayedRules = core.Enum[Unplayed]{What: "way of counting unplayed rounds", Names: []string{
	"fide-2026", "fide-2024", "swiss-perfect", "face-value",
}}

// reading is the options that decide which score each round is set against.
type reading struct {
	unplayed                        Unplayed
	fore, forfeits, skipAdjustments bool
}

// view is the table under a reading.
type view struct {
	reading
	*table
	own      []Points // each player's score
	opposing []Points // and what it counts for their opponents
}

func (t *table) view(rd reading) *view {
	if t.roundRobin {
		rd.unplayed, rd.forfeits = FaceValue, true
	}
	rd.fore = rd.fore && !t.unfinished
	for _, v := range t.views {
		if v.reading == rd {
			return v
		}
	}
	n := len(t.ids)
	scores := make([]Points, 2*n)
	v := &view{reading: rd, table: t, own: scores[:n], opposing: scores[n:]}
	for i := range int32(n) {
		v.own[i] = t.score(i, rd.skipAdjustments)
		if row := t.row(i); rd.fore && len(row) > 0 {
			v.own[i] += Points(v.cell(row, len(row)-1).points - row[len(row)-1].points)
		}
		v.opposing[i] = v.own[i] + v.makeweight(t.row(i))
	}
	t.views = append(t.views, v)
	return v
}

// cell returns the round at index r. Fore Buchholz draws every game of the
// last round (FIDE C.07, 8.3).
func (v *view) cell(row []cell, r int) cell {
	c := row[r]
	if v.fore && r == len(row)-1 && c.opponent != nobody {
		c.outcome, c.verdict, c.points = Played, Draw, int32(v.scoring.Draw)
	}
	return c
}

// makeweight returns what a player's score gains in the eyes of opponents.
func (v *view) makeweight(row []cell) Points {
	var gain Points
	switch v.unplayed {
	case FIDE2026, FIDE2024: // 16.3.2
		for r := len(row) - 1; r >= 0; r-- {
			c := v.cell(row, r)
			if !c.voluntary() {
				break
			}
			if c.requestedBye() {
				gain += v.scoring.Draw - Points(c.points)
			}
		}
	case SwissPerfect:
		gain = Points(len(row)-roundsIn(row)) * v.scoring.Draw
	case FaceValue: // nothing is adjusted
	}
	return gain
}

// roundsIn returns the number of rounds before the player left for good.
func roundsIn(row []cell) int {
	n := len(row)
	for n > 0 && row[n-1].outcome == Withdrawn {
		n--
	}
	return n
}

// share is what one round contributes.
type share struct {
	score     Points // the opposing score
	amount    int64  // the score, times the round's points in Sonneborn-Berger
	kind      shareKind
	voluntary bool
	cut       bool
}

type shareKind uint8

const (
	noShare shareKind = iota // the round adds nothing, and cannot be the one cut
	gameShare
	dummyShare
)

// unplayedShare returns the share of a round of player i that is not a game.
func (v *view) unplayedShare(i int32, r int, c cell) share {
	switch {
	case c.outcome == Pending && v.unplayed == SwissPerfect:
		return share{kind: gameShare, score: v.opposing[c.opponent]}
	case c.outcome == Pending, v.roundRobin:
		return share{}
	case v.unplayed == FaceValue:
		return share{kind: dummyShare}
	case v.unplayed == SwissPerfect:
		if in := roundsIn(v.row(i)); r < in {
			return share{kind: dummyShare, score: Points(in) * v.scoring.Draw}
		}
		return share{}
	}
	score := v.own[i] // 16.4
	if v.unplayed == FIDE2026 {
		limit := Points(v.rounds) * v.scoring.Draw
		if c.opponent != nobody {
			limit = v.opposing[c.opponent]
		}
		score = min(score, limit)
	}
	return share{kind: dummyShare, score: score, voluntary: c.voluntary()}
}

// total returns the sum of a player's shares after the cuts: Sonneborn-Berger,
// with each weighted by the points of its round in made, or if that is nil Buchholz.
func (v *view) total(s Subject, made []cell, cutLow, cutHigh uint8) Value {
	weighted := made != nil
	var room [16]share // spares most events an allocation
	row := v.row(s.i)
	shares := slices.Grow(room[:0], len(row))[:len(row)]
	var sum int64
	for r := range row {
		c, sh := &row[r], &shares[r]
		if v.fore {
			c = new(v.cell(row, r))
		}
		if c.isGame(v.forfeits) {
			sh.kind, sh.score = gameShare, v.opposing[c.opponent]
		} else {
			*sh = v.unplayedShare(s.i, r, *c)
		}
		sh.amount = int64(sh.score)
		if weighted {
			sh.amount *= int64(made[r].points)
		}
		sum += sh.amount
	}
	sum -= cutEnds(shares, cutLow, cutHigh)
	unit := int64(Point)
	if weighted {
		unit *= int64(Point)
	}
	if s.explaining() {
		for r, sh := range shares {
			term := v.term(s, r, sh)
			term.Amount = Ratio(sh.amount, unit)
			if weighted && sh.kind != noShare {
				term.Weight = Points(made[r].points).Value()
			}
			s.Note(term)
		}
	}
	return Ratio(sum, unit)
}

// cutEnds drops the least significant shares and then the most significant, and
// returns what they came to.
func cutEnds(shares []share, low, high uint8) (dropped int64) {
	for range min(int(low), len(shares)) {
		dropped += cut(leastSignificant(shares))
	}
	for range min(int(high), len(shares)) {
		dropped += cut(mostSignificant(shares))
	}
	return dropped
}

// cut drops a share, if there is one, and returns its amount.
func cut(sh *share) int64 {
	if sh == nil {
		return 0
	}
	sh.cut = true
	return sh.amount
}

func (sh *share) stands() bool { return sh.kind != noShare && !sh.cut }

// smaller orders by contribution. The opposing score settles equals, so that a
// second cut does not depend on the order of the rounds.
func (sh *share) smaller(other *share) bool {
	return sh.amount < other.amount || sh.amount == other.amount && sh.score < other.score
}

// below orders by significance.
func (sh *share) below(other *share) bool {
	return sh.score < other.score || sh.score == other.score && sh.amount < other.amount
}

// leastSignificant returns the share against the lowest score, or the lowest
// from a voluntary unplayed round if that is no smaller (FIDE C.07, 16.5).
func leastSignificant(shares []share) *share {
	var least, voluntary *share
	for i := range shares {
		sh := &shares[i]
		if !sh.stands() {
			continue
		}
		if least == nil || sh.below(least) {
			least = sh
		}
		if sh.voluntary && (voluntary == nil || sh.smaller(voluntary)) {
			voluntary = sh
		}
	}
	if voluntary != nil && voluntary.amount >= least.amount {
		return voluntary
	}
	return least
}

func mostSignificant(shares []share) *share {
	var most *share
	for i := range shares {
		if sh := &shares[i]; sh.stands() && (most == nil || most.below(sh)) {
			most = sh
		}
	}
	return most
}

// term says where a share's opposing score came from.
func (v *view) term(s Subject, r int, sh share) Term {
	c := v.row(s.i)[r]
	term := s.roundTerm(r, Value{}, ReasonUnplayed)
	term.Cut = sh.cut
	fide := v.unplayed == FIDE2026 || v.unplayed == FIDE2024
	switch {
	case sh.kind == gameShare && sh.score == v.own[c.opponent]:
		term.Reason = ReasonOpponent
	case sh.kind == gameShare:
		term.Reason, term.Raw = ReasonAdjusted, v.own[c.opponent].Value()
		if fide {
			term.Article = "FIDE C.07 16.3"
		}
	case c.outcome == Pending:
		term.Reason = ReasonPending
	case fide:
		term.Reason, term.Article = ReasonDummy, "FIDE C.07 16.4"
		if sh.score != v.own[s.i] {
			term.Reason, term.Raw = ReasonCappedDummy, v.own[s.i].Value()
		}
		if sh.cut && sh.voluntary {
			term.Article += ", 16.5"
		}
	case sh.score != 0:
		term.Reason = ReasonDummy
	}
	return term
}
