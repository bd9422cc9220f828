package groups

import "github.com/arbiter/arbiter/swiss/internal/pairing"

// census counts players who are to be paired with each other. A set that holds
// more than half of them has games within it, which bounds the cost.
type census struct {
	games   int32
	owed    [3]int32 // by side
	members []int32  // by circle
	circles []circle // those with members, and some that have lost theirs

	// largest is the largest circle when they were last compared, and runnerUp
	// the size of the next: until that is half the players, no other matters.
	largest  circle
	runnerUp int32
}

// count replaces the census with that of list.
func (c *census) count(players []player, list []int32) {
	for _, id := range c.circles {
		c.members[id] = 0
	}
	*c = census{games: int32(len(list) / 2), members: c.members, circles: c.circles[:0]}
	for _, u := range list {
		p := &players[u]
		c.owed[p.owed]++
		if p.circle == noCircle {
			continue
		}
		if c.members[p.circle]++; c.members[p.circle] == 1 {
			c.circles = append(c.circles, p.circle)
		}
	}
	c.compareCircles()
}

func (c *census) compareCircles() {
	c.largest, c.runnerUp = noCircle, 0
	kept, most := c.circles[:0], int32(0)
	for _, id := range c.circles {
		n := c.members[id]
		if n > 0 {
			kept = append(kept, id)
		}
		c.runnerUp = max(c.runnerUp, min(n, most))
		if n > most {
			c.largest, most = id, n
		}
	}
	c.circles = kept
}

// crowded returns a circle with at least half of the players, or noCircle.
func (c *census) crowded() circle {
	if c.largest != noCircle && c.members[c.largest] < c.games && c.runnerUp >= c.games {
		c.compareCircles()
	}
	if c.largest != noCircle && c.members[c.largest] >= c.games {
		return c.largest
	}
	return noCircle
}

// bound returns a cost that no pairing is below at any level, or false if a
// ban leaves none.
func (c *census) bound() (cost, bool) {
	least := cost{sides: excess(c.owed[pairing.White], c.games) + excess(c.owed[pairing.Black], c.games)}
	if id := c.crowded(); id != noCircle {
		least.avoided = excess(c.members[id], c.games)
		return least, least.avoided == 0 || !id.isBan()
	}
	return least, true
}

// sidesFit reports whether a game between players owed a and b leaves the
// bound on sides within reach.
func (c *census) sidesFit(a, b pairing.Colour) bool {
	for side := pairing.White; side <= pairing.Black; side++ {
		if a == side && b == side && c.owed[side] <= c.games || a != side && b != side && c.owed[side] >= c.games {
			return false
		}
	}
	return true
}

// remove takes away the players of a game.
func (c *census) remove(p, q *player) {
	c.games--
	for _, p := range [2]*player{p, q} {
		c.owed[p.owed]--
		if p.circle != noCircle {
			c.members[p.circle]--
		}
	}
}
