package swiss

import (
	"cmp"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak"
)

// Outcome is how a game ended.
type Outcome = tiebreak.Outcome

// The outcomes that a game can have. The package's documentation says how each
// counts.
const (
	Pending     = tiebreak.Pending     // no result yet
	Played      = tiebreak.Played      // played to its end
	Resignation = tiebreak.Resignation // begun, and given up or conceded
	Abandonment = tiebreak.Abandonment // begun, and lost by leaving the table
	Forfeit     = tiebreak.Forfeit     // never begun: one player or both did not come
	DoubleLoss  = tiebreak.DoubleLoss  // both came, and both were given a loss
)

// Result is how a game between two players ended. Make one with [Win], [Draw],
// [Score] or their like, then set what else is known. In a report the players
// may stand in either order; in a [Game], First had White.
type Result struct {
	First   ID      `json:"first"`
	Second  ID      `json:"second"`
	Outcome Outcome `json:"outcome"`
	// Winner is empty for a draw, a double loss, a forfeit by both and a
	// pending game.
	Winner ID `json:"winner,omitempty"`
	// Penalised was given a loss in a game that counts as a draw for the other:
	// it was scored ½-0. The outcome is Played, and there is no winner.
	Penalised ID `json:"penalised,omitempty"`
	// Scores holds the game scores of First and Second, as in Scrabble. Two
	// zeros mean that none were recorded.
	Scores [2]int `json:"scores,omitzero"`
	// Games counts the games of a match, from First's side.
	Games tiebreak.Tally `json:"games,omitzero"`

	Unrated bool `json:"unrated,omitempty"` // the game is left out of ratings
	Excused bool `json:"excused,omitempty"` // the absence was justified; see Rules.NoShowPenalty
	Sham    bool `json:"sham,omitempty"`    // the resigned game was begun only to be counted
	// ByWithdrawal marks a forfeit that the event entered because a player
	// had left. A report replaces it, and it does not stand in Undo's way.
	ByWithdrawal bool `json:"byWithdrawal,omitempty"`
}

// Game is a game of a round, with its result so far.
type Game struct {
	Round int `json:"round"`
	Table int `json:"table"`
	Result
}

func won(outcome Outcome, winner, loser ID) Result {
	return Result{First: winner, Second: loser, Outcome: outcome, Winner: winner}
}

// Win is a played game that winner won.
func Win(winner, loser ID) Result { return won(Played, winner, loser) }

// Draw is a played game that was drawn.
func Draw(a, b ID) Result { return Result{First: a, Second: b, Outcome: Played} }

// DrawAndLoss is a played game that an arbiter scored ½-0: a draw for drew, and a
// loss for lost.
func DrawAndLoss(drew, lost ID) Result {
	return Result{First: drew, Second: lost, Outcome: Played, Penalised: lost}
}

// Score is a played game with its two scores, which the higher wins.
func Score(a ID, scoreA int, b ID, scoreB int) Result {
	r := Result{First: a, Second: b, Outcome: Played, Scores: [2]int{scoreA, scoreB}}
	if scoreA > scoreB {
		r.Winner = a
	} else if scoreB > scoreA {
		r.Winner = b
	}
	return r
}

// WinByResignation is a game that loser began and gave up or conceded.
func WinByResignation(winner, loser ID) Result { return won(Resignation, winner, loser) }

// WinByAbandonment is a game that loser began and lost by leaving the table.
func WinByAbandonment(winner, loser ID) Result { return won(Abandonment, winner, loser) }

// WinByForfeit is a game that absent did not come to.
func WinByForfeit(winner, absent ID) Result { return won(Forfeit, winner, absent) }

// BothAbsent is a game that neither player came to.
func BothAbsent(a, b ID) Result { return Result{First: a, Second: b, Outcome: Forfeit} }

// BothLose is a game in which both players were given a loss.
func BothLose(a, b ID) Result { return Result{First: a, Second: b, Outcome: DoubleLoss} }

// NoResult is a game that is still to be reported. [Event.Correct] takes a
// result back with it.
func NoResult(a, b ID) Result { return Result{First: a, Second: b, Outcome: Pending} }

// WithGames returns r with the games that First won, lost and drew in the
// match, as in Win(a, b).WithGames(2, 1, 0).
func (r Result) WithGames(won, lost, drawn uint8) Result {
	r.Games = tiebreak.Tally{Won: won, Lost: lost, Drawn: drawn}
	return r
}

// swapped returns the same result with the players the other way round.
func (r Result) swapped() Result {
	r.First, r.Second = r.Second, r.First
	r.Scores[0], r.Scores[1] = r.Scores[1], r.Scores[0]
	r.Games.Won, r.Games.Lost = r.Games.Lost, r.Games.Won
	return r
}

// check returns the fault of a result that contradicts itself or the rules.
func (r *Result) check(rules *Rules) *Fault {
	if cause := r.contradiction(); cause != "" {
		return core.Faultf(ErrInvalid, "the result of %s against %s %s", r.First, r.Second, cause).For(r.First, r.Second)
	}
	for _, score := range r.Scores {
		if f := checkGameScore("Scores", score); f != nil {
			return f.For(r.First, r.Second)
		}
	}
	if f := rules.Match.checkResult(r); f != nil {
		return f
	}
	if rules.NoDraws && r.Outcome == Played && r.Winner == "" {
		return rules.cite(core.Faultf(ErrNoDraws, "%s against %s cannot be drawn", r.First, r.Second).For(r.First, r.Second))
	}
	return nil
}

func (r *Result) contradiction() string {
	decided, secondWon := r.Winner != "", r.Winner == r.Second
	lead, gamesLead := cmp.Compare(r.Scores[0], r.Scores[1]), cmp.Compare(r.Games.Won, r.Games.Lost)
	if secondWon {
		lead, gamesLead = -lead, -gamesLead
	}
	switch {
	case !r.Outcome.HasOpponent():
		return "has the outcome " + r.Outcome.String() + ", which no game can have"
	case decided && !secondWon && r.Winner != r.First:
		return "names " + string(r.Winner) + " as the winner"
	case r.Penalised != "" && r.Penalised != r.First && r.Penalised != r.Second:
		return "names " + string(r.Penalised) + " as penalised"
	case r.Penalised != "" && (decided || r.Outcome != Played):
		return "is scored ½-0, which only a played game without a winner can be"
	case !decided && (r.Outcome == Resignation || r.Outcome == Abandonment):
		return "needs a winner"
	case decided && r.Outcome == DoubleLoss:
		return "is a double loss, yet has a winner"
	case r.Outcome == Pending && *r != NoResult(r.First, r.Second):
		return "is pending, yet says more"
	case r.Outcome == Played && decided && (lead < 0 || gamesLead < 0):
		return "gives the win to the player with the lower score"
	case r.Outcome == Played && !decided && r.Penalised == "" && (lead != 0 || gamesLead != 0):
		return "is a draw with unequal scores"
	case r.Sham && r.Outcome != Resignation:
		return "is a sham, which only a resignation can be"
	case r.Excused && r.Outcome != Forfeit && r.Outcome != Abandonment:
		return "is excused, though nobody was absent"
	case r.ByWithdrawal && r.Outcome != Forfeit:
		return "is by withdrawal, yet no forfeit"
	}
	return ""
}
