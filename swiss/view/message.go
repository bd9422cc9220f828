package view

import (
	"errors"
	"strings"

	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/swiss"
)

// Message is an error, a warning or a note. What does not apply is "", 0 or [].
type Message struct {
	// Code is that of the [swiss.Fault] or [swiss.Note]. An error that has none, such
	// as a context's or a database's, gets "other" and keeps its own text.
	Code swiss.Code `json:"code"`
	// Text is the place and the cause, with the players by name. Its wording may change.
	Text    string       `json:"text"`
	Warning bool         `json:"warning"` // a fault that the rules allow
	Reason  swiss.Reason `json:"reason"`  // of a note
	Players []Player     `json:"players"` // whom it concerns
	Article string       `json:"article"` // the rule, such as "DOT 3.2.2"
	Round   int          `json:"round"`
	Field   string       `json:"field"` // a struct field, JSON path or column name
	Line    int          `json:"line"`  // in a file
	Got     string       `json:"got"`   // the offending value
	Want    string       `json:"want"`  // the value or bound that the rule asks for
}

const otherError swiss.Code = "other"

// Faults returns a message for each fault of any error, however it was wrapped or
// joined, and none for nil. It also takes a [swiss.Faults] with warnings, such as
// that of [swiss.Event.Check]. A [swiss.Fault] with a code of the app's own keeps its
// message in every language.
func (v View) Faults(err error) []Message {
	s := v.speaker()
	return each(faultsOf(err), func(f *swiss.Fault) Message {
		bare := *f
		bare.Warning, bare.Article = false, "" // they have keys of their own
		text := f.Message
		if f.Code != otherError {
			// The speaker takes a message that it does not know for English. Under a
			// code that it does not know either, the words are the app's own.
			text = strings.Replace(s.Fault(&bare), s.Say("in-english", string(f.Code), f.Message), f.Message, 1)
		}
		return Message{
			Code: f.Code, Text: text, Warning: f.Warning, Players: each(f.Players, v.player), Article: f.Article,
			Round: f.Round, Field: f.Field, Line: f.Line, Got: f.Got, Want: f.Want,
		}
	})
}

// faultsOf walks an error's whole tree, where errors.As would stop at its first branch.
func faultsOf(err error) swiss.Faults {
	switch e := err.(type) { //nolint:errorlint // it unwraps by itself
	case nil:
		return nil
	case *swiss.Fault:
		if e == nil {
			return nil
		}
		return swiss.Faults{e}
	case swiss.Code:
		return swiss.Faults{{Code: e}}
	case interface{ Unwrap() []error }:
		var all swiss.Faults
		for _, branch := range e.Unwrap() {
			all = append(all, faultsOf(branch)...)
		}
		return all
	}
	if _, wrapsFault := errors.AsType[*swiss.Fault](err); wrapsFault && errors.Unwrap(err) != nil {
		return faultsOf(errors.Unwrap(err))
	}
	// A custom pairer may wrap a bare code in words of its own.
	code, ok := errors.AsType[swiss.Code](err)
	if !ok {
		code = otherError
	}
	return swiss.Faults{{Code: code, Message: err.Error()}}
}

// Notes returns a message for each note of a draft.
func (v View) Notes(notes []swiss.Note) []Message {
	s := v.speaker()
	return each(notes, func(n swiss.Note) Message {
		m := Message{Code: n.Code, Reason: n.Reason, Players: each(n.Players, v.player), Article: n.Article}
		n.Article = ""
		m.Text = s.Note(n)
		return m
	})
}

func (v View) speaker() rulebook.Speaker {
	s := wording.In(v.Language)
	s.Names = v.name
	return rulebook.Speaker{Speaker: s}
}
