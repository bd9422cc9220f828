package rating_test

import (
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/rating"
)

const day = 24 * time.Hour

func ExampleGlicko2_RateGame() {
	system := rating.Glicko2{Period: 5 * day, MinDeviation: 45, MaxDeviation: 350, MaxVolatility: 0.1}
	list := rating.List{{ID: "ana", Rating: 1800, Deviation: 60}, {ID: "ben", Rating: 1800, Deviation: 60}}

	// Ana last played an hour ago, and Ben a year ago.
	update, err := system.RateGame(list, rating.Game{First: "ana", Second: "ben"}, time.Hour, 365*day)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, c := range update.Changes {
		fmt.Printf("%s: %+.0f, deviation %.0f to %.0f\n", c.Player, c.Delta(), c.Before.Deviation, c.After.Deviation)
	}
	// Output:
	// ana: +10, deviation 60 to 59
	// ben: -30, deviation 107 to 103
}

func drawGlickoPlayer(t *rapid.T, id rating.ID) rating.Player {
	return rating.Player{
		ID: id, Rating: rapid.Float64Range(1200, 2400).Draw(t, "rating"),
		Deviation: rapid.Float64Range(30, 350).Draw(t, "deviation"), Volatility: rapid.Float64Range(0.03, 0.1).Draw(t, "volatility"),
	}
}

func TestIdlingIsAsManyEmptyPeriods(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := rating.Glicko2{Period: day, MaxDeviation: 350}
		p, periods := drawGlickoPlayer(t, "a"), rapid.IntRange(1, 30).Draw(t, "periods")
		want := rating.List{p}
		for range periods {
			want = must(g.Rate(want, rating.Event{})).List
		}
		whole := time.Duration(periods) * day
		part := time.Duration(rapid.Int64Range(0, int64(whole)).Draw(t, "part"))
		got := must(g.Idle(must(g.Idle(p, part)), whole-part))
		if diff := cmp.Diff(want[0], got, cmpopts.EquateApprox(1e-12, 0)); diff != "" {
			t.Fatal(diff)
		}
	})
}

// Once the deviations have grown, rating and deviation move as in the first Glicko
// system, whose formulas are on the scale of the ratings.
func TestAGameMovesARatingAsGlicko1Does(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := rating.List{drawGlickoPlayer(t, "a"), drawGlickoPlayer(t, "b"), drawGlickoPlayer(t, "bystander")}
		result := rating.Result(rapid.IntRange(0, 2).Draw(t, "result"))
		var idle [2]time.Duration
		var deviation [2]float64
		const q = math.Ln10 / 400
		for i := range idle {
			idle[i] = time.Duration(rapid.IntRange(0, 9000).Draw(t, "hours")) * time.Hour
			deviation[i] = math.Hypot(list[i].Deviation, math.Sqrt(idle[i].Hours()/168)*list[i].Volatility/q)
		}
		got := must(rating.Glicko2{}.RateGame(list, rating.Game{First: "a", Second: "b", Result: result}, idle[0], idle[1]))
		for i, score := range []float64{1 - float64(result)/2, float64(result) / 2} {
			g := 1 / math.Hypot(1, math.Sqrt(3)*q*deviation[1-i]/math.Pi)
			expected := 1 / (1 + math.Pow(10, -g*(list[i].Rating-list[1-i].Rating)/400))
			variance := 1 / (1/(deviation[i]*deviation[i]) + q*q*g*g*expected*(1-expected))
			want := []float64{list[i].Rating + q*variance*g*(score-expected), math.Sqrt(variance)}
			if diff := cmp.Diff(want, []float64{got.List[i].Rating, got.List[i].Deviation}, cmpopts.EquateApprox(0, 0.001)); diff != "" {
				t.Fatal(diff)
			}
		}
		if got.List[2] != list[2] || len(got.Changes) != 2 {
			t.Fatalf("the bystander became %+v", got.List[2])
		}
	})
}

func TestGlickoBoundsHold(t *testing.T) {
	g := rating.Glicko2{MinDeviation: 45, MaxDeviation: 200, MaxVolatility: 0.06}
	list := rating.List{{ID: "a", Rating: 1000, Deviation: 30, Volatility: 0.06}, {ID: "b", Rating: 2500, Deviation: 300, Volatility: 0.06}}
	upset := rating.Game{First: "a", Second: "b"}
	if free := must(rating.Glicko2{}.RateGame(list, upset, 0, 0)).List[0]; free.Volatility <= 0.06 {
		t.Fatalf("with no bound the upset leaves %+v", free)
	}
	for _, update := range []rating.Update{must(g.RateGame(list, upset, 0, math.MaxInt64)), must(g.Rate(list, rating.Event{Games: []rating.Game{upset}}))} {
		if a, b := update.List[0], update.List[1]; a.Deviation != 45 || a.Volatility != 0.06 || b.Deviation > 200 || b.Deviation < 199 {
			t.Errorf("got %+v", update.List)
		}
	}
}

func TestIdleTimeLeavesDebutantsAndUnratedGamesAlone(t *testing.T) {
	g, list := rating.Glicko2{MinDeviation: 45}, rating.List{{ID: "a", Rating: 1700, Deviation: 40, Volatility: 0.06}}
	for _, game := range []rating.Game{{First: "a", Second: "b", Unrated: true}, {First: "a", Second: "b", Ending: rating.Forfeit}, {First: "a", Ending: rating.Bye}} {
		if got := must(g.RateGame(list, game, 99*day, 99*day)).List[0]; got != list[0] {
			t.Errorf("%+v left %+v", game, got)
		}
	}
	game := rating.Game{First: "new", Second: "a"}
	if diff := cmp.Diff(must(g.RateGame(list, game, 0, day)), must(g.RateGame(list, game, math.MaxInt64, day))); diff != "" {
		t.Errorf("a debutant's idle time counts:\n%s", diff)
	}
}

func TestBadInputToRateGame(t *testing.T) {
	g := rating.Glicko2{MinDeviation: 400, MaxDeviation: 350, MaxVolatility: math.NaN(), Period: -1}
	_, err := g.RateGame(nil, rating.Game{First: "a"}, -1, -1)
	_, idleErr := rating.Glicko2{}.Idle(rating.Player{Rating: -1}, -1)
	var got []string
	for _, err := range []error{err, idleErr} {
		faults, _ := errors.AsType[rating.Faults](err)
		for _, f := range faults {
			got = append(got, f.Field)
		}
	}
	want := []string{"minDeviation", "maxVolatility", "period", "firstIdle", "secondIdle", "games[0].second", "rating", "idle"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
