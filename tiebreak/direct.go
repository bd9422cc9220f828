package tiebreak

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/seeded"
)

// DirectEncounter (DE) orders a tied group by the games among its members. If
// all have met, the order is that of their points in those games, and each
// subgroup still level starts afresh. If not, a player is placed only when no
// results of the missing games could change it. Repeated games count once, at
// their mean.
//
// The value is the place in the group, from 1, or 0 if the group was not split.
// The terms are the player's points against each member.
type DirectEncounter struct {
	// Forfeits counts forfeits as games (P), as a round robin always does.
	Forfeits bool
	// OnlyTwo leaves groups of more than two as they are (TWO).
	OnlyTwo bool
}

// Name returns a name such as "DE-P".
func (d DirectEncounter) Name() string { return spell(&d) }

// Article returns the rule.
func (DirectEncounter) Article() string { return "FIDE C.07 6" }

// LowerFirst returns true.
func (DirectEncounter) LowerFirst() bool { return true }

// Value returns the player's place in their group.
func (d DirectEncounter) Value(s Subject) Value {
	g := s.stage
	if g == nil {
		return Value{}
	}
	forfeits := d.Forfeits || g.roundRobin
	for r, c := range s.row() {
		if s.explaining() && c.isGame(forfeits) && g.groups[c.opponent] == g.groups[s.i] {
			s.noteRound(r, Points(c.points).Value(), ReasonResult)
		}
	}
	var e encounters
	return g.place(d, s.i, func(members, places []int32) {
		if d.OnlyTwo && len(members) > 2 {
			return
		}
		if e.table == nil {
			e = encounters{table: g.table, forfeits: forfeits, places: places, marks: make([]int, len(places))}
		}
		orderGroup(members, places, e.order)
	})
}

// orderGroup gives a group the places that order writes, or 0 if it does not split.
func orderGroup(members, places []int32, order func(group []contender, first int32) bool) {
	group := make([]contender, len(members))
	for at, i := range members {
		group[at].player = i
	}
	if !order(group, 1) {
		for _, i := range members {
			places[i] = 0
		}
	}
}

func (d *DirectEncounter) spelling() (string, []option) {
	return "DE", []option{flag{"P", &d.Forfeits}, flag{"TWO", &d.OnlyTwo}}
}

// encounters applies direct encounter to one group after another.
type encounters struct {
	*table
	forfeits bool
	places   []int32
	marks    []int // by player: equal to mark for the members of the group at hand
	mark     int
	games    []cell // scratch
	// afresh, if set, orders the parts of a group that has split.
	afresh func(group []contender, first int32) bool
}

func (e *encounters) orderPart(group []contender, first int32) {
	if e.afresh != nil {
		e.afresh(group, first)
	} else {
		e.order(group, first)
	}
}

// contender is a member of a group, with points in hundredths.
type contender struct {
	player int32
	total  Value // from the games within the group
	reach  Value // the total after winning all the missing games
}

// order gives a group its places from first on, and reports whether it split.
func (e *encounters) order(group []contender, first int32) bool {
	for _, c := range group {
		e.places[c.player] = first
	}
	if len(group) < 2 {
		return false
	}
	allMet := e.tally(group)
	slices.SortFunc(group, func(a, b contender) int { return b.total.Compare(a.total) })
	if !allMet {
		return e.orderCertain(group, first)
	}
	if group[0].total == group[len(group)-1].total {
		return false
	}
	for len(group) > 0 { // 6.2
		n := 1
		for n < len(group) && group[n].total == group[0].total {
			n++
		}
		e.orderPart(group[:n], first)
		group, first = group[n:], first+int32(n)
	}
	return true
}

// orderCertain places the leaders whom nobody below could catch (6.3).
func (e *encounters) orderCertain(group []contender, first int32) bool {
	for at := len(group) - 2; at >= 0; at-- { // reach becomes the best from here down
		if group[at].reach.Compare(group[at+1].reach) < 0 {
			group[at].reach = group[at+1].reach
		}
	}
	placed := 0
	for placed+1 < len(group) && group[placed].total.Compare(group[placed+1].reach) > 0 {
		e.places[group[placed].player] = first + int32(placed)
		placed++
	}
	if placed > 0 {
		e.orderPart(group[placed:], first+int32(placed))
	}
	return placed > 0
}

// tally sets each member's total and reach, and reports whether all have met.
func (e *encounters) tally(group []contender) (allMet bool) {
	e.mark++
	for _, c := range group {
		e.marks[c.player] = e.mark
	}
	allMet = true
	for at := range group {
		c := &group[at]
		total, met := e.totalOf(c.player)
		missing := len(group) - 1 - met
		c.total, c.reach = total, total.Add(Ratio(int64(missing)*int64(e.scoring.Win), 1))
		allMet = allMet && missing == 0
	}
	return allMet
}

// totalOf returns a player's total against the marked players, and how many of
// them the player has met.
func (e *encounters) totalOf(i int32) (total Value, met int) {
	e.games = e.games[:0]
	for _, c := range e.row(i) {
		if c.isGame(e.forfeits) && e.marks[c.opponent] == e.mark {
			e.games = append(e.games, c)
		}
	}
	slices.SortFunc(e.games, func(a, b cell) int { return int(a.opponent - b.opponent) })
	total = Int(0)
	for games := e.games; len(games) > 0; met++ {
		var sum, n int64
		for j := games[0].opponent; len(games) > 0 && games[0].opponent == j; games = games[1:] {
			sum, n = sum+int64(games[0].points), n+1
		}
		total = total.Add(Ratio(sum, n)) // 6.1.2
	}
	return total, met
}

// Lots (LOT) orders each tied group by drawing lots. A player's lot depends
// only on [Crosstable.Seed] and their ID, so it is the same in every round, in
// every release and for any order of the rows.
//
// The value is the place in the group, from 1, or 0 for a player who needed no
// lot. The one term is the number drawn; the lowest wins.
type Lots struct{}

// Name returns "LOT".
func (Lots) Name() string { return "LOT" }

// Article returns the rule.
func (Lots) Article() string { return "FIDE C.07 4.2" }

// LowerFirst returns true.
func (Lots) LowerFirst() bool { return true }

// Value returns the player's place in their group.
func (l Lots) Value(s Subject) Value {
	g := s.stage
	if g == nil {
		return Value{}
	}
	if s.explaining() && len(g.members(s.i)) > 1 {
		s.Note(Term{Amount: Ratio(g.lot(s.i), 1), Reason: ReasonLot})
	}
	return g.place(l, s.i, func(members, places []int32) {
		draws := make([]sortKey, len(members))
		for at, i := range members {
			draws[at] = sortKey{g.lot(i), i}
		}
		slices.SortFunc(draws, func(a, b sortKey) int {
			if a.key != b.key {
				return cmp.Compare(a.key, b.key)
			}
			return strings.Compare(string(g.ids[a.player]), string(g.ids[b.player]))
		})
		for at, d := range draws {
			places[d.player] = int32(at + 1)
		}
	})
}

func (*Lots) spelling() (string, []option) { return "LOT", nil }

// lot returns the number that a player draws. It has 53 bits, so that any
// reader of JSON gets it exactly.
func (t *table) lot(i int32) int64 {
	stream := seeded.New(t.seed, "tiebreak/lot/"+string(t.ids[i]), 0)
	return int64(stream.Uint64() >> 11)
}
