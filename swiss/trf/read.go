package trf

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Setup is what the caller knows and a file may not say. The zero value takes
// everything from the file.
type Setup struct {
	// Scoring is the point system of a file that names none.
	Scoring swiss.Scoring `json:"scoring,omitzero"`
	// Pairer replaces the file's pairing system.
	Pairer swiss.Pairer `json:"-"`
	// TrustPoints accepts points that are not the sum of the results, and makes
	// the difference an adjustment, with a warning.
	TrustPoints bool `json:"trustPoints,omitempty"`
	// DefaultTieBreaks gives a file that names no order of ranking the tie-breaks
	// of [swiss.FIDE], or in a round robin only Sonneborn-Berger, since Buchholz
	// is not for those (FIDE C.07, 8).
	DefaultTieBreaks bool `json:"defaultTieBreaks,omitempty"`
	// Lenient takes, with a warning, what other pairing engines pass over: too high
	// a number in 062, a stray record of a team event, a setting that is given
	// twice (the later holds), an indented record, a game that is unrated on one line
	// only, and a name or other detail that overruns its columns. The words of 092
	// then name no system but a team event's. A file that was cut short may pass.
	Lenient bool `json:"lenient,omitempty"`
	// CustomTieBreaks are the caller's own, which the file may name.
	CustomTieBreaks []tiebreak.TieBreak `json:"-"`
}

// Read returns the event in a file, with a warning for each thing that it had
// to assume. The text may be UTF-8, UTF-16 or Windows-1252, with any line ending.
// It checks that the two lines of each game agree and that the points are the sum
// of the results. It takes the pairings as they are; [swiss.Event.CheckRound]
// judges them.
//
// The format has no mark for coming and going. Assumed: blank rounds at the start
// of a line are a late entry, and Z up to the last announced round is a
// withdrawal. Nor has it tables: the games are put in FIDE's board order.
func Read(r io.Reader, setup Setup) (event *swiss.Event, warnings swiss.Faults, err error) {
	rd := reader{setup: setup}
	warnings, err = rd.read(r, func() { event = rd.build() })
	if err != nil {
		return nil, nil, err
	}
	return event, warnings, nil
}

// read gathers a file's records and, if they are sound, has an event built of them.
func (r *reader) read(file io.Reader, build func()) (warnings swiss.Faults, err error) {
	data, err := text.ReadBytes(file, core.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	content, err := text.Characters(data)
	if err != nil {
		return nil, err
	}
	r.kept = map[string][]string{}
	r.scan(strings.ReplaceAll(content, "\u00a0", " ")) // pasted text has no-break spaces for blanks
	if !r.failed() {
		build()
	}
	for _, list := range []swiss.Faults{r.faults, r.warnings} {
		slices.SortStableFunc(list, func(a, b *swiss.Fault) int {
			return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
		})
	}
	if r.failed() {
		return nil, r.explainedFaults()
	}
	return r.warnings, nil
}

// reader gathers a file's records, then makes an event of them.
type reader struct {
	setup            Setup
	faults, warnings swiss.Faults
	// ofTeams keeps the records of a team event in teamLines.
	ofTeams   bool
	teamLines []line
	// openLine is the number of the last line if nothing ends it, or 0.
	openLine int

	entrants []entrant
	byRank   []int16 // 1 + the index in entrants, or 0
	cells    []cell  // room for the entrants' rounds
	started  int     // the last round in which anybody took part
	present  []int   // by round, made when first needed

	name, system, kind, ranking setting[string]
	rounds, players             setting[int]
	colours                     setting[swiss.Colours]
	values                      [slots]setting[swiss.Points]
	extended                    [slots]extended // what XXS says
	lineOrder, open             bool
	modern                      bool   // the initial colour is in record 152
	teamLine                    int    // of the first record 013
	later                       []line // the records that name players
	kept                        map[string][]string

	bans    []swiss.Ban
	virtual virtualTable
	work    int // cells of virtual filled so far
	// accelerated says that a record gives virtual points, if only 0.
	accelerated bool
}

// setting is a value that a file may give once, or several times alike.
type setting[T comparable] struct {
	value        T
	line, column int
}

func (s *setting[T]) given() bool { return s.line != 0 }

func (s *setting[T]) set(r *reader, l *line, w word, what string, value T) {
	if !s.given() {
		*s = setting[T]{value, l.number, w.column}
	} else if s.value != value {
		r.object("the later holds", l.number, w.column, swiss.ErrInvalid, "line %d gives %s differently", s.line, what).Got = w.text
		if r.setup.Lenient {
			*s = setting[T]{value, l.number, w.column}
		}
	}
}

const (
	maxFaults    = 1000
	maxLineBytes = 1 << 20
)

func (r *reader) failed() bool { return r.faults != nil }
func (r *reader) full() bool   { return len(r.faults) >= maxFaults }

// noted is a fault in the reader's list, which may still be filled in. It is not
// an error type, since the caller has nothing to handle.
type noted swiss.Fault

func (r *reader) fail(line, column int, code swiss.Code, format string, args ...any) *noted {
	if r.full() {
		return new(noted)
	}
	f := core.Faultf(code, format, args...).At(line, column)
	r.faults = append(r.faults, f)
	return (*noted)(f)
}

func (r *reader) warn(line, column int, code swiss.Code, format string, args ...any) *noted {
	if len(r.warnings) >= maxFaults {
		return new(noted)
	}
	f := core.Warningf(code, format, args...).At(line, column)
	r.warnings = append(r.warnings, f)
	return (*noted)(f)
}

// object notes a fault that [Setup.Lenient] makes a warning, which ends in how the
// file was read instead.
func (r *reader) object(instead string, line, column int, code swiss.Code, format string, args ...any) *noted {
	if !r.setup.Lenient {
		return r.fail(line, column, code, format, args...)
	}
	f := r.warn(line, column, code, format, args...)
	f.Message += "; " + instead
	return f
}

const passedOver = "it is passed over"

// explainedFaults adds to the faults what may lie behind them all.
func (r *reader) explainedFaults() swiss.Faults {
	faults := r.faults
	if r.full() {
		faults = append(faults, core.Faultf(swiss.ErrLimit, "reading stopped at %d faults", maxFaults))
	}
	if n := len(r.entrants); n > 0 && r.entrants[n-1].line == r.openLine && r.entrants[n-1].broken {
		cut := core.Faultf(swiss.ErrSyntax, "the file is cut short: it ends in the middle of a player's record")
		faults = slices.Insert(faults, 0, cut.At(r.openLine, r.entrants[n-1].width+1))
	}
	return faults
}

func (r *reader) scan(content string) {
	lines := strings.Count(content, "\n") + 1
	if !strings.HasSuffix(content, "\n") {
		r.openLine = lines
	}
	r.entrants = make([]entrant, 0, min(lines, maxRank))
	for number, s := range text.Lines(content) {
		if r.full() {
			return
		}
		switch s = strings.TrimRightFunc(s, text.IsSpace); {
		case len(s) > maxLineBytes:
			r.faults = append(r.faults, core.Limit("bytes in a line", len(s), maxLineBytes).At(number, 1))
		case strings.HasPrefix(s, "001 "):
			r.readPlayer(number, s)
		case s != "":
			r.readRecord(number, s)
		}
	}
}

// number reads a whole number from least to most.
func (r *reader) number(l *line, w word, what string, least, most int) (int, bool) {
	n, ok := parseNumber(w.text)
	switch {
	case !ok && w.text != "" && w.text[0] != '0' && strings.Trim(w.text, "0123456789") == "": // too long to parse
		r.fail(l.number, w.column, swiss.ErrLimit, "%s is %.40s, past the limit of %d", what, w.text, most).Got = w.text
	case !ok:
		r.fail(l.number, w.column, swiss.ErrSyntax, "%s must be a number, not %.40q", what, w.text).Got = w.text
	case n < least:
		r.fail(l.number, w.column, swiss.ErrInvalid, "%s cannot be %d", what, n).Got = w.text
	case n > most:
		r.fail(l.number, w.column, swiss.ErrLimit, "%s is %d, past the limit of %d", what, n, most).Got = w.text
	default:
		return n, true
	}
	return 0, false
}

// points reads a number of points that fits the format's four columns.
func (r *reader) points(l *line, w word) (swiss.Points, bool) {
	p, ok := r.anyPoints(l, w)
	if ok && !fits(p) {
		r.fail(l.number, w.column, swiss.ErrLimit, "%v points do not fit in four columns", p).Got = w.text
		return 0, false
	}
	return p, ok
}

func (r *reader) anyPoints(l *line, w word) (swiss.Points, bool) {
	p, err := tiebreak.ParsePoints(w.text)
	if err != nil {
		r.fail(l.number, w.column, swiss.ErrSyntax, "%.40q is not a number of points", w.text).Got = w.text
	}
	return p, err == nil
}
