package stage

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// Pool is one field of a stage. It has an Event or a Bracket.
type Pool struct {
	Number int // from 1
	// Event holds the points that its players carry as adjustments of round 0, and
	// the earlier meetings that it must avoid as bans.
	Event   *swiss.Event
	Bracket *bracket.Bracket
}

// pool is a Pool as the competition keeps it. Only its methods tell an event from
// a bracket.
type pool struct {
	event   *swiss.Event
	bracket *bracket.Bracket
	carried carried // what the event holds of the earlier stages
}

func (pl pool) export(p int) Pool {
	if pl.event == nil {
		return Pool{Number: p + 1, Bracket: pl.bracket.Clone()}
	}
	return Pool{Number: p + 1, Event: pl.event.Clone()}
}

// members returns the pool's players, in seed order.
func (pl pool) members() []swiss.ID {
	if pl.event == nil {
		return pl.bracket.Seeds()
	}
	return core.IDs(pl.event.Players(), func(p swiss.Player) swiss.ID { return p.ID })
}

func (pl pool) isFinished() bool {
	if pl.event == nil {
		return pl.bracket.Done()
	}
	return pl.event.NextRound() == 0 && len(pl.event.Outstanding()) == 0
}

// canStand reports whether a later stage may rest on the pool. Under a threshold a
// correction can leave a player short of it, and the director may overrule that.
func (pl pool) canStand() bool {
	return pl.isFinished() || len(pl.shortOfThreshold()) > 0 && len(pl.event.Outstanding()) == 0
}

// shortOfThreshold returns who has games to come in an event with a threshold.
func (pl pool) shortOfThreshold() []swiss.ID {
	if pl.event == nil || pl.event.NextRound() == 0 || pl.event.Rules().Threshold == (swiss.Threshold{}) {
		return nil
	}
	return slices.DeleteFunc(pl.members(), func(id swiss.ID) bool {
		return !pl.event.Active(id) || pl.event.GoneThrough(id) || pl.event.Eliminated(id)
	})
}

func (pl pool) rounds() int {
	if pl.event == nil {
		return pl.bracket.Rounds()
	}
	return pl.event.Round()
}

func (pl pool) ratingGames() []rating.Game {
	if pl.event == nil {
		return pl.bracket.RatingGames()
	}
	return pl.event.RatingGames()
}

// passedOver returns who cannot go on by a rule, whatever their place.
func (pl pool) passedOver(rule Advance) []swiss.ID {
	if pl.event == nil {
		return pl.bracket.Withdrawn()
	}
	needsWins := rule.takesEveryone() && pl.event.Rules().Threshold.Wins > 0
	return slices.DeleteFunc(pl.members(), func(id swiss.ID) bool {
		return pl.event.Active(id) && !pl.event.Eliminated(id) && (!needsWins || pl.event.GoneThrough(id))
	})
}

func (pl pool) disqualified() []swiss.ID {
	if pl.event == nil {
		return pl.bracket.Disqualified()
	}
	return slices.DeleteFunc(pl.members(), func(id swiss.ID) bool { return !pl.event.Disqualified(id) })
}

// hasResults reports whether anything was reported. The forfeits that follow from
// a withdrawal were not.
func (pl pool) hasResults() bool {
	if pl.event != nil {
		return slices.ContainsFunc(pl.event.Record().Games, func(g swiss.Game) bool { return g.Outcome != swiss.Pending && !g.ByWithdrawal })
	}
	return slices.ContainsFunc(pl.bracket.Matches(), func(m bracket.Match) bool { return pl.bracket.Reported(m.ID()) })
}

type set map[swiss.ID]bool

func setOf(ids []swiss.ID) set { return core.Set(ids) }

// among returns those of ids that are in the set.
func (s set) among(ids []swiss.ID) []swiss.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id swiss.ID) bool { return !s[id] })
}

func membersOf(pools []pool) (ids []swiss.ID) {
	for _, pl := range pools {
		ids = append(ids, pl.members()...)
	}
	return ids
}

// disqualifiedUpTo returns who is disqualified in stage s or an earlier one.
func (c *Competition) disqualifiedUpTo(s int) set {
	var ids []swiss.ID
	for _, pl := range slices.Concat(c.stages[:s+1]...) {
		ids = append(ids, pl.disqualified()...)
	}
	return setOf(ids)
}
