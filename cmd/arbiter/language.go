package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/internal/wording"
	"golang.org/x/text/language"
)

// lang is the language of messages, forms and reports; empty is English. The
// headings of CSV and the keys of JSON are the same in all.
type lang string

// UnmarshalText takes a code in any case, also with a region, as in ca_ES.
func (l *lang) UnmarshalText(text []byte) error {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(string(text)), "_", "-"), "-")
	if *l = lang(code); code != "en" && code != "ca" && code != "es" {
		return fmt.Errorf("the language is en, ca or es, not %.40q", text)
	}
	return nil
}

func (l lang) isEnglish() bool          { return l == "" || l == "en" }
func (l lang) tag() language.Tag        { return language.Make(cmp.Or(string(l), "en")) }
func (l lang) speaker() wording.Speaker { return wording.In(l.tag()) }

// phrase returns a formatted text in the session's language.
func (s *session) phrase(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	if s.lang.isEnglish() {
		return text
	}
	return s.lang.speaker().Text(text)
}

// describe returns an error, a line for each fault, in the session's language.
func (s *session) describe(err error) string {
	if s.lang.isEnglish() {
		return err.Error()
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrNotExist) {
		return s.phrase("%s: there is no such file or folder", e.Path)
	}
	return s.lang.speaker().Error(err)
}

// describer words explanations, where the library's own English will not do.
func (s *session) describer() fisc.Describer { return fisc.Describer{Language: s.lang.tag()} }

// columnTitle returns the heading of a column in text.
func (s *session) columnTitle(name string) string {
	if key := "column/" + name; !s.lang.isEnglish() && s.lang.speaker().Has(key) {
		return s.lang.speaker().Say(key)
	}
	return name
}
