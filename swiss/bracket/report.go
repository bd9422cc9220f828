package bracket

import "github.com/arbiter/arbiter/internal/core"

// Report enters the result of a match. Sending the same result again does
// nothing; another one gets [ErrReported], and needs [Bracket.Correct]. A
// result takes the place of the forfeit that a withdrawal gave, so a loser's
// result and their leaving may be entered in either order.
//
// In double elimination two players may meet again. A result is for their latest
// match unless it names one, so use [Result.In] where it may be sent twice: the
// second copy of a grand final's result would otherwise decide the reset.
func (b *Bracket) Report(r Result) error { return b.enter(r, false) }

// Correct enters the result of a match, whether or not it has one. If that
// would change who plays in a later match that has a reported result, it
// returns an [ErrDependent] fault for each such match: clear those first, in
// the order given. A correction that keeps the winner always succeeds.
func (b *Bracket) Correct(r Result) error { return b.enter(r, true) }

func (b *Bracket) enter(r Result, overwrite bool) error {
	n, faults := b.find(r.First, r.Second, r.Match)
	if faults = append(faults, r.faults(b.rules)...); faults != nil {
		return faults
	}
	nd := &b.nodes[n]
	pair := nd.pair()
	entered := b.reportOf(r, pair)
	switch {
	case nd.winner == unknown:
		nd.report = entered
		b.settle(n, entered.winner, nil)
		return nil
	case nd.isReported() && nd.report != entered && !overwrite:
		first, second := b.seeds[pair[0]], b.seeds[pair[1]]
		return core.Faultf(ErrReported, "the match of %q and %q already has another result", first, second).
			For(first, second).InRound(b.matchID(n).Round)
	case nd.winner == entered.winner:
		nd.report = entered
		return nil
	}
	return b.revise(n, func(reports pending) { reports[b.meeting(pair, n)] = pendingReport{entered, n} })
}

// Clear removes the latest reported result, if any, between two players. It
// returns [ErrDependent] as [Bracket.Correct] does.
func (b *Bracket) Clear(first, second ID) error {
	n, faults := b.find(first, second, MatchID{})
	if faults != nil {
		return faults
	}
	pair := b.nodes[n].pair()
	for m := range b.path(pair[0]) {
		if b.nodes[m].pair() == pair && b.nodes[m].isReported() {
			n = m
		}
	}
	return b.revise(n, func(reports pending) { delete(reports, b.meeting(pair, n)) })
}

// find returns a match between two players: the one named, or else their latest.
func (b *Bracket) find(first, second ID, named MatchID) (int, Faults) {
	// Nearly always it is the match that a player stands in now. In a large field
	// the cost is in looking up an ID, so that is done at most once.
	n, ok := b.matchAt(named)
	if named == (MatchID{}) && len(b.nodes) > 0 {
		n, ok = int(b.players[b.index[first]].node), true
	}
	if ok && b.isBetween(n, first, second) {
		return n, nil
	}
	pair, faults := b.pair(first, second)
	if faults != nil {
		return 0, faults
	}
	latest, met := 0, false
	for n := range b.path(pair[0]) {
		if b.nodes[n].pair() == pair {
			latest, met = n, true
		}
	}
	if !met || named != (MatchID{}) {
		return 0, Faults{notPaired(first, second, named)}
	}
	return latest, nil
}

func (b *Bracket) isBetween(n int, first, second ID) bool {
	nd := &b.nodes[n]
	x, y := b.id(nd.seats[0]), b.id(nd.seats[1])
	return nd.isMatch() && (x == first && y == second || x == second && y == first)
}

// pair returns the indexes of two different players, the better seed first.
func (b *Bracket) pair(first, second ID) (pair [2]int32, faults Faults) {
	for i, id := range [2]ID{first, second} {
		var f *Fault
		if pair[i], f = b.player(id); f != nil {
			faults = append(faults, f)
		}
	}
	if faults == nil && first == second {
		faults = Faults{core.Faultf(ErrRepeatedPlayer, "%q is on both sides of a match", first).For(first)}
	}
	return [2]int32{min(pair[0], pair[1]), max(pair[0], pair[1])}, faults
}

func notPaired(first, second ID, named MatchID) *Fault {
	if named != (MatchID{}) {
		return core.Faultf(ErrNotPaired, "%q and %q do not meet in match %v", first, second, named).For(first, second)
	}
	return core.Faultf(ErrNotPaired, "%q and %q have no match with each other", first, second).For(first, second)
}

// reportOf returns a valid result between a pair as it is stored.
func (b *Bracket) reportOf(r Result, pair [2]int32) report {
	if r.First != b.seeds[pair[0]] {
		r = r.reversed()
	}
	winner := nobody
	switch r.Winner {
	case r.First:
		winner = pair[0]
	case r.Second:
		winner = pair[1]
	}
	return report{winner: winner, outcome: r.Outcome, unrated: r.Unrated, games: r.Games, scores: r.Scores}
}
