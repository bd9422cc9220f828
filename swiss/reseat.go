package swiss

import (
	"cmp"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// SetTable moves a player's game in a round that has started to a table. A game
// that is there takes the table left free. Opponents and results stay as they are.
func (e *Event) SetTable(round int, player ID, table int) error {
	p, f := e.find(player)
	if f = cmp.Or(f, e.checkStarted(round)); f != nil {
		return f
	}
	if table < 1 || table > maxTable {
		return invalid("Table", "the table %d is outside 1 to %d", table, maxTable)
	}
	seat := e.facts.Seat(round, p)
	if !seat.IsGame() {
		return noGame(player, round)
	}
	games := slices.Clone(e.facts.Games(round))
	moved := &games[seat.Game()]
	if there := slices.IndexFunc(games, func(g ledger.Game) bool { return int(g.Table) == table }); there >= 0 {
		games[there].Table = moved.Table
	}
	moved.Table = int32(table)
	slices.SortFunc(games, func(a, b ledger.Game) int { return cmp.Compare(a.Table, b.Table) })
	e.facts.SetGames(round, games)
	return nil
}

func noGame(player ID, round int) *Fault {
	return core.Faultf(ErrNotPaired, "%s has no game in this round", player).For(player).InRound(round)
}

// SwapSeats makes two players change places in the current round: each takes the
// other's table, colour and opponent, or the pairing bye. Two who play each other
// change colours. Their games must have no result; the other tables' results stand.
//
// The new games are judged as [Event.Start] judges a hand-made round: the error
// lists each absolute rule that they break, unless it is among the waivers, which
// are stored with the round. [Event.CheckRound] then tells where the round departs
// from the rules' own pairing. A second call swaps the players back.
func (e *Event) SwapSeats(round int, a, b ID, waivers ...Waiver) error {
	if f := e.checkCurrent(round); f != nil {
		return f
	}
	if a == b {
		return cmp.Or(e.checkMovable(round, a), core.Faultf(ErrRepeatedPlayer, "%s is named twice", a).For(a))
	}
	var faults core.Collector
	faults.Add(e.checkMovable(round, a), e.checkMovable(round, b))
	for _, w := range waivers {
		faults.Add(e.checkWaiver(w))
	}
	if faults != nil {
		return faults.Err()
	}
	next := e.compact().Clone()
	changed := next.swapSeats(round, next.known(a), next.known(b))
	var accepted []Waiver
	for _, w := range next.facts.Waivers(round) {
		accepted = append(accepted, Waiver(w))
	}
	// Of the round's byes, only one that has changed hands is judged anew.
	concernsOthers := func(f *Fault) bool { return !slices.Contains(f.Players, a) && !slices.Contains(f.Players, b) }
	breaches := slices.DeleteFunc(next.before(round).history().breaches(changed), concernsOthers)
	if breaches = unwaived(breaches, slices.Concat(accepted, waivers)); breaches != nil {
		return breaches
	}
	for _, w := range waivers {
		next.facts.AddWaiver(ledger.Waiver(w.in(round)))
	}
	*e = *next
	return nil
}

// checkMovable returns why a player cannot leave their seat in the current round.
func (e *Event) checkMovable(round int, id ID) *Fault {
	p, f := e.find(id)
	if f != nil {
		return f
	}
	switch g, _ := e.facts.GameOf(round, p); {
	case !e.facts.Seat(round, p).TookPart():
		return noGame(id, round)
	case g == nil && !e.facts.IsIn(p, round+1):
		return core.Faultf(ErrAbsentPlayer, "%s has left the event", id).For(id).InRound(round)
	case g != nil && g.Outcome != Pending:
		first, second := e.facts.ID(g.Players[0]), e.facts.ID(g.Players[1])
		return core.Faultf(ErrReported, "%s against %s has a result", first, second).For(first, second).InRound(round)
	}
	return nil
}

// swapSeats returns the games that it has changed, and all of the pairing's byes.
func (e *Event) swapSeats(round int, a, b ledger.Index) (changed resolved) {
	other := map[ledger.Index]ledger.Index{a: b, b: a}
	games, byes := slices.Clone(e.facts.Games(round)), e.facts.Byes(round)
	for i := range games {
		g, was := &games[i], games[i].Players
		for side, p := range was {
			if q, swapped := other[p]; swapped {
				g.Players[side] = q
			}
		}
		if g.Players != was {
			changed.games = append(changed.games, *g)
		}
	}
	e.facts.SetGames(round, games)
	for _, bye := range byes {
		if q, swapped := other[bye.Player]; swapped {
			bye.Player = q
			e.facts.SetBye(round, bye)
		}
		if !bye.Kind.Grantable() {
			changed.byes = append(changed.byes, bye)
		}
	}
	return changed
}
