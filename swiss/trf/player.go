package trf

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// entrant is a player's record.
type entrant struct {
	swiss.Player
	rank, place int
	points      swiss.Points
	hasPoints   bool
	cells       []cell
	adjustments []swiss.Adjustment

	line, width int
	broken      bool // the record has a fault that a cut in it would explain
}

func idOf(rank int) swiss.ID { return swiss.ID(strconv.Itoa(rank)) }

func (e *entrant) in(round int) cell {
	if round > len(e.cells) {
		return cell{}
	}
	return e.cells[round-1]
}

func (r *reader) entrant(rank int) *entrant {
	if rank >= len(r.byRank) || r.byRank[rank] == 0 {
		return nil
	}
	return &r.entrants[r.byRank[rank]-1]
}

// alignPlayer finds what a column is in a player's record. It should be a
// character, but some programs pad names by bytes, and some systems take accents
// apart after the padding. The decimal point of the score shows which.
func alignPlayer(number int, s string) line {
	plain := byCharacters(number, s)
	if plain.starts == nil || plain.aligned() {
		return plain
	}
	for _, l := range []line{byCharacters(number, text.Compose(s)), {number: number, text: s}} {
		if l.aligned() {
			return l
		}
	}
	return plain
}

func (l *line) pointsInPlace() bool {
	point := l.raw(span{pointsField.to - 1, pointsField.to - 1})
	return point == "." || point == ","
}

func (l *line) aligned() bool {
	return l.pointsInPlace() && l.filledGap(playerGaps[:], 0) == 0 &&
		utf8.ValidString(l.raw(sexField)) // the one field with no gap after it
}

// filledGap returns the first of some columns that is not blank, or 0.
func (l *line) filledGap(gaps []int, shift int) int {
	for _, column := range gaps {
		if !l.blank(column + shift) {
			return column + shift
		}
	}
	return 0
}

func (r *reader) checkGaps(l *line, gaps []int, shift int) bool {
	column := l.filledGap(gaps, shift)
	if column != 0 {
		r.fail(l.number, column, swiss.ErrSyntax, "this column must be blank: a field is too long or out of its columns")
	}
	return column == 0
}

func (r *reader) readPlayer(number int, s string) {
	l := alignPlayer(number, s)
	// Where the points stand in their columns, so does all that a pairing goes by.
	forgiven := r.setup.Lenient && l.pointsInPlace()
	if before, _, found := strings.Cut(s, "\t"); found && !forgiven {
		r.fail(number, utf8.RuneCountInString(before)+1, swiss.ErrSyntax, "a tab leaves the columns in doubt; use blanks")
		return
	}
	rank, ok := r.number(&l, l.word(rankField), "the starting rank", 1, maxRank)
	gaps := playerGaps[:]
	if column := l.filledGap(detailGaps[:], 0); column != 0 && forgiven {
		r.warn(number, column, swiss.ErrSyntax, "a detail of the player overruns its columns, and is cut to them")
		gaps = numberGaps[:]
	}
	if !ok || !r.checkGaps(&l, gaps, 0) {
		return
	}
	if first := r.entrant(rank); first != nil {
		r.fail(number, rankField.from, swiss.ErrRepeatedPlayer, "the starting rank %d is on line %d too", rank, first.line).Players = []swiss.ID{first.ID}
		return
	}
	e := entrant{rank: rank, line: number, width: l.width()}
	faults := len(r.faults)
	r.readPerson(&l, &e)
	r.readRounds(&l, &e)
	e.broken = len(r.faults) > faults && e.endsInField()
	r.entrants = append(r.entrants, e)
	r.byRank = append(r.byRank, make([]int16, max(0, rank+1-len(r.byRank)))...)
	r.byRank[rank] = int16(len(r.entrants))
}

// endsInField reports whether the record stops before its points or within a round.
func (e *entrant) endsInField() bool {
	return e.width < pointsField.to || e.width > placeField.to && (e.width-placeField.to)%roundWidth != 0
}

func (r *reader) readPerson(l *line, e *entrant) {
	e.ID, e.Title, e.Name = idOf(e.rank), l.field(titleField), text.Compose(l.field(nameField))
	for _, p := range personal {
		if value := l.field(p.span); value != "" {
			if e.Details == nil {
				e.Details = make(map[string]string, len(personal))
			}
			e.Details[p.key] = value
		}
	}
	if w := l.word(ratingField); w.text != "" {
		e.Rating, _ = r.number(l, w, "the rating", 0, maxRating)
	}
	if w := l.word(pointsField); w.text != "" {
		e.points, e.hasPoints = r.points(l, w)
	}
	w := l.word(placeField)
	switch _, isNumber := parseNumber(w.text); {
	case w.text == "":
	case !isNumber && r.setup.Lenient:
		r.warn(l.number, w.column, swiss.ErrSyntax, "the place %q is no number; "+passedOver, w.text)
	default:
		e.place, _ = r.number(l, w, "the place", 0, maxRank)
	}
}

func (r *reader) readRounds(l *line, e *entrant) {
	rounds := max(0, e.width-placeField.to+roundWidth-1) / roundWidth
	if rounds > swiss.MaxRounds {
		column := inRound(opponentField, swiss.MaxRounds+1).from
		r.fail(l.number, column, swiss.ErrLimit, "%d rounds are past the limit of %d", rounds, swiss.MaxRounds)
		return
	}
	if len(r.cells) < rounds {
		r.cells = make([]cell, 4096)
	}
	e.cells, r.cells = r.cells[:rounds:rounds], r.cells[rounds:]
	for round := 1; round <= rounds; round++ {
		if !r.checkGaps(l, roundGaps[:], roundWidth*(round-1)) {
			return
		}
		faults := len(r.faults)
		c := r.readCell(l, round)
		for _, f := range r.faults[faults:] {
			f.Round, f.Players = round, []swiss.ID{e.ID}
		}
		if e.cells[round-1] = c; c.tookPart() {
			r.started = max(r.started, round)
		}
	}
}

func (r *reader) readCell(l *line, round int) cell {
	opponent := l.word(inRound(opponentField, round))
	colour, result := l.word(inRound(colourField, round)), l.word(inRound(resultField, round))
	var c cell
	if opponent.text != "" {
		rank, ok := r.number(l, opponent, "the opponent", 0, maxRank)
		if !ok {
			return c
		}
		c.opponent = int16(rank)
	}
	switch colour.text {
	case "w", "W":
		c.colour = 'w'
	case "b", "B":
		c.colour = 'b'
	case "-", "":
	default:
		r.fail(l.number, colour.column, swiss.ErrSyntax, "the colour must be w, b or -, not %q", colour.text).Got = colour.text
	}
	switch {
	case c.opponent != 0:
		if c.result = gameResult(result.text); c.result == 0 {
			r.fail(l.number, result.column, swiss.ErrSyntax, "the result of a game must be one of 1 = 0 + - W D L, not %q", result.text).Got = result.text
		}
	case l.number == r.openLine && l.width() < result.column && opponent.text != "" && colour.text == "-":
		c = cell{result: 'Z', blank: true}
		r.warn(l.number, result.column, swiss.ErrAmbiguous, "the file ends before this result, so it may be cut short")
	case l.number == r.openLine && l.width() < result.column:
		r.fail(l.number, result.column, swiss.ErrSyntax, "the result is missing")
	case r.ofTeams && result.text == "+": // against an empty board
		c.result = '+'
	case opponent.text != "" || result.text != "":
		if c = (cell{result: byeResult(result.text), blank: result.text == ""}); c.result == 0 {
			r.fail(l.number, result.column, swiss.ErrInvalid, "the result %q has no opponent; a bye is U, F, H or Z", result.text).Got = result.text
		}
	}
	return c
}

// gameResult returns the code of a result against an opponent, or 0.
func gameResult(s string) byte {
	switch s {
	case "1", "0", "=", "+", "-", "W", "D", "L":
		return s[0]
	case "w", "d", "l":
		return s[0] - 'a' + 'A'
	case "½":
		return '='
	case "", "?", "*", "X", "x":
		return pending
	}
	return 0
}

// byeResult returns the code of a result without an opponent, or 0.
func byeResult(s string) byte {
	switch s {
	case "U", "u", "+":
		return 'U'
	case "F", "f":
		return 'F'
	case "H", "h", "=", "½":
		return 'H'
	case "Z", "z", "-", "":
		return 'Z'
	}
	return 0
}
