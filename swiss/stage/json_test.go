package stage_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/stage"
)

func sample(tb testing.TB) string {
	data, err := os.ReadFile("testdata/v1.json")
	must(tb, err)
	var compact bytes.Buffer
	must(tb, json.Compact(&compact, data))
	return compact.String()
}

// This test must pass in every release, with its file unchanged.
func TestVersion1Opens(t *testing.T) {
	var c stage.Competition
	must(t, json.Unmarshal([]byte(sample(t)), &c), json.Unmarshal([]byte("null"), &c))
	equal(t, ranks(t, &c), "1:1 2:5 3:3 4:2 5:4")
	equal(t, standings(t, &c, 2, 1).Rows[0].Points, 4*swiss.Point)
	equal(t, save(t, &c), sample(t))
}

func TestADamagedFileIsRefused(t *testing.T) {
	for _, test := range []struct {
		old, new string
		code     swiss.Code
		place    string
	}{
		{`"version":1`, `"version":2`, swiss.ErrNewerVersion, "version 2"},
		{`"deal"`, `"dael"`, swiss.ErrSyntax, "dael"},
		{`"pools":2`, `"pools":2000000000`, swiss.ErrLimit, "Stages[0].Pools"},
		{`"round-robin"`, `"ladder"`, swiss.ErrUnknownName, "stages[0].events[0]"},
		{`"round":0`, `"round":1`, swiss.ErrInvalid, "stages[0].events[0]"},
		{`"outcome":"played"`, `"outcome":"fixed"`, swiss.ErrUnknownName, "stage 1, pool 1"},
		{`"rounds":1`, `"rounds":2`, swiss.ErrUnfinished, "stage 1, pool 1"},
		{`{"format":"arbiter/bracket"`, `null,{"format":"arbiter/bracket"`, swiss.ErrInvalid, "stage 3, pool 1"},
		{`{"format":"arbiter/bracket"`, `{"format":"arbiter/bracket","version":1,"seeds":["1"]},{"format":"arbiter/bracket"`, swiss.ErrRepeatedPlayer, "stage 3, pool 2"},
	} {
		c := compete(t, 2, knockout)
		before := save(t, c)
		err := json.Unmarshal([]byte(strings.Replace(sample(t), test.old, test.new, 1)), c)
		refused(t, err, test.code)
		if !strings.Contains(err.Error(), test.place) {
			t.Errorf("with %s: %q does not say %q", test.new, err, test.place)
		}
		equal(t, save(t, c), before)
	}
	_, err := json.Marshal(stage.Competition{})
	refused(t, err, swiss.ErrInvalid)
}

type housePairer struct{ swiss.RoundRobin }

func (housePairer) Name() string { return "house" }

func (h housePairer) Like() swiss.Pairer { return h.RoundRobin }

func TestACustomPairerIsPassedToLoad(t *testing.T) {
	house := []swiss.Rules{{Pairer: housePairer{}, Forbidden: []swiss.Ban{{Players: []swiss.ID{"1", "2"}}}}}
	c := compete(t, 4, stage.Stage{Pools: 2, Events: house}, stage.Stage{Pools: 2, Events: house})
	playStage(t, c, favourite)
	_, err := stage.Load([]byte(save(t, c)))
	refused(t, err, swiss.ErrUnknownName)
	loaded, err := stage.Load([]byte(save(t, c)), housePairer{})
	must(t, err)
	equal(t, snapshot(t, loaded), snapshot(t, c))
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(sample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := stage.Load(data)
		if err != nil {
			return
		}
		again, err := stage.Load([]byte(save(t, c)))
		must(t, err)
		equal(t, snapshot(t, again), snapshot(t, c))
	})
}
