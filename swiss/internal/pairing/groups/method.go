package groups

import (
	"context"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// Method is pairing by score groups as a [pairing.Method].
type Method struct {
	fide.Basic
	Style Style
}

// SortBoards orders them as FIDE does.
func (Method) SortBoards(f *pairing.Field, pairs []pairing.Pair) error {
	fide.SortBoards(f, pairs)
	return nil
}

// Pair is the function [Pair], with the bye going to one of those with the fewest.
func (m Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	own := *f
	if len(f.Players)%2 == 1 {
		own = *f.ByFewestByes()
	}
	if f.Partial {
		own.Rounds = own.Round // no look-ahead: those set aside are opponents in later rounds
	}
	return Pair(ctx, &own, m.Style)
}
