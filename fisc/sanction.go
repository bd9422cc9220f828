package fisc

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/rating"
)

// Misconduct is a grade of unsporting conduct (3.9). The zero value is Minor.
type Misconduct uint8

// The grades. Each expels the player from the event at hand, which is
// [swiss.Event.Disqualify]. Assumed: the player then takes no place, and their
// games stand in the others' tie-breaks and ratings.
const (
	Minor       Misconduct = iota // lleu
	Serious                       // greu
	VerySerious                   // molt greu
)

var misconductNames = core.Enum[Misconduct]{What: "grade of misconduct", Bare: true, Names: []string{"minor", "serious", "very-serious"}}

// SanctionRule is what a grade of misconduct brings besides expulsion from the
// event. The zero value is nothing more. It is a plain value.
type SanctionRule struct {
	Season       bool `json:"season,omitempty"`       // the player is out for the rest of the season,
	LaterSeasons int  `json:"laterSeasons,omitempty"` // and for so many after it
	Unlisted     bool `json:"unlisted,omitempty"`     // the player is struck off RaScCat and RaPliCat
}

// Sanction is a ruling on a player's conduct. It is a plain value.
type Sanction struct {
	Player     ID         `json:"player"`
	Misconduct Misconduct `json:"misconduct"`
	// Season is the year in which the season of the offence began.
	Season int `json:"season"`
}

// Strike returns a copy of RaScCat or RaPliCat without the players whom the
// sanctions remove from it (3.9). Call it once, when they are imposed. Nobody
// else's rating changes, and a player who comes back is no longer on the list, so
// is a debutant.
func (p Policy) Strike(list rating.List, sanctions ...Sanction) (rating.List, error) {
	step, err := p.StrikeStep(sanctions...)
	if err != nil {
		return nil, err
	}
	update, err := step.System.Rate(list, step.Event)
	return update.List, err
}

// StrikeStep returns what [Policy.Strike] would do, to take its place among the
// events of either list in [rating.Replay].
func (p Policy) StrikeStep(sanctions ...Sanction) (rating.Step, error) {
	faults := p.faults()
	p.validateSanctions(sanctions, &faults)
	if faults != nil {
		return rating.Step{}, faults.Err()
	}
	struck := strike{}
	for _, s := range sanctions {
		struck[s.Player] = struck[s.Player] || p.Sanctions[s.Misconduct].Unlisted
	}
	return rating.Step{System: struck}, nil
}

// strike is a rating system that only removes players.
type strike map[ID]bool

// Rate returns the list without them.
func (s strike) Rate(list rating.List, _ rating.Event) (rating.Update, error) {
	return rating.Update{List: slices.DeleteFunc(slices.Clone(list), func(row rating.Player) bool { return s[row.ID] })}, nil
}

func (p Policy) validateSeason(season int, sanctions []Sanction, faults *faultList) {
	if len(sanctions) > 0 {
		faults.Within("Season", season, 1, maxSmall)
	}
	p.validateSanctions(sanctions, faults)
}

func (p Policy) validateSanctions(sanctions []Sanction, faults *faultList) {
	for i, s := range sanctions {
		field := rulebook.Indexed("Sanctions", i)
		if s.Player == "" {
			faults.Required(field + ".Player")
		}
		if _, ok := p.Sanctions[s.Misconduct]; rulebook.Known(faults, field+".Misconduct", misconductNames, s.Misconduct) && !ok {
			faults.Required("Policy.Sanctions[" + s.Misconduct.String() + "]")
		}
		faults.Within(field+".Season", s.Season, 1, maxSmall)
	}
}

// checkSanctioned gives as each fault's Want the first season in which that
// sanction no longer holds.
func (p Policy) checkSanctioned(players []ID, season int, sanctions []Sanction, faults *faultList) {
	entered := core.Set(players)
	for i, s := range sanctions {
		rule := p.Sanctions[s.Misconduct]
		back := s.Season + rule.LaterSeasons + 1
		if entered[s.Player] && (season == s.Season && rule.Season || s.Season < season && season < back) {
			faults.Count("3.9", Fault{Code: ErrSanctioned, Field: rulebook.Indexed("Sanctions", i), Players: []ID{s.Player}}, season, back)
		}
	}
}
