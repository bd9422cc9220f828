package sheet

import (
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/internal/workbook"
)

// ID is the caller's own name for a player, the same type as swiss.ID and
// rating.ID.
type ID = core.ID

// Format is a kind of file to write. Readers need none: they go by the
// content. The zero value is CSV.
type Format uint8

// The formats.
const (
	CSV  Format = iota // UTF-8 text with commas
	TSV                // UTF-8 text with tabs
	XLSX               // an Excel workbook
)

var formats = core.Enum[Format]{What: "format", Names: []string{"csv", "tsv", "xlsx"}}

// page is a table to write.
type page struct {
	name   string // of its sheet in a workbook
	header []string
	rows   iter.Seq[[]table.Cell] // may be walked again, and may reuse a row's memory
}

// sheet returns the page for a workbook.
func (p page) sheet() workbook.Page {
	keys := 1 + max(slices.Index(p.header, "player"), slices.Index(p.header, "name"))
	return workbook.Page{Name: p.name, Header: p.header, Rows: p.rows, Keys: keys}
}

func (p page) write(w io.Writer, format Format) error {
	if _, err := format.MarshalText(); err != nil {
		return err
	}
	if format == XLSX {
		return workbook.Write(w, "", p.sheet())
	}
	delimiter := byte(',')
	if format == TSV {
		delimiter = '\t'
	}
	out := table.NewWriter(w, delimiter)
	out.Header(p.header...)
	for row := range p.rows {
		out.Row(row...)
	}
	return out.Flush()
}

// withoutEmptyColumns returns p without those optional columns that have
// nothing in them.
func (p page) withoutEmptyColumns(optional func(index int) bool) page {
	used := make([]bool, len(p.header))
	for row := range p.rows {
		for i := range row {
			used[i] = used[i] || row[i].Text != ""
		}
	}
	return p.only(func(i int) bool { return used[i] || !optional(i) })
}

// only returns some of the columns of p.
func (p page) only(keep func(index int) bool) page {
	var kept []int
	narrow := page{name: p.name}
	for i, heading := range p.header {
		if keep(i) {
			kept, narrow.header = append(kept, i), append(narrow.header, heading)
		}
	}
	cells := make([]table.Cell, len(kept))
	narrow.rows = rowsOf(p.rows, func(row []table.Cell) []table.Cell {
		for to, i := range kept {
			cells[to] = row[i]
		}
		return cells
	})
	return narrow
}

// rowsOf yields a row for each element of a sequence.
func rowsOf[E any](elements iter.Seq[E], row func(E) []table.Cell) iter.Seq[[]table.Cell] {
	return func(yield func([]table.Cell) bool) {
		for e := range elements {
			if !yield(row(e)) {
				return
			}
		}
	}
}

// idCell returns an ID as text, so that a spreadsheet keeps the zeros of 007.
func idCell(id core.ID) table.Cell { return table.Text(string(id)) }

// firstLines remembers where each player stands in a table that has one row a
// player.
type firstLines map[core.ID]int

// player returns the player of a row, unless the cell is wrong or repeats an
// earlier one.
func (lines firstLines) player(row table.Row) (core.ID, bool) {
	row.Need("player")
	id, ok := row.ID("player")
	if !ok {
		return "", false
	}
	if isTotal(id) {
		row.Faultf("player", core.ErrAmbiguous, "%q could be a player or a row of totals; remove the row, or rename the player", id)
		return "", false
	}
	if line, seen := lines[id]; seen {
		row.Fault("player", core.Faultf(core.ErrRepeatedPlayer, "%q is already on line %d", id, line).For(id))
		return "", false
	}
	lines[id] = row.Line
	return id, true
}

func isTotal(id ID) bool {
	switch strings.TrimSuffix(text.Fold(string(id)), ":") {
	case "total", "totals", "totales", "grand total", "total general":
		return true
	}
	return false
}

// checkPlayers returns the faults of the IDs that a table with one row a player
// would not give back.
func checkPlayers(ids []ID) core.Faults {
	faults := table.CheckIDs(ids)
	for _, id := range ids {
		if isTotal(id) {
			faults = append(faults, core.Faultf(core.ErrAmbiguous, "the ID %q would read as a row of totals", id).For(id))
		}
	}
	return faults
}
