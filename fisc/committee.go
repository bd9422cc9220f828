package fisc

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
)

// Officials is the head judge of an event and its consulting committee (3.3).
// This package only reads it.
type Officials struct {
	HeadJudge ID       `json:"headJudge,omitempty"`
	Committee []Member `json:"committee,omitempty"`
}

// Member is a member of the committee. Club is needed only where one of them is
// a [StandIn].
type Member struct {
	ID   ID     `json:"id"`
	Seat Seat   `json:"seat"`
	Club string `json:"club,omitempty"`
}

// Seat is the body for which a member of the committee sits.
type Seat uint8

// The seats.
const (
	Organisation        Seat = iota // the local organisation
	TechnicalCommission             // the FISC's Comissió Tècnica
	Directors                       // the FISC's Directiva
	// StandIn replaces either of the last two, and is of a different club; see
	// Policy.LooseStandIns.
	StandIn
)

var seatNames = core.Enum[Seat]{What: "seat", Bare: true, Names: []string{"organisation", "technical-commission", "directors", "stand-in"}}

// maxCommittee bounds a committee, whose members are compared in pairs.
const maxCommittee = 100

func (o Officials) validate(faults *faultList) {
	const field = "Officials.Committee"
	if len(o.Committee) > maxCommittee {
		faults.Limit(field, len(o.Committee), maxCommittee)
		return
	}
	ids := make([]ID, len(o.Committee))
	for i, m := range o.Committee {
		ids[i] = m.ID
		rulebook.Known(faults, rulebook.Indexed(field, i)+".Seat", seatNames, m.Seat)
	}
	checkIDs(field, ids, faults)
}

func (p Policy) checkOfficials(o Officials, faults *faultList) {
	const field = "Officials.Committee"
	if o.HeadJudge == "" {
		notStated(faults, "3.3", "Officials.HeadJudge")
	}
	if len(o.Committee) == 0 && len(p.Committee) > 0 {
		notStated(faults, "3.3", field)
		return
	}
	if len(o.Committee) != len(p.Committee) {
		faults.Count("3.3", Fault{Code: ErrCommitteeSize, Field: field}, len(o.Committee), len(p.Committee))
	}
	free := map[Seat]int{}
	for _, m := range o.Committee {
		free[m.Seat]++
	}
	for _, seat := range p.Committee {
		switch {
		case free[seat] > 0:
			free[seat]--
		case seat != Organisation && free[StandIn] > 0:
			free[StandIn]--
		default:
			faults.Add("3.3", Fault{Code: ErrEmptySeat, Field: field, Want: seat.String()})
		}
	}
	if slices.ContainsFunc(o.Committee, func(m Member) bool { return m.Seat == StandIn }) {
		p.checkClubs(field, o.Committee, faults)
	}
}

func (p Policy) checkClubs(field string, members []Member, faults *faultList) {
	clubs := make([]string, len(members))
	for i, m := range members {
		if p.LooseStandIns && m.Seat != StandIn {
			continue
		}
		if clubs[i] = fold(m.Club); clubs[i] == "" {
			notStated(faults, "3.3", rulebook.Indexed(field, i)+".Club")
			continue
		}
		for j, other := range members[:i] {
			if clubs[i] == clubs[j] && (m.Seat == StandIn || other.Seat == StandIn) {
				faults.Add("3.3", Fault{Code: ErrSameClub, Field: rulebook.Indexed(field, i), Players: []ID{other.ID, m.ID}, Got: m.Club})
			}
		}
	}
}
