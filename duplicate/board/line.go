package board

import (
	"math/bits"

	"github.com/arbiter/arbiter/duplicate/internal/anagram"
)

// grid is the board by rows or by columns.
type grid struct {
	cells [Size][Size]cell
	taken [Size]uint16 // a bit for each square with a tile
}

// copyBoard copies the board into both grids, and reports whether it is empty.
func (s *search) copyBoard(b *Board) (empty bool) {
	rows, columns := &s.grids[Across], &s.grids[Down]
	rows.cells, empty = b.cells, true
	for r := range Size {
		var taken uint16
		for c, held := range &b.cells[r] {
			taken |= uint16(min(held, 1)) << c
		}
		for rows.taken[r] = taken; taken != 0; taken &= taken - 1 {
			c := bits.TrailingZeros16(taken)
			columns.cells[c][r] = b.cells[r][c]
			columns.taken[c] |= 1 << r
			empty = false
		}
	}
	return empty
}

// crossed returns a bit for each empty square of a line that has a tile beside it
// in another line, so that a tile there forms a crossing word.
func (g *grid) crossed(index int) uint16 {
	var beside uint16
	if index > 0 {
		beside = g.taken[index-1]
	}
	if index < Size-1 {
		beside |= g.taken[index+1]
	}
	return beside &^ g.taken[index]
}

// anchors returns a bit for each empty square of a line that touches a tile.
func (g *grid) anchors(index int) uint16 {
	taken := g.taken[index]
	return g.crossed(index) | (taken<<1|taken>>1)&^taken&(1<<Size-1)
}

// line is a row or a column, made ready for the search.
type line struct {
	direction Direction
	index     int
	cells     [Size]cell

	// A bit for each square with a tile, with a blank, and that is crossed.
	taken, blanks, crossed uint16
	// How many times a new tile counts on each square, apart from the word premiums
	// of this line: in the word along it, and in the crossing word.
	letterFactors, crossFactors [Size]int32

	// The sums at the place before the line, at each gap and at the end.
	sums     [Size + 2]prefixSums
	open     uint32 // a bit for the sums of each gap that some tile may fit
	anchored uint32 // and of each anchor

	// The letters that a word may have on each square. On a crossed one, the
	// cross-check comes from a filter and may have a letter too many, until
	// [search.confirm] is asked.
	allowed   [Size]letterSet
	crossings [Size]crossing // on the crossed squares
}

// crossing is the word that a tile on a crossed square would form.
type crossing struct {
	from, to  uint8 // in the crossing line; to is past the end
	value     int32 // of its other tiles
	confirmed letterSet
}

// prepare fills in a line.
func (s *search) prepare(l *line, d Direction, index int, anchors uint16) {
	g := &s.grids[d]
	l.direction, l.index, l.cells, l.taken = d, index, g.cells[index], g.taken[index]
	l.crossed = g.crossed(index)
	for at := range l.allowed {
		l.allowed[at] = s.rack.playable
	}
	for rest := g.taken[index]; rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros16(rest)
		l.allowed[at] = 1 << l.cells[at].letter()
		l.blanks |= uint16(l.cells[at]/blankBit) << at
	}
	for rest := l.crossed; rest != 0; rest &= rest - 1 {
		s.crossCheck(l, bits.TrailingZeros16(rest))
	}
	s.sumUp(l, anchors)
}

// crossCheck finds the rack's letters that may make a word on a crossed square.
func (s *search) crossCheck(l *line, at int) {
	g := &s.grids[l.direction.other()]
	// The crossing word runs from the nearest free square on one side to that on the other.
	free := ^(g.taken[at] | 1<<l.index)
	from, to := bits.Len16(free&(1<<l.index-1)), l.index+bits.TrailingZeros16(free>>l.index)
	var key anagram.Key
	var value int32
	for i, c := range g.cells[at][from:to] {
		if c != 0 {
			key += anagram.WeightAt(c.letter(), i)
			value += s.t.values[c]
		}
	}
	l.allowed[at] = letterSet(s.words.OfLength(to-from).MaySpell(key, l.index-from, uint64(s.rack.playable)))
	l.crossings[at] = crossing{from: uint8(from), to: uint8(to), value: value}
}

// confirm reports whether an allowed letter truly makes a word on a crossed square.
func (s *search) confirm(l *line, at int, letter uint8) bool {
	x := &l.crossings[at]
	var word [Size]uint8
	for i, c := range &s.grids[l.direction.other()].cells[at] {
		word[i] = c.letter()
	}
	word[l.index] = letter
	if !s.words.Has(word[x.from:x.to]) {
		return false
	}
	x.confirmed |= 1 << letter
	return true
}
