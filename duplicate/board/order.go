package board

import (
	"bytes"
	"cmp"
	"math/bits"
	"slices"
)

// found is a move in a form that is cheap to keep and to sort.
type found struct {
	letters [Size]uint8 // of the word, then zeros
	length  uint8
	score   int32
	place   uint16 // the direction, then four bits each for the row and the column from 0
	blanks  uint16 // a bit for each tile of the word, from firstBlank down
}

const (
	firstBlank = 1 << 15
	placeBits  = 9
	scoreBits  = 24 // 15 tiles of 1,000 points, each tripled, times 216 would fit
	letterBits = 6
)

func (l *line) place(from int) uint16 {
	if l.direction == Down {
		return uint16(1<<8 | from<<4 | l.index)
	}
	return uint16(l.index<<4 | from)
}

// order returns the indices of what was found, in the order of [Board.Moves].
// The score, the place and the first three letters settle most of it, so those are
// sorted as one number, above the index. A long index displaces some letters.
func (s *search) order() []uint64 {
	s.numbers = slices.Grow(s.numbers[:0], 2*len(s.found))[:2*len(s.found)]
	order, spare := s.numbers[:len(s.found)], s.numbers[len(s.found):]
	indexBits := bits.Len(uint(len(order)))
	displaced := max(0, scoreBits+placeBits+3*letterBits+indexBits-64)
	for i := range s.found {
		f := &s.found[i]
		head := uint64(1<<scoreBits-1-f.score)<<placeBits | uint64(f.place)
		for _, letter := range f.letters[:3] {
			head = head<<letterBits | uint64(letter)
		}
		order[i] = head>>displaced<<indexBits | uint64(i)
	}
	order = sortAbove(order, spare, indexBits)
	for rest := order; len(rest) > 0; {
		n := 0
		for head := rest[0] >> indexBits; n < len(rest) && rest[n]>>indexBits == head; n++ {
			rest[n] &= 1<<indexBits - 1
		}
		if n > 1 {
			slices.SortFunc(rest[:n], s.compareWords)
		}
		rest = rest[n:]
	}
	return order
}

func (s *search) compareWords(i, j uint64) int {
	x, y := &s.found[i], &s.found[j]
	return cmp.Or(bytes.Compare(x.letters[:x.length], y.letters[:y.length]), cmp.Compare(x.blanks, y.blanks))
}

// sortAbove sorts numbers by their bits from low up. A long list takes a radix
// sort, to and fro between it and spare, up to the last digit in which any differ.
func sortAbove(list, spare []uint64, low int) []uint64 {
	const long = 128 // from here the radix sort's tables pay
	if len(list) < long {
		slices.Sort(list)
		return list
	}
	var differ uint64
	for _, x := range list {
		differ |= x ^ list[0]
	}
	const digit = 9 // four passes for most lists
	for shift := low; differ>>shift != 0; shift += digit {
		var starts [1<<digit + 1]int32
		for _, x := range list {
			starts[x>>shift%(1<<digit)+1]++
		}
		for i := range 1 << digit {
			starts[i+1] += starts[i]
		}
		for _, x := range list {
			at := &starts[x>>shift%(1<<digit)]
			spare[*at] = x
			*at++
		}
		list, spare = spare, list
	}
	return list
}

// moves returns what was found, in order.
func (s *search) moves() []ScoredMove {
	if len(s.found) == 0 {
		return nil
	}
	total := 0
	for i := range s.found {
		total += int(s.found[i].length)
	}
	moves, tiles := make([]ScoredMove, len(s.found)), make([]Tile, total)
	for i, index := range s.order() {
		f := &s.found[index]
		n := int(f.length)
		for j, letter := range f.letters[:n] {
			tiles[j] = s.t.tiles[cellFor(letter)|cell(f.blanks<<j>>15)*blankBit]
		}
		m := &moves[i]
		m.Move.At = Coord{int(f.place>>4&15) + 1, int(f.place&15) + 1, Across + Direction(f.place>>8)}
		m.Move.Word, m.Score = tiles[:n:n], int(f.score)
		tiles = tiles[n:]
	}
	return moves
}
