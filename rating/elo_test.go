package rating_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/rating"
)

func TestEqualPlayersChangesCancel(t *testing.T) {
	for _, perGame := range []bool{false, true} {
		elo := rating.Elo{Start: 1000, K: []rating.KRule{{K: 25}}, Rounding: rating.HalfAway, PerGame: perGame}
		want := rating.List{{ID: "a", Rating: 987, Games: 1, SeasonGames: 1}, {ID: "b", Rating: 1013, Games: 1, SeasonGames: 1}}
		if diff := gocmp.Diff(want, rate(t, elo, nil, games(win("b", "a"))).List); diff != "" {
			t.Error(diff)
		}
	}
}

// The example of section 20 of Upper Deck's Official Tournament Policy.
func TestWeightIsTheEventsK(t *testing.T) {
	elo := rating.Elo{Start: 2500, K: []rating.KRule{{K: 1}}, PerGame: true, Rounding: rating.HalfAway}
	list := rate(t, elo, nil, rating.Event{Games: []rating.Game{win("Jasmine", "Carl")}, Weight: 10}).List
	near(t, "Carl", list[0].Rating, 2495, 0)
	near(t, "Jasmine", list[1].Rating, 2505, 0)
}

// The table is that of the FISC's Document d'Observacions Tècniques, 3.4.2.4.
func TestEndingsDecideWhatCounts(t *testing.T) {
	elo := rating.Elo{Start: 1000, K: []rating.KRule{{K: 20}}, Endings: rating.StandardEndings()}
	elo.Endings.Sham.Loser, elo.Endings.Abandonment.Loser, elo.Endings.Forfeit.Winner = false, false, true
	for _, c := range []struct {
		reason        string
		game          rating.Game
		gain          float64
		first, second int
		skipped       rating.Reason
	}{
		{"played", rating.Game{}, 10, 1, 1, rating.NotSkipped},
		{"drawn", rating.Game{Result: rating.Draw}, 0, 1, 1, rating.NotSkipped},
		{"resigned", rating.Game{Ending: rating.Resignation}, 10, 1, 1, rating.NotSkipped},
		{"sham", rating.Game{Ending: rating.Resignation, Sham: true}, 10, 1, 0, rating.NotSkipped},
		{"abandoned", rating.Game{Ending: rating.Abandonment, Result: rating.SecondWins}, -10, 0, 1, rating.NotSkipped},
		{"no-show", rating.Game{Ending: rating.Forfeit}, 0, 1, 0, rating.UnratedEnding},
		{"both absent", rating.Game{Ending: rating.Forfeit, Result: rating.BothLose}, 0, 0, 0, rating.UnratedEnding},
		{"double loss", rating.Game{Ending: rating.DoubleLoss}, 0, 0, 0, rating.UnratedEnding},
		{"played and both lost", rating.Game{Result: rating.BothLose}, 0, 0, 0, rating.UnratedEnding},
		{"marked", rating.Game{Unrated: true}, 0, 0, 0, rating.MarkedUnrated},
	} {
		c.game.First, c.game.Second = "a", "b"
		u := rate(t, elo, nil, games(c.game))
		want := rating.List{
			{ID: "a", Rating: 1000 + c.gain, Games: c.first, SeasonGames: c.first},
			{ID: "b", Rating: 1000 - c.gain, Games: c.second, SeasonGames: c.second},
		}
		if diff := gocmp.Diff(want, u.List); diff != "" || u.Changes[1].Games[0].Skipped != c.skipped {
			t.Errorf("%s: skipped as %v\n%s", c.reason, u.Changes[1].Games[0].Skipped, diff)
		}
	}
	for n, counts := range []bool{false, true} {
		elo.Endings.Bye = counts
		u := rate(t, elo, nil, games(rating.Game{First: "a", Ending: rating.Bye}))
		if diff := gocmp.Diff(rating.List{{ID: "a", Rating: 1000, Games: n, SeasonGames: n}}, u.List); diff != "" || u.Changes[0].Skipped != rating.NoRatedGames {
			t.Errorf("bye: skipped as %v\n%s", u.Changes[0].Skipped, diff)
		}
	}
	elo.Endings.DoubleLoss.Rated = true
	for _, p := range rate(t, elo, nil, games(rating.Game{First: "a", Second: "b", Ending: rating.DoubleLoss})).List {
		near(t, "after a rated double loss", p.Rating, 990, 0)
	}
}

func TestKAtEveryEdge(t *testing.T) {
	fide, barruf := rating.FIDE(), rating.BARRUF()
	before := rating.Elo{K: []rating.KRule{{K: 2, GamesBelow: 51}, {K: 1}}}
	for _, c := range []struct {
		reason string
		elo    rating.Elo
		player rating.Player
		games  int
		k      float64
	}{
		{"29 games", fide, rating.Player{Rating: 2000, Games: 29}, 5, 40},
		{"30 games", fide, rating.Player{Rating: 2000, Games: 30}, 5, 20},
		{"turns 18", fide, rating.Player{Rating: 2299, Games: 30, BirthYear: 2008}, 1, 40},
		{"turns 19", fide, rating.Player{Rating: 2299, Games: 30, BirthYear: 2007}, 1, 20},
		{"junior at 2300", fide, rating.Player{Rating: 2300, Games: 30, BirthYear: 2010}, 1, 20},
		{"2399", fide, rating.Player{Rating: 2399, Games: 30}, 1, 20},
		{"2400", fide, rating.Player{Rating: 2400, Games: 30}, 1, 10},
		{"2500 and no count of games", fide, rating.Player{Rating: 2500}, 1, 10},
		{"2500 and 29 games", fide, rating.Player{Rating: 2500, Games: 29}, 1, 40},
		{"once 2400", fide, rating.Player{Rating: 2200, Games: 30, Peak: 2400, BirthYear: 2010}, 1, 10},
		{"17 games at 40", fide, rating.Player{Rating: 2000}, 17, 40},
		{"18 games at 40", fide, rating.Player{Rating: 2000}, 18, 38},
		{"50 with the event", barruf, rating.Player{Rating: 900, Games: 44}, 6, 30},
		{"51 with the event", barruf, rating.Player{Rating: 900, Games: 45}, 6, 20},
		{"50 before the event", before, rating.Player{Rating: 900, Games: 50}, 6, 2},
		{"51 before the event", before, rating.Player{Rating: 900, Games: 51}, 6, 1},
	} {
		c.player.ID = "a"
		event := rating.Event{Year: 2026, Games: slices.Repeat([]rating.Game{win("a", "b")}, c.games)}
		event.Games = append(event.Games, rating.Game{First: "a", Second: "b", Ending: rating.Forfeit})
		near(t, c.reason, rate(t, c.elo, rating.List{c.player, {ID: "b", Rating: 2000}}, event).Changes[0].K, c.k, 0)
	}
}

func TestFIDEExpectedScores(t *testing.T) {
	for _, c := range [][3]float64{
		{2003, 2000, 0.5}, {2004, 2000, 0.51}, {2000, 2004, 0.49}, {2391, 2000, 0.91}, {2392, 2000, 0.92},
		{2649, 2000, 0.92}, {2650, 2000, 0.99}, {2000, 2650, 0.08}, {2735, 2000, 0.99}, {2736, 2000, 1},
	} {
		got, err := rating.FIDE().Expected(rating.Player{Rating: c[0]}, rating.Player{Rating: c[1]})
		if err != nil || math.Abs(got-c[2]) > 1e-12 {
			t.Errorf("%v against %v: %v, %v; want %v", c[0], c[1], got, err, c[2])
		}
	}
}

// FIDE's table is in hundredths, so whole numbers give the exact answer; many
// of these changes are halves.
func TestFIDERoundsAsOnPaper(t *testing.T) {
	for gap := range 401 {
		a, b := rating.Player{ID: "a", Rating: 2400 + float64(gap), Games: 30}, rating.Player{ID: "b", Rating: 2400, Games: 30}
		for n := 1; n <= 5; n += 2 {
			u := rate(t, rating.FIDE(), rating.List{a, b}, games(slices.Repeat([]rating.Game{win("a", "b")}, n)...))
			percent := int(math.Round(100 * u.Changes[0].Games[0].Expected))
			want := float64((10*n*(100-percent) + 50) / 100)
			near(t, "the winner's change", u.Changes[0].Delta(), want, 0)
			near(t, "the loser's change", u.Changes[1].Delta(), -want, 0)
		}
	}
}

func TestFIDEKeepsThePeakAndSkipsTheUnrated(t *testing.T) {
	list := rating.List{{ID: "a", Rating: 2395, Games: 40}, {ID: "b", Rating: 2400, Games: 40}}
	u := rate(t, rating.FIDE(), list, games(win("a", "b"), win("new", "a")))
	want := rating.List{
		{ID: "a", Rating: 2405, Games: 41, SeasonGames: 1, Peak: 2405},
		{ID: "b", Rating: 2395, Games: 41, SeasonGames: 1, Peak: 2400},
		{ID: "new"},
	}
	if diff := gocmp.Diff(want, u.List); diff != "" || u.Changes[0].Games[1].Skipped != rating.NoRating {
		t.Errorf("%v\n%s", u.Changes[0].Games[1], diff)
	}
}

func TestAPlayerWithNoCountOfGamesStaysEstablished(t *testing.T) {
	list := rating.List{{ID: "a", Rating: 2402}, {ID: "b", Rating: 2400, Games: 40}}
	for range 3 {
		u := rate(t, rating.FIDE(), list, games(win("b", "a")))
		near(t, "K", u.Changes[0].K, 10, 0)
		list = u.List
	}
}

func TestFloor(t *testing.T) {
	for _, c := range []struct{ floor, from, want float64 }{{100, 105, 100}, {100, 90, 90}, {0, 5, 1}, {100, 116, 100}} {
		for _, perGame := range []bool{false, true} {
			elo := rating.Elo{K: []rating.KRule{{K: 32}}, Floor: c.floor, PerGame: perGame}
			got := rate(t, elo, rating.List{{ID: "a", Rating: c.from}, {ID: "b", Rating: c.from}}, games(win("b", "a"))).Changes[0]
			if got.After.Rating != c.want || got.Limited != (c.from != 116) {
				t.Errorf("%+v: %+v", c, got)
			}
		}
	}
}

func TestPerformance(t *testing.T) {
	for _, c := range []struct {
		elo         rating.Elo
		opponents   []float64
		score, want float64
	}{
		{rating.FIDE(), []float64{2000, 2001}, 1.5, 2001 + 193},
		{rating.FIDE(), slices.Repeat([]float64{2000}, 8), 1, 2000 - 322},
		{rating.FIDE(), []float64{2000}, 1, 2800},
		{rating.FIDE(), []float64{2000}, 0, 1200},
		{rating.PlainElo(), slices.Repeat([]float64{1500}, 11), 10, 1900},
		{rating.PlainElo(), []float64{1600, 1400}, 1, 1500},
		{rating.PlainElo(), []float64{1600, 1400}, 2, 2400},
		{rating.PlainElo(), []float64{1600, 1400}, 0, 600},
		{rating.BARRUF(), []float64{1000}, 0.8413447460685429, 1283.84},
	} {
		if got, err := c.elo.Performance(c.opponents, c.score); err != nil || math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%v of %v: %v, %v; want %v", c.score, c.opponents, got, err, c.want)
		}
	}
}

func TestPerGameEloConservesPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		elo := rating.Elo{
			K: []rating.KRule{{K: float64(rapid.IntRange(1, 40).Draw(t, "k"))}}, PerGame: true,
			Curve:    rating.Curve(rapid.IntRange(0, 2).Draw(t, "curve")),
			Rounding: rapid.SampledFrom([]rating.Rounding{rating.Unrounded, rating.HalfAway, rating.HalfEven, rating.TowardZero}).Draw(t, "rounding"),
		}
		list := drawList(t, 1)
		total := 0.0
		for i, p := range rate(t, elo, list, games(drawGames(t, len(list))...)).List {
			total += p.Rating - list[i].Rating
		}
		near(t, "the sum of the changes", total, 0, 1e-9)
	})
}

func TestEloAgreesWithThePlainFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		elo, list := rating.PlainElo(), drawList(t, 1)
		elo.PerGame = rapid.Bool().Draw(t, "perGame")
		gs := drawGames(t, len(list))
		old, now := map[rating.ID]float64{}, map[rating.ID]float64{}
		for _, p := range list {
			old[p.ID], now[p.ID] = p.Rating, p.Rating
		}
		if elo.PerGame {
			old = now
		}
		for _, g := range slices.SortedStableFunc(slices.Values(gs), func(a, b rating.Game) int { return cmp.Compare(a.Round, b.Round) }) {
			delta := 32 * (1 - float64(g.Result)/2 - 1/(1+math.Pow(10, (old[g.Second]-old[g.First])/400)))
			now[g.First] += delta
			now[g.Second] -= delta
		}
		for _, p := range rate(t, elo, list, games(gs...)).List {
			near(t, string(p.ID), p.Rating, now[p.ID], 1e-9)
		}
	})
}
