package main

import (
	"errors"
	"io"
	"slices"

	"github.com/arbiter/arbiter/internal/engine"
	"github.com/arbiter/arbiter/swiss"
)

// isEngineCall recognises the calls of BBP Pairings and JaVaFo. Their optional
// arguments are beyond the flag parser.
func isEngineCall(args []string) bool {
	args, _ = cutFlag(args, "--format", "")
	args, _ = cutFlag(args, "--lang", "")
	return engine.IsCall(args)
}

// engineCall answers as arbiter-engine does, but reports a check like "arbiter
// check", and can give a pairing as JSON.
func (s *session) engineCall(args []string) error {
	args, code := cutFlag(args, "--lang", "en")
	if err := s.lang.UnmarshalText([]byte(code)); err != nil {
		return err
	}
	args, name := cutFlag(args, "--format", string(formatText))
	if s.format = format(name); !slices.Contains([]format{formatText, formatCSV, formatJSON}, s.format) {
		return errors.New("--format is text, csv or json")
	}
	call, err := engine.Parse(args)
	if errors.Is(err, engine.ErrUsage) {
		return reworded{err, s.describe(err) + "\n" + engine.Usage("arbiter")}
	} else if err != nil {
		return err
	}
	e := engine.Engine{Release: release, Out: s.out, Warn: s.warn, Report: s.reportRounds}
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
