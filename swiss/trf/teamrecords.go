package trf

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

const maxBoards = 100

// teamRound is what the records say of a round, by team's number.
type teamRound struct {
	lineUps  map[int]*statedLineUp
	forfeits []forfeit
	bye      setting[int] // the team with the pairing bye
}

// statedLineUp is a record 300.
type statedLineUp struct {
	line     int
	opponent int        // 0 if it names none
	players  []*entrant // by board; nil for an empty one
}

// forfeit is a record 330.
type forfeit struct {
	line  int
	teams [2]int  // White and Black
	came  [2]bool // their signs
}

func (t *teamReader) round(number int) *teamRound {
	for len(t.rounds) < number {
		t.rounds = append(t.rounds, teamRound{lineUps: map[int]*statedLineUp{}})
	}
	return &t.rounds[number-1]
}

// readTeamRecords takes those that say how matches are played, and how each went.
func (t *teamReader) readTeamRecords() {
	r := t.file
	var matchPoints [3]setting[swiss.Points] // a win, a draw and a loss
	var byeWorth [2]setting[swiss.Points]
	for i := 0; i < len(r.teamLines) && !r.full(); i++ {
		switch l := &r.teamLines[i]; codeOf(l.text) {
		case "352":
			t.readColours(l)
		case "362":
			t.readMatchPoints(l, &matchPoints)
		case "320":
			t.readPairingByes(l, &byeWorth)
		case "330":
			t.readForfeit(l)
		case "300":
			t.readLineUp(l)
		}
	}
	if t.table.started > 0 {
		t.round(t.table.started)
	}
	s := &t.rules.Swiss.Scoring
	s.Win, s.Draw = 2*swiss.Point, swiss.Point
	for i, value := range []*swiss.Points{&s.Win, &s.Draw, &s.Loss} {
		if matchPoints[i].given() {
			*value = matchPoints[i].value
		}
	}
	if s.Win == 0 {
		r.fail(matchPoints[0].line, dataColumn, swiss.ErrInvalid, "a win must be worth more than a loss")
	}
	if byeWorth[0].given() {
		s.PairingBye = &byeWorth[0].value
	}
	if byeWorth[1].given() {
		t.rules.ByeGamePoints = &byeWorth[1].value
	}
}

func (t *teamReader) readColours(l *line) {
	w := l.rest()
	letters := strings.ToUpper(strings.ReplaceAll(w.text, " ", ""))
	switch {
	case letters == "" || strings.Trim(letters, "WB") != "":
		t.file.fail(l.number, w.column, swiss.ErrSyntax, "record 352 must give W or B for each board").Got = w.text
	case len(letters) > maxBoards:
		t.file.fail(l.number, w.column, swiss.ErrLimit, "%d boards are past the limit of %d", len(letters), maxBoards)
	default:
		t.colours.set(t.file, l, w, "the colours of the boards", letters)
	}
}

func (t *teamReader) readMatchPoints(l *line, points *[3]setting[swiss.Points]) {
	r := t.file
	for words := l.words(dataColumn); len(words) > 0; {
		// The points follow their letters with no blank if they fill their columns.
		w := words[0]
		name, value := l.word(span{w.column, w.column + 1}), word{column: w.column + 2}
		if value.text, words = strings.TrimPrefix(w.text, name.text), words[1:]; value.text == "" && len(words) > 0 {
			value, words = words[0], words[1:]
		}
		if at := slices.Index([]string{"TW", "TD", "TL"}, strings.ToUpper(name.text)); at < 0 {
			r.fail(l.number, name.column, swiss.ErrUnsupported, "%.40q is no known kind of result to give points for", w.text).Got = w.text
		} else if p, ok := r.points(l, value); ok {
			points[at].set(r, l, value, "the points for "+name.text, p)
		}
	}
}

// readPairingByes takes record 320. A round without a bye may be blank, so it is read
// by its columns.
func (t *teamReader) readPairingByes(l *line, worth *[2]setting[swiss.Points]) {
	r := t.file
	if !r.checkGaps(l, []int{9, 14}, 0) {
		return
	}
	for score, field := range []span{{5, 8}, {10, 13}} {
		if w := l.word(field); w.text != "" {
			if p, ok := r.points(l, w); ok {
				worth[score].set(r, l, w, "the worth of the pairing bye", p)
			}
		}
	}
	for round, at := 1, (span{15, 17}); at.from <= l.width() && r.checkGaps(l, []int{at.to + 1}, 0); round, at = round+1, at.shift(4) {
		w := l.word(at)
		if strings.Trim(w.text, "0") == "" {
			continue
		}
		if number, ok := t.teamNamed(l, w); ok && t.checkRound(l, w, round) {
			t.round(round).bye.set(r, l, w, "the pairing bye", number)
			t.table.started = max(t.table.started, round)
		}
	}
}

// teamNamed returns the number of the team that a word names.
func (t *teamReader) teamNamed(l *line, w word) (int, bool) {
	number, ok := t.file.number(l, w, "a team's number", 1, maxTeamNumber)
	if ok && t.table.entrant(number) == nil {
		t.file.fail(l.number, w.column, swiss.ErrUnknownPlayer, "no team has the number %d", number).Players = []swiss.ID{idOf(number)}
		return 0, false
	}
	return number, ok
}

func (t *teamReader) checkRound(l *line, w word, round int) bool {
	last := cmp.Or(t.file.rounds.value, swiss.MaxRounds)
	if round > last {
		t.file.fail(l.number, w.column, swiss.ErrInvalid, "the event has only %d rounds", last).Round = round
	}
	return round <= last
}

func (t *teamReader) roundNamed(l *line, w word) (int, bool) {
	round, ok := t.file.number(l, w, "the round", 1, swiss.MaxRounds)
	return round, ok && t.checkRound(l, w, round)
}

func (t *teamReader) readForfeit(l *line) {
	words := l.words(dataColumn)
	if len(words) != 4 || !slices.Contains([]string{"+-", "-+", "--"}, words[0].text) {
		t.file.fail(l.number, dataColumn, swiss.ErrSyntax, "record 330 must give +-, -+ or --, then a round and two teams")
		return
	}
	round, isRound := t.roundNamed(l, words[1])
	white, isWhite := t.teamNamed(l, words[2])
	black, isBlack := t.teamNamed(l, words[3])
	if isRound && isWhite && isBlack {
		signs := words[0].text
		t.round(round).forfeits = append(t.round(round).forfeits, forfeit{l.number, [2]int{white, black}, [2]bool{signs[0] == '+', signs[1] == '+'}})
		t.table.started = max(t.table.started, round)
	}
}

func (t *teamReader) readLineUp(l *line) {
	r := t.file
	words := l.words(dataColumn)
	if len(words) < 3 || words[2].column > 15 || len(words) > 3+maxBoards {
		r.fail(l.number, dataColumn, swiss.ErrSyntax, "record 300 must give a round, a team, its opponent and a player for each of at most %d boards", maxBoards)
		return
	}
	round, isRound := t.roundNamed(l, words[0])
	number, isTeam := t.teamNamed(l, words[1])
	stated, isOpponent := &statedLineUp{line: l.number}, true
	if strings.Trim(words[2].text, "0") != "" {
		stated.opponent, isOpponent = t.teamNamed(l, words[2])
	}
	if !isRound || !isTeam || !isOpponent {
		return
	}
	for _, w := range words[3:] {
		// A board may be left blank in place of 0000.
		const firstColumn = 17
		for board := (w.column - firstColumn) / rosterStep; len(stated.players) < min(board, maxBoards); {
			stated.players = append(stated.players, nil)
		}
		var p *entrant
		if strings.Trim(w.text, "0") != "" {
			p = r.named(l, w)
		}
		if p != nil && t.teamOf(p.rank) != t.table.entrant(number) {
			r.fail(l.number, w.column, swiss.ErrInvalid, "player %d is not in team %d", p.rank, number).Players = []swiss.ID{p.ID}
		} else if p != nil && slices.Contains(stated.players, p) {
			r.fail(l.number, w.column, swiss.ErrRepeatedPlayer, "player %d is named twice", p.rank).Players = []swiss.ID{p.ID}
		}
		stated.players = append(stated.players, p)
	}
	if first := t.round(round).lineUps[number]; first == nil {
		t.round(round).lineUps[number] = stated
	} else if first.opponent != stated.opponent || !slices.Equal(first.players, stated.players) {
		r.fail(l.number, dataColumn, swiss.ErrInvalid, "line %d gives the line-up differently", first.line).Round = round
	}
}

// settleBoards finds the number of boards and their colours.
func (t *teamReader) settleBoards() {
	r := t.file
	if letters := t.colours.value; letters != "" {
		if letters[0] == 'B' {
			r.warn(t.colours.line, dataColumn, swiss.ErrAmbiguous, "the colours start with B; a team's colour is taken to be that of its first board")
		}
		for i := range len(letters) {
			t.rules.Colours = append(t.rules.Colours, colourIf(letters[i] == letters[0]))
		}
		t.rules.Boards = len(letters)
		return
	}
	var fullest []*entrant // the longest line-up, and its round
	var in int
	for round := 1; round <= len(t.rounds); round++ {
		for _, e := range t.table.entrants {
			if lineUp := t.lineUp(round, e.rank); len(lineUp) > len(fullest) {
				fullest, in = lineUp, round
			}
		}
	}
	t.rules.Boards = len(fullest)
	if fullest == nil {
		t.rules.Boards = maxBoards
		for _, s := range t.squads {
			t.rules.Boards = max(1, min(t.rules.Boards, len(s.players)))
		}
		r.warn(0, 0, swiss.ErrAmbiguous, "the file gives no number of boards (352) and no match shows it, so it is taken to be %d", t.rules.Boards).Field = "Boards"
	}
	if len(fullest) > maxBoards {
		r.fail(fullest[0].line, 1, swiss.ErrLimit, "%d boards are past the limit of %d", len(fullest), maxBoards)
	} else if !slices.ContainsFunc(fullest, func(p *entrant) bool { return p == nil || p.in(in).colour == 0 }) {
		for _, p := range fullest {
			t.rules.Colours = append(t.rules.Colours, colourIf(p.in(in).colour == fullest[0].in(in).colour))
		}
	}
}

func colourIf(white bool) tiebreak.Colour {
	if white {
		return tiebreak.White
	}
	return tiebreak.Black
}

// readVirtual takes record 250, whose points are those of the primary score.
func (t *teamReader) readVirtual(l *line) {
	table, words := t.table, l.words(dataColumn)
	if len(words) != 5 && len(words) != 6 {
		table.fail(l.number, dataColumn, swiss.ErrSyntax, "record 250 must give points, two rounds and two teams")
		return
	}
	points, run := words[:len(words)-4], words[len(words)-4:]
	inGamePoints := func(w word) bool { return w.column > 8 }
	given := slices.DeleteFunc(slices.Clone(points), func(w word) bool {
		p, ok := table.points(l, w)
		return !ok || p == 0
	})
	taken := points[0]
	switch {
	case len(given) == 2 && t.rules.Swiss.GamePointsFirst:
		taken = given[1]
	case len(given) == 1 && inGamePoints(given[0]) != t.rules.Swiss.GamePointsFirst:
		table.warn(l.number, given[0].column, swiss.ErrAmbiguous, "the virtual points stand in the columns of the secondary score, and are taken for the primary")
		fallthrough
	case len(given) > 0:
		taken = given[0]
	}
	if !table.failed() {
		table.readVirtualRun(l, append([]word{taken}, run...))
	}
}

// readAdjustment takes record 299, which may give points in either score.
func (t *teamReader) readAdjustment(l *line) {
	const roundColumn = 19
	table, words := t.table, l.words(roundColumn)
	if len(words) < 2 || !l.blank(adjustmentMatch.to) || !l.blank(roundColumn) {
		table.fail(l.number, dataColumn, swiss.ErrSyntax, "record 299 must give match points in columns 8-11, game points in 14-17, a round in 20-22 and teams from 24 on")
		return
	}
	var points [2]swiss.Points
	for score, field := range []span{adjustmentMatch, adjustmentPoints} {
		if w := l.word(field); w.text != "" {
			points[score], _ = table.points(l, w)
		}
	}
	table.adjust(l, t.adjustment(0, "", points[0], points[1]), words)
}

func (t *teamReader) adjustment(round int, team swiss.ID, matchPoints, gamePoints swiss.Points) swiss.Adjustment {
	if t.rules.Swiss.GamePointsFirst {
		return swiss.Adjustment{Round: round, Player: team, Points: gamePoints, Secondary: matchPoints}
	}
	return swiss.Adjustment{Round: round, Player: team, Points: matchPoints, Secondary: gamePoints}
}
