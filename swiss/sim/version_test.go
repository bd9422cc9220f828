package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

func studyOfVersion(version int, field, model, format string) []byte {
	return fmt.Appendf(nil, `{"format":"arbiter/sim","version":%d,"events":2,"field":{"players":8%s},"model":{"name":"scrabble"%s},"formats":[%s]}`,
		version, field, model, format)
}

const fideFormat = `{"preset":"fide","rules":{"rounds":3}}`

func TestAMissingStrengthIsNotTakenForZeroInSilence(t *testing.T) {
	const field = `,"strengths":[0,1,null,3,4,5,6,7]`
	_, err := Load(studyOfVersion(2, field, "", fideFormat))
	equal(t, placesOf(err), []string{"invalid Field.Strengths[2]"})
	old := studyOfVersion(1, field, "", fideFormat)
	equal(t, must(Load(old)).Field.Strengths[2], 0)
	equal(t, placesOf(Warnings(old)), []string{"invalid Field.Strengths[2]"})
}

func TestADeviationOfZero(t *testing.T) {
	strengths := func(version int) map[float64]bool {
		study := must(Load(studyOfVersion(version, `,"mean":1500,"deviation":0,"shape":"ladder"`, "", fideFormat)))
		again := must(Load(must(json.Marshal(study))))
		set := map[float64]bool{}
		for _, e := range must(again.Replay(t.Context(), 1, "fide")).Entrants() {
			set[e.Strength] = true
		}
		return set
	}
	equal(t, len(strengths(1)), 8)
	equal(t, strengths(2), map[float64]bool{1500: true})
}

func TestAZeroIsNeverSilentlyADefault(t *testing.T) {
	for _, c := range []struct{ field, model, place string }{
		{`,"Deviation":0.0`, "", "Field.Deviation"}, {`,"mean":0`, "", "Field.Mean"},
		{"", `,"mean":0`, "Model.Mean"}, {"", `,"deviation":0`, "Model.Deviation"},
	} {
		old, now := studyOfVersion(1, c.field, c.model, fideFormat), studyOfVersion(2, c.field, c.model, fideFormat)
		must(Load(old))
		warnings := Warnings(append([]byte("\ufeff"), old...))
		equal(t, len(warnings) == 1 && warnings[0].Field == c.place && warnings[0].Warning, true)
		equal(t, Warnings(now), nil)
		_, err := Load(now)
		equal(t, errors.Is(err, ErrInvalid), c.place != "Field.Deviation")
	}
	equal(t, Warnings(studyOfVersion(1, `,"deviation":5`, "", fideFormat)), nil)
}

func TestAStudyKeepsThePresetsOfItsVersion(t *testing.T) {
	for version := 1; version <= 2; version++ {
		study := must(Load(studyOfVersion(version, "", "", `{"preset":"magic","rules":{"rounds":3}}`)))
		equal(t, study.Formats[0].Rules.ForfeitIsMeeting, version == 2)
		result := must(study.Run(t.Context(), Options{}))
		for _, data := range [][]byte{must(json.Marshal(study)), must(json.Marshal(result))} {
			equal(t, strings.Contains(string(data[:50]), fmt.Sprintf(`"version":%d`, version)), true)
		}
	}
}

func TestTheFrozenSamplesOfVersion2(t *testing.T) {
	study := must(Load(must(os.ReadFile("testdata/study-v2.json"))))
	want := swiss.Magic()
	want.Rounds = 3
	equal(t, study.Formats[0].Rules, want)
	equal(t, study.Field.Strengths, []float64{1800, 1800, 1800, 1800})
	var result Result
	equal(t, json.Unmarshal(must(os.ReadFile("testdata/result-v2.json")), &result), nil)
	equal(t, result.Summary(), must(study.Run(t.Context(), Options{})).Summary())
}
