package swiss

import (
	"context"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/dutch"
)

// Dutch is the FIDE Dutch system (FIDE C.04.3, in force from 1 February 2026),
// complete and exact. It takes the score groups from the top. Each, with those
// who moved down to it, is a bracket, and gets the pairing that is best by these
// criteria in order:
//
//   - C1-C3: no rematch, no bye for a barred player, no game between two who must
//     have the same colour unless one is a topscorer in the last round.
//   - C4, C5: the round can be completed, with the bye on the lowest score possible.
//   - C6-C8: the fewest and lowest players move down, here and in the next bracket.
//   - C9: the bye goes to a player with the fewest unplayed rounds.
//   - C10-C13: the fewest colour preferences are denied.
//   - C14-C21: the fewest and smallest floats repeat those of the last two rounds.
//
// Among equals it takes the first in the rules' order of transpositions and
// exchanges, which begins with the top half against the bottom half.
type Dutch struct{}

// Name returns "dutch".
func (Dutch) Name() string { return "dutch" }

// Pair pairs the field.
func (d Dutch) Pair(ctx context.Context, f *Field) (Draft, error) { return f.pairBy(ctx, d.method()) }

func (Dutch) method() pairing.Method { return dutch.Method{} }
func (d Dutch) with(string) builtIn  { return d }
