package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
)

// Active reports whether a player is still in the event: entered, and neither
// withdrawn nor disqualified as of the next round. One with a bye granted for it
// is active, and so is one who has reached Rules.Threshold.
func (e *Event) Active(player ID) bool {
	p, ok := e.facts.Find(player)
	return ok && e.facts.IsIn(p, e.facts.Started()+1)
}

// Withdraw takes a player out of the event now. They stay in the standings and
// in their opponents' tie-breaks. If their game in the current round has no
// result, they forfeit it; should it have been finished after all, Report
// replaces the forfeit. A game that their opponent has forfeited by leaving
// first stays won, unless Rules.BothMayForfeit makes it a loss for both. In the
// cut, they forfeit their next match.
func (e *Event) Withdraw(player ID) error {
	p, f := e.find(player)
	if f != nil {
		return f
	}
	if e.seeded(player) {
		if err := e.cut.Withdraw(player); err != nil {
			return err
		}
	}
	if e.rules.BothMayForfeit && e.cut == nil {
		e.facts.ForfeitToo(p)
	}
	e.facts.Withdraw(p)
	return nil
}

// WithdrawAfter notes that a player will leave after a round, the current one or
// a later one, in place of any round noted before. Their game in it is still
// expected.
func (e *Event) WithdrawAfter(round int, player ID) error {
	p, f := e.find(player)
	if f != nil {
		return f
	}
	var faults core.Collector
	faults.Add(e.checkRound(round), e.beforeCut())
	if round < e.facts.Started() {
		faults.Add(core.Faultf(ErrStarted, "round %d has started since", e.facts.Started()).For(player).InRound(round))
	}
	if faults != nil {
		return faults.Err()
	}
	e.facts.WithdrawAfter(p, round)
	return nil
}

// Reenter brings a player back from the next round on, or from the one after it
// if they have a penalty bye to serve, and cancels a withdrawal that they had
// announced. A forfeit stays until it is reported or corrected.
func (e *Event) Reenter(player ID) error {
	p, f := e.find(player)
	if f != nil {
		return f
	}
	if e.facts.Disqualified(p) != 0 {
		return e.rules.cite(core.Faultf(ErrDisqualified, "%s has been disqualified", player).For(player))
	}
	if e.seeded(player) {
		if err := e.cut.Reenter(player); err != nil {
			return err
		}
	}
	e.facts.Reenter(p)
	return nil
}
