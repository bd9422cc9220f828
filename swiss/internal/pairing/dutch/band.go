package dutch

import (
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Each score among the MDPs takes six digits (C7, C8, C18 to C21), and kinds of its
// own. Where a large club may not meet, hundreds of scores can pile up, though only a
// few MDPs are paired. So this file counts a run of scores as one band.
//
// If all of a band fare alike in a cheapest matching, each of its digits counts
// none of them or all. None cannot be bettered by telling their scores apart. All
// is the least that any candidate has, given the digits before, so it leaves no
// choice either. C18 and C20 depend only on who floats, which C7 has then settled. By
// induction over the digits, the cheapest matchings are the same as with a band for
// each score.

// bands divides the MDPs of a bracket.
type bands struct {
	scoreOf []int32 // for each MDP, which of the MDPs' scores it has, from the highest
	bandOf  []int32 // for each MDP
	begins  []bool  // for each score, whether a band begins with it
	splits  int
}

// formBands gives each of the first scores a band, and all the others one.
func (m *model) formBands() {
	e, mdps := m.e, m.b.members[:m.b.mdps]
	m.scoreOf, m.begins, m.splits = m.scoreOf[:0], m.begins[:0], 0
	for i, v := range mdps {
		if i == 0 || e.players[v].group != e.players[mdps[i-1]].group {
			m.begins = append(m.begins, len(m.begins) <= e.large/2)
		}
		m.scoreOf = append(m.scoreOf, int32(len(m.begins)-1))
	}
	m.layOut()
}

// layOut numbers the bands, and gives them their digits.
func (m *model) layOut() {
	var sizes []uint64
	m.bandOf = m.bandOf[:0]
	for i, score := range m.scoreOf {
		if m.begins[score] && (i == 0 || score != m.scoreOf[i-1]) {
			sizes = append(sizes, 0)
		}
		sizes[len(sizes)-1]++
		m.bandOf = append(m.bandOf, int32(len(sizes)-1))
	}
	m.layout = m.e.newLayout(m.b, sizes, m.topscorers)
}

// fate is all that the lists of scores know about an MDP in a matching.
type fate struct {
	zone    zone    // of its opponent; lowerZone for any beyond the next bracket
	upAgain [2]bool // C19 and C21
}

func (m *model) fate(mdp int) fate {
	switch k := m.kindOf(m.e.matcher.Mate(int32(mdp))); k.zone {
	case residentZone:
		return fate{k.zone, [2]bool{k.floats[0] == pairing.Up, k.floats[1] == pairing.Up}}
	case nextZone:
		return fate{zone: k.zone}
	default:
		return fate{zone: lowerZone}
	}
}

// splitBands splits each band of several scores whose MDPs do not fare alike in
// the current matching, and reports whether there was one.
func (m *model) splitBands() (split bool) {
	for band := range int32(len(m.floaterScores)) {
		from, _ := slices.BinarySearch(m.bandOf, band)
		to, _ := slices.BinarySearch(m.bandOf, band+1)
		var inZone [lowerZone + 1]int
		alike := true
		for mdp := from; mdp < to; mdp++ {
			inZone[m.fate(mdp).zone]++
			alike = alike && m.fate(mdp) == m.fate(from)
		}
		if alike || m.scoreOf[from] == m.scoreOf[to-1] {
			continue
		}
		// It is likely to be the highest who are paired, and the next highest in the
		// next bracket. A cut in the middle is for when it is not.
		for _, at := range []int{inZone[residentZone], inZone[residentZone] + inZone[nextZone], (to - from) / 2} {
			score := int(m.scoreOf[min(from+at, to-1)])
			m.begins[score], m.begins[min(score+1, len(m.begins)-1)] = true, true
		}
		split = true
	}
	if !split {
		return false
	}
	m.splits++
	m.e.used.banded++
	if m.splits > 2*bits.Len(uint(len(m.begins))) { // halving should have ended by now
		m.begins = slices.Repeat([]bool{true}, len(m.begins))
	}
	m.layOut()
	return true
}
