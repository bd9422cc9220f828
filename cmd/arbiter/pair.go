package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
	"github.com/arbiter/arbiter/swiss/team"
)

type pairCommand struct {
	Event string `arg:"" help:"The event so far. For round 1, a games table with only its header, and --list."`
	setupFlags
	Append  bool `help:"Write the round into the games table or the .json, for its results to be typed there."`
	Round   int  `placeholder:"N" help:"Print a round that has been paired again."`
	Explain bool `help:"Say why each float, bye and denied preference came about."`
	roundFlags
}

// roundFlags are the director's wishes for the next round.
type roundFlags struct {
	Pin        []string `group:"This round" sep:"none" placeholder:"A,B" help:"These two must meet. It can be repeated."`
	Bye        string   `group:"This round" placeholder:"ID" help:"This player has the pairing bye."`
	HalfBye    []string `group:"This round" sep:"none" placeholder:"ID" help:"This player sits out, for the points of a draw."`
	Absent     []string `group:"This round" sep:"none" placeholder:"ID" help:"This player sits out, for no points."`
	Enter      []string `group:"This round" sep:"none" placeholder:"ID" help:"This player enters late."`
	Withdraw   []string `group:"This round" sep:"none" placeholder:"ID" help:"This player leaves the event."`
	Disqualify []string `group:"This round" sep:"none" placeholder:"ID" help:"This player is expelled, and takes no place."`
	Reenter    []string `group:"This round" sep:"none" placeholder:"ID" help:"This player comes back, or is readmitted after a penalty bye."`
}

func (c *pairCommand) Run(s *session) error {
	u, err := s.prepare(c.setupFlags, toContinue)
	if err != nil {
		return err
	}
	u.tablesByRow = true
	src, err := c.load(s)
	if err != nil {
		return err
	}
	ev, err := s.read(src, u)
	if err != nil {
		return err
	}
	if ev, err = c.enter(ev, src, u); err != nil {
		return inFile(c.Event, err)
	}
	if ev, err = s.setUp(src, ev, u); err != nil {
		return err
	}
	if c.Round != 0 && c.Round != ev.Round()+1 {
		return c.printAgain(s, ev)
	}
	s.noteNoRules(src, u)
	request, err := c.request(ev)
	if err != nil {
		return inFile(c.Event, err)
	}
	draft, err := ev.Pair(s.ctx, request)
	if err != nil {
		return inFile(c.Event, err)
	}
	switch {
	case len(ev.Players()) == 0:
		s.warn(c.Event, swiss.Faults{core.Warningf(swiss.ErrMissingPlayer, "the event has no players; --list names the entrants")})
	case len(draft.Pairs)+len(draft.Byes) == 0:
		s.warn(c.Event, swiss.Faults{core.Warningf(swiss.ErrMissingPlayer, "nobody is left to pair: everyone has withdrawn or has a bye").InRound(draft.Round)})
	}
	if c.Append {
		if err := s.appendRound(src, ev.Clone(), draft); err != nil {
			return inFile(c.Event, err)
		}
	}
	return s.printDraft(ev, draft, c.Explain)
}

// load reads the event's file. To append to, an empty one is a new games table.
func (c *pairCommand) load(s *session) (source, error) {
	src, err := s.load(c.Event)
	switch {
	case err != nil || !c.Append:
		return src, err
	case src.kind != tableFile && src.kind != jsonFile:
		return src, fmt.Errorf("--append writes into a games table or a .json; convert %s to one first", c.Event)
	case src.kind == jsonFile || len(bytes.TrimSpace(src.data)) > 0:
		return src, nil
	}
	var header bytes.Buffer
	_, err = sheet.WriteGames(&header, tableFormat(c.Event), new(swiss.Event))
	src.data = header.Bytes()
	return src, err
}

func tableFormat(path string) sheet.Format {
	return map[string]sheet.Format{".tsv": sheet.TSV, ".xlsx": sheet.XLSX}[extension(path)]
}

// enter adds the late entries. In a table they take the place in the order of entry
// that the next call will read from their rows.
func (f roundFlags) enter(ev *swiss.Event, src source, u setup) (*swiss.Event, error) {
	for _, id := range f.Enter {
		player := swiss.Player{ID: swiss.ID(table.Clean(id))}
		if _, listed := u.lists.entrants.Players.Find(player.ID); listed {
			continue // the list enters them
		}
		if err := ev.Enter(player); err != nil {
			return nil, err
		}
	}
	if f.Enter == nil || src.kind != tableFile {
		return ev, nil
	}
	rec := ev.Record()
	unlisted := rec.Players[len(u.lists.entrants.Players):]
	copy(unlisted, sheet.ListOf(unlisted).Entrants())
	return swiss.FromRecord(rec)
}

// request records the comings and goings in the event, and returns the pins.
func (f roundFlags) request(ev *swiss.Event) (request swiss.Request, err error) {
	players := ev.Players()
	grant := func(kind swiss.ByeKind) func(swiss.ID) error {
		return func(id swiss.ID) error { return ev.GrantBye(ev.Round()+1, id, kind) }
	}
	if len(ev.Outstanding()) > 0 { // Pair will say so; leaving now would hide it with a forfeit
		f.Withdraw, f.Disqualify = nil, nil
	}
	for _, change := range []struct {
		flag   string
		values []string
		apply  func(swiss.ID) error
	}{
		{"--reenter", f.Reenter, ev.Reenter}, {"--withdraw", f.Withdraw, ev.Withdraw}, {"--disqualify", f.Disqualify, ev.Disqualify},
		{"--half-bye", f.HalfBye, grant(swiss.HalfBye)}, {"--absent", f.Absent, grant(swiss.ZeroBye)},
	} {
		for _, value := range change.values {
			ids, err := namedPlayers(change.flag, value, players)
			for _, id := range ids {
				err = cmp.Or(err, change.apply(id))
			}
			if err != nil {
				return request, err
			}
		}
	}
	return f.pins(players)
}

func (f roundFlags) pins(players []swiss.Player) (request swiss.Request, err error) {
	for _, pin := range f.Pin {
		ids, err := namedPlayers("--pin", pin, players)
		if err != nil || len(ids) != 2 {
			return request, cmp.Or(err, errors.New("--pin takes two players, as in A,B"))
		}
		request.Pinned = append(request.Pinned, swiss.Pair{First: ids[0], Second: ids[1]})
	}
	if f.Bye != "" {
		ids, err := namedPlayers("--bye", f.Bye, players)
		if err != nil || len(ids) != 1 {
			return request, cmp.Or(err, errors.New("--bye takes one player"))
		}
		request.Bye = ids[0]
	}
	return request, nil
}

// appendRound starts a round, and writes it into the event's own file.
func (s *session) appendRound(src source, ev *swiss.Event, draft swiss.Draft) error {
	if len(draft.Pairs)+len(draft.Byes) == 0 {
		return core.Faultf(swiss.ErrInvalid, "there is no round to append")
	}
	if err := ev.Start(draft); err != nil {
		return err
	}
	var out bytes.Buffer
	var err error
	switch {
	case src.kind == tableFile:
		err = sheet.AppendRound(&out, src.reader(), ev)
	case src.teams != nil:
		var teams *team.Event
		if teams, err = src.withBoards(ev); err == nil {
			err = writeJSON(&out, teams)
		}
	default:
		err = writeJSON(&out, ev)
	}
	if err != nil {
		return err
	}
	if s.allowRewriting(src.path); !isRegular(src.path) {
		return core.Faultf(swiss.ErrUnsupported, "--append needs a file, not a stream")
	}
	return s.write(safefile.File{Path: src.path, Data: out.Bytes()})
}

// printAgain prints a round that has started as it was printed when it was paired.
func (c *pairCommand) printAgain(s *session, ev *swiss.Event) error {
	if c.Append || c.Explain || !reflect.ValueOf(c.roundFlags).IsZero() {
		return errors.New("--round prints a round as it stands, so takes no --append, --explain or flag of the next round")
	}
	if c.Round < 1 || c.Round > ev.Round() {
		return inFile(c.Event, core.Faultf(swiss.ErrNotPaired, "--round is from 1 to %d, the next to be paired", ev.Round()+1))
	}
	draft := swiss.Draft{Round: c.Round, Pairs: []swiss.Pair{}}
	for _, g := range ev.Games(c.Round) {
		draft.Pairs = append(draft.Pairs, swiss.Pair{Table: g.Table, First: g.First, Second: g.Second})
	}
	draft.Byes = slices.DeleteFunc(ev.Byes(c.Round), isGranted)
	return s.printDraft(ev, draft, false)
}

// isGranted reports whether a bye was settled before the pairing.
func isGranted(bye swiss.Bye) bool { return bye.Kind != swiss.PairingBye && bye.Kind != swiss.Rest }

func (s *session) printDraft(ev *swiss.Event, draft swiss.Draft, explain bool) error {
	who := s.namer(ev)
	g := newGrid("table", "player1", "player2")
	g.heading = s.heading(s.phrase("Round %d", draft.Round), ev.Rules(), draft.Round)
	last := 0
	for _, p := range draft.Pairs {
		g.add(table.Int(p.Table), who(p.First), who(p.Second))
		last = p.Table
	}
	for i, bye := range draft.Byes {
		if s.format == formatText {
			g.add(table.Cell{}, who(bye.Player), table.Keyword("("+s.byeName(bye.Kind)+")"))
		} else {
			g.add(table.Int(last+1+i), who(bye.Player), table.Cell{})
		}
	}
	for _, bye := range ev.Byes(draft.Round) {
		if isGranted(bye) {
			s.say(s.phrase("round %d: %s is not paired, having a %s", draft.Round, bye.Player, s.byeName(bye.Kind)))
		}
	}
	for _, w := range draft.Waivers {
		s.warn("", swiss.Faults{core.Warningf(w.Code, "no pairing avoids the fault %s of %s", string(w.Code), someOf(w.Players)).InRound(draft.Round)})
	}
	if !explain {
		draft.Notes = nil
	}
	for _, note := range draft.Notes {
		if s.lang.isEnglish() {
			g.explain("%v", note)
		} else {
			g.explain("%s", s.describer().Note(note))
		}
	}
	return answer(s, g, draft)
}

func (s *session) byeName(kind swiss.ByeKind) string {
	if s.lang.isEnglish() {
		return kind.String() + " bye"
	}
	return s.lang.speaker().Say("command/bye/" + kind.String())
}
