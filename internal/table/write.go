package table

import (
	"bufio"
	"io"
	"strings"
)

// Writer writes a table as UTF-8 text with "\n" after each row. [Read] gives
// back each cell of text as [Clean] leaves it.
type Writer struct {
	w         *bufio.Writer
	delimiter byte
}

// NewWriter returns a writer with the given delimiter.
func NewWriter(w io.Writer, delimiter byte) *Writer {
	return &Writer{bufio.NewWriter(w), delimiter}
}

// Header writes a row of text.
func (w *Writer) Header(headings ...string) { w.Row(Texts(headings...)...) }

// Texts returns a cell of text for each string.
func Texts(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, s := range texts {
		cells[i] = Text(s)
	}
	return cells
}

// Row writes a row. Text that starts like a formula gets an apostrophe before
// it. An error is kept for Flush.
func (w *Writer) Row(cells ...Cell) {
	for i, cell := range cells {
		if i > 0 {
			_ = w.w.WriteByte(w.delimiter)
		}
		s := cell.Text
		if cell.Kind == KindText {
			s = escape(Clean(s))
		}
		// Every delimiter is quoted, since a spreadsheet that splits at
		// another than ours would start a new cell, and a formula, there.
		if strings.ContainsAny(s, delimiters+"\"\n\x1a") || strings.IndexByte(s, w.delimiter) >= 0 || strings.HasPrefix(s, fence) {
			s = `"` + strings.ReplaceAll(s, `"`, `""`) + `"`
		}
		_, _ = w.w.WriteString(s)
	}
	_ = w.w.WriteByte('\n')
}

// Flush writes what is buffered and returns the first error.
func (w *Writer) Flush() error { return w.w.Flush() }
