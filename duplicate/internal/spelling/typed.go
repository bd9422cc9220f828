package spelling

import (
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
)

// MaxTyped is the most bytes in a typed word or rack.
const MaxTyped = 1024

// Token is one tile as it was typed.
type Token struct {
	Letter     uint8
	Blank      bool // in lower case, or as [?A]
	Unassigned bool // a bare ?, which has no Letter
}

// bracketed reads [NY], [ny], [Q], [?] or [?A]. A width of 0 is a failure.
func (a *Alphabet) bracketed(text []char) (t Token, width int) {
	end := slices.IndexFunc(text, func(c char) bool { return c.r == ']' })
	if end < 2 {
		return Token{}, 0
	}
	inner := text[1:end]
	if t.Blank = inner[0].r == '?'; t.Blank {
		if inner = inner[1:]; len(inner) == 0 {
			return Token{Unassigned: true}, end + 1
		}
	}
	letter, n := a.typedLetter(inner)
	if n != len(inner) {
		return Token{}, 0
	}
	return Token{Letter: letter, Blank: t.Blank || inner[0].lower}, end + 1
}

func (a *Alphabet) typedLetter(text []char) (letter uint8, width int) {
	if letter, width = a.longest(text); width > 0 {
		return letter, width
	}
	// A shorthand is the start of only one letter, as Q is of QU.
	if list := a.byFirst[text[0].r]; len(list) == 1 {
		return list[0], 1
	}
	return 0, 0
}

// token reads the longest tile that text starts with.
func (a *Alphabet) token(text []char) (t Token, width int) {
	switch text[0].r {
	case '[':
		return a.bracketed(text)
	case '?':
		return Token{Unassigned: true}, 1
	}
	letter, width := a.typedLetter(text)
	return Token{Letter: letter, Blank: text[0].lower}, width
}

// Word reads a typed word. Spaces and parentheses only keep tiles apart.
func (a *Alphabet) Word(word string) ([]Token, *core.Fault) {
	if len(word) > MaxTyped {
		return nil, core.Limit("bytes in a word", len(word), MaxTyped)
	}
	var tokens []Token
	for text := a.fold(nil, word); len(text) > 0; {
		if r := text[0].r; r == '(' || r == ')' || unicode.IsSpace(r) {
			text = text[1:]
			continue
		}
		t, width := a.token(text)
		if width == 0 {
			return nil, unknown(text[0], word)
		}
		if t.Unassigned {
			f := core.Faultf(core.ErrSyntax, "%.40q does not say what its blank stands for: write that letter in lower case", word)
			return nil, f.At(0, int(text[0].column))
		}
		tokens, text = append(tokens, t), text[width:]
	}
	return tokens, nil
}

// rackPart is a tile, with the two or more that the same text could also mean.
type rackPart struct {
	whole     Token
	split     []Token
	shorthand bool // split needs a shorthand: QU as Q and U
}

// Rack reads a typed rack, which is full at size tiles.
//
// The tiles of a rack stand in no order, so RR may be one tile or two. The
// reading that fills the rack is taken. If none does, QU is one tile and RR is
// ambiguous.
func (a *Alphabet) Rack(rack string, size int) ([]Token, *core.Fault) {
	if len(rack) > MaxTyped {
		return nil, core.Limit("bytes in a rack", len(rack), MaxTyped)
	}
	parts, fault := a.rackParts(rack)
	if fault != nil {
		return nil, fault
	}
	if len(parts) >= size {
		return reading(parts, 0), nil
	}
	var full [][]Token
	for choice := range 1 << len(parts) {
		r := reading(parts, choice)
		if len(r) == size && !slices.ContainsFunc(full, func(s []Token) bool { return sameTiles(r, s) }) {
			full = append(full, r)
		}
	}
	if len(full) == 1 {
		return full[0], nil
	}
	for _, p := range parts {
		if p.split != nil && (!p.shorthand || len(full) > 1) {
			name := a.names[p.whole.Letter]
			f := core.Faultf(core.ErrAmbiguous, "%s in %.40q may be one tile or more: write [%s], or put spaces between the tiles", name, rack, name)
			f.Got = name
			return nil, f
		}
	}
	return reading(parts, 0), nil
}

func (a *Alphabet) rackParts(rack string) ([]rackPart, *core.Fault) {
	var parts []rackPart
	for text := a.fold(nil, rack); len(text) > 0; {
		if separates(text[0].r) {
			text = text[1:]
			continue
		}
		t, width := a.token(text)
		if text[0].r == '*' {
			t, width = Token{Unassigned: true}, 1
		}
		if width == 0 {
			return nil, unknown(text[0], rack)
		}
		part := rackPart{whole: Token{Letter: t.Letter, Unassigned: t.Unassigned}}
		if width > 1 {
			part.split, part.shorthand = a.singles(text[:width])
		}
		parts, text = append(parts, part), text[width:]
	}
	// Text with a separator after every tile means what it says.
	if fields := strings.FieldsFunc(rack, func(r rune) bool { return r != dot && separates(r) }); len(fields) > 1 && len(fields) == len(parts) {
		for i := range parts {
			parts[i].split = nil
		}
	}
	return parts, nil
}

// separates reports whether r stands between the tiles of a rack. Records put
// + after the tiles that were kept, and - before a rack that was redrawn.
func separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;+·", r) }

// singles reads each character as a tile, or returns nil.
func (a *Alphabet) singles(text []char) (tokens []Token, shorthand bool) {
	for i := range text {
		letter, width := a.typedLetter(text[i : i+1])
		if width == 0 {
			return nil, false
		}
		shorthand = shorthand || len(a.runes[letter]) > 1
		tokens = append(tokens, Token{Letter: letter})
	}
	return tokens, shorthand
}

// reading returns the tiles with those parts split whose bit is set in choice.
func reading(parts []rackPart, choice int) []Token {
	var tokens []Token
	for i, p := range parts {
		if choice>>i&1 == 1 && p.split != nil {
			tokens = append(tokens, p.split...)
		} else {
			tokens = append(tokens, p.whole)
		}
	}
	return tokens
}

func sameTiles(x, y []Token) bool {
	counts := map[Token]int{}
	for i := range x {
		counts[x[i]]++
		counts[y[i]]--
	}
	for _, n := range counts {
		if n != 0 {
			return false
		}
	}
	return true
}

// Joins reports whether the first of some one-character tiles would be read as
// the start of a longer letter if they were written side by side.
func (a *Alphabet) Joins(tiles string) bool {
	text := a.fold(nil, tiles)
	if len(text) == 0 {
		return false
	}
	_, width := a.longest(text)
	return width > 1
}
