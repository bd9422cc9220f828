package bracket

import (
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/tiebreak"
)

// Match is one match of the draw, as it stood when it was asked for.
type Match struct {
	// Round is the earliest in which the match can be played. In double
	// elimination, round 2 holds the lower bracket's first.
	Round int `json:"round"`
	// Table is the match's fixed position in its round, from the top of the
	// draw. Matches of the lower bracket, or for lower places, follow the others.
	Table   int     `json:"table"`
	Section Section `json:"section,omitempty"`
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

// ID returns the match's name in the draw, which no result changes.
func (m Match) ID() MatchID { return MatchID{Round: m.Round, Table: m.Table} }

// MatchID names a match of a draw. The zero value is no match.
type MatchID struct {
	Round int `json:"round"`
	Table int `json:"table"`
}

// String returns the round and the table, such as "3.2".
func (id MatchID) String() string { return fmt.Sprintf("%d.%d", id.Round, id.Table) }

// Section is a part of a double elimination. Every other draw is all Upper.
type Section uint8

// The sections.
const (
	Upper  Section = iota // for players who have not lost
	Lower                 // for those who have lost once
	Finals                // the grand final and its reset
)

var sections = core.Enum[Section]{What: "section", Names: []string{"upper", "lower", "finals"}}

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
// reached, such as a reset that was not needed, is left out.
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
	isReady := func(nd *node) bool { return nd.winner == unknown && nd.isMatch() }
	count := 0
	for n := range b.nodes {
		if isReady(&b.nodes[n]) {
			count++
		}
	}
	list := slices.Grow([]Match(nil), count)
	for n := 0; len(list) < count; n++ {
		if isReady(&b.nodes[n]) {
			list = append(list, b.match(n))
		}
	}
	return list
}

func (b *Bracket) matches(from, to int) []Match {
	list := make([]Match, 0, to-from)
	for n := from; n < to; n++ {
		if !b.nodes[n].isEmpty() {
			list = append(list, b.match(n))
		}
	}
	return list
}

func (b *Bracket) match(n int) Match {
	nd, l, id := &b.nodes[n], &b.links[n], b.matchID(n)
	pair := nd.pair()
	m := Match{Round: id.Round, Table: id.Table, Section: l.section, Place: int(l.best) + 1, First: b.id(pair[0]), Second: b.id(pair[1])}
	switch {
	case !nd.isSeated():
		m.State = Waiting
	case !nd.isMatch():
		m.State = Bye
	case nd.winner == unknown:
		m.State = Ready
	default:
		m.State, m.Result = Decided, b.result(n)
	}
	return m
}

// result returns that of a decided match.
func (b *Bracket) result(n int) Result {
	nd := &b.nodes[n]
	pair := nd.pair()
	r := Result{First: b.seeds[pair[0]], Second: b.seeds[pair[1]], Winner: b.id(nd.winner), Outcome: tiebreak.Forfeit}
	if nd.isReported() {
		r.Outcome, r.Unrated, r.Games, r.Scores = nd.report.outcome, nd.report.unrated, nd.report.games, nd.report.scores
	}
	if b.rules.Elimination == Double {
		r.Match = b.matchID(n)
	}
	return r
}
