package bracket_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss/bracket"
)

// slowPlaces plays lines for every place, where the greater ID wins and the
// empty one is a bye.
func slowPlaces(lines []bracket.ID) []bracket.ID {
	if len(lines) == 1 {
		return slices.DeleteFunc(lines, func(id bracket.ID) bool { return id == "" })
	}
	var winners, losers []bracket.ID
	for pair := range slices.Chunk(lines, 2) {
		winners, losers = append(winners, slices.Max(pair)), append(losers, slices.Min(pair))
	}
	return append(slowPlaces(winners), slowPlaces(losers)...)
}

func TestEveryPlaceEqualsPlainRecursion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seeds := rapid.Permutation(draw(t, rapid.IntRange(2, 70).Draw(t, "players"), bracket.FirstPlace).Seeds()).Draw(t, "seeds")
		b, err := bracket.New(bracket.Rules{PlayFor: bracket.EveryPlace}, seeds)
		must(t, err)
		var lines, got []bracket.ID
		for _, m := range b.Round(1) {
			lines = append(lines, m.First, m.Second)
		}
		for !b.Done() {
			m := rapid.SampledFrom(b.Ready()).Draw(t, "match")
			must(t, b.Report(bracket.Win(max(m.First, m.Second), min(m.First, m.Second))))
		}
		for i, p := range b.Places() {
			if got = append(got, p.Player); p.Rank != i+1 || p.Playing || seeds[p.Seed-1] != p.Player {
				t.Fatalf("place %d is %+v", i+1, p)
			}
		}
		if diff := cmp.Diff(slowPlaces(lines), got); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
		for _, m := range b.Matches() {
			if rank := 1 + slices.Index(got, m.First); rank < m.Place || m.Round == b.Rounds() && rank > m.Place+1 {
				t.Fatalf("%+v led to rank %d", m, rank)
			}
		}
	})
}

func snapshot(t failer, b *bracket.Bracket) string {
	return fmt.Sprint(save(t, b), b.Graph(), b.Places(), b.Done())
}

// After a correction, and the clearing that it asks for, a bracket equals one that
// was given the right results from the start.
func TestACorrectionEqualsAReplay(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for players := 2; players <= 70; players++ {
		for _, rules := range everyRules {
			b, replay := drawWith(t, players, rules), drawWith(t, players, rules)
			tossCoins(t, b, rng)
			matches := decided(b)
			wrong := matches[rng.IntN(len(matches))]
			right := bracket.Win(wrong.Result.Loser(), wrong.Result.Winner).In(wrong.ID())
			var dependent bracket.Faults
			if errors.As(b.Correct(right), &dependent) {
				for _, f := range dependent {
					must(t, b.Clear(f.Players[0], f.Players[1]))
				}
				must(t, b.Correct(right))
			}
			equal(t, len(decided(b)), len(matches)-len(dependent))
			for _, m := range decided(b) {
				if m.ID() == wrong.ID() {
					m.Result = right
				}
				must(t, replay.Report(m.Result))
			}
			if !slices.Equal(b.Graph(), replay.Graph()) || !slices.Equal(b.Places(), replay.Places()) {
				t.Fatalf("%d players, %+v: %v, replayed as %v", players, rules, b.Matches(), replay.Matches())
			}
		}
	}
}

// Whatever is done to a bracket, it equals the one that its facts give, a
// refused call changes nothing, and a clone stays as it was.
func TestAnyHistory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawWith(t, rapid.IntRange(1, 12).Draw(t, "players"), rapid.SampledFrom(everyRules).Draw(t, "rules"))
		result := func(t *rapid.T, matches []bracket.Match) bracket.Result {
			matches = slices.DeleteFunc(matches, func(m bracket.Match) bool { return m.Second == "" })
			if len(matches) == 0 {
				t.Skip()
			}
			m := rapid.SampledFrom(matches).Draw(t, "match")
			return rapid.SampledFrom([]bracket.Result{
				bracket.Win(m.First, m.Second), bracket.Win(m.Second, m.First), bracket.WinByForfeit(m.Second, m.First), bracket.BothLose(m.First, m.Second),
			}).Draw(t, "result").In(rapid.SampledFrom([]bracket.MatchID{{}, m.ID()}).Draw(t, "named"))
		}
		player := rapid.SampledFrom(b.Seeds())
		try := func(change func(*rapid.T) error) func(*rapid.T) {
			return func(t *rapid.T) {
				before, clone := snapshot(t, b), b.Clone()
				err := change(t)
				refused := errors.Is(err, bracket.ErrDependent) || errors.Is(err, bracket.ErrDisqualified)
				if err != nil && (!refused || before != snapshot(t, b)) || before != snapshot(t, clone) {
					t.Fatalf("after %v: %v became %v, and its clone %v", err, before, snapshot(t, b), snapshot(t, clone))
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"report":    try(func(t *rapid.T) error { return b.Report(result(t, b.Ready())) }),
			"correct":   try(func(t *rapid.T) error { return b.Correct(result(t, b.Matches())) }),
			"clear":     try(func(t *rapid.T) error { r := result(t, b.Matches()); return b.Clear(r.First, r.Second) }),
			"withdraw":  try(func(t *rapid.T) error { return b.Withdraw(player.Draw(t, "player")) }),
			"reinstate": try(func(t *rapid.T) error { return b.Reenter(player.Draw(t, "player")) }),
			"play on": try(func(t *rapid.T) (err error) {
				for _, m := range b.Ready() {
					err = errors.Join(err, b.Report(result(t, []bracket.Match{m})))
				}
				return err
			}),
			"disqualify": try(func(t *rapid.T) error { return b.Disqualify(player.Draw(t, "player")) }),
			"pardon":     try(func(t *rapid.T) error { return b.UndoDisqualify(player.Draw(t, "player")) }),
			"": func(t *rapid.T) {
				var loaded bracket.Bracket
				must(t, json.Unmarshal([]byte(save(t, b)), &loaded))
				if !slices.Equal(loaded.Matches(), b.Matches()) || !slices.Equal(loaded.Places(), b.Places()) {
					t.Fatalf("%v loads as %v", b.Matches(), loaded.Matches())
				}
				playing := slices.ContainsFunc(b.Places(), func(p bracket.Place) bool { return p.Playing })
				if ready := len(b.Ready()) > 0; b.Done() == ready || playing != ready || len(b.Places())+len(b.Disqualified()) != len(b.Seeds()) {
					t.Fatalf("done %v, playing %v, ready %v", b.Done(), playing, b.Ready())
				}
			},
		})
	})
}
