package team

import (
	"cmp"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// Report enters results of whole matches by the teams' IDs, all or none: a [Total],
// or a forfeit such as [swiss.WinByForfeit]. It also names the winner of a match
// that its boards have left level where no draw is allowed, as swiss.Win(a, b).
// Sending a result again does nothing; sending another is [swiss.ErrReported].
func (e *Event) Report(round int, results ...swiss.Result) error {
	return e.enterMatches(round, results, false)
}

// Correct replaces results of whole matches, all or none. [swiss.NoResult] takes one
// back, with the results of its boards. Any other result for a match that has
// those is [swiss.ErrReported].
func (e *Event) Correct(round int, results ...swiss.Result) error {
	return e.enterMatches(round, results, true)
}

func (e *Event) enterMatches(round int, results []swiss.Result, correcting bool) error {
	return e.change(func(next *Event) error {
		matches := next.matchesByTeam(round)
		if len(matches) == 0 && round > e.Round() || round < 1 {
			return notPaired(round)
		}
		next.ownRound(round)
		var faults core.Collector
		seen := map[swiss.ID]bool{}
		for _, r := range results {
			match := matches[r.First]
			if r.First != match.First {
				r = swapped(r)
			}
			if r.First == "" || teamsOf(r) != teamsOf(match.Result) {
				unpaired := core.Faultf(swiss.ErrNotPaired, "%s was not paired with %s", r.Second, r.First).For(r.Second, r.First)
				faults.Add(cmp.Or(e.checkTeam(r.Second), e.checkTeam(r.First), unpaired).InRound(round))
				continue
			}
			// Of two results for one match, the second does not overwrite the first.
			faults.Add(core.FaultsOf(next.enterWhole(round, r, correcting && !seen[r.First]))...)
			seen[r.First] = true
		}
		return faults.Err()
	})
}

func notPaired(round int) error {
	return core.Faultf(swiss.ErrNotPaired, "the round has no matches yet").InRound(round)
}

// enterWhole enters a result whose teams stand as they were paired. The round must
// be the event's own.
func (e *Event) enterWhole(round int, r swiss.Result, correcting bool) error {
	sheets := e.round(round).sheets
	s := sheets[r.First]
	switch {
	case s == nil:
		if f := e.checkTotal(round, r); f != nil {
			return f.InRound(round)
		}
	case r.Outcome == swiss.Pending && correcting:
		delete(sheets, r.First)
		delete(sheets, r.Second)
	default:
		byBoards := s.result(&e.rules)
		if e.needsDecider(round, byBoards) && (r.Outcome == swiss.Played || r.Outcome == byBoards.Outcome) && r.Winner != "" && (r.Scores == [2]int{} || r.Scores == byBoards.Scores) {
			byBoards.Winner = r.Winner
			r = byBoards
		}
		if r != byBoards {
			return s.inTheWay(swiss.ErrReported, round)
		}
	}
	return e.enterMatch(round, r, correcting)
}

// checkTotal returns the fault of a match's result that no boards could add up to.
// Where a match needs a winner and is not ranked by game points, it may go without.
func (e *Event) checkTotal(round int, match swiss.Result) *swiss.Fault {
	r := &e.rules
	first, second := swiss.Points(match.Scores[0]), swiss.Points(match.Scores[1])
	if first == 0 && second == 0 {
		winnerWillDo := round > e.Round() || e.noDraws && !e.gamePointsFirst
		if match.Outcome == swiss.Played && !winnerWillDo {
			return core.Faultf(swiss.ErrInvalid, "the result of %s against %s needs its game points", match.First, match.Second).For(match.First, match.Second)
		}
		return nil
	}
	s, boards := r.board(), swiss.Points(r.Boards)
	forfeitWin, forfeitLoss := *cmp.Or(s.ForfeitWin, &s.Win), *cmp.Or(s.ForfeitLoss, new(swiss.Points))
	least, most := min(s.Loss, forfeitLoss, forfeitWin), max(s.Win, forfeitWin, forfeitLoss)
	both := max(s.Win+s.Loss, 2*s.Draw, forfeitWin+forfeitLoss, 2*forfeitLoss)
	var step swiss.Points // of which every total is a multiple
	for _, p := range []swiss.Points{s.Win, s.Draw, s.Loss, forfeitWin, forfeitLoss} {
		for p != 0 {
			step, p = p, step%p
		}
	}
	if min(first, second) < least*boards || max(first, second) > most*boards || first+second > both*boards || first%step != 0 || second%step != 0 {
		return core.Faultf(swiss.ErrInvalid, "%s against %s cannot end %v to %v on %d boards", match.First, match.Second, first, second, r.Boards).For(match.First, match.Second)
	}
	return nil
}

// needsWinner reports whether a match of a round cannot be drawn.
func (e *Event) needsWinner(round int) bool { return round > e.Round() || e.noDraws }

// needsDecider reports whether the boards have left level a match that cannot be.
func (e *Event) needsDecider(round int, byBoards swiss.Result) bool {
	level := byBoards.Winner == "" && (byBoards.Outcome == swiss.Played || byBoards.Scores != [2]int{})
	return level && e.needsWinner(round)
}

// enterMatch hands the result of a match to the derived event.
func (e *Event) enterMatch(round int, r swiss.Result, correcting bool) error {
	switch {
	case round <= e.Round() && correcting:
		return e.teams.Correct(round, r)
	case round <= e.Round():
		return e.teams.Report(round, r)
	}
	r.Excused = false // the cut has no penalty to be excused from
	for _, m := range e.teams.Bracket().Round(round - e.Round()) {
		switch {
		case m.First != r.First:
		case m.State == bracket.Ready && r.Outcome == swiss.Pending:
		case m.State == bracket.Ready:
			return e.teams.ReportCut(r)
		case correcting:
			return e.teams.CorrectCutMatch(m.ID(), r)
		case m.Result.Winner != r.Winner || m.Result.Outcome != r.Outcome || m.Result.Scores != r.Scores:
			return core.Faultf(swiss.ErrReported, "%s against %s has another result already", r.First, r.Second).For(r.First, r.Second).InRound(round)
		}
	}
	return nil
}
