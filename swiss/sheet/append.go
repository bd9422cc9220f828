package sheet

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// AppendRound copies a games table from r to w, and adds the round that the event
// has just started: its games in order of tables, every bye with its kind, and the
// withdrawals and re-entries that the table lacks. The event is the table's own,
// from [ReadGames], after [swiss.Event.Start].
//
// All else stays as the user has it: title, other columns, and delimiter, encoding
// and line ending, or a workbook's styles, formulas and other sheets. A column is
// added only if the round needs it, as byes need result. Columns name1 and name2
// are filled if they are there. Without a column table, only the order of the new
// rows keeps the tables; see Setup.TablesByRow.
//
// If the table does not end with the round before, the fault is
// [swiss.ErrStaleDraft], and nothing is written.
func AppendRound(w io.Writer, r io.Reader, event *swiss.Event) error {
	if event == nil {
		return core.Faultf(core.ErrInvalid, "there is no event")
	}
	data, err := text.ReadBytes(r, core.MaxFileBytes)
	if err != nil {
		return err
	}
	setup := Setup{Rules: event.Rules(), Players: event.Players()}
	old, _, err := ReadGames(bytes.NewReader(data), setup)
	if err != nil {
		return err
	}
	if old.Round() != event.Round()-1 {
		return core.Faultf(swiss.ErrStaleDraft, "the table ends with round %d, so round %d cannot follow", old.Round(), event.Round())
	}
	g := newGamesTable(event)
	if err := g.faults.Err(); err != nil {
		return err
	}
	g.keepNew(newGamesTable(old))

	layout := gamesLayout()
	layout.Columns = append(layout.Columns, table.Optional("name1"), table.Optional("name2"))
	t, err := layout.Parse(data)
	if err != nil {
		return err
	}
	p := g.wholePage(namesOf(setup.Players), t.Has("table"))
	p = p.withoutEmptyColumns(func(i int) bool {
		awaitsResults := i == resultColumn && !t.Has("score1")
		return !t.Has(p.header[i]) && !awaitsResults
	})
	p = p.only(func(i int) bool { return t.Has(p.header[i]) || !strings.HasPrefix(p.header[i], "name") })
	var rows [][]table.Cell
	for row := range p.rows {
		rows = append(rows, slices.Clone(row))
	}
	if data, err = layout.Append(data, p.header, rows); err != nil {
		return err
	}
	// The user's only copy is at stake, so see that it gives the event back.
	again, _, err := ReadGames(bytes.NewReader(data), setup)
	if err != nil {
		return err
	}
	if again.Round() != event.Round() {
		return core.Faultf(core.ErrUnsupported, "a games table cannot hold a round in which nobody is paired").InRound(event.Round())
	}
	for _, id := range g.ids {
		if again.Active(id) != event.Active(id) {
			return core.Faultf(core.ErrInvalid, "the table has a withdrawal or re-entry of %q that no longer holds; remove its row", id).For(id)
		}
	}
	_, err = w.Write(data)
	return err
}

// keepNew leaves the rows, from the current round on, that an earlier table lacks.
func (g *gamesTable) keepNew(old *gamesTable) {
	type subject struct {
		round          int
		player, result string
	}
	written := map[subject]bool{}
	for _, s := range old.solos {
		written[subject{s.round, string(s.player), s.result}] = true
	}
	g.rec.Games = slices.DeleteFunc(g.rec.Games, func(game swiss.Game) bool { return game.Round < g.rec.Round })
	g.solos = slices.DeleteFunc(g.solos, func(s solo) bool {
		return s.round < g.rec.Round || written[subject{s.round, string(s.player), s.result}]
	})
}
