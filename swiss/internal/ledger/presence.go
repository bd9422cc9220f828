package ledger

import (
	"maps"
	"slices"

	"github.com/arbiter/arbiter/tiebreak"
)

// presence is one player's comings and goings. The zero value is a player who
// has been there throughout. Its slice is shared by clones, so never changed.
type presence struct {
	missed int    // rounds before entry
	moves  []Move // ascending, at most one a round
	// disqualified is the round from which the player is out for good, or 0. It
	// overrules the moves and leaves them as they are, so that it can be undone.
	disqualified int
}

// Move takes a player out of the event, or back in, from a round on.
type Move struct {
	Round     int
	Out       bool
	Announced bool // for this very round, so Undo leaves it there
}

// last returns the move in force in a round; the zero move if there is none.
func (pr presence) last(round int) Move {
	var last Move
	for _, m := range pr.moves {
		if m.Round <= round {
			last = m
		}
	}
	return last
}

func (pr presence) without(round int) presence {
	return pr.cancel(func(m Move) bool { return m.Round == round })
}

// upTo cancels whatever was announced for later rounds.
func (pr presence) upTo(round int) presence {
	return pr.cancel(func(m Move) bool { return m.Round > round })
}

func (pr presence) cancel(which func(Move) bool) presence {
	pr.moves = slices.DeleteFunc(slices.Clone(pr.moves), which)
	return pr
}

func (pr presence) with(m Move) presence {
	pr = pr.without(m.Round)
	pr.moves = append(pr.moves, m)
	slices.SortFunc(pr.moves, func(a, b Move) int { return a.Round - b.Round })
	return pr
}

func (l *Ledger) setPresence(p Index, pr presence) {
	if pr.missed == 0 && len(pr.moves) == 0 && pr.disqualified == 0 {
		delete(l.presence, p)
		return
	}
	if l.presence == nil {
		l.presence = map[Index]presence{}
	}
	l.presence[p] = pr
}

// setMove replaces the player's move in m's round, and keeps m only if it
// changes anything. So a drop and its reinstatement leave no trace.
func (l *Ledger) setMove(p Index, m Move) {
	l.setPresence(p, l.presence[p].without(m.Round))
	leaves := m.Out && !l.Withdrawn(p, m.Round)
	returns := !m.Out && l.droppedOut(p, l.presence[p], m.Round)
	if leaves || returns {
		l.AddMove(p, m)
	}
}

// AddMove keeps a move as it is, in place of any in its round.
func (l *Ledger) AddMove(p Index, m Move) { l.setPresence(p, l.presence[p].with(m)) }

// SetMissed says how many rounds went by before a player entered.
func (l *Ledger) SetMissed(p Index, rounds int) {
	pr := l.presence[p]
	pr.missed = rounds
	l.setPresence(p, pr)
}

// SetDisqualified says from which round a player is disqualified; 0 is not at all.
func (l *Ledger) SetDisqualified(p Index, round int) {
	pr := l.presence[p]
	pr.disqualified = round
	l.setPresence(p, pr)
}

// Movers returns those who came late, left or were disqualified, in order of entry.
func (l *Ledger) Movers() []Index { return slices.Sorted(maps.Keys(l.presence)) }

// Moves returns a player's, by round.
func (l *Ledger) Moves(p Index) []Move { return l.presence[p].moves }

// Missed returns the number of rounds before a player entered.
func (l *Ledger) Missed(p Index) int { return l.presence[p].missed }

// Disqualified returns the round from which a player is, or 0.
func (l *Ledger) Disqualified(p Index) int { return l.presence[p].disqualified }

// Away reports whether a round lies before a player's entry, or after a withdrawal
// or disqualification. Unlike IsIn, it does not depend on any result.
func (l *Ledger) Away(p Index, round int) bool {
	pr := l.presence[p]
	return round <= pr.missed || pr.last(round).Out || pr.disqualifiedIn(round)
}

// Withdrawn reports whether a withdrawal is in force in a round.
func (l *Ledger) Withdrawn(p Index, round int) bool { return l.presence[p].last(round).Out }

func (pr presence) disqualifiedIn(round int) bool {
	return pr.disqualified != 0 && pr.disqualified <= round
}

// droppedOut reports whether a player is out in a round by withdrawal or no-show.
func (l *Ledger) droppedOut(p Index, pr presence, round int) bool {
	last := pr.last(round)
	return last.Out || l.rules.NoShowPenalty && l.outForNoShow(p, round, last.Round)
}

// IsOut reports whether a player who has entered is out of the event in a round.
func (l *Ledger) IsOut(p Index, round int) bool {
	pr := l.presence[p]
	return pr.disqualifiedIn(round) || l.droppedOut(p, pr, round)
}

// IsIn reports whether a player belongs to the event in a round.
func (l *Ledger) IsIn(p Index, round int) bool { return l.isIn(p, l.presence[p], round) }

// isIn spares a caller who has the player's presence the look-up, which is most of
// the work.
func (l *Ledger) isIn(p Index, pr presence, round int) bool {
	return pr.missed < round && !pr.disqualifiedIn(round) && !l.droppedOut(p, pr, round)
}

// Due says of each player whether they are to be paired in the next round: in the
// event, with no bye granted, no penalty to serve and the threshold not reached.
func (l *Ledger) Due() []bool {
	round, due := l.started+1, make([]bool, l.Len())
	r := l.round(round)
	for i, id := range l.list().ids {
		due[i] = id != "" && r.seat(Index(i)) == NoSeat
	}
	if l.rules.NoShowPenalty {
		for i := range due {
			due[i] = due[i] && l.IsIn(Index(i), round) && !l.PenaltyDue(Index(i), round)
		}
		return l.dropFinished(due)
	}
	// Without that rule only a move can keep a player out, and few have one.
	for p, pr := range l.presence {
		due[p] = due[p] && l.isIn(p, pr, round)
	}
	return l.dropFinished(due)
}

// Withdraw takes a player out from the next round on, and forfeits their open game.
func (l *Ledger) Withdraw(p Index) {
	l.setPresence(p, l.presence[p].upTo(l.started))
	l.setMove(p, Move{Round: l.started + 1, Out: true})
	l.forfeitOpenGame(p)
}

func (l *Ledger) forfeitOpenGame(p Index) {
	if g, side := l.GameOf(l.started, p); g != nil && g.Outcome == tiebreak.Pending {
		l.Results(l.started)[l.Seat(l.started, p).Game()].forfeit(side)
	}
}

// WithdrawAfter announces a player's last round, in place of any announced before.
func (l *Ledger) WithdrawAfter(p Index, round int) {
	announcedBefore := func(m Move) bool { return m.Out && m.Announced && m.Round > l.started }
	l.setPresence(p, l.presence[p].upTo(round+1).cancel(announcedBefore))
	l.setMove(p, Move{Round: round + 1, Out: true, Announced: true})
}

// Reenter brings a player back from the next round on, or after their penalty bye.
func (l *Ledger) Reenter(p Index) {
	next := l.started + 1
	l.setPresence(p, l.presence[p].upTo(next))
	l.setMove(p, Move{Round: next})
	if l.PenaltyDue(p, next) {
		l.setMove(p, Move{Round: next + 1, Announced: true})
	}
}

// Admit makes a player who is in the event from the next round on belong to the
// current round too.
func (l *Ledger) Admit(p Index) {
	l.SetMissed(p, min(l.Missed(p), l.started-1))
	l.setMove(p, Move{Round: l.started})
	l.setMove(p, Move{Round: l.started + 1})
}

// Disqualify takes a player out for good, and forfeits their open game.
func (l *Ledger) Disqualify(p Index) {
	if l.Disqualified(p) == 0 {
		l.SetDisqualified(p, l.started+1)
		l.forfeitOpenGame(p)
	}
}

// ReopenDisqualified takes back the forfeit that Disqualify entered, if no round
// has started since. A round robin's excused forfeits, and those of a player who
// has also withdrawn, are not its doing.
func (l *Ledger) ReopenDisqualified(p Index) {
	next := l.started + 1
	g, side := l.GameOf(l.started, p)
	if l.Disqualified(p) != next || g == nil || l.Withdrawn(p, next) {
		return
	}
	if lostByLeaving := g.ByWithdrawal && !g.Excused && g.wonBy(1-side); !lostByLeaving {
		return
	}
	reopened := &l.Results(l.started)[l.Seat(l.started, p).Game()]
	*reopened = g.Reopened()
	// An opponent who has left since had the game won, and now forfeits it.
	opponent := g.Players[1-side]
	last := l.presence[opponent].last(next)
	if withdrew := last.Out && !last.Announced; withdrew || l.Disqualified(opponent) != 0 {
		reopened.forfeit(1 - side)
	}
}

// Reinstate lifts a disqualification. For any rounds that have started since, it
// leaves the player withdrawn.
func (l *Ledger) Reinstate(p Index) {
	from, next := l.Disqualified(p), l.started+1
	l.SetDisqualified(p, 0)
	if from == 0 || from == next {
		return
	}
	returns := !l.Withdrawn(p, next)
	l.setPresence(p, l.presence[p].cancel(func(m Move) bool { return m.Round >= from && m.Round <= next }))
	l.setMove(p, Move{Round: from, Out: true})
	if returns {
		l.setMove(p, Move{Round: next})
	}
}
