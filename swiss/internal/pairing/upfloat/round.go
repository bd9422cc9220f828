package upfloat

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// System is what differs between the systems.
type System struct {
	// Absolute holds the colour that each player must have, if any. Two who must
	// have the same may not meet. It may be nil.
	Absolute []pairing.Colour
	// Wish, if not nil, holds the colour that each player wants. After their scores,
	// upfloaters are then chosen for the fewest pairs in the bracket who want the same.
	Wish []pairing.Colour
	// LookAhead, after that, prefers upfloaters who leave the next scoregroup
	// needing at most one of its own.
	LookAhead LookAhead
	// Demerit is what it costs to make a player an upfloater, after all those.
	Demerit func(v int32) Cost
	// PairBracket pairs the members, of whom the first so many are the residents,
	// and gives the colours.
	PairBracket func(r *Round, members []int32, residents int) []pairing.Pair
	Articles    Articles
}

// LookAhead is C6 of the team system.
type LookAhead struct {
	On bool
	// Graded gives credit for a near miss, and SkipEmptied looks past a scoregroup
	// that earlier brackets have emptied.
	Graded, SkipEmptied bool
}

// Articles holds those that the notes cite.
type Articles struct{ Rematch, Barred, Clash, Bye, Fewest, Scores, Choice, Bracket string }

// Cost is compared element by element.
type Cost [3]int32

// Add returns the sum.
func (c Cost) Add(d Cost) Cost { return Cost{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }

// Round is the state of one call. After an error its methods do nothing useful.
type Round struct {
	System
	ctx context.Context
	f   *pairing.Field
	err error

	order    []int32               // by score, then seed
	forgiven map[pairing.Pair]bool // the illegal games that a dead end has forced
	matcher  matching.Matcher
	kinds    []int32 // room for the matcher's graph
	place    []int32 // room for each player's vertex in a Face; Nobody between uses
	notes    []pairing.Note

	// Plain turns the shortcuts off, for tests to compare with.
	Plain bool
}

// NewRound prepares a round.
func NewRound(ctx context.Context, f *pairing.Field, s System) *Round {
	r := &Round{System: s, ctx: ctx, f: f, order: make([]int32, len(f.Players)), place: make([]int32, len(f.Players))}
	for v := range r.order {
		r.order[v], r.place[v] = int32(v), pairing.Nobody
	}
	slices.SortFunc(r.order, func(a, b int32) int { return cmp.Or(cmp.Compare(r.score(b), r.score(a)), int(a-b)) })
	return r
}

// Pair returns the one pairing that the system defines.
func (r *Round) Pair() (pairing.Result, error) {
	res := pairing.Result{Bye: r.settleBye(), Pairs: make([]pairing.Pair, 0, len(r.order)/2)}
	left := slices.DeleteFunc(slices.Clone(r.order), func(v int32) bool { return v == res.Bye })
	for len(left) > 0 && r.ok(r.ctx.Err()) {
		n := r.groupLen(left)
		residents, lower := left[:n], left[n:]
		upfloaters := r.choose(residents, lower)
		if r.err != nil {
			break
		}
		pairs := r.PairBracket(r, slices.Concat(residents, upfloaters), n)
		r.explainBracket(residents, len(upfloaters), pairs)
		res.Pairs, left = append(res.Pairs, pairs...), without(lower, upfloaters)
	}
	if r.err != nil {
		return pairing.Result{}, r.err
	}
	r.explainBye(res.Bye)
	fide.SortBoards(r.f, res.Pairs)
	res.Notes = r.notes
	return res, nil
}

// ok keeps the first error, and reports whether there has been none.
func (r *Round) ok(err error) bool {
	r.err = cmp.Or(r.err, err)
	return r.err == nil
}

func (r *Round) score(v int32) int64 { return r.f.Players[v].Score }

// groupLen returns how many at the head of a list share a score.
func (r *Round) groupLen(list []int32) int {
	return sort.Search(len(list), func(i int) bool { return r.score(list[i]) != r.score(list[0]) })
}

// without returns a list less some of its players, who are given in its order.
func without(list, gone []int32) []int32 {
	if len(gone) == 0 {
		return list
	}
	rest := make([]int32, 0, len(list))
	for _, v := range list {
		if len(gone) > 0 && gone[0] == v {
			gone = gone[1:]
		} else {
			rest = append(rest, v)
		}
	}
	return rest
}

func (r *Round) absolute(v int32) pairing.Colour {
	if r.Absolute == nil {
		return pairing.NoColour
	}
	return r.Absolute[v]
}

func (r *Round) clash(a, b int32) bool {
	return r.absolute(a) != pairing.NoColour && r.absolute(a) == r.absolute(b)
}

// allowed reports whether two players may meet.
func (r *Round) allowed(a, b int32) bool {
	p, q := &r.f.Players[a], &r.f.Players[b]
	legal := !r.clash(a, b) && !slices.Contains(p.Met, b) && !pairing.Share(p.Bans, q.Bans)
	return legal || r.forgiven != nil && r.forgiven[pairing.Pair{First: min(a, b), Second: max(a, b)}]
}

// graph describes some players to the matcher. A kind holds a player's absolute
// colour, which spares the matcher most pairs that clash, and a mark of 0 or 1.
// The games between two marks cost what is given; mark may be nil.
func (r *Round) graph(list []int32, mark func(at int) int32, cost [2][2]uint64) matching.Graph {
	r.kinds = r.kinds[:0]
	for at, v := range list {
		var kind int32
		if r.forgiven == nil {
			kind = 2 * int32(r.absolute(v))
		}
		if mark != nil {
			kind += mark(at)
		}
		r.kinds = append(r.kinds, kind)
	}
	return matching.Graph{
		N: len(list), Kind: r.kinds, Levels: 1,
		Allowed: func(a, b int32) bool { return r.allowed(list[a], list[b]) },
		Cost: func(a, b int32, into []uint64) bool {
			into[0] = cost[a%2][b%2]
			clash := a/2 != 0 && a/2 == b/2
			return !clash
		},
	}
}

// unmatched returns how many of a list are left over by the most legal games.
func (r *Round) unmatched(list []int32) int {
	n, err := r.matcher.Maximum(r.ctx, r.graph(list, nil, [2][2]uint64{}))
	r.ok(err)
	return n
}

func (r *Round) pairable(list []int32) bool { return r.unmatched(list) == 0 }

// cheapest returns the least cost of pairing a list, and whether it can be paired.
func (r *Round) cheapest(list []int32, mark func(at int) int32, cost [2][2]uint64) (int, bool) {
	found, err := r.matcher.Cheapest(r.ctx, r.graph(list, mark, cost))
	if !r.ok(err) || !found {
		return 0, false
	}
	return int(r.matcher.Total()[0]), true
}
