package trf

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// The columns of record 310, and of the older 013.
var (
	teamNumberField = span{5, 7}
	teamNameField   = span{9, 40}
	shortNameField  = span{42, 46}
	strengthField   = span{48, 53}
	totalFields     = [2]span{{55, 60}, {62, 67}} // match points and game points
	teamPlaceField  = span{69, 71}
	rosterField     = span{74, 77} // of the first player
	teamGaps        = [...]int{8, 41, 47, 54, 61, 68, 72, 73}

	oldNameField   = span{5, 36}
	oldRosterField = span{37, 40}
)

const (
	maxTeamNumber = 999
	rosterStep    = 5 // from one player's columns to the next's
	shortNameKey  = "shortName"
)

// squad is what a team has beside its entrant.
type squad struct {
	players []*entrant               // in board order
	totals  [2]setting[swiss.Points] // as totalFields
}

func (t *teamReader) squad(number int) *squad { return &t.squads[t.table.byRank[number]-1] }

// teamOf returns the team of the player with a starting rank, or nil.
func (t *teamReader) teamOf(rank int) *entrant {
	if rank >= len(t.squadOf) || t.squadOf[rank] == 0 {
		return nil
	}
	return &t.table.entrants[t.squadOf[rank]-1]
}

// readSquads makes the reader of teams, and reports whether the rosters are sound.
func (t *teamReader) readSquads() bool {
	r := t.file
	table := *r
	table.entrants, table.byRank, table.lineOrder, table.warnings, table.openLine = nil, nil, false, nil, 0
	t.table, t.squadOf, t.numbered = &table, make([]int16, len(r.byRank)), t.lineOf("310") != 0
	for _, l := range r.teamLines {
		switch code := codeOf(l.text); {
		case r.full():
		case code == "310":
			t.readTeam(alignRoster(l, rosterField))
		case code == "013" && !t.numbered:
			l = alignRoster(l, oldRosterField)
			t.addTeam(&l, len(t.squads)+1, l.field(oldNameField), oldRosterField)
		}
	}
	for _, l := range r.teamLines {
		if words := l.words(dataColumn); codeOf(l.text) == "082" && len(words) > 0 && !r.failed() {
			if n, _ := parseNumber(words[0].text); n > len(t.squads) {
				r.fail(l.number, words[0].column, swiss.ErrSyntax, "the file announces %d teams and has %d, so it is cut short or the number is wrong", n, len(t.squads))
			}
		}
	}
	if len(t.squads) == 0 && !r.failed() && len(r.entrants) > 0 {
		r.fail(1, 1, swiss.ErrSyntax, "the file has no team's record (310 or 013), so it is cut short or not of a team event")
	}
	if !r.failed() {
		t.checkEveryoneHasATeam()
	}
	return !r.failed()
}

// alignRoster finds what a column is in a team's record, as alignPlayer does. Here
// the end of the last player's number shows it.
func alignRoster(plain line, first span) line {
	composed, byBytes := byCharacters(plain.number, text.Compose(plain.text)), line{number: plain.number, text: plain.text}
	for _, l := range []line{plain, composed, byBytes} {
		fits := l.width() >= first.to && (l.width()-first.to)%rosterStep == 0
		if !fits || !utf8.ValidString(l.raw(span{1, first.from - 1})) {
			continue
		}
		if gapsAreBlank := first != rosterField || l.filledGap(teamGaps[:], 0) == 0; gapsAreBlank {
			return l
		}
	}
	return plain
}

func (t *teamReader) readTeam(l line) {
	r := t.file
	number, ok := r.number(&l, l.word(teamNumberField), "the team's number", 1, maxTeamNumber)
	if !ok || !r.checkGaps(&l, teamGaps[:], 0) {
		return
	}
	if first := t.table.entrant(number); first != nil {
		r.fail(l.number, teamNumberField.from, swiss.ErrRepeatedPlayer, "the team's number %d is on line %d too", number, first.line).Players = []swiss.ID{first.ID}
		return
	}
	e, s := t.addTeam(&l, number, l.field(teamNameField), rosterField)
	if short := l.field(shortNameField); short != "" {
		e.Details = map[string]string{shortNameKey: text.Compose(short)}
	}
	if w := l.word(strengthField); w.text != "" {
		e.Rating, _ = r.number(&l, w, "the team's strength", 0, 999_999)
	}
	if w := l.word(teamPlaceField); w.text != "" {
		e.place, _ = r.number(&l, w, "the place", 0, maxTeamNumber)
	}
	for score, field := range totalFields {
		if w := l.word(field); w.text != "" {
			if p, ok := r.anyPoints(&l, w); ok {
				s.totals[score] = setting[swiss.Points]{p, l.number, field.from}
			}
		}
	}
}

// addTeam adds a team with the players that a line names from a field on.
func (t *teamReader) addTeam(l *line, number int, name string, first span) (*entrant, *squad) {
	r, table := t.file, t.table
	if before, _, found := strings.Cut(l.text, "\t"); found {
		r.fail(l.number, utf8.RuneCountInString(before)+1, swiss.ErrSyntax, "a tab leaves the columns in doubt; use blanks")
	}
	if number > maxTeamNumber {
		r.fail(l.number, 1, swiss.ErrLimit, "the teams are past the limit of %d", maxTeamNumber)
		return new(entrant), new(squad)
	}
	table.entrants = append(table.entrants, entrant{Player: swiss.Player{ID: idOf(number), Name: text.Compose(name)}, rank: number, line: l.number})
	table.byRank = append(table.byRank, make([]int16, max(0, number+1-len(table.byRank)))...)
	table.byRank[number], t.squads = int16(len(table.entrants)), append(t.squads, squad{})
	s := t.squad(number)
	for _, w := range l.words(first.from) {
		if strings.Trim(w.text, "0") == "" { // an unused place
			continue
		}
		p := r.named(l, w)
		if p == nil {
			continue
		}
		if other := t.teamOf(p.rank); other == nil {
			s.players, t.squadOf[p.rank] = append(s.players, p), int16(len(t.squads))
		} else if other.rank == number {
			r.fail(l.number, w.column, swiss.ErrRepeatedPlayer, "player %d is named twice", p.rank).Players = []swiss.ID{p.ID}
		} else {
			r.fail(l.number, w.column, swiss.ErrRepeatedPlayer, "player %d is in two teams: %d, and %d on line %d", p.rank, number, other.rank, other.line).Players = []swiss.ID{p.ID}
		}
	}
	return table.entrant(number), s
}

func (t *teamReader) checkEveryoneHasATeam() {
	r := t.file
	for i := range r.entrants {
		e := &r.entrants[i]
		if t.teamOf(e.rank) != nil {
			continue
		}
		if played := 1 + slices.IndexFunc(e.cells, cell.seated); played != 0 {
			r.failIn(e, played, opponentField, swiss.ErrInvalid, "player %d has a game, but is in no team", e.rank)
		} else {
			r.warn(e.line, rankField.from, swiss.ErrInvalid, "player %d is in no team, and is left out", e.rank)
		}
	}
}
