package tiebreak

import "slices"

// nobody is the opponent in a round without one.
const nobody = -1

// table is a valid crosstable in compact form, with opponents as row numbers.
// It is a copy, so standings can explain themselves after the caller's
// crosstable has changed.
type table struct {
	rounds     int
	scoring    Scoring
	roundRobin bool
	unfinished bool
	seed       uint64
	perRound   int // the games of a round that score, from 1

	ids         []ID
	index       index
	ratings     []int32
	points      []Points // adjustments included
	cells       []cell   // row by row
	details     []detail // beside cells; nil if no entry has any
	adjustments map[int32][]Adjustment
	anyUnrated  bool
	mostGames   int    // that any player was paired for
	teams       *teams // nil for individuals

	// What the built-in tie-breaks work out once for all players.
	views   []*view
	columns []*column
}

// cell is the part of an entry that nearly every tie-break reads.
type cell struct {
	opponent int32
	points   int32
	outcome  Outcome
	verdict  Verdict
	colour   Colour
}

// detail is the rest of an entry.
type detail struct {
	scored, conceded int32
	games            Tally
}

func (t *table) row(i int32) []cell { return t.cells[int(i)*t.rounds:][:t.rounds] }

// detail returns the rest of player i's entry at index r.
func (t *table) detail(i int32, r int) detail {
	if t.details == nil {
		return detail{}
	}
	return t.details[int(i)*t.rounds+r]
}

// tally returns the games that score in player i's entry at index r. A round that
// was decided without them, say by concession, gives each game its verdict.
func (t *table) tally(i int32, r int) Tally {
	if games := t.detail(i, r).games; t.perRound > 1 && games.total() == t.perRound {
		return games
	}
	all := uint8(t.perRound)
	return [...]Tally{Loss: {Lost: all}, Draw: {Drawn: all}, Win: {Won: all}}[t.row(i)[r].verdict]
}

func (t *table) id(i int32) ID {
	if i == nobody {
		return ""
	}
	return t.ids[i]
}

// score returns a player's points, with or without the arbiter's adjustments.
func (t *table) score(i int32, skipAdjustments bool) Points {
	score := t.points[i]
	if skipAdjustments {
		for _, a := range t.adjustments[i] {
			score -= a.Points
		}
	}
	return score
}

// voluntary reports whether the round is a voluntary unplayed round: a
// requested bye for less than a win, or a forfeit loss (FIDE C.07, 16.1).
func (c cell) voluntary() bool { return c.requestedBye() || c.forfeitLoss() }

func (c cell) requestedBye() bool {
	return c.outcome == NotEntered || c.outcome == Withdrawn || c.outcome == RequestedBye && c.verdict != Win
}

func (c cell) forfeitLoss() bool {
	return c.outcome == PenaltyBye || c.outcome == Forfeit && c.verdict != Win
}

// isGame reports whether the round counts as a game against its opponent.
func (c cell) isGame(forfeits bool) bool {
	return c.outcome >= Played && c.outcome <= DoubleLoss && (forfeits || c.outcome != Forfeit)
}

// rounds returns the length of the longest row.
func (ct Crosstable) rounds() int {
	n := 0
	for i := range ct.Players {
		n = max(n, len(ct.Players[i].Rounds))
	}
	return n
}

// AsOf returns the crosstable as it stood after a round, without later entries
// and adjustments. Round 0, or less, is the start; a round past the last is the
// last. The result shares its entries with ct.
func (ct Crosstable) AsOf(round int) Crosstable {
	round = max(round, 0)
	ct.Unfinished = ct.Unfinished || round < ct.rounds()
	later := func(a Adjustment) bool { return a.Round > round }
	ct.Players = slices.Clone(ct.Players)
	for i := range ct.Players {
		p := &ct.Players[i]
		p.Rounds = slices.Clip(p.Rounds[:min(round, len(p.Rounds))])
		p.Matches = slices.Clip(p.Matches[:min(round, len(p.Matches))])
		p.Adjustments = slices.DeleteFunc(slices.Clone(p.Adjustments), later)
	}
	return ct
}
