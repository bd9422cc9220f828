package swiss

import (
	"context"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/major"
	"github.com/arbiter/arbiter/tiebreak"
)

// Major returns the rules of a Swiss stage in Valve's Major Supplemental Rulebook
// (August 2025): three wins go through and three losses are out. Teams are ranked
// by record, then by difficulty (their opponents' wins less losses), then by the
// order in which they were entered. [Event.Cut] gives those who went through, in
// seed order for the next stage. Assumed: a forfeit is a meeting, and a round that
// cannot be paired otherwise takes the fewest rematches.
func Major() Rules {
	return Rules{
		Pairer: MajorSwiss{}, Threshold: Threshold{Wins: 3, Losses: 3}, Seeding: []Seeding{{Order: ByEntry}},
		TieBreaks: tiebreak.List{tiebreak.WinLoss{}, tiebreak.WinLoss{Of: tiebreak.Opponents}, tiebreak.PairingNumber{}},
		Colours:   NoColours, NoDraws: true, Rematches: true, ForfeitIsMeeting: true,
	}
}

// MajorSwiss is the pairing method of [Major]. Round 1 is 1-9, 2-10 ... 8-16. After
// it, teams meet on equal scores and are seeded by the standings:
//
//   - In each group the highest seed meets the lowest that it has not met.
//     Assumed: it takes the first choice that leaves the rest a pairing.
//   - From round 4 on, a group of six takes the first row of the rulebook's table
//     that has no rematch.
//
// The rulebook knows only 16 teams who all stay. In any other field, pair-downs
// and the bye are as in [Groups].
type MajorSwiss struct{}

// Name returns "major".
func (MajorSwiss) Name() string { return "major" }

// Pair pairs the field.
func (m MajorSwiss) Pair(ctx context.Context, f *Field) (Draft, error) {
	return f.pairBy(ctx, m.method())
}

func (MajorSwiss) method() pairing.Method { return major.Method{} }

func (m MajorSwiss) with(string) builtIn { return m }
