package swissperfect

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// The frame of a dBase III table.
const (
	dbaseVersion = 3
	withMemoFile = 0x80 // a flag in the version byte
	blockSize    = 32   // of the header's start, and of each column's description
	headerEnd    = '\r'
	tableEnd     = 0x1a
	deletedMark  = '*'
)

// column is a field of a table's records.
type column struct {
	name  string
	kind  byte // 'N'umber, 'C'haracters or 'D'ate
	width int
}

// table is a dBase III table whose frame has been checked.
type table struct {
	places map[string][2]int // of each column within a record
	size   int               // of a record
	data   []byte            // the records
}

// parseTable checks that data is a whole table with the columns needed.
func parseTable(data []byte, needed ...string) (*table, *swiss.Fault) {
	switch {
	case len(data) > 0 && data[0]&^withMemoFile != dbaseVersion:
		return nil, corrupt("this is no dBase III table: it starts with the byte %#02x", data[0])
	case len(data) < blockSize:
		return nil, corrupt("the file is cut short: it has only %d bytes", len(data))
	}
	count := int64(binary.LittleEndian.Uint32(data[4:]))
	start := int(binary.LittleEndian.Uint16(data[8:]))
	if start > len(data) {
		return nil, corrupt("the file is cut short: its header needs %d bytes, and it has %d", start, len(data))
	}
	t := &table{places: map[string][2]int{}, size: int(binary.LittleEndian.Uint16(data[10:]))}
	if f := t.parseColumns(data[:start], needed); f != nil {
		return nil, f
	}
	body := data[start:]
	if whole := len(body) / t.size; int64(whole) < count {
		return nil, corrupt("the file is cut short: it announces %d records and holds %d", count, whole)
	}
	t.data = body[:int(count)*t.size]
	if rest := bytes.TrimRight(body[len(t.data):], "\x00\x1a\r\n "); len(rest) > 0 && rest[0] != tableEnd {
		return nil, corrupt("the file is corrupt: it goes on after the %d records that it announces", count)
	}
	for n := 1; n <= t.len(); n++ {
		if mark := t.record(n).data[0]; mark != ' ' && mark != deletedMark && mark != 0 {
			return nil, corrupt("the file is corrupt: the record starts with the byte %#02x", mark).At(n, 0)
		}
	}
	return t, nil
}

func (t *table) parseColumns(header []byte, needed []string) *swiss.Fault {
	end := 1 // after the mark of deletion
	for at := blockSize; at >= len(header) || header[at] != headerEnd; at += blockSize {
		if at+blockSize > len(header) {
			return corrupt("the header is corrupt: its list of fields has no end")
		}
		width := int(header[at+16])
		t.places[strings.ToUpper(decode(header[at:at+11]))] = [2]int{end, end + width}
		end += width
	}
	if end != t.size {
		return corrupt("the header is corrupt: a record has %d bytes, and its fields need %d", t.size, end)
	}
	for _, name := range needed {
		if _, ok := t.places[name]; !ok {
			return corrupt("the table has no field %s, so it is another kind of file or corrupt", name)
		}
	}
	return nil
}

func corrupt(format string, args ...any) *swiss.Fault {
	return core.Faultf(swiss.ErrSyntax, format, args...)
}

func (t *table) len() int { return len(t.data) / t.size }

// record is a row of a table.
type record struct {
	table  *table
	number int // from 1
	data   []byte
}

func (t *table) record(number int) record {
	return record{t, number, t.data[(number-1)*t.size : number*t.size]}
}

func (r record) deleted() bool { return r.data[0] == deletedMark }

// text returns a field, or "" if the table has none of that name.
func (r record) text(name string) string {
	place := r.table.places[name]
	return decode(r.data[place[0]:place[1]])
}

// decode returns a field's text. The program leaves old bytes after a NUL.
func decode(field []byte) string {
	field, _, _ = bytes.Cut(field, []byte{0})
	var b strings.Builder
	for _, c := range bytes.Trim(field, " ") {
		if r := charmap.Windows1252.DecodeByte(c); unicode.IsControl(r) || r == unicode.ReplacementChar {
			b.WriteByte(' ')
		} else {
			b.WriteRune(r)
		}
	}
	return strings.TrimSpace(b.String())
}

// tableWriter makes a table as the program does: every field is set to the left.
type tableWriter struct {
	columns []column
	body    []byte
	count   uint32
}

// add appends a record. Each value must be in Windows-1252's characters, and fit.
func (w *tableWriter) add(values map[string]string) {
	w.count++
	w.body = append(w.body, ' ')
	for _, c := range w.columns {
		field := bytes.Repeat([]byte{' '}, c.width)
		copy(field, encode(values[c.name]))
		w.body = append(w.body, field...)
	}
}

func (w *tableWriter) bytes() []byte {
	header, size := make([]byte, blockSize*(1+len(w.columns))), 1
	for i, c := range w.columns {
		block := header[blockSize*(1+i):]
		copy(block, c.name)
		block[11], block[16], size = c.kind, byte(c.width), size+c.width
	}
	copy(header, []byte{dbaseVersion, 96, 3, 1}) // the program always gives this date, 1 March 1996
	binary.LittleEndian.PutUint32(header[4:], w.count)
	binary.LittleEndian.PutUint16(header[8:], uint16(len(header)+1))
	binary.LittleEndian.PutUint16(header[10:], uint16(size))
	return slices.Concat(header, []byte{headerEnd}, w.body, []byte{tableEnd})
}
