package upfloat

import (
	"cmp"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/dutch"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// compareForBye puts first the lowest score, then the most games played, then the
// largest pairing number.
func (r *Round) compareForBye(a, b int32) int {
	p, q := &r.f.Players[a], &r.f.Players[b]
	return cmp.Or(cmp.Compare(p.Score, q.Score), int(p.Unplayed-q.Unplayed), int(b-a))
}

// settleBye returns the first who is not barred and leaves the others pairable, or
// Nobody in an even field. After it, the rest can be paired or r.err is set.
func (r *Round) settleBye() int32 {
	bye, found := r.firstForBye(func(v int32) bool { return !r.f.Players[v].ByeBarred })
	if found || r.err != nil {
		return bye
	}
	forced, err := r.concede()
	if !r.ok(err) {
		return pairing.Nobody
	}
	// Only the games that cannot be avoided are forgiven, so every pairing has all
	// of them. Whoever is no worse placed for the bye than its taker may have it.
	r.forgiven = map[pairing.Pair]bool{}
	for _, p := range forced.Pairs {
		if !r.allowed(p.First, p.Second) {
			r.forgiven[pairing.Pair{First: min(p.First, p.Second), Second: max(p.First, p.Second)}] = true
		}
	}
	bye, _ = r.firstForBye(func(v int32) bool {
		p, taker := &r.f.Players[v], &r.f.Players[forced.Bye]
		return !p.ByeBarred || taker.ByeBarred && p.Byes <= taker.Byes
	})
	return bye
}

// firstForBye returns the first who may have it and leaves the others pairable. In an
// even field, found says whether that is pairable.
func (r *Round) firstForBye(may func(v int32) bool) (bye int32, found bool) {
	bye = pairing.Nobody
	unmatched := r.unmatched(r.order)
	if unmatched != 1 || r.err != nil {
		return bye, unmatched == 0
	}
	// Those who leave the others pairable are those whom some maximum matching leaves out.
	for at, v := range r.order {
		part, _ := r.matcher.Part(int32(at))
		if part == matching.Exposable && may(v) && (bye == pairing.Nobody || r.compareForBye(v, bye) < 0) {
			bye = v
		}
	}
	return bye, bye != pairing.Nobody
}

// concede handles a field that has no legal pairing, which FIDE leaves to the
// arbiter. The absolute criteria are the Dutch system's, so that engine names who
// is stuck or, under Field.Rematches, finds the fewest concessions.
func (r *Round) concede() (pairing.Result, error) {
	bare := pairing.Field{Players: make([]pairing.Player, len(r.order)), Initial: pairing.White, Rematches: r.f.Rematches, Round: r.f.Round}
	for v, p := range r.f.Players {
		bare.Players[v] = pairing.Player{Met: p.Met, Bans: p.Bans, Byes: p.Byes, ByeBarred: p.ByeBarred}
		if r.absolute(int32(v)) != pairing.NoColour {
			bare.Players[v].Colours = p.Colours
		}
	}
	return dutch.Method{}.Pair(r.ctx, &bare)
}
