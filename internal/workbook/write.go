package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
)

// textFormat is Excel's "Text" format. A cell that has it stays text even when
// it is edited, so a name is never a formula and 1-0 never a date.
const textFormat = 49

// The widths of columns, in characters.
const minWidth, maxWidth = 6, 50

// Page is a table to write.
type Page struct {
	Name   string // of its sheet
	Header []string
	Rows   iter.Seq[[]table.Cell] // may be walked again, and may reuse a row's memory
	Keys   int                    // the first columns, which say whose row it is
}

// column is how a column of a page is shown.
type column struct {
	width   int  // of its widest cell
	numbers bool // it has some
	words   bool // it has users' text
}

func (c column) shown() int { return min(max(c.width+2, minWidth), maxWidth) }

// styles holds the indexes of the styles of a column.
type styles struct{ heading, text, number int }

// newStyles returns the styles of a column with an alignment.
func newStyles(file *excelize.File, horizontal string) (s styles, err error) {
	style := func(format int, bold bool, rule string) (index int) {
		if err == nil {
			index, err = file.NewStyle(&excelize.Style{
				NumFmt: format, Font: &excelize.Font{Family: "Calibri", Size: 11, Bold: bold},
				Alignment: &excelize.Alignment{Horizontal: horizontal},
				Border:    []excelize.Border{{Type: "bottom", Style: 1, Color: rule}},
			})
		}
		return index
	}
	s = styles{heading: style(textFormat, true, "000000"), text: style(textFormat, false, "D9D9D9"), number: style(0, false, "D9D9D9")}
	return s, err
}

// Write writes a sheet for each page, or nothing if one does not fit. The title
// heads each printed page.
func Write(w io.Writer, title string, pages ...Page) error {
	file := excelize.NewFile()
	defer file.Close()
	if err := file.SetSheetName(file.GetSheetName(0), pages[0].Name); err != nil {
		return err
	}
	for _, p := range pages {
		if err := p.addTo(file, title); err != nil {
			return err
		}
	}
	return save(w, file)
}

// save writes a workbook with its files in order of name. excelize leaves them in
// a map's order, and the same table should give the same bytes.
func save(w io.Writer, file *excelize.File) error {
	archive, err := file.WriteToBuffer()
	if err != nil {
		return err
	}
	in, err := zip.NewReader(bytes.NewReader(archive.Bytes()), int64(archive.Len()))
	if err != nil {
		return err
	}
	if fault := checkUnzipped(in, archive.Len()); fault != nil {
		return fault
	}
	slices.SortFunc(in.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	out := zip.NewWriter(w)
	for _, file := range in.File {
		if err := out.Copy(file); err != nil {
			return err
		}
	}
	return out.Close()
}

func (p Page) addTo(file *excelize.File, title string) error {
	columns, err := p.measure()
	if err != nil {
		return err
	}
	if _, err := file.NewSheet(p.Name); err != nil {
		return err
	}
	if err := p.setPrinting(file, columns, title); err != nil {
		return err
	}
	stream, err := file.NewStreamWriter(p.Name)
	if err != nil {
		return err
	}
	looks, err := setColumns(file, stream, columns)
	if err != nil {
		return err
	}
	values := make([]any, len(columns))
	for i, heading := range p.Header {
		values[i] = excelize.Cell{StyleID: looks[i].heading, Value: heading}
	}
	if err := stream.SetRow("A1", values); err != nil {
		return err
	}
	line := 1
	for row := range p.Rows {
		for i, c := range row {
			style := looks[i].text
			if c.Kind == table.KindNumber || c.Text == "" && columns[i].numbers {
				style = looks[i].number
			}
			values[i] = excelize.Cell{StyleID: style, Value: valueOf(c)}
		}
		line++
		if err := stream.SetRow("A"+strconv.Itoa(line), values[:len(row)]); err != nil {
			return err
		}
	}
	return stream.Flush()
}

// setColumns returns the styles of each column: names stand on the left, and
// figures in the middle. It gives the empty cells of a text column the text format
// too, for the results that a director will type there.
func setColumns(file *excelize.File, stream *excelize.StreamWriter, columns []column) ([]styles, error) {
	left, errLeft := newStyles(file, "left")
	middle, errMiddle := newStyles(file, "center")
	blank, errBlank := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	err := cmp.Or(errLeft, errMiddle, errBlank)
	looks := make([]styles, len(columns))
	// Backwards, since excelize puts each new column first and Excel wants
	// them in order.
	for i, c := range slices.Backward(columns) {
		looks[i] = middle
		if c.words {
			looks[i] = left
		}
		err = cmp.Or(err, stream.SetColWidth(i+1, i+1, float64(c.shown())))
		if !c.numbers {
			err = cmp.Or(err, stream.SetColStyle(i+1, i+1, blank))
		}
	}
	return looks, cmp.Or(err, stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
}

// valueOf returns a cell as excelize takes it: nil, a number or a string.
func valueOf(c table.Cell) any {
	if c.Text == "" {
		return nil
	}
	if c.Kind == table.KindNumber {
		if f, err := strconv.ParseFloat(c.Text, 64); err == nil {
			return f
		}
	}
	return c.Text
}

// measure returns the columns of p, or the fault of what a sheet cannot hold
// and excelize would silently cut or replace.
func (p Page) measure() ([]column, error) {
	if len(p.Header) > excelize.MaxColumns {
		return nil, core.Limit("columns in a sheet", len(p.Header), excelize.MaxColumns)
	}
	columns := make([]column, len(p.Header))
	line := 0
	add := func(row []table.Cell) error {
		if line++; line > excelize.TotalRows {
			return core.Limit("or more rows in a sheet", line, excelize.TotalRows)
		}
		for i, c := range row {
			if fault := checkCell(c.Text); fault != nil {
				return fault.At(line, i+1)
			}
			width := utf8.RuneCountInString(c.Text)
			if point := strings.IndexByte(c.Text, '.'); c.Kind == table.KindNumber && point >= 0 {
				width = min(width, point+len(".0000")) // a spreadsheet rounds what it shows to the column
			}
			columns[i].width = max(columns[i].width, width)
			columns[i].words = columns[i].words || line > 1 && c.Kind == table.KindText && c.Text != ""
			columns[i].numbers = columns[i].numbers || c.Kind == table.KindNumber
		}
		return nil
	}
	if err := add(table.Texts(p.Header...)); err != nil {
		return nil, err
	}
	for row := range p.Rows {
		if err := add(row); err != nil {
			return nil, err
		}
	}
	return columns, nil
}

func checkCell(s string) *core.Fault {
	if len(s) > excelize.TotalCellChars {
		return core.Limit("bytes in a cell", len(s), excelize.TotalCellChars)
	}
	if strings.ContainsFunc(s, notInXML) {
		return core.Faultf(core.ErrUnsupported, "a workbook cannot hold the control character in %.40q", s)
	}
	return nil
}

func notInXML(r rune) bool {
	return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xfffe || r == 0xffff
}
