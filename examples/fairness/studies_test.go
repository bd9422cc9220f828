package main

import (
	"os"
	"testing"

	"github.com/arbiter/arbiter/swiss/sim"
)

// A short run of each study file has docs/fairness.md's figure within its noise,
// and is clear of no effect.
func TestStudyFilesGiveTheirFindings(t *testing.T) {
	for _, c := range []struct {
		file, measure string
		events        int
		want          float64
	}{{"extra-white.json", "extra-white", 200, 0.28}, {"gambit.json", "place/1", 100, 3.85}, {"dubov.json", "opposition-spread", 20, -23}} {
		data, err := os.ReadFile(c.file)
		if err != nil {
			t.Fatal(err)
		}
		study, err := sim.Load(data)
		if err != nil {
			t.Fatal(err)
		}
		study.Events, study.Formats = c.events, study.Formats[:2]
		result, err := study.Run(t.Context(), sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		d, _ := result.Summary().Difference(study.Formats[1].Name, study.Formats[0].Name, c.measure)
		if noise := 3 * d.StandardError; c.want < d.Mean-noise || c.want > d.Mean+noise || d.Low*d.High <= 0 {
			t.Errorf("%s: got %+v, want %v", c.file, d.Estimate, c.want)
		}
	}
}
