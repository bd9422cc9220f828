package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Preset is rules that a format in a study file may start from, as in
// {"preset": "fide", "rules": {"rounds": 7}}, where each field of "rules"
// replaces the preset's. The presets of package swiss are built in, as "fide",
// "magic", "pokemon", "konami" and "major"; pass any other to [Load].
type Preset struct {
	Key string // its name in a file
	// Rules is given the size of the field, and the rounds that the format
	// asks for or 0.
	Rules func(players, rounds int) (swiss.Rules, error)
}

// Name returns the key.
func (p Preset) Name() string { return p.Key }

func findPreset(name string, players, rounds int, custom []Preset) (swiss.Rules, error) {
	builtIn := map[string]func() swiss.Rules{"fide": swiss.FIDE, "magic": swiss.Magic, "pokemon": swiss.Pokemon, "konami": swiss.Konami, "major": swiss.Major}
	names := slices.Collect(maps.Keys(builtIn))
	for _, p := range custom {
		if p.Rules == nil {
			continue
		}
		if p.Key == name {
			return p.Rules(players, rounds)
		}
		names = append(names, p.Key)
	}
	if rules, ok := builtIn[name]; ok {
		return rules(), nil
	}
	slices.Sort(names)
	return swiss.Rules{}, faultf(ErrUnknownName, "", "%.40q is no preset; use one of %s", name, strings.Join(slices.Compact(names), ", "))
}

// rules returns the format's preset with its own rules laid over it.
func (f *formatFile) rules(players, version int, custom []swiss.Named) (rules swiss.Rules, err error) {
	var faults core.Collector
	if f.Preset != "" {
		var asked struct{ Rounds int }
		_ = json.Unmarshal(f.Rules, &asked) // overlay reports what is wrong
		if rules, err = findPreset(f.Preset, players, min(max(asked.Rounds, 0), swiss.MaxRounds), core.OfType[Preset](custom)); err != nil {
			faults.Nest("Preset", err)
			return rules, faults.Err()
		}
		if version == 1 {
			rules = asInVersion1(rules)
		}
		if f.Knockout != nil {
			rules.Rounds, rules.Cut, rules.Threshold = 0, swiss.CutRule{}, swiss.Threshold{}
		}
	}
	if f.Rules != nil {
		faults.Nest("Rules", overlay(&rules, f.Rules, custom))
	}
	return rules, faults.Err()
}

// namedRules is the part of saved rules that may name something custom, which
// swiss.Rules cannot read by itself.
type namedRules struct {
	TieBreaks *string `json:"tieBreaks"`
	Pairer    *string `json:"pairer"`
	Phases    *[]struct {
		From   int    `json:"from"`
		Pairer string `json:"pairer"`
	} `json:"phases"`
}

// overlay replaces those fields of rules that data has.
func overlay(rules *swiss.Rules, data []byte, custom []swiss.Named) error {
	base, err := json.Marshal(rules)
	if err != nil {
		return err
	}
	var before map[string]json.RawMessage
	given, err := decodeObject(data, `rules are an object such as {"rounds": 5}`)
	if err = cmp.Or(err, json.Unmarshal(base, &before)); err != nil {
		return err
	}
	plain, byName := map[string]json.RawMessage{}, map[string]json.RawMessage{}
	for i, fields := range []map[string]json.RawMessage{before, given} {
		seen := map[string]bool{}
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			lower := strings.ToLower(key) // as encoding/json ignores case
			if seen[lower] {
				return faultf(ErrSyntax, "", "the key %.40q stands twice in one object", key)
			}
			seen[lower] = true
			if lower != "tiebreaks" && lower != "pairer" && lower != "phases" {
				plain[lower] = fields[key]
			} else if i == 1 {
				byName[lower] = fields[key]
			}
		}
	}
	var next swiss.Rules
	var names namedRules
	if err := cmp.Or(reread(plain, &next), reread(byName, &names)); err != nil {
		return err
	}
	next.TieBreaks, next.Pairer, next.Phases = rules.TieBreaks, rules.Pairer, rules.Phases
	*rules = next
	return names.set(rules, custom)
}

func reread[T any](fields map[string]json.RawMessage, value *T) error {
	data, _ := json.Marshal(fields) // they have just been read
	return decodePart(data, value)
}

func (n *namedRules) set(rules *swiss.Rules, custom []swiss.Named) error {
	var faults core.Collector
	pairer := func(field, name string) swiss.Pairer {
		if name == "" {
			return nil
		}
		p, err := swiss.ParsePairer(name, core.OfType[swiss.Pairer](custom)...)
		faults.Nest(field, err)
		return p
	}
	if n.Pairer != nil {
		rules.Pairer = pairer("Pairer", *n.Pairer)
	}
	if n.Phases != nil && faults.Count("Phases", "phases", len(*n.Phases), 0, swiss.MaxRounds) {
		rules.Phases = nil
		for i, p := range *n.Phases {
			rules.Phases = append(rules.Phases, swiss.Phase{From: p.From, Pairer: pairer(fmt.Sprintf("Phases[%d]", i), p.Pairer)})
		}
	}
	if n.TieBreaks != nil {
		var err error
		rules.TieBreaks, err = tiebreak.Parse(*n.TieBreaks, core.OfType[tiebreak.TieBreak](custom)...)
		faults.Nest("TieBreaks", err)
	}
	return faults.Err()
}
