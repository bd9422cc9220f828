package swiss

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// An event with Rules.GamePoints keeps two scores. All else in the package goes by
// the primary; this file adds the other for tie-breaks and for colours.

// scoreKind says what a point system counts.
type scoreKind uint8

const (
	onlyScore scoreKind = iota
	matchPoints
	gamePoints
)

// awards returns those of the primary score.
func (r *Rules) awards() awards { return r.awardsIn(r.GamePointsFirst) }

func (r *Rules) secondaryAwards() awards { return r.awardsIn(!r.GamePointsFirst) }

func (r *Rules) awardsIn(inGamePoints bool) awards {
	switch {
	case r.GamePoints == nil:
		return r.Scoring.awards(onlyScore, r.Match.Games)
	case inGamePoints:
		return r.GamePoints.awards(gamePoints, 1)
	}
	return r.Scoring.awards(matchPoints, 1)
}

// match returns what a match of teams brought a side, if its game points decide that.
func (a *awards) match(g *ledger.Game, side int) (Points, bool) {
	hasScores := g.Scores != [2]int32{}
	switch {
	case a.kind == gamePoints && (hasScores || g.Outcome == Played):
		return Points(g.Scores[side]), true
	case g.Outcome == Forfeit && g.Winner == 0 && hasScores && g.Scores[0] == g.Scores[1]:
		return a.played[side][tiebreak.Draw], true // each side has won boards by forfeit
	}
	return 0, false
}

func (r *Rules) checkGamePoints(faults *core.Collector) {
	if r.GamePoints == nil {
		if r.GamePointsFirst || r.TieBreaks.ForTeams() {
			faults.Add(invalid("GamePoints", "game points, and the tie-breaks of teams, need an event of teams"))
		}
		return
	}
	r.GamePoints.check("GamePoints", r.awardsIn(true), faults)
	if r.Match.Games > 1 {
		faults.Add(invalid("Match", "a match of teams has one result"))
	}
	if r.GamePointsFirst && (r.Baku || r.Gibson.Exact) {
		faults.Add(invalid("GamePointsFirst", "Baku acceleration and the exact Gibson rule need match points as the primary score"))
	}
}

// WithBoards returns a copy of an event of teams that knows the game points on each
// board of a match, for the tie-breaks by boards wherever it goes by the standings.
// Package team does this itself.
//
// points returns those of a team in a round, board 1 first, or nil. They count while
// they add up to the team's game points in a finished match. They are no part of
// the record, and so are not saved and make no draft stale.
func (e *Event) WithBoards(points func(round int, team ID) []Points) *Event {
	next := e.Clone()
	next.boards = points
	return next
}

// addSecondary fills in the second score, and the boards, of a crosstable whose rows
// are in order.
func (e *Event) addSecondary(ct *tiebreak.Crosstable, order []ledger.Index) {
	awards := e.rules.secondaryAwards()
	ct.Secondary = tiebreak.Scoring{Win: awards.win(), Draw: awards.draw(), Loss: awards.loss()}
	ct.GamePointsFirst = e.rules.GamePointsFirst
	for i, p := range order {
		matches := make([]tiebreak.Match, len(ct.Players[i].Rounds))
		for r := range matches {
			matches[r].Secondary = e.entry(&awards, r+1, p).Points
		}
		ct.Players[i].Matches = matches
		if e.boards != nil {
			e.addBoards(&ct.Players[i])
		}
	}
}

func (e *Event) addBoards(team *tiebreak.Player) {
	for r, entry := range team.Rounds {
		// A match that one team forfeited is the same on every board, whoever was there.
		if entry.Outcome != Played && entry.Scored == 0 && entry.Conceded == 0 {
			continue
		}
		boards := e.boards(r+1, team.ID)
		var sum Points
		for _, p := range boards {
			sum += p
		}
		if sum == Points(entry.Scored) {
			team.Matches[r].Boards = slices.Clone(boards)
		}
	}
}

// addSecondary gives the members their second score. A pending match is a draw, as
// it is in the first.
func (h *history) addSecondary() {
	e := h.event
	awards := e.rules.secondaryAwards()
	scores := make([]Points, len(h.who))
	h.Secondary = func(m int32) int64 { return int64(scores[m]) }
	for m, p := range h.who {
		for round := 1; round < h.Round; round++ {
			entry := e.entry(&awards, round, p)
			if entry.Outcome == Pending {
				entry.Points = awards.draw()
			}
			scores[m] += entry.Points
			// Any match won by forfeit bars the bye, whatever it brought (FIDE C.04.6, 2.1.2).
			if entry.Outcome == Forfeit && entry.Verdict == tiebreak.Win {
				h.Players[m].ByeBarred = true
			}
		}
	}
	for _, a := range e.facts.Adjustments() {
		if m := h.at[a.Player]; m != noMember && a.Round < h.Round {
			scores[m] += a.Secondary
		}
	}
}
