package trf

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/swiss"
)

// virtualTable holds virtual points by round from 0 and by starting rank. A
// round in which nobody has any has no row.
type virtualTable [][]swiss.Points

func (t virtualTable) at(round, rank int) swiss.Points {
	if round > len(t) || t[round-1] == nil {
		return 0
	}
	return t[round-1][rank]
}

// row returns a round's points, with room for the ranks below end.
func (t *virtualTable) row(round, end int) []swiss.Points {
	*t = append(*t, make(virtualTable, max(0, round-len(*t)))...)
	if (*t)[round-1] == nil {
		(*t)[round-1] = make([]swiss.Points, end)
	}
	return (*t)[round-1]
}

// stretch is a run of rounds with the same points, and the ranks that have it.
type stretch struct {
	from, to int
	points   swiss.Points
	ranks    []int
}

// stretches returns the table in its shortest form, for the given ranks.
func (t virtualTable) stretches(ranks []int) []stretch {
	var list []stretch
	index := map[[3]int64]int{}
	for _, rank := range ranks {
		for to := 1; to <= len(t); to++ {
			from, points := to, t.at(to, rank)
			if points == 0 {
				continue
			}
			for t.at(to+1, rank) == points {
				to++
			}
			key := [3]int64{int64(from), int64(to), int64(points)}
			i, ok := index[key]
			if !ok {
				i, index[key] = len(list), len(list)
				list = append(list, stretch{from: from, to: to, points: points})
			}
			list[i].ranks = append(list[i].ranks, rank)
		}
	}
	slices.SortStableFunc(list, func(a, b stretch) int { return cmp.Compare(a.from, b.from) })
	return list
}

// readVirtualRange takes record 250. Its match points may be blank, so it is
// read from the end.
func (r *reader) readVirtualRange(l *line) {
	words := l.words(dataColumn)
	if len(words) == 6 {
		if p, ok := r.points(l, words[0]); ok && p != 0 {
			r.fail(l.number, words[0].column, swiss.ErrUnsupported, "virtual match points belong to a team event")
		}
		words = words[1:]
	}
	if len(words) != 5 || words[0].column < 9 {
		r.fail(l.number, dataColumn, swiss.ErrSyntax, "record 250 must give points in columns 10-13, two rounds and two starting ranks")
		return
	}
	r.readVirtualRun(l, words)
}

// readVirtualRun takes the points, two rounds and two starting ranks.
func (r *reader) readVirtualRun(l *line, words []word) {
	points, ok := r.points(l, words[0])
	from, to, isRun := r.run(l, words[1], words[2])
	first, isRank := r.number(l, words[3], "the first starting rank", 1, maxRank)
	last, isRange := r.number(l, words[4], "the last starting rank", max(first, 1), maxRank)
	if !ok || !isRun || !isRank || !isRange {
		return
	}
	if last >= len(r.byRank) {
		r.fail(l.number, words[4].column, swiss.ErrUnknownPlayer, "no player has the starting rank %d", last).Players = []swiss.ID{idOf(last)}
		return
	}
	r.accelerate(l, words[0].column, from, to, first, last, points)
}

// readVirtualRow takes record XXA, in which a blank round has no points.
func (r *reader) readVirtualRow(l *line) {
	e := r.named(l, l.word(rankField))
	for round, at := 1, (span{10, 13}); e != nil && at.from-1 <= l.width(); round, at = round+1, at.shift(5) {
		if round > swiss.MaxRounds {
			r.fail(l.number, at.from, swiss.ErrLimit, "the rounds are past the limit of %d", swiss.MaxRounds)
			return
		}
		if !r.checkGaps(l, []int{at.from - 1}, 0) {
			return
		}
		if w := l.word(at); w.text != "" {
			if points, ok := r.points(l, w); ok {
				r.accelerate(l, w.column, round, round, e.rank, e.rank, points)
			}
		}
	}
}

// accelerate gives points to a range of ranks in a run of rounds. The format
// does not say whether two records for one player and round add up.
func (r *reader) accelerate(l *line, column, from, to, first, last int, points swiss.Points) {
	r.accelerated = true
	to = min(to, cmp.Or(r.rounds.value, swiss.MaxRounds))
	if points == 0 || to < from || r.work > swiss.MaxPlayerRounds {
		return
	}
	if r.work += (to - from + 1) * (last - first + 1); r.work > swiss.MaxPlayerRounds {
		r.fail(l.number, column, swiss.ErrLimit, "virtual points are given more than %d times", swiss.MaxPlayerRounds)
		return
	}
	for round := from; round <= to; round++ {
		row := r.virtual.row(round, len(r.byRank))
		for rank := first; rank <= last; rank++ {
			if row[rank] != 0 && row[rank] != points {
				f := r.fail(l.number, column, swiss.ErrAmbiguous, "player %d has %v virtual points by an earlier record, and %v by this", rank, row[rank], points)
				f.Round, f.Players = round, []swiss.ID{idOf(rank)}
				return
			}
			row[rank] = points
		}
	}
}

func (r *reader) virtualPoints(order []*entrant) []swiss.VirtualPoints {
	if r.virtual == nil {
		return nil
	}
	ranks := make([]int, len(order))
	for i, e := range order {
		ranks[i] = e.rank
	}
	var list []swiss.VirtualPoints
	for _, s := range r.virtual.stretches(ranks) {
		v := swiss.VirtualPoints{From: s.from, To: s.to, Points: s.points}
		for _, rank := range s.ranks {
			v.Players = append(v.Players, r.entrant(rank).ID)
		}
		list = append(list, v)
	}
	return list
}

// virtualOf returns an event's virtual points up to a round, by starting rank.
func virtualOf(event *swiss.Event, ranks map[swiss.ID]int, rounds int) virtualTable {
	end := 0
	for _, rank := range ranks {
		end = max(end, rank+1)
	}
	var t virtualTable
	for _, v := range event.Acceleration() {
		for round := v.From; round <= min(v.To, rounds); round++ {
			row := t.row(round, end)
			for _, id := range v.Players {
				row[ranks[id]] += v.Points
			}
		}
	}
	return t
}

// writeVirtual spells out Baku's groups too, since programs size them differently.
func (w *writer) writeVirtual() {
	ranks := slices.Sorted(slices.Values(w.order))
	for _, s := range virtualOf(w.event, w.ranks, w.rounds).stretches(ranks) {
		match, game := "", w.points("VirtualPoints", s.points)
		if w.rules.GamePoints != nil && !w.rules.GamePointsFirst {
			match, game = game, formatPoints(0)
		}
		for i := 0; i < len(s.ranks); i++ {
			first := s.ranks[i]
			for i+1 < len(s.ranks) && s.ranks[i+1] == s.ranks[i]+1 {
				i++
			}
			w.record("250", fmt.Sprintf("%4s %4s %3d %3d %4d %4d", match, game, s.from, s.to, first, s.ranks[i]))
		}
	}
}
