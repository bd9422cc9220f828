package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/engine"
	"github.com/arbiter/arbiter/swiss"
)

// isEngineCall recognises the calls of BBP Pairings and JaVaFo. Their optional
// arguments are beyond the flag parser.
func isEngineCall(args []string) bool {
	args, _ = cutFormat(args)
	return engine.IsCall(args)
}

// cutFormat returns a copy of args without --format, and its value.
func cutFormat(args []string) (rest []string, f format) {
	f = formatText
	for i := 0; i < len(args); i++ {
		if value, ok := strings.CutPrefix(args[i], "--format="); ok {
			f = format(value)
		} else if args[i] == "--format" && i+1 < len(args) {
			i++
			f = format(args[i])
		} else {
			rest = append(rest, args[i])
		}
	}
	return rest, f
}

// engineCall answers as arbiter-engine does, but reports a check like "arbiter
// check", and can give a pairing as JSON.
func (s *session) engineCall(args []string) error {
	if args, s.format = cutFormat(args); !slices.Contains([]format{formatText, formatCSV, formatJSON}, s.format) {
		return errors.New("--format is text, csv or json")
	}
	call, err := engine.Parse(args)
	if errors.Is(err, engine.ErrUsage) {
		return fmt.Errorf("%w\n%s", err, engine.Usage("arbiter"))
	} else if err != nil {
		return err
	}
	e := engine.Engine{Release: func() string { return "arbiter " + version() }, Out: s.out, Warn: s.warn, Report: s.reportRounds}
	if s.format == formatJSON { // text and CSV are both the answer file
		e.Answer = func(w io.Writer, ev *swiss.Event, draft swiss.Draft) error {
			redirected := *s
			redirected.out = w
			return redirected.printDraft(ev, draft, false)
		}
	}
	return e.Run(s.ctx, call)
}

func (s *session) reportRounds(path string, ev *swiss.Event, first, last int) error {
	result, err := s.checkRounds(path, ev, first, last)
	if err != nil {
		return err
	}
	return s.printChecks([]checked{result})
}
