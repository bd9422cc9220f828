package chart

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/swiss/sim"
)

// The limits of a chart. Past one, a call returns sim.ErrLimit.
const (
	MaxRows   = 64
	MaxPanels = 48
)

// Chart is panels that share their rows, and stand three abreast. Its size
// follows from their number, and text too long for its place is cut short. It
// needs a row and a panel. Drawing only reads it, so it may be shared.
type Chart struct {
	Title   string   `json:"title,omitempty"`
	Caption string   `json:"caption,omitempty"` // in smaller type, under the title
	Rows    []string `json:"rows"`              // their labels, from the top
	Panels  []Panel  `json:"panels"`
}

// Panel is one measure, on a scale of its own.
type Panel struct {
	Title string `json:"title"`
	// Estimates has one for each row. One of no events leaves its row empty.
	Estimates []sim.Estimate `json:"estimates"`
	// Zero draws a line at 0, and greys each interval that reaches it.
	Zero bool `json:"zero,omitempty"`
}

// Means returns a chart of some measures in every format, or with none named, of all.
func Means(s sim.Summary, measures ...string) (Chart, error) {
	c := Chart{Caption: fmt.Sprintf("Means of %d events, with 95%% intervals", s.Events), Rows: slices.Clone(s.Formats)}
	return c.fill(s, measures, false, s.Mean)
}

// Differences is like [Means], but shows each other format less the baseline.
func Differences(s sim.Summary, baseline string, measures ...string) (Chart, error) {
	if !slices.Contains(s.Formats, baseline) {
		return Chart{}, fault(sim.ErrUnknownName, "", "the study has no format %.40q; use one of %s", baseline, strings.Join(s.Formats, ", "))
	}
	c := Chart{
		Caption: fmt.Sprintf("Differences from %s over %d events, with 95%% intervals", baseline, s.Events),
		Rows:    slices.DeleteFunc(slices.Clone(s.Formats), func(f string) bool { return f == baseline }),
	}
	return c.fill(s, measures, true, func(format, measure string) (sim.Estimate, bool) {
		d, ok := s.Difference(format, baseline, measure)
		return d.Estimate, ok
	})
}

func (c Chart) fill(s sim.Summary, measures []string, zero bool, find func(format, measure string) (sim.Estimate, bool)) (Chart, error) {
	if len(measures) == 0 {
		measures = s.Measures
	}
	var faults sim.Faults
	for _, measure := range measures {
		if !slices.Contains(s.Measures, measure) {
			faults = append(faults, fault(sim.ErrUnknownName, "", "the study has no measure %.40q; use one of %s", measure, strings.Join(s.Measures, ", ")))
		}
		p := Panel{Title: measure, Zero: zero, Estimates: make([]sim.Estimate, len(c.Rows))}
		for i, format := range c.Rows {
			p.Estimates[i], _ = find(format, measure)
		}
		c.Panels = append(c.Panels, p)
	}
	if faults = append(faults, c.faults()...); faults != nil {
		return Chart{}, faults
	}
	return c, nil
}

// Validate returns every fault of the chart as sim.Faults, or nil.
func (c Chart) Validate() error { return c.faults().Err() }

func (c *Chart) faults() (faults sim.Faults) {
	count := func(field string, got, most int) {
		if got == 0 {
			faults = append(faults, fault(sim.ErrInvalid, field, "there is nothing to draw"))
		} else if got > most {
			faults = append(faults, fault(sim.ErrLimit, field, "%d are past the limit of %d", got, most))
		}
	}
	count("Rows", len(c.Rows), MaxRows)
	count("Panels", len(c.Panels), MaxPanels)
	for i, p := range c.Panels {
		field := fmt.Sprintf("Panels[%d].Estimates", i)
		if len(p.Estimates) != len(c.Rows) {
			faults = append(faults, fault(sim.ErrInvalid, field, "there are %d for %d rows", len(p.Estimates), len(c.Rows)))
		}
		for j, e := range p.Estimates {
			if !(e.Low <= e.Mean && e.Mean <= e.High && math.Max(-e.Low, e.High) <= 1e15) {
				faults = append(faults, fault(sim.ErrInvalid, fmt.Sprintf("%s[%d]", field, j), "%v to %v is no finite interval around %v", e.Low, e.High, e.Mean))
			}
		}
	}
	return faults
}

func fault(code sim.Code, field, format string, args ...any) *sim.Fault {
	return &sim.Fault{Code: code, Field: field, Message: fmt.Sprintf(format, args...)}
}
