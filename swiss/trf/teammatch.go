package trf

import (
	"cmp"
	"maps"
	"slices"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
)

// A file has no record for a match that was played. This rebuilds the matches from
// the players' games, and checks them against the records that speak of them.

// meeting is a match that is being rebuilt.
type meeting struct {
	round   int
	teams   [2]int // by number; White first, once that is known
	line    int    // the first that showed it
	forfeit *forfeit
	seats   [2][]*entrant // by side and board
}

func (m *meeting) swap() {
	m.teams[0], m.teams[1], m.seats[0], m.seats[1] = m.teams[1], m.teams[0], m.seats[1], m.seats[0]
}

// seated returns a team's players who have a game or an empty board before them in a
// round, in the order of the roster.
func (t *teamReader) seated(round, number int) (players []*entrant) {
	for _, p := range t.squad(number).players {
		if p.in(round).seated() {
			players = append(players, p)
		}
	}
	return players
}

// lineUp returns that of record 300, or else the seated players.
func (t *teamReader) lineUp(round, number int) []*entrant {
	if stated := t.round(round).lineUps[number]; stated != nil {
		return stated.players
	}
	return t.seated(round, number)
}

func (t *teamReader) buildRound(round int) {
	r, stated := t.file, t.round(round)
	for _, number := range slices.Sorted(maps.Keys(stated.lineUps)) {
		if l := stated.lineUps[number]; len(l.players) > t.rules.Boards {
			r.fail(l.line, dataColumn, swiss.ErrInvalid, "the line-up has %d boards, and a match has %d", len(l.players), t.rules.Boards).Round = round
			return
		} else if round > t.table.started {
			t.addLineUp(round, number, l.players)
		}
	}
	if round > t.table.started {
		return
	}
	faults := len(r.faults)
	meetings := t.findMeetings(round)
	if len(r.faults) > faults {
		return
	}
	for _, e := range t.table.entrants {
		switch m := meetings[e.rank]; {
		case m == nil:
			t.addPairingBye(round, e.rank)
		case stated.bye.given() && stated.bye.value == e.rank:
			r.fail(stated.bye.line, stated.bye.column, swiss.ErrInvalid, "team %d has the pairing bye, and a match by line %d", e.rank, m.line).Round = round
		case m.seats[0] == nil && t.seat(m):
			t.addMatch(m)
		}
	}
}

// findMeetings returns who meets whom in a round, by team's number.
func (t *teamReader) findMeetings(round int) map[int]*meeting {
	r, stated := t.file, t.round(round)
	meetings := map[int]*meeting{}
	meet := func(a, b, line, column int) *meeting {
		m := cmp.Or(meetings[a], meetings[b])
		switch {
		case a == b:
			r.fail(line, column, swiss.ErrInvalid, "team %d meets itself", a).Round = round
		case m == nil:
			meetings[a] = &meeting{round: round, teams: [2]int{a, b}, line: line}
			meetings[b] = meetings[a]
			return meetings[a]
		case meetings[a] == meetings[b]:
			return m
		default:
			r.fail(line, column, swiss.ErrInvalid, "team %d meets team %d, but by line %d team %d meets team %d", a, b, m.line, m.teams[0], m.teams[1]).Round = round
		}
		return new(meeting)
	}
	for _, e := range t.table.entrants {
		for _, p := range t.squad(e.rank).players {
			// Each game is sound on just one of its two lines: White's.
			if other, _ := r.pairUp(p, round); other != nil {
				meet(e.rank, t.teamOf(other.rank).rank, p.line, inRound(opponentField, round).from)
			}
		}
	}
	for i, f := range stated.forfeits {
		m := meet(f.teams[0], f.teams[1], f.line, dataColumn)
		if first := m.forfeit; first != nil && (first.teams != f.teams || first.came != f.came) {
			r.fail(f.line, dataColumn, swiss.ErrInvalid, "line %d gives the forfeit differently", first.line).Round = round
		}
		m.forfeit = &stated.forfeits[i]
	}
	for _, number := range slices.Sorted(maps.Keys(stated.lineUps)) {
		if l := stated.lineUps[number]; l.opponent != 0 {
			meet(number, l.opponent, l.line, dataColumn)
		}
	}
	return meetings
}

// addPairingBye notes that a team without a match has the pairing bye, if record 320
// or its players say so.
func (t *teamReader) addPairingBye(round, number int) {
	r, bye := t.file, t.round(round).bye
	has := bye.given() && bye.value == number
	if seated := t.seated(round, number); seated != nil && !has {
		// With no opponent anywhere, 0000 - + can only be the old spelling of a bye.
		has = true
		r.warn(seated[0].line, inRound(resultField, round).from, swiss.ErrAmbiguous,
			"team %d wins boards by forfeit and has no opponent (300 or 330), so it is taken to have the pairing bye", number).Round = round
	}
	if has || slices.ContainsFunc(t.squad(number).players, func(p *entrant) bool { return p.in(round).result == 'U' }) {
		t.table.entrant(number).cells[round-1].result = 'U'
	}
}

// seat puts the players of a match on their boards, and reports whether it could. One
// side leads, with its record 300 or else the fuller line-up; the other's players sit
// opposite their opponents.
func (t *teamReader) seat(m *meeting) bool {
	r, stated, boards := t.file, t.round(m.round).lineUps, t.rules.Boards
	weight := func(side int) int {
		if stated[m.teams[side]] != nil {
			return maxRank + 1
		}
		return len(t.seated(m.round, m.teams[side]))
	}
	if weight(1) > weight(0) {
		m.swap()
	}
	m.seats = [2][]*entrant{make([]*entrant, boards), make([]*entrant, boards)}
	for side, number := range m.teams {
		for _, p := range t.squad(number).players {
			if c := p.in(m.round); !c.seated() && !c.absent() {
				r.failIn(p, m.round, resultField, swiss.ErrInvalid, "player %d has a bye, but team %d has a match by line %d", p.rank, number, m.line)
				return false
			}
		}
		if side == 0 || stated[number] != nil {
			copy(m.seats[side], t.lineUp(m.round, number))
		} else {
			t.seatOpposite(m)
		}
	}
	return t.checkSeats(m, 0) && t.checkSeats(m, 1) && t.checkOrder(m)
}

// seatOpposite seats the second side, which has no record 300.
func (t *teamReader) seatOpposite(m *meeting) {
	board := -1 // of the player before
	for _, p := range t.seated(m.round, m.teams[1]) {
		opponent := t.file.entrant(int(p.in(m.round).opponent))
		isFree := func(b int) bool {
			return m.seats[1][b] == nil && (m.seats[0][b] == nil || !m.seats[0][b].in(m.round).seated())
		}
		for step := range m.seats[1] {
			b := (board + 1 + step) % len(m.seats[1])
			if opponent != nil && m.seats[0][b] == opponent || opponent == nil && isFree(b) {
				m.seats[1][b], board = p, b
				break
			}
		}
	}
}

// checkSeats makes sure that each of a side's seated players has a board, with the
// right opponent. One whom record 300 lists and who has no game leaves it empty.
func (t *teamReader) checkSeats(m *meeting, side int) bool {
	r, number := t.file, m.teams[side]
	stated := t.round(m.round).lineUps[number]
	for _, p := range t.seated(m.round, number) {
		board := slices.Index(m.seats[side], p)
		switch {
		case board < 0 && stated != nil:
			r.fail(stated.line, dataColumn, swiss.ErrInvalid, "player %d has a game on line %d, and is not in the line-up", p.rank, p.line).Round = m.round
			return false
		case board < 0:
			r.failIn(p, m.round, opponentField, swiss.ErrInvalid, "player %d has a game, and none of the %d boards is left for it", p.rank, t.rules.Boards)
			return false
		}
		facing := m.seats[1-side][board]
		if facing != nil && !facing.in(m.round).seated() {
			facing = nil
		}
		if facing != r.entrant(int(p.in(m.round).opponent)) {
			line := cmp.Or(stated, t.round(m.round).lineUps[m.teams[1-side]], &statedLineUp{line: p.line}).line
			r.fail(line, dataColumn, swiss.ErrInvalid, "by the line-ups player %d sits on board %d, and does not face the opponent on line %d", p.rank, board+1, p.line).Round = m.round
			return false
		}
	}
	for board, p := range m.seats[side] {
		if p != nil && !p.in(m.round).seated() {
			m.seats[side][board] = nil
		}
	}
	return true
}

// checkOrder looks at a side that has been seated out of the order of its roster. TRF16
// has no way to say that it was.
func (t *teamReader) checkOrder(m *meeting) bool {
	r, number := t.file, m.teams[1]
	seated := slices.DeleteFunc(slices.Clone(m.seats[1]), func(p *entrant) bool { return p == nil })
	if t.round(m.round).lineUps[number] != nil || slices.Equal(seated, t.seated(m.round, number)) {
		return true
	}
	line, column := seated[0].line, inRound(opponentField, m.round).from
	if t.numbered {
		r.fail(line, column, swiss.ErrInvalid, "the players of teams %d and %d do not meet in the order of their line-ups; record 300 gives another order", m.teams[0], number).Round = m.round
	} else {
		r.warn(line, column, swiss.ErrAmbiguous, "the players of teams %d and %d do not meet in the order of their rosters; that of team %[1]d is taken for the boards", m.teams[0], number).Round = m.round
	}
	return !t.numbered
}

// whiteFirst puts the team with White first: by record 330, or else by the colours of
// the first board that has any.
func (t *teamReader) whiteFirst(m *meeting) {
	if m.forfeit != nil {
		if m.teams != m.forfeit.teams {
			m.swap()
		}
		return
	}
	for _, playedOnly := range []bool{true, false} { // programs are careless with a forfeit's colour
		for board, p := range m.seats[0] {
			if p == nil || p.in(m.round).colour == 0 || playedOnly && p.in(m.round).forfeited() {
				continue
			}
			if (p.in(m.round).colour == 'w') != t.firstHasWhite(board) {
				m.swap()
			}
			return
		}
	}
}

func (t *teamReader) firstHasWhite(board int) bool {
	if t.rules.Colours == nil {
		return board%2 == 0
	}
	return t.rules.Colours[board] == tiebreak.White
}

// addMatch adds a match, its line-ups and its boards to the record.
func (t *teamReader) addMatch(m *meeting) {
	t.whiteFirst(m)
	var came [2]bool
	var played *entrant
	for board := range m.seats[0] {
		result, ok := t.boardResult(m, board)
		if !ok {
			continue
		}
		if result.Outcome != swiss.Pending {
			t.rec.Boards = append(t.rec.Boards, swiss.Game{Round: m.round, Result: result})
		}
		if result.Outcome != swiss.Forfeit {
			played = cmp.Or(played, m.seats[0][board])
		}
		for side := range came {
			came[side] = came[side] || m.seats[side][board] != nil && m.seats[side][board].ID == result.Winner
		}
	}
	match := swiss.NoResult(idOf(m.teams[0]), idOf(m.teams[1]))
	nobodySeated := !slices.ContainsFunc(slices.Concat(m.seats[:]...), func(p *entrant) bool { return p != nil })
	switch f := m.forfeit; {
	case f == nil:
	case played != nil:
		t.file.fail(f.line, dataColumn, swiss.ErrInvalid, "the match is forfeited, but player %d has a game in it on line %d", played.rank, played.line).Round = m.round
	case !nobodySeated && came != f.came:
		t.file.fail(f.line, dataColumn, swiss.ErrInvalid, "the signs are not those of the players' results").Round = m.round
	default:
		match.Outcome = swiss.Forfeit
		if side := slices.Index(f.came[:], true); side >= 0 {
			match.Winner = idOf(m.teams[side])
		}
	}
	t.rec.Swiss.Games = append(t.rec.Swiss.Games, swiss.Game{Round: m.round, Result: match})
	for side, number := range m.teams {
		t.table.entrant(number).cells[m.round-1] = cell{opponent: int16(m.teams[1-side]), colour: "wb"[side], result: pending}
		if !nobodySeated {
			t.addLineUp(m.round, number, m.seats[side])
		}
	}
}

// boardResult returns the result of a board, unless both seats are empty.
func (t *teamReader) boardResult(m *meeting, board int) (swiss.Result, bool) {
	r, first, second := t.file, m.seats[0][board], m.seats[1][board]
	if first == nil || second == nil {
		alone := cmp.Or(first, second)
		if alone == nil {
			return swiss.Result{}, false
		}
		return swiss.WinByForfeit(alone.ID, ""), true
	}
	if c := first.in(m.round); !c.forfeited() && (c.colour == 'w') != t.firstHasWhite(board) {
		column := inRound(colourField, m.round).from
		if t.colours.given() {
			r.fail(first.line, column, swiss.ErrInvalid, "player %d is on board %d, and has the other colour than line %d gives it", first.rank, board+1, t.colours.line).Round = m.round
		} else {
			r.warn(first.line, column, swiss.ErrAmbiguous, "player %d is taken to be on board %d, and so to have had the other colour", first.rank, board+1).Round = m.round
		}
	}
	if other, ending := r.pairUp(first, m.round); other != nil {
		return resultOf(ending, first.ID, second.ID), true
	}
	_, ending := r.pairUp(second, m.round)
	return resultOf(ending, second.ID, first.ID), true
}

func (t *teamReader) addLineUp(round, number int, players []*entrant) {
	l := team.LineUp{Round: round, Team: idOf(number), Players: make([]swiss.ID, len(players))}
	for board, p := range players {
		if p != nil {
			l.Players[board] = p.ID
		}
	}
	t.rec.LineUps = append(t.rec.LineUps, l)
}

// addPlayersByes gives a team the bye that its players have, where no record 240 has. In
// a round to come a Z may only mean a rest, so there it takes all of them.
func (t *teamReader) addPlayersByes() {
	for i, s := range t.squads {
		e, rounds := &t.table.entrants[i], 0
		for _, p := range s.players {
			rounds = max(rounds, len(p.cells))
		}
		e.cells = append(e.cells, make([]cell, max(0, rounds-len(e.cells)))...)
		for round := 1; round <= rounds; round++ {
			own, out := &e.cells[round-1], 0
			for _, p := range s.players {
				switch c := p.in(round); {
				case own.opponent != 0 || c.result == 0 || c.seated():
				case c.result == 'Z':
					out++
				case own.result == 0:
					own.result = c.result
				case own.result != c.result:
					t.file.failIn(p, round, resultField, swiss.ErrInvalid, "player %d has the bye %c, and team %d has %c", p.rank, c.result, e.rank, own.result)
				}
			}
			if own.result == 0 && (out == len(s.players) || out > 0 && round <= t.table.started) {
				own.result = 'Z'
			}
		}
	}
}
