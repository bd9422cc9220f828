package ledger

import "github.com/arbiter/arbiter/tiebreak"

// Game is a swiss.Game without its strings. Side 0 is First, who has White.
type Game struct {
	Players [2]Index
	Table   int32
	Scores  [2]int32
	Outcome tiebreak.Outcome
	Winner  uint8 // 1 + the winner's side, or 0
	// Penalised is 1 + the side that lost a game in which the other drew, or 0.
	Penalised uint8
	Tally     tiebreak.Tally

	Unrated, Excused, Sham, ByWithdrawal bool
}

// Reopened returns the game without its result.
func (g *Game) Reopened() Game {
	return Game{Players: g.Players, Table: g.Table, Outcome: tiebreak.Pending}
}

func (g *Game) wonBy(side int) bool { return int(g.Winner) == 1+side }

// Verdict returns how the game ended for a side.
func (g *Game) Verdict(side int) tiebreak.Verdict {
	switch {
	case g.wonBy(side):
		return tiebreak.Win
	case g.Winner == 0 && g.Outcome == tiebreak.Played && int(g.Penalised) != 1+side:
		return tiebreak.Draw
	}
	return tiebreak.Loss
}

// forfeit makes a side that has left lose a pending game, or one that the other
// has forfeited.
func (g *Game) forfeit(side int) {
	if g.Outcome == tiebreak.Pending {
		g.Outcome, g.Winner, g.ByWithdrawal = tiebreak.Forfeit, uint8(2-side), true
	} else if g.wonBy(side) {
		g.Winner = 0
	}
}
