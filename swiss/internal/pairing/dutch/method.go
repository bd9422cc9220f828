package dutch

import (
	"context"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// Method is the Dutch system as a [pairing.Method].
type Method struct{ fide.Swiss }

// Pair returns the one pairing that the rules define, with notes bracket by
// bracket and then on the bye. The error is a [*pairing.DeadEnd] if there is none,
// or that of ctx.
//
// With f.Rematches a dead end is paired all the same, unless bans alone cause
// it. The pairing then has, in this order: a bye for a player who is not
// barred, or else for one with the fewest byes; the fewest rematches; the fewest
// pairs that break C3; rematches of the pairs that have met least, and of the
// players who have had fewest. The usual criteria choose among what is left.
func (Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	e := newEngine(ctx, f)
	defer spareStorage.Put(e.storage)
	return e.pair()
}

func (e *engine) pair() (pairing.Result, error) {
	if err := e.checkField(); err != nil {
		return pairing.Result{}, err
	}
	res := pairing.Result{Pairs: make([]pairing.Pair, 0, len(e.players)/2), Bye: nobody}
	// Room for a float or two in each bracket, and the usual share of denied colours.
	room := 2*len(e.groups) + len(e.players)/8
	if 3*e.mostMet > len(e.players) { // most float, and through several brackets
		room += 3 * len(e.players)
	}
	e.notes = make([]pairing.Note, 0, room)
	b := e.newBracket()
	var floaters []int32
	for g := range e.groups {
		e.open(b, g, floaters)
		e.solve(b)
		if e.err != nil {
			return pairing.Result{}, e.err
		}
		floaters = b.appendFloaters(floaters[:0])
		e.explainFloats(b, floaters)
		for i, j := range b.mate {
			if int(j) > i {
				res.Pairs = append(res.Pairs, e.seat(b, int32(i), j))
			}
		}
	}
	if e.err != nil {
		return pairing.Result{}, e.err
	}
	if len(floaters) > 0 {
		res.Bye = floaters[0]
		e.explainBye(res.Bye)
	}
	fide.SortBoards(e.f, res.Pairs)
	res.Notes = e.notes
	return res, nil
}

// solve fills b.mate, which is clear, with the answer for the bracket.
func (e *engine) solve(b *bracket) {
	quick := e.shortcuts && !e.lenient // the first two solvers cannot weigh concessions
	// With three MDPs a sieve is likely to be needed again, and to begin one anew takes
	// longer than those two would save.
	keepSieve := (!quick || b.mdps >= 3) && e.sieve.isReadyFor(b)
	switch {
	case e.cancelled():
	case keepSieve:
		e.solveBySieve(b)
	case e.shortcuts && e.allFloat(b):
	case e.solvedAhead != nil && slices.Equal(e.solvedAhead.members, b.members) && e.solvedAhead.group == b.group:
		copy(b.mate, e.solvedAhead.mate)
	case quick && e.solveCounted(b):
		e.used.counted++
	case quick && e.solveSmall(b):
		e.used.small++
	case e.suitsSieve():
		e.solveBySieve(b)
	default:
		e.solveExact(b)
		e.used.exact++
	}
}

// Article cites the absolute criteria and the allocation of colours.
func (Method) Article(code core.Code) string {
	switch code {
	case pairing.ErrRematch:
		return articles[1]
	case pairing.ErrSecondBye:
		return articles[2]
	case pairing.ErrColourClash:
		return articles[3]
	case pairing.ErrColourLimit, pairing.ErrWrongColours:
		return handbook + "5.2"
	default:
		return ""
	}
}

const handbook = "FIDE C.04.3, "

// criterion is 1 to 21 for C1 to C21.
type criterion uint8

// candidateOrder is article 4, which decides where no criterion does.
const candidateOrder criterion = 0

// articles holds the citation of each criterion, which saves making one for each note.
var articles = func() (list [22]string) {
	for c := range list {
		list[c] = handbook + "C" + strconv.Itoa(c)
	}
	list[candidateOrder] = handbook + "4"
	return list
}()
