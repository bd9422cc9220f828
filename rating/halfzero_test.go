package rating_test

import (
	"testing"

	"github.com/arbiter/arbiter/rating"
)

// Between equals with K 20, a draw is worth nothing and a loss -10.
func TestAGameScoredHalfToNothingIsADrawAndALoss(t *testing.T) {
	list := rating.List{{ID: "ana", Rating: 2000, Games: 50}, {ID: "ben", Rating: 2000, Games: 50}}
	for result, want := range map[rating.Result][2]float64{rating.FirstDraws: {2000, 1990}, rating.SecondDraws: {1990, 2000}} {
		update, err := rating.FIDE().Rate(list, rating.Event{Games: []rating.Game{{First: "ana", Second: "ben", Result: result}}})
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range update.Changes {
			if c.After.Rating != want[i] || c.After.Games != 51 {
				t.Errorf("%v: %s has %v after %d games, want %v after 51", result, c.Player, c.After.Rating, c.After.Games, want[i])
			}
		}
		forfeit := rating.Game{First: "ana", Second: "ben", Result: result, Ending: rating.Forfeit}
		if _, err := rating.FIDE().Rate(list, rating.Event{Games: []rating.Game{forfeit}}); err == nil {
			t.Errorf("%v is accepted for a forfeit", result)
		}
	}
}
