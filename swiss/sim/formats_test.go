package sim

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"pgregory.net/rapid"
)

// trialsOf returns every trial of a study, by event and then by format.
func trialsOf(t *testing.T, s Study) (trials []*Trial) {
	t.Helper()
	keep := func(_ Row, trial *Trial) error { trials = append(trials, trial); return nil }
	if _, err := s.Run(t.Context(), Options{EachTrial: keep}); err != nil {
		t.Fatal(err)
	}
	return trials
}

func poolsThenPlayoff(pools, top int) []stage.Stage {
	return []stage.Stage{
		{Pools: pools, Events: []swiss.Rules{{Pairer: swiss.RoundRobin{}}}, Advance: stage.Advance{Top: top}},
		{Bracket: &bracket.Rules{Elimination: bracket.Double}},
	}
}

func TestInDoubleEliminationAllButTheChampionLoseTwice(t *testing.T) {
	for players := 2; players <= 18; players++ {
		for _, trial := range trialsOf(t, simple(4, players, Format{Name: "double", Knockout: &bracket.Rules{Elimination: bracket.Double}})) {
			for _, row := range trial.Players() {
				if (row.Losses == 2) == (row.Place == 1) || row.Losses > 2 {
					t.Fatalf("%d players: %+v", players, row)
				}
			}
		}
	}
}

func TestTheTopSeedsChanceIsWhatArithmeticGives(t *testing.T) {
	// The stronger of two players wins three games in four.
	const p, q = 0.75, 0.25
	study := Study{Events: 4000, Field: Field{Players: 2}, Model: Linear{Skill: 25}, Measures: []Measure{StrongestWins}, Formats: []Format{
		{Name: "double", Knockout: &bracket.Rules{Elimination: bracket.Double}},
		{Name: "best of 3", Rules: swiss.Rules{Match: swiss.MatchRule{BestOf: 3}}, Knockout: &bracket.Rules{}},
		{Name: "3 games", Rules: swiss.Rules{Rounds: 1, Match: swiss.MatchRule{Games: 3}}},
		{Name: "to 2 losses", Rules: swiss.Rules{Threshold: swiss.Threshold{Losses: 2}, Rematches: true}},
		{Name: "stages", Stages: poolsThenPlayoff(1, 2)},
	}}
	summary := summarise(t, study)
	for _, f := range study.Formats { // each comes to the first to win two
		near(t, f.Name, meanOf(summary, f.Name, "strongest-wins"), p*p*(1+2*q), 0.02)
	}
	study.Field, study.Model = Field{Ratings: []int{1900, 1800, 1700, 1600}}, Linear{}
	study.Formats = []Format{{Name: "ladder", Knockout: &bracket.Rules{Elimination: bracket.Stepladder}}}
	study.Measures = []Measure{Place{From: 1}, Place{From: 4}}
	summary = summarise(t, study)
	near(t, "the top seed's place", meanOf(summary, "ladder", "place/1"), 1.5, 0.03)
	near(t, "the last seed's place", meanOf(summary, "ladder", "place/4"), 4.0/2+3.0/4+2.0/8+1.0/8, 0.06)
}

func TestAMajorEndsAtItsThreshold(t *testing.T) {
	study := must(Load([]byte(`{"format":"arbiter/sim","version":1,"events":20,"field":{"players":16},"formats":[{"preset":"major"}],"measures":["decided-by/WL"]}`)))
	equal(t, study.version(), 2)
	for _, trial := range trialsOf(t, study) {
		records := make([]string, 16)
		for i, p := range trial.Places() {
			row := trial.Players()[number(p.Player)]
			records[i] = fmt.Sprint(row.Wins, row.Losses)
		}
		equal(t, strings.Join(records, ","), "3 0,3 0,3 1,3 1,3 1,3 2,3 2,3 2,2 3,2 3,2 3,1 3,1 3,1 3,0 3,0 3")
	}
}

func TestTheGamesOfARoundAreStartedInTurn(t *testing.T) {
	study := simple(3, 6, Format{Name: "blitz", Rules: swiss.Rules{Rounds: 2, Match: swiss.MatchRule{Games: 3}}})
	study.Model = Elo{Edge: maxStrength}
	for _, trial := range trialsOf(t, study) {
		for _, g := range trial.Games() {
			equal(t, g.Result, swiss.Match(g.First, g.Second, 2, 1, 0))
		}
	}
	// Two games then always end level, so where that is not allowed a lot decides.
	study.Formats[0].Rules.Match.Games, study.Formats[0].Rules.NoDraws = 2, true
	equal(t, trialsOf(t, study)[0].Games()[0].Games.Drawn, 1)
}

func TestStagesCountTheirRoundsOn(t *testing.T) {
	study := simple(1, 8, Format{Name: "stages", Stages: poolsThenPlayoff(2, 2)})
	study.Model = Linear{Skill: 100}
	trial := trialsOf(t, study)[0]
	var rounds strings.Builder
	for _, g := range trial.Games() {
		fmt.Fprintf(&rounds, "%d%d%d ", g.Stage, g.Pool, g.Round)
	}
	equal(t, rounds.String(), "111 111 112 112 113 113 121 121 122 122 123 123 214 214 215 215 216 217 ")
	equal(t, trial.Competition().Done(), true)
	equal(t, must(trial.Measure(Top{}, Rematches, Score{From: 1})), []Reading{{"top/cut", 1, true}, {"rematches", 0, true}, {"score/1", 3, true}})

	league := stage.Stage{Events: []swiss.Rules{{Pairer: swiss.RoundRobin{}}}}
	carried := league
	carried.Carry = stage.AllResults
	study.Formats[0].Stages = []stage.Stage{league, carried}
	equal(t, must(trialsOf(t, study)[0].Measure(Rematches, Score{From: 1})), []Reading{{"rematches", 28, true}, {"score/1", 14, true}})
}

func TestEveryFormatSurvivesDropsAndNoShows(t *testing.T) {
	major := swiss.Major()
	major.Cut = swiss.CutRule{Size: 3, Bracket: bracket.Rules{Elimination: bracket.Double, BestOf: 3}}
	formats := []Format{
		{Name: "double", Knockout: &bracket.Rules{Elimination: bracket.Double}},
		{Name: "ladder", Knockout: &bracket.Rules{Elimination: bracket.Stepladder}},
		{Name: "major", Rules: major},
		{Name: "blitz", Rules: swiss.Rules{Rounds: 3, Match: swiss.MatchRule{Games: 2}, Cut: swiss.CutRule{Size: 2}}},
		{Name: "weighted", Rules: swiss.Rules{Rounds: 3, Pairer: swiss.Weighted{Key: "w"}, Match: swiss.MatchRule{BestOf: 2}}},
		{Name: "pools", Stages: poolsThenPlayoff(2, 2)},
		{Name: "days", Stages: []stage.Stage{
			{Pools: 2, Bracket: &bracket.Rules{}, Advance: stage.Advance{Top: 3}},
			{Events: []swiss.Rules{swiss.Major()}},
			{Events: []swiss.Rules{fide(2)}, Carry: stage.AllResults, Entrants: []ID{"1"}},
			{Events: []swiss.Rules{{Pairer: swiss.RoundRobin{}}}},
		}},
	}
	rate := rapid.SampledFrom([]float64{0, 0.1, 0.5, 1})
	rapid.Check(t, func(rt *rapid.T) {
		study := simple(1, rapid.IntRange(4, 13).Draw(rt, "players"), formats...)
		study.Seed, study.DropRate, study.NoShowRate = rapid.Uint64().Draw(rt, "seed"), rate.Draw(rt, "drops"), rate.Draw(rt, "no-shows")
		study.Model = rapid.SampledFrom([]Model{Elo{DrawRate: 0.5}, Scrabble{}}).Draw(rt, "model")
		_, err := study.Run(t.Context(), Options{Workers: 1, EachTrial: func(_ Row, trial *Trial) error {
			balance, seen := 0, map[string]bool{}
			for _, row := range trial.Players() {
				balance += row.Wins - row.Losses
			}
			for _, g := range trial.Games() {
				for _, id := range []ID{g.First, g.Second} {
					turn := fmt.Sprint(g.Round, " ", id)
					equal(rt, seen[turn] || g.Outcome == swiss.Pending, false)
					seen[turn] = true
				}
			}
			equal(rt, balance, 0)
			return nil
		}})
		if err != nil {
			rt.Fatal(err)
		}
	})
}

func TestAModelSeesTheScoresBeforeTheRound(t *testing.T) {
	second := stage.Stage{Events: []swiss.Rules{fide(2)}, Carry: stage.AllResults}
	for _, format := range []Format{{Rules: fide(4)}, {Stages: []stage.Stage{{Events: []swiss.Rules{fide(2)}}, second}}} {
		seen := map[string]swiss.Points{}
		format.Name, format.Model = "spied on", modelFunc(func(g Game, luck *Luck) swiss.Result {
			for _, id := range []ID{g.Stronger.ID, g.Weaker.ID} {
				seen[fmt.Sprint(g.Round, " ", id)] = g.SoFar.Score(id)
				row, _ := must(g.SoFar.Standings()).Row(id)
				equal(t, row.Points, g.SoFar.Score(id))
			}
			return Elo{DrawRate: 0.3}.Play(g, luck)
		})
		points := map[ID]swiss.Points{}
		for _, g := range must(simple(1, 12, format).Replay(t.Context(), 1, format.Name)).Games() {
			for side, id := range []ID{g.First, g.Second} {
				equal(t, []swiss.Points{seen[fmt.Sprint(g.Round, " ", id)], g.Before[side]}, []swiss.Points{points[id], points[id]})
				points[id] += map[ID]swiss.Points{id: swiss.Point, "": swiss.HalfPoint}[g.Winner]
			}
		}
		equal(t, len(seen), 4*12)
	}
	equal(t, Game{}.SoFar.Score("1"), 0)
}

func TestAGambitChangesOnlyItsOwnGame(t *testing.T) {
	league := swiss.Rules{Pairer: swiss.RoundRobin{}}
	for _, gambit := range []Gambit{{Player: "1", Round: 2}, {Player: "1", Round: 2, Draw: true}, {Player: "1", Round: 2, AtLeast: swiss.Point}} {
		study := simple(20, 4, Format{Name: "earnest", Rules: league}, Format{Name: "gambit", Rules: league, Model: gambit})
		study.Model = Scrabble{}
		trials := trialsOf(t, study)
		for i := 0; i < len(trials); i += 2 {
			for j, g := range trials[i+1].Games() {
				side := oneIf(g.Second == "1")
				switch isThrown := g.Round == 2 && (g.First == "1" || side == 1) && g.Before[side] >= gambit.AtLeast; {
				case !isThrown:
					equal(t, g.Result, trials[i].Games()[j].Result)
				case g.Winner == "1" || (g.Winner == "") != gambit.Draw:
					t.Errorf("%+v: %+v", gambit, g)
				}
			}
		}
	}
}

func TestRatingsStandBesideStrengths(t *testing.T) {
	study := simple(1, 0, Format{Name: "one", Rules: fide(1)})
	study.Field = Field{Strengths: []float64{2000, 1500, 1700}, Ratings: []int{0, 1900, 1600}}
	equal(t, trialsOf(t, study)[0].Entrants(), []Entrant{{"1", 1900, 1500, 3}, {"2", 1600, 1700, 2}, {"3", 0, 2000, 1}})

	study.Events, study.Field = 500, Field{Ratings: []int{1500, 1900}, RatingNoise: 50}
	squares := 0.0
	for _, trial := range trialsOf(t, study) {
		top := trial.Entrants()[0]
		equal(t, top.Rating, 1900)
		squares += (top.Strength - 1900) * (top.Strength - 1900)
	}
	near(t, "the deviation", math.Sqrt(squares/500), 50, 5)
}

func TestMeasuresOfSidesAndOpposition(t *testing.T) {
	// The round is 1-4, 5-2 and 3-6, and 1, 5 and 6 win it.
	var players []swiss.Player
	for i, rating := range []int{2000, 1900, 1800, 1700, 1600, 1200} {
		players = append(players, swiss.Player{ID: numbered(6)[i], Rating: rating})
	}
	ev := must(swiss.New(fide(1), players))
	equal(t, ev.Start(must(ev.Pair(t.Context(), swiss.Request{}))), nil)
	equal(t, ev.Report(1, swiss.Win("1", "4"), swiss.Win("5", "2"), swiss.Win("6", "3")), nil)
	trial := must(Audit(t.Context(), ev, nil))
	readings := must(trial.Measure(ExtraWhite, OppositionSpread, Place{From: 1}, Place{From: 1, To: 6}))
	// The winners met 1700, 1900 and 1800, and the losers 1600, 1200 and 2000.
	for i, want := range []float64{2.0/3 - 1.0/3, math.Sqrt((2*100*100 + 2*400*400) / 4), 2, 3.5} {
		near(t, readings[i].Measure, readings[i].Value, want, 1e-8)
	}
	equal(t, trial.Players()[5], PlayerRow{
		Entrant: Entrant{"6", 1200, 1200, 6}, Place: 1, Points: swiss.Point, Wins: 1, Blacks: 1, OpponentRating: 1800, OpponentStrength: 1800,
	})

	// Without the strongest, 5 and 6 are above three stronger players.
	equal(t, ev.Disqualify("1"), nil)
	readings = must(must(Audit(t.Context(), ev, nil)).Measure(Kendall, Spearman, StrongestWins, Place{From: 1}))
	equal(t, []bool{readings[0].Value < 0, readings[1].Value < 0, readings[2].Value == 0, readings[3].Defined}, []bool{true, true, true, false})
}

// likeRoundRobin is a custom pairer that follows a built-in one.
type likeRoundRobin struct{ swiss.RoundRobin }

func (likeRoundRobin) Name() string       { return "league" }
func (likeRoundRobin) Like() swiss.Pairer { return swiss.RoundRobin{} }

func TestAPairerIsTakenForItsKind(t *testing.T) {
	study := simple(1, 6, Format{Name: "league", Rules: swiss.Rules{Pairer: likeRoundRobin{}}})
	equal(t, len(trialsOf(t, study)[0].Games()), 15)
	study.Formats[0].Rules.Rounds = 6
	equal(t, placesOf(study.Validate()), []string{"invalid Formats[0].Rules.Rounds"})
}

func TestFaultsOfVersion2Studies(t *testing.T) {
	const one = `{"name":"x","rules":{"rounds":1}`
	deep := strings.Repeat(`{"name":"gambit","player":"1","round":1,"model":`, maxGambits+1) + "null" + strings.Repeat("}", maxGambits+1)
	for _, c := range []struct{ field, format, want string }{
		{`,"ratings":[1,2]`, one + "}", "2 ratings are listed for 8 players"},
		{`,"ratings":[1,2,3,4,5,6,7,0]`, one + "}", "Field.Ratings[7]"},
		{`,"ratings":[1,2,3,4,5,6,7,8],"mean":5`, one + "}", "no use for a shape"},
		{`,"ratings":[1,2,3,4,5,6,7,8],"strengths":[1,2,3,4,5,6,7,8],"ratingNoise":5`, one + "}", "no use for a rating noise"},
		{"", one + `,"model":{"name":"gambit","player":"9","round":1}}`, "Formats[0].Model.Player"},
		{"", one + `,"model":{"name":"gambit","player":"1"}}`, "Formats[0].Model.Round"},
		{"", one + `,"model":{"name":"gambit","player":"1","round":1,"model":{"name":"elo","drawRate":2}}}`, "Formats[0].Model.Model.DrawRate"},
		{"", one + `,"model":{"name":"gambit","player":"1","rond":1}}`, "rond"},
		{"", one + `,"model":` + deep + "}", "gambits"},
		{"", one + `,"model":{"name":"scrabble","deviation":0}}`, "Formats[0].Model.Deviation"},
		{"", one + `,"model":{"name":"ello"}}`, "one of elo, linear, scrabble, gambit"},
		{"", one + `,"stages":[{"bracket":{}}]}`, "takes no preset, rules or knockout"},
		{"", `{"name":"x","rules":{"rounds":1,"pairer":"duch"}}`, "one of dutch, "},
		{"", `{"name":"x","stages":[{"events":[{"rounds":1,"pairer":"duch"}]}]}`, "one of dutch, "},
		{"", `{"name":"x","stages":[{"preset":"fid"}]}`, "one of fide, "},
		{"", `{"name":"x","stages":[{"bracket":{},"pols":2}]}`, "pols"},
		{"", `{"name":"x","stages":[{}]}`, "Formats[0].Stages[0]"},
		{"", `{"name":"x","stages":[{"pools":2,"events":[{"rounds":4}]}]}`, "4 players have opponents for 3 rounds"},
		{"", `{"name":"x","stages":[{"bracket":{},"advance":{"top":2}},{"events":[{"rounds":2}]}]}`, "2 players have opponents for 1 rounds"},
		{"", `{"name":"x","rules":{"threshold":{"wins":2}},"knockout":{}}`, "a knockout takes no rounds"},
	} {
		if _, err := Load(studyOfVersion(2, c.field, "", c.format)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.100s %s: got %v, want %q", c.format, c.field, err, c.want)
		}
	}
	ladder := simple(1, 502, Format{Name: "x", Knockout: &bracket.Rules{Elimination: bracket.Stepladder}})
	equal(t, len(placesOf(ladder.Validate())), 1)
}

func TestAGambitNeedsARoundThatIsPlayed(t *testing.T) {
	withCut := fide(3)
	withCut.Cut.Size = 4
	for last, format := range map[int]Format{
		2: {Rules: fide(2)},
		3: {Knockout: &bracket.Rules{}},
		5: {Rules: withCut},
		7: {Rules: swiss.Rules{Pairer: swiss.RoundRobin{}}},
	} {
		format.Name = "x"
		played, late := Gambit{Player: "1", Round: last}, Gambit{Player: "1", Round: last + 1}
		study := simple(1, 8, Format{Name: "short", Rules: fide(1)}, format)
		study.Model, study.Formats[1].Model = played, played
		equal(t, study.Validate(), nil)
		played.Model = late
		study.Model, study.Formats[1].Model = late, played
		equal(t, placesOf(study.Validate()), []string{"invalid Model.Round", "invalid Formats[1].Model.Model.Round"})
	}
	// A format that cannot be read may have the round.
	_, err := Load([]byte(`{"format":"arbiter/sim","version":2,"events":1,"field":{"players":8},
		"model":{"name":"gambit","player":"1","round":3},"formats":[{"preset":"fid"}]}`))
	equal(t, placesOf(err), []string{"unknown-name Formats[0].Preset"})
}

func TestANilPointerIsAFault(t *testing.T) {
	study := simple(1, 4, Format{Name: "x", Rules: fide(1), Model: Gambit{Player: "1", Round: 1, Model: (*Gambit)(nil)}})
	study.Model, study.Measures = (*Elo)(nil), []Measure{(*Top)(nil)}
	equal(t, placesOf(study.Validate()), []string{"invalid Model", "invalid Formats[0].Model.Model", "invalid Measures[0]"})
}

func TestWhateverIsNewMakesVersion2(t *testing.T) {
	for i, change := range []func(*Study){
		func(*Study) {},
		func(s *Study) { s.Model = &Gambit{Player: "1", Round: 1} },
		func(s *Study) { s.Formats[0].Model = Elo{} },
		func(s *Study) { s.Field.Ratings = []int{1, 2} },
		func(s *Study) { s.Measures = []Measure{ExtraWhite} },
		func(s *Study) { s.Measures = []Measure{Place{From: 1}} },
		func(s *Study) { s.Measures = []Measure{Score{From: 1}} },
		func(s *Study) { s.Formats[0].Rules.Pairer = swiss.Dubov{} },
		func(s *Study) { s.Formats[0].Rules.Match.Games = 2 },
		func(s *Study) { s.Formats[0] = Format{Name: "x", Stages: poolsThenPlayoff(1, 2)} },
	} {
		study := simple(1, 2, Format{Name: "x", Rules: fide(1)})
		change(&study)
		data := jsonOf(study)
		equal(t, strings.Contains(data, `"version":2`), i > 0)
		equal(t, jsonOf(must(Load([]byte(data)))), data)
	}
}

func TestTheFrozenSampleOfTheNewFormats(t *testing.T) {
	study := must(Load(must(os.ReadFile("testdata/study-v2-formats.json"))))
	equal[Model](t, study.Formats[0].Model, Gambit{Player: "2", Round: 2, Draw: true, AtLeast: 3 * swiss.HalfPoint, Model: Scrabble{}})
	equal(t, study.Formats[2].Stages[1].Events, []swiss.Rules{fide(2)})
	var frozen Result
	equal(t, json.Unmarshal(must(os.ReadFile("testdata/result-v2-formats.json")), &frozen), nil)
	equal(t, jsonOf(must(must(Load([]byte(jsonOf(study)))).Run(t.Context(), Options{}))), jsonOf(&frozen))
}

func TestAStagesBracketPlaysItsBestOf(t *testing.T) {
	study := simple(1, 4, Format{Name: "playoff", Stages: []stage.Stage{{Bracket: &bracket.Rules{BestOf: 5}}}})
	games := trialsOf(t, study)[0].Games()
	equal(t, len(games), 3)
	for _, g := range games {
		equal(t, max(g.Games.Won, g.Games.Lost), 3)
	}
}
