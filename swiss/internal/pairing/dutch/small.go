package dutch

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// This file solves a small bracket by branch and bound over all its candidates,
// on bit sets. The time is exponential, and a few microseconds at this size.

// smallSize is the most players that the packed costs and keys have room for.
const smallSize = 12

// smallSteps is where the exact solver becomes the quicker.
const smallSteps = 5000

// set is a set of places in a small bracket.
type set uint16

func (s set) first() int32     { return int32(bits.TrailingZeros16(uint16(s))) }
func (s set) size() int        { return bits.OnesCount16(uint16(s)) }
func (s set) has(i int32) bool { return s>>i&1 != 0 }

// appendOf appends the members at the places of s.
func (s set) appendOf(list, members []int32) []int32 {
	for ; s != 0; s &= s - 1 {
		list = append(list, members[s.first()])
	}
	return list
}

// subsets yields the sets of k of the first n places (HAKMEM, item 175).
func subsets(n, k int) iter.Seq[set] {
	return func(yield func(set) bool) {
		for s := set(1)<<k - 1; s < 1<<n && yield(s) && s != 0; {
			carried := s + s&-s
			s = carried | (s^carried)>>(2+s.first())
		}
	}
}

// quality holds C10 to C17 in four bits each, and then C18 to C21 in sixteen.
type quality struct{ counts, lists uint64 }

func (q quality) plus(r quality) quality { return quality{q.counts + r.counts, q.lists + r.lists} }

func (q quality) less(r quality) bool {
	return q.counts < r.counts || q.counts == r.counts && q.lists < r.lists
}

// option is the best candidate with a given set of downfloaters.
type option struct {
	floats   set
	scores   uint64 // C7
	unplayed int32  // C9
	quality  quality
	key      [3]uint64 // its place in the order of candidates
	mate     [smallSize]int8
}

// before compares on everything but C8.
func (o *option) before(p *option) bool {
	switch {
	case o.scores != p.scores:
		return o.scores < p.scores
	case o.unplayed != p.unplayed:
		return o.unplayed < p.unplayed
	case o.quality != p.quality:
		return o.quality.less(p.quality)
	}
	return slices.Compare(o.key[:], p.key[:]) < 0
}

// search is a small bracket as bit sets.
type search struct {
	all, movers set
	lower       [smallSize]set    // the legal opponents of lower rank
	weight      [smallSize]uint64 // of a mover's score in a list; see scoreList
}

func (e *engine) newSearch(members []int32, movers int) search {
	s := search{all: 1<<len(members) - 1, movers: 1<<movers - 1}
	for i, v := range members {
		for j := max(i+1, movers); j < len(members); j++ {
			if e.legal(v, members[j]) {
				s.lower[i] |= 1 << j
			}
		}
	}
	sum := uint64(0)
	for i := movers - 1; i >= 0; i-- {
		s.weight[i] = sum + 1
		if i+1 < movers && e.players[members[i]].group == e.players[members[i+1]].group {
			s.weight[i] = s.weight[i+1]
		}
		sum += s.weight[i]
	}
	return s
}

// scoreList returns a number that orders lists of movers' scores as the rules
// do: each score outweighs all the lower ones together.
func (s *search) scoreList(places set) (sum uint64) {
	for places &= s.movers; places != 0; places &= places - 1 {
		sum += s.weight[places.first()]
	}
	return sum
}

func (s *search) pairable(rest set) bool {
	if rest == 0 {
		return true
	}
	i := rest.first()
	for opponents := s.lower[i] & rest; opponents != 0; opponents &= opponents - 1 {
		if s.pairable(rest &^ (1<<i | opponents&-opponents)) {
			return true
		}
	}
	return false
}

// solveSmall reports false if b is too large or too slow, or if C8 needs the exact solver.
func (e *engine) solveSmall(b *bracket) bool {
	n := len(b.members)
	if n > smallSize {
		return false
	}
	b.clear()
	if n == 1 {
		return true
	}
	s := smallSolver{search: e.newSearch(b.members, b.movers)}
	s.pricePairs(e, b)
	for k := n % 2; k <= n; k += 2 {
		e.options = e.options[:0]
		for floats := range subsets(n, k) {
			if s.bestWith(e, b, floats) {
				e.options = append(e.options, s.best)
			}
		}
		if s.steps == smallSteps {
			return false
		}
		best, known := e.lookAhead(b)
		if !known {
			return false
		}
		if best != nil {
			for i := range b.mate {
				b.mate[i] = int32(best.mate[i])
			}
			return true
		}
	}
	return false
}

// lookAhead returns the best of e.options once C4, C5 and C8 are counted, or
// nil if none can be completed.
func (e *engine) lookAhead(b *bracket) (best *option, known bool) {
	var room [smallSize]int32
	bestOutlook := hopeless
	for options := e.options; len(options) > 0 && bestOutlook != ideal; options = options[1:] {
		o := bringFirst(options)
		if best != nil && o.scores != best.scores {
			break
		}
		floaters := o.floats.appendOf(room[:0], b.members)
		if best == nil && !slices.ContainsFunc(options[1:], func(p option) bool { return p.scores == o.scores }) {
			if e.completable(floaters, b.group+1) { // C8 has nothing to decide
				return o, true
			}
			continue
		}
		switch value := e.outlookOf(floaters, b.group+1); {
		case value == unknown:
			return nil, false
		case value < bestOutlook:
			best, bestOutlook = o, value
		}
	}
	return best, true
}

// bringFirst is one step of a selection sort; most searches need only one.
func bringFirst(options []option) *option {
	least := 0
	for i := range options {
		if options[i].before(&options[least]) {
			least = i
		}
	}
	options[0], options[least] = options[least], options[0]
	return &options[0]
}

// smallSolver finds the option for one set of downfloaters after another.
type smallSolver struct {
	search
	price       [smallSize][smallSize]quality
	trial, best option
	found       bool
	bar         quality // what a candidate must be less than to be worth a look
	steps       int
}

func (s *smallSolver) pricePairs(e *engine, b *bracket) {
	for i, v := range b.members {
		for opponents := s.lower[i]; opponents != 0; opponents &= opponents - 1 {
			j := opponents.first()
			c := e.colourFaults(v, b.members[j])
			q := quality{counts: uint64(c.wide)<<28 | uint64(c.third)<<24 | uint64(c.denied)<<20 | uint64(c.strong)<<16}
			if i < b.movers {
				last, before := e.players[b.members[j]].floated(pairing.Up)
				q = q.plus(quality{last<<8 | before, (last<<32 | before) * s.weight[i]})
			}
			s.price[i][j] = q
		}
	}
}

// floated returns 1 or 0 for whether p had that float in the last round, and in
// the one before.
func (p *player) floated(f pairing.Float) (last, before uint64) {
	return count[uint64](p.floats[0] == f), count[uint64](p.floats[1] == f)
}

// bestWith sets s.best, and reports whether the others can be paired.
func (s *smallSolver) bestWith(e *engine, b *bracket, floats set) bool {
	s.trial, s.found = option{floats: floats, scores: s.scoreList(floats)}, false
	var q quality
	for rest := floats; rest != 0; rest &= rest - 1 {
		i := rest.first()
		s.trial.mate[i] = int8(nobody)
		last, before := e.players[b.members[i]].floated(pairing.Down)
		if b.isMover(i) {
			q.lists += (last<<48 | before<<16) * s.weight[i]
		} else {
			q.counts += last<<12 | before<<4
		}
	}
	if floats.size() == 1 && e.settlesBye(b) {
		s.trial.unplayed = e.f.Players[b.members[floats.first()]].Unplayed
	}
	s.branch(s.all&^floats, q)
	return s.found
}

func (s *smallSolver) branch(rest set, q quality) {
	if rest == 0 {
		s.trial.quality, s.trial.key = q, s.orderKey()
		if !s.found || s.trial.before(&s.best) {
			s.best, s.found, s.bar = s.trial, true, q
			// The search follows the rules' order but for exchanges, so only a
			// candidate that has one can lose to a later one of equal quality.
			s.bar.lists += count[uint64](s.best.key[1]>>48 > 0)
		}
		return
	}
	i := rest.first()
	for opponents := s.lower[i] & rest; opponents != 0; opponents &= opponents - 1 {
		j := opponents.first()
		if next := q.plus(s.price[i][j]); s.steps < smallSteps && (!s.found || next.less(s.bar)) {
			s.steps++
			s.trial.mate[i], s.trial.mate[j] = int8(j), int8(i)
			s.branch(rest&^(1<<i|1<<j), next)
		}
	}
}

// orderKey places the trial in the order of article 4: by the movers paired and
// their opponents, then the remainder's exchange, then its transposition.
func (s *smallSolver) orderKey() [3]uint64 {
	var limbo, opponents, transposition uint64
	var tops set // the higher of each pair, by number in the remainder
	number := 0
	for i, j := range s.trial.mate[:s.all.size()] {
		switch {
		case s.movers.has(int32(i)):
			limbo = limbo<<1 | count[uint64](j < 0)
			if j >= 0 {
				opponents = opponents<<4 | uint64(j)
			}
		case j < 0 || !s.movers.has(int32(j)):
			if int(j) > i {
				tops |= 1 << number
				transposition = transposition<<4 | uint64(j)
			}
			number++
		}
	}
	s1 := set(1)<<tops.size() - 1
	out, in, sum := s1&^tops, tops&^s1, uint64(0)
	for ; tops != 0; tops &= tops - 1 {
		sum += uint64(tops.first())
	}
	exchange := uint64(out.size())<<48 | sum<<32 | uint64(^out)<<16 | uint64(^bits.Reverse16(uint16(in)))
	return [3]uint64{limbo<<32 | opponents, exchange, transposition}
}
