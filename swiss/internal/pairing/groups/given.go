package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// adopt lets the lots fall as in a given pairing, if they could have: if it is as
// good by every criterion, and differs only in what the style draws. That is for
// judging a round that was drawn elsewhere. It must place each player once.
func (r *round) adopt(given *pairing.Result) {
	ranks, mates := make([]int32, len(r.players)), make([]int32, len(r.players))
	for u, p := range r.players {
		ranks[p.index] = int32(u)
	}
	for _, p := range given.Pairs {
		u, v := ranks[p.First], ranks[p.Second]
		mates[u], mates[v] = v, u
	}
	if given.Bye != pairing.Nobody {
		mates[ranks[given.Bye]] = theBye
	}
	if !r.couldDraw(mates) {
		return
	}
	r.mates = mates
	if r.style == Random {
		for _, p := range given.Pairs {
			r.lots[ranks[p.First]], r.lots[ranks[p.Second]] = 0, 1 // see hasWhite
		}
	}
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
	criteria, choices := r.sortKey(mates)
	ownCriteria, ownChoices := r.sortKey(r.mates)
	if !slices.Equal(criteria, ownCriteria) || r.style != Random && !slices.Equal(choices, ownChoices) {
		return false
	}
	if r.openRounds == 0 {
		return true
	}
	given := r.opponentList(mates)
	return newScheduler(r.ctx).schedules(r.openGames().after(&given), r.openRounds)
}
