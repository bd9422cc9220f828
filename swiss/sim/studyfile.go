package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

const studyFormat = "arbiter/sim"

type studyFile struct {
	saved.Header
	Name        string          `json:"name,omitempty"`
	Seed        seed            `json:"seed"`
	Events      int             `json:"events"`
	Field       Field           `json:"field"`
	Model       json.RawMessage `json:"model,omitempty"`
	DropRate    float64         `json:"dropRate,omitempty"`
	NoShowRate  float64         `json:"noShowRate,omitempty"`
	Formats     []formatFile    `json:"formats"`
	Measures    []string        `json:"measures,omitempty"`
	Independent bool            `json:"independent,omitempty"`
}

type formatFile struct {
	Name     string          `json:"name"`
	Preset   string          `json:"preset,omitempty"`
	Rules    json.RawMessage `json:"rules,omitempty"`
	Knockout *bracket.Rules  `json:"knockout,omitempty"`
	Stages   []stageFile     `json:"stages,omitempty"`
	Model    json.RawMessage `json:"model,omitempty"`
}

// seed is written as a string, which no tool rounds, and read as a number too.
type seed uint64

func (s seed) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, `"%d"`, uint64(s)), nil }

func (s *seed) UnmarshalJSON(data []byte) error {
	var text json.Number
	err := json.Unmarshal(data, &text)
	n, outside := strconv.ParseUint(text.String(), 10, 64)
	if err != nil || outside != nil {
		return faultf(ErrSyntax, "seed", "%.40s is no whole number from 0 to 2^64-1", data)
	}
	*s = seed(n)
	return nil
}

// MarshalJSON writes the format "arbiter/sim", in the oldest version that holds
// the study, with the rules spelt out and anything custom by name. The error is
// that of [Study.Validate].
func (s Study) MarshalJSON() ([]byte, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	file := studyFile{
		Header: saved.Header{Format: studyFormat, Version: s.version()}, Name: s.Name, Seed: seed(s.Seed), Events: s.Events, Field: s.Field,
		DropRate: s.DropRate, NoShowRate: s.NoShowRate, Measures: namesOf(s.Measures), Independent: s.Independent,
	}
	var err error
	if file.Model, err = marshalModel(s.Model); err != nil {
		return nil, err
	}
	for _, f := range s.Formats {
		format, err := f.file()
		if err != nil {
			return nil, err
		}
		file.Formats = append(file.Formats, format)
	}
	return json.Marshal(file)
}

func (f *Format) file() (file formatFile, err error) {
	file = formatFile{Name: f.Name, Knockout: f.Knockout}
	if len(f.Stages) > 0 {
		file.Stages, err = stageFiles(f.Stages)
	} else {
		file.Rules, err = json.Marshal(f.Rules)
	}
	if err == nil {
		file.Model, err = marshalModel(f.Model)
	}
	return file, err
}

// read returns the format for so many players.
func (f *formatFile) read(players, version int, custom []swiss.Named) (format Format, err error) {
	var faults core.Collector
	format = Format{Name: cmp.Or(f.Name, f.Preset), Knockout: f.Knockout}
	format.Rules, err = f.rules(players, version, custom)
	faults.Nest("", err)
	format.Stages, err = readStages(f.Stages, players, custom)
	faults.Nest("", err)
	format.Model, err = readModel(f.Model, core.OfType[Model](custom))
	faults.Nest("Model", err)
	return format, faults.Err()
}

// UnmarshalJSON is [Load] for a study with nothing custom.
func (s *Study) UnmarshalJSON(data []byte) error {
	loaded, err := Load(data)
	if err == nil {
		*s = loaded
	}
	return err
}

// Load reads a study, saved or written by hand, and lists every fault of it.
// Each [Model], [Measure], [Preset], swiss.Pairer and tiebreak.TieBreak that it
// names must be built in or among custom, or the error is [ErrUnknownName].
// For a file that a user wrote, show its [Warnings] too.
func Load(data []byte, custom ...swiss.Named) (Study, error) {
	var file studyFile
	if err := decodeFile(data, studyFormat, &file); err != nil {
		return Study{}, err
	}
	var faults core.Collector
	faults.Count("Formats", "formats", len(file.Formats), 0, MaxFormats)
	faults.Count("Measures", "measures", len(file.Measures), 0, MaxMeasures)
	if faults != nil {
		return Study{}, faults.Err()
	}
	s := Study{
		Name: file.Name, Seed: uint64(file.Seed), Events: file.Events, Field: file.Field,
		DropRate: file.DropRate, NoShowRate: file.NoShowRate, Independent: file.Independent,
	}
	if file.Version >= 2 {
		s.takeZeros(data, &faults)
	}
	var err error
	s.Model, err = readModel(file.Model, core.OfType[Model](custom))
	faults.Nest("Model", err)
	// What cannot be read gets a harmless stand-in, so that the rest is still judged.
	judge := s.faults
	for i, f := range file.Formats {
		format, err := f.read(min(max(s.Field.size(), 2), MaxPlayers), file.Version, custom)
		if err != nil {
			faults.Nest(fmt.Sprintf("Formats[%d]", i), err)
			format = Format{Name: format.Name, Rules: swiss.Rules{Rounds: 1}}
			judge = s.partFaults // its tie-breaks are not known
		}
		s.Formats = append(s.Formats, format)
	}
	for i, name := range file.Measures {
		m, err := ParseMeasure(name, core.OfType[Measure](custom)...)
		if err != nil {
			faults.Nest(fmt.Sprintf("Measures[%d]", i), err)
			m = unreadMeasure(i)
		}
		s.Measures = append(s.Measures, m)
	}
	if faults = append(faults, judge()...); faults != nil {
		return Study{}, faults.Err()
	}
	return s, nil
}

// unreadMeasure stands in for the measure at an index.
type unreadMeasure int

func (m unreadMeasure) Name() string               { return "?" + strconv.Itoa(int(m)) }
func (unreadMeasure) Value(*Trial) (float64, bool) { return 0, false }
