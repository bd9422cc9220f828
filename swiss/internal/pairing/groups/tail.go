package groups

// tail is a part of a remainder that is paired exactly: by a table if it is
// short, by quota if it is long, or else by the blossom algorithm.
type tail struct {
	*round
	list   []int32
	wanted []int32 // for each of list, its place as an opponent
	top    int32   // how many are in the top half, or none

	table  *table
	graph  *graph
	mateOf []int32 // the quota's pairing
}

const (
	maxTableTail = 14
	minQuotaTail = 128
)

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

func (t *tail) solve() (c cost, ok bool, err error) {
	if len(t.list) <= maxTableTail {
		t.table = newTable(t.round, t.list, t.top)
		c, ok = t.table.least(t.table.everyone())
		return c, ok, nil
	}
	if len(t.list) >= minQuotaTail && !t.rematching {
		if t.mateOf, err = t.pairByQuota(); err != nil {
			return cost{}, false, err
		}
		if t.mateOf != nil {
			return t.costOf(func(i int32) int32 { return t.mateOf[i] }), true, nil
		}
	}
	if t.graph, err = t.cheapest(t.list, t.top, nil); t.graph == nil {
		return cost{}, false, err
	}
	return t.costOf(t.graph.Mate), true, nil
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
	if t.table != nil {
		t.table.pairInOrder(t.wanted)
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
		j, err := t.graph.fix(int32(i), func(j int32) int { return int(t.wanted[j]) })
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
