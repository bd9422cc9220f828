package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// refusals are the messages of the flag parser, each with the key of its text. The
// parser's errors have no types, so its words are all that tells them apart.
var refusals = []struct{ key, message string }{
	{"unknown-flag", `unknown flag (.*)`},
	{"unexpected", `unexpected (?:flag argument|argument|token) (.*)`},
	{"no-argument", `expected (?:one of )?"([<\[].*)"`},
	{"no-argument", `missing positional arguments (.*)`},
	{"no-command", `expected one of (.*)`},
	{"no-flag", `missing flags: (.*)`},
	{"dashed-value", `(\S+): expected .*; perhaps try \S+?=(".*")\?`},
	{"no-value", `(\S+): (?:expected \w+ value but got|missing value).*`},
	{"choice", `(.+?) must be one of (\S+) but got (.*)`},
	{"exclusive", `(\S+) and (\S+) can't be used together`},
	{"whole", `(\S+): expected a valid \d+ bit int but got (.*)`},
	{"natural", `(\S+): expected a valid \d+ bit uint but got (.*)`},
	{"number", `(\S+): expected a float but got (".*") \(.*\)`},
	{"switch", `(\S+): bool value must be .* but got (.*)`},
}

// misused returns the error of a call that the flag parser refused. The parser has
// not got as far as --lang, so that is looked for here.
func (s *session) misused(args []string, err error) error {
	_, code := cutFlag(args, "--lang", "en")
	if s.lang.UnmarshalText([]byte(code)) != nil || s.lang.isEnglish() {
		return fmt.Errorf("%w; see arbiter --help", err)
	}
	return reworded{err, s.lang.speaker().Say("usage/see-help", s.refusal(err))}
}

// reworded is an error whose text is in the session's language already.
type reworded struct {
	error
	text string
}

func (r reworded) Unwrap() error { return r.error }

// refusal returns an error of the flag parser in the session's language.
func (s *session) refusal(err error) string {
	speaker := s.lang.speaker()
	message, suggestion, _ := strings.Cut(err.Error(), ", did you mean ")
	for _, r := range refusals {
		values := regexp.MustCompile(`(?s)^` + r.message + `$`).FindStringSubmatch(message)
		if values == nil {
			continue
		}
		text := speaker.Say("usage/"+r.key, values[1:]...)
		if suggestion == "" {
			return text
		}
		return speaker.Say("usage/suggestion", text, strings.TrimSuffix(strings.TrimPrefix(suggestion, "one of "), "?"))
	}
	// What is left is a flag's name, and then what its own type said of the value.
	cause := err
	for errors.Unwrap(cause) != nil && strings.IndexAny(cause.Error(), "-<[") == 0 {
		cause = errors.Unwrap(cause)
	}
	return strings.TrimSuffix(err.Error(), cause.Error()) + s.describe(cause)
}

// cutFlag returns a copy of args without a flag, and its last value or else the usual one.
func cutFlag(args []string, flag, usual string) (rest []string, value string) {
	value = usual
	for i := 0; i < len(args); i++ {
		if given, ok := strings.CutPrefix(args[i], flag+"="); ok {
			value = given
		} else if args[i] == flag && i+1 < len(args) {
			i++
			value = args[i]
		} else {
			rest = append(rest, args[i])
		}
	}
	return rest, value
}
