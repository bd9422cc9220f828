package stage

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

func header() saved.Header { return saved.Header{Format: "arbiter/stage", Version: 1} }

type file struct {
	saved.Header
	Name    string         `json:"name,omitempty"`
	Seed    uint64         `json:"seed,string"`
	Players []swiss.Player `json:"players"`
	Stages  []stageFile    `json:"stages"`
}

type stageFile struct {
	Stage
	// Events hides the Stage's. Each set of rules is saved as an event that has not
	// begun, which gives it a version and lets swiss.Load find what is custom.
	Events []json.RawMessage `json:"events,omitempty"`
	// Started has the file of each pool, without what it carries.
	Started []json.RawMessage `json:"started,omitempty"`
}

// MarshalJSON writes the format "arbiter/stage", version 1: the rules, the players
// and the whole file of each pool. Equal competitions give equal bytes. It returns
// swiss.ErrLimit rather than a file that is too large to load.
func (c Competition) MarshalJSON() ([]byte, error) {
	if len(c.rules.Stages) == 0 {
		return nil, c.rules.Validate()
	}
	f := file{Header: header(), Name: c.rules.Name, Seed: c.rules.Seed, Players: c.players}
	var faults core.Collector
	write := func(list *[]json.RawMessage, pl pool, err error) {
		var data []byte
		switch {
		case err != nil:
		case pl.event != nil:
			data, err = pl.event.MarshalJSON()
		default:
			data, err = pl.bracket.MarshalJSON()
		}
		faults.Nest("", err)
		*list = append(*list, data)
	}
	size := 0
	for s, st := range c.rules.Stages {
		sf := stageFile{Stage: st}
		for _, rules := range st.Events {
			ev, err := swiss.New(rules, swiss.Players(namedIn(rules)...))
			write(&sf.Events, pool{event: ev}, err)
		}
		if s < len(c.stages) {
			for _, pl := range c.stages[s] {
				faults.Add(pl.countInto(&size))
				bare, err := pl.carrying(carried{})
				write(&sf.Started, bare, err)
			}
		}
		f.Stages = append(f.Stages, sf)
	}
	if faults != nil {
		return nil, faults.Err()
	}
	return saved.Encode(&f)
}

// countInto adds the pool's players times rounds to a sum, which has a limit.
func (pl pool) countInto(sum *int) *swiss.Fault {
	if pl.event != nil {
		*sum += len(pl.members()) * pl.rounds()
	}
	if *sum > swiss.MaxPlayerRounds {
		return core.Limit("players times rounds", *sum, swiss.MaxPlayerRounds)
	}
	return nil
}

// UnmarshalJSON is [Load] for a competition with no custom pairer or tie-break.
func (c *Competition) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	loaded, err := Load(data)
	if err == nil {
		*c = *loaded
	}
	return err
}

// Load reads a saved competition and checks it like any other input. Each custom
// pairer or tie-break must be among custom, as for swiss.Load.
func Load(data []byte, custom ...swiss.Named) (*Competition, error) {
	var f file
	if err := saved.Decode(data, header(), &f); err != nil {
		return nil, err
	}
	rules, err := f.rules(custom)
	if err != nil {
		return nil, err
	}
	c, err := New(rules, f.Players)
	if err != nil {
		return nil, err
	}
	size := 0
	for s, sf := range f.Stages {
		if len(sf.Started) == 0 {
			continue
		}
		if err := c.loadStage(s, sf.Started, &size, custom); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (f *file) rules(custom []swiss.Named) (Rules, error) {
	var faults core.Collector
	rules := Rules{Name: f.Name, Seed: f.Seed}
	if !faults.Count("stages", "stages", len(f.Stages), 1, maxStages) {
		return rules, faults.Err()
	}
	for s, sf := range f.Stages {
		if !faults.Count(inStage(s), "pools", len(sf.Events), 0, maxPools) {
			break
		}
		for i, data := range sf.Events {
			field := fmt.Sprintf("stages[%d].events[%d]", s, i)
			ev, err := swiss.Load(data, custom...)
			if err != nil {
				return rules, saved.Within(field, err)
			}
			if ev.Round() > 0 {
				return rules, core.Faultf(swiss.ErrInvalid, "the rules of a stage cannot hold rounds").InField(field)
			}
			sf.Stage.Events = append(sf.Stage.Events, ev.Rules())
		}
		rules.Stages = append(rules.Stages, sf.Stage)
	}
	return rules, faults.Err()
}

func (c *Competition) loadStage(s int, files []json.RawMessage, size *int, custom []swiss.Named) error {
	if s > len(c.stages) {
		return notStarted(s).InField(inStage(s))
	}
	if s > 0 {
		if err := c.checkFinished(s-1, pool.canStand); err != nil {
			return err
		}
	}
	if err := c.checkPoolCount(s, len(files)); err != nil {
		return err
	}
	pools := make([]pool, len(files))
	for p, data := range files {
		var err error
		if c.rules.Stages[s].Bracket != nil {
			pools[p].bracket = new(bracket.Bracket)
			err = pools[p].bracket.UnmarshalJSON(data)
		} else {
			pools[p].event, err = swiss.Load(data, custom...)
		}
		if err != nil {
			return saved.Within(inPool(s, p), err)
		}
		if f := cmp.Or(pools[p].check(), pools[p].countInto(size)); f != nil {
			return f.InField(inPool(s, p))
		}
	}
	c.stages = append(c.stages, pools)
	if err := c.checkMembers(s); err != nil {
		return err
	}
	return c.carryInto(s)
}
