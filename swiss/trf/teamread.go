package trf

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
)

// HasTeams reports whether a file is one for [ReadTeams]: it lists teams, in record
// 310 or 013, and they meet. Individual events list teams too, for a prize among
// clubs, so record 192 decides, or else a record that only team events have, or
// else the words of record 092.
func HasTeams(file []byte) bool {
	content, err := text.Characters(file)
	if err != nil {
		return false
	}
	var listed, teamRecord bool
	var system, kind string
	for _, s := range text.Lines(content) {
		switch code := codeOf(s); code {
		case "001":
		case "192":
			system = cmp.Or(system, strings.ToUpper(text.Trim(s[3:])))
		case "092":
			kind = cmp.Or(kind, s[3:])
		default:
			listed, teamRecord = listed || code == "310" || code == "013", teamRecord || roleOf(code) == teams
		}
	}
	if system = cmp.Or(system, codeIn(kind)); system != "" {
		return listed && isTeamCode(system)
	}
	return listed && (teamRecord || isTeamCode(proseOf(kind).system()))
}

// ReadTeams is [Read] for a team event. A team's ID is its pairing number, and a
// player's is the starting rank. The teams are those of record 310 or, if there is
// none, of TRF16's 013 in the order of its lines.
//
// The games have no board numbers. A line-up is that of record 300, or else the
// team's players who have a game, in the order of the roster. Records that disagree
// are an error: a player in two teams, a total that does not add up, a forfeit (330)
// or a bye (240, 320) for a team that played. Records 801 and 802 only repeat the
// others, and are passed over.
//
// Setup.Scoring is that of a board. With Setup.DefaultTieBreaks, a file that names
// no tie-breaks gets MPvGP, EDE and EMGSB; FIDE prescribes none.
func ReadTeams(r io.Reader, setup Setup) (event *team.Event, warnings swiss.Faults, err error) {
	rd := reader{setup: setup, ofTeams: true}
	warnings, err = rd.read(r, func() { event = (&teamReader{file: &rd}).build() })
	if err != nil {
		return nil, nil, err
	}
	return event, warnings, nil
}

// teamReader makes a team event of a file's records.
type teamReader struct {
	// file has the players as its entrants, and takes the faults.
	file *reader
	// table has the teams as its entrants. The records that name them in place of
	// players are read by it, as they are for individuals.
	table *reader

	squads   []squad // beside table.entrants
	squadOf  []int16 // by starting rank: 1 + the index in squads, or 0
	numbered bool    // the teams are those of record 310

	rules   team.Rules
	colours setting[string] // record 352
	rounds  []teamRound     // from round 1
	rec     team.Record
}

func (t *teamReader) build() *team.Event {
	r := t.file
	if !r.checkWhole() || !t.readSquads() {
		return nil
	}
	t.readTeamRecords()
	if r.failed() {
		return nil
	}
	t.settleBoards()
	for i := range t.table.entrants {
		t.table.entrants[i].cells = make([]cell, t.table.started)
	}
	for round := 1; round <= len(t.rounds) && !r.full(); round++ {
		t.buildRound(round)
	}
	if r.failed() {
		return nil
	}
	var baku bool
	t.asTeams(func(table *reader) { baku = t.buildTable(table) })
	t.checkPlayersTotals()
	if r.failed() {
		return nil
	}
	event, err := team.FromRecord(t.rec)
	if err == nil {
		t.checkTeamsTotals(event)
		event, err = t.finish(event, baku)
	}
	r.faults = append(r.faults, core.FaultsOf(err)...)
	return event
}

// asTeams runs a step of the reader of teams, and hands its faults on in the words
// for teams.
func (t *teamReader) asTeams(step func(table *reader)) {
	step(t.table)
	words := strings.NewReplacer("player has the starting rank", "team has the number", "starting rank", "team's number", "player", "team")
	for _, f := range slices.Concat(t.table.faults, t.table.warnings) {
		f.Message = words.Replace(f.Message)
	}
	t.file.faults, t.file.warnings = append(t.file.faults, t.table.faults...), append(t.file.warnings, t.table.warnings...)
	t.table.faults, t.table.warnings = nil, nil
}

// buildTable completes the record with the rules, the teams and their byes. It
// reports whether the file names Baku acceleration.
func (t *teamReader) buildTable(table *reader) (baku bool) {
	rules := &t.rules.Swiss
	rules.Pairer, rules.GamePointsFirst, baku = t.method()
	for i := 0; i < len(table.later) && !table.full(); i++ {
		switch l := &table.later[i]; codeOf(l.text) {
		case "250":
			t.readVirtual(l)
		case "299":
			t.readAdjustment(l)
		default:
			table.readLater(l)
		}
	}
	t.addPlayersByes()
	order := table.order()
	table.fillRules(rules, order)
	rules.Baku = baku && !table.accelerated
	fits := rules.Rounds > 0 && !rules.GamePointsFirst && suitsBaku(rules.Scoring)
	if system := table.system; rules.Baku && !fits && table.setup.Pairer == nil {
		table.warn(system.line, system.column, swiss.ErrUnsupported, "Baku acceleration needs a number of rounds, match points first, and a win worth two draws, so without virtual points in 250 the event can be ranked but not paired")
		rules.Pairer, rules.Baku = swiss.Foreign{System: system.value}, false
	}
	rules.TieBreaks = t.tieBreaks(rules)
	t.checkRules()

	t.rec.Rules, t.rec.Swiss.Rules, t.rec.Swiss.Round = t.rules, *rules, table.started
	for _, e := range order {
		table.addByes(&t.rec.Swiss, e)
		t.rec.Swiss.Adjustments = append(t.rec.Swiss.Adjustments, e.adjustments...)
		entrant := team.Team{ID: e.ID, Name: e.Name, Rating: e.Rating, Details: e.Details}
		for _, p := range t.squad(e.rank).players {
			entrant.Players = append(entrant.Players, p.Player)
		}
		t.rec.Teams = append(t.rec.Teams, entrant)
	}
	table.checkRoundsArePaired(isRoundRobin(rules.Pairer))
	return baku
}

// checkRules gives each fault of the rules the line that it comes from.
func (t *teamReader) checkRules() {
	var scoringLine int
	t.rules.Scoring, scoringLine = t.file.scoring()
	if bye := t.rules.ByeGamePoints; bye != nil && *bye == valuesOf(t.rules.Scoring)[whiteDraw]*swiss.Points(t.rules.Boards) {
		t.rules.ByeGamePoints = nil // the usual value follows the boards
	}
	lines := map[string]int{
		"Swiss.Baku": t.table.system.line, "Swiss.GamePointsFirst": t.table.system.line,
		"Scoring": scoringLine, "Scoring.Black": scoringLine, "Swiss.Scoring": t.lineOf("362"), "Swiss.GamePoints": t.lineOf("320"),
	}
	for _, f := range core.FaultsOf(t.rules.Validate()) {
		if line := lines[f.Field]; line != 0 {
			f = f.At(line, dataColumn)
		}
		t.file.faults = append(t.file.faults, f)
	}
}

// lineOf returns the number of the first team record with a code, or 0.
func (t *teamReader) lineOf(code string) int {
	for _, l := range t.file.teamLines {
		if codeOf(l.text) == code {
			return l.number
		}
	}
	return 0
}

// checkPlayersTotals compares each player's points with the results. Programs count
// a team's bye for its players in several ways, and any will do.
func (t *teamReader) checkPlayersTotals() {
	r, v := t.file, valuesOf(t.rules.Scoring)
	r.started = t.table.started
	asDraw, notThat, noBye := v, v, v
	asDraw[pairingBye], notThat[pairingBye] = v[whiteDraw], v[zeroBye]
	noBye[pairingBye], noBye[fullBye], noBye[halfBye], noBye[zeroBye] = 0, 0, 0, 0
	for i := range r.entrants {
		e := &r.entrants[i]
		if r.addsUp(e, &v) || r.addsUp(e, &asDraw) || r.addsUp(e, &notThat) || r.addsUp(e, &noBye) {
			continue
		}
		report := r.fail
		if r.setup.TrustPoints {
			report = r.warn // a player's total decides nothing
		}
		sum, _ := r.sum(e, &v)
		f := report(e.line, pointsField.from, swiss.ErrInvalid, "player %d has %v points, but the results add up to %v", e.rank, e.points, sum)
		f.Players, f.Got, f.Want = []swiss.ID{e.ID}, e.points.String(), sum.String()
	}
}

// checkTeamsTotals compares the totals of record 310 with the event, with or without
// a bye for the next round. Under TrustPoints a difference becomes an adjustment.
func (t *teamReader) checkTeamsTotals(event *team.Event) {
	r, rules := t.file, event.Swiss().Rules()
	table, err := tiebreak.Rank(event.Crosstable(), tiebreak.List{tiebreak.MatchPoints, tiebreak.GamePoints})
	if err != nil {
		r.faults = append(r.faults, core.FaultsOf(err)...)
		return
	}
	worth := [2]values{valuesOf(rules.Scoring), valuesOf(*rules.GamePoints)}
	running := map[swiss.ID]swiss.Points{} // on the finished boards of a match under way
	for _, m := range event.Matches(event.Round()) {
		if m.Outcome == swiss.Pending {
			running[m.First], running[m.Second] = m.GamePoints[0], m.GamePoints[1]
		}
	}
	for i, s := range t.squads {
		e := &t.table.entrants[i]
		row, _ := table.Row(e.ID)
		var difference [2]swiss.Points
		for score, name := range [...]string{"match points", "game points"} {
			stated := s.totals[score]
			sum, _ := tiebreak.ParsePoints(row.Values[score].String())
			ahead := worth[score].of(cell{result: cmp.Or(e.in(event.Round()+1).result, 'Z')})
			extra := stated.value - sum
			countsNextBye, countsRunningMatch := extra == ahead, score == 1 && extra == running[e.ID]
			if !stated.given() || extra == 0 || countsNextBye || countsRunningMatch {
				continue
			}
			if difference[score] = extra; r.setup.TrustPoints {
				r.warn(e.line, stated.column, swiss.ErrInvalid, "team %d has %v %s, and the results add up to %v; the difference is an adjustment", e.rank, stated.value, name, sum)
				continue
			}
			f := r.fail(e.line, stated.column, swiss.ErrInvalid, "team %d has %v %s, but the results add up to %v", e.rank, stated.value, name, sum)
			f.Players, f.Got, f.Want = []swiss.ID{e.ID}, stated.value.String(), sum.String()
		}
		if difference != [2]swiss.Points{} && r.setup.TrustPoints {
			a := t.adjustment(event.Round(), e.ID, difference[0], difference[1])
			a.Reason = "points without a result"
			r.faults = append(r.faults, core.FaultsOf(event.Adjust(a))...)
		}
	}
}

// finish puts the matches in FIDE's order, which goes by the scores, and takes a
// table of virtual points that only spells out Baku acceleration for that rule.
func (t *teamReader) finish(event *team.Event, baku bool) (*team.Event, error) {
	rec := event.Record()
	if baku && t.table.accelerated && t.table.asBaku(event.Swiss()).Rules().Baku {
		rec.Rules.Swiss.Baku, rec.Rules.Swiss.VirtualPoints = true, nil
	}
	type before struct {
		seed   int16
		scores []swiss.Points // before each round, virtual points included
	}
	teams, ranks := map[swiss.ID]before{}, map[swiss.ID]int{}
	for _, e := range t.table.entrants {
		ranks[e.ID] = e.rank
	}
	virtual := virtualOf(event.Swiss(), ranks, event.Round())
	for seed, p := range event.Swiss().Crosstable().Players {
		own, sum := before{seed: int16(seed)}, swiss.Points(0)
		for i, entry := range p.Rounds {
			sum += t.table.entrant(ranks[p.ID]).adjusted(i, i)
			own.scores, sum = append(own.scores, sum+virtual.at(i+1, ranks[p.ID])), sum+entry.Points
		}
		teams[p.ID] = own
	}
	key := func(g swiss.Game) uint64 {
		a, b := teams[g.First], teams[g.Second]
		if x, y := a.scores[g.Round-1], b.scores[g.Round-1]; y > x || y == x && b.seed < a.seed {
			a, b = b, a
		}
		return boardKey(a.scores[g.Round-1], b.scores[g.Round-1], a.seed)
	}
	slices.SortFunc(rec.Swiss.Games, func(a, b swiss.Game) int { return cmp.Or(a.Round-b.Round, cmp.Compare(key(a), key(b))) })
	for i := range rec.Swiss.Games {
		rec.Swiss.Games[i].Table = 0
	}
	return team.FromRecord(rec)
}
