package tiebreak

import "slices"

// Rank returns the standings. It orders the players by points, each group
// still level by the first tie-break, each group level after that by the
// second, and so on (FIDE C.07, 4.2). Players whom nothing separates share a
// rank; end the list with [Lots] to leave none. A disqualified player takes no
// rank.
//
// Every player gets a value of every tie-break, needed or not. The error is
// the [Faults] of [Crosstable.Validate] and of the list. With n players and r
// rounds, the time is of the order of n(r + log n) for each tie-break.
func Rank(ct Crosstable, list List) (Standings, error) {
	t, faults := newTable(ct)
	if faults = append(faults, list.faults()...); faults != nil {
		return Standings{}, faults
	}
	n, k := len(t.ids), len(list)
	src := &source{list: slices.Clone(list), stages: newStages(t, k+1)}
	values := make([]Value, n*k)
	s := sorter{byPlayer: make([]int64, n), keys: make([]sortKey, n)}

	placed := n
	for i, p := range t.points {
		s.byPlayer[i], s.keys[i].player = -int64(p), int32(i)
		if ct.Players[i].Disqualified {
			s.byPlayer[i] = belowAnyScore + int64(i) // last, and tied with nobody
			placed--
		}
	}
	s.split(span{0, int32(n)}, &src.stages[0])
	for c, tb := range list {
		g := &src.stages[c]
		s.value = func(i int32) Value { return values[int(i)*k+c] }
		s.lowerFirst = lowerFirst(tb)
		for i := range n {
			v := tb.Value(Subject{stage: g, i: int32(i)})
			values[i*k+c], s.byPlayer[i] = v, s.keyOf(v)
		}
		for at := int32(0); int(at) < n; {
			group := g.groups[g.order[at]]
			if members := g.members(g.order[at]); tb == BoardCount && !BoardCount.applies(t.teams, members) {
				for _, i := range members {
					s.byPlayer[i] = 0 // it has values, but they leave the group level
				}
			}
			s.split(group, &src.stages[c+1])
			at = group.end
		}
	}

	last := &src.stages[k]
	rows := make([]Row, n)
	for at, i := range last.order {
		rows[at] = Row{
			Rank: int(last.groups[i].start) + 1, Player: t.ids[i], Points: t.points[i],
			Values: values[int(i)*k:][:k:k],
		}
	}
	standings := Standings{Round: t.rounds, TieBreaks: slices.Clone(list), Rows: rows[:placed:placed], source: src}
	for _, row := range rows[placed:] {
		row.Rank = 0
		standings.Disqualified = append(standings.Disqualified, row)
	}
	return standings, nil
}

// belowAnyScore is a sort key past that of the lowest score within the limits
// of a crosstable.
const belowAnyScore = 1 << 31

func newStages(t *table, count int) []stage {
	n := len(t.ids)
	stages, orders, groups := make([]stage, count), make([]int32, n*count), make([]span, n*count)
	for c := range stages {
		stages[c] = stage{table: t, order: orders[c*n:][:n], groups: groups[c*n:][:n]}
	}
	return stages
}
