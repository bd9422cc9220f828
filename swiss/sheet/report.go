package sheet

import (
	"io"
	"iter"
	"math"
	"slices"
	"strconv"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Report is what goes into an event's report. It needs an Event, and is only
// read.
type Report struct {
	Event *swiss.Event `json:"event"`
	// Changes are those of the rating.Update for the event. With none, the
	// workbook has no sheet of them.
	Changes []rating.Change `json:"changes,omitempty"`
	// Language gives the sheets' names, headings and words in Catalan or Spanish,
	// for any variety of those, and else in English.
	Language language.Tag `json:"language,omitzero"`
}

// WriteReport writes the complete results of an event as an Excel workbook,
// which is one of the two forms in which the FISC asks for them (Document
// d'Observacions Tècniques, 3.10.2). That document gives no layout, so this one
// is ours:
//
//   - Games: the table of [WriteGames] with the players' names, which
//     [ReadGames] reads from the workbook;
//   - Standings: rank, player, points and each tie-break;
//   - Crosstable: a row for each player in the order of the standings, and a
//     cell for each round, where 7w:1 is a win with White against row 7;
//   - Rating changes: each player's rating and games, before and after.
//
// Each sheet prints one page wide on A4, under the event's name.
//
// The warnings say that results are outstanding, or that the games table lacks
// something that happened, such as the top cut.
func WriteReport(w io.Writer, report Report) (warnings swiss.Faults, err error) {
	event := report.Event
	if event == nil {
		return nil, core.Faultf(core.ErrInvalid, "the report has no event").InField("Event")
	}
	games := newGamesTable(event)
	rec := games.rec
	if err := append(checkChanges(report.Changes), games.faults...).Err(); err != nil {
		return nil, err
	}
	standings, err := event.Standings()
	if err != nil {
		return nil, err
	}
	names := namesOf(rec.Players)
	pages := []page{games.page(names), names.standings(standings), names.crosstable(event.Crosstable(), standings, rec.Rules)}
	if len(report.Changes) > 0 {
		pages = append(pages, names.changes(report.Changes))
	}
	var sheets []workbook.Page
	for _, p := range pages {
		worded := p.in(wording.In(report.Language)).sheet()
		worded.Keys = p.sheet().Keys
		sheets = append(sheets, worded)
	}
	if err := workbook.Write(w, rec.Rules.Name, sheets...); err != nil {
		return nil, err
	}
	warnings = games.faults
	if open := event.Outstanding(); len(open) > 0 {
		f := core.Warningf(swiss.ErrOutstanding, "the results are not complete (%d missing)", len(open))
		warnings = append(warnings, f.InRound(open[0].Round))
	}
	return warnings, nil
}

func checkChanges(changes []rating.Change) (faults core.Faults) {
	for _, c := range changes {
		if sum := c.Before.Rating + c.After.Rating + c.K + c.Score + c.Expected; math.IsNaN(sum) || math.IsInf(sum, 0) {
			f := core.Faultf(core.ErrInvalid, "the rating change of %.40q has a number that is not finite", c.Player)
			faults = append(faults, f.For(c.Player).InField("Changes"))
		}
	}
	return faults
}

// playerNames makes the pages that show each player's name beside the ID.
type playerNames map[ID]string

func namesOf(players []swiss.Player) playerNames {
	names := make(playerNames, len(players))
	for _, p := range players {
		names[p.ID] = p.Name
	}
	return names
}

// namedPage leaves out the column "name" if nobody has one.
func namedPage(name string, header []string, rows iter.Seq[[]table.Cell]) page {
	return page{name, header, rows}.withoutEmptyColumns(func(i int) bool { return header[i] == "name" })
}

func (names playerNames) standings(s tiebreak.Standings) page {
	header := []string{"rank", "player", "name", "points"}
	for _, t := range s.TieBreaks {
		header = append(header, t.Name())
	}
	return namedPage("Standings", header, rowsOf(slices.Values(slices.Concat(s.Rows, s.Disqualified)), func(r tiebreak.Row) []table.Cell {
		row := []table.Cell{table.Int(r.Rank), idCell(r.Player), table.Text(names[r.Player]), table.Number(r.Points.String())}
		if r.Rank == 0 {
			row[0] = table.Keyword("disqualified")
		}
		for _, v := range r.Values {
			row = append(row, valueCell(v))
		}
		return row
	}))
}

func valueCell(v tiebreak.Value) table.Cell {
	const mostExact = 1e15 // Excel keeps 15 digits
	switch {
	case !v.Defined():
		return table.Cell{}
	case math.Abs(v.Float64()) >= mostExact:
		return table.Keyword(v.String())
	}
	return table.Float(v.Float64())
}

func (names playerNames) crosstable(ct tiebreak.Crosstable, s tiebreak.Standings, rules swiss.Rules) page {
	players, numbers := map[ID]tiebreak.Player{}, map[ID]int{}
	for _, p := range ct.Players {
		players[p.ID] = p
	}
	rows := slices.Concat(s.Rows, s.Disqualified)
	for i, r := range rows {
		numbers[r.Player] = i + 1
	}
	header := []string{"no", "player", "name", "rating"}
	for round := range s.Round {
		header = append(header, "R"+strconv.Itoa(round+1))
	}
	return namedPage("Crosstable", append(header, "points"), rowsOf(slices.Values(rows), func(r tiebreak.Row) []table.Cell {
		p := players[r.Player]
		row := make([]table.Cell, 4+s.Round, 5+s.Round)
		row[0], row[1], row[2] = table.Int(numbers[p.ID]), idCell(p.ID), table.Text(names[p.ID])
		if p.Rating != 0 {
			row[3] = table.Int(p.Rating)
		}
		for i, e := range p.Rounds[:min(len(p.Rounds), s.Round)] {
			if rules.Colours == swiss.NoColours {
				e.Colour = tiebreak.NoColour
			}
			row[4+i] = table.Keyword(entryText(e, numbers[e.Opponent], rules.Match))
		}
		return append(row, table.Number(r.Points.String()))
	}))
}

// entryText returns a cell of the crosstable.
func entryText(e tiebreak.Entry, opponent int, rule swiss.MatchRule) string {
	byVerdict := func(loss, draw, win string) string { return [...]string{loss, draw, win}[e.Verdict] }
	against := strconv.Itoa(opponent) + [...]string{"", "w", "b"}[e.Colour] + ":"
	switch e.Outcome {
	case tiebreak.NotEntered:
		return ""
	case tiebreak.Withdrawn:
		return "withdrawn"
	case tiebreak.PairingBye:
		return "bye"
	case tiebreak.PenaltyBye:
		return "penalty"
	case tiebreak.RequestedBye:
		return byVerdict("absent", "half-bye", "full-bye")
	case tiebreak.Pending:
		return against + "*"
	case tiebreak.Forfeit:
		return against + byVerdict("-", "-", "+")
	default:
		if rule.Games > 1 {
			return against + halvesText(halves(e.Games)[0])
		}
		return against + byVerdict("0", "½", "1")
	}
}

func (names playerNames) changes(changes []rating.Change) page {
	header := []string{"player", "name", "rating_before", "rating_after", "change", "games_before", "games_after", "score", "expected"}
	isElo := slices.ContainsFunc(changes, func(c rating.Change) bool { return c.K != 0 })
	if isElo {
		header = append(header, "k")
	}
	return namedPage("Rating changes", header, rowsOf(slices.Values(changes), func(c rating.Change) []table.Cell {
		return []table.Cell{
			idCell(c.Player), table.Text(names[c.Player]), table.Float(c.Before.Rating), table.Float(c.After.Rating),
			rounded(c.Delta()), table.Int(c.Before.Games), table.Int(c.After.Games), table.Float(c.Score), rounded(c.Expected), table.Float(c.K),
		}[:len(header)]
	}))
}

// rounded keeps four decimals of a figure that is only shown.
func rounded(f float64) table.Cell { return table.Number(strconv.FormatFloat(f, 'f', 4, 64)) }
