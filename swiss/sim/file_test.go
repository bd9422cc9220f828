package sim

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// The result sample also freezes what the seed gives, on every platform.
func TestFrozenSamples(t *testing.T) {
	var s Study
	var result Result
	if err := errors.Join(
		json.Unmarshal(must(os.ReadFile("testdata/v1.json")), &s),
		json.Unmarshal(must(os.ReadFile("testdata/result-v1.json")), &result),
	); err != nil {
		t.Fatal(err)
	}
	equal(t, jsonOf(s), jsonOf(frozen()))
	equal(t, jsonOf(must(s.Run(t.Context(), Options{Range: Range{From: 11, To: 40}}))), jsonOf(&result))
	e, _ := result.Summary().Mean("dutch", "kendall")
	equal(t, e, Estimate{Events: 30, Mean: 0.3444374453333333, StandardError: 0.05767772881137132, Low: 0.22647324679943542, High: 0.4624016438672312})
}

func frozen() Study {
	s := mixed(100)
	s.Measures = []Measure{Kendall, StrongestWins, Schedule{From: 1, To: 3}}
	return s
}

func TestCustomValuesAreSavedByName(t *testing.T) {
	pairer, model := pairerFunc(swiss.Dutch{}.Pair), modelFunc(Elo{}.Play)
	measure := measureFunc(Kendall.Value)
	rules := swiss.Rules{
		Rounds: 3, Pairer: pairer, Phases: []swiss.Phase{{From: 2}, {From: 3, Pairer: pairer}}, TieBreaks: tiebreak.List{lastSeedFirst{}},
		Forbidden: []swiss.Ban{{Players: []ID{"1", "2"}}},
	}
	s := simple(5, 8, Format{Name: "<mine>", Rules: rules})
	s.Model, s.Measures = model, []Measure{measure}
	data := []byte(jsonOf(s))
	_, err := Load(data)
	equal(t, placesOf(err), []string{
		"unknown-name Model", "unknown-name Formats[0].Rules.Pairer", "unknown-name Formats[0].Rules.Phases[1]",
		"unknown-name Formats[0].Rules.TieBreaks", "unknown-name Measures[0]",
	})
	loaded := must(Load(data, measure, nil, pairer, model, lastSeedFirst{}))
	want := jsonOf(must(s.Run(t.Context(), Options{})))
	equal(t, jsonOf(must(loaded.Run(t.Context(), Options{}))), want)

	var result Result
	equal(t, json.Unmarshal([]byte(want), &result), nil)
}

func TestModelsSurviveSaving(t *testing.T) {
	for _, m := range []Model{nil, Elo{}, Elo{DrawRate: 0.1}, Linear{Skill: 5}, Scrabble{Mean: 450, Deviation: 90, Edge: 10}} {
		s := mixed(1)
		s.Model = m
		equal(t, must(Load([]byte(jsonOf(s)))).Model, m)
	}
}

const byHand = `{"format": "arbiter/sim", "version": 1, "seed": 7, "events": 10,
"field": {"players": 16, "shape": "ladder"}, "model": {"name": "linear", "skill": 5},
"formats": [{"preset": "magic", "rules": {"Rounds": 4, "rematches": false, "tieBreaks": "BH"}}],
"measures": ["kendall"]}`

func TestPresets(t *testing.T) {
	want := swiss.Magic()
	want.ForfeitIsMeeting = false // the file is of version 1
	want.Rounds, want.Rematches, want.TieBreaks = 4, false, tiebreak.List{tiebreak.Buchholz{}}
	s := must(Load([]byte("\ufeff" + byHand)))
	equal(t, s.Formats, []Format{{Name: "magic", Rules: want}})
	equal(t, s.Seed, 7)

	own := Preset{Key: "magic", Rules: func(players, rounds int) (swiss.Rules, error) {
		return swiss.Rules{Rounds: 9, Pairer: swiss.KingOfTheHill{}, Cut: swiss.CutRule{Size: players - rounds}}, nil
	}}
	equal(t, must(Load([]byte(byHand), Preset{Key: "magic"}, own)).Formats[0].Rules,
		swiss.Rules{Rounds: 4, Pairer: swiss.KingOfTheHill{}, TieBreaks: want.TieBreaks, Cut: swiss.CutRule{Size: 12}})
	asKnockout := strings.Replace(byHand, `"rules": {"Rounds": 4,`, `"knockout": {}, "rules": {`, 1)
	equal(t, must(Load([]byte(asKnockout), own)).Formats[0].Rules.Rounds, 0)
}

func TestBadStudyFiles(t *testing.T) {
	for _, c := range []struct {
		old, new string
		code     Code
		says     string
	}{
		{byHand, "", ErrSyntax, "ends too early"},
		{`["kendall"]}`, `["kendall"]} x`, ErrSyntax, "line 4, column 26"},
		{`/sim"`, `/swiss"`, ErrSyntax, `"arbiter/swiss"`},
		{`"version": 1`, `"version": 3, "new": 1`, ErrNewerVersion, "version 3"},
		{`"version": 1,`, ``, ErrSyntax, "no version"},
		{`"seed": 7`, `"seed": -7`, ErrSyntax, "seed: -7"},
		{`"players"`, `"player"`, ErrSyntax, `line 2, column 11: unknown field "player"`},
		{`16`, `"16"`, ErrSyntax, "line 2, column 25, players"},
		{`16`, `1.6e1`, ErrSyntax, "whole number in plain digits"},
		{`16`, `2000000000`, ErrLimit, "2000000000 players"},
		{`ladder`, `pear`, ErrUnknownName, "normal, uniform"},
		{`"players"`, `"players": 4, "Players"`, ErrSyntax, `line 2, column 25: the key "Players" stands twice`},
		{`"skill"`, `"edge"`, ErrSyntax, `Model: unknown field "edge"`},
		{`{"name": "linear", "skill": 5}`, `"elo"`, ErrSyntax, "Model: a model is an object"},
		{`"magic"`, `"fisc"`, ErrUnknownName, "fide, konami, magic, major, pokemon"},
		{`"Rounds"`, `"turns"`, ErrSyntax, `Formats[0].Rules: unknown field "turns"`},
		{`"Rounds": 4`, `"rounds": 16`, ErrInvalid, "opponents for 15 rounds, not 16"},
		{`"Rounds": 4`, `"rounds": 2000000000`, ErrLimit, "rounds"},
		{`"BH"`, `3`, ErrSyntax, "tieBreaks"},
		{`{"Rounds": 4, "rematches": false, "tieBreaks": "BH"}`, `[]`, ErrSyntax, "rules are an object"},
		{`["kendall"]`, strings.Repeat("[", 40), ErrLimit, "nesting"},
		{`"kendall"`, strings.Repeat(`"\"",`, 600) + `""`, ErrLimit, "601 measures"},
		{`"formats": [`, `"formats": [` + strings.Repeat(`{},`, 1_000_000), ErrLimit, "memory"},
		{`"Rounds": 4`, `"rounds": 3, "rounds": 4`, ErrSyntax, `Rules: the key "rounds" stands twice`},
		{`"Rounds": 4`, `"rounds": 3, "Rounds": 4`, ErrSyntax, `Rules: the key "rounds" stands twice`},
		{`"Rounds": 4`, `"rounds": 4, "cut": {"size": 2, "Size": 4}`, ErrSyntax, `the key "Size" stands twice`},
		{`"skill"`, `"skill": 1, "skill"`, ErrSyntax, `Model: the key "skill" stands twice`},
	} {
		s := Study{Name: "before"}
		err := s.UnmarshalJSON([]byte(strings.Replace(byHand, c.old, c.new, 1)))
		if !errors.Is(err, c.code) || !strings.Contains(err.Error(), c.says) || s.Name != "before" {
			t.Errorf("%.40s: %v; want %s and %q", c.new, err, c.code, c.says)
		}
	}
	_, err := Load([]byte(strings.NewReplacer("linear", "x", "magic", "y", "kendall", "z", ": 10", ": 0").Replace(byHand)))
	equal(t, placesOf(err), []string{"unknown-name Model", "unknown-name Formats[0].Preset", "unknown-name Measures[0]", "invalid Events"})
	_, err = json.Marshal(Study{})
	equal(t, errors.Is(err, ErrInvalid), true)
}

func TestBadResultFiles(t *testing.T) {
	s := simple(4, 3, Format{Name: "a", Rules: fide(2)})
	s.Measures = []Measure{Byes}
	result := must(s.Run(t.Context(), Options{}))
	good := jsonOf(result)
	for _, c := range [][3]string{
		{`sim-result`, `sim`, "syntax format"},
		{`"to":4`, `"to":5`, "invalid ranges[0]"},
		{`"to":4}`, `"to":2},{"from":2,"to":3}`, "invalid ranges[1]"},
		{`["byes"]`, `["byes","floats"]`, "invalid tallies"},
		{`["byes"]`, `["byes","byes"]`, "invalid study.measures"},
		{`"count":4`, `"count":5`, "invalid tallies[0]"},
		{`"positive":4`, `"positive":5`, "invalid tallies[0]"},
		{`"sum":"8`, `"sum":"9`, "invalid tallies[0]"},
		{`"sum":"8`, `"sum":"x`, "invalid tallies[0]"},
		{`"squares":"`, `"squares":"` + strings.Repeat("9", 50), "invalid tallies[0]"},
	} {
		equal(t, placesOf(result.UnmarshalJSON([]byte(strings.Replace(good, c[0], c[1], 1)))), []string{c[2]})
		equal(t, jsonOf(result), good)
	}
	equal(t, string(must(json.Marshal(*result))), good) // by value too
	_, err := json.Marshal(new(Result))
	equal(t, errors.Is(err, ErrInvalid), true)
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(byHand))
	f.Add(must(os.ReadFile("testdata/v1.json")))
	f.Add(must(os.ReadFile("testdata/study-v2-formats.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Load(data)
		if err != nil {
			equal(t, len(placesOf(err)) > 0, true)
			return
		}
		equal(t, jsonOf(must(Load([]byte(jsonOf(s))))), jsonOf(s))
		if s.Field.size() <= 16 {
			must(s.Run(t.Context(), Options{Range: Range{From: 1, To: 1}}))
		}
	})
}

func FuzzResult(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/result-v1.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		var result, again Result
		if err := result.UnmarshalJSON(data); err != nil {
			equal(t, len(placesOf(err)) > 0, true)
			return
		}
		equal(t, again.UnmarshalJSON([]byte(jsonOf(&result))), nil)
		equal(t, jsonOf(must(Merge(&again)).Summary()), jsonOf(result.Summary()))
	})
}
