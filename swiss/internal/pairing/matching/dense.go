package matching

// Dense is a graph stored as a matrix of bits, for finding maximum matchings of
// many similar sets of its vertices. It keeps the matching of the last set, so
// the next costs one search for an augmenting path for each vertex that differs.
//
// The search is Edmonds', in the form that never lists a blossom's vertices (H.
// N. Gabow, "An efficient implementation of Edmonds' algorithm", 1976).
type Dense struct {
	edges   Set // the rows, end to end
	mate    []int32
	matched Set // those whose mate counts
	free    Set // the others of the set in question
	useful  Set // the matched, less the trees of the searches that failed

	// The rest lasts for one search.
	unreached, outer Set
	apart            Set     // the outer vertices not known to share a blossom with the one being scanned
	queue            []int32 // the outer vertices, from the root
	via              []int32 // the way to the root: from outer u to mate[u], then to via[mate[u]], and so on
	base             []int32 // a union-find forest whose roots are the blossoms' bases
	mark             []int
	stamp            int
}

// NewDense returns a graph of n vertices without edges.
func NewDense(n int) *Dense {
	d := &Dense{matched: NewSet(n), free: NewSet(n), useful: NewSet(n), unreached: NewSet(n), outer: NewSet(n), apart: NewSet(n)}
	d.edges, d.mark = make(Set, n*len(d.free)), make([]int, n)
	d.mate, d.via, d.base = make([]int32, n), make([]int32, n), make([]int32, n)
	return d
}

// Neighbours returns the row of v, which the caller fills. The rows must be
// symmetric, and no vertex is its own neighbour.
func (d *Dense) Neighbours(v int32) Set { return d.edges[int(v)*len(d.free):][:len(d.free)] }

// Unmatched returns how many of the set a maximum matching of it leaves over,
// counting no further than most, which is positive.
func (d *Dense) Unmatched(set Set, most int) (unmatched int) {
	// The pairs that have an end outside the set are broken up.
	copy(d.free, d.matched)
	d.free.RemoveAll(set)
	for v := range d.free.shared(d.matched) {
		d.matched.Remove(v)
		d.matched.Remove(d.mate[v])
	}
	copy(d.free, set)
	d.free.RemoveAll(d.matched)

	// No later augmenting path passes through the tree of a search that failed.
	copy(d.useful, d.matched)
	for root := range set.shared(d.free) {
		d.free.Remove(root)
		if d.augment(root) {
			continue
		}
		copy(d.useful, d.unreached)
		unmatched++
		if unmatched == most {
			break
		}
	}
	return unmatched
}

// augment grows an alternating tree from root, and reports whether it came to a
// free vertex, in which case both are now matched.
func (d *Dense) augment(root int32) bool {
	copy(d.unreached, d.useful)
	clear(d.outer)
	clear(d.apart)
	d.mate[root], d.base[root], d.queue = None, root, d.queue[:0]
	if d.reach(root) {
		return true
	}
	for i := 0; i < len(d.queue); i++ {
		u := d.queue[i]
		for inner := range d.Neighbours(u).shared(d.unreached) {
			next := d.mate[inner]
			d.unreached.Remove(inner)
			d.unreached.Remove(next)
			d.via[inner], d.base[inner], d.base[next] = u, inner, next
			if d.reach(next) {
				return true
			}
		}
		if i > 0 && d.find(u) != d.find(d.queue[i-1]) {
			copy(d.apart, d.outer)
		}
		for v := range d.Neighbours(u).shared(d.apart) {
			d.apart.Remove(v)
			base := d.fork(u, v)
			if d.shrink(u, v, base) || d.shrink(v, u, base) {
				return true
			}
		}
	}
	return false
}

// reach makes u outer. If it has a free neighbour, reach flips the path from
// there to the root and reports true.
func (d *Dense) reach(u int32) bool {
	d.outer.Add(u)
	d.apart.Add(u)
	d.queue = append(d.queue, u)
	v := d.Neighbours(u).First(d.free)
	if v == None {
		return false
	}
	d.free.Remove(v)
	for _, end := range [2]int32{d.queue[0], v} {
		d.matched.Add(end)
		d.useful.Add(end)
	}
	for {
		old := d.mate[u]
		d.mate[u], d.mate[v] = v, u
		if old == None {
			return true
		}
		u, v = d.via[old], old
	}
}

// find returns the base of the blossom around v.
func (d *Dense) find(v int32) int32 {
	for d.base[v] != v {
		d.base[v] = d.base[d.base[v]]
		v = d.base[v]
	}
	return v
}

// fork returns the first base that the ways of two outer vertices to the root
// share. They climb in turns.
func (d *Dense) fork(a, b int32) int32 {
	for d.stamp++; ; a, b = b, a {
		if a == None {
			continue
		}
		a = d.find(a)
		if d.mark[a] == d.stamp {
			return a
		}
		d.mark[a], a = d.stamp, d.mate[a]
		if a != None {
			a = d.via[a]
		}
	}
}

// shrink puts one side of an odd cycle, from u up to base, into the blossom of
// base. Its inner vertices become outer, by the way round through across. It
// reports whether one of them ended the search.
func (d *Dense) shrink(u, across, base int32) bool {
	for d.find(u) != base {
		v := d.mate[u]
		d.via[u] = across
		if !d.outer.Has(v) && d.reach(v) {
			return true
		}
		// Only a base is redirected, so that the loop goes on through a blossom.
		for _, w := range [2]int32{u, v} {
			if d.base[w] == w {
				d.base[w] = base
			}
		}
		u, across = d.via[v], v
	}
	return false
}
