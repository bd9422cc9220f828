package team_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
)

type ownPairer struct{ swiss.Dutch }

func (ownPairer) Name() string { return "own" }

func customRules(t testing.TB) (team.Rules, []byte) {
	inner := swiss.Rules{Rounds: 3, Pairer: ownPairer{}}
	rules := team.Rules{Boards: 4, Swiss: inner}
	data, err := json.Marshal(rules)
	if err != nil {
		t.Fatal(err)
	}
	return rules, data
}

func TestCustomRulesAreReadBack(t *testing.T) {
	rules, data := customRules(t)
	read, err := team.LoadRules(data, ownPairer{})
	if diff := cmp.Diff(rules, read); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if _, err := team.LoadRules(data); !errors.Is(err, swiss.ErrUnknownName) {
		t.Errorf("without the pairer: %v", err)
	}
}

func FuzzLoadRules(f *testing.F) {
	_, seed := customRules(f)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := team.LoadRules(data, ownPairer{})
		if err != nil {
			return
		}
		written, err := json.Marshal(rules)
		if err == nil {
			_, err = team.LoadRules(written, ownPairer{})
		}
		if err != nil {
			t.Errorf("%s does not come back: %v", written, err)
		}
	})
}
