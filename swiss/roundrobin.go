package swiss

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// RoundRobin has everyone meet everyone, by the Berger tables (FIDE C.05, Annex
// 1). The schedule is fixed by the seeding and the players of its first round.
// In an odd field each player has one [Rest], as does a late entry in every
// round. The games of a player who has withdrawn are still paired, and are
// forfeited; the opponent of one who has a bye granted gets a pairing bye.
type RoundRobin struct {
	// Double plays the tables a second time with the colours reversed.
	Double bool
}

// Name returns "round-robin" or "round-robin/double".
func (rr RoundRobin) Name() string {
	if rr.Double {
		return "round-robin/double"
	}
	return "round-robin"
}

// Rounds returns the number of rounds that a field needs.
func (rr RoundRobin) Rounds(players int) int {
	if players < 2 {
		return 0
	}
	return rr.cycles() * (players - 1 + players%2)
}

func (rr RoundRobin) cycles() int {
	if rr.Double {
		return 2
	}
	return 1
}

// Pair returns the scheduled round, or [ErrFinished] after the last.
func (rr RoundRobin) Pair(_ context.Context, f *Field) (Draft, error) {
	h, e := f.h, f.h.event
	from := e.rules.phase(h.Round).From
	players := e.schedule(from)
	if rounds := rr.Rounds(len(players)); h.Round-from >= rounds && len(players) > 1 {
		return Draft{}, core.Faultf(ErrFinished, "the round robin ends after its %d rounds", rounds).InRound(h.Round)
	}
	if len(players)%2 == 1 {
		players = append(players, pairing.Nobody)
	}
	var d Draft
	placed := make([]bool, len(h.who))
	for _, places := range berger(len(players), h.Round-from) {
		a, b := players[places[0]], players[places[1]]
		if a == pairing.Nobody || b == pairing.Nobody {
			continue
		}
		hasA, hasB := f.has(h.at[a]), f.has(h.at[b])
		present, other := a, b
		if !hasA {
			present, other = b, a
		}
		switch {
		case !hasA && !hasB:
			continue
		case hasA && hasB:
			placed[h.at[other]] = true
			fallthrough
		case e.forfeits(other, h.Round):
			d.Pairs = append(d.Pairs, Pair{First: e.id(a), Second: e.id(b)})
		default:
			d.Byes = append(d.Byes, Bye{Player: e.id(present)})
			d.Notes = append(d.Notes, Note{Code: NoteBye, Reason: ReasonOpponentAbsent, Players: []ID{e.id(present)}, Others: []ID{e.id(other)}})
		}
		placed[h.at[present]] = true
	}
	for _, m := range f.members {
		if !placed[m] {
			d.Byes = append(d.Byes, Bye{Player: h.id(m), Kind: Rest})
			d.Notes = append(d.Notes, Note{Code: NoteBye, Reason: ReasonSchedule, Players: []ID{h.id(m)}})
		}
	}
	return d, nil
}

// berger returns the games of a round, counted from 0, for an even number of
// places. The last place stays put while the others turn round it.
func berger(places, round int) [][2]int {
	if places == 0 {
		return nil
	}
	ring := places - 1
	cycle, round := round/ring, round%ring
	pivot := round * (places / 2) % ring
	games := [][2]int{{pivot, ring}}
	if round%2 == 1 {
		games[0] = [2]int{ring, pivot}
	}
	for step := 1; step < places/2; step++ {
		games = append(games, [2]int{(pivot + step) % ring, (pivot - step + ring) % ring})
	}
	if cycle%2 == 1 {
		for i, g := range games {
			games[i] = [2]int{g[1], g[0]}
		}
	}
	return games
}

// forfeits reports whether a player who has left keeps their scheduled game.
func (e *Event) forfeits(p int32, round int) bool {
	return e.scheduled(round) && e.isOut(p, round) && !e.penaltyDue(p, round)
}

func (e *Event) scheduled(round int) bool {
	_, ok := e.rules.phase(round).Pairer.(RoundRobin)
	return ok
}

// schedule returns the players of the round robin that begins in a round.
func (e *Event) schedule(from int) []int32 {
	return slices.DeleteFunc(e.seedOrder(from), func(p int32) bool { return !e.isIn(p, from) })
}

// runningSchedule returns the schedule that the next round continues, or nil.
func (e *Event) runningSchedule() []ID {
	from := e.rules.phase(e.started + 1).From
	if !e.scheduled(e.started+1) || from > e.started || e.started == e.rules.Rounds {
		return nil
	}
	return e.idsOf(e.schedule(from))
}
