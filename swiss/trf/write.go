package trf

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Write writes an event as TRF-2026, in UTF-8 with CR LF between the lines. It
// uses an older extension only for what that edition cannot say.
//
// IDs that are numbers up to 9,999 in seed order become the starting ranks.
// Otherwise the starting rank is the place in [swiss.Event.Players], and the ID
// stands in for a missing name.
//
// The warnings name in their Field each thing that the format cannot carry, such
// as game scores, the knockout or the end of a long name. More than 9,999 players,
// several scoring games a round, or points too wide for their columns, are an
// error, and nothing is written.
func Write(w io.Writer, event *swiss.Event) (warnings swiss.Faults, err error) {
	if event == nil {
		return nil, noEvent()
	}
	if games := event.Rules().Match.Games; games > 1 {
		return nil, core.Faultf(swiss.ErrUnsupported, "the format holds one game a round, and the event has %d", games).InField("Match")
	}
	n, err := number(event)
	if err != nil {
		return nil, err
	}
	wr := newWriter(event, n)
	if wr.rules.GamePoints != nil {
		return nil, core.Faultf(swiss.ErrUnsupported, "an event of teams is written with its players, by WriteTeams").InField("GamePoints")
	}
	table, err := event.Standings()
	if err != nil {
		return nil, err
	}
	places := wr.places(table)
	wr.fillRounds()
	wr.writeRules(wr.players, wr.systemCode())
	// The players come last, so that a file cut short cannot lose a rule unnoticed.
	for seed := range wr.players {
		wr.writePlayer(seed, places[seed])
	}
	wr.reportLosses()
	if wr.faults != nil {
		return nil, wr.faults
	}
	if _, err := w.Write(wr.out.Bytes()); err != nil {
		return nil, err
	}
	return wr.warnings, nil
}

func noEvent() error { return core.Faultf(swiss.ErrInvalid, "the event is nil") }

type writer struct {
	*numbering
	event    *swiss.Event
	rec      swiss.Record
	rules    *swiss.Rules
	values   values
	seeds    map[swiss.ID]int
	rounds   int            // as the file announces them
	cells    [][]cell       // by seed
	adjusted []swiss.Points // by seed, up to the current round

	out              bytes.Buffer
	faults, warnings swiss.Faults
}

func newWriter(event *swiss.Event, n *numbering) *writer {
	w := &writer{numbering: n, event: event, rec: event.Record(), seeds: make(map[swiss.ID]int, len(n.players))}
	w.rules, w.values = &w.rec.Rules, valuesOf(w.rec.Rules.Scoring)
	for seed, p := range n.players {
		w.seeds[p.ID] = seed
	}
	return w
}

func (w *writer) warn(field, message string, players ...swiss.ID) {
	w.warnings = core.AppendLoss(w.warnings, field, message, players...)
}

// points formats a value that the pairing depends on.
func (w *writer) points(field string, p swiss.Points) string {
	if !fits(p) {
		w.faults = append(w.faults, core.Faultf(swiss.ErrUnsupported, "%v points do not fit in the format's four columns", p).InField(field))
	} else if !isPlain(p) {
		w.warn(field, "points that are not tenths from 0.0 to 99.9 may be refused by other programs")
	}
	return formatPoints(p)
}

func (w *writer) record(code, data string) {
	if size := dataColumn - 1 + len(data); size > maxLineBytes {
		w.faults = append(w.faults, core.Limit("bytes in record "+code, size, maxLineBytes))
	}
	w.out.WriteString(strings.TrimRight(code+" "+data, " "))
	w.out.WriteString("\r\n")
}

// writeRules writes all that comes before the players' records.
func (w *writer) writeRules(players []swiss.Player, system string) {
	rated := 0
	for _, p := range players {
		if p.Rating > 0 && p.Rating <= maxRating {
			rated++
		}
	}
	codes := w.keptCodes()
	w.record("012", w.text("Name", w.rules.Name, maxLineBytes))
	codes = w.writeKept(codes, "062", system)
	w.record("062", strconv.Itoa(len(players)))
	w.record("072", strconv.Itoa(rated))
	codes = w.writeKept(codes, "142", system)
	if w.rules.Rounds == 0 {
		w.record(comment, openEnded)
		w.record("XXR", strconv.Itoa(w.rounds))
	} else {
		w.record("142", strconv.Itoa(w.rounds))
	}
	if w.rules.Colours == swiss.BlackFirst {
		w.record("152", "B")
	} else {
		w.record("152", "W")
	}
	w.writeScoring()
	if system != "" {
		w.record("192", system)
	} else {
		w.warn("Pairer", "the pairing method has no code in the format, so further rounds would be paired by the Dutch system")
	}
	w.writeRanking()
	if w.byLines {
		w.record("XXC", "rank")
	}
	if w.rules.GamePoints == nil {
		w.writeByes(w.rec.Round + 2) // earlier ones stand in the players' records, where older programs look
	} else {
		w.writeByes(1)
	}
	w.writeVirtual()
	w.writeBans()
	w.writeAdjustments()
	w.writeKept(codes, "~", system)
}

// keptCodes returns the codes of the records in Rules.Details, in order.
func (w *writer) keptCodes() []string {
	var codes []string
	for _, key := range slices.Sorted(maps.Keys(w.rules.Details)) {
		switch code, ours := strings.CutPrefix(key, keptPrefix); {
		case key == placesKey || key == orderKey || key == rankingKey:
		case !ours || code != comment && (!isCode(code) || roleOf(code) != keep):
			w.warn("Details", "details that are no descriptive record are left out")
		case w.rules.GamePoints != nil && (code == "013" || code == "082"): // written afresh
		case w.renumbered && (code == "013" || code >= "A"):
			w.warn("Details", "records that may name players by their old starting ranks are left out")
		default:
			codes = append(codes, code)
		}
	}
	return codes
}

// writeKept writes the kept records whose codes come before end, and returns the others.
func (w *writer) writeKept(codes []string, end, system string) []string {
	for ; len(codes) > 0 && codes[0] < end; codes = codes[1:] {
		code := codes[0]
		for data := range strings.SplitSeq(w.rules.Details[keptPrefix+code], "\n") {
			if code == "092" && contradicts(data, system) {
				w.warn("Details", "record 092 names another pairing system than the event's, and is left out")
				continue
			}
			clean := oneLine(data)
			if clean != data {
				w.warn("Details", "control characters are written as blanks")
			}
			w.record(code, clean)
		}
	}
	return codes
}

func (w *writer) writeBans() {
	bans := w.rules.Forbidden
	if w.rules.SeparateGroups {
		groups := map[string][]swiss.ID{}
		for _, p := range w.players {
			for _, name := range slices.Compact(slices.Sorted(slices.Values(p.Groups))) {
				groups[name] = append(groups[name], p.ID)
			}
		}
		delete(groups, "")
		for _, name := range slices.Sorted(maps.Keys(groups)) {
			bans = append(bans, swiss.Ban{Players: groups[name]})
		}
	}
	for _, ban := range bans {
		// Gacrux passes over XXP, so a ban without an end runs to the limit.
		if len(ban.Players) > 1 && ban.From <= swiss.MaxRounds {
			to := min(cmp.Or(ban.To, swiss.MaxRounds), swiss.MaxRounds)
			w.record("260", fmt.Sprintf("%3d %3d %s", max(ban.From, 1), to, w.list(ban.Players)))
		}
	}
}

// list returns some players' starting ranks, each in four columns.
func (w *writer) list(ids []swiss.ID) string {
	ranks := make([]string, len(ids))
	for i, id := range ids {
		ranks[i] = right(strconv.Itoa(w.ranks[id]), rankField.width())
	}
	return strings.Join(ranks, " ")
}
