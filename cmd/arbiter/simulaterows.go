package main

import (
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sim"
	"github.com/arbiter/arbiter/tiebreak"
)

// The choices of --rows.
const (
	playerRows = "players"
	gameRows   = "games"
)

// column is one cell of a printed row, with its heading.
type column struct {
	heading string
	cell    table.Cell
}

// ifKnown leaves any other cell empty, which R and pandas read as missing.
func ifKnown(known bool, cell table.Cell) table.Cell {
	if !known {
		return table.Cell{}
	}
	return cell
}

func (p *rowPrinter) readings(row sim.Row) error {
	var columns []column
	for _, r := range row.Readings {
		columns = append(columns, column{r.Measure, ifKnown(r.Defined, figure(p.format, r.Value))})
	}
	return p.print(row, columns)
}

func (p *rowPrinter) players(row sim.Row, trial *sim.Trial) error {
	for _, r := range trial.Players() {
		games := r.Wins + r.Draws + r.Losses
		err := p.print(row, []column{
			{"player", idCell(r.ID)}, {"rating", ratingCell(r.Entrant)}, {"strength", figure(p.format, r.Strength)}, {"true_rank", table.Int(r.TrueRank)},
			{"rank", ifKnown(r.Place != 0, table.Int(r.Place))}, {"points", table.Number(r.Points.String())},
			{"wins", table.Int(r.Wins)}, {"draws", table.Int(r.Draws)}, {"losses", table.Int(r.Losses)},
			{"whites", table.Int(r.Whites)}, {"blacks", table.Int(r.Blacks)}, {"byes", table.Int(r.Byes)},
			{"opponent_rating", ifKnown(r.OpponentRating != 0, figure(p.format, r.OpponentRating))},
			{"opponent_strength", ifKnown(games > 0, figure(p.format, r.OpponentStrength))},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func ratingCell(e sim.Entrant) table.Cell { return ifKnown(e.Rating != 0, table.Int(e.Rating)) }

func entrantsByID(trial *sim.Trial) map[swiss.ID]sim.Entrant {
	entrants := map[swiss.ID]sim.Entrant{}
	for _, e := range trial.Entrants() {
		entrants[e.ID] = e
	}
	return entrants
}

func (p *rowPrinter) games(row sim.Row, trial *sim.Trial) error {
	entrants := entrantsByID(trial)
	flag := map[bool]table.Cell{false: table.Int(0), true: table.Int(1)}
	for _, g := range trial.Games() {
		a, b := entrants[g.First], entrants[g.Second]
		scored, counted := g.Scores != [2]int{}, g.Games != tiebreak.Tally{}
		err := p.print(row, []column{
			{"stage", table.Int(g.Stage)}, {"pool", table.Int(g.Pool)}, {"round", table.Int(g.Round)},
			{"knockout", flag[g.Knockout]}, {"sided", flag[g.Sided]},
			{"player1", idCell(a.ID)}, {"player2", idCell(b.ID)}, {"rating1", ratingCell(a)}, {"rating2", ratingCell(b)},
			{"strength1", figure(p.format, a.Strength)}, {"strength2", figure(p.format, b.Strength)},
			{"before1", ifKnown(!g.Knockout, table.Number(g.Before[0].String()))},
			{"before2", ifKnown(!g.Knockout, table.Number(g.Before[1].String()))},
			{"outcome", table.Text(g.Outcome.String())}, {"result1", share(g.Result, a.ID)}, {"result2", share(g.Result, b.ID)},
			{"score1", ifKnown(scored, table.Int(g.Scores[0]))}, {"score2", ifKnown(scored, table.Int(g.Scores[1]))},
			{"wins1", ifKnown(counted, table.Int(int(g.Games.Won)))}, {"wins2", ifKnown(counted, table.Int(int(g.Games.Lost)))},
			{"draws", ifKnown(counted, table.Int(int(g.Games.Drawn)))},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// share is a player's result as a number, whatever the rules give for it.
func share(r swiss.Result, player swiss.ID) table.Cell {
	switch {
	case r.Winner == player:
		return table.Int(1)
	case r.Winner == "" && r.Outcome == swiss.Played && r.Penalised != player:
		return table.Number("0.5")
	}
	return table.Int(0)
}
