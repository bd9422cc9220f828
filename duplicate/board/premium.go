package board

import "github.com/arbiter/arbiter/internal/core"

// FullRackBonus is added to a move that places [RackSize] tiles.
const FullRackBonus = 50

// Premium is what a square does for the move that covers it.
type Premium uint8

// The premiums.
const (
	NoPremium Premium = iota
	DoubleLetter
	TripleLetter
	DoubleWord
	TripleWord
)

var premiums = core.Enum[Premium]{What: "premium", Names: []string{
	"none", "double-letter", "triple-letter", "double-word", "triple-word",
}}

// premiumMarks has a character for each premium, as text boards show them.
const premiumMarks = `.'"-=`

// layout is the same by rows and by columns.
var layout = func() (l [Size][Size]Premium) {
	marks := map[byte]Premium{'d': DoubleLetter, 't': TripleLetter, 'D': DoubleWord, 'T': TripleWord}
	quarter := [...]string{
		"T..d...T",
		".D...t..",
		"..D...d.",
		"d..D...d",
		"....D...",
		".t...t..",
		"..d...d.",
		"T..d...D",
	}
	for r := range Size {
		for c := range Size {
			l[r][c] = marks[quarter[min(r, Size-1-r)][min(c, Size-1-c)]]
		}
	}
	return l
}()

// What each premium multiplies a letter and a word by.
var (
	letterFactor = [...]int32{1, 2, 3, 1, 1}
	wordFactor   = [...]int32{1, 1, 1, 2, 3}
)

// middle is the centre's row and column, from 0.
const middle = Size / 2

var centre = Square{middle + 1, middle + 1}

// Premium returns the square's premium, or [NoPremium] off the board.
func (s Square) Premium() Premium {
	if !s.OnBoard() {
		return NoPremium
	}
	return layout[s.Row-1][s.Column-1]
}
