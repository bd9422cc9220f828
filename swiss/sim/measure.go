package sim

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Measure is a figure of one event: a [Statistic], [Top], [Schedule], [Place],
// [Score], [DecidedBy] or your own. Many goroutines call it at once. If it has a method
// Validate() error, [Study.Validate] calls it.
type Measure interface {
	// Name identifies the measure and its options. It is saved by that.
	Name() string
	// Value returns the figure and whether the event has one. It must lie
	// within ±10,000,000,000, and is rounded to eight decimals.
	Value(t *Trial) (value float64, defined bool)
}

// Values are held as whole numbers of units, so that their sums are exact.
const (
	unit     = 100_000_000
	maxValue = 1e10
)

// Reading is a measure's value in one event. It is a plain value.
type Reading struct {
	Measure string  `json:"measure"`
	Value   float64 `json:"value"`
	Defined bool    `json:"defined"`
}

// Measure returns a reading for each measure, or with none for each of the
// [DefaultMeasures].
func (t *Trial) Measure(measures ...Measure) ([]Reading, error) {
	if len(measures) == 0 {
		measures = DefaultMeasures(len(t.entrants), t.standings.TieBreaks)
	}
	var faults core.Collector
	if checkMeasures(&faults, measures, 0); faults != nil {
		return nil, faults.Err()
	}
	return t.read(measures, namesOf(measures))
}

func (t *Trial) read(measures []Measure, names []string) ([]Reading, error) {
	readings := make([]Reading, len(measures))
	for i, m := range measures {
		readings[i].Measure = names[i]
		v, defined := m.Value(t)
		if !defined {
			continue
		}
		if !(math.Abs(v) <= maxValue) {
			return nil, faultf(ErrInvalid, fmt.Sprintf("Measures[%d]", i), "%s gave %v, which is not within ±%.0f", names[i], v, maxValue)
		}
		readings[i].Value, readings[i].Defined = float64(units(v))/unit, true
	}
	return readings, nil
}

func units(v float64) int64 { return int64(math.Round(v * unit)) }

func namesOf[T swiss.Named](list []T) []string {
	names := make([]string, len(list))
	for i, v := range list {
		names[i] = v.Name()
	}
	return names
}

// checkMeasures judges measures for so many players; 0 is any number.
func checkMeasures(faults *core.Collector, measures []Measure, players int) {
	if !faults.Count("Measures", "measures", len(measures), 0, MaxMeasures) {
		return
	}
	seen := map[string]bool{}
	for i, m := range measures {
		field := fmt.Sprintf("Measures[%d]", i)
		if m == nil || core.PointsToNothing[swiss.Named](m) {
			faults.Addf(ErrInvalid, field, "the measure is nil")
			continue
		}
		checkName(faults, field, m.Name(), seen)
		faults.Nest(field, validate(m))
		if b, ok := m.(builtIn); ok {
			if needs, valid := b.needs(); !valid {
				faults.Addf(ErrInvalid, field, "%q has an option out of range", m.Name())
			} else if players > 0 && needs > players {
				faults.Addf(ErrInvalid, field, "%s needs %d players, and there are %d", m.Name(), needs, players)
			}
		}
	}
}

type builtIn interface {
	// needs returns the smallest field that suits the options.
	needs() (players int, valid bool)
}

// DefaultMeasures returns each [Statistic] up to UnbrokenTies; [Top] for 8 players,
// or half of a smaller field; the [Schedule] of each quarter of the seeds; and
// [DecidedBy] for the points and for each of the tie-breaks.
func DefaultMeasures(players int, tieBreaks tiebreak.List) []Measure {
	var measures []Measure
	for s := range UnbrokenTies + 1 {
		measures = append(measures, s)
	}
	players = min(max(players, 0), swiss.MaxPlayers)
	measures = append(measures, Top{K: max(min(8, players/2), 1)})
	for q := range 4 {
		if from, to := q*players/4+1, (q+1)*players/4; from <= to {
			measures = append(measures, Schedule{From: from, To: to})
		}
	}
	measures = append(measures, DecidedBy{TieBreak: points})
	for _, t := range tieBreaks {
		if t != nil && !slices.Contains(measures, Measure(DecidedBy{TieBreak: t.Name()})) {
			measures = append(measures, DecidedBy{TieBreak: t.Name()})
		}
	}
	return measures
}

// ParseMeasure returns the measure with a name, looking among custom first.
func ParseMeasure(name string, custom ...Measure) (Measure, error) {
	for _, m := range custom {
		if m != nil && m.Name() == name {
			return m, nil
		}
	}
	if i := slices.Index(statisticNames[:], name); i >= 0 {
		return Statistic(i), nil
	}
	// A name is right if the measure that it suggests gives it back.
	whole := func(s string) int { n, _ := strconv.Atoi(s); return max(n, 0) }
	_, options, _ := strings.Cut(name, "/")
	first, second, _ := strings.Cut(options, "/")
	from, to, _ := strings.Cut(first, "-")
	for _, m := range []Measure{
		Top{K: whole(first), All: second == "all"},
		Schedule{From: whole(from), To: whole(to)},
		Place{From: whole(from), To: whole(to)},
		Score{From: whole(from), To: whole(to)},
		DecidedBy{TieBreak: first, Places: whole(second)},
	} {
		if m.Name() == name {
			return m, nil
		}
	}
	return nil, faultf(ErrUnknownName, "", "%.40q is no measure; use one of %s, top/K, top/cut, top/K/all, schedule/FROM-TO, place/FROM-TO, score/FROM-TO, decided-by/TIEBREAK",
		name, strings.Join(statisticNames[:], ", "))
}
