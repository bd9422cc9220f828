package tiebreak

import (
	"slices"

	"github.com/arbiter/arbiter/tiebreak/internal/search"
)

// outcomeValues is a player's figure by the result of their game, and within
// that by the games of the match if the figure counts them.
type outcomeValues [3][]Value

// figures is a built-in tie-break that depends on a player's own rounds alone,
// with the values of those who have been asked for.
type figures struct {
	own    TieBreak
	values []outcomeValues
}

func (f *forecast) figuresOf(own TieBreak) *figures {
	at := slices.IndexFunc(f.figures, func(known *figures) bool { return known.own == own })
	if at < 0 {
		at, f.figures = len(f.figures), append(f.figures, &figures{own, make([]outcomeValues, len(f.ids))})
	}
	return f.figures[at]
}

// figure returns one player's values, working them out only once.
func (q *question) figure(of *figures, i int32) *outcomeValues {
	own, values := of.own, &of.values[i]
	if values[0] != nil {
		return values
	}
	for result := range search.Result(len(values)) {
		s := Subject{stage: q.ending(result), i: i}
		q.Steps -= q.rounds
		if !q.countsGames(own) || q.gameOf[i] == q.noGame() {
			values[result] = []Value{own.Value(s)}
			continue
		}
		d := &s.stage.details[int(i)*q.rounds+q.games[q.gameOf[i]].r]
		for _, tally := range q.matchTallies()[q.verdict(i, result)] {
			d.games = tally
			values[result] = append(values[result], own.Value(s))
			q.Steps -= q.rounds
		}
	}
	return values
}

// countsGames reports whether a tie-break depends on the games of a match.
func (f *forecast) countsGames(tb TieBreak) bool {
	_, isGameWin := tb.(GameWin)
	return isGameWin && f.matchTallies()[Win] != nil
}

// matchTallies returns the games that a match can have, by verdict, such that a
// win and the loss at the same index are two sides of one match. There are none
// in an event that neither announces nor records any.
func (f *forecast) matchTallies() *[3][]Tally {
	if f.tallies != nil {
		return f.tallies
	}
	f.tallies = new([3][]Tally)
	if f.bestOf == 0 && !slices.ContainsFunc(f.details, func(d detail) bool { return d.games != Tally{} }) {
		return f.tallies
	}
	const mostDrawn = 3
	toWin := 2
	for _, d := range f.details {
		toWin = max(toWin, int(d.games.Won))
	}
	decisive := 2*toWin - 1
	if f.bestOf > 0 {
		toWin, decisive = f.bestOf/2+1, f.bestOf
	}
	for won := range toWin + 1 {
		for lost := range min(won, decisive-won) + 1 {
			for level := range uint8(mostDrawn + 1) {
				tally := Tally{Won: uint8(won), Lost: uint8(lost), Drawn: level}
				if won == lost {
					f.tallies[Draw] = append(f.tallies[Draw], tally)
					continue
				}
				f.tallies[Win] = append(f.tallies[Win], tally)
				f.tallies[Loss] = append(f.tallies[Loss], Tally{Won: tally.Lost, Lost: tally.Won, Drawn: level})
			}
		}
	}
	return f.tallies
}
