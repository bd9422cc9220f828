package swissperfect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// hints is what a player's record says of the rounds.
type hints struct {
	late, withdrawal int
	absent           uint64
	bonus            swiss.Points
}

func (w *writer) hints() map[swiss.ID]*hints {
	all := make(map[swiss.ID]*hints, len(w.players))
	for _, p := range w.players {
		all[p.ID] = new(hints)
	}
	next := w.rec.Round + 1
	for _, m := range w.rec.Moves {
		switch h := all[m.Player]; m.Kind {
		case swiss.LateEntry:
			h.late = m.Round
		case swiss.Withdrawal:
			h.withdrawal = m.Round
		case swiss.Disqualification:
			w.warn("Moves", "a disqualification is written as a withdrawal, so the program ranks the player again", m.Player)
		case swiss.Reentry:
			w.warn("Moves", "the rounds before a re-entry are written as absences", m.Player)
			for round := max(h.withdrawal, next); h.withdrawal != 0 && round < m.Round; round++ {
				h.absent |= 1 << (round - 1)
			}
			h.withdrawal = 0
		}
	}
	for _, bye := range slices.Concat(w.rec.Byes, w.event.Byes(next)) {
		if bye.Round >= next && (bye.Kind != swiss.ZeroBye || bye.Round > maskRounds) {
			w.warn("Byes", "a bye for a round to come is written as an absence, up to round 64, and its points are left out", bye.Player)
		}
		if bye.Round >= next || bye.Kind == swiss.ZeroBye {
			all[bye.Player].absent |= 1 << (bye.Round - 1)
		}
	}
	for _, a := range w.rec.Adjustments {
		if all[a.Player].bonus += a.Points; a.Reason != bonusReason {
			w.warn("Adjustments", "adjustments are written as one bonus, without their rounds and reasons", a.Player)
		}
	}
	return all
}

func (w *writer) writePlayers() []byte {
	t, hints := tableWriter{columns: playerColumns}, w.hints()
	for i, p := range w.players {
		values := map[string]string{"ORDER": strconv.Itoa(i + 1), "ID": w.numbers[p.ID], "START_NO": w.numbers[p.ID]}
		w.putPerson(values, &p)
		w.putRatings(values, &p)
		w.putHints(values, p.ID, hints[p.ID])
		t.add(values)
	}
	return t.bytes()
}

func (w *writer) putPerson(values map[string]string, p *swiss.Player) {
	put := func(column, field, value string) { values[column] = w.text(field, value, widthOf(column), p.ID) }
	name := p.Name
	if name == "" && w.renumbered {
		name = string(p.ID)
	}
	surname, first, _ := strings.Cut(name, ", ")
	if strings.TrimSpace(surname) == "" {
		surname, first = name, ""
	}
	put("SURNAME", "Players.Name", surname)
	put("FIRSTNAME", "Players.Name", first)
	put("TITLE", "Players.Title", numbered(p.Title, titles))
	put("SEX", "Players.Details.sex", numbered(p.Details["sex"], sexes))
	known := []string{"sex", "birthDate"}
	for _, d := range plainDetails {
		put(d.column, "Players.Details."+d.key, p.Details[d.key])
		known = append(known, d.key)
	}
	for _, d := range ratingDetails {
		known = append(known, d.key)
	}
	if date := p.Details["birthDate"]; date != "" {
		digits := strings.NewReplacer("/", "", "-", "", ".", "").Replace(date)
		if len(date) == 10 && len(digits) == 8 && date[:4] == digits[:4] && strings.Trim(digits, "0123456789") == "" {
			values["BIRTH_DATE"] = digits
		} else {
			w.warn("Players.Details.birthDate", "dates that are not YYYY/MM/DD are left out", p.ID)
		}
	}
	for key := range p.Details {
		if !slices.Contains(known, key) {
			w.warn("Players.Details", "details that the program has no field for are left out", p.ID)
		}
	}
	if p.Table != 0 || len(p.Groups) > 0 {
		w.warn("Players", "fixed tables and groups are left out", p.ID)
	}
}

// numbered is the reverse of choice.
func numbered(value string, list []string) string {
	if i := slices.IndexFunc(list, func(s string) bool { return strings.EqualFold(s, value) }); i >= 0 {
		return strconv.Itoa(i)
	}
	return value
}

// putRatings writes the ratings that the player came with, and Player.Rating as
// the international one if it is not the first of them.
func (w *writer) putRatings(values map[string]string, p *swiss.Player) {
	first := 0
	for _, d := range ratingDetails {
		if n, ok := parseNumber(p.Details[d.key], 1, maxRating); ok {
			values[d.column], first = strconv.Itoa(n), cmp.Or(first, n)
		}
	}
	switch {
	case p.Rating == first:
	case p.Rating >= 1 && p.Rating <= maxRating:
		values["INTL_RTG"] = strconv.Itoa(p.Rating)
	default:
		for _, d := range ratingDetails {
			delete(values, d.column)
		}
		w.warn("Players.Rating", "the ratings of a player whose own is not from 1 to 9999 are left out", p.ID)
	}
}

func (w *writer) putHints(values map[string]string, id swiss.ID, h *hints) {
	if next := w.rec.Round + 1; (h.withdrawal == 0 || h.withdrawal > next) && !w.event.Active(id) {
		h.withdrawal = next // disqualified, or put out after a no-show
	}
	for column, round := range map[string]int{"LATE_ENTRY": h.late, "WITHDRAWAL": h.withdrawal} {
		if round > maxHint {
			w.warn("Moves", "entries and withdrawals after round 99 are left out", id)
		} else if round != 0 {
			values[column] = strconv.Itoa(round)
		}
	}
	values["ABSENT"] = fmt.Sprintf("%016X", h.absent)
	if h.bonus == 0 {
		return
	}
	bonus := h.bonus.String()
	if len(bonus) > widthOf("BONUS") && h.bonus > -swiss.Point && h.bonus < swiss.Point {
		bonus = strings.Replace(bonus, "0.", ".", 1)
	}
	if len(bonus) > widthOf("BONUS") {
		f := core.Faultf(swiss.ErrUnsupported, "the adjustments of %s come to %v, which does not fit in three characters", id, h.bonus)
		w.faults = append(w.faults, f.For(id).InField("Adjustments"))
		return
	}
	// The program repeats the bonus in the four fields after it.
	for _, column := range []string{"BONUS", "TECH_SCORE", "FORB_PAIRS", "TEAM", "BOARD"} {
		values[column] = bonus
	}
}
