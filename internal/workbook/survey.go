package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/arbiter/arbiter/internal/core"
)

// survey is a first pass over a workbook's XML. It applies the limits before
// excelize allocates anything, and notes what excelize's row reader does not
// tell: that the XML is whole, and which cells are numbers.
type survey struct {
	parts                  map[string]*part // by name in lower case
	workbook               string           // the name of that part
	cells, values, outside int
	size                   int     // of the file
	lengths                []int   // of the shared strings, in bytes
	uses                   []int32 // for each cell that shows one of them, its index
}

// part is what the survey found in one file of the archive.
type part struct {
	sheets  map[string]string // in the workbook: each sheet's relationship, by name
	targets map[string]string // in a relationships part: each target, by ID
	notes   []note            // in a worksheet, in reading order
	hasGrid bool
	strings int // the shared strings begun so far

	// Where the walk is in a worksheet.
	row, column, width int
	cell               note
	hasValue, formula  bool
	shared, inValue    bool   // the cell's value is the index of a shared string
	index              []byte // that value
}

// note marks a cell that is not plain text.
type note struct {
	row, column, style int32
	kind               noteKind
}

type noteKind uint8

const (
	textCell    noteKind = iota
	numberCell           // or a date, if its style says so
	dateCell             // written out as ISO 8601
	formulaCell          // a number too, unless it was saved without its value
	flagCell             // TRUE or FALSE, saved as 1 or 0
)

func damaged(cause error) *core.Fault {
	return core.Faultf(core.ErrSyntax, "the file is damaged or is not an .xlsx workbook: %.200v", cause)
}

func takeSurvey(data []byte) (*survey, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	if len(archive.File) > maxParts {
		return nil, core.Limit("files in a workbook", len(archive.File), maxParts)
	}
	if fault := checkUnzipped(archive, len(data)); fault != nil {
		return nil, fault
	}
	s := &survey{parts: map[string]*part{}, size: len(data)}
	for _, file := range archive.File {
		if err := s.add(file); err != nil {
			return nil, err
		}
	}
	if s.workbook == "" {
		return nil, core.Faultf(core.ErrUnsupported, "this zip archive is not an .xlsx workbook; save it as one, or as CSV")
	}
	if fault := s.checkSharedText(); fault != nil {
		return nil, fault
	}
	return s, nil
}

func (s *survey) add(file *zip.File) error {
	name := strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))
	if _, seen := s.parts[name]; seen {
		return damaged(errors.New("it holds " + name + " twice"))
	}
	s.parts[name] = nil
	r, err := file.Open()
	if err != nil {
		return damaged(err)
	}
	defer r.Close()
	p, err := s.walk(name, xml.NewDecoder(r))
	switch {
	case errors.Is(err, core.ErrLimit):
		return err
	case err == nil:
		s.parts[name] = p
	case strings.HasPrefix(name, "xl/") && (path.Ext(name) == ".xml" || path.Ext(name) == ".rels"):
		return damaged(err)
	}
	return nil // pictures and the like need not be XML
}

func (s *survey) walk(name string, d *xml.Decoder) (*part, error) {
	p := &part{sheets: map[string]string{}, targets: map[string]string{}}
	for depth, inGrid := 0, false; ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return p, nil
		}
		switch e := token.(type) {
		case xml.StartElement:
			if depth++; depth > core.MaxNesting {
				return nil, core.Limit("or more levels of XML", depth, core.MaxNesting)
			}
			if depth == 1 && e.Name.Local == "workbook" {
				s.workbook = name
			}
			if inGrid {
				err = p.openInGrid(e)
			} else if s.outside++; s.outside > mostElements(s.size) {
				return nil, core.Limit("or more strings, styles and other XML elements", s.outside, mostElements(s.size))
			} else {
				inGrid = depth == 2 && e.Name.Local == "sheetData"
				p.hasGrid = p.hasGrid || inGrid
				s.open(p, e, depth)
			}
		case xml.CharData:
			if p.shared && p.inValue {
				p.index = append(p.index, e...)
			} else if p.strings > 0 && depth > 2 {
				s.lengths[p.strings-1] += len(e)
			}
		case xml.EndElement:
			depth, p.inValue = depth-1, false
			if inGrid = inGrid && depth >= 2; inGrid && e.Name.Local == "c" {
				err = s.closeCell(p)
			}
		}
		if err != nil {
			return nil, err
		}
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (s *survey) open(p *part, e xml.StartElement, depth int) {
	switch e.Name.Local {
	case "si":
		if depth == 2 {
			p.strings++
		}
		if p.strings > len(s.lengths) {
			s.lengths = append(s.lengths, 0)
		}
	case "sheet":
		p.sheets[attribute(e, "name")] = attribute(e, "id")
	case "Relationship":
		p.targets[attribute(e, "Id")] = attribute(e, "Target")
	}
}

func (p *part) openInGrid(e xml.StartElement) error {
	switch e.Name.Local {
	case "row":
		return p.openRow(attribute(e, "r"))
	case "c":
		return p.openCell(e)
	case "v", "is":
		p.hasValue, p.inValue = true, true
		if e.Name.Local == "v" {
			p.index = p.index[:0]
		}
	case "f":
		p.formula = true
	}
	return nil
}

func (p *part) openRow(reference string) (err error) {
	row := p.row + 1
	if reference != "" {
		if row, err = strconv.Atoi(reference); err != nil {
			return err
		}
	}
	if row <= p.row {
		return errors.New("its rows are out of order")
	}
	if row > excelize.TotalRows {
		return core.Limit("rows in a sheet", row, excelize.TotalRows)
	}
	p.row, p.column, p.width = row, 0, 0
	return nil
}

func (p *part) openCell(e xml.StartElement) (err error) {
	column := p.column + 1
	if reference := attribute(e, "r"); reference != "" {
		if column, _, err = excelize.CellNameToCoordinates(reference); err != nil {
			return err
		}
	}
	if column <= p.column || column > excelize.MaxColumns {
		return errors.New("its cells are out of order")
	}
	style, _ := strconv.ParseInt(attribute(e, "s"), 10, 32) // the default style, if it has none
	p.column, p.hasValue, p.formula, p.shared = column, false, false, false
	p.cell = note{row: int32(p.row), column: int32(column), style: int32(style)}
	switch attribute(e, "t") {
	case "", "n":
		p.cell.kind = numberCell
	case "s":
		p.shared = true
	case "d":
		p.cell.kind = dateCell
	case "b":
		p.cell.kind = flagCell
	}
	return nil
}

func (s *survey) closeCell(p *part) error {
	if !p.hasValue && !p.formula {
		return nil
	}
	if p.shared && len(p.index) > 0 {
		i, err := strconv.ParseUint(strings.TrimSpace(string(p.index)), 10, 30)
		if err != nil {
			return err
		}
		s.uses, p.index = append(s.uses, int32(i)), p.index[:0]
	}
	s.values++
	s.cells += p.column - p.width
	p.width = p.column
	if most := min(maxCells, freeGaps+(1+gapsPerValue)*s.values); s.cells > most {
		return core.Limit("or more cells, with the gaps between them,", s.cells, most)
	}
	if p.formula && (p.cell.kind == numberCell || !p.hasValue) {
		p.cell.kind = formulaCell
	}
	if p.cell.kind != textCell {
		p.notes = append(p.notes, p.cell)
	}
	return nil
}

// grid returns the part that holds the cells of a sheet. A chart has none.
func (s *survey) grid(sheet string) (*part, error) {
	dir, base := path.Split(s.workbook)
	book, links := s.parts[s.workbook], s.parts[dir+"_rels/"+base+".rels"]
	if book != nil && links != nil {
		target := strings.ToLower(strings.ReplaceAll(links.targets[book.sheets[sheet]], `\`, "/"))
		if !path.IsAbs(target) {
			target = path.Join(dir, target)
		}
		if p := s.parts[strings.TrimPrefix(target, "/")]; p != nil {
			return p, nil
		}
	}
	return nil, damaged(errors.New("the sheet " + strconv.Quote(sheet) + " is missing"))
}
