package duplicate

import (
	"slices"

	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	"github.com/arbiter/arbiter/internal/core"
)

// Setup is what a game starts from.
type Setup struct {
	Rules Rules `json:"rules"`
	// Players lists those who are present, in any order. Each gets a card, even
	// without handing in a slip.
	Players []ID `json:"players"`
	// Seed decides the bag, and the master among equal tops. Whoever knows it
	// can foresee the racks.
	Seed uint64 `json:"seed,string"`
}

// Game is a running game. A turn opens with a rack ([Game.Draw] or
// [Game.DrawByHand]) and closes with the master move ([Game.PlayTop] or
// [Game.Play]). Slips and the judge's decisions name their turn, so they can be
// entered before or after it closes.
//
// A game stores only these steps and derives all else. A call that fails
// changes nothing, and [Game.Undo] takes back one that did not.
//
// Make one with [New] or [Load]; the zero value has no tiles and is over. Do
// not copy a Game. It may be read by several goroutines while none changes it.
type Game struct {
	setup   Setup
	words   *lexicon.Lexicon
	players map[ID]bool // those of the setup and latecomers
	turns   []*turn
	now     position // after the last master move
	stopped bool
	steps   []step
	undo    []func(*Game) // for each step
}

// turn is a rack and what was done with it.
type turn struct {
	from       position
	deal       deal
	byHand     bool
	redrawn    bool
	master     *board.ScoredMove // nil while the turn is open
	departures Faults            // what Rules.Lenient let through
	entries    map[ID]entry
}

// New starts a game. With nil words every word stands: the judge then names
// each master move, and overrides the slips that the dictionary refuses.
func New(setup Setup, words *lexicon.Lexicon) (*Game, error) {
	if len(setup.Players) > MaxPlayers {
		return nil, core.Limit("players", len(setup.Players), MaxPlayers)
	}
	players, faults := checkPlayers(setup.Players)
	if err := append(core.FaultsOf(setup.Rules.Validate()), faults...).Err(); err != nil {
		return nil, err
	}
	setup.Rules.Tiles.Letters = slices.Clone(setup.Rules.Tiles.Letters)
	setup.Players = slices.Sorted(slices.Values(setup.Players))
	empty, err := board.New(setup.Rules.Tiles)
	if err != nil {
		return nil, err
	}
	g := &Game{setup: setup, words: words, players: players}
	if g.now, err = g.position(1, empty, setup.Rules.Tiles.Tiles(), nil); err != nil {
		return nil, err
	}
	return g, nil
}

// Setup returns the game's rules, its seed and its players, by ID and with
// those who came late.
func (g *Game) Setup() Setup {
	setup := g.setup
	setup.Rules.Tiles.Letters = slices.Clone(setup.Rules.Tiles.Letters)
	setup.Players = sortedKeys(g.players)
	return setup
}

// Words returns the game's word list, or nil.
func (g *Game) Words() *lexicon.Lexicon { return g.words }

// Board returns the board after the last master move.
func (g *Game) Board() board.Board { return g.now.board }

// Enter adds a player who came late. The turns that were missed score 0.
func (g *Game) Enter(player ID) error { return g.do(step{Do: stepEnter, Player: player}) }

func (g *Game) enter(player ID) (undo func(*Game), err error) {
	switch f := core.CheckID(player); {
	case f != nil:
		return nil, f
	case g.players == nil:
		return nil, core.Faultf(ErrInvalid, "the game was not made by New or Load")
	case g.players[player]:
		return nil, core.Faultf(ErrRepeatedPlayer, "%s is entered already", player).For(player)
	case len(g.players) == MaxPlayers:
		return nil, core.Limit("players", MaxPlayers+1, MaxPlayers)
	}
	g.players[player] = true
	return func(g *Game) { delete(g.players, player) }, nil
}

// Undo takes back the last call that changed the game, also one from before it
// was saved. With none left it returns [ErrOutOfTurn].
func (g *Game) Undo() error {
	last := len(g.steps) - 1
	if last < 0 {
		return core.Faultf(ErrOutOfTurn, "there is nothing to undo")
	}
	g.undo[last](g)
	g.steps, g.undo = g.steps[:last], g.undo[:last]
	return nil
}

// open returns the turn that has a rack and no master move yet, or nil.
func (g *Game) open() *turn {
	if n := len(g.turns); n > 0 && g.turns[n-1].master == nil {
		return g.turns[n-1]
	}
	return nil
}

// turn returns the turn of a number.
func (g *Game) turn(number int) (*turn, error) {
	if number < 1 || number > len(g.turns) {
		f := core.Faultf(ErrOutOfTurn, "there is no turn %d; the game has %d", number, len(g.turns))
		return nil, gotWant(f, number, len(g.turns))
	}
	return g.turns[number-1], nil
}

// excuse returns departures from the rules as an error, or under lenient rules
// as warnings.
func (g *Game) excuse(departures Faults) (Faults, error) {
	if !g.setup.Rules.Lenient {
		return nil, departures.Err()
	}
	for _, f := range departures {
		f.Warning = true
	}
	return departures, nil
}

// CheckRules returns a warning for each departure from the rules that
// Rules.Lenient let through. A warning's Round is its turn.
func (g *Game) CheckRules() Faults {
	var warnings Faults
	for i, t := range g.turns {
		for _, f := range t.departures {
			warnings = append(warnings, f.InRound(i+1))
		}
	}
	return warnings
}

// Ending is why a game is over.
type Ending uint8

// The endings. The zero value is Running.
const (
	Running      Ending = iota // the game is not over
	NoTiles                    // all tiles are played, or all but one that counts as either kind
	NoVowels                   // the vowels are used up
	NoConsonants               // the consonants are used up
	NoMove                     // the racks have no legal move; see Rules.NoMoveRacks
	Stopped                    // by [Game.Stop]
)

var endingNames = core.Enum[Ending]{What: "ending", Names: []string{"running", "no-tiles", "no-vowels", "no-consonants", "no-move", "stopped"}}

// Ending returns why the game is over, or Running. Slips and the judge's
// decisions are still taken after the end.
func (g *Game) Ending() Ending {
	switch {
	case g.stopped:
		return Stopped
	case g.open() != nil:
		return Running
	case len(g.now.left) == 0:
		return NoTiles
	case g.now.spent && !g.turns[len(g.turns)-1].byHand: // a real bag does not share the seed's luck
		return NoMove
	}
	return g.now.ending
}

// Stop ends the game between two turns, as when time runs out.
func (g *Game) Stop() error { return g.do(step{Do: stepStop}) }

func (g *Game) stop() (undo func(*Game), err error) {
	if err := g.betweenTurns(); err != nil {
		return nil, err
	}
	if ending := g.Ending(); ending != Running {
		return nil, gameOver(ending)
	}
	g.stopped = true
	return func(g *Game) { g.stopped = false }, nil
}

func (g *Game) betweenTurns() error {
	if g.open() != nil {
		return core.Faultf(ErrOutOfTurn, "turn %d has a rack and no master move yet", len(g.turns))
	}
	return nil
}

func gameOver(ending Ending) *Fault {
	f := core.Faultf(ErrGameOver, "the game is over: %s", ending)
	f.Got = ending.String()
	return f
}
