// Package seeded is the library's one source of randomness. A stream depends
// only on the seed, the purpose and a number such as the round, and is the
// same on every platform and in every release. It is SplitMix64 (Steele, Lea
// and Flood, "Fast splittable pseudorandom number generators", 2014), and is
// not for secrets.
package seeded

import "math/bits"

const golden = 0x9e3779b97f4a7c15

// Stream is a sequence of random numbers. It is not safe to share.
type Stream struct{ state uint64 }

// New returns the stream for a seed, a purpose and a number. Streams that
// differ in any of the three are independent.
func New(seed uint64, purpose string, n uint64) Stream {
	h := mix(seed + golden)
	for i := range len(purpose) {
		h = (h ^ uint64(purpose[i])) * 0x100000001b3
	}
	return Stream{mix(mix(h) + (n+1)*golden)}
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns the next number.
func (s *Stream) Uint64() uint64 { return Next(&s.state) }

// Next is the bare generator: it advances a state and returns the next number.
func Next(state *uint64) uint64 {
	*state += golden
	return mix(*state)
}

// Nth returns the nth number from the state 0, which is n scrambled.
func Nth(n uint64) uint64 { return mix(n * golden) }

// IntN returns a number from 0 to n-1, each equally likely; n is above 0.
func (s *Stream) IntN(n int) int {
	bound := uint64(n)
	hi, lo := bits.Mul64(s.Uint64(), bound)
	if lo < bound {
		for reject := -bound % bound; lo < reject; {
			hi, lo = bits.Mul64(s.Uint64(), bound)
		}
	}
	return int(hi)
}

// Shuffle puts list in a random order, each equally likely.
func Shuffle[T any](s *Stream, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
