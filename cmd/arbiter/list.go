package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

// lists is what --list and --ratings name. Either may be empty.
type lists struct {
	entrants sheet.List // who plays
	ratings  sheet.List // where ratings are looked up first
}

func (s *session) readLists(entrants, ratings string) (l lists, err error) {
	if entrants != "" {
		l.entrants, err = readInput(s, entrants, sheet.ReadList)
	}
	if ratings != "" && err == nil {
		l.ratings, err = readInput(s, ratings, sheet.ReadList)
	}
	return l, err
}

// rated returns the row that gives each player's rating.
func (l lists) rated() rating.List {
	var rows rating.List
	seen := map[swiss.ID]bool{}
	for _, p := range slices.Concat(l.ratings.Players, l.entrants.Players) {
		if p.Rating != 0 && !seen[p.ID] {
			rows, seen[p.ID] = append(rows, p), true
		}
	}
	return rows
}

// check compares the lists with an event as its file has it.
func (l lists) check(ev *swiss.Event, why purpose) swiss.Faults {
	players, idle := l.whoPlays(ev)
	faults := l.entrants.Check(players)
	// A player who is only among the ratings came late, and is no debutant.
	isRated := idSet(l.ratings.Players)
	faults = slices.DeleteFunc(faults, func(f *swiss.Fault) bool { return f.Warning && len(f.Players) > 0 && isRated[f.Players[0]] })
	for _, f := range l.ratings.Check(slices.Concat(players, idle)) {
		// One whom the entrants name is a warning only if a rated ID is near.
		if !f.Warning || f.Want != "" || len(f.Players) == 0 || len(l.entrants.Players) == 0 {
			faults = append(faults, f)
		}
	}
	if len(idle) > 0 && ev.Round() > 0 {
		f := core.Warningf(swiss.ErrMissingPlayer, "listed players who have no game are ranked all the same (%d: %s); to look only ratings up, use --ratings", len(idle), someOf(idle))
		if why != asPlayed {
			f = core.Warningf(swiss.ErrMissingPlayer, "listed players who have no game enter now (%d: %s); to look only ratings up, use --ratings", len(idle), someOf(idle))
		}
		faults = append(faults, f.For(idle...))
	}
	return faults
}

// whoPlays returns the players of an event's own file, and the entrants whom only
// the list names.
func (l lists) whoPlays(ev *swiss.Event) (players, idle []swiss.ID) {
	if len(l.entrants.Players)+len(l.ratings.Players) == 0 {
		return nil, nil
	}
	rec := ev.Record()
	appears, inEvent := map[swiss.ID]bool{}, map[swiss.ID]bool{}
	for _, g := range rec.Games {
		appears[g.First], appears[g.Second] = true, true
	}
	for _, bye := range rec.Byes {
		appears[bye.Player] = true
	}
	for _, m := range rec.Moves {
		appears[m.Player] = appears[m.Player] || m.Kind != swiss.LateEntry
	}
	isListed := idSet(l.entrants.Players)
	for _, p := range rec.Players {
		if appears[p.ID] || !isListed[p.ID] || rec.Round == 0 {
			players, inEvent[p.ID] = append(players, p.ID), true
		}
	}
	for _, p := range l.entrants.Players {
		if !inEvent[p.ID] {
			idle = append(idle, p.ID)
		}
	}
	return players, idle
}

func idSet(list rating.List) map[swiss.ID]bool {
	return core.Set(core.IDs(list, func(p rating.Player) swiss.ID { return p.ID }))
}

func someOf(ids []swiss.ID) string {
	const shown = 5
	var names []string
	for _, id := range ids[:min(len(ids), shown)] {
		names = append(names, string(id))
	}
	if len(ids) > shown {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// enter adds the entrants whom the event lacks, from the next round on, and gives
// every player what the lists say of them. An empty cell takes nothing away.
func (l lists) enter(rec *swiss.Record) {
	at := make(map[swiss.ID]int, len(rec.Players))
	for i, p := range rec.Players {
		at[p.ID] = i
	}
	entrants := l.entrants.Entrants()
	for _, p := range entrants {
		if _, ok := at[p.ID]; !ok {
			at[p.ID], rec.Players = len(rec.Players), append(rec.Players, p)
			rec.Moves = append(rec.Moves, swiss.Move{Round: rec.Round + 1, Player: p.ID, Kind: swiss.LateEntry})
		}
	}
	for _, listed := range slices.Concat(entrants, l.ratings.Entrants()) {
		if i, ok := at[listed.ID]; ok {
			p := &rec.Players[i]
			p.Rating, p.Name, p.Title = cmp.Or(listed.Rating, p.Rating), cmp.Or(p.Name, listed.Name), cmp.Or(p.Title, listed.Title)
			if p.Groups == nil {
				p.Groups = listed.Groups
			}
		}
	}
}

// sortByRows puts players in the order of the list's rows, and the others after.
func (l lists) sortByRows(players []swiss.Player) {
	rows := l.entrants.Players
	if len(rows) == 0 {
		rows = l.ratings.Players
	}
	before := make(map[swiss.ID]int, len(rows)) // the rows from a player's own to the end
	for i, p := range rows {
		before[p.ID] = len(rows) - i
	}
	slices.SortStableFunc(players, func(a, b swiss.Player) int { return before[b.ID] - before[a.ID] })
}
