package sheet

import (
	"cmp"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	"github.com/arbiter/arbiter/internal/core"
)

// Record is a game as its tables have it.
type Record struct {
	Moves []Move `json:"moves"`           // by turn
	Slips []Slip `json:"slips,omitempty"` // in any order
	// MovesFile and SlipsFile are put in each fault, to say which table its line
	// is in. If empty they are "moves" and "slips".
	MovesFile string `json:"movesFile,omitempty"`
	SlipsFile string `json:"slipsFile,omitempty"`
}

// Replay plays the record through a new game, whose players are all who have a
// slip. A rack that lacks the kept tiles is taken as redrawn.
//
// With rules.Lenient, any racks and master moves that the tiles allow can be
// studied, under any word list; a slip that beats its master is still refused.
// The warnings are what that let through, and each master move whose recorded
// score is not its true one. An error lists the faults of the first turn that
// cannot be played, or else of every slip that the game refuses.
func (r Record) Replay(rules duplicate.Rules, words *lexicon.Lexicon) (g *duplicate.Game, warnings duplicate.Faults, err error) {
	movesFile, slipsFile := cmp.Or(r.MovesFile, "moves"), cmp.Or(r.SlipsFile, "slips")
	if faults := checkSequence(r.Moves); faults != nil {
		return nil, nil, place(faults, movesFile, 0)
	}
	players := core.IDs(r.Slips, func(s Slip) duplicate.ID { return s.Player })
	if g, err = duplicate.New(duplicate.Setup{Rules: rules, Players: distinct(players)}, words); err != nil {
		return nil, nil, err
	}
	for _, move := range r.Moves {
		misrecorded, err := playTurn(g, move)
		if err != nil {
			return nil, nil, place(core.FaultsOf(err), movesFile, move.Line)
		}
		warnings = append(warnings, place(misrecorded, movesFile, move.Line)...)
	}
	for _, f := range g.CheckRules() {
		warnings = append(warnings, place(core.Faults{f}, movesFile, r.Moves[f.Round-1].Line)...)
	}
	var faults core.Faults
	for _, slip := range r.Slips {
		_, err := g.Submit(slip.Slip)
		faults = append(faults, place(core.FaultsOf(err), slipsFile, slip.Line)...)
	}
	if faults != nil {
		return nil, nil, faults
	}
	return g, warnings, nil
}

func playTurn(g *duplicate.Game, move Move) (warnings core.Faults, err error) {
	draw := g.DrawByHand
	if _, lacking := move.Rack.Without(g.Kept()...); lacking != nil {
		draw = g.RedrawByHand
	}
	if _, err := draw(move.Rack); err != nil || len(move.Master.Word) == 0 {
		return nil, err
	}
	play, err := g.Play(move.Master)
	if err != nil || move.Score == 0 || move.Score == play.Score {
		return nil, err
	}
	f := core.Warningf(duplicate.ErrWrongClaim, "the master move is recorded as %d, and scores %d", move.Score, play.Score)
	return core.Faults{f.InRound(move.Turn).InField("score")}, nil
}

// place puts faults in a file, and on a line unless that is 0.
func place(faults core.Faults, file string, line int) core.Faults {
	for _, f := range faults {
		f.File, f.Line = file, cmp.Or(line, f.Line)
	}
	return faults
}
