package trf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// fillRounds settles the number of rounds, and each player's cell in each.
func (w *writer) fillRounds() {
	rec := &w.rec
	if w.rounds = w.rules.Rounds; w.rounds == 0 {
		w.rounds = w.openRounds()
	}
	w.cells = make([][]cell, len(w.players))
	for seed := range w.cells {
		w.cells[seed] = make([]cell, w.rounds)
		for round := range rec.Round {
			w.cells[seed][round].result = 'Z'
		}
	}
	w.fillMoves()
	for _, g := range rec.Games {
		white, black := resultsOf(&g.Result)
		w.cells[w.seeds[g.First]][g.Round-1] = cell{opponent: int16(w.ranks[g.Second]), colour: 'w', result: white}
		w.cells[w.seeds[g.Second]][g.Round-1] = cell{opponent: int16(w.ranks[g.First]), colour: 'b', result: black}
	}
	for _, bye := range slices.Concat(rec.Byes, w.event.Byes(rec.Round+1)) {
		// A bye to come lapses if the player has left by then.
		if c := &w.cells[w.seeds[bye.Player]][bye.Round-1]; bye.Round <= rec.Round || c.result == 0 {
			c.result = byeLetters[bye.Kind]
		}
	}
	for _, row := range w.cells {
		entered := false
		for round := range rec.Round {
			if entered = entered || row[round].result != 0; entered && row[round].result == 0 {
				row[round].result = 'Z'
			}
		}
	}
}

// openRounds returns a number of rounds that lies beyond all that is known of an
// open-ended event.
func (w *writer) openRounds() int {
	known := w.rec.Round + 1
	for _, bye := range w.rec.Byes {
		known = max(known, bye.Round+1)
	}
	for _, a := range w.rec.Adjustments {
		known = max(known, a.Round)
	}
	for _, m := range w.rec.Moves {
		known = max(known, m.Round)
	}
	for _, v := range w.rules.VirtualPoints {
		known = max(known, min(v.To, swiss.MaxRounds)-1)
	}
	return min(known+1, swiss.MaxRounds)
}

// fillMoves blanks the rounds before entry, and marks the rounds to come that a
// player will be out of.
func (w *writer) fillMoves() {
	next := w.rec.Round + 1
	mark := func(row []cell, from int, result byte) {
		for round := from; round <= len(row); round++ {
			row[round-1].result = result
		}
	}
	for seed, p := range w.players {
		if !w.event.Active(p.ID) {
			mark(w.cells[seed], next, 'Z')
		}
	}
	for _, m := range w.rec.Moves {
		switch row := w.cells[w.seeds[m.Player]]; {
		case m.Kind == swiss.LateEntry:
			mark(row[:m.Round-1], 1, 0)
		case m.Round <= next:
		case m.Kind == swiss.Withdrawal, m.Kind == swiss.Disqualification, w.event.Disqualified(m.Player):
			mark(row, m.Round, 'Z')
		default:
			mark(row, m.Round, 0)
		}
	}
}

func resultsOf(r *swiss.Result) (white, black byte) {
	outcome := r.Outcome
	if outcome == swiss.Resignation || outcome == swiss.Abandonment {
		outcome = swiss.Played
	}
	unrated := r.Unrated && outcome != swiss.Forfeit
	for i, end := range endings {
		if end.outcome != outcome || end.unrated != unrated {
			continue
		}
		if written := resultOf(uint8(i), r.First, r.Second); written.Winner == r.Winner && written.Penalised == r.Penalised {
			return end.white, end.black
		}
	}
	return pending, pending
}

// writeByes writes the granted byes from a round on.
func (w *writer) writeByes(from int) {
	for round := from; round <= w.rounds; round++ {
		for _, result := range []byte("FHZ") {
			var ids []swiss.ID
			for seed, row := range w.cells {
				if row[round-1].result == result {
					ids = append(ids, w.players[seed].ID)
				}
			}
			if ids != nil {
				w.record("240", fmt.Sprintf("%c %3d %s", result, round, w.list(ids)))
			}
		}
	}
}

func (w *writer) writePlayer(seed, place int) {
	p := &w.players[seed]
	name, rating := p.Name, ""
	if name == "" && w.renumbered {
		name = string(p.ID)
	}
	if p.Rating > 0 && p.Rating <= maxRating {
		rating = strconv.Itoa(p.Rating)
	} else if p.Rating != 0 {
		w.warn("Players.Rating", "ratings outside 1 to 9999 are left out", p.ID)
	}
	var own [len(personal)]string
	for i, field := range personal {
		own[i] = w.text("Players.Details."+field.key, p.Details[field.key], field.width(), p.ID)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%4d %1s%3s %s %4s %-3s %11s %-10s %4s %4d", w.order[seed], own[0],
		w.text("Players.Title", p.Title, titleField.width(), p.ID),
		left(w.text("Players.Name", name, nameField.width(), p.ID), nameField.width()),
		rating, own[1], own[2], own[3], w.total(seed), place)
	for _, c := range w.cells[seed][:min(w.rec.Round+1, w.rounds)] {
		b.WriteString(c.String())
	}
	w.record("001", b.String())
}

// String returns the ten columns of a round.
func (c cell) String() string {
	switch {
	case c.result == 0:
		return "          "
	case c.opponent == 0 && c.result == '+' && c.colour != 0: // an empty board of a team
		return "  0000 " + string(c.colour) + " +"
	case c.opponent == 0:
		return "  0000 - " + string(c.result)
	case c.result == pending:
		c.result = ' '
	}
	return right(strconv.Itoa(int(c.opponent)), 6) + string([]byte{' ', c.colour, ' ', c.result})
}

// total returns the points field: the adjustments and the line's results, which for
// other programs must include a bye for the next round.
func (w *writer) total(seed int) string {
	sum := w.adjusted[seed]
	for i, c := range w.cells[seed][:min(w.rec.Round+1, w.rounds)] {
		if c.result != pending && (c.result != 0 || i < w.rec.Round) {
			sum += w.values.of(c)
		}
	}
	if !fits(sum) {
		w.warn("Points", "totals that do not fit in four columns are left blank", w.players[seed].ID)
		return ""
	}
	return w.points("Points", sum)
}

// text returns s as one line of at most width characters.
func (w *writer) text(field, s string, width int, players ...swiss.ID) string {
	s = text.Compose(text.Trim(s))
	clean := text.Trim(oneLine(s))
	if clean != s {
		w.warn(field, "control characters are written as blanks", players...)
	}
	if len(clean) > width {
		if runes := []rune(clean); len(runes) > width {
			w.warn(field, fmt.Sprintf("the text is cut to %d characters", width), players...)
			return text.Trim(string(runes[:width]))
		}
	}
	return clean
}

// oneLine replaces by a blank whatever some program takes for the end of a line
// or a column.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, s)
}
