package tiebreak

import (
	"slices"
	"sync"

	"github.com/arbiter/arbiter/internal/core"
)

// Standings is a ranked table. It keeps its own copy of the results, and its
// methods are safe to call from many goroutines. The zero value has no rows.
type Standings struct {
	// Round is the number of rounds in the crosstable.
	Round     int  `json:"round"`
	TieBreaks List `json:"tieBreaks"`
	// Rows is best first. Players who are level share a Rank and stand in the
	// order of their pairing numbers.
	Rows []Row `json:"rows"`
	// Disqualified holds the players who take no place and are not in Rows, in
	// the order of their pairing numbers and with Rank 0.
	Disqualified []Row `json:"disqualified,omitempty"`

	source *source // nil unless Rank made the standings
}

// Row is one player's line in the standings.
type Row struct {
	Rank   int    `json:"rank"` // 1 more than the number of players ahead
	Player ID     `json:"player"`
	Points Points `json:"points"`
	// Values has one value for each tie-break, in the order of the list.
	Values []Value `json:"values"`
}

// source is what standings were made from.
type source struct {
	mu     sync.Mutex // tie-breaks fill the table's caches as they run
	list   List
	stages []stage // before each tie-break, and after the last
}

// Equal reports whether two standings have the same round, names of tie-breaks
// and rows.
func (s Standings) Equal(other Standings) bool {
	same := func(a, b Row) bool {
		return a.Rank == b.Rank && a.Player == b.Player && a.Points == b.Points && slices.Equal(a.Values, b.Values)
	}
	return s.Round == other.Round && s.TieBreaks.String() == other.TieBreaks.String() &&
		slices.EqualFunc(s.Rows, other.Rows, same) && slices.EqualFunc(s.Disqualified, other.Disqualified, same)
}

// Row returns a player's row, and whether there is one in Rows. A disqualified
// player has none there.
func (s Standings) Row(player ID) (Row, bool) {
	if s.source != nil {
		last := &s.source.stages[len(s.source.list)]
		if i := last.index.find(player); i != nobody {
			at, _ := slices.BinarySearch(last.members(i), i)
			if at += int(last.groups[i].start); at < len(s.Rows) && s.Rows[at].Player == player {
				return s.Rows[at], true
			}
		}
	}
	// The rows were read from JSON, or the caller has filtered or sorted them.
	at := slices.IndexFunc(s.Rows, func(r Row) bool { return r.Player == player })
	if at < 0 {
		return Row{}, false
	}
	return s.Rows[at], true
}

// Separation says what put one player ahead of another.
type Separation struct {
	// Level says that nothing did. Ahead and Behind are then the two players as
	// given, and the other fields are zero.
	Level  bool `json:"level,omitempty"`
	Ahead  ID   `json:"ahead"`
	Behind ID   `json:"behind"`
	// By is the name of the tie-break that decided, or "PTS" for points.
	By string `json:"by,omitempty"`
	// Step is that tie-break's position in the list, from 1; 0 is points.
	Step        int   `json:"step"`
	AheadValue  Value `json:"aheadValue"`
	BehindValue Value `json:"behindValue"`
}

// Separation returns what decided the order of two players. It fails with
// [ErrUnknownPlayer] if either has no row.
func (s Standings) Separation(a, b ID) (Separation, error) {
	x, ok := s.Row(a)
	if !ok {
		return Separation{}, unknownPlayer(a)
	}
	y, ok := s.Row(b)
	if !ok {
		return Separation{}, unknownPlayer(b)
	}
	if x.Rank > y.Rank {
		x, y = y, x
	}
	sep := Separation{Ahead: x.Player, Behind: y.Player}
	if x.Points != y.Points {
		sep.By, sep.AheadValue, sep.BehindValue = pointsName, x.Points.Value(), y.Points.Value()
		return sep, nil
	}
	for c := range min(len(s.TieBreaks), len(x.Values), len(y.Values)) {
		if x.Values[c] != y.Values[c] && !s.levelAfter(c, a, b) {
			sep.By, sep.Step = nameOf(s.TieBreaks[c]), c+1
			sep.AheadValue, sep.BehindValue = x.Values[c], y.Values[c]
			return sep, nil
		}
	}
	sep.Level = true
	return sep, nil
}

// levelAfter reports whether the tie-break at index c is known to have left two
// players level. [BoardCount] may do so though their values differ.
func (s Standings) levelAfter(c int, a, b ID) bool {
	if s.source == nil || c >= len(s.source.list) {
		return false
	}
	g := &s.source.stages[c+1]
	i, j := g.index.find(a), g.index.find(b)
	return i != nobody && j != nobody && g.groups[i] == g.groups[j]
}

// Explain returns the terms behind each of a player's values, in the order of
// the list, working them out now. It fails with [ErrUnknownPlayer], or with
// [ErrInvalid] on standings that [Rank] did not make, such as those read from
// JSON.
func (s Standings) Explain(player ID) ([]Explanation, error) {
	src := s.source
	if src == nil {
		return nil, core.Faultf(ErrInvalid, "these standings do not hold their results; rank the crosstable again")
	}
	i := src.stages[0].index.find(player)
	if i == nobody {
		return nil, unknownPlayer(player)
	}
	src.mu.Lock()
	defer src.mu.Unlock()
	all := make([]Explanation, len(src.list))
	for c, tb := range src.list {
		e := &all[c]
		e.TieBreak = tb.Name()
		if a, ok := tb.(interface{ Article() string }); ok {
			e.Article = a.Article()
		}
		e.Value = tb.Value(Subject{stage: &src.stages[c], i: i, terms: &e.Terms})
	}
	return all, nil
}

func unknownPlayer(id ID) *Fault {
	return core.Faultf(ErrUnknownPlayer, "player %s is not in the standings", quote(id)).For(id)
}
