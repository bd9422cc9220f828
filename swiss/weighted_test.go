package swiss_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/arbiter/arbiter/swiss"
	"pgregory.net/rapid"
)

// The limits that the doc comment of Weighted states.
const maxWeightedPlayers, maxCosts, maxCost = 500, 16, 1_000_000_000

func ExampleWeighted() {
	// Scores as close as they can be, and then ratings as far apart.
	byGaps := swiss.Weighted{Key: "by-gaps", Costs: func(*swiss.Field) []swiss.Cost {
		return []swiss.Cost{
			{Game: func(a, b swiss.Contender) int { return int(a.Score - b.Score) }},
			{Game: func(a, b swiss.Contender) int { gap := a.Rating() - b.Rating(); return -gap * gap }},
		}
	}}
	ev, _ := swiss.New(swiss.Rules{Pairer: byGaps}, []swiss.Player{
		{ID: "ann", Rating: 2000}, {ID: "bob", Rating: 1900}, {ID: "cy", Rating: 1800}, {ID: "di", Rating: 1700}, {ID: "ed", Rating: 1600},
	})
	draft, _ := ev.Pair(context.Background(), swiss.Request{})
	for _, p := range draft.Pairs {
		fmt.Println(p.First, p.Second)
	}
	fmt.Println("bye:", draft.Byes[0].Player)
	// Output:
	// ann di
	// cy bob
	// bye: ed
}

// byEnumeration returns each player's opponent ("" for the bye) in the pairing
// that the comment on Weighted describes, or nil if there is none.
func byEnumeration(f *swiss.Field, costs []swiss.Cost) (best map[swiss.ID]swiss.ID) {
	players := f.Players()
	n, pricedBye := len(players), slices.ContainsFunc(costs, func(c swiss.Cost) bool { return c.Bye != nil })
	const secondByes, rematches, byePlace, firstCost = 0, 1, 2, 3
	var least []int64
	var try func(left []int, total []int64, games [][2]int)
	try = func(left []int, total []int64, games [][2]int) {
		if len(left) == 0 {
			// Pairings come in the order of the last rule, so the first of equals stays.
			if best == nil || slices.Compare(total, least) < 0 {
				best, least = map[swiss.ID]swiss.ID{}, total
				for _, g := range games {
					if best[players[g[0]].ID] = ""; g[1] < n {
						best[players[g[0]].ID], best[players[g[1]].ID] = players[g[1]].ID, players[g[0]].ID
					}
				}
			}
			return
		}
		a := players[left[0]]
		for k, v := range left[1:] {
			sum := slices.Clone(total)
			switch {
			case v < n && f.Banned(a.ID, players[v].ID):
				continue
			case v < n && slices.Contains(a.Opponents(), players[v].ID):
				sum[rematches]++
			case v == n && !f.AllowedBye(a.ID):
				sum[secondByes]++
			}
			if v == n && !pricedBye {
				sum[byePlace] = int64(n - left[0])
			}
			for i, c := range costs {
				if v < n && c.Game != nil {
					sum[firstCost+i] += int64(c.Game(a, players[v]))
				} else if v == n && c.Bye != nil {
					sum[firstCost+i] += int64(c.Bye(a))
				}
			}
			if f.Rematches() || sum[secondByes]+sum[rematches] == 0 {
				try(slices.Delete(slices.Clone(left[1:]), k, k+1), sum, append(slices.Clip(games), [2]int{left[0], v}))
			}
		}
	}
	var everyone []int
	for v := range n + n%2 {
		everyone = append(everyone, v)
	}
	try(everyone, make([]int64, firstCost+len(costs)), nil)
	return best
}

// enumerated is a Weighted that compares each of its answers with byEnumeration's.
type enumerated struct {
	swiss.Weighted
	t *rapid.T
}

func (e enumerated) Pair(ctx context.Context, f *swiss.Field) (swiss.Draft, error) {
	d, err := e.Weighted.Pair(ctx, f)
	var got map[swiss.ID]swiss.ID
	if err == nil {
		got = map[swiss.ID]swiss.ID{}
	} else if fault, _ := errors.AsType[*swiss.Fault](err); !errors.Is(err, swiss.ErrDeadEnd) || len(fault.Players) == 0 {
		e.t.Fatal(err)
	}
	for _, p := range d.Pairs {
		got[p.First], got[p.Second] = p.Second, p.First
	}
	for _, b := range d.Byes {
		got[b.Player] = ""
	}
	if diff := cmp.Diff(byEnumeration(f, e.Costs(f)), got); diff != "" {
		e.t.Fatalf("round %d (-want +got):\n%s", f.Round(), diff)
	}
	return d, err
}

// randomCosts returns costs of up to ±span, which depend on the round and the players.
func randomCosts(seed uint64, spans []int, pricedBye bool) func(*swiss.Field) []swiss.Cost {
	return func(f *swiss.Field) (costs []swiss.Cost) {
		for level, span := range spans {
			price := func(a, b int) int {
				return rand.New(rand.NewPCG(seed+uint64(level<<8+f.Round()), uint64(a<<16+b))).IntN(2*span+1) - span
			}
			cost := swiss.Cost{Game: func(a, b swiss.Contender) int { return price(a.Rating(), b.Rating()) }}
			if pricedBye {
				cost.Bye = func(a swiss.Contender) int { return price(a.Rating(), 0) }
			}
			costs = append(costs, cost)
		}
		return costs
	}
}

func ratedInOrder(n int) (players []swiss.Player) {
	for i := range n {
		players = append(players, swiss.Player{ID: swiss.ID(strconv.Itoa(i)), Rating: 2800 - i})
	}
	return players
}

func TestWeightedEqualsEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := ratedInOrder(rapid.IntRange(1, 10).Draw(t, "players"))
		spans := rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 3, maxCost}), 0, 4).Draw(t, "spans")
		costs := randomCosts(rapid.Uint64().Draw(t, "seed"), spans, rapid.Bool().Draw(t, "priced bye"))
		rules := swiss.Rules{Pairer: enumerated{swiss.Weighted{Key: "w", Costs: costs}, t}, Rematches: rapid.Bool().Draw(t, "rematches")}
		player := rapid.SampledFrom(players)
		for range rapid.IntRange(0, 8).Draw(t, "bans") {
			if a, b := player.Draw(t, "a").ID, player.Draw(t, "b").ID; a != b {
				rules.Forbidden = append(rules.Forbidden, swiss.Ban{Players: []swiss.ID{a, b}})
			}
		}
		ev, err := swiss.New(rules, players)
		for round := 1; err == nil && round <= len(players)+1; round++ {
			var d swiss.Draft
			if d, err = ev.Pair(t.Context(), swiss.Request{}); err != nil {
				break
			}
			err = ev.Start(d)
			for _, p := range d.Pairs {
				results := []swiss.Result{swiss.Win(p.First, p.Second), swiss.Draw(p.First, p.Second), swiss.Win(p.Second, p.First)}
				err = errors.Join(err, ev.Report(round, rapid.SampledFrom(results).Draw(t, "result")))
			}
		}
		if err != nil && !errors.Is(err, swiss.ErrDeadEnd) {
			t.Fatal(err)
		}
	})
}

func TestWeightedIsACustomPairer(t *testing.T) {
	w := swiss.Weighted{Key: "mine"}
	ev, _ := swiss.New(swiss.Rules{Pairer: w}, ratedInOrder(7))
	data, _ := json.Marshal(ev)
	if _, err := swiss.Load(data); !errors.Is(err, swiss.ErrUnknownName) {
		t.Errorf("without the pairer: got %v", err)
	}
	ev, err := swiss.Load(data, w)
	if err != nil {
		t.Fatal(err)
	}
	d, err := ev.Pair(t.Context(), swiss.Request{Pinned: []swiss.Pair{{First: "0", Second: "6"}}})
	if got, want := fmt.Sprintf("%v %v %v", d.Pairs, d.Byes[0].Player, err), "[{1 0 6} {2 2 1} {3 4 3}] 5 <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWeightedStatesItsLimits(t *testing.T) {
	tooDear := []swiss.Cost{{Game: func(_, _ swiss.Contender) int { return -maxCost - 1 }}}
	for players, costs := range map[int][]swiss.Cost{maxWeightedPlayers + 1: nil, 2: make([]swiss.Cost, maxCosts+1), 4: tooDear} {
		w := swiss.Weighted{Key: "w", Costs: func(*swiss.Field) []swiss.Cost { return costs }}
		ev, _ := swiss.New(swiss.Rules{Pairer: w}, ratedInOrder(players))
		if _, err := ev.Pair(t.Context(), swiss.Request{}); !errors.Is(err, swiss.ErrLimit) {
			t.Errorf("%d players: got %v", players, err)
		}
	}
}

func BenchmarkWeighted(b *testing.B) {
	squaredGap := func(sign int) func(*swiss.Field) []swiss.Cost {
		return func(*swiss.Field) []swiss.Cost {
			return []swiss.Cost{{Game: func(a, b swiss.Contender) int { gap := a.Rating() - b.Rating(); return sign * gap * gap }}}
		}
	}
	for _, players := range []int{32, 200, maxWeightedPlayers} {
		for _, w := range []swiss.Weighted{
			{Key: "level"}, {Key: "near", Costs: squaredGap(1)}, {Key: "far", Costs: squaredGap(-1)},
			{Key: "random", Costs: randomCosts(1, []int{1, 3, maxCost}, false)},
		} {
			b.Run(fmt.Sprint(w.Key, "/", players), func(b *testing.B) {
				ev, _ := swiss.New(swiss.Rules{Pairer: w}, ratedInOrder(players))
				for b.Loop() {
					if _, err := ev.Pair(b.Context(), swiss.Request{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
