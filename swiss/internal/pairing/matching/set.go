package matching

import (
	"iter"
	"math/bits"
)

// Set holds vertices, a bit for each. Sets that are used together have one
// length.
type Set []uint64

// NewSet returns an empty set with room for n vertices.
func NewSet(n int) Set { return make(Set, (n+63)/64) }

// Has reports whether s holds v.
func (s Set) Has(v int32) bool { return s[v>>6]>>(v&63)&1 != 0 }

// Len returns the number of vertices.
func (s Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// Add puts v in s.
func (s Set) Add(v int32) { s[v>>6] |= 1 << (v & 63) }

// Remove takes v out of s.
func (s Set) Remove(v int32) { s[v>>6] &^= 1 << (v & 63) }

// AddAll puts the vertices of t in s.
func (s Set) AddAll(t Set) {
	for i, word := range t {
		s[i] |= word
	}
}

// RemoveAll takes the vertices of t out of s.
func (s Set) RemoveAll(t Set) {
	for i, word := range t {
		s[i] &^= word
	}
}

// Keep takes out of s the vertices that t lacks.
func (s Set) Keep(t Set) {
	for i, word := range t {
		s[i] &= word
	}
}

// Range makes s the vertices from one up to another, and returns it.
func (s Set) Range(from, to int32) Set {
	below := func(end int32, i int) uint64 { return 1<<max(0, int(end)-64*i) - 1 }
	for i := range s {
		s[i] = below(to, i) &^ below(from, i)
	}
	return s
}

// All yields the vertices, ascending. The loop may remove any of them.
func (s Set) All() iter.Seq[int32] { return s.shared(s) }

// shared is All, for the vertices that t has too. The loop may take vertices out of t.
func (s Set) shared(t Set) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for i, word := range s {
			for word &= t[i]; word != 0; word &= (word - 1) & t[i] {
				if !yield(int32(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// First returns the least vertex that s and t share, or None.
func (s Set) First(t Set) int32 {
	for i, word := range s {
		if word &= t[i]; word != 0 {
			return int32(64*i + bits.TrailingZeros64(word))
		}
	}
	return None
}

// within reports whether t has every vertex of s.
func (s Set) within(t Set) bool {
	for i, word := range s {
		if word&^t[i] != 0 {
			return false
		}
	}
	return true
}

// sets is sets of one length, end to end.
type sets struct {
	words int
	bits  []uint64
}

func (s *sets) at(i int32) Set { return s.bits[int(i)*s.words:][:s.words:s.words] }
