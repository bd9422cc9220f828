package search

import (
	"math/bits"
	"slices"
)

// ballot is how the open rivals choose the game to decide next, and the result
// to try first. It affects how soon an answer comes, never whether it is true.
type ballot struct {
	votes []vote  // by game
	games []int32 // those that have any
}

type vote struct {
	urgency  int64    // how much of the rivals' slack hangs on the game
	harm     [3]int64 // how much of it each result takes
	variants int      // of the result that the game has
}

// fatal is the harm of a result that takes all of one rival's slack.
const fatal = 1 << 10

func newBallot(games int) ballot { return ballot{votes: make([]vote, games)} }

// urge asks for a game to be decided.
func (b *ballot) urge(game int32, urgency int64) *vote {
	v := &b.votes[game]
	if v.urgency == 0 {
		b.games = append(b.games, game)
	}
	v.urgency += max(urgency, 1)
	return v
}

// harm returns the part of a rival's slack that a loss takes, up to fatal.
func harm(loss, slack int64) int64 {
	if loss > slack {
		return fatal
	}
	high, low := bits.Mul64(uint64(loss), fatal)
	part, _ := bits.Div64(high, low, uint64(slack)+1)
	return int64(part)
}

// ranked returns a game's results, the least harmful first.
func (b *ballot) ranked(game int32, results []Result) []Result {
	v := &b.votes[game]
	results = slices.Clone(results)
	slices.SortStableFunc(results, func(x, y Result) int { return int(max(-1, min(1, v.harm[x]-v.harm[y]))) })
	return results
}

// elect returns the game on which most hangs. There is none if no result could
// settle any rival who is still open.
func (s *Search) elect() (game int32, ok bool) {
	b := &s.ballot
	for _, g := range b.games {
		b.votes[g] = vote{}
	}
	b.games = b.games[:0]
	for t := range s.Tables {
		table := &s.Tables[t]
		sure, _ := s.best(table)
		s.eachRival(table, func(r *Rival, own Result) {
			if r.fate != undecided || r.blocker == Open {
				return
			}
			if _, possible := table.count(own); possible > sure {
				r.leads[r.blocker].vote(s, r.slack)
			}
		})
	}
	if len(b.games) == 0 {
		return 0, false
	}
	game = b.games[0]
	for _, g := range b.games {
		if b.votes[g].urgency > b.votes[game].urgency {
			game = g
		}
	}
	s.weighOwnTable(game)
	return game, true
}

// weighOwnTable adds what each result of a game does to its own two players.
func (s *Search) weighOwnTable(game int32) {
	for t := range s.Tables {
		if table := &s.Tables[t]; table.Game == game {
			for _, result := range s.options(game) {
				sure, possible := table.count(result)
				s.ballot.votes[game].harm[result] -= fatal * int64(2*possible+sure)
			}
		}
	}
}
