package udepolicy

import (
	"time"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/rulebook"
)

// Shuffle is an occasion for shuffling.
type Shuffle uint8

// The occasions of section 17.
const (
	DuringGame    Shuffle = iota // one's own deck, in the course of a game
	BetweenGames                 // one's own deck, between two games
	OpponentsDeck                // the deck that the opponent has presented
)

var shuffleNames = core.Enum[Shuffle]{What: "occasion for a shuffle", Bare: true, Names: []string{"during-game", "between-games", "opponents-deck"}}

// ShuffleLimits is the times of section 17. It is a plain value.
type ShuffleLimits struct {
	DuringGame    time.Duration `json:"duringGame"`    // at most
	BetweenGames  time.Duration `json:"betweenGames"`  // at most
	OpponentsDeck time.Duration `json:"opponentsDeck"` // at least
}

// CheckShuffle returns the fault of a shuffle that took too long, or for the
// opponent's deck not long enough (section 17). The limit itself is allowed.
func (p Policy) CheckShuffle(occasion Shuffle, took time.Duration) Faults {
	faults := p.faults()
	rulebook.Known(&faults, "occasion", shuffleNames, occasion)
	faults.Duration("took", took)
	if faults != nil {
		return Faults(faults)
	}
	limit := [...]time.Duration{p.Shuffles.DuringGame, p.Shuffles.BetweenGames, p.Shuffles.OpponentsDeck}[occasion]
	code, broken := ErrSlowShuffle, took > limit
	if occasion == OpponentsDeck {
		code, broken = ErrShortShuffle, took < limit
	}
	if broken {
		faults.Add("17", Fault{Code: code, Got: took.String(), Want: limit.String()})
	}
	return Faults(faults)
}
