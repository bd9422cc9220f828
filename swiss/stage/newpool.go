package stage

import (
	"context"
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
	if rr, ok := rules.Pairer.(swiss.RoundRobin); ok && st.NoRematches {
		rr.SkipBanned = true
		rules.Pairer = rr
	}
	players := make([]swiss.Player, len(ids))
	for i, id := range ids {
		players[i] = known[id]
	}
	ev, err := swiss.New(rules, players)
	return pool{event: ev}, err
}

// roundsNeeded returns the length of a pool that is a round robin, or else 0. A
// player with nobody to meet rests for a round.
func (pl pool) roundsNeeded() (int, error) {
	if pl.event == nil {
		return 0, nil
	}
	rules := pl.event.Rules()
	rr, ok := soleRoundRobin(rules)
	if !ok {
		return 0, nil
	}
	if !rr.SkipBanned {
		return max(1, rr.Rounds(pl.starters())), nil
	}
	open := pl.event.Clone()
	rules.Rounds, rules.Pairer = 0, rr
	if err := open.SetRules(rules); err != nil {
		return 0, err
	}
	rest, err := open.Fixtures(context.Background())
	return max(1, open.Round()+len(rest)), err
}

// fitRounds gives a round robin the rounds that its field and its bans need, in
// place of so many. Any other number is the director's choice, and stays.
func (pl pool) fitRounds(was int) error {
	if pl.event == nil || pl.event.Rules().Rounds != was {
		return nil
	}
	now, err := pl.roundsNeeded()
	if err != nil || now == 0 || now == was {
		return err
	}
	rules := pl.event.Rules()
	rules.Rounds = max(now, pl.rounds())
	return pl.event.SetRules(rules)
}

// refit follows a player's coming or going before round 1 of a round robin.
func (pl pool) refit(old pool) error {
	if pl.rounds() > 0 && old.rounds() > 0 {
		return nil
	}
	was, err := old.roundsNeeded()
	if err != nil || was == 0 {
		return err
	}
	return pl.fitRounds(was)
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
