package dutch

import (
	"math"
	"slices"
)

// This file applies C8, which looks one bracket ahead, for the counted and small
// solvers and the notes.

// c8Value is the best that the next bracket can do with a set of floaters, less
// being better. Its top byte is the pairs that the bracket falls short of, and the
// rest the scores of its Limbo. Values compare only between sets of equal scores.
type c8Value uint64

const (
	ideal         c8Value = 0           // the next bracket leaves one resident at most
	incompletable c8Value = unknown - 1 // the set breaks C4 or C5
	unknown       c8Value = math.MaxUint64
)

// lookAhead returns the value of the floaters into scoregroup g if that is less
// than bar, and otherwise bar or more. It is unknown if the next bracket is not
// small and may not be ideal, or if the steps run out.
func (e *engine) lookAhead(floaters []int32, g int, bar c8Value) c8Value {
	switch {
	case e.stepsLeft < 0:
		return unknown
	case g < len(e.groups) && e.absorbs(floaters, g):
		return ideal
	case !e.completable(floaters, g):
		return incompletable
	case g == len(e.groups):
		return ideal
	case len(floaters)+len(e.residents(g)) > smallSize:
		return unknown
	}
	// Try every set that the next bracket could leave, the smallest first.
	var room, left [smallSize]int32
	members := append(append(room[:0], floaters...), e.residents(g)...)
	var next smallGraph
	next.build(e, members, len(floaters))
	const topByte = 56
	short := func(leaves int) c8Value { return c8Value(leaves/2) << topByte }
	for k := e.fewestFloaters(len(members), g+1); k <= len(members) && short(k) < bar; k += 2 {
		for floats := range next.leaving(k) {
			e.stepsLeft--
			if e.stepsLeft < 0 {
				return unknown
			}
			value := short(k) | c8Value(next.scoreList(floats))
			if value < bar && e.completable(floats.appendOf(left[:0], members), g+1) {
				bar = value
			}
		}
	}
	return bar
}

// absorbs looks for proof that the floaters are ideal for scoregroup g: a pairing
// of its bracket that leaves one of the last few residents at most, and keeps the
// round completable. False proves nothing.
func (e *engine) absorbs(floaters []int32, g int) bool {
	residents := e.residents(g)
	if len(floaters) > len(residents) {
		return false
	}
	if (len(floaters)+len(residents))%2 == 0 {
		return e.pairsAllBut(floaters, g, nobody) && e.completable(nil, g+1)
	}
	tries := 3 // where three fail, the cause is rarely the choice of resident
	for i := len(residents) - 1; i >= 0 && tries > 0; i-- {
		v := residents[i]
		if e.odd && g == e.byeGroup && !e.takesBye(v) {
			continue
		}
		if e.pairsAllBut(floaters, g, v) && e.completable(residents[i:i+1], g+1) {
			return true
		}
		tries--
	}
	return false
}

// pairsAllBut looks for proof that the bracket of the floaters and scoregroup g
// can pair everyone except one resident, or nobody.
func (e *engine) pairsAllBut(floaters []int32, g int, except int32) bool {
	// Each floater takes any resident, and Dirac's condition holds for the rest.
	if e.densityWith(e.groups[g].own, floaters).meetsDirac(2*len(floaters) + 1) {
		return true
	}
	e.list = appendExcept(append(e.list[:0], floaters...), e.residents(g), except)
	if e.pairOff(e.list, len(floaters)) {
		return true
	}
	if len(e.list) < smallSize { // lookAhead's search is quicker than a matching
		return false
	}
	e.stepsLeft -= matchingSteps * len(e.list)
	return e.maximum(e.list, len(floaters), nil) == 0
}

// nextFloaters is C8 as the handbook has it: it solves the bracket of the floaters
// and scoregroup g, and returns the scores of those whom that leaves.
func (e *engine) nextFloaters(floaters []int32, g int) (scores []int64) {
	next := new(bracket)
	e.open(next, g, floaters)
	e.solve(next)
	e.solvedAhead = next
	for _, v := range next.appendFloaters(nil) {
		scores = append(scores, e.f.Players[v].Score)
	}
	return scores
}

// worseAhead reports whether C8 is worse for one completable floater than for
// another of the same score.
func (e *engine) worseAhead(floater, other []int32, g int) bool {
	e.stepsLeft = e.steps
	value := e.lookAhead(floater, g, incompletable)
	if value == ideal {
		return false
	}
	if otherValue := e.lookAhead(other, g, value); max(value, otherValue) != unknown {
		return otherValue < value
	}
	a, b := e.nextFloaters(floater, g), e.nextFloaters(other, g)
	return len(a) > len(b) || len(a) == len(b) && slices.Compare(a, b) > 0
}
