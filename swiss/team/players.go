package team

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Individuals returns the boards as an event of the players, team by team in the order
// of the rosters, for their ratings and performances. It cannot be paired. A win
// against an empty board is a full-point bye in it, and a team's bye is nothing.
func (e *Event) Individuals() (*swiss.Event, error) {
	rec := swiss.Record{Round: e.Round(), Rules: swiss.Rules{
		Name: e.teams.Rules().Name, Scoring: e.rules.Scoring,
		Pairer: swiss.Foreign{System: "teams"}, Seeding: []swiss.Seeding{{Order: swiss.ByEntry}},
	}}
	rec.Rules.Scoring.FullBye = rec.Rules.Scoring.ForfeitWin
	for _, t := range e.teams.Players() {
		rec.Players = append(rec.Players, e.rosters[t.ID]...)
	}
	e.eachBoard(func(round, _ int, b Board) {
		if isGame(b.Result) {
			rec.Games = append(rec.Games, swiss.Game{Round: round, Result: b.Result})
		} else if b.Result.Winner != "" {
			rec.Round = max(rec.Round, round)
			rec.Byes = append(rec.Byes, swiss.Bye{Round: round, Player: b.Result.Winner, Kind: swiss.FullBye})
		}
	})
	return swiss.FromRecord(rec)
}

// eachBoard visits the boards of every sheet, by round, table and board from 1.
func (e *Event) eachBoard(visit func(round, board int, b Board)) {
	for i, r := range e.rounds {
		if len(r.sheets) == 0 {
			continue
		}
		for _, g := range e.games(i + 1) {
			if s := r.sheets[g.First]; s != nil {
				for at, b := range e.boards(s) {
					visit(i+1, at+1, b)
				}
			}
		}
	}
}

// RatingGames returns every game between two players that has a result, the cut's
// included, for package rating, which decides what counts.
func (e *Event) RatingGames() ([]rating.Game, error) {
	individuals, err := e.Individuals()
	if err != nil {
		return nil, err
	}
	return individuals.RatingGames(), nil
}

// PrizeRule says how board prizes are won. FIDE leaves that to each event. With the
// zero value a player competes on the board where they played most, the higher of
// two such, and ranks by percentage and then by games played.
type PrizeRule struct {
	// MinGames is the fewest games that a player needs to have played; 0 is 1.
	MinGames int `json:"minGames,omitempty"`
	// ByRoster has each player compete on the board of their place in the roster, so
	// that the reserves compete with one another.
	ByRoster bool `json:"byRoster,omitempty"`
	// By goes before the percentage: [tiebreak.Performance], say, or any other
	// tie-breaks of [Event.Individuals].
	By tiebreak.List `json:"by,omitempty"`
	// ByPoints puts points next, before the percentage.
	ByPoints bool `json:"byPoints,omitempty"`
}

// BoardRow is a player's line in the table for board prizes. It counts only the
// games that were played.
type BoardRow struct {
	Board  int          `json:"board"` // from 1
	Rank   int          `json:"rank"`  // on that board; level players share it
	Player swiss.ID     `json:"player"`
	Team   swiss.ID     `json:"team"`
	Games  int          `json:"games"`
	Points swiss.Points `json:"points"`
	// Percent is the points as a share of the most that the games could bring.
	Percent tiebreak.Value `json:"percent"`
	// Values has one for each tie-break of PrizeRule.By.
	Values []tiebreak.Value `json:"values,omitempty"`
}

// BoardPrizes returns the table for board prizes, by board and then by rank. It leaves
// out the players of a disqualified team.
func (e *Event) BoardPrizes(rule PrizeRule) ([]BoardRow, error) {
	individuals, err := e.Individuals()
	if err != nil {
		return nil, err
	}
	table, err := tiebreak.Rank(individuals.Crosstable(), rule.By)
	if err != nil {
		return nil, err
	}
	points, games := map[swiss.ID]swiss.Points{}, map[swiss.ID][]int{} // games by board
	e.eachBoard(func(_, board int, b Board) {
		for side, player := range b.Players {
			if !b.Result.Outcome.IsPlayed() {
				return
			}
			if games[player] == nil {
				games[player] = make([]int, e.rules.Boards)
			}
			games[player][board-1]++
			points[player] += b.Points[side]
		}
	})
	var rows []BoardRow
	for _, t := range e.teams.Players() {
		for place, p := range e.rosters[t.ID] {
			row := BoardRow{Board: place + 1, Player: p.ID, Team: t.ID, Points: points[p.ID]}
			for _, n := range games[p.ID] {
				row.Games += n
			}
			if row.Games < max(rule.MinGames, 1) || e.teams.Disqualified(t.ID) {
				continue
			}
			if !rule.ByRoster {
				row.Board = 1 + slices.Index(games[p.ID], slices.Max(games[p.ID]))
			}
			row.Percent = tiebreak.Ratio(100*int64(row.Points), int64(row.Games)*int64(e.rules.board().Win))
			if own, _ := table.Row(p.ID); len(own.Values) > 0 {
				row.Values = own.Values
			}
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, rule.compare)
	for i, first := 0, 0; i < len(rows); i++ {
		if rows[i].Board != rows[first].Board {
			first = i
		}
		if rows[i].Rank = i - first + 1; i > first && rule.compare(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows, nil
}

// compare orders two rows, the better first.
func (r PrizeRule) compare(a, b BoardRow) int {
	order := cmp.Compare(a.Board, b.Board)
	for i, tb := range r.By {
		x, y := a.Values[i], b.Values[i]
		// An undefined value ranks last, also where the lower ranks first.
		if l, ok := tb.(interface{ LowerFirst() bool }); ok && l.LowerFirst() && x.Defined() && y.Defined() {
			x, y = y, x
		}
		order = cmp.Or(order, y.Compare(x))
	}
	if r.ByPoints {
		order = cmp.Or(order, cmp.Compare(b.Points, a.Points))
	}
	return cmp.Or(order, b.Percent.Compare(a.Percent), cmp.Compare(b.Games, a.Games))
}
