package groups

import "github.com/arbiter/arbiter/swiss/internal/pairing"

// cost counts what is wrong with some games, the worst first. Between meetings
// and downs stand the pair-downs themselves, which are a list (see downList).
type cost struct {
	rematches int32
	meetings  int32 // the earlier games of those who meet again
	downs     int32 // the earlier pair-downs of those paired down
	avoided   int32 // games within an avoided group
	sides     int32 // games between players owed the same side
	halves    int32 // games within one half of a group, in a style that has halves
}

func (c cost) plus(d cost) cost {
	return cost{c.rematches + d.rematches, c.meetings + d.meetings, c.downs + d.downs, c.avoided + d.avoided, c.sides + d.sides, c.halves + d.halves}
}

func (c cost) minus(d cost) cost {
	return cost{c.rematches - d.rematches, c.meetings - d.meetings, c.downs - d.downs, c.avoided - d.avoided, c.sides - d.sides, c.halves - d.halves}
}

func (c cost) less(d cost) bool {
	switch {
	case c.rematches != d.rematches:
		return c.rematches < d.rematches
	case c.meetings != d.meetings:
		return c.meetings < d.meetings
	case c.downs != d.downs:
		return c.downs < d.downs
	case c.avoided != d.avoided:
		return c.avoided < d.avoided
	case c.sides != d.sides:
		return c.sides < d.sides
	}
	return c.halves < d.halves
}

// game returns the cost of a game, but for halves, and whether it is allowed.
func (r *round) game(u, v int32) (cost, bool) {
	banned, avoided := r.share(u, v)
	meetings := r.meetings(u, v)
	if banned || meetings > 0 && !r.rematching {
		return cost{}, false
	}
	sides := clash(r.players[u].owed, r.players[v].owed)
	return cost{rematches: min(meetings, 1), meetings: meetings, downs: r.earlierDowns(u, v), avoided: one(avoided), sides: sides}, true
}

// earlierDowns returns those of the player who goes down in a game, if either does.
func (r *round) earlierDowns(u, v int32) int32 {
	return int32(r.players[min(u, v)].downs) * one(r.players[u].group != r.players[v].group)
}

// legal reports whether two players have neither met nor been banned.
func (r *round) legal(u, v int32) bool {
	banned, _ := r.share(u, v)
	return !banned && r.meetings(u, v) == 0
}

func (r *round) meetings(u, v int32) (count int32) {
	p, q := &r.players[u], &r.players[v]
	if p.met&pairing.MetBit(q.index) == 0 || q.met&pairing.MetBit(p.index) == 0 {
		return 0
	}
	for _, met := range r.of(u).Met {
		if met == q.index {
			count++
		}
	}
	return count
}

// share reports whether two players are in one ban, and in one avoided group.
func (r *round) share(u, v int32) (banned, avoided bool) {
	p, q := &r.players[u], &r.players[v]
	if p.several || q.several {
		a, b := r.of(u), r.of(v)
		return pairing.Share(a.Bans, b.Bans), pairing.Share(a.Avoid, b.Avoid)
	}
	same := p.club == q.club && p.club != noClub
	return same && p.club.isBan(), same && !p.club.isBan()
}

// clash is 1 if two players are owed the same side.
func clash(a, b pairing.Colour) int32 { return one(a&b != pairing.NoColour) }

// excess is the fewest of so many games that must be played within a set.
func excess(members, games int32) int32 { return max(0, members-games) }
