package dutch

import (
	"math/bits"
	"slices"
)

// Their distances in an exchange would make every player a kind of their own. But
// of one kind it is the nearest who are swapped, as a rule. So this file guesses how
// many are, and only the players around the last keep their distances.
//
// The nearer ones are charged in blocks a little too much, and the farther ones a
// little too little. Both errors favour a departure from the guess. So if all the
// nearer blocks are swapped even so, and none of the farther, then they are in every
// exchange that is cheapest at the true distances: one that departs from the guess is
// no cheaper with the errors, and so is dearer without them. If not, the guess is
// corrected.

// queue is the vertices of one kind in one half, in the order in which they are likely
// to be swapped: from the line between S1 and S2 outwards.
type queue struct {
	kind          kind
	vertices      []int32
	guess, before int  // how many are swapped: this guess and the last
	active        bool // some have been in an attempt
}

func (r *remainder) formQueues() (queues []*queue) {
	for _, k := range r.kinds {
		queues = append(queues, &queue{kind: k})
	}
	for u, k := range r.kind {
		queues[k].vertices = append(queues[k].vertices, int32(u))
	}
	return queues
}

// matchInBlocks leaves the matcher with the first exchange. It fails only if the
// context ends.
func (r *remainder) matchInBlocks(queues []*queue) bool {
	lasting, line, end := len(r.kinds), int32(r.pairs), int32(len(r.places))
	for attempt, radius := 1, min(r.e.firstRadius, len(r.places)); ; attempt++ {
		r.forgetKinds(lasting)
		for _, q := range queues {
			r.formBlocks(q, radius)
		}
		if !r.match(r.Words) {
			return false
		}
		// Each choice can move the matching, so the check is made after each.
		if r.asGuessed() && r.chooseSwapped(0, line) && r.asGuessed() && r.chooseSwapped(line, end) && r.asGuessed() {
			return true
		}
		if r.e.err != nil {
			return false
		}
		// Guessing gets a logarithmic number of attempts. After that the radius doubles,
		// which ends the search at the latest when all keep their distances.
		moved := r.guessAgain(queues)
		if moved && attempt <= 2*bits.Len(uint(end)) {
			r.levelOut(queues, originalS1)
			r.levelOut(queues, originalS2)
		} else {
			queues, radius = r.singleOut(queues), min(2*radius, len(r.places))
		}
	}
}

// formBlocks gives the vertices of a queue their kinds: exact within the radius of
// the guess, and beyond it in blocks that double in size. A queue that has had no
// swap needs only one block there.
func (r *remainder) formBlocks(q *queue, radius int) {
	for rest, size := q.vertices[q.guess:], 1; len(rest) > 0; rest = rest[size:] {
		if done := len(q.vertices) - q.guess - len(rest); done >= radius {
			size = min(done, len(rest))
			if !q.active {
				size = len(rest)
			}
		}
		r.chargeBlock(q.kind, rest[:size], rest[0], -1)
	}
	for rest, size := q.vertices[:q.guess], 1; len(rest) > 0; rest = rest[:len(rest)-size] {
		if done := q.guess - len(rest); done >= radius {
			size = min(done, len(rest))
		}
		r.chargeBlock(q.kind, rest[len(rest)-size:], rest[len(rest)-1], +1)
	}
}

// chargeBlock charges a block the distance of one of its vertices, with a bias
// unless that is the only one.
func (r *remainder) chargeBlock(k kind, block []int32, like int32, bias int8) {
	k.distance = like - int32(r.pairs)*count[int32](k.role == originalS2)
	if len(block) > 1 {
		k.bias = bias
	}
	n := r.number(k, r.player[like])
	for _, u := range block {
		r.kind[u] = n
	}
}

// asGuessed reports whether all the nearer blocks are swapped and none of the farther.
func (r *remainder) asGuessed() bool {
	for u := range int32(len(r.places)) {
		if r.surprises(u) {
			return false
		}
	}
	return true
}

// surprises reports whether vertex u is in a block, and departs from the guess.
func (r *remainder) surprises(u int32) bool {
	bias := r.kindOf(u).bias
	return bias != 0 && (bias > 0) != r.isSwapped(u)
}

// guessAgain takes the guesses from the matching, and reports whether any moved.
func (r *remainder) guessAgain(queues []*queue) (moved bool) {
	for _, q := range queues {
		swapped := 0
		for _, u := range q.vertices {
			swapped += count[int](r.isSwapped(u))
		}
		moved = moved || swapped != q.guess
		q.before, q.guess, q.active = q.guess, swapped, q.active || swapped > 0
	}
	return moved
}

// levelOut improves the guesses of one half, which only saves attempts. Whole
// blocks overshoot: where some queues have gained and others have lost, the truth
// is likely to be that the nearest of all those in question are swapped.
func (r *remainder) levelOut(queues []*queue, half role) {
	var disputed []int32
	gained := 0
	for _, q := range queues {
		if q.kind.role == half {
			disputed = append(disputed, q.vertices[min(q.before, q.guess):max(q.before, q.guess)]...)
			gained += max(0, q.guess-q.before)
		}
	}
	if gained == 0 || gained == len(disputed) {
		return
	}
	slices.Sort(disputed)
	guesses, moved := make([]int, len(queues)), false
	for i, q := range queues {
		guesses[i] = q.guess
		if q.kind.role == half {
			nearer, _ := slices.BinarySearch(q.vertices, disputed[gained])
			guesses[i] = min(max(nearer, min(q.before, q.guess)), max(q.before, q.guess))
			moved = moved || guesses[i] != q.before
		}
	}
	r.e.used.levelled += count[int](moved)
	for i := 0; moved && i < len(queues); i++ { // the guesses before have failed already
		queues[i].guess = guesses[i]
	}
}

// singleOut gives a queue of their own to each player who is swapped, or is not,
// out of turn. Past opponents or bans are the reason.
func (r *remainder) singleOut(queues []*queue) []*queue {
	for _, q := range queues {
		for _, u := range q.vertices {
			if r.surprises(u) {
				queues = append(queues, &queue{kind: q.kind, vertices: []int32{u}})
			}
		}
		q.vertices = slices.DeleteFunc(q.vertices, r.surprises)
	}
	r.guessAgain(queues)
	return queues
}
