package rating

import (
	"cmp"
	"math"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// defaultPeriod is our assumption: Glickman leaves the period to the organiser.
const defaultPeriod = 7 * 24 * time.Hour

// RateGame rates one game as it ends, as a game server does. firstIdle and
// secondIdle are the times since each player's last rated game. The list need
// hold only those two, and nobody else in it changes.
//
// Both deviations first grow as in [Glicko2.Idle]; each change's Before has the
// result. Then come Glickman's steps, without the growth of step 6. A game that
// is not rated leaves the deviations alone, so the idle time runs on through it.
func (g Glicko2) RateGame(list List, game Game, firstIdle, secondIdle time.Duration) (Update, error) {
	c := new(core.Collector)
	g.check(c)
	checkIdle(c, "firstIdle", firstIdle)
	checkIdle(c, "secondIdle", secondIdle)
	l, err := openLedger(c, list, Event{Games: []Game{game}}, ledgerRules{endings: g.Endings, start: g.start})
	if err != nil {
		return Update{}, err
	}
	for _, m := range l.rated {
		for side, idle := range [...]time.Duration{firstIdle, secondIdle} {
			change := &l.changes[m.player[side]]
			change.Before.Deviation = g.afterIdling(l.players[l.index[change.Player]], idle).Deviation
		}
	}
	return g.rate(l, byGame)
}

// Idle returns a player as they stand some time after their last rated game: for
// t periods, fractions included, the square of the deviation has grown by t times
// that of the volatility. A player with no rating or deviation gets the start
// values, which do not grow.
//
// It is for showing a rating, and for [Glicko2.Expected]. Give RateGame the
// stored player, or the time would count twice.
func (g Glicko2) Idle(player Player, idle time.Duration) (Player, error) {
	c := new(core.Collector)
	g.check(c)
	player.check(c)
	checkIdle(c, "idle", idle)
	if err := c.Err(); err != nil {
		return Player{}, err
	}
	return g.afterIdling(player, idle), nil
}

func (g *Glicko2) afterIdling(listed Player, idle time.Duration) Player {
	p := g.start(listed)
	if hasPlayed := listed.Rating != 0 && listed.Deviation != 0; hasPlayed && idle > 0 {
		periods := float64(idle) / float64(cmp.Or(g.Period, defaultPeriod))
		p.Deviation = math.Sqrt(square(p.Deviation) + mul(periods, square(mul(glickoScale, p.Volatility))))
	}
	p.Deviation = min(g.bounded(p.Deviation), MaxRating)
	return p
}

func checkIdle(c *core.Collector, field string, d time.Duration) {
	if d < 0 {
		c.Addf(ErrInvalid, field, "a time of %v is negative", d)
	}
}
