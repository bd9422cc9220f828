package trf

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
)

// WriteTeams is [Write] for a team event. It writes the records of TRF-2026, and each
// team in TRF16's 013 as well. Teams and players keep IDs that are numbers, the teams'
// in order; otherwise they are numbered afresh.
//
// The format has a match only as its players' games, so one that is known only by its
// total is [swiss.ErrUnsupported]. So are match points that record 362 cannot give, and
// more than 999 teams are [swiss.ErrLimit].
func WriteTeams(w io.Writer, event *team.Event) (warnings swiss.Faults, err error) {
	if event == nil {
		return nil, noEvent()
	}
	tw, err := newTeamWriter(event)
	if err != nil {
		return nil, err
	}
	table, players := tw.table, tw.players
	table.fillRounds()
	tw.fillMatches()
	tw.writeHeader()
	if err := tw.writeTeams(); err != nil {
		return nil, err
	}
	table.out.WriteString(tw.matchRecords.String())
	if err := tw.writePlayers(); err != nil {
		return nil, err
	}
	tw.reportLosses()
	if faults := slices.Concat(table.faults, players.faults); len(faults) > 0 {
		return nil, faults
	}
	data := slices.Concat(table.out.Bytes(), players.out.Bytes())
	// A rule that the format lacks may have changed a total.
	if _, _, err := ReadTeams(bytes.NewReader(data), Setup{}); err != nil {
		return nil, core.Faultf(swiss.ErrUnsupported, "the format cannot hold the event, whose file would be refused: %s", core.FaultsOf(err)[0].Message)
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	return slices.Concat(table.warnings, players.warnings), nil
}

// teamWriter has a writer for the event of teams, and one for that of their players.
type teamWriter struct {
	event          *team.Event
	rules          team.Rules
	teams          []team.Team // in seed order
	table, players *writer
	matchRecords   strings.Builder // 300 and 330
}

func newTeamWriter(event *team.Event) (*teamWriter, error) {
	w := &teamWriter{event: event, rules: event.Rules(), teams: event.Teams()}
	if len(w.teams) > maxTeamNumber {
		return nil, core.Limit("teams in a tournament report file", len(w.teams), maxTeamNumber)
	}
	if err := w.rules.Validate(); err != nil {
		return nil, err
	}
	individuals, err := event.Individuals()
	if err != nil {
		return nil, err
	}
	teams := event.Swiss()
	teamNumbers, err := number(teams)
	if err != nil {
		return nil, err
	}
	ranks, err := number(individuals)
	if err != nil {
		return nil, err
	}
	if teamNumbers.byLines || slices.Max(append(teamNumbers.order, 0)) > maxTeamNumber {
		teamNumbers.renumber()
	}
	ranks.keepNumbers()
	w.table, w.players = newWriter(teams, teamNumbers), newWriter(individuals, ranks)
	w.table.values = valuesOf(w.rules.Scoring) // record 162 is about the boards
	w.players.values, w.players.rec.Round = w.table.values, event.Round()
	return w, nil
}

// fillMatches gives each player a cell in each round, and writes the records of the
// matches that need one.
func (w *teamWriter) fillMatches() {
	table, players := w.table, w.players
	players.rounds, players.adjusted = table.rounds, make([]swiss.Points, len(players.players))
	players.cells = make([][]cell, len(players.players))
	for seed, t := range w.teams {
		for _, p := range t.Players {
			row := make([]cell, table.rounds)
			for i, c := range table.cells[seed] {
				switch {
				case c.result == 0:
				case c.opponent == 0 && slices.Contains(w.event.LineUp(i+1, t.ID), p.ID):
					row[i].result = c.result
				default:
					row[i].result = 'Z'
				}
			}
			players.cells[players.seeds[p.ID]] = row
		}
	}
	for round := 1; round <= w.event.Round(); round++ {
		for _, m := range w.event.Matches(round) {
			w.fillMatch(m)
		}
	}
}

func (w *teamWriter) fillMatch(m team.Match) {
	table, players := w.table, w.players
	white, black := table.ranks[m.First], table.ranks[m.Second]
	var lineUps [2][]swiss.ID
	games := 0
	for _, b := range m.Boards {
		lineUps[0], lineUps[1] = append(lineUps[0], b.Players[0]), append(lineUps[1], b.Players[1])
		r := b.Result
		if r.First != "" && r.Second != "" {
			games++
			first, second := resultsOf(&r)
			players.cells[players.seeds[r.First]][m.Round-1] = cell{opponent: int16(players.ranks[r.Second]), colour: 'w', result: first}
			players.cells[players.seeds[r.Second]][m.Round-1] = cell{opponent: int16(players.ranks[r.First]), colour: 'b', result: second}
		} else if r.Winner != "" {
			players.cells[players.seeds[r.Winner]][m.Round-1].result = '+'
		}
	}
	switch {
	case m.Outcome == swiss.Forfeit && m.Scores == [2]int{}:
		first, second := resultsOf(&m.Result)
		fmt.Fprintf(&w.matchRecords, "330 %c%c %3d %3d %3d\r\n", first, second, m.Round, white, black)
	case games == 0 && m.Outcome == swiss.Forfeit && m.Boards != nil:
		// Each side has won an empty board. Record 300 names the opponents, and only the
		// winners' cells can say which had White.
		for _, b := range m.Boards {
			if r := b.Result; r.Winner != "" {
				own := &players.cells[players.seeds[r.Winner]][m.Round-1]
				own.colour = 'b'
				if r.Winner == r.First {
					own.colour = 'w'
				}
			}
		}
	case games == 0:
		f := core.Faultf(swiss.ErrUnsupported, "%s against %s has no game between two players, and the format holds a match only as those", m.First, m.Second)
		table.faults = append(table.faults, f.For(m.First, m.Second).InRound(m.Round))
	}
	for side, id := range []swiss.ID{m.First, m.Second} {
		if w.inRosterOrder(id, lineUps[side]) {
			continue
		}
		fmt.Fprintf(&w.matchRecords, "300 %3d %3d %3d", m.Round, table.ranks[id], white+black-table.ranks[id])
		for _, player := range lineUps[side] {
			number := "0000" // an empty board
			if rank := players.ranks[player]; rank != 0 {
				number = strconv.Itoa(rank)
			}
			w.matchRecords.WriteString(" " + right(number, rankField.width()))
		}
		w.matchRecords.WriteString("\r\n")
	}
}

// inRosterOrder reports whether a line-up needs no record 300.
func (w *teamWriter) inRosterOrder(id swiss.ID, lineUp []swiss.ID) bool {
	for _, p := range w.teams[w.table.seeds[id]].Players {
		if len(lineUp) > 0 && lineUp[0] == p.ID {
			lineUp = lineUp[1:]
		}
	}
	return len(lineUp) == 0
}

func (w *teamWriter) writeHeader() {
	table := w.table
	table.writeRules(w.players.players, table.teamSystemCode())
	table.record("082", strconv.Itoa(len(w.teams)))
	letters := make([]byte, w.rules.Boards)
	for board := range letters {
		letters[board] = "WB"[board%2]
		if len(w.rules.Colours) > 0 {
			letters[board] = "WB"[w.rules.Colours[board]-tiebreak.White]
		}
	}
	table.record("352", string(letters))
	matches, games := valuesOf(table.rules.Scoring), valuesOf(*table.rules.GamePoints)
	points := func(p swiss.Points) string { return right(table.points("Scoring", p), pointsWidth) }
	table.record("362", "TW"+points(matches[whiteWin])+"   TD"+points(matches[whiteDraw])+"   TL"+points(matches[whiteLoss]))
	held := valuesOf(swiss.Scoring{Win: matches[whiteWin], Draw: matches[whiteDraw], Loss: matches[whiteLoss], PairingBye: &matches[pairingBye]})
	if held != matches {
		table.faults = append(table.faults, core.Faultf(swiss.ErrUnsupported, "the format gives match points only for a win, a draw, a loss and the pairing bye").InField("Scoring"))
	}

	// Without record 320 some programs give the pairing bye a win on every board.
	byes := points(matches[pairingBye]) + " " + points(games[pairingBye])
	for round := 1; round <= table.rec.Round; round++ {
		number := "000"
		if seed := slices.IndexFunc(table.cells, func(row []cell) bool { return row[round-1].result == 'U' }); seed >= 0 {
			number = strconv.Itoa(table.order[seed])
		}
		byes += " " + right(number, teamNumberField.width())
	}
	table.record("320", byes)
}

// writeTeams writes records 310 and 013.
func (w *teamWriter) writeTeams() error {
	table := w.table
	standings, err := w.event.Standings()
	if err != nil {
		return err
	}
	totals, err := tiebreak.Rank(w.event.Crosstable(), tiebreak.List{tiebreak.MatchPoints, tiebreak.GamePoints})
	if err != nil {
		return err
	}
	places := table.places(standings)
	lines := make([][2]string, len(w.teams))
	for _, row := range slices.Concat(totals.Rows, totals.Disqualified) {
		seed := table.seeds[row.Player]
		t := w.teams[seed]
		if t.Name == "" && table.renumbered {
			t.Name = string(t.ID)
		}
		roster := core.IDs(t.Players, func(p swiss.Player) swiss.ID { return p.ID })
		var fields [2]string
		for score, v := range row.Values {
			if fields[score] = v.String(); !strings.Contains(fields[score], ".") {
				fields[score] += ".0"
			}
			if len(fields[score]) > totalFields[score].width() {
				fields[score] = ""
			}
		}
		strength := ""
		if t.Rating > 0 && len(strconv.Itoa(t.Rating)) <= strengthField.width() {
			strength = strconv.Itoa(t.Rating)
		}
		name := left(table.text("Teams.Name", t.Name, teamNameField.width(), t.ID), teamNameField.width())
		short := left(table.text("Teams.Details", t.Details[shortNameKey], shortNameField.width(), t.ID), shortNameField.width())
		lines[seed][0] = fmt.Sprintf("%3d %s %s %6s %6s %6s %3d  %s", table.order[seed], name, short, strength, fields[0], fields[1], places[seed], w.players.list(roster))
		lines[seed][1] = name + w.players.list(roster)
	}
	for form, code := range []string{"310", "013"} {
		for _, l := range lines {
			table.record(code, l[form])
		}
	}
	return nil
}

func (w *teamWriter) writePlayers() error {
	players := w.players
	standings, err := players.event.Standings()
	if err != nil {
		return err
	}
	places, seeds := players.places(standings), make([]int, len(players.players))
	for seed := range seeds {
		seeds[seed] = seed
	}
	slices.SortFunc(seeds, func(a, b int) int { return players.order[a] - players.order[b] })
	for _, seed := range seeds {
		players.writePlayer(seed, places[seed])
	}
	return nil
}

func (w *teamWriter) reportLosses() {
	table, players := w.table, w.players
	// What follows is written, though not as it would be for individuals.
	table.rules.GamePoints, table.rules.GamePointsFirst, table.rec.Games = nil, false, nil
	for _, t := range table.players {
		delete(t.Details, shortNameKey)
	}
	table.reportLosses()
	players.reportPlayers()
	players.reportGames()
	if players.renumbered {
		table.warn("Players.ID", "the IDs are replaced by starting ranks, in seed order")
	}
	for _, l := range w.event.Record().LineUps {
		if l.Round > w.event.Round() {
			table.warn("LineUps", "line-ups for rounds that have not been paired are left out")
		}
	}
}
