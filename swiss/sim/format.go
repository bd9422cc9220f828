package sim

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/tiebreak"
)

// Format is one way to run an event. It may be shared.
type Format struct {
	Name string `json:"name"` // needed, and distinct within a study
	// Rules is played for Rules.Rounds, and then its cut if it has one. A round
	// robin or an event to a threshold may leave the rounds 0. Rules.Seed is
	// replaced in each event.
	Rules swiss.Rules `json:"rules"`
	// Knockout, if set, puts the whole field into a bracket instead. Of Rules,
	// Seeding then gives the draw (swiss.ByLot makes it unseeded), and Match.BestOf
	// the length of a match.
	Knockout *bracket.Rules `json:"knockout,omitempty"`
	// Stages, if any, are played instead of either, with the field seeded by rating.
	Stages []stage.Stage `json:"stages,omitempty"`
	// Model, if set, decides this format's games in place of the study's.
	Model Model `json:"-"` // saved with the study
}

// rulesFor returns the rules as they are played by so many players.
func (f *Format) rulesFor(players int) swiss.Rules {
	rules := f.Rules
	if f.Knockout != nil {
		rules.Cut.Size, rules.Cut.Bracket = players, *f.Knockout
	} else if rr, ok := swiss.KindOf(rules.Pairer).(swiss.RoundRobin); ok && rules.Rounds == 0 && len(rules.Phases) == 0 {
		rules.Rounds = rr.Rounds(max(players, 2))
	}
	rules.TieBreaks = f.tieBreaks()
	return rules
}

// lastRound returns the latest [Game.Round] of a sound format. With stages or an
// open end the results decide that, and it returns the limit.
func (f *Format) lastRound(ids []ID) int {
	rules := f.rulesFor(len(ids))
	if rules.Rounds == 0 && f.Knockout == nil {
		return swiss.MaxRounds
	}
	if rules.Cut.Size > 0 {
		if cut, err := bracket.New(rules.Cut.Bracket, ids[:rules.Cut.Size]); err == nil {
			return rules.Rounds + cut.Rounds()
		}
	}
	return rules.Rounds
}

// tieBreaks returns those that rank the event, to which a threshold adds one.
func (f *Format) tieBreaks() tiebreak.List {
	if f.Rules.Threshold != (swiss.Threshold{}) {
		if event, err := swiss.New(swiss.Rules{Threshold: f.Rules.Threshold, TieBreaks: f.Rules.TieBreaks}, nil); err == nil {
			return event.Rules().TieBreaks
		}
	}
	return f.Rules.TieBreaks
}

// check judges the format for a field, which is nil if its size is at fault.
func (f *Format) check(faults *core.Collector, field string, ids []ID) {
	if len(f.Stages) > 0 {
		f.checkStages(faults, field, ids)
		return
	}
	rules := f.rulesFor(len(ids))
	hasEnd := rules.Rounds != 0 || rules.Threshold != swiss.Threshold{}
	switch {
	case f.Knockout != nil && (hasEnd || f.Rules.Cut.Size != 0):
		faults.Addf(ErrInvalid, field+".Knockout", "a knockout takes no rounds and no cut; for rounds and then a bracket, use the cut alone")
	case f.Knockout == nil && !hasEnd:
		faults.Addf(ErrInvalid, field+".Rules.Rounds", "the number of rounds is needed")
	}
	field += ".Rules"
	if ids == nil {
		faults.Nest(field, rules.Validate())
		return
	}
	_, err := swiss.New(rules, swiss.Players(ids...))
	faults.Nest(field, err)
	if rules.Cut.Size > len(ids) {
		faults.Addf(ErrInvalid, field+".Cut.Size", "a cut of %d is more than the %d players", rules.Cut.Size, len(ids))
	} else if err == nil && rules.Cut.Size > 0 {
		_, err = bracket.New(rules.Cut.Bracket, ids[:rules.Cut.Size]) // a stepladder has a limit of its own
		faults.Nest(field+".Cut", err)
	}
	if rules.Rounds <= swiss.MaxRounds {
		faults.Count(field+".Rounds", "players times rounds", len(ids)*max(rules.Rounds, 0), 0, swiss.MaxPlayerRounds)
		checkOpponents(faults, field+".Rounds", &rules, len(ids))
	}
}

func (f *Format) checkStages(faults *core.Collector, field string, ids []ID) {
	if f.Knockout != nil || !reflect.ValueOf(f.Rules).IsZero() {
		faults.Addf(ErrInvalid, field+".Stages", "each stage has its own rules, so the format takes no preset, rules or knockout")
	}
	rules := stage.Rules{Stages: f.Stages}
	if ids == nil {
		faults.Nest(field, rules.Validate())
		return
	}
	if _, err := stage.New(rules, swiss.Players(ids...)); err != nil {
		faults.Nest(field, err)
		return
	}
	// Results decide how many reach a stage, so it is judged by the most who can.
	most := len(ids)
	for _, st := range f.Stages {
		most -= len(st.Entrants)
	}
	for s, st := range f.Stages {
		most += len(st.Entrants)
		pools := max(1, st.Pools, len(st.Events))
		if st.PoolSize > 0 {
			pools = max(1, (most+st.PoolSize-1)/st.PoolSize)
		}
		for i := range st.Events {
			checkOpponents(faults, fmt.Sprintf("%s.Stages[%d].Events[%d].Rounds", field, s, i), &st.Events[i], (most+pools-1)/pools)
		}
		if a := st.Advance; a.Points == 0 && a.Top+a.Best > 0 {
			most = int(min(int64(most), int64(pools)*int64(a.Top)+int64(a.Best)))
		}
	}
}

// checkOpponents refuses more rounds than the field has opponents for. A custom
// method that is like no built-in one may allow itself rematches, and a threshold
// may end the event in time, so they are given the benefit of the doubt.
func checkOpponents(faults *core.Collector, field string, rules *swiss.Rules, players int) {
	if rules.Threshold != (swiss.Threshold{}) || rules.Rounds > swiss.MaxRounds {
		return
	}
	cycle, from := swiss.RoundRobin{}.Rounds(players), 1
	for round := 1; round <= rules.Rounds; round++ {
		for _, p := range rules.Phases {
			if p.From == round {
				from = round
			}
		}
		most := rules.Rounds
		switch p := swiss.KindOf(rules.PairerFor(round)).(type) {
		case nil:
		case swiss.RoundRobin:
			most = from - 1 + p.Rounds(players)
		case swiss.KingOfTheHill:
			if p.MaxMeetings > 0 && p.MaxMeetings < rules.Rounds && !rules.Rematches {
				most = from - 1 + p.MaxMeetings*cycle
			}
		default:
			if !rules.Rematches {
				most = from - 1 + cycle
			}
		}
		if round > most {
			*faults = append(*faults, &Fault{
				Code: ErrInvalid, Field: field, Got: strconv.Itoa(rules.Rounds), Want: strconv.Itoa(most),
				Message: fmt.Sprintf("%d players have opponents for %d rounds, not %d", players, most, rules.Rounds),
			})
			return
		}
	}
}
