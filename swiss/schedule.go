package swiss

import (
	"maps"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// keepsGame reports whether a player who has left keeps a scheduled game, to forfeit it.
func (e *Event) keepsGame(p ledger.Index, round int) bool {
	return e.rules.scheduled(round) && e.facts.IsOut(p, round) && !e.facts.PenaltyDue(p, round)
}

// scheduledFrom returns the players, by seed, of a schedule that begins in a round.
func (e *Event) scheduledFrom(round int) []ledger.Index {
	return slices.DeleteFunc(e.seedOrder(round), func(p ledger.Index) bool { return !e.facts.IsIn(p, round) })
}

// scheduleStart returns the first round of the schedule that the next round
// continues, or 0.
func (e *Event) scheduleStart() int {
	started := e.facts.Started()
	from := e.rules.phase(started + 1).From
	if !e.rules.scheduled(started+1) || from > started || started == e.rules.Rounds {
		return 0
	}
	return from
}

// runningSchedule returns the players of that schedule, or nil.
func (e *Event) runningSchedule() []ID {
	if from := e.scheduleStart(); from != 0 {
		return e.facts.IDs(e.scheduledFrom(from))
	}
	return nil
}

func scheduleAltered() *Fault {
	return core.Faultf(ErrStarted, "the change would alter the schedule of the round robin under way")
}

// schedule is pairing.Field.Schedule. It numbers the absent on from the field.
func (v *view) schedule() (s pairing.Schedule) {
	h, e := v.of.h, v.of.h.event
	slots, elsewhere := slices.Repeat([]int32{pairing.Nobody}, e.facts.Len()), v.elsewhere()
	scheduled := e.scheduledFrom(v.From)
	s.Slots, s.Drawn = make([]pairing.Slot, 0, len(scheduled)), make([][]pairing.Pair, 0, v.Round-v.From)
	for _, p := range scheduled {
		if elsewhere[p] {
			continue
		}
		slot := pairing.Slot{Player: v.number(h.at[p])}
		if slot.Player == pairing.Nobody {
			slot = pairing.Slot{Player: int32(len(v.who)), Left: e.keepsGame(p, v.Round)}
			v.who = append(v.who, p)
		}
		slots[p], s.Slots = int32(len(s.Slots)), append(s.Slots, slot)
	}
	games := make([]pairing.Pair, 0, cap(s.Drawn)*(len(s.Slots)/2)) // one block holds all rounds
	for round := v.From; round < v.Round; round++ {
		for _, g := range e.facts.Games(round) {
			if first, second := slots[g.Players[0]], slots[g.Players[1]]; first != pairing.Nobody && second != pairing.Nobody {
				games = append(games, pairing.Pair{First: first, Second: second})
			}
		}
		s.Drawn, games = append(s.Drawn, slices.Clip(games)), games[len(games):]
	}
	s.Bans = func() [][]int32 { return e.bansAmong(slots, v.Round) }
	return s
}

func (b Ban) holdsIn(round int) bool { return b.From <= round && (b.To == 0 || round <= b.To) }

// bansAmong returns the sets of slots that a round keeps apart, given each player's
// slot. Unlike a history's bans they include the absent.
func (e *Event) bansAmong(slots []int32, round int) (sets [][]int32) {
	for _, ban := range e.rules.Forbidden {
		var set []int32
		for _, id := range ban.Players {
			if p, ok := e.facts.Find(id); ok && ban.holdsIn(round) && slots[p] != pairing.Nobody {
				set = append(set, slots[p])
			}
		}
		sets = append(sets, set)
	}
	groups := map[string][]int32{}
	for p, slot := range slots {
		for _, name := range e.facts.Player(ledger.Index(p)).Groups {
			if e.rules.SeparateGroups && name != "" && slot != pairing.Nobody {
				groups[name] = append(groups[name], slot)
			}
		}
	}
	return slices.AppendSeq(sets, maps.Values(groups))
}

// elsewhere says of each player whether they belong to another part of the field:
// those set aside, and any absent player whose games have been against them.
func (v *view) elsewhere() []bool {
	h, facts := v.of.h, &v.of.h.event.facts
	elsewhere := make([]bool, facts.Len())
	for m, p := range h.who {
		elsewhere[p] = v.number(member(m)) == pairing.Nobody
	}
	for _, p := range v.of.setAside {
		elsewhere[p] = true
	}
	for round := v.From; v.Partial && round < v.Round; round++ {
		for _, g := range facts.Games(round) {
			for side, p := range g.Players {
				elsewhere[p] = elsewhere[p] || h.at[p] == noMember && elsewhere[g.Players[1-side]]
			}
		}
	}
	return elsewhere
}
