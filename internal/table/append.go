package table

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/charset"
	"github.com/arbiter/arbiter/internal/text"
)

// Extension is new rows, laid out in a table's columns.
type Extension struct {
	Width    int      // of the table as it is
	LastLine int      // where its last row starts that is not aside, or its header
	Headings []string // of the columns to add on its right
	Rows     [][]Cell
}

// Extend lays out rows whose cells stand under the given names of columns. A name
// that the table lacks gets a new column.
func (t *Table) Extend(names []string, rows [][]Cell) Extension {
	e := Extension{Width: len(t.headings), LastLine: t.line}
	for rec := range t.records {
		e.Width = max(e.Width, filled(rec.Cells))
		if row := (Row{cells: rec.Cells, table: t}); !row.IsAside() {
			e.LastLine = rec.Line
		}
	}
	places := make([]int, len(names))
	for i, name := range names {
		if places[i] = t.Index(name); places[i] < 0 {
			places[i] = e.Width + len(e.Headings)
			e.Headings = append(e.Headings, name)
		}
	}
	for _, row := range rows {
		laid := make([]Cell, e.Width+len(e.Headings))
		for i, cell := range row {
			laid[places[i]] = cell
		}
		e.Rows = append(e.Rows, laid)
	}
	return e
}

// Append returns a table of text with rows added at its end, as [Table.Extend]
// lays them out. The file keeps its title, columns, delimiter, line ending and,
// if that can hold the new rows, its encoding.
func Append(data []byte, columns []Column, names []string, rows [][]Cell) ([]byte, error) {
	t, err := Parse(data, columns...)
	if err != nil {
		return nil, err
	}
	old, err := text.Characters(data)
	if err != nil {
		return nil, err
	}
	if !strings.HasSuffix(old, "\n") {
		old += "\n"
	}
	e := t.Extend(names, rows)
	if e.Headings != nil {
		old = t.widen(old, e)
	}
	var added strings.Builder
	w := NewWriter(&added, t.delimiter)
	for _, row := range e.Rows {
		w.Row(row...)
	}
	err = w.Flush()
	return charset.EncodeLike(data, old+added.String()), err
}

// widen adds the new headings to the header, and to its repeats, and empty cells
// under them, since many programs want rows of one length.
func (t *Table) widen(old string, e Extension) string {
	s, _ := newScanner(old)
	s.delimiter = t.delimiter
	delimiter := string(t.delimiter)
	var out strings.Builder
	copied := 0
	for rec, _ := s.next(nil); rec.Line != 0; rec, _ = s.next(nil) {
		if rec.Line < t.line {
			continue
		}
		cells := make([]string, max(e.Width+len(e.Headings)-len(rec.Cells), 0))
		if rec.Line == t.line || t.isRepeat(rec.Cells) {
			cells = slices.Concat(cells[:max(len(cells)-len(e.Headings), 0)], e.Headings)
		}
		end := len(old) - len(s.rest) - len("\n")
		out.WriteString(old[copied:end])
		for _, cell := range cells {
			out.WriteString(delimiter + cell)
		}
		copied = end
	}
	return out.String() + old[copied:]
}

// IsBare reports whether a table is all that its file holds: it has no title, and
// a value only in the columns that were asked for.
func (t *Table) IsBare() bool {
	for rec := range t.records {
		for i, cell := range rec.Cells {
			if cell.Text != "" && !slices.Contains(t.places, i) {
				return false
			}
		}
	}
	return t.delimiter != 0 && t.line == 1 && t.Extra() == nil
}
