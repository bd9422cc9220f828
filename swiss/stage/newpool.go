package stage

import (
	"slices"

	"github.com/arbiter/arbiter/internal/seeded"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

// newPool makes pool p of stage s for players in seed order, with nothing carried.
func (c *Competition) newPool(s, p int, ids []swiss.ID, known map[swiss.ID]swiss.Player) (pool, error) {
	st := &c.rules.Stages[s]
	if st.Bracket != nil {
		b, err := bracket.New(*st.Bracket, ids)
		return pool{bracket: b}, err
	}
	rules := onlyFor(st.Events[p%len(st.Events)], setOf(ids))
	// Pools that share their rules must not share their lots.
	lots := seeded.New(c.rules.Seed, "stage/pool", uint64(s*maxPools+p))
	rules.Seed ^= lots.Uint64()
	if len(rules.Seeding) == 0 {
		rules.Seeding = []swiss.Seeding{{Order: swiss.ByEntry}}
	}
	if rr, ok := soleRoundRobin(rules); ok && rules.Rounds == 0 {
		rules.Rounds = roundsFor(rr, len(ids))
	}
	players := make([]swiss.Player, len(ids))
	for i, id := range ids {
		players[i] = known[id]
	}
	ev, err := swiss.New(rules, players)
	return pool{event: ev}, err
}

// roundsFor returns the length of a round robin. A lone player rests for a round.
func roundsFor(rr swiss.RoundRobin, players int) int { return max(1, rr.Rounds(players)) }

// refit gives a round robin the rounds that its field needs, when a player has
// come or gone before round 1. A number that the director chose stays.
func (pl pool) refit(old pool) error {
	if pl.event == nil || pl.rounds() > 0 && old.rounds() > 0 {
		return nil
	}
	rules := pl.event.Rules()
	rr, ok := soleRoundRobin(rules)
	if !ok {
		return nil
	}
	was, now := roundsFor(rr, old.starters()), roundsFor(rr, pl.starters())
	if rules.Rounds != was || now == was {
		return nil
	}
	rules.Rounds = max(now, pl.rounds())
	return pl.event.SetRules(rules)
}

// starters counts the players of an event's first round, begun or not.
func (pl pool) starters() (n int) {
	for _, row := range pl.event.Crosstable().Players {
		starts := pl.event.Active(row.ID)
		if len(row.Rounds) > 0 {
			starts = row.Rounds[0].Outcome != tiebreak.NotEntered && row.Rounds[0].Outcome != tiebreak.Withdrawn
		}
		if starts {
			n++
		}
	}
	return n
}

// namedIn returns the players whom an event's rules name, each once.
func namedIn(rules swiss.Rules) (ids []swiss.ID) {
	for _, ban := range rules.Forbidden {
		ids = append(ids, ban.Players...)
	}
	for _, v := range rules.VirtualPoints {
		ids = append(ids, v.Players...)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// onlyFor returns rules that name no player but the given ones.
func onlyFor(rules swiss.Rules, members set) swiss.Rules {
	bans, virtual := rules.Forbidden, rules.VirtualPoints
	rules.Forbidden, rules.VirtualPoints = nil, nil
	for _, ban := range bans {
		if ban.Players = members.among(ban.Players); len(ban.Players) > 1 {
			rules.Forbidden = append(rules.Forbidden, ban)
		}
	}
	for _, v := range virtual {
		byName := len(v.Players) > 0
		if v.Players = members.among(v.Players); !byName || len(v.Players) > 0 {
			rules.VirtualPoints = append(rules.VirtualPoints, v)
		}
	}
	return rules
}
