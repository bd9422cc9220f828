package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// rows is one event as the database has it: the lists of a swiss.Record and of a
// swiss.CutRecord.
type rows struct {
	round    int
	rules    string
	cutRules bracket.Rules

	players     []numbered[swiss.Player]
	games       []flagged[swiss.Game] // the flag is in_cut
	byes        []flagged[swiss.Bye]  // the flag is lapsed
	moves       []swiss.Move
	adjustments []numbered[swiss.Adjustment]
	waivers     []numbered[swiss.Waiver]
	seeds       []numbered[swiss.ID]
	departures  []numbered[bracket.Departure]
}

// rowsOf takes an event apart.
func rowsOf(ev *swiss.Event) (rows, error) {
	rec, cut := ev.Record(), ev.CutRecord()
	rules, err := json.Marshal(rec.Rules)
	return rows{
		round: rec.Round, rules: string(rules), cutRules: cut.Rules,
		players: number(rec.Players), games: merge(rec.Games, cut.Games), byes: merge(rec.Byes, rec.Lapsed),
		moves: rec.Moves, adjustments: number(rec.Adjustments), waivers: number(rec.Waivers),
		seeds: number(cut.Seeds), departures: number(cut.Departures),
	}, err
}

// event puts it together again. The library checks the rows like any other input.
func (r *rows) event() (*swiss.Event, error) {
	rec := swiss.Record{
		Round: r.round, Players: values(r.players), Moves: r.moves,
		Adjustments: values(r.adjustments), Waivers: values(r.waivers),
	}
	cut := swiss.CutRecord{Rules: r.cutRules, Seeds: values(r.seeds), Departures: values(r.departures)}
	rec.Games, cut.Games = split(r.games)
	rec.Byes, rec.Lapsed = split(r.byes)

	var badRules, badCut error
	rec.Rules, badRules = swiss.LoadRules([]byte(r.rules), custom...)
	rec.Cut, badCut = cut.Bracket()
	if err := errors.Join(badRules, badCut); err != nil {
		return nil, err
	}
	return swiss.FromRecord(rec)
}

func (r *rows) read(ctx context.Context, tx *sql.Tx, event int64) error {
	return errors.Join(
		players.read(ctx, tx, event, &r.players),
		games.read(ctx, tx, event, &r.games),
		byes.read(ctx, tx, event, &r.byes),
		moves.read(ctx, tx, event, &r.moves),
		adjustments.read(ctx, tx, event, &r.adjustments),
		waivers.read(ctx, tx, event, &r.waivers),
		seeds.read(ctx, tx, event, &r.seeds),
		departures.read(ctx, tx, event, &r.departures),
	)
}

func (r *rows) write(ctx context.Context, tx *sql.Tx, event int64, before rows) error {
	return errors.Join(
		players.write(ctx, tx, event, before.players, r.players),
		games.write(ctx, tx, event, before.games, r.games),
		byes.write(ctx, tx, event, before.byes, r.byes),
		moves.write(ctx, tx, event, before.moves, r.moves),
		adjustments.write(ctx, tx, event, before.adjustments, r.adjustments),
		waivers.write(ctx, tx, event, before.waivers, r.waivers),
		seeds.write(ctx, tx, event, before.seeds, r.seeds),
		departures.write(ctx, tx, event, before.departures, r.departures),
	)
}

var (
	players = table[numbered[swiss.Player]]{
		name: "players", key: "id", rest: "position, name, rating, title, seed_key, fixed_table, clubs, details", order: "position",
		fields: func(r *numbered[swiss.Player]) []any {
			p := &r.Value
			return []any{&p.ID, &r.Position, &p.Name, &p.Rating, &p.Title, &p.SeedKey, &p.Table, asJSON{&p.Groups}, asJSON{&p.Details}}
		},
	}
	games = table[flagged[swiss.Game]]{
		name: "games", key: "in_cut, round, table_number",
		rest: "first, second, outcome, winner, penalised, first_score, second_score, " +
			"games_won, games_lost, games_drawn, unrated, excused, sham, by_withdrawal",
		fields: func(r *flagged[swiss.Game]) []any {
			g := &r.Value
			return []any{
				&r.Flag, &g.Round, &g.Table,
				&g.First, &g.Second, asText{&g.Outcome}, &g.Winner, &g.Penalised, &g.Scores[0], &g.Scores[1],
				&g.Games.Won, &g.Games.Lost, &g.Games.Drawn, &g.Unrated, &g.Excused, &g.Sham, &g.ByWithdrawal,
			}
		},
	}
	byes = table[flagged[swiss.Bye]]{
		name: "byes", key: "lapsed, round, player", rest: "kind, score",
		fields: func(r *flagged[swiss.Bye]) []any {
			b := &r.Value
			return []any{&r.Flag, &b.Round, &b.Player, asText{&b.Kind}, &b.Score}
		},
	}
	moves = table[swiss.Move]{
		name: "moves", key: "round, player, kind", rest: "announced",
		fields: func(m *swiss.Move) []any { return []any{&m.Round, &m.Player, asText{&m.Kind}, &m.Announced} },
	}
	adjustments = table[numbered[swiss.Adjustment]]{
		name: "adjustments", key: "position", rest: "round, player, points, secondary, reason",
		fields: func(r *numbered[swiss.Adjustment]) []any {
			a := &r.Value
			return []any{&r.Position, &a.Round, &a.Player, &a.Points, &a.Secondary, &a.Reason}
		},
	}
	waivers = table[numbered[swiss.Waiver]]{
		name: "waivers", key: "position", rest: "round, code, players",
		fields: func(r *numbered[swiss.Waiver]) []any {
			return []any{&r.Position, &r.Value.Round, &r.Value.Code, asJSON{&r.Value.Players}}
		},
	}
	seeds = table[numbered[swiss.ID]]{
		name: "cut_seeds", key: "position", rest: "player",
		fields: func(r *numbered[swiss.ID]) []any { return []any{&r.Position, &r.Value} },
	}
	departures = table[numbered[bracket.Departure]]{
		name: "cut_departures", key: "position", rest: "player, disqualified",
		fields: func(r *numbered[bracket.Departure]) []any {
			return []any{&r.Position, &r.Value.Player, &r.Value.Disqualified}
		},
	}
)
