package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/charset"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// newestVersion is that of both saved formats. Version 2 differs from version 1 in
// three ways: a number written as 0 is 0, a preset has all of its rules, and it may
// hold what [Study.version] looks for.
const newestVersion = 2

// version returns the oldest version that holds the study.
func (s Study) version() int {
	_, gambit := asGambit(s.Model)
	laterParts := slices.ContainsFunc(s.Measures, isLaterMeasure) || slices.ContainsFunc(s.Formats, isLaterFormat)
	if gambit || len(s.Field.Ratings) > 0 || laterParts {
		return 2
	}
	return 1
}

func isLaterMeasure(m Measure) bool {
	switch m := m.(type) {
	case Statistic:
		return m > UnbrokenTies
	case Place, Score, *Place, *Score:
		return true
	}
	return false
}

func isLaterFormat(f Format) bool {
	laterKnockout := f.Knockout != nil && *f.Knockout != bracket.Rules{PlayFor: f.Knockout.PlayFor}
	if f.Model != nil || len(f.Stages) > 0 || laterKnockout {
		return true
	}
	// Package swiss knows which rules are new, and says so in an event's header.
	rules, header := f.Rules, saved.Header{Version: newestVersion}
	rules.Forbidden, rules.VirtualPoints = nil, nil // they name players
	if event, err := swiss.New(rules, nil); err == nil {
		data, _ := event.MarshalJSON() // if either fails, the newest version stands
		_ = json.Unmarshal(data, &header)
	}
	return header.Version > 1
}

// asInVersion1 returns a preset without the rules that version 1 lacked, so that a
// study which names it plays as it always has. One with a threshold is new as a whole.
func asInVersion1(r swiss.Rules) swiss.Rules {
	if r.Threshold != (swiss.Threshold{}) {
		return r
	}
	s, g := r.Scoring, r.Gibson
	return swiss.Rules{
		Name: r.Name, Rounds: r.Rounds, Seed: r.Seed, TieBreaks: r.TieBreaks, Pairer: r.Pairer, Phases: r.Phases, Seeding: r.Seeding,
		Colours: r.Colours, Bye: r.Bye, Baku: r.Baku, VirtualPoints: r.VirtualPoints, Forbidden: r.Forbidden, SeparateGroups: r.SeparateGroups,
		Rematches: r.Rematches, NoDraws: r.NoDraws, FinalResults: r.FinalResults, NoShowPenalty: r.NoShowPenalty, Articles: r.Articles, Details: r.Details,
		Scoring: swiss.Scoring{
			Win: s.Win, Draw: s.Draw, Loss: s.Loss, Black: s.Black, ForfeitScore: s.ForfeitScore, ByeScore: s.ByeScore, PairingBye: s.PairingBye,
			ForfeitWin: s.ForfeitWin, ForfeitLoss: s.ForfeitLoss, FullBye: s.FullBye, HalfBye: s.HalfBye, ZeroBye: s.ZeroBye,
		},
		Gibson: swiss.Gibson{Prizes: g.Prizes, Places: g.Places, Swing: g.Swing, From: g.From, Rematches: g.Rematches},
		Cut:    swiss.CutRule{Size: r.Cut.Size, Bracket: bracket.Rules{PlayFor: r.Cut.Bracket.PlayFor}},
	}
}

// writtenZero is a number that a file gives as 0, where 0 in Go is a default,
// or a strength that it gives as null, which JSON reads as 0.
type writtenZero struct {
	field string
	usual float64
	null  bool
}

const fieldDeviation = "Field.Deviation"

// distribution is the part of a field or a model in which 0 is a default.
type distribution struct {
	Mean, Deviation    *float64
	Strengths, Ratings []*float64
	Model              *distribution // within a gambit
}

func (d *distribution) zeros(field string, mean, deviation float64) (zeros []writtenZero) {
	if d == nil || len(d.Strengths)+len(d.Ratings) > 0 {
		return nil
	}
	if d.Mean != nil && *d.Mean == 0 {
		zeros = append(zeros, writtenZero{field: field + ".Mean", usual: mean})
	}
	if d.Deviation != nil && *d.Deviation == 0 {
		zeros = append(zeros, writtenZero{field: field + ".Deviation", usual: deviation})
	}
	if withinLimit := strings.Count(field, "Model") <= maxGambits; withinLimit {
		zeros = append(zeros, d.Model.zeros(field+".Model", mean, deviation)...)
	}
	return zeros
}

// writtenZeros returns those of a study file that has been decoded, and its version.
func writtenZeros(data []byte) (zeros []writtenZero, version int) {
	var file struct {
		Version      int
		Field, Model distribution
		Formats      []struct{ Model *distribution }
	}
	text, _ := charset.Decode(data)
	_ = json.Unmarshal([]byte(text), &file) // Load names what is wrong
	zeros = append(file.Field.zeros("Field", usualMean, usualDeviation), file.Model.zeros("Model", usualScore, usualSpread)...)
	if i := slices.Index(file.Field.Strengths, nil); i >= 0 { // as R and pandas write a missing value
		zeros = append(zeros, writtenZero{field: fmt.Sprintf("Field.Strengths[%d]", i), null: true})
	}
	for i, f := range file.Formats[:min(len(file.Formats), MaxFormats)] {
		zeros = append(zeros, f.Model.zeros(fmt.Sprintf("Formats[%d].Model", i), usualScore, usualSpread)...)
	}
	return zeros, file.Version
}

// takeZeros gives the zeros of a version 2 file their meaning. Only a field's
// deviation has one: all its players are equally strong.
func (s *Study) takeZeros(data []byte, faults *core.Collector) {
	zeros, _ := writtenZeros(data)
	for _, zero := range zeros {
		switch f := s.Field; {
		case zero.null:
			faults.Addf(ErrInvalid, zero.field, "a strength cannot be null")
		case zero.field != fieldDeviation:
			faults.Addf(ErrInvalid, zero.field, "this cannot be 0; leave it out for %v", zero.usual)
		case f.Players >= 2 && f.Players <= MaxPlayers:
			s.Field = Field{Players: f.Players, Strengths: slices.Repeat([]float64{cmp.Or(f.Mean, usualMean)}, f.Players), RatingNoise: f.RatingNoise}
		}
	}
}

// Warnings returns what [Load] takes in another sense than a study file may seem to
// say: in version 1, a mean or a deviation of 0 stands for the usual one, and a
// strength of null for 0.
func Warnings(data []byte) (warnings Faults) {
	if len(data) > MaxFileBytes {
		return nil
	}
	zeros, version := writtenZeros(data)
	if version != 1 {
		return nil
	}
	for _, zero := range zeros {
		f := core.Faultf(ErrInvalid, "in a study of version 1, 0 is played as %v", zero.usual).InField(zero.field)
		if zero.null {
			f = core.Faultf(ErrInvalid, "in a study of version 1, null is played as 0").InField(zero.field)
		} else if zero.field == fieldDeviation {
			f.Message += `; for equal players write "version": 2`
		}
		f.Warning = true
		warnings = append(warnings, f)
	}
	return warnings
}
