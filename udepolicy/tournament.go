package udepolicy

import (
	"cmp"
	"time"

	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/swiss"
)

// Tournament is an event as it is planned. The zero value is a local best-of-three
// event with no game, organiser or players. This package only reads it.
type Tournament struct {
	Name   string `json:"name,omitempty"`
	Game   Game   `json:"game"`
	Kind   Kind   `json:"kind"`
	Format Format `json:"format"`
	// Date is the day on which ages are taken. Only an age limit needs it.
	Date time.Time `json:"date,omitzero"`

	// MaxAge and ByInvitation restrict entry beyond what the Kind does, as the
	// United States' national championship asks for an invitation (section 3).
	MaxAge       int  `json:"maxAge,omitempty"`
	ByInvitation bool `json:"byInvitation,omitempty"`

	// Rounds, unless 0, replaces the table's number. Announced says that it was
	// announced before the event began (31).
	Rounds    int  `json:"rounds,omitempty"`
	Announced bool `json:"announced,omitempty"`

	// The organiser may be a judge too (9). Staff is every other official,
	// such as the scorekeeper.
	Organiser Person   `json:"organiser,omitzero"`
	HeadJudge Person   `json:"headJudge,omitzero"`
	Judges    []Person `json:"judges,omitempty"`
	Staff     []Person `json:"staff,omitempty"`

	Players []Person `json:"players"`
	// Teams, if there are any, are paired in place of the players, each of whom
	// must be in one.
	Teams []Team `json:"teams,omitempty"`

	// Unofficial marks a club's own event, for which each breach of the policy
	// is only a warning, and which is not rated.
	Unofficial bool `json:"unofficial,omitempty"`
}

// Team is an entrant of a team event. It needs an ID and a player.
type Team struct {
	ID      ID     `json:"id"`
	Name    string `json:"name,omitempty"`
	Players []ID   `json:"players"`
}

// NewEvent returns a tournament's event, ready to pair. The error lists the
// faults of [Policy.Check] that are not warnings. The seed decides every pairing
// and lot. Each player's Details holds their membership number under "number".
func (p Policy) NewEvent(t Tournament, seed uint64) (*swiss.Event, error) {
	if err := p.Check(t).Err(); err != nil {
		return nil, err
	}
	rules := p.plan(t).Rules(seed)
	rules.Name = t.Name
	return swiss.New(rules, p.entrants(t))
}

// plan returns the plan of a tournament. Where the table has no row for it,
// checkPlan reports why.
func (p Policy) plan(t Tournament) Plan {
	plan := Plan{
		Format: t.Format, Entrants: cmp.Or(len(t.Teams), len(t.Players)), Teams: len(t.Teams) > 0, Members: len(t.Players),
		Announced: t.Announced, Swiss: p.Swiss,
	}
	row := p.row(p.tableSize(plan), t.Format, new(faultList))
	plan.Rounds, plan.Cut = cmp.Or(t.Rounds, row.Rounds), row.Cut
	return plan
}

func (p Policy) entrants(t Tournament) []swiss.Player {
	var entrants []swiss.Player
	for _, team := range t.Teams {
		entrants = append(entrants, swiss.Player{ID: team.ID, Name: team.Name})
	}
	if entrants != nil {
		return entrants
	}
	for _, person := range t.Players {
		player := swiss.Player{ID: person.ID, Name: person.Name}
		if number := p.number(person.Number); number != "" {
			player.Details = map[string]string{"number": number}
		}
		entrants = append(entrants, player)
	}
	return entrants
}

// Check returns every fault of a planned tournament, each with its section: its
// size and rounds (30, 31), the organiser's level (32), and whoever may not
// play (3, 5, 7-9). If all are warnings, [Policy.NewEvent] will succeed.
func (p Policy) Check(t Tournament) Faults {
	faults := p.faults()
	if n := max(len(t.Players), len(t.Teams)); n > swiss.MaxPlayers {
		faults.Limit("Players", n, swiss.MaxPlayers)
	}
	if faults != nil {
		return Faults(faults)
	}
	p.checkPlan(p.plan(t), &faults)
	p.checkOfficials(t, &faults)
	door := p.newDoor(t, &faults)
	for i, person := range t.Players {
		door.admit(rulebook.Indexed("Players", i), person, &faults)
	}
	checkTeams(t, door, &faults)
	faults.Soften(t.Unofficial)
	p.checkEngine(t, &faults)
	return Faults(faults)
}

// CheckEntry returns what keeps one more player from entering a tournament
// (sections 3, 5, 7-9), as at the registration desk.
func (p Policy) CheckEntry(t Tournament, player Person) Faults {
	faults := p.faults()
	if faults != nil {
		return Faults(faults)
	}
	door := p.newDoor(t, &faults)
	for _, person := range t.Players {
		door.record(person.ID, p.number(person.Number))
	}
	door.admit("", player, &faults)
	faults.Soften(t.Unofficial)
	return Faults(faults)
}

// checkEngine adds what only package swiss would refuse, such as a control
// character in an ID.
func (p Policy) checkEngine(t Tournament, faults *faultList) {
	for _, f := range *faults {
		if f.Article == "" {
			return // it would mostly say the same again
		}
	}
	rules := p.plan(t).Rules(0)
	rules.Name = t.Name
	_, err := swiss.New(rules, p.entrants(t))
	faults.Nest("", err)
}

func (p Policy) checkOfficials(t Tournament, faults *faultList) {
	p.checkCertification("Organiser", t.Organiser.Certification, faults)
	p.checkCertification("HeadJudge", t.HeadJudge.Certification, faults)
	if level := t.Organiser.Certification.Organiser; level < p.OrganiserLevel {
		f := Fault{Code: ErrOrganiserLevel, Field: "Organiser"}
		if t.Organiser.ID != "" {
			f.Players = []ID{t.Organiser.ID}
		}
		faults.Count("32", f, level, p.OrganiserLevel)
	}
}

func checkTeams(t Tournament, d *door, faults *faultList) {
	if len(t.Teams) == 0 {
		return
	}
	teams, placed := map[ID]bool{}, map[ID]bool{}
	for i, team := range t.Teams {
		field := rulebook.Indexed("Teams", i)
		if team.ID == "" {
			faults.Required(field + ".ID")
		} else if teams[team.ID] {
			faults.Add("", Fault{Code: ErrRepeatedPlayer, Field: field, Players: []ID{team.ID}})
		}
		teams[team.ID] = true
		if len(team.Players) == 0 {
			faults.Required(field + ".Players")
		}
		for _, id := range team.Players {
			if _, entered := d.numbers[id]; !entered {
				faults.Add("", Fault{Code: ErrUnknownPlayer, Field: field, Players: []ID{id}})
			} else if placed[id] {
				faults.Add("", Fault{Code: ErrRepeatedPlayer, Field: field, Players: []ID{id}})
			}
			placed[id] = true
		}
	}
	for i, person := range t.Players {
		if person.ID != "" && !placed[person.ID] {
			faults.Add("", Fault{Code: ErrNoTeam, Field: rulebook.Indexed("Players", i), Players: []ID{person.ID}})
		}
	}
}
