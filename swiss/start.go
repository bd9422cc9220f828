package swiss

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// Start begins the round of a draft. A draft sent twice is [ErrStarted], and one
// made before the event last changed is [ErrStaleDraft]. A draft that was edited
// or made by hand must place every player once, and break no absolute rule that
// it does not waive; the error lists each fault.
func (e *Event) Start(d Draft) error {
	*e = *e.compact()
	if f := e.checkDraft(&d); f != nil {
		return f
	}
	round, faults := e.resolve(&d)
	_, sealed, _ := strings.Cut(d.Basis, ".")
	judgedByPair := faults == nil && sealed == round.seal(d.Waivers)
	if !judgedByPair {
		faults = unwaived(append(faults, e.history().breaches(round)...), d.Waivers)
	}
	if faults != nil {
		return faults
	}
	e.facts.Start(round.games, round.byes)
	for _, w := range d.Waivers {
		e.facts.AddWaiver(ledger.Waiver(w.in(d.Round)))
	}
	return nil
}

// checkDraft returns why a draft comes at the wrong time.
func (e *Event) checkDraft(d *Draft) *Fault {
	switch {
	case d.Round >= 1 && d.Round <= e.facts.Started():
		return core.Faultf(ErrStarted, "it has been started already").InRound(d.Round)
	case d.Round != e.facts.Started()+1:
		return core.Faultf(ErrStaleDraft, "the draft is for round %d, and the next round is %d", d.Round, e.facts.Started()+1).InField("Round")
	case d.Basis != "" && !strings.HasPrefix(d.Basis, e.basis()):
		return core.Faultf(ErrStaleDraft, "the event has changed since the draft was made; pair again").InRound(d.Round)
	}
	return e.checkNext(d.Adjourned)
}

// Undo takes back the pairing of the current round, which the caller names so
// that a request sent twice cannot take back two. It discards no result: with
// any reported it returns [ErrReported], until [Event.Correct] has taken them
// back. Whoever has entered or left during the round does so from that round.
func (e *Event) Undo(round int) error {
	if f := e.checkCurrent(round); f != nil {
		return f
	}
	var faults core.Collector
	for _, g := range e.facts.Games(round) {
		if g.Outcome != Pending && !g.ByWithdrawal {
			a, b := e.facts.ID(g.Players[0]), e.facts.ID(g.Players[1])
			faults.Add(core.Faultf(ErrReported, "%s against %s has a result", a, b).For(a, b).InRound(round))
		}
	}
	if faults != nil {
		return faults.Err()
	}
	e.facts.Undo()
	return nil
}

// Seat puts a player who has entered or come back since the current round was
// paired into that round: against the holder of the pairing bye, who loses it,
// or else with the bye. No other table changes. It is refused if that would
// break an absolute rule, and in a round robin.
func (e *Event) Seat(player ID) error {
	round := e.facts.Started()
	p, f := e.find(player)
	if f = cmp.Or(f, e.beforeCut(), e.checkStarted(round)); f != nil {
		return f
	}
	switch {
	case e.rules.scheduled(round):
		return core.Faultf(ErrStarted, "a round robin has a fixed schedule").For(player).InRound(round)
	case e.facts.Seat(round, p).TookPart():
		return twiceInRound(player).InRound(round)
	case !e.facts.IsIn(p, round+1) || e.facts.PenaltyDue(p, round):
		return core.Faultf(ErrAbsentPlayer, "%s has withdrawn or has a penalty to serve", player).For(player).InRound(round)
	case e.finishedBefore(p, round):
		return core.Faultf(ErrAbsentPlayer, "%s is not to be paired in this round", player).For(player).InRound(round)
	}
	next := e.compact().Clone()
	if err := next.seatWithBye(round, next.known(player)); err != nil {
		return err
	}
	*e = *next
	return nil
}

// seatWithBye gives the newcomer the pairing bye, which makes them one of the
// round's players, and then a game against its other holder if there is one.
func (e *Event) seatWithBye(round int, p ledger.Index) error {
	e.facts.Admit(p)
	holder := ledger.Nobody
	for _, b := range e.facts.Byes(round) {
		if b.Kind == ledger.PairingBye && e.facts.IsIn(b.Player, round+1) {
			holder = b.Player
		}
	}
	bye := ledger.Bye{Player: p, Kind: ledger.PairingBye}
	e.facts.SetBye(round, bye)
	h := e.before(round).history()
	if holder == ledger.Nobody || h.at[holder] == noMember {
		return h.breaches(resolved{byes: []ledger.Bye{bye}}).Err()
	}
	seats := h.pair(h.at[p], h.at[holder])
	g := ledger.Game{Players: [2]ledger.Index{e.known(seats.First), e.known(seats.Second)}, Outcome: Pending}
	if err := h.breaches(resolved{games: []ledger.Game{g}}).Err(); err != nil {
		return err
	}
	games := append(slices.Clone(e.facts.Games(round)), g)
	fixTables(&e.facts, games)
	if f := numberTables(games); f != nil {
		return f
	}
	e.facts.SetGames(round, games)
	return nil
}
