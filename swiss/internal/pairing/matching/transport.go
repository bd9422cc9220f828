package matching

import (
	"context"
	"math"
	"slices"
)

// transport is the fractional matching as a flow: each site sends as much as it
// has vertices, and takes as much. Half of what two sites send each other is the
// number of pairs between them. It is solved by shortest paths (the Hungarian
// method), one level of cost after another, each on the routes that the levels
// before left without slack.
//
// The invariant is that no route costs less than the prices of its two ends, and
// that one with a flow costs just that. So once all is sent, no flow is cheaper.
type transport struct {
	sites []site

	routes [][]route // of each sender, on this level
	store  []route
	flow   []int32 // by taker and then sender

	senders, takers []terminal

	// Of one search: the senders and the takers that have a distance, and the
	// takers at the least distance that are still to be passed through.
	reached, seen, nearest []int32
}

// site is all the vertices of a kind, or a single vertex.
type site struct{ vertex, size int32 }

type route struct {
	to   int32
	cell int32 // where its costs are in the costTable
	cost int64 // on this level
}

// terminal is a site as a sender or as a taker.
type terminal struct {
	price    int64
	distance int64 // far between searches
	left     int32 // still to send or take
	from     int32 // the terminal before it on the shortest path
	last     int32 // of a taker: the latest sender to it
}

// far is beyond any path, which has at most maxByVertex edges each way, of less
// than MaxTotal.
const far = math.MaxInt64

// reset readies t for its sites, with no routes.
func (t *transport) reset() {
	n := len(t.sites)
	t.routes, t.flow = resize(t.routes, n), resize(t.flow, n*n)
	t.senders, t.takers = resize(t.senders, n), resize(t.takers, n)
	t.store = slices.Grow(t.store[:0], n*n)
	for a := range t.routes {
		t.routes[a] = t.store[a*n : a*n]
	}
}

// price returns twice the dual of a site. The problem is symmetric, so the mean
// of best prices both ways is a best one.
func (t *transport) price(a int32) int64 { return t.senders[a].price + t.takers[a].price }

// nextLevel drops the routes that have slack, which carry nothing, and gives the
// others their next cost.
func (t *transport) nextLevel(costs []uint64) {
	for a, routes := range t.routes {
		kept, price := routes[:0], t.price(int32(a))
		for _, r := range routes {
			if 2*r.cost == price+t.price(r.to) {
				kept = append(kept, route{r.to, r.cell, int64(costs[r.cell])})
			}
		}
		t.routes[a] = kept
	}
}

// firstPrices begins a level with nothing sent, and no route under its prices.
//
// The takers may start at any price. Guess takes that of the last route, since
// callers put last the vertices that take whoever is left. What a vertex costs
// wherever it goes is then not discovered by a search through all of those.
func (t *transport) firstPrices(guess bool) {
	takers := t.takers
	for a, routes := range t.routes {
		takers[a] = terminal{distance: far, left: t.sites[a].size}
		if guess && len(routes) > 0 {
			takers[a].price = routes[len(routes)-1].cost
		}
	}
	for a, routes := range t.routes {
		price := int64(far)
		for _, r := range routes {
			price = min(price, r.cost-takers[r.to].price)
		}
		t.senders[a] = terminal{price: price, distance: far, left: t.sites[a].size}
	}
}

// keepFlow keeps what the level before sent by each sender's cheapest routes.
func (t *transport) keepFlow() {
	n := int32(len(t.sites))
	for a := range n {
		s := &t.senders[a]
		for _, r := range t.routes[a] {
			flow, taker := &t.flow[r.to*n+a], &t.takers[r.to]
			if *flow > 0 && r.cost == s.price+taker.price {
				s.left, taker.left, taker.last = s.left-*flow, taker.left-*flow, a
			} else {
				*flow = 0
			}
		}
	}
}

// solve reports whether all can be sent.
func (t *transport) solve(ctx context.Context) (bool, error) {
	for a := range int32(len(t.sites)) {
		if a%32 == 0 { // often enough to stop promptly
			if err := ctx.Err(); err != nil {
				return false, err
			}
		}
		for t.senders[a].left > 0 {
			end := t.search(a)
			if end == None {
				return false, nil
			}
			t.reprice(t.takers[end].distance)
			t.send(a, end)
		}
	}
	return true, nil
}

// search returns the nearest taker that has room, or None.
func (t *transport) search(start int32) int32 {
	t.reached, t.seen, t.nearest = t.reached[:0], t.seen[:0], t.nearest[:0]
	n, distance := int32(len(t.sites)), int64(0)
	end := t.reach(start, None, 0)
	for next := 0; end == None; next++ {
		if next == len(t.nearest) {
			distance, end = t.goFarther(distance)
			if end != None || distance == far {
				break
			}
		}
		// A full taker leads on to those who send to it. As a rule that is only one.
		b := t.nearest[next]
		flows, senders := t.flow[b*n:], t.routes[b]
		if a := t.takers[b].last; flows[a] == t.sites[b].size {
			senders = []route{{to: a}}
		}
		for i := 0; i < len(senders) && end == None; i++ {
			if a := senders[i].to; flows[a] > 0 && t.senders[a].distance == far {
				end = t.reach(a, b, distance)
			}
		}
	}
	return end
}

// reach adds sender a to the search, and returns a taker with room that is no
// farther, or None.
func (t *transport) reach(a, from int32, distance int64) int32 {
	s := &t.senders[a]
	s.from, s.distance, t.reached = from, distance, append(t.reached, a)
	for _, r := range t.routes[a] {
		taker := &t.takers[r.to]
		d := distance + r.cost - s.price - taker.price
		if d >= taker.distance {
			continue
		}
		if taker.distance == far {
			t.seen = append(t.seen, r.to)
		}
		taker.distance, taker.from = d, a
		if d > distance {
			continue
		}
		if taker.left > 0 {
			return r.to
		}
		t.nearest = append(t.nearest, r.to)
	}
	return None
}

// goFarther lists the nearest takers beyond a distance. It returns theirs, and one
// that has room or None.
func (t *transport) goFarther(beyond int64) (distance int64, end int32) {
	distance, end = far, None
	known := len(t.nearest)
	for _, b := range t.seen {
		taker := &t.takers[b]
		if taker.distance <= beyond || taker.distance > distance {
			continue
		}
		if taker.distance < distance {
			distance, end, t.nearest = taker.distance, None, t.nearest[:known]
		}
		t.nearest = append(t.nearest, b)
		if taker.left > 0 {
			end = b
		}
	}
	return distance, end
}

// reprice ends a search, and leaves the paths up to a distance without slack.
func (t *transport) reprice(distance int64) {
	for _, a := range t.reached {
		s := &t.senders[a]
		s.price, s.distance = s.price+distance-s.distance, far
	}
	for _, b := range t.seen {
		taker := &t.takers[b]
		taker.price, taker.distance = taker.price-max(0, distance-taker.distance), far
	}
}

// send moves as much as it can along the path that search found.
func (t *transport) send(start, end int32) {
	n := int32(len(t.sites))
	amount := min(t.senders[start].left, t.takers[end].left)
	for a := t.takers[end].from; a != start; a = t.takers[t.senders[a].from].from {
		amount = min(amount, t.flow[t.senders[a].from*n+a])
	}
	t.senders[start].left -= amount
	t.takers[end].left -= amount
	for b := end; b != None; {
		a := t.takers[b].from
		t.flow[b*n+a] += amount
		t.takers[b].last = a
		b = t.senders[a].from
		if b != None {
			t.flow[b*n+a] -= amount
		}
	}
}
