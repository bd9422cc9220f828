package workbook

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
)

// book is an open .xlsx file.
type book struct {
	file     *excelize.File
	survey   *survey
	isDate   map[int32]bool // by style
	from1904 bool
}

// open hands a workbook that is within the limits to use.
func open(data []byte, use func(*book) error) (err error) {
	s, err := takeSurvey(data)
	if err != nil {
		return err
	}
	defer func() {
		// excelize trusts the indexes in a file, and panics on some bad ones.
		if cause := recover(); cause != nil {
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	// With both limits alike, nothing is unzipped to a temporary file.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: core.MaxFileBytes, UnzipXMLSizeLimit: core.MaxFileBytes,
	})
	if err != nil {
		return damaged(err)
	}
	defer file.Close()
	b := &book{file: file, survey: s, isDate: map[int32]bool{}}
	if props, err := file.GetWorkbookProps(); err == nil && props.Date1904 != nil {
		b.from1904 = *props.Date1904
	}
	return use(b)
}

// find returns the table of a layout, and its sheet.
func (b *book) find(l Layout) (t *table.Table, sheet string, err error) {
	sheets := slices.DeleteFunc(b.file.GetSheetList(), func(name string) bool {
		visible, _ := b.file.GetSheetVisible(name)
		return !visible
	})
	for _, name := range l.Sheets {
		i := slices.IndexFunc(sheets, func(sheet string) bool { return text.Key(sheet) == text.Key(name) })
		if i >= 0 {
			return b.pick(l, sheets[i:i+1])
		}
	}
	return b.pick(l, sheets)
}

// pick returns the table of the one sheet that has l's columns.
func (b *book) pick(l Layout, sheets []string) (found *table.Table, foundIn string, err error) {
	var refusal error
	surveyed := map[*part]bool{}
	for _, sheet := range sheets {
		grid, err := b.survey.grid(sheet)
		if err != nil {
			return nil, "", err
		}
		if !grid.hasGrid {
			continue
		}
		if surveyed[grid] {
			return nil, "", damaged(errors.New("two sheets share their cells"))
		}
		surveyed[grid] = true
		records, err := b.records(sheet, grid.notes)
		if err != nil {
			return nil, "", damaged(err)
		}
		t, err := table.FromRecords(records, l.Columns...)
		switch {
		case errors.Is(err, core.ErrAmbiguous):
			return nil, "", err
		case err != nil && refusal == nil && len(records) > 0:
			refusal = err
		case err == nil && found != nil:
			return nil, "", core.Faultf(core.ErrAmbiguous,
				"the sheets %q and %q could both be the table; join them, or name the right one %q", foundIn, sheet, l.Sheets[0])
		case err == nil:
			found, foundIn = t, sheet
		}
	}
	switch {
	case found != nil:
		return found, foundIn, nil
	case refusal != nil:
		return nil, "", refusal
	}
	return nil, "", core.Faultf(core.ErrSyntax, "the workbook has no visible sheet with anything in it")
}

// records returns the rows of a sheet that are not empty.
func (b *book) records(sheet string, notes []note) ([]table.Record, error) {
	rows, err := b.file.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var records []table.Record
	for line := 1; rows.Next(); line++ {
		values, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		cells := table.Texts(values...)
		for ; len(notes) > 0 && int(notes[0].row) <= line; notes = notes[1:] {
			if i := int(notes[0].column) - 1; i < len(cells) {
				cells[i] = b.cell(values[i], notes[0])
			}
		}
		if len(cells) > 0 {
			records = append(records, table.Record{Line: line, Cells: cells})
		}
	}
	return records, rows.Error()
}

func (b *book) cell(value string, n note) table.Cell {
	switch {
	case value == "" && n.kind == formulaCell:
		return table.Cell{Text: "=?", Kind: table.KindFormula}
	case value == "":
		return table.Cell{}
	case n.kind == flagCell:
		return table.Text(strings.ToUpper(strconv.FormatBool(value != "0")))
	case n.kind == dateCell:
		return table.Cell{Text: value, Kind: table.KindDate}
	}
	f, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return table.Text(value)
	}
	if b.showsDate(n.style) {
		if t, err := excelize.ExcelDateToTime(f, b.from1904); err == nil {
			value = strings.TrimSuffix(t.Format(time.DateTime), " 00:00:00")
		}
		return table.Cell{Text: value, Kind: table.KindDate}
	}
	if strings.ContainsAny(value, ".eE") {
		value = strconv.FormatFloat(f, 'f', -1, 64) // Excel saves 0.06 as 5.9999999999999998E-2
	}
	return table.Number(value)
}

// literal matches the parts of a number format that are not its pattern.
var literal = regexp.MustCompile(`(?i)"[^"]*"|\[[^\]]*\]|[\\_*].|general`)

// showsDate reports whether a style shows a number as a date or a time.
func (b *book) showsDate(index int32) bool {
	is, known := b.isDate[index]
	if known {
		return is
	}
	if style, err := b.file.GetStyle(int(index)); err == nil && style.CustomNumFmt != nil {
		is = strings.ContainsAny(literal.ReplaceAllString(*style.CustomNumFmt, ""), "dmyhsDMYHS")
	} else if err == nil {
		n := style.NumFmt // ECMA-376 part 1, 18.8.30
		is = n >= 14 && n <= 22 || n >= 27 && n <= 36 || n >= 45 && n <= 47 || n >= 50 && n <= 58
	}
	b.isDate[index] = is
	return is
}
