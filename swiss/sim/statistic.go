package sim

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/tiebreak"
)

// Statistic is a [Measure] that has no options.
type Statistic uint8

// The statistics. The first four compare the final places with the true
// strengths. Floats, SideImbalance and Rematches leave out the cut, and are
// undefined in a knockout.
const (
	// Kendall is Kendall's tau-b: 1 for the true order, -1 for its reverse. It
	// is undefined if all share one place or one strength, as is Spearman. Both
	// reward leaving close players tied, so judge tie-breaks by Inversions.
	Kendall Statistic = iota
	// Spearman is Spearman's rho, with mid-ranks for ties.
	Spearman
	// Inversions counts the pairs in which the weaker player is placed higher,
	// and half of the unequal pairs who share a place.
	Inversions
	// StrongestWins is 1 if the strongest player comes first, or their share
	// of a first place that is tied.
	StrongestWins
	// Floats counts the games paired between players on different scores.
	// Virtual points are no part of a score.
	Floats
	// SideImbalance is the players' mean gap between games started and games
	// not started. It is undefined without colours.
	SideImbalance
	// Byes counts the pairing byes, and those of a bracket's first round.
	Byes
	// Rematches counts the games between players who had played each other.
	Rematches
	// DeadEnds is 1 if a round had no legal pairing. A simulated event then
	// goes straight to its cut, or is ranked as it stands.
	DeadEnds
	// UnbrokenTies counts the players who share their final place.
	UnbrokenTies

	// ExtraWhite is the mean points of the players who had White more often than
	// Black, less that of those who had Black more often. It is undefined unless
	// there are both.
	ExtraWhite
	// OppositionSpread is the standard deviation of the opponents' average rating
	// among players who end on equal points, pooled over the score groups. It
	// leaves out the cut, and is undefined for stages.
	OppositionSpread
)

var statisticNames = [...]string{
	"kendall", "spearman", "inversions", "strongest-wins", "floats",
	"side-imbalance", "byes", "rematches", "dead-ends", "unbroken-ties",
	"extra-white", "opposition-spread",
}

// Name returns the statistic's stable name, such as "strongest-wins".
func (s Statistic) Name() string {
	if int(s) >= len(statisticNames) {
		return fmt.Sprintf("statistic(%d)", uint8(s))
	}
	return statisticNames[s]
}

// String returns the name.
func (s Statistic) String() string { return s.Name() }

func (s Statistic) needs() (int, bool) { return 0, int(s) < len(statisticNames) }

// Value returns the statistic.
func (s Statistic) Value(t *Trial) (float64, bool) {
	entered, paired := len(t.entrants) > 0, t.paired
	switch s {
	case Kendall:
		return t.pairs.kendall()
	case Spearman:
		return spearman(t.finish)
	case Inversions:
		return float64(2*t.pairs.wrong+t.pairs.unsplit) / 2, len(t.finish) > 0
	case StrongestWins:
		return Top{K: 1}.Value(t)
	case Floats:
		return float64(t.conduct().floats), paired
	case SideImbalance:
		return ratio(float64(t.conduct().imbalance), len(t.entrants), t.conduct().sided)
	case Byes:
		return float64(t.conduct().byes), entered
	case Rematches:
		return float64(t.conduct().rematches), paired
	case DeadEnds:
		return float64(oneIf(t.deadEnd)), entered
	case UnbrokenTies:
		return float64(t.sharing()), entered
	case ExtraWhite:
		return t.extraWhite()
	case OppositionSpread:
		return t.oppositionSpread()
	}
	return 0, false
}

func ratio(sum float64, count int, defined bool) (float64, bool) {
	if !defined || count <= 0 {
		return 0, false
	}
	return sum / float64(count), true
}

func (t *Trial) sharing() (players int) {
	for i, p := range t.places {
		if i > 0 && t.places[i-1].Rank == p.Rank || i+1 < len(t.places) && t.places[i+1].Rank == p.Rank {
			players++
		}
	}
	return players
}

// Top is the share of the K strongest players who finish in the first K places,
// or make a cut of that size. A shared place counts as if lots split it.
type Top struct {
	// K of 0 is the size of the event's own cut, or of its last stage. The measure
	// is then undefined unless something came before that.
	K int
	// All gives 1 if every one of them does, and otherwise 0.
	All bool
}

// Name returns a name such as "top/8", "top/8/all" or "top/cut".
func (m Top) Name() string {
	name := "top/cut"
	if m.K != 0 {
		name = "top/" + strconv.Itoa(m.K)
	}
	if m.All {
		name += "/all"
	}
	return name
}

func (m Top) needs() (int, bool) { return m.K, m.K >= 0 }

// Value returns the share.
func (m Top) Value(t *Trial) (float64, bool) {
	if m.K == 0 {
		m.K = t.cut
	}
	if m.K <= 0 || m.K > len(t.finish) {
		return 0, false
	}
	share, all := top(t.finish, m.K)
	if m.All {
		return all, true
	}
	return share, true
}

// points is the name that tiebreak.Separation gives to the points.
const points = "PTS"

// DecidedBy is the share of the neighbours in the standings, before any cut,
// whom one tie-break separated. It is undefined if the event has no such
// tie-break, and a study in which no format has it is refused.
type DecidedBy struct {
	TieBreak string // its name, or "PTS" for the points
	// Places, if not 0, looks only at what put each of the first so many ahead
	// of the next: 1 asks what decided the winner.
	Places int
}

// Name returns a name such as "decided-by/BH", or with Places "decided-by/BH/1".
func (m DecidedBy) Name() string {
	if m.Places == 0 {
		return "decided-by/" + m.TieBreak
	}
	return fmt.Sprintf("decided-by/%s/%d", m.TieBreak, m.Places)
}

func (m DecidedBy) needs() (int, bool) { return m.Places, m.TieBreak != "" && m.Places >= 0 }

// Value returns the share.
func (m DecidedBy) Value(t *Trial) (float64, bool) {
	// A tie-break may stand twice in a list, as direct encounter often does.
	asked := make([]bool, 1, 16)
	asked[0] = m.TieBreak == points
	for _, name := range t.tieBreaks {
		asked = append(asked, name == m.TieBreak)
	}
	rows := t.standings.Rows
	gaps, decided := len(rows)-1, 0
	if m.Places > 0 {
		gaps = min(gaps, m.Places)
	}
	for i := range gaps {
		if a, b := &rows[i], &rows[i+1]; a.Rank != b.Rank && asked[decidingStep(a, b)] {
			decided++
		}
	}
	return ratio(float64(decided), gaps, t.standings.Round > 0 && slices.Contains(asked, true))
}

// decidingStep is the Step of tiebreak.Separation, without its search for the rows.
func decidingStep(a, b *tiebreak.Row) int {
	if a.Points == b.Points {
		for i, v := range a.Values {
			if v != b.Values[i] {
				return i + 1
			}
		}
	}
	return 0
}
