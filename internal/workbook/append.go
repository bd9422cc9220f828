package workbook

import (
	"bytes"

	"github.com/xuri/excelize/v2"

	"github.com/arbiter/arbiter/internal/table"
)

// Append returns a file of text or a workbook with rows added under its table, as
// [table.Append] does. The rest of a workbook stays as it is, and each new cell
// looks like the one above it.
func (l Layout) Append(data []byte, names []string, rows [][]table.Cell) ([]byte, error) {
	if !IsZip(data) {
		return table.Append(data, l.Columns, names, rows)
	}
	var out bytes.Buffer
	err := open(data, func(b *book) error {
		t, sheet, err := b.find(l)
		if err != nil {
			return err
		}
		a := appender{File: b.file, sheet: sheet, header: t.HeaderLine(), asText: map[int]int{}}
		if err := a.extend(t.Extend(names, rows)); err != nil {
			return err
		}
		return save(&out, b.file)
	})
	return out.Bytes(), err
}

type appender struct {
	*excelize.File
	sheet  string
	header int         // its line
	asText map[int]int // for a style, the same in the text format
}

func (a appender) extend(e table.Extension) error {
	for i, heading := range e.Headings {
		column := e.Width + i + 1
		if err := a.set(column, a.header, table.Text(heading), cellName(column-1, a.header)); err != nil {
			return err
		}
	}
	for i, row := range e.Rows {
		for j, cell := range row {
			model := ""
			if e.LastLine > a.header {
				model = cellName(j+1, e.LastLine)
			}
			if err := a.set(j+1, e.LastLine+1+i, cell, model); err != nil {
				return err
			}
		}
	}
	// The user's formulas over the table have saved values that are now stale.
	return a.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)})
}

// set fills a cell, which takes the style of the model unless it has its own. An
// empty value leaves any formula that awaits the row.
func (a appender) set(column, line int, cell table.Cell, model string) error {
	if fault := checkCell(cell.Text); fault != nil {
		return fault.At(line, column)
	}
	name := cellName(column, line)
	style, err := a.GetCellStyle(a.sheet, name)
	if err == nil && style == 0 && model != "" {
		style, err = a.GetCellStyle(a.sheet, model)
	}
	// A keyword's cell is text even while it is empty, so that a result of 1-0
	// that is typed there does not become a date.
	if isText := cell.Kind == table.KindKeyword || cell.Kind == table.KindText && cell.Text != ""; err == nil && isText {
		style, err = a.textStyle(style)
	}
	if err == nil && cell.Text != "" {
		err = a.SetCellValue(a.sheet, name, valueOf(cell))
	}
	if err != nil || style == 0 {
		return err
	}
	return a.SetCellStyle(a.sheet, name, name, style)
}

func (a appender) textStyle(index int) (int, error) {
	if known, ok := a.asText[index]; ok {
		return known, nil
	}
	style, err := a.GetStyle(index)
	if err != nil {
		return 0, err
	}
	if style.NumFmt == textFormat {
		return index, nil
	}
	style.NumFmt, style.CustomNumFmt = textFormat, nil
	a.asText[index], err = a.NewStyle(style)
	return a.asText[index], err
}

// cellName returns a name such as "C7", or outside a sheet one that excelize refuses.
func cellName(column, line int) string {
	name, _ := excelize.CoordinatesToCellName(column, line)
	return name
}
