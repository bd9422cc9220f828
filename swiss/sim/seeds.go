package sim

import (
	"fmt"
	"math"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Schedule is the mean true strength of the opponents played, in the cut too, by
// a run of seeds. Seeds count from 1 in the order of [Trial.Entrants].
type Schedule struct {
	From int
	To   int // 0 is From
}

// Place is the mean final place of a run of seeds, which is given as for [Schedule].
// A shared place counts as if lots split it.
type Place struct{ From, To int }

// Score is the mean points of a run of seeds, which is given as for [Schedule]. It is
// undefined in a knockout.
type Score struct{ From, To int }

// seeds is the run of a Schedule, a Place or a Score.
type seeds struct{ From, To int }

func (s seeds) name(measure string) string {
	if s.To == 0 {
		return fmt.Sprintf("%s/%d", measure, s.From)
	}
	return fmt.Sprintf("%s/%d-%d", measure, s.From, s.To)
}

func (s seeds) needs() (int, bool) {
	return max(s.From, s.To), s.From >= 1 && (s.To == 0 || s.To >= s.From)
}

// runOf returns the seeds' part of a list by entrant, or none if it lacks any of them.
func runOf[T any](s seeds, list []T) []T {
	if last, valid := s.needs(); valid && last <= len(list) {
		return list[s.From-1 : last]
	}
	return nil
}

// Name returns a name such as "schedule/1" or "schedule/1-16".
func (m Schedule) Name() string { return seeds(m).name("schedule") }

// Name returns a name such as "place/1" or "place/1-16".
func (m Place) Name() string { return seeds(m).name("place") }

// Name returns a name such as "score/1" or "score/1-16".
func (m Score) Name() string { return seeds(m).name("score") }

func (m Schedule) needs() (int, bool) { return seeds(m).needs() }
func (m Place) needs() (int, bool)    { return seeds(m).needs() }
func (m Score) needs() (int, bool)    { return seeds(m).needs() }

// Value returns the mean.
func (m Schedule) Value(t *Trial) (float64, bool) {
	var all schedule
	for _, s := range runOf(seeds(m), t.conduct().schedules) {
		all.games, all.strength = all.games+s.games, all.strength+s.strength
	}
	return ratio(all.strength, all.games, true)
}

// Value returns the mean.
func (m Place) Value(t *Trial) (float64, bool) {
	sharing := make(map[int]int64, len(t.places))
	for _, p := range t.places {
		sharing[p.Rank]++
	}
	halves, placed := int64(0), 0
	for _, row := range runOf(seeds(m), t.players()) {
		if row.Place != 0 {
			halves, placed = halves+2*int64(row.Place)+sharing[row.Place]-1, placed+1
		}
	}
	return ratio(float64(halves), 2*placed, true)
}

// Value returns the mean.
func (m Score) Value(t *Trial) (float64, bool) {
	var all total
	for _, row := range runOf(seeds(m), t.players()) {
		all.add(row.Points)
	}
	return all.mean(t.paired)
}

// total is the points of some players.
type total struct {
	hundredths int64
	players    int
}

func (s *total) add(points swiss.Points) {
	s.hundredths, s.players = s.hundredths+int64(points), s.players+1
}

func (s *total) mean(defined bool) (float64, bool) {
	return ratio(float64(s.hundredths), s.players*int(swiss.Point), defined)
}

func (t *Trial) extraWhite() (float64, bool) {
	var white, black total
	for _, row := range t.players() {
		if row.Whites > row.Blacks {
			white.add(row.Points)
		} else if row.Blacks > row.Whites {
			black.add(row.Points)
		}
	}
	both := white.players > 0 && black.players > 0
	more, _ := white.mean(both)
	less, _ := black.mean(both)
	return more - less, both
}

func (t *Trial) oppositionSpread() (float64, bool) {
	if t.event == nil {
		return 0, false
	}
	// Welford's method, with a running mean for each score group.
	type group struct{ players, mean float64 }
	groups, squares, players := map[swiss.Points]group{}, 0.0, 0
	for _, row := range t.parts[0].crosstable.Players {
		average, ok := t.averageRating(row.Rounds)
		if !ok {
			continue
		}
		score := scoreAfter(&row, len(row.Rounds))
		g := groups[score]
		miss := average - g.mean
		g = group{g.players + 1, g.mean + miss/(g.players+1)}
		groups[score], squares, players = g, squares+float64(miss*(average-g.mean)), players+1
	}
	variance, defined := ratio(squares, players-len(groups), true)
	return math.Sqrt(variance), defined
}

// averageRating is that of the rated opponents whom a player played.
func (t *Trial) averageRating(rounds []tiebreak.Entry) (float64, bool) {
	sum, rated := 0, 0
	for _, e := range rounds {
		if e.Opponent != "" && e.Outcome.IsPlayed() {
			rating := t.entrants[t.index(e.Opponent)].Rating
			sum, rated = sum+rating, rated+oneIf(rating != 0)
		}
	}
	return ratio(float64(sum), rated, true)
}
