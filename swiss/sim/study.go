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
	Model  Model // nil is Elo{}; a Format may have its own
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

// Validate returns every fault of the study as [Faults], or nil.
func (s Study) Validate() error { return s.faults().Err() }

func (s *Study) faults() core.Collector {
	faults := s.partFaults()
	if len(faults) == 0 { // only sound formats have a last round
		ids := numbered(s.Field.size())
		checkGambitRounds(&faults, "Model", s.Model, ids, s.Formats...)
		for i, f := range s.Formats {
			checkGambitRounds(&faults, fmt.Sprintf("Formats[%d].Model", i), f.Model, ids, f)
		}
	}
	return append(faults, s.unusedTieBreaks()...)
}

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
		for _, name := range namesOf(f.tieBreaks()) {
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
	checkModel(&faults, "Model", s.Model, ids)
	core.Within(&faults, "DropRate", s.DropRate, 0, 1)
	core.Within(&faults, "NoShowRate", s.NoShowRate, 0, 1)
	if faults.Count("Formats", "formats", len(s.Formats), 1, MaxFormats) {
		seen := map[string]bool{}
		for i, f := range s.Formats {
			field := fmt.Sprintf("Formats[%d]", i)
			checkName(&faults, field+".Name", f.Name, seen)
			f.check(&faults, field, ids)
			checkModel(&faults, field+".Model", f.Model, ids)
		}
		checkMeasures(&faults, s.measures(), len(ids))
	} else {
		checkMeasures(&faults, s.Measures, len(ids))
	}
	return faults
}

// checkModel judges a model, if any, for a field that is nil if its size is at fault.
func checkModel(faults *core.Collector, field string, m Model, ids []ID) {
	if m == nil {
		return
	}
	if core.PointsToNothing[swiss.Named](m) {
		faults.Addf(ErrInvalid, field, "the model is a nil pointer")
		return
	}
	checkName(faults, field, m.Name(), map[string]bool{})
	err := validate(m)
	faults.Nest(field, err)
	if g, ok := asGambit(m); ok && err == nil {
		if ids != nil && !slices.Contains(ids, g.Player) {
			faults.Addf(ErrUnknownPlayer, field+".Player", "%.40q is none of the players 1 to %d", g.Player, len(ids))
		}
		checkModel(faults, field+".Model", g.Model, ids)
	}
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
			tieBreaks = append(tieBreaks, f.tieBreaks()...)
		}
	}
	return DefaultMeasures(s.Field.size(), tieBreaks)
}
