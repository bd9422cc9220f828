package swiss

import "github.com/arbiter/arbiter/swiss/internal/ledger"

// withResult returns a stored game with a result whose players stand in its order.
func withResult(g *ledger.Game, r *Result) ledger.Game {
	next := ledger.Game{
		Players: g.Players, Table: g.Table, Scores: [2]int32{int32(r.Scores[0]), int32(r.Scores[1])},
		Outcome: r.Outcome, Tally: r.Games,
		Unrated: r.Unrated, Excused: r.Excused, Sham: r.Sham, ByWithdrawal: r.ByWithdrawal,
	}
	switch r.Winner {
	case r.First:
		next.Winner = 1
	case r.Second:
		next.Winner = 2
	}
	switch r.Penalised {
	case r.First:
		next.Penalised = 1
	case r.Second:
		next.Penalised = 2
	}
	return next
}

func exportGame(facts *ledger.Ledger, round int, g *ledger.Game) Game {
	r := Result{
		First: facts.ID(g.Players[0]), Second: facts.ID(g.Players[1]), Outcome: g.Outcome,
		Scores: [2]int{int(g.Scores[0]), int(g.Scores[1])}, Games: g.Tally,
		Unrated: g.Unrated, Excused: g.Excused, Sham: g.Sham, ByWithdrawal: g.ByWithdrawal,
	}
	if g.Winner != 0 {
		r.Winner = facts.ID(g.Players[g.Winner-1])
	}
	if g.Penalised != 0 {
		r.Penalised = facts.ID(g.Players[g.Penalised-1])
	}
	return Game{Round: round, Table: int(g.Table), Result: r}
}

func appendGames(list []Game, facts *ledger.Ledger, round int) []Game {
	games := facts.Games(round)
	for i := range games {
		list = append(list, exportGame(facts, round, &games[i]))
	}
	return list
}
