package stage_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
)

// snapshot is the saved file and all that is derived from it.
func snapshot(t failer, c *stage.Competition) string {
	next, err := c.Draw()
	parts := []any{c, ranks(t, c), c.RatingGames(), c.Done(), next, fmt.Sprint(err)}
	for s := 1; s <= c.Stage(); s++ {
		for _, p := range c.Pools(s) {
			if parts = append(parts, p); p.Event != nil {
				parts = append(parts, standings(t, c, s, p.Number))
			}
		}
	}
	data, err := json.Marshal(parts)
	must(t, err)
	return string(data)
}

func TestPoolsAndAPlayoffOfEverySize(t *testing.T) {
	for players := 2; players <= 70; players++ {
		if testing.Short() && players%5 != 2 {
			continue
		}
		c := compete(t, players, stage.Stage{PoolSize: 5, Events: roundRobin, Advance: stage.Advance{Top: 2, Best: 1}}, double)
		playStage(t, c, dice(uint64(players)))
		poolGames, pools := len(c.RatingGames()), c.Pools(1)
		playStage(t, c, dice(uint64(players)))
		through := c.Pools(2)[0].Bracket.Seeds()
		equal(t, len(through), min(players, 2*len(pools)+1))
		for _, p := range pools {
			rows := standings(t, c, 1, p.Number).Rows
			for i, row := range rows[1:] {
				if slices.Contains(through, row.Player) && !slices.Contains(through, rows[i].Player) && rows[i].Rank < row.Rank {
					t.Fatalf("%d players: %s went on, and %s did not", players, row.Player, rows[i].Player)
				}
			}
		}
		losses := map[swiss.ID]int{}
		for _, m := range c.Pools(2)[0].Bracket.Matches() {
			losses[m.Result.Loser()]++
		}
		places, err := c.Places()
		must(t, err)
		equal(t, len(places), players)
		for i, p := range places {
			equal(t, slices.Contains(through, p.Player), i < len(through))
			equal(t, losses[p.Player] == 2, i > 0 && i < len(through))
		}
		equal(t, len(c.RatingGames())-poolGames, 2*len(through)-2+losses[places[0].Player])
		loaded, err := stage.Load([]byte(save(t, c)))
		must(t, err)
		equal(t, snapshot(t, loaded), snapshot(t, c))
	}
}

func anyStages(t *rapid.T) (stages []stage.Stage) {
	for s := range rapid.IntRange(2, 3).Draw(t, "stages") {
		st := rapid.SampledFrom([]stage.Stage{{Events: roundRobin}, {Events: roundRobin}, {Events: cards(2)}, {Events: []swiss.Rules{swiss.Major()}}, knockout, double}).Draw(t, "stage")
		st.Pools, st.Deal = rapid.IntRange(1, 3).Draw(t, "pools"), stage.Deal(rapid.IntRange(0, 2).Draw(t, "deal"))
		st.Advance = stage.Advance{Top: rapid.IntRange(0, 3).Draw(t, "top"), Best: rapid.IntRange(0, 2).Draw(t, "best"), WithoutLast: rapid.Bool().Draw(t, "withoutLast")}
		if s > 0 && st.Bracket == nil {
			st.NoRematches = rapid.Bool().Draw(t, "noRematches")
			if stages[s-1].Bracket == nil {
				st.Carry = stage.Carry(rapid.IntRange(0, 2).Draw(t, "carry"))
			}
		}
		stages = append(stages, st)
	}
	return stages
}

// Whatever is done to a competition, it equals the one that its file gives, a
// refused call changes nothing, and a clone stays as it was. Until a correction is
// overruled, each stage is the one that a replay of the stages before would draw.
func TestAnyHistory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players, stages := rapid.IntRange(2, 9).Draw(t, "players"), anyStages(t)
		c, overruled := compete(t, players, stages...), false
		must(t, c.Start(draw(t, c)))
		now, result := snapshot(t, c), dice(rapid.Uint64().Draw(t, "dice"))

		try := func(call func(*rapid.T) error) func(*rapid.T) {
			return func(t *rapid.T) {
				clone, file := c.Clone(), save(t, c)
				err := call(t)
				equal(t, save(t, clone), file)
				if err != nil {
					equal(t, errors.As(err, new(swiss.Faults)), true)
					equal(t, snapshot(t, c), now)
					return
				}
				now = snapshot(t, c)
				loaded, err := stage.Load([]byte(save(t, c)))
				must(t, err)
				equal(t, snapshot(t, loaded), now)
				if !overruled {
					checkReplay(t, c, compete(t, players, stages...))
				}
			}
		}
		anyPool := func(t *rapid.T) (s, pool int) {
			s = rapid.IntRange(1, max(1, c.Stage())).Draw(t, "stage")
			return s, rapid.IntRange(1, max(1, len(c.Pools(s)))).Draw(t, "pool")
		}
		anyChange := func(t *rapid.T) func(stage.Pool) error {
			id := rapid.SampledFrom(field(players)).Draw(t, "player").ID
			kind, round := rapid.IntRange(0, 7).Draw(t, "kind"), rapid.IntRange(1, 3).Draw(t, "round")
			return func(p stage.Pool) error {
				switch {
				case p.Event != nil && kind == 0:
					return p.Event.Withdraw(id)
				case p.Event != nil && kind == 1:
					return p.Event.Adjust(swiss.Adjustment{Round: round - 1, Player: id, Points: swiss.HalfPoint})
				case p.Event != nil && kind == 2:
					return p.Event.Disqualify(id)
				case p.Event != nil:
					g, _ := p.Event.Game(round, id)
					return p.Event.Correct(round, result(g.First, g.Second))
				case kind == 0:
					return p.Bracket.Withdraw(id)
				case kind == 1:
					return p.Bracket.Disqualify(id)
				}
				var last bracket.Result
				for _, m := range p.Bracket.Matches() {
					last = cmp.Or(m.Result, last)
				}
				return p.Bracket.Correct(bracket.Win(last.Loser(), last.Winner).In(last.Match))
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"play on": try(func(*rapid.T) error {
				// No history leaves a pool that cannot be finished, but by a ban.
				next := c.Clone()
				for _, p := range next.Pools(next.Stage()) {
					err := next.Update(next.Stage(), p.Number, playOut(result))
					if errors.Is(err, swiss.ErrDeadEnd) {
						return err
					}
					must(t, err)
				}
				c = next
				return nil
			}),
			"start": try(func(*rapid.T) error {
				d, err := c.Draw()
				if err != nil {
					return err
				}
				return c.Start(d)
			}),
			"undo":   try(func(*rapid.T) error { return c.Undo(c.Stage()) }),
			"update": try(func(t *rapid.T) error { s, pool := anyPool(t); return c.Update(s, pool, anyChange(t)) }),
			"overrule": try(func(t *rapid.T) error {
				s, pool := anyPool(t)
				warnings, err := c.Overrule(s, pool, anyChange(t))
				overruled = overruled || len(warnings) > 0
				return err
			}),
		})
	})
}

// checkReplay draws each stage of c afresh, and puts its pools as they now stand
// in place of the new ones, which must have the same players and carried points.
func checkReplay(t *rapid.T, c, replay *stage.Competition) {
	carriedInto := func(ev *swiss.Event) []swiss.Adjustment {
		return slices.DeleteFunc(ev.Record().Adjustments, func(a swiss.Adjustment) bool { return a.Reason == "" })
	}
	for s := 1; s <= c.Stage(); s++ {
		must(t, replay.Start(draw(t, replay)))
		equal(t, len(replay.Pools(s)), len(c.Pools(s)))
		for _, played := range c.Pools(s) {
			must(t, replay.Update(s, played.Number, func(fresh stage.Pool) error {
				if fresh.Event == nil {
					equal(t, played.Bracket.Seeds(), fresh.Bracket.Seeds())
					*fresh.Bracket = *played.Bracket
					return nil
				}
				equal(t, played.Event.Players(), fresh.Event.Players())
				equal(t, played.Event.Rules().Forbidden, fresh.Event.Rules().Forbidden)
				equal(t, fmt.Sprint(carriedInto(played.Event)), fmt.Sprint(carriedInto(fresh.Event)))
				*fresh.Event = *played.Event
				return nil
			}))
		}
	}
	equal(t, ranks(t, replay), ranks(t, c))
}
