package team

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// ReportBoards enters results of boards by the players' IDs, all or none, in any
// order and from any matches of the round. The players must face each other in the
// line-ups. A player who faces an empty board wins by forfeit, unless
// swiss.BothAbsent(player, "") says that they stayed away too.
//
// Sending a result again does nothing; sending another is [swiss.ErrReported], and so
// are boards that do not add up to a total that their match has been given.
func (e *Event) ReportBoards(round int, results ...swiss.Result) error {
	return e.enterBoards(round, results, false)
}

// CorrectBoards replaces results of boards, all or none, and the result of their
// match with them. [swiss.NoResult] takes one back.
func (e *Event) CorrectBoards(round int, results ...swiss.Result) error {
	return e.enterBoards(round, results, true)
}

func (e *Event) enterBoards(round int, results []swiss.Result, correcting bool) error {
	matches := e.matchesByTeam(round)
	if len(matches) == 0 && round > e.Round() || round < 1 || round > swiss.MaxRounds {
		return notPaired(round)
	}
	sheets, err := e.fillSheets(round, matches, results, correcting)
	if err != nil {
		return err
	}
	return e.change(func(next *Event) error {
		next.ownRound(round)
		var faults core.Collector
		for _, s := range sheets {
			faults.Add(core.FaultsOf(next.settle(round, matches[s.teams[0]], s, correcting))...)
		}
		return faults.Err()
	})
}

// fillSheets returns copies of the sheets that some results belong on, with them
// written in.
func (e *Event) fillSheets(round int, matches map[swiss.ID]swiss.Game, results []swiss.Result, correcting bool) ([]*sheet, error) {
	if f := e.checkSeats(len(e.rosters), round); f != nil {
		return nil, f
	}
	var faults core.Collector
	var sheets []*sheet
	byTeam, written := map[swiss.ID]*sheet{}, map[*swiss.Result]bool{}
	for _, r := range results {
		match, f := e.matchOf(r, matches)
		if f != nil {
			faults.Add(f.InRound(round))
			continue
		}
		s := byTeam[match.First]
		if s == nil {
			if s = e.round(round).sheets[match.First]; s == nil {
				s = e.newSheet(round, teamsOf(match.Result))
			}
			s = s.clone()
			byTeam[match.First], sheets = s, append(sheets, s)
		}
		board, r := s.find(r)
		if r.Outcome == swiss.Pending && r == swiss.NoResult(r.First, r.Second) && correcting {
			r = blankBoard(r.First, r.Second)
		}
		switch {
		case board == nil:
			f = core.Faultf(swiss.ErrNotPaired, "%q and %q do not face each other in the line-ups", r.First, r.Second)
		case *board == r:
		case !isGame(r) && (r.Outcome != swiss.Forfeit || r.Winner != "" && r.Winner != r.First+r.Second || r != bare(r)):
			f = core.Faultf(swiss.ErrInvalid, "%s faces an empty board, so the result can only be a forfeit", r.First+r.Second)
		case written[board], !correcting && *board != blankBoard(r.First, r.Second) && !board.ByWithdrawal:
			f = core.Faultf(swiss.ErrReported, "%s against %s has another result already", r.First, r.Second)
		default:
			*board = r
		}
		if written[board] = true; f != nil {
			faults.Add(f.For(r.First, r.Second).InRound(round))
		}
	}
	if faults == nil {
		faults.Add(checkGames(round, sheets)...)
	}
	return sheets, faults.Err()
}

// bare returns a result with no more than its outcome and winner.
func bare(r swiss.Result) swiss.Result {
	return swiss.Result{First: r.First, Second: r.Second, Outcome: r.Outcome, Winner: r.Winner}
}

// matchOf returns the match that a board's players are in.
func (e *Event) matchOf(r swiss.Result, matches map[swiss.ID]swiss.Game) (swiss.Game, *swiss.Fault) {
	player := cmp.Or(r.First, r.Second)
	for _, id := range []swiss.ID{player, cmp.Or(r.Second, player)} {
		if e.teamOf[id] == "" {
			return swiss.Game{}, core.Faultf(swiss.ErrUnknownPlayer, "no player has the ID %q", id).For(id)
		}
	}
	match, paired := matches[e.teamOf[player]]
	if !paired {
		return match, core.Faultf(swiss.ErrNotPaired, "the team of %s has no match", player).For(player)
	}
	return match, nil
}

// find returns the board of a result, or nil, and the result in the board's order.
func (s *sheet) find(r swiss.Result) (*swiss.Result, swiss.Result) {
	for _, r := range [...]swiss.Result{r, swapped(r)} {
		if i := slices.IndexFunc(s.boards, func(b swiss.Result) bool { return teamsOf(b) == teamsOf(r) }); i >= 0 {
			return &s.boards[i], r
		}
	}
	return nil, r
}

// checkGames has package swiss judge each result, as that of a game between two
// individuals.
func checkGames(round int, sheets []*sheet) swiss.Faults {
	var rec swiss.Record
	for _, s := range sheets {
		for _, b := range s.boards {
			if isGame(b) {
				rec.Players = append(rec.Players, swiss.Player{ID: b.First}, swiss.Player{ID: b.Second})
				rec.Games = append(rec.Games, swiss.Game{Round: 1, Result: b})
			}
		}
	}
	_, err := swiss.FromRecord(rec)
	faults := core.FaultsOf(err)
	for _, f := range faults {
		f.Round, f.Field = round, ""
	}
	return faults
}

// settle stores a sheet, and gives its match the result that follows from it. The
// round must be the event's own.
func (e *Event) settle(round int, match swiss.Game, s *sheet, correcting bool) error {
	r := e.round(round)
	old := r.sheets[match.First]
	if old != nil && slices.Equal(old.boards, s.boards) {
		return nil
	}
	if s.isBlank() {
		delete(r.sheets, match.First)
		delete(r.sheets, match.Second)
		if old == nil {
			return nil
		}
		return e.enterMatch(round, swiss.NoResult(match.First, match.Second), true)
	}
	// Boards that trade results may leave the match's as it was, and are final all the same.
	if old != nil && match.Outcome != swiss.Pending && e.isFinal(round) {
		return core.Faultf(swiss.ErrFinalResult, "%s against %s cannot be corrected now that the next round has started", match.First, match.Second).For(match.First, match.Second).InRound(round)
	}
	e.store(round, s)
	return e.enterMatch(round, e.resultOf(round, s, match.Result), correcting || old != nil)
}

// isFinal reports whether the rules forbid a correction in a round.
func (e *Event) isFinal(round int) bool {
	return e.finalResults && (round < e.Round() || round == e.Round() && e.teams.Bracket() != nil)
}

// store keeps a sheet, and fixes its line-ups, in a round that is the event's own.
func (e *Event) store(round int, s *sheet) {
	r := e.round(round)
	for side, team := range s.teams {
		lineUp := make([]swiss.ID, len(s.boards))
		for i, b := range s.boards {
			lineUp[i] = teamsOf(b)[side]
		}
		r.sheets[team], r.lineUps[team] = s, lineUp
	}
}

// resultOf returns the result that a match has by its sheet. One that is level and
// needs a winner keeps the winner that it was given as such, or else waits for one.
func (e *Event) resultOf(round int, s *sheet, had swiss.Result) swiss.Result {
	result := s.result(&e.rules)
	if !e.needsDecider(round, result) {
		return result
	}
	if result.Winner = had.Winner; had.Winner == "" || had.Outcome != result.Outcome || had.Scores != result.Scores {
		return swiss.NoResult(had.First, had.Second)
	}
	return result
}
