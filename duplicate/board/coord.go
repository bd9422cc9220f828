package board

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
)

// Size is the number of rows and of columns.
const Size = 15

// Square is a place on the board. Rows count from 1 at the top and columns from
// 1 at the left, so the zero value is off the board.
type Square struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// OnBoard reports whether the board has the square.
func (s Square) OnBoard() bool {
	return s.Row >= 1 && s.Row <= Size && s.Column >= 1 && s.Column <= Size
}

// step returns the square n further in a direction.
func (s Square) step(d Direction, n int) Square {
	if d == Across {
		return Square{s.Row, s.Column + n}
	}
	return Square{s.Row + n, s.Column}
}

// Direction is the way in which a word reads.
type Direction uint8

// The directions.
const (
	Across Direction = iota
	Down
)

var directions = core.Enum[Direction]{What: "direction", Names: []string{"across", "down"}}

func (d Direction) other() Direction { return d ^ 1 }

// Coord is where a word starts and which way it reads, in no notation. The zero
// value is off the board.
type Coord struct {
	Row       int       `json:"row"`    // from 1
	Column    int       `json:"column"` // from 1
	Direction Direction `json:"direction"`
}

// Square returns the square of the word's first tile.
func (c Coord) Square() Square { return Square{c.Row, c.Column} }

// Notation is a way of writing coordinates. In both, a word across names its
// row first and a word down its column.
type Notation uint8

// The notations.
const (
	LetteredRows Notation = iota // Catalan, Spanish and French: H8 is across, 8H down
	NumberedRows                 // English: 8H is across, H8 down
)

var notations = core.Enum[Notation]{What: "notation", Names: []string{"lettered-rows", "numbered-rows"}}

// labels returns the names of a square's row and column.
func (n Notation) labels(s Square) (row, column string) {
	letter := func(i int) string { return string(rune('A' + i - 1)) }
	if n == NumberedRows {
		return strconv.Itoa(s.Row), letter(s.Column)
	}
	return letter(s.Row), strconv.Itoa(s.Column)
}

// Format writes a coordinate, such as "H8". One that is off the board is
// written as its row and column, such as "(0,16)".
func (n Notation) Format(c Coord) string {
	if !c.Square().OnBoard() {
		return fmt.Sprintf("(%d,%d)", c.Row, c.Column)
	}
	row, column := n.labels(c.Square())
	if c.Direction == Down {
		return column + row
	}
	return row + column
}

// name writes a square with its letter first, as players say it.
func (n Notation) name(s Square) string {
	if n == NumberedRows {
		return n.Format(Coord{s.Row, s.Column, Down})
	}
	return n.Format(Coord{s.Row, s.Column, Across})
}

// Parse reads a coordinate such as "H8", "8h", "H 8" or "H-08". A letter and a
// number that name no square give [ErrOffBoard], and other text [ErrSyntax].
func (n Notation) Parse(text string) (Coord, error) {
	trimmed := strings.TrimSpace(text)
	isLetter := func(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
	var letter byte
	var digits string
	letterFirst := trimmed != "" && isLetter(trimmed[0])
	if last := len(trimmed) - 1; letterFirst {
		letter, digits = trimmed[0], trimmed[1:]
	} else if last > 0 && isLetter(trimmed[last]) {
		letter, digits = trimmed[last], trimmed[:last]
	}
	digits = strings.TrimFunc(digits, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-.,/", r) })
	number, err := strconv.ParseUint(digits, 10, 16)
	if err != nil {
		return Coord{}, faultOf(ErrSyntax, text, "%.20q is no coordinate: write a letter and a number, such as H8 or 8H", text)
	}
	c := Coord{Row: int(letter|0x20-'a') + 1, Column: int(number)}
	if n == NumberedRows {
		c.Row, c.Column = c.Column, c.Row
	}
	if letterFirst == (n == NumberedRows) {
		c.Direction = Down
	}
	if !c.Square().OnBoard() {
		return Coord{}, faultOf(ErrOffBoard, trimmed, "%.20q is off the board, which runs from A to O and from 1 to 15", trimmed)
	}
	return c, nil
}
