package bracket

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/tiebreak"
)

// The picture's measures, in pixels.
const (
	margin     = 16
	lineHeight = 22 // a box has two lines
	rowHeight  = 2*lineHeight + 20
	columnGap  = 32
	seedWidth  = 30
	scoreGap   = 13 // around a score
	cellWidth  = 9  // of an average bold letter in a wide font

	// A name has room for this many cells, and a longer one is cut.
	leastCells, mostCells = 12, 28
	leastScoreCells       = 3
)

// WriteSVG draws the bracket as it stands: seeds, names, results, and where each
// empty slot will be filled from. A player who is not in names, which may be nil,
// is shown by ID. A result is shown by its scores, or else its games, or else as
// W and L; FF is a forfeit, and a disqualified player is struck out. Byes that
// follow from the size of the field are left out. The headings are in English.
//
// The picture has no script, style sheet or outside reference, so it can stand
// within a page. The only errors are those of w.
func (b *Bracket) WriteSVG(w io.Writer, names map[ID]string) error {
	p := picture{Writer: bufio.NewWriter(w), layout: b.layOut(), b: b, names: names, cells: leastCells, scoreCells: leastScoreCells}
	for _, id := range b.seeds {
		p.cells = min(mostCells, max(p.cells, cellsOf(p.name(id))))
	}
	for n := range b.nodes {
		for _, score := range b.nodes[n].report.scores {
			p.scoreCells = max(p.scoreCells, len(strconv.Itoa(score)))
		}
	}
	width, height := p.x(max(1, p.columns))-columnGap+margin, p.y(max(1, p.rows))
	fmt.Fprintf(p, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="Helvetica,Arial,sans-serif" font-size="13" fill="#1f2328">`+"\n", width, height)
	fmt.Fprintf(p, `<rect width="%d" height="%d" fill="#fff"/>`+"\n", width, height)
	if len(b.seeds) == 1 {
		p.text(margin, margin+lineHeight, bold, p.fit(p.name(b.seeds[0])))
	}
	for _, bd := range p.bands {
		p.text(margin, p.y(bd.row)+18, `font-size="17" `+bold, bd.title)
		for column, round := range bd.rounds {
			p.text(p.x(column), p.y(bd.row)+40, grey, fmt.Sprint("Round ", round))
		}
	}
	for n := range p.boxes {
		if p.boxes[n].shown {
			p.match(n)
		}
	}
	fmt.Fprintln(p, "</svg>")
	return p.Flush()
}

// The attributes of text.
const (
	bold  = `font-weight="bold"`
	grey  = `fill="#656d76"`
	small = `font-size="10" ` + grey
	right = `text-anchor="end"`
)

type picture struct {
	*bufio.Writer // it keeps the first error for Flush
	*layout
	b     *Bracket
	names map[ID]string
	// The room for a name, and for a score.
	cells, scoreCells int
}

func (p *picture) boxWidth() int { return seedWidth + (p.cells+p.scoreCells)*cellWidth + scoreGap }

func (p *picture) x(column int) int { return margin + column*(p.boxWidth()+columnGap) }

func (p *picture) y(row float64) int { return margin + int(row*rowHeight) }

func (p *picture) name(id ID) string { return cmp.Or(strings.TrimSpace(p.names[id]), string(id)) }

func (p *picture) text(x, y int, attributes, s string) {
	fmt.Fprintf(p, `<text x="%d" y="%d" %s>%s</text>`+"\n", x, y, attributes, escape(s))
}

// match draws a box, and the lines that bring winners to it.
func (p *picture) match(n int) {
	bx, m := p.boxes[n], p.b.match(n)
	x, y := p.x(bx.column), p.y(bx.row)
	for _, s := range bx.slots {
		if s.isWinner() {
			from := p.boxes[s.match]
			fmt.Fprintf(p, `<path d="M%d %dH%dV%dH%d" fill="none" stroke="#8c959f"/>`+"\n",
				p.x(from.column)+p.boxWidth(), p.y(from.row)+lineHeight, x-columnGap/2, y+lineHeight, x)
		}
	}
	caption := m.ID().String()
	switch {
	case m.Section != Finals:
	case n == p.b.title:
		caption += " Grand final"
	case m.State == Waiting:
		caption += " Reset, if needed"
	default:
		caption += " Reset"
	}
	p.text(x, y-3, small, caption)
	outline := "#8c959f"
	if m.State == Ready {
		outline = "#0969da"
	}
	fmt.Fprintf(p, `<rect x="%d" y="%d" width="%d" height="%d" rx="3" fill="#f6f8fa" stroke="%s"/>`+"\n", x, y, p.boxWidth(), 2*lineHeight, outline)
	fmt.Fprintf(p, `<path d="M%d %dh%d" stroke="#d0d7de"/>`+"\n", x+1, y+lineHeight, p.boxWidth()-2)
	for slot, player := range p.b.nodes[n].seats {
		baseline := y + slot*lineHeight + 16
		switch from := bx.slots[slot]; {
		case player >= 0:
			p.player(x, baseline, player, m)
		case player == nobody:
			p.text(x+seedWidth, baseline, grey, "nobody")
		case from.loser:
			p.text(x+seedWidth, baseline, grey, fmt.Sprint("loser of ", p.b.matchID(from.match)))
		default:
			p.text(x+seedWidth, baseline, grey, fmt.Sprint("winner of ", p.b.matchID(from.match)))
		}
	}
}

// player draws one line of a box.
func (p *picture) player(x, y int, player int32, m Match) {
	id := p.b.seeds[player]
	weight := `font-weight="normal"`
	if m.Result.Winner == id {
		weight = bold
	}
	p.text(x+seedWidth-6, y, small+" "+right, strconv.Itoa(int(player)+1))
	if m.State == Decided {
		p.text(x+p.boxWidth()-6, y, weight+" "+right, scoreOf(id, m.Result))
	}
	if p.b.players[player].disqualified {
		weight += ` text-decoration="line-through"`
	}
	// Letters differ in width, so a frame of its own keeps the name off the score.
	name := p.name(id)
	fmt.Fprintf(p, `<svg x="%d" y="%d" width="%d" height="%d"><title>%s</title>`, x+seedWidth, y-16, p.cells*cellWidth+4, lineHeight, escape(name))
	p.text(0, 16, weight, p.fit(name))
	fmt.Fprintln(p, "</svg>")
}

// scoreOf returns what stands beside a player of a decided match.
func scoreOf(id ID, r Result) string {
	if r.First != id {
		r = r.reversed()
	}
	switch {
	case r.Outcome == tiebreak.Forfeit && r.Winner != id:
		return "FF"
	case r.Scores != [2]int{}:
		return strconv.Itoa(r.Scores[0])
	case r.Games != tiebreak.Tally{}:
		return strconv.Itoa(int(r.Games.Won))
	case r.Winner == id:
		return "W"
	}
	return "L"
}

// fit cuts a name that is too long for its box.
func (p *picture) fit(name string) string {
	if cellsOf(name) <= p.cells {
		return name
	}
	cells := 0
	for i, r := range name {
		if cells += runeCells(r); cells >= p.cells {
			return name[:i] + "…"
		}
	}
	return name
}

func cellsOf(s string) (cells int) {
	for _, r := range s {
		cells += runeCells(r)
	}
	return cells
}

// runeCells estimates a letter's width: the font is the viewer's.
func runeCells(r rune) int {
	const firstWide = '\u2e80' // from here on are the East Asian scripts and emoji
	switch {
	case unicode.Is(unicode.Mn, r):
		return 0
	case r >= firstWide || r == 'W' || r == 'M':
		return 2
	}
	return 1
}

// escape returns s as XML text. What XML cannot hold becomes U+FFFD. Package
// encoding/xml would add to the start of every program that pairs.
func escape(s string) string {
	var text strings.Builder
	for _, r := range s {
		switch {
		case r == '&':
			text.WriteString("&amp;")
		case r == '<':
			text.WriteString("&lt;")
		case r == '>':
			text.WriteString("&gt;")
		case r == '"' || r == '\'':
			fmt.Fprintf(&text, "&#%d;", r)
		case r == '\t' || r == '\n' || r == '\r':
			fmt.Fprintf(&text, "&#x%X;", r)
		case r < ' ' || r == 0xFFFE || r == 0xFFFF:
			text.WriteRune('\uFFFD')
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}
