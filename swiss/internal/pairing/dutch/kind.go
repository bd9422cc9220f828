package dutch

import (
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// kind is all that the cost of an edge depends on at one end. A field that no
// criterion needs in the model at hand stays zero, to keep the kinds few.
type kind struct {
	zone       zone
	guaranteed pairing.Colour // C3
	banClass   int32
	takesBye   bool

	// Of a member of the bracket.
	role       role
	band       int32 // of an MDP
	class      class // C12, C13
	topscorer  bool  // with the next two, C10 and C11
	streak     pairing.Colour
	difference int32
	floats     [2]pairing.Float // C14 to C21
	unplayed   int32            // C9
	distance   int32            // in an exchange, from the line between S1 and S2
	bias       int8             // and whether that is too much (+1) or too little (-1)

	// In a lenient round.
	secondBye int32 // the concession of giving it the bye
	height    int32 // of its scoregroup, while the bye's is being chosen
	self      int32 // the player plus one, if rematches have a cost
}

// zone is where a vertex comes from.
type zone uint8

const (
	mdpZone zone = iota
	residentZone
	nextZone // the next scoregroup
	lowerZone
	standInZone
	byeZone
)

// role limits whom a member of the bracket may play. Decisions of article 4 are
// kept by giving roles.
type role uint8

const (
	anyRole    role = iota
	paired          // an MDP who must not float
	inLimbo         // an MDP who must
	inS1            // plays one of S2
	inS2            // plays one of S1, or floats
	originalS1      // in S1 before the exchange
	originalS2
	swapping role = 8  // added to one of those two: is exchanged
	staying  role = 16 // or is not
)

func (r role) beforeExchange() bool { return r >= originalS1 }

// half returns originalS1 or originalS2, whatever has been decided.
func (r role) half() role { return r &^ (swapping | staying) }

// outsider returns what matters about v when it is not paired in the bracket.
func (m *model) outsider(v int32, z zone) kind {
	e, p := m.e, &m.e.players[v]
	k := kind{zone: z, guaranteed: p.guaranteed, banClass: p.banClass, takesBye: m.horizon == wholeField && e.takesBye(v)}
	if e.lenient && e.odd {
		choosingGroup := m.b.group == noGroup
		k.takesBye = choosingGroup || int(p.group) == e.byeGroup
		k.secondBye = e.byeCost(v)
		if choosingGroup {
			k.height = int32(len(e.groups)) - p.group
		}
	}
	if m.rematchRule == chargeRematches {
		k.self = v + 1
	}
	return k
}

// member returns the kind of the player at place i. Up says whether there is an
// MDP for them to play.
func (m *model) member(i int32, r role, up bool) kind {
	v := m.b.members[i]
	p := &m.e.players[v]
	k := m.outsider(v, residentZone)
	k.role, k.class, k.topscorer = r, p.class, p.topscorer
	if m.b.isMDP(i) {
		k.zone, k.band = mdpZone, m.bandOf[i]
	}
	// These two settle C10 and C11, whichever step of 5.2 decides the colours.
	if p.Strength == fide.Absolute && m.topscorers {
		k.difference, k.streak = p.Difference, p.Streak
	}
	down := r != inS1 && m.floating > 0
	for round, f := range p.floats {
		if f == pairing.Down && down || f == pairing.Up && up {
			k.floats[round] = f
		}
	}
	if k.takesBye && m.c9 {
		k.unplayed = m.e.f.Players[v].Unplayed
	}
	return k
}

// number returns the index of a kind in m.kinds, of which v is a player or nobody.
func (m *model) number(k kind, v int32) int32 {
	n, ok := m.numbers[k]
	if !ok {
		n = int32(len(m.kinds))
		m.numbers[k] = n
		m.kinds, m.example = append(m.kinds, k), append(m.example, v)
	}
	return n
}

// forgetKinds drops all kinds but the first so many.
func (m *model) forgetKinds(kept int) {
	for _, k := range m.kinds[kept:] {
		delete(m.numbers, k)
	}
	m.kinds, m.example = m.kinds[:kept], m.example[:kept]
}

func (m *model) kindOf(u int32) *kind { return &m.kinds[m.kind[u]] }

// recast changes the role of vertex u. That is safe straight after Prefer, or
// before solving afresh.
func (m *model) recast(u int32, r role) {
	k := *m.kindOf(u)
	k.role = r
	m.kind[u] = m.number(k, m.player[u])
}
