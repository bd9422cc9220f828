package wording

import (
	"regexp"
	"slices"
	"strings"
)

// template is one line of an entry: fixed text, and holes for values.
type template struct {
	fixed []string // before each hole, and after the last
	holes []hole
}

type hole struct {
	name string
	kind holeKind
}

// holeKind says what may stand in a hole, and how it is shown. Any other than
// these is raw.
type holeKind string

const (
	playerHole  holeKind = "player"
	playersHole holeKind = "players"
	numberHole  holeKind = "n"
	valueHole   holeKind = "value"
	quotedHole  holeKind = "quoted"
	textHole    holeKind = "text"
	unsaidHole  holeKind = "unsaid"
)

var holeSyntax = regexp.MustCompile(`\{(\w+)(?::(\w+))?\}`)

func parseTemplate(line string) template {
	t := template{fixed: holeSyntax.Split(line, -1)}
	for _, m := range holeSyntax.FindAllStringSubmatch(line, -1) {
		name, kind := m[1], m[2]
		if kind == "" {
			kind = strings.TrimRight(name, "0123456789")
		}
		t.holes = append(t.holes, hole{name, holeKind(kind)})
	}
	return t
}

// names returns the names of the holes that are shown, sorted, each once.
func (t template) names() (names []string) {
	for _, h := range t.holes {
		if h.kind != unsaidHole {
			names = append(names, h.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (t template) count(kind holeKind) (n int) {
	for _, h := range t.holes {
		if h.kind == kind {
			n++
		}
	}
	return n
}

func (t template) fixedBytes() (n int) {
	for _, text := range t.fixed {
		n += len(text)
	}
	return n
}

// fill returns an entry's line with values in its holes. A value is never read
// as a template, so users' text stays text.
func (e *entry) fill(lang int, values map[string]string) string {
	t := e.lines[lang]
	var b strings.Builder
	for i, h := range t.holes {
		b.WriteString(fitted(lang, t.fixed[i], values[h.name]))
		b.WriteString(values[h.name])
	}
	return b.String() + t.fixed[len(t.holes)]
}

// How a word begins, as it sounds. An unstressed i or u before another vowel is a
// consonant, as in "Iolanda" and "hierro".
var (
	soundsI     = regexp.MustCompile(`(?i)^["«]?(?:h?[íìï]|h?i(?:[^aeouáéóúàèò]|$)|y[^aeiouáéíóúàèò\PL])`)
	soundsO     = regexp.MustCompile(`(?i)^["«]?(?:h?[oóòö]|8)`)
	soundsVowel = regexp.MustCompile(`(?i)^["«]?h?(?:[aeoàáèéíòóú]|[iu](?:[^aeouáéóúàèò]|$))`)
)

// fitted returns the text before a value, with its last word in the form that
// the value's first sound asks for.
func fitted(lang int, before, value string) string {
	change := func(word, form string) string {
		if stem, ok := strings.CutSuffix(before, word+" "); ok && (stem == "" || strings.HasSuffix(stem, " ")) {
			return stem + form
		}
		return before
	}
	switch {
	case lang == spanish && soundsI.MatchString(value):
		return change("y", "e ")
	case lang == spanish && soundsO.MatchString(value):
		return change("o", "u ")
	case lang == catalan && soundsVowel.MatchString(value):
		return change("de", "d'")
	}
	return before
}
