package roundrobin

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/groups"
)

// onSchedule reports whether every game so far was that of the tables, with its colours.
func (m Method) onSchedule(s pairing.Schedule) bool {
	for round, drawn := range s.Drawn {
		tables := m.berger(len(s.Slots), round)
		for _, g := range drawn {
			if !tables.has(g) {
				return false
			}
		}
	}
	return true
}

// offSchedule returns the next round of an event that has left the tables. They
// still serve if none of their games in the rest of this cycle has been drawn in
// it. Two who meet again change colours.
func (m Method) offSchedule(ctx context.Context, f *pairing.Field, s pairing.Schedule) (res pairing.Result, err error) {
	round, cycleRounds := len(s.Drawn), m.Rounds(len(s.Slots))/m.Cycles
	cycle := round / cycleRounds
	drawn := map[pairing.Pair]int{}
	for _, g := range slices.Concat(s.Drawn...) {
		drawn[g]++
	}
	inThisCycle := func(g pairing.Pair) bool { return drawn[g]+drawn[reversed(g)] > cycle }
	tablesServe := true
	for later := round; later < (cycle+1)*cycleRounds && tablesServe; later++ {
		tablesServe = !slices.ContainsFunc(m.berger(len(s.Slots), later).games(), inThisCycle)
	}
	var next pairing.Result
	if tablesServe {
		next.Pairs = m.berger(len(s.Slots), round).games()
	} else {
		next, err = gamesLeft(ctx, f, s, cycleRounds, inThisCycle)
	}
	for i, g := range next.Pairs {
		if drawn[g] > drawn[reversed(g)] {
			next.Pairs[i] = reversed(g)
		}
	}
	res = seat(f, s.Slots, next.Pairs)
	// Of the notes on a score group, only a look-ahead in doubt concerns a round robin.
	if len(next.Notes) > 0 && next.Notes[0].Reason == pairing.ReasonSearchLimit {
		res.Notes = append(res.Notes, next.Notes[0])
	}
	return res, err
}

// gamesLeft returns a round of games between slots that this cycle still lacks.
// It pairs the slots as one score group, whose look-ahead, in a field of up to
// 32, takes a round that leaves the rest of the cycle pairable.
func gamesLeft(ctx context.Context, f *pairing.Field, s pairing.Schedule, cycleRounds int, inThisCycle func(pairing.Pair) bool) (pairing.Result, error) {
	round := f.Round - f.From
	slots := &pairing.Field{
		Players: make([]pairing.Player, len(s.Slots)), Initial: cmp.Or(f.Initial, pairing.White),
		Round: round%cycleRounds + 1, Rounds: cycleRounds,
	}
	for _, g := range slices.Concat(s.Drawn...) {
		white, black := &slots.Players[g.First], &slots.Players[g.Second]
		white.Colours, black.Colours = append(white.Colours, pairing.White), append(black.Colours, pairing.Black)
		if inThisCycle(g) && !slices.Contains(white.Met, g.Second) {
			white.Met, black.Met = append(white.Met, g.Second), append(black.Met, g.First)
		}
	}
	// In an odd field, a round without a game was a rest, and each has one a cycle.
	players := make([]int32, len(s.Slots))
	slots.FewestByes = int32(round)
	for i, slot := range s.Slots {
		players[i], slots.Players[i].Byes = slot.Player, int32(round-len(slots.Players[i].Colours))
		slots.FewestByes = min(slots.FewestByes, slots.Players[i].Byes)
	}
	res, err := groups.Pair(ctx, slots.ByFewestByes(), groups.Fold)
	return res, pairing.Renumber(err, players)
}

func reversed(g pairing.Pair) pairing.Pair { return pairing.Pair{First: g.Second, Second: g.First} }
