package eliot

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/internal/core"
)

// Record is a game as an Eliot file has it, with racks and moves as text. The
// zero value is a game in arbitration mode with no players and no turns. Its
// methods only read it.
type Record struct {
	Dictionary Dictionary `json:"dictionary"`
	Mode       Mode       `json:"mode"`
	// Variants holds Eliot's "bingo", "explosive" or "7among8". Such a game has
	// a Result but cannot be replayed.
	Variants []string `json:"variants,omitempty"`
	Players  []Player `json:"players,omitempty"`
	Turns    []Turn   `json:"turns,omitempty"`
}

// Dictionary names the word list. Eliot opens a file only if Letters and Words,
// where they are given, equal those of its own. The zero value says nothing.
type Dictionary struct {
	Name    string   `json:"name,omitempty"`
	Type    string   `json:"type,omitempty"`    // "dawg" or "gaddag"
	Letters []string `json:"letters,omitempty"` // with "?" for the blank
	Words   int      `json:"words,omitempty"`
}

// Player is a player of the game.
type Player struct {
	// ID is not in the file. Read makes it the name, and where that is empty or
	// shared adds "#" and the player's place in the list. Write uses it only to
	// find the player's entries.
	ID    duplicate.ID `json:"id"`
	Name  string       `json:"name"`
	Table int          `json:"table,omitempty"`
	// Computer marks a program, such as the stand-in for the master that some
	// files have. Result and Replay leave it out; clear the mark to rank it.
	Computer bool `json:"computer,omitempty"`
	Level    int  `json:"level,omitempty"` // a computer's strength, up to 100
}

// Turn is one rack and what was played with it.
type Turn struct {
	// Rack has "+" after the kept tiles, or starts with "-" if it was redrawn.
	Rack   string `json:"rack,omitempty"`
	Master Move   `json:"master,omitzero"`
	// Open says that the master move, if any, is not on the board yet. Only the
	// last turn may be open.
	Open bool `json:"open,omitempty"`
	// Entries has one for each player with anything on record.
	Entries []Entry `json:"entries,omitempty"`
}

// Entry is what is on record for one player on one turn.
type Entry struct {
	Player   duplicate.ID `json:"player"`
	Move     Move         `json:"move,omitzero"`
	Warnings int          `json:"warnings,omitempty"`
	Penalty  int          `json:"penalty,omitempty"` // points, negative as in Eliot
	Solo     int          `json:"solo,omitempty"`    // points
}

// Move is a master move or a slip. The zero value is none, which a pass or a
// change of tiles also reads as.
type Move struct {
	Kind   Kind   `json:"kind"`
	Coord  string `json:"coord,omitempty"` // rows are letters, whatever the language
	Word   string `json:"word,omitempty"`  // digraphs spelled out, blanks in lower case
	Points int    `json:"points,omitempty"`
}

func (m Move) score() int {
	if m.Kind == Valid {
		return m.Points
	}
	return 0
}

// Kind is the judge's verdict on a move.
type Kind uint8

// The kinds of move. The zero value is None.
const (
	None Kind = iota
	Valid
	Invalid // scores 0
)

var kindNames = core.Enum[Kind]{What: "type of move", Names: []string{"none", "valid", "invalid"}}

// Mode is how Eliot runs the game.
type Mode uint8

// The modes. The zero value is Arbitration.
const (
	Arbitration Mode = iota // a judge enters the slips
	Duplicate               // the players play at the computer
)

var modeNames = core.Enum[Mode]{What: "mode of duplicate play", Names: []string{"arbitration", "duplicate"}}

// The limits of a record, whose file has two lines for every player and turn.
const (
	maxPlayers  = 100_000
	maxMoves    = 1_000_000
	maxWarnings = 10 // of a player on one turn, as in a game
)

func checkNumber(c *core.Collector, field, what string, n, least, most int) {
	if n < least || n > most {
		c.Addf(core.ErrInvalid, field, "%s is %d, not from %d to %d", what, n, least, most)
	}
}

func checkText(c *core.Collector, field string, texts ...string) {
	for _, s := range texts {
		if strings.ContainsFunc(s, func(r rune) bool {
			return unicode.IsControl(r) || r == utf8.RuneError || r == 0xfffe || r == 0xffff
		}) {
			c.Addf(core.ErrInvalid, field, "%.40q holds a control character or is not UTF-8", s)
		}
	}
}

func checkMove(c *core.Collector, field string, m Move) {
	checkText(c, field, m.Coord, m.Word)
	checkNumber(c, field, "the kind of move", int(m.Kind), 0, int(Invalid))
	checkNumber(c, field, "the score", m.Points, 0, duplicate.MaxScore)
}

// Validate returns every fault of the record's structure. It reads no rack or
// move; [Record.Replay] does. A record may have 100,000 players, and a million
// players times turns.
func (r Record) Validate() error {
	switch {
	case len(r.Turns) > duplicate.MaxTurns:
		return core.Limit("turns", len(r.Turns), duplicate.MaxTurns)
	case len(r.Players) > maxPlayers:
		return core.Limit("players", len(r.Players), maxPlayers)
	case len(r.Players)*len(r.Turns) > maxMoves:
		return core.Limit("moves (players times turns)", len(r.Players)*len(r.Turns), maxMoves)
	}
	c := new(core.Collector)
	checkText(c, "dictionary", r.Dictionary.Name, r.Dictionary.Type, strings.Join(r.Dictionary.Letters, ""))
	checkNumber(c, "dictionary", "the number of words", r.Dictionary.Words, 0, maxNumber)
	checkNumber(c, "mode", "the mode", int(r.Mode), 0, int(Duplicate))
	checkText(c, "variants", r.Variants...)
	known := map[duplicate.ID]bool{}
	for i, p := range r.Players {
		field := fmt.Sprintf("players[%d]", i)
		if f := core.CheckID(p.ID); f != nil {
			c.Add(f.InField(field))
		} else if known[p.ID] {
			c.Addf(core.ErrRepeatedPlayer, field, "%s is listed twice", p.ID)
		}
		known[p.ID] = true
		checkText(c, field, p.Name)
		checkNumber(c, field, "the table", p.Table, 0, maxNumber)
		checkNumber(c, field, "the level", p.Level, 0, 100)
	}
	for i, t := range r.Turns {
		checkTurn(c, fmt.Sprintf("turns[%d]", i), t, known, i == len(r.Turns)-1)
	}
	return c.Err()
}

func checkTurn(c *core.Collector, field string, t Turn, known map[duplicate.ID]bool, last bool) {
	checkText(c, field, t.Rack)
	checkMove(c, field, t.Master)
	if t.Open && !last || !t.Open && t.Master.Kind != Valid {
		c.Addf(core.ErrInvalid, field, "the turn is over, and no valid master move was played")
	}
	seen := map[duplicate.ID]bool{}
	for _, e := range t.Entries {
		switch {
		case !known[e.Player]:
			c.Addf(core.ErrUnknownPlayer, field, "no player has the ID %.40q", e.Player)
		case seen[e.Player]:
			c.Addf(core.ErrRepeatedPlayer, field, "%s has two entries", e.Player)
		}
		seen[e.Player] = true
		checkMove(c, field, e.Move)
		checkNumber(c, field, "the number of warnings", e.Warnings, 0, maxWarnings)
		checkNumber(c, field, "the penalty", e.Penalty, -duplicate.MaxScore, duplicate.MaxScore)
		checkNumber(c, field, "the solo", e.Solo, 0, duplicate.MaxScore)
	}
}

// Eliot's default price of warnings, which its files do not record.
const (
	freeWarnings   = 3
	warningPenalty = 5
)

// Result returns the scores of the closed turns as they are recorded, with no
// need of tiles or a word list. Solos and penalties are in each card's
// Adjustment, and so are 5 points for each warning after the third, as Eliot
// counts them by default; Replay prices warnings by any rules.
func (r Record) Result() (duplicate.Result, error) {
	if err := r.Validate(); err != nil {
		return duplicate.Result{}, err
	}
	turns := r.Turns
	if n := len(turns); n > 0 && turns[n-1].Open {
		turns = turns[:n-1]
	}
	var result duplicate.Result
	index := map[duplicate.ID]int{}
	for i, id := range r.people() {
		index[id] = i
		result.Cards = append(result.Cards, duplicate.Card{Player: id, Turns: make([]int, len(turns))})
	}
	warnings := make([]int, len(result.Cards))
	for n, t := range turns {
		result.Master.Turns = append(result.Master.Turns, t.Master.Points)
		for _, e := range t.Entries {
			if i, ok := index[e.Player]; ok {
				result.Cards[i].Turns[n] = e.Move.score()
				result.Cards[i].Adjustment += e.Solo + e.Penalty
				warnings[i] += e.Warnings
			}
		}
	}
	for i, n := range warnings {
		result.Cards[i].Adjustment -= max(0, n-freeWarnings) * warningPenalty
	}
	if err := result.Validate(); err != nil {
		return duplicate.Result{}, err
	}
	return result, nil
}

// people returns the players who are not computers, by ID.
func (r Record) people() []duplicate.ID {
	var ids []duplicate.ID
	for _, p := range r.Players {
		if !p.Computer {
			ids = append(ids, p.ID)
		}
	}
	slices.Sort(ids)
	return ids
}
