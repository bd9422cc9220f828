package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss/sim"
)

// figure is rounded for a reader, and whole for a program.
func figure(f format, v float64) table.Cell {
	if f == formatText {
		return table.Number(strconv.FormatFloat(v, 'f', 4, 64))
	}
	return table.Number(strconv.FormatFloat(v, 'f', -1, 64))
}

// summaryGrid has a row for each mean, and then for each difference. What is not
// known is left empty, which R and pandas read as missing.
func summaryGrid(f format, summary sim.Summary) *grid {
	g := newGrid("format", "versus", "measure", "events", "mean", "std_error", "low", "high", "share_lower", "share_higher")
	add := func(d sim.Difference) {
		if d.Events == 0 && f == formatText {
			return
		}
		known := func(v float64, events, least int) table.Cell {
			if events < least {
				return table.Cell{}
			}
			return figure(f, v)
		}
		g.add(table.Text(d.Format), table.Text(d.Versus), table.Text(d.Measure), table.Int(d.Events), known(d.Mean, d.Events, 1),
			known(d.StandardError, d.Events, 2), known(d.Low, d.Events, 2), known(d.High, d.Events, 2),
			known(d.Lower.Mean, d.Lower.Events, 1), known(d.Higher.Mean, d.Higher.Events, 1))
	}
	for _, m := range summary.Means {
		add(sim.Difference{Format: m.Format, Measure: m.Measure, Estimate: m.Estimate})
	}
	for _, d := range summary.Differences {
		add(d)
	}
	return g
}

// rowPrinter prints rows as they come, so that none has to be kept.
type rowPrinter struct {
	format    format
	out       *bufio.Writer
	csv       *table.Writer
	nameWidth int
	widths    []int // of the columns in text; nil before the first row
}

func newRowPrinter(s *session, study sim.Study) *rowPrinter {
	p := &rowPrinter{format: s.format, out: bufio.NewWriter(s.out), nameWidth: len("format")}
	p.csv = table.NewWriter(p.out, ',')
	for _, f := range study.Formats {
		p.nameWidth = max(p.nameWidth, utf8.RuneCountInString(f.Name))
	}
	return p
}

// print prints a row, after the event and the format that it is of.
func (p *rowPrinter) print(of sim.Row, columns []column) error {
	first := p.widths == nil
	headings, cells := []string{"event", "format"}, []table.Cell{table.Int(of.Event), table.Text(of.Format)}
	if first {
		p.widths = []int{7, p.nameWidth}
	}
	for _, c := range columns {
		headings, cells = append(headings, c.heading), append(cells, c.cell)
		if first {
			p.widths = append(p.widths, max(len(c.heading), 9))
		}
	}
	if p.format == formatJSON {
		p.object(first, headings, cells)
	} else {
		if first {
			p.line(table.Texts(headings...))
		}
		p.line(cells)
	}
	_, err := p.out.Write(nil) // an earlier error stays with the writer
	return err
}

func (p *rowPrinter) line(cells []table.Cell) {
	if p.format == formatCSV {
		p.csv.Row(cells...)
		return
	}
	var line strings.Builder
	for i, cell := range cells {
		fmt.Fprintf(&line, "%-*s  ", p.widths[i], cell.Text)
	}
	fmt.Fprintln(p.out, strings.TrimRight(line.String(), " "))
}

// object prints one flat record of a JSON array.
func (p *rowPrinter) object(first bool, keys []string, cells []table.Cell) {
	quoted := func(s string) []byte {
		data, _ := json.Marshal(s) // a string always marshals
		return data
	}
	before := ",\n{"
	if first {
		before = "[\n{"
	}
	for i, cell := range cells {
		value := []byte(cell.Text)
		if cell.Text == "" {
			value = []byte("null")
		} else if cell.Kind == table.KindText {
			value = quoted(cell.Text)
		}
		fmt.Fprintf(p.out, "%s%s:%s", before, quoted(keys[i]), value)
		before = ","
	}
	fmt.Fprint(p.out, "}")
}

func (p *rowPrinter) close() error {
	if p.format == formatJSON && p.widths == nil {
		fmt.Fprintln(p.out, "[]")
	} else if p.format == formatJSON {
		fmt.Fprintln(p.out, "\n]")
	}
	if err := p.csv.Flush(); err != nil {
		return err
	}
	return p.out.Flush()
}

// isTerminal takes any character device for one, which spares a dependency.
func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

// progressBar redraws one line, at each thousandth of the way.
type progressBar struct {
	w     io.Writer
	lang  lang
	shown int // in thousandths
	width int // of the line last drawn
}

func (b *progressBar) show(done, total int) {
	const cells = 30
	reached := int(int64(done) * 1000 / int64(total))
	if reached == b.shown {
		return
	}
	line := fmt.Sprintf("[%-*s] %3d%%  %s", cells, strings.Repeat("#", reached*cells/1000), reached/10, b.lang.phrase("%d of %d events", done, total))
	b.shown, b.width = reached, len(line)
	fmt.Fprint(b.w, "\r", line)
}

func (b *progressBar) clear() {
	if b.width > 0 {
		fmt.Fprintf(b.w, "\r%*s\r", b.width, "")
	}
}
