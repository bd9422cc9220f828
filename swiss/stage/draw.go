package stage

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// Draw is the pools of a stage that has not started. It is plain data: it can be
// edited, made by hand, or sent as JSON and started later.
type Draw struct {
	Stage int          `json:"stage"`
	Pools [][]swiss.ID `json:"pools"` // each with its best seed first
	// Lots holds each group of level players whose seeds or seats were drawn by
	// lot, in the order drawn, and Tied those of them in which the lot decided who
	// goes on. The director may settle that in another way, and edit Pools.
	Lots [][]swiss.ID `json:"lots,omitempty"`
	Tied [][]swiss.ID `json:"tied,omitempty"`
	// Basis is an opaque digest, by which Start knows a draw that a correction has
	// outdated. If it is empty that is not checked.
	Basis string `json:"basis,omitempty"`
}

// Draw returns the pools of the next stage, and changes nothing. The first stage
// takes the players in the order given to [New]. For a later one, in order:
//
//  1. Each pool of the stage before is ranked by its own rules. Whoever has left
//     is passed over, and those below move up.
//  2. Players are ordered by their place in the pool, then by points per game,
//     then by those of the pools' tie-breaks that mean the same in each. But a
//     stage that carries AllResults and has no Advance.Top is ranked as one table.
//  3. Lots order those who are still level.
//  4. [Advance] picks who goes on, and the stage's Entrants are put above them.
//  5. The stage's [Deal] puts them into pools.
//  6. In a bracket, players of equal place change seeds so that those who shared
//     a pool meet as late as they can.
//
// The error is swiss.ErrUnfinished while the stage before is being played, and
// swiss.ErrFinished after the last. If nobody goes on, the draw has no pools.
func (c *Competition) Draw() (Draw, error) {
	if len(c.stages) == len(c.rules.Stages) {
		return Draw{}, core.Faultf(swiss.ErrFinished, "every stage has been drawn")
	}
	if last := len(c.stages) - 1; last >= 0 {
		if err := c.checkFinished(last, pool.isFinished); err != nil {
			return Draw{}, err
		}
	}
	return c.draw(len(c.stages))
}

// qualifier is a player of the stage that is being drawn.
type qualifier struct {
	id    swiss.ID
	pool  int // in the stage before
	place int // in that pool, from 1; 0 for one who comes from none
}

func (c *Competition) draw(s int) (Draw, error) {
	d, st := Draw{Stage: s + 1}, &c.rules.Stages[s]
	var field []qualifier
	for _, id := range c.entrants(s) {
		field = append(field, qualifier{id: id})
	}
	if s > 0 {
		through, err := c.qualifiers(s-1, &d)
		if err != nil {
			return Draw{}, err
		}
		field = append(field, through...)
	}
	lots := seeded.New(c.rules.Seed, "stage/draw", uint64(s))
	for _, members := range deal(field, st.poolsFor(len(field)), st.Deal, &lots) {
		if st.Bracket != nil && st.Bracket.Elimination != bracket.Stepladder {
			keepApart(members, &lots)
		}
		d.Pools = append(d.Pools, core.IDs(members, func(q qualifier) swiss.ID { return q.id }))
	}
	digest := fnv.New64a()
	fmt.Fprintf(digest, "%d%q", d.Stage, d.Pools)
	d.Basis = fmt.Sprintf("%016x", digest.Sum64())
	return d, nil
}

// entrants returns who begins in stage s. One who was put into an earlier stage
// by hand has begun there.
func (c *Competition) entrants(s int) []swiss.ID {
	ids := slices.Clone(c.rules.Stages[s].Entrants)
	if s > 0 {
		begun := setOf(membersOf(slices.Concat(c.stages[:s]...)))
		return slices.DeleteFunc(ids, func(id swiss.ID) bool { return begun[id] })
	}
	named := set{}
	for _, st := range c.rules.Stages {
		maps.Copy(named, setOf(st.Entrants))
	}
	for _, p := range c.players {
		if !named[p.ID] {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// qualifiers returns who goes on from stage s, the best first, and notes in d the
// lots that bore on it.
func (c *Competition) qualifiers(s int, d *Draw) ([]qualifier, error) {
	order, err := c.order(s)
	if err != nil {
		return nil, err
	}
	rule, barred := c.rules.Stages[s].Advance, c.disqualifiedUpTo(s)
	for _, pl := range c.stages[s] {
		maps.Copy(barred, setOf(pl.passedOver(rule)))
	}
	order = slices.DeleteFunc(order, func(f finisher) bool { return barred[f.id] })

	// One lot for each player settles first the places in the pools, and then the
	// order of those with the same place.
	lot := func(f finisher) uint64 {
		stream := seeded.New(c.rules.Seed, "stage/lot/"+string(f.id), uint64(s))
		return stream.Uint64()
	}
	var drawn [][]swiss.ID
	sortWithLots := func(compare func(x, y finisher) int) {
		slices.SortStableFunc(order, compare)
		for _, level := range core.Runs(order, compare) {
			if len(level) > 1 {
				slices.SortStableFunc(level, func(x, y finisher) int { return cmp.Compare(lot(x), lot(y)) })
				drawn = append(drawn, core.IDs(level, func(f finisher) swiss.ID { return f.id }))
			}
		}
	}
	sortWithLots(func(x, y finisher) int { return cmp.Or(x.pool-y.pool, x.rank-y.rank) })
	placed := map[int]int{}
	for i, f := range order {
		placed[f.pool]++
		order[i].rank = placed[f.pool]
	}
	sortWithLots(compareFinishers)

	var through []qualifier
	goesOn, seats := set{}, rule.Best
	for _, f := range order {
		byRight := rule.takesEveryone() || f.rank <= rule.Top || rule.Points > 0 && f.points >= rule.Points
		if !byRight && seats == 0 {
			continue
		}
		if !byRight {
			seats--
		}
		through, goesOn[f.id] = append(through, qualifier{f.id, f.pool, f.rank}), true
	}
	for _, level := range drawn {
		if n := len(goesOn.among(level)); n > 0 {
			d.Lots = append(d.Lots, level)
			if n < len(level) {
				d.Tied = append(d.Tied, level)
			}
		}
	}
	return through, nil
}

// deal puts a field into so many pools, each in seed order.
func deal(field []qualifier, count int, how Deal, lots *seeded.Stream) [][]qualifier {
	poolOf := make([]int, len(field))
	for i := range poolOf {
		poolOf[i] = i % count
		if isWayBack := i/count%2 == 1; isWayBack && how == Snake {
			poolOf[i] = count - 1 - i%count
		}
	}
	switch how {
	case ByLot:
		seeded.Shuffle(lots, poolOf)
	case InOrder:
		slices.Sort(poolOf)
	case Snake:
	}
	pools := make([][]qualifier, count)
	for i, q := range field {
		pools[poolOf[i]] = append(pools[poolOf[i]], q)
	}
	return pools
}
