package bracket

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak"
)

// Result is how a match ended. It may name the two players in either order. A
// match cannot be drawn. The zero value is no result.
type Result struct {
	First  ID `json:"first"`
	Second ID `json:"second"`
	// Winner is First or Second, or empty if both lost.
	Winner ID `json:"winner,omitempty"`
	// Outcome is Played, Resignation, Abandonment, Forfeit or DoubleLoss. A
	// Forfeit with no winner is a double forfeit.
	Outcome tiebreak.Outcome `json:"outcome"`
	// Unrated keeps a match that was played out of the ratings.
	Unrated bool `json:"unrated,omitempty"`
	// Games counts the games within the match, from the side of First.
	Games tiebreak.Tally `json:"games,omitzero"`
	// Scores holds the game's own scores, as in Scrabble: that of First, then
	// that of Second. They do not decide the winner.
	Scores [2]int `json:"scores,omitzero"`
	// Match says which match between the two is meant; the zero value is their
	// latest. A bracket sets it only in double elimination.
	Match MatchID `json:"match,omitzero"`
}

// Win returns the result of a match that was played to its end.
func Win(winner, loser ID) Result {
	return Result{First: winner, Second: loser, Winner: winner, Outcome: tiebreak.Played}
}

// WinByResignation returns the result of a match that the loser conceded.
func WinByResignation(winner, loser ID) Result {
	return Result{First: winner, Second: loser, Winner: winner, Outcome: tiebreak.Resignation}
}

// WinByAbandonment returns the result of a match that the loser began and lost
// by leaving the table.
func WinByAbandonment(winner, loser ID) Result {
	return Result{First: winner, Second: loser, Winner: winner, Outcome: tiebreak.Abandonment}
}

// WinByForfeit returns the result of a match to which the loser did not come.
func WinByForfeit(winner, loser ID) Result {
	return Result{First: winner, Second: loser, Winner: winner, Outcome: tiebreak.Forfeit}
}

// BothLose returns the result of a match in which both were given a loss.
func BothLose(first, second ID) Result {
	return Result{First: first, Second: second, Outcome: tiebreak.DoubleLoss}
}

// BothAbsent returns the result of a match to which neither came.
func BothAbsent(first, second ID) Result {
	return Result{First: first, Second: second, Outcome: tiebreak.Forfeit}
}

// WithGames returns r with the games that First won, lost and drew in the
// match, as in Win(a, b).WithGames(2, 1, 0).
func (r Result) WithGames(won, lost, drawn uint8) Result {
	r.Games = tiebreak.Tally{Won: won, Lost: lost, Drawn: drawn}
	return r
}

// In returns r as the result of one match, as in Win(a, b).In(m.ID()).
func (r Result) In(match MatchID) Result {
	r.Match = match
	return r
}

// Loser returns the winner's opponent, or the empty ID if there is no winner.
func (r Result) Loser() ID {
	switch r.Winner {
	case r.First:
		return r.Second
	case r.Second:
		return r.First
	}
	return ""
}

// Rated reports whether the match counts for ratings: it was begun, has a
// winner and is not marked Unrated. A forfeit never counts, so neither does a
// final that a finalist left before it began.
func (r Result) Rated() bool { return r.Winner != "" && r.Outcome.IsPlayed() && !r.Unrated }

// reversed returns the same result with the players in the other order.
func (r Result) reversed() Result {
	r.First, r.Second = r.Second, r.First
	r.Games.Won, r.Games.Lost = r.Games.Lost, r.Games.Won
	r.Scores[0], r.Scores[1] = r.Scores[1], r.Scores[0]
	return r
}

// faults lists the ways in which r contradicts itself or the rules.
func (r Result) faults(rules Rules) Faults {
	var faults Faults
	add := func(field, format string, args ...any) {
		faults = append(faults, core.Faultf(ErrInvalid, format, args...).InField(field).For(r.First, r.Second))
	}
	switch r.Outcome {
	case tiebreak.Played, tiebreak.Resignation, tiebreak.Abandonment:
		if r.Winner == "" {
			add("winner", "a match of a bracket needs a winner; it cannot be drawn")
		}
	case tiebreak.DoubleLoss:
		if r.Winner != "" {
			add("winner", "a double loss has no winner")
		}
	case tiebreak.Forfeit: // it may carry the games awarded, as in a Swiss round
	default:
		add("outcome", "a match cannot end as %v", r.Outcome)
	}
	if r.Winner != "" && r.Winner != r.First && r.Winner != r.Second {
		add("winner", "the winner %.40q is neither of the two players", r.Winner)
	}
	behind := r.Winner == r.First && r.Games.Won < r.Games.Lost || r.Winner == r.Second && r.Games.Lost < r.Games.Won
	if r.Outcome == tiebreak.Played && behind {
		add("games", "the winner %.40q won fewer games than the loser", r.Winner)
	}
	if !core.FitsBestOf(r.Games.Won, r.Games.Lost, rules.BestOf) {
		add("games", "%.40s against %.40s cannot end %d-%d in a best of %d", r.First, r.Second, r.Games.Won, r.Games.Lost, rules.BestOf)
	}
	return faults
}
