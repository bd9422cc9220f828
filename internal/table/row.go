package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

// Row is a row of a table. Its cells last until the next row; Line and Fault
// can be used later too.
//
// The methods that return a value and a bool return false for a cell that is
// empty or missing, and for one that is wrong, whose fault they record in the
// table. Use [Row.Need] first where an empty cell is a fault as well.
type Row struct {
	Line  int // from 1
	cells []Cell
	table *Table
}

// Len returns the number of cells, which need not be that of the header.
func (r Row) Len() int { return len(r.cells) }

// At returns the cell at an index, which is empty outside the row.
func (r Row) At(index int) Cell {
	if index < 0 || index >= len(r.cells) {
		return Cell{}
	}
	return r.cells[index]
}

// Text returns the cleaned text of the named column.
func (r Row) Text(name string) string { return r.At(r.table.Index(name)).Text }

// IsAside reports whether the row has a value only in columns that were not asked
// for, as a note has, or a formula that was filled down ahead of the rows.
func (r Row) IsAside() bool {
	return !slices.ContainsFunc(r.table.places, func(i int) bool { return r.At(i).Text != "" })
}

// Fault records f, placed at the row's cell of the named column.
func (r Row) Fault(name string, f *core.Fault) {
	i := r.table.Index(name)
	r.table.Add(f.At(r.Line, i+1).InField(name))
}

// Faultf records a fault in the named column, with the cell's text as Got.
func (r Row) Faultf(name string, code core.Code, format string, args ...any) {
	f := core.Faultf(code, format, args...)
	f.Got = r.Text(name)
	r.Fault(name, f)
}

// Need reports whether all the named cells are filled, and records a fault for
// each that is not.
func (r Row) Need(names ...string) bool {
	ok := true
	for _, name := range names {
		if r.Text(name) == "" {
			r.Faultf(name, core.ErrSyntax, "the cell is empty")
			ok = false
		}
	}
	return ok
}

// Keyword returns the text of a cell that holds a code such as "1-0", without
// the apostrophe that people put before one. A date is a fault.
func (r Row) Keyword(name string) (string, bool) {
	cell := r.At(r.table.Index(name))
	if cell.Text == "" || r.damaged(name, cell) {
		return "", false
	}
	if looksLikeDate(cell.Text) {
		r.dateFault(name)
		return "", false
	}
	return strings.TrimPrefix(cell.Text, "'"), true
}

// ID returns a player's ID. One that differs from an earlier ID of the table
// only in case or spacing, or is another spelling of its number, is a fault.
func (r Row) ID(name string) (core.ID, bool) {
	cell := r.At(r.table.Index(name))
	if cell.Text == "" || r.damaged(name, cell) {
		return "", false
	}
	id, fault := r.table.names.add(cell.Text, r.Line)
	if fault != nil {
		r.Fault(name, fault)
	}
	return id, fault == nil
}

// Decimal returns a number as digits with an optional minus sign and decimal
// point, and no needless zeros. The cell may have a decimal comma, grouped
// thousands, an exponent or "½". A number like 1.234 is a fault unless the
// other numbers of the table show which sign is the decimal one.
func (r Row) Decimal(name string) (string, bool) {
	cell := r.At(r.table.Index(name))
	if isPlainInteger(cell.Text) && cell.Kind != KindDate {
		return cell.Text, true
	}
	if cell.Text == "" || r.damaged(name, cell) {
		return "", false
	}
	n, ok := parseNumber(cell.Text)
	switch {
	case !ok && looksLikeDate(cell.Text):
		r.dateFault(name)
	case !ok:
		r.Faultf(name, core.ErrSyntax, "%.40q is not a number", cell.Text)
	case n.grouped == "" || cell.Kind == KindNumber:
		return n.value, true
	case r.table.decimalMark() == n.mark:
		return n.value, true
	case r.table.decimalMark() != noMark:
		return n.grouped, true
	default:
		r.Faultf(name, core.ErrAmbiguous, "%q could be %s or %s; write it with no thousands separator, or with a fourth decimal",
			cell.Text, n.grouped, n.value)
	}
	return "", false
}

// maxInt keeps what a file means the same on 32-bit machines.
const maxInt = 1<<31 - 1

// Int returns a whole number, read as by [Row.Decimal].
func (r Row) Int(name string) (int, bool) { return r.IntIn(name, -maxInt, maxInt) }

// IntIn returns a whole number from least to most.
func (r Row) IntIn(name string, least, most int) (int, bool) {
	s, ok := r.Decimal(name)
	if !ok {
		return 0, false
	}
	n, err := strconv.Atoi(s)
	switch {
	case strings.Contains(s, "."):
		r.Faultf(name, core.ErrSyntax, "%.40q is not a whole number", r.Text(name))
	case err != nil || n < least || n > most:
		r.Faultf(name, core.ErrInvalid, "%.40s is not from %d to %d", s, least, most)
	default:
		return n, true
	}
	return 0, false
}

// Float returns a finite number, read as by [Row.Decimal].
func (r Row) Float(name string) (float64, bool) {
	s, ok := r.Decimal(name)
	if !ok {
		return 0, false
	}
	f, err := strconv.ParseFloat(s, 64)
	if err != nil {
		r.Faultf(name, core.ErrInvalid, "%.40q is too large", r.Text(name))
		return 0, false
	}
	return f, true
}

// damaged records the fault of a cell whose value a spreadsheet has replaced.
func (r Row) damaged(name string, cell Cell) bool {
	switch {
	case cell.Kind == KindDate:
		r.dateFault(name)
	case cell.Kind == KindFormula:
		r.Faultf(name, core.ErrUnsupported, "the cell holds a formula with no saved value; open the file in a spreadsheet and save it")
	case isErrorValue(cell.Text):
		r.Faultf(name, core.ErrSyntax, "the cell holds the spreadsheet error %s instead of a value", cell.Text)
	default:
		return false
	}
	return true
}

func (r Row) dateFault(name string) {
	r.Faultf(name, core.ErrAmbiguous,
		"the cell holds a date (%.40s), which is what a spreadsheet makes of 1-0 or 1/2; format the column as text and type it again",
		r.Text(name))
}

// isErrorValue knows Excel's error values in English, Spanish and Catalan.
func isErrorValue(s string) bool {
	if s == "" || s[0] != '#' {
		return false
	}
	switch strings.Trim(s, "#¡!¿?") {
	case "N/A", "N/D", "REF", "VALUE", "VALOR", "NAME", "NOMBRE", "NOM", "DIV/0", "NUM", "NULL", "NULO", "SPILL", "ERROR":
		return true
	}
	return false
}

const month = `(?:jan|ene|gen|feb|mar|apr|abr|ma[yi]|jun|jul|aug|ag|sep|set|oct|nov|de[cs]|dic)\pL*\.?`

var date = regexp.MustCompile(`(?i)^(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}[-/. ]+(?:de |d')?` + month +
	`(?:[-/ ]+\d{2,4})?|` + month + `[-/ ]+\d{1,4})(?:[ T]\d\d?:\d\d.*)?$`)

func looksLikeDate(s string) bool {
	// No spreadsheet writes a date as 1/2-0 or 1-1-1.
	isResult := strings.HasPrefix(s, "0-") || strings.HasSuffix(s, "-0") || len(s) == 5 && strings.Count(s, "-") == 2
	return len(s) >= 5 && len(s) <= 40 && !isResult && date.MatchString(s)
}
