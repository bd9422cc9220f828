package swiss

import (
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/tiebreak"
)

// history is the state of the players before the next round, derived from the
// event's facts. It numbers those to be paired by seed; "member" is such a
// number, as against a player's index in the roster.
type history struct {
	pairing.Field
	event  *Event
	pairer Pairer
	who    []int32 // the player of each member
	at     []int32 // the member of each player, or pairing.Nobody

	table  *tiebreak.Standings // made when first needed
	ranked []int32             // the member in each row of it, likewise
	judged *layout             // the round that is being checked, if any
}

func (e *Event) history() *history {
	next := e.started + 1
	h := &history{
		Field: pairing.Field{Round: next, Rounds: e.rules.Rounds, Seed: e.rules.Seed},
		event: e, pairer: e.rules.phase(next).Pairer,
	}
	h.Initial = [...]pairing.Colour{WhiteFirst: pairing.White, BlackFirst: pairing.Black, NoColours: pairing.NoColour}[e.rules.Colours]
	h.gather()
	h.replay()
	h.separate()
	return h
}

func (h *history) id(member int32) ID { return h.event.id(h.who[member]) }

// gather finds the members, and numbers them among those who have arrived.
func (h *history) gather() {
	e, past := h.event, h.Round-1
	h.at, h.who = make([]int32, e.size()), make([]int32, 0, e.size())
	h.Players = make([]pairing.Player, e.size())
	var arrived int32
	due := e.due()
	for _, p := range e.seedOrder(h.Round) {
		if !due[p] {
			h.at[p] = pairing.Nobody
			if slices.ContainsFunc(e.rounds[:past], func(r *round) bool { return r.seat(p).tookPart() }) {
				arrived++
			}
			continue
		}
		arrived++
		h.Players[len(h.who)].Number = arrived
		h.at[p], h.who = int32(len(h.who)), append(h.who, p)
	}
	h.Players = h.Players[:len(h.who)]
}

// separate numbers the bans in force and the players' groups.
func (h *history) separate() {
	e := h.event
	for i, ban := range e.rules.Forbidden {
		if h.Round < ban.From || ban.To != 0 && h.Round > ban.To {
			continue
		}
		for _, id := range ban.Players {
			if m := h.at[e.roster.index[id]]; m != pairing.Nobody {
				h.Players[m].Bans = append(h.Players[m].Bans, int32(i))
			}
		}
	}
	numbers := map[string]int32{}
	for p, m := range h.at {
		names := e.roster.players[p].Groups
		if m == pairing.Nobody || len(names) == 0 {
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

func (h *history) meetings(a, b int32) int {
	n := 0
	for _, m := range h.Players[a].Met {
		if m == b {
			n++
		}
	}
	return n
}

// standings returns the table before the round, with level players in the
// round's seed order. Before round 1 that order is all there is.
func (h *history) standings() (*tiebreak.Standings, error) {
	if h.table == nil {
		e := h.event
		list := e.rules.TieBreaks
		if e.started == 0 {
			list = nil
		}
		table, err := tiebreak.Rank(e.crosstable(e.started, e.seedOrder(h.Round)), list)
		if err != nil {
			return nil, err
		}
		h.table = &table
	}
	return h.table, nil
}
