package board

import (
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/duplicate/internal/anagram"
)

// letterSet has a bit for each letter of the alphabet.
type letterSet uint64

func (s letterSet) has(letter uint8) bool { return s>>(letter%MaxLetters)&1 != 0 }

func (s letterSet) first() uint8 { return uint8(bits.TrailingZeros64(uint64(s))) }

// letterCounts counts up to 15 letters, so that they are added and compared in one
// step. It has four bits for each different letter of a rack, and four for all other
// letters together. Above those are the sum of the others' places in the alphabet,
// and that of their squares, which tell any one or two of them apart.
type letterCounts uint64

// Where those fields start. Fifteen places below 64 sum to less than 2^12, and their
// squares to less than 2^20.
const (
	othersShift  = 4 * RackSize
	placesShift  = othersShift + 4
	squaresShift = placesShift + 12
)

// otherLetter is the counts of one letter that is not on the rack.
func otherLetter(l int) letterCounts {
	return 1<<othersShift | letterCounts(l)<<placesShift | letterCounts(l*l)<<squaresShift
}

func (c letterCounts) others() int { return int(c >> othersShift & 15) }

// within reports whether no count of c is above that of d, where none is above 7. One
// that is would borrow the top bit that is set in each of d's.
func (c letterCounts) within(d letterCounts) bool {
	const topBits = 0x88888888
	return ((d|topBits)-c)&topBits == topBits
}

// subrack is some of a rack's tiles.
type subrack struct {
	key     anagram.Key  // of the real tiles
	letters letterSet    // of the real tiles
	counts  letterCounts // of the real tiles
	spare   letterSet    // the letters of the real tiles that it leaves out
	value   int32
	best    int16 // the highest value of a tile
	blanks  uint8
}

// mostSubracks is the number of ways to choose 3 tiles of 7.
const mostSubracks = 35

// rackTables is a rack made ready for the search.
type rackTables struct {
	size     int
	blanks   int
	real     [RackSize]uint8          // the first size-blanks: the letters, by falling value
	values   [RackSize]int32          // of real
	playable letterSet                // with a blank, the whole alphabet
	counts   letterCounts             // of real
	units    [MaxLetters]letterCounts // the counts of one of each letter

	// For each size, the different subracks by falling value, and their number.
	subracks [RackSize + 1][mostSubracks]subrack
	number   [RackSize + 1]int
}

func (r *rackTables) set(t *tables, rack Rack) {
	letters := r.real[:0]
	for _, tile := range rack {
		if tile == Blank {
			r.blanks++
			r.playable = 1<<len(t.alphabet) - 1
		} else {
			letters = append(letters, t.cells[tile].letter())
		}
	}
	r.size = len(rack)
	slices.SortFunc(letters, func(x, y uint8) int {
		return int(t.values[cellFor(y)]-t.values[cellFor(x)])*MaxLetters + int(x) - int(y)
	})
	for l := range t.alphabet {
		r.units[l] = otherLetter(l)
	}
	for i, l := range letters {
		r.values[i] = t.values[cellFor(l)]
		r.playable |= 1 << l
		r.units[l] = 1 << (4 * slices.Index(letters, l))
		r.counts += r.units[l]
	}
	r.choose(subrack{}, 0, 0)
}

// choose adds p, which has size real tiles from those before next, and all that
// extend it with blanks or with the later ones. Of equal tiles it takes the first.
func (r *rackTables) choose(p subrack, size, next int) {
	for i := next; i < r.size-r.blanks; i++ {
		l := r.real[i]
		if i == next || l != r.real[i-1] {
			more := subrack{p.key + anagram.Weight(l), p.letters | 1<<l, p.counts + r.units[l], p.spare, p.value + r.values[i], max(p.best, int16(r.values[i])), 0}
			r.choose(more, size+1, i+1)
		}
		p.spare |= 1 << l
	}
	for ; int(p.blanks) <= r.blanks; p.blanks++ {
		n := size + int(p.blanks)
		list, i := &r.subracks[n], r.number[n]
		for ; i > 0 && list[i-1].value < p.value; i-- {
			list[i] = list[i-1]
		}
		list[i] = p
		r.number[n]++
	}
}

// best returns the highest value of a tile that can be one of the letters.
func (r *rackTables) best(letters letterSet) int32 {
	for i, l := range r.real[:r.size-r.blanks] {
		if letters.has(l) {
			return r.values[i]
		}
	}
	return 0
}
