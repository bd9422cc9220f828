package swiss

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/tiebreak"
)

// member is a player's place, by seed, among those due in the round to pair. It
// indexes history.Players.
type member int32

const noMember = member(pairing.Nobody)

// history is the state of the players before the next round, derived from the
// facts of a compact event.
type history struct {
	pairing.Field
	event  *Event
	pairer Pairer
	method pairing.Rules  // that the pairer follows
	who    []ledger.Index // by member
	at     []member       // by ledger.Index; noMember if not due
	turns  []turn         // a row of earlier rounds for each member

	pinned []Pair              // the games that the request has set aside
	seated []ledger.Index      // in the games that a built-in method last returned
	judged *resolved           // the round that is being checked, if any
	table  *tiebreak.Standings // made when first needed
	ranked []member            // in the order of the table
}

func (e *Event) history() *history {
	next := e.facts.Started() + 1
	phase := e.rules.phase(next)
	h := &history{
		Field: pairing.Field{Round: next, Rounds: e.rules.Rounds, From: phase.From, Seed: e.rules.Seed},
		event: e, pairer: phase.Pairer, method: rulesOf(phase.Pairer),
	}
	h.Initial = [...]pairing.Colour{WhiteFirst: pairing.White, BlackFirst: pairing.Black, NoColours: pairing.NoColour}[e.rules.Colours]
	h.gather()
	h.replay()
	h.separate()
	return h
}

func (h *history) id(m member) ID { return h.event.facts.ID(h.who[m]) }

func (h *history) member(id ID) member {
	if p, ok := h.event.facts.Find(id); ok {
		return h.at[p]
	}
	return noMember
}

// gather finds the members, and numbers them among those who have arrived.
func (h *history) gather() {
	facts := &h.event.facts
	h.at, h.who = make([]member, facts.Len()), make([]ledger.Index, 0, facts.Len())
	h.Players = make([]pairing.Player, facts.Len())
	var arrived int32
	due := facts.Due()
	for seed, p := range h.event.seedOrder(h.Round) {
		h.at[p] = noMember
		if due[p] || facts.FirstPaired(p) != 0 {
			arrived++
		}
		if due[p] {
			h.Players[len(h.who)].Number, h.Players[len(h.who)].Issued = arrived, int32(seed+1)
			h.at[p], h.who = member(len(h.who)), append(h.who, p)
		}
	}
	h.Players = h.Players[:len(h.who)]
}

// separate numbers the bans in force and the players' groups.
func (h *history) separate() {
	e := h.event
	for i, ban := range e.rules.Forbidden {
		if !ban.holdsIn(h.Round) {
			continue
		}
		for _, id := range ban.Players {
			if m := h.member(id); m != noMember {
				h.Players[m].Bans = append(h.Players[m].Bans, int32(i))
			}
		}
	}
	if e.facts.Plain() {
		return
	}
	numbers := map[string]int32{}
	for p, m := range h.at {
		names := e.facts.Player(ledger.Index(p)).Groups
		if m == noMember || len(names) == 0 {
			continue
		}
		groups := make([]int32, 0, len(names))
		for _, name := range names {
			if name == "" {
				continue
			}
			if _, ok := numbers[name]; !ok {
				numbers[name] = int32(len(e.rules.Forbidden) + len(numbers))
			}
			groups = append(groups, numbers[name])
		}
		slices.Sort(groups)
		if groups = slices.Compact(groups); e.rules.SeparateGroups {
			h.Players[m].Bans = append(h.Players[m].Bans, groups...)
		} else {
			h.Players[m].Avoid = groups
		}
	}
}

// standings returns the table before the round, with level players in the
// round's seed order. Before round 1 that order is all there is.
func (h *history) standings() (*tiebreak.Standings, error) {
	if h.table == nil {
		e := h.event
		list := e.rules.TieBreaks
		if e.facts.Started() == 0 {
			list = nil
		}
		table, err := tiebreak.Rank(e.crosstable(e.facts.Started(), e.seedOrder(h.Round)), list)
		if err != nil {
			return nil, err
		}
		h.table = &table
	}
	return h.table, nil
}

// ranking returns the members, best first. The caller must not change the list.
func (h *history) ranking() ([]member, error) {
	table, err := h.standings()
	if err != nil || h.ranked != nil {
		return h.ranked, err
	}
	h.ranked = make([]member, 0, len(h.who))
	for _, row := range table.Rows {
		if m := h.member(row.Player); m != noMember {
			h.ranked = append(h.ranked, m)
		}
	}
	return h.ranked, nil
}
