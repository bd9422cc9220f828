package rating_test

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/rating"
)

func periodSystems() []rating.System {
	unrounded := rating.PlainElo()
	unrounded.PerGame = false
	return []rating.System{unrounded, rating.FIDE(), rating.BARRUF(), rating.Glicko2{}}
}

func TestOrderIsIrrelevantWithinAPeriod(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := drawList(t, 1e-4)
		gs := drawGames(t, len(list)+2)
		shuffled := rapid.Permutation(gs).Draw(t, "order")
		for i := range shuffled {
			shuffled[i].Round = i + 1
		}
		for _, s := range periodSystems() {
			if diff := cmp.Diff(rate(t, s, list, games(gs...)).List, rate(t, s, list, games(shuffled...)).List); diff != "" {
				t.Fatalf("%+v\n%s", s, diff)
			}
		}
	})
}

func TestABetterResultNeverLowersARating(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := drawList(t, 1e-4)
		gs := drawGames(t, len(list))
		game := &gs[rapid.IntRange(0, len(gs)-1).Draw(t, "game")]
		for _, s := range append(periodSystems(), rating.PlainElo()) {
			var ratings []float64
			for _, game.Result = range []rating.Result{rating.SecondWins, rating.Draw, rating.FirstWins} {
				ratings = append(ratings, find(t, rate(t, s, list, games(gs...)).List, game.First).Rating)
			}
			if !slices.IsSorted(ratings) {
				t.Fatalf("%+v: loss, draw and win give %v", s, ratings)
			}
		}
	})
}

func TestTheAuditTrailAddsUpAndInputIsKept(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := drawList(t, 1e-4)
		gs := drawGames(t, len(list)+2)
		listWas, gamesWere := slices.Clone(list), slices.Clone(gs)
		for _, s := range append(periodSystems(), rating.PlainElo()) {
			tolerance := 1e-9
			if elo, ok := s.(rating.Elo); ok && elo.Rounding != rating.Unrounded {
				tolerance += 0.5
			}
			u := rate(t, s, list, games(gs...))
			for _, c := range u.Changes {
				var delta, score, expected float64
				for _, line := range c.Games {
					delta, score, expected = delta+line.Delta, score+line.Score, expected+line.Expected
					if g := gs[line.Game-1]; g.First != line.Opponent && g.Second != line.Opponent || line.Opponent == c.Player {
						t.Fatalf("%+v is not game %+v", line, g)
					}
				}
				if !c.Limited {
					near(t, "the sum of the shares", delta, c.Delta(), tolerance)
				}
				near(t, "score", score, c.Score, 0)
				near(t, "expected", expected, c.Expected, 1e-9)
				if find(t, u.List, c.Player) != c.After {
					t.Fatalf("the list differs from %+v", c.After)
				}
			}
		}
		if !slices.Equal(list, listWas) || !slices.Equal(gs, gamesWere) {
			t.Fatal("the input changed")
		}
	})
}

func TestAnUnratedEventChangesNothing(t *testing.T) {
	list := rating.List{{ID: "a", Rating: 1500, Deviation: 50}}
	check := func(s rating.System, event rating.Event) {
		event.Unrated = true
		if u := rate(t, s, list, event); !slices.Equal(u.List, list) || len(u.Changes) != 0 {
			t.Errorf("%+v: %+v", s, u)
		}
	}
	for _, s := range periodSystems() {
		check(s, games(win("a", "b")))
	}
	check(onePool, rating.Event{Scores: []rating.Score{{Player: "a"}, {Player: "b"}}})
}

func TestReplayEqualsRatingEventByEvent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := drawList(t, 1e-4)
		list, want := start, rating.History{}
		var steps []rating.Step
		for range 3 {
			step := rating.Step{
				System: rapid.SampledFrom(periodSystems()).Draw(t, "system"),
				Event:  games(drawGames(t, len(start)+2)...), NewSeason: rapid.Bool().Draw(t, "newSeason"),
			}
			// The list is stored and loaded between events, as a federation's is.
			data, err := json.Marshal(list)
			if list = nil; err != nil || json.Unmarshal(data, &list) != nil {
				t.Fatalf("%s: %v", data, err)
			}
			for i := range list {
				if step.NewSeason {
					list[i].SeasonGames = 0
				}
			}
			u := rate(t, step.System, list, step.Event)
			list, steps = u.List, append(steps, step)
			want = rating.History{List: list, Changes: append(want.Changes, u.Changes)}
		}
		got, err := rating.Replay(start, steps)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
	})
}

// JSON writes the shortest digits that identify a float, so the hash sees every
// bit of every result.
func TestResultsAreTheSameOnEveryPlatform(t *testing.T) {
	list, gs, _ := crowd(200, 1000, 1e-4)
	contestants, _, scores := crowd(200, 0, 1)
	hash := sha256.New()
	write := func(s rating.System, list rating.List, event rating.Event) {
		if err := json.NewEncoder(hash).Encode(rate(t, s, list, event)); err != nil {
			t.Fatal(err)
		}
	}
	for _, s := range append(periodSystems(), rating.PlainElo()) {
		write(s, list, games(gs...))
	}
	write(rating.TopCoder(), contestants, rating.Event{Scores: scores})
	if got, want := fmt.Sprintf("%x", hash.Sum(nil)[:12]), "62e2f881d791d9e66dd57b05"; got != want {
		t.Errorf("the results hash to %s, want %s", got, want)
	}
}

// sample is every type that a user may store.
type sample struct {
	Elo        []rating.Elo      `json:"elo"`
	Glicko2    rating.Glicko2    `json:"glicko2"`
	Volatility rating.Volatility `json:"volatility"`
	Ranking    rating.Ranking    `json:"ranking"`
	List       rating.List       `json:"list"`
	Event      rating.Event      `json:"event"`
	Update     rating.Update     `json:"update"`
}

func frozenSample(t *testing.T) sample {
	s := sample{
		Elo:     []rating.Elo{rating.FIDE(), rating.BARRUF(), rating.PlainElo()},
		Glicko2: rating.Glicko2{Tau: 0.3, MaxDeviation: 350}, Volatility: rating.TopCoder(),
		Ranking: rating.Ranking{TieBreaks: []rating.TieBreak{rating.BySeasonGames, rating.ByGames}, MinGames: 11},
		List: rating.List{
			{ID: "a", Rating: 2000, Games: 40, SeasonGames: 4, BirthYear: 2010, Peak: 2050},
			{ID: "b", Rating: 2000, Volatility: 0.06, Deviation: 80},
		},
		Event: rating.Event{Year: 2026, Games: []rating.Game{
			{Round: 1, First: "a", Second: "b", Result: rating.SecondWins, Ending: rating.Resignation, Sham: true},
			{Round: 2, First: "a", Ending: rating.Bye, Unrated: true},
		}},
	}
	s.Elo[0].EstablishedFrom = 0 // the sample has no such field
	s.Update = rate(t, s.Elo[0], s.List, s.Event)
	return s
}

func TestTheFrozenSampleStillLoads(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	var got sample
	if err := saved.Strict(data, &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(frozenSample(t), got); diff != "" {
		t.Error(diff)
	}
}

func TestAGameThatBothLostIsADoubleLossHoweverItEnded(t *testing.T) {
	list := rating.List{{ID: "a", Rating: 1500}, {ID: "b", Rating: 1600}}
	for _, ending := range []rating.Ending{rating.Played, rating.Resignation, rating.Abandonment, rating.DoubleLoss} {
		event := rating.Event{Games: []rating.Game{{First: "a", Second: "b", Result: rating.BothLose, Ending: ending}}}
		update := rate(t, rating.PlainElo(), list, event)
		if got := update.Changes[0].Games[0].Ending; got != rating.DoubleLoss || !slices.Equal(update.List, list) {
			t.Errorf("%v: the game ends by %v and leaves %v", ending, got, update.List)
		}
	}
}

type cancelled struct{}

func (cancelled) Rate(rating.List, rating.Event) (rating.Update, error) {
	return rating.Update{}, context.Canceled
}

func TestReplayPassesOnTheErrorOfAnotherSystem(t *testing.T) {
	_, err := rating.Replay(nil, []rating.Step{{System: rating.PlainElo()}, {System: cancelled{}}})
	if !errors.Is(err, context.Canceled) || err.Error() != "steps[1]: context canceled" {
		t.Errorf("got %v", err)
	}
}

func TestInADrawBothCountAsWinners(t *testing.T) {
	system := rating.PlainElo()
	system.Endings.Played.Loser = false
	event := rating.Event{Games: []rating.Game{{First: "a", Second: "b", Result: rating.Draw}, {First: "a", Second: "b"}}}
	if list := rate(t, system, nil, event).List; list[0].Games != 2 || list[1].Games != 1 {
		t.Errorf("got %v; want 2 games and 1", list)
	}
}
