package team

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss"
)

// Team is an entrant. Only the ID is needed; the fields before Players are those
// of [swiss.Player]. A team and a player may have the same ID.
type Team struct {
	ID      swiss.ID          `json:"id"`
	Name    string            `json:"name,omitempty"`
	Rating  int               `json:"rating,omitempty"`
	Table   int               `json:"table,omitempty"`
	Groups  []string          `json:"groups,omitempty"`
	Details map[string]string `json:"details,omitempty"`
	// Players is the roster in board order, reserves last. A player is in one team.
	// An event that takes only totals needs none.
	Players []swiss.Player `json:"players,omitempty"`
}

func (t Team) entrant() swiss.Player {
	return swiss.Player{ID: t.ID, Name: t.Name, Rating: t.Rating, Table: t.Table, Groups: t.Groups, Details: t.Details}
}

func entrants(teams []Team) []swiss.Player {
	list := make([]swiss.Player, len(teams))
	for i, t := range teams {
		list[i] = t.entrant()
	}
	return list
}

func (e *Event) team(p swiss.Player) Team {
	return Team{
		ID: p.ID, Name: p.Name, Rating: p.Rating, Table: p.Table, Groups: p.Groups, Details: p.Details,
		Players: core.CloneCompact(e.rosters[p.ID]),
	}
}

// Team returns the team with an ID, and whether there is one.
func (e *Event) Team(id swiss.ID) (Team, bool) {
	p, ok := e.teams.Player(id)
	return e.team(p), ok
}

// Teams returns every team, withdrawn or not, in the order of the pairing numbers.
func (e *Event) Teams() []Team {
	var teams []Team
	for _, p := range e.teams.Players() {
		teams = append(teams, e.team(p))
	}
	return teams
}

// Enter adds teams from the next round on, all or none.
func (e *Event) Enter(teams ...Team) error {
	if e.rules.Boards == 0 {
		return e.rules.Validate()
	}
	enter := func(ev *swiss.Event) error { return ev.Enter(entrants(teams)...) }
	return e.changeTeams(enter, e.checkRosters(teams...), teams...)
}

// Update replaces what is known of the team with t's ID, its roster included. A
// player who is in a line-up cannot leave it.
func (e *Event) Update(t Team) error {
	update := func(ev *swiss.Event) error { return ev.Update(t.entrant()) }
	return e.changeTeams(update, cmp.Or(e.checkRosters(t), e.checkStillListed(t)), t)
}

// checkStillListed makes sure that a new roster has everyone in the team's line-ups.
func (e *Event) checkStillListed(t Team) error {
	listed := map[swiss.ID]bool{"": true} // an empty board
	for _, p := range t.Players {
		listed[p.ID] = true
	}
	for i, r := range e.rounds {
		for _, player := range r.lineUps[t.ID] {
			if !listed[player] {
				return core.Faultf(swiss.ErrStarted, "%s is in a line-up, so must stay on the roster", player).For(player).InRound(i + 1)
			}
		}
	}
	return nil
}

// Remove strikes out a team that has never been paired, with its line-ups.
func (e *Event) Remove(team swiss.ID) error {
	if err := e.teams.Remove(team); err != nil {
		return err
	}
	e.setRosters(Team{ID: team})
	delete(e.rosters, team)
	for _, r := range e.rounds {
		delete(r.lineUps, team)
	}
	return nil
}

// changeTeams makes a change to the derived event and sets some rosters, unless those
// are at fault. It works in place, as a copy for each team would take quadratic time.
func (e *Event) changeTeams(change func(*swiss.Event) error, rosterFault error, teams ...Team) error {
	if rosterFault != nil {
		return cmp.Or(change(e.teams.Clone()), rosterFault) // a team's own faults come first
	}
	if err := change(&e.teams); err != nil {
		return err
	}
	e.setRosters(teams...)
	return nil
}

// checkRosters judges the players of some teams, in place of those that they have.
func (e *Event) checkRosters(teams ...Team) error {
	replaced, teamCount, playerCount := map[swiss.ID]bool{}, len(e.rosters), len(e.teamOf)
	for _, t := range teams {
		old, known := e.rosters[t.ID]
		if !known {
			teamCount++
		}
		replaced[t.ID], playerCount = true, playerCount+len(t.Players)-len(old)
	}
	if playerCount > maxPlayers {
		return core.Limit("players", playerCount, maxPlayers)
	}
	if teamCount > maxTeams {
		return core.Limit("teams", teamCount, maxTeams)
	}
	if f := e.checkSeats(teamCount, len(e.rounds)); f != nil {
		return f
	}
	var faults core.Collector
	var players []swiss.Player
	newTeamOf := map[swiss.ID]swiss.ID{}
	for _, t := range teams {
		for _, p := range t.Players {
			other, taken := e.teamOf[p.ID]
			if !taken || replaced[other] {
				other, taken = newTeamOf[p.ID]
			}
			switch {
			case !taken:
				newTeamOf[p.ID], players = t.ID, append(players, p)
			case other == t.ID:
				faults.Add(core.Faultf(swiss.ErrRepeatedPlayer, "%s is entered twice", p.ID).For(p.ID))
			default:
				faults.Add(core.Faultf(swiss.ErrRepeatedPlayer, "%s is in two teams, %s and %s", p.ID, other, t.ID).For(p.ID))
			}
		}
	}
	_, err := swiss.New(swiss.Rules{}, players) // judges each player's own fields
	faults.Add(core.FaultsOf(err)...)
	return faults.Err()
}

// setRosters gives teams their players. It leaves the rosters and the line-ups in maps
// of the event's own.
func (e *Event) setRosters(teams ...Team) {
	if e.cloned == nil || e.cloned.Load() {
		rosters, teamOf := map[swiss.ID][]swiss.Player{}, map[swiss.ID]swiss.ID{}
		maps.Copy(rosters, e.rosters)
		maps.Copy(teamOf, e.teamOf)
		e.rosters, e.teamOf, e.cloned = rosters, teamOf, new(atomic.Bool)
		for i := range e.rounds {
			e.rounds[i].lineUps = maps.Clone(e.rounds[i].lineUps)
		}
	}
	for _, t := range teams {
		for _, p := range e.rosters[t.ID] {
			delete(e.teamOf, p.ID)
		}
		for _, p := range t.Players {
			e.teamOf[p.ID] = t.ID
		}
		e.rosters[t.ID] = core.CloneCompact(t.Players)
	}
}

// checkSeats bounds the memory of line-ups and sheets, which a short record could
// otherwise make large.
func (e *Event) checkSeats(teams, rounds int) *swiss.Fault {
	if seats := teams * e.rules.Boards * rounds; seats > maxSeats {
		return core.Limit("teams times boards times rounds", seats, maxSeats)
	}
	return nil
}

func (e *Event) checkTeam(id swiss.ID) *swiss.Fault {
	if _, ok := e.rosters[id]; !ok {
		return core.Faultf(swiss.ErrUnknownPlayer, "no team has the ID %q", id).For(id)
	}
	return nil
}

// LineUp returns who sits on each board for a team in a round, with "" for an empty
// board. Unless one was set, it is the top of the roster; the first result on a
// board fixes it. It is nil for an unknown team.
func (e *Event) LineUp(round int, team swiss.ID) []swiss.ID {
	if e.checkTeam(team) != nil {
		return nil
	}
	if set := e.round(round).lineUps[team]; set != nil {
		return slices.Clone(set)
	}
	lineUp := make([]swiss.ID, e.rules.Boards)
	for board, p := range e.rosters[team][:min(len(lineUp), len(e.rosters[team]))] {
		lineUp[board] = p.ID
	}
	return lineUp
}

// SetLineUp seats players of a team for a round, past or to come, from board 1 on
// and in any order of the roster. A board that has "" or is left over is empty, and
// is forfeited. Changing the player on a board whose game has a result is
// [swiss.ErrReported].
func (e *Event) SetLineUp(round int, team swiss.ID, players ...swiss.ID) error {
	lineUp, err := e.checkLineUp(LineUp{round, team, players})
	if err != nil {
		return err
	}
	return e.change(func(next *Event) error {
		r := next.ownRound(round)
		r.lineUps[team] = lineUp
		old := r.sheets[team]
		if old == nil {
			return nil
		}
		s := next.newSheet(round, old.teams)
		for i, board := range old.boards {
			if teamsOf(board) == teamsOf(s.boards[i]) {
				s.boards[i] = board
			} else if isGame(board) && board.Outcome != swiss.Pending {
				return core.Faultf(swiss.ErrReported, "%s against %s has a result; take it back first", board.First, board.Second).For(board.First, board.Second).InRound(round)
			}
		}
		return next.settle(round, next.matchesByTeam(round)[team], s, true)
	})
}

// checkLineUp returns a line-up with an entry for every board.
func (e *Event) checkLineUp(l LineUp) ([]swiss.ID, error) {
	if f := e.checkTeam(l.Team); f != nil {
		return nil, f
	}
	if l.Round < 1 || l.Round > swiss.MaxRounds {
		return nil, core.Faultf(swiss.ErrInvalid, "the event has no round %d", l.Round).InRound(l.Round)
	}
	if f := e.checkSeats(len(e.rosters), l.Round); f != nil {
		return nil, f
	}
	if len(l.Players) > e.rules.Boards {
		return nil, core.Faultf(swiss.ErrInvalid, "%s names %d players for %d boards", l.Team, len(l.Players), e.rules.Boards).For(l.Team).InRound(l.Round)
	}
	var faults core.Collector
	for board, player := range l.Players {
		switch {
		case player == "":
		case e.teamOf[player] != l.Team:
			faults.Add(core.Faultf(swiss.ErrUnknownPlayer, "%q is not on the roster of %s", player, l.Team).For(player).InRound(l.Round))
		case slices.Contains(l.Players[:board], player):
			faults.Add(core.Faultf(swiss.ErrRepeatedPlayer, "%s stands twice in the round", player).For(player).InRound(l.Round))
		}
	}
	lineUp := make([]swiss.ID, e.rules.Boards)
	copy(lineUp, l.Players)
	return lineUp, faults.Err()
}
