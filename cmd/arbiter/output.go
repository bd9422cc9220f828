package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
)

type format string

const (
	formatText format = "text"
	formatCSV  format = "csv"
	formatJSON format = "json"
)

// grid is an answer as a table, for text and CSV.
type grid struct {
	heading  []string // lines above the table, in text only
	headings []string
	rows     [][]table.Cell
	// explanation follows the table in text. CSV has no place for it, so there
	// it goes with the messages.
	explanation []string
}

func newGrid(headings ...string) *grid { return &grid{headings: headings} }

func (g *grid) add(cells ...table.Cell) { g.rows = append(g.rows, cells) }

func (g *grid) explain(format string, args ...any) {
	g.explanation = append(g.explanation, fmt.Sprintf(format, args...))
}

// explainLines adds a text of several lines.
func (g *grid) explainLines(lines string) {
	g.explanation = append(g.explanation, strings.Split(strings.TrimSuffix(lines, "\n"), "\n")...)
}

func idCell(id swiss.ID) table.Cell { return table.Text(string(id)) }

// answer prints the grid, or in JSON the value.
func answer[T any](s *session, g *grid, value T) error {
	var buf bytes.Buffer
	var err error
	switch s.format {
	case formatJSON:
		enc := json.NewEncoder(&buf)
		enc.SetIndent("", "  ")
		err = enc.Encode(value)
	case formatCSV:
		w := table.NewWriter(&buf, ',')
		w.Header(g.headings...)
		for _, row := range g.rows {
			w.Row(row...)
		}
		err = w.Flush()
		s.explain(g)
	default:
		for i, name := range g.headings {
			g.headings[i] = s.columnTitle(name)
		}
		err = g.writeText(&buf)
	}
	if err == nil {
		_, err = s.out.Write(buf.Bytes())
	}
	return err
}

func (s *session) explain(g *grid) {
	for _, line := range g.explanation {
		fmt.Fprintln(s.messages, plain(line))
	}
}

func (g *grid) writeText(buf *bytes.Buffer) error {
	for _, line := range g.heading {
		fmt.Fprintln(buf, plain(line))
	}
	if len(g.heading) > 0 {
		fmt.Fprintln(buf)
	}
	var aligned strings.Builder
	w := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range append([][]table.Cell{table.Texts(g.headings...)}, g.rows...) {
		for _, cell := range row {
			fmt.Fprint(w, plain(cell.Text), "\t")
		}
		fmt.Fprintln(w)
	}
	err := w.Flush()
	for line := range strings.Lines(aligned.String()) {
		fmt.Fprintln(buf, strings.TrimRight(line, " \n"))
	}
	if len(g.explanation) > 0 {
		fmt.Fprintln(buf)
	}
	for _, line := range g.explanation {
		fmt.Fprintln(buf, plain(line))
	}
	return err
}

// plain keeps users' text from breaking a line or steering the terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (s *session) say(message string) {
	for line := range strings.SplitSeq(message, "\n") {
		fmt.Fprintln(s.messages, "arbiter:", plain(line))
	}
}

// warn prints faults as warnings about a file.
func (s *session) warn(file string, faults swiss.Faults) {
	if len(faults) == 0 {
		return
	}
	warnings := placed(file, faults)
	for _, f := range warnings {
		f.Warning = true
	}
	s.say(s.describe(warnings))
}

// judge prints the warnings among faults, and returns the others as an error.
func (s *session) judge(file string, faults swiss.Faults) error {
	s.warn(file, slices.DeleteFunc(slices.Clone(faults), func(f *swiss.Fault) bool { return !f.Warning }))
	return inFile(file, faults.Err())
}

// placed returns copies of the faults in err, each with a file.
func placed(file string, err error) swiss.Faults { return core.FaultsIn(file, err) }
