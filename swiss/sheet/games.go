package sheet

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Setup is what a games table does not say about its event. The zero value is
// the zero [swiss.Rules] and no list of players. It is only read.
type Setup struct {
	Rules swiss.Rules `json:"rules"`
	// Players are the entrants, in order of entry; see [List.Entrants]. One
	// who has no row enters in the next round. Those whom only the table names
	// follow them unrated, in order of ID with numbers by value.
	Players []swiss.Player `json:"players,omitempty"`
	// MatchScores takes score1 and score2 for the games won within a match too,
	// such as 2 and 1, if no score is above 9 and the table has no such games in
	// wins1, wins2 and draws.
	MatchScores bool `json:"matchScores,omitempty"`
	// TablesByRow numbers the games that have no table in the order of their rows,
	// as [AppendRound] writes them. Otherwise that order has no meaning, and they go
	// by the ID of player1.
	TablesByRow bool `json:"tablesByRow,omitempty"`
}

// ReadGames reads a games table and returns its event. The order of the rows has
// no meaning, unless Setup.TablesByRow is set.
//
// The table has the columns round, player1 and player2, and score1 and score2,
// result or all three. Player1 had White, or started. The result of a game is
//
//	1-0  0-1  1/2    a played game
//	0-0              both lose
//	1/2-0  0-1/2     a draw for one, and a loss for the other
//	2-1  1-1-1  1½-½ a match; see swiss.MatchRule
//	+/-  -/+  -/-    a forfeit
//
// With no result the scores decide, and with no scores either the game is
// outstanding. The result of a row with no player2 is
//
//	bye          the pairing bye; also if the result is empty
//	half-bye     a requested bye worth a draw
//	full-bye     a requested bye worth a win
//	absent       a requested bye worth nothing
//	penalty      a penalty bye
//	rest         the free round of a round robin
//	withdrawn    out from this round on, or from the next if paired in this one
//	disqualified the same, for good, and with no place in the standings
//	reentered    back from this round on
//	entered      in from this round on, if that is not the round of the first row
//	adjustment   the arbiter adds the column points, for the column reason
//
// Whoever has withdrawn and is paired later has come back. A requested bye or a
// withdrawal may lie in a round to come. The optional columns
// table, wins1, wins2, draws and flags hold a game's table, the games within a
// match, and any of the words resignation, abandonment, unrated, excused, sham
// and by-withdrawal, as in [swiss.Result].
//
// A player who is in the event and has no row in a round is absent from it.
// Since a lost row looks the same, each such player is among the warnings. Under
// Rules.NoShowPenalty, one whose last row is a penalty bye is out (DOT 3.4.2).
func ReadGames(r io.Reader, setup Setup) (event *swiss.Event, warnings swiss.Faults, err error) {
	t, err := gamesLayout().Read(r)
	if err != nil {
		return nil, nil, err
	}
	if t.Has("score1") != t.Has("score2") || !t.Has("score1") && !t.Has("result") && t.Len() > 0 {
		return nil, nil, core.Faultf(core.ErrSyntax,
			`a games table needs the columns "score1" and "score2", "result", or all three`).At(t.HeaderLine(), 0)
	}
	b := newBuilder(t, setup)
	for row := range t.Rows() {
		if !row.IsAside() {
			b.readRow(row)
		}
	}
	if event, warnings, err = b.finish(); err != nil {
		faults := core.FaultsOf(err)
		slices.SortStableFunc(faults, func(a, b *core.Fault) int { return cmp.Compare(a.Line, b.Line) })
		return nil, nil, faults
	}
	return event, warnings, nil
}

func gamesLayout() workbook.Layout {
	l := workbook.Layout{
		Sheets:  []string{"Games", "Partides", "Partidas"},
		Columns: []table.Column{table.Required("round"), table.Required("player1"), table.Required("player2")},
	}
	for _, name := range strings.Fields("score1 score2 result table wins1 wins2 draws flags points reason") {
		l.Columns = append(l.Columns, table.Optional(name))
	}
	return l
}

// maxMoveRound leaves room for a readmission after a last round's penalty.
const maxMoveRound = core.MaxRounds + 2

func (b *builder) readRow(row table.Row) {
	row.Need("round", "player1")
	round, hasRound := row.Int("round")
	if round > maxMoveRound {
		row.Fault("round", core.Limit("rounds", round, core.MaxRounds))
		return
	}
	player, hasPlayer := row.ID("player1")
	result, hasResult := row.Keyword("result")
	set, ok := parseFlags(row.Text("flags"))
	if !ok {
		row.Faultf("flags", core.ErrSyntax, "%.40q has a word that is none of: %s", row.Text("flags"), flagNames)
	}
	if !hasRound || !hasPlayer || !hasResult && row.Text("result") != "" {
		return
	}
	code, isSolo := parseSolo(result)
	solo := row.Text("player2") == ""
	switch {
	case round < 0 || round == 0 && code.kind != adjustmentRow:
		row.Faultf("round", core.ErrInvalid, "rounds count from 1")
	case solo && isSolo:
		b.readSolo(row, round, player, code, set)
	case solo:
		row.Faultf("result", core.ErrSyntax,
			"%.40q is no result for a row without player2; use bye, half-bye, absent, withdrawn or penalty", result)
	case isSolo && result != "":
		row.Faultf("player2", core.ErrInvalid, "a row with the result %q has no player2", code.name)
	default:
		b.readGame(row, round, player, result, set)
	}
}

func (b *builder) readGame(row table.Row, round int, first ID, result string, set flags) {
	second, hasSecond := row.ID("player2")
	parsed, err := swiss.ParseResult(first, second, result)
	known := err == nil
	if !known {
		refuseResult(row, result)
	}
	if !hasSecond || !known {
		return
	}
	g := swiss.Game{Round: round, Result: parsed}
	g.Table, _ = row.Int("table")
	b.readMatch(row, &g.Result)
	if row.Text("score1") != "" || row.Text("score2") != "" {
		b.readScores(row, &g.Result, result == "")
	}
	if !set.apply(&g.Result) {
		row.Faultf("flags", core.ErrInvalid, "the flags %q do not fit the game's result", set)
	}
	b.addGame(g, row.Line)
}

func refuseResult(row table.Row, result string) {
	// A date that has lost its format is the number of days since 1900.
	if days, err := strconv.Atoi(result); err == nil && days >= 36526 && days < 100_000 {
		row.Faultf("result", core.ErrAmbiguous,
			"%s looks like a date, which is what a spreadsheet makes of 1-0 or 1/2; format the column as text and type it again", result)
		return
	}
	row.Faultf("result", core.ErrSyntax, "%.40q is no result; use 1-0, 0-1, 1/2, 0-0, +/-, -/+ or -/-", result)
}

// scrabbleForfeit is the customary score of a forfeit, as in DOT 3.4.2.2.
const scrabbleForfeit = 50

// readScores reads a game's two scores, and if decide is set its result too.
func (b *builder) readScores(row table.Row, r *swiss.Result, decide bool) {
	if !row.Need("score1", "score2") || b.readRoundPoints(row, r, decide) {
		return
	}
	if asPoints, ok := resultInHalves(row, r.First, r.Second); ok && (decide || r.Notation() == asPoints.Notation()) {
		r.Outcome, r.Penalised = asPoints.Outcome, asPoints.Penalised
		return
	}
	first, ok1 := row.Int("score1")
	second, ok2 := row.Int("score2")
	r.Scores = [2]int{first, second}
	if !ok1 || !ok2 || !decide {
		return
	}
	switch forfeit := b.setup.Rules.Scoring.ForfeitScore; r.Scores {
	case [2]int{}:
		row.Faultf("score1", core.ErrAmbiguous,
			"the scores 0 and 0 could be a draw, a loss for both or no result yet; give the result, or empty both")
	case [2]int{forfeit, 0}, [2]int{0, forfeit}:
		row.Faultf("score1", core.ErrAmbiguous,
			"under these rules %d to 0 is also the score of a forfeit; give the result", forfeit)
	case [2]int{scrabbleForfeit, 0}, [2]int{0, scrabbleForfeit}:
		b.warnf(row, "score1", "%d to 0 is taken for a played game, though in Scrabble it is the score of a forfeit; give the result", scrabbleForfeit)
	}
	r.Outcome, r.Winner = swiss.Played, swiss.Score(r.First, first, r.Second, second).Winner
}

// resultInHalves reads score columns that hold points, as in chess, one of them a half.
func resultInHalves(row table.Row, first, second ID) (result swiss.Result, ok bool) {
	result = swiss.Draw(first, second)
	switch half1, half2 := isHalf(row, "score1"), isHalf(row, "score2"); {
	case half1 && half2:
	case half1 && isNothing(row, "score2"):
		result.Penalised = second
	case half2 && isNothing(row, "score1"):
		result.Penalised = first
	default:
		return result, false
	}
	return result, true
}

func isNothing(row table.Row, column string) bool {
	points, err := tiebreak.ParsePoints(row.Text(column))
	return err == nil && points == 0
}

func isHalf(row table.Row, column string) bool {
	points, err := tiebreak.ParsePoints(row.Text(column))
	return err == nil && points == swiss.HalfPoint || row.Text(column) == "1/2"
}

// checkUnused looks at the numbers that a row without player2 has no use for.
func (b *builder) checkUnused(row table.Row, code soloCode) {
	for _, column := range []string{"score1", "score2", "wins1", "wins2", "draws"} {
		if column == "score1" && code.kind == byeRow {
			continue
		}
		switch n, _ := row.Int(column); {
		case n == 0: // what a formula or a habit leaves
		case row.Text("result") == "":
			row.Faultf(column, core.ErrInvalid, "a row without player2 has no use for %s; is the opponent missing?", column)
		default:
			b.warnf(row, column, "the result %q has no use for this number, so it is left out", code.name)
		}
	}
}

// readBye reads a bye and its score. Where the scores are points, as in chess,
// a half is what the bye is worth.
func (b *builder) readBye(row table.Row, bye swiss.Bye) {
	unnamed := row.Text("result") == ""
	if isHalf(row, "score1") && (unnamed || bye.Kind == swiss.HalfBye) {
		bye.Kind = swiss.HalfBye
	} else if score, given := row.Int("score1"); given && score == 0 && unnamed {
		b.warnf(row, "score1", `a row with no opponent and no result is the pairing bye, even with a score of 0; give the result "bye" or "absent"`)
	} else {
		bye.Score = score
	}
	b.addBye(bye, row.Line)
}

func (b *builder) readSolo(row table.Row, round int, player ID, code soloCode, set flags) {
	b.checkUnused(row, code)
	if set&^flagAnnounced.when(code.kind == withdrawnRow || code.kind == reenteredRow) != 0 {
		row.Faultf("flags", core.ErrInvalid, "the flags %q do not fit the result %q", set, code.name)
	}
	switch code.kind {
	case byeRow:
		b.readBye(row, swiss.Bye{Round: round, Player: player, Kind: code.bye})
	case adjustmentRow:
		b.readAdjustment(row, round, player)
	default:
		b.note(player, appearance{round: int32(round), line: int32(row.Line), kind: code.kind, announced: set != 0})
	}
}

func (b *builder) readAdjustment(row table.Row, round int, player ID) {
	row.Need("points")
	s, ok := row.Decimal("points")
	if !ok {
		return
	}
	points, err := tiebreak.ParsePoints(s)
	for _, f := range core.FaultsOf(err) {
		row.Fault("points", f)
	}
	b.addAdjustment(swiss.Adjustment{Round: round, Player: player, Points: points, Reason: strings.Clone(row.Text("reason"))}, row.Line)
}
