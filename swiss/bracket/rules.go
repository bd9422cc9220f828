package bracket

import "github.com/arbiter/arbiter/internal/core"

// Rules says how a bracket is played. The zero value is a plain knockout.
type Rules struct {
	// PlayFor adds matches for lower places to a single elimination. Double
	// elimination settles the first four anyway, and a stepladder all.
	PlayFor     Placing     `json:"playFor,omitempty"`
	Elimination Elimination `json:"elimination,omitempty"`
	// GrandFinal says how a double elimination ends.
	GrandFinal GrandFinal `json:"grandFinal,omitempty"`
	// DistinctPlaces orders by seed the players who would share a place, so that
	// the ranks are 1, 2, 3...
	DistinctPlaces bool `json:"distinctPlaces,omitempty"`
	// BestOf is the N of a best-of-N match, drawn games aside; where the final is
	// longer, give its length. It refuses a count of games that such a match cannot
	// have, such as 21-0. With 0 any count is taken, or in an event's cut that of the
	// event's rule.
	BestOf uint8 `json:"bestOf,omitempty"`
}

// Validate returns every fault of the rules, or nil.
func (r Rules) Validate() error { return r.faults().Err() }

func (r Rules) faults() (faults core.Collector) {
	placings.Check(&faults, "playFor", r.PlayFor)
	eliminations.Check(&faults, "elimination", r.Elimination)
	grandFinals.Check(&faults, "grandFinal", r.GrandFinal)
	if r.Elimination == Double && r.PlayFor == EveryPlace {
		faults.Addf(ErrInvalid, "playFor", "double elimination cannot play for every place; make the places distinct by seed")
	}
	if r.Elimination != Double && r.GrandFinal != WithReset {
		faults.Addf(ErrInvalid, "grandFinal", "only double elimination has a grand final")
	}
	return faults
}

// Placing says which places are settled by matches.
type Placing uint8

// The placings. None adds a round.
const (
	FirstPlace Placing = iota // the losers of a round are out, and share a place
	ThirdPlace                // the losers of the semi-finals meet beside the final
	EveryPlace                // the losers of each round play a bracket of their own
)

var placings = core.Enum[Placing]{What: "placing", Names: []string{"first-place", "third-place", "every-place"}}

// Elimination is the shape of the draw.
type Elimination uint8

// The eliminations.
const (
	Single     Elimination = iota // one loss puts a player out
	Double                        // a first loss drops a player into the lower bracket, and a second puts them out
	Stepladder                    // the two lowest seeds play, and each winner meets the next seed up
)

var eliminations = core.Enum[Elimination]{What: "elimination", Names: []string{"single", "double", "stepladder"}}

// GrandFinal says how the winners of the upper and the lower bracket meet.
type GrandFinal uint8

// The grand finals.
const (
	WithReset  GrandFinal = iota // it is played again if the lower bracket's winner takes it
	PlayedOnce                   // its winner is the champion
	NotPlayed                    // the upper bracket's winner is first, and the lower's second
)

var grandFinals = core.Enum[GrandFinal]{What: "grand final", Names: []string{"with-reset", "played-once", "not-played"}}
