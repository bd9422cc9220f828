package groups

import (
	"context"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Style chooses among the pairings that are equally good.
type Style uint8

// The styles, with their pairing of six seeds.
const (
	Random       Style = iota // by lot
	Slide                     // 1-4 2-5 3-6
	Fold                      // 1-6 2-5 3-4
	Adjacent                  // 1-2 3-4 5-6
	RandomHalves              // 1, 2 and 3 each draw one of 4, 5 and 6
)

func (s Style) usesLots() bool   { return s == Random || s == RandomHalves }
func (s Style) usesHalves() bool { return s == Slide || s == RandomHalves }

// Pair returns the best pairing of f. Two players of one ban never meet. Unless
// f.Rematches is set and nothing else is left, neither do past opponents, and a
// barred player has no bye. Each criterion only breaks the ties of those above:
//
//  1. the fewest rematches;
//  2. the most of the rounds to come left pairable, in a field of up to 32;
//  3. the bye to a player who is not barred, with the fewest byes, on the lowest
//     score and, unless the style is Random, the lowest seed;
//  4. the fewest earlier meetings in the rematches;
//  5. for each group from the top, the most games within it, then with the next
//     group, then with the one after, and so on;
//  6. the fewest earlier pair-downs among those paired down;
//  7. the fewest games within an avoided group;
//  8. the fewest games between players who are owed the same side;
//  9. the style, whose lots fall as in f.Given if they could have.
//
// Criterion 2 is bounded: the look-ahead's note has pairing.ReasonSearchLimit unless
// the pairing is proved the best.
//
// The notes are the look-ahead's, those of each table, then the bye's. The error is
// a *pairing.DeadEnd, that of ctx, or a *core.Fault with ErrLimit if the round
// needs the exact solver and is too large and varied for it.
func Pair(ctx context.Context, f *pairing.Field, style Style) (pairing.Result, error) {
	if err := ctx.Err(); err != nil {
		return pairing.Result{}, err
	}
	r := newRound(ctx, f, style)
	if err := r.pair(); err != nil {
		return pairing.Result{}, err
	}
	r.lookAhead()
	if f.Given != nil && style.usesLots() {
		r.adopt(f.Given)
	}
	res := r.result()
	// A search that ctx ends passes for one that found nothing, so ask again.
	if err := ctx.Err(); err != nil {
		return pairing.Result{}, err
	}
	return res, nil
}

// pair finds the best pairing by every criterion but the look-ahead.
func (r *round) pair() error {
	if r.pairByClasses(r.classSteps()) {
		return nil
	}
	return r.pairExactly()
}
