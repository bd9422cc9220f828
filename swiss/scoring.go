package swiss

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
	"github.com/arbiter/arbiter/tiebreak"
)

// Points is a score in hundredths of a point.
type Points = tiebreak.Points

// Common amounts. Write 3 * Point, as with time.Duration.
const (
	Point     = tiebreak.Point
	HalfPoint = tiebreak.HalfPoint
)

// Scoring is a point system. Win, Draw and Loss all zero mean 1, ½, 0. Each
// pointer that is nil takes the usual value, which its comment gives; set one
// with new, as in PairingBye: new(swiss.HalfPoint).
type Scoring struct {
	Win  Points `json:"win,omitempty"`
	Draw Points `json:"draw,omitempty"`
	Loss Points `json:"loss,omitempty"`

	PairingBye  *Points `json:"pairingBye,omitempty"`  // Win
	ForfeitWin  *Points `json:"forfeitWin,omitempty"`  // Win
	ForfeitLoss *Points `json:"forfeitLoss,omitempty"` // 0; also a penalty bye
	FullBye     *Points `json:"fullBye,omitempty"`     // Win
	HalfBye     *Points `json:"halfBye,omitempty"`     // Draw
	ZeroBye     *Points `json:"zeroBye,omitempty"`     // 0; also a rest, and rounds before entry or after withdrawal

	// Black is what a played game brings the second player, if it differs.
	Black *tiebreak.Scoring `json:"black,omitempty"`

	// ForfeitScore and ByeScore are the game score, against 0, of a forfeit
	// win and of a pairing or full-point bye that has no score of its own.
	ForfeitScore int `json:"forfeitScore,omitempty"`
	ByeScore     int `json:"byeScore,omitempty"`
}

// awards is what a round can bring: a Scoring with every value filled in.
type awards struct {
	played  [2][3]Points // by side and verdict
	forfeit [3]Points    // by verdict
	bye     [byeKinds]Points
	games   Points // in a round, each of which scores
	kind    scoreKind
}

func (s Scoring) awards(kind scoreKind, games uint8) awards {
	if s.Win == 0 && s.Draw == 0 && s.Loss == 0 {
		s.Win, s.Draw = Point, HalfPoint
	}
	or := func(p *Points, usual Points) Points {
		if p == nil {
			return usual
		}
		return *p
	}
	a := awards{games: Points(max(games, 1)), kind: kind}
	a.played[0] = [3]Points{s.Loss, s.Draw, s.Win}
	a.played[1] = a.played[0]
	if s.Black != nil {
		a.played[1] = [3]Points{s.Black.Loss, s.Black.Draw, s.Black.Win}
	}
	lost, zero := or(s.ForfeitLoss, 0), or(s.ZeroBye, 0)
	a.forfeit = [3]Points{lost, lost, or(s.ForfeitWin, s.Win)}
	a.bye = [byeKinds]Points{
		PairingBye: or(s.PairingBye, s.Win), FullBye: or(s.FullBye, s.Win), HalfBye: or(s.HalfBye, s.Draw),
		ZeroBye: zero, PenaltyBye: lost, Rest: zero,
	}
	for _, list := range a.lists() {
		for i := range list {
			list[i] = min(max(list[i], -maxAward-1), maxAward+1) * a.games // one past the limit cannot overflow back within it
		}
	}
	return a
}

func (a *awards) lists() [4][]Points {
	return [...][]Points{a.played[0][:], a.played[1][:], a.forfeit[:], a.bye[:]}
}

func (a *awards) win() Points  { return a.played[0][tiebreak.Win] }
func (a *awards) draw() Points { return a.played[0][tiebreak.Draw] }
func (a *awards) loss() Points { return a.played[0][tiebreak.Loss] }

// verdictByWinner is that of an ordinary game, by side and ledger.Game.Winner. Who
// wins cannot be predicted, so looking it up is much faster than a branch.
var verdictByWinner = [2][3]tiebreak.Verdict{
	{tiebreak.Draw, tiebreak.Win, tiebreak.Loss},
	{tiebreak.Draw, tiebreak.Loss, tiebreak.Win},
}

// game returns what a game brought the player on a side; nothing if pending.
func (a *awards) game(g *ledger.Game, side int) Points {
	if ordinary := g.Outcome == Played && g.Penalised == 0 && a.kind == onlyScore && a.games == 1; ordinary {
		return a.played[side][verdictByWinner[side][g.Winner]]
	}
	if a.kind != onlyScore {
		if points, decided := a.match(g, side); decided {
			return points
		}
	}
	switch {
	case g.Outcome == Pending:
		return 0
	case g.Outcome == Forfeit:
		return a.forfeit[g.Verdict(side)]
	case g.Outcome == Played && a.games > 1:
		counts := [2]Points{Points(g.Tally.Won), Points(g.Tally.Lost)}
		return (counts[side]*a.win() + counts[1-side]*a.loss() + Points(g.Tally.Drawn)*a.draw()) / a.games
	default:
		return a.played[side][g.Verdict(side)]
	}
}

// span returns the least and the most that one round can bring.
func (a *awards) span() (least, most Points) {
	least, most = a.win(), a.win()
	for _, list := range a.lists() {
		for _, p := range list {
			least, most = min(least, p), max(most, p)
		}
	}
	return least, most
}

func (r *Rules) checkScoring(faults *core.Collector) {
	r.Scoring.check("Scoring", r.awardsIn(false), faults)
	r.checkGamePoints(faults)
}

func (s Scoring) check(field string, a awards, faults *core.Collector) {
	if least, most := a.span(); least < -maxAward || most > maxAward {
		faults.Add(invalid(field, "a round is worth more than ±%v points", maxAward))
	}
	for _, side := range a.played {
		if loss, draw, win := side[0], side[1], side[2]; win <= loss || draw > win || draw < loss {
			faults.Add(invalid(field, "a win (%v) must be worth more than a loss (%v), with a draw (%v) between them", win, loss, draw))
			break
		}
	}
	if a.played[0][tiebreak.Win] <= 0 || a.played[1][tiebreak.Win] <= 0 {
		faults.Add(invalid(field, "a win must be worth more than nothing"))
	}
	faults.Add(checkGameScore(field+".ForfeitScore", s.ForfeitScore), checkGameScore(field+".ByeScore", s.ByeScore))
}

func checkGameScore(field string, score int) *Fault {
	if score < -maxGameScore || score > maxGameScore {
		return invalid(field, "the game score %d is beyond ±%d", score, maxGameScore)
	}
	return nil
}
