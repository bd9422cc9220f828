package trf_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
)

// The events were generated for this project, and paired by a model-written program
// that was checked against py4swiss.
func TestEveryDubovRoundIsPairedAsRecorded(t *testing.T) {
	run := func(t *testing.T, dir string, events int) {
		paths, err := filepath.Glob(filepath.Join(dir, "*.trf"))
		must(t, err)
		same(t, "events", len(paths), events)
		for _, path := range paths {
			event := read(t, contents(t, path))
			same[swiss.Pairer](t, "method", event.Rules().Pairer, swiss.Dubov{})
			for round := 1; round <= event.Round(); round++ {
				if faults, err := event.CheckRound(t.Context(), round); err != nil || faults != nil {
					t.Errorf("%s, round %d: %v %v", filepath.Base(path), round, faults, err)
				}
			}
			file, _ := write(t, event)
			same(t, "rules", read(t, file).Rules(), event.Rules())
		}
	}
	t.Run("sample", func(t *testing.T) { run(t, filepath.Join("testdata", "dubov"), 7) })
	t.Run("outside", func(t *testing.T) { run(t, testkit.Data(t, "dubov"), 100) })
}

func TestOneDubovRoundTurnsOnWhetherAForfeitIsAnUpfloat(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "dubov", "d073*"))
	must(t, err)
	event := read(t, contents(t, paths[0]))
	rules := event.Rules()
	rules.Pairer = swiss.Dubov{ForfeitsFloat: true}
	must(t, event.SetRules(rules))
	faults, err := event.CheckRound(t.Context(), 7)
	must(t, err)
	if !slices.ContainsFunc(faults, func(f *swiss.Fault) bool { return f.Article == "FIDE C.04.4.1, 3.2.2" }) {
		t.Errorf("got %v, want another set of upfloaters", faults)
	}
}
