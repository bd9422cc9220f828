package anagram

import (
	"hash/fnv"

	"github.com/arbiter/arbiter/duplicate/internal/spelling"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/seeded"
)

// List is a word list. Package lexicon gives it a public name, and package
// board converts that back to search it. It is immutable.
type List struct {
	alphabet    *spelling.Alphabet
	byLength    []Index // by length
	count       int
	fingerprint uint64
	skipped     Skipped
}

// Skipped is the lines of a file that gave no word.
type Skipped struct {
	First core.Faults
	Total int
}

// Builder gathers words. The zero value is empty.
type Builder struct {
	words [MaxLength + 1][]uint8
}

// Add adds a word of 1 to MaxLength letters.
func (b *Builder) Add(word []uint8) { b.words[len(word)] = append(b.words[len(word)], word...) }

// List indexes the words and empties the builder.
func (b *Builder) List(alphabet *spelling.Alphabet, skipped Skipped) *List {
	l := &List{alphabet: alphabet, byLength: make([]Index, MaxLength+1), skipped: skipped}
	var hashes []uint64
	for _, name := range alphabet.Names() {
		h := fnv.New64a()
		h.Write([]byte(name))
		hashes = append(hashes, h.Sum64())
	}
	for n := 1; n <= MaxLength; n++ {
		l.byLength[n] = NewIndex(n, b.words[n])
		b.words[n] = nil
		l.count += l.byLength[n].Len()
		for words := l.byLength[n].All(); len(words) > 0; words = words[n:] {
			var h uint64
			for _, letter := range words[:n] {
				h = seeded.Nth(h ^ hashes[letter])
			}
			l.fingerprint += h
		}
	}
	return l
}

// Alphabet returns the letters of the list, or nil for the zero List.
func (l *List) Alphabet() *spelling.Alphabet { return l.alphabet }

// Len returns the number of words.
func (l *List) Len() int { return l.count }

// Fingerprint returns a sum over the words that depends on their spelling
// alone. Saved games hold it, so it must never change.
func (l *List) Fingerprint() uint64 { return l.fingerprint }

// Skipped returns the lines that gave no word.
func (l *List) Skipped() Skipped { return l.skipped }

// OfLength returns the words of a length from 1 to MaxLength.
func (l *List) OfLength(length int) *Index { return &l.byLength[length] }

// Has reports whether the list holds a word.
func (l *List) Has(word []uint8) bool {
	return len(word) > 0 && len(word) < len(l.byLength) && l.byLength[len(word)].Has(word, KeyOf(word))
}
