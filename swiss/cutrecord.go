package swiss

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// CutRecord is Record.Cut as plain lists, for a database. Its matches are of the
// type that a round's games are, so one table can hold both. The zero value is a
// cut that has not started.
type CutRecord struct {
	Rules bracket.Rules `json:"rules,omitzero"`
	Seeds []ID          `json:"seeds,omitempty"` // the best first
	// Games holds the matches whose two players are known. Round and Table are those
	// of the bracket, from 1, and tell two matches of the same players apart.
	Games []Game `json:"games,omitempty"`
	// Departures is in the order in which they came, which decides who forfeits when
	// two who have left meet. Record.Moves has them too, but not their order.
	Departures []bracket.Departure `json:"departures,omitempty"`
}

// CutRecord returns a copy of the cut's facts, with its games by round and table.
func (e *Event) CutRecord() CutRecord {
	if e.cut == nil {
		return CutRecord{}
	}
	rec := CutRecord{Rules: e.cut.Rules(), Seeds: e.cut.Seeds(), Departures: e.cut.Departures()}
	for _, m := range e.cut.Matches() {
		r := NoResult(m.First, m.Second)
		switch m.State {
		case bracket.Waiting, bracket.Bye:
			continue
		case bracket.Decided:
			r.Outcome, r.Winner, r.Scores, r.Games = m.Result.Outcome, m.Result.Winner, m.Result.Scores, m.Result.Games
			r.Unrated, r.ByWithdrawal = m.Result.Unrated, !e.cut.Reported(m.ID())
		case bracket.Ready:
		}
		rec.Games = append(rec.Games, Game{Round: m.Round, Table: m.Table, Result: r})
	}
	return rec
}

// Bracket builds the value for Record.Cut, which is nil if the lists are empty. The
// games may come in any order. Those that are pending or ByWithdrawal follow from
// the rest, so they are passed over and need not be stored. The error lists each
// entry at fault, such as "Games[2]".
func (c CutRecord) Bracket() (*bracket.Bracket, error) {
	if len(c.Seeds)+len(c.Games)+len(c.Departures) == 0 {
		return nil, nil
	}
	b, err := bracket.New(c.Rules, c.Seeds)
	if err != nil {
		return nil, err
	}
	var faults core.Collector
	note := func(list string, i int, err error) {
		for _, f := range core.FaultsOf(err) {
			faults.Add(f.InField(fmt.Sprintf("%s[%d]", list, i)))
		}
	}
	for i, d := range c.Departures {
		if d.Disqualified {
			note("Departures", i, b.Disqualify(d.Player))
		} else {
			note("Departures", i, b.Withdraw(d.Player))
		}
	}
	var reported []int
	for i, g := range c.Games {
		if g.Result != NoResult(g.First, g.Second) && (!g.ByWithdrawal || g.Outcome != Forfeit) {
			reported = append(reported, i)
		}
	}
	// A match has its players only once the earlier rounds have their results.
	slices.SortStableFunc(reported, func(i, j int) int { return cmp.Compare(c.Games[i].Round, c.Games[j].Round) })
	for _, i := range reported {
		g := c.Games[i]
		if r, f := g.forCut(&Rules{NoDraws: true}); f != nil {
			note("Games", i, f)
		} else {
			note("Games", i, b.Report(r.In(bracket.MatchID{Round: g.Round, Table: g.Table})))
		}
	}
	if faults != nil {
		return nil, faults.Err()
	}
	return b, nil
}

// forCut returns the result as a bracket takes it, or why it cannot.
func (r Result) forCut(rules *Rules) (bracket.Result, *Fault) {
	f := r.check(rules)
	if r.Sham {
		f = cmp.Or(f, core.Faultf(ErrUnsupported, "the cut cannot hold a sham resignation; mark it unrated").For(r.First, r.Second))
	}
	return bracket.Result{
		First: r.First, Second: r.Second, Winner: r.Winner, Outcome: r.Outcome,
		Unrated: r.Unrated, Games: r.Games, Scores: r.Scores,
	}, f
}
