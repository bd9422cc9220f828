package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
)

// Spelling is an ID made ready to be compared with others: its words, in any order,
// without case, accents or punctuation.
type Spelling struct{ asTyped, byWords []rune }

// Spell returns the spelling of an ID.
func Spell(id core.ID) Spelling {
	words := strings.FieldsFunc(string(id), func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	for i, word := range words {
		words[i] = text.Key(word)
	}
	asTyped := strings.Join(words, "")
	slices.Sort(words)
	return Spelling{[]rune(asTyped), []rune(strings.Join(words, ""))}
}

// Slips returns how many slips of the keyboard lie between two spellings, and
// whether that is few enough, for their length, for one to be the other mistyped.
func (s Spelling) Slips(other Spelling) (slips int, near bool) {
	longer := max(len(s.asTyped), len(other.asTyped))
	most := max(1, (longer+2)/3)
	if longer-min(len(s.asTyped), len(other.asTyped)) > most {
		return 0, false
	}
	if slices.Equal(s.byWords, other.byWords) {
		return 0, true
	}
	slips = editDistance(s.asTyped, other.asTyped)
	return slips, slips <= most && slips < longer
}

// editDistance counts the letters to add, drop, change or swap with a neighbour
// (the optimal string alignment distance). It keeps three rows of the usual table,
// in which cell j of row i is the distance from a[:i] to b[:j].
func editDistance(a, b []rune) int {
	n := len(b) + 1
	cells := make([]int, 3*n)
	twoUp, up, row := cells[:n], cells[n:2*n], cells[2*n:]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		twoUp, up, row = up, row, twoUp
		row[0] = i + 1
		for j := range b {
			change := up[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, up[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoUp[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
