package groups

import (
	"context"
	"math/bits"

	"github.com/arbiter/arbiter/internal/seeded"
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

// game is two indexes of the open games.
type game struct{ i, j int32 }

func (o *openGames) everyone() set          { return bit(o.n) - 1 }
func (o *openGames) isOpen(i, j int32) bool { return o.edges[i]&bit(j) != 0 }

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

// settle returns o without the other games of i and j.
func (o openGames) settle(i, j int32) openGames {
	for p := range o.n {
		o.edges[p] &^= bit(i) | bit(j)
	}
	o.edges[i], o.edges[j] = bit(j), bit(i)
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

// hasOddPart reports whether, among some players, an odd number can only meet each other.
func (o *openGames) hasOddPart(left set) bool {
	for left != 0 {
		part := bit(left.first())
		for done := set(0); done != part && part != left; {
			i := (part &^ done).first()
			part, done = part|o.edges[i]&left, done|bit(i)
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
	lots   seeded.Stream
	found  []opponentList // the last round first
	// narrows has each round begin without its unplayable games, which can hide
	// who is tightest. That takes longer than most searches, so is not for a first attempt.
	narrows bool
	gaveUp  bool // on some search, so that its no may be wrong
}

func newScheduler(ctx context.Context) *scheduler {
	return &scheduler{budget: budget{ctx, stageSteps}, lots: seeded.New(0, "schedule", 0)}
}

// refill begins another stage.
func (s *scheduler) refill() { s.budget.steps, s.gaveUp = stageSteps, false }

// spend is that of the budget, and gives up once that is spent.
func (s *scheduler) spend(steps int64) bool {
	ok := s.budget.spend(steps)
	s.gaveUp = s.gaveUp || !ok
	return ok
}

// fits reports whether it found so many rounds in f. Some games of the first may
// have been played there.
//
// An early choice can doom a search that another order would end at once. So it
// starts again and again, in a new order and with more steps each time. It gives up
// at half of the steps that are left, to leave some for other searches.
func (s *scheduler) fits(f *factor, rounds int32) bool {
	for steps, end := int64(attemptSteps), s.budget.steps/2; ; steps += steps / 2 {
		if found, refuted := s.attempt(f, rounds, steps); found || refuted {
			return found
		}
		if s.budget.steps-steps <= end || s.budget.ctx.Err() != nil {
			s.gaveUp = true
			return false
		}
	}
}

// attempt is one search of fits, which stops after so many steps.
func (s *scheduler) attempt(f *factor, rounds int32, steps int64) (found, refuted bool) {
	var unpaired set
	for i := range f.n {
		unpaired |= set(one(int32(f.need[i]) == rounds)) << i
	}
	others, trial := s.budget.steps-steps, *f
	s.budget.steps, s.found, s.narrows = steps, s.found[:0], steps > attemptSteps
	found = s.fill(&trial, &opponentList{}, unpaired, rounds)
	refuted = !found && !s.budget.isSpent()
	s.budget.steps += others
	// The odd cut comes last, as most searches end sooner than that test would.
	return found, refuted || !found && f.hasOddCut()
}

// fill tries each way to finish the first of the rounds with the players left, and
// then the others. It may close games in f that no schedule has.
func (s *scheduler) fill(f *factor, round *opponentList, left set, rounds int32) bool {
	if left == 0 {
		rest := *f
		ok := rounds == 1 || s.fill(&rest, &opponentList{}, f.everyone(), rounds-1)
		if ok {
			s.found = append(s.found, *round)
		}
		return ok
	}
	begins := left == f.everyone()
	if begins && s.narrows && !f.narrow() || f.hasOddPart(left) {
		return false
	}
	i, opponents := f.tightest(left)
	for opponents != 0 && s.budget.spend(int64(left.count())) {
		j, rest := s.draw(opponents), *f
		round[i], round[j] = uint8(j), uint8(i)
		if rest.play(i, j) && s.fill(&rest, round, left&^bit(i)&^bit(j), rounds) {
			return true
		}
		// The rounds may come in any order, so a game that cannot be in the first is in none.
		if begins && !f.bar(i, j) {
			return false
		}
		opponents &^= bit(j)
	}
	return false
}

// draw returns one of some players. The lots are fixed, and only order the search.
func (s *scheduler) draw(players set) int32 {
	turn := int(s.lots.Uint64() % maxAhead)
	return (set(bits.RotateLeft32(uint32(players), -turn)).first() + int32(turn)) % maxAhead
}

// schedules reports whether it found so many rounds in o.
func (s *scheduler) schedules(o openGames, rounds int32) bool {
	f, ok := newFactor(o, rounds, &s.budget)
	return ok && s.fits(&f, rounds)
}
