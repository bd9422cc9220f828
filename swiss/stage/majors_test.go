package stage_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/stage"
)

func TestTheMajorsOf2024MatchForMatch(t *testing.T) {
	for _, city := range []string{"copenhagen", "shanghai"} {
		lines := func(s int, file string) []string {
			data, err := os.ReadFile(testkit.Data(t, "majors", fmt.Sprintf("%s-2024-stage%d-%s", city, s, file)))
			must(t, err)
			return strings.Fields(string(data))
		}
		ids := func(names []string) (ids []swiss.ID) {
			for _, name := range names {
				ids = append(ids, swiss.ID(name))
			}
			return ids
		}
		invited, major := ids(lines(2, "teams.csv")[1:9]), []swiss.Rules{swiss.Major()}
		rules := stage.Rules{Stages: []stage.Stage{{Events: major}, {Events: major, Entrants: invited}, knockout}}
		c, err := stage.New(rules, swiss.Players(append(ids(lines(1, "teams.csv")[1:]), invited...)...))
		must(t, err)

		for s := 1; s <= 2; s++ {
			d, games := draw(t, c), lines(s, "games.csv")[1:]
			equal(t, d.Pools, [][]swiss.ID{ids(lines(s, "teams.csv")[1:])})
			must(t, c.Start(d), c.Update(s, 1, playOut(func(a, b swiss.ID) swiss.Result {
				real := strings.Split(games[0], ",")
				games = games[1:]
				equal(t, []swiss.ID{a, b}, ids(real[1:3]))
				r, err := swiss.ParseResult(a, b, real[3])
				must(t, err)
				return r
			})))
			equal(t, len(games), 0)
			next := draw(t, c).Pools[0]
			equal(t, next[len(next)-8:], ids(lines(s, "through.txt")))
		}
	}
}
