package ledger

import "github.com/arbiter/arbiter/tiebreak"

// Threshold is the wins or the losses at which a player has finished. 0 is none.
type Threshold struct{ Wins, Losses int }

// Finish returns the round in which a player reached the threshold, or 0, and
// whether they did so by their wins.
func (l *Ledger) Finish(p Index) (round int, through bool) {
	t := l.rules.Threshold
	if t == (Threshold{}) {
		return 0, false
	}
	wins, losses := 0, 0
	for round := 1; round <= l.started; round++ {
		verdict := tiebreak.Draw // of a round that counts for neither
		switch g, side := l.GameOf(round, p); {
		case g != nil && g.Outcome != tiebreak.Pending:
			verdict = g.Verdict(side)
		case l.Seat(round, p) == byeSeat(PairingBye), l.Seat(round, p) == byeSeat(FullBye):
			verdict = tiebreak.Win
		case l.Seat(round, p) == byeSeat(PenaltyBye):
			verdict = tiebreak.Loss
		}
		switch verdict {
		case tiebreak.Win:
			wins++
			if wins == t.Wins {
				return round, true
			}
		case tiebreak.Loss:
			losses++
			if losses == t.Losses {
				return round, false
			}
		case tiebreak.Draw:
		}
	}
	return 0, false
}

// dropFinished takes out of those who are due any who have reached the threshold.
func (l *Ledger) dropFinished(due []bool) []bool {
	if l.rules.Threshold != (Threshold{}) {
		for p := range due {
			round, _ := l.Finish(Index(p))
			due[p] = due[p] && round == 0
		}
	}
	return due
}
