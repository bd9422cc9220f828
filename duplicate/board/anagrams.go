package board

import (
	"math/bits"

	"github.com/arbiter/arbiter/duplicate/internal/anagram"
)

// mostLookedUpBlanks is the most blanks whose letters are tried one by one.
// With more, which only a user's own set has, it is quicker to try every word.
const mostLookedUpBlanks = 2

// mostSharedTiles is the most tiles in a span that fit in 64 bits with its gaps.
const mostSharedTiles = 7

// anagrams returns, end to end and once each, the words that a span's tiles make
// with the right number of the rack's. For tops it leaves out some that cannot
// fit there or reach the floor.
func (s *search) anagrams(l *line, sp *span) []uint8 {
	index := s.words.OfLength(sp.to - sp.from)
	if s.rack.blanks > mostLookedUpBlanks {
		return index.All()
	}
	taken := l.taken & sp.squares()
	if s.topsOnly || bits.OnesCount16(taken) > mostSharedTiles {
		shared := len(s.lists)
		s.lookUp(l, sp, index, l.crossed&sp.squares())
		words := s.lists[shared:]
		s.lists = s.lists[:shared] // the words last until the next look-up
		return words
	}
	// Many spans have the same tiles, or none, and differ only in where they lie.
	var tiles uint64
	for ; taken != 0; taken &= taken - 1 {
		tiles = tiles<<8 | uint64(l.cells[bits.TrailingZeros16(taken)])
	}
	tiles = tiles<<8 | uint64(sp.gaps)
	list, known := s.listOf[tiles]
	if !known {
		list[0] = int32(len(s.lists))
		s.lookUp(l, sp, index, 0)
		list[1] = int32(len(s.lists))
		s.listOf[tiles] = list
	}
	return s.lists[list[0]:list[1]]
}

// lookUp appends to s.lists the words of each subrack that may reach the floor
// and has a tile for each of some crossed squares.
func (s *search) lookUp(l *line, sp *span, index *anagram.Index, crossed uint16) {
	subracks := s.rack.subracks[sp.gaps][:s.rack.number[sp.gaps]]
	var passed uint64 // a bit for each without blanks that passes the filter
	for i := range subracks {
		p := &subracks[i]
		short := s.floor - sp.base - p.value*sp.factor // what premiums and crossings must add
		if short > sp.gain {
			break // the rest are worth no more
		}
		if short > sp.repeats*int32(p.best) {
			continue // even if its best tile were the one to count again each time
		}
		if p.blanks > 0 {
			s.queryBlanks(l, sp, index, p, crossed)
		} else {
			passed |= index.Passes(sp.key+p.key) << (i & 63) // with no branch to mispredict
		}
	}
	for ; passed != 0; passed &= passed - 1 {
		p := &subracks[bits.TrailingZeros64(passed)]
		s.queries = append(s.queries, query{key: sp.key + p.key, counts: p.counts})
	}
	s.answerQueries(l, sp, index)
}

// queryBlanks tries each letter, or pair of letters, for a subrack's blanks. A
// blank never stands for a spare tile: the word is found with that tile, and lay
// then tries the blank everywhere.
func (s *search) queryBlanks(l *line, sp *span, index *anagram.Index, p *subrack, crossed uint16) {
	open := s.rack.playable &^ p.spare
	choices, forced := [mostLookedUpBlanks]letterSet{open, open}, uint8(0)
	// A square that no real tile fits must take a blank, which narrows its letter.
	for ; crossed != 0; crossed &= crossed - 1 {
		if allowed := l.allowed[bits.TrailingZeros16(crossed)]; allowed&p.letters == 0 {
			if forced == p.blanks {
				return
			}
			choices[forced] &= allowed
			forced++
		}
	}
	complete := func(key anagram.Key, counts letterCounts, letters letterSet) {
		for rest := letterSet(index.MayComplete(key, uint64(letters))); rest != 0; rest &= rest - 1 {
			s.queries = append(s.queries, query{key: key + anagram.Weight(rest.first()), counts: counts + s.rack.units[rest.first()%MaxLetters]})
		}
	}
	if p.blanks == 1 {
		complete(sp.key+p.key, p.counts, choices[0])
		return
	}
	for firsts := choices[0]; firsts != 0; firsts &= firsts - 1 {
		first, seconds := firsts.first(), choices[1]
		if seconds.has(first) {
			seconds &^= choices[0] &^ firsts // these pairs were tried in the other order
		}
		complete(sp.key+p.key+anagram.Weight(first), p.counts+s.rack.units[first], seconds)
	}
}

// query is a multiset of letters that has passed the filter.
type query struct {
	key    anagram.Key
	counts letterCounts // of those from the rack
	words  []uint8      // its bucket
	first  uint8        // the bucket's first letter, read only to fetch it
}

// answerQueries appends the words that have the counts of a query. No two queries for
// one span have the same counts, as they differ in at most two letters that are not on
// the rack. So no word is listed twice.
func (s *search) answerQueries(l *line, sp *span, index *anagram.Index) {
	// Most of the time goes on waiting for memory. In a loop that does nothing
	// else, the processor waits for many reads at once.
	for i := range s.queries {
		q := &s.queries[i]
		if q.words = index.Find(q.key); len(q.words) > 0 {
			q.first = q.words[0]
		}
	}
	var onBoard letterCounts
	for rest := l.taken & sp.squares(); rest != 0; rest &= rest - 1 {
		onBoard += s.rack.units[l.cells[bits.TrailingZeros16(rest)].letter()%MaxLetters]
	}
	n := sp.to - sp.from
	for _, q := range s.queries {
		for words := q.words; len(words) >= n; words = words[n:] {
			counts := q.counts + onBoard
			for _, letter := range words[:n] {
				counts -= s.rack.units[letter%MaxLetters]
			}
			if counts == 0 {
				s.lists = append(s.lists, words[:n]...)
			}
		}
	}
	s.queries = s.queries[:0]
}
