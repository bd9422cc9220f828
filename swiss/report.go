package swiss

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// Report enters results of a round, all or none, in any order. Sending a result
// again does nothing; sending another for the same game is [ErrReported].
func (e *Event) Report(round int, results ...Result) error {
	return e.enterResults(round, results, false)
}

// Correct replaces results of any round that has started, all or none;
// [NoResult] takes one back. Later pairings stand, and so does the cut:
// [Event.CheckCut] says whether it still has the right players. Under Rules.FinalResults it
// returns [ErrFinalResult] once the next round or the cut has started.
func (e *Event) Correct(round int, results ...Result) error {
	return e.enterResults(round, results, true)
}

func (e *Event) enterResults(number int, results []Result, correcting bool) error {
	if f := e.checkStarted(number); f != nil {
		return f
	}
	type change struct {
		index int
		old   ledger.Game
	}
	var faults core.Collector
	// To go back on a fault, a game that was pending needs only its index.
	var changes []change
	var room [64]int32 // spares most rounds an allocation
	filled := slices.Grow(room[:0], len(results))
	games := e.facts.Results(number)
	var seen map[int]bool // only corrections could overwrite one another
	if correcting {
		seen = map[int]bool{}
	}
	for guess, r := range results {
		i, f := e.locate(number, &r, guess)
		if f != nil {
			faults.Add(f.InRound(number))
			continue
		}
		next := withResult(&games[i], &r)
		if f := e.mayReplace(number, &games[i], &next, correcting && !seen[i]); f != nil {
			faults.Add(f.For(r.First, r.Second).InRound(number))
			continue
		}
		if correcting {
			seen[i] = true
		}
		if games[i].Outcome == Pending && !correcting && !e.rules.NoShowPenalty {
			filled = append(filled, int32(i))
		} else {
			changes = append(changes, change{i, games[i]})
		}
		games[i] = next
	}
	if faults != nil {
		for _, c := range slices.Backward(changes) {
			games[c.index] = c.old
		}
		for _, i := range filled {
			games[i] = games[i].Reopened()
		}
		return faults.Err()
	}
	for _, c := range changes {
		e.facts.RevisePenalties(number, &c.old, &games[c.index])
	}
	return nil
}

// locate checks a result, finds its game and turns it to the game's order.
func (e *Event) locate(number int, r *Result, guess int) (int, *Fault) {
	i, side, f := e.findGame(number, r.First, r.Second, guess)
	if f == nil {
		f = r.check(&e.rules)
	}
	if f == nil && side == 1 {
		*r = r.swapped()
	}
	return i, f
}

// findGame returns the index of the game between two players, and the first one's
// side. It tries a guess first, since a whole round often comes in table order.
func (e *Event) findGame(number int, a, b ID, guess int) (index, side int, f *Fault) {
	if games := e.facts.Games(number); guess < len(games) {
		first, second := e.facts.ID(games[guess].Players[0]), e.facts.ID(games[guess].Players[1])
		if first == a && second == b {
			return guess, 0, nil
		} else if first == b && second == a {
			return guess, 1, nil
		}
	}
	p, f := e.find(a)
	if f != nil {
		return 0, 0, f
	}
	if g, side := e.facts.GameOf(number, p); g != nil && e.facts.ID(g.Players[1-side]) == b {
		return e.facts.Seat(number, p).Game(), side, nil
	}
	if _, f := e.find(b); f != nil {
		return 0, 0, f
	}
	return 0, 0, core.Faultf(ErrNotPaired, "%s was not paired with %s", a, b).For(a, b)
}

func (e *Event) mayReplace(number int, old, next *ledger.Game, correcting bool) *Fault {
	if old.Outcome == Pending || *old == *next {
		return nil
	}
	a, b := e.facts.ID(old.Players[0]), e.facts.ID(old.Players[1])
	switch {
	case !correcting && !old.ByWithdrawal:
		return core.Faultf(ErrReported, "%s against %s has another result already", a, b)
	case e.rules.FinalResults && (number < e.facts.Started() || e.cut != nil):
		return e.rules.cite(core.Faultf(ErrFinalResult, "%s against %s cannot be corrected now that the next round has started", a, b))
	}
	return nil
}
