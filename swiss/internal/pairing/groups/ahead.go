package groups

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// The bounds of the look-ahead. They are part of the rules: to change one is to
// change some pairing.
const (
	// stageSteps is for each of three stages: to find how many rounds fit, to branch
	// for the best pairing that leaves them, and to weigh the listed pairings. A step
	// is about one look at one player's open games.
	stageSteps   = 2_000_000
	attemptSteps = 8_000   // for the first attempt of a search for a schedule
	pairingSteps = 8_000   // what it costs to pair the round again
	maxListed    = 12_000  // twelve players have 10,395 pairings
	listSteps    = 200_000 // games tried in listing them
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
	s, current := newScheduler(r.ctx), r.opponentList(r.mates)
	// For each number of rounds, from the most: does this pairing leave so many, or
	// else does any? In a schedule of one more, each round is such a pairing.
	for rounds = min(rounds, opponents.count()-1); rounds > 0 && r.ctx.Err() == nil; rounds-- {
		inDoubt := s.gaveUp // whether more rounds fit
		if s.schedules(open.after(&current), rounds) {
			r.openRounds, r.unproven = rounds, inDoubt
			return
		}
		s.gaveUp = false // the next search asks again, of every pairing
		if f, ok := newFactor(open, rounds+1, &s.budget); ok && s.fits(&f, rounds+1) {
			r.openRounds = rounds
			if best := r.replacement(s, &f); !slices.Equal(best, r.mates) {
				r.mates, r.overruled = best, r.mates
			}
			r.unproven = inDoubt || s.gaveUp
			return
		}
	}
	r.unproven = s.gaveUp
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

// gamesOf returns a pairing's games from the top, the bye first.
func (r *round) gamesOf(mates []int32) []game {
	games := make([]game, 0, len(mates)/2+1)
	if u := int32(slices.Index(mates, theBye)); u != none {
		games = append(games, game{r.indexOf(u), r.indexOf(theBye)})
	}
	for u, v := range mates {
		if v > int32(u) {
			games = append(games, game{r.indexOf(int32(u)), r.indexOf(v)})
		}
	}
	return games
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
