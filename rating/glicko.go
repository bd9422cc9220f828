package rating

import (
	"cmp"
	"math"
	"time"

	"github.com/arbiter/arbiter/internal/core"
)

// Glicko2 is Mark Glickman's Glicko-2 system, in which a rating has a deviation
// that says how sure it is, and a volatility that says how erratic. One [Event]
// is one rating period; [Glicko2.RateGame] rates game by game instead. Nothing is
// rounded.
//
// The zero value is ready for use, with the values of Glickman's "Example of
// the Glicko-2 system". It is a plain value.
type Glicko2 struct {
	Start           float64 `json:"start,omitempty"`           // 0 is 1500
	StartDeviation  float64 `json:"startDeviation,omitempty"`  // 0 is 350
	StartVolatility float64 `json:"startVolatility,omitempty"` // 0 is 0.06

	// Tau, up to 10, restrains changes of volatility; 0 is 0.5.
	Tau float64 `json:"tau,omitempty"`
	// MinDeviation, MaxDeviation and MaxVolatility, unless 0, bound what a period
	// or a game can leave.
	MinDeviation  float64 `json:"minDeviation,omitempty"`
	MaxDeviation  float64 `json:"maxDeviation,omitempty"`
	MaxVolatility float64 `json:"maxVolatility,omitempty"`
	// Period is the idle time that RateGame and Idle count as one rating period.
	// Assumed: 0 is a week. In JSON it is in nanoseconds.
	Period time.Duration `json:"period,omitempty"`

	Endings Endings `json:"endings,omitzero"`
}

const (
	glickoScale     = 173.7178
	glickoTolerance = 1e-6
	glickoSteps     = 1000 // bounds the search for a volatility; it takes about five
	// glickoMaxLogit keeps a game between players some 5,000 points apart from
	// having a variance of zero, which the formulas divide by.
	glickoMaxLogit = 30
)

// Validate returns every fault of the system.
func (g Glicko2) Validate() error {
	c := new(core.Collector)
	g.check(c)
	return c.Err()
}

func (g *Glicko2) check(c *core.Collector) {
	checkOptional(c, "start", g.Start, minRating)
	checkOptional(c, "startDeviation", g.StartDeviation, minAmount)
	checkOptional(c, "startVolatility", g.StartVolatility, minAmount)
	if g.Tau != 0 {
		core.Within(c, "tau", g.Tau, minAmount, 10)
	}
	checkOptional(c, "maxDeviation", g.MaxDeviation, minAmount)
	checkOptional(c, "minDeviation", g.MinDeviation, minAmount)
	if g.MaxDeviation > 0 && g.MinDeviation > g.MaxDeviation {
		c.Addf(ErrInvalid, "minDeviation", "%v is above the largest deviation, %v", g.MinDeviation, g.MaxDeviation)
	}
	checkOptional(c, "maxVolatility", g.MaxVolatility, minAmount)
	checkIdle(c, "period", g.Period)
}

func (g *Glicko2) start(p Player) Player {
	p.Rating = cmp.Or(p.Rating, g.Start, 1500)
	p.Deviation = cmp.Or(p.Deviation, g.StartDeviation, 350)
	p.Volatility = cmp.Or(p.Volatility, g.StartVolatility, 0.06)
	return p
}

// Expected returns the score, from 0 to 1, that a player expects against an
// opponent. As a forecast it allows for both deviations; Rate, as the system
// prescribes, allows only for the opponent's.
func (g Glicko2) Expected(player, opponent Player) (float64, error) {
	c := new(core.Collector)
	g.check(c)
	if err := checkPair(c, player, opponent); err != nil {
		return 0, err
	}
	player, opponent = g.start(player), g.start(opponent)
	deviation := math.Sqrt(square(player.Deviation) + square(opponent.Deviation))
	return glickoExpected(player.Rating-opponent.Rating, glickoWeight(deviation)), nil
}

// glickoWeight is Glickman's g: how much a game against this deviation tells.
func glickoWeight(deviation float64) float64 {
	return 1 / math.Sqrt(1+mul(3/(math.Pi*math.Pi), square(deviation/glickoScale)))
}

func glickoExpected(difference, weight float64) float64 {
	return logistic(max(-glickoMaxLogit, min(mul(weight, difference/glickoScale), glickoMaxLogit)))
}

// Rate returns the list after a rating period, whatever the order of its games.
// The deviation of each rated player without a rated game grows, so rate an
// empty event for a period in which nobody played. Players of the event that
// the list lacks are added as debutants. Time and memory are linear in players
// and games, but for sorting the games by round and each player's terms.
//
// A run of very unlikely results can make the system's volatility run away. A
// result past [MaxRating] is refused with [ErrLimit].
func (g Glicko2) Rate(list List, event Event) (Update, error) {
	c := new(core.Collector)
	g.check(c)
	l, err := openLedger(c, list, event, ledgerRules{endings: g.Endings, start: g.start, idle: true})
	if err != nil {
		return Update{}, err
	}
	return g.rate(l, byPeriod)
}

// pace says when a deviation grows.
type pace bool

const (
	byPeriod pace = true  // once in each update
	byGame   pace = false // with time, before the update
)

func (g *Glicko2) rate(l *ledger, pace pace) (Update, error) {
	// Until ratePlayer scales it, a line's Delta holds the opponent's weight.
	for _, m := range l.rated {
		for side, line := range m.line {
			opponent := &l.changes[m.player[1-side]].Before
			line.OpponentRating, line.Delta = opponent.Rating, glickoWeight(opponent.Deviation)
		}
	}
	var add adder
	for i := range l.changes {
		change := &l.changes[i]
		if !g.ratePlayer(change, &add, pace) {
			return Update{}, core.Faultf(ErrLimit, "the volatility of %.40q does not settle in %d steps", change.Player, glickoSteps).For(change.Player)
		}
		if pace == byPeriod || change.Skipped == NotSkipped {
			change.After.Deviation = g.bounded(change.After.Deviation)
		}
	}
	return l.update(l.changes)
}

func (g *Glicko2) bounded(deviation float64) float64 {
	return min(max(deviation, g.MinDeviation), cmp.Or(g.MaxDeviation, math.Inf(1)))
}

// ratePlayer takes steps 3 to 8 of Glickman's example.
func (g *Glicko2) ratePlayer(c *Change, add *adder, pace pace) bool {
	information := add.over(c, func(line *GameChange) float64 {
		weight := line.Delta
		line.Expected = glickoExpected(c.Before.Rating-line.OpponentRating, weight)
		line.Delta = mul(weight, line.Score-line.Expected)
		return mul(square(weight), mul(line.Expected, 1-line.Expected))
	})
	phi2 := square(c.Before.Deviation / glickoScale)
	if !add.total(c) {
		if pace == byPeriod && !c.Debut {
			c.After.Deviation = mul(glickoScale, math.Sqrt(phi2+square(c.Before.Volatility)))
		}
		return true
	}
	surprise := add.over(c, func(line *GameChange) float64 { return line.Delta })
	sigma, ok := g.volatility(c.Before.Volatility, phi2+1/information, square(surprise/information))
	sigma = min(max(sigma, minAmount), cmp.Or(g.MaxVolatility, math.Inf(1)))
	if pace == byPeriod {
		phi2 += square(sigma)
	}
	phi2 = 1 / (1/phi2 + information)
	step := mul(glickoScale, phi2)
	for i := range c.Games {
		c.Games[i].Delta = mul(step, c.Games[i].Delta)
	}
	c.After.Volatility, c.After.Deviation = sigma, mul(glickoScale, math.Sqrt(phi2))
	c.moveTo(c.Before.Rating+mul(step, surprise), minRating)
	return ok
}

// volatility is step 5, by the Illinois algorithm. In Glickman's terms,
// variance is φ² + v and delta2 is Δ².
func (g *Glicko2) volatility(sigma, variance, delta2 float64) (float64, bool) {
	tau, origin := cmp.Or(g.Tau, 0.5), log(square(sigma))
	f := func(x float64) float64 {
		ex := exp(x)
		return mul(ex, delta2-variance-ex)/mul(2, square(variance+ex)) - (x-origin)/square(tau)
	}
	a, b := origin, origin-tau
	if delta2 > variance {
		b = log(delta2 - variance)
	} else {
		// The first term of f is above -1/2, so this takes at most τ/2 steps.
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for range glickoSteps {
		if fb == 0 {
			a = b
		}
		if math.Abs(b-a) <= glickoTolerance {
			return exp(mul(a, 0.5)), true
		}
		c := a + mul(a-b, fa)/(fb-fa)
		fc := f(c)
		if mul(fc, fb) <= 0 {
			a, fa = b, fb
		} else {
			fa = mul(fa, 0.5)
		}
		b, fb = c, fc
	}
	return sigma, false
}
