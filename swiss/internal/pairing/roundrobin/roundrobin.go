// Package roundrobin pairs a round of an event in which everyone meets everyone,
// by the Berger tables (FIDE Handbook C.05, Annex 1).
package roundrobin

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// Method is a round robin as a [pairing.Method].
type Method struct {
	fide.Basic
	// Cycles is how often the tables are played. The colours change with each.
	Cycles int
	// SwapLastTwo plays the last two rounds of the first cycle in reverse order.
	SwapLastTwo bool
	// SkipBanned schedules only the games that no ban forbids.
	SkipBanned bool
}

// Scheduled is true.
func (Method) Scheduled() bool { return true }

// MaxMeetings allows for the rounds before the round robin, since it starts afresh.
func (m Method) MaxMeetings(f *pairing.Field) int { return m.Cycles + f.From - 1 }

// Rounds returns the number that so many players need.
func (m Method) Rounds(players int) int {
	if players < 2 {
		return 0
	}
	return m.Cycles * (players - 1 + players%2)
}

// Pair returns the round of the tables, unless earlier rounds followed another
// schedule.
func (m Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	s, round := f.Schedule(), f.Round-f.From
	if len(s.Slots) < 2 {
		return seat(f, s.Slots, nil), nil
	}
	if m.SkipBanned {
		if bans := s.Bans(); slices.ContainsFunc(bans, func(set []int32) bool { return len(set) > 1 }) {
			games, err := m.aroundBans(f, s, bans)
			return seat(f, s.Slots, games), err
		}
	}
	if rounds := m.Rounds(len(s.Slots)); round >= rounds {
		return pairing.Result{}, endsAfter(f, rounds)
	}
	if m.onSchedule(s) {
		return seat(f, s.Slots, m.berger(len(s.Slots), round).games()), nil
	}
	return m.offSchedule(ctx, f, s)
}

func endsAfter(f *pairing.Field, rounds int) error {
	return core.Faultf(pairing.ErrFinished, "the round robin ends after its %d rounds", rounds).InRound(f.Round)
}

// seat turns games between slots into the round of those who are due.
func seat(f *pairing.Field, slots []pairing.Slot, games []pairing.Pair) pairing.Result {
	res, placed := pairing.Result{Pairs: make([]pairing.Pair, 0, len(games)), Bye: pairing.Nobody}, make([]bool, len(f.Players))
	due := func(s pairing.Slot) bool { return int(s.Player) < len(f.Players) }
	for _, g := range games {
		white, black := slots[g.First], slots[g.Second]
		present, other := white, black
		if !due(white) {
			present, other = black, white
		}
		if !due(present) {
			continue
		}
		placed[present.Player] = true
		if due(other) {
			placed[other.Player] = true
		}
		if due(other) || other.Left {
			res.Pairs = append(res.Pairs, pairing.Pair{First: white.Player, Second: black.Player})
			continue
		}
		note := pairing.NewNote(pairing.NoteBye, pairing.ReasonOpponentAbsent, present.Player, pairing.Nobody)
		note.Others = []int32{other.Player}
		res.Unopposed, res.Notes = append(res.Unopposed, present.Player), append(res.Notes, note)
	}
	for v := range int32(len(placed)) {
		if !placed[v] {
			res.Resting = append(res.Resting, v)
			res.Notes = append(res.Notes, pairing.NewNote(pairing.NoteBye, pairing.ReasonSchedule, v, pairing.Nobody))
		}
	}
	return res
}
