package dutch

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"pgregory.net/rapid"
)

// inBracket returns what a whole round does in the bracket of scoregroup g.
func (l *literal) inBracket(g int, mdps []int32, pairs []pairing.Pair) candidate {
	members := slices.Concat(mdps, l.groups[g])
	c := candidate{floaters: members}
	for _, p := range pairs {
		high, low := fide.ByRank(l.f, p.First, p.Second)
		if slices.Contains(members, high) && slices.Contains(l.groups[g], low) {
			c.pairs, c.floaters = append(c.pairs, [2]int32{high, low}), without(c.floaters, high, low)
		}
	}
	// By rank, as in a candidate: the lists of C19 and C21 follow this order.
	slices.SortFunc(c.pairs, func(p, q [2]int32) int { return slices.Index(members, p[0]) - slices.Index(members, q[0]) })
	return c
}

// departure returns the first bracket's score in which two rounds differ, and the
// criterion on which the given one is worse there.
func (l *literal) departure(right, given []pairing.Pair) (score int64, criterion int, differs bool) {
	var mdps []int32
	for g := range l.groups {
		a, b := l.inBracket(g, mdps, right), l.inBracket(g, mdps, given)
		mdps, score = a.floaters, l.score(l.groups[g][0])
		if len(a.pairs) == len(b.pairs) && !slices.ContainsFunc(a.pairs, func(p [2]int32) bool { return !slices.Contains(b.pairs, p) }) {
			continue
		}
		if *l.complete(slices.Concat(b.floaters, slices.Concat(l.groups[g+1:]...))) != *l.complete(everyone(l.f)) {
			return score, 5, true
		}
		criterion, _ = l.judge(g, b, l.lookAhead(g, b.floaters)).worseOn(l.judge(g, a, l.lookAhead(g, a.floaters)))
		return score, criterion, true
	}
	return 0, 0, false
}

func TestDepartureEqualsLiteralRules(t *testing.T) {
	seen := map[int]bool{}
	forSeeds(t, 50, func(t *rapid.T, r *rand.Rand) {
		f := wildField(r, 3+r.IntN(6))
		res, err := (Method{}).Pair(t.Context(), f)
		if err != nil {
			return
		}
		if got, err := (Method{}).Departure(t.Context(), f, res); got != nil || err != nil {
			t.Fatalf("the answer is judged %+v, %v", got, err)
		}
		l := newLiteral(f)
		for range 4 {
			pairs, bye := swapTwo(r, res)
			e := newEngine(t.Context(), f)
			e.tuning = oneOf(r, tunings...).tuning
			got, err := e.departure(pairing.Result{Pairs: pairs, Bye: bye})
			if legal := l.legalRound(pairs, bye); !legal && errors.Is(err, core.ErrInvalid) {
				continue
			} else if !legal || err != nil {
				t.Fatalf("legal is %v, but got %v", legal, err)
			}
			score, criterion, differs := l.departure(res.Pairs, pairs)
			if differs != (got != nil) || differs && (got.Score != score || got.Article != articles[criterion]) {
				t.Fatalf("%v: got %+v, want C%d at %d\n%+v", pairs, got, criterion, score, *f)
			}
			seen[criterion] = true
		}
	})
	for _, criterion := range []int{0, 5, 6, 9, 12, 14} {
		if !seen[criterion] {
			t.Errorf("no round was worse on criterion %d", criterion)
		}
	}
}

func swapTwo(r *rand.Rand, res pairing.Result) ([]pairing.Pair, int32) {
	pairs, bye := slices.Clone(res.Pairs), res.Bye
	var seats []*int32
	for i := range pairs {
		seats = append(seats, &pairs[i].First, &pairs[i].Second)
	}
	if bye != nobody {
		seats = append(seats, &bye)
	}
	a, b := oneOf(r, seats...), oneOf(r, seats...)
	*a, *b = *b, *a
	return pairs, bye
}

func (l *literal) legalRound(pairs []pairing.Pair, bye int32) bool {
	return (bye == nobody || !l.f.Players[bye].ByeBarred) && !slices.ContainsFunc(pairs, func(p pairing.Pair) bool {
		_, ok := l.pairDebt(p.First, p.Second)
		return !ok
	})
}

func departureOf(ctx context.Context, f *pairing.Field, pairs ...pairing.Pair) (*pairing.Departure, error) {
	return Method{}.Departure(ctx, f, pairing.Result{Pairs: pairs, Bye: nobody})
}

func TestDepartureNamesTheFirstPlayer(t *testing.T) {
	got, err := departureOf(t.Context(), blankField(4), pairing.Pair{First: 0, Second: 3}, pairing.Pair{First: 2, Second: 1})
	if err != nil || got == nil || got.Player != 0 || got.Article != "FIDE C.04.3, 4" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDepartureLooksOneBracketAhead(t *testing.T) {
	f := blankField(6)
	for v, score := range []int64{200, 200, 200, 100, 0, 0} {
		f.Players[v].Score = score
	}
	meet(f, 2, 3)
	got, err := departureOf(t.Context(), f, fide.Colours(f, 0, 1), fide.Colours(f, 2, 4), fide.Colours(f, 3, 5))
	if err != nil || got == nil || got.Article != "FIDE C.04.3, C8" {
		t.Errorf("got %+v, %v; floating 2, who has met 3, is worse on C8", got, err)
	}
}

func TestDepartureRefusals(t *testing.T) {
	f := blankField(2)
	for _, pairs := range [][]pairing.Pair{nil, {{First: 0, Second: 0}}, {{First: 0, Second: 2}}, {{First: -1, Second: 1}}} {
		if _, err := departureOf(t.Context(), f, pairs...); !errors.Is(err, core.ErrInvalid) {
			t.Errorf("%v: got %v", pairs, err)
		}
	}
	for asks := range 2 {
		if _, err := departureOf(expiring{t.Context(), &asks}, f, pairing.Pair{First: 0, Second: 1}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
	}
}
