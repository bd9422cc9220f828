package wording

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
)

// How much of a value or of a list of faults is shown. The faults have all of it.
const (
	maxShownRunes  = 60
	maxShownFaults = 50
)

// Error returns the faults of an error, one a line. Any other error is given as
// [Speaker.Text] does, and nil as "".
func (s Speaker) Error(err error) string {
	if err == nil {
		return ""
	}
	lists := faultsIn(err)
	if lists == nil {
		return s.Text(err.Error())
	}
	// What the caller wrapped around the faults, such as a file's name, stays.
	var text strings.Builder
	rest := err.Error()
	for i, faults := range lists {
		before, after, found := strings.Cut(rest, faults.Error())
		if !found {
			before, after = strings.Repeat("\n", min(i, 1)), ""
		}
		var lines []string
		for _, f := range faults[:min(len(faults), maxShownFaults)] {
			lines = append(lines, s.Fault(f))
		}
		lines = s.AppendNumber(lines, "and-more", len(faults)-len(lines))
		text.WriteString(before + strings.Join(lines, "\n"))
		rest = after
	}
	return text.String() + rest
}

// faultsIn returns each list of faults in an error, in order. errors.As would stop
// at the first of those that errors.Join has put together.
func faultsIn(err error) (lists []core.Faults) {
	switch err := err.(type) { //nolint:errorlint // this is the walk that errors.As makes
	case core.Faults:
		return []core.Faults{err}
	case *core.Fault:
		return []core.Faults{{err}}
	case interface{ Unwrap() []error }:
		for _, joined := range err.Unwrap() {
			lists = append(lists, faultsIn(joined)...)
		}
	case interface{ Unwrap() error }:
		return faultsIn(err.Unwrap())
	}
	return lists
}

// Fault returns a fault with its place and its article. Nil gives "".
func (s Speaker) Fault(f *core.Fault) string {
	if f == nil {
		return ""
	}
	var place []string
	if f.File != "" {
		place = append(place, f.File)
	}
	place = s.AppendNumber(place, "line", f.Line)
	place = s.AppendNumber(place, "column", f.Column)
	place = s.AppendNumber(place, "round", f.Round)
	// A rulebook's own sentence names its subject, so the field would only say
	// it again.
	_, ownSentence := s.keyOf(f)
	if f.Field != "" && (s.English() || !ownSentence || f.Line != 0) {
		place = append(place, s.field(f.Field))
	}
	text := Cited(Labelled(strings.Join(place, ", "), s.Cause(f)), f.Article)
	if f.Warning {
		return Labelled(s.Say("warning"), text)
	}
	return text
}

// Cause returns what is wrong, without its place. It takes the first of:
//
//  1. the text of the fault's code, if the message is that text or is empty;
//  2. the entry that the message is recognised by;
//  3. the text of the code, and then the message in English if that says more.
func (s Speaker) Cause(f *core.Fault) string {
	if s.English() && s.Names == nil && f.Message != "" {
		return f.Message
	}
	text, whole := s.byCode(f)
	if original, _ := (Speaker{Book: s.Book}).byCode(f); f.Message == "" || f.Message == original {
		return text
	}
	if said, ok := s.recognise(f.Message, f.Players); ok {
		return said
	}
	switch {
	case s.English():
		return f.Message
	case whole:
		return text
	}
	return s.Say("in-english", text, f.Message)
}

// keyOf returns the key of a fault's code, and whether that is a rulebook's own.
func (s Speaker) keyOf(f *core.Fault) (key string, own bool) {
	book, _, _ := strings.Cut(cmp.Or(f.Article, s.Book), " ")
	if key := "fault/" + book + "/" + string(f.Code); s.Has(key) {
		return key, true
	}
	return "fault/" + string(f.Code), false
}

// byCode returns the text of a fault's code, and whether that is sure to hold all
// that a message would.
func (s Speaker) byCode(f *core.Fault) (text string, whole bool) {
	key, _ := s.keyOf(f)
	general := texts().byKey[key]
	if general == nil {
		return string(f.Code), false
	}
	switch {
	case f.Got != "" && f.Want != "" && s.Has(key+"/values"):
		key += "/values"
	case f.Want == "" && s.Has(key+"/unwanted"):
		key += "/unwanted"
	case len(f.Players) == 0 && s.Has(key+"/nobody"):
		key += "/nobody"
	}
	var first [2]core.ID
	copy(first[:], f.Players)
	got := f.Got
	if runes := []rune(got); len(runes) > maxShownRunes {
		got = string(runes[:maxShownRunes]) + "…"
	}
	values := map[string]string{
		"player": string(first[0]), "player2": string(first[1]), "players": s.Players(f.Players),
		"got": got, "want": s.sayOr("want/"+string(f.Code)+"/"+f.Want, f.Want),
	}
	e, shown := texts().byKey[key], map[string]string{}
	for _, h := range e.lines[english].holes {
		switch value := values[h.name]; h.kind {
		case playerHole:
			shown[h.name] = s.Name(core.ID(value))
		case valueHole:
			shown[h.name] = s.value(value)
		case quotedHole:
			shown[h.name] = strconv.Quote(value)
		default:
			shown[h.name] = value
		}
	}
	return e.fill(s.lang, shown), !general.broad
}
