package fisc

import (
	"errors"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

// Tournament is a classic event of any [Kind], as it is planned. Only the plan
// and the players are needed: whatever else the DOT asks for and is left out
// gets the warning [ErrNotStated]. This package only reads it.
type Tournament struct {
	Plan
	// Players need only an ID; [Policy.Entrants] seeds them by List, which is
	// RaScCat before the event.
	Players []swiss.Player `json:"players"`
	List    rating.List    `json:"list,omitempty"`

	Calendar  Calendar  `json:"calendar,omitzero"`
	Officials Officials `json:"officials,omitzero"`
	// Capacity is the most players that the call admits (3.1).
	Capacity int `json:"capacity,omitempty"`
	// Clocks is the number of clocks at hand (3.8). Set it with new(12).
	Clocks *int `json:"clocks,omitempty"`
	// OrderNotified says that the technical commission was told beforehand how
	// round 1 is seeded, as a long event must (3.4.1).
	OrderNotified bool `json:"orderNotified,omitempty"`

	// Circuit says that the event is in the season's official circuit, and
	// OtherRules that it departs from the FISC's Reglaments or from its
	// dictionary, Leximots (3.10.2).
	Circuit    bool `json:"circuit,omitempty"`
	OtherRules bool `json:"otherRules,omitempty"`

	// Sanctions bar players in the event's Season (3.9), which they need.
	Season    int        `json:"season,omitempty"`
	Sanctions []Sanction `json:"sanctions,omitempty"`
}

// NewEvent returns a tournament's event, seeded and ready to pair. The error
// lists the faults of [Policy.Check] that are not warnings. The seed decides
// every lot.
func (p Policy) NewEvent(t Tournament, seed uint64) (*swiss.Event, error) {
	if err := p.Check(t).Err(); err != nil {
		return nil, err
	}
	return swiss.New(p.rules(t.Plan, seed), p.entrants(t.Players, t.List))
}

// Check returns every fault and warning of a planned tournament, each with its
// article: those of [Policy.CheckPlan], the calendar and the capacity (3.1), the
// judge and the committee (3.3), the clocks (3.8), sanctions (3.9) and the
// conditions for being rated (3.10.2). Faults of input come alone. If all are
// warnings, [Policy.NewEvent] will succeed.
func (p Policy) Check(t Tournament) Faults {
	faults := p.inputFaults(t)
	if faults != nil {
		return Faults(faults)
	}
	faults = p.checkEvent(t)
	for _, f := range p.ratingBars(t) {
		// 3.1 may have asked for the same notice.
		if f.Code != ErrShortNotice || !errors.Is(Faults(faults), ErrShortNotice) {
			faults = append(faults, f)
		}
	}
	if t.OtherRules && t.Kind != Concurs && !errors.Is(Faults(faults), ErrOtherRules) {
		faults.Add("2", Fault{Code: ErrOtherRules, Field: "OtherRules"})
	}
	faults.Soften(t.Unofficial)
	return Faults(faults)
}

// checkEvent returns the faults of the format, the organisation and the entrants.
func (p Policy) checkEvent(t Tournament) (faults faultList) {
	p.checkPlan(t.plan(), len(t.Players), &faults)
	if rule, _ := p.kindRule(t.Kind); rule.Organised {
		p.checkOrganisation(t, &faults)
	}
	p.checkBarred(t, t.Players, &faults)
	return faults
}

// CheckEntry returns what keeps one more player from entering a tournament, as at
// the registration desk: they are in it, it is full (3.1), or they are under a
// sanction (3.9). To ask only the last, give just the Season and the Sanctions.
func (p Policy) CheckEntry(t Tournament, player ID) Faults {
	faults := p.inputFaults(t)
	if player == "" {
		faults.Required("player")
	} else if slices.ContainsFunc(t.Players, func(entered swiss.Player) bool { return entered.ID == player }) {
		faults.Add("", Fault{Code: ErrRepeatedPlayer, Players: []ID{player}})
	}
	if faults != nil {
		return Faults(faults)
	}
	if rule, _ := p.kindRule(t.Kind); rule.Organised && t.Capacity > 0 {
		checkCapacity("3.1", len(t.Players)+1, t.Capacity, &faults)
	}
	p.checkBarred(t, swiss.Players(player), &faults)
	faults.Soften(t.Unofficial)
	return Faults(faults)
}

func (p Policy) checkBarred(t Tournament, players []swiss.Player, faults *faultList) {
	if t.Kind == Concurs && !p.BarredFromConcurs {
		return
	}
	ids := core.IDs(players, func(player swiss.Player) ID { return player.ID })
	p.checkSanctioned(ids, t.Season, t.Sanctions, faults)
}

// plan returns the plan, with a length that is left out taken from the calendar:
// the time from its first day to its last.
func (t Tournament) plan() Plan {
	if t.Length == 0 && !t.Calendar.Start.IsZero() {
		t.Length = t.Calendar.last().Sub(day(t.Calendar.Start))
	}
	return t.Plan
}

// inputFaults returns what is wrong with a tournament whatever the DOT says.
func (p Policy) inputFaults(t Tournament) faultList {
	faults := p.faults()
	t.validate(&faults)
	faults.Nest("List", t.List.Validate())
	if faults == nil {
		_, err := swiss.New(p.rules(t.Plan, 0), t.Players)
		faults.Nest("", err)
	}
	t.Calendar.validate(&faults)
	t.Officials.validate(&faults)
	faults.Within("Capacity", t.Capacity, 0, swiss.MaxPlayers)
	if t.Clocks != nil {
		faults.Within("Clocks", *t.Clocks, 0, swiss.MaxPlayers)
	}
	p.validateSeason(t.Season, t.Sanctions, &faults)
	return faults
}

func (p Policy) checkOrganisation(t Tournament, faults *faultList) {
	p.checkCalendar(t.Calendar, faults)
	checkCapacity("3.1", len(t.Players), t.Capacity, faults)
	p.checkOfficials(t.Officials, faults)
	if t.Rounds >= p.RandomOrderRounds && !t.OrderNotified {
		notStated(faults, "3.4.1", "OrderNotified")
	}
	if tables := len(t.Players) / 2; t.Clocks == nil {
		notStated(faults, "3.8", "Clocks")
	} else if *t.Clocks < tables {
		faults.Count("3.8", Fault{Code: ErrFewClocks, Field: "Clocks"}, *t.Clocks, tables)
	}
}

func checkCapacity(number string, players, capacity int, faults *faultList) {
	if capacity == 0 {
		notStated(faults, number, "Capacity")
	} else if players > capacity {
		faults.Count(number, Fault{Code: ErrOverCapacity, Field: "Players"}, players, capacity)
	}
}

// Duplicate is a duplicate championship as it is planned. As in a [Tournament],
// only the players are needed. Package duplicate runs and ranks it. This package
// only reads it.
type Duplicate struct {
	Players []ID `json:"players"`
	// Capacity is the most players that the venue holds.
	Capacity  int       `json:"capacity,omitempty"`
	Officials Officials `json:"officials,omitzero"`

	Season     int        `json:"season,omitempty"`
	Sanctions  []Sanction `json:"sanctions,omitempty"`
	Unofficial bool       `json:"unofficial,omitempty"` // each breach is only a warning
}

// CheckDuplicate returns what keeps a duplicate championship from being official
// (4.1): its field, its venue, its judge and committee (3.3), and sanctions (3.9).
// Its games may be on any days.
func (p Policy) CheckDuplicate(d Duplicate) Faults {
	faults := p.faults()
	checkIDs("Players", d.Players, &faults)
	faults.Within("Capacity", d.Capacity, 0, swiss.MaxPlayers)
	d.Officials.validate(&faults)
	p.validateSeason(d.Season, d.Sanctions, &faults)
	if faults != nil {
		return Faults(faults)
	}
	if len(d.Players) < p.DuplicatePlayers {
		faults.Count("4.1", Fault{Code: ErrFewPlayers, Field: "Players"}, len(d.Players), p.DuplicatePlayers)
	}
	checkCapacity("4.1", len(d.Players), d.Capacity, &faults)
	if d.Capacity > 0 && d.Capacity < p.DuplicateCapacity {
		faults.Count("4.1", Fault{Code: ErrSmallVenue, Field: "Capacity"}, d.Capacity, p.DuplicateCapacity)
	}
	p.checkOfficials(d.Officials, &faults)
	p.checkSanctioned(d.Players, d.Season, d.Sanctions, &faults)
	faults.Soften(d.Unofficial)
	return Faults(faults)
}

// checkIDs adds a fault for each ID that is empty or stands twice.
func checkIDs(field string, ids []ID, faults *faultList) {
	if len(ids) > swiss.MaxPlayers {
		faults.Limit(field, len(ids), swiss.MaxPlayers)
		return
	}
	seen := make(map[ID]bool, len(ids))
	for i, id := range ids {
		if id == "" {
			faults.Required(rulebook.Indexed(field, i))
		} else if seen[id] {
			faults.Add("", Fault{Code: ErrRepeatedPlayer, Field: rulebook.Indexed(field, i), Players: []ID{id}})
		}
		seen[id] = true
	}
}
