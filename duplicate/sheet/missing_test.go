package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/duplicate/sheet"
)

func TestATurnWithoutARowIsAWarning(t *testing.T) {
	const master = "turn,player,score\n1,Partida mestra,30\n2,Partida mestra,20\n3,Partida mestra,10\n"
	for _, c := range []struct{ reason, rows, want string }{
		{"every turn", "1,P,30\n2,P,0\n3,P,10\n", ""},
		{"only a total", ",P,40\n", ""},
		{"a total that bears the gap out", "1,P,30\n3,P,10\n,P,40\n", ""},
		{"a gap", "1,P,30\n3,P,10\n", `6: "P" has no row for turn 2 (1 missing`},
		{"the last turns", "1,P,30\n", `5: "P" has no row for turn 2 (2 missing`},
		{"the first turn", "3,P,10\n2,P,5\n", `5: "P" has no row for turn 1 (1 missing`},
	} {
		games, warnings, err := sheet.ReadScoresWithWarnings(strings.NewReader(master + c.rows))
		equal(t, err, nil)
		equal(t, games, must(readScores(master+c.rows)))
		got := ""
		for _, f := range warnings {
			start, _, _ := strings.Cut(f.Message, " in this game")
			got += fmt.Sprintf("%d: %s", f.Line, start)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.reason, got, c.want)
		}
	}
}
