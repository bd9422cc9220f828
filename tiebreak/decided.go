package tiebreak

import (
	"slices"

	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// Decision says whether the games to come can still change a player's place.
type Decision struct {
	Player ID `json:"player"`
	// Place is the one that the player has in every outcome, shared with nobody, if it
	// is within Query.Places. Otherwise it is 0.
	Place int `json:"place,omitempty"`
	// Out says that no outcome gives the player a place within Query.Places.
	Out bool `json:"out,omitempty"`
	// Exact is false if the search could not tell, which leaves Place and Out zero.
	Exact bool `json:"exact"`
}

// Decisions returns who has clinched a place and who is out. It has the assumptions,
// limits and errors of [Outlooks], and is quicker, since it asks less.
func Decisions(ct Crosstable, list List, q Query) ([]Decision, error) {
	return answer(ct, list, q, (*forecast).decision)
}

// decision takes the player's place in one outcome, and stops at the first outcome
// that gives another. Each search then has a single count to reach or refute, where
// an outlook must close in on six.
func (f *forecast) decision(i int32) Decision {
	results := slices.Clone(f.possible) // from the player's loss to their win
	if f.gameOf[i] == f.noGame() {
		results = []search.Result{drawn}
	} else if f.verdict(i, results[0]) == Win {
		slices.Reverse(results)
	}
	some := f.somePlace(i, results)
	place := min(some.place, f.places+1)
	for n := range results {
		// A win is the likeliest to end higher, and a loss to end lower.
		moves, exact := f.canPass(i, results[len(results)-1-n], -1, place)
		if !moves && place <= f.places {
			moves, exact = f.canPass(i, results[n], +1, place)
		}
		if moves {
			return Decision{Player: f.ids[i], Exact: exact && some.exact}
		}
	}
	if place > f.places {
		return Decision{Player: f.ids[i], Out: true, Exact: true}
	}
	return Decision{Player: f.ids[i], Place: place, Exact: true}
}

// somePlace returns a place that the player can end in, by points if they can tell.
func (f *forecast) somePlace(i int32, results []search.Result) limit {
	for _, result := range results {
		if best, worst := f.byPoints(i, result); best > f.places || best == worst {
			return limit{best, true}
		}
	}
	return f.worstPlace(i, results[0], f.steps/2)
}

// canPass reports whether after a result the player may end below a place, or for
// side -1 above it, and whether that is certain.
func (f *forecast) canPass(i int32, result search.Result, side int64, place int) (can, exact bool) {
	best, worst := f.byPoints(i, result)
	rivals, possible := place, worst > place // so many must end level or ahead
	if side < 0 {
		rivals, possible = len(f.placed)-place+1, best < place // or level or behind
	}
	if !possible || f.steps < len(f.placed) {
		return possible, !possible
	}
	most, exact := f.ask(i, result, side, f.steps).most(rivals-1, rivals, rivals)
	return most >= rivals, exact
}
