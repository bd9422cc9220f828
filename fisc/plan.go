package fisc

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/swiss"
)

// Plan is the format of a classic event (3.2). The zero value is a Swiss
// campionat whose rounds are not yet known. It is a plain value.
type Plan struct {
	Name   string `json:"name,omitempty"`
	Kind   Kind   `json:"kind"`
	Rounds int    `json:"rounds"` // all of them; 0 is open-ended

	// RoundRobin has everyone meet everyone (3.2.1), in all the rounds that are
	// not king of the hill.
	RoundRobin bool `json:"roundRobin,omitempty"`
	// KingOfTheHill is the number of last rounds that are paired so (3.2.2).
	KingOfTheHill int `json:"kingOfTheHill,omitempty"`
	// GibsonPrizes, unless 0, turns on the Gibson rule (3.2.3), and is the
	// number of places that win a prize.
	GibsonPrizes int `json:"gibsonPrizes,omitempty"`
	// Accelerated gives the top of RaScCat virtual points (3.2.4): the policy's
	// share of the field, or with AcceleratedGroup that many players.
	Accelerated      bool `json:"accelerated,omitempty"`
	AcceleratedGroup int  `json:"acceleratedGroup,omitempty"`
	// RandomOrder seeds round 1 by lot (3.4.1). Assumed: later rounds go by
	// Policy.Swiss.Seeding, and so by RaScCat.
	RandomOrder bool `json:"randomOrder,omitempty"`

	// Length is how long the event lasts, if known, and ShortGames says that
	// its games stop before the bag is empty (1.1). With no Length, it goes by
	// the rounds; see KindRule.RoundLength.
	Length     time.Duration `json:"length,omitempty"`
	ShortGames bool          `json:"shortGames,omitempty"`

	// Approved says that the technical commission accepted this format (3.2),
	// which makes a warning of a campionat's small field and of more king of
	// the hill than 3.2.2 allows.
	Approved bool `json:"approved,omitempty"`
	// Unofficial marks a club's own event, for which each breach of the DOT is
	// only a warning, and which is not rated.
	Unofficial bool `json:"unofficial,omitempty"`
}

// Rules returns the rules of a plan for [swiss.New], whether or not the DOT
// allows it: that is for [Policy.CheckPlan] to say. The seed decides every lot.
// It fails only on what cannot be played, such as more rounds of king of the
// hill than there are rounds. The rules share no list or map with the policy.
func (p Policy) Rules(plan Plan, seed uint64) (swiss.Rules, error) {
	faults := p.faults()
	plan.validate(&faults)
	if faults != nil {
		return swiss.Rules{}, faults.Err()
	}
	// An event keeps a deep copy of its rules.
	empty, err := swiss.New(p.rules(plan, seed), nil)
	if err != nil {
		return swiss.Rules{}, err
	}
	return empty.Rules(), nil
}

func (p Policy) rules(plan Plan, seed uint64) swiss.Rules {
	r := p.Swiss
	r.Name, r.Rounds, r.Seed = plan.Name, plan.Rounds, seed
	for _, row := range p.TieBreaks {
		if row.From <= plan.Rounds {
			r.TieBreaks = row.List
		}
	}
	if plan.RoundRobin {
		r.Pairer = swiss.RoundRobin{}
	}
	if plan.KingOfTheHill > 0 {
		hill := swiss.Phase{From: plan.Rounds - plan.KingOfTheHill + 1, Pairer: swiss.KingOfTheHill{MaxMeetings: p.MaxMeetings}}
		r.Phases = slices.DeleteFunc(slices.Clone(r.Phases), func(ph swiss.Phase) bool { return ph.From >= hill.From })
		r.Phases = append(r.Phases, hill)
	}
	if plan.GibsonPrizes > 0 {
		r.Gibson = p.Gibson
		r.Gibson.Prizes = plan.GibsonPrizes
	}
	if plan.accelerated() && !plan.RoundRobin {
		r.VirtualPoints = append(slices.Clone(r.VirtualPoints), p.virtualPoints(plan))
	}
	if plan.RandomOrder {
		r.Seeding = randomFirst(r.Seeding)
	}
	return r
}

func (plan Plan) accelerated() bool { return plan.Accelerated || plan.AcceleratedGroup > 0 }

func (p Policy) virtualPoints(plan Plan) swiss.VirtualPoints {
	v := swiss.VirtualPoints{From: 1, To: p.Acceleration.Rounds, Points: p.Acceleration.Points, Top: plan.AcceleratedGroup}
	if v.Top == 0 {
		v.TopPercent = p.Acceleration.Percent
	}
	v.ByRating = plan.RandomOrder
	return v
}

// randomFirst returns a seeding that is by lot in round 1, and then as it was.
func randomFirst(seeding []swiss.Seeding) []swiss.Seeding {
	out := []swiss.Seeding{{From: 1, Order: swiss.ByLot}, {From: 2}}
	for _, s := range seeding {
		if s.From <= 2 {
			out[1].Order, out[1].Unrated = s.Order, s.Unrated
		} else {
			out = append(out, s)
		}
	}
	return out
}

func (plan Plan) validate(faults *faultList) {
	rulebook.Known(faults, "Kind", kindNames, plan.Kind)
	if plan.Rounds > swiss.MaxRounds {
		faults.Limit("Rounds", plan.Rounds, swiss.MaxRounds)
	} else if faults.Within("Rounds", plan.Rounds, 0, swiss.MaxRounds) {
		faults.Within("KingOfTheHill", plan.KingOfTheHill, 0, plan.Rounds)
	}
	if faults.Within("GibsonPrizes", plan.GibsonPrizes, 0, swiss.MaxPlayers) && plan.GibsonPrizes > 0 && plan.Rounds == 0 {
		faults.Required("Rounds")
	}
	faults.Within("AcceleratedGroup", plan.AcceleratedGroup, 0, swiss.MaxPlayers)
	faults.Duration("Length", plan.Length)
}

// CheckPlan returns every fault of a format for a number of players, each with
// its article: the kind's conditions (1.1, 3.2), the variations (3.2.1-3.2.4) and
// the random order (3.4.1). [Policy.Check] adds the rest of the organisation.
func (p Policy) CheckPlan(plan Plan, players int) Faults {
	faults := p.faults()
	plan.validate(&faults)
	faults.Within("Players", players, 0, swiss.MaxPlayers)
	if faults == nil {
		p.checkPlan(plan, players, &faults)
	}
	faults.Soften(plan.Unofficial)
	return Faults(faults)
}

func (p Policy) checkPlan(plan Plan, players int, faults *faultList) {
	if plan.RoundRobin {
		p.checkRoundRobin(plan, players, faults)
	} else if got, most := plan.Rounds-plan.KingOfTheHill, (swiss.RoundRobin{}).Rounds(players); got > most && players > 1 && !p.Swiss.Rematches {
		faults.Count("3.2", Fault{Code: ErrManyRounds, Field: "Rounds", Warning: true}, got, most)
	}
	if plan.Kind == Concurs {
		return
	}
	p.checkKind(plan, players, faults)
	allowed := 0
	for _, row := range p.KingOfTheHill {
		if row.From <= plan.Rounds {
			allowed = row.Rounds
		}
	}
	if plan.KingOfTheHill > allowed {
		faults.Count("3.2.2", Fault{Code: ErrKingOfTheHill, Field: "KingOfTheHill", Warning: plan.Approved}, plan.KingOfTheHill, allowed)
	}
	if a := p.Acceleration; plan.accelerated() && !plan.RoundRobin {
		if players < a.MinPlayers {
			faults.Count("3.2.4", Fault{Code: ErrSmallField, Field: "Accelerated", Warning: true}, players, a.MinPlayers)
		}
		if most := players * a.Percent / 100; plan.AcceleratedGroup > most {
			faults.Count("3.2.4", Fault{Code: ErrLargeGroup, Field: "AcceleratedGroup", Warning: true}, plan.AcceleratedGroup, most)
		}
	}
	if plan.RandomOrder && plan.Rounds < p.RandomOrderRounds && !p.ShortRandomOrder {
		faults.Count("3.4.1", Fault{Code: ErrRandomOrder, Field: "RandomOrder"}, plan.Rounds, p.RandomOrderRounds)
	}
}

// checkKind adds what keeps an event from being of its kind.
func (p Policy) checkKind(plan Plan, players int, faults *faultList) {
	rule, number := p.kindRule(plan.Kind)
	if plan.Rounds < rule.MinRounds {
		faults.Count(number, Fault{Code: ErrFewRounds, Field: "Rounds"}, plan.Rounds, rule.MinRounds)
	}
	if players < rule.MinPlayers {
		adHoc := plan.Approved && plan.Kind == Campionat
		faults.Count(number, Fault{Code: ErrFewPlayers, Field: "Players", Warning: adHoc}, players, rule.MinPlayers)
	}
	p.checkLength(rule, plan, faults)
	if plan.ShortGames {
		faults.Add("1.1", Fault{Code: ErrShortGames, Field: "ShortGames"})
	}
}

// checkLength judges the stated length of an event, or else that of its rounds. If
// they fit unless each runs until the judge may end it, that is only a warning.
func (p Policy) checkLength(rule KindRule, plan Plan, faults *faultList) {
	const longest = math.MaxInt64 / swiss.MaxRounds // so that the product fits
	rounds := func(each time.Duration) time.Duration { return time.Duration(plan.Rounds) * min(each, longest) }
	length := cmp.Or(plan.Length, rounds(rule.RoundLength))
	fits := length <= rule.MaxLength
	if fits && plan.Length == 0 && rule.RoundLength > 0 {
		length = rounds(p.Round.End)
	}
	if rule.MaxLength == 0 || length <= rule.MaxLength {
		return
	}
	faults.Add("1.1", Fault{Code: ErrTooLong, Field: "Length", Got: length.String(), Want: rule.MaxLength.String(), Warning: fits})
	if plan.Length == 0 {
		(*faults)[len(*faults)-1].Message = fmt.Sprintf(
			"no length is stated, so the rounds are taken to last %v, and the event may last %v", length, rule.MaxLength)
	}
}

func (p Policy) checkRoundRobin(plan Plan, players int, faults *faultList) {
	if p.PureRoundRobin && plan.KingOfTheHill > 0 {
		faults.Count("3.2.1", Fault{Code: ErrKingOfTheHill, Field: "KingOfTheHill", Warning: plan.Approved}, plan.KingOfTheHill, 0)
	}
	if got, want := plan.Rounds-plan.KingOfTheHill, (swiss.RoundRobin{}).Rounds(players); got != want {
		faults.Count("3.2.1", Fault{Code: ErrRoundRobin, Field: "Rounds"}, got, want)
	}
	if plan.accelerated() {
		faults.Add("3.2.1", Fault{Code: ErrNoEffect, Field: "Accelerated", Warning: true})
	}
	if plan.GibsonPrizes > 0 && plan.KingOfTheHill == 0 {
		faults.Add("3.2.1", Fault{Code: ErrNoEffect, Field: "GibsonPrizes", Warning: true})
	}
}
