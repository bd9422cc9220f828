package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/arbiter/arbiter/fisc/forms"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

type formsCommand struct {
	Event string `arg:"" optional:"" help:"The event; for the form duplicate, a table of scores. Without it, sheets are blank, and slips are for the players of --list."`
	Form  string `required:"" enum:"pairings,standings,sheets,projector,slips,tracking,duplicate" placeholder:"FORM" help:"One of ${enum}. Sheets are the game sheets; slips, tracking and duplicate (its standings) are for duplicate games."`
	Round int    `placeholder:"N" help:"The round. By default the last that was paired."`
	setupFlags
	ByName    bool   `help:"List the pairings by player, in alphabetical order."`
	Projector bool   `help:"Lay the pairings or the standings out as screens."`
	Subtitle  string `placeholder:"TEXT" help:"The place, the date or the time."`
	rankingFlags
}

func (c *formsCommand) Run(s *session) error {
	u, err := s.prepare(c.setupFlags, toContinue)
	if err != nil {
		return err
	}
	u.tablesByRow = true
	var form forms.Form
	switch c.Form {
	case "slips", "tracking", "duplicate":
		form, err = c.duplicateForm(s, u)
	default:
		form, err = c.eventForm(s, u)
	}
	if err != nil {
		return err
	}
	options := forms.Options{Language: s.lang.tag(), Title: u.Name, Subtitle: c.Subtitle, Projector: c.Projector || c.Form == "projector"}
	return inFile(c.Event, forms.Write(s.out, form, options))
}

func (c *formsCommand) eventForm(s *session, u setup) (forms.Form, error) {
	switch {
	case c.Event == "" && c.Form == "sheets":
		return forms.GameSheets{}, nil
	case c.Event == "":
		return nil, fmt.Errorf("the form %s needs an event", c.Form)
	}
	// The rounds of a form's event are counted as for its standings.
	if u.why = asPlayed; c.Form != "standings" && !u.needEnd() {
		u.why = toCopy
	}
	src, ev, err := s.openWith(c.Event, u)
	if err != nil {
		return nil, err
	}
	switch c.Form {
	case "standings":
		s.warnOfNoRules(src, u)
		return forms.Standings{Event: ev, Round: c.Round}, nil
	case "sheets":
		return forms.GameSheets{Event: ev, Round: c.Round}, nil
	}
	return forms.Pairings{Event: ev, Round: c.Round, ByName: c.ByName}, nil
}

func (c *formsCommand) duplicateForm(s *session, u setup) (forms.Form, error) {
	if c.Form == "duplicate" {
		if c.Event == "" {
			return nil, fmt.Errorf("the form %s needs a table of scores", c.Form)
		}
		standings, err := s.rankDuplicate([]string{c.Event}, c.rankingFlags)
		return forms.DuplicateStandings{Standings: standings, Players: seated(slices.Concat(u.lists.entrants.Entrants(), u.lists.ratings.Entrants()))}, err
	}
	players, err := c.duplicatePlayers(s, u)
	if c.Form == "tracking" {
		return forms.TrackingSheets{Players: seated(players)}, err
	}
	return forms.Slips{Players: seated(players)}, err
}

// duplicatePlayers returns those of the argument, which is an event or a list, or
// else those of --list.
func (c *formsCommand) duplicatePlayers(s *session, u setup) ([]swiss.Player, error) {
	if c.Event != "" {
		list, notAList := readFile(c.Event, sheet.ReadList)
		if notAList != nil {
			_, ev, err := s.openWith(c.Event, u)
			if err != nil {
				return nil, err
			}
			return ev.Players(), nil
		}
		u.lists.entrants = list
	}
	var rec swiss.Record
	u.lists.enter(&rec)
	u.lists.sortByRows(rec.Players)
	return rec.Players, nil
}

// seated returns each player once, under the first name that is given.
func seated(players []swiss.Player) []forms.Player {
	var list []forms.Player
	at := map[swiss.ID]int{}
	for _, p := range players {
		if i, seen := at[p.ID]; seen {
			list[i].Name = cmp.Or(list[i].Name, p.Name)
		} else {
			at[p.ID], list = len(list), append(list, forms.Player{ID: p.ID, Name: p.Name})
		}
	}
	return list
}
