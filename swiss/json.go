package swiss

import (
	"encoding/json"
	"fmt"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/tiebreak"
)

func newestFormat() saved.Header { return saved.Header{Format: "arbiter/swiss", Version: 2} }

// eventFile is the saved form. Its Rules hide those of the Record, so that they
// can be read with the caller's custom values at hand.
type eventFile struct {
	saved.Header
	Rules rulesFile `json:"rules"`
	Record
}

// MarshalJSON writes the format "arbiter/swiss", in the oldest version that holds
// the event: its [Record], with its rules and seed. Equal events give equal bytes. It returns
// [ErrLimit] rather than a file that is too large to load.
func (e Event) MarshalJSON() ([]byte, error) {
	rec := e.Record()
	header := newestFormat()
	header.Version = rec.version()
	return saved.Encode(&eventFile{Header: header, Rules: rec.Rules.file(), Record: rec})
}

// UnmarshalJSON is [Load] for an event with no custom pairer or tie-break.
func (e *Event) UnmarshalJSON(data []byte) error {
	loaded, err := Load(data)
	if err == nil {
		*e = *loaded
	}
	return err
}

// Named is a custom [Pairer] or tiebreak.TieBreak.
type Named interface{ Name() string }

// Load reads a saved event and checks it like any other input. A custom pairer
// or tie-break was saved by name, and must be among custom, or the error is
// [ErrUnknownName]. A file from a later release is [ErrNewerVersion].
//
// Each call returns an event of its own. An app that loads, changes and saves
// on each request must hold a lock or a transaction from the load to the save,
// or one request will undo another; examples/server shows how.
func Load(data []byte, custom ...Named) (*Event, error) {
	var file eventFile
	if err := saved.Decode(data, newestFormat(), &file); err != nil {
		return nil, err
	}
	rules, err := file.Rules.rules(custom)
	if err != nil {
		return nil, err
	}
	if p := rules.laterMethod(); p != nil && file.Version == 1 {
		f := core.Faultf(ErrUnknownName, "in a file of version 1, %q is a custom pairing method, which must be passed in", p.Name())
		f.Got = p.Name()
		return nil, f.InField("Pairer")
	}
	file.Record.Rules = rules
	return FromRecord(file.Record)
}

type plainRules Rules

type rulesFile struct {
	plainRules
	TieBreaks string      `json:"tieBreaks,omitempty"`
	Pairer    string      `json:"pairer,omitempty"`
	Phases    []phaseFile `json:"phases,omitempty"`
}

type phaseFile struct {
	From   int    `json:"from"`
	Pairer string `json:"pairer,omitempty"`
}

// MarshalJSON writes the rules, with the pairers and tie-breaks by name.
func (r Rules) MarshalJSON() ([]byte, error) { return json.Marshal(r.file()) }

// UnmarshalJSON is [LoadRules] for rules with no custom pairer or tie-break.
func (r *Rules) UnmarshalJSON(data []byte) error {
	rules, err := LoadRules(data)
	if err == nil {
		*r = rules
	}
	return err
}

// LoadRules reads what json.Marshal wrote of a [Rules]. As in [Load], a custom
// pairer or tie-break must be among custom, or the error is [ErrUnknownName].
func LoadRules(data []byte, custom ...Named) (Rules, error) {
	var file rulesFile
	if err := saved.Plain(data, &file); err != nil {
		return Rules{}, err
	}
	rules, err := file.rules(custom)
	if err != nil {
		return Rules{}, err
	}
	return rules, nil
}

func (r *Rules) file() rulesFile {
	name := func(p Pairer) string {
		if p == nil {
			return ""
		}
		return p.Name()
	}
	file := rulesFile{plainRules: plainRules(*r), TieBreaks: r.TieBreaks.String(), Pairer: name(r.Pairer)}
	for _, p := range r.Phases {
		file.Phases = append(file.Phases, phaseFile{From: p.From, Pairer: name(p.Pairer)})
	}
	return file
}

func (file *rulesFile) rules(custom []Named) (Rules, error) {
	var faults core.Collector
	pairer := func(field, name string) Pairer {
		if name == "" {
			return nil
		}
		p, err := ParsePairer(name, core.OfType[Pairer](custom)...)
		faults.Nest(field, err)
		return p
	}
	r := Rules(file.plainRules)
	r.Pairer = pairer("Pairer", file.Pairer)
	for i, p := range file.Phases {
		r.Phases = append(r.Phases, Phase{From: p.From, Pairer: pairer(fmt.Sprintf("Phases[%d]", i), p.Pairer)})
	}
	var err error
	r.TieBreaks, err = tiebreak.Parse(file.TieBreaks, core.OfType[tiebreak.TieBreak](custom)...)
	faults.Nest("TieBreaks", err)
	return r, faults.Err()
}
