package rating

import (
	"cmp"
	"math"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/fidetable"
)

// Curve turns a rating difference d into an expected score.
type Curve uint8

// The curves.
const (
	Logistic  Curve = iota // 1 / (1 + 10^(-d/scale)); the usual scale is 400
	Normal                 // Φ(d/scale); the usual scale is Elo's own, 200√2
	FIDETable              // FIDE Handbook B.02, table 8.1.2, with d rounded; it has no scale
)

var curves = core.Enum[Curve]{What: "curve", Names: []string{"logistic", "normal", "fide-table"}}

func (c Curve) usualScale() float64 {
	if c == Normal {
		return 200 * math.Sqrt2
	}
	return 400
}

// curve returns the expected score at a difference. The underdog's is exactly
// 1 less the favourite's, so that what one gains the other loses.
func (e *Elo) curve(difference float64) float64 {
	gap, scale := math.Abs(difference), cmp.Or(e.Scale, e.Curve.usualScale())
	var favourite float64
	switch e.Curve {
	case Logistic:
		favourite = logistic(mul(gap/scale, math.Ln10))
	case Normal:
		favourite = normal(gap / scale)
	default:
		favourite = float64(fidetable.ExpectedPercent(int(math.Round(min(gap, MaxRating))))) / 100
	}
	if difference < 0 {
		return 1 - favourite
	}
	return favourite
}

func (e *Elo) expected(rating, opponent float64) float64 {
	difference := rating - opponent
	if e.MaxGap > 0 && (e.FullGapFrom == 0 || rating < e.FullGapFrom) {
		difference = max(-e.MaxGap, min(difference, e.MaxGap))
	}
	return e.curve(difference)
}

// Expected returns the score, from 0 to 1, that a player expects against an
// opponent, as Rate would take it. Only their ratings matter.
func (e Elo) Expected(player, opponent Player) (float64, error) {
	c := new(core.Collector)
	e.check(c)
	player, opponent = e.start(player), e.start(opponent)
	if player.Rating == 0 || opponent.Rating == 0 {
		c.Addf(ErrInvalid, "rating", "a player has no rating, and the system has no start value")
	}
	if err := checkPair(c, player, opponent); err != nil {
		return 0, err
	}
	return e.expected(player.Rating, opponent.Rating), nil
}

// Performance returns the rating that a score against opponents of the given
// ratings is worth. MaxGap plays no part.
//
// With [FIDETable] it is FIDE's tournament performance rating: the opponents'
// mean plus the difference of table 8.1.1, the mean and the percentage being
// rounded first, halves up. With the other curves it is the unrounded rating
// that expects exactly this score. No rating expects all or nothing, so the
// answer stays within 800 of the highest and the lowest opponent (in
// proportion, for an unusual scale).
func (e Elo) Performance(opponents []float64, score float64) (float64, error) {
	c := new(core.Collector)
	e.check(c)
	n := float64(len(opponents))
	if n == 0 {
		c.Addf(ErrInvalid, "opponents", "a performance needs a game")
	}
	if c.Count("", "games", len(opponents), 0, MaxGames) {
		for i, r := range opponents {
			checkElement(c, "opponents", i, 0, func() { core.Within(c, "rating", r, minRating, MaxRating) })
		}
	}
	core.Within(c, "score", score, 0, n)
	if err := c.Err(); err != nil {
		return 0, err
	}
	opponents = slices.Sorted(slices.Values(opponents))
	if e.Curve == FIDETable {
		mean, percent := math.Round(sum(opponents)/n), int(math.Round(100*score/n))
		return mean + float64(fidetable.Difference(percent)), nil
	}
	margin := mul(800, cmp.Or(e.Scale/e.Curve.usualScale(), 1))
	return bisect(opponents[0]-margin, opponents[len(opponents)-1]+margin, score, func(rating float64) float64 {
		total := 0.0
		for _, r := range opponents {
			total += e.curve(rating - r)
		}
		return total
	}), nil
}
