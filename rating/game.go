package rating

import "github.com/arbiter/arbiter/internal/core"

// ID is the caller's own name for a player. The empty ID is nobody.
type ID = core.ID

// Game is one game or bye of an event. With only the two players set, it is a
// played game that the first won. It is a plain value.
type Game struct {
	Round   int    `json:"round,omitempty"` // from 1; 0 if the games have no rounds
	First   ID     `json:"first"`
	Second  ID     `json:"second,omitempty"` // empty for a bye, and only then
	Result  Result `json:"result"`           // of no account in a bye or a double loss
	Ending  Ending `json:"ending,omitempty"`
	Unrated bool   `json:"unrated,omitempty"` // it moves no rating and counts as no game
	Sham    bool   `json:"sham,omitempty"`    // a resignation that the judge ruled a sham
}

// Result says who won a game.
type Result uint8

// The results.
const (
	FirstWins Result = iota
	Draw
	SecondWins
	BothLose
	FirstDraws  // ½-0: an arbiter gave First a draw and Second a loss
	SecondDraws // 0-½
)

var results = core.Enum[Result]{What: "result", Names: []string{"first-wins", "draw", "second-wins", "both-lose", "first-draws", "second-draws"}}

// Ending says how a game ended.
type Ending uint8

// The endings.
const (
	Played      Ending = iota // played to its end
	Resignation               // begun, and given up or conceded by the loser
	Abandonment               // begun, and lost by a prolonged absence
	Forfeit                   // never begun: one player or both did not come
	DoubleLoss                // both came, and both were given a loss
	Bye                       // a round without an opponent, of any kind
)

var endings = core.Enum[Ending]{What: "ending", Names: []string{
	"played", "resignation", "abandonment", "forfeit", "double-loss", "bye",
}}
