package trf

import (
	"cmp"
	"strings"

	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// role is what the reader does with a record.
type role uint8

const (
	keep role = iota
	use
	useLater // once all players are known
	teams
)

func roleOf(code string) role {
	switch code {
	case "001", "012", "062", "072", "142", "152", "162", "192", "202", "212",
		"XXR", "XXC", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU":
		return use
	case "240", "250", "260", "299", "XXZ", "XXA", "XXP":
		return useLater
	case "300", "310", "320", "330", "352", "362", "801", "802":
		return teams
	}
	return keep
}

const (
	comment   = "###"
	teamsOnly = "record %s belongs to a team event, and the file is not read as one"
)

func isCode(s string) bool {
	return len(s) == 3 && !strings.ContainsFunc(s, func(r rune) bool { return (r < '0' || r > '9') && (r < 'A' || r > 'Z') })
}

// codeOf returns the first three characters of s in upper case, if they are ASCII.
func codeOf(s string) string {
	if len(s) < 3 || s[0]|s[1]|s[2] >= 0x80 {
		return ""
	}
	return strings.ToUpper(s[:3])
}

// readRecord takes any line but a well-formed start of a player's.
func (r *reader) readRecord(number int, s string) {
	l := byCharacters(number, s)
	code := codeOf(s)
	switch role := roleOf(code); {
	case code == comment && text.Trim(s[3:]) == openEnded:
		r.open = true
	case code == comment:
		r.keep(code, strings.TrimPrefix(s[3:], " "))
	case !isCode(code) || !l.blank(dataColumn-1):
		r.readStray(&l)
	case role == use:
		r.use(code, &l)
	case code == "299" && !isAdjustment(&l):
		r.fail(number, 1, swiss.ErrUnsupported, "record 299 is supported only as a bonus or penalty, which has column 5 blank and its points in 14-17").Got = code
	case role == useLater:
		r.later = append(r.later, l)
	case r.ofTeams && (role == teams || code == "013" || code == "082"):
		r.teamLines = append(r.teamLines, l)
	case code == "310": // which lists the teams
		r.fail(number, 1, swiss.ErrUnsupported, teamsOnly, code).Got = code
	case role == teams:
		r.object(passedOver, number, 1, swiss.ErrUnsupported, teamsOnly, code).Got = code
	default:
		if code == "092" && !r.kind.given() {
			r.kind = setting[string]{l.rest().text, number, dataColumn}
		}
		if code == "013" {
			r.teamLine = cmp.Or(r.teamLine, number)
		}
		if strings.HasPrefix(code, "XX") || strings.HasPrefix(code, "BB") {
			r.warn(number, 1, swiss.ErrUnsupported, "%s is no known extension; it is kept, and has no effect", code)
		}
		r.keep(code, l.raw(span{dataColumn, l.width() + dataColumn}))
	}
}

func (r *reader) keep(code, data string) { r.kept[code] = append(r.kept[code], data) }

// readStray takes a line that is not in the form of a record. To pass over one
// that was meant as a record might change the pairing.
func (r *reader) readStray(l *line) {
	trimmed := text.Trim(l.text)
	if code := codeOf(trimmed); roleOf(code) != keep && !strings.HasPrefix(trimmed, "0123456789") { // some programs add a ruler
		const misplaced = "record %s must start in column 1, with a blank in column 4"
		if code == "001" { // without which a player would be lost
			r.fail(l.number, 1, swiss.ErrSyntax, misplaced, code)
		} else {
			r.object(passedOver, l.number, 1, swiss.ErrSyntax, misplaced, code)
		}
		return
	}
	r.warn(l.number, 1, swiss.ErrSyntax, "the line is no record, and is kept as a comment")
	r.keep(comment, trimmed)
}

func (r *reader) use(code string, l *line) {
	data := l.rest()
	switch code {
	case "001":
		r.readPlayer(l.number, l.text)
	case "012":
		if data.text != "" {
			r.name.set(r, l, data, "the event's name", text.Compose(data.text))
		}
	case "062":
		// Programs add to the number, as in "48 (41)".
		if words := l.words(dataColumn); len(words) > 0 {
			if n, ok := parseNumber(words[0].text); ok {
				r.players.set(r, l, words[0], "the number of players", n)
			}
		}
	case "072": // counted afresh
	case "142", "XXR":
		if n, ok := r.number(l, data, "the number of rounds", 1, swiss.MaxRounds); ok {
			r.rounds.set(r, l, data, "the number of rounds", n)
		}
	case "152":
		r.modern = true
		r.readColour(l, data, "W", "B")
	case "XXC":
		for _, w := range l.words(dataColumn) {
			if strings.EqualFold(w.text, "rank") {
				r.lineOrder = true
			} else {
				r.readColour(l, w, "white1", "black1")
			}
		}
	case "192":
		if data.text != "" {
			r.system.set(r, l, data, "the pairing system", strings.ToUpper(data.text))
		}
	case "202", "212":
		r.readRanking(code, l)
	default:
		r.readValues(code, l)
	}
}

func (r *reader) readColour(l *line, w word, white, black string) {
	switch {
	case strings.EqualFold(w.text, white):
		r.colours.set(r, l, w, "the initial colour", swiss.WhiteFirst)
	case strings.EqualFold(w.text, black):
		r.colours.set(r, l, w, "the initial colour", swiss.BlackFirst)
	default:
		r.object(passedOver, l.number, w.column, swiss.ErrUnsupported, "%.40q is not supported here; the initial colour is %s or %s", w.text, white, black).Got = w.text
	}
}

// readLater takes a record that names players. The ids of a list are read as
// words, so one that is out of its columns is still the number that it shows.
func (r *reader) readLater(l *line) {
	words := l.words(dataColumn)
	switch codeOf(l.text) {
	case "240":
		r.readByes(l, words)
	case "XXZ":
		r.grant(l, words, r.started+1, 'Z')
	case "260":
		r.readBan(l, words)
	case "XXP":
		r.ban(l, words, swiss.Ban{From: 1})
	case "250":
		r.readVirtualRange(l)
	case "299":
		r.readAdjustment(l)
	case "XXA":
		r.readVirtualRow(l)
	}
}

// named returns the player whom a word names, or nil after a fault.
func (r *reader) named(l *line, w word) *entrant {
	rank, ok := r.number(l, w, "a starting rank", 1, maxRank)
	if !ok {
		return nil
	}
	e := r.entrant(rank)
	if e == nil {
		r.fail(l.number, w.column, swiss.ErrUnknownPlayer, "no player has the starting rank %d", rank).Players = []swiss.ID{idOf(rank)}
	}
	return e
}

func (r *reader) readByes(l *line, words []word) {
	if len(words) < 2 || len(words[0].text) != 1 || !strings.ContainsAny(words[0].text, "FHZfhz") {
		r.fail(l.number, dataColumn, swiss.ErrSyntax, "record 240 must give F, H or Z, then a round, then players")
		return
	}
	if round, ok := r.number(l, words[1], "the round", 1, swiss.MaxRounds); ok {
		r.grant(l, words[2:], round, strings.ToUpper(words[0].text)[0])
	}
}

func (r *reader) grant(l *line, players []word, round int, result byte) {
	for _, w := range players {
		e := r.named(l, w)
		if e == nil {
			continue
		}
		switch c := e.in(round); {
		case c.result == result, codeOf(l.text) == "XXZ" && c.result != 0: // absent either way
		case c.result == pending: // as is every match of teams
			f := r.fail(l.number, w.column, swiss.ErrInvalid, "player %d is given the bye %c, and is paired in that round", e.rank, result)
			f.Round, f.Players = round, []swiss.ID{e.ID}
		case c.result != 0:
			f := r.fail(l.number, w.column, swiss.ErrInvalid, "player %d is given the bye %c, and has %c for that round already", e.rank, result, c.result)
			f.Round, f.Players = round, []swiss.ID{e.ID}
		case r.rounds.given() && round > r.rounds.value || round > swiss.MaxRounds:
			if result != 'Z' {
				r.fail(l.number, w.column, swiss.ErrInvalid, "the event has only %d rounds", r.rounds.value).Round = round
			}
		default:
			e.cells = append(e.cells, make([]cell, max(0, round-len(e.cells)))...)
			e.cells[round-1] = cell{result: result}
		}
	}
}

// lastRound is the most that three columns hold, which stands for "to the end".
const lastRound = 999

// run reads a first and a last round.
func (r *reader) run(l *line, first, last word) (from, to int, ok bool) {
	if from, ok = r.number(l, first, "the first round", 1, swiss.MaxRounds); ok {
		to, ok = r.number(l, last, "the last round", from, lastRound)
	}
	return from, to, ok
}

func (r *reader) readBan(l *line, words []word) {
	if len(words) < 2 || words[1].column > 11 {
		r.fail(l.number, dataColumn, swiss.ErrSyntax, "record 260 must give a first round in columns 5-7 and a last in 9-11")
		return
	}
	if from, to, ok := r.run(l, words[0], words[1]); ok {
		if to >= swiss.MaxRounds {
			to = 0
		}
		r.ban(l, words[2:], swiss.Ban{From: from, To: to})
	}
}

func (r *reader) ban(l *line, players []word, ban swiss.Ban) {
	seen := map[*entrant]bool{}
	for _, w := range players {
		switch e := r.named(l, w); {
		case e == nil:
		case seen[e]:
			r.object("once is enough", l.number, w.column, swiss.ErrRepeatedPlayer, "player %d is named twice", e.rank).Players = []swiss.ID{e.ID}
		default:
			seen[e], ban.Players = true, append(ban.Players, e.ID)
		}
	}
	if len(ban.Players) > 1 {
		r.bans = append(r.bans, ban)
	}
}
