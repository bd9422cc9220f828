package trf

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

const (
	pointsName = "PTS"
	// rankingKey holds in Rules.Details a ranking order that is not all supported,
	// or that is points alone.
	rankingKey = "trf.ranking"
)

func splitRanking(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// readRanking takes record 202 or 212, both as the whole order of 212.
func (r *reader) readRanking(code string, l *line) {
	data := l.rest()
	names := splitRanking(data.text)
	if len(names) == 0 {
		return
	}
	if strings.EqualFold(names[0], pointsName) {
		names[0] = pointsName
	} else if code == "202" {
		names = slices.Insert(names, 0, pointsName)
	}
	r.ranking.set(r, l, data, "the tie-breaks", strings.Join(names, ","))
}

// parseRanking returns the tie-breaks of a ranking order as far as they are
// supported, and why it stopped short. What follows a gap would rank wrongly.
func parseRanking(order string, custom []tiebreak.TieBreak, ofTeams bool) (list tiebreak.List, obstacle string) {
	names := splitRanking(order)
	if len(names) > 0 && names[0] != pointsName {
		return nil, "the order does not start with " + pointsName
	}
	for _, name := range names[min(1, len(names)):] {
		one, err := tiebreak.Parse(pointsName+","+name, custom...)
		if err == nil {
			err = append(list, one...).Validate()
		}
		if err != nil {
			return list, core.FaultsOf(err)[0].Message
		}
		if one.ForTeams() && !ofTeams {
			return list, name + " is for teams"
		}
		list = append(list, one...)
	}
	return list, ""
}

func (r *reader) tieBreaks(rules *swiss.Rules) tiebreak.List {
	switch {
	case r.ranking.given() || !r.setup.DefaultTieBreaks:
	case isRoundRobin(rules.Pairer):
		return tiebreak.List{tiebreak.SonnebornBerger{}}
	default:
		return swiss.FIDE().TieBreaks
	}
	list, obstacle := parseRanking(r.ranking.value, r.setup.CustomTieBreaks, r.ofTeams)
	if obstacle != "" || r.ranking.value == pointsName {
		rules.Details[rankingKey] = r.ranking.value
	}
	if obstacle != "" {
		r.warn(r.ranking.line, r.ranking.column, swiss.ErrUnknownName, "the standings use only points and the first %d tie-breaks: %s", len(list), obstacle)
	}
	return list
}

func (w *writer) writeRanking() {
	list := w.rules.TieBreaks
	if order := w.rules.Details[rankingKey]; order != "" && !w.rules.GamePointsFirst {
		if known, _ := parseRanking(order, list, w.rules.GamePoints != nil); known.String() == list.String() {
			w.record("212", strings.Join(splitRanking(order), ","))
			return
		}
	}
	names := make([]string, len(list))
	for i, tb := range list {
		// FIDE's codes have a slash before an option; a minus sign must stay.
		names[i] = strings.ReplaceAll(tb.Name(), "-", "/")
		if back, err := tiebreak.Parse(names[i]); err != nil || back.String() != tb.Name() {
			names[i] = tb.Name()
		}
	}
	if w.rules.GamePointsFirst && isRoundRobin(w.rules.PairerFor(1)) { // whose code does not say so
		w.record("212", strings.Join(slices.Insert(names, 0, tiebreak.GamePoints.Name()), ","))
	} else if len(names) > 0 {
		w.record("202", strings.Join(names, ","))
	}
}

// placesText returns the file's places for Rules.Details, or "" if one is missing.
func placesText(round int, order []*entrant) string {
	b := strconv.AppendInt(make([]byte, 0, 5*len(order)+4), int64(round), 10)
	for _, e := range order {
		if e.place == 0 {
			return ""
		}
		b = strconv.AppendInt(append(b, ' '), int64(e.place), 10)
	}
	return string(b)
}

// places returns each seed's place. Those of the file that the event came from
// stand while they fit the standings, since they may rest on tie-breaks that it
// did not name.
func (w *writer) places(table tiebreak.Standings) []int {
	places := make([]int, len(w.players))
	for _, row := range table.Rows {
		places[w.seeds[row.Player]] = row.Rank
	}
	if len(table.Disqualified) > 0 {
		for _, row := range table.Disqualified {
			places[w.seeds[row.Player]] = len(table.Rows) + 1
		}
		return places
	}
	words := strings.Fields(w.rules.Details[placesKey])
	if len(words) != len(places)+1 || words[0] != strconv.Itoa(w.event.Round()) {
		return places
	}
	kept := make([]int, len(places))
	above, last := 0, 0 // the lowest kept place of the better ranks, and of all so far
	for i, row := range table.Rows {
		if i > 0 && row.Rank != table.Rows[i-1].Rank {
			above = last
		}
		seed := w.seeds[row.Player]
		if kept[seed], _ = parseNumber(words[1+seed]); kept[seed] <= above || kept[seed] > maxRank {
			return places
		}
		last = max(last, kept[seed])
	}
	return kept
}
