// Package dutch pairs one round by the FIDE Dutch system (FIDE Handbook C.04.3,
// in force from 1 February 2026). Bare article numbers and the criteria C1 to
// C21 refer to that text; docs/dutch.md explains the method.
//
// Each bracket goes to the first of three solvers that can prove its answer:
// a greedy pass against counted bounds (counted.go), a search of all candidates
// if it is small (small.go), and cheapest matchings (exact.go). All state lives
// in the call, and the field is only read.
package dutch

import (
	"context"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

const nobody = pairing.Nobody

// Result is a paired round.
type Result struct {
	Pairs []pairing.Pair // in board order; First has White
	Bye   int32          // or pairing.Nobody
	Notes []Note         // bracket by bracket, then those on the bye
}

// Pair returns the one pairing that the rules define. The error is a
// [*pairing.DeadEnd] if there is none, or that of ctx.
//
// With f.Rematches a dead end is paired all the same, unless bans alone cause
// it. The pairing then has, in this order: a bye for a player who is not
// barred, or else for one with the fewest byes; the fewest rematches; the fewest
// pairs that break C3; rematches of the pairs that have met least, and of the
// players who have had fewest. The usual criteria choose among what is left.
func Pair(ctx context.Context, f *pairing.Field) (Result, error) {
	return newEngine(ctx, f).pair()
}

func (e *engine) pair() (Result, error) {
	if err := e.checkField(); err != nil {
		return Result{}, err
	}
	res := Result{Pairs: make([]pairing.Pair, 0, len(e.players)/2), Bye: nobody}
	e.notes = make([]Note, 0, 2*len(e.groups)+len(e.players)/8)
	b := e.newBracket()
	var floaters []int32
	for g := range e.groups {
		e.open(b, g, floaters)
		if e.solve(b); e.err != nil {
			return Result{}, e.err
		}
		floaters = b.appendFloaters(floaters[:0])
		e.explainFloats(b, floaters)
		for i, j := range b.mate {
			if int(j) > i {
				res.Pairs = append(res.Pairs, e.seat(b, int32(i), j))
			}
		}
	}
	if len(floaters) > 0 {
		res.Bye = floaters[0]
		e.explainBye(res.Bye)
	}
	if e.err != nil {
		return Result{}, e.err
	}
	fide.SortBoards(e.f, res.Pairs)
	res.Notes = e.notes
	e.used.headStarts += e.matcher.HeadStarts()
	return res, nil
}

// solve fills b.mate with the best candidate of the bracket.
func (e *engine) solve(b *bracket) {
	switch {
	case e.cancelled():
	case e.shortcuts && len(b.members) > 1 && e.solveCounted(b):
		e.used.counted++
	case e.shortcuts && e.solveSmall(b):
		e.used.small++
	default:
		e.solveExact(b)
		e.used.exact++
	}
}
