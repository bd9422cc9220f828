package sim

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
)

func (h *hall) playStages(ctx context.Context, stages []stage.Stage) (*Trial, error) {
	c, err := stage.New(stage.Rules{Seed: h.lots.state, Stages: stages}, h.players)
	if err != nil {
		return nil, err
	}
	t := &Trial{competition: c, entrants: h.entrants, index: number}
	for s := range stages {
		draw, err := h.drawStage(c)
		if err != nil {
			return nil, err
		}
		if len(draw.Pools) == 0 {
			break // nobody has gone on
		}
		if err := c.Start(draw); err != nil {
			return nil, err
		}
		for p, players := range draw.Pools {
			if err := c.Update(s+1, p+1, func(pool stage.Pool) error { return h.playPool(ctx, pool, players) }); err != nil {
				return nil, err
			}
		}
		h.before += t.addStage(c.Pools(s+1), s+1, h.before)
		if s > 0 && s == len(stages)-1 {
			t.cut = len(slices.Concat(draw.Pools...))
		}
	}
	if t.places, err = c.Places(); err != nil {
		return nil, err
	}
	t.deadEnd = h.deadEnd
	t.compare()
	return t, nil
}

// drawStage draws the next stage. Whoever leaves before its first round does so
// before the draw, so that another takes their seat, as in a cut.
func (h *hall) drawStage(c *stage.Competition) (stage.Draw, error) {
	if h.DropRate == 0 {
		return c.Draw()
	}
	for _, last := range c.Pools(c.Stage()) {
		err := c.Update(c.Stage(), last.Number, func(pool stage.Pool) error {
			if pool.Bracket != nil {
				return h.drop(1, pool.Bracket.Seeds(), pool.Bracket.Withdraw)
			}
			var players []ID
			for _, p := range pool.Event.Players() {
				players = append(players, p.ID)
			}
			return h.drop(1, players, withdraw(pool.Event))
		})
		if err != nil {
			return stage.Draw{}, err
		}
	}
	return c.Draw()
}

func (h *hall) playPool(ctx context.Context, pool stage.Pool, players []ID) error {
	if b := pool.Bracket; b != nil {
		report := func(results ...swiss.Result) error {
			var faults core.Collector
			for _, r := range results {
				faults.Nest("", b.Report(bracket.Result{
					First: r.First, Second: r.Second, Winner: r.Winner, Outcome: r.Outcome, Unrated: r.Unrated, Games: r.Games, Scores: r.Scores,
				}))
			}
			return faults.Err()
		}
		return h.playBracket(ctx, &knockout{
			view: func() *bracket.Bracket { return b }, report: report, leave: b.Withdraw,
			match: swiss.MatchRule{BestOf: b.Rules().BestOf},
		})
	}
	rules := pool.Event.Rules()
	if err := h.playRounds(ctx, pool.Event, &rules, players); err != nil || pool.Event.NextRound() == 0 {
		return err
	}
	if pool.Event.Round() == 0 {
		// A pool cannot end without a round, so its dead end is the study's error.
		_, err := pool.Event.Pair(ctx, swiss.Request{})
		return err
	}
	return callOff(pool.Event)
}

// addStage adds a part for each pool, and returns the rounds of the longest.
func (t *Trial) addStage(pools []stage.Pool, number, before int) (rounds int) {
	for _, pool := range pools {
		p := part{stage: number, pool: pool.Number, before: before, event: pool.Event, bracket: pool.Bracket}
		if p.bracket != nil {
			rounds = max(rounds, p.bracket.Rounds())
		} else {
			rounds, p.crosstable, t.paired = max(rounds, p.event.Round()), p.event.Crosstable(), true
		}
		t.parts = append(t.parts, p)
	}
	return rounds
}

// stageFile is a stage whose rules may start from a preset, and name something custom.
type stageFile struct {
	stage.Stage
	Preset string            `json:"preset,omitempty"`
	Events []json.RawMessage `json:"events,omitempty"`
}

func stageFiles(stages []stage.Stage) (files []stageFile, err error) {
	for _, st := range stages {
		file := stageFile{Stage: st, Events: make([]json.RawMessage, len(st.Events))}
		for i, rules := range st.Events {
			if file.Events[i], err = json.Marshal(rules); err != nil {
				return nil, err
			}
		}
		files = append(files, file)
	}
	return files, nil
}

func readStages(files []stageFile, players int, custom []swiss.Named) (stages []stage.Stage, err error) {
	// Rules are slow to read, so a file with too many is refused first.
	const maxRules = 10_000
	count := 0
	for _, file := range files {
		count += max(1, len(file.Events))
	}
	var faults core.Collector
	if !faults.Count("Stages", "pools", count, 0, maxRules) {
		return nil, faults.Err()
	}
	for s, file := range files {
		if file.Preset != "" && len(file.Events) == 0 {
			file.Events = []json.RawMessage{nil}
		}
		for i, data := range file.Events {
			event := formatFile{Preset: file.Preset, Rules: data}
			rules, err := event.rules(players, newestVersion, custom)
			faults.Nest(fmt.Sprintf("Stages[%d].Events[%d]", s, i), err)
			file.Stage.Events = append(file.Stage.Events, rules)
		}
		stages = append(stages, file.Stage)
	}
	return stages, faults.Err()
}
