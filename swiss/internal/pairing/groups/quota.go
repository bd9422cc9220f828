package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// quota pairs a long tail in about linear time, where asking the blossom
// algorithm about each player would be quadratic. It ignores who has met whom,
// and keeps the number of games between each two kinds in some cheapest
// matching. A player takes the most wanted opponent whose kind has, or can be
// given, such a game. If all find one, the pairing is the best.
type quota struct {
	*graph
	wanted []int32
	games  [][]int32 // by two kinds; none if there can never be another
	heads  []int32   // by kind: its most wanted vertex
	next   []int32   // by vertex
	mateOf []int32

	kernel matching.Matcher
}

const (
	maxQuotaKinds    = 200
	maxQuotaAttempts = 32
)

// pairByQuota returns the mate of each of the tail, by its index, or nil if it
// could not tell.
func (t *tail) pairByQuota() ([]int32, error) {
	byWant := span(0, int32(len(t.list)))
	slices.SortFunc(byWant, func(i, j int32) int { return int(t.wanted[i] - t.wanted[j]) })
	alone := make([]bool, len(t.list))
	for range maxQuotaAttempts {
		g := &graph{round: t.round, list: t.list, top: t.top, detail: largeCircles, alone: alone, strict: true}
		if g.sortIntoKinds(); len(g.kinds) > maxQuotaKinds {
			break
		}
		g.layOutLevels()
		q := quota{graph: g, wanted: t.wanted}
		if ok, err := q.start(byWant); !ok {
			return nil, err
		}
		stuck, err := q.pair()
		if err != nil || stuck == nil {
			return q.mateOf, err
		}
		for _, i := range stuck {
			alone[i] = true
		}
	}
	return nil, nil
}

// leastPrice is price, which between two players alone is exact.
func (q *quota) leastPrice(a, b int32, words []uint64) bool {
	x, y := &q.kinds[a], &q.kinds[b]
	return (a == b || !q.alone[x.vertex] || !q.alone[y.vertex] || q.allowed(x.vertex, y.vertex)) && q.price(a, b, words)
}

func (q *quota) start(byWant []int32) (bool, error) {
	kinds, n := len(q.kinds), len(q.list)
	ok, err := q.Cheapest(q.ctx, matching.Graph{N: n, Kind: q.kindOf, Cost: q.leastPrice, Levels: q.levels.words})
	if !ok {
		return false, err
	}
	q.games = make([][]int32, kinds)
	for a := range q.games {
		q.games[a] = make([]int32, kinds)
	}
	q.heads, q.next, q.mateOf = slices.Repeat([]int32{none}, kinds), make([]int32, n), slices.Repeat([]int32{none}, n)
	for _, i := range slices.Backward(byWant) {
		a := q.kindOf[i]
		q.next[i], q.heads[a] = q.heads[a], i
		if j := q.Mate(i); j > i {
			q.add(a, q.kindOf[j], 1)
		}
	}
	return true, nil
}

func (q *quota) add(a, b, games int32) {
	q.games[a][b] += games
	q.games[b][a] = q.games[a][b]
}

// pair serves the players in turn. If one finds nobody, it returns them and
// the opponents that their kind promised.
func (q *quota) pair() (stuck []int32, err error) {
	cursors := make([]int32, len(q.kinds))
	for i := range int32(len(q.list)) {
		if q.mateOf[i] != none {
			continue
		}
		if err := q.ctx.Err(); err != nil {
			return nil, err
		}
		a := q.kindOf[i]
		q.mateOf[i], stuck = i, append(stuck[:0], i)
		for b := range q.heads {
			q.heads[b] = q.firstFree(q.heads[b])
			cursors[b] = q.heads[b]
		}
		for q.mateOf[i] == i {
			j := q.mostWanted(a, cursors)
			if j == none {
				return stuck, nil
			}
			b := q.kindOf[j]
			if err := q.findGame(a, b); err != nil {
				return nil, err
			}
			switch {
			case q.games[a][b] == none:
			case q.allowed(i, j):
				q.add(a, b, -1)
				q.mateOf[i], q.mateOf[j] = j, i
			default:
				stuck, cursors[b] = append(stuck, j), q.firstFree(q.next[j])
			}
		}
	}
	return nil, nil
}

func (q *quota) firstFree(i int32) int32 {
	for i != none && q.mateOf[i] != none {
		i = q.next[i]
	}
	return i
}

// mostWanted returns the best of the cursors whose kind may still meet a.
func (q *quota) mostWanted(a int32, cursors []int32) int32 {
	best := none
	for b, j := range cursors {
		if j != none && q.games[a][b] != none && (best == none || q.wanted[j] < q.wanted[best]) {
			best = j
		}
	}
	return best
}

// findGame gives two kinds that have no game some, at no cost, or else marks
// that they can never have one. It draws first on the pairs of kinds with the
// most games, which can spare enough to last.
func (q *quota) findGame(a, b int32) error {
	for plenty := int32(len(q.list)); q.games[a][b] == 0; plenty /= 4 {
		if plenty == 0 {
			q.add(a, b, none)
			return nil
		}
		if err := q.exchange(a, b, max(1, plenty/4)); err != nil {
			return err
		}
	}
	return nil
}

// exchange looks for a game between a and b among two games of each pair of
// kinds that has plenty. Two are enough, as the least change that keeps a
// matching perfect passes through a kind at most twice.
func (q *quota) exchange(a, b, plenty int32) error {
	var kinds []int32 // the vertices 2k and 2k+1 are a game
	for c, row := range q.games {
		for d := c; d < len(row); d++ {
			for n := min(row[d], 2); n > 0 && row[d] >= plenty; n-- {
				kinds = append(kinds, int32(c), int32(d))
			}
		}
	}
	from := int32(slices.Index(kinds, a))
	if from == none || !slices.Contains(kinds, b) {
		return nil
	}
	if _, err := q.kernel.Cheapest(q.ctx, matching.Graph{N: len(kinds), Kind: kinds, Cost: q.leastPrice, Levels: q.levels.words}); err != nil {
		return err
	}
	to, err := q.kernel.Prefer(q.ctx, from, func(v int32) int { return int(one(kinds[v] != b)) })
	if err != nil || kinds[to] != b {
		return err
	}
	times := max(1, plenty/2)
	for v := from; ; {
		w := q.kernel.Mate(v)
		q.add(kinds[v], kinds[w], times)
		q.add(kinds[w], kinds[w^1], -times)
		if v = w ^ 1; v == from {
			return nil
		}
	}
}
