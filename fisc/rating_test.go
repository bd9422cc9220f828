package fisc_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

func listed(list rating.List) (text string) {
	for _, p := range list {
		text += fmt.Sprintf("%s %v/%d/%d ", p.ID, p.Rating, p.Games, p.SeasonGames)
	}
	return text
}

func TestDOT3_4_2_4WhatCountsForRaScCat(t *testing.T) {
	sham := swiss.WinByResignation("A", "B")
	sham.Sham = true
	for _, c := range []struct {
		result swiss.Result
		want   string
	}{
		{swiss.Win("A", "B"), "A 1015/1/1 B 985/1/1 "},
		{swiss.Draw("A", "B"), "A 1000/1/1 B 1000/1/1 "},
		{swiss.WinByResignation("A", "B"), "A 1015/1/1 B 985/1/1 "},
		{sham, "A 1015/1/1 B 985/0/0 "},
		{swiss.WinByAbandonment("B", "A"), "A 985/0/0 B 1015/1/1 "},
		{swiss.WinByForfeit("A", "B"), "A 1000/1/1 B 1000/0/0 "},
		{swiss.BothAbsent("A", "B"), "A 1000/0/0 B 1000/0/0 "},
	} {
		ev := club(t, fisc.Plan{Rounds: 1}, 3)
		start(t, ev)
		ok(t, ev.Report(1, c.result))
		update, err := official.Rate(nil, fisc.Campionat, ev.RatingGames())
		ok(t, err)
		equal(t, listed(update.List), c.want+"C 1000/0/0 ")
	}
}

func TestDOT1_1TheWeightFollowsTheKindAndTheGamesBeforeTheEvent(t *testing.T) {
	list := rating.List{{ID: "A", Rating: 1100, Games: 50}, {ID: "B", Rating: 1100, Games: 51, SeasonGames: 4}}
	games := slices.Repeat([]rating.Game{{First: "A", Second: "B"}}, 4)
	for kind, want := range map[fisc.Kind]string{
		fisc.Campionat: "A 1160/54/4 B 1060/55/8 ",
		fisc.Torneig:   "A 1104/54/4 B 1098/55/8 ",
		fisc.Concurs:   "A 1100/50/0 B 1100/51/4 ",
	} {
		update, err := official.Rate(list, kind, games)
		ok(t, err)
		equal(t, listed(update.List), want)
	}
	equal(t, faultsOf(second(official.Rate(list, 3, games))), "invalid:Kind")
}

func TestDOT3_10_1RaScCatAgreesWithItsFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, list := field(4)
		for i := range list {
			list[i].Rating, list[i].Games = float64(rapid.IntRange(600, 1600).Draw(t, "rating")), rapid.IntRange(45, 55).Draw(t, "games")
		}
		var games []rating.Game
		var surplus [4]float64
		for range rapid.IntRange(1, 9).Draw(t, "length") {
			pair, halves := rapid.Permutation([]int{0, 1, 2, 3}).Draw(t, "players"), rapid.IntRange(0, 2).Draw(t, "result")
			a, b := list[pair[0]], list[pair[1]]
			games = append(games, rating.Game{First: a.ID, Second: b.ID, Result: []rating.Result{rating.SecondWins, rating.Draw, rating.FirstWins}[halves]})
			over := float64(halves)/2 - (1+math.Erf((a.Rating-b.Rating)/283.84/math.Sqrt2))/2
			surplus[pair[0]] += over
			surplus[pair[1]] -= over
		}
		update, err := official.Rate(list, fisc.Campionat, games)
		ok(t, err)
		for i, p := range list {
			k := 20.0
			if p.Games <= 50 {
				k = 30
			}
			equal(t, update.List[i].Rating, p.Rating+math.Round(k*surplus[i]))
		}
	})
}

func TestDOT3_10_1ASeasonIsReplayedAndRanked(t *testing.T) {
	draws := func(a, b fisc.ID, n int) rating.Step {
		step, err := official.Step(fisc.Campionat, slices.Repeat([]rating.Game{{First: a, Second: b, Result: rating.Draw}}, n))
		ok(t, err)
		return step
	}
	steps := []rating.Step{draws("old", "both", 9), draws("new", "both", 1), draws("x", "y", 2)}
	steps[1].NewSeason = true
	history, err := rating.Replay(rating.List{{ID: "top", Rating: 1001}}, steps)
	ok(t, err)
	ranking, err := official.Rank(history.List)
	ok(t, err)
	var got []string
	for _, row := range ranking {
		got = append(got, fmt.Sprint(row.Rank, row.ID))
	}
	equal(t, got, []string{"1top", "2x", "2y", "4both", "5new", "6old"})
}

func TestDOT3_9Sanctions(t *testing.T) {
	for grade, want := range map[fisc.Misconduct][]int{fisc.Minor: nil, fisc.Serious: {2026}, fisc.VerySerious: {2026, 2027, 2028, 2029}} {
		sanction := fisc.Sanction{Player: "B", Misconduct: grade, Season: 2026}
		var barred []int
		for season := 2024; season < 2033; season++ {
			equal(t, summary(official.CheckEntry(fisc.Tournament{Season: season, Sanctions: []fisc.Sanction{sanction}}, "A")), "")
			if faults := official.CheckEntry(fisc.Tournament{Season: season, Sanctions: []fisc.Sanction{sanction}}, "B"); faults != nil {
				barred = append(barred, season)
				equal(t, faults[0].Want, fmt.Sprint(2026+len(want)))
			}
		}
		equal(t, barred, want)

		_, list := field(3)
		after, err := official.Strike(list, sanction, fisc.Sanction{Player: "B", Season: 2026})
		ok(t, err)
		_, stays := after.Find("B")
		equal(t, []any{stays, list[1].ID}, []any{grade != fisc.VerySerious, fisc.ID("B")})
	}
	none := official
	none.Sanctions = nil
	equal(t, faultsOf(second(none.Strike(nil, fisc.Sanction{Player: "B", Season: 2026}))), "required:Policy.Sanctions[minor]")
}

// game returns a duplicate game of the players A, B, C...
func game(scores ...int) duplicate.Result {
	r := duplicate.Result{Master: duplicate.Card{Total: 1000}}
	for i, score := range scores {
		r.Cards = append(r.Cards, duplicate.Card{Player: fisc.ID(rune('A' + i)), Total: score})
	}
	return r
}

func TestDOT4_3RaPliCatRatesEachGameWithTiesUnbroken(t *testing.T) {
	// A and B are level, though A wins every tie-break.
	tied := game(500, 500, 100)
	tied.Master = duplicate.Card{Turns: []int{500, 500}}
	tied.Cards[0].Turns, tied.Cards[1].Turns = []int{500, 0}, []int{250, 250}
	history, err := official.RateDuplicate(nil, tied, game(600, 700))
	ok(t, err)
	// CF is 535 and W is 1.5, so a newcomer moves by 0.6 × 535 × Q, with
	// Q(2/3) = 0.4307 for place 1.5 of 3, and Q(1/6) = -0.9674 for place 3.
	var got []float64
	for _, c := range history.Changes[0] {
		equal(t, []float64{c.Before.Rating, c.Before.Volatility, c.Target}, []float64{1200, 535, 2})
		got = append(got, c.Place, c.After.Rating, c.After.Volatility)
	}
	equal(t, got, []float64{1.5, 1338, 357, 1.5, 1338, 357, 3, 889, 423})
	equal(t, []int{history.List[0].Games, history.List[2].Games}, []int{2, 1})
	equal(t, history.List[2].Rating, 889)
	equal(t, history.List[1].Rating > history.List[0].Rating, true)

	if err := second(official.RateDuplicate(nil, tied, game(1001))); err == nil {
		t.Errorf("a score above the master's was rated")
	}
}

func TestDOT4_3RaPliCatMovesWithThePlaceAgainstTheTarget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scores := rapid.SliceOfN(rapid.IntRange(0, 6), 2, 8).Draw(t, "scores")
		_, list := field(rapid.IntRange(0, len(scores)).Draw(t, "rated"))
		for i := range list {
			list[i].Rating, list[i].Volatility = float64(rapid.IntRange(500, 2500).Draw(t, "rating")), float64(rapid.IntRange(50, 600).Draw(t, "volatility"))
		}
		result := game(scores...)
		history, err := official.RateDuplicate(list, result)
		ok(t, err)
		for _, c := range history.Changes[0] {
			if c.Pool != len(scores) || c.Place >= c.Target && c.Delta() > 0 || c.Place <= c.Target && c.Delta() < 0 {
				t.Fatalf("%+v", c)
			}
		}
		result.Cards = rapid.Permutation(result.Cards).Draw(t, "cards")
		again, err := official.RateDuplicate(list, result)
		ok(t, err)
		equal(t, again, history)
	})
}

func TestDOT3_9AStrikeTakesItsPlaceInAReplay(t *testing.T) {
	before, err := official.DuplicateSteps(game(900, 500))
	ok(t, err)
	strike, err := official.StrikeStep(fisc.Sanction{Player: "A", Misconduct: fisc.VerySerious, Season: 2026})
	ok(t, err)
	history, err := rating.Replay(nil, []rating.Step{before[0], strike, before[0]})
	ok(t, err)
	var got []string
	for _, c := range history.Changes[2] {
		got = append(got, fmt.Sprint(c.Player, " ", c.Debut, " ", c.After.Games))
	}
	equal(t, got, []string{"B false 2", "A true 1"})
	equal(t, errors.Is(second(official.DuplicateSteps(game(1001))), duplicate.ErrAboveMaster), true)
}
