package groups

import (
	"math/bits"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// set is some of a few players, a bit for each.
type set uint32

// maxSubsets is the bits of a set.
const maxSubsets = 32

func bit(i int32) set      { return 1 << uint(i) }
func (s set) count() int32 { return int32(bits.OnesCount32(uint32(s))) }
func (s set) first() int32 { return int32(bits.TrailingZeros32(uint32(s))) }

// subsets finds the least cost of any subset of a few players of one group:
//
//	least(s) = min over the opponents j of one player i  of  edge(i, j) + least(s-i-j)
//
// The bound from counts cuts that short. Even so it is exponential, so that beyond
// maxSubsetsTail players it runs on a budget.
type subsets struct {
	*round
	list  []int32
	rows  []row
	top   int32 // how many are in the top half, or none
	owed  [3]set
	clubs []set // the avoided clubs with two or more

	known  map[set]solution
	budget *budget // nil if the players are too few to need one
}

// row is the opponents that a player may meet, and those of them in their club.
type row struct{ allowed, avoided set }

type solution struct {
	cost cost
	ok   bool
	ways uint32 // the pairings at that cost; 0 until counted
}

func newSubsets(r *round, list []int32, top int32) *subsets {
	t := &subsets{round: r, list: list, rows: make([]row, len(list)), top: top}
	var counted set
	for i := range int32(len(list)) {
		p := &r.players[list[i]]
		t.owed[p.owed] |= bit(i)
		fellows := bit(i)
		for j := i + 1; int(j) < len(list); j++ {
			if c, ok := r.game(list[i], list[j]); ok {
				t.rows[i].allowed |= bit(j)
				t.rows[j].allowed |= bit(i)
				t.rows[i].avoided |= set(c.avoided) << j
				t.rows[j].avoided |= set(c.avoided) << i
			}
			if p.club == r.players[list[j]].club {
				fellows |= bit(j)
			}
		}
		isAvoided, isFirstOfClub := p.club != noClub && !p.club.isBan(), counted&fellows == 0
		if isAvoided && isFirstOfClub && fellows.count() > 1 {
			t.clubs, counted = append(t.clubs, fellows), counted|fellows
		}
	}
	return t
}

func (t *subsets) everyone() set { return bit(int32(len(t.list))) - 1 }

func (t *subsets) edge(i, j int32) cost {
	c := cost{
		avoided: int32(t.rows[i].avoided >> j & 1),
		sides:   clash(t.players[t.list[i]].owed, t.players[t.list[j]].owed),
		halves:  sameHalf(i, j, t.top),
	}
	if t.rematching {
		c.meetings = t.meetings(t.list[i], t.list[j])
		c.rematches = min(c.meetings, 1)
	}
	return c
}

// bound is that of counts, and of the halves.
func (t *subsets) bound(s set) cost {
	games := s.count() / 2
	c := cost{sides: excess((s&t.owed[pairing.White]).count(), games) + excess((s&t.owed[pairing.Black]).count(), games)}
	for _, members := range t.clubs {
		c.avoided += excess((s & members).count(), games)
	}
	if t.top != none {
		top := (s & (bit(t.top) - 1)).count()
		c.halves = max(top-games, games-top)
	}
	return c
}

// subsetSteps is what a subset costs in steps of the search over classes.
const subsetSteps = 4

// least returns the least cost of pairing s, or false if there is no way.
func (t *subsets) least(s set) (cost, bool) {
	const worthKeeping = 6 // up to 15 pairings are quicker to try than to look up
	if s == 0 {
		return cost{}, true
	}
	if s.count() <= worthKeeping {
		return t.search(s)
	}
	best, known := t.known[s]
	if !known && (t.budget == nil || t.budget.spend(subsetSteps)) {
		best.cost, best.ok = t.search(s)
		t.keep(s, best)
	}
	return best.cost, best.ok
}

func (t *subsets) keep(s set, best solution) {
	if t.known == nil {
		t.known = make(map[set]solution)
	}
	t.known[s] = best
}

// search tries each opponent of the player who has the fewest. It skips one whose
// bound cannot beat the best so far, and stops once that is at the bound of s.
func (t *subsets) search(s set) (best cost, found bool) {
	i := s.first()
	for rest := s & (s - 1); rest != 0; rest &= rest - 1 {
		if j := rest.first(); (t.rows[j].allowed & s).count() < (t.rows[i].allowed & s).count() {
			i = j
		}
	}
	bound := t.bound(s)
	for others := t.rows[i].allowed & s; others != 0 && (!found || best != bound); others &= others - 1 {
		j := others.first()
		rest, game := s&^bit(i)&^bit(j), t.edge(i, j)
		if found && !game.plus(t.bound(rest)).less(best) {
			continue
		}
		if c, ok := t.least(rest); ok && (!found || c.plus(game).less(best)) {
			best, found = c.plus(game), true
		}
	}
	return best, found
}

// keeps reports whether the first of s meets j in a pairing of the least cost.
func (t *subsets) keeps(s set, j int32, least cost) bool {
	rest, game := s&(s-1)&^bit(j), t.edge(s.first(), j)
	if least.less(game.plus(t.bound(rest))) {
		return false
	}
	c, ok := t.least(rest)
	return ok && c.plus(game) == least
}

// choices returns the opponents that the first of s has in its best pairings.
func (t *subsets) choices(s set) (choices set) {
	least, _ := t.least(s)
	for others := t.rows[s.first()].allowed & s; others != 0; others &= others - 1 {
		if t.keeps(s, others.first(), least) {
			choices |= bit(others.first())
		}
	}
	return choices
}

// pairInOrder gives each player in turn the choice that is least in wanted.
func (t *subsets) pairInOrder(wanted []int32) {
	least, _ := t.least(t.everyone())
	for s := t.everyone(); s != 0; {
		i := s.first()
		others := t.rows[i].allowed & s
		// Some opponent keeps the least cost, so the last one left need not be asked.
		j := others.leastIn(wanted)
		for others &^= bit(j); others != 0 && !t.keeps(s, j, least); others &^= bit(j) {
			j = others.leastIn(wanted)
		}
		t.join(t.list[i], t.list[j])
		s, least = s&^bit(i)&^bit(j), least.minus(t.edge(i, j))
	}
}

// leastIn returns the member of s with the least value.
func (s set) leastIn(values []int32) int32 {
	best := s.first()
	for ; s != 0; s &= s - 1 {
		if values[s.first()] < values[best] {
			best = s.first()
		}
	}
	return best
}

// ways counts the best pairings of a set that has one.
func (t *subsets) ways(s set) uint32 {
	if s.count() <= 2 {
		return 1
	}
	best := t.known[s]
	if best.ways == 0 {
		best.cost, best.ok = t.least(s)
		for choices := t.choices(s); choices != 0; choices &= choices - 1 {
			best.ways += t.ways(s & (s - 1) &^ bit(choices.first()))
		}
		t.keep(s, best)
	}
	return best.ways
}

// draw takes one of the best pairings, each equally likely. They are numbered in
// the order of their choices, and one lot picks a number.
func (t *subsets) draw(lots *seeded.Stream) {
	s := t.everyone()
	lot := uint32(lots.IntN(int(t.ways(s))))
	for s != 0 {
		for choices := t.choices(s); ; choices &= choices - 1 {
			rest := s & (s - 1) &^ bit(choices.first())
			if ways := t.ways(rest); lot >= ways {
				lot -= ways
				continue
			}
			t.join(t.list[s.first()], t.list[choices.first()])
			s = rest
			break
		}
	}
}
