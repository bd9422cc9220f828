package sheet

import (
	"cmp"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
)

// WriteGames writes an event as the games table that [ReadGames] reads. The
// optional columns are there only if the event needs them.
//
// A table holds less than an event. The warnings name each thing that this
// event has and the table lacks, in their Field: Rules, Players (ratings,
// names and order of entry; see [ListOf]), Waivers, Cut, and rarely Round and
// Moves. With no warning, the table alone gives the event back.
//
// If the table could not be read again, as with two IDs that differ only in
// case, WriteGames returns an error and writes nothing.
func WriteGames(w io.Writer, format Format, event *swiss.Event) (warnings swiss.Faults, err error) {
	if event == nil {
		return nil, core.Faultf(core.ErrInvalid, "there is no event")
	}
	g := newGamesTable(event)
	rec := g.rec
	if !reflect.DeepEqual(rec.Rules, swiss.Rules{}) {
		g.lose("Rules", "a games table does not hold the rules; give them again when it is read")
	}
	bare := func(p swiss.Player) bool { return reflect.DeepEqual(p, swiss.Player{ID: p.ID}) }
	if slices.ContainsFunc(rec.Players, func(p swiss.Player) bool { return !bare(p) }) || !slices.IsSortedFunc(g.ids, compareIDs) {
		g.lose("Players", "a games table holds only the players' IDs, not their ratings, names or order of entry")
	}
	if len(rec.Waivers) > 0 {
		g.lose("Waivers", "a games table does not hold the director's waivers")
	}
	if err := g.faults.Err(); err != nil {
		return nil, err
	}
	if err := g.page(nil).write(w, format); err != nil {
		return nil, err
	}
	return g.faults, nil
}

// gamesTable is the rows of an event.
type gamesTable struct {
	rec    swiss.Record
	ids    []ID
	solos  []solo // in order of rounds
	faults swiss.Faults
}

// solo is a row with one player.
type solo struct {
	round      int
	player     ID
	result     string
	score      int
	flags      flags
	adjustment *swiss.Adjustment
}

// attendance is what the rows say about a player.
type attendance struct {
	paired   []int32 // the rounds with a game, the pairing bye or a rest
	firstRow int     // the round of the first row that is no adjustment
	moves    []swiss.Move
	entry    int
}

func newGamesTable(event *swiss.Event) *gamesTable {
	rec := event.Record()
	g := &gamesTable{rec: rec}
	players := make(map[ID]*attendance, len(rec.Players))
	for _, p := range rec.Players {
		g.ids, players[p.ID] = append(g.ids, p.ID), &attendance{entry: 1}
	}
	g.faults = table.CheckIDs(g.ids)
	started := g.addSeats(players)
	if started < rec.Round {
		g.lose("Round", "a games table cannot show that round %d has started, since nobody was paired in it", rec.Round)
	}
	for _, m := range rec.Moves {
		switch a := players[m.Player]; m.Kind {
		case swiss.LateEntry:
			a.entry = min(m.Round, started+1)
		case swiss.Disqualification:
			round := min(m.Round, started+1)
			g.solos = append(g.solos, solo{round: round, player: m.Player, result: soloResult(disqualifiedRow, 0)})
			a.note(round, false)
		default:
			a.moves = append(a.moves, m)
		}
	}
	for _, id := range g.ids {
		g.addMoves(id, players[id], started)
	}
	g.addReadmissions(event, players, started)
	g.addAdjustments()
	slices.SortStableFunc(g.solos, func(a, b solo) int { return cmp.Compare(a.round, b.round) })
	g.checkRounds(started)
	if rec.Cut != nil {
		g.lose("Cut", "a games table does not hold the top cut or its games")
	}
	return g
}

func (g *gamesTable) lose(field, format string, args ...any) {
	g.faults = append(g.faults, core.Warningf(core.ErrUnsupported, format, args...).InField(field))
}

func (a *attendance) note(round int, paired bool) {
	a.firstRow = min(cmp.Or(a.firstRow, round), round)
	if paired {
		a.paired = append(a.paired, int32(round))
	}
}

// addSeats notes the games, adds the byes, and returns the last round paired.
func (g *gamesTable) addSeats(players map[ID]*attendance) (started int) {
	for _, game := range g.rec.Games {
		players[game.First].note(game.Round, true)
		players[game.Second].note(game.Round, true)
		started = max(started, game.Round)
	}
	for _, bye := range g.rec.Byes {
		players[bye.Player].note(bye.Round, isPaired(bye))
		if isPaired(bye) {
			started = max(started, bye.Round)
		}
		g.solos = append(g.solos, solo{round: bye.Round, player: bye.Player, result: soloResult(byeRow, bye.Kind), score: bye.Score})
	}
	return started
}

// addMoves adds the comings and goings that the player's other rows do not
// already imply.
func (g *gamesTable) addMoves(id ID, a *attendance, started int) {
	add := func(kind rowKind, round int, announced bool) {
		set := flagAnnounced.when(announced && round <= started+1)
		g.solos = append(g.solos, solo{round: round, player: id, result: soloResult(kind, 0), flags: set})
		a.note(round, false)
	}
	out := false
	for i, m := range a.moves {
		if m.Kind == swiss.Reentry {
			if implied := out && !m.Announced && slices.Contains(a.paired, int32(m.Round)); !implied {
				add(reenteredRow, m.Round, m.Announced)
			}
			out = false
			continue
		}
		until := maxMoveRound + 1
		if i+1 < len(a.moves) {
			until = a.moves[i+1].Round
		}
		from := a.freeFrom(m.Round, until)
		if from != m.Round {
			g.lose("Moves", "%q is paired until round %d, so a games table cannot show the withdrawal from round %d", id, from-1, m.Round)
		}
		if out = from < until; out {
			add(withdrawnRow, from, m.Announced)
		}
	}
	if a.firstRow == 0 || min(a.firstRow, started+1) != a.entry || isPlaceholder(id) {
		add(enteredRow, a.entry, false)
	}
}

// freeFrom returns the first round from which the player is not paired before
// until. It is later than from only in a round robin, which keeps the games of
// those who leave.
func (a *attendance) freeFrom(from, until int) int {
	for _, round := range a.paired {
		if int(round) < until {
			from = max(from, int(round)+1)
		}
	}
	return from
}

func (g *gamesTable) addAdjustments() {
	for _, a := range slices.SortedFunc(slices.Values(g.rec.Adjustments), compareAdjustments) {
		if strings.Contains(a.Reason, "\x00") {
			g.faults = append(g.faults, core.Faultf(core.ErrUnsupported, "the reason %.40q is not text", a.Reason).For(a.Player))
		}
		g.solos = append(g.solos, solo{round: a.Round, player: a.Player, result: soloResult(adjustmentRow, 0), adjustment: &a})
	}
}

// checkRounds refuses what the reader would take for a mistyped round.
func (g *gamesTable) checkRounds(started int) {
	var hasRow [maxMoveRound + 1]bool
	for _, game := range g.rec.Games {
		hasRow[game.Round] = true
	}
	for _, bye := range g.rec.Byes {
		hasRow[bye.Round] = true
	}
	if i := slices.Index(hasRow[1:started+1], false); i >= 0 {
		g.faults = append(g.faults, core.Faultf(core.ErrUnsupported, "a games table cannot hold a round with no game or bye").InRound(i+1))
	}
}

// The columns of a games table, in the order of gamesHeader.
const (
	roundColumn = iota
	player1Column
	player2Column
	score1Column
	score2Column
	resultColumn
	tableColumn // the first of the optional ones
	wins1Column
	wins2Column
	drawsColumn
	flagsColumn
	pointsColumn
	reasonColumn
	name1Column
	name2Column
	gamesColumns
)

const gamesHeader = "round player1 player2 score1 score2 result table wins1 wins2 draws flags points reason name1 name2"

type gamesRow [gamesColumns]table.Cell

// page returns the table, with the given names beside the IDs.
func (g *gamesTable) page(names map[ID]string) page {
	return g.wholePage(names, !hasDefaultTables(g.rec.Games)).withoutEmptyColumns(func(i int) bool { return i >= tableColumn })
}

// wholePage is page with every column.
func (g *gamesTable) wholePage(names map[ID]string, numbered bool) page {
	rows := func(yield func([]table.Cell) bool) {
		games, solos := g.rec.Games, g.solos
		var row gamesRow
		for len(games)+len(solos) > 0 {
			if len(solos) == 0 || len(games) > 0 && games[0].Round <= solos[0].round {
				row, games = g.gameRow(games[0], numbered), games[1:]
			} else {
				row, solos = solos[0].row(), solos[1:]
			}
			row[name1Column] = table.Text(names[ID(row[player1Column].Text)])
			row[name2Column] = table.Text(names[ID(row[player2Column].Text)])
			if !yield(row[:]) {
				return
			}
		}
	}
	return page{"Games", strings.Fields(gamesHeader), rows}
}

// hasDefaultTables reports whether the games, which are by round and table,
// have the tables that a reader gives them if there is no such column.
func hasDefaultTables(games []swiss.Game) bool {
	var last swiss.Game
	for _, g := range games {
		if g.Round != last.Round {
			last = swiss.Game{}
		}
		if g.Table != last.Table+1 || compareIDs(last.First, g.First) > 0 {
			return false
		}
		last = g
	}
	return true
}

func (g *gamesTable) gameRow(game swiss.Game, numbered bool) gamesRow {
	row := gamesRow{
		roundColumn: table.Int(game.Round), player1Column: idCell(game.First), player2Column: idCell(game.Second),
		resultColumn: table.Keyword(resultText(game.Result, g.rec.Rules.Match)), flagsColumn: table.Keyword(flagsOf(game.Result).String()),
	}
	row[score1Column], row[score2Column] = table.Number(""), table.Number("") // so that a workbook takes scores typed there as numbers
	if game.Scores != [2]int{} {
		row[score1Column], row[score2Column] = table.Int(game.Scores[0]), table.Int(game.Scores[1])
	}
	if t := game.Games; t.Won|t.Lost|t.Drawn != 0 {
		row[wins1Column], row[wins2Column], row[drawsColumn] = table.Int(int(t.Won)), table.Int(int(t.Lost)), table.Int(int(t.Drawn))
	}
	if numbered {
		row[tableColumn] = table.Int(game.Table)
	}
	return row
}

func (s solo) row() gamesRow {
	row := gamesRow{
		roundColumn: table.Int(s.round), player1Column: idCell(s.player),
		resultColumn: table.Keyword(s.result), flagsColumn: table.Keyword(s.flags.String()),
	}
	if s.score != 0 {
		row[score1Column] = table.Int(s.score)
	}
	if a := s.adjustment; a != nil {
		row[pointsColumn], row[reasonColumn] = table.Number(a.Points.String()), table.Text(a.Reason)
	}
	return row
}
