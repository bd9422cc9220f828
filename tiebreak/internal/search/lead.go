package search

import (
	"math"
	"slices"
)

// Lead is by how much a rival leads in one tie-break, as the open games decide.
// Only its sign matters.
type Lead interface {
	// span returns bounds on the lead. They meet once every game that vote asks
	// for is decided.
	span(s *Search) (low, high int64)
	// vote asks for the games that would narrow the span, whose top is slack.
	vote(s *Search, slack int64)
	// blame marks the games whose chosen results may have lowered that top.
	blame(s *Search)
}

// sum is a lead that adds up terms, within limits.
type sum struct {
	terms
	fixed, floor, limit int64
}

// Sum returns the lead that is fixed plus some merged terms.
func Sum(fixed int64, list ...Term) Lead {
	return HeldSum(math.MinInt64, math.MaxInt64, fixed, list...)
}

// HeldSum is [Sum], held between a floor and a limit.
func HeldSum(floor, limit, fixed int64, list ...Term) Lead {
	return &sum{terms: list, fixed: fixed, floor: floor, limit: limit}
}

func (l *sum) span(s *Search) (low, high int64) {
	s.Steps -= 1 + len(l.terms)
	low, high = l.fixed, l.fixed
	for i := range l.terms {
		a, b := l.terms[i].span(s)
		low, high = low+a, high+b
	}
	return min(max(low, l.floor), l.limit), min(max(high, l.floor), l.limit)
}

// Curve is one player's value of a tie-break that is no plain sum, yet never
// falls when a term rises: a sum with cuts, or a rounded one.
type Curve struct {
	Terms []Term
	Value func(amounts []int64) int64
	Steps int // that Value takes, beyond a pass over the amounts
}

// gap is the lead of one curve over another.
type gap struct {
	terms         // those of ahead, then those of behind negated
	ahead, behind Curve
	unit          int64
}

// Gap returns the lead of one curve over another. A step of 1 in their values is
// about unit in their terms.
func Gap(ahead, behind Curve, unit int64) Lead {
	l := &gap{terms: slices.Concat(ahead.Terms, behind.Terms), ahead: ahead, behind: behind, unit: max(unit, 1)}
	for i := range behind.Terms {
		l.terms[len(ahead.Terms)+i] = behind.Terms[i].times(-1)
	}
	return l
}

func (l *gap) span(s *Search) (low, high int64) {
	aheadLow, aheadHigh := l.ahead.span(s)
	behindLow, behindHigh := l.behind.span(s)
	return aheadLow - behindHigh, aheadHigh - behindLow
}

func (c *Curve) span(s *Search) (low, high int64) {
	n := len(c.Terms)
	s.Steps -= 1 + 3*n + 2*c.Steps
	if len(s.amounts) < 2*n {
		s.amounts = make([]int64, 2*n)
	}
	lows, highs := s.amounts[:n], s.amounts[n:][:n]
	for i := range c.Terms {
		lows[i], highs[i] = c.Terms[i].span(s)
	}
	return c.Value(lows), c.Value(highs)
}

func (l *gap) vote(s *Search, slack int64) { l.terms.vote(s, slack*l.unit) }

// awaited is a lead that is known only when some games have their results.
type awaited struct {
	games []int32
	value func() int64
}

// Awaited returns a lead that value works out once the games have results.
func Awaited(games []int32, value func() int64) Lead { return &awaited{games, value} }

func (l *awaited) span(s *Search) (low, high int64) {
	s.Steps -= 1 + len(l.games)
	if slices.ContainsFunc(l.games, func(g int32) bool { return s.Results[g] == Open }) {
		return -1, 1
	}
	lead := l.value()
	return lead, lead
}

func (l *awaited) vote(s *Search, _ int64) {
	for _, g := range l.games {
		if s.Results[g] == Open {
			s.ballot.urge(g, 1)
		}
	}
}

func (l *awaited) blame(s *Search) {
	for _, g := range l.games {
		s.blamed[g] = true
	}
}

// Unknown is a lead of which nothing can be said.
type Unknown struct{}

func (Unknown) span(*Search) (low, high int64) { return -1, 1 }
func (Unknown) vote(*Search, int64)            {}
func (Unknown) blame(*Search)                  {}

// inGroup is a lead that depends on who else is level.
type inGroup struct {
	tieBreak int
	value    func(group []int32) int64
}

// InGroup returns a lead that value works out from the rivals who are level
// before a tie-break, once it is known who they are and how their games ended.
func InGroup(tieBreak int, value func(group []int32) int64) Lead { return &inGroup{tieBreak, value} }

func (l *inGroup) span(s *Search) (low, high int64) {
	group, ask := l.group(s)
	if ask != nil {
		return -1, 1
	}
	lead := l.value(group)
	return lead, lead
}

func (l *inGroup) vote(s *Search, _ int64) {
	if _, ask := l.group(s); ask != nil {
		ask()
	}
}

func (l *inGroup) blame(s *Search) {
	s.Steps -= len(s.blamed)
	for g := range s.blamed {
		s.blamed[g] = true
	}
}

// group returns the rivals who are level, or else a vote for what would tell.
func (l *inGroup) group(s *Search) (group []int32, ask func()) {
	for t := 0; t < len(s.Tables) && ask == nil; t++ {
		if s.Steps--; s.Steps < 0 {
			return nil, func() {}
		}
		table := &s.Tables[t]
		unplayed := s.Results[table.Game] == Open
		s.eachRival(table, func(r *Rival, own Result) {
			switch canBeLevel, open := l.level(s, r, own); {
			case !canBeLevel:
			case unplayed:
				ask = func() { s.ballot.urge(table.Game, fatal) }
			case open != nil:
				ask = func() { open.vote(s, 0) }
			default:
				group = append(group, r.Player)
			}
		})
	}
	return group, ask
}

// level reports whether a rival can be level in the earlier tie-breaks, with the
// first of them in which that is not yet certain.
func (l *inGroup) level(s *Search, r *Rival, own Result) (canBeLevel bool, open Lead) {
	for k := range l.tieBreak {
		lead := s.lead(r, k, own)
		low, high := lead.span(s)
		if low > 0 || high < 0 {
			return false, nil
		}
		if open == nil && low < high {
			open = lead
		}
	}
	return true, open
}
