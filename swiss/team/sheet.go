package team

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// sheet is the boards of a match that is being reported board by board. Clones of
// an event share it, so it is not changed once it is stored.
type sheet struct {
	teams [2]swiss.ID // as the pairing names them
	// boards has the first team's player first, whatever the colours, and "" for an
	// empty seat.
	boards []swiss.Result
}

// newSheet seats two line-ups. A board with an empty seat is forfeited at once.
func (e *Event) newSheet(round int, teams [2]swiss.ID) *sheet {
	first, second := e.LineUp(round, teams[0]), e.LineUp(round, teams[1])
	s := &sheet{teams: teams, boards: make([]swiss.Result, len(first))}
	for i := range s.boards {
		s.boards[i] = blankBoard(first[i], second[i])
	}
	return s
}

// blankBoard returns a board of which nothing has been reported.
func blankBoard(first, second swiss.ID) swiss.Result {
	board := swiss.NoResult(first, second)
	if !isGame(board) {
		board.Outcome, board.Winner = swiss.Forfeit, first+second
	}
	return board
}

func (s *sheet) clone() *sheet { return &sheet{s.teams, slices.Clone(s.boards)} }

// inTheWay returns the fault of a change that would lose the sheet's results.
func (s *sheet) inTheWay(code swiss.Code, round int) *swiss.Fault {
	f := core.Faultf(code, "%s against %s has results on its boards; take them back first", s.teams[0], s.teams[1])
	return f.For(s.teams[0], s.teams[1]).InRound(round)
}

// isBlank reports whether a sheet says no more than its line-ups, and so need not be
// kept. One that has no game at all is complete as it is.
func (s *sheet) isBlank() bool {
	said := func(b swiss.Result) bool { return b != blankBoard(b.First, b.Second) }
	return slices.ContainsFunc(s.boards, isGame) && !slices.ContainsFunc(s.boards, said)
}

// isGame reports whether both seats of a board are taken.
func isGame(board swiss.Result) bool { return board.First != "" && board.Second != "" }

// teamsOf returns the two sides of a match, or of a board.
func teamsOf(r swiss.Result) [2]swiss.ID { return [2]swiss.ID{r.First, r.Second} }

// swapped returns the same result with the sides the other way round.
func swapped(r swiss.Result) swiss.Result {
	r.First, r.Second = r.Second, r.First
	r.Scores[0], r.Scores[1] = r.Scores[1], r.Scores[0]
	r.Games.Won, r.Games.Lost = r.Games.Lost, r.Games.Won
	return r
}

// points returns each team's game points so far.
func (s *sheet) points(rules *Rules) (sum [2]swiss.Points) {
	for i := range s.boards {
		points := rules.points(&s.boards[i])
		sum[0], sum[1] = sum[0]+points[0], sum[1]+points[1]
	}
	return sum
}

// result returns that of the match, by the rules in the package's documentation.
func (s *sheet) result(rules *Rules) swiss.Result {
	var played bool
	var came [2]bool
	for _, b := range s.boards {
		if b.Outcome == swiss.Pending {
			return swiss.NoResult(s.teams[0], s.teams[1])
		}
		played = played || b.Outcome != swiss.Forfeit
		if b.Winner != "" {
			came[0], came[1] = came[0] || b.Winner == b.First, came[1] || b.Winner == b.Second
		}
	}
	points := s.points(rules)
	r := Total(s.teams[0], points[0], s.teams[1], points[1])
	if played {
		return r
	}
	switch r.Outcome = swiss.Forfeit; came {
	case [2]bool{true, true}: // the game points decide
	case [2]bool{true, false}:
		r.Winner, r.Scores = r.First, [2]int{}
	case [2]bool{false, true}:
		r.Winner, r.Scores = r.Second, [2]int{}
	default:
		r.Winner, r.Scores = "", [2]int{}
	}
	// A team's absence is excused if that of each of its players is.
	r.Excused = !slices.ContainsFunc(s.boards, func(b swiss.Result) bool { return isGame(b) && !b.Excused }) &&
		slices.ContainsFunc(s.boards, isGame)
	return r
}
