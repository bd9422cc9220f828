package view

import (
	"math"
	"slices"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// decimals is where a tie-break's value is rounded, as in its String method.
const decimals = 6

// Standings is the table of the Swiss rounds.
type Standings struct {
	Round     int      `json:"round"`     // the last that counts in it
	TieBreaks []string `json:"tieBreaks"` // the name of each of a row's Values
	// Decimals is the number that Values are rounded to, with halves up. The ranks
	// come from the exact values, so sort by Rank and not by Values.
	Decimals int   `json:"decimals"`
	Rows     []Row `json:"rows"` // best first, and then the disqualified
}

// Row is one player's line in the standings.
type Row struct {
	Rank int `json:"rank"` // from 1, and shared by ties; 0 for the disqualified
	// Place is the Rank until the cut starts, and then that of [swiss.Event.Places].
	Place  int     `json:"place"`
	Player Player  `json:"player"`
	Rating int     `json:"rating"` // 0 is unrated
	Status Status  `json:"status"`
	Points float64 `json:"points"` // such as 2.5, with at most two decimals
	// Wins, Draws and Losses count rounds, and not those of the cut. A forfeit counts
	// like a game. A pairing or full-point bye is a win, a half-point bye a draw, and
	// a penalty bye a loss. Any other round without a result counts as none of them.
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Values has one for each tie-break, or nil where it is undefined.
	Values []*float64 `json:"values"`
}

// Status says where a player stands in the event.
type Status string

// The statuses. A player has the first that holds.
const (
	Disqualified Status = "disqualified"
	Withdrawn    Status = "withdrawn" // has left, or was dropped for not coming, and has no game open
	Out          Status = "out"       // has the losses of the threshold, missed the cut or was knocked out of it
	Through      Status = "through"   // has the wins of the threshold, or is still in the cut, or has won it
	In           Status = "in"        // is still in the Swiss rounds, or played them to their end
)

// Standings returns the standings with the results in so far.
func (v View) Standings() (Standings, error) {
	ev := v.event()
	round := ev.Round()
	table, err := ev.Standings()
	if err != nil {
		return Standings{TieBreaks: []string{}, Rows: []Row{}}, err
	}
	rounds := map[swiss.ID]tiebreak.Player{}
	for _, p := range ev.Crosstable().Players {
		rounds[p.ID] = p
	}
	status, places := statuses(ev), map[swiss.ID]int{}
	if ev.Bracket() != nil {
		list, _ := ev.Places() // it fails only if the standings do
		for _, p := range list {
			places[p.Player] = p.Rank
		}
	}
	show := func(r tiebreak.Row) Row {
		row := Row{
			Rank: r.Rank, Place: r.Rank, Player: v.player(r.Player), Rating: rounds[r.Player].Rating,
			Status: status(r.Player), Points: r.Points.Value().Float64(), Values: each(r.Values, number),
		}
		if place, ok := places[r.Player]; ok {
			row.Place = place
		}
		row.count(rounds[r.Player].Rounds[:round])
		return row
	}
	return Standings{
		Round: round, TieBreaks: each(table.TieBreaks, tiebreak.TieBreak.Name), Decimals: decimals,
		Rows: each(slices.Concat(table.Rows, table.Disqualified), show),
	}, nil
}

func number(value tiebreak.Value) *float64 {
	if !value.Defined() {
		return nil
	}
	// A custom tie-break's value may be of any size, and JSON has no infinity.
	return new(max(-math.MaxFloat64, min(value.Round(decimals).Float64(), math.MaxFloat64)))
}

func (r *Row) count(rounds []tiebreak.Entry) {
	for _, e := range rounds {
		// Loss is also the verdict of a round that has none.
		lostGame := e.Outcome.HasOpponent() && e.Outcome != tiebreak.Pending
		switch {
		case e.Verdict == tiebreak.Win:
			r.Wins++
		case e.Verdict == tiebreak.Draw:
			r.Draws++
		case lostGame || e.Outcome == tiebreak.PenaltyBye:
			r.Losses++
		}
	}
}

// statuses returns a function that gives each player's.
func statuses(ev *swiss.Event) func(swiss.ID) Status {
	cut, aliveInCut := ev.Bracket(), map[swiss.ID]bool{}
	if cut != nil {
		champion, _ := cut.Champion()
		for _, p := range cut.Places() {
			aliveInCut[p.Player] = p.Playing || p.Player == champion
		}
	}
	return func(id swiss.ID) Status {
		// One who leaves after this round is no longer active, yet may be at the board.
		game, paired := ev.Game(ev.Round(), id)
		playing := paired && game.Outcome == swiss.Pending
		switch {
		case ev.Disqualified(id):
			return Disqualified
		case !ev.Active(id) && !playing:
			return Withdrawn
		case aliveInCut[id]:
			return Through
		case cut != nil || ev.Eliminated(id):
			return Out
		case ev.GoneThrough(id):
			return Through
		}
		return In
	}
}
