package sheet

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/wording"
)

// in returns a page with its name, its headings and our own words in a speaker's
// language. The readers know those of the games table in all three.
func (p page) in(s wording.Speaker) page {
	if s.English() {
		return p
	}
	say := func(family, word string) string {
		if s.Has(family + word) {
			return s.Say(family + word)
		}
		return word
	}
	worded := page{name: say("sheet/", p.name)}
	for _, heading := range p.header {
		worded.header = append(worded.header, say("column/", heading))
	}
	worded.rows = rowsOf(p.rows, func(row []table.Cell) []table.Cell {
		cells := slices.Clone(row)
		for i, c := range cells {
			if c.Kind == table.KindKeyword && !strings.ContainsAny(c.Text, "0123456789") {
				cells[i].Text = say("result/", c.Text)
			}
		}
		return cells
	})
	return worded
}
