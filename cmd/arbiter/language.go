package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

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
	if code != "en" && code != "ca" && code != "es" {
		return fmt.Errorf("the language is en, ca or es, not %.40q", text)
	}
	*l = lang(code)
	return nil
}

func (l lang) isEnglish() bool          { return l == "" || l == "en" }
func (l lang) tag() language.Tag        { return language.Make(cmp.Or(string(l), "en")) }
func (l lang) speaker() wording.Speaker { return wording.In(l.tag()) }

// phrase returns a formatted text in the session's language.
func (s *session) phrase(format string, args ...any) string { return s.lang.phrase(format, args...) }

func (l lang) phrase(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	if l.isEnglish() {
		return text
	}
	return l.speaker().Text(text)
}

// describe returns an error, a line for each fault, in the session's language.
func (s *session) describe(err error) string {
	if r, ok := errors.AsType[reworded](err); ok {
		return r.text
	}
	if s.lang.isEnglish() {
		return err.Error()
	}
	if errors.Is(err, context.Canceled) {
		return s.phrase("the call was interrupted")
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		if format := accessFormat(e.Err); format != "" {
			return s.phrase(format, e.Path)
		}
	}
	return s.lang.speaker().Error(err)
}

// accessFormat returns the message of an everyday failure to reach a file, or "".
func accessFormat(cause error) string {
	// Package safefile words two of them itself.
	switch text := cause.Error(); {
	case errors.Is(cause, fs.ErrNotExist):
		return "%s: there is no such file or folder"
	case errors.Is(cause, fs.ErrPermission):
		return "%s: permission is denied"
	case text == syscall.EISDIR.Error():
		return "%s: this is a folder, not a file"
	case errors.Is(cause, syscall.ENOTDIR):
		return "%s: a part of the path is no folder"
	case errors.Is(cause, syscall.ENOSPC):
		return "%s: the disk is full"
	case strings.Contains(text, "read-only"):
		return "%s: the file is read-only"
	}
	return ""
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
