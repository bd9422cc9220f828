package team

import (
	"encoding/json"
	"reflect"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/saved"
	"github.com/arbiter/arbiter/swiss"
)

func format() saved.Header { return saved.Header{Format: "arbiter/team", Version: 1} }

// eventFile is the saved form. The derived event is in it as a file of its own, so
// that custom methods and tie-breaks are saved and loaded as they are there.
type eventFile struct {
	saved.Header
	Rules   Rules           `json:"rules"` // without Swiss
	Teams   json.RawMessage `json:"teams"`
	Rosters []roster        `json:"rosters,omitempty"`
	LineUps []LineUp        `json:"lineUps,omitempty"`
	Boards  []swiss.Game    `json:"boards,omitempty"`
}

type roster struct {
	Team    swiss.ID       `json:"team"`
	Players []swiss.Player `json:"players"`
}

// MarshalJSON writes the format "arbiter/team". Equal events give equal bytes. It
// returns [swiss.ErrLimit] rather than a file that is too large to load.
func (e Event) MarshalJSON() ([]byte, error) {
	teams, err := e.teams.MarshalJSON()
	if err != nil {
		return nil, err
	}
	rec := e.Record()
	file := eventFile{Header: format(), Rules: e.rules, Teams: teams, LineUps: rec.LineUps, Boards: rec.Boards}
	for _, t := range rec.Teams {
		if len(t.Players) > 0 {
			file.Rosters = append(file.Rosters, roster{t.ID, t.Players})
		}
	}
	return saved.Encode(&file)
}

// UnmarshalJSON is [Load] for an event with no custom pairer or tie-break.
func (e *Event) UnmarshalJSON(data []byte) error {
	loaded, err := Load(data)
	if err == nil {
		*e = *loaded
	}
	return err
}

// Load reads a saved event and checks it like any other input. The custom values,
// and the errors, are those of [swiss.Load].
func Load(data []byte, custom ...swiss.Named) (*Event, error) {
	var file eventFile
	if err := saved.Decode(data, format(), &file); err != nil {
		return nil, err
	}
	teams, err := swiss.Load(file.Teams, custom...)
	if err != nil {
		return nil, saved.Within("teams", err)
	}
	var faults core.Collector
	if !reflect.ValueOf(file.Rules.Swiss).IsZero() {
		faults.Addf(swiss.ErrInvalid, "rules.swiss", "the rules among the teams belong under teams")
	}
	rec := Record{Rules: file.Rules, Swiss: teams.Record(), LineUps: file.LineUps, Boards: file.Boards}
	rec.Rules.Swiss = underived(rec.Swiss.Rules)
	rosters := &Event{rosters: map[swiss.ID][]swiss.Player{}}
	for _, r := range file.Rosters {
		_, known := teams.Player(r.Team)
		if _, repeated := rosters.rosters[r.Team]; repeated || !known {
			return nil, core.Faultf(swiss.ErrInvalid, "%q has two rosters, or is no team", r.Team).InField("rosters")
		}
		rosters.rosters[r.Team] = r.Players
	}
	for _, p := range rec.Swiss.Players {
		if p.Title != "" || p.SeedKey != "" {
			faults.Addf(swiss.ErrInvalid, "teams", "%s has a title or a seed key, which a team cannot", p.ID)
		}
		rec.Teams = append(rec.Teams, rosters.team(p))
	}
	e, err := FromRecord(rec)
	if err != nil {
		return nil, err
	}
	if !reflect.DeepEqual(e.teams.Rules().GamePoints, rec.Swiss.Rules.GamePoints) {
		faults.Addf(swiss.ErrInvalid, "teams.rules.gamePoints", "the game points are not those of the boards")
	}
	if faults != nil {
		return nil, faults.Err()
	}
	return e, nil
}
