package sim

import (
	"math"

	"github.com/arbiter/arbiter/internal/seeded"
)

// Luck is the stream of random numbers that decides one game. It is the same on
// every platform and in every release, and is a Source for math/rand/v2. The
// zero value is a valid stream. It is not safe to share.
type Luck struct{ state uint64 }

// Uint64 returns the next 64 bits. The generator is SplitMix64 (Steele, Lea and
// Flood, 2014).
func (l *Luck) Uint64() uint64 { return seeded.Next(&l.state) }

// Uniform returns a number from 0 up to, but not including, 1.
func (l *Luck) Uniform() float64 { return float64(float64(l.Uint64()>>11) * 0x1p-53) }

// Normal returns a normally distributed number with mean 0 and deviation 1.
func (l *Luck) Normal() float64 {
	x, _ := l.normals()
	return x
}

// normals returns two independent ones, by Marsaglia's polar method.
func (l *Luck) normals() (float64, float64) {
	for {
		x, y := float64(2*l.Uniform())-1, float64(2*l.Uniform())-1
		if s := float64(x*x) + float64(y*y); s > 0 && s < 1 {
			scale := math.Sqrt(-2 * log(s) / s)
			return float64(x * scale), float64(y * scale)
		}
	}
}

// fork returns a stream that is independent of l and of its other forks.
func (l Luck) fork(n int) Luck { return l.forkAt(uint64(n)) }

func (l Luck) forkAt(n uint64) Luck {
	child := Luck{l.Uint64() ^ n}
	return Luck{child.Uint64()}
}

// What each fork of an event's stream decides. The numbers are part of every result.
const (
	forField = iota
	forLots
	forGames
	forDrops
	forNoShows
	forFormats
)

// The last bits of math.Exp and math.Log depend on the platform. These two use
// only the operations that IEEE 754 defines exactly, each rounded on its own.

func exp(x float64) float64 {
	x = min(max(x, -700), 700)
	k := math.RoundToEven(x * math.Log2E)
	r := x - float64(k*math.Ln2)
	square := float64(r * r)
	// The Padé approximant of degree 5.
	even := float64((float64(30*square)+3360)*square) + 30240
	odd := float64(r * (float64((square+420)*square) + 15120))
	return float64((even + odd) / (even - odd) * math.Float64frombits(uint64(1023+int64(k))<<52))
}

func log(x float64) float64 {
	m, k := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, k = m+m, k-1
	}
	s := (m - 1) / (m + 1)
	square, sum := float64(s*s), 0.0
	for _, c := range [...]float64{2.0 / 19, 2.0 / 17, 2.0 / 15, 2.0 / 13, 2.0 / 11, 2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3, 2} {
		sum = float64(sum*square) + c
	}
	return float64(s*sum) + float64(float64(k)*math.Ln2)
}
