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
	s.Steps--
	low, high = l.terms.span(s)
	return min(max(l.fixed+low, l.floor), l.limit), min(max(l.fixed+high, l.floor), l.limit)
}

// Curve is one player's value of a tie-break that is no plain sum, such as a sum
// with cuts, or a rounded one. It is the sum of Plain, which is merged, and a Value
// that never falls when one of Terms rises.
type Curve struct {
	Plain, Terms []Term
	Value        func(amounts []int64) int64 // nil is 0
	Steps        int                         // that Value takes, beyond a pass over the amounts
	// Minor is how many of Terms, at their end, seldom change Value. Their games
	// are decided last.
	Minor int
}

func (c *Curve) span(s *Search) (low, high int64) {
	if c.Value == nil {
		return 0, 0
	}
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

// gap is the lead of one curve over another.
type gap struct {
	terms         // the plain ones, those of ahead, and those of behind negated
	plain         int
	ahead, behind Curve
	unit          int64
}

// Gap returns the lead of one curve over another. A step of 1 in their values is
// about unit in their terms.
func Gap(ahead, behind Curve, unit int64) Lead {
	plain := Difference(ahead.Plain, 1, behind.Plain, 1)
	l := &gap{terms: append(plain, ahead.Terms...), plain: len(plain), ahead: ahead, behind: behind, unit: max(unit, 1)}
	for i := range behind.Terms {
		l.terms = append(l.terms, behind.Terms[i].times(-1))
	}
	return l
}

func (l *gap) span(s *Search) (low, high int64) {
	low, high = l.terms[:l.plain].span(s)
	aheadLow, aheadHigh := l.ahead.span(s)
	behindLow, behindHigh := l.behind.span(s)
	return low + aheadLow - behindHigh, high + aheadHigh - behindLow
}

func (l *gap) vote(s *Search, slack int64) {
	l.terms[:l.plain].vote(s, slack*l.unit)
	rest := l.terms[l.plain:]
	for _, c := range [...]*Curve{&l.ahead, &l.behind} {
		major := len(c.Terms) - c.Minor
		rest[:major].vote(s, slack*l.unit)
		rest = rest[len(c.Terms):]
		if c.Minor == 0 {
			continue
		}
		if low, high := c.span(s); low == high {
			continue
		}
		for i := major; i < len(c.Terms); i++ {
			if low, high := c.Terms[i].span(s); low < high {
				s.ballot.urge(c.Terms[i].Game, 1)
			}
		}
	}
}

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
