package groups

import "github.com/arbiter/arbiter/swiss/internal/pairing"

// counts tallies players who are to be paired with each other. A set that holds
// more than half of them has games within it, which bounds the cost.
type counts struct {
	games   int32
	owed    [3]int32 // by side
	members []int32  // by club
	clubs   []club   // those with members, and some that have lost theirs

	// largest is the largest club when they were last compared, and runnerUp
	// the size of the next: until that is half the players, no other matters.
	largest  club
	runnerUp int32
}

// count replaces the counts with those of list.
func (c *counts) count(players []player, list []int32) {
	for _, id := range c.clubs {
		c.members[id] = 0
	}
	*c = counts{games: int32(len(list) / 2), members: c.members, clubs: c.clubs[:0]}
	for _, u := range list {
		p := &players[u]
		c.owed[p.owed]++
		if p.club == noClub {
			continue
		}
		c.members[p.club]++
		if c.members[p.club] == 1 {
			c.clubs = append(c.clubs, p.club)
		}
	}
	c.compareClubs()
}

// compareClubs finds the two largest, and drops the clubs that are used up.
func (c *counts) compareClubs() {
	c.largest, c.runnerUp = noClub, 0
	kept, most := c.clubs[:0], int32(0)
	for _, id := range c.clubs {
		n := c.members[id]
		if n > 0 {
			kept = append(kept, id)
		}
		c.runnerUp = max(c.runnerUp, min(n, most))
		if n > most {
			c.largest, most = id, n
		}
	}
	c.clubs = kept
}

// majority returns a club with at least half of the players, or noClub.
func (c *counts) majority() club {
	if c.largest != noClub && c.members[c.largest] < c.games && c.runnerUp >= c.games {
		c.compareClubs()
	}
	if c.largest != noClub && c.members[c.largest] >= c.games {
		return c.largest
	}
	return noClub
}

// bound returns a cost that no pairing is below at any level, or false if a
// ban leaves none. With k games, each has at most one member of a set unless it is
// within the set, so m members make at least m-k of those.
func (c *counts) bound() (cost, bool) {
	least := cost{sides: excess(c.owed[pairing.White], c.games) + excess(c.owed[pairing.Black], c.games)}
	if id := c.majority(); id != noClub {
		least.avoided = excess(c.members[id], c.games)
		return least, least.avoided == 0 || !id.isBan()
	}
	return least, true
}

// sidesFit reports whether a game between players owed a and b leaves the
// bound on sides within reach: a side with half of the players has one in each
// game, and two only while it has more than half.
func (c *counts) sidesFit(a, b pairing.Colour) bool {
	for side := pairing.White; side <= pairing.Black; side++ {
		both, neither := a == side && b == side, a != side && b != side
		if both && c.owed[side] <= c.games || neither && c.owed[side] >= c.games {
			return false
		}
	}
	return true
}

// remove takes away the players of a game.
func (c *counts) remove(p, q *player) {
	c.games--
	for _, p := range [2]*player{p, q} {
		c.owed[p.owed]--
		if p.club != noClub {
			c.members[p.club]--
		}
	}
}
