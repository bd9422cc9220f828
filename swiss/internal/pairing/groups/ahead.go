package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// The bounds of the look-ahead. They are part of the rules: to change one is to
// change some pairing.
const (
	scheduleSteps  = 100_000   // for one search for a schedule
	candidateSteps = 2_000_000 // for those of all other pairings together
	maxCandidates  = 12_000    // other pairings weighed; twelve players have 10,395
	listSteps      = 200_000   // to list them
)

// lookAhead replaces the pairing with the best of those that leave the most of
// the rounds to come pairable, unless it is one of them.
func (r *round) lookAhead() {
	rounds := int32(max(0, min(r.f.Rounds-r.f.Round, maxAhead)))
	if r.f.Rounds == 0 {
		rounds = 1
	}
	// A round that needs a rematch leaves none that does not.
	if rounds == 0 || len(r.players) < 3 || len(r.players) > maxAhead || r.rematching {
		return
	}
	open := r.openGames()
	_, opponents := open.tightest(open.everyone())
	// While each may meet half of the field, a round can be paired (Dirac,
	// "Some theorems on abstract graphs", 1952).
	if opponents.count()-rounds >= open.n/2 {
		return
	}
	s := scheduler{budget: budget{ctx: r.ctx}}
	current := r.opponentList(r.mates)
	// For each number of rounds, from the most: does this pairing leave so many, or
	// else does any? In a schedule of one more, each round is such a pairing.
	for rounds = min(rounds, opponents.count()-1); rounds > 0 && r.ctx.Err() == nil; rounds-- {
		if _, ok := s.schedule(open.after(&current), rounds, scheduleSteps); ok {
			r.openRounds = rounds
			return
		}
		if sure, ok := s.schedule(open, rounds+1, scheduleSteps); ok {
			r.openRounds = rounds
			best := r.bestCandidate(&open, slices.Clone(sure), &s)
			if !slices.Equal(best, r.mates) {
				r.mates, r.overruled = best, r.mates
			}
			return
		}
	}
}

// openGames returns the games that may still be played, this round's included.
func (r *round) openGames() openGames {
	n := int32(len(r.players))
	o := openGames{n: n + n%2}
	for i := range n {
		p := &r.f.Players[i]
		o.edges[i] = (bit(n) - 1) &^ bit(i)
		for _, j := range p.Met {
			o.edges[i] &^= bit(j)
		}
		for j := int32(0); j < n && len(p.Bans) > 0; j++ {
			if pairing.Share(p.Bans, r.f.Players[j].Bans) {
				o.edges[i] &^= bit(j)
			}
		}
		if r.hasBye() && !p.ByeBarred {
			o.toggle(i, n)
		}
	}
	return o
}

// indexOf returns the index among the open games of a player, or of the bye.
func (r *round) indexOf(u int32) int32 {
	if u == theBye {
		return int32(len(r.players))
	}
	return r.players[u].index
}

func (r *round) opponentList(mates []int32) (f opponentList) {
	for u, v := range mates {
		i, j := r.indexOf(int32(u)), r.indexOf(v)
		f[i], f[j] = uint8(j), uint8(i)
	}
	return f
}

// matesOf is the inverse of opponentList.
func (r *round) matesOf(f *opponentList) []int32 {
	var ranks [maxAhead + 1]int32
	ranks[len(r.players)] = theBye
	for u := range r.players {
		ranks[r.players[u].index] = int32(u)
	}
	mates := make([]int32, len(r.players))
	for u := range mates {
		mates[u] = ranks[f[r.players[u].index]]
	}
	return mates
}

// candidate is a pairing that the look-ahead weighs.
type candidate struct {
	mates   []int32
	sortKey []uint64
	sure    bool // it is known to leave the rounds pairable
}

// bestCandidate returns the best pairing that is shown to leave as many rounds as
// each of the sure ones does. It tries the candidates from the best, and once its
// steps are spent takes the first that is sure.
func (r *round) bestCandidate(open *openGames, sure []opponentList, s *scheduler) []int32 {
	var candidates []candidate
	lots := r.stream(none)
	add := func(mates []int32, sure bool) {
		criteria, choices := r.sortKey(mates)
		candidates = append(candidates, candidate{mates, slices.Concat(criteria, choices, []uint64{lots.Uint64()}), sure})
	}
	r.listPairings(open, func(mates []int32) bool {
		add(slices.Clone(mates), false)
		return len(candidates) < maxCandidates
	})
	listed := len(candidates)
	for i := range sure {
		mates := r.matesOf(&sure[i])
		if at := slices.IndexFunc(candidates[:listed], func(x candidate) bool { return slices.Equal(x.mates, mates) }); at >= 0 {
			candidates[at].sure = true
		} else {
			add(mates, true)
		}
	}
	slices.SortFunc(candidates, func(x, y candidate) int { return slices.Compare(x.sortKey, y.sortKey) })
	steps := int64(candidateSteps)
	return candidates[slices.IndexFunc(candidates, func(x candidate) bool {
		if x.sure || steps <= 0 || r.ctx.Err() != nil {
			return x.sure
		}
		f := r.opponentList(x.mates)
		_, ok := s.schedule(open.after(&f), int32(len(sure)-1), scheduleSteps)
		steps -= scheduleSteps - s.budget.steps
		return ok
	})].mates
}

// listPairings yields legal pairings until it is told to stop or runs out of
// steps. Those that are best at the top come first.
func (r *round) listPairings(open *openGames, yield func(mates []int32) bool) {
	n := int32(len(r.players))
	mates := make([]int32, n)
	steps := budget{r.ctx, listSteps}
	var pair func(left set) bool
	pair = func(left set) bool {
		if left == 0 {
			return yield(mates)
		}
		u := left.first()
		for others := left & (left - 1); others != 0; others &= others - 1 {
			if v := others.first(); open.edges[r.indexOf(u)]&bit(r.indexOf(v)) != 0 {
				mates[u], mates[v] = v, u
				if !steps.spend(1) || !pair(left&^bit(u)&^bit(v)) {
					return false
				}
			}
		}
		return true
	}
	if !r.hasBye() {
		pair(bit(n) - 1)
		return
	}
	order := r.sorted(span(0, n), forBye)
	slices.SortStableFunc(order, func(u, v int32) int { return r.claim(u).compare(r.claim(v)) })
	for _, u := range order {
		mates[u] = theBye
		if !r.of(u).ByeBarred && !pair((bit(n)-1)&^bit(u)) {
			return
		}
	}
}

// sortKey writes out the criteria below the look-ahead, then the style's choices
// up to where lots decide. Of pairings without rematches the least is the best.
func (r *round) sortKey(mates []int32) (criteria, choices []uint64) {
	var total cost
	n := len(mates)
	criteria, choices = make([]uint64, 0, 2*n+16), make([]uint64, 0, 3*n)
	leavers, targets, stayers := make([]int32, 0, n), make([]int32, 0, n), make([]int32, 0, n)
	// The items of a claim may be negative, but by no more than maxAhead.
	if u := int32(slices.Index(mates, theBye)); u != none {
		for _, item := range r.claim(u) {
			criteria = append(criteria, uint64(int64(item)+maxAhead))
		}
	}
	for g := range r.groups() {
		leavers, targets, stayers = leavers[:0], targets[:0], stayers[:0]
		for u := r.starts[g]; u < r.starts[g+1]; u++ {
			v := mates[u]
			switch {
			case v == theBye:
				choices = append(choices, r.priority(forBye, u))
			case r.players[v].group > g:
				leavers, targets = append(leavers, u), append(targets, r.players[v].group)
			case r.players[v].group == g:
				stayers = append(stayers, u)
			}
			if v > u {
				game, _ := r.game(u, v)
				total = total.plus(game)
			}
		}
		slices.Sort(targets)
		criteria = append(criteria, uint64(len(targets)))
		for _, h := range targets {
			criteria = append(criteria, uint64(h))
		}
		for _, u := range r.sorted(leavers, forGoingDown) {
			choices = append(choices, r.priority(forGoingDown, u))
		}
		for _, u := range slices.Backward(leavers) {
			choices = append(choices, uint64(r.players[mates[u]].group), r.priority(forComingUp, mates[u]))
		}
		choices = r.appendStyle(choices, stayers, mates)
	}
	for _, sum := range [...]int32{total.downs, total.avoided, total.sides, total.rematches, total.meetings} {
		criteria = append(criteria, uint64(sum))
	}
	return criteria, choices
}

// appendStyle adds the sort key of the games within one group.
func (r *round) appendStyle(sortKey []uint64, stayers, mates []int32) []uint64 {
	m := remainder{round: r, list: stayers, half: int32(len(stayers) / 2)}
	halves := len(sortKey)
	sortKey = append(sortKey, 0)
	for seat, u := range stayers {
		if other, _ := slices.BinarySearch(stayers, mates[u]); other > seat {
			sortKey[halves] += uint64(sameHalf(int32(seat), int32(other), m.topSeats(m.half)))
			if !r.style.usesLots() {
				sortKey = append(sortKey, uint64(m.wanted(int32(other))))
			}
		}
	}
	return sortKey
}
