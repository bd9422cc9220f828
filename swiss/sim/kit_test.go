package sim

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

func equal[T any](t reporter, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func near(t reporter, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

// placesOf returns the code and field of each fault.
func placesOf(err error) (places []string) {
	faults, _ := errors.AsType[Faults](err)
	for _, f := range faults {
		places = append(places, string(f.Code)+" "+f.Field)
	}
	return places
}

func fide(rounds int) swiss.Rules {
	rules := swiss.FIDE()
	rules.Rounds = rounds
	return rules
}

func everyPlace() *bracket.Rules { return &bracket.Rules{PlayFor: bracket.EveryPlace} }

// mixed has a little of everything.
func mixed(events int) Study {
	cards := swiss.Magic()
	cards.ForfeitIsMeeting = false // as in the frozen sample
	cards.Rounds, cards.Cut.Size, cards.NoDraws = 3, 4, true
	return Study{
		Name: "mixed", Seed: 1<<64 - 1, Events: events, Field: Field{Players: 9, RatingNoise: 80},
		Model: Elo{DrawRate: 0.3, Edge: 35}, DropRate: 0.03, NoShowRate: 0.03,
		Formats: []Format{
			{Name: "dutch", Rules: fide(4)},
			{Name: "cards", Rules: cards},
			{Name: "league", Rules: swiss.Rules{Pairer: swiss.RoundRobin{}, TieBreaks: tiebreak.List{tiebreak.SonnebornBerger{}}}},
			{Name: "knockout", Knockout: everyPlace()},
		},
	}
}

func simple(events, players int, formats ...Format) Study {
	return Study{Events: events, Field: Field{Players: players}, Formats: formats}
}

func jsonOf[T any](value T) string { return string(must(json.Marshal(value))) }

func summarise(t *testing.T, s Study) Summary {
	t.Helper()
	result, err := s.Run(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Summary()
}

func meanOf(s Summary, format, measure string) float64 {
	if e, _ := s.Mean(format, measure); e.Events > 0 {
		return e.Mean
	}
	return math.NaN()
}

type measureFunc func(*Trial) (float64, bool)

func (measureFunc) Name() string                     { return "mine" }
func (f measureFunc) Value(t *Trial) (float64, bool) { return f(t) }

type modelFunc func(Game, *Luck) swiss.Result

func (modelFunc) Name() string                           { return "my-model" }
func (f modelFunc) Play(g Game, luck *Luck) swiss.Result { return f(g, luck) }

type pairerFunc func(context.Context, *swiss.Field) (swiss.Draft, error)

func (pairerFunc) Name() string { return "my-pairer" }
func (p pairerFunc) Pair(ctx context.Context, f *swiss.Field) (swiss.Draft, error) {
	return p(ctx, f)
}

type lastSeedFirst struct{}

func (lastSeedFirst) Name() string                            { return "LAST" }
func (lastSeedFirst) Value(s tiebreak.Subject) tiebreak.Value { return tiebreak.Int(s.Number()) }
