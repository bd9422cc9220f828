package groups

import "github.com/arbiter/arbiter/swiss/internal/pairing"

// greedy pairs a remainder from the top, giving each player the most wanted
// opponent that leaves the bound from counts within reach. Opponents wait in a
// linked list for each side owed, so that nobody walks past those of the wrong
// side.
type greedy struct {
	*remainder
	next, previous, taken []int32 // by seat
	lists                 [3]sideList
}

// sideList links the opponents who are owed one side, the most wanted first.
type sideList struct {
	head int32
	// No seat before mark passes the filter.
	mark   int32
	filter filter
}

// filter passes the players inside a club, or those outside it.
type filter struct {
	club   club
	inside bool
}

// pairGreedily returns the seats that it paired, two by two, until it finished
// or found nobody for a player.
func (m *remainder) pairGreedily() []int32 {
	n := int32(len(m.list))
	g := greedy{remainder: m, next: m.work[:n], previous: m.work[n : 2*n], taken: m.work[2*n : 3*n]}
	g.lineUp()
	played := m.work[3*n : 3*n]
	for seat := int32(0); m.counts.games > 0; seat++ {
		if g.taken[seat] != 0 {
			continue
		}
		if !m.style.usesHalves() {
			g.take(seat)
		}
		other := g.opponent(seat)
		cancelled := seat%1024 == 1023 && m.ctx.Err() != nil
		if other == none || cancelled {
			break
		}
		g.take(other)
		u, v := m.list[seat], m.list[other]
		m.join(u, v)
		m.counts.remove(&m.players[u], &m.players[v])
		played = append(played, seat, other)
	}
	return played
}

// lineUp fills the lists. With halves, the bound has no game within one, so
// only the bottom half are opponents.
func (g *greedy) lineUp() {
	clear(g.taken)
	for i := range g.lists {
		g.lists[i] = sideList{head: none, filter: filter{club: noClub}}
	}
	n := int32(len(g.list))
	for i := range n - max(0, g.topSeats(n)) {
		seat := n - 1 - i
		if g.style == Fold {
			seat = i
		}
		l := g.listOf(seat)
		g.next[seat], g.previous[seat] = l.head, none
		if l.head != none {
			g.previous[l.head] = seat
		}
		l.head = seat
	}
}

func (g *greedy) listOf(seat int32) *sideList { return &g.lists[g.players[g.list[seat]].owed] }

// take unlinks a seat. Its own link stays, as a list's mark may rest on it.
func (g *greedy) take(seat int32) {
	g.taken[seat] = 1
	before, after := g.previous[seat], g.next[seat]
	if before == none {
		g.listOf(seat).head = after
	} else {
		g.next[before] = after
	}
	if after != none {
		g.previous[after] = before
	}
}

// opponent returns the seat of the best opponent, or none.
func (g *greedy) opponent(seat int32) int32 {
	u := g.list[seat]
	p := &g.players[u]
	f := g.filterFor(p)
	best := none
	for side := pairing.NoColour; side <= pairing.Black; side++ {
		l := &g.lists[side]
		if l.head == none || !g.counts.sidesFit(p.owed, side) {
			continue
		}
		for at := g.first(l, f); at != none && (best == none || g.wanted(at) < g.wanted(best)); at = g.next[at] {
			if g.passes(at, f) && g.suits(u, g.list[at]) {
				best = at
				break
			}
		}
	}
	return best
}

// filterFor returns the test of clubs that keeps their bound within reach: a
// club with half of the players has one in each game, and two only while it has
// more than half.
func (g *greedy) filterFor(p *player) filter {
	switch majority := g.counts.majority(); {
	case majority != noClub && majority != p.club:
		return filter{majority, true}
	case majority != noClub && g.counts.members[majority] > g.counts.games:
		return filter{club: noClub}
	}
	return filter{club: p.club}
}

func (g *greedy) passes(seat int32, f filter) bool {
	return f.club == noClub || (g.players[g.list[seat]].club == f.club) == f.inside
}

// first returns the first seat of a list that passes a filter, or none. The
// mark saves walking past the same club for each of its members.
func (g *greedy) first(l *sideList, f filter) int32 {
	if g.passes(l.head, f) {
		return l.head
	}
	if l.filter != f {
		l.filter, l.mark = f, l.head
	}
	for l.mark != none && (g.taken[l.mark] != 0 || !g.passes(l.mark, f)) {
		l.mark = g.next[l.mark]
	}
	return l.mark
}

// suits reports whether a game costs no more than the bound allows for. The
// counts know only of each player's largest club.
func (g *greedy) suits(u, v int32) bool {
	banned, avoided := g.share(u, v)
	return !banned && (!avoided || g.players[u].club == g.players[v].club) && g.meetings(u, v) == 0
}
