package sim

import (
	"slices"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

// PlayerRow is how one player fared in one event, over all its stages. It is a
// plain value.
type PlayerRow struct {
	Entrant
	Place  int          `json:"place"`  // from 1, shared in a tie; 0 is none
	Points swiss.Points `json:"points"` // a bracket gives none
	// Wins, Draws and Losses count the rounds played, in a bracket too, and
	// Whites and Blacks those of them that had sides. A forfeit is not played.
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	Whites int `json:"whites"`
	Blacks int `json:"blacks"`
	Byes   int `json:"byes"` // pairing byes
	// OpponentRating and OpponentStrength are means over the rounds played, of the
	// opponents who have one. With none they are 0.
	OpponentRating   float64 `json:"opponentRating"`
	OpponentStrength float64 `json:"opponentStrength"`
}

// GameRow is one game of an event, or one match of several. It is a plain value.
type GameRow struct {
	Stage    int  `json:"stage"` // from 1, like Pool; both are 1 without stages
	Pool     int  `json:"pool"`
	Round    int  `json:"round"`              // as in [Game]
	Knockout bool `json:"knockout,omitempty"` // it was played in a bracket
	// Sided says that First had White, or moved first.
	Sided bool `json:"sided,omitempty"`
	// Before holds the points of First and Second before the round; in a bracket, 0.
	Before [2]swiss.Points `json:"before"`
	swiss.Result
}

// Players returns a row for each of [Trial.Entrants], in that order.
func (t *Trial) Players() []PlayerRow { return slices.Clone(t.players()) }

func (t *Trial) players() []PlayerRow {
	if t.listed == nil {
		return nil
	}
	return t.listed()
}

// Games returns a row for each game, forfeits included and byes not, by stage, pool,
// round and table.
func (t *Trial) Games() (games []GameRow) {
	for i := range t.parts {
		p := &t.parts[i]
		row := GameRow{Stage: p.stage, Pool: p.pool, Knockout: p.bracket != nil}
		if row.Knockout {
			for _, m := range p.bracket.Matches() {
				if r := m.Result; m.State == bracket.Decided {
					row.Round, row.Result = p.before+m.Round, swiss.Result{
						First: r.First, Second: r.Second, Winner: r.Winner, Outcome: r.Outcome, Unrated: r.Unrated, Games: r.Games, Scores: r.Scores,
					}
					games = append(games, row)
				}
			}
			continue
		}
		rounds, seat := p.event.Round(), t.seats(p)
		before := scoresBefore(p.crosstable, rounds, seat)
		row.Sided = p.event.Rules().Colours != swiss.NoColours
		for r := range rounds {
			for _, g := range p.event.Games(r + 1) {
				row.Round, row.Result = p.before+g.Round, g.Result
				row.Before = [2]swiss.Points{before[seat(g.First)*rounds+r], before[seat(g.Second)*rounds+r]}
				games = append(games, row)
			}
		}
	}
	return games
}

func (t *Trial) list() []PlayerRow {
	rows := make([]PlayerRow, len(t.entrants))
	for _, p := range t.places {
		rows[t.index(p.Player)].Place = p.Rank
	}
	for _, p := range t.parts {
		for _, line := range p.crosstable.Players {
			row := &rows[t.index(line.ID)]
			if t.competition != nil {
				line.Adjustments = nil // they are the points carried, which count once
			}
			row.Points += scoreAfter(&line, len(line.Rounds))
			for _, e := range line.Rounds {
				row.Byes += oneIf(e.Outcome == tiebreak.PairingBye)
			}
		}
	}
	rated := make([]int, len(rows)) // the opponents with a rating
	for _, g := range t.Games() {
		if !g.Outcome.IsPlayed() {
			continue
		}
		seats := [2]int{t.index(g.First), t.index(g.Second)}
		for side, i := range seats {
			rows[i].count(&g, side)
			rating := t.entrants[seats[1-side]].Rating
			rows[i].OpponentRating += float64(rating)
			rated[i] += oneIf(rating != 0)
		}
	}
	for i, schedule := range t.conduct().schedules {
		rows[i].Entrant = t.entrants[i]
		rows[i].OpponentRating, _ = ratio(rows[i].OpponentRating, rated[i], true)
		rows[i].OpponentStrength, _ = ratio(schedule.strength, schedule.games, true)
	}
	return rows
}

// count adds a game that the player played as First (side 0) or Second.
func (row *PlayerRow) count(g *GameRow, side int) {
	switch own := [2]ID{g.First, g.Second}[side]; {
	case g.Winner == own:
		row.Wins++
	case g.Winner == "" && g.Outcome == swiss.Played && g.Penalised != own:
		row.Draws++
	default:
		row.Losses++
	}
	if g.Sided {
		row.Whites, row.Blacks = row.Whites+1-side, row.Blacks+side
	}
}
