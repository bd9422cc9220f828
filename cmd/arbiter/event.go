package main

import (
	"cmp"
	"runtime"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
	"github.com/arbiter/arbiter/swiss/swissperfect"
	"github.com/arbiter/arbiter/swiss/trf"
)

// purpose says what an event is read for.
type purpose uint8

const (
	asPlayed   purpose = iota // a games table has as many rounds as it holds
	toContinue                // a games table is open-ended, unless a flag needs its end
	toCopy                    // a games table is open-ended
)

// setup is all that a call says about an event, beside the event's own file.
type setup struct {
	setupFlags
	lists lists
	why   purpose

	stored *swiss.Rules // from a file of JSON that --rules names
	// tablesByRow numbers the games of a table without that column as --append
	// wrote them.
	tablesByRow bool
	// asWritten gives a TRF no default tie-breaks, which its copy would then state.
	asWritten bool
	// forfeitScore makes a table's reader refuse that score to 0 without a result.
	forfeitScore int
}

// prepare reads the files that the flags name.
func (s *session) prepare(flags setupFlags, why purpose) (setup, error) {
	u := setup{setupFlags: flags, why: why}
	err := s.readRules(&u)
	if err == nil {
		u.lists, err = s.readLists(u.List, u.Ratings)
	}
	return u, err
}

// openWith reads an event and applies a setup to it.
func (s *session) openWith(path string, u setup) (source, *swiss.Event, error) {
	src, err := s.load(path)
	if err != nil {
		return src, nil, err
	}
	ev, err := s.read(src, u)
	if err == nil {
		ev, err = s.setUp(src, ev, u)
	}
	return src, ev, err
}

const noRules = "without --rules, the rules are taken to be fide"

// lacksRules reports whether the call names no rules for a games table, which has
// none of its own.
func (u setup) lacksRules(src source) bool {
	return src.kind == tableFile && u.Rules == "" && u.stored == nil
}

// warnOfNoRules is for an answer that never names its rules.
func (s *session) warnOfNoRules(src source, u setup) {
	if u.lacksRules(src) {
		s.warn(src.path, swiss.Faults{core.Warningf(swiss.ErrAmbiguous, noRules)})
	}
}

// noteDefault says which default decided an answer in CSV or JSON. An answer in text
// names it in its heading.
func (s *session) noteDefault(path, format string, args ...any) {
	if s.format != formatText {
		s.say(path + ": " + s.phrase(format, args...))
	}
}

// noteNoRules is noteDefault for the rules of a games table.
func (s *session) noteNoRules(src source, u setup) {
	if u.lacksRules(src) {
		s.noteDefault(src.path, noRules)
	}
}

// setUp returns an event, as its file has it, under a setup.
func (s *session) setUp(src source, ev *swiss.Event, u setup) (*swiss.Event, error) {
	if err := s.judge(src.path, u.lists.check(ev, u.why)); err != nil {
		return nil, err
	}
	ev, warnings, err := u.apply(ev.Record(), src)
	s.warn(src.path, warnings)
	if err != nil || src.teams == nil {
		return ev, inFile(src.path, err)
	}
	teams, err := src.withBoards(ev) // some tie-breaks need them
	if err != nil {
		return nil, inFile(src.path, err)
	}
	return teams.Swiss(), nil
}

// read returns an event as its file has it, and prints the reader's warnings.
func (s *session) read(src source, u setup) (*swiss.Event, error) {
	ev, warnings, err := u.decode(src)
	// The reader's work is several times the size of the file. Left to itself, the
	// collector would let the next copy of the event pile up on top of it.
	const large = 4 << 20
	if len(src.data) > large {
		runtime.GC()
	}
	s.warn(src.path, warnings)
	return ev, inFile(src.path, err)
}

func (u setup) decode(src source) (*swiss.Event, swiss.Faults, error) {
	switch src.kind {
	case tableFile:
		rules, err := u.rules(0)
		if err != nil {
			return nil, nil, err
		}
		u.setMatch(&rules)
		rules.Forbidden, rules.VirtualPoints = nil, nil // they may name players who enter later
		rules.Scoring.ForfeitScore = cmp.Or(rules.Scoring.ForfeitScore, u.forfeitScore)
		return sheet.ReadGames(src.reader(), sheet.Setup{
			Rules: rules, Players: u.lists.entrants.Entrants(), MatchScores: u.Rules == presetMagic || u.BestOf > 0, TablesByRow: u.tablesByRow,
		})
	case trfFile:
		ev, warnings, err := readTRF(src, trf.Setup{DefaultTieBreaks: !u.asWritten})
		if u.settlesRounds() { // then the warning that the file has none would mislead
			warnings = slices.DeleteFunc(warnings, func(f *swiss.Fault) bool { return f.Field == "Rounds" })
		}
		return ev, warnings, err
	case swissPerfectFile:
		return readSwissPerfect(src)
	case swissPerfectZip:
		return swissperfect.ReadZip(src.reader())
	default:
		if src.teams != nil {
			return decodeTeams(src, trf.Setup{})
		}
		ev, err := swiss.Load(src.data)
		return ev, nil, err
	}
}

func readTRF(src source, setup trf.Setup) (*swiss.Event, swiss.Faults, error) {
	if src.teams != nil {
		return decodeTeams(src, setup)
	}
	return trf.Read(src.reader(), setup)
}
