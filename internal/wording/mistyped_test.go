package wording_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss/sim"
	"github.com/arbiter/arbiter/swiss/trf"
)

var trfWord = regexp.MustCompile(`\S+`)

// mistype returns a report file with a word overtyped, or a line lost, repeated or added.
func (b blunderer) mistype(file string) string {
	lines := strings.Split(strings.ReplaceAll(file, "\r", "\n"), "\n")
	i := b.IntN(len(lines))
	switch words := trfWord.FindAllStringIndex(lines[i], -1); {
	case b.IntN(3) == 0 || words == nil:
		lines = slices.Insert(lines, i, pick(b, lines[i],
			"142 1", "142 x", "152 Z", "162  W 0.0", "162  Q 1.0", "192 FIDE_DUTCH_BAKU", "192 ?", "092 Team round robin", "212 BH", "212 PTS,XYZ", "212 PTS,EDE",
			"240 x", "240 H 001    1    1", "240 H 009  999", "250 x", "250  1.0  1.0 001 002    1  999", "260 x", "299 x", "299 W", "299           1.0  001    1    1",
			"300 x", "320 x", "330 x", "330 +- 001 001 001", "352 BW", "352 x", "362 x", "XXS WW=x", "XXP 1 1", "XXQ", "XXA 9999 1.0", "062 99", "082 99"))
	case b.IntN(10) == 0:
		lines = slices.Delete(lines, i, i+1)
	default:
		at := pick(b, words...)
		typed := pick(b, "", "x", "0", "1", "2", "3", "99", "w", "b", "+", "-", "=", "U", "H", "W", "\t")
		lines[i] = lines[i][:at[0]] + strings.Repeat(" ", max(0, at[1]-at[0]-len(typed))) + typed + lines[i][at[1]:]
	}
	return strings.Join(lines, "\n")
}

func provokeReportFiles(b blunderer) {
	for _, path := range must(filepath.Glob("../../swiss/trf/testdata/[ct]*/*.trf")) {
		file := string(must(os.ReadFile(path)))
		if len(file) > 5000 {
			continue
		}
		for range 150 {
			typed, setup := []byte(b.mistype(file)), trf.Setup{Lenient: b.IntN(2) == 0}
			if trf.HasTeams([]byte(file)) {
				_, warnings, err := trf.ReadTeams(bytes.NewReader(typed), setup)
				b.report(warnings, err)
			} else {
				_, warnings, err := trf.Read(bytes.NewReader(typed), setup)
				b.report(warnings, err)
			}
		}
	}
}

func provokeStudies(b blunderer) {
	for _, path := range must(filepath.Glob("../../swiss/sim/testdata/study*.json")) {
		file := string(must(os.ReadFile(path)))
		for _, at := range regexp.MustCompile(`(?::\s*|\[)(-?[\d.]+|"[^"]*")`).FindAllStringSubmatchIndex(file, -1) {
			typos := []string{"0", "-1", "5000000"}
			if file[at[2]] == '"' {
				typos = []string{`""`, `"x"`}
			}
			for _, typo := range typos {
				_, err := sim.Load([]byte(file[:at[2]] + typo + file[at[3]:]))
				b.report(err)
			}
		}
	}
}

// The source test sees each phrase alone. This one sees them put together, with
// their places.
func TestEveryFaultOfAMistypedFileReadsWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	for least, provoke := range map[int]func(blunderer){80: provokeReportFiles, 20: provokeStudies} {
		j := judge{t, map[string]bool{}}
		provoke(blunderer{Rand: rand.New(rand.NewPCG(1, 2)), found: j.check})
		if len(j.seen) < least {
			t.Errorf("%d kinds of fault, want at least %d", len(j.seen), least)
		}
	}
}
