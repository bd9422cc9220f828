package swiss

import (
	"context"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/dubov"
)

// Dubov is FIDE's Dubov system (FIDE C.04.4.1, in force from 1 February 2026),
// which tries to give players on one score equally rated opposition. Everyone needs
// a rating; an unrated player counts as 0. The bye comes first: the lowest score,
// then the most games played. Then each score group from the top takes upfloaters:
//
//   - C1-C4: no rematch, no game between two who must have the same colour, even
//     in the last round, and the round can be completed.
//   - C5, C6: the fewest upfloaters, on the highest scores.
//   - C7: the fewest colour preferences are denied.
//   - C8-C10, but not in the last round: the fewest who have often or just floated up.
//
// The White seekers, from the lowest average rating of opponents up, then each meet
// the best-seeded Black seeker who leaves the rest a pairing. Assumed: C9 goes by
// the sum of the earlier upfloats.
//
// The answer is exact, or [ErrLimit] if over 20,000 players must be matched as
// one problem, which takes bans or colours that are far from usual.
type Dubov struct {
	// ForfeitsFloat counts a forfeited game against a higher score as an upfloat.
	// Assumed: only a played one is.
	ForfeitsFloat bool
}

// Name returns "dubov" or "dubov/forfeits-float".
func (d Dubov) Name() string {
	if d.ForfeitsFloat {
		return "dubov/forfeits-float"
	}
	return "dubov"
}

// Pair pairs the field.
func (d Dubov) Pair(ctx context.Context, f *Field) (Draft, error) { return f.pairBy(ctx, d.method()) }

func (d Dubov) method() pairing.Method   { return dubov.Method{ForfeitsFloat: d.ForfeitsFloat} }
func (Dubov) with(option string) builtIn { return Dubov{ForfeitsFloat: option != ""} }
