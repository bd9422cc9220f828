package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// appendTable appends the checklist of the round that was last paired: a row for
// each player in it, in the order of pairing, with an empty line before each score
// group. Each cell is aligned to the right of its column and ends in a tab.
//
//	ID   Pts  ---  Pref  C2  C14  C16   Cur    R1  R2
//	 1   2.0   WB    w    Y    D       (4W)     5   3
//
// The dashes head the colours so far. C2 says who may have the bye, C14 and C16
// give the floats of the last two rounds, and Cur is the new game.
func (w *witness) appendTable(out []byte) []byte {
	header := []string{"ID", "Pts", strings.Repeat("-", w.round), "Pref", "C2", "C14", "C16", "Cur", ""}
	for round := 1; round < w.round; round++ {
		header = append(header, "R"+strconv.Itoa(round))
	}
	rows := slices.Concat([][]string{header}, w.rows())
	widths := make([]int, len(header))
	for _, row := range rows {
		for column, cell := range row {
			widths[column] = max(widths[column], len(cell))
		}
	}
	for i, row := range rows {
		if startsGroup := i < 2 || w.players[i-1].score != w.players[i-2].score; startsGroup {
			out = append(out, '\n')
		}
		for column, cell := range row {
			for range widths[column] - len(cell) {
				out = append(out, ' ')
			}
			out = append(append(out, cell...), '\t')
		}
		out = append(out, '\n')
	}
	return append(out, "\n\n"...)
}

func (w *witness) rows() [][]string {
	current := make(map[swiss.ID]string, len(w.players))
	for _, p := range w.draft.Pairs {
		current[p.First], current[p.Second] = "("+string(p.Second)+"W)", "("+string(p.First)+"B)"
	}
	for _, bye := range w.draft.Byes {
		current[bye.Player] = "(bye)"
	}
	rows := make([][]string, len(w.players))
	for i, p := range w.players {
		mayHaveBye := "N"
		if p.mayHaveBye {
			mayHaveBye = "Y"
		}
		colours := letters(p.colours)
		rows[i] = []string{
			string(p.id), withDecimal(p.score), colours, preference(colours), mayHaveBye,
			p.float(w.round - 1), p.float(w.round - 2), current[p.id], "",
		}
		for round := 1; round < w.round; round++ {
			rows[i] = append(rows[i], string(w.opponent(p.id, round)))
		}
	}
	return rows
}

func withDecimal(p swiss.Points) string {
	if p%swiss.Point == 0 {
		return p.String() + ".0"
	}
	return p.String()
}

func letters(colours []tiebreak.Colour) string {
	text := make([]byte, len(colours))
	for i, c := range colours {
		text[i] = 'W'
		if c == tiebreak.Black {
			text[i] = 'B'
		}
	}
	return string(text)
}

// preference returns the colour that a history asks for (FIDE C.04.3, 1.7): a
// capital if the preference is absolute, one in brackets if it is strong, a small
// letter if it is mild, and A for any.
func preference(colours string) string {
	switch moreWhites := 2*strings.Count(colours, "W") - len(colours); {
	case colours == "":
		return "A "
	case moreWhites > 1:
		return "B "
	case moreWhites < -1:
		return "W "
	case strings.HasSuffix(colours, "WW"):
		return "B "
	case strings.HasSuffix(colours, "BB"):
		return "W "
	case moreWhites > 0:
		return "(B)"
	case moreWhites < 0:
		return "(W)"
	case strings.HasSuffix(colours, "W"):
		return "b "
	}
	return "w "
}

func (s *state) float(round int) string {
	switch {
	case slices.Contains(s.down, round):
		return "D"
	case slices.Contains(s.up, round):
		return "U"
	}
	return ""
}
