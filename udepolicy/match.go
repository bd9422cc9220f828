package udepolicy

import (
	"math"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// MatchRules holds what the policy leaves to each game's appendix. The zero value
// is what is assumed. It is a plain value.
type MatchRules struct {
	// Assumed: a drawn game counts for nobody, so a best of three goes on until
	// one player has won two. With DrawsCount it is one of the three, and after
	// them whoever has won more takes the match; if level, they play on.
	DrawsCount bool `json:"drawsCount,omitempty"`
	// Assumed: after a drawn game that nobody chose for, the choice is with
	// Match.Toss. With TossAgain there is a new toss.
	TossAgain bool `json:"tossAgain,omitempty"`
	// Assumed: when time runs out, the match cannot be awarded to the player who
	// has won fewer games. With AwardEither it can.
	AwardEither bool `json:"awardEither,omitempty"`
}

// Match is a match as far as it has come. With only the two players set, it is
// a best of three that has not begun. Where play stops before it is won, set one
// of Conceded, Awarded and DoubleLoss. This package only reads it.
type Match struct {
	Format Format `json:"format"`
	First  ID     `json:"first"`
	Second ID     `json:"second"`
	// Toss is who was drawn to play first in game 1, once that is known.
	Toss  ID           `json:"toss,omitempty"`
	Games []GameResult `json:"games,omitempty"` // at most 255

	// Conceded is who gave the match up (section 22).
	Conceded ID `json:"conceded,omitempty"`
	// Awarded is the winner by the game's own rules for when time runs out (16).
	Awarded ID `json:"awarded,omitempty"`
	// DoubleLoss says that both were given a match loss at once (16).
	DoubleLoss bool `json:"doubleLoss,omitempty"`
	// Compensated says that something was offered or given in return for
	// conceding the match or one of its games (22).
	Compensated bool `json:"compensated,omitempty"`
}

// GameResult is how one game of a match ended. The zero value is a draw; a
// conceded game is a win for the opponent.
type GameResult struct {
	Winner ID `json:"winner,omitempty"`
	// Penalty says that the other player was given a game loss.
	Penalty bool `json:"penalty,omitempty"`
}

// Result returns a match's result, for [swiss.Event.Report]. The error is
// [ErrNoDraws] if the games stand level (section 16), [ErrUndecided] if the match
// is otherwise unfinished, and [ErrBribery] if it is Compensated (22).
func (p Policy) Result(m Match) (swiss.Result, error) {
	games, faults := p.tally(m)
	players := []ID{m.First, m.Second}
	if m.Compensated {
		faults.Add("22", Fault{Code: ErrBribery, Players: players})
	}
	result := swiss.Result{First: m.First, Second: m.Second, Outcome: swiss.Played, Games: games}
	switch {
	case faults != nil:
	case m.DoubleLoss:
		result.Outcome = swiss.DoubleLoss
	case m.Conceded != "":
		result.Outcome, result.Winner = swiss.Resignation, m.other(m.Conceded)
	case m.Awarded != "":
		result.Winner = m.Awarded
	case p.Matches.winner(m, games) != "":
		result.Winner = p.Matches.winner(m, games)
	case len(m.Games) > 0 && games.Won == games.Lost:
		faults.Add("16", Fault{Code: ErrNoDraws, Players: players})
	default:
		faults.Add("16", Fault{Code: ErrUndecided, Players: players})
	}
	if faults != nil {
		return swiss.Result{}, faults.Err()
	}
	return result, nil
}

func (m Match) other(player ID) ID {
	if player == m.First {
		return m.Second
	}
	return m.First
}

// winner returns who has won enough games, if anyone has.
func (r MatchRules) winner(m Match, games tiebreak.Tally) ID {
	needed := uint8(2)
	if m.Format == SingleGame || r.DrawsCount && games.Won+games.Lost+games.Drawn >= 3 {
		needed = 1
	}
	switch {
	case games.Won >= needed && games.Won > games.Lost:
		return m.First
	case games.Lost >= needed && games.Lost > games.Won:
		return m.Second
	}
	return ""
}

// tally counts the games from First's side, and finds what cannot be so.
func (p Policy) tally(m Match) (games tiebreak.Tally, faults faultList) {
	faults = p.faults()
	m.checkPlayers(&faults)
	if len(m.Games) > math.MaxUint8 {
		faults.Limit("Games", len(m.Games), math.MaxUint8)
		return games, faults
	}
	for i, g := range m.Games {
		field := rulebook.Indexed("Games", i)
		m.checkNamed(field+".Winner", g.Winner, &faults)
		switch {
		case p.Matches.winner(m, games) != "":
			m.over(field, &faults)
		case g.Winner == "" && g.Penalty:
			faults.Required(field + ".Winner")
		case g.Winner == m.First:
			games.Won++
		case g.Winner == m.Second:
			games.Lost++
		default:
			games.Drawn++
		}
	}
	p.checkEnding(m, games, &faults)
	return games, faults
}

func (m Match) checkPlayers(faults *faultList) {
	rulebook.Known(faults, "Format", formatNames, m.Format)
	faults.Opponents("First", m.First, "Second", m.Second)
	m.checkNamed("Toss", m.Toss, faults)
	m.checkNamed("Conceded", m.Conceded, faults)
	m.checkNamed("Awarded", m.Awarded, faults)
}

func (m Match) checkNamed(field string, id ID, faults *faultList) {
	if id != "" && id != m.First && id != m.Second {
		f := core.Faultf(ErrInvalid, "%s is neither %s nor %s", id, m.First, m.Second).InField(field)
		f.Got, f.Want = string(id), string(m.First+" | "+m.Second)
		*faults = append(*faults, f)
	}
}

// checkEnding refuses a second way for the match to end. A match loss for both
// may still be given after the last game.
func (p Policy) checkEnding(m Match, games tiebreak.Tally, faults *faultList) {
	decided := m.DoubleLoss || p.Matches.winner(m, games) != ""
	if m.Conceded != "" && decided {
		m.over("Conceded", faults)
	}
	switch {
	case m.Awarded == "":
	case decided || m.Conceded != "":
		m.over("Awarded", faults)
	case p.Matches.AwardEither:
	case m.Awarded == m.First && games.Won < games.Lost, m.Awarded == m.Second && games.Lost < games.Won:
		f := core.Faultf(ErrInvalid, "the match cannot be awarded to %s, who has won fewer games", m.Awarded).InField("Awarded")
		f.Got, f.Want = string(m.Awarded), string(m.other(m.Awarded))
		*faults = append(*faults, f)
	}
}

func (m Match) over(field string, faults *faultList) {
	faults.Add("", Fault{Code: ErrMatchOver, Field: field, Players: []ID{m.First, m.Second}})
}
