package dutch

import (
	"math/bits"
	"slices"
)

// This file finds the first exchange (4.3) that allows a best candidate.
//
// A player leaves S1 by floating or by being the lower of a pair inside it, and
// enters S1 by being the higher of a pair inside S2. So the size of the exchange
// and its difference of sums are costs of edges, below all the criteria. The
// second is the distance of those who cross from the line between S1 and S2.
//
// Distances would make every player a kind of their own. But of one kind it is
// the nearest who cross, so only those around the last crosser keep theirs. The
// nearer ones are charged in blocks a little too much, and the farther ones a
// little too little. Both errors favour a change, so if all the nearer blocks
// cross and none of the farther, the answer is the true one. If not, the guess of
// who crosses last is corrected.

// file is the players of one kind on one side, from the line outwards.
type file struct {
	kind     kind
	vertices []int32
	crossers int  // the guess
	before   int  // the guess before it
	active   bool // some have crossed in an attempt
}

// exchange returns S1 and S2 after the exchange, or nothing if the context ends.
func (r *remainder) exchange() (s1, s2 []int32) {
	r.e.used.exchanged++
	files := r.lineUp()
	lasting := len(r.kinds)
	for attempt, radius := 1, min(r.e.firstRadius, len(r.places)); ; attempt++ {
		r.forgetKinds(lasting)
		for _, f := range files {
			r.charge(f, radius)
		}
		if !r.match(r.words) {
			return nil, nil
		}
		if r.asGuessed() && r.chooseCrossers(0, r.pairs) && r.asGuessed() && r.chooseCrossers(r.pairs, len(r.places)) && r.asGuessed() {
			break
		}
		if r.e.err != nil {
			return nil, nil
		}
		// The radius ends the search at the latest when all keep their distances.
		if moved := r.guessAgain(files); !moved || attempt > 2*bits.Len(uint(len(r.places))) {
			files, radius = r.singleOut(files), min(2*radius, len(r.places))
		} else {
			r.levelOut(files, upper)
			r.levelOut(files, lower)
		}
	}
	for n, i := range r.places {
		u := int32(n)
		if n < r.pairs {
			u = int32(r.pairs - 1 - n)
		}
		if (n < r.pairs) != r.crossed(u) {
			s1 = append(s1, i)
		} else {
			s2 = append(s2, i)
		}
	}
	return s1, s2
}

// lineUp builds the model, numbering each side's vertices from the line outwards.
func (r *remainder) lineUp() (files []*file) {
	r.reset()
	s1 := slices.Clone(r.places[:r.pairs])
	slices.Reverse(s1)
	for side, places := range [][]int32{s1, r.places[r.pairs:]} {
		for _, i := range places {
			r.addMember(i, r.insider(i, upper+role(side), false))
		}
	}
	for _, k := range r.kinds {
		files = append(files, &file{kind: k})
	}
	for u, k := range r.kind {
		files[k].vertices = append(files[k].vertices, int32(u))
	}
	r.addLimbo()
	r.addOutside()
	return files
}

// charge gives the vertices of a file their kinds: exact within the radius of the
// guess, and beyond it in blocks that double in size.
func (r *remainder) charge(f *file, radius int) {
	for rest, size := f.vertices[f.crossers:], 1; len(rest) > 0; rest = rest[size:] {
		if done := len(f.vertices) - f.crossers - len(rest); done >= radius {
			size = done
			if !f.active {
				size = len(rest)
			}
		}
		size = min(size, len(rest))
		r.chargeBlock(f.kind, rest[:size], rest[0], -1)
	}
	for rest, size := f.vertices[:f.crossers], 1; len(rest) > 0; rest = rest[:len(rest)-size] {
		if done := f.crossers - len(rest); done >= radius {
			size = min(done, len(rest))
		}
		r.chargeBlock(f.kind, rest[len(rest)-size:], rest[len(rest)-1], +1)
	}
}

// chargeBlock charges a block the distance of one of its vertices, with a bias
// unless that is the only one.
func (r *remainder) chargeBlock(k kind, block []int32, like int32, bias int8) {
	if k.distance = like; k.role == lower {
		k.distance -= int32(r.pairs)
	}
	if len(block) > 1 {
		k.bias = bias
	}
	n := r.number(k, r.player[like])
	for _, u := range block {
		r.kind[u] = n
	}
}

// asGuessed reports whether all the nearer blocks cross and none of the farther.
func (r *remainder) asGuessed() bool {
	for u := range int32(len(r.places)) {
		if r.surprises(u) {
			return false
		}
	}
	return true
}

func (r *remainder) surprises(u int32) bool {
	bias := r.kinds[r.kind[u]].bias
	return bias != 0 && (bias > 0) != r.crossed(u)
}

// guessAgain takes the guesses from the matching, and reports whether any moved.
func (r *remainder) guessAgain(files []*file) (moved bool) {
	for _, f := range files {
		crossers := 0
		for _, u := range f.vertices {
			crossers += count[int](r.crossed(u))
		}
		moved = moved || crossers != f.crossers
		f.before, f.crossers, f.active = f.crossers, crossers, f.active || crossers > 0
	}
	return moved
}

// levelOut improves the guesses of one side. Whole blocks overshoot: where some
// files have gained crossers and others have lost them, the truth is likely to be
// that the nearest of all those in question cross.
func (r *remainder) levelOut(files []*file, side role) {
	var disputed []int32
	gained := 0
	for _, f := range files {
		if f.kind.role == side {
			disputed = append(disputed, f.vertices[min(f.before, f.crossers):max(f.before, f.crossers)]...)
			gained += max(0, f.crossers-f.before)
		}
	}
	if gained == 0 || gained == len(disputed) {
		return
	}
	slices.Sort(disputed)
	guesses, moved := make([]int, len(files)), false
	for i, f := range files {
		if guesses[i] = f.crossers; f.kind.role == side {
			nearer, _ := slices.BinarySearch(f.vertices, disputed[gained])
			guesses[i] = min(max(nearer, min(f.before, f.crossers)), max(f.before, f.crossers))
			moved = moved || guesses[i] != f.before
		}
	}
	r.e.used.levelled += count[int](moved)
	for i := 0; moved && i < len(files); i++ {
		files[i].crossers = guesses[i]
	}
}

// singleOut gives a file of its own to each player who crosses, or does not, out
// of turn. Past opponents or bans are the reason.
func (r *remainder) singleOut(files []*file) []*file {
	for _, f := range files {
		f.vertices = slices.DeleteFunc(f.vertices, func(u int32) bool {
			if !r.surprises(u) {
				return false
			}
			files = append(files, &file{kind: f.kind, vertices: []int32{u}})
			return true
		})
	}
	r.guessAgain(files)
	return files
}

// chooseCrossers makes the nearest of the vertices from..to cross that can (4.3,
// steps 3 and 4). It fails only if the context ends.
func (r *remainder) chooseCrossers(from, to int) bool {
	open := 0
	for u := int32(from); int(u) < to; u++ {
		open += count[int](r.kinds[r.kind[u]].bias == 0 && r.crossed(u))
	}
	for u := int32(from); int(u) < to && open > 0; u++ {
		k := r.kinds[r.kind[u]]
		if k.bias != 0 || !r.e.plain && !r.mayCross(u) {
			continue
		}
		if r.e.plain || !r.crossed(u) || !r.e.matcher.Loose(u) {
			_, err := r.e.matcher.Prefer(r.e.ctx, u, func(v int32) int { return count[int](!r.crosses(u, v)) })
			if r.e.fail(err) {
				return false
			}
		}
		if r.crossed(u) {
			r.recast(u, k.role|crossing)
			open--
		} else {
			r.recast(u, k.role|staying)
		}
	}
	return true
}

// mayCross reports false if the duals show that vertex u stays in every cheapest
// matching.
func (r *remainder) mayCross(u int32) bool {
	if !r.e.matcher.Loose(u) {
		return true // inside a blossom, asking would cost more than it saves
	}
	crosses := make([]bool, len(r.kinds))
	for k := range r.kinds {
		crosses[k] = r.crosser(r.kind[u], int32(k)) == &r.kinds[r.kind[u]]
	}
	for v, k := range r.kind {
		if crosses[k] && r.e.matcher.Tight(u, int32(v)) {
			return true
		}
	}
	return false
}

func (r *remainder) crossed(u int32) bool { return r.crosses(u, r.e.matcher.Mate(u)) }

// crosses reports whether vertex u changes sides if it is matched with v.
func (r *remainder) crosses(u, v int32) bool {
	return r.crosser(r.kind[u], r.kind[v]) == &r.kinds[r.kind[u]] && (r.kind[u] != r.kind[v] || u < v)
}

// crosser is the function of that name for the kind of a resident and any other.
func (r *remainder) crosser(resident, other int32) *kind {
	if r.kinds[other].zone != residentZone {
		return crosser(&r.kinds[resident], nil)
	}
	return crosser(&r.kinds[resident], &r.kinds[other])
}

func (r role) side() role { return r &^ (crossing | staying) }

// crosser returns which of a pair changes sides, if either. B is nil if a floats.
func crosser(a, b *kind) *kind {
	switch {
	case b == nil && a.role.side() == upper:
		return a
	case b == nil || a.role.side() != b.role.side():
		return nil
	case a.distance < b.distance:
		return a
	}
	return b
}

// chargeExchange adds what an edge means for the exchange, and reports whether
// the roles allow it.
func (m *model) chargeExchange(a, b *kind, sum []uint64) bool {
	c := crosser(a, b)
	for _, k := range [2]*kind{a, b} {
		if k != nil && (k.role&crossing != 0 && k != c || k.role&staying != 0 && k == c) {
			return false
		}
	}
	if c != nil {
		m.exchanged.add(sum, count[uint64](c.role.side() == upper))
		m.distance.add(sum, uint64(2*c.distance+int32(c.bias)+1))
	}
	return true
}
