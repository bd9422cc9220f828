package wording

import (
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/internal/core"
)

// Speaker words things in one language. The zero value speaks English.
type Speaker struct {
	lang int
	// Names, unless nil, gives what is shown in place of a player's ID. Where it
	// returns "", the ID is shown.
	Names func(core.ID) string
	// Book is the rulebook, such as "DOT", of a fault that cites none.
	Book string
}

// In returns a speaker of Catalan or Spanish for any variety of those, and else
// of English.
func In(tag language.Tag) Speaker {
	switch {
	case Is(tag, language.Catalan):
		return Speaker{lang: catalan}
	case Is(tag, language.Spanish):
		return Speaker{lang: spanish}
	}
	return Speaker{}
}

// Is reports whether a tag names some variety of a language. One that names only
// a region does not.
func Is(tag, lang language.Tag) bool {
	base, confidence := tag.Base()
	want, _ := lang.Base()
	return base == want && confidence == language.Exact
}

// English reports whether that is the speaker's language.
func (s Speaker) English() bool { return s.lang == english }

// Has reports whether there is an entry with a key.
func (s Speaker) Has(key string) bool { return texts().byKey[key] != nil }

// Say returns the entry of a key, or else the key. The holes are {1}, {2} and so on.
func (s Speaker) Say(key string, args ...string) string {
	e := texts().byKey[key]
	if e == nil {
		return key
	}
	values := make(map[string]string, len(args))
	for i, arg := range args {
		values[strconv.Itoa(i+1)] = arg
	}
	return e.fill(s.lang, values)
}

// Text returns an English text in the speaker's language, or as it is if it has
// no entry.
func (s Speaker) Text(text string) string {
	if said, ok := s.recognise(text, nil); ok {
		return said
	}
	return text
}

// Name returns what is shown for a player.
func (s Speaker) Name(id core.ID) string {
	if s.Names != nil && id != "" {
		if name := s.Names(id); name != "" {
			return name
		}
	}
	return string(id)
}

// maxShownPlayers is how much of a list a sentence shows.
const maxShownPlayers = 12

// Players returns a list such as "Ana, Leo and Eva".
func (s Speaker) Players(ids []core.ID) string {
	var shown []string
	for _, id := range ids[:min(len(ids), maxShownPlayers)] {
		shown = append(shown, s.Name(id))
	}
	shown = s.AppendNumber(shown, "more", len(ids)-len(shown))
	if last := len(shown) - 1; last > 0 {
		return s.Say("and", strings.Join(shown[:last], ", "), shown[last])
	}
	return strings.Join(shown, "")
}

// AppendNumber appends the entry of a key with a number in it, unless that is 0.
func (s Speaker) AppendNumber(parts []string, key string, n int) []string {
	if n == 0 {
		return parts
	}
	return append(parts, s.Say(key, strconv.Itoa(n)))
}

// Labelled returns "label: text", or the text if there is no label.
func Labelled(label, text string) string {
	if label == "" {
		return text
	}
	return label + ": " + text
}

// Cited returns a text with its source, if it has one.
func Cited(text, source string) string {
	if source == "" {
		return text
	}
	return text + " (" + source + ")"
}
