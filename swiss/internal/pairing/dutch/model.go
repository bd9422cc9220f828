package dutch

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/matching"
)

// model is a graph whose cheapest perfect matchings are the best candidates of
// a bracket, each with a completion of the round. Its vertices are some of the
// bracket's players, then those below, then the bye. Players whom no criterion
// can tell apart are of one kind.
type model struct {
	e *engine
	b *bracket
	layout
	levels []int32 // for each mover, which of the movers' scores it has

	horizon    horizon
	floaters   int // of a best candidate; until that is known, a guess at the most
	meetings   meetings
	byeCount   bool // C9 applies
	topscorers bool // the bracket has one

	vertices
	kinds   []kind
	example []int32 // a player of each kind
	numbers map[kind]int32
	guesses [256]int32 // by hash, the last number given; quicker than the map
	sketch  sketch
}

type vertices struct {
	player []int32 // or nobody
	place  []int32 // in the bracket, of the first vertices
	kind   []int32
}

// horizon says how much of the field below the bracket a model holds. In place
// of the rest it has stand-ins, who can play anyone.
type horizon uint8

const (
	ownBracket horizon = iota
	nextBracket
	wholeField
)

// meetings says what a model makes of a rematch.
type meetings uint8

const (
	barRematches meetings = iota
	ignoreMeetings
	chargeRematches
)

// zone is where a vertex comes from.
type zone uint8

const (
	moverZone zone = iota
	residentZone
	nextZone
	lowerZone
	standInZone
	byeZone
)

// role limits whom a player of the bracket may play.
type role uint8

const (
	anyRole  role = iota
	paired             // a mover who must not float
	inLimbo            // a mover who must
	top                // plays a bottom
	bottom             // plays a top, or floats
	upper              // in S1 before the exchange
	lower              // in S2 before the exchange
	crossing role = 8  // added to upper or lower: changes sides
	staying  role = 16 // added to upper or lower: does not
)

// kind is all that the cost of an edge depends on at one end.
type kind struct {
	zone      zone
	role      role
	rigid     pairing.Colour
	class     class
	streak    pairing.Colour
	topscorer bool
	taker     bool // may have the bye
	bias      int8 // see exchange.go
	floats    [2]pairing.Float
	diff      int32
	level     int32
	team      int32
	unplayed  int32
	byes      int32 // the concession of giving it the bye
	height    int32 // scoregroups below it, while the bye's is being chosen
	distance  int32 // from the line between S1 and S2
	self      int32 // the player plus one, if rematches have a cost
}

// hash mixes the fields in which the kinds of one model mostly differ.
func (k *kind) hash() uint8 {
	return uint8(k.class) + 7*uint8(k.floats[0]) + 21*uint8(k.floats[1]) + 63*uint8(k.role) + 101*uint8(k.zone) + 37*uint8(k.rigid) +
		count[uint8](k.taker)<<7 + 11*uint8(k.level+k.team+k.diff)
}

func (e *engine) newModel(b *bracket) *model {
	if e.model == nil {
		e.model = &model{e: e, numbers: map[kind]int32{}}
	}
	m := e.model
	e.matcher.Plain = e.plain
	m.b, m.levels = b, m.levels[:0]
	var sizes []uint64
	for i, v := range b.members[:b.movers] {
		if i == 0 || e.players[v].group != e.players[b.members[i-1]].group {
			sizes = append(sizes, 0)
		}
		sizes[len(sizes)-1]++
		m.levels = append(m.levels, int32(len(sizes)-1))
	}
	m.layout = e.newLayout(b, sizes)
	m.topscorers = slices.ContainsFunc(b.members, func(v int32) bool { return e.players[v].topscorer })
	m.meetings = barRematches
	if e.repeats {
		m.meetings = chargeRematches
	}
	return m
}

func (m *model) reset() {
	m.player, m.place, m.kind = m.player[:0], m.place[:0], m.kind[:0]
	m.kinds, m.example = m.kinds[:0], m.example[:0]
	clear(m.numbers)
}

func (m *model) number(k kind, v int32) int32 {
	guess := &m.guesses[k.hash()]
	if int(*guess) < len(m.kinds) && m.kinds[*guess] == k {
		return *guess
	}
	n, ok := m.numbers[k]
	if !ok {
		n = int32(len(m.kinds))
		m.numbers[k] = n
		m.kinds, m.example = append(m.kinds, k), append(m.example, v)
	}
	*guess = n
	return n
}

// forgetKinds drops all kinds but the first so many.
func (m *model) forgetKinds(kept int) {
	for _, k := range m.kinds[kept:] {
		delete(m.numbers, k)
	}
	m.kinds, m.example = m.kinds[:kept], m.example[:kept]
}

func (m *model) add(k kind, v int32) {
	m.player, m.kind = append(m.player, v), append(m.kind, m.number(k, v))
}

// outsider returns what matters about v when it is not paired in the bracket.
func (m *model) outsider(v int32, z zone) kind {
	e, p := m.e, &m.e.players[v]
	k := kind{zone: z, rigid: p.rigid, team: p.team, taker: m.horizon == wholeField && e.takesBye(v)}
	if e.lenient && e.odd {
		k.taker = m.b.group < 0 || int(p.group) == e.byeGroup
		if !e.unbarred(v) {
			k.byes = e.f.Players[v].Byes + 1
		}
		if m.b.group < 0 {
			k.height = int32(len(e.groups)) - p.group
		}
	}
	if m.meetings == chargeRematches {
		k.self = v + 1
	}
	return k
}

// insider returns the kind of the player at place i. Up says whether there is a
// mover to play.
func (m *model) insider(i int32, r role, up bool) kind {
	v := m.b.members[i]
	p := &m.e.players[v]
	k := m.outsider(v, residentZone)
	k.role, k.class, k.topscorer = r, p.class, p.topscorer
	if m.b.isMover(i) {
		k.zone, k.level = moverZone, m.levels[i]
	}
	// These two settle C10 and C11, whichever step of 5.2 decides the colours.
	if p.Strength == fide.Absolute && m.topscorers {
		k.diff, k.streak = p.Difference, p.Streak
	}
	for round, f := range p.floats {
		if f == pairing.Down && r != top && m.floaters > 0 || f == pairing.Up && up {
			k.floats[round] = f
		}
	}
	if k.taker && m.byeCount {
		k.unplayed = m.e.f.Players[v].Unplayed
	}
	return k
}

func (m *model) addMember(i int32, k kind) {
	m.place = append(m.place, i)
	m.add(k, m.b.members[i])
}

// solve adds the vertices below the bracket, and finds a cheapest matching with
// costs of so many words.
func (m *model) solve(words int) bool {
	m.addOutside()
	return m.match(words)
}

func (m *model) match(words int) bool {
	if m.e.metBits == nil && 2*len(m.kind) > len(m.e.players) {
		m.e.summariseMeetings()
	}
	ok, err := m.e.matcher.Cheapest(m.e.ctx, matching.Graph{N: len(m.kind), Kind: m.kind, Levels: words, Cost: m.cost, Allowed: m.allowed})
	return !m.e.fail(err) && ok
}

func (m *model) addOutside() {
	e, standIns := m.e, m.floaters
	if m.floaters == 0 {
		return
	}
	if m.horizon >= nextBracket {
		m.addOutsiders(e.residents(m.b.group+1), nextZone)
		standIns += len(e.residents(m.b.group + 1))
	}
	if m.horizon < wholeField {
		m.add(kind{zone: standInZone}, nobody)
		for n := m.kind[len(m.kind)-1]; standIns > 1 || len(m.kind)%2 == 1; standIns-- {
			m.player, m.kind = append(m.player, nobody), append(m.kind, n)
		}
		return
	}
	m.addOutsiders(e.downFrom(m.b.group+2), lowerZone)
	if e.odd {
		m.add(kind{zone: byeZone}, nobody)
	}
}

func (m *model) addOutsiders(players []int32, z zone) {
	e, kinds := m.e, slices.Grow(m.kind, len(players)+1)
	var usual [3][2]int32 // by rigid colour and right to the bye: the kind plus one
	for _, v := range players {
		p := &e.players[v]
		if e.lenient || p.team != 0 {
			kinds = append(kinds, m.number(m.outsider(v, z), v))
			continue
		}
		known := &usual[p.rigid][count[int](e.takesBye(v))]
		if *known == 0 {
			*known = m.number(m.outsider(v, z), v) + 1
		}
		kinds = append(kinds, *known-1)
	}
	m.player, m.kind = append(m.player, players...), kinds
}

// solveField matches the whole field for the fewest concessions and then C5.
func (m *model) solveField(mode meetings) bool {
	m.reset()
	m.meetings, m.horizon, m.floaters = mode, wholeField, 0
	m.addOutsiders(m.e.order, lowerZone)
	if m.e.odd {
		m.add(kind{zone: byeZone}, nobody)
	}
	return m.solve(m.byeScore.word + 1)
}

// byeConcession returns the first digit of the current matching's cost.
func (m *model) byeConcession() uint64 { return m.e.matcher.Total()[m.byes.word] >> m.byes.shift }

func (m *model) allowed(u, v int32) bool {
	a, b := m.player[u], m.player[v]
	switch {
	case a == nobody || b == nobody:
		return true
	case m.meetings == barRematches:
		return m.e.unmet(a, b)
	}
	return !m.e.banned(a, b)
}

// total returns the cost of the current matching on the criteria.
func (m *model) total() []uint64 { return m.e.matcher.Total()[:m.criteria] }

// addCosts adds to sum the pairs among the vertices from the one so numbered.
func (m *model) addCosts(from int32, sum []uint64) {
	for u := from; int(u) < len(m.kind); u++ {
		if v := m.e.matcher.Mate(u); v > u {
			m.cost(m.kind[u], m.kind[v], sum)
		}
	}
}

// opponent returns the place that vertex u plays in the bracket if it is matched
// with v, or nobody if it then floats.
func (m *model) opponent(u, v int32) int32 {
	if int(v) >= len(m.place) || m.b.isMover(m.place[u]) && m.b.isMover(m.place[v]) {
		return nobody
	}
	return m.place[v]
}

func (m *model) current(u int32) int32 { return m.opponent(u, m.e.matcher.Mate(u)) }

// recast changes the role of vertex u. That is safe straight after Prefer, or
// before solving afresh.
func (m *model) recast(u int32, r role) {
	k := m.kinds[m.kind[u]]
	k.role = r
	m.kind[u] = m.number(k, m.player[u])
}
