package fisc

import (
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/swiss"
)

// Starter returns who starts a game, from the tile that each player drew (3.5):
// the nearest to A, with L·L after L, NY after N and QU after P. The tiles are as
// people type them, with ? for a blank, which beats all unless Policy.BlankLast
// is set. Two alike give [ErrDrawAgain].
func (p Policy) Starter(a ID, tileA string, b ID, tileB string) (ID, error) {
	faults := p.faults()
	if faults != nil {
		return "", faults.Err()
	}
	faults.Opponents("a", a, "b", b)
	x, y := p.oneTile("tileA", tileA, &faults), p.oneTile("tileB", tileB, &faults)
	if faults == nil && x == y {
		faults.Add("3.5", Fault{Code: ErrDrawAgain, Players: []ID{a, b}, Got: string(x)})
	}
	if faults != nil {
		return "", faults.Err()
	}
	reversed := p.BlankLast && (x == board.Blank || y == board.Blank)
	if (p.Tiles.Compare(x, y) < 0) != reversed {
		return a, nil
	}
	return b, nil
}

func (p Policy) oneTile(field, typed string, faults *faultList) board.Tile {
	rack, err := p.Tiles.ParseRack(typed)
	if err != nil || len(rack) != 1 {
		faults.Add("", Fault{Code: ErrUnknownTile, Field: field, Got: typed})
		return ""
	}
	return rack[0]
}

// ShortRack is the case of a player who drew too few tiles while the bag had more
// (3.7). This package only reads it.
type ShortRack struct {
	// The tiles that the player, the opponent and the bag hold when the judge is
	// called.
	Held     int `json:"held"`
	Opponent int `json:"opponent"`
	Bag      int `json:"bag"`
	// Late says that the opponent spoke neither before completing their next move
	// nor just after their draw.
	Late bool `json:"late,omitempty"`

	// Deliberate says that the judge holds it premeditated. Assumed: only such
	// offences count towards expulsion; to count all, always set it. Round is then
	// needed, and Earlier holds the round of each such offence of the player's in
	// this event.
	Deliberate bool  `json:"deliberate,omitempty"`
	Round      int   `json:"round,omitempty"`
	Earlier    []int `json:"earlier,omitempty"`
}

// FoundTiles is the case of tiles that turn up in a bag that both players took
// for empty (3.7). It is a plain value.
type FoundTiles struct {
	Found int `json:"found"`
	// Held is the rack of the first player who should have drawn them.
	Held     int  `json:"held"`
	GameOver bool `json:"gameOver,omitempty"`
}

// TileRuling is what follows for the player who should have drawn. The zero
// value is nothing. It is a plain value.
type TileRuling struct {
	FromBag      int  `json:"fromBag,omitempty"`      // tiles to draw and show to the opponent
	FromOpponent int  `json:"fromOpponent,omitempty"` // tiles that the opponent chooses and hands over
	LosesTurn    bool `json:"losesTurn,omitempty"`
	GameEnds     bool `json:"gameEnds,omitempty"` // the opponent's rack is left empty
	Expelled     bool `json:"expelled,omitempty"` // from the event, by [swiss.Event.Disqualify]
	// Grade is that of the [Sanction] of a player who is expelled.
	Grade Misconduct `json:"grade,omitempty"`
}

// ShortRack rules on a rack that was not filled (3.7). The player fills it from
// the bag, or failing that from the opponent's rack, and loses the next turn. The
// second deliberate offence of a game, or the third of an event, expels them.
func (p Policy) ShortRack(s ShortRack) (TileRuling, error) {
	faults := p.faults()
	faults.Within("Held", s.Held, 0, p.RackSize-1)
	faults.Within("Opponent", s.Opponent, 1, p.RackSize)
	faults.Within("Bag", s.Bag, 0, maxSmall)
	inGame := 1
	if s.Deliberate && faults.Within("Round", s.Round, 1, swiss.MaxRounds) {
		for i, round := range s.Earlier {
			if faults.Within(rulebook.Indexed("Earlier", i), round, 1, s.Round) && round == s.Round {
				inGame++
			}
		}
	}
	if faults != nil {
		return TileRuling{}, faults.Err()
	}
	r := TileRuling{Expelled: s.Deliberate && (inGame >= p.ShortRacksInGame || len(s.Earlier)+1 >= p.ShortRacksInEvent)}
	if r.Expelled {
		r.Grade = p.ShortRackGrade
	}
	if !s.Late {
		missing := p.RackSize - s.Held
		r.FromBag = min(missing, s.Bag)
		r.FromOpponent = min(missing-r.FromBag, s.Opponent)
		r.LosesTurn, r.GameEnds = true, r.FromOpponent == s.Opponent
	}
	return r, nil
}

// FoundTiles rules on tiles found late in the bag (3.7). The first player who
// should have drawn takes them, as far as a rack holds, shows them and loses the
// next turn. Once the game is over nothing is done.
func (p Policy) FoundTiles(f FoundTiles) (TileRuling, error) {
	faults := p.faults()
	faults.Within("Found", f.Found, 1, maxSmall)
	faults.Within("Held", f.Held, 0, p.RackSize-1)
	if faults != nil || f.GameOver {
		return TileRuling{}, faults.Err()
	}
	return TileRuling{FromBag: min(f.Found, p.RackSize-f.Held), LosesTurn: true}, nil
}
