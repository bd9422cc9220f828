package swiss

import (
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/internal/ledger"
)

// RatingGames returns every game that has a result and every pairing bye, by
// round, for package rating, which decides what counts. The rounds of the cut
// are numbered on from the last Swiss round. Under Rules.Match.Games each of a
// round's games is there, with the players in the order of its first.
func (e *Event) RatingGames() []rating.Game {
	var games []rating.Game
	for round := 1; round <= e.facts.Started(); round++ {
		for _, g := range e.facts.Games(round) {
			if g.Outcome != Pending {
				games = e.rules.Match.ratingGames(games, exportGame(&e.facts, round, &g))
			}
		}
		for _, b := range e.facts.Byes(round) {
			if b.Kind == ledger.PairingBye {
				games = append(games, rating.Game{Round: round, First: e.facts.ID(b.Player), Ending: rating.Bye})
			}
		}
	}
	if e.cut != nil {
		for _, m := range e.cut.Matches() {
			if r := m.Result; m.State == bracket.Decided {
				result := Result{First: r.First, Second: r.Second, Outcome: r.Outcome, Winner: r.Winner, Unrated: r.Unrated, Games: r.Games}
				games = e.rules.Match.ratingGames(games, Game{Round: e.facts.Started() + m.Round, Result: result})
			}
		}
	}
	return games
}

func ratingGame(g Game) rating.Game {
	rated := rating.Game{Round: g.Round, First: g.First, Second: g.Second, Unrated: g.Unrated, Sham: g.Sham}
	switch {
	case g.Winner == g.First:
		rated.Result = rating.FirstWins
	case g.Winner == g.Second:
		rated.Result = rating.SecondWins
	case g.Penalised == g.Second:
		rated.Result = rating.FirstDraws
	case g.Penalised == g.First:
		rated.Result = rating.SecondDraws
	case g.Outcome == Played:
		rated.Result = rating.Draw
	default:
		rated.Result = rating.BothLose
	}
	rated.Ending = [...]rating.Ending{
		Played: rating.Played, Resignation: rating.Resignation, Abandonment: rating.Abandonment,
		Forfeit: rating.Forfeit, DoubleLoss: rating.DoubleLoss,
	}[g.Outcome]
	return rated
}
