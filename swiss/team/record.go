package team

import (
	"fmt"
	"maps"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Record is all the facts of an event as plain lists. [Event.Record] takes an event
// apart; [FromRecord] builds one, also one that was paired elsewhere.
type Record struct {
	Rules Rules  `json:"rules"`
	Teams []Team `json:"teams"` // in order of entry
	// Swiss holds the teams' rounds: the matches as its Games, byes, moves,
	// adjustments and the cut. Its Rules and Players are not used. A match that has
	// Boards may be left pending; if not, it must have the result that they give.
	Swiss   swiss.Record `json:"swiss"`
	LineUps []LineUp     `json:"lineUps,omitempty"`
	// Boards holds the results of boards, by the players' IDs. Table is the board's
	// number, and may be left 0.
	Boards []swiss.Game `json:"boards,omitempty"`
}

// LineUp is who sits on each board for a team in a round; "" is nobody.
type LineUp struct {
	Round   int        `json:"round"`
	Team    swiss.ID   `json:"team"`
	Players []swiss.ID `json:"players"`
}

// Record returns a copy of the event's facts, each list in order of rounds.
func (e *Event) Record() Record {
	rec := Record{Rules: e.Rules(), Swiss: e.teams.Record()}
	for _, p := range rec.Swiss.Players {
		rec.Teams = append(rec.Teams, e.team(p))
	}
	rec.Swiss.Rules, rec.Swiss.Players = swiss.Rules{}, nil
	for i, r := range e.rounds {
		for _, team := range slices.Sorted(maps.Keys(r.lineUps)) {
			rec.LineUps = append(rec.LineUps, LineUp{i + 1, team, slices.Clone(r.lineUps[team])})
			s := r.sheets[team]
			if s == nil || s.teams[0] != team {
				continue
			}
			for board, result := range s.boards {
				if result.Outcome != swiss.Pending && result.First+result.Second != "" {
					rec.Boards = append(rec.Boards, swiss.Game{Round: i + 1, Table: board + 1, Result: result})
				}
			}
		}
	}
	return rec
}

// FromRecord builds an event from its facts. It refuses facts that contradict one
// another, and takes the pairings as they are.
func FromRecord(rec Record) (*Event, error) { return fromRecord(rec, false) }

// fromRecord can also rescore: let the boards overrule the results of their matches.
func fromRecord(rec Record, rescore bool) (*Event, error) {
	if err := rec.Rules.Validate(); err != nil {
		return nil, err
	}
	among := &rec.Rules.Swiss
	e := &Event{rules: rec.Rules, noDraws: among.NoDraws, finalResults: among.FinalResults, gamePointsFirst: among.GamePointsFirst}
	e.rules.Swiss = swiss.Rules{}
	e.rules = core.CloneCompact(e.rules)
	if len(rec.Teams) > maxTeams {
		return nil, core.Limit("teams", len(rec.Teams), maxTeams)
	}
	derived := rec.Swiss
	derived.Rules, derived.Players = rec.Rules.derived(), entrants(rec.Teams)
	teams, err := swiss.FromRecord(derived)
	if faults := slices.Concat(core.FaultsOf(err), core.FaultsOf(e.checkRosters(rec.Teams...))); len(faults) > 0 {
		return nil, faults
	}
	e.teams = *teams
	e.setRosters(rec.Teams...)
	if err := e.addLineUps(rec.LineUps); err != nil {
		return nil, err
	}
	if err := e.addBoards(rec.Boards); err != nil {
		return nil, err
	}
	if err := e.scoreMatches(derived, rescore); err != nil {
		return nil, err
	}
	return e, nil
}

// mostFaults stops a list of faults from outgrowing the record.
const mostFaults = 1000

func (e *Event) addLineUps(lineUps []LineUp) error {
	var faults core.Collector
	for i := 0; i < len(lineUps) && len(faults) < mostFaults; i++ {
		l := lineUps[i]
		players, err := e.checkLineUp(l)
		switch {
		case err != nil:
			faults.Nest(fmt.Sprintf("LineUps[%d]", i), err)
		case e.round(l.Round).lineUps[l.Team] != nil:
			faults.Add(core.Faultf(swiss.ErrRepeatedPlayer, "%s has two line-ups", l.Team).For(l.Team).InRound(l.Round))
		case e.round(l.Round).lineUps == nil:
			e.ownRound(l.Round).lineUps[l.Team] = players
		default:
			e.round(l.Round).lineUps[l.Team] = players
		}
	}
	return faults.Err()
}

func (e *Event) addBoards(boards []swiss.Game) error {
	byRound := map[int][]swiss.Result{}
	for _, g := range boards {
		byRound[g.Round] = append(byRound[g.Round], g.Result)
	}
	for _, round := range slices.Sorted(maps.Keys(byRound)) {
		matches := e.matchesByTeam(round)
		if len(matches) == 0 || round > swiss.MaxRounds {
			return notPaired(round)
		}
		sheets, err := e.fillSheets(round, matches, byRound[round], false)
		if err != nil {
			return err
		}
		e.ownRound(round)
		for _, s := range sheets {
			if !s.isBlank() {
				e.store(round, s)
			}
		}
	}
	for _, g := range boards {
		team := e.teamOf[max(g.First, g.Second)]
		if lineUp := e.round(g.Round).lineUps[team]; g.Table != 0 && lineUp != nil && slices.Index(lineUp, max(g.First, g.Second)) != g.Table-1 {
			return core.Faultf(swiss.ErrInvalid, "%q and %q are not on board %d", g.First, g.Second, g.Table).For(g.First, g.Second).InRound(g.Round)
		}
	}
	return nil
}

// scoreMatches checks every match against its boards, or a total against the rules,
// and gives those that are pending the result of their boards.
func (e *Event) scoreMatches(derived swiss.Record, rescore bool) error {
	var faults core.Collector
	// score returns the result that a match must have.
	score := func(round int, had swiss.Result, mayChange bool) swiss.Result {
		s := e.round(round).sheets[had.First]
		if s == nil {
			if f := e.checkTotal(round, had); f != nil && len(faults) < mostFaults {
				faults.Add(f.InRound(round))
			}
			return had
		}
		want := e.resultOf(round, s, had)
		if want.Excused = want.Excused && round <= e.Round(); want != had && !mayChange && len(faults) < mostFaults {
			faults.Add(core.Faultf(swiss.ErrInvalid, "the result of %s against %s is not that of its boards", had.First, had.Second).For(had.First, had.Second).InRound(round))
		}
		return want
	}
	changed := false
	derived.Games = slices.Clone(derived.Games)
	for i, g := range derived.Games {
		derived.Games[i].Result = score(g.Round, g.Result, rescore || g.Outcome == swiss.Pending)
		changed = changed || derived.Games[i] != g
	}
	for round := e.Round() + 1; round <= e.lastRound(); round++ {
		for _, g := range e.games(round) {
			score(round, g.Result, false)
		}
	}
	if faults != nil || !changed {
		return faults.Err()
	}
	teams, err := swiss.FromRecord(derived)
	if err == nil {
		e.teams = *teams
	}
	return err
}

// lastRound returns the last round that has matches, or will in the cut.
func (e *Event) lastRound() int {
	if cut := e.teams.Bracket(); cut != nil {
		return e.Round() + cut.Rounds()
	}
	return e.Round()
}
