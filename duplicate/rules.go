package duplicate

import (
	"time"

	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/internal/core"
)

// Rules is how a game is played. Only Tiles is needed: with the rest zero, any
// full rack that has a move stands and there are no bonuses or penalties. [New]
// copies it, so one value may serve many games.
type Rules struct {
	Tiles board.TileSet `json:"tiles"`
	Rack  RackRule      `json:"rack,omitzero"`
	// NoMoveRacks is how many racks with no legal move end the game, when the
	// seeded bag gives them on one turn; until then each is drawn again. With 1
	// the first ends it, and 0 means 200. The opening rack is always drawn again.
	// Assumed: the rules say only that the game ends when no move exists.
	NoMoveRacks int `json:"noMoveRacks,omitempty"`
	// TurnTime is how long the players have for a turn, in JSON as nanoseconds;
	// 0 is no limit. The game keeps no time: give it to a clock.Timer.
	TurnTime time.Duration `json:"turnTime,omitempty"`
	// SoloBonus goes to the only player who matches the master's score on a
	// turn, if the game has at least SoloPlayers players.
	SoloBonus   int `json:"soloBonus,omitempty"`
	SoloPlayers int `json:"soloPlayers,omitempty"`
	// Each of a player's warnings after the first FreeWarnings costs
	// WarningPenalty points.
	FreeWarnings   int `json:"freeWarnings,omitempty"`
	WarningPenalty int `json:"warningPenalty,omitempty"`
	// WrongClaim says what follows when a slip states the wrong score.
	WrongClaim ClaimRule `json:"wrongClaim,omitempty"`
	// Lenient takes a game as it was played, for replaying a record. It accepts
	// a rack that is short, drops kept tiles, breaks the rack rule, has no move
	// or comes after the end, and a master move that is no top or is not in the
	// word list. [Game.CheckRules] lists them.
	Lenient bool `json:"lenient,omitempty"`
}

// Catalan returns the rules of Catalan duplicate: three minutes a turn, a vowel
// and a consonant on every rack, and no solo bonus. Assumed, since the FISC's
// Reglament is not to hand: warnings cost nothing, and a wrong score on a slip
// is corrected.
func Catalan() Rules {
	return Rules{Tiles: board.Catalan(), Rack: RackRule{Minimum: 1}, TurnTime: 3 * time.Minute}
}

// French returns the rules of French duplicate: three minutes a turn, two vowels
// and two consonants through turn 15 and then one of each, 10 points for a solo
// among 16 players or more, and 5 points off for each warning after the third.
// Assumed: a wrong score on a slip is corrected.
func French() Rules {
	return Rules{
		Tiles:     board.French(),
		Rack:      RackRule{Minimum: 1, EarlyMinimum: 2, EarlyTurns: 15},
		TurnTime:  3 * time.Minute,
		SoloBonus: 10, SoloPlayers: 16,
		FreeWarnings: 3, WarningPenalty: 5,
	}
}

// These bounds keep a card's adjustment within MaxScore over MaxTurns turns.
const (
	maxTurnPoints     = 1000 // a solo bonus, or a player's adjustments on one turn
	maxWarningPenalty = 100
	maxTurnWarnings   = 10
)

// Validate returns every fault of the rules. A minimum may be up to 3,
// NoMoveRacks up to 200, a solo bonus up to 1,000 and a warning's penalty up to
// 100.
func (r Rules) Validate() error {
	var faults core.Collector
	faults.Nest("tiles", r.Tiles.Validate())
	for _, n := range []struct {
		field       string
		value, most int
	}{
		{"rack.minimum", r.Rack.Minimum, board.RackSize / 2},
		{"rack.earlyMinimum", r.Rack.EarlyMinimum, board.RackSize / 2},
		{"rack.earlyTurns", r.Rack.EarlyTurns, MaxTurns},
		{"noMoveRacks", r.NoMoveRacks, maxNoMoveRacks},
		{"soloBonus", r.SoloBonus, maxTurnPoints},
		{"soloPlayers", r.SoloPlayers, MaxPlayers},
		{"freeWarnings", r.FreeWarnings, MaxTurns * maxTurnWarnings},
		{"warningPenalty", r.WarningPenalty, maxWarningPenalty},
		{"wrongClaim", int(r.WrongClaim), int(ClaimVoided)},
	} {
		if n.value < 0 || n.value > n.most {
			faults.Addf(ErrInvalid, n.field, "%d is not from 0 to %d", n.value, n.most)
		}
	}
	if r.TurnTime < 0 {
		faults.Addf(ErrInvalid, "turnTime", "%v is negative", r.TurnTime)
	}
	return faults.Err()
}

// RackRule is the fewest vowels, and as many consonants, that a rack must have.
// A rack with fewer goes back in the bag whole. A tile of the kind board.Either
// counts as one or the other. Where the tiles that are left cannot meet the
// minimum it falls as far as 1, and below that the game ends. The zero value
// allows any rack.
type RackRule struct {
	Minimum int `json:"minimum,omitempty"`
	// EarlyMinimum holds instead through turn EarlyTurns.
	EarlyMinimum int `json:"earlyMinimum,omitempty"`
	EarlyTurns   int `json:"earlyTurns,omitempty"`
}

// on returns the minimum for a turn, given the tiles that are left.
func (r RackRule) on(turn int, left kinds) int {
	minimum := r.Minimum
	if turn <= r.EarlyTurns {
		minimum = r.EarlyMinimum
	}
	for minimum > 1 && left.lack(minimum) > 0 {
		minimum--
	}
	return minimum
}

// kinds counts tiles by their board.Kind.
type kinds [3]int

func kindsOf(set board.TileSet, tiles ...board.Tile) kinds {
	var k kinds
	for _, t := range tiles {
		letter, _ := set.Lookup(t)
		k[letter.Kind]++
	}
	return k
}

// lack returns how many more tiles it takes to have minimum of each kind.
func (k kinds) lack(minimum int) int {
	return max(0, max(0, minimum-k[board.Vowel])+max(0, minimum-k[board.Consonant])-k[board.Either])
}

// ClaimRule is what follows when a legal move's slip states the wrong score.
type ClaimRule uint8

// The rules for a wrong claim. The zero value is ClaimCorrected.
const (
	ClaimCorrected ClaimRule = iota // the move gets its true score
	ClaimWarned                     // the same, and the player gets a warning
	ClaimVoided                     // the slip scores 0
)

var claimNames = core.Enum[ClaimRule]{What: "rule for a wrong claim", Names: []string{"corrected", "warned", "voided"}}
