package groups

// tail is a part of a remainder that is paired exactly: by subsets if it is short,
// by a b-matching if it is long, or else by the blossom algorithm.
type tail struct {
	*round
	list   []int32
	wanted []int32 // for each of list, its place as an opponent
	top    int32   // how many are in the top half, or none

	// One of these holds the solution.
	subsets *subsets
	best    optimum
	mateOf  []int32 // from the b-matching, in the style already
}

// The sizes up to and from which those solvers are the quicker. Subsets take
// exponential time, but 14 players have only 8,192 even ones.
const (
	maxSubsetsTail   = 14
	minBMatchingTail = 512
)

// tailOf returns the seats that are not kept, of which there are size.
func (m *remainder) tailOf(kept []bool, size int) *tail {
	both := make([]int32, 2*size)
	t := &tail{round: m.round, list: both[:0:size], wanted: both[size:size], top: m.topSeats(0)}
	for seat, u := range m.list {
		if !kept[seat] {
			t.list, t.wanted = append(t.list, u), append(t.wanted, m.wanted(int32(seat)))
			if int32(seat) < m.half {
				t.top = m.topSeats(int32(len(t.list)))
			}
		}
	}
	return t
}

// solve returns the least cost, or false if there is no pairing.
func (t *tail) solve() (c cost, ok bool, err error) {
	if len(t.list) <= maxSubsetsTail {
		t.subsets = newSubsets(t.round, t.list, t.top)
		c, ok = t.subsets.least(t.subsets.everyone())
		return c, ok, nil
	}
	if n := int64(len(t.list)); n >= minBMatchingTail && !t.rematching {
		// Its budget is about what the blossom algorithm would take.
		if t.mateOf, err = t.pairByBMatching(n * n / 2); err != nil {
			return cost{}, false, err
		}
		if t.mateOf != nil {
			return t.costOf(func(i int32) int32 { return t.mateOf[i] }), true, nil
		}
	}
	if t.best, err = t.byBlossoms(); t.best == nil || err != nil {
		return cost{}, false, err
	}
	return t.costOf(t.best.Mate), true, nil
}

// byBlossoms returns nil if there is no pairing.
func (t *tail) byBlossoms() (optimum, error) {
	if len(t.list) <= maxFace {
		return t.tailByCriteria(t.list, t.top)
	}
	g, err := t.solveByLargeClubs(t.list, t.top, nil)
	if g == nil && err == nil {
		g, err = t.round.solve(t.list, t.top, allClubs, nil)
	}
	if g == nil {
		return nil, err
	}
	return g, nil
}

func (t *tail) costOf(mate func(int32) int32) (c cost) {
	for i, u := range t.list {
		if j := mate(int32(i)); j > int32(i) {
			game, _ := t.game(u, t.list[j])
			game.halves = sameHalf(int32(i), j, t.top)
			c = c.plus(game)
		}
	}
	return c
}

// pairInOrder gives each player in turn the most wanted opponent that leaves
// the cost at its least.
func (t *tail) pairInOrder() error {
	if t.subsets != nil {
		t.subsets.pairInOrder(t.wanted)
		return nil
	}
	if t.mateOf != nil {
		for i, j := range t.mateOf {
			t.mates[t.list[i]] = t.list[j]
		}
		return nil
	}
	paired := make([]bool, len(t.list))
	for i, u := range t.list {
		if paired[i] {
			continue
		}
		j, err := t.best.fix(int32(i), func(j int32) int { return int(t.wanted[j]) })
		if err != nil {
			return err
		}
		paired[j] = true
		t.join(u, t.list[j])
	}
	return nil
}

// sameHalf is 1 if two indexes are both among the first top, or both not.
func sameHalf(i, j, top int32) int32 { return one(top != none && (i < top) == (j < top)) }
