package main

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
	"github.com/arbiter/arbiter/udepolicy"
)

// season is a list on its way through the events of a call of rate.
type season struct {
	*rateCommand
	list    sheet.List
	changes [][]rating.Change   // of each step so far
	rated   []string            // how each file was rated, in words
	names   map[swiss.ID]string // that the events give their players
	last    *swiss.Event        // as the report shows it
}

// rate moves the list past the file at an index.
func (y *season) rate(s *session, index int, u setup) error {
	path := y.Events[index]
	var steps []rating.Step
	var how string
	var err error
	if y.ratesContests() {
		steps, err = y.contestSteps(s, path)
	} else {
		steps = make([]rating.Step, 1)
		steps[0], how, err = y.eventStep(s, index, u)
	}
	if err != nil {
		return err
	}
	y.rated = append(y.rated, s.phrase("%s is rated by %s", path, y.System)+how)
	for _, step := range steps {
		s.warn(y.List, rating.Check(step.System, y.list.Players, step.Event))
		update, err := step.System.Rate(y.list.Players, step.Event)
		if err != nil {
			return err
		}
		y.list.Players, y.changes = update.List, append(y.changes, update.Changes)
	}
	return nil
}

func (y *season) eventStep(s *session, index int, last setup) (step rating.Step, how string, err error) {
	src, err := s.load(y.Events[index])
	if err != nil {
		return step, "", err
	}
	u := setup{setupFlags: setupFlags{Games: y.Games}}
	isLast := index == len(y.Events)-1
	if isLast {
		u = last
	}
	if src.kind == tableFile && u.stored == nil {
		u.Rules = cmp.Or(u.Rules, map[string]preset{"rasccat": presetFISC, "ude": presetUDE}[y.System])
	}
	if y.System == "rasccat" || y.System == "barruf" {
		u.forfeitScore = fisc.Official().Swiss.Scoring.ForfeitScore
	}
	u.tablesByRow = true
	ev, err := s.read(src, u)
	if err != nil {
		return step, "", err
	}
	if src.teams != nil { // it is the players who are rated
		if ev, err = src.teams.Individuals(); err != nil {
			return step, "", inFile(src.path, err)
		}
	}
	if err := y.meet(s, src.path, ev.Players()); err != nil {
		return step, "", err
	}
	s.warnOutstanding(src.path, ev)
	if isLast && y.Report != "" {
		if err := y.keepForReport(s, src, ev, u); err != nil {
			return step, "", err
		}
	}
	return y.step(s, index, ev.RatingGames())
}

// step returns the system's step for the event at an index, and any choice made.
func (y *season) step(s *session, index int, games []rating.Game) (step rating.Step, how string, err error) {
	step.Event = rating.Event{Games: games, Year: y.Year}
	switch y.System {
	case "rasccat":
		kind := valueFor(index, y.Kind, fisc.Campionat)
		step, err = fisc.Official().Step(kind, games)
		how = " (" + kind.String() + ")"
		if y.Kind == nil {
			s.noteDefault(y.Events[index], "without --kind, the event is rated as a campionat")
		}
	case "ude":
		policy := udepolicy.Official()
		value := valueFor(index, y.CValue, policy.Kinds[udepolicy.Local].CValue)
		step, err = policy.Step(value, games)
		how = " (" + s.phrase("C-value %d", value) + ")"
		if y.CValue == nil {
			s.noteDefault(y.Events[index], "without --c-value, the C-value is %d, as for a local tournament", value)
		}
	case "barruf":
		step.System = rating.BARRUF()
	case "fide":
		step.System = rating.FIDE()
	default:
		step.System = rating.Glicko2{}
	}
	return step, how, err
}

// valueFor returns an event's value of a flag that has one for all or for each.
func valueFor[T any](index int, values []T, usual T) T {
	if len(values) == 0 {
		return usual
	}
	return values[min(index, len(values)-1)]
}

// meet compares an event's players with the list and with the earlier events. Under
// fide, which has no start value and whose files carry its ratings, those of the
// file stand in where the list has none.
func (y *season) meet(s *session, path string, players []swiss.Player) error {
	at := make(map[swiss.ID]int, len(y.list.Players))
	for i, p := range y.list.Players {
		at[p.ID] = i
	}
	faults := y.list.Check(playerIDs(players))
	var ownRated []swiss.ID
	for _, p := range players {
		if earlier := y.names[p.ID]; earlier != "" && p.Name != "" && text.Key(earlier) != text.Key(p.Name) {
			return core.Faultf(swiss.ErrAmbiguous, "the ID %q is %s here and %s in an earlier event; a season needs one ID for each player", p.ID, p.Name, earlier)
		}
		y.names[p.ID] = cmp.Or(y.names[p.ID], p.Name)
		i, listed := at[p.ID]
		if p.Rating <= 0 || listed && y.list.Players[i].Rating != 0 {
			continue
		}
		if ownRated = append(ownRated, p.ID); y.System != "fide" {
			continue
		}
		if !listed {
			i, y.list.Players = len(y.list.Players), append(y.list.Players, rating.Player{ID: p.ID})
		}
		y.list.Players[i].Rating = float64(p.Rating)
	}
	switch {
	case ownRated == nil:
	case y.System == "fide":
		faults = slices.DeleteFunc(faults, func(f *swiss.Fault) bool {
			return f.Warning && len(f.Players) > 0 && slices.Contains(ownRated, f.Players[0])
		})
		if len(at) > 0 {
			faults = append(faults, core.Warningf(swiss.ErrUnknownPlayer, "where the list has no rating, the file's own is used: %s", someOf(ownRated)))
		}
	default:
		faults = append(faults, core.Warningf(swiss.ErrUnknownPlayer, "where the list has no rating, the player is a debutant, and the file's own is not used: %s", someOf(ownRated)))
	}
	return s.judge(path, faults)
}

// keepForReport sets an event up with the ratings that its players had before it.
func (y *season) keepForReport(s *session, src source, ev *swiss.Event, u setup) (err error) {
	if u.lists, err = s.readLists(u.List, ""); err != nil {
		return err
	}
	// The entrants give names; whoever never played is not reported.
	played := core.Set(playerIDs(ev.Players()))
	u.lists.entrants.Players = slices.DeleteFunc(u.lists.entrants.Players, func(p rating.Player) bool { return !played[p.ID] })
	u.lists.ratings, u.Ratings = y.list, y.List
	var warnings swiss.Faults
	if y.last, warnings, err = u.apply(ev.Record(), src); err != nil {
		return err
	}
	s.warn(src.path, warnings)
	y.rated = append(y.rated, s.heading(s.phrase("Report: %s", y.Report), y.last.Rules(), y.last.Round())...)
	return nil
}

// contestSteps returns a step for the one contest, or for each duplicate game.
func (y *season) contestSteps(s *session, path string) (steps []rating.Step, err error) {
	policy := fisc.Official()
	if y.System == "topcoder" {
		policy.RaPliCat = rating.TopCoder()
	}
	data, err := readInput(s, path, text.ReadAll)
	if err != nil {
		return nil, err
	}
	if holdsMaster(data) {
		games, err := s.readScores(path, bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		s.warnNamesakes(path, games)
		if steps, err = policy.DuplicateSteps(games...); err != nil {
			return nil, err
		}
	} else {
		scores, err := sheet.ReadScores(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		steps = []rating.Step{{System: policy.RaPliCat, Event: rating.Event{Scores: scores}}}
	}
	var ids []rating.ID
	for _, step := range steps {
		for _, score := range step.Event.Scores {
			ids = append(ids, score.Player)
		}
	}
	slices.Sort(ids)
	return steps, s.judge(path, y.list.Check(slices.Compact(ids)))
}

// holdsMaster reports whether a table of scores is one of duplicate games.
func holdsMaster(data []byte) bool {
	t, err := workbook.Layout{
		Sheets:  []string{"Scores", "Puntuacions", "Puntuaciones"},
		Columns: []table.Column{table.Required("player"), table.Required("score").Or("total"), table.Optional("turn")},
	}.Parse(data)
	if err != nil {
		return errors.Is(err, swiss.ErrAmbiguous) // as a score beside a running total is
	}
	for row := range t.Rows() {
		if table.IsMaster(row.Text("player")) {
			return true
		}
	}
	return t.Has("turn")
}

// rank puts the list in its published order.
func (y *season) rank() (err error) {
	var ranking []rating.Standing
	if y.System == "rasccat" {
		ranking, err = fisc.Official().Rank(y.list.Players)
	} else {
		ranking, err = y.list.Players.Rank(rating.Ranking{})
	}
	y.list = y.list.Ranked(ranking)
	return err
}
