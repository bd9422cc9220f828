package ledger

import "github.com/arbiter/arbiter/tiebreak"

// noShow reports whether the side lost the game by an unexcused absence.
func (g *Game) noShow(side int) bool {
	byAbsence := g.Outcome == tiebreak.Forfeit || g.Outcome == tiebreak.Abandonment
	return byAbsence && !g.Excused && !g.wonBy(side)
}

// ForfeitToo makes a loss for both of the current game, if the player was given it
// because the opponent withdrew after the draw. A round robin's excused forfeit, or
// an opponent's disqualification, is no such withdrawal.
func (l *Ledger) ForfeitToo(p Index) {
	g, side := l.GameOf(l.started, p)
	if g != nil && g.ByWithdrawal && !g.Excused && g.wonBy(side) && l.Disqualified(g.Players[1-side]) == 0 {
		l.Results(l.started)[l.Seat(l.started, p).Game()].forfeit(side)
	}
}

// PenaltyDue reports whether Rules.NoShowPenalty costs a player a round. One who
// is disqualified serves none.
func (l *Ledger) PenaltyDue(p Index, round int) bool {
	if !l.rules.NoShowPenalty || l.rules.Rounds > 0 && round > l.rules.Rounds {
		return false
	}
	g, side := l.GameOf(round-1, p)
	return g != nil && g.noShow(side) && !l.presence[p].disqualifiedIn(round)
}

// RevisePenalties follows a change of result once the next round has started.
// A player who sat it out has a penalty bye just if the result still earns one.
func (l *Ledger) RevisePenalties(round int, old, next *Game) {
	if !l.rules.NoShowPenalty || round >= l.started {
		return
	}
	for side, p := range next.Players {
		earned, earns := old.noShow(side), l.PenaltyDue(p, round+1)
		switch s := l.Seat(round+1, p); {
		case earned && !earns && s == byeSeat(PenaltyBye):
			l.ownRound(round+1).setSeat(p, NoSeat)
		case earns && !earned && s == NoSeat:
			l.ownRound(round+1).setSeat(p, byeSeat(PenaltyBye))
		}
	}
}

// outForNoShow reports whether, before a round, a player's last appearance was a
// no-show whose penalty round is over and that no readmission has followed. A
// no-show in round r costs round r+1, so a readmission counts from round r+2.
func (l *Ledger) outForNoShow(p Index, round, readmitted int) bool {
	for r := min(round-1, l.started); r >= 1 && r+2 > readmitted; r-- {
		g, side := l.GameOf(r, p)
		if g != nil && g.ByWithdrawal && g.Excused {
			continue // a round robin's game, which the player was not expected at
		}
		if l.Seat(r, p).TookPart() {
			return g != nil && g.noShow(side) && round >= r+2
		}
	}
	return false
}
