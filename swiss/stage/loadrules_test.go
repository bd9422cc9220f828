package stage_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/stage"
)

type ownPairer struct{ swiss.Dutch }

func (ownPairer) Name() string { return "own" }

func customRules(t testing.TB) (stage.Rules, []byte) {
	inner := swiss.Rules{Rounds: 3, Pairer: ownPairer{}}
	rules := stage.Rules{Seed: 7, Stages: []stage.Stage{{Name: "pools", Pools: 2, Events: []swiss.Rules{inner}}}}
	data, err := json.Marshal(rules)
	if err != nil {
		t.Fatal(err)
	}
	return rules, data
}

func TestCustomRulesAreReadBack(t *testing.T) {
	rules, data := customRules(t)
	read, err := stage.LoadRules(data, ownPairer{})
	if diff := cmp.Diff(rules, read); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if _, err := stage.LoadRules(data); !errors.Is(err, swiss.ErrUnknownName) {
		t.Errorf("without the pairer: %v", err)
	}
}

func FuzzLoadRules(f *testing.F) {
	_, seed := customRules(f)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := stage.LoadRules(data, ownPairer{})
		if err != nil {
			return
		}
		written, err := json.Marshal(rules)
		if err == nil {
			_, err = stage.LoadRules(written, ownPairer{})
		}
		if err != nil {
			t.Errorf("%s does not come back: %v", written, err)
		}
	})
}
