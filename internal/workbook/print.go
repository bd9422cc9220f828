package workbook

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The widths of a sheet, in characters.
const (
	portraitWidth = 100 // the most that upright A4 shows at about 9 points
	longWidth     = 135 // the same at about 7 points, which spares a long sheet half its pages
	pageWidth     = 200 // the most that A4 on its side shows at about 7 points
)

// landscapeRows is about what A4 on its side holds.
const landscapeRows = 33

// setPrinting fits a sheet's width to A4, so that a row stays on one page, and
// repeats its header on each. A sheet that would be too small to read so takes
// more pages across, each with its key columns.
func (p Page) setPrinting(file *excelize.File, columns []column, title string) error {
	const a4, margin = 9, 0.5 // ECMA-376 part 1, 18.3.1.63; in inches
	width := 0
	for _, c := range columns {
		width += c.shown()
	}
	orientation, across := "portrait", 1+width/pageWidth
	rows := 0
	for range p.Rows {
		rows++
	}
	if width > longWidth || width > portraitWidth && rows <= landscapeRows {
		orientation = "landscape"
	}
	repeated := fmt.Sprintf("'%s'!$1:$1", p.Name)
	if last, err := excelize.ColumnNumberToName(p.Keys); err == nil && across > 1 {
		repeated = fmt.Sprintf("'%s'!$A:$%s,%s", p.Name, last, repeated)
	}
	return cmp.Or(
		file.SetSheetProps(p.Name, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		file.SetPageLayout(p.Name, &excelize.PageLayoutOptions{Size: new(a4), Orientation: &orientation, FitToWidth: &across, FitToHeight: new(0)}),
		file.SetPageMargins(p.Name, &excelize.PageLayoutMarginsOptions{
			Left: new(margin), Right: new(margin), Top: new(0.8), Bottom: new(0.7), Header: new(0.4), Footer: new(0.35),
		}),
		file.SetHeaderFooter(p.Name, &excelize.HeaderFooterOptions{OddHeader: "&L" + headerText(title) + "&R&A", OddFooter: "&C&P / &N"}),
		file.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: repeated, Scope: p.Name}),
	)
}

// headerText keeps a title from being read as a header's codes, and within its
// 255 characters.
func headerText(title string) string {
	title = strings.Map(func(r rune) rune {
		if r < ' ' || notInXML(r) {
			return ' '
		}
		return r
	}, title)
	return strings.ReplaceAll(fmt.Sprintf("%.100s", title), "&", "&&")
}
