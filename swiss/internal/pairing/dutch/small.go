package dutch

import (
	"math"
	"math/bits"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// This file solves a small bracket by trying its candidates, which takes a few
// microseconds as a rule. When the steps run out, a polynomial solver takes over.

// quality holds C10 to C17 in four bits each, and then C18 to C21 in sixteen, the
// most important highest. No small bracket fills a field, so they never carry.
type quality struct{ counts, lists uint64 }

// counted and listed return n in the field of a criterion.
func counted(c criterion, n uint64) uint64 { return n << (4 * (17 - c)) }
func listed(c criterion, n uint64) uint64  { return n << (16 * (21 - c)) }

func (q quality) plus(r quality) quality { return quality{q.counts + r.counts, q.lists + r.lists} }

func (q quality) less(r quality) bool {
	return q.counts < r.counts || q.counts == r.counts && q.lists < r.lists
}

// option is the best candidate with a given set of floaters.
type option struct {
	floats   set
	unplayed int32 // C9
	quality  quality
	key      [3]uint64 // see orderKey
	mate     [smallSize]int8
}

// before compares on all that comes after C8.
func (o *option) before(p *option) bool {
	switch {
	case o.unplayed != p.unplayed:
		return o.unplayed < p.unplayed
	case o.quality != p.quality:
		return o.quality.less(p.quality)
	}
	return slices.Compare(o.key[:], p.key[:]) < 0
}

// smallSolver finds the option for one set of floaters after another.
type smallSolver struct {
	smallGraph
	e           *engine
	b           *bracket
	price       [smallSize][smallSize]quality // of each pair
	trial, best option
	bar         quality // what a candidate must be less than to be worth a look
}

// none is more than any list of scores, and any quality.
const none = math.MaxUint64

// solveSmall reports false if b is too large or too slow, or if C8 needs the exact
// solver. It takes the sets of floaters by size (C6) and then by scores (C7), all
// equal ones at once, and stops at the first of which one is completable.
func (e *engine) solveSmall(b *bracket) bool {
	n := len(b.members)
	if n > smallSize {
		return false
	}
	e.stepsLeft = e.steps
	s := smallSolver{e: e, b: b}
	s.build(e, b.members, b.mdps)
	s.pricePairs()
	for k := e.fewestFloaters(n, b.group+1); k <= n; k += 2 {
		for scores := uint64(0); scores != none; {
			scores = s.listOptions(k, scores)
			best, known := s.chooseOption()
			if !known || e.stepsLeft < 0 {
				return false
			}
			if best != nil {
				for i := range b.mate {
					b.mate[i] = int32(best.mate[i])
				}
				return true
			}
		}
	}
	return false
}

// listOptions puts in e.options those with k floaters and that list of scores. It
// returns the next list that k floaters can have, or none.
func (s *smallSolver) listOptions(k int, scores uint64) (next uint64) {
	e := s.e
	e.options, next = e.options[:0], none
	for floats := range s.leaving(k) {
		e.stepsLeft--
		if list := s.scoreList(floats); list > scores {
			next = min(next, list)
		} else if list == scores {
			s.findBest(floats)
			e.options = append(e.options, s.best)
		}
	}
	return next
}

// chooseOption returns the best of e.options once C4, C5 and C8 are counted, or
// nil if none can be completed. It takes them from the best on the later criteria,
// so one replaces another only if it is better on C8.
func (s *smallSolver) chooseOption() (best *option, known bool) {
	var room [smallSize]int32
	e, next, bar := s.e, s.b.group+1, incompletable
	for options := e.options; len(options) > 0 && bar != ideal; options = options[1:] {
		e.stepsLeft -= len(options) / 2
		o := bringFirst(options)
		floaters := o.floats.appendOf(room[:0], s.b.members)
		if best == nil && len(options) == 1 { // C8 has nothing to decide
			if e.completable(floaters, next) {
				best = o
			}
			break
		}
		value := e.lookAhead(floaters, next, bar)
		if value == unknown {
			return nil, false
		}
		if value < bar {
			best, bar = o, value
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

func (s *smallSolver) pricePairs() {
	for i, v := range s.b.members {
		for opponents := s.lower[i]; opponents != 0; opponents &= opponents - 1 {
			j := opponents.first()
			c, q := s.e.colourFaults(v, s.b.members[j]), &s.price[i][j]
			q.counts = counted(10, uint64(c.wide)) + counted(11, uint64(c.third)) + counted(12, uint64(c.denied)) + counted(13, uint64(c.strong))
			if i < s.b.mdps {
				last, before := s.e.players[s.b.members[j]].floated(pairing.Up)
				q.counts += counted(15, last) + counted(17, before)
				q.lists = (listed(19, last) + listed(21, before)) * s.weight[i]
			}
		}
	}
}

// findBest sets s.best for floaters who let the others be paired.
func (s *smallSolver) findBest(floats set) {
	e, b := s.e, s.b
	s.trial, s.bar = option{floats: floats}, quality{counts: none}
	var q quality
	for rest := floats; rest != 0; rest &= rest - 1 {
		i := rest.first()
		s.trial.mate[i] = int8(nobody)
		last, before := e.players[b.members[i]].floated(pairing.Down)
		if b.isMDP(i) {
			q.lists += (listed(18, last) + listed(20, before)) * s.weight[i]
		} else {
			q.counts += counted(14, last) + counted(16, before)
		}
	}
	if floats.size() == 1 && e.settlesBye(b) {
		s.trial.unplayed = e.f.Players[b.members[floats.first()]].Unplayed
	}
	s.branch(s.all&^floats, q)
}

// branch gives the first of rest each opponent in turn. A pair only adds to q, the
// quality so far, so a branch ends when that reaches the bar.
func (s *smallSolver) branch(rest set, q quality) {
	if rest == 0 {
		s.trial.quality, s.trial.key = q, s.orderKey()
		if first := s.bar.counts == none; first || s.trial.before(&s.best) {
			s.best, s.bar = s.trial, q
			// The search follows the rules' order but for exchanges, so only a
			// candidate that has one can lose to a later one of equal quality.
			hasExchange := s.best.key[1]>>48 > 0 // its top 16 bits count those swapped
			s.bar.lists += count[uint64](hasExchange)
		}
		return
	}
	i := rest.first()
	for opponents := s.lower[i] & rest; opponents != 0 && s.e.stepsLeft >= 0; opponents &= opponents - 1 {
		j := opponents.first()
		others, next := rest&^(1<<i|1<<j), q.plus(s.price[i][j])
		if next.less(s.bar) && s.canPair(others) {
			s.e.stepsLeft--
			s.trial.mate[i], s.trial.mate[j] = int8(j), int8(i)
			s.branch(others, next)
		}
	}
}

// orderKey places the trial in the order of article 4: by the MDPs in Limbo and
// the others' opponents, then the remainder's exchange, then its transposition. A
// list of places has four bits for each, the first highest.
func (s *smallSolver) orderKey() [3]uint64 {
	var limbo, opponents, transposition uint64
	var s1 set // after the exchange: the higher of each pair, by number in the remainder
	number := 0
	for i, j := range s.trial.mate[:s.all.size()] {
		switch {
		case s.mdps.has(int32(i)):
			limbo = limbo<<1 | count[uint64](j < 0)
			if j >= 0 {
				opponents = opponents<<4 | uint64(j)
			}
		case j < 0 || !s.mdps.has(int32(j)):
			if int(j) > i {
				s1 |= 1 << number
				transposition = transposition<<4 | uint64(j)
			}
			number++
		}
	}
	// The four steps of 4.3 take sixteen bits each: the fewest swapped, the least
	// difference of sums, the highest number to leave S1, the lowest to enter it.
	original := set(1)<<s1.size() - 1
	out, in, sum := original&^s1, s1&^original, uint64(0)
	for ; s1 != 0; s1 &= s1 - 1 {
		sum += uint64(s1.first())
	}
	exchange := uint64(out.size())<<48 | sum<<32 | uint64(^out)<<16 | uint64(^bits.Reverse16(uint16(in)))
	return [3]uint64{limbo<<32 | opponents, exchange, transposition}
}
