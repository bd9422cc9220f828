package sheet_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
	"github.com/arbiter/arbiter/tiebreak"
)

// tab is a sheet of a made-up workbook.
type tab struct{ name, state, rows string }

// parts returns the files of a workbook. Its styles 1 and 2 are dates, and 3 is
// a number with a unit.
func parts(tabs ...tab) map[string]string {
	const ns = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const main = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	files := map[string]string{
		"_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="w" Type="` + ns + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/styles.xml": `<styleSheet` + main + `><numFmts><numFmt numFmtId="164" formatCode="[$-403]d\-mmm"/>` +
			`<numFmt numFmtId="165" formatCode="[Red]0&quot; pts&quot;"/></numFmts>` +
			`<cellXfs><xf numFmtId="0"/><xf numFmtId="17"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
		"xl/media/image1.png": "\x89PNG<",
	}
	var sheets, links string
	for i, t := range tabs {
		sheets += fmt.Sprintf(`<sheet name=%q state=%q sheetId="%d" r:id="s%[3]d"/>`, t.name, t.state, i+1)
		links += fmt.Sprintf(`<Relationship Id="s%d" Type="%s/worksheet" Target="/xl/worksheets/sheet%[1]d.xml"/>`, i+1, ns)
		files[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = `<worksheet` + main + `><sheetData>` + t.rows + `</sheetData></worksheet>`
	}
	files["xl/workbook.xml"] = `<workbook` + main + ` xmlns:r="` + ns + `"><sheets>` + sheets + `</sheets></workbook>`
	files["xl/_rels/workbook.xml.rels"] = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + links + `</Relationships>`
	return files
}

func zipped(t fataler, files map[string]string) string {
	t.Helper()
	var b strings.Builder
	w := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		f, err := w.Create(name)
		equal(t, nil, err)
		_, err = io.WriteString(f, files[name])
		equal(t, nil, err)
	}
	equal(t, nil, w.Close())
	return b.String()
}

// row makes cells of text, but takes XML as it is.
func row(values ...string) string {
	s := "<row>"
	for _, v := range values {
		if !strings.HasPrefix(v, "<") {
			v = `<c t="inlineStr"><is><t>` + v + `</t></is></c>`
		}
		s += v
	}
	return s + "</row>"
}

func TestAWorkbookAsPeopleKeepIt(t *testing.T) {
	players := row("Llista") + `<row r="3"/>` + row("<c/>", "Jugador", "Elo", "Deviation", "Born", "Paid") +
		row("<c/>", `<c><v>17</v></c>`, `<c s="3"><f>1+1</f><v>1345</v></c>`, `<c><v>2.90319E2</v></c>`, `<c s="2"><v>36526</v></c>`, `<c t="b"><v>1</v></c>`) +
		row(`<c r="B6" t="str"><f>X</f><v> Joan</v></c>`, `<c t="str"><f>Y</f><v></v></c>`, `<c s="1"/>`, `<c t="d"><v>2001-02-03</v></c>`) +
		`<row r="1048576"><c r="XFD1048576" s="1"/></row>`
	list := readList(t, zipped(t, parts(tab{"Notes", "", row("hello")}, tab{"Old", "hidden", row("player")}, tab{"Full1", "", players})))
	equal(t, "player,rating,deviation,Born,Paid\n17,1345,290.3190,2000-01-01,TRUE\nJoan,,,2001-02-03,\n", writeList(t, sheet.CSV, list))
}

func TestTheNamedSheetIsTheTable(t *testing.T) {
	file := zipped(t, parts(tab{"Old", "", row("player") + row("A")}, tab{"JUGADORS", "", row("player") + row("B")}))
	equal(t, rating.List{{ID: "B"}}, readList(t, file).Players)
}

func TestBadWorkbooks(t *testing.T) {
	header := row("round", "player1", "player2", "result")
	one := func(rows string) string { return zipped(t, parts(tab{"Sheet1", "", rows})) }
	game := func(result string) string { return one(header + row("1", "A", "B", result)) }
	changed := func(name, old, replacement string) string {
		files := parts(tab{"A", "", ""}, tab{"B", "", header})
		files[name] = strings.Replace(files[name], old, replacement, 1)
		return zipped(t, files)
	}
	var bomb strings.Builder
	w := zip.NewWriter(&bomb)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	equal(t, nil, errors.Join(err, w.Close()))
	const links = "xl/_rels/workbook.xml.rels"
	for _, c := range []struct {
		reason, file string
		code         swiss.Code
		line, column int
		cause        string
	}{
		{"1-0 as a date", game(`<c s="1"><v>36526</v></c>`), swiss.ErrAmbiguous, 2, 4, "date"},
		{"a 1 shown as a date", game(`<c s="2"><v>1</v></c>`), swiss.ErrAmbiguous, 2, 4, "date"},
		{"formula without value", game(`<c><f>1</f><v/></c>`), swiss.ErrUnsupported, 2, 4, "formula"},
		{"error value", game(`<c t="e"><v>#N/A</v></c>`), swiss.ErrSyntax, 2, 4, "#N/A"},
		{"missing string", game(`<c t="s"><v>7</v></c>`), swiss.ErrSyntax, 0, 0, "damaged"},
		{"no table", one(row("round", "player1")), swiss.ErrSyntax, 1, 0, "player2"},
		{"heading twice", one(row("round", "player1", "player2", "round")), swiss.ErrAmbiguous, 1, 4, "rename"},
		{"empty", one(""), swiss.ErrSyntax, 0, 0, "no visible sheet"},
		{"a sheet a round", zipped(t, parts(tab{"R1", "", header}, tab{"R2", "", header})), swiss.ErrAmbiguous, 0, 0, `"R1" and "R2"`},
		{"cut short", game("1-0")[:600], swiss.ErrSyntax, 0, 0, "damaged"},
		{"broken XML", one(header + "<row>"), swiss.ErrSyntax, 0, 0, "damaged"},
		{"rows out of order", one(header + `<row r="1"/>`), swiss.ErrSyntax, 0, 0, "order"},
		{"cells out of order", one(row(`<c r="B1"/>`, `<c r="A1"/>`)), swiss.ErrSyntax, 0, 0, "order"},
		{"bad row number", one(`<row r="x"/>`), swiss.ErrSyntax, 0, 0, "damaged"},
		{"bad cell name", one(row(`<c r="1A"/>`)), swiss.ErrSyntax, 0, 0, "damaged"},
		{"missing sheet", changed(links, "sheet1", "gone"), swiss.ErrSyntax, 0, 0, "missing"},
		{"shared sheet", changed(links, "sheet1", "sheet2"), swiss.ErrSyntax, 0, 0, "share"},
		{"another archive", zipped(t, map[string]string{"content.xml": "<a/>"}), swiss.ErrUnsupported, 0, 0, "not an .xlsx"},
		{"xls", "\xd0\xcf\x11\xe0", swiss.ErrUnsupported, 0, 0, ".xls"},
		{"huge when unzipped", bomb.String(), swiss.ErrLimit, 0, 0, "unzipped"},
		{"huge row", one(`<row r="2000000000"/>`), swiss.ErrLimit, 0, 0, "rows"},
		{"mostly gaps", one(strings.Repeat(row(`<c r="XFD1"><v>1</v></c>`), 100)), swiss.ErrLimit, 0, 0, "gaps"},
		{"deep", one(strings.Repeat("<a>", 100)), swiss.ErrLimit, 0, 0, "levels"},
	} {
		_, _, err := sheet.ReadGames(strings.NewReader(c.file), sheet.Setup{})
		wantFault(t, c.reason, err, c.code, c.line, c.column, c.cause)
	}
}

func sheetsOf(t *testing.T, data []byte) map[string][]string {
	t.Helper()
	file, err := excelize.OpenReader(bytes.NewReader(data))
	equal(t, nil, err)
	defer file.Close()
	sheets := map[string][]string{}
	for _, name := range file.GetSheetList() {
		rows, err := file.GetRows(name)
		equal(t, nil, err)
		for _, cells := range rows {
			sheets[name] = append(sheets[name], strings.Join(cells, "|"))
		}
	}
	return sheets
}

func TestReport(t *testing.T) {
	breaks, err := tiebreak.Parse("SB,ARO")
	equal(t, nil, err)
	setup := sheet.Setup{
		Rules:   swiss.Rules{TieBreaks: breaks},
		Players: []swiss.Player{{ID: "A", Name: "=1+1", Rating: 1200}, {ID: "B", Rating: 1100}, {ID: "C", Rating: 1000}},
	}
	event := readGames(t, head+"1,A,B,400,350,\n1,C,,,,bye\n2,C,A,,,1/2\n2,B,D,,,+/-\n3,A,D,,,1-0\n3,B,,,,withdrawn\n3,C,,,,penalty\n"+
		"4,A,,,,half-bye\n4,C,D,,,0-0\n", setup)
	changes := []rating.Change{{
		Player: "A", Before: rating.Player{Rating: 1200, Games: 7}, After: rating.Player{Rating: 1203.1, Games: 10}, K: 30, Score: 2.5, Expected: 2.39666,
	}}
	var b bytes.Buffer
	warnings, err := sheet.WriteReport(&b, sheet.Report{Event: event, Changes: changes})
	equal(t, nil, err)
	equal(t, nil, warnings)
	sheets := sheetsOf(t, b.Bytes())
	equal(t, []string{"round|player1|player2|score1|score2|result|name1|name2", "1|A|B|400|350|1-0|=1+1"}, sheets["Games"][:2])
	equal(t, []string{
		"no|player|name|rating|R1|R2|R3|R4|points",
		"1|A|=1+1|1200|3w:1|2b:½|4w:1|half-bye|3",
		"2|C||1000|bye|1w:½|penalty|4w:0|1.5",
		"3|B||1100|1b:0|4w:+|withdrawn|withdrawn|1",
		"4|D||||3b:-|1b:0|2b:0|0",
	}, sheets["Crosstable"])
	standings, err := event.Standings()
	equal(t, nil, err)
	equal(t, "rank|player|name|points|SB|ARO", sheets["Standings"][0])
	equal(t, fmt.Sprintf("1|A|=1+1|3|%v", standings.Rows[0].Values[0]), sheets["Standings"][1]) // D is unrated, so ARO is undefined
	equal(t, []string{
		"player|name|rating_before|rating_after|change|games_before|games_after|score|expected|k", "A|=1+1|1200|1203.1|3.1|7|10|2.5|2.3967|30",
	}, sheets["Rating changes"])
	equal(t, event.Record().Games, readGames(t, b.String(), setup).Record().Games)

	var again bytes.Buffer
	_, err = sheet.WriteReport(&again, sheet.Report{Event: event, Changes: changes})
	equal(t, true, err == nil && bytes.Equal(b.Bytes(), again.Bytes()))
}

func TestReportOfAnUnfinishedEvent(t *testing.T) {
	event := readGames(t, head+"1,A,B,,,\n1,C,D,,,1-0\n", sheet.Setup{Rules: swiss.Rules{Colours: swiss.NoColours}})
	var b bytes.Buffer
	warnings, err := sheet.WriteReport(&b, sheet.Report{Event: event})
	equal(t, true, err == nil && len(warnings) == 1 && warnings[0].Code == swiss.ErrOutstanding)
	sheets := sheetsOf(t, b.Bytes())
	equal(t, 3, len(sheets))
	equal(t, []string{"no|player|rating|R1|points", "1|C||4:1|1", "2|A||3:*|0"}, sheets["Crosstable"][:3])

	for _, report := range []sheet.Report{{}, {Event: event, Changes: []rating.Change{{K: math.NaN()}}}} {
		_, err := sheet.WriteReport(io.Discard, report)
		equal(t, true, errors.Is(err, swiss.ErrInvalid))
	}
}

func TestTextInAWorkbookIsNeverAFormula(t *testing.T) {
	written, _ := writeGames(t, sheet.XLSX, readGames(t, head+"1,=1+1,007,,,1-0\n1,C,D,,,\n", sheet.Setup{}))
	file, err := excelize.OpenReader(strings.NewReader(written))
	equal(t, nil, err)
	defer file.Close()
	for cell, want := range map[string]string{"B2": "=1+1", "C2": "007", "F2": "1-0", "F3": ""} {
		value, _ := file.GetCellValue("Games", cell)
		formula, _ := file.GetCellFormula("Games", cell)
		index, _ := file.GetCellStyle("Games", cell)
		style, err := file.GetStyle(index)
		if err != nil || value != want || formula != "" || style.NumFmt != 49 {
			t.Errorf("%s is %q with the formula %q and the style %+v: %v", cell, value, formula, style, err)
		}
	}
}

// FuzzWorkbook varies the XML, which changes to a zipped file would not reach.
func FuzzWorkbook(f *testing.F) {
	rows := row("player", "rating") + row("A", `<c r="B2" s="3"><f>1</f><v>1500</v></c>`) + row(`<c t="s"><v>0</v></c>`, `<c s="2"/>`)
	seed := parts(tab{"Sheet1", "", rows})
	f.Add(rows, seed["xl/styles.xml"], seed["xl/workbook.xml"],
		`<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><t>B</t></si></sst>`)
	f.Fuzz(func(t *testing.T, rows, styles, workbook, shared string) {
		files := parts(tab{"Sheet1", "", rows})
		files["xl/styles.xml"], files["xl/workbook.xml"], files["xl/sharedStrings.xml"] = styles, workbook, shared
		if list, err := sheet.ReadList(strings.NewReader(zipped(t, files))); err == nil {
			list.Columns = nil
			equal(t, list.Players, readList(t, writeList(t, sheet.CSV, list)).Players)
		}
	})
}

func TestEverySheetPrintsOnePageWideUnderItsHeadings(t *testing.T) {
	setup := sheet.Setup{Rules: swiss.Rules{Name: "Q&A\x01"}, Players: []swiss.Player{{ID: "A", Name: strings.Repeat("a", 50)}, {ID: "B", Name: strings.Repeat("b", 50)}}}
	var b bytes.Buffer
	_, err := sheet.WriteReport(&b, sheet.Report{Event: readGames(t, head+"1,A,B,400,350,\n", setup)})
	equal(t, nil, err)
	file, err := excelize.OpenReader(&b)
	equal(t, nil, err)
	defer file.Close()
	for i, name := range file.GetSheetList() {
		props, _ := file.GetSheetProps(name)
		layout, _ := file.GetPageLayout(name)
		header, _ := file.GetHeaderFooter(name)
		index, _ := file.GetCellStyle(name, "A1")
		style, err := file.GetStyle(index)
		equal(t, nil, err)
		orientation := map[bool]string{true: "landscape", false: "portrait"}[name == "Games"]
		equal(t, "true 1 0 "+orientation+" &LQ&&A &R&A Calibri 11 true '"+name+"'!$1:$1", fmt.Sprintf("%v %v %v %v %v %v %v %v %v",
			*props.FitToPage, *layout.FitToWidth, *layout.FitToHeight, *layout.Orientation, header.OddHeader,
			style.Font.Family, style.Font.Size, style.Font.Bold, file.GetDefinedName()[i].RefersTo))
	}
}
