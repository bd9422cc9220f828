package bracket

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// ID is the caller's own name for a player: a string type, the same in every
// package of the library. The empty ID is nobody.
type ID = core.ID

// MaxPlayers is the size of the largest bracket. A stepladder, which takes a
// round for each player but one, has at most 501.
const MaxPlayers = 1 << 17

// Bracket is a knockout event. A call that fails changes nothing. Several
// goroutines may read a Bracket, but not while one changes it. Copy it with
// [Bracket.Clone]. The zero value has no players and no matches.
type Bracket struct {
	// Fixed by New, and shared between clones.
	rules Rules
	seeds []ID
	index map[ID]int32
	draw

	// The facts are the departures, and the reports in the nodes. The rest is
	// derived from them.
	departures []departure // in the order in which they came
	nodes      []node      // one for each link of the draw
	players    []progress
	open       int // nodes that are not settled
}

// New draws a bracket for one or more players, the best seed first.
func New(rules Rules, seeds []ID) (*Bracket, error) {
	if len(seeds) > MaxPlayers {
		return nil, core.Limit("players in a bracket", len(seeds), MaxPlayers)
	}
	if most := core.MaxRounds + 1; rules.Elimination == Stepladder && len(seeds) > most {
		return nil, core.Limit("players in a stepladder", len(seeds), most)
	}
	faults := rules.faults()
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
		return nil, faults.Err()
	}
	b.draw = newDraw(rules, len(seeds))
	b.replay(nil)
	return b, nil
}

// Clone returns a copy that changes independently of b. That of nil is nil.
func (b *Bracket) Clone() *Bracket {
	if b == nil {
		return nil
	}
	c := *b
	c.departures, c.nodes, c.players = slices.Clone(b.departures), slices.Clone(b.nodes), slices.Clone(b.players)
	return &c
}

// Rules returns the rules that the bracket was drawn with.
func (b *Bracket) Rules() Rules { return b.rules }

// Seeds returns the players, the best seed first.
func (b *Bracket) Seeds() []ID { return slices.Clone(b.seeds) }

// Rounds returns the number of rounds; the last holds the final. The reset of a
// grand final has a round of its own, whether or not it is needed.
func (b *Bracket) Rounds() int { return max(0, len(b.first)-1) }

// Done reports whether no match is left to play.
func (b *Bracket) Done() bool { return b.open == 0 }

func (b *Bracket) player(id ID) (int32, *Fault) {
	p, ok := b.index[id]
	if !ok {
		return 0, core.Faultf(ErrUnknownPlayer, "%.40q is not in the bracket", id).For(id)
	}
	return p, nil
}

// id returns the player whom a seat holds, or the empty ID.
func (b *Bracket) id(p int32) ID {
	if p < 0 {
		return ""
	}
	return b.seeds[p]
}
