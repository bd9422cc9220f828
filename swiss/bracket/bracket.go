package bracket

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// ID is the caller's own name for a player: a string type, the same in every
// package of the library. The empty ID is nobody.
type ID = core.ID

// MaxPlayers is the size of the largest bracket, which has 17 rounds.
const MaxPlayers = 1 << 17

// Rules says how a bracket is played. The zero value is a plain knockout.
type Rules struct {
	PlayFor Placing `json:"playFor,omitempty"`
}

// Placing says which places are settled by matches.
type Placing uint8

// The placings. None adds a round.
const (
	FirstPlace Placing = iota // the losers of a round are out, and share a place
	ThirdPlace                // the losers of the semi-finals meet beside the final
	EveryPlace                // the losers of each round play a bracket of their own
)

var placings = core.Enum[Placing]{What: "placing", Names: []string{"first-place", "third-place", "every-place"}}

// Bracket is a single-elimination event. A call that fails changes nothing.
// Several goroutines may read a Bracket, but not while one changes it. Copy it
// with [Bracket.Clone]. The zero value has no players and no matches.
type Bracket struct {
	// Fixed by New, and shared between clones.
	rules Rules
	seeds []ID
	index map[ID]int32
	first []int // the first node of each round, then the number of nodes

	// The facts.
	results []Result // the better seed first
	left    []int32  // those who withdrew, in that order

	// Derived from them.
	nodes   []node
	players []progress
	open    int // nodes that are not settled
}

// New draws a bracket for one or more players, the best seed first.
func New(rules Rules, seeds []ID) (*Bracket, error) {
	if len(seeds) > MaxPlayers {
		return nil, core.Limit("players in a bracket", len(seeds), MaxPlayers)
	}
	var faults Faults
	if _, err := rules.PlayFor.MarshalText(); err != nil {
		faults = append(faults, core.FaultsOf(err)[0].InField("playFor"))
	}
	if len(seeds) == 0 {
		faults = append(faults, core.Faultf(ErrInvalid, "a bracket needs a player").InField("seeds"))
	}
	b := &Bracket{rules: rules, seeds: slices.Clone(seeds), index: make(map[ID]int32, len(seeds))}
	for i, id := range seeds {
		f := core.CheckID(id)
		if _, twice := b.index[id]; twice && f == nil {
			f = core.Faultf(ErrRepeatedPlayer, "%q is seeded twice", id).For(id)
		}
		if f != nil {
			faults = append(faults, f.InField(fmt.Sprintf("seeds[%d]", i)))
		}
		b.index[id] = int32(i)
	}
	if faults != nil {
		return nil, faults
	}
	b.first = layOut(len(seeds), rules.PlayFor)
	b.replay(nil)
	return b, nil
}

// Clone returns a copy that changes independently of b. That of nil is nil.
func (b *Bracket) Clone() *Bracket {
	if b == nil {
		return nil
	}
	c := *b
	c.results, c.left = slices.Clone(b.results), slices.Clone(b.left)
	c.nodes, c.players = slices.Clone(b.nodes), slices.Clone(b.players)
	return &c
}

// Rules returns the rules that the bracket was drawn with.
func (b *Bracket) Rules() Rules { return b.rules }

// Seeds returns the players, the best seed first.
func (b *Bracket) Seeds() []ID { return slices.Clone(b.seeds) }

// Rounds returns the number of rounds; the last holds the final.
func (b *Bracket) Rounds() int { return max(0, len(b.first)-1) }

// Done reports whether no match is left to play.
func (b *Bracket) Done() bool { return b.open == 0 }

// Withdrawn returns the players who have left, in the order in which they did.
func (b *Bracket) Withdrawn() []ID {
	var ids []ID
	for _, p := range b.left {
		ids = append(ids, b.seeds[p])
	}
	return ids
}

func (b *Bracket) player(id ID) (int32, *Fault) {
	p, ok := b.index[id]
	if !ok {
		return 0, core.Faultf(ErrUnknownPlayer, "%.40q is not in the bracket", id).For(id)
	}
	return p, nil
}
