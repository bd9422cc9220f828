package bracket

import (
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/tiebreak"
)

// RatingGames returns every decided match, by round and table, for package
// rating, which decides what counts.
func (b *Bracket) RatingGames() []rating.Game {
	endings := [...]rating.Ending{
		tiebreak.Played: rating.Played, tiebreak.Resignation: rating.Resignation, tiebreak.Abandonment: rating.Abandonment,
		tiebreak.Forfeit: rating.Forfeit, tiebreak.DoubleLoss: rating.DoubleLoss,
	}
	var games []rating.Game
	for n := range b.nodes {
		if nd := &b.nodes[n]; nd.winner == unknown || !nd.isMatch() {
			continue
		}
		r := b.result(n)
		g := rating.Game{Round: b.matchID(n).Round, First: r.First, Second: r.Second, Result: rating.BothLose, Ending: endings[r.Outcome], Unrated: r.Unrated}
		switch r.Winner {
		case r.First:
			g.Result = rating.FirstWins
		case r.Second:
			g.Result = rating.SecondWins
		}
		games = append(games, g)
	}
	return games
}
