package rating

import (
	"cmp"
	"math"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Volatility is TopCoder's system for contests of many players. It compares each
// player's place with a target that follows from everybody's rating and
// volatility. Ratings and volatilities are rounded to whole numbers, halves up.
// A newcomer is a player with no earlier contest, that is with Games 0.
//
// Start from [TopCoder], or give at least the two start values, which the zero
// value lacks. It is a plain value.
type Volatility struct {
	Start           float64 `json:"start"`
	StartVolatility float64 `json:"startVolatility"`

	// NewcomerVolatility, unless 0, is the volatility with which a newcomer
	// leaves their first contest, whatever the formula gives.
	NewcomerVolatility float64 `json:"newcomerVolatility,omitempty"`

	// TwoPasses rates the other players among themselves alone, and newcomers
	// against everybody's old values. Otherwise all are in one pool.
	TwoPasses bool `json:"twoPasses,omitempty"`
}

// TopCoder returns TopCoder's own values: newcomers enter at 1200 and 515, are
// rated in a second pass and leave with a volatility of 385.
func TopCoder() Volatility {
	return Volatility{Start: 1200, StartVolatility: 515, NewcomerVolatility: 385, TwoPasses: true}
}

// Score is what a player made in a contest. Higher is better, and equal scores
// tie. Only their order matters, so a negated place will do.
type Score struct {
	Player ID      `json:"player"`
	Score  float64 `json:"score"`
}

// Target is the place that a player must beat to gain rating.
type Target struct {
	Player ID      `json:"player"`
	Place  float64 `json:"place"` // from 1, and seldom whole
	Pool   int     `json:"pool"`  // among how many, the player included
}

// Validate returns every fault of the system.
func (v Volatility) Validate() error {
	c := new(core.Collector)
	v.check(c)
	return c.Err()
}

func (v Volatility) check(c *core.Collector) {
	core.Within(c, "start", v.Start, minRating, MaxRating)
	core.Within(c, "startVolatility", v.StartVolatility, minAmount, MaxRating)
	checkOptional(c, "newcomerVolatility", v.NewcomerVolatility, minAmount)
}

func (v Volatility) start(p Player) Player {
	p.Rating, p.Volatility = cmp.Or(p.Rating, v.Start), cmp.Or(p.Volatility, v.StartVolatility)
	return p
}

// Expected returns the chance that a player finishes ahead of an opponent.
func (v Volatility) Expected(player, opponent Player) (float64, error) {
	c := new(core.Collector)
	v.check(c)
	if err := checkPair(c, player, opponent); err != nil {
		return 0, err
	}
	return strengthOf(v.start(player)).beats(strengthOf(v.start(opponent))), nil
}

// Targets returns the target of each player before a contest, in the order
// given. Those that the list lacks are debutants.
func (v Volatility) Targets(list List, players []ID) ([]Target, error) {
	c := new(core.Collector)
	if !c.Count("", "players in a contest", len(players), 0, MaxContest) {
		return nil, c.Err()
	}
	scores := make([]Score, len(players))
	for i, id := range players {
		scores[i].Player = id
	}
	r := v.checkContest(c, list, "players", scores)
	if err := c.Err(); err != nil {
		return nil, err
	}
	entrants := v.entrants(r, scores)
	targets := make([]Target, len(players))
	v.passes(entrants, func(p *pool, i int) {
		e := p.entrants[i]
		targets[e.given] = Target{Player: e.Player, Place: p.targets[i], Pool: len(p.entrants)}
	})
	return targets, nil
}

// Rate returns the list after a contest, whatever the order of its scores.
// Players that the list lacks are added as debutants. A player who is alone in
// their pool is unchanged, and the contest does not count for them.
//
// Memory is linear in players. Time is quadratic in the number of different
// pairs of rating and volatility.
func (v Volatility) Rate(list List, event Event) (Update, error) {
	c := new(core.Collector)
	r := v.checkContest(c, list, "scores", event.Scores)
	event.check(c, false)
	if len(event.Games) > 0 {
		c.Addf(ErrUnsupported, "games", "this system rates the scores of a contest, not games")
	}
	if err := c.Err(); err != nil {
		return Update{}, err
	}
	if event.Unrated {
		return r.update(nil)
	}
	entrants := v.entrants(r, event.Scores)
	if !c.Count("", "players", len(r.players), 0, MaxPlayers) {
		return Update{}, c.Err()
	}
	v.passes(entrants, v.ratePlayer)
	slices.SortFunc(entrants, func(a, b *entrant) int { return cmp.Compare(a.listed, b.listed) })
	changes := make([]Change, len(entrants))
	for i, e := range entrants {
		changes[i] = e.Change
	}
	return r.update(changes)
}

func (v Volatility) checkContest(c *core.Collector, list List, field string, scores []Score) *roster {
	v.check(c)
	r := newRoster(c, list)
	if !c.Count("", "players in a contest", len(scores), 0, MaxContest) {
		return r
	}
	seen := make(map[ID]bool, len(scores))
	for i, s := range scores {
		checkElement(c, field, i, 0, func() {
			c.ID("player", s.Player)
			if seen[s.Player] {
				c.Addf(ErrRepeatedPlayer, "player", "%.40q is in the contest twice", s.Player)
			}
			if math.IsNaN(s.Score) || math.IsInf(s.Score, 0) {
				c.Addf(ErrInvalid, "score", "%v is no score", s.Score)
			}
		}, s.Player)
		seen[s.Player] = true
	}
	return r
}

func (v Volatility) entrants(r *roster, scores []Score) []*entrant {
	entrants := make([]*entrant, len(scores))
	for i, s := range scores {
		listed := r.place(s.Player)
		p := r.players[listed]
		entrants[i] = &entrant{Change: newChange(p, v.start(p)), score: s.Score, given: i, listed: listed}
	}
	return entrants
}

// passes visits each entrant once, with their pool and their index in it.
func (v Volatility) passes(entrants []*entrant, visit func(*pool, int)) {
	newcomer := func(e *entrant) bool { return e.Before.Games == 0 }
	pass := func(members []*entrant, newcomersOnly bool) {
		p := newPool(members)
		for i, e := range p.entrants {
			if !newcomersOnly || newcomer(e) {
				visit(p, i)
			}
		}
	}
	split := v.TwoPasses && slices.ContainsFunc(entrants, newcomer)
	if split {
		pass(slices.DeleteFunc(slices.Clone(entrants), newcomer), false)
	}
	pass(entrants, split)
}

func (v Volatility) ratePlayer(p *pool, i int) {
	e := p.entrants[i]
	e.Place, e.Target, e.Pool = p.place(e.score), p.targets[i], len(p.entrants)
	if e.Pool == 1 {
		e.Skipped = NoRivals
		return
	}
	old := e.Before
	e.Performance = old.Rating + mul(p.competition, p.worth(e.Place)-p.worth(e.Target))
	weight := contestWeight(old)
	free := (old.Rating + mul(weight, e.Performance)) / (1 + weight)
	limit := float64(150 + 1500/(old.Games+2))
	rating := max(old.Rating-limit, minRating, min(free, old.Rating+limit))
	volatility := math.Sqrt(square(rating-old.Rating)/weight + square(old.Volatility)/(1+weight))

	e.Limited = rating != free
	e.After.Rating, e.After.Volatility = HalfUp.apply(rating), max(HalfUp.apply(volatility), 1)
	// Rounding a fractional old rating must not move it against the result.
	if mul(e.After.Rating-old.Rating, e.Target-e.Place) <= 0 {
		e.After.Rating = old.Rating
	}
	if old.Games == 0 && v.NewcomerVolatility != 0 {
		e.After.Volatility = v.NewcomerVolatility
	}
	e.After.Games++
	e.After.SeasonGames++
}

// contestWeight is how much a contest counts against the player's past.
func contestWeight(p Player) float64 {
	weight := 1/(1-(0.42/float64(p.Games+1)+0.18)) - 1
	switch {
	case p.Rating >= 2500:
		return mul(weight, 0.8)
	case p.Rating >= 2000:
		return mul(weight, 0.9)
	}
	return weight
}
