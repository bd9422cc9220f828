package forms

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// mostColumns is as many tie-breaks or games as leave room for a name.
const mostColumns = 6

// Standings is the table that is published after each round (DOT 3.4.3.1):
// rank, wins, draws and losses, points and the first six tie-breaks. It is
// marked as provisional while a result is missing. Whoever is expelled (3.9) comes
// last, with no rank. The zero value has no event and is not valid.
type Standings struct {
	Event *swiss.Event `json:"event"`
	Round int          `json:"round,omitempty"` // 0 is the event's current round
}

func (s Standings) document(w *words) (document, Faults) {
	round, faults := startedRound(s.Event, s.Round)
	if faults != nil {
		return document{}, faults
	}
	table, err := s.Event.StandingsAfter(round)
	if errors.As(err, &faults) {
		return document{}, faults
	}
	l := &list{Notes: []string{w.RecordKey}, Head: []cell{
		{Style: keyStyle, Text: w.Rank}, {Style: nameStyle, Text: w.Player},
		{Style: figureStyle, Text: w.Record}, {Style: keyStyle, Text: w.Points},
	}}
	entries := map[ID][]tiebreak.Entry{}
	for _, p := range s.Event.Crosstable().AsOf(round).Players {
		entries[p.ID] = p.Rounds
	}
	names := labelEvent(s.Event)
	placed := len(table.Rows)
	table.Rows = slices.Concat(table.Rows, table.Disqualified)
	points := column(w, table.Rows, func(r tiebreak.Row) tiebreak.Value { return r.Points.Value() })
	for i, row := range table.Rows {
		name, own := cell{Style: nameStyle, Text: names.of(row.Player)}, entries[row.Player]
		rank := strconv.Itoa(row.Rank)
		if i >= placed {
			rank, name.Remark = "–", w.Expelled
		} else if len(own) < round || round > 0 && own[round-1].Outcome == tiebreak.Withdrawn {
			name.Remark = w.Withdrawn
		}
		l.Rows = append(l.Rows, []cell{
			{Style: keyStyle, Text: rank}, name,
			{Style: figureStyle, Text: record(own)}, {Style: keyStyle, Text: points[i]},
		})
	}
	l.addTieBreaks(table, w)
	if slices.ContainsFunc(s.Event.Outstanding(), func(g swiss.Game) bool { return g.Round <= round }) {
		l.Warning = w.Provisional
	}
	heading := w.Standings
	if round > 0 {
		heading = fmt.Sprintf(w.StandingsAfter, round)
		l.Notes = append(l.Notes, w.Claims)
	}
	return document{Heading: heading, Title: s.Event.Rules().Name, List: l}, nil
}

func (l *list) addTieBreaks(table tiebreak.Standings, w *words) {
	for i, tieBreak := range table.TieBreaks {
		if i == mostColumns {
			l.Notes = append(l.Notes, fmt.Sprintf(w.MoreTieBreaks, plain(table.TieBreaks[i:].String())))
			return
		}
		name, options, _ := strings.Cut(plain(tieBreak.Name()), "-")
		l.Head = append(l.Head, cell{Style: figureStyle, Text: w.tieBreak(name), Aside: options})
		for j, text := range column(w, table.Rows, func(r tiebreak.Row) tiebreak.Value { return r.Values[i] }) {
			if name == tiebreak.Spread.Name() && table.Rows[j].Values[i].Compare(tiebreak.Int(0)) > 0 {
				text = "+" + text
			}
			l.Rows[j] = append(l.Rows[j], cell{Style: figureStyle, Text: text})
		}
	}
}

// record counts wins, draws and losses. Byes and forfeits count; rounds that a
// player had leave to miss for no points, or was not in the event for, do not.
func record(entries []tiebreak.Entry) string {
	count := map[tiebreak.Verdict]int{}
	for _, e := range entries {
		switch {
		case e.Outcome == tiebreak.Pending, e.Outcome == tiebreak.NotEntered, e.Outcome == tiebreak.Withdrawn:
		case e.Outcome == tiebreak.RequestedBye && e.Verdict == tiebreak.Loss:
		default:
			count[e.Verdict]++
		}
	}
	return fmt.Sprintf("%d–%d–%d", count[tiebreak.Win], count[tiebreak.Draw], count[tiebreak.Loss])
}

// DuplicateStandings is the table of a duplicate game or championship (DOT 4.2,
// 4.9): rank, the differential or mean percentage, score and tops, and each
// game's score if there are two to six. The zero value is an empty table.
type DuplicateStandings struct {
	Standings duplicate.Standings `json:"standings"`
	// Players gives names. Anyone who is not among them is shown by ID.
	Players []Player `json:"players,omitempty"`
}

func (d DuplicateStandings) document(w *words) (document, Faults) {
	if faults := slices.Concat(checkPlayers(d.Players), d.faults()); faults != nil {
		return document{}, faults
	}
	table, criterion := d.Standings, w.Differential
	if table.Criterion == duplicate.MeanPercentage {
		criterion = w.Mean
	}
	l := &list{Head: []cell{
		{Style: keyStyle, Text: w.Rank}, {Style: nameStyle, Text: w.Player}, {Style: keyStyle, Text: criterion},
		{Style: figureStyle, Text: w.Points}, {Style: figureStyle, Text: w.Tops},
	}}
	names := label(d.Players)
	values := column(w, table.Rows, func(r duplicate.Row) tiebreak.Value {
		return tiebreak.Ratio(r.Value.Shift(meanDecimals).IntPart(), 1_000_000)
	})
	for i, row := range table.Rows {
		tops := strconv.Itoa(row.Tops)
		if row.TotalsOnly {
			tops = "–"
		}
		l.Rows = append(l.Rows, []cell{
			{Style: keyStyle, Text: strconv.Itoa(row.Rank)}, {Style: nameStyle, Text: names.of(row.Player)},
			{Style: keyStyle, Text: values[i]},
			{Style: figureStyle, Text: w.number(strconv.Itoa(row.Score))}, {Style: figureStyle, Text: tops},
		})
	}
	total := 0
	for _, master := range table.Masters {
		total += master
	}
	l.Notes = []string{fmt.Sprintf(w.MasterScored, total)}
	if n := len(table.Masters); n > 1 && n <= mostColumns {
		l.addGames(table, w)
	}
	return document{Heading: w.DuplicateStandings, List: l}, nil
}

// meanDecimals is how many a duplicate.Row has in its Value.
const meanDecimals = 6

// faults finds what only a table that was made by hand can have.
func (d DuplicateStandings) faults() Faults {
	var faults Faults
	if _, err := d.Standings.Criterion.MarshalText(); err != nil {
		faults = append(faults, faultf(ErrInvalid, "Standings.Criterion", "%v", err))
	}
	for i, row := range d.Standings.Rows {
		if games := len(d.Standings.Masters); len(row.Games) != games {
			field := fmt.Sprintf("Standings.Rows[%d]", i)
			faults = append(faults, faultf(ErrInvalid, field, "the row has %d games and the table %d", len(row.Games), games).For(row.Player))
		}
	}
	return faults
}

func (l *list) addGames(table duplicate.Standings, w *words) {
	anyDropped := false
	for game := range table.Masters {
		l.Head = append(l.Head, cell{Style: figureStyle, Text: fmt.Sprintf(w.GameNumber, game+1)})
		for i, row := range table.Rows {
			term := row.Games[game]
			text := w.number(strconv.Itoa(term.Score))
			if term.Absent {
				text = "–"
			}
			if term.Dropped {
				text, anyDropped = "("+text+")", true
			}
			l.Rows[i] = append(l.Rows[i], cell{Style: figureStyle, Text: text})
		}
	}
	if anyDropped {
		l.Notes = append(l.Notes, w.DroppedKey)
	}
}
