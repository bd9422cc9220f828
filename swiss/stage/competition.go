package stage

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

// Competition is a list of stages, and the pools of those that have started. Who
// goes on, what they carry and the places are derived from the pools. A call that
// fails changes nothing; its error is a swiss.Fault or a list of them.
//
// Several goroutines may read a Competition, but not while one changes it. Copy
// it with [Competition.Clone]. The zero value has no stages.
type Competition struct {
	// A change replaces a slice or a pool and never writes to one, so clones
	// share them all.
	rules   Rules
	players []swiss.Player
	stages  [][]pool // those that have started
}

// New returns a competition that has not begun. The players are all who will take
// part in any stage, the best seed first.
func New(rules Rules, players []swiss.Player) (*Competition, error) {
	var faults core.Collector
	faults.Nest("", rules.Validate())
	_, err := swiss.New(swiss.Rules{}, players)
	if faults.Nest("", err); faults != nil {
		return nil, faults.Err()
	}
	c := &Competition{rules: core.Clone(rules), players: core.Clone(players)}
	known, entered := c.roster(), map[swiss.ID]bool{}
	for s, st := range rules.Stages {
		for i, id := range st.Entrants {
			if f := admit(id, known, entered); f != nil {
				faults.Add(f.InField(fmt.Sprintf("Stages[%d].Entrants[%d]", s, i)))
			}
		}
		for i, event := range st.Events {
			for _, id := range namedIn(event) {
				if f := admit(id, known, map[swiss.ID]bool{}); f != nil {
					faults.Add(f.InField(fmt.Sprintf("Stages[%d].Events[%d]", s, i)))
				}
			}
		}
	}
	if faults != nil {
		return nil, faults.Err()
	}
	return c, nil
}

// admit adds a player to those seen, or says why they cannot be.
func admit(id swiss.ID, known map[swiss.ID]swiss.Player, seen map[swiss.ID]bool) *swiss.Fault {
	if _, ok := known[id]; !ok {
		return core.Faultf(swiss.ErrUnknownPlayer, "%.40q is not in the competition", id).For(id)
	}
	if seen[id] {
		return core.Faultf(swiss.ErrRepeatedPlayer, "%q is entered twice", id).For(id)
	}
	seen[id] = true
	return nil
}

// roster returns each player as last known: an event may have updated them, or
// taken a late entry.
func (c *Competition) roster() map[swiss.ID]swiss.Player {
	known := make(map[swiss.ID]swiss.Player, len(c.players))
	for _, p := range c.players {
		known[p.ID] = p
	}
	for _, pl := range slices.Concat(c.stages...) {
		if pl.event != nil {
			for _, p := range pl.event.Players() {
				known[p.ID] = p
			}
		}
	}
	return known
}

// Clone returns a copy that changes independently of c. It is cheap.
func (c *Competition) Clone() *Competition {
	if c == nil {
		return nil
	}
	return new(*c)
}

// Rules returns a copy of the competition's rules.
func (c *Competition) Rules() Rules { return core.Clone(c.rules) }

// Stage returns the number of the last stage started, or 0 before the first.
func (c *Competition) Stage() int { return len(c.stages) }

// Done reports whether the last stage has been played to its end.
func (c *Competition) Done() bool {
	last := len(c.rules.Stages) - 1
	return len(c.stages) > last && (last < 0 || c.checkFinished(last, pool.isFinished) == nil)
}

// checkFinished returns a fault for each pool of a stage that is still playing.
func (c *Competition) checkFinished(s int, isFinished func(pool) bool) error {
	var faults core.Collector
	for p, pl := range c.stages[s] {
		if !isFinished(pl) {
			faults.Addf(swiss.ErrUnfinished, inPool(s, p), "there are games still to pair or to report")
		}
	}
	return faults.Err()
}

// Pools returns copies of the pools of a stage, or nil if it has not started.
// [Competition.Update] changes one.
func (c *Competition) Pools(stage int) []Pool {
	if stage < 1 || stage > len(c.stages) {
		return nil
	}
	pools := make([]Pool, len(c.stages[stage-1]))
	for p, pl := range c.stages[stage-1] {
		pools[p] = pl.export(p)
	}
	return pools
}

func (c *Competition) checkPool(stage, number int) error {
	if stage < 1 || stage > len(c.stages) {
		return notStarted(stage)
	}
	if number < 1 || number > len(c.stages[stage-1]) {
		return core.Faultf(swiss.ErrInvalid, "stage %d has no pool %d", stage, number)
	}
	return nil
}

// RatingGames returns the games of all stages, each once and by round, for
// package rating. A stage's rounds are numbered on from the stage before.
func (c *Competition) RatingGames() []rating.Game {
	var games []rating.Game
	before := 0
	for _, pools := range c.stages {
		rounds := 0
		for _, pl := range pools {
			for _, g := range pl.ratingGames() {
				g.Round += before
				games = append(games, g)
			}
			rounds = max(rounds, pl.rounds())
		}
		before += rounds
	}
	slices.SortStableFunc(games, func(x, y rating.Game) int { return x.Round - y.Round })
	return games
}
