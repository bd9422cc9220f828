package dutch

import "github.com/arbiter/arbiter/swiss/internal/pairing"

// cost adds to sum what an edge between two kinds means for each criterion, and
// reports whether there is such an edge. The zones of its ends say where the game
// is played:
//
//   - with a resident and one of the bracket, in the bracket;
//   - with one of the next scoregroup and one no lower, in the next bracket;
//   - otherwise beyond it. That includes two MDPs, who may meet only as far as C4
//     is concerned, and the bye.
//
// Two residents who are matched are always a pair of the bracket: to float both and
// have them meet later would only be worse on C6.
func (m *model) cost(x, y int32, sum []uint64) bool {
	if m.kinds[x].zone > m.kinds[y].zone {
		x, y = y, x
	}
	a, b := &m.kinds[x], &m.kinds[y]
	switch {
	case b.zone == byeZone && !a.takesBye:
		return false
	case b.zone == byeZone:
		m.chargeBye(a, sum)
	case b.zone != standInZone && !m.leaveTogether(x, y) && !m.chargeAbsolute(x, y, sum):
		return false
	}
	switch b.zone {
	case residentZone:
		return m.chargePair(x, y, sum)
	case nextZone:
		return a.zone == nextZone || m.chargeFloat(a, sum)
	default:
		return m.chargeBeyond(a, sum) && m.chargeBeyond(b, sum)
	}
}

func (m *model) chargeBye(a *kind, sum []uint64) {
	if m.e.lenient {
		m.secondBye.Add(sum, uint64(a.secondBye))
		m.byeScore.Add(sum, uint64(a.height))
	}
	if a.unplayed > 0 {
		m.unplayed.Add(sum, uint64(a.unplayed))
	}
}

// chargeAbsolute applies C3 and the large bans, and C1 if it has a cost.
func (m *model) chargeAbsolute(x, y int32, sum []uint64) bool {
	a, b := &m.kinds[x], &m.kinds[y]
	if a.guaranteed&b.guaranteed != 0 {
		if !m.e.lenient {
			return false
		}
		m.clashes.Add(sum, 1)
	}
	if m.rematchRule == chargeRematches {
		u, v := m.example[x], m.example[y]
		if times := uint64(m.e.meetings(u, v)); times > 0 {
			m.rematches.Add(sum, 1)
			m.meetings.Add(sum, times*times)
			m.repeaters.Add(sum, m.e.rematched[u]+m.e.rematched[v])
		}
	}
	return !m.e.classesBanned(a.banClass, b.banClass)
}

// chargePair is for a pair of the bracket; y is a resident.
func (m *model) chargePair(x, y int32, sum []uint64) bool {
	a, b := &m.kinds[x], &m.kinds[y]
	sameHalf := a.role == b.role && (a.role == inS1 || a.role == inS2)
	if a.role == inLimbo || sameHalf || a.role.beforeExchange() && !m.chargeExchange(a, b, sum) {
		return false
	}
	c := m.e.colourFaults(m.example[x], m.example[y])
	m.wide.Add(sum, uint64(c.wide))
	m.third.Add(sum, uint64(c.third))
	m.denied.Add(sum, uint64(c.denied))
	m.strong.Add(sum, uint64(c.strong))
	for round, f := range b.floats {
		if f == pairing.Up && a.zone == mdpZone {
			m.upAgain[round].Add(sum, 1)
			m.upScores[round][a.band].Add(sum, 1)
		}
	}
	return true
}

// chargeFloat is for a floater of the bracket.
func (m *model) chargeFloat(a *kind, sum []uint64) bool {
	if a.role == paired || a.role == inS1 || a.role.beforeExchange() && !m.chargeExchange(a, nil, sum) {
		return false
	}
	m.floaters.Add(sum, 1)
	if a.zone == mdpZone {
		m.floaterScores[a.band].Add(sum, 1)
	}
	for round, f := range a.floats {
		switch {
		case f != pairing.Down:
		case a.zone == mdpZone:
			m.downScores[round][a.band].Add(sum, 1)
		default:
			m.downAgain[round].Add(sum, 1)
		}
	}
	return true
}

// chargeBeyond is for a vertex that neither this bracket nor the next pairs.
func (m *model) chargeBeyond(a *kind, sum []uint64) bool {
	switch a.zone {
	case mdpZone:
		m.beyondScores[a.band].Add(sum, 1)
	case residentZone:
		m.beyondScores[len(m.floaterScores)].Add(sum, 1)
	case nextZone:
	default:
		return true
	}
	m.beyond.Add(sum, 1)
	return a.zone == nextZone || m.chargeFloat(a, sum)
}
