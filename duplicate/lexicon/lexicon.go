package lexicon

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/duplicate/internal/anagram"
	"github.com/arbiter/arbiter/duplicate/internal/spelling"
	"github.com/arbiter/arbiter/internal/core"
)

// The limits of a word list. A file may also have at most 256 MiB, before and
// after it is unzipped.
const (
	MaxWords      = 10_000_000        // repeats and unusable lines included
	MaxWordLength = anagram.MaxLength // 64 tiles
)

// Alphabet is the letters that words are spelled with. A board.TileSet is one.
type Alphabet interface {
	// Alphabet returns each letter once, in upper case and in alphabetical
	// order. A letter may have several characters, as NY has.
	Alphabet() []string
}

// Lexicon is a word list. It is immutable and safe to share between
// goroutines. A nil pointer and the zero value hold no word.
type Lexicon anagram.List

func (l *Lexicon) list() *anagram.List {
	if l == nil {
		return new(anagram.List)
	}
	return (*anagram.List)(l)
}

// New returns the lexicon of the given words, which are spelled as for [Read].
// Unlike Read it skips nothing: the error lists the words that cannot be used,
// each with its place in the slice, from 1, as its Line.
func New(words []string, alphabet Alphabet) (*Lexicon, error) {
	if len(words) > MaxWords {
		return nil, core.Limit("words", len(words), MaxWords)
	}
	g, err := newGatherer(alphabet)
	if err != nil {
		return nil, err
	}
	for i, word := range words {
		g.add(strings.TrimSpace(word), i+1)
	}
	if g.skipped.Total > 0 {
		return nil, g.skipped.First
	}
	return g.lexicon(), nil
}

// Len returns the number of different words.
func (l *Lexicon) Len() int { return l.list().Len() }

// Alphabet returns the letters that the lexicon was made with.
func (l *Lexicon) Alphabet() []string {
	if a := l.list().Alphabet(); a != nil {
		return slices.Clone(a.Names())
	}
	return nil
}

// Contains reports whether a word is in the list. The word may be typed as on
// a slip: in any case, with accents, and with its digraphs in any usual form.
func (l *Lexicon) Contains(word string) bool {
	if l.Len() == 0 {
		return false
	}
	tokens, fault := l.list().Alphabet().Word(word)
	letters := make([]uint8, len(tokens))
	for i, t := range tokens {
		letters[i] = t.Letter
	}
	return fault == nil && l.list().Has(letters)
}

// All yields the words in upper case, the shortest first and then in the order
// of the alphabet. Digraphs are spelled out. In the rare word where two tiles
// would then read as one, the first is in brackets.
func (l *Lexicon) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for n := 1; n <= MaxWordLength && l.Len() > 0; n++ {
			words := slices.Collect(slices.Chunk(l.list().OfLength(n).All(), n))
			slices.SortFunc(words, bytes.Compare)
			for _, word := range words {
				if !yield(l.list().Alphabet().Spell(word)) {
					return
				}
			}
		}
	}
}

// Fingerprint returns 16 hexadecimal digits that tell one list from another,
// whatever the order, case or encoding of its file. It is the same in every
// release. It guards against a mistake, not against forgery.
func (l *Lexicon) Fingerprint() string { return fmt.Sprintf("%016x", l.list().Fingerprint()) }

// Skipped returns a warning for each line that [Read] could not use, up to
// 10,000 of them, and the number of all such lines.
func (l *Lexicon) Skipped() (first Faults, total int) {
	skipped := l.list().Skipped()
	for _, f := range skipped.First {
		warning := *f
		warning.Warning = true
		first = append(first, &warning)
	}
	return first, skipped.Total
}

// maxSkipped bounds the memory that a file of the wrong kind can take.
const maxSkipped = 10_000

// gatherer collects words and the faults of those that it cannot use.
type gatherer struct {
	alphabet *spelling.Alphabet
	builder  anagram.Builder
	skipped  anagram.Skipped
	letters  []uint8
}

func newGatherer(alphabet Alphabet) (*gatherer, error) {
	if alphabet == nil {
		return nil, core.Faultf(ErrInvalid, "a word list needs an alphabet")
	}
	a, faults := spelling.New(alphabet.Alphabet())
	if faults != nil {
		return nil, faults
	}
	return &gatherer{alphabet: a}, nil
}

func (g *gatherer) add(word string, line int) {
	fault := g.spell(word)
	if fault == nil {
		g.builder.Add(g.letters)
		return
	}
	if g.skipped.Total++; g.skipped.Total <= maxSkipped {
		fault.Line = line
		g.skipped.First = append(g.skipped.First, fault)
	}
}

func (g *gatherer) spell(word string) (fault *Fault) {
	if len(word) > spelling.MaxTyped {
		return core.Limit("bytes in a word", len(word), spelling.MaxTyped)
	}
	g.letters, fault = g.alphabet.Listed(g.letters[:0], word)
	switch {
	case fault != nil:
		return fault
	case len(g.letters) == 0:
		return core.Faultf(ErrInvalid, "the word has no letters")
	case len(g.letters) > MaxWordLength:
		return core.Limit("tiles in a word", len(g.letters), MaxWordLength)
	}
	return nil
}

func (g *gatherer) lexicon() *Lexicon { return (*Lexicon)(g.builder.List(g.alphabet, g.skipped)) }
