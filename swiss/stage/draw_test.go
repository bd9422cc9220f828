package stage_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
)

func TestDeals(t *testing.T) {
	for _, test := range []struct {
		players int
		stage   stage.Stage
		want    string
	}{
		{16, stage.Stage{Pools: 4}, "[[1 8 9 16] [2 7 10 15] [3 6 11 14] [4 5 12 13]]"},
		{10, stage.Stage{PoolSize: 4, Deal: stage.InOrder}, "[[1 2 3 4] [5 6 7] [8 9 10]]"},
		{2, stage.Stage{Pools: 3}, "[[1] [2]]"},
		{3, stage.Stage{Entrants: []swiss.ID{"3"}}, "[[3 1 2]]"},
	} {
		test.stage.Events = roundRobin
		equal(t, fmt.Sprint(draw(t, compete(t, test.players, test.stage)).Pools), test.want)
	}
}

func TestADealByLotIsFair(t *testing.T) {
	count := map[string]int{}
	for seed := range uint64(1200) {
		c, err := stage.New(stage.Rules{Seed: seed, Stages: []stage.Stage{{Pools: 2, Deal: stage.ByLot, Events: roundRobin}}}, field(4))
		must(t, err)
		count[fmt.Sprint(draw(t, c).Pools)]++
	}
	equal(t, len(count), 6)
	for pools, n := range count {
		if n < 150 || n > 250 {
			t.Errorf("%s was drawn %d times in 1,200", pools, n)
		}
	}
}

func TestGivenPoolsEachWithItsOwnMethod(t *testing.T) {
	c := compete(t, 9, stage.Stage{Events: slices.Concat(roundRobin, cards(2))})
	must(t, c.Start(stage.Draw{Stage: 1, Pools: [][]swiss.ID{{"9", "1", "2", "3", "4"}, {"5", "6", "7", "8"}}}))
	pools := c.Pools(1)
	equal(t, pools[0].Event.Players()[0].ID, "9")
	equal(t, []int{pools[0].Event.Rules().Rounds, pools[1].Event.Rules().Rounds}, []int{5, 2})
	equal(t, pools[1].Event.Rules().Pairer.Name(), "groups/random")
}

func TestWhoGoesOn(t *testing.T) {
	// The pools are 1 6 7, 2 5 8 11 and 3 4 9 10. The thirds have 0 of 2 and 1 of 3.
	for _, test := range []struct {
		reason  string
		advance stage.Advance
		want    string
	}{
		{"everyone", stage.Advance{}, "[1 2 3 4 5 6 7 8 9 10 11]"},
		{"the first of each", stage.Advance{Top: 1}, "[1 2 3]"},
		{"the best third per game", stage.Advance{Top: 2, Best: 1}, "[1 2 3 4 5 6 8]"},
		{"without the last, 7 has lost by 7, 8 by 9 and 9 by 11", stage.Advance{Top: 2, Best: 1, WithoutLast: true}, "[1 2 3 4 5 6 7]"},
		{"by points", stage.Advance{Points: 2 * swiss.Point}, "[1 2 3 4 5]"},
		{"by points or place", stage.Advance{Points: 3 * swiss.Point, Top: 1}, "[1 2 3]"},
	} {
		c := compete(t, 11, stage.Stage{Pools: 3, Events: roundRobin, Advance: test.advance}, knockout)
		playStage(t, c, favourite)
		through := draw(t, c).Pools[0]
		slices.SortFunc(through, func(a, b swiss.ID) int { return number(a) - number(b) })
		equal(t, test.reason+fmt.Sprint(through), test.reason+test.want)
	}
}

func TestWhoHasLeftIsPassedOver(t *testing.T) {
	c := compete(t, 8, stage.Stage{Pools: 2, Events: roundRobin, Advance: stage.Advance{Top: 1}}, knockout)
	playStage(t, c, favourite)
	stale := draw(t, c)
	must(t, c.Update(1, 1, func(p stage.Pool) error { return p.Event.Withdraw("1") }))
	equal(t, fmt.Sprint(draw(t, c).Pools), "[[2 4]]")
	refused(t, c.Start(stale), swiss.ErrStaleDraft)
}

func TestALotForTheLastSeatIsReported(t *testing.T) {
	c := compete(t, 4, stage.Stage{Pools: 2, Events: roundRobin, Advance: stage.Advance{Top: 1, Best: 1}}, knockout)
	playStage(t, c, func(a, b swiss.ID) swiss.Result { return swiss.Win(min(a, b), max(a, b)) })
	d := draw(t, c)
	equal(t, []int{len(d.Lots), len(d.Tied)}, []int{2, 1})
	equal(t, slices.Sorted(slices.Values(d.Tied[0])), []swiss.ID{"3", "4"})
	equal(t, d.Tied[0][0], d.Pools[0][2])
	equal(t, ranks(t, c), "1:1 1:2 3:4 3:3")
}

func TestPoolsOfDoubleEliminationAndLaterEntrants(t *testing.T) {
	groups := stage.Stage{Pools: 2, Bracket: &bracket.Rules{Elimination: bracket.Double, GrandFinal: bracket.NotPlayed}, Advance: stage.Advance{Top: 2}}
	c := compete(t, 10, groups, stage.Stage{Bracket: &bracket.Rules{}, Entrants: []swiss.ID{"1", "2"}})
	playStage(t, c, favourite)
	equal(t, draw(t, c).Pools[0][:2], []swiss.ID{"1", "2"})
	equal(t, c.Done(), false)
	playStage(t, c, favourite)
	equal(t, ranks(t, c)[:8], "1:1 2:2 ")
	equal(t, ranks(t, c)[24:], "7:7 7:8 9:10 9:9")
	equal(t, c.Done(), true)
	games := c.RatingGames()
	equal(t, []int{len(games), games[len(games)-1].Round}, []int{2*5 + 5, 3 + 3})
}

func TestADisqualifiedPlayerHasNoPlaceAndNoWayBack(t *testing.T) {
	c := compete(t, 4, stage.Stage{Bracket: &bracket.Rules{DistinctPlaces: true}, Advance: stage.Advance{Top: 2}}, double)
	playStage(t, c, favourite)
	must(t, c.Update(1, 1, func(p stage.Pool) error { return p.Bracket.Disqualify("1") }))
	refused(t, c.Start(stage.Draw{Stage: 2, Pools: [][]swiss.ID{{"1", "2"}}}), bracket.ErrDisqualified)
	playStage(t, c, favourite)
	must(t, c.Update(2, 1, func(p stage.Pool) error { return p.Bracket.Disqualify("2") }))
	equal(t, ranks(t, c), "1:3 2:4")
	equal(t, len(c.RatingGames()), 5)
}

func TestFaultyRulesAreRefused(t *testing.T) {
	for place, st := range map[string]stage.Stage{
		"Stages[0]":                     {},
		"Stages[0].Events[0].Rounds":    {Events: []swiss.Rules{{}}},
		"Stages[0].Events":              {Events: slices.Repeat(roundRobin, 2), Pools: 3},
		"Stages[0].Pools":               {Events: roundRobin, Pools: 10_001},
		"Stages[0].PoolSize":            {Events: roundRobin, Pools: 2, PoolSize: 2},
		"Stages[0].Deal":                {Events: roundRobin, Deal: 9},
		"Stages[0].Carry":               {Events: roundRobin, Carry: stage.AllResults},
		"Stages[0].Advance.Top":         {Events: roundRobin, Advance: stage.Advance{Top: -1}},
		"Stages[0].Entrants[1]":         {Events: roundRobin, Entrants: []swiss.ID{"1", "1"}},
		"Stages[0].Events[0]":           {Events: []swiss.Rules{{Rounds: 1, Forbidden: []swiss.Ban{{Players: []swiss.ID{"1", "x"}}}}}},
		"Stages[0].NoRematches":         {Bracket: &bracket.Rules{}, NoRematches: true},
		"Stages[0].Advance.Points":      {Bracket: &bracket.Rules{}, Advance: stage.Advance{Points: 1}},
		"Stages[0].Bracket.elimination": {Bracket: &bracket.Rules{Elimination: 9}},
	} {
		_, err := stage.New(stage.Rules{Stages: []stage.Stage{st}}, field(2))
		var faults swiss.Faults
		if !errors.As(err, &faults) || len(faults) != 1 || faults[0].Field != place {
			t.Errorf("got %v, want one fault in %s", err, place)
		}
	}
	blitz := stage.Stage{Events: []swiss.Rules{{Rounds: 1, Match: swiss.MatchRule{Games: 2}}}, Carry: stage.AllResults}
	refused(t, stage.Rules{Stages: []stage.Stage{{Events: roundRobin}, blitz}}.Validate(), swiss.ErrInvalid)
	refused(t, stage.Rules{Stages: make([]stage.Stage, 65)}.Validate(), swiss.ErrLimit)
}

func TestCallsAtTheWrongTimeAreRefused(t *testing.T) {
	c := compete(t, 4, stage.Stage{Pools: 2, Events: roundRobin}, knockout)
	first := draw(t, c)
	refused(t, c.Update(1, 1, pairRound), swiss.ErrNotPaired)
	refused(t, c.Start(stage.Draw{Stage: 2, Pools: first.Pools}), swiss.ErrInvalid)
	refused(t, c.Start(stage.Draw{Stage: 1, Pools: [][]swiss.ID{{"1"}, {}}}), swiss.ErrInvalid)
	refused(t, c.Start(stage.Draw{Stage: 1, Pools: [][]swiss.ID{{"1"}, {"1"}}}), swiss.ErrRepeatedPlayer)
	refused(t, c.Start(stage.Draw{Stage: 1, Pools: [][]swiss.ID{{"5"}}}), swiss.ErrUnknownPlayer)
	must(t, c.Start(first), c.Update(1, 1, pairRound), c.Undo(1), c.Start(first))
	refused(t, c.Start(first), swiss.ErrStarted)
	refused(t, c.Start(stage.Draw{Stage: 2, Pools: first.Pools}), swiss.ErrUnfinished)
	refused(t, c.Update(1, 3, pairRound), swiss.ErrInvalid)
	refused(t, c.Update(1, 1, nil), swiss.ErrInvalid)
	refused(t, c.Update(1, 1, func(p stage.Pool) error { return p.Event.Enter(swiss.Player{ID: "2"}) }), swiss.ErrRepeatedPlayer)
	must(t, c.Update(1, 1, playOut(favourite)), c.Update(1, 2, playOut(favourite)))
	refused(t, c.Undo(1), swiss.ErrReported)
	refused(t, c.Update(1, 1, func(p stage.Pool) error { return p.Event.StartCut(swiss.Cut{Players: []swiss.ID{"1"}}) }), swiss.ErrInvalid)
	playStage(t, c, favourite)
	refused(t, c.Undo(1), swiss.ErrStarted)
	refused(t, c.Undo(2), swiss.ErrReported)
	refused(t, c.Start(stage.Draw{Stage: 3}), swiss.ErrFinished)
	_, err := c.Standings(2, 1)
	refused(t, err, swiss.ErrInvalid)

	var zero stage.Competition
	_, err = zero.Draw()
	refused(t, err, swiss.ErrFinished)
	equal(t, ranks(t, &zero)+fmt.Sprint(zero.Done(), zero.Pools(1), zero.RatingGames()), "true [] []")
}

func TestAFinalThatNobodyWinsLeavesFirstPlaceEmpty(t *testing.T) {
	c := compete(t, 3, stage.Stage{Events: roundRobin, Advance: stage.Advance{Top: 2}}, knockout)
	playStage(t, c, favourite)
	must(t, c.Start(draw(t, c)), c.Update(2, 1, func(p stage.Pool) error { return p.Bracket.Report(bracket.BothLose("1", "2")) }))
	equal(t, ranks(t, c), "2:1 2:2 3:3")
}

func TestEachPoolKeepsTheRulesThatNameItsPlayers(t *testing.T) {
	rules := swiss.Rules{
		Rounds: 1, Forbidden: []swiss.Ban{{Players: []swiss.ID{"1", "2", "5"}}},
		VirtualPoints: []swiss.VirtualPoints{{From: 1, To: 1, Points: swiss.Point, Players: []swiss.ID{"2"}}},
	}
	c := compete(t, 8, stage.Stage{Pools: 2, Events: []swiss.Rules{rules}})
	must(t, c.Start(draw(t, c)))
	first, second := c.Pools(1)[0].Event.Rules(), c.Pools(1)[1].Event.Rules()
	equal(t, first.Forbidden, []swiss.Ban{{Players: []swiss.ID{"1", "5"}}})
	equal(t, second.VirtualPoints, rules.VirtualPoints)
	equal(t, len(first.VirtualPoints)+len(second.Forbidden), 0)
	equal(t, first.Seed == second.Seed, false)
}

func TestARoundRobinShrinksWithItsField(t *testing.T) {
	c := compete(t, 5, stage.Stage{Events: roundRobin})
	must(t, c.Start(draw(t, c)), c.Update(1, 1, func(p stage.Pool) error { return p.Event.Withdraw("5") }))
	must(t, c.Update(1, 1, playOut(favourite)))
	equal(t, c.Done(), true)
	equal(t, len(c.RatingGames()), 6)
}
