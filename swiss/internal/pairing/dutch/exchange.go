package dutch

import "slices"

// This file finds the first exchange (4.3) that allows a best candidate.
//
// A player leaves S1 by floating or by being the lower of a pair inside it, and
// enters S1 by being the higher of a pair inside S2. So the size of the exchange
// (step 1) and its difference of sums (step 2) are costs of edges, below all the
// criteria. The second is the distance of the swapped players from the line between
// S1 and S2. Steps 3 and 4 prefer the nearest, and are decided one player at a time.
//
// The model numbers each half from the line outwards, S1 first.

// exchange returns S1 and S2 after the exchange, or nothing if the context ends.
func (r *remainder) exchange() (s1, s2 []int32) {
	r.e.used.exchanged++
	outwards := slices.Clone(r.places)
	slices.Reverse(outwards[:r.pairs])
	r.reset()
	r.addMembers(outwards[:r.pairs], originalS1)
	r.addMembers(outwards[r.pairs:], originalS2)
	queues := r.formQueues()
	r.addMembers(r.limbo, inLimbo)
	r.addBelow()
	if !r.matchInBlocks(queues) {
		return nil, nil
	}
	for u, i := range outwards {
		if (u < r.pairs) != r.isSwapped(int32(u)) {
			s1 = append(s1, i)
		} else {
			s2 = append(s2, i)
		}
	}
	slices.Sort(s1)
	slices.Sort(s2)
	return s1, s2
}

// chooseSwapped swaps the nearest of the vertices from..to that can be (4.3, steps
// 3 and 4), leaving blocks alone. It fails only if the context ends.
func (r *remainder) chooseSwapped(from, to int32) bool {
	e, open := r.e, 0 // step 1 has fixed how many are swapped
	for u := from; u < to; u++ {
		open += count[int](r.kindOf(u).bias == 0 && r.isSwapped(u))
	}
	for u := from; u < to && open > 0; u++ {
		if r.kindOf(u).bias != 0 || !e.plain && !r.maySwap(u) {
			continue
		}
		if alreadySo := !e.plain && r.isSwapped(u) && e.matcher.Loose(u); !alreadySo {
			_, err := e.matcher.Prefer(e.ctx, u, func(v int32) int { return count[int](!r.swaps(u, v)) })
			if e.fail(err) {
				return false
			}
		}
		decision := staying
		if r.isSwapped(u) {
			decision, open = swapping, open-1
		}
		r.recast(u, r.kindOf(u).role|decision)
	}
	return true
}

// maySwap reports false if the duals show that vertex u stays in every cheapest
// matching, which spares the matcher most of the questions.
func (r *remainder) maySwap(u int32) bool {
	if !r.e.matcher.Loose(u) {
		return true // inside a blossom, asking would cost more than it saves
	}
	own, swaps := r.kindOf(u), make([]bool, len(r.kinds))
	for k := range r.kinds {
		swaps[k] = swappedOf(own, &r.kinds[k]) == own
	}
	for v, k := range r.kind {
		if swaps[k] && r.e.matcher.Tight(u, int32(v)) {
			return true
		}
	}
	return false
}

func (r *remainder) isSwapped(u int32) bool { return r.swaps(u, r.e.matcher.Mate(u)) }

// swaps reports whether vertex u is swapped if it is matched with v. Of two of
// one kind, the nearer is.
func (r *remainder) swaps(u, v int32) bool {
	own, other := r.kindOf(u), r.kindOf(v)
	return swappedOf(own, other) == own && (own != other || u < v)
}

// swappedOf returns which of a resident and its mate is swapped, if either. The
// resident floats if b is nil, or no resident.
func swappedOf(a, b *kind) *kind {
	floats := b == nil || b.zone != residentZone
	switch {
	case floats && a.role.half() == originalS1:
		return a
	case floats || a.role.half() != b.role.half():
		return nil
	case a.distance < b.distance:
		return a
	}
	return b
}

// chargeExchange adds what an edge means for the exchange, and reports whether
// the roles allow it.
func (m *model) chargeExchange(a, b *kind, sum []uint64) bool {
	swapped := swappedOf(a, b)
	for _, k := range [2]*kind{a, b} {
		if k != nil && (k.role&swapping != 0 && k != swapped || k.role&staying != 0 && k == swapped) {
			return false
		}
	}
	if swapped != nil {
		// Distances are doubled to make room for the bias, and raised to stay positive.
		m.exchanged.Add(sum, count[uint64](swapped.role.half() == originalS1))
		m.distance.Add(sum, uint64(2*swapped.distance+int32(swapped.bias)+1))
	}
	return true
}
