package swissperfect

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// Files is where an event's three files go. None may be nil.
type Files struct {
	Players  io.Writer // the .trn
	Results  io.Writer // the .sco
	Settings io.Writer // the .ini
}

// Write writes an event as three files. They are laid out like the program's own,
// but are untested against the program itself.
//
// IDs that are all numbers up to 99,999 become the start numbers. Otherwise the
// start number is the place in [swiss.Event.Players], and the ID stands in for a
// missing name. A name is split at its first comma into surname and first name.
//
// The warnings name in their Field each thing that the files cannot carry. Several
// scoring games a round, or a game score or a sum of adjustments too wide for its
// field, are an error, and nothing is written.
func Write(files Files, event *swiss.Event) (warnings swiss.Faults, err error) {
	writers := [parts]io.Writer{files.Players, files.Results, files.Settings}
	if slices.Contains(writers[:], nil) {
		return nil, core.Faultf(swiss.ErrInvalid, "each of the three files needs a writer")
	}
	set, warnings, err := writeSet(event)
	if err != nil {
		return nil, err
	}
	for p, data := range set {
		if _, err := writers[p].Write(data); err != nil {
			return nil, err
		}
	}
	return warnings, nil
}

// WriteZip is [Write] to a zip archive, in which the files are named by a stem
// such as "open".
func WriteZip(w io.Writer, stem string, event *swiss.Event) (warnings swiss.Faults, err error) {
	if core.CheckID(swiss.ID(stem)) != nil || strings.ContainsAny(stem, `/\:`) || stem[0] == '.' {
		return nil, core.Faultf(swiss.ErrInvalid, "%.40q is no plain name for a file", stem).InField("stem")
	}
	set, warnings, err := writeSet(event)
	if err != nil {
		return nil, err
	}
	archive := zip.NewWriter(w)
	for p, data := range set {
		member, err := archive.Create(stem + extensions[p])
		if err == nil {
			_, err = member.Write(data)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return warnings, nil
}

type writer struct {
	event      *swiss.Event
	rec        swiss.Record
	players    []swiss.Player // in seed order
	numbers    map[swiss.ID]string
	renumbered bool
	minor      bool // a game score has been written

	faults, warnings swiss.Faults
}

func writeSet(event *swiss.Event) (set [parts][]byte, warnings swiss.Faults, err error) {
	if event == nil {
		return set, nil, core.Faultf(swiss.ErrInvalid, "the event is nil")
	}
	w := &writer{event: event, players: event.Players(), numbers: map[swiss.ID]string{}}
	if len(w.players) > maxNumber {
		return set, nil, core.Limit("players in a Swiss Perfect event", len(w.players), maxNumber)
	}
	w.rec = event.Record()
	if games := w.rec.Rules.Match.Games; games > 1 {
		return set, nil, core.Faultf(swiss.ErrUnsupported, "only one game a round can be written, and the event has %d", games).InField("Match")
	}
	w.renumbered = slices.ContainsFunc(w.players, func(p swiss.Player) bool {
		n, ok := parseNumber(string(p.ID), 1, maxNumber)
		return !ok || strconv.Itoa(n) != string(p.ID)
	})
	for i, p := range w.players {
		if w.numbers[p.ID] = string(p.ID); w.renumbered {
			w.numbers[p.ID] = strconv.Itoa(i + 1)
		}
	}
	set[playersPart] = w.writePlayers()
	set[resultsPart] = w.writeResults()
	set[settingsPart] = w.writeSettings()
	w.reportLosses()
	if w.faults != nil {
		return set, nil, w.faults
	}
	return set, w.warnings, nil
}

func (w *writer) warn(field, message string, players ...swiss.ID) {
	w.warnings = core.AppendLoss(w.warnings, field, message, players...)
}

// text returns s as one line of at most width characters of Windows-1252.
func (w *writer) text(field, s string, width int, players ...swiss.ID) string {
	s = text.Compose(strings.TrimSpace(s))
	runes := []rune(strings.Map(nearest, s))
	if string(runes) != s {
		w.warn(field, "characters that Windows-1252 lacks, and control characters, are replaced", players...)
	}
	if len(runes) > width {
		w.warn(field, fmt.Sprintf("the text is cut to %d characters", width), players...)
		runes = runes[:width]
	}
	return strings.TrimSpace(string(runes))
}

// nearest returns r if Windows-1252 has it, else r without its accents, else '?'.
func nearest(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	if _, ok := charmap.Windows1252.EncodeRune(r); ok && r != unicode.ReplacementChar {
		return r
	}
	if base := []rune(norm.NFD.String(string(r)))[0]; base < unicode.MaxASCII && unicode.IsLetter(base) {
		return base
	}
	return '?'
}

// encode returns the bytes of what writer.text has returned.
func encode(s string) []byte {
	var b bytes.Buffer
	for _, r := range s {
		c, _ := charmap.Windows1252.EncodeRune(r)
		b.WriteByte(c)
	}
	return b.Bytes()
}

// handledRules are the fields that are written, or have a warning of their own.
const handledRules = `Name Rounds Seed Scoring TieBreaks Pairer Phases Seeding Colours Bye Gibson Baku VirtualPoints Forbidden
	SeparateGroups Rematches NoDraws FinalResults NoShowPenalty Cut Articles Details`

// reportLosses warns of the rules and facts that the files have no place for.
func (w *writer) reportLosses() {
	r := &w.rec.Rules
	_, hasSystem := systemOf(r.PairerFor(1))
	_, hasSettings := r.Details[settingsKey]
	for _, loss := range []struct {
		applies     bool
		field, what string
	}{
		{!hasSystem || len(r.Phases) > 0, "Pairer", "the pairing method is"},
		{len(r.Seeding) > 1 || len(r.Seeding) == 1 && r.Seeding[0].From > 1, "Seeding", "the seeding of other rounds than the next is"},
		{r.Colours == swiss.BlackFirst && w.rec.Round == 0, "Colours", "the initial colour is"},
		{r.Bye != swiss.ByeByMethod, "Bye", "the rule for the bye is"},
		{r.Gibson != swiss.Gibson{}, "Gibson", "the Gibson rule is"},
		{r.Baku || len(r.VirtualPoints) > 0, "VirtualPoints", "acceleration is"},
		{len(r.Forbidden) > 0 || r.SeparateGroups, "Forbidden", "forbidden pairs are"},
		{r.Rematches, "Rematches", "the leave to repeat a game at a dead end is"},
		{r.NoShowPenalty, "NoShowPenalty", "the penalty for a no-show is"},
		{r.NoDraws, "NoDraws", "the ban on draws is"},
		{r.FinalResults, "FinalResults", "the ban on late corrections is"},
		{r.Seed != 0, "Seed", "the seed is"},
		{r.Cut.Size != 0 || w.rec.Cut != nil, "Cut", "the knockout is"},
		{len(r.Articles) > 0, "Articles", "the articles to cite are"},
		{len(r.Details) > 1 || len(r.Details) == 1 && !hasSettings, "Details", "the event's details are"},
		{len(w.rec.Waivers) > 0, "Waivers", "waivers are"},
		{w.renumbered, "Players.ID", "the players are numbered in seed order, and their IDs are"},
	} {
		if loss.applies {
			w.warn(loss.field, loss.what+" left out")
		}
	}
	for _, field := range core.OtherFields(*r, handledRules) {
		w.warn(field, "the rule is left out")
	}
	for _, f := range w.warnings {
		slices.Sort(f.Players)
		f.Players = slices.Compact(f.Players)
	}
}
