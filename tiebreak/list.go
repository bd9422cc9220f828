package tiebreak

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
)

// List is the tie-breaks of an event, at most 64, in the order in which they
// apply after points. The empty list leaves every tie standing. As text and in
// JSON it is the names, such as "BH-C1,BH,SB"; a name holds all the options of
// a built-in.
type List []TieBreak

const (
	maxTieBreaks = 64
	maxListBytes = 1 << 16
)

// Parse reads names separated by commas, semicolons or spaces, in any case.
// Options follow a hyphen or a slash (BH-C1, BH/C1), and a leading PTS is
// skipped, since points always come first. A name that is not built in must be
// that of a custom tie-break. The error lists each other name as an
// [ErrUnknownName].
func Parse(text string, custom ...TieBreak) (List, error) {
	if len(text) > maxListBytes {
		return nil, core.Limit("bytes in a list of tie-breaks", len(text), maxListBytes)
	}
	names := strings.FieldsFunc(text, isSeparator)
	if len(names) > 0 && strings.EqualFold(names[0], pointsName) {
		names = names[1:]
	}
	if len(names) > maxTieBreaks {
		return nil, core.Limit("tie-breaks", len(names), maxTieBreaks)
	}
	var list List
	var faults Faults
	for _, name := range names {
		tb, f := parseName(name, custom)
		if f != nil {
			faults = append(faults, f)
		}
		list = append(list, tb)
	}
	if faults != nil {
		return nil, faults
	}
	return list, nil
}

func parseName(name string, custom []TieBreak) (TieBreak, *Fault) {
	at := slices.IndexFunc(custom, func(tb TieBreak) bool { return !isNil(tb) && tb.Name() == name })
	if at >= 0 {
		return custom[at], nil
	}
	at = slices.IndexFunc(custom, func(tb TieBreak) bool { return !isNil(tb) && strings.EqualFold(tb.Name(), name) })
	if at >= 0 {
		return custom[at], nil
	}
	if strings.EqualFold(name, pointsName) {
		return nil, unknownName(name, "PTS can only stand first, since points always do")
	}
	return parseBuiltin(name)
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

func isNil(tb TieBreak) bool {
	v := reflect.ValueOf(tb)
	return tb == nil || v.Kind() == reflect.Pointer && v.IsNil()
}

func nameOf(tb TieBreak) string {
	if isNil(tb) {
		return invalidName
	}
	return tb.Name()
}

// String returns the names, separated by commas.
func (l List) String() string {
	names := make([]string, len(l))
	for i, tb := range l {
		names[i] = nameOf(tb)
	}
	return strings.Join(names, ",")
}

// MarshalText returns the names, or the error of [List.Validate].
func (l List) MarshalText() ([]byte, error) {
	if err := l.Validate(); err != nil {
		return nil, err
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads a list of built-in tie-breaks. Use [Parse] for one that
// has others.
func (l *List) UnmarshalText(text []byte) error {
	list, err := Parse(string(text))
	if err == nil {
		*l = list
	}
	return err
}

// Validate returns as [Faults] whatever would keep the list from being used,
// or from being read back from its names: a nil tie-break, an option out of
// range, or a custom name that is malformed or belongs to a built-in.
func (l List) Validate() error {
	if faults := l.faults(); faults != nil {
		return faults
	}
	var faults Faults
	size := len(l) - 1 // the commas
	for i, tb := range l {
		name := tb.Name()
		size += len(name)
		if problem := nameProblem(tb, name); problem != "" {
			f := core.Faultf(ErrInvalid, "the name %.40q %s", name, problem)
			faults = append(faults, f.InField(indexed("tieBreaks", i)))
		}
	}
	if size > maxListBytes {
		faults = append(faults, core.Limit("bytes in a list of tie-breaks", size, maxListBytes))
	}
	return faults.Err()
}

func nameProblem(tb TieBreak, name string) string {
	switch tb.(type) {
	case Buchholz, SonnebornBerger, DirectEncounter, Progressive, WinLoss, LostRounds, Count, Lots:
		return "" // whatever their options; this spares most lists the parsing
	}
	same, f := parseBuiltin(name)
	if f != nil && core.CheckID(ID(name)) != nil || strings.ContainsFunc(name, isSeparator) {
		return "is empty, too long, or holds a space, comma, semicolon or control character"
	}
	if _, onScore := tb.(OnScore); onScore && !reflect.DeepEqual(same, tb) {
		return "would not come back, since only a built-in value can be put on a score"
	}
	// The names of the teams' tie-breaks stay free, since a custom one may have had
	// one of them first.
	if strings.EqualFold(name, pointsName) || f == nil && !isForTeams(same) && reflect.TypeOf(same) != reflect.Indirect(reflect.ValueOf(tb)).Type() {
		return "belongs to a built-in tie-break"
	}
	return ""
}

// faults returns what keeps the list from being used. It spells no names, as
// Rank calls it every time.
func (l List) faults() Faults {
	if len(l) > maxTieBreaks {
		return Faults{core.Limit("tie-breaks", len(l), maxTieBreaks)}
	}
	var faults Faults
	for i, tb := range l {
		if isNil(tb) || !inRange(tb) {
			f := core.Faultf(ErrInvalid, "the tie-break is nil or has an option out of range")
			faults = append(faults, f.InField(indexed("tieBreaks", i)))
		}
	}
	return faults
}

// inRange reports whether the enumerations in a built-in have known values.
func inRange(tb TieBreak) bool {
	if b, ok := tb.(builtin); ok { // a pointer, or a custom type that embeds one
		return !strings.Contains(spell(b), invalidName)
	}
	if o, ok := tb.(OnScore); ok && (isNil(o.Of) || isForTeams(o.Of)) {
		return false
	}
	switch tb.(type) {
	case Buchholz, SonnebornBerger, AverageBuchholz, Count, WinLoss, MatchWin, GameWin, WinRate, teamTieBreak:
		return !strings.Contains(tb.Name(), invalidName)
	}
	return true
}

// Check returns the faults for which [Rank] would fail, or else a warning with
// the code [ErrUnsuitable] for each tie-break that FIDE's rules keep out of
// this event: Buchholz in a round robin, which Rank works out all the same, and
// ratings where someone has none, which Rank drops. It also warns of a tie-break
// for teams that lacks what it needs.
func Check(ct Crosstable, list List) Faults {
	t, faults := newTable(ct)
	if faults = append(faults, list.faults()...); faults != nil {
		return faults
	}
	for i, tb := range list {
		if problem, article := unsuitable(tb, t); problem != "" {
			f := core.Faultf(ErrUnsuitable, "%s %s", tb.Name(), problem)
			f.Warning, f.Article, f.Field = true, article, indexed("tieBreaks", i)
			faults = append(faults, f)
		}
	}
	return faults
}

func unsuitable(tb TieBreak, t *table) (problem, article string) {
	if isForTeams(tb) {
		return teamProblem(tb, t)
	}
	needsRatings := false
	switch tb := tb.(type) {
	case Buchholz, AverageBuchholz:
		if t.roundRobin {
			return "must not be used in a round robin", "FIDE C.07 8"
		}
	case AverageRating:
		needsRatings = tb.Unrated == 0
	case Performance:
		needsRatings = tb.Unrated == 0
	case OwnRating:
		needsRatings = tb.Unrated == 0
	}
	if needsRatings && t.anyUnrated {
		return "is dropped, since a player is unrated and no rating stands in", "FIDE C.07 10"
	}
	return "", ""
}
