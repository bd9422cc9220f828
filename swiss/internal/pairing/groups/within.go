package groups

import (
	"github.com/arbiter/arbiter/internal/seeded"
)

// remainder is what is left of a score group after the bye and the games with
// other groups. Its players are known by their seat, an index of list.
type remainder struct {
	*round
	list []int32 // by rank, until the lots reorder it
	half int32   // the first seat of the bottom half
	lots seeded.Stream
	work []int32 // room for the lists of one attempt
}

// maxUniform is the largest remainder that is always drawn uniformly. Like the
// bounds of drawBlindly, it is part of the rules: it decides how lots fall.
const maxUniform = 12

// pairWithin pairs the unpaired players of a group at the least cost, in the
// style. It returns that cost, but for halves, or false if there is no pairing.
func (r *round) pairWithin(g int32) (cost, bool, error) {
	size := int(r.size(g))
	const lists = 5 // the remainder itself, and the four of pairGreedily
	if len(r.scratch) < lists*size {
		r.scratch = make([]int32, lists*r.largestGroup())
	}
	list := r.scratch[:0:size]
	for u := r.starts[g]; u < r.starts[g+1]; u++ {
		if r.mates[u] == none {
			list = append(list, u)
		}
	}
	switch len(list) {
	case 0:
		return cost{}, true, nil
	case 2:
		r.join(list[0], list[1])
		c, ok := r.game(list[0], list[1])
		return c, ok, nil
	}
	m := remainder{round: r, list: list, half: int32(len(list) / 2), work: r.scratch[size:]}
	if r.style.usesLots() {
		m.lots = r.stream(g)
	}
	c, ok, err := m.pair()
	c.halves = 0
	return c, ok, err
}

func (r *round) largestGroup() int {
	var most int32
	for g := range r.groups() {
		most = max(most, r.size(g))
	}
	return int(most)
}

// pair first tries the lots, if the style has any, and then the greedy pairing.
func (m *remainder) pair() (cost, bool, error) {
	m.counts.count(m.players, m.list)
	bound, ok := m.counts.bound()
	if !ok {
		return cost{}, false, nil
	}
	if m.style.usesLots() {
		if m.drawBlindly(bound) {
			return bound, true, nil
		}
		if len(m.list) <= maxUniform {
			t := newSubsets(m.round, m.list, m.topSeats(int32(len(m.list))))
			c, ok := t.least(t.everyone())
			if ok {
				t.draw(&m.lots)
			}
			return c, ok, nil
		}
		m.shuffle()
	}
	played := m.pairGreedily()
	if len(played) == len(m.list) {
		return bound, true, nil
	}
	return m.mendTail(played, bound)
}

// topSeats returns how many of the first n seats are in the top half, or none
// in a style without halves.
func (m *remainder) topSeats(n int32) int32 {
	if !m.style.usesHalves() {
		return none
	}
	return min(n, m.half)
}

// drawBlindly draws pairings with no regard to their cost until one attains
// the bound, so that each that does is equally likely. It gives up after 64
// tries, or once it has drawn the games of eight whole ones and 256 more.
func (m *remainder) drawBlindly(bound cost) bool {
	for tries, draws := 64, 8*m.half+256; tries > 0 && draws > 0 && m.ctx.Err() == nil; tries-- {
		games := m.drawOnce(bound)
		if games == m.half {
			for game := range games {
				seat, other := m.seatsOf(game)
				m.join(m.list[seat], m.list[other])
			}
			return true
		}
		draws -= games + 1
	}
	return false
}

// seatsOf returns the seats of a game in a blind draw. Those after the second
// are not drawn yet.
func (m *remainder) seatsOf(game int32) (seat, other int32) {
	if m.style == RandomHalves {
		return game, m.half + game
	}
	return 2 * game, 2*game + 1
}

// drawOnce draws games until one passes the bound, and counts those before it.
func (m *remainder) drawOnce(bound cost) int32 {
	list := m.list
	for game := range m.half {
		seat, other := m.seatsOf(game)
		drawn := int(other) + m.lots.IntN(len(list)-int(other))
		list[other], list[drawn] = list[drawn], list[other]
		u, v := list[seat], list[other]
		banned, avoided := m.share(u, v)
		bound.avoided -= one(avoided)
		bound.sides -= clash(m.players[u].owed, m.players[v].owed)
		if banned || bound.avoided < 0 || bound.sides < 0 || m.meetings(u, v) > 0 {
			return game
		}
	}
	return m.half
}

// shuffle seats the players by lot, each in their own half if there are halves.
func (m *remainder) shuffle() {
	top := max(0, m.topSeats(m.half))
	seeded.Shuffle(&m.lots, m.list[:top])
	seeded.Shuffle(&m.lots, m.list[top:])
}

// wanted returns the place of a seat in the order in which opponents are tried.
func (m *remainder) wanted(seat int32) int32 {
	switch {
	case m.style == Fold:
		return int32(len(m.list)) - 1 - seat
	case !m.style.usesHalves():
		return seat
	case seat < m.half:
		return seat + m.half
	}
	return seat - m.half
}

// mendTail finishes a greedy pairing that got stuck after the given seats. It
// takes back more and more games and pairs the rest exactly. Once that attains
// the bound, the games kept were the first choice of each and can be completed,
// so the whole is the best in the style too.
func (m *remainder) mendTail(played []int32, bound cost) (cost, bool, error) {
	var spent cost
	kept := make([]bool, len(m.list))
	for i := 0; i < len(played); i += 2 {
		c, _ := m.game(m.list[played[i]], m.list[played[i+1]])
		spent = spent.plus(c)
		kept[played[i]], kept[played[i+1]] = true, true
	}
	for {
		// The tail grows by two thirds, so all the tries cost little more than the last.
		for undo := max(1, (len(m.list)-len(played))/3); undo > 0 && len(played) > 0; undo-- {
			a, b := played[len(played)-2], played[len(played)-1]
			c, _ := m.game(m.list[a], m.list[b])
			spent = spent.minus(c)
			kept[a], kept[b], played = false, false, played[:len(played)-2]
		}
		t := m.tailOf(kept, len(m.list)-len(played))
		c, ok, err := t.solve()
		c = c.plus(spent)
		if err != nil || !ok && len(played) == 0 {
			return cost{}, false, err
		}
		if ok && (c == bound || len(played) == 0) {
			return c, true, t.pairInOrder()
		}
	}
}
