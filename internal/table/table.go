// Package table reads and writes tables as people save them: CSV with any
// delimiter, or the rows of a spreadsheet.
//
// A reader names the columns that it wants, walks the rows, and asks for the
// faults at the end. Each fault has its line, column and cause.
//
//	t, err := table.Read(r, table.Required("player"), table.Optional("score"))
//	if err != nil {
//		return err
//	}
//	for row := range t.Rows() {
//		id, ok := row.ID("player")
//		score, given := row.Int("score")
//		...
//	}
//	return t.Err()
package table

import (
	"io"
	"iter"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
)

// The limits of a table.
const (
	MaxRows    = 20_000_000
	MaxColumns = 16_384 // as in Excel
	maxFaults  = 1000   // after these a file is read no further
)

// Record is a line of a text file or a row of a spreadsheet.
type Record struct {
	Line  int // from 1
	Cells []Cell
}

// Table is a header and the rows under it. It gathers the faults of the cells
// that are read, so it may not be shared between goroutines.
type Table struct {
	header
	records   iter.Seq[Record] // those under the header, cleaned
	length    int
	delimiter byte // 0 in a spreadsheet
	faults    core.Faults
	names     names
	mark      decimalMark
}

// Read reads a table of text, delimited by commas, semicolons, tabs, bars or
// what a first line "sep=" says. The header is the first row that has the
// required columns; what stands above it is a title.
func Read(r io.Reader, columns ...Column) (*Table, error) {
	data, err := text.ReadBytes(r, core.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return Parse(data, columns...)
}

// Parse is [Read] for a file that is already in memory.
func Parse(data []byte, columns ...Column) (*Table, error) {
	s, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	start, candidates := newScanner(s)
	var best header
	var body scanner
	for i, delimiter := range candidates {
		sc := start
		sc.delimiter = delimiter
		search := newSearch(columns)
		for rec := range sc.records {
			if search.offer(rec) {
				break
			}
		}
		if i == 0 || search.best.beats(best) {
			best, body = search.best, sc
		}
	}
	if err := best.check(); err != nil {
		return nil, err
	}
	body = body.after(best.line)
	t := &Table{header: best, records: body.records, delimiter: body.delimiter}
	if t.length, err = body.check(&best); err != nil {
		return nil, err
	}
	return t, nil
}

// FromRecords makes a table of the rows of a spreadsheet, as [Read] does of
// text. It cleans the cells in place.
func FromRecords(records []Record, columns ...Column) (*Table, error) {
	search, found := newSearch(columns), false
	var rows []Record
	for _, rec := range records {
		for i := range rec.Cells {
			rec.Cells[i].Text = Clean(rec.Cells[i].Text)
		}
		if !isBlank(rec.Cells) {
			rows = append(rows, rec)
			found = found || search.offer(rec)
		}
	}
	if err := search.best.check(); err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, func(rec Record) bool { return rec.Line <= search.best.line })
	return &Table{header: search.best, records: slices.Values(rows), length: len(rows)}, nil
}

// Len returns a bound on the number of rows, to size a slice by.
func (t *Table) Len() int { return t.length }

// Has reports whether the header has the named column.
func (t *Table) Has(name string) bool { return t.Index(name) >= 0 }

// Headings returns the header as the file spells it.
func (t *Table) Headings() []string { return slices.Clone(t.headings) }

// HeaderLine returns the line of the header.
func (t *Table) HeaderLine() int { return t.line }

// Extra returns the indexes of the columns that have a heading and were not
// asked for.
func (t *Table) Extra() []int {
	var extra []int
	for i, heading := range t.headings {
		if heading != "" && !slices.Contains(t.places, i) {
			extra = append(extra, i)
		}
	}
	return extra
}

// Rows yields the rows in the file's order, without empty ones and repeats of
// the header. It stops early once there are very many faults.
func (t *Table) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for rec := range t.records {
			if len(t.faults) >= maxFaults {
				t.faults = append(t.faults, core.Faultf(core.ErrInvalid,
					"there are too many faults to read on from here").At(rec.Line, 0))
				return
			}
			if !t.isRepeat(rec.Cells) && !yield(Row{Line: rec.Line, cells: rec.Cells, table: t}) {
				return
			}
		}
	}
}

// Add records a fault that belongs to no one cell.
func (t *Table) Add(f *core.Fault) { t.faults = append(t.faults, f) }

// Err returns the faults recorded so far as [core.Faults], or nil.
func (t *Table) Err() error { return t.faults.Err() }

func isBlank(cells []Cell) bool { return filled(cells) == 0 }

// filled returns the number of cells up to the last that is not empty.
func filled(cells []Cell) int {
	n := len(cells)
	for n > 0 && cells[n-1].Text == "" {
		n--
	}
	return n
}
