package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

// Study is an experiment: so many events, each played in every format. It needs
// Events, a Field and one format; the rest has defaults. Its methods only read
// it, so it may be shared.
type Study struct {
	Name   string
	Seed   uint64 // decides everything random
	Events int
	Field  Field
	Model  Model // nil is Elo{}
	// DropRate is a player's chance of leaving for good before each round but
	// the first, and NoShowRate that of forfeiting a game by not coming.
	DropRate, NoShowRate float64

	Formats []Format
	// Measures is what to record. If it is empty, it is [DefaultMeasures] for
	// the field and the formats' tie-breaks.
	Measures []Measure
	// Independent gives each format its own field and luck. Otherwise the
	// formats of an event share the players, their drops and no-shows and the
	// lots, and the n-th game between two players has the same luck in each,
	// so that a difference between formats shows in fewer events.
	Independent bool
}

// Format is one way to run an event. It may be shared.
type Format struct {
	Name string `json:"name"` // needed, and distinct within a study
	// Rules is played for Rules.Rounds, and then its cut if it has one. A round
	// robin may leave the rounds 0. Rules.Seed is replaced in each event.
	Rules swiss.Rules `json:"rules"`
	// Knockout, if set, puts the whole field into a bracket instead. Of Rules,
	// Seeding then gives the draw: swiss.ByLot makes it unseeded.
	Knockout *bracket.Rules `json:"knockout,omitempty"`
}

// Validate returns every fault of the study as [Faults], or nil.
func (s Study) Validate() error { return s.faults().Err() }

func (s *Study) faults() core.Collector { return append(s.partFaults(), s.unusedTieBreaks()...) }

// unusedTieBreaks finds the measures of a tie-break that no format has. A slip
// in a name would otherwise show only after the run, as an empty column.
func (s *Study) unusedTieBreaks() (faults core.Collector) {
	if len(s.Formats) == 0 || len(s.Formats) > MaxFormats || len(s.Measures) > MaxMeasures {
		return nil
	}
	names := []string{points}
	for _, f := range s.Formats {
		if f.Rules.TieBreaks.Validate() != nil {
			return nil
		}
		for _, name := range namesOf(f.Rules.TieBreaks) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	for i, m := range s.Measures {
		if m, ok := m.(DecidedBy); ok && m.TieBreak != "" && !slices.Contains(names, m.TieBreak) {
			faults.Addf(ErrUnknownName, fmt.Sprintf("Measures[%d]", i), "no format has the tie-break %.40q; use one of %s", m.TieBreak, strings.Join(names, ", "))
		}
	}
	return faults
}

// partFaults judges each part of the study on its own, or against the field.
func (s *Study) partFaults() (faults core.Collector) {
	if s.Name != "" {
		checkName(&faults, "Name", s.Name, map[string]bool{})
	}
	faults.Count("Events", "events", s.Events, 1, MaxEvents)
	var ids []ID
	if s.Field.check(&faults) {
		ids = numbered(s.Field.size())
	}
	if s.Model != nil {
		checkName(&faults, "Model", s.Model.Name(), map[string]bool{})
		faults.Nest("Model", validate(s.Model))
	}
	core.Within(&faults, "DropRate", s.DropRate, 0, 1)
	core.Within(&faults, "NoShowRate", s.NoShowRate, 0, 1)
	if faults.Count("Formats", "formats", len(s.Formats), 1, MaxFormats) {
		seen := map[string]bool{}
		for i, f := range s.Formats {
			field := fmt.Sprintf("Formats[%d]", i)
			checkName(&faults, field+".Name", f.Name, seen)
			f.check(&faults, field, ids)
		}
		checkMeasures(&faults, s.measures(), len(ids))
	} else {
		checkMeasures(&faults, s.Measures, len(ids))
	}
	return faults
}

func validate(n swiss.Named) error {
	if v, ok := n.(interface{ Validate() error }); ok {
		return v.Validate()
	}
	return nil
}

func checkName(faults *core.Collector, field, name string, seen map[string]bool) {
	switch {
	case name == "":
		faults.Addf(ErrInvalid, field, "a name is needed")
	case !faults.Count(field, "bytes in a name", len(name), 1, 256):
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		faults.Addf(ErrInvalid, field, "the name %q holds a control character or is not UTF-8", name)
	case seen[name]:
		faults.Addf(ErrInvalid, field, "the name %q stands twice", name)
	}
	seen[name] = true
}

func numbered(players int) []ID {
	ids := make([]ID, players)
	for i := range ids {
		ids[i] = ID(strconv.Itoa(i + 1))
	}
	return ids
}

func (s *Study) measures() []Measure {
	if len(s.Measures) > 0 {
		return s.Measures
	}
	var tieBreaks tiebreak.List
	for _, f := range s.Formats {
		if f.Rules.TieBreaks.Validate() == nil {
			tieBreaks = append(tieBreaks, f.Rules.TieBreaks...)
		}
	}
	return DefaultMeasures(s.Field.size(), tieBreaks)
}

// rulesFor returns the rules as they are played by so many players.
func (f *Format) rulesFor(players int) swiss.Rules {
	rules := f.Rules
	if f.Knockout != nil {
		rules.Cut = swiss.CutRule{Size: players, Bracket: *f.Knockout}
	} else if rr, ok := rules.Pairer.(swiss.RoundRobin); ok && rules.Rounds == 0 && len(rules.Phases) == 0 {
		rules.Rounds = rr.Rounds(max(players, 2))
	}
	return rules
}

// check judges the format for a field, which is nil if its size is at fault.
func (f *Format) check(faults *core.Collector, field string, ids []ID) {
	rules := f.rulesFor(len(ids))
	switch {
	case f.Knockout != nil && (f.Rules.Rounds != 0 || f.Rules.Cut.Size != 0):
		faults.Addf(ErrInvalid, field+".Knockout", "a knockout takes no rounds and no cut; for rounds and then a bracket, use the cut alone")
	case f.Knockout == nil && rules.Rounds == 0:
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
	}
	if rules.Rounds <= swiss.MaxRounds {
		faults.Count(field+".Rounds", "players times rounds", len(ids)*max(rules.Rounds, 0), 0, swiss.MaxPlayerRounds)
		checkOpponents(faults, field+".Rounds", &rules, len(ids))
	}
}

// checkOpponents refuses more rounds than the field has opponents for. A custom
// method may allow itself rematches, so it is given the benefit of the doubt.
func checkOpponents(faults *core.Collector, field string, rules *swiss.Rules, players int) {
	cycle, from := swiss.RoundRobin{}.Rounds(players), 1
	for round := 1; round <= rules.Rounds; round++ {
		for _, p := range rules.Phases {
			if p.From == round {
				from = round
			}
		}
		most := rules.Rounds
		switch p := rules.PairerFor(round).(type) {
		case swiss.RoundRobin:
			most = from - 1 + p.Rounds(players)
		case swiss.KingOfTheHill:
			if p.MaxMeetings > 0 && p.MaxMeetings < rules.Rounds && !rules.Rematches {
				most = from - 1 + p.MaxMeetings*cycle
			}
		case swiss.Dutch, swiss.Groups:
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
