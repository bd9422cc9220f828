package table

import (
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
)

// delimiters are those that are tried, in order of preference.
const delimiters = ",;\t|"

// fence starts the lines around a table that was copied out of Markdown.
const fence = "```"

// scanner splits decoded text into records. Unlike encoding/csv it allows
// spaces around quotes, and its cells share the memory of the text. A copy
// goes on from the same place.
type scanner struct {
	rest      string
	line      int // of the start of rest
	delimiter byte
}

// newScanner returns a scanner of s and the delimiters that s may have.
func newScanner(s string) (scanner, []byte) {
	first, rest, _ := strings.Cut(s, "\n")
	first = strings.Trim(first, `" `)
	if len(first) > 4 && strings.EqualFold(first[:4], "sep=") && first[4] < 0x80 && first[4] != '"' &&
		strings.Trim(first[5:], delimiters+`"`) == "" {
		return scanner{rest: rest, line: 2}, []byte{first[4]}
	}
	return scanner{rest: s, line: 1}, []byte(delimiters)
}

// next returns the next record that is not blank, in cells' memory. At the end
// the record has no line. After a fault the scanner is at the next line.
func (s *scanner) next(cells []Cell) (Record, *core.Fault) {
	for s.rest != "" {
		if s.rest[0] == '\n' || strings.HasPrefix(s.rest, fence) {
			s.skipLine()
			continue
		}
		start := *s
		cells = cells[:0]
		for more := true; more; {
			var cell string
			var fault *core.Fault
			if cell, more, fault = s.cell(); fault == nil && len(cells) == MaxColumns {
				fault = core.Limit("or more columns", MaxColumns+1, MaxColumns)
			}
			if fault != nil {
				*s = start
				s.skipLine()
				return Record{Line: start.line}, fault.At(start.line, len(cells)+1)
			}
			cells = append(cells, Cell{Text: unescape(Clean(cell))})
		}
		if !isBlank(cells) {
			return Record{Line: start.line, Cells: cells}, nil
		}
	}
	return Record{}, nil
}

func (s *scanner) skipLine() {
	_, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
}

// cell reads a cell and what ends it, and reports whether another follows.
func (s *scanner) cell() (cell string, more bool, fault *core.Fault) {
	end := s.end()
	cell = s.rest[:end]
	if trimmed := strings.TrimLeftFunc(cell, text.IsSpace); strings.HasPrefix(trimmed, `"`) {
		s.rest = s.rest[end-len(trimmed)+1:]
		if cell, fault = s.quoted(); fault != nil {
			return "", false, fault
		}
		if end = s.end(); text.Trim(s.rest[:end]) != "" {
			return "", false, core.Faultf(core.ErrSyntax,
				"text follows the closing quote of a cell; a quote inside a quoted cell is written twice")
		}
	}
	if more = end < len(s.rest) && s.rest[end] != '\n'; !more {
		s.line++
	}
	s.rest = s.rest[min(end+1, len(s.rest)):]
	return cell, more, nil
}

// end returns the index of the next delimiter or end of line.
func (s *scanner) end() int {
	i := 0
	for i < len(s.rest) && s.rest[i] != s.delimiter && s.rest[i] != '\n' {
		i++
	}
	return i
}

// quoted reads from after an opening quote to after the closing one.
func (s *scanner) quoted() (string, *core.Fault) {
	for i := 0; ; i += 2 {
		n := strings.IndexByte(s.rest[i:], '"')
		if n < 0 {
			return "", core.Faultf(core.ErrSyntax, "a quote opens and never closes; the file may be cut short")
		}
		if i += n; !strings.HasPrefix(s.rest[i+1:], `"`) {
			cell := s.rest[:i]
			s.rest = s.rest[i+1:]
			s.line += strings.Count(cell, "\n")
			return strings.ReplaceAll(cell, `""`, `"`), nil
		}
	}
}

// after returns s moved past the record that starts on the given line.
func (s scanner) after(line int) scanner {
	for {
		if rec, _ := s.next(nil); rec.Line == 0 || rec.Line >= line {
			return s
		}
	}
}

// records yields the records, and for a line that cannot be read one with no
// cells: a title need not be good CSV. Their cells last until the next one.
func (s scanner) records(yield func(Record) bool) {
	for rec, _ := s.next(nil); rec.Line != 0 && yield(rec); {
		rec, _ = s.next(rec.Cells)
	}
}

// check counts the records and sees that they fit under h.
func (s scanner) check(h *header) (int, error) {
	var faults core.Faults
	var rows, short, lastLine, lastWidth int
	var cells []Cell
	unended, named := !strings.HasSuffix(s.rest, "\n"), h.named()
	for len(faults) < maxFaults {
		rec, fault := s.next(cells)
		if fault != nil {
			return 0, append(faults, fault)
		}
		if rec.Line == 0 {
			break
		}
		if rows++; rows > MaxRows {
			return 0, core.Limit("or more rows", rows, MaxRows).At(rec.Line, 0)
		}
		cells, lastLine, lastWidth = rec.Cells, rec.Line, len(rec.Cells)
		if lastWidth < named {
			short++
		}
		if n := filled(cells); lastWidth > len(h.headings) && n > named {
			faults = append(faults, core.Faultf(core.ErrAmbiguous,
				"the row has %d cells and the header %d; put a name or number that holds a %q in quotes, or head the column",
				n, named, s.delimiter).At(rec.Line, named+1))
		}
	}
	// Some people leave out empty cells at the end of a row. If only the very
	// last row does, and has no line ending either, the rest of it was lost.
	if unended && rows > 1 && short == 1 && lastWidth < named {
		faults = append(faults, core.Faultf(core.ErrSyntax,
			"the file seems cut short: it stops after %d of the row's %d cells; if it is whole, end the line",
			lastWidth, named).At(lastLine, lastWidth))
	}
	return rows, faults.Err()
}
