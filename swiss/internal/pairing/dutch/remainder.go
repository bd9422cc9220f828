package dutch

import "slices"

// remainder is what is left of a bracket once its movers are settled.
type remainder struct {
	*model
	places, limbo []int32
	pairs         int
	best          []uint64 // the cost that a matching of it must have
}

func (r *remainder) addLimbo() {
	for _, i := range r.limbo {
		r.addMember(i, r.insider(i, inLimbo, false))
	}
}

// transpose finds the first transposition of s2 that makes a best candidate, and
// reports whether there is one.
func (r *remainder) transpose(s1, s2 []int32) bool {
	r.reset()
	for _, i := range s1 {
		r.addMember(i, r.insider(i, top, false))
	}
	for _, i := range s2 {
		r.addMember(i, r.insider(i, bottom, false))
	}
	r.addLimbo()
	return r.solve(r.criteria) && slices.Equal(r.total(), r.best) && r.assign(int32(len(s1)))
}
