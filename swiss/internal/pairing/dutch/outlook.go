package dutch

import (
	"math"
	"slices"
)

// outlook is the C8 value of a set of downfloaters, less being better: how many
// the next bracket leaves beyond one for parity, and then their scores. Outlooks
// compare only between sets with the same scores.
type outlook uint64

const (
	ideal    outlook = 0              // the next bracket leaves one resident at most
	unknown  outlook = math.MaxUint64 // only the exact solver can tell
	hopeless outlook = unknown - 1    // the set breaks C4 or C5
)

// outlookOf returns the outlook of the floaters into scoregroup g.
func (e *engine) outlookOf(floaters []int32, g int) outlook {
	switch {
	case g < len(e.groups) && e.absorbs(floaters, g):
		return ideal
	case !e.completable(floaters, g):
		return hopeless
	case g == len(e.groups):
		return ideal
	case len(floaters)+len(e.residents(g)) > smallSize:
		return unknown
	}
	return e.searchOutlook(floaters, g)
}

// absorbs looks for proof that the outlook is ideal. False proves nothing.
func (e *engine) absorbs(floaters []int32, g int) bool {
	residents := e.residents(g)
	if len(floaters) > len(residents) {
		return false
	}
	if (len(floaters)+len(residents))%2 == 0 {
		return e.pairsAllBut(floaters, g, nobody) && e.completable(nil, g+1)
	}
	tries := 3
	for _, v := range slices.Backward(residents) {
		if e.odd && g == e.byeGroup && !e.takesBye(v) {
			continue
		}
		if e.pairsAllBut(floaters, g, v) && e.completable([]int32{v}, g+1) {
			return true
		}
		if tries--; tries == 0 {
			break
		}
	}
	return false
}

// pairsAllBut looks for proof that the bracket of the floaters and scoregroup g
// can pair everyone except one resident, or nobody.
func (e *engine) pairsAllBut(floaters []int32, g int, except int32) bool {
	// Each floater takes any resident, and Dirac's condition holds for the rest.
	if e.censusWith(e.groups[g].own, floaters).dense(2*len(floaters) + 1) {
		return true
	}
	e.nextList = appendExcept(append(e.nextList[:0], floaters...), e.residents(g), except)
	return e.pairOff(e.nextList, len(floaters)) ||
		len(e.nextList) >= smallSize && e.maximum(e.nextList, len(floaters), nil) == 0
}

// searchOutlook tries every set that a small next bracket could leave.
func (e *engine) searchOutlook(floaters []int32, g int) outlook {
	var room, left [smallSize]int32
	members := append(append(room[:0], floaters...), e.residents(g)...)
	s := e.newSearch(members, len(floaters))
	for k := len(members) % 2; k <= len(members); k += 2 {
		best := hopeless
		for floats := range subsets(len(members), k) {
			value := outlook(k/2)<<56 | outlook(s.scoreList(floats))
			if value < best && s.pairable(s.all&^floats) && e.completable(floats.appendOf(left[:0], members), g+1) {
				best = value
			}
		}
		if best != hopeless {
			return best
		}
	}
	return hopeless
}
