package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/sim"
)

func Example() {
	rules := swiss.FIDE()
	rules.Rounds = 7
	study := sim.Study{
		Events: 200,
		Field:  sim.Field{Players: 16, RatingNoise: 100},
		Model:  sim.Elo{DrawRate: 0.3, Edge: 35},
		Formats: []sim.Format{
			{Name: "dutch", Rules: rules},
			{Name: "knockout", Knockout: &bracket.Rules{PlayFor: bracket.EveryPlace}},
		},
	}
	result, err := study.Run(context.Background(), sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	gain, _ := result.Summary().Difference("dutch", "knockout", "kendall")
	fmt.Printf("%+.3f, from %+.3f to %+.3f\n", gain.Mean, gain.Low, gain.High)
	// Output: +0.014, from -0.008 to +0.036
}

func ExampleMerge() {
	study := sim.Study{Events: 90, Field: sim.Field{Players: 8}, Formats: []sim.Format{{Name: "dutch", Rules: swiss.Rules{Rounds: 3}}}}
	var parts []*sim.Result
	for _, job := range []int{3, 1} { // each could run on another machine, and be saved as JSON
		events, err := study.Part(job, 3)
		if err != nil {
			log.Fatal(err)
		}
		part, err := study.Run(context.Background(), sim.Options{Range: events})
		if err != nil {
			log.Fatal(err)
		}
		parts = append(parts, part)
	}
	result, err := sim.Merge(parts...)
	fmt.Println(result.Events(), result.Missing(), err)
	// Output: 60 [{31 60}] <nil>
}

func ExampleStudy_Validate() {
	study := sim.Study{
		Events: 1000, Field: sim.Field{Players: 6}, DropRate: 1.5,
		Formats: []sim.Format{{Name: "dutch", Rules: swiss.Rules{Rounds: 7}}},
	}
	fmt.Println(study.Validate())
	// Output:
	// DropRate: 1.5 is outside 0 to 1
	// Formats[0].Rules.Rounds: 6 players have opponents for 5 rounds, not 7
}

// winnerSeed is a measure of one's own.
type winnerSeed struct{}

func (winnerSeed) Name() string { return "winner-seed" }

func (winnerSeed) Value(t *sim.Trial) (float64, bool) {
	winner := t.Places()[0].Player
	for i, e := range t.Entrants() {
		if e.ID == winner {
			return float64(i + 1), true
		}
	}
	return 0, false
}

func ExampleLoad() {
	study, err := sim.Load([]byte(`{
		"format": "arbiter/sim", "version": 1, "events": 3, "field": {"players": 16},
		"formats": [{"preset": "magic", "rules": {"rounds": 4, "cut": {"size": 4}}}],
		"measures": ["top/cut", "winner-seed"]
	}`), winnerSeed{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = study.Run(context.Background(), sim.Options{Each: func(row sim.Row) error {
		_, err := fmt.Println(row.Event, row.Format, row.Readings[0].Value, row.Readings[1].Value)
		return err
	}})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 magic 0.5 1
	// 2 magic 0.5 8
	// 3 magic 1 2
}

func ExampleAudit() {
	ev, err := swiss.FromRecord(swiss.Record{
		Players: []swiss.Player{{ID: "ann", Rating: 2000}, {ID: "bob", Rating: 1900}, {ID: "cy", Rating: 1800}},
		Games:   []swiss.Game{{Round: 1, Result: swiss.Win("bob", "ann")}, {Round: 2, Result: swiss.Win("bob", "cy")}},
		Byes:    []swiss.Bye{{Round: 1, Player: "cy"}, {Round: 2, Player: "ann"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	trial, err := sim.Audit(context.Background(), ev, nil) // the ratings stand for the truth
	if err != nil {
		log.Fatal(err)
	}
	readings, err := trial.Measure(sim.Inversions, sim.Byes, sim.UnbrokenTies)
	fmt.Println(readings, err)
	// Output: [{inversions 1.5 true} {byes 2 true} {unbroken-ties 2 true}] <nil>
}

// What does the top seed lose by throwing round 1?
func ExampleGambit() {
	rules := swiss.FIDE()
	rules.Rounds = 5
	study := sim.Study{
		Events: 100,
		Field:  sim.Field{Players: 16},
		Formats: []sim.Format{
			{Name: "honest", Rules: rules},
			{Name: "gambit", Rules: rules, Model: sim.Gambit{Player: "1", Round: 1}},
		},
		Measures: []sim.Measure{sim.Place{From: 1}, sim.Score{From: 1}},
	}
	result, err := study.Run(context.Background(), sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	place, _ := result.Summary().Difference("gambit", "honest", "place/1")
	score, _ := result.Summary().Difference("gambit", "honest", "score/1")
	fmt.Printf("place %+.1f, points %+.1f\n", place.Mean, score.Mean)
	// Output: place +2.4, points -0.6
}
