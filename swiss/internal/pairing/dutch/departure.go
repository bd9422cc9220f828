package dutch

import (
	"context"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Departure finds the first bracket in which a round paired elsewhere differs from
// the rules' answer, and the criterion on which it is worse there. It is nil if the
// games are the same, whatever their order and colours.
//
// The round must give everyone one opponent or the bye, and keep C1 to C3 and the
// bans. If it does not, the error is a fault of core.ErrInvalid. The only other
// error is that of ctx.
func (Method) Departure(ctx context.Context, f *pairing.Field, round pairing.Result) (*pairing.Departure, error) {
	return newEngine(ctx, f).departure(round)
}

func (e *engine) departure(round pairing.Result) (*pairing.Departure, error) {
	opponents, ok := e.opponents(round)
	if !ok {
		return nil, core.Faultf(core.ErrInvalid, "only a complete round that keeps C1 to C3 can be judged")
	}
	if err := e.checkField(); err != nil {
		return nil, err
	}
	right, given := e.newBracket(), e.newBracket()
	places := make([]int32, len(opponents))
	var floaters []int32
	for g := range e.groups {
		e.open(right, g, floaters)
		e.open(given, g, floaters)
		e.solve(right)
		for i, v := range given.members {
			// Each pair is met at its lower player, who must be a resident. The place
			// of an opponent who is not yet a member is stale, or zero.
			places[v] = int32(i)
			if w := opponents[v]; w != nobody && i >= given.mdps && int(places[w]) < i && given.members[places[w]] == w {
				given.join(int32(i), places[w])
			}
		}
		for i := 0; i < len(right.mate) && e.err == nil; i++ {
			if right.mate[i] == given.mate[i] {
				continue
			}
			c := e.worseOn(given, right)
			why := "is worse by criterion C" + strconv.Itoa(int(c))
			if c == candidateOrder {
				why = "is as good, but comes later in the order of candidates"
			}
			if e.err == nil {
				return &pairing.Departure{Player: right.members[i], Score: e.groups[g].score, Cause: why, Article: articles[c]}, nil
			}
		}
		if e.err != nil {
			break
		}
		floaters = right.appendFloaters(floaters[:0])
	}
	return nil, e.err
}

// opponents returns each player's, and whether the round is complete and legal.
func (e *engine) opponents(round pairing.Result) ([]int32, bool) {
	n := int32(len(e.players))
	opponents, seen := make([]int32, n), make([]bool, n)
	seat := func(v, opponent int32) bool {
		if v < 0 || v >= n || seen[v] {
			return false
		}
		seen[v], opponents[v] = true, opponent
		return true
	}
	for _, p := range round.Pairs {
		if !seat(p.First, p.Second) || !seat(p.Second, p.First) || !e.legal(p.First, p.Second) {
			return nil, false
		}
	}
	if round.Bye != nobody && (!seat(round.Bye, nobody) || !e.unbarred(round.Bye)) {
		return nil, false
	}
	return opponents, !slices.Contains(seen, false)
}

// worseOn returns the first criterion on which two candidates differ. The right
// one is the best, so that is where the given one is worse.
func (e *engine) worseOn(given, right *bracket) criterion {
	if !e.completable(given.appendFloaters(nil), given.group+1) {
		return 5 // the round as given shows that C4 holds
	}
	a, b := e.measure(given), e.measure(right)
	for c := range a {
		// The next bracket is solved only now, for floaters who are best on C6. Others
		// might have to meet each other, which the solvers do not expect.
		if next := given.group + 1; c == 8 && next < len(e.groups) {
			a[c], b[c] = e.nextFloaters(given.appendFloaters(nil), next), e.nextFloaters(right.appendFloaters(nil), next)
		}
		if !slices.Equal(a[c], b[c]) {
			return criterion(c)
		}
	}
	return candidateOrder
}

// measure returns, for each of C6 to C21 but C8, the scores or the ones that it counts.
func (e *engine) measure(b *bracket) (values [len(articles)][]int64) {
	put := func(c int, times uint8, value int64) {
		for range times {
			values[c] = append(values[c], value)
		}
	}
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
			case down && b.isMDP(i):
				put(18+2*round, 1, score)
			case down:
				put(14+2*round, 1, 1)
			case j != nobody && b.isMDP(i) && e.players[b.members[j]].floats[round] == pairing.Up:
				put(15+2*round, 1, 1)
				put(19+2*round, 1, score)
			}
		}
	}
	floaters := b.appendFloaters(nil)
	if len(floaters) == 1 && e.settlesBye(b) {
		put(9, 1, int64(e.f.Players[floaters[0]].Unplayed))
	}
	return values
}
