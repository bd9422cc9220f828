package bracket_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss/bracket"
)

var (
	double     = bracket.Rules{Elimination: bracket.Double}
	playedOnce = bracket.Rules{Elimination: bracket.Double, GrandFinal: bracket.PlayedOnce}
	notPlayed  = bracket.Rules{Elimination: bracket.Double, GrandFinal: bracket.NotPlayed}
	stepladder = bracket.Rules{Elimination: bracket.Stepladder}
	everyRules = []bracket.Rules{
		{}, {PlayFor: bracket.ThirdPlace}, {PlayFor: bracket.EveryPlace}, double, playedOnce, notPlayed, stepladder,
		{Elimination: bracket.Double, DistinctPlaces: true},
	}
)

func drawWith(t failer, players int, rules bracket.Rules) *bracket.Bracket {
	t.Helper()
	b, err := bracket.New(rules, draw(t, players, bracket.FirstPlace).Seeds())
	must(t, err)
	return b
}

func decided(b *bracket.Bracket) []bracket.Match {
	return slices.DeleteFunc(b.Matches(), func(m bracket.Match) bool { return m.State != bracket.Decided })
}

func tossCoins(t failer, b *bracket.Bracket, rng *rand.Rand) {
	for !b.Done() {
		for _, m := range b.Ready() {
			if rng.IntN(2) == 0 {
				m.First, m.Second = m.Second, m.First
			}
			if err := b.Report(bracket.Win(m.First, m.Second)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEveryoneButTheChampionLosesTwice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for players := 2; players <= 70; players++ {
		for _, rules := range slices.Repeat([]bracket.Rules{double, playedOnce, notPlayed}, 4) {
			b := drawWith(t, players, rules)
			tossCoins(t, b, rng)
			losses, lastRound := map[bracket.ID]int{}, map[bracket.ID]int{}
			for _, m := range decided(b) {
				want := map[bracket.Section]int{bracket.Upper: 0, bracket.Lower: 1}
				for _, id := range []bracket.ID{m.First, m.Second} {
					if n, ok := want[m.Section]; ok && losses[id] != n || losses[id] > 1 || lastRound[id] >= m.Round {
						t.Fatalf("%d players: %s has lost %d and played in round %d before %+v", players, id, losses[id], lastRound[id], m)
					}
					lastRound[id] = m.Round
				}
				losses[m.Result.Loser()]++
			}
			places := b.Places()
			champion, _ := b.Champion()
			equal(t, champion, places[0].Player)
			equal(t, places[1].Rank, 2)
			switch first, second := losses[champion], losses[places[1].Player]; rules {
			case double:
				equal(t, first <= 1 && second == 2, true)
			case playedOnce:
				equal(t, first+second, 2)
			case notPlayed:
				equal(t, []int{first, second}, []int{0, 1})
			}
			for _, p := range places[2:] {
				further := 2
				for _, q := range places[2:] {
					if lastRound[q.Player] > lastRound[p.Player] {
						further++
					}
				}
				if losses[p.Player] != 2 || p.Rank != further+1 || p.Playing {
					t.Fatalf("%d players: %+v lost %d, and %d came further", players, p, losses[p.Player], further)
				}
			}
		}
	}
}

func TestEachWinnerOfAStepladderMeetsTheNextSeedUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for players := 2; players <= 70; players++ {
		b := drawWith(t, players, stepladder)
		tossCoins(t, b, rng)
		seeds, places := b.Seeds(), b.Places()
		climber := seeds[players-1]
		for i, m := range b.Matches() {
			out := places[players-1-i]
			if m.First != seeds[players-2-i] || m.Second != climber || out.Player != m.Result.Loser() || out.Rank != players-i {
				t.Fatalf("%d players: %+v after %s won, and then %+v", players, m, climber, out)
			}
			climber = m.Result.Winner
		}
		equal(t, places[0].Player, climber)
	}
	_, err := bracket.New(stepladder, draw(t, 502, bracket.FirstPlace).Seeds())
	equal(t, errors.Is(err, bracket.ErrLimit), true)
}

// rematches returns the expected number in the lower bracket when every match is
// a coin toss, and the first lower round that can have one. It follows the winner
// and the loser of each upper match along the graph's edges.
func rematches(b *bracket.Bracket) (mean float64, firstRound int) {
	graph := map[bracket.MatchID]bracket.Node{}
	for _, n := range b.Graph() {
		graph[n.ID()] = n
	}
	firstRound = math.MaxInt
	for _, m := range graph {
		if m.Section != bracket.Upper {
			continue
		}
		dropsHere := 0.5
		for later := graph[m.WinnerTo]; later.Section == bracket.Upper; later = graph[later.WinnerTo] {
			chance := dropsHere
			x, y := m.LoserTo, later.LoserTo
			for ; x != y; chance /= 2 {
				if x.Round > y.Round {
					x, y = y, x
				}
				x = graph[x].WinnerTo
			}
			mean, firstRound, dropsHere = mean+chance, min(firstRound, x.Round-1), dropsHere/2
		}
	}
	return mean, firstRound
}

func TestRematchesAreFewAndLate(t *testing.T) {
	for k, want := range []int{3: 3, 4, 5, 7, 8, 9, 11, 13, 15, 16, 17, 19} {
		if k < 3 || k > 12 && testing.Short() {
			continue
		}
		mean, first := rematches(drawWith(t, 1<<k, double))
		t.Logf("%d players: %.3f, from lower round %d", 1<<k, mean, first)
		if mean > 0.75 || k == 3 && mean != 0.625 || first != want {
			t.Errorf("%d players: a mean of %v from lower round %d", 1<<k, mean, first)
		}
	}
}

func TestPlayedRematchesAgreeWithTheExpected(t *testing.T) {
	const events = 3000
	rng, blank, count := rand.New(rand.NewPCG(5, 6)), drawWith(t, 32, double), 0
	for range events {
		b, met := blank.Clone(), map[[2]bracket.ID]bool{}
		tossCoins(t, b, rng)
		for _, m := range b.Matches() {
			if m.Section == bracket.Lower && met[[2]bracket.ID{m.First, m.Second}] {
				count++
			}
			met[[2]bracket.ID{m.First, m.Second}] = true
		}
	}
	if want, _ := rematches(blank); math.Abs(float64(count)/events-want) > 0.05 {
		t.Errorf("%d rematches in %d events, want a mean of %v", count, events, want)
	}
}

func TestTheGraphsEdgesAgreeWithItsSlots(t *testing.T) {
	for _, rules := range everyRules {
		b := drawWith(t, 13, rules)
		tossCoins(t, b, rand.New(rand.NewPCG(7, 8)))
		graph, seeded := map[bracket.MatchID]bracket.Node{}, 0
		for _, n := range b.Graph() {
			graph[n.ID()] = n
			for _, s := range n.Slots {
				from := graph[s.From]
				to, player := from.WinnerTo, from.Result.Winner
				switch {
				case s.Seed != 0:
					to, player = n.ID(), b.Seeds()[s.Seed-1]
					seeded++
				case s == bracket.Slot{} || from.Section == bracket.Finals && n.First == "":
					continue
				case s.Loser:
					to, player = from.LoserTo, from.Result.Loser()
				case from.State == bracket.Bye:
					player = from.First
				}
				if to != n.ID() || player != s.Player {
					t.Errorf("%+v: %+v has a slot from %+v", rules, n, from)
				}
			}
		}
		equal(t, seeded, 13)
	}
}

func TestPlacesWhenThingsGoWrong(t *testing.T) {
	type calls = func(b *bracket.Bracket) error
	report := func(results ...bracket.Result) calls {
		return func(b *bracket.Bracket) (err error) {
			for _, r := range results {
				err = errors.Join(err, b.Report(r))
			}
			return err
		}
	}
	afterTheFinal := func(ids ...bracket.ID) calls {
		return func(b *bracket.Bracket) (err error) {
			favouritesWin(t, b)
			for _, id := range ids {
				err = errors.Join(err, b.Disqualify(id))
			}
			return err
		}
	}
	for _, test := range []struct {
		reason   string
		players  int
		rules    bracket.Rules
		calls    calls
		champion bracket.ID
		ranks    string
	}{
		{"places by the second loss", 8, double, report(), "1", "1:1 2:2 3:3 4:4 5:5 5:6 7:7 7:8"},
		{"distinct by seed", 6, bracket.Rules{DistinctPlaces: true}, report(bracket.Win("5", "4")), "1", "1:1 2:2 3:3 4:5 5:4 6:6"},
		{"a double loss puts both out", 4, double, report(bracket.BothLose("1", "4")), "2", "1:2 2:3 3:1 3:4"},
		{"a grand final that both lose has no reset", 2, double, report(bracket.Win("1", "2"), bracket.BothLose("1", "2")), "", "2:1 2:2"},
		{"the reset decides", 2, double, report(bracket.Win("1", "2"), bracket.Win("2", "1"), bracket.Win("2", "1")), "2", "1:2 2:1"},
		{"a leaver forfeits in both brackets", 4, double, func(b *bracket.Bracket) error { return b.Withdraw("1") }, "2", "1:2 2:3 3:4 4:1"},
		{"nobody takes a disqualified player's seat", 4, bracket.Rules{}, func(b *bracket.Bracket) error { return b.Disqualify("1") }, "2", "1:2 2:4 3:3"},
		{"the runner-up moves up", 4, double, afterTheFinal("1"), "2", "1:2 2:3 3:4"},
		{"two who move up together are no champion", 4, bracket.Rules{}, afterTheFinal("1", "2"), "", "1:3 1:4"},
		{"nobody is left", 1, double, afterTheFinal("1"), "", ""},
		{"a double loss on a stepladder", 4, stepladder, report(bracket.BothAbsent("3", "4")), "1", "1:1 2:2 3:3 3:4"},
	} {
		t.Run(test.reason, func(t *testing.T) {
			b := drawWith(t, test.players, test.rules)
			must(t, test.calls(b))
			favouritesWin(t, b)
			champion, ok := b.Champion()
			equal(t, champion, test.champion)
			equal(t, ok, test.champion != "")
			equal(t, ranks(b), test.ranks)
		})
	}
}

func TestOnlyUndoingADisqualificationBringsAPlayerBack(t *testing.T) {
	b := drawWith(t, 4, double)
	must(t, b.Report(bracket.Win("1", "4")))
	before := save(t, b)
	must(t, b.Disqualify("1"), b.Disqualify("1"))
	equal(t, errors.Is(b.Reenter("1"), bracket.ErrDisqualified), true)
	equal(t, b.Round(1)[0].Result.Rated(), true)
	equal(t, [][]bracket.ID{b.Disqualified(), b.Withdrawn()}, [][]bracket.ID{{"1"}, nil})
	must(t, b.UndoDisqualify("1"))
	equal(t, save(t, b), before)

	must(t, b.Withdraw("1"), b.Disqualify("1"), b.UndoDisqualify("1"))
	equal(t, b.Withdrawn(), []bracket.ID{"1"})
	must(t, b.Reenter("1"), b.Disqualify("1"))
	favouritesWin(t, b)
	equal(t, errors.Is(b.UndoDisqualify("1"), bracket.ErrDependent), true)
}

func TestAResultThatNamesItsMatchMayBeSentTwice(t *testing.T) {
	b := drawWith(t, 2, double)
	must(t, b.Report(bracket.Win("1", "2")))
	final := bracket.Win("2", "1").In(b.Ready()[0].ID())
	must(t, b.Report(final), b.Report(final))
	equal(t, b.Ready()[0].ID().String(), "3.1")
	equal(t, errors.Is(b.Report(final.In(bracket.MatchID{Round: 9, Table: 1})), bracket.ErrNotPaired), true)

	must(t, b.Report(bracket.Win("2", "1")))
	mended := bracket.Win("1", "2").In(final.Match)
	equal(t, errors.Is(b.Correct(mended), bracket.ErrDependent), true)
	must(t, b.Clear("1", "2"), b.Correct(mended))
	equal(t, b.Done(), true)
	equal(t, len(b.Matches()), 2)
}

func TestRatingGamesHasEachDecidedMatch(t *testing.T) {
	b := drawWith(t, 3, double)
	must(t, b.Report(bracket.WinByResignation("3", "2")), b.Report(bracket.Win("1", "3")), b.Report(bracket.BothLose("2", "3")))
	equal(t, b.RatingGames(), []rating.Game{
		{Round: 1, First: "2", Second: "3", Result: rating.SecondWins, Ending: rating.Resignation},
		{Round: 2, First: "1", Second: "3", Result: rating.FirstWins},
		{Round: 3, First: "2", Second: "3", Result: rating.BothLose, Ending: rating.DoubleLoss},
	})
}

func TestRulesThatContradictThemselvesAreRefused(t *testing.T) {
	for _, rules := range []bracket.Rules{
		{Elimination: 3}, {Elimination: bracket.Double, GrandFinal: 3}, {GrandFinal: bracket.PlayedOnce},
		{Elimination: bracket.Double, PlayFor: bracket.EveryPlace},
	} {
		_, err := bracket.New(rules, []bracket.ID{"a"})
		equal(t, errors.Is(err, bracket.ErrInvalid) && errors.Is(rules.Validate(), bracket.ErrInvalid), true)
	}
}

// BenchmarkDoubleElimination draws, plays and ranks a whole event.
func BenchmarkDoubleElimination(b *testing.B) {
	seeds, rng := draw(b, 256, bracket.FirstPlace).Seeds(), rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		knockout, err := bracket.New(double, seeds)
		must(b, err)
		tossCoins(b, knockout, rng)
		knockout.Places()
	}
}

// BenchmarkOneResult reports all the results of an event, or overturns those
// of its first round.
func BenchmarkOneResult(b *testing.B) {
	for _, players := range []int{256, 65536} {
		blank := drawWith(b, players, double)
		played := blank.Clone()
		tossCoins(b, played, rand.New(rand.NewPCG(1, 2)))
		var results []bracket.Result
		for _, m := range decided(played) {
			results = append(results, m.Result)
		}
		for _, by := range []string{"match", "players"} {
			b.Run(fmt.Sprint("by-", by, "/", players), func(b *testing.B) {
				var knockout *bracket.Bracket
				for i := range b.N {
					if i%len(results) == 0 {
						b.StopTimer()
						knockout = blank.Clone()
						b.StartTimer()
					}
					r := results[i%len(results)]
					if by == "players" {
						r.Match = bracket.MatchID{}
					}
					if err := knockout.Report(r); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		b.Run(fmt.Sprint("correct/", players), func(b *testing.B) {
			knockout, round := blank.Clone(), blank.Ready()
			for i := range b.N {
				m := round[i%len(round)]
				if i/len(round)%2 == 1 {
					m.First, m.Second = m.Second, m.First
				}
				if err := knockout.Correct(bracket.Win(m.First, m.Second)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
