package rating

import (
	"errors"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// System is a way to rate events. [Elo], [Glicko2] and [Volatility] are
// systems. Rate changes neither of its arguments.
type System interface {
	Rate(list List, event Event) (Update, error)
}

// Event is what a system rates at one go: a tournament, a rating period or a
// contest. The zero value is an event in which nobody played. Systems only
// read it.
type Event struct {
	Games  []Game  `json:"games,omitempty"`  // for [Elo] and [Glicko2]
	Scores []Score `json:"scores,omitempty"` // for [Volatility]

	// Weight multiplies every K of an Elo system; 0 means 1. The other systems
	// refuse a weight.
	Weight float64 `json:"weight,omitempty"`
	// Year is needed only where a [KRule] asks the age of a player who has a
	// year of birth.
	Year int `json:"year,omitempty"`
	// Unrated marks a friendly event. It is checked like any other, and gives
	// the list back as it was, with no changes.
	Unrated bool `json:"unrated,omitempty"`
}

func (e Event) check(c *core.Collector, weighted bool) {
	checkOptional(c, "weight", e.Weight, minAmount)
	checkCount(c, "year", e.Year, maxYear)
	if !weighted && e.Weight != 0 && e.Weight != 1 {
		c.Addf(ErrUnsupported, "weight", "only an Elo system takes a weight")
	}
}

// Update is the outcome of rating an event, with its audit trail. It shares no
// memory with the list or the event.
type Update struct {
	// List is the whole new list: the old one in its order, and then the
	// players that it lacked, by ID.
	List List `json:"list"`
	// Changes has an entry for each player of the event, in the order of List,
	// and under [Glicko2] for each rated player who was idle.
	Changes []Change `json:"changes"`
}

// Change explains what an event did to one player.
type Change struct {
	Player ID     `json:"player"`
	Before Player `json:"before"` // with the start values filled in
	After  Player `json:"after"`

	Debut   bool   `json:"debut,omitempty"`   // the player took the start rating
	Limited bool   `json:"limited,omitempty"` // a floor or a cap held the rating back
	Skipped Reason `json:"skipped,omitempty"` // why the rating could not move, if so

	// For [Elo] and [Glicko2]. Score and Expected are sums over rated games.
	K        float64      `json:"k,omitempty"` // Elo's, after the weight and the cap
	Score    float64      `json:"score,omitempty"`
	Expected float64      `json:"expected,omitempty"`
	Games    []GameChange `json:"games,omitempty"` // by round, and then as given

	// For [Volatility]. Places are among the Pool players compared.
	Place       float64 `json:"place,omitempty"`       // tied players take the mean of theirs
	Target      float64 `json:"target,omitempty"`      // the place that keeps the rating
	Pool        int     `json:"pool,omitempty"`        // the player included
	Performance float64 `json:"performance,omitempty"` // the rating that the place was worth
}

// Delta returns the rating after the event less the rating before it.
func (c Change) Delta() float64 { return c.After.Rating - c.Before.Rating }

// GameChange is one game's share of a [Change]. A skipped game has no
// OpponentRating, Score, Expected or Delta.
type GameChange struct {
	Game           int     `json:"game"` // its place in Event.Games, from 1
	Round          int     `json:"round,omitempty"`
	Opponent       ID      `json:"opponent,omitempty"`
	OpponentRating float64 `json:"opponentRating,omitempty"` // as the formula took it
	Score          float64 `json:"score"`                    // 1, 0.5 or 0
	Expected       float64 `json:"expected"`

	// Delta is the game's share before any floor. It is rounded only by an Elo
	// system that updates per game.
	Delta float64 `json:"delta"`

	Counted bool   `json:"counted"`           // it adds to the player's games
	Skipped Reason `json:"skipped,omitempty"` // why it moved no rating, if so
	Ending  Ending `json:"ending,omitempty"`  // DoubleLoss for any game that was begun and that both lost
}

// Reason says why a game or a player was not rated.
type Reason uint8

// The reasons.
const (
	NotSkipped    Reason = iota // it was rated
	MarkedUnrated               // the game has Unrated set
	UnratedEnding               // the system's [Endings] do not rate it; no bye is rated
	NoRating                    // one of the two has no rating, and the system has no start value
	NoRatedGames                // the player had no rated game
	NoRivals                    // the player's pool in a contest held nobody else
)

var reasons = core.Enum[Reason]{What: "reason", Names: []string{
	"not-skipped", "marked-unrated", "unrated-ending", "no-rating", "no-rated-games", "no-rivals",
}}

// Step is one event of a history, with the system that rates it.
type Step struct {
	System    System
	Event     Event
	NewSeason bool // clear the season games before the event
}

// History is the outcome of [Replay].
type History struct {
	List    List       `json:"list"`    // after the last step
	Changes [][]Change `json:"changes"` // those of each step
}

// Replay rates the steps in turn, from a list. To carry a corrected result
// forward, correct its game and replay from any list that precedes it.
//
// It stops at the first step that fails; the Field of each fault then starts
// with that step's index, as "steps[2]". Any other error, from a System of the
// caller's own, is wrapped.
func Replay(list List, steps []Step) (History, error) {
	if err := list.Validate(); err != nil {
		return History{}, err
	}
	history := History{List: slices.Clone(list)}
	for i, step := range steps {
		place := fmt.Sprintf("steps[%d]", i)
		if step.System == nil {
			return History{}, core.Faultf(ErrInvalid, "the step has no system").InField(place)
		}
		if step.NewSeason {
			history.List = history.List.NewSeason()
		}
		update, err := step.System.Rate(history.List, step.Event)
		if err != nil {
			return History{}, within(place, err)
		}
		history.List, history.Changes = update.List, append(history.Changes, update.Changes)
	}
	return history, nil
}

// within puts a step's error in its place.
func within(place string, err error) error {
	if !errors.As(err, new(Faults)) {
		return fmt.Errorf("%s: %w", place, err)
	}
	var faults core.Collector
	faults.Nest(place, err)
	return Faults(faults)
}
