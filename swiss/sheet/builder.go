package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// builder gathers the rows of a games table and makes an event of them. It
// records its faults in the table.
type builder struct {
	table *table.Table
	setup Setup

	warnings    swiss.Faults
	matchWarned bool
	games       []swiss.Game // apart from their lines, so that the event is built without a copy
	gameLines   []int
	byes        []placed[swiss.Bye]
	moves       []placed[swiss.Move]
	adjustments []placed[swiss.Adjustment]
	histories   map[ID]*history
	lineOf      [maxMoveRound + 1]int // the first with a game or bye in each round
	started     int                   // the last round with a pairing
}

// placed is a fact and the line that states it.
type placed[T any] struct {
	fact T
	line int
}

func facts[T any](list []placed[T]) []T {
	plain := make([]T, len(list))
	for i, p := range list {
		plain[i] = p.fact
	}
	return plain
}

func newBuilder(t *table.Table, setup Setup) *builder {
	const mostAhead = 1 << 20 // the rows have not been seen to be games yet
	games := make([]swiss.Game, 0, min(t.Len(), mostAhead))
	return &builder{table: t, setup: setup, games: games, histories: map[ID]*history{}}
}

func (b *builder) faultf(line int, code core.Code, players []ID, format string, args ...any) {
	b.table.Add(core.Faultf(code, format, args...).At(line, 0).For(players...))
}

func (b *builder) warnf(row table.Row, column, format string, args ...any) {
	const most = 1000
	if len(b.warnings) < most {
		f := core.Warningf(core.ErrAmbiguous, format, args...).At(row.Line, b.table.Index(column)+1).InField(column)
		b.warnings = append(b.warnings, f)
	}
}

func (b *builder) note(player ID, a appearance) {
	h := b.histories[player]
	if h == nil {
		h = &history{}
		b.histories[player] = h
	}
	h.rows = append(h.rows, a)
	if a.isSeat() && b.lineOf[a.round] == 0 {
		b.lineOf[a.round] = int(a.line)
	}
	if a.paired {
		b.started = max(b.started, int(a.round))
	}
}

func (b *builder) addGame(g swiss.Game, line int) {
	b.games, b.gameLines = append(b.games, g), append(b.gameLines, line)
	a := appearance{round: int32(g.Round), line: int32(line), kind: gameRow, paired: true, kept: g.ByWithdrawal}
	for _, player := range [...]ID{g.First, g.Second} {
		a.noShow = (g.Outcome == swiss.Forfeit || g.Outcome == swiss.Abandonment) && !g.Excused && g.Winner != player
		b.note(player, a)
	}
}

func (b *builder) addBye(bye swiss.Bye, line int) {
	b.byes = append(b.byes, placed[swiss.Bye]{bye, line})
	b.note(bye.Player, appearance{
		round: int32(bye.Round), line: int32(line), kind: byeRow, paired: isPaired(bye),
		penalty: bye.Kind == swiss.PenaltyBye, kept: bye.Kind == swiss.Rest,
	})
}

// isPaired reports whether a bye comes from the pairing of its round.
func isPaired(bye swiss.Bye) bool { return bye.Kind == swiss.PairingBye || bye.Kind == swiss.Rest }

func (b *builder) addAdjustment(a swiss.Adjustment, line int) {
	b.adjustments = append(b.adjustments, placed[swiss.Adjustment]{a, line})
	b.note(a.Player, appearance{round: int32(a.Round), line: int32(line), kind: adjustmentRow})
}

// finish returns the event and the warnings, or every fault in the table.
func (b *builder) finish() (*swiss.Event, swiss.Faults, error) {
	if err := b.table.Err(); err != nil {
		return nil, nil, err // a row that was left out would cause false faults
	}
	if f := b.checkSize(); f != nil {
		b.table.Add(f)
		return nil, nil, b.table.Err()
	}
	b.checkRounds()
	if b.setup.MatchScores {
		b.tallyScores()
	}
	named := slices.SortedFunc(maps.Keys(b.histories), compareIDs)
	players := b.players(named)
	for _, p := range players {
		b.addMoves(p.ID)
	}
	b.sort(named)
	b.checkTables()
	if err := b.table.Err(); err != nil {
		return nil, nil, err
	}
	event, err := swiss.FromRecord(swiss.Record{
		Rules: b.setup.Rules, Players: players,
		Games: b.games, Byes: facts(b.byes), Moves: facts(b.moves), Adjustments: facts(b.adjustments),
	})
	for _, f := range core.FaultsOf(err) {
		b.table.Add(b.place(f))
	}
	for _, p := range players {
		h, expels := b.histories[p.ID], b.setup.Rules.NoShowPenalty
		if f := h.missing(p.ID, b.lastRoundDue(event, p.ID), expels); f != nil {
			b.warnings = append(b.warnings, f)
		}
		if f := h.unseenPenalty(p.ID, b.started); f != nil && expels {
			b.warnings = append(b.warnings, f)
		}
	}
	return event, b.warnings, b.table.Err()
}

// lastRoundDue returns the last round in which a player should have a row. One who
// has reached the rules' threshold needs none after that.
func (b *builder) lastRoundDue(event *swiss.Event, id ID) (last int) {
	if event == nil || !event.GoneThrough(id) && !event.Eliminated(id) {
		return b.started
	}
	for _, a := range b.histories[id].rows {
		if a.paired {
			last = int(a.round)
		}
	}
	return last
}

// checkSize refuses an event that is too large before any of it is built.
func (b *builder) checkSize() *core.Fault {
	for round, line := range b.lineOf {
		if cells := int64(len(b.histories)) * int64(round); line != 0 && cells > swiss.MaxPlayerRounds {
			return core.Limit("players times rounds", cells, swiss.MaxPlayerRounds).At(line, 0).InRound(round)
		}
	}
	return nil
}

// checkRounds catches a mistyped round, which would leave those before it
// without a game.
func (b *builder) checkRounds() {
	for round := 2; round <= b.started; round++ {
		if b.lineOf[round] != 0 && b.lineOf[round-1] == 0 {
			f := core.Faultf(swiss.ErrNotPaired, "round %d has games or byes, but round %d has none", round, round-1)
			b.table.Add(f.At(b.lineOf[round], b.table.Index("round")+1).InRound(round))
		}
	}
}

// players returns the listed players, and then the others that the table names.
func (b *builder) players(named []ID) []swiss.Player {
	listed, alike := map[ID]bool{}, map[string]ID{}
	for _, p := range b.setup.Players {
		listed[p.ID], alike[table.Likeness(p.ID)] = true, p.ID
	}
	players := slices.Clone(b.setup.Players)
	for _, id := range named {
		if listed[id] {
			continue
		}
		h := b.histories[id]
		line := int(h.rows[0].line)
		if other, ok := alike[table.Likeness(id)]; ok {
			b.faultf(line, core.ErrAmbiguous, []ID{id, other},
				"%q and the list's %q differ only in case, spacing, zeros or a full stop; spell one player one way, or list both", id, other)
		}
		if isPlaceholder(id) && !h.has(enteredRow) {
			b.faultf(line, core.ErrAmbiguous, []ID{id},
				`%q could be a player or stand for none; for a bye leave player2 empty, and for a player add an "entered" row`, id)
		}
		players = append(players, swiss.Player{ID: id})
	}
	return players
}

// isPlaceholder reports whether id is what people put in place of an opponent.
func isPlaceholder(id ID) bool {
	switch text.Key(string(id)) {
	case "bye", "descans", "descansa", "descanso", "none", "null":
		return true
	}
	return strings.Trim(string(id), "-–—?") == ""
}

// sort leaves no trace of the order of the rows, unless that gives the tables.
func (b *builder) sort(named []ID) {
	rank := make(map[ID]int, len(named))
	for i, id := range named {
		rank[id] = i
	}
	order := make([]sortKey, len(b.games))
	for i := range b.games {
		within := b.gameLines[i]
		if !b.setup.TablesByRow {
			within = rank[b.games[i].First]
		}
		order[i] = sortKey{int64(b.games[i].Round)<<32 | int64(within), i}
	}
	slices.SortFunc(order, func(a, b sortKey) int { return cmp.Compare(a.key, b.key) })
	b.rearrangeGames(order)
	slices.SortFunc(b.adjustments, func(a, b placed[swiss.Adjustment]) int { return compareAdjustments(a.fact, b.fact) })
}

// sortKey stands for the game at an index, which is much larger to move.
type sortKey struct {
	key   int64
	index int
}

// rearrangeGames puts the games in an order, which it uses up. It goes round each
// cycle of the permutation, since a copy of the games would double their memory.
func (b *builder) rearrangeGames(order []sortKey) {
	for start := range order {
		at := start
		for order[at].index != start {
			from := order[at].index
			b.games[at], b.games[from] = b.games[from], b.games[at]
			b.gameLines[at], b.gameLines[from] = b.gameLines[from], b.gameLines[at]
			order[at].index, at = at, from
		}
		order[at].index = at
	}
}

func compareAdjustments(a, b swiss.Adjustment) int {
	return cmp.Or(cmp.Compare(a.Round, b.Round), compareIDs(a.Player, b.Player),
		cmp.Compare(a.Points, b.Points), cmp.Compare(a.Reason, b.Reason))
}

// checkTables needs the games in order of rounds.
func (b *builder) checkTables() {
	round, lines := 0, map[int]int{}
	for i, g := range b.games {
		if g.Round != round {
			round = g.Round
			clear(lines)
		}
		line := b.gameLines[i]
		if other, taken := lines[g.Table]; taken && g.Table != 0 {
			f := core.Faultf(core.ErrInvalid, "table %d is also on line %d", g.Table, min(other, line))
			b.table.Add(f.At(max(other, line), b.table.Index("table")+1).InRound(round))
		}
		lines[g.Table] = line
	}
}

// place gives a fault of swiss.FromRecord the line of its entry.
func (b *builder) place(f *core.Fault) *core.Fault {
	var list string
	var i int
	if _, err := fmt.Sscanf(strings.Replace(f.Field, "[", " ", 1), "%s %d]", &list, &i); err != nil {
		return f
	}
	switch list {
	case "Games":
		return f.At(b.gameLines[i], 0).InField("")
	case "Byes":
		return f.At(b.byes[i].line, 0).InField("")
	case "Moves":
		return f.At(b.moves[i].line, 0).InField("")
	case "Adjustments":
		return f.At(b.adjustments[i].line, 0).InField("")
	}
	return f
}
