package main

import (
	"bytes"
	"cmp"
	"regexp"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/swiss/trf"
)

// The calls work on a swiss.Event, which for a team event is the derived one. What
// needs the boards puts that event back among them, with source.withBoards.

var teamFormat = regexp.MustCompile(`"format"\s*:\s*"arbiter\\?/team"`)

func hasTeams(data []byte, kind fileKind) bool {
	return kind == trfFile && trf.HasTeams(data) || kind == jsonFile && bytes.Contains(data, []byte(`/team"`)) && teamFormat.Match(data)
}

// decodeTeams reads a team event into src.teams, and returns its event of teams.
func decodeTeams(src source, setup trf.Setup) (ev *swiss.Event, warnings swiss.Faults, err error) {
	var teams *team.Event
	if src.kind == trfFile {
		teams, warnings, err = trf.ReadTeams(src.reader(), setup)
	} else {
		teams, err = team.Load(src.data)
	}
	if err != nil {
		return nil, nil, err
	}
	*src.teams = *teams
	return teams.Swiss(), warnings, nil
}

// withBoards returns the team event of a file, with an event of its teams that has been
// set up or played on in place of its own.
func (src source) withBoards(ev *swiss.Event) (*team.Event, error) {
	rec := src.teams.Record()
	rec.Swiss, rec.Teams = ev.Record(), nil
	rules := rec.Swiss.Rules
	// A rule set for individuals keeps its own defaults, which are not those for teams.
	if s := &rules.Scoring; s.Win == 0 && s.Draw == 0 && s.Loss == 0 {
		s.Win, s.Draw = swiss.Point, swiss.HalfPoint
	}
	rules.Scoring.PairingBye, rules.Pairer = cmp.Or(rules.Scoring.PairingBye, new(rules.Scoring.Win)), rules.PairerFor(0)
	if len(rules.Seeding) == 0 {
		rules.Seeding = []swiss.Seeding{{Order: swiss.ByRating}}
	}
	rules.GamePoints = nil
	rec.Rules.Swiss = rules
	for _, p := range rec.Swiss.Players {
		t, _ := src.teams.Team(p.ID)
		t.ID, t.Name, t.Rating, t.Table, t.Groups, t.Details = p.ID, p.Name, p.Rating, p.Table, p.Groups, p.Details
		rec.Teams = append(rec.Teams, t)
	}
	return team.FromRecord(rec)
}

// encodeFrom is encode for an event that was read from a file, which may hold its boards.
func (s *session) encodeFrom(src source, path string, ev *swiss.Event) (files []safefile.File, warnings swiss.Faults, err error) {
	if src.teams == nil {
		return s.encode(path, ev)
	}
	teams, err := src.withBoards(ev)
	if err != nil {
		return nil, nil, err
	}
	var buf bytes.Buffer
	switch kindOfName(path) {
	case jsonFile:
		err = writeJSON(&buf, teams)
	case trfFile:
		warnings, err = trf.WriteTeams(&buf, teams)
	default:
		err = core.Faultf(swiss.ErrUnsupported, "only a .trf or a .json can hold a team event")
	}
	return []safefile.File{{Path: path, Data: buf.Bytes()}}, warnings, err
}
