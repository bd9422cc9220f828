package trf

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// slot is one value of a point system.
type slot uint8

const (
	whiteWin slot = iota
	whiteDraw
	whiteLoss
	blackWin
	blackDraw
	blackLoss
	forfeitWin
	forfeitLoss
	pairingBye
	fullBye
	halfBye
	zeroBye
	adjourned
	slots
)

// slotNames are the names of record XXS.
var slotNames = [adjourned]string{"WW", "WD", "WL", "BW", "BD", "BL", "FW", "FL", "PAB", "FPB", "HPB", "ZPB"}

// slotsOf returns what a letter of 162, a name of XXS or a BB code sets.
func slotsOf(name string) []slot {
	switch name {
	case "W", "BBW":
		return []slot{whiteWin, blackWin}
	case "D", "BBD":
		return []slot{whiteDraw, blackDraw}
	case "L", "BBL":
		return []slot{whiteLoss, blackLoss}
	case "A", "Z":
		return []slot{forfeitLoss, zeroBye}
	case "P", "BBU":
		return []slot{pairingBye}
	case "BBZ":
		return []slot{zeroBye}
	case "BBF":
		return []slot{forfeitLoss}
	case "X":
		return []slot{adjourned}
	}
	if s := slices.Index(slotNames[:], name); s >= 0 {
		return []slot{slot(s)}
	}
	return nil
}

// readValues takes record 162, XXS or one of the BB records.
func (r *reader) readValues(code string, l *line) {
	words := l.words(dataColumn)
	switch code {
	case "162":
		for len(words) > 0 {
			// The points follow their letter with no blank if they fill their columns.
			w := words[0]
			name, value := l.word(span{w.column, w.column}), word{column: w.column + 1}
			if value.text, words = w.text[len(name.text):], words[1:]; value.text == "" && len(words) > 0 {
				value, words = words[0], words[1:]
			}
			r.setValue(l, name, value)
		}
	case "XXS":
		for _, w := range words {
			name, value, _ := strings.Cut(w.text, "=")
			r.extend(l, word{name, w.column}, word{value, w.column + len(name) + 1})
		}
	default:
		r.setValue(l, word{code, 1}, l.rest())
	}
}

// readValue returns the values that a name sets, and their points.
func (r *reader) readValue(l *line, name, value word) ([]slot, swiss.Points) {
	targets := slotsOf(strings.ToUpper(name.text))
	if targets == nil {
		r.fail(l.number, name.column, swiss.ErrUnsupported, "%.40q is no known kind of result to give points for", name.text).Got = name.text
	} else if p, ok := r.points(l, value); ok {
		return targets, p
	}
	return nil, 0
}

func (r *reader) setValue(l *line, name, value word) {
	targets, p := r.readValue(l, name, value)
	faults := len(r.faults)
	for _, s := range targets {
		if len(r.faults) == faults {
			r.values[s].set(r, l, value, "the points for "+name.text, p)
		}
	}
}

// scoring returns the file's point system, and the line that first speaks of it.
func (r *reader) scoring() (swiss.Scoring, int) {
	r.settleDoubts(r.mergeExtended())
	s, line := r.statedScoring()
	if line == 0 {
		return r.setup.Scoring, 0
	}
	if win := r.values[whiteWin]; win.given() && win.value == 0 {
		r.fail(line, dataColumn, swiss.ErrInvalid, "a win must be worth more than a loss")
	}
	return s, line
}

func (r *reader) statedValues() values {
	s, _ := r.statedScoring()
	return valuesOf(s)
}

// statedScoring fills in what the file leaves out as TRF-2026 does.
func (r *reader) statedScoring() (swiss.Scoring, int) {
	line := 0
	get := func(s slot, usual swiss.Points) swiss.Points {
		if v := r.values[s]; v.given() {
			line = min(cmp.Or(line, v.line), v.line)
			return v.value
		}
		return usual
	}
	unusual := func(s slot, usual swiss.Points) *swiss.Points {
		if p := get(s, usual); p != usual {
			return &p
		}
		return nil
	}
	side := func(win slot) tiebreak.Scoring {
		return tiebreak.Scoring{Win: get(win, swiss.Point), Draw: get(win+1, swiss.HalfPoint), Loss: get(win+2, 0)}
	}
	white, black := side(whiteWin), side(blackWin)
	s := swiss.Scoring{
		PairingBye: unusual(pairingBye, white.Win), ForfeitWin: unusual(forfeitWin, white.Win), ForfeitLoss: unusual(forfeitLoss, 0),
		FullBye: unusual(fullBye, white.Win), HalfBye: unusual(halfBye, white.Draw), ZeroBye: unusual(zeroBye, 0),
	}
	if white != (tiebreak.Scoring{Win: swiss.Point, Draw: swiss.HalfPoint}) {
		s.Win, s.Draw, s.Loss = white.Win, white.Draw, white.Loss
	}
	if black != white {
		s.Black = &black
	}
	return s, line
}

// values is a point system with every value filled in.
type values [adjourned]swiss.Points

func valuesOf(s swiss.Scoring) values {
	if s.Win == 0 && s.Draw == 0 && s.Loss == 0 {
		s.Win, s.Draw = swiss.Point, swiss.HalfPoint
	}
	black := cmp.Or(s.Black, &tiebreak.Scoring{Win: s.Win, Draw: s.Draw, Loss: s.Loss})
	var none swiss.Points
	return values{
		whiteWin: s.Win, whiteDraw: s.Draw, whiteLoss: s.Loss, blackWin: black.Win, blackDraw: black.Draw, blackLoss: black.Loss,
		forfeitWin: *cmp.Or(s.ForfeitWin, &s.Win), forfeitLoss: *cmp.Or(s.ForfeitLoss, &none), pairingBye: *cmp.Or(s.PairingBye, &s.Win),
		fullBye: *cmp.Or(s.FullBye, &s.Win), halfBye: *cmp.Or(s.HalfBye, &s.Draw), zeroBye: *cmp.Or(s.ZeroBye, &none),
	}
}

// of returns what a round is worth for pairing, so a pending game is a draw.
func (v *values) of(c cell) swiss.Points {
	win := whiteWin
	if c.colour == 'b' {
		win = blackWin
	}
	switch c.result {
	case '1', 'W':
		return v[win]
	case '=', 'D', pending:
		return v[win+1]
	case '0', 'L':
		return v[win+2]
	case '+':
		return v[forfeitWin]
	case '-':
		return v[forfeitLoss]
	case 'U':
		return v[pairingBye]
	case 'F':
		return v[fullBye]
	case 'H':
		return v[halfBye]
	}
	return v[zeroBye]
}

// formatPoints gives points their one decimal, where there is room for it.
func formatPoints(p swiss.Points) string {
	s := p.String()
	if p%swiss.Point == 0 && len(s)+2 <= pointsWidth {
		return s + ".0"
	}
	return s
}

func fits(p swiss.Points) bool { return isPlain(p) || len(formatPoints(p)) <= pointsWidth }

// isPlain reports whether p has the form that the format prescribes, 0.0 to 99.9.
func isPlain(p swiss.Points) bool { return p >= 0 && p < 100*swiss.Point && p%10 == 0 }

// writeScoring uses 162 as far as that reaches, then the BB records, then XXS.
func (w *writer) writeScoring() {
	v, said := w.values, valuesOf(swiss.Scoring{})
	var entries, items []string
	enter := func(letter string, s slot) {
		if v[s] == said[s] {
			return
		}
		entries = append(entries, letter+right(w.points("Scoring", v[s]), pointsWidth))
		for _, t := range slotsOf(letter) {
			said[t] = v[s]
		}
	}
	if v[whiteWin] == v[blackWin] {
		enter("W", whiteWin)
	}
	if v[whiteDraw] == v[blackDraw] {
		enter("D", whiteDraw)
	}
	if v[whiteLoss] == v[blackLoss] {
		enter("L", whiteLoss)
	}
	said[forfeitWin], said[fullBye], said[pairingBye], said[halfBye] = v[whiteWin], v[whiteWin], v[whiteWin], v[whiteDraw]
	if v[forfeitLoss] == v[zeroBye] {
		enter("Z", zeroBye) // BBP Pairings refuses the other letter, A
	}
	enter("P", pairingBye)
	if entries != nil {
		w.record("162", " "+strings.Join(entries, "    "))
	}
	for s := range adjourned {
		// XXS has other defaults than 162, so a value that would follow it is spelt out.
		leader, follows := leaderOf(s)
		switch {
		case v[s] == said[s] && (!follows || v[leader] == said[leader]):
		case s == forfeitLoss:
			w.record("BBF", right(w.points("Scoring", v[s]), pointsWidth))
		case s == zeroBye:
			w.record("BBZ", right(w.points("Scoring", v[s]), pointsWidth))
		default:
			items = append(items, slotNames[s]+"="+w.points("Scoring", v[s]))
		}
	}
	if items != nil {
		w.record("XXS", strings.Join(items, " "))
		w.warn("Scoring", "the point system needs the extension XXS, which not every program reads")
	}
}
