package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// maxStrength keeps every rating far inside what package swiss accepts.
const maxStrength = 10_000

const usualMean, usualDeviation = 1800, 200

// Field says how the players of each event are drawn. Strengths and ratings are
// in Elo points. It needs Players, Strengths or Ratings, and may be shared.
type Field struct {
	Players int `json:"players,omitempty"`
	// Shape, Mean and Deviation give the distribution of the true strengths. A
	// Mean of 0 is 1800, and a Deviation of 0 is 200; for equal players, list
	// their Strengths.
	Shape     Shape   `json:"shape,omitempty"`
	Mean      float64 `json:"mean,omitempty"`
	Deviation float64 `json:"deviation,omitempty"`
	// Strengths lists the true strengths, in place of a distribution.
	Strengths []float64 `json:"strengths,omitempty"`
	// Ratings lists the ratings, one for each of Strengths; 0 is unrated. Without
	// Strengths, each strength is drawn about its rating by RatingNoise.
	Ratings []int `json:"ratings,omitempty"`
	// RatingNoise is the deviation of a rating, which is all that a format
	// sees, from the true strength. Ratings are whole, and at least 1.
	RatingNoise float64 `json:"ratingNoise,omitempty"`
}

// Shape is a distribution of strengths.
type Shape uint8

// The shapes.
const (
	Normal  Shape = iota
	Uniform       // anywhere within √3 deviations of the mean
	Ladder        // evenly spaced over that range, the same in every event
)

var shapes = core.Enum[Shape]{What: "shape", Names: []string{"normal", "uniform", "ladder"}}

// Entrant is a player and the truth about them.
type Entrant struct {
	ID       ID      `json:"id"`
	Rating   int     `json:"rating"`
	Strength float64 `json:"strength"`
	// TrueRank is 1 more than the number of stronger players. It is 0 for a
	// player of an audited event whose strength is not known.
	TrueRank int `json:"trueRank"`
}

func (f *Field) size() int { return cmp.Or(len(f.Strengths), len(f.Ratings), f.Players) }

// check reports whether the field's size is sound.
func (f *Field) check(faults *core.Collector) bool {
	shapes.Check(faults, "Field.Shape", f.Shape)
	core.Within(faults, "Field.Mean", f.Mean, 0, maxStrength)
	core.Within(faults, "Field.Deviation", f.Deviation, 0, maxStrength)
	core.Within(faults, "Field.RatingNoise", f.RatingNoise, 0, maxStrength)
	if !faults.Count("Field.Players", "players", f.size(), 2, MaxPlayers) {
		return false
	}
	if len(f.Strengths) > 0 && (f.Shape != Normal || f.Mean != 0 || f.Deviation != 0) {
		faults.Addf(ErrInvalid, "Field.Strengths", "a list of strengths leaves no use for a shape, mean or deviation")
	}
	f.checkRatings(faults)
	if len(f.Strengths) > 0 && f.Players != 0 && f.Players != f.size() {
		faults.Addf(ErrInvalid, "Field.Strengths", "%d strengths are listed for %d players", len(f.Strengths), f.Players)
	}
	for i, s := range f.Strengths {
		if !(s >= 0 && s <= maxStrength) {
			core.Within(faults, fmt.Sprintf("Field.Strengths[%d]", i), s, 0, maxStrength)
		}
	}
	return true
}

func (f *Field) checkRatings(faults *core.Collector) {
	const field = "Field.Ratings"
	alone := len(f.Strengths) == 0
	switch players := cmp.Or(len(f.Strengths), f.Players, len(f.Ratings)); {
	case len(f.Ratings) == 0:
	case len(f.Ratings) != players:
		faults.Addf(ErrInvalid, field, "%d ratings are listed for %d players", len(f.Ratings), players)
		return
	case alone && (f.Shape != Normal || f.Mean != 0 || f.Deviation != 0):
		faults.Addf(ErrInvalid, field, "a list of ratings leaves no use for a shape, mean or deviation")
	case !alone && f.RatingNoise != 0:
		faults.Addf(ErrInvalid, field, "lists of both ratings and strengths leave no use for a rating noise")
	}
	least := oneIf(alone) // an unrated player's strength must be given
	for i, rating := range f.Ratings {
		if rating < least || rating > maxStrength {
			core.Within(faults, fmt.Sprintf("%s[%d]", field, i), rating, least, maxStrength)
		}
	}
}

// player returns the strength and the rating of the i-th player drawn.
func (f *Field) player(i int, luck *Luck) (strength, rating float64) {
	z, noise := luck.normals()
	miss := float64(noise * f.RatingNoise)
	switch {
	case len(f.Ratings) == 0:
		strength = f.strength(i, z, luck)
		return strength, max(1, math.Round(strength+miss))
	case len(f.Strengths) == 0:
		return float64(f.Ratings[i]) + miss, float64(f.Ratings[i])
	}
	return f.Strengths[i], float64(f.Ratings[i])
}

// strength returns that of the i-th player drawn, given a normal number z.
func (f *Field) strength(i int, z float64, luck *Luck) float64 {
	const width = 3.4641016151377544 // √12: of a uniform distribution, in deviations
	switch {
	case len(f.Strengths) > 0:
		return f.Strengths[i]
	case f.Shape == Uniform:
		z = (luck.Uniform() - 0.5) * width
	case f.Shape == Ladder:
		z = (0.5 - float64(i)/float64(f.Players-1)) * width
	}
	return cmp.Or(f.Mean, usualMean) + float64(z*cmp.Or(f.Deviation, usualDeviation))
}

// draw returns the players of one event by rating. Equal ratings are ordered by
// lot, so that neither the order nor the IDs tell a format more than the ratings do.
func (f *Field) draw(luck Luck, ids []ID) []Entrant {
	const indexBits, lotBits = 17, 26
	strengths, keys := make([]float64, len(ids)), make([]uint64, len(ids))
	for i := range ids {
		strength, rating := f.player(i, &luck)
		strengths[i] = strength
		keys[i] = (uint64(rating)<<lotBits|luck.Uint64()>>(64-lotBits))<<indexBits | uint64(i)
	}
	slices.Sort(keys)
	entrants := make([]Entrant, len(ids))
	for i, id := range ids {
		key := keys[len(keys)-1-i]
		entrants[i] = Entrant{ID: id, Rating: int(key >> (lotBits + indexBits)), Strength: strengths[key&(1<<indexBits-1)], TrueRank: 1}
	}
	rankByStrength(entrants)
	return entrants
}

// rankByStrength sets each TrueRank that is not 0.
func rankByStrength(entrants []Entrant) {
	keys := make([]int64, 0, len(entrants))
	for i := range entrants {
		if e := &entrants[i]; e.TrueRank != 0 {
			keys = append(keys, strongestFirst(e.Strength))
		}
	}
	slices.Sort(keys)
	for i := range entrants {
		if e := &entrants[i]; e.TrueRank != 0 {
			stronger, _ := slices.BinarySearch(keys, strongestFirst(e.Strength))
			e.TrueRank = stronger + 1
		}
	}
}

// strongestFirst maps strengths to integers, which sort faster, in reverse order.
func strongestFirst(strength float64) int64 {
	size := int64(math.Float64bits(math.Abs(strength)))
	if strength > 0 {
		return -size
	}
	return size
}
