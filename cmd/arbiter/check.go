package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
)

type checkCommand struct {
	Events []string `arg:"" name:"event" help:"The events."`
	setupFlags
	LegalOnly bool `help:"Ask only whether each round was legal, not whether the rules would have paired it so."`
}

// checked is what was found in one file.
type checked struct {
	File   string       `json:"file"`
	Rounds int          `json:"rounds"` // the number checked
	Faults swiss.Faults `json:"faults"`

	legalOnly bool
}

// Run goes on past a file that it cannot read, and ends with the worst status.
func (c *checkCommand) Run(s *session) error {
	u, err := s.prepare(c.setupFlags, asPlayed)
	if err != nil {
		return err
	}
	results, worst := []checked{}, exitDone
	for _, path := range c.Events {
		result, err := c.check(s, path, u)
		if worst = max(worst, s.status(err)); err == nil {
			results = append(results, result)
		}
	}
	return reported(max(worst, s.status(s.printChecks(results))))
}

func (c *checkCommand) check(s *session, path string, u setup) (checked, error) {
	src, ev, err := s.openWith(path, u)
	if err != nil {
		return checked{}, err
	}
	result, err := s.checkRounds(path, ev, 1, ev.Round())
	rules, found := ev.Rules(), len(result.Faults)
	differs := func(f *swiss.Fault) bool { return f.Code == swiss.ErrDiffers || f.Code == swiss.ErrWrongColours }
	switch {
	case c.LegalOnly:
		result.legalOnly, result.Faults = true, slices.DeleteFunc(result.Faults, differs)
	case u.Seed == nil && u.stored == nil && src.kind != jsonFile:
		// Without the seed, one draw by lot is as good as another.
		result.Faults = slices.DeleteFunc(result.Faults, func(f *swiss.Fault) bool { return differs(f) && pairsByLot(rules.PairerFor(f.Round)) })
		if len(result.Faults) < found {
			s.warn(path, swiss.Faults{core.Warningf(swiss.ErrAmbiguous, "rounds paired at random are checked only for rematches, bans and byes, unless --seed is given")})
		}
	}
	if len(result.Faults) > 0 {
		s.warnOfNoRules(src, u)
	}
	return result, err
}

func (s *session) checkRounds(path string, ev *swiss.Event, first, last int) (checked, error) {
	result := checked{File: path, Faults: swiss.Faults{}}
	for round := first; round <= last; round++ {
		faults, err := ev.CheckRound(s.ctx, round)
		if err != nil {
			return checked{}, inFile(path, err)
		}
		result.Rounds, result.Faults = result.Rounds+1, append(result.Faults, faults...)
	}
	return result, nil
}

func (s *session) printChecks(results []checked) error {
	g := newGrid("file", "round", "code", "message", "article")
	var text strings.Builder
	for _, r := range results {
		switch {
		case len(r.Faults) > 0:
		case r.legalOnly:
			fmt.Fprintln(&text, plain(s.phrase("%s: every round is legal (rounds checked: %d)", r.File, r.Rounds)))
		default:
			fmt.Fprintln(&text, plain(s.phrase("%s: no difference (rounds checked: %d)", r.File, r.Rounds)))
		}
		for _, f := range r.Faults {
			message := f.Message
			if !s.lang.isEnglish() {
				message = s.lang.speaker().Cause(f)
			}
			g.add(table.Text(r.File), table.Int(f.Round), table.Keyword(string(f.Code)), table.Text(message), table.Text(f.Article))
			line := *f
			line.File, line.Warning = r.File, false
			fmt.Fprintln(&text, plain(s.describe(&line)))
		}
	}
	var err error
	if s.format == formatText {
		_, err = fmt.Fprint(s.out, text.String())
	} else {
		err = answer(s, g, results)
	}
	if err == nil && len(g.rows) > 0 {
		return reported(exitNoPairing)
	}
	return err
}
