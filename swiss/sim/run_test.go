package sim

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"pgregory.net/rapid"
)

func runWithRows(ctx context.Context, s Study, opts Options) (result *Result, rows []Row) {
	opts.Each = func(r Row) error { rows = append(rows, r); return nil }
	result = must(s.Run(ctx, opts))
	return result, rows
}

func TestAnyWorkersAndAnySplitGiveTheSameBytes(t *testing.T) {
	s := mixed(40)
	whole, rows := runWithRows(t.Context(), s, Options{Workers: 1})
	for _, parts := range []int{1, 3, 40} {
		var results []*Result
		var got []Row
		for k := 1; k <= parts; k++ {
			part, partRows := runWithRows(t.Context(), s, Options{Range: must(s.Part(k, parts)), Workers: 2 + parts%7})
			loaded := new(Result)
			if err := json.Unmarshal(must(json.MarshalIndent(part, "", " ")), loaded); err != nil {
				t.Fatal(err)
			}
			results, got = append(results, loaded), append(got, partRows...)
		}
		slices.Reverse(results)
		merged := must(Merge(append(results, nil, new(Result))...))
		equal(t, jsonOf(merged), jsonOf(whole))
		equal(t, merged.Summary(), whole.Summary())
		equal(t, jsonOf(got), jsonOf(rows))
	}
}

func TestReplayGivesTheRow(t *testing.T) {
	for _, independent := range []bool{false, true} {
		s := mixed(6)
		s.Independent = independent
		_, rows := runWithRows(t.Context(), s, Options{})
		equal(t, len(rows), 24)
		for _, row := range rows {
			equal(t, must(must(s.Replay(t.Context(), row.Event, row.Format)).Measure(s.measures()...)), row.Readings)
		}
	}
	_, err := mixed(6).Replay(t.Context(), 7, "dutch")
	equal(t, placesOf(err), []string{"invalid "})
	_, err = mixed(6).Replay(t.Context(), 1, "swedish")
	equal(t, placesOf(err), []string{"unknown-name "})
}

func TestSharedLuck(t *testing.T) {
	black := swiss.Rules{Rounds: 5, Colours: swiss.BlackFirst, Pairer: swiss.Groups{}}
	s := simple(50, 12, Format{Name: "a", Rules: fide(5)}, Format{Name: "b", Rules: fide(5)}, Format{Name: "c", Rules: black})
	s.Model, s.DropRate, s.NoShowRate, s.Measures = Elo{DrawRate: 0.3}, 0.02, 0.02, []Measure{Kendall}
	d, _ := summarise(t, s).Difference("a", "b", "kendall")
	equal(t, d.Estimate, Estimate{Events: 50})

	// Two players get the same result whenever they meet, whoever starts.
	winners, compared := map[[2]ID]ID{}, 0
	for _, format := range []string{"a", "c"} {
		for _, g := range must(s.Replay(t.Context(), 1, format)).Event().Record().Games {
			pair := [2]ID{min(g.First, g.Second), max(g.First, g.Second)}
			if winner, met := winners[pair]; g.Outcome == swiss.Played && met {
				equal(t, g.Winner, winner)
				compared++
			} else if g.Outcome == swiss.Played {
				winners[pair] = g.Winner
			}
		}
	}
	s.Independent = true
	if d, _ = summarise(t, s).Difference("a", "b", "kendall"); compared < 5 || d.Lower.Mean < 0.3 || d.Higher.Mean < 0.3 {
		t.Errorf("%d games compared; independent twins differ by %+v", compared, d)
	}
}

func TestFormatsWithKnownAnswers(t *testing.T) {
	withCut := fide(2)
	withCut.Cut.Size = 4
	s := simple(1500, 4,
		Format{Name: "seeded", Knockout: everyPlace()},
		Format{Name: "unseeded", Knockout: everyPlace(), Rules: swiss.Rules{Seeding: []swiss.Seeding{{Order: swiss.ByLot}}}},
		Format{Name: "plain", Knockout: &bracket.Rules{}},
		Format{Name: "league", Rules: swiss.Rules{Pairer: swiss.RoundRobin{Double: true}}},
	)
	s.Field.Shape, s.Model, s.Measures = Ladder, Linear{Skill: 50}, []Measure{Inversions, UnbrokenTies, Rematches, StrongestWins}
	got := summarise(t, s) // the stronger always wins
	equal(t, meanOf(got, "seeded", "inversions"), 0)
	near(t, "the best two meet at once in one draw of three", meanOf(got, "unseeded", "inversions"), 1.0/3, 0.04)
	equal(t, meanOf(got, "plain", "unbroken-ties"), 2)
	equal(t, meanOf(got, "league", "rematches"), 6)

	s.Model, s.Formats = Linear{Skill: 10}, s.Formats[:1]
	near(t, "the top seed's chance", meanOf(summarise(t, s), "seeded", "strongest-wins"), 0.8*(0.6*0.6+0.4*0.7), 0.04)

	s = simple(1000, 2, Format{Name: "twice", Rules: swiss.Rules{Pairer: swiss.RoundRobin{Double: true}}})
	s.Model = Linear{}
	near(t, "a second game has its own luck", meanOf(summarise(t, s), "twice", "unbroken-ties"), 1, 0.1)

	s = simple(3, 5, Format{Name: "knockout", Knockout: everyPlace()}, Format{Name: "cut", Rules: withCut})
	s.Model, s.Measures = Elo{DrawRate: 1}, []Measure{Byes, Top{}}
	s.Field = Field{Strengths: []float64{1, 1, 1, 1, 1}} // only a lot can decide their matches
	got = summarise(t, s)
	equal(t, [...]float64{meanOf(got, "knockout", "byes"), meanOf(got, "cut", "byes"), meanOf(got, "cut", "top/cut")}, [...]float64{3, 2, 1})
}

func TestDropsAndNoShowsComeAtTheirRates(t *testing.T) {
	s := simple(1, 2000, Format{Name: "hill", Rules: swiss.Rules{Rounds: 3, Pairer: swiss.KingOfTheHill{}}})
	s.DropRate, s.NoShowRate = 0.2, 0.1
	record := must(s.Replay(t.Context(), 1, "hill")).Event().Record()
	near(t, "drops", float64(len(record.Moves))/2000, 1-0.8*0.8, 0.03)
	forfeits := slices.DeleteFunc(slices.Clone(record.Games), func(g swiss.Game) bool { return g.Outcome != swiss.Forfeit })
	near(t, "forfeits", float64(len(forfeits))/float64(len(record.Games)), 1-0.9*0.9, 0.03)
}

func TestADeadEndIsCountedAndTheCutStillPlayed(t *testing.T) {
	rules := swiss.Rules{Rounds: 3, Baku: true, Forbidden: []swiss.Ban{{Players: []ID{"1", "2", "3", "4"}, From: 2}}}
	withCut := rules
	withCut.Cut.Size = 2
	s := simple(5, 4, Format{Name: "stuck", Rules: rules}, Format{Name: "cut", Rules: withCut})
	equal(t, meanOf(summarise(t, s), "cut", "dead-ends"), 1)
	equal(t, must(s.Replay(t.Context(), 1, "cut")).Event().Bracket().Done(), true)
	ev := must(s.Replay(t.Context(), 1, "stuck")).Event()
	equal(t, ev.Round(), 1)
	equal(t, valuesOf(must(must(Audit(t.Context(), ev, nil)).Measure(DeadEnds))), map[string]float64{"dead-ends": 1})
}

func TestEveryValidStudyRuns(t *testing.T) {
	pairers := rapid.SampledFrom([]swiss.Pairer{swiss.Dutch{}, swiss.Groups{}, swiss.KingOfTheHill{}, swiss.KingOfTheHill{MaxMeetings: 1}, swiss.RoundRobin{}})
	rates := rapid.SampledFrom([]float64{0, 0.1, 0.5, 1})
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 11).Draw(t, "players")
		rules := fide(rapid.IntRange(1, n-1).Draw(t, "rounds"))
		rules.Pairer, rules.Phases = pairers.Draw(t, "pairer"), []swiss.Phase{{From: 3, Pairer: pairers.Draw(t, "later")}}
		rules.NoShowPenalty, rules.NoDraws, rules.Baku = rapid.Bool().Draw(t, "penalty"), rapid.Bool().Draw(t, "noDraws"), rapid.Bool().Draw(t, "baku")
		rules.Gibson.Prizes, rules.Bye = rapid.IntRange(0, 2).Draw(t, "prizes"), swiss.ByeRule(rapid.IntRange(0, 2).Draw(t, "bye"))
		rules.Cut = swiss.CutRule{Size: rapid.IntRange(0, n).Draw(t, "cut"), Bracket: bracket.Rules{PlayFor: bracket.Placing(n % 3)}}
		s := simple(4, n, Format{Name: "swiss", Rules: rules}, Format{Name: "knockout", Knockout: everyPlace()})
		s.Seed, s.DropRate, s.NoShowRate = rapid.Uint64().Draw(t, "seed"), rates.Draw(t, "drops"), rates.Draw(t, "noShows")
		s.Model = rapid.SampledFrom([]Model{Elo{DrawRate: 0.9}, Scrabble{Deviation: 1}, Linear{}}).Draw(t, "model")
		s.Measures = append(DefaultMeasures(n, nil), measureFunc(func(t *Trial) (float64, bool) {
			ev := t.Event()
			return 0, len(ev.Outstanding()) == 0 && (ev.Bracket() == nil || ev.Bracket().Done()) && len(t.Places()) == n
		}))
		result, err := s.Run(t.Context(), Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range s.Formats {
			finished, _ := result.Summary().Mean(f.Name, "mine")
			equal(t, finished.Events, 4)
		}
	})
}

func TestCancelKeepsWhatItHasAndTheRestCompletesIt(t *testing.T) {
	s := mixed(30)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var told []int
	first, err := s.Run(ctx, Options{Progress: func(done, total int) {
		if told = append(told, done, total); done == 2 {
			cancel()
		}
	}})
	equal(t, errors.Is(err, context.Canceled), true)
	equal(t, told, []int{1, 30, 2, 30})
	equal(t, first.Missing(), []Range{{From: 3, To: 30}})
	rest := must(s.Run(t.Context(), Options{Range: first.Missing()[0]}))
	equal(t, jsonOf(must(Merge(rest, first))), jsonOf(must(s.Run(t.Context(), Options{}))))

	none, err := s.Run(ctx, Options{})
	equal(t, errors.Is(err, context.Canceled), true)
	equal(t, none.Summary().Means[0].Estimate, Estimate{})
}

func TestAFailureNamesItsEvent(t *testing.T) {
	mine := errors.New("mine")
	failing := pairerFunc(func(context.Context, *swiss.Field) (swiss.Draft, error) { return swiss.Draft{}, mine })
	for reason, c := range map[string]struct {
		change func(*Study)
		want   error
	}{
		"no number": {func(s *Study) {
			s.Measures = []Measure{measureFunc(func(*Trial) (float64, bool) { return math.NaN(), true })}
		}, ErrInvalid},
		"other people": {func(s *Study) { s.Model = modelFunc(func(Game, *Luck) swiss.Result { return swiss.Win("x", "y") }) }, ErrInvalid},
		"a pairer":     {func(s *Study) { s.Formats[0].Rules.Pairer = failing }, mine},
	} {
		s := mixed(20)
		c.change(&s)
		result, err := s.Run(t.Context(), Options{Range: Range{From: 5, To: 20}})
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), `event 5 of "dutch"`) || result.Events() != 0 {
			t.Errorf("%s: %v", reason, err)
		}
	}
	result, err := mixed(20).Run(t.Context(), Options{Each: func(Row) error { return mine }})
	equal(t, errors.Is(err, mine) && result.Events() == 1, true)
}

func TestMemoryIsFlat(t *testing.T) {
	const apart = 50_000 // events; the batches in hand vary the heap by some 4 MB
	s := simple(apart+2000, 2, Format{Name: "one", Rules: swiss.Rules{Rounds: 1, Pairer: swiss.KingOfTheHill{}}})
	var live []float64
	must(s.Run(t.Context(), Options{Workers: 2, Progress: func(done, _ int) {
		if done == 1000 || done == 1000+apart {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			live = append(live, float64(stats.HeapAlloc))
		}
	}}))
	near(t, "bytes kept for each further event", (live[1]-live[0])/apart, 0, 200) // a row takes 500
}

func TestImpossibleStudiesAreRefusedWithEveryFault(t *testing.T) {
	cut := fide(3)
	cut.Cut.Size = 9
	s := Study{
		Name: "a\nb", Field: Field{Players: 8, Shape: 7, Deviation: -1, RatingNoise: math.NaN()},
		Model: Elo{DrawRate: 1.5, Edge: math.Inf(1)}, DropRate: 2, NoShowRate: -1,
		Formats: []Format{
			{Name: "long", Rules: fide(8)},
			{Name: "long"},
			{Rules: cut},
			{Name: "both", Rules: fide(2), Knockout: everyPlace()},
			{Name: "league", Rules: swiss.Rules{Rounds: 15, Pairer: swiss.RoundRobin{Double: true}}},
			{Name: "hill", Rules: swiss.Rules{Rounds: 15, Pairer: swiss.KingOfTheHill{MaxMeetings: 2}}},
			{Name: "ban", Rules: swiss.Rules{Rounds: 1, Forbidden: []swiss.Ban{{Players: []ID{"1", "9"}}}}},
		},
		Measures: []Measure{Top{K: 9}, Schedule{From: 3, To: 2}, DecidedBy{}},
	}
	result, err := s.Run(t.Context(), Options{Workers: -1, Range: Range{From: 1, To: 1}})
	equal(t, result == nil, true)
	equal(t, placesOf(err), []string{
		"invalid Name", "invalid Events", "invalid Field.Shape", "invalid Field.Deviation", "invalid Field.RatingNoise",
		"invalid Model.DrawRate", "invalid Model.Edge", "invalid DropRate", "invalid NoShowRate",
		"invalid Formats[0].Rules.Rounds", "invalid Formats[1].Name", "invalid Formats[1].Rules.Rounds",
		"invalid Formats[2].Name", "invalid Formats[2].Rules.Cut.Size", "invalid Formats[3].Knockout",
		"invalid Formats[4].Rules.Rounds", "invalid Formats[5].Rules.Rounds", "unknown-player Formats[6].Rules.Forbidden",
		"invalid Measures[0]", "invalid Measures[1]", "invalid Measures[2]", "invalid Workers", "invalid Range",
	})
	for _, c := range []struct {
		change func(*Study)
		want   []string
	}{
		{func(s *Study) { s.Formats[0].Rules.Rounds = 9 }, nil}, // each of nine can have a bye
		{func(s *Study) { s.Formats[0].Rules.Rounds = 10 }, []string{"invalid Formats[0].Rules.Rounds"}},
		{func(s *Study) { s.Formats[1].Rules.Rounds = 10 }, nil}, // it allows rematches
		{func(s *Study) { s.Field.Players = math.MaxInt }, []string{"limit Field.Players"}},
		{func(s *Study) { s.Field.Players = math.MinInt }, []string{"invalid Field.Players"}},
		{func(s *Study) { s.Events, s.Formats = MaxEvents+1, make([]Format, 33) }, []string{"limit Events", "limit Formats"}},
		{func(s *Study) { s.Measures = make([]Measure, 501) }, []string{"limit Measures"}},
		{func(s *Study) { s.Measures = []Measure{DecidedBy{"PTS", 1}, DecidedBy{"BH", 0}, DecidedBy{"bh", 0}} }, []string{"unknown-name Measures[2]"}},
		{func(s *Study) { s.Model = Linear{Skill: -1} }, []string{"invalid Model.Skill"}},
		{func(s *Study) { s.Model = Scrabble{Mean: -1} }, []string{"invalid Model.Mean"}},
		{func(s *Study) { s.Field = Field{Players: 5, Mean: 1, Strengths: make([]float64, 9)} }, []string{"invalid Field.Strengths", "invalid Field.Strengths"}},
		{func(s *Study) { s.Field.Strengths = append(make([]float64, 8), -1) }, []string{"invalid Field.Strengths[8]"}},
	} {
		s := mixed(1)
		c.change(&s)
		equal(t, placesOf(s.Validate()), c.want)
	}
}

func TestMergeRefusals(t *testing.T) {
	s, other := mixed(6), mixed(6)
	other.Seed--
	a := must(s.Run(t.Context(), Options{Range: Range{From: 2, To: 3}}))
	before := jsonOf(a)
	_, err := Merge(a, must(s.Run(t.Context(), Options{Range: Range{From: 3, To: 4}})), must(other.Run(t.Context(), Options{})))
	equal(t, placesOf(err), []string{"other-study parts[2]", "overlap "})
	equal(t, jsonOf(a), before)
	equal(t, a.Missing(), []Range{{From: 1, To: 1}, {From: 4, To: 6}})
	for _, part := range [][2]int{{0, 2}, {3, 2}, {1, 7}} {
		_, err := s.Part(part[0], part[1])
		equal(t, errors.Is(err, ErrInvalid), true)
	}
}
