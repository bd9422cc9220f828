package fisc

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Kind is a kind of competition (1.1). The zero value is a campionat.
type Kind uint8

// The kinds, by their Catalan names.
const (
	Campionat Kind = iota // an official championship
	Torneig               // a half-day event, which weighs less in RaScCat
	Concurs               // a friendly, which is not rated and has no conditions
)

var kindNames = core.Enum[Kind]{What: "kind of event", Bare: true, Names: []string{"campionat", "torneig", "concurs"}}

// kindRule returns what a kind asks, and the article that says so.
func (p Policy) kindRule(k Kind) (KindRule, string) {
	switch k {
	case Campionat:
		return p.Campionat, "3.2"
	case Torneig:
		return p.Torneig, "1.1"
	default:
		return KindRule{}, "1.1"
	}
}

// Status is what an event comes to. It is the answer of [Policy.Classify].
type Status struct {
	// Kind is the kind that it was planned as, or the next whose size, rounds,
	// games and length it has.
	Kind Kind `json:"kind"`
	// Rated says that it counts for RaScCat.
	Rated bool `json:"rated"`
	// RatedAs is what to pass to [Policy.Rate]: Kind, or if not Rated a concurs.
	RatedAs Kind `json:"ratedAs"`
	// Reasons holds what lowered the kind, or keeps the event from being rated.
	Reasons Faults `json:"reasons,omitempty"`
}

// Classify says whether a tournament is a campionat, a torneig or a concurs
// (1.1, 3.2), and whether it is rated as that.
//
// A campionat without a clock on each table is not official (3.8). Outside the
// official circuit, an event must also keep the FISC's rules and dictionary, be
// announced a month ahead and be reported within a week (3.10.2). Those rules
// include the DOT, so any fault that [Policy.Check] finds in an event of its kind
// keeps it from being rated, but for missing the two working days of 3.1, where
// 3.10.2 gives the week. Warnings, and facts that are left out, are not held
// against it. An unofficial event is never rated. See Policy.StrictRating and
// KindRule.Conditional.
//
// The error lists the faults of input.
func (p Policy) Classify(t Tournament) (Status, error) {
	if err := p.inputFaults(t).Err(); err != nil {
		return Status{}, err
	}
	var reasons faultList
	for ; t.Kind < Concurs; t.Kind++ {
		var missed faultList
		p.checkKind(t.plan(), len(t.Players), &missed)
		if missed.Err() == nil {
			break
		}
		for _, f := range missed {
			if !slices.ContainsFunc(reasons, func(g *Fault) bool { return g.Message == f.Message }) {
				reasons = append(reasons, f)
			}
		}
	}
	bars := p.ratingBars(t)
	if p.StrictRating {
		bars = append(p.breaches(t), bars...)
	}
	status := Status{Kind: t.Kind, RatedAs: Concurs, Reasons: Faults(append(reasons, bars...))}
	if t.Kind != Concurs && !t.Unofficial && bars == nil {
		status.Rated, status.RatedAs = true, t.Kind
	}
	return status, nil
}

// ratingBars returns the conditions of 3.10.2 that an event must meet and does not.
func (p Policy) ratingBars(t Tournament) (bars faultList) {
	if rule, _ := p.kindRule(t.Kind); !rule.Conditional || t.Circuit {
		return nil
	}
	p.checkNotice("3.10.2", t.Calendar, &bars)
	if c := t.Calendar; !c.Start.IsZero() {
		notAfter(&bars, "3.10.2", ErrLateResults, "Reported", c.Reported, p.deadlines(c).RatingReport)
	}
	if t.OtherRules {
		bars.Add("3.10.2", Fault{Code: ErrOtherRules, Field: "OtherRules"})
	}
	return bars
}

// breaches returns the faults against the DOT that keep an event from being rated,
// besides those of ratingBars.
func (p Policy) breaches(t Tournament) (bars faultList) {
	rule, _ := p.kindRule(t.Kind)
	conditional := rule.Conditional && !t.Circuit
	for _, f := range p.checkEvent(t) {
		ownCondition := f.Code == ErrShortNotice || f.Code == ErrLateResults // 3.10.2 has its own dates
		if f.Code == ErrFewClocks || conditional && !f.Warning && !ownCondition {
			bars = append(bars, f)
		}
	}
	return bars
}
