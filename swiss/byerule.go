package swiss

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/arbiter/arbiter/internal/core"
)

// ByeRule says who chooses the pairing bye.
type ByeRule uint8

// The rules for the bye.
const (
	// ByeByMethod leaves it to the round's pairing method.
	ByeByMethod ByeRule = iota
	// ByeToLowest chooses it before the rest are paired: the lowest in the
	// standings, among those with the fewest pairing byes, who leaves the
	// others a legal pairing.
	ByeToLowest
	// ByeToLowestStarter is ByeToLowest, but passes over late entries while
	// anyone else qualifies.
	ByeToLowestStarter
)

var byeRules = core.Enum[ByeRule]{What: "rule for the bye", Names: []string{"method", "lowest", "lowest-starter"}}

// pairByeFirst chooses the bye of an odd field from the standings, then pairs the rest.
func (f *Field) pairByeFirst(ctx context.Context, gibson *gibsonRound) (Draft, error) {
	h := f.h
	order, err := f.byStandings()
	if err != nil {
		return Draft{}, err
	}
	var starters, late []member
	for _, m := range slices.Backward(order) {
		switch {
		case h.Players[m].Byes > h.FewestByes:
		case h.event.rules.Bye == ByeToLowestStarter && h.event.facts.Missed(h.who[m]) > 0:
			late = append(late, m)
		default:
			starters = append(starters, m)
		}
	}
	byMethod := sync.OnceValues(func() (Draft, error) { return h.pairer.Pair(ctx, f) })
	for _, m := range append(starters, late...) {
		rest, err := f.without(m).pairGibson(ctx, gibson)
		if err == nil {
			note := h.byeByRank(m, order[slices.Index(order, m)+1:])
			return h.merge(Draft{Byes: []Bye{{Player: h.id(m)}}, Notes: []Note{note}}, rest)
		}
		if !errors.Is(err, ErrDeadEnd) {
			return Draft{}, err
		}
		// Give up at once if the field has no pairing at all.
		if _, err := byMethod(); err != nil {
			return Draft{}, err
		}
	}
	// No choice of the bye fits, so the method's own pairing stands.
	d, err := byMethod()
	return gibson.reportUnserved(d), err
}

// byeByRank explains a bye for which the players below were passed over.
func (h *history) byeByRank(m member, below []member) Note {
	n := Note{Code: NoteBye, Reason: ReasonLowestRank, Players: []ID{h.id(m)}, Score: Points(h.Players[m].Score)}
	for _, lower := range below {
		n.Others = append(n.Others, h.id(lower))
	}
	return n
}
