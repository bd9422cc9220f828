package arbiter

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss/bracket"
)

var update = flag.Bool("update", false, "redraw the README's picture")

func TestTheReadmePictureIsWhatWriteSVGDraws(t *testing.T) {
	const file = "docs/bracket.svg"
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	teams := []bracket.ID{"Otters", "Herons", "Lynxes", "Badgers", "Kestrels", "Ibexes"}
	b, err := bracket.New(bracket.Rules{Elimination: bracket.Double, GrandFinal: bracket.PlayedOnce}, teams)
	must(err)
	for _, match := range []struct {
		winner, loser bracket.ID
		gamesLost     uint8
	}{
		{"Kestrels", "Badgers", 1}, {"Lynxes", "Ibexes", 0},
		{"Otters", "Kestrels", 0}, {"Lynxes", "Herons", 1},
		{"Herons", "Badgers", 0}, {"Kestrels", "Ibexes", 1},
		{"Otters", "Lynxes", 1}, {"Herons", "Kestrels", 0},
	} {
		must(b.Report(bracket.Win(match.winner, match.loser).WithGames(2, match.gamesLost, 0)))
	}
	var picture strings.Builder
	must(b.WriteSVG(&picture, nil))
	if *update {
		must(os.WriteFile(file, []byte(picture.String()), 0o600))
	}
	if picture.String() != read(t, file) {
		t.Errorf("%s is out of date: run go test . -run Picture -update", file)
	}
}
