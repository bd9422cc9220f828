package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/bracket"
)

// CheckCut compares a cut that has started with the standings as they are now,
// which a later [Event.Correct] or [Event.Adjust] may have changed. It returns an
// [ErrDiffers] warning for each player who is left out, or seeded lower, though they
// rank above one of the cut; its Players are that player and the other. Who has
// left the event has no claim to a seat. [Event.UndoCut] makes way for a new cut.
func (e *Event) CheckCut() (Faults, error) {
	if f := e.inCut(); f != nil {
		return nil, f
	}
	table, err := e.Standings()
	if err != nil {
		return nil, err
	}
	ranks := make(map[ID]int, len(table.Rows))
	for _, row := range table.Rows {
		ranks[row.Player] = row.Rank
	}
	var faults Faults
	var lowest ID // in the standings, of the seeds so far
	outranks := func(id ID, format string) {
		if ranks[id] < ranks[lowest] {
			faults = append(faults, core.Warningf(ErrDiffers, format, id, lowest).For(id, lowest).InField("Cut"))
		}
	}
	seeded := map[ID]bool{}
	for _, id := range e.cut.Seeds() {
		seeded[id] = true
		if e.Disqualified(id) {
			continue
		}
		outranks(id, "%s ranks above %s, who has a better seed in the cut")
		if ranks[id] >= ranks[lowest] {
			lowest = id
		}
	}
	for _, row := range table.Rows {
		if !seeded[row.Player] && e.Active(row.Player) {
			outranks(row.Player, "%s is not in the cut, yet ranks above %s, who is")
		}
	}
	return faults, nil
}

// adoptCut keeps the cut of a record, or returns its faults. The record's moves
// hold in it too: a player who has left has no match to play.
func (e *Event) adoptCut(cut *bracket.Bracket) Faults {
	var faults core.Collector
	faults.Add(e.checkAllPaired())
	e.setCut(cut.Clone())
	seeds := cut.Seeds()
	if len(seeds) == 0 {
		faults.Add(invalid("", "the cut has no players"))
	}
	for _, id := range cut.Disqualified() {
		if p, entered := e.facts.Find(id); entered && !e.Disqualified(id) {
			e.facts.SetDisqualified(p, e.facts.Started()+1)
		}
	}
	for _, id := range seeds {
		p, f := e.find(id)
		faults.Add(f)
		if f != nil {
			continue
		}
		if e.facts.Withdrawn(p, e.facts.Started()+1) {
			faults.Add(core.FaultsOf(e.cut.Withdraw(id))...)
		}
		if e.Disqualified(id) {
			faults.Add(core.FaultsOf(e.cut.Disqualify(id))...)
		}
	}
	for _, f := range faults {
		f.Field = "Cut"
	}
	return Faults(faults)
}
