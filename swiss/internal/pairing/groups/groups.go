// Package groups pairs a round by score groups. docs/score-groups.md is the
// specification; [Pair] repeats its order.
//
// A round is paired in two steps. First come the bye and the games between
// groups: a search over classes of players (chain.go) gives a lower bound, and
// real players who attain it (choose.go) prove it the optimum. Then what is
// left of each group is paired alone (within.go), greedily against a bound from
// counts, with an exact solver for the last few players. A round that defeats
// the search goes to the blossom algorithm (exact.go), which gives the same
// answer. In a small field the look-ahead (ahead.go) may then overrule it.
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

// Result is the pairing of a round, in indexes of the field's players.
type Result struct {
	Pairs []pairing.Pair // in table order; First has White or starts
	Bye   int32          // or pairing.Nobody
	Notes []Note         // the look-ahead's, those of each table, then the bye's
}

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
//  9. the style.
//
// The error is a *pairing.DeadEnd, that of ctx, or a *core.Fault with ErrLimit if
// the round needs the blossom algorithm and is too varied for it.
func Pair(ctx context.Context, f *pairing.Field, style Style) (Result, error) {
	r, err := solved(ctx, f, style)
	if err != nil {
		return Result{}, err
	}
	return r.answer()
}

// answer returns the result, unless ctx ended before its notes were made.
func (r *round) answer() (Result, error) {
	res := r.result()
	if err := r.ctx.Err(); err != nil {
		return Result{}, err
	}
	return res, nil
}

func solved(ctx context.Context, f *pairing.Field, style Style) (*round, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r := newRound(ctx, f, style)
	var err error
	if !r.pairByClasses() {
		err = r.pairExactly()
	}
	if err == nil {
		r.lookAhead()
	}
	if stopped := ctx.Err(); stopped != nil {
		err = stopped
	}
	return r, err
}
