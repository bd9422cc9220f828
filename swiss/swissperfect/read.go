package swissperfect

import (
	"cmp"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// reader makes a swiss.Record of a set of files.
type reader struct {
	set              [parts]file
	faults, warnings swiss.Faults

	rec      swiss.Record
	settings ini
	entrants []*entrant       // in seed order
	byKey    map[int]*entrant // by the ID that the results use
	deleted  map[int]bool
	last     int // the last round with any record
}

func readSet(set [parts]file) (*swiss.Event, swiss.Faults, error) {
	r := &reader{set: set, byKey: map[int]*entrant{}, deleted: map[int]bool{}}
	players := r.table(playersPart, "ID", "SURNAME")
	results := r.table(resultsPart, "ROUND", "WHITE", "BLACK", "W_SCORE", "B_SCORE", "W_TYPE", "B_TYPE")
	r.readSettings()
	for _, step := range []func(){
		func() { r.readPlayers(players) },
		func() { r.readResults(results) },
		r.checkMatch, r.applySettings, r.applyHints,
	} {
		if r.faults == nil {
			step()
		}
	}
	if r.faults != nil {
		return nil, nil, r.faults
	}
	event, err := swiss.FromRecord(r.rec)
	if err != nil {
		return nil, nil, core.FaultsIn(set[resultsPart].name, err)
	}
	return event, r.warnings, nil
}

func (r *reader) table(p part, needed ...string) *table {
	t, f := parseTable(r.set[p].data, needed...)
	if f != nil {
		r.faults = append(r.faults, inFile(r.set[p].name, f))
	}
	return t
}

// place is where in the set something stands.
type place struct {
	part  part
	line  int
	field string
}

// maxFaults bounds the faults, and the warnings, of a file that is all wrong.
const maxFaults = 1000

// noted is a fault in the reader's list, which may still be filled in. It is not
// an error type, since the caller has nothing to handle.
type noted swiss.Fault

func (r *reader) note(list *swiss.Faults, at place, code swiss.Code, format string, args ...any) *noted {
	f := core.Faultf(code, format, args...)
	f.File, f.Line, f.Field = r.set[at.part].name, at.line, at.field
	if len(*list) < maxFaults {
		*list = append(*list, f)
	}
	return (*noted)(f)
}

func (r *reader) fail(at place, code swiss.Code, format string, args ...any) *noted {
	return r.note(&r.faults, at, code, format, args...)
}

func (r *reader) warn(at place, code swiss.Code, format string, args ...any) *noted {
	f := r.note(&r.warnings, at, code, format, args...)
	f.Warning = true
	return f
}

// parseNumber reads a whole number from least to most. Blank is 0.
func parseNumber(s string, least, most int) (int, bool) {
	n, err := strconv.Atoi(cmp.Or(s, "0"))
	if err != nil || n < least || n > most {
		return 0, false
	}
	return n, true
}

// number reads a field that the event cannot do without.
func (r *reader) number(p part, rec record, field string, least, most int) int {
	n, ok := parseNumber(rec.text(field), least, most)
	if !ok {
		f := r.fail(place{p, rec.number, field}, swiss.ErrSyntax, "%.40q is no number from %d to %d, so the file is corrupt", rec.text(field), least, most)
		f.Got = rec.text(field)
	}
	return n
}

// checkMatch looks for the sign of results that belong to another, smaller event:
// players whom they never name, for no reason that the list gives.
func (r *reader) checkMatch() {
	if r.rec.Round == 0 {
		return
	}
	var unseen []swiss.ID
	for _, e := range r.entrants {
		if len(e.rounds) == 0 && e.late <= 1 && e.withdrawal == 0 && e.absent == 0 {
			unseen = append(unseen, e.ID)
		}
	}
	at, list := place{part: resultsPart}, r.set[playersPart].name
	if 2*len(unseen) > len(r.entrants) {
		r.fail(at, swiss.ErrInvalid, "the results never name %d of the %d players in %s, so the files are not of one event", len(unseen), len(r.entrants), list).Players = unseen
	} else if unseen != nil {
		r.warn(at, swiss.ErrInvalid, "the results never name %d of the players in %s", len(unseen), list).Players = unseen
	}
}

// initialColour returns what the top seed had in round 1: the colour of the odd
// numbers among those paired (FIDE C.04.3, 5.2.5).
func (r *reader) initialColour() swiss.Colours {
	white := map[swiss.ID]bool{}
	for _, g := range r.rec.Games {
		if g.Round == 1 {
			white[g.First], white[g.Second] = true, false
		}
	}
	odd := true
	for _, e := range r.entrants {
		if isWhite, ok := white[e.ID]; ok && isWhite == odd {
			break
		} else if ok {
			return swiss.BlackFirst
		}
		if e.firstPaired == 1 {
			odd = !odd
		}
	}
	return swiss.WhiteFirst
}
