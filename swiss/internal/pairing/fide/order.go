package fide

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// SortBoards puts pairs in board order (C.04.2, 3.6): by the score of the
// higher-ranked player, the sum of the scores, and that player's seed.
func SortBoards(f *pairing.Field, pairs []pairing.Pair) {
	slices.SortFunc(pairs, func(p, q pairing.Pair) int {
		pHigh, pLow := ByRank(f, p.First, p.Second)
		qHigh, qLow := ByRank(f, q.First, q.Second)
		return cmp.Or(
			cmp.Compare(f.Players[qHigh].Score, f.Players[pHigh].Score),
			cmp.Compare(f.Players[qLow].Score, f.Players[pLow].Score),
			cmp.Compare(pHigh, qHigh),
		)
	})
}

// ByRank orders two players by score and then seed (1.2).
func ByRank(f *pairing.Field, a, b int32) (high, low int32) {
	if x, y := f.Players[a].Score, f.Players[b].Score; x > y || x == y && a < b {
		return a, b
	}
	return b, a
}
