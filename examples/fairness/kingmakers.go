package main

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/swiss/sim"
	"github.com/arbiter/arbiter/tiebreak"
)

// kingmakers is 1 if, in the last round, a leader who ends first in every outcome
// meets a player who wins a prize in some: what the Gibson rule is to prevent.
//
// It must not ask the library's own test, which would make the rule its own
// judge. So it enumerates the outcomes, and works out the FISC's tie-breaks for 7
// rounds or more by itself. It has no value for an event with an unplayed game.
type kingmakers struct{}

func (kingmakers) Name() string { return "kingmakers" }

func (kingmakers) Value(t *sim.Trial) (float64, bool) {
	r, ok := beforeLastResults(t.Event().Crosstable())
	if !ok {
		return 0, false
	}
	for _, game := range r.games {
		for side, leader := range game {
			if r.endsFirst(leader) && r.canWinPrize(game[1-side]) {
				return 1, true
			}
		}
	}
	return 0, true
}

// lastRound is an event whose last games are being tried out, in half points.
type lastRound struct {
	games     [][2]int // the best placed first
	opponents [][]int  // by player and round
	made      [][]int  // likewise
	points    []int
	open      []int // the most that each player's last game can still bring
}

const win = 2

func beforeLastResults(ct tiebreak.Crosstable) (*lastRound, bool) {
	n := len(ct.Players)
	r := &lastRound{opponents: make([][]int, n), made: make([][]int, n), points: make([]int, n), open: slices.Repeat([]int{win}, n)}
	for i, p := range ct.Players {
		for round, e := range p.Rounds {
			if e.Outcome != tiebreak.Played {
				return nil, false
			}
			opponent := slices.IndexFunc(ct.Players, func(q tiebreak.Player) bool { return q.ID == e.Opponent })
			r.opponents[i], r.made[i] = append(r.opponents[i], opponent), append(r.made[i], int(e.Points/tiebreak.HalfPoint))
			if round+1 < len(p.Rounds) {
				r.points[i] += r.made[i][round]
			} else if i < opponent {
				r.games = append(r.games, [2]int{i, opponent})
			}
		}
	}
	top := func(game [2]int) int { return max(r.points[game[0]], r.points[game[1]]) }
	slices.SortStableFunc(r.games, func(a, b [2]int) int { return top(b) - top(a) })
	return r, true
}

func (r *lastRound) endsFirst(p int) bool {
	// Points alone rule out all but the leaders, whose games are tried first.
	if r.points[p] < slices.Max(r.points) {
		return false
	}
	uncatchable := func() bool { return r.count(p, func(q int) bool { return !r.staysAhead(p, q) }) == 0 }
	caught := func() bool { return r.count(p, func(q int) bool { return r.compare(q, p) >= 0 }) > 0 }
	return !r.someOutcome(r.games, uncatchable, caught)
}

func (r *lastRound) canWinPrize(p int) bool {
	hopeless := func() bool {
		return r.count(p, func(q int) bool { return r.staysAhead(q, p) }) >= prizes
	}
	inPrizes := func() bool { return r.count(p, func(q int) bool { return r.compare(q, p) > 0 }) < prizes }
	return r.someOutcome(r.games, hopeless, inPrizes)
}

// count returns the number of players besides p of whom something holds.
func (r *lastRound) count(p int, holds func(q int) bool) (n int) {
	for q := range r.points {
		if q != p && holds(q) {
			n++
		}
	}
	return n
}

// someOutcome tries a loss, a draw and a win in each game, until something holds.
// It skips the outcomes in which the results so far have ruled that out.
func (r *lastRound) someOutcome(games [][2]int, ruledOut, holds func() bool) (found bool) {
	if ruledOut() {
		return false
	}
	if len(games) == 0 {
		return holds()
	}
	a, b := games[0][0], games[0][1]
	last := len(r.made[a]) - 1
	r.open[a], r.open[b] = 0, 0
	for made := 0; made <= win && !found; made++ {
		r.made[a][last], r.made[b][last] = made, win-made
		r.points[a], r.points[b] = r.points[a]+made, r.points[b]+win-made
		found = r.someOutcome(games[1:], ruledOut, holds)
		r.points[a], r.points[b] = r.points[a]-made, r.points[b]-(win-made)
	}
	r.open[a], r.open[b] = win, win
	return found
}

// staysAhead reports whether p is ahead of q on points or Buchholz even if each
// open game brings p and p's opponents nothing, and q and q's opponents a win.
func (r *lastRound) staysAhead(p, q int) bool {
	if most := r.points[q] + r.open[q]; r.points[p] != most {
		return r.points[p] > most
	}
	least, _ := r.tieBreaks(p, false)
	most, _ := r.tieBreaks(q, true)
	return least > most
}

// compare goes by points, Buchholz without the two worst, and Sonneborn-Berger.
// Spread comes next, and can go either way.
func (r *lastRound) compare(p, q int) int {
	if r.points[p] != r.points[q] {
		return r.points[p] - r.points[q]
	}
	buchholzP, bergerP := r.tieBreaks(p, false)
	buchholzQ, bergerQ := r.tieBreaks(q, false)
	return cmp.Or(buchholzP-buchholzQ, bergerP-bergerQ)
}

func (r *lastRound) tieBreaks(p int, winOpenGames bool) (buchholz, berger int) {
	worst, nextWorst := 1000, 1000
	for round, opponent := range r.opponents[p] {
		score := r.points[opponent]
		if winOpenGames {
			score += r.open[opponent]
		}
		buchholz, berger = buchholz+score, berger+score*r.made[p][round]
		worst, nextWorst = min(worst, score), min(nextWorst, max(worst, score))
	}
	return buchholz - worst - nextWorst, berger
}
