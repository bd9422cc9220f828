package swissperfect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

var (
	nameKey        = key{"Tournament Info", "Name"}
	roundsKey      = key{"Tournament Info", "Rounds"}
	systemKey      = key{"Tournament Info", "System"}
	multiKey       = key{"Tournament Info", "Multi Games"}
	teamKey        = key{"Tournament Info", "Team or Individual"}
	minorKey       = key{"Tournament Info", "Use Minor Scores"}
	coloursKey     = key{"Pairing", "IgnoreColours"}
	acceleratedKey = key{"Pairing", "UseAccelerated"}
	barKey         = key{"Pairing", "BarCriteria"}
	tieBreaksKey   = key{"Standings", "Tie Breaks"}
	highestKey     = key{"TieBreakAdvanced", "MB-HighestOut"}
	lowestKey      = key{"TieBreakAdvanced", "MB-LowestOut"}
	adjustKey      = key{"TieBreakAdvanced", "BuchholzAdjust"}
)

// The program's codes for its tie-breaks.
const (
	buchholzCode    = "1217"
	medianCode      = "1218"
	progressiveCode = "1219"
	bergerCode      = "1220"
	ratingSumCode   = "1221"
	winsCode        = "1222"
	minorCode       = "1223"
	brightwellCode  = "1226"
)

func (r *reader) readSettings() {
	f := r.set[settingsPart]
	whole := place{part: settingsPart}
	if f.data == nil {
		r.warn(whole, swiss.ErrInvalid, "the file is missing, so the event has no name, number of rounds or tie-breaks")
		return
	}
	content, err := text.Decode(f.data)
	var stray *swiss.Fault
	if err != nil {
		stray = core.FaultsOf(err)[0]
	} else {
		r.settings, stray = parseINI(content)
	}
	switch {
	case stray != nil:
		r.faults = append(r.faults, inFile(f.name, stray))
	case r.settings.entries == nil:
		r.fail(whole, swiss.ErrSyntax, "the file has no settings, so it is cut short or of another kind")
	case r.setting(multiKey, 1, 99) > 1:
		r.fail(r.placeOf(multiKey), swiss.ErrUnsupported, "several games a round are not supported")
	case !strings.HasSuffix(content, "\n"):
		r.warn(whole, swiss.ErrSyntax, "the last line has no end, so the file may be cut short")
	case r.settings.get(roundsKey).value == "":
		r.warn(whole, swiss.ErrAmbiguous, "the file gives no number of rounds, so the rules for the last round never apply")
	}
}

func (r *reader) placeOf(k key) place { return place{settingsPart, r.settings.get(k).line, k.name} }

// setting returns a number up to most, or usual if the file has none.
func (r *reader) setting(k key, usual, most int) int {
	value := r.settings.get(k).value
	if value == "" {
		return usual
	}
	n, ok := parseNumber(value, 0, most)
	if !ok {
		code := swiss.ErrSyntax
		if k == roundsKey && strings.Trim(value, "0123456789") == "" {
			code = swiss.ErrLimit
		}
		r.fail(r.placeOf(k), code, "%.40q is no number from 0 to %d", value, most).Got = value
	}
	return n
}

func (r *reader) roundRobin() bool { return r.settings.get(systemKey).value == "1" }

func (r *reader) applySettings() {
	rules := &r.rec.Rules
	rules.Name, rules.Seeding = r.settings.get(nameKey).value, []swiss.Seeding{{Order: swiss.ByEntry}}
	if rules.Rounds = r.setting(roundsKey, 0, swiss.MaxRounds); rules.Rounds != 0 && rules.Rounds < r.last {
		r.warn(r.placeOf(roundsKey), swiss.ErrInvalid, "the event has %d rounds by this, and %d by its results, which stand", rules.Rounds, r.last)
		rules.Rounds = r.last
	}
	switch system := r.setting(systemKey, 0, 99); system {
	case 0:
	case 1:
		cycle := swiss.RoundRobin{}.Rounds(len(r.entrants))
		rules.Pairer = swiss.RoundRobin{Double: r.rec.Round > cycle || rules.Rounds == 2*cycle}
	default:
		rules.Pairer = swiss.Foreign{System: foreignPrefix + strconv.Itoa(system)}
		r.warn(r.placeOf(systemKey), swiss.ErrUnsupported, "the pairing system %d is not known, so the event is ranked as a Swiss and cannot be paired", system)
	}
	if rules.Colours = r.initialColour(); r.setting(coloursKey, 0, 1) == 1 {
		rules.Colours = swiss.NoColours
	}
	if r.rec.Round == 0 && rules.Colours != swiss.NoColours {
		r.warn(place{part: resultsPart}, swiss.ErrAmbiguous, "no game shows the initial colour, so it is taken to be White")
	}
	if r.setting(teamKey, 0, 99) != 0 {
		r.warn(r.placeOf(teamKey), swiss.ErrUnsupported, "the event is one of teams, and is read as one of individuals")
	}
	if r.rec.Round != rules.Rounds || rules.Rounds == 0 {
		for _, k := range []key{acceleratedKey, barKey} {
			if r.setting(k, 0, 99) != 0 {
				r.warn(r.placeOf(k), swiss.ErrUnsupported, "the setting is not applied to further rounds; give it in the event's rules")
			}
		}
	}
	var unknown string
	if rules.TieBreaks, unknown = r.tieBreaks(); unknown != "" {
		what := map[string]string{ratingSumCode: " (the sum of ratings)", brightwellCode: " (Brightwell)"}[unknown]
		r.warn(r.placeOf(tieBreaksKey), swiss.ErrUnknownName, "the tie-break %.40s%s is not supported, so the standings use only those before it", unknown, what).Got = unknown
	}
	r.checkBuchholz(rules.TieBreaks)
	if kept := r.settings.String(); kept != "" {
		rules.Details = map[string]string{settingsKey: kept}
	}
}

// checkBuchholz warns of each missing setting that a tie-break of the list needs.
func (r *reader) checkBuchholz(list tiebreak.List) {
	var missing []string
	for _, tb := range list {
		bh, isBuchholz := tb.(tiebreak.Buchholz)
		for k, needed := range map[key]bool{adjustKey: isBuchholz, lowestKey: bh.CutLow != 0, highestKey: bh.CutHigh != 0} {
			if needed && r.settings.get(k).value == "" {
				missing = append(missing, k.name)
			}
		}
	}
	if slices.Sort(missing); missing != nil {
		r.warn(r.placeOf(tieBreaksKey), swiss.ErrAmbiguous, "the tie-breaks depend on settings that are missing, and are taken to be 1: %s", strings.Join(slices.Compact(missing), ", "))
	}
}

// tieBreaks returns the list up to the first code that is not supported, and that
// code. Assumed: without the advanced settings the median drops one score at each
// end, and unplayed rounds are adjusted.
func (r *reader) tieBreaks() (list tiebreak.List, unknown string) {
	unplayed := tiebreak.SwissPerfect
	if r.setting(adjustKey, 1, 1) == 0 {
		unplayed = tiebreak.FaceValue
	}
	known := map[string]tiebreak.TieBreak{
		buchholzCode:    tiebreak.Buchholz{Unplayed: unplayed},
		medianCode:      tiebreak.Buchholz{Unplayed: unplayed, CutLow: uint8(r.setting(lowestKey, 1, 255)), CutHigh: uint8(r.setting(highestKey, 1, 255))},
		progressiveCode: tiebreak.Progressive{},
		bergerCode:      tiebreak.SonnebornBerger{Unplayed: tiebreak.SwissPerfect},
		winsCode:        tiebreak.Wins,
		minorCode:       tiebreak.TotalScore,
	}
	seen := map[string]bool{"": true}
	for code := range strings.SplitSeq(r.settings.get(tieBreaksKey).value, ",") {
		if code = strings.TrimSpace(code); seen[code] {
			continue
		}
		if known[code] == nil {
			return list, code
		}
		seen[code], list = true, append(list, known[code])
	}
	return list, ""
}

// tieBreaksIn returns the list that a reader would find in some settings.
func tieBreaksIn(settings ini) tiebreak.List {
	list, _ := (&reader{settings: settings}).tieBreaks()
	return list
}

// foreignPrefix starts the name of a system that is not known, and its number ends it.
const foreignPrefix = "SWISS_PERFECT_"

// systemOf returns the value of System that is nearest to a method, and whether it
// is that very method.
func systemOf(pairer swiss.Pairer) (system string, exact bool) {
	switch p := swiss.KindOf(pairer).(type) {
	case swiss.Dutch:
		return "0", true
	case swiss.RoundRobin:
		return "1", !p.SwapLastTwo && !p.SkipBanned
	case swiss.Foreign:
		number, ours := strings.CutPrefix(p.System, foreignPrefix)
		if _, ok := parseNumber(number, 2, 99); ours && ok {
			return number, true
		}
		return flag(p.RoundRobin), false
	}
	return "0", false
}

func flag(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// writeSettings returns the settings that the event came with, if any, brought up
// to date.
func (w *writer) writeSettings() []byte {
	rules := &w.rec.Rules
	s := w.keptSettings()
	system, _ := systemOf(rules.PairerFor(1))
	s.set(nameKey, w.text("Name", rules.Name, len(rules.Name)))
	s.set(roundsKey, strconv.Itoa(rules.Rounds))
	s.set(multiKey, "1")
	s.set(systemKey, system)
	if s.get(teamKey).value == "" {
		s.set(teamKey, "0")
	}
	s.set(minorKey, flag(w.minor || s.get(minorKey).value == "1"))
	s.set(coloursKey, flag(rules.Colours == swiss.NoColours))
	if tieBreaksIn(s).String() != rules.TieBreaks.String() {
		w.writeTieBreaks(&s)
	}
	var out []byte
	for _, line := range text.Lines(s.String()) {
		out = append(append(out, encode(line)...), "\r\n"...)
	}
	return out
}

// keptSettings returns the event's settings in the characters that will be
// written, since replacing one can change what a setting means.
func (w *writer) keptSettings() ini {
	kept, _ := parseINI(w.rec.Rules.Details[settingsKey])
	var clean strings.Builder
	for _, line := range text.Lines(kept.String()) {
		clean.WriteString(w.text("Details", line, len(line)) + "\n")
	}
	s, _ := parseINI(clean.String())
	return s
}

func (w *writer) writeTieBreaks(s *ini) {
	var codes strings.Builder
list:
	for _, tb := range w.rec.Rules.TieBreaks {
		code := map[string]string{"PS": progressiveCode, "WIN": winsCode, "TOTAL": minorCode}[tb.Name()]
		switch tb := tb.(type) {
		case tiebreak.Buchholz:
			if code = buchholzCode; tb.CutLow != 0 || tb.CutHigh != 0 {
				if code = medianCode; strings.Contains(codes.String(), code) {
					break list // the program has one median
				}
				s.set(highestKey, strconv.Itoa(int(tb.CutHigh)))
				s.set(lowestKey, strconv.Itoa(int(tb.CutLow)))
			}
			s.set(adjustKey, flag(tb.Unplayed != tiebreak.FaceValue))
		case tiebreak.SonnebornBerger:
			code = bergerCode
		}
		if code == "" {
			break
		}
		codes.WriteString(code + ",")
	}
	s.set(tieBreaksKey, codes.String())
	if got := tieBreaksIn(*s).String(); got != w.rec.Rules.TieBreaks.String() {
		w.warn("TieBreaks", "the program does not have these tie-breaks, and the nearest list is "+strconv.Quote(got))
	}
}
