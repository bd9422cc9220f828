package stage

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Start begins the stage of a draw. A draw sent twice is swiss.ErrStarted, and one
// that a correction has outdated is swiss.ErrStaleDraft. A draw that was edited or
// made by hand may hold any player of the competition who is not disqualified.
func (c *Competition) Start(d Draw) error {
	s := len(c.stages)
	if d.Stage >= 1 && d.Stage <= s {
		return core.Faultf(swiss.ErrStarted, "stage %d has started already", d.Stage)
	}
	own, err := c.Draw()
	switch {
	case err != nil:
		return err
	case d.Stage != s+1:
		return core.Faultf(swiss.ErrInvalid, "the draw is for stage %d, and the next is stage %d", d.Stage, s+1)
	case d.Basis != "" && d.Basis != own.Basis:
		return core.Faultf(swiss.ErrStaleDraft, "the results have changed since the draw was made")
	}
	if err := c.checkPoolCount(s, len(d.Pools)); err != nil {
		return err
	}
	var faults core.Collector
	known, seen, disqualified := c.roster(), set{}, c.disqualifiedUpTo(s-1)
	for p, ids := range d.Pools {
		faults.Count(inPool(s, p), "players", len(ids), 1, swiss.MaxPlayers)
		for _, id := range ids {
			f := admit(id, known, seen)
			if f == nil && disqualified[id] {
				f = isDisqualified(id)
			}
			if f != nil {
				faults.Add(f.InField(inPool(s, p)))
			}
		}
	}
	if faults != nil {
		return faults.Err()
	}
	pools := make([]pool, len(d.Pools))
	for p, ids := range d.Pools {
		pools[p], err = c.newPool(s, p, ids, known)
		faults.Nest(inPool(s, p), err)
	}
	if faults != nil {
		return faults.Err()
	}
	next := *c
	next.stages = slices.Concat(c.stages, [][]pool{pools})
	if err := next.carryInto(s); err != nil {
		return err
	}
	for p, pl := range next.stages[s] {
		faults.Nest(inPool(s, p), pl.fitRounds(0))
	}
	if faults != nil {
		return faults.Err()
	}
	*c = next
	return nil
}

func (c *Competition) checkPoolCount(s, pools int) error {
	st, most := &c.rules.Stages[s], maxPools
	if len(st.Events) > 1 {
		most = len(st.Events)
	}
	if st.Carry != NoResults && !st.isOneTable() {
		most = min(most, maxRankedRows/max(1, len(c.roster())))
	}
	var faults core.Collector
	faults.Count(inStage(s), "pools", pools, 1, max(1, most))
	return faults.Err()
}

// Undo takes back the draw of the last stage started, which the caller names so
// that a request sent twice cannot take back two. Its pairings and withdrawals go
// with it, but no result or disqualification: with any it returns
// swiss.ErrReported.
func (c *Competition) Undo(stage int) error {
	if stage < 1 || stage > len(c.stages) {
		return notStarted(stage)
	}
	if stage < len(c.stages) {
		return core.Faultf(swiss.ErrStarted, "stage %d has started already", stage+1)
	}
	var faults core.Collector
	for p, pl := range c.stages[stage-1] {
		if len(pl.disqualified()) > 0 || pl.hasResults() {
			faults.Addf(swiss.ErrReported, inPool(stage-1, p), "there are results or disqualifications to take back first")
		}
	}
	if faults == nil {
		c.stages = c.stages[:stage-1]
	}
	return faults.Err()
}

func (c *Competition) setStage(s int, pools []pool) {
	c.stages = slices.Clone(c.stages)
	c.stages[s] = pools
}
