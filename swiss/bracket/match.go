package bracket

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak"
)

// Match is one match of the draw, as it stood when it was asked for.
type Match struct {
	Round int `json:"round"`
	// Table is the match's fixed position in its round, from the top of the
	// draw. Matches for lower places follow those for the title.
	Table int `json:"table"`
	// Place is the best place that the winner can still reach: 1 in the main
	// draw, 3 in the match for third place.
	Place int `json:"place"`
	// First is the better seed. With only one player, as in a bye or while the
	// other is awaited, Second is empty.
	First  ID    `json:"first,omitempty"`
	Second ID    `json:"second,omitempty"`
	State  State `json:"state"`
	// Result is set if the match is Decided, with the same First and Second.
	Result Result `json:"result,omitzero"`
}

// State is how far a match has come.
type State uint8

// The states.
const (
	Waiting State = iota // an earlier match has yet to send a player
	Ready                // both players are known, and there is no result
	Decided              // it has a result, reported or given by a withdrawal
	Bye                  // First has no opponent, and goes on
)

var states = core.Enum[State]{What: "state", Names: []string{"waiting", "ready", "decided", "bye"}}

// Matches returns the whole draw, by round and table. A table that nobody
// reached is left out.
func (b *Bracket) Matches() []Match { return b.matches(0, len(b.nodes)) }

// Round returns the matches of one round, from 1, by table. A round that the
// bracket does not have has none.
func (b *Bracket) Round(round int) []Match {
	if round < 1 || round > b.Rounds() {
		return nil
	}
	return b.matches(b.first[round-1], b.first[round])
}

// Ready returns the matches that can be played now, by round and table. A
// match does not wait for the rest of the round before it.
func (b *Bracket) Ready() []Match {
	var list []Match
	for n := range b.nodes {
		if nd := &b.nodes[n]; nd.winner == unknown && nd.isMatch() {
			if list == nil {
				list = make([]Match, 0, min(b.open, len(b.seeds)/2))
			}
			list = append(list, b.match(n))
		}
	}
	return list
}

func (b *Bracket) matches(from, to int) []Match {
	list := make([]Match, 0, to-from)
	for n := from; n < to; n++ {
		if b.nodes[n].seats != [2]int32{nobody, nobody} {
			list = append(list, b.match(n))
		}
	}
	return list
}

func (b *Bracket) match(n int) Match {
	nd, at := &b.nodes[n], b.position(n)
	m := Match{Round: at.round + 1, Table: at.table + 1, Place: at.best() + 1, First: b.id(nd.seats[0]), Second: b.id(nd.seats[1])}
	switch {
	case nd.arrived < 2:
		m.State = Waiting
	case !nd.isMatch():
		m.State = Bye
	case nd.winner == unknown:
		m.State = Ready
	case nd.result != 0:
		m.State, m.Result = Decided, b.results[nd.result-1]
	default:
		m.State, m.Result = Decided, Result{First: m.First, Second: m.Second, Winner: b.id(nd.winner), Outcome: tiebreak.Forfeit}
	}
	return m
}

func (b *Bracket) id(seat int32) ID {
	if seat < 0 {
		return ""
	}
	return b.seeds[seat]
}
