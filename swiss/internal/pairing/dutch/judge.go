package dutch

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// Judge compares a round paired elsewhere with the rules' answer. It returns a
// Departure for the first bracket that differs, and a WrongColours for each pair
// that is the wrong way round; nothing if the round is the answer. The order of
// the pairs does not matter.
//
// The round must give everyone one opponent or the bye, and keep C1 to C3 and
// the bans. If it does not, the error is a fault of core.ErrInvalid. The only
// other error is that of ctx.
func Judge(ctx context.Context, f *pairing.Field, pairs []pairing.Pair, bye int32) ([]Note, error) {
	e := newEngine(ctx, f)
	opponents, ok := e.opponents(pairs, bye)
	if !ok {
		return nil, core.Faultf(core.ErrInvalid, "only a complete round that keeps C1 to C3 can be judged")
	}
	if err := e.checkField(); err != nil {
		return nil, err
	}
	if e.findDeparture(opponents); e.err != nil {
		return nil, e.err
	}
	for _, p := range pairs {
		high, low := fide.ByRank(f, p.First, p.Second)
		c, step := fide.Allocate(f, high, low, e.players[high].Preference, e.players[low].Preference)
		if c != pairing.NoColour && fide.Seated(high, low, c) != p {
			e.notes = append(e.notes, Note{Kind: WrongColours, Step: step, Player: p.First, Other: p.Second, Score: f.Players[low].Score})
		}
	}
	return e.notes, nil
}

// opponents returns each player's, and whether the round is complete and legal.
func (e *engine) opponents(pairs []pairing.Pair, bye int32) ([]int32, bool) {
	n := int32(len(e.players))
	opponents, seen := make([]int32, n), make([]bool, n)
	seat := func(v, opponent int32) bool {
		if v < 0 || v >= n || seen[v] {
			return false
		}
		seen[v], opponents[v] = true, opponent
		return true
	}
	for _, p := range pairs {
		if !seat(p.First, p.Second) || !seat(p.Second, p.First) || !e.legal(p.First, p.Second) {
			return nil, false
		}
	}
	if bye != nobody && (!seat(bye, nobody) || !e.unbarred(bye)) {
		return nil, false
	}
	return opponents, !slices.Contains(seen, false)
}

func (e *engine) findDeparture(opponents []int32) {
	right, given := e.newBracket(), e.newBracket()
	places := make([]int32, len(opponents))
	var floaters []int32
	for g := range e.groups {
		e.open(right, g, floaters)
		e.open(given, g, floaters)
		if e.solve(right); e.err != nil {
			return
		}
		for i, v := range given.members {
			places[v] = int32(i)
			// Each pair is met at its lower player, who must be a resident.
			if w := opponents[v]; w != nobody && i >= given.movers && int(places[w]) < i && given.members[places[w]] == w {
				given.join(int32(i), places[w])
			}
		}
		for i, j := range right.mate {
			if j == given.mate[i] {
				continue
			}
			other := nobody
			if j != nobody {
				other = right.members[j]
			}
			e.note(right, Departure, e.worseOn(given, right), right.members[i], other)
			return
		}
		floaters = right.appendFloaters(floaters[:0])
	}
}

// worseOn returns the first criterion on which two candidates differ, or 0.
func (e *engine) worseOn(given, right *bracket) uint8 {
	if !e.completable(given.appendFloaters(nil), given.group+1) {
		return 5 // the round as given shows that C4 holds
	}
	a, b := e.measure(given), e.measure(right)
	for c := range a {
		if !slices.Equal(a[c], b[c]) {
			return uint8(c)
		}
	}
	return 0
}

// measure returns, for each of C6 to C21, the scores or the ones that it counts.
func (e *engine) measure(b *bracket) (values [22][]int64) {
	put := func(criterion int, times uint8, value int64) {
		for range times {
			values[criterion] = append(values[criterion], value)
		}
	}
	floaters := b.appendFloaters(nil)
	for at, j := range b.mate {
		i, v := int32(at), b.members[at]
		score := e.f.Players[v].Score
		if j == nobody {
			put(6, 1, 1)
			put(7, 1, score)
		} else if j > i {
			c := e.colourFaults(v, b.members[j])
			for n, times := range []uint8{c.wide, c.third, c.denied, c.strong} {
				put(10+n, times, 1)
			}
		}
		for round := range 2 {
			switch down := j == nobody && e.players[v].floats[round] == pairing.Down; {
			case down && b.isMover(i):
				put(18+2*round, 1, score)
			case down:
				put(14+2*round, 1, 1)
			case j != nobody && b.isMover(i) && e.players[b.members[j]].floats[round] == pairing.Up:
				put(15+2*round, 1, 1)
				put(19+2*round, 1, score)
			}
		}
	}
	if b.group+1 < len(e.groups) {
		next := e.newBracket()
		e.open(next, b.group+1, floaters)
		e.solve(next)
		for _, v := range next.appendFloaters(nil) {
			put(8, 1, e.f.Players[v].Score)
		}
	}
	if len(floaters) == 1 && e.settlesBye(b) {
		put(9, 1, int64(e.f.Players[floaters[0]].Unplayed))
	}
	return values
}
