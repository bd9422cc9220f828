package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// model is a graph whose cheapest perfect matchings are the best candidates of
// a bracket, each with a completion of the round. Its vertices are some of the
// bracket's members, by rank, and then the players below and the bye.
// An edge is its ends' kinds (cost), less the pairs that have met (allowed).
type model struct {
	e *engine
	b *bracket
	bands
	layout

	horizon     horizon
	floating    int // in a best candidate; until that is known, a guess at the most
	rematchRule rematchRule
	c9          bool // it applies
	topscorers  bool // the bracket has one

	vertices
	kinds    []kind
	example  []int32 // a player of each kind
	numbers  map[kind]int32
	quotient quotient
}

type vertices struct {
	player []int32 // or nobody
	place  []int32 // in the bracket, of the first vertices
	kind   []int32
}

// horizon says how much of the field a model holds. In place of the rest it has
// stand-ins, who can play anyone.
type horizon uint8

const (
	ownBracket horizon = iota
	nextBracket
	wholeField
)

// rematchRule says what a model makes of a rematch.
type rematchRule uint8

const (
	barRematches rematchRule = iota
	ignoreRematches
	chargeRematches
)

// newModel returns the engine's one model, ready for a bracket.
func (e *engine) newModel(b *bracket) *model {
	if e.model == nil {
		e.model = &model{e: e, numbers: map[kind]int32{}}
	}
	m := e.model
	e.matcher.Plain = e.plain
	m.b, m.rematchRule = b, barRematches
	if e.rematching {
		m.rematchRule = chargeRematches
	}
	m.topscorers = slices.ContainsFunc(b.members, func(v int32) bool { return e.players[v].topscorer })
	m.formBands()
	return m
}

func (m *model) reset() {
	m.player, m.place, m.kind = m.player[:0], m.place[:0], m.kind[:0]
	m.kinds, m.example = m.kinds[:0], m.example[:0]
	clear(m.numbers)
}

// add appends so many vertices of a kind, for the player v or nobody.
func (m *model) add(k kind, v int32, times int) {
	n := m.number(k, v)
	for range times {
		m.player, m.kind = append(m.player, v), append(m.kind, n)
	}
}

// addMembers appends the players at some places, in one role.
func (m *model) addMembers(places []int32, r role) {
	for _, i := range places {
		m.add(m.member(i, r, false), m.b.members[i], 1)
	}
	m.place = append(m.place, places...)
}

// addBelow appends the vertices that take the floaters, if there are any.
func (m *model) addBelow() {
	if m.floating == 0 {
		return
	}
	// MDPs who go beyond the model take each other, all but an odd one.
	e, standIns := m.e, min(m.floating, len(m.e.residents(m.b.group)))
	if m.horizon >= nextBracket {
		next := e.residents(m.b.group + 1)
		m.addOutsiders(next, nextZone)
		standIns += len(next)
	}
	if m.horizon < wholeField { // those whom nobody needs play each other
		m.add(kind{zone: standInZone}, nobody, standIns+(len(m.kind)+standIns)%2)
		return
	}
	m.addOutsiders(e.downFrom(m.b.group+2), lowerZone)
	m.add(kind{zone: byeZone}, nobody, count[int](e.odd))
}

// addOutsiders appends players from below the bracket. They can be the whole
// field, and most are of six kinds, which it looks up only once.
func (m *model) addOutsiders(players []int32, z zone) {
	e := m.e
	m.player, m.kind = append(m.player, players...), slices.Grow(m.kind, len(players)+1)
	var usual [3][2]int32 // by guaranteed colour and right to the bye: the kind plus one
	for _, v := range players {
		p := &e.players[v]
		known := &usual[p.guaranteed][count[int](e.takesBye(v))]
		if e.lenient || p.banClass != 0 {
			known = new(int32)
		}
		if *known == 0 {
			*known = m.number(m.outsider(v, z), v) + 1
		}
		m.kind = append(m.kind, *known-1)
	}
}

// match finds a cheapest matching with costs of so many words, and reports
// whether there is one.
func (m *model) match(words int) bool {
	e, n := m.e, len(m.kind)
	if 2*n > len(e.players) {
		e.expectQuestions()
	}
	// Kinds tell little if a player has met a sixth of the graph, or few share one.
	many := n <= 6*e.mostMet || n < 2*len(m.kinds)
	ok, err := e.matcher.Cheapest(e.ctx, matching.Graph{N: n, Kind: m.kind, Levels: words, Cost: m.cost, Allowed: m.allowed, ManyExceptions: many})
	return !e.fail(err) && ok
}

// allowed applies C1 and the bans to two vertices whose kinds are joined.
func (m *model) allowed(u, v int32) bool {
	a, b := m.player[u], m.player[v]
	switch {
	case a == nobody || b == nobody, m.leaveTogether(m.kind[u], m.kind[v]):
		return true
	case m.e.stored != nil && !m.e.lenient:
		return m.e.stored.Neighbours(a).Has(b)
	case m.rematchRule == barRematches:
		return m.e.unmet(a, b)
	}
	return !m.e.banned(a, b)
}

// leaveTogether reports whether an edge between two kinds stands for no game, but
// for two MDPs who each meet a stand-in.
func (m *model) leaveTogether(x, y int32) bool {
	return m.horizon < wholeField && m.kinds[x].zone == mdpZone && m.kinds[y].zone == mdpZone
}

// total returns the cost of the current matching on the criteria.
func (m *model) total() []uint64 { return m.e.matcher.Total()[:m.criteria] }

// opponent returns the place that vertex u plays in the bracket if it is matched
// with v, or nobody if it then floats.
func (m *model) opponent(u, v int32) int32 {
	if int(v) >= len(m.place) || m.b.isMDP(m.place[u]) && m.b.isMDP(m.place[v]) {
		return nobody
	}
	return m.place[v]
}

// floats reports whether the member at vertex u floats in the current matching.
func (m *model) floats(u int32) bool { return m.opponent(u, m.e.matcher.Mate(u)) == nobody }
