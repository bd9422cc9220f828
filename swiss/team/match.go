package team

import (
	"github.com/arbiter/arbiter/swiss"
)

// Match is two teams' meeting in a round, as it stands.
type Match struct {
	// Game is the match in the derived event. Its First has White on board 1.
	swiss.Game
	// GamePoints is what First and Second have made so far.
	GamePoints [2]swiss.Points `json:"gamePoints"`
	// Boards has board 1 first. It is nil if the match was given its result as a
	// whole.
	Boards []Board `json:"boards,omitempty"`
}

// Board is one game of a match.
type Board struct {
	// Players holds the player of the match's First and that of its Second, with ""
	// for an empty seat, and Points what the board brought each.
	Players [2]swiss.ID     `json:"players"`
	Points  [2]swiss.Points `json:"points"`
	// Result names the same players with White first.
	Result swiss.Result `json:"result"`
}

// Total is a played match with the game points of each team; more of them win it.
// It is for [Event.Report].
func Total(a swiss.ID, pointsA swiss.Points, b swiss.ID, pointsB swiss.Points) swiss.Result {
	const past = 1 << 30 // any limit, and still an int
	return swiss.Score(a, int(min(max(pointsA, -past), past)), b, int(min(max(pointsB, -past), past)))
}

// Matches returns the matches of a round by table, or nil if it has not started.
// For a round of the cut it returns those whose two teams are known.
func (e *Event) Matches(round int) []Match {
	var matches []Match
	for _, g := range e.games(round) {
		m := Match{Game: g}
		s := e.round(round).sheets[g.First]
		if s == nil && g.Outcome == swiss.Pending {
			s = e.newSheet(round, teamsOf(g.Result))
		}
		if s != nil {
			m.Boards = e.boards(s)
		}
		switch {
		case g.Outcome == swiss.Pending:
			m.GamePoints = s.points(&e.rules)
		case g.Outcome == swiss.Played || g.Scores != [2]int{}:
			m.GamePoints = [2]swiss.Points{swiss.Points(g.Scores[0]), swiss.Points(g.Scores[1])}
		default: // the same on every board
			for side, p := range e.rules.points(&g.Result) {
				m.GamePoints[side] = p * swiss.Points(e.rules.Boards)
			}
		}
		matches = append(matches, m)
	}
	return matches
}

func (e *Event) boards(s *sheet) []Board {
	boards := make([]Board, len(s.boards))
	for i, b := range s.boards {
		boards[i] = Board{Players: teamsOf(b), Points: e.rules.points(&b), Result: b}
		if !e.rules.firstHasWhite(i) {
			boards[i].Result = swapped(b)
		}
	}
	return boards
}

// games returns the matches of any round as the derived event has them.
func (e *Event) games(round int) []swiss.Game {
	if round <= e.Round() {
		return e.teams.Games(round)
	}
	var games []swiss.Game
	for _, g := range e.teams.CutRecord().Games {
		if g.Round == round-e.Round() {
			// The record counts from the cut's first round, and marks the forfeits that it
			// need not store.
			g.Round, g.ByWithdrawal = round, false
			games = append(games, g)
		}
	}
	return games
}

func (e *Event) matchesByTeam(round int) map[swiss.ID]swiss.Game {
	games := e.games(round)
	matches := make(map[swiss.ID]swiss.Game, 2*len(games))
	for _, g := range games {
		matches[g.First], matches[g.Second] = g, g
	}
	return matches
}
