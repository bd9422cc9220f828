package groups

import (
	"math/bits"
	"slices"
)

// maxAhead is the largest field in which the look-ahead works.
const maxAhead = 32

// openGames is a graph. It holds, for each index of the field, those whom the
// player may still meet. In an odd field one more index stands for the bye.
type openGames struct {
	n     int32
	edges [maxAhead]set
}

// opponentList gives each index its opponent in one round.
type opponentList [maxAhead]uint8

func (o *openGames) everyone() set { return bit(o.n) - 1 }

// toggle closes an open game, or opens a closed one.
func (o *openGames) toggle(i, j int32) {
	o.edges[i] ^= bit(j)
	o.edges[j] ^= bit(i)
}

// after returns what is open after a round.
func (o openGames) after(f *opponentList) openGames {
	for i := range o.n {
		o.edges[i] &^= bit(int32(f[i]))
	}
	return o
}

// tightest returns the one of s with the fewest opponents in s, and those.
func (o *openGames) tightest(s set) (i int32, opponents set) {
	fewest := maxAhead
	for rest := s; rest != 0 && fewest > 0; rest &= rest - 1 {
		j := rest.first()
		if count := bits.OnesCount32(uint32(o.edges[j] & s)); count < fewest {
			i, fewest = j, count
		}
	}
	return i, o.edges[i] & s
}

// hasOddPart reports whether an odd number of players can only meet each other.
func (o *openGames) hasOddPart() bool {
	for left := o.everyone(); left != 0; {
		part := bit(left.first())
		for done := set(0); done != part && part != left; {
			i := (part &^ done).first()
			part, done = part|o.edges[i], done|bit(i)
		}
		if part.count()%2 == 1 {
			return true
		}
		left &^= part
	}
	return false
}

// scheduler searches for rounds with no game in common. That is NP-complete
// (Holyer, "The NP-completeness of edge-coloring", 1981), hence the budget.
type scheduler struct {
	budget budget
	found  []opponentList // the last round first
}

// holds reports whether so many rounds were shown to fit in o.
func (s *scheduler) holds(o openGames, rounds int32) bool {
	if rounds == 0 {
		return true
	}
	// The rounds may come in any order. So a game of the tightest player is in
	// the first of them or in none.
	i, opponents := o.tightest(o.everyone())
	for ; opponents.count() >= rounds && !o.hasOddPart(); opponents &= opponents - 1 {
		j := opponents.first()
		var f opponentList
		f[i], f[j] = uint8(j), uint8(i)
		if s.fill(&o, &f, o.everyone()&^bit(i)&^bit(j), rounds) {
			return true
		}
		o.toggle(i, j)
	}
	return false
}

// fill tries each way to finish the first of the rounds with the players left.
func (s *scheduler) fill(o *openGames, f *opponentList, left set, rounds int32) bool {
	if left == 0 {
		ok := s.holds(o.after(f), rounds-1)
		if ok {
			s.found = append(s.found, *f)
		}
		return ok
	}
	i, opponents := o.tightest(left)
	for ; opponents != 0 && s.budget.spend(1); opponents &= opponents - 1 {
		j := opponents.first()
		f[i], f[j] = uint8(j), uint8(i)
		if s.fill(o, f, left&^bit(i)&^bit(j), rounds) {
			return true
		}
	}
	return false
}

// schedule returns so many rounds that fit in o, if it finds them in the steps.
func (s *scheduler) schedule(o openGames, rounds int32, steps int64) ([]opponentList, bool) {
	s.budget.steps, s.found = steps, s.found[:0]
	ok := s.holds(o, rounds)
	slices.Reverse(s.found)
	return s.found, ok
}
