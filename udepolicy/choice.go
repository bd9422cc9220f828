package udepolicy

import "github.com/arbiter/arbiter/internal/core"

// Ground says why a player has the choice of who goes first.
type Ground uint8

// The cases of section 18.
const (
	ByToss     Ground = iota // before game 1 a random method says who plays first
	ByLoss                   // they lost the last game
	ByDraw                   // the last game was drawn, and the choice was theirs for it
	ByGameLoss               // they were given a game loss, also before game 1
)

var groundNames = core.Enum[Ground]{What: "ground", Bare: true, Names: []string{"toss", "loss", "draw", "game-loss"}}

// Choice says who decides who goes first in the next game. The zero value means
// that the toss is still to be made.
type Choice struct {
	Player ID     `json:"player,omitempty"`
	Ground Ground `json:"ground"`
}

// Choice returns who decides who goes first in a match's next game (section 18).
// The error is [ErrMatchOver] if there is no next game.
func (p Policy) Choice(m Match) (Choice, error) {
	games, faults := p.tally(m)
	if faults == nil && (p.Matches.winner(m, games) != "" || m.Conceded != "" || m.Awarded != "" || m.DoubleLoss) {
		m.over("", &faults)
	}
	choice := Choice{Player: m.Toss, Ground: ByToss}
	for _, g := range m.Games {
		switch {
		case g.Winner == "" && choice.Ground == ByToss && p.Matches.TossAgain:
			choice = Choice{}
		case g.Winner == "":
			choice.Ground = ByDraw
		case g.Penalty:
			choice = Choice{Player: m.other(g.Winner), Ground: ByGameLoss}
		default:
			choice = Choice{Player: m.other(g.Winner), Ground: ByLoss}
		}
	}
	if choice == (Choice{Ground: ByDraw}) && faults == nil {
		faults.Add("18", Fault{Code: ErrRequired, Field: "Toss"})
	}
	if faults != nil {
		return Choice{}, faults.Err()
	}
	return choice, nil
}
