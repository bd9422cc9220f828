package rating

import (
	"math"

	"github.com/arbiter/arbiter/internal/core"
)

// Rounding says how a change of rating becomes a whole number. The change is
// first taken to nine decimals, so that 10 × (1 - 0.55) is the half that it is
// on paper and not the binary fraction just under it.
type Rounding uint8

// The roundings.
const (
	Unrounded  Rounding = iota
	HalfAway            // to the nearest; 2.5 is 3 and -2.5 is -3
	HalfUp              // to the nearest; 2.5 is 3 and -2.5 is -2
	HalfEven            // to the nearest; 2.5 is 2 and 3.5 is 4
	TowardZero          // 2.9 is 2 and -2.9 is -2
)

var roundings = core.Enum[Rounding]{What: "rounding", Names: []string{
	"unrounded", "half-away", "half-up", "half-even", "toward-zero",
}}

func (r Rounding) apply(x float64) float64 {
	if r == Unrounded {
		return x
	}
	x = math.Round(mul(x, 1e9)) / 1e9
	switch r {
	case HalfAway:
		x = math.Round(x)
	case HalfUp:
		x = math.Floor(x + 0.5)
	case HalfEven:
		x = math.RoundToEven(x)
	default:
		x = math.Trunc(x)
	}
	if x == 0 {
		return 0 // not the negative zero, which prints as -0
	}
	return x
}
