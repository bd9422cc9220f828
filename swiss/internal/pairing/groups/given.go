package groups

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// PairAs is [Pair], with the lots falling as in a given pairing if they could
// have: if it is as good by every criterion, and differs only in what the style
// draws. It is for judging a round that was drawn elsewhere. The given pairing
// must place each player of f once.
func PairAs(ctx context.Context, f *pairing.Field, style Style, pairs []pairing.Pair, bye int32) (Result, error) {
	r, err := solved(ctx, f, style)
	if err != nil {
		return Result{}, err
	}
	ranks, mates := make([]int32, len(r.players)), make([]int32, len(r.players))
	for u, p := range r.players {
		ranks[p.index] = int32(u)
	}
	for _, p := range pairs {
		u, v := ranks[p.First], ranks[p.Second]
		mates[u], mates[v] = v, u
	}
	if bye != pairing.Nobody {
		mates[ranks[bye]] = resting
	}
	if !style.usesLots() || !r.couldDraw(mates) {
		return r.answer()
	}
	r.mates = mates
	for i := 0; i < len(pairs) && style == Random; i++ {
		r.lots[ranks[pairs[i].First]], r.lots[ranks[pairs[i].Second]] = 0, 1 // see hasWhite
	}
	return r.answer()
}

// couldDraw reports whether only lots set a pairing apart from the round's own.
func (r *round) couldDraw(mates []int32) bool {
	for u, v := range mates {
		if v > int32(u) {
			if _, allowed := r.game(int32(u), v); !allowed {
				return false
			}
		}
	}
	criteria, choices := r.merit(mates)
	ownCriteria, ownChoices := r.merit(r.mates)
	if !slices.Equal(criteria, ownCriteria) || r.style != Random && !slices.Equal(choices, ownChoices) {
		return false
	}
	if r.openRounds == 0 {
		return true
	}
	s, given := scheduler{budget: budget{ctx: r.ctx}}, r.fixture(mates)
	_, ok := s.schedule(r.openings().after(&given), r.openRounds, scheduleSteps)
	return ok
}
