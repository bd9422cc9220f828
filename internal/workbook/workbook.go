// Package workbook reads and writes tables in Excel workbooks (.xlsx), for the
// sheet packages. It is the one place that imports excelize. A [Layout] takes a
// table of text just as well, and tells the two apart by their content.
package workbook

import (
	"bytes"
	"io"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
)

// Layout describes a kind of table.
type Layout struct {
	Sheets  []string // the names that mark its sheet in a workbook that has several
	Columns []table.Column
}

// Read returns the table in a file of text or a workbook. In a workbook it is on
// the visible sheet that has one of l's names, or else on the only one that has
// its columns.
func (l Layout) Read(r io.Reader) (*table.Table, error) {
	data, err := text.ReadBytes(r, core.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	return l.Parse(data)
}

// Parse is [Layout.Read] for a file that is already in memory.
func (l Layout) Parse(data []byte) (t *table.Table, err error) {
	switch {
	case IsZip(data):
		err = open(data, func(b *book) error {
			t, _, err = b.find(l)
			return err
		})
		return t, err
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, core.Faultf(core.ErrUnsupported, "this is an old .xls or a workbook with a password; save it as a plain .xlsx")
	}
	return table.Parse(data, l.Columns...)
}

// IsZip reports whether data starts as a zip archive does, which a workbook is.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }
