// Package anagram finds the words that are made of a given set of letters.
//
// Each letter has a fixed random weight, and the key of a set of letters is the
// sum of their weights, so keys are put together by addition. Different sets
// may share a key: a caller checks the words that it is given.
package anagram

import (
	"bytes"
	"math/bits"
	"slices"
	"sort"

	"github.com/arbiter/arbiter/internal/seeded"
)

// MaxLength is the most letters in a word.
const MaxLength = 64

// Key is the sum of the weights of some letters.
type Key uint64

var weights = func() (w [256]Key) {
	for i := range w {
		w[i] = Key(seeded.Nth(uint64(i + 1)))
	}
	return w
}()

// Weight returns the key of one letter.
func Weight(letter uint8) Key { return weights[letter] }

// WeightAt returns the weight of a letter at a place in a word. The sum of these
// over a word is its spelling key, which tells anagrams apart.
func WeightAt(letter uint8, place int) Key {
	return Key(bits.RotateLeft64(uint64(weights[letter]), 5*place))
}

// KeyOf returns the key of a word.
func KeyOf(word []uint8) Key {
	var k Key
	for _, l := range word {
		k += weights[l]
	}
	return k
}

// bloom returns the three bits that stand for the key in a word of the filter.
func (k Key) bloom() uint64 { return 1<<(k>>14&63) | 1<<(k>>20&63) | 1<<(k>>26&63) }

// Index holds the words of one length in buckets, by the top bits of their keys.
// So anagrams share a bucket.
type Index struct {
	length      int
	words       []uint8  // sorted by bucket, then by letters
	starts      []uint32 // where in words each bucket starts
	filter      []uint64 // a blocked Bloom filter of the keys
	spellings   []uint64 // the same, of the spelling keys
	bucketShift uint8
	filterShift uint8
}

// NewIndex indexes words of one length, laid end to end, and drops repeats.
func NewIndex(length int, words []uint8) Index {
	// One or two buckets, and 16 to 32 bits of each filter, for each word.
	size := max(bits.Len(uint(len(words)/length)), 3)
	s := Index{
		length:      length,
		words:       make([]uint8, 0, len(words)),
		starts:      make([]uint32, 1<<size+1),
		filter:      make([]uint64, 1<<(size-2)),
		spellings:   make([]uint64, 1<<(size-2)),
		bucketShift: uint8(64 - size),
		filterShift: uint8(64 - (size - 2)),
	}
	// An entry is a word's bucket above its number, which is quicker to sort.
	word := func(entry uint64) []uint8 { return words[int(uint32(entry))*length:][:length] }
	entries := make([]uint64, len(words)/length)
	for i := range entries {
		entries[i] = uint64(KeyOf(word(uint64(i))))>>s.bucketShift<<32 | uint64(i)
	}
	slices.Sort(entries)
	for rest := entries; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n]>>32 == rest[0]>>32 {
			n++
		}
		slices.SortFunc(rest[:n], func(x, y uint64) int { return bytes.Compare(word(x), word(y)) })
		rest = rest[n:]
	}
	entries = slices.CompactFunc(entries, func(x, y uint64) bool { return x>>32 == y>>32 && bytes.Equal(word(x), word(y)) })
	for _, entry := range entries {
		var key, spelling Key
		for place, letter := range word(entry) {
			key += Weight(letter)
			spelling += WeightAt(letter, place)
		}
		s.words = append(s.words, word(entry)...)
		s.starts[key>>s.bucketShift+1] += uint32(length)
		s.filter[key>>s.filterShift] |= key.bloom()
		s.spellings[spelling>>s.filterShift] |= spelling.bloom()
	}
	for i := 1; i < len(s.starts); i++ {
		s.starts[i] += s.starts[i-1]
	}
	return s
}

// Len returns the number of words.
func (s *Index) Len() int { return len(s.words) / max(1, s.length) }

// All returns every word, end to end. The caller must not change them.
func (s *Index) All() []uint8 { return s.words }

// Passes is 0 for about 99 in 100 of the keys that no word has, and 1 for all others.
func (s *Index) Passes(key Key) uint64 { return passes(s.filter, s.filterShift, key) }

// MayComplete returns those of the letters, given as bits, for which Passes is
// 1 once the letter is added to the key.
func (s *Index) MayComplete(key Key, letters uint64) (passed uint64) {
	for ; letters != 0; letters &= letters - 1 {
		letter := uint8(bits.TrailingZeros64(letters))
		passed |= passes(s.filter, s.filterShift, key+Weight(letter)) << (letter & 63)
	}
	return passed
}

// MaySpell returns those of the letters, given as bits, that make a word when
// put at a place among the others, whose spelling key is given. As with Passes,
// about 1 in 100 of the rest pass too.
func (s *Index) MaySpell(key Key, place int, letters uint64) (passed uint64) {
	for ; letters != 0; letters &= letters - 1 {
		letter := uint8(bits.TrailingZeros64(letters))
		passed |= passes(s.spellings, s.filterShift, key+WeightAt(letter, place)) << (letter & 63)
	}
	return passed
}

// passes returns 1 if a filter has all the bits of a key, or else 0. It has no
// branch, since the answer cannot be predicted.
func passes(filter []uint64, shift uint8, k Key) uint64 {
	w := filter[k>>(shift&63)]
	return w >> (k >> 14 & 63) & (w >> (k >> 20 & 63)) & (w >> (k >> 26 & 63)) & 1
}

// Find returns, end to end, every word that has the key, and about one other. The
// caller must not change them.
func (s *Index) Find(key Key) []uint8 {
	bucket := key >> (s.bucketShift & 63)
	return s.words[s.starts[bucket]:s.starts[bucket+1]]
}

// Has reports whether the index holds a word, whose key is given.
func (s *Index) Has(word []uint8, key Key) bool {
	if s.Passes(key) == 0 {
		return false
	}
	found, n := s.Find(key), s.length
	_, ok := sort.Find(len(found)/n, func(i int) int { return bytes.Compare(word, found[i*n:][:n]) })
	return ok
}
