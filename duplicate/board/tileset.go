package board

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/duplicate/internal/spelling"
	"github.com/arbiter/arbiter/internal/core"
)

// The limits of a tile set.
const (
	MaxLetters = spelling.MaxLetters // 64 different letters
	MaxCount   = 1000                // tiles of one letter, or blanks
	MaxValue   = 1000                // points for one tile
)

// Kind is how a tile counts where a rack needs vowels and consonants.
type Kind uint8

// The kinds.
const (
	Consonant Kind = iota
	Vowel
	Either // a blank, or the French Y
)

var kinds = core.Enum[Kind]{What: "kind of letter", Names: []string{"consonant", "vowel", "either"}}

// Letter describes the tiles of a set that have one face.
type Letter struct {
	Tile  Tile `json:"tile"`  // one to four characters in upper case
	Count int  `json:"count"` // 0 for a letter that only a blank can make
	Value int  `json:"value"`
	Kind  Kind `json:"kind"`
}

// TileSet is the tiles of a language and its way of naming squares. Use a
// preset such as [Catalan] or fill in your own. The zero value has no letters
// and is not valid. No method changes a TileSet, so it may be shared.
type TileSet struct {
	Name     string   `json:"name"`
	Letters  []Letter `json:"letters"` // in alphabetical order
	Blanks   int      `json:"blanks"`
	Notation Notation `json:"notation"`
}

// Validate lists every fault of the set.
func (s TileSet) Validate() error {
	_, faults := spelling.New(s.Alphabet())
	for _, f := range faults {
		f.Field = "letters"
	}
	inRange := func(field string, n, most int) {
		if n < 0 || n > most {
			faults = append(faults, faultOf(ErrInvalid, fmt.Sprint(n), "%d is not from 0 to %d", n, most).InField(field))
		}
	}
	for i, l := range s.Letters[:min(len(s.Letters), MaxLetters)] {
		field := fmt.Sprintf("letters[%d].", i)
		inRange(field+"count", l.Count, MaxCount)
		inRange(field+"value", l.Value, MaxValue)
		if !kinds.Valid(l.Kind) {
			faults = append(faults, core.Faultf(ErrInvalid, "%d is no kind of letter", l.Kind).InField(field+"kind"))
		}
	}
	inRange("blanks", s.Blanks, MaxCount)
	if !notations.Valid(s.Notation) {
		faults = append(faults, core.Faultf(ErrInvalid, "%d is no notation", s.Notation).InField("notation"))
	}
	return faults.Err()
}

// Alphabet returns the letters in order. It lets a TileSet be passed to package
// lexicon.
func (s TileSet) Alphabet() []string {
	names := make([]string, len(s.Letters))
	for i, l := range s.Letters {
		names[i] = string(l.Tile)
	}
	return names
}

// index returns the place of a letter in the alphabet, or -1.
func (s TileSet) index(letter Tile) int {
	return slices.IndexFunc(s.Letters, func(l Letter) bool { return l.Tile == letter })
}

// Lookup describes a tile, and reports whether the set has it. A blank, played
// or not, is described as [Blank], worth 0 and of the kind [Either].
func (s TileSet) Lookup(t Tile) (Letter, bool) {
	i := s.index(t.Letter())
	switch {
	case t == Blank || i >= 0 && t == t.AsBlank():
		return Letter{Tile: Blank, Count: s.Blanks, Kind: Either}, true
	case i >= 0 && t == s.Letters[i].Tile:
		return s.Letters[i], true
	}
	return Letter{}, false
}

// Tiles returns a full bag: the blanks, then every tile in alphabetical order.
// It is nil if the set is not valid.
func (s TileSet) Tiles() []Tile {
	if s.Validate() != nil {
		return nil
	}
	tiles := slices.Repeat([]Tile{Blank}, s.Blanks)
	for _, l := range s.Letters {
		tiles = append(tiles, slices.Repeat([]Tile{l.Tile}, l.Count)...)
	}
	return tiles
}

// Compare orders tiles for slices.SortFunc: [Blank] first, then by alphabet,
// with a played blank after its letter and tiles of other sets last.
func (s TileSet) Compare(a, b Tile) int {
	place := func(t Tile) int {
		i := s.index(t.Letter())
		switch {
		case t == Blank:
			return -1
		case i < 0:
			return 2 * len(s.Letters)
		case t.IsBlank():
			return 2*i + 1
		}
		return 2 * i
	}
	return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b))
}

func (s TileSet) clone() TileSet {
	s.Letters = slices.Clone(s.Letters)
	return s
}
