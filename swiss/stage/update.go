package stage

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Update changes one pool. It hands change a copy, on which to pair, report,
// correct, withdraw or make any other call, and keeps the copy unless there is an
// error. The copy takes time by the size of the pool, so in a very large one enter
// many results in one call.
//
// A stage stays open to corrections after the next has started, and the points
// and games carried from it follow. But if a later draw would have been
// different, or a player would be short of a threshold, Update changes nothing
// and returns a swiss.ErrDependent fault for each player concerned. Then either
// clear that stage's results and [Competition.Undo] it, or let it stand with
// [Competition.Overrule].
func (c *Competition) Update(stage, pool int, change func(Pool) error) error {
	next, dependent, err := c.try(stage, pool, change)
	if err != nil {
		return err
	}
	if len(dependent) > 0 {
		return dependent
	}
	*c = *next
	return nil
}

// Overrule is [Competition.Update] with the later stages left as they were drawn.
// It returns as warnings the faults for which Update would have refused.
func (c *Competition) Overrule(stage, pool int, change func(Pool) error) (swiss.Faults, error) {
	next, dependent, err := c.try(stage, pool, change)
	if err != nil {
		return nil, err
	}
	for _, f := range dependent {
		f.Warning = true
	}
	*c = *next
	return dependent, nil
}

// try returns the competition after a change, and what rests on the change.
func (c *Competition) try(stage, number int, change func(Pool) error) (next *Competition, dependent swiss.Faults, err error) {
	if err := c.checkPool(stage, number); err != nil {
		return nil, nil, err
	}
	if change == nil {
		return nil, nil, core.Faultf(swiss.ErrInvalid, "there is no change to make")
	}
	s, p := stage-1, number-1
	old := c.stages[s][p]
	changed := old.export(p)
	if err := change(changed); err != nil {
		return nil, nil, err
	}
	// A second copy, in case the caller keeps theirs.
	changed = pool{event: changed.Event, bracket: changed.Bracket}.export(p)
	pools := slices.Clone(c.stages[s])
	pools[p] = pool{event: changed.Event, bracket: changed.Bracket, carried: old.carried}
	next = c.Clone()
	next.setStage(s, pools)
	if f := pools[p].check(); f != nil {
		return nil, nil, f.InField(inPool(s, p))
	}
	if !slices.Equal(old.members(), pools[p].members()) {
		if err := next.checkMembers(s); err != nil {
			return nil, nil, err
		}
		if f := c.checkNewcomers(s, old, pools[p]); f != nil {
			return nil, nil, f.InField(inPool(s, p))
		}
		if err := next.carryInto(s); err != nil {
			return nil, nil, err
		}
	}
	now := next.stages[s][p] // with what it carries
	if err := now.refit(old); err != nil {
		return nil, nil, err
	}
	if stage < len(c.stages) {
		if !now.canStand() {
			return nil, nil, core.Faultf(swiss.ErrDependent, "stage %d has started, so this pool cannot be left unfinished", stage+1).InField(inPool(s, p))
		}
		known := setOf(old.shortOfThreshold())
		for _, id := range now.shortOfThreshold() {
			if !known[id] {
				dependent = append(dependent, core.Faultf(swiss.ErrDependent, "%q would have had more games to play", id).For(id).InField(inPool(s, p)))
			}
		}
	}
	for later := s + 1; later < len(c.stages); later++ {
		faults, err := c.restsOn(next, later)
		if err == nil {
			err = next.carryInto(later)
		}
		if err != nil {
			return nil, nil, err
		}
		dependent = append(dependent, faults...)
	}
	return next, dependent, nil
}

// check returns why an event or a bracket cannot be a pool, or nil.
func (pl pool) check() *swiss.Fault {
	switch {
	case len(pl.members()) == 0:
		return core.Faultf(swiss.ErrInvalid, "a pool needs a player")
	case pl.event != nil && pl.event.Bracket() != nil:
		return core.Faultf(swiss.ErrInvalid, "a pool has no cut; make the knockout a stage")
	}
	return nil
}

// checkMembers returns a fault for each player who is in two pools of a stage.
func (c *Competition) checkMembers(s int) error {
	var faults core.Collector
	seen := set{}
	for p, pl := range c.stages[s] {
		for _, id := range pl.members() {
			if seen[id] {
				faults.Add(core.Faultf(swiss.ErrRepeatedPlayer, "%q is entered twice", id).For(id).InField(inPool(s, p)))
			}
			seen[id] = true
		}
	}
	return faults.Err()
}

// checkNewcomers refuses the late entry of a player who was disqualified earlier.
func (c *Competition) checkNewcomers(s int, old, changed pool) *swiss.Fault {
	wasIn := setOf(old.members())
	for _, id := range c.disqualifiedUpTo(s - 1).among(changed.members()) {
		if !wasIn[id] {
			return isDisqualified(id)
		}
	}
	return nil
}

// berth is where a draw puts a player. The zero value is nowhere.
type berth struct{ pool, seed int }

func berths(pools [][]swiss.ID) map[swiss.ID]berth {
	at := map[swiss.ID]berth{}
	for p, ids := range pools {
		for i, id := range ids {
			at[id] = berth{p + 1, i + 1}
		}
	}
	return at
}

// restsOn returns a fault for each player whom the rules put elsewhere in stage s
// of next than of c, unless that is where the player is anyway.
func (c *Competition) restsOn(next *Competition, s int) (faults swiss.Faults, err error) {
	before, err := c.draw(s)
	if err != nil {
		return nil, err
	}
	after, err := next.draw(s)
	if err != nil {
		return nil, err
	}
	var drawn [][]swiss.ID
	results := map[swiss.ID]int{}
	for _, pl := range c.stages[s] {
		drawn = append(drawn, pl.members())
		for _, g := range pl.ratingGames() {
			results[g.First]++
			results[g.Second]++
		}
	}
	was, would, is, seen := berths(before.Pools), berths(after.Pools), berths(drawn), set{}
	for _, id := range slices.Concat(slices.Concat(before.Pools...), slices.Concat(after.Pools...)) {
		if seen[id] || would[id] == was[id] || would[id] == is[id] {
			continue
		}
		seen[id] = true
		var f *swiss.Fault
		switch to, from := would[id], is[id]; {
		case to == berth{}:
			f = core.Faultf(swiss.ErrDependent, "%q would not have gone on (results there: %d)", id, results[id])
		case from == berth{}:
			f = core.Faultf(swiss.ErrDependent, "%q would have gone on", id)
		default:
			f = core.Faultf(swiss.ErrDependent, "%q would have been seed %d of pool %d, not seed %d of pool %d (results there: %d)",
				id, to.seed, to.pool, from.seed, from.pool, results[id])
		}
		faults = append(faults, f.For(id).InField(inStage(s)))
	}
	return faults, nil
}
