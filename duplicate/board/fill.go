package board

import "math/bits"

// fill finds the moves that cover exactly one span.
func (s *search) fill(l *line, sp *span) {
	n, allowed := sp.to-sp.from, l.allowed[sp.from:sp.to]
	// Only a square with a tile or a crossing word can refuse a word. The centre, on
	// an empty board, is neither, and then any square will do.
	checked := (l.taken | l.crossed) & sp.squares() >> sp.from
	if checked == 0 {
		checked = 1
	}
	// Most words fail at the first test, so that is of a tile if there is one.
	first := bits.TrailingZeros16(checked)
	if tiles := l.taken & sp.squares(); tiles != 0 {
		first = bits.TrailingZeros16(tiles) - sp.from
	}
	firstAllowed := allowed[first]
	for words := s.anagrams(l, sp); len(words) >= n; words = words[n:] {
		if !firstAllowed.has(words[first]) {
			continue
		}
		rest := checked &^ (1 << first)
		for rest != 0 && allowed[bits.TrailingZeros16(rest)].has(words[bits.TrailingZeros16(rest)]) {
			rest &= rest - 1
		}
		if rest == 0 {
			s.lay(l, sp, words[:n])
		}
	}
}

// newTile is what a blank in place of one of a move's tiles would take away.
type newTile struct {
	unit   letterCounts
	points int32
	bit    uint16 // as in found.blanks
}

// lay scores a word that fits a span as if all its new tiles were real, and keeps
// it with each choice of blanks that the rack allows.
func (s *search) lay(l *line, sp *span, word []uint8) {
	for rest := l.crossed & sp.squares(); rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros16(rest)
		if letter := word[at-sp.from]; !l.crossings[at].confirmed.has(letter) && !s.confirm(l, at, letter) {
			return
		}
	}
	f := found{score: sp.base, place: l.place(sp.from), length: uint8(len(word))}
	f.blanks = bits.Reverse16(l.blanks & sp.squares() >> sp.from)
	copy(f.letters[:], word)
	var needed letterCounts
	tiles := s.newTiles[:0]
	for rest := ^l.taken & sp.squares(); rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros16(rest)
		letter := word[at-sp.from] % MaxLetters
		points := s.t.values[cellFor(letter)] * (l.letterFactors[at]*sp.factor + l.crossFactors[at])
		f.score += points
		needed += s.rack.units[letter]
		tiles = append(tiles, newTile{s.rack.units[letter], points, firstBlank >> (at - sp.from)})
	}
	s.chooseBlanks(&f, tiles, needed, s.rack.blanks)
}

// chooseBlanks keeps f if the rack has the real tiles that it needs, and then tries
// it with more of some tiles as blanks, which can only lower its score.
func (s *search) chooseBlanks(f *found, tiles []newTile, needed letterCounts, blanks int) {
	if f.score < s.floor {
		return
	}
	if needed.within(s.rack.counts) {
		s.keep(f)
	}
	if blanks == 0 || needed.others() > blanks { // each letter that is not on the rack takes one
		return
	}
	for i, t := range tiles {
		// The last blank must leave only what the rack has.
		if blanks > 1 || (needed - t.unit).within(s.rack.counts) {
			f.score, f.blanks = f.score-t.points, f.blanks^t.bit
			s.chooseBlanks(f, tiles[i+1:], needed-t.unit, blanks-1)
			f.score, f.blanks = f.score+t.points, f.blanks^t.bit
		}
	}
}
