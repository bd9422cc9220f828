package swiss

import (
	"testing"

	"pgregory.net/rapid"
)

func TestBareJSONIsTheRulesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Rules{
			Name: rapid.String().Draw(t, "name"), Rounds: rapid.IntRange(0, 11).Draw(t, "rounds"), Seeding: []Seeding{{Order: ByEntry}},
			Colours: Colours(rapid.IntRange(0, 2).Draw(t, "colours")), Details: rapid.MapOf(rapid.String(), rapid.String()).Draw(t, "details"),
		}
		if want, err := r.MarshalJSON(); err != nil || string(r.bareJSON()) != string(want) {
			t.Fatalf("got %s, want %s (%v)", r.bareJSON(), want, err)
		}
		if r.Baku = true; r.bareJSON() != nil {
			t.Fatalf("a rule is left out of %s", r.bareJSON())
		}
	})
}
