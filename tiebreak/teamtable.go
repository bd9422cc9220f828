package tiebreak

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// Match is the rest of a team's round, beside its [Entry].
type Match struct {
	// Secondary is what the round brought in the score that is not the primary.
	Secondary Points `json:"secondary,omitempty"`
	// Boards holds the game points made on each board, the first board first. A
	// round that was not played needs none: it gives each board an equal share,
	// and a pairing bye a win on each, whatever it is worth (FIDE C.07, 12).
	Boards []Points `json:"boards,omitempty"`
}

// maxBoards is the limit on the boards of a match.
const maxBoards = 100

// teams is what a table of teams has besides its primary score.
type teams struct {
	// scores is the table in match points and in game points. One is the table
	// itself; the other shares all with it but points and what comes of them.
	scores  [2]*table
	primary TeamScore
	boards  int
	// byBoard holds each team's game points on each board, times the number of
	// boards so that equal shares are whole. It is nil for a team with a match
	// that is known only by its total.
	byBoard [][]Points
}

// in returns the table of a score.
func (t *teams) in(score TeamScore) *table {
	if score == SecondaryScore {
		score = GamePoints - t.primary
	}
	return t.scores[score]
}

// addTeams gives a table its second score and its boards.
func (b *builder) addTeams(ct Crosstable) {
	if s := ct.Secondary; s.Win <= 0 || outside(s.Win, maxPoints) || outside(s.Draw, maxPoints) || outside(s.Loss, maxPoints) {
		b.faults = append(b.faults, core.Faultf(ErrInvalid, "a win must be worth more than nothing, and no result more than %v points", maxPoints).InField("secondary"))
	}
	b.teams = &teams{}
	second := *b.table
	second.scoring, second.cells, second.points, second.adjustments = ct.Secondary, slices.Clone(b.cells), make([]Points, len(b.ids)), nil
	b.teams.scores = [2]*table{b.table, &second}
	if ct.GamePointsFirst {
		b.teams.scores, b.teams.primary = [2]*table{&second, b.table}, GamePoints
	}
	for i := range ct.Players {
		b.addMatches(&second, int32(i), &ct.Players[i])
	}
	if b.faults == nil && b.teams.boards > 0 {
		b.teams.byBoard = make([][]Points, len(b.ids))
		for i := range ct.Players {
			b.teams.byBoard[i] = b.boardTotals(int32(i), ct.Players[i].Matches)
		}
	}
}

// addMatches fills in a team's row of the secondary score.
func (b *builder) addMatches(second *table, i int32, p *Player) {
	if len(p.Matches) != len(p.Rounds) {
		b.fault(i, 0, ErrInvalid, "has %d rounds and %d matches", len(p.Rounds), len(p.Matches))
		return
	}
	row := second.row(i)
	for r, m := range p.Matches {
		if outside(m.Secondary, maxPoints) || slices.ContainsFunc(m.Boards, func(p Points) bool { return outside(p, maxPoints) }) {
			b.fault(i, r+1, ErrLimit, "has a secondary score or a board past the limit of %v points", maxPoints)
		} else if row[r].outcome != Pending {
			row[r].points = int32(m.Secondary)
			second.points[i] += m.Secondary
			b.checkBoards(i, r, m.Boards)
		}
	}
	room := maxAdjustments
	for _, a := range p.Adjustments {
		if outside(a.Secondary, room) {
			b.fault(i, a.Round, ErrLimit, "has adjustments of more than %v points", maxAdjustments)
		} else if a.Round <= b.rounds && a.Secondary != 0 {
			if second.adjustments == nil {
				second.adjustments = map[int32][]Adjustment{}
			}
			second.adjustments[i] = append(second.adjustments[i], Adjustment{Round: a.Round, Points: a.Secondary})
			second.points[i] += a.Secondary
			room -= max(a.Secondary, -a.Secondary)
		}
	}
}

func (b *builder) checkBoards(i int32, r int, boards []Points) {
	var sum Points
	for _, p := range boards {
		sum += p
	}
	switch c := b.teams.in(GamePoints).row(i)[r]; {
	case len(boards) == 0:
	case len(boards) > maxBoards:
		b.fault(i, r+1, ErrLimit, "has %d boards, past the limit of %d", len(boards), maxBoards)
	case b.teams.boards != 0 && len(boards) != b.teams.boards:
		b.fault(i, r+1, ErrInvalid, "has %d boards, where an earlier match has %d", len(boards), b.teams.boards)
	case c.outcome.HasOpponent() && sum != Points(c.points):
		b.fault(i, r+1, ErrMismatch, "has %v game points, but the boards add up to %v", Points(c.points), sum)
	default:
		b.teams.boards = len(boards)
	}
}

// boardTotals returns a team's row of teams.byBoard.
func (b *builder) boardTotals(i int32, matches []Match) []Points {
	games := b.teams.in(GamePoints)
	totals := make([]Points, b.teams.boards)
	for r, m := range matches {
		c := games.row(i)[r]
		if c.outcome.IsPlayed() && len(m.Boards) == 0 {
			return nil
		}
		for board := range totals {
			switch {
			case c.outcome == Pending:
			case c.outcome == PairingBye:
				totals[board] += games.scoring.Win
			case len(m.Boards) == 0:
				totals[board] += Points(c.points)
			default:
				totals[board] += m.Boards[board] * Points(len(totals))
			}
		}
	}
	return totals
}

// on returns the subject as a tie-break on one of a team's scores sees it: tied
// with the same teams, and with that score as its points. For an individual it
// is nobody.
func (s Subject) on(score TeamScore) Subject {
	g := s.stage
	if g == nil || g.teams == nil || !score.valid() {
		return Subject{}
	}
	if t := g.teams.in(score); t != g.table {
		if g.twin == nil {
			g.twin = &stage{table: t, order: g.order, groups: g.groups, twin: g}
		}
		s.stage = g.twin
	}
	return s
}
