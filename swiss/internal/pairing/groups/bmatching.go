package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// bMatching pairs a long tail in about linear time, where asking the blossom
// algorithm about each player would be quadratic. It ignores who has met whom, which
// can only lower the cost, and keeps the number of games between each two kinds in
// some cheapest matching: a b-matching of the kinds. A player takes the most wanted
// opponent whose kind has such a game with theirs, or can be given one at no cost.
// If all find one, the pairing is at the bound, and no choice passed over could be.
type bMatching struct {
	*kindGraph
	wanted []int32
	games  [][]int32 // by two kinds; none if there can never be another
	heads  []int32   // by kind: its most wanted vertex
	next   []int32   // by vertex
	mateOf []int32

	budget *budget
	sample matching.Matcher // for a few games of each two kinds
}

// Past these the blossom algorithm is the quicker. Each attempt makes those who
// were stuck kinds of their own.
const (
	maxBMatchingKinds    = 200
	maxBMatchingAttempts = 32
)

// pairByBMatching returns the mate of each of the tail, by its index, or nil if it
// could not tell in the most steps given. An exchange costs the square of its sample.
func (t *tail) pairByBMatching(most int64) ([]int32, error) {
	byWant := span(0, int32(len(t.list)))
	slices.SortFunc(byWant, func(i, j int32) int { return int(t.wanted[i] - t.wanted[j]) })
	alone := make([]bool, len(t.list))
	steps := budget{t.ctx, most}
	for attempt := 0; attempt < maxBMatchingAttempts && !steps.isSpent(); attempt++ {
		g := &kindGraph{round: t.round, list: t.list, top: t.top, detail: largeClubs, going: make([]bool, len(alone)), alone: alone, strict: true}
		g.sortIntoKinds()
		if len(g.kinds) > maxBMatchingKinds {
			break
		}
		g.layOutLevels()
		m := bMatching{kindGraph: g, wanted: t.wanted, budget: &steps}
		if ok, err := m.start(byWant); !ok {
			return nil, err
		}
		stuck, err := m.pair()
		if err != nil || stuck == nil {
			return m.mateOf, err
		}
		for _, i := range stuck {
			alone[i] = true
		}
	}
	return nil, nil
}

// leastPrice is price, which between two players alone is exact.
func (m *bMatching) leastPrice(a, b int32, words []uint64) bool {
	x, y := &m.kinds[a], &m.kinds[b]
	return (a == b || !m.alone[x.vertex] || !m.alone[y.vertex] || m.allowed(x.vertex, y.vertex)) && m.price(a, b, words)
}

// start finds a cheapest matching, and counts its games by kinds.
func (m *bMatching) start(byWant []int32) (bool, error) {
	kinds, n := len(m.kinds), len(m.list)
	ok, err := m.Cheapest(m.ctx, matching.Graph{N: n, Kind: m.kindOf, Cost: m.leastPrice, Levels: m.levels.Words})
	if !ok {
		return false, err
	}
	m.games = make([][]int32, kinds)
	for a := range m.games {
		m.games[a] = make([]int32, kinds)
	}
	m.heads, m.next, m.mateOf = slices.Repeat([]int32{none}, kinds), make([]int32, n), slices.Repeat([]int32{none}, n)
	for _, i := range slices.Backward(byWant) {
		a := m.kindOf[i]
		m.next[i], m.heads[a] = m.heads[a], i
		if j := m.Mate(i); j > i {
			m.add(a, m.kindOf[j], 1)
		}
	}
	return true, nil
}

func (m *bMatching) add(a, b, games int32) {
	m.games[a][b] += games
	m.games[b][a] = m.games[a][b]
}

// pair serves the players in turn. If one finds nobody, or the budget ends, it
// returns them and the opponents that their kind promised.
func (m *bMatching) pair() (stuck []int32, err error) {
	cursors := make([]int32, len(m.kinds))
	for i := range int32(len(m.list)) {
		if m.mateOf[i] != none {
			continue
		}
		if err := m.ctx.Err(); err != nil {
			return nil, err
		}
		a := m.kindOf[i]
		// Their own mate until they have one, so as not to be offered to themselves.
		m.mateOf[i], stuck = i, append(stuck[:0], i)
		for b := range m.heads {
			m.heads[b] = m.firstFree(m.heads[b])
			cursors[b] = m.heads[b]
		}
		for m.mateOf[i] == i {
			j := m.mostWanted(a, cursors)
			if j == none || m.budget.isSpent() {
				return stuck, nil
			}
			b := m.kindOf[j]
			if err := m.findGame(a, b); err != nil {
				return nil, err
			}
			switch {
			case m.games[a][b] == none: // mostWanted now skips that kind
			case m.allowed(i, j):
				m.add(a, b, -1)
				m.mateOf[i], m.mateOf[j] = j, i
			default:
				stuck, cursors[b] = append(stuck, j), m.firstFree(m.next[j])
			}
		}
	}
	return nil, nil
}

func (m *bMatching) firstFree(i int32) int32 {
	for i != none && m.mateOf[i] != none {
		i = m.next[i]
	}
	return i
}

// mostWanted returns the best of the cursors whose kind may still meet a.
func (m *bMatching) mostWanted(a int32, cursors []int32) int32 {
	best := none
	for b, j := range cursors {
		if j != none && m.games[a][b] != none && (best == none || m.wanted[j] < m.wanted[best]) {
			best = j
		}
	}
	return best
}

// findGame gives two kinds that have no game some, at no cost, or else marks
// that they can never have one. It draws first on the pairs of kinds with the
// most games, which can spare enough to last.
func (m *bMatching) findGame(a, b int32) error {
	// Once plenty is 1 the sample has every pair of kinds, so a failure is final.
	for plenty := int32(len(m.list)); m.games[a][b] == 0; plenty /= 4 {
		if plenty == 0 {
			m.add(a, b, none)
			return nil
		}
		if err := m.exchange(a, b, max(1, plenty/4)); err != nil {
			return err
		}
	}
	return nil
}

// exchange looks for a game between a and b in a sample: two games of each pair of
// kinds that has plenty. Two are enough. Cheapest matchings differ by alternating
// cycles that cost nothing, and one that goes through games of the same two kinds
// twice in one direction splits into two such cycles.
func (m *bMatching) exchange(a, b, plenty int32) error {
	var kinds []int32 // the vertices 2k and 2k+1 are a game
	for c, row := range m.games {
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
	m.budget.spend(int64(len(kinds)) * int64(len(kinds)))
	if _, err := m.sample.Cheapest(m.ctx, matching.Graph{N: len(kinds), Kind: kinds, Cost: m.leastPrice, Levels: m.levels.Words}); err != nil {
		return err
	}
	to, err := m.sample.Prefer(m.ctx, from, func(v int32) int { return int(one(kinds[v] != b)) })
	if err != nil || kinds[to] != b {
		return err
	}
	// Vertex v was matched with v^1. Follow the cycle on which the two matchings
	// differ, and apply it as often as the counts can bear: it takes at most two
	// games from each pair of kinds, which has plenty.
	times := max(1, plenty/2)
	for v := from; ; {
		w := m.sample.Mate(v)
		m.add(kinds[v], kinds[w], times)
		m.add(kinds[w], kinds[w^1], -times)
		v = w ^ 1
		if v == from {
			return nil
		}
	}
}
