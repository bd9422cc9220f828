package udepolicy

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/swiss"
)

// Format is the length of a match.
type Format uint8

// The formats, each with a table of its own in section 31.
const (
	BestOfThree Format = iota
	SingleGame
)

var formatNames = core.Enum[Format]{What: "format", Bare: true, Names: []string{"best-of-three", "single-game"}}

// RoundsRow is a row of a table of rounds. It is a plain value.
type RoundsRow struct {
	From   int `json:"from"` // the smallest field; the next row ends it
	Rounds int `json:"rounds"`
	Cut    int `json:"cut"` // the players of the knockout; 0 is none
}

// Plan is the shape of an event. Get one from [Structure], since the zero value
// has neither rounds nor rules. To adjust the rounds, change Rounds and set
// Announced. Its methods only read it, so it may be shared.
type Plan struct {
	Format Format `json:"format"`
	// Entrants counts the players, or the teams if Teams is set.
	Entrants int  `json:"entrants"`
	Teams    bool `json:"teams,omitempty"`
	// Members counts the teams' players. Only Policy.TeamsByPlayers needs it.
	Members int `json:"members,omitempty"`
	Rounds  int `json:"rounds"`
	Cut     int `json:"cut"` // the entrants of the knockout; 0 is none
	// Announced says that Rounds was announced before the event began.
	Announced bool `json:"announced,omitempty"`
	// Unofficial marks a club's own event, for which each breach of the policy
	// is only a warning.
	Unofficial bool `json:"unofficial,omitempty"`
	// Swiss is the policy's own field of that name.
	Swiss swiss.Rules `json:"swiss"`
}

// Structure is [Policy.Structure] under the [Official] policy.
func Structure(entrants int, format Format) (Plan, error) {
	return Official().Structure(entrants, format)
}

// Structure returns the rounds and the cut for a field (section 31). A field
// that is too small to be official gets a plan too; [Policy.CheckPlan] says so.
func (p Policy) Structure(entrants int, format Format) (Plan, error) {
	faults := p.faults()
	row := p.row(entrants, format, &faults)
	if faults != nil {
		return Plan{}, faults.Err()
	}
	return Plan{Format: format, Entrants: entrants, Rounds: row.Rounds, Cut: row.Cut, Swiss: core.Clone(p.Swiss)}, nil
}

// tableSize returns the number by which a plan reads the table of rounds.
func (p Policy) tableSize(plan Plan) int {
	if plan.Teams && p.TeamsByPlayers {
		return max(plan.Members, plan.Entrants)
	}
	return plan.Entrants
}

func (p Policy) row(entrants int, format Format, faults *faultList) RoundsRow {
	if entrants > swiss.MaxPlayers {
		faults.Limit("Entrants", entrants, swiss.MaxPlayers)
		return RoundsRow{}
	}
	known := rulebook.Known(faults, "Format", formatNames, format)
	if !faults.Within("Entrants", entrants, 0, swiss.MaxPlayers) || !known {
		return RoundsRow{}
	}
	table, name := p.BestOfThree, "Policy.BestOfThree"
	if format == SingleGame {
		table, name = p.SingleGame, "Policy.SingleGame"
	}
	if len(table) > 0 && entrants < table[0].From {
		table, name = p.SmallFields, "Policy.SmallFields"
	}
	for _, row := range slices.Backward(table) {
		if row.From <= entrants {
			return row
		}
	}
	faults.Required(name)
	return RoundsRow{}
}

// Rules returns the rules for [swiss.New]. The seed decides every pairing and lot.
func (p Plan) Rules(seed uint64) swiss.Rules {
	rules := core.Clone(p.Swiss)
	rules.Rounds, rules.Cut.Size, rules.Seed = p.Rounds, p.Cut, seed
	return rules
}

// CheckPlan returns what keeps a plan from being official: too small a field
// (section 30), rounds that differ from the table's by too much or without
// notice, or another cut (31). [Policy.Check] includes it.
func (p Policy) CheckPlan(plan Plan) Faults {
	faults := p.faults()
	if faults == nil {
		p.checkPlan(plan, &faults)
	}
	faults.Soften(plan.Unofficial)
	return Faults(faults)
}

func (p Policy) checkPlan(plan Plan, faults *faultList) {
	row := p.row(p.tableSize(plan), plan.Format, faults)
	if row == (RoundsRow{}) {
		return
	}
	code, least := ErrFewPlayers, p.MinPlayers
	if plan.Teams {
		code, least = ErrFewTeams, p.MinTeams
	}
	sound := faults.Within("Rounds", plan.Rounds, 1, swiss.MaxRounds)
	if plan.Entrants < least {
		// Section 31 has no row for such a field, so nothing can depart from it.
		faults.Count("30", Fault{Code: code}, plan.Entrants, least)
		return
	}
	if sound && plan.Rounds != row.Rounds {
		if max(plan.Rounds-row.Rounds, row.Rounds-plan.Rounds) > p.MaxAdjustment {
			faults.Count("31", Fault{Code: ErrRounds, Field: "Rounds"}, plan.Rounds, row.Rounds)
		}
		if !plan.Announced {
			faults.Count("31", Fault{Code: ErrUnannounced, Field: "Rounds"}, plan.Rounds, row.Rounds)
		}
	}
	if plan.Cut != row.Cut {
		faults.Count("31", Fault{Code: ErrCut, Field: "Cut"}, plan.Cut, row.Cut)
	}
}
