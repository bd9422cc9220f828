package dutch

import (
	"encoding/binary"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// This file answers whether a set of players can be paired at all (C4, C5): by
// counting if it can, then by a quick attempt, then by a maximum matching.

// census bounds how many opponents any player of a set is refused in it.
type census struct {
	size    int32
	blocked int32    // the most that one has met or is banned from
	rigid   [3]int32 // by rigid colour
}

func (c *census) add(p *player) {
	c.size++
	c.blocked = max(c.blocked, p.blocked)
	c.rigid[p.rigid]++
}

func (c *census) merge(d census) {
	c.size += d.size
	c.blocked = max(c.blocked, d.blocked)
	for i, n := range d.rigid {
		c.rigid[i] += n
	}
}

// dense reports whether any even number of the set that leaves out at most
// spare players can be paired. That is so if each may play half of them: G. A.
// Dirac, "Some theorems on abstract graphs" (1952).
func (c census) dense(spare int) bool {
	refused := c.blocked + max(c.rigid[pairing.White], c.rigid[pairing.Black], 1)
	return 2*int(refused) <= int(c.size)-spare
}

// lopsided reports whether C3 alone leaves several of the set without an opponent
// in it.
func (c census) lopsided() bool {
	const several = 4
	return 2*max(c.rigid[pairing.White], c.rigid[pairing.Black]) >= c.size+several
}

func (e *engine) censusWith(c census, players []int32) census {
	for _, v := range players {
		c.add(&e.players[v])
	}
	return c
}

// formTeams counts the bans into each player's blocked, and gives one team
// number to players who are in the same large bans. A matching treats teams as
// kinds, which costs less than an exception for each pair.
func (e *engine) formTeams() {
	var sizes []int32
	for v := range e.f.Players {
		for _, ban := range e.f.Players[v].Bans {
			sizes = append(sizes, make([]int32, max(0, int(ban)+1-len(sizes)))...)
			sizes[ban]++
		}
	}
	if sizes == nil {
		return
	}
	n := int32(len(e.players))
	e.teams = [][]int32{nil}
	numbers := map[string]int32{"": 0}
	var large []int32
	var key []byte
	for v := range e.players {
		p := &e.players[v]
		large, key = large[:0], key[:0]
		for _, ban := range e.f.Players[v].Bans {
			p.blocked = min(n, p.blocked+sizes[ban]-1)
			if sizes[ban] > max(3, n/16) {
				large, key = append(large, ban), binary.AppendUvarint(key, uint64(ban))
			}
		}
		team, ok := numbers[string(key)]
		if !ok {
			team = int32(len(e.teams))
			numbers[string(key)] = team
			e.teams = append(e.teams, slices.Clone(large))
		}
		p.team = team
	}
}

func (e *engine) teamsBanned(a, b int32) bool {
	return a != 0 && b != 0 && pairing.Share(e.teams[a], e.teams[b])
}

// completable reports whether the floaters and the scoregroups from g down can
// all be paired, with the bye where C5 wants it.
func (e *engine) completable(floaters []int32, g int) bool {
	below := e.downFrom(g)
	taker := nobody
	if e.odd {
		takers := floaters
		if g <= e.byeGroup {
			takers = e.residents(e.byeGroup)
		}
		at := slices.IndexFunc(takers, e.takesBye)
		if at < 0 {
			return false
		}
		taker = takers[at]
	}
	if e.censusWith(e.group(g).down, floaters).dense(count[int](e.odd)) {
		return true
	}
	e.list = appendExcept(appendExcept(e.list[:0], floaters, taker), below, taker)
	if e.pairOff(e.list, 0) {
		return true
	}
	if !e.odd {
		return e.maximum(e.list, 0, nil) == 0
	}
	e.list = append(e.list, taker)
	return e.maximum(e.list, 0, e.takesBye) == 0
}

func appendExcept(list, players []int32, except int32) []int32 {
	list = slices.Grow(list, len(players)+1)
	for _, v := range players {
		if v != except {
			list = append(list, v)
		}
	}
	return list
}

// pairOff makes a quick attempt to pair a short list, the first movers of it
// not with each other. False proves nothing.
func (e *engine) pairOff(list []int32, movers int) bool {
	var room [64]int32
	if len(list) > len(room) || 2*movers > len(list) {
		return false
	}
	// From each end inwards, so that rest[i] plays rest[len(rest)-1-i]. Players
	// far apart in rank are the least likely to have met.
	rest := room[:copy(room[:], list)]
	for i, last := 0, len(rest)-1; i < last; i, last = i+1, last-1 {
		j := last
		for j > i && j >= movers && !e.legal(rest[i], rest[j]) {
			j--
		}
		if j > i && j >= movers {
			rest[j], rest[last] = rest[last], rest[j]
		} else if !e.swapEarlier(rest, i, last) {
			return false
		}
	}
	return true
}

// swapEarlier tries to pair rest[i] by trading rest[last] for the opponent of a
// player before it.
func (e *engine) swapEarlier(rest []int32, i, last int) bool {
	for a, b := 0, len(rest)-1; a < i; a, b = a+1, b-1 {
		if e.legal(rest[i], rest[b]) && e.legal(rest[a], rest[last]) {
			rest[b], rest[last] = rest[last], rest[b]
			return true
		}
	}
	return false
}

// maximum leaves in e.checker a maximum matching of list under C1 and C3, the
// first movers of it not with each other, and returns how many are unmatched.
// If takes is not nil, one more vertex after the list is the bye.
func (e *engine) maximum(list []int32, movers int, takes func(v int32) bool) int {
	if e.err != nil {
		return len(list)
	}
	// A kind is these bits, the rigid colour, and above them the team.
	const colours, mover, taker, bye, teamShift = 3, 4, 8, 16, 5
	e.kinds = slices.Grow(e.kinds[:0], len(list)+1)
	for i, v := range list {
		p := &e.players[v]
		e.kinds = append(e.kinds, p.team<<teamShift|int32(p.rigid)|mover*count[int32](i < movers)|taker*count[int32](takes != nil && takes(v)))
	}
	if takes != nil {
		e.kinds = append(e.kinds, bye)
	}
	unmatched, err := e.checker.Maximum(e.ctx, matching.Graph{
		N: len(e.kinds), Kind: e.kinds,
		Cost: func(a, b int32, _ []uint64) bool {
			if a == bye || b == bye {
				return (a|b)&taker != 0
			}
			return a&b&(colours|mover) == 0 && !e.teamsBanned(a>>teamShift, b>>teamShift)
		},
		Allowed: func(u, v int32) bool { return int(max(u, v)) == len(list) || e.unmet(list[u], list[v]) },
	})
	if e.fail(err) {
		return len(e.kinds)
	}
	return unmatched
}
