// Package spelling cuts text into the letters of a tile set, some of which are
// written with several characters.
package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/arbiter/arbiter/internal/core"
)

// The limits of an alphabet. A set of letters fits the bits of a uint64.
const (
	MaxLetters     = 64
	MaxLetterRunes = 4
)

// ErrUnknownTile is the code for text that names no tile.
const ErrUnknownTile core.Code = "unknown-tile"

// dot is the middle dot of L·L.
const dot = '·'

// Alphabet numbers letters from 0. It is immutable.
type Alphabet struct {
	names   []string
	runes   [][]rune
	byFirst map[rune][]uint8 // the letters that start with a character, longest first
	used    map[rune]bool    // the characters that keep their accent
	ascii   [utf8.RuneSelf]asciiRule
}

// asciiRule lets plain text be read without the maps.
type asciiRule struct {
	letter uint8
	alone  bool // the character is this letter and starts no other
}

// New returns the alphabet of the given letters, or all their faults.
func New(letters []string) (*Alphabet, core.Faults) {
	if len(letters) == 0 {
		return nil, core.Faults{core.Faultf(core.ErrInvalid, "the tile set has no letters")}
	}
	if len(letters) > MaxLetters {
		return nil, core.Faults{core.Limit("letters", len(letters), MaxLetters)}
	}
	var faults core.Faults
	for i, name := range letters {
		if !wellFormed(name) {
			faults = append(faults, core.Faultf(core.ErrInvalid,
				"%.20q is no letter: write 1 to %d upper-case characters, with composed accents", name, MaxLetterRunes))
		} else if slices.Contains(letters[:i], name) {
			faults = append(faults, core.Faultf(core.ErrInvalid, "the letter %s is listed twice", name))
		}
	}
	if faults != nil {
		return nil, faults
	}
	a := &Alphabet{names: slices.Clone(letters), byFirst: map[rune][]uint8{}, used: map[rune]bool{}}
	for i, name := range letters {
		rs := []rune(name)
		a.runes = append(a.runes, rs)
		a.byFirst[rs[0]] = append(a.byFirst[rs[0]], uint8(i))
		for _, r := range rs {
			a.used[r] = true
		}
	}
	// Where one of these is a letter, the other is a foreign letter and not an
	// accent to drop: BARÇA is not the Spanish BARCA.
	if a.used['Ç'] || a.used['Ñ'] {
		a.used['Ç'], a.used['Ñ'] = true, true
	}
	for r, list := range a.byFirst {
		slices.SortStableFunc(list, func(x, y uint8) int { return len(a.runes[y]) - len(a.runes[x]) })
		if r < utf8.RuneSelf && len(a.runes[list[0]]) == 1 {
			a.ascii[r] = asciiRule{list[0], true}
			a.ascii[unicode.ToLower(r)] = a.ascii[r]
		}
	}
	return a, nil
}

func wellFormed(name string) bool {
	if name == "" || len(name) > MaxLetterRunes*utf8.UTFMax || !norm.NFC.IsNormalString(name) {
		return false
	}
	rs := []rune(name)
	for i, r := range rs {
		inner := r == dot && i > 0 && i < len(rs)-1
		if !inner && (!unicode.IsLetter(r) || unicode.ToUpper(r) != r) {
			return false
		}
	}
	return len(rs) <= MaxLetterRunes
}

// Names returns the letters. The caller must not change them.
func (a *Alphabet) Names() []string { return a.names }

// char is a character in upper case, without the accents that the alphabet
// does not know.
type char struct {
	r      rune
	lower  bool
	column int32
}

// ligatures are spelled out unless the alphabet has them.
var ligatures = map[rune]string{'Ŀ': "L·", 'Œ': "OE", 'Æ': "AE", 'ß': "SS", 'ẞ': "SS"}

// fold appends the characters of text to dst.
func (a *Alphabet) fold(dst []char, text string) []char {
	column := int32(0)
	for _, typed := range norm.NFC.String(text) {
		column++
		c := char{unicode.ToUpper(typed), unicode.IsLower(typed), column}
		switch {
		case strings.ContainsRune(".-•∙‧⋅", c.r):
			c.r = dot
		case c.r < utf8.RuneSelf || a.used[c.r]:
		case unicode.In(c.r, unicode.Mn, unicode.Cf):
			continue
		case ligatures[c.r] != "":
			for _, c.r = range ligatures[c.r] {
				dst = append(dst, c)
			}
			continue
		default:
			if base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(c.r))); a.used[base] {
				c.r = base
			}
		}
		dst = append(dst, c)
	}
	return dst
}

// spells reports whether text starts with a letter, spelled out.
func (a *Alphabet) spells(text []char, letter uint8) bool {
	rs := a.runes[letter]
	return len(rs) <= len(text) && slices.EqualFunc(rs, text[:len(rs)], func(r rune, c char) bool { return r == c.r })
}

// longest returns the longest letter that text starts with and its width, or a
// width of 0.
func (a *Alphabet) longest(text []char) (letter uint8, width int) {
	for _, l := range a.byFirst[text[0].r] {
		if a.spells(text, l) {
			return l, len(a.runes[l])
		}
	}
	return 0, 0
}

// Listed appends the letters of a word of a word list to dst. Case means
// nothing, and there is no shorthand: IRAQ must not become IRAQU.
func (a *Alphabet) Listed(dst []uint8, word string) ([]uint8, *core.Fault) {
	if plain, ok := a.plain(dst, word); ok {
		return plain, nil
	}
	var buffer [32]char
	for text := a.fold(buffer[:0], word); len(text) > 0; {
		letter, width := a.longest(text)
		if text[0].r == '[' {
			var t Token
			t, width = a.bracketed(text)
			if letter = t.Letter; t.Unassigned {
				width = 0
			}
		}
		if width == 0 {
			return dst, unknown(text[0], word)
		}
		dst, text = append(dst, letter), text[width:]
	}
	return dst, nil
}

// plain reads the common case: ASCII with no character that starts a digraph.
func (a *Alphabet) plain(dst []uint8, word string) ([]uint8, bool) {
	for i := range len(word) {
		c := word[i]
		if c >= utf8.RuneSelf || !a.ascii[c].alone {
			return nil, false
		}
		dst = append(dst, a.ascii[c].letter)
	}
	return dst, true
}

func unknown(c char, text string) *core.Fault {
	typed := string([]rune(norm.NFC.String(text))[c.column-1])
	f := core.Faultf(ErrUnknownTile, "%q in %.40q is no tile of this set", typed, text)
	if c.r == '[' {
		f.Message = fmt.Sprintf("the brackets in %.40q do not hold one tile of this set", text)
	}
	f.Got, f.Column = typed, int(c.column)
	return f
}

// Spell writes a word so that Listed reads it back.
func (a *Alphabet) Spell(word []uint8) string {
	text := ""
	for _, letter := range slices.Backward(word) {
		name := a.names[letter]
		if list := a.byFirst[a.runes[letter][0]]; len(list) > 1 {
			if read, _ := a.longest(a.fold(nil, name+text)); read != letter {
				name = "[" + name + "]"
			}
		}
		text = name + text
	}
	return text
}
