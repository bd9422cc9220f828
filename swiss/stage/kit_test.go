package stage_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestMain(m *testing.M) { testkit.Main(m) }

type failer interface {
	Helper()
	Fatal(args ...any)
}

func must(t failer, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t failer, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal("(-want +got):\n", diff)
	}
}

func refused(t failer, err error, want swiss.Code) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatal("got ", err, ", want ", want)
	}
}

var (
	roundRobin = []swiss.Rules{{Pairer: swiss.RoundRobin{}, TieBreaks: tiebreak.List{tiebreak.DirectEncounter{}, tiebreak.Spread}}}
	knockout   = stage.Stage{Bracket: &bracket.Rules{}}
	double     = stage.Stage{Bracket: &bracket.Rules{Elimination: bracket.Double}}
)

func cards(rounds int) []swiss.Rules {
	rules := swiss.Magic()
	rules.Rounds = rounds
	return []swiss.Rules{rules}
}

// field returns the players "1", "2", "3"...
func field(n int) (players []swiss.Player) {
	for i := range n {
		players = append(players, swiss.Player{ID: swiss.ID(strconv.Itoa(i + 1))})
	}
	return players
}

func compete(t failer, players int, stages ...stage.Stage) *stage.Competition {
	t.Helper()
	c, err := stage.New(stage.Rules{Seed: 7, Stages: stages}, field(players))
	must(t, err)
	return c
}

func number(id swiss.ID) int {
	n, _ := strconv.Atoi(string(id))
	return n
}

// A referee gives the result of a game.
type referee func(a, b swiss.ID) swiss.Result

// favourite has the better seed win, by the gap between the two.
func favourite(a, b swiss.ID) swiss.Result { return swiss.Score(a, number(b), b, number(a)) }

func playOut(result referee) func(stage.Pool) error {
	return func(p stage.Pool) (err error) {
		for p.Bracket != nil && !p.Bracket.Done() && err == nil {
			m := p.Bracket.Ready()[0]
			if result(m.First, m.Second).Winner == m.Second {
				m.First, m.Second = m.Second, m.First
			}
			err = p.Bracket.Report(bracket.Win(m.First, m.Second))
		}
		for p.Event != nil && err == nil {
			for _, g := range p.Event.Outstanding() {
				r := result(g.First, g.Second)
				if r.Winner == "" && p.Event.Rules().NoDraws {
					r = swiss.Win(g.First, g.Second)
				}
				err = errors.Join(err, p.Event.Report(g.Round, r))
			}
			if p.Event.NextRound() == 0 {
				break
			}
			err = errors.Join(err, pairRound(p))
		}
		return err
	}
}

func pairRound(p stage.Pool) error {
	draft, err := p.Event.Pair(context.Background(), swiss.Request{})
	if err != nil {
		return err
	}
	return p.Event.Start(draft)
}

func draw(t failer, c *stage.Competition) stage.Draw {
	t.Helper()
	d, err := c.Draw()
	must(t, err)
	return d
}

func playStage(t failer, c *stage.Competition, result referee) {
	t.Helper()
	must(t, c.Start(draw(t, c)))
	for _, p := range c.Pools(c.Stage()) {
		must(t, c.Update(c.Stage(), p.Number, playOut(result)))
	}
}

// correct returns the change that replaces the result between two players.
func correct(r swiss.Result) func(stage.Pool) error {
	return func(p stage.Pool) error {
		for round := 1; round <= p.Event.Round(); round++ {
			if g, _ := p.Event.Game(round, r.First); g.First == r.Second || g.Second == r.Second {
				return p.Event.Correct(round, r)
			}
		}
		return errors.New("the two have not met")
	}
}

func save(t failer, c *stage.Competition) string {
	t.Helper()
	data, err := json.Marshal(c)
	must(t, err)
	return string(data)
}

// ranks writes the places as rank:player.
func ranks(t failer, c *stage.Competition) string {
	t.Helper()
	places, err := c.Places()
	must(t, err)
	var list []string
	for _, p := range places {
		list = append(list, fmt.Sprint(p.Rank, ":", p.Player))
	}
	return strings.Join(list, " ")
}

func standings(t failer, c *stage.Competition, s, pool int) tiebreak.Standings {
	t.Helper()
	table, err := c.Standings(s, pool)
	must(t, err)
	return table
}
