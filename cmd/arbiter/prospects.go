package main

import (
	"errors"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// prospects is the answer to standings --prospects.
type prospects struct {
	Places int `json:"places"`
	// Drafted is the last round, if it is not in the file and was paired for this.
	Drafted  []swiss.Pair       `json:"drafted,omitempty"`
	Outlooks []tiebreak.Outlook `json:"outlooks"` // in the order of the rows
}

var prospectHeadings = []string{"best", "worst", "if_win", "if_draw", "if_loss", "exact"}

// prospects returns nil unless the flag is given.
func (c *standingsCommand) prospects(s *session, ev *swiss.Event, rows []tiebreak.Row) (*prospects, error) {
	last := ev.Rules().Rounds
	switch {
	case c.Prospects == nil:
		return nil, nil
	case *c.Prospects < 1:
		return nil, errors.New("--prospects needs at least one place")
	case c.After != nil && *c.After != ev.Round():
		return nil, errors.New("--prospects looks ahead from the latest results, and cannot go with --after")
	case last == 0:
		return nil, errors.New("--prospects needs --rounds, since the file announces none")
	case c.Rounds == 0 && ev.Round() == last:
		s.warn(c.Event, swiss.Faults{core.Warningf(core.ErrAmbiguous, "without --rounds, round %d is taken to be the last", last)})
	}
	p := &prospects{Places: *c.Prospects}
	if ev.NextRound() == last && len(ev.Outstanding()) == 0 {
		d, err := ev.Pair(s.ctx, swiss.Request{})
		if err == nil {
			ev, p.Drafted = ev.Clone(), d.Pairs
			err = ev.Start(d)
			s.warn(c.Event, swiss.Faults{core.Warningf(core.ErrAmbiguous, "round %d is not in the file; the prospects are for the games that pair gives with the same flags", last)})
		}
		// With no pairing to go by, points still give a bound.
		if err != nil && !errors.Is(err, swiss.ErrDeadEnd) && !errors.Is(err, core.ErrUnsupported) {
			return nil, inFile(c.Event, err)
		}
	}
	players := core.IDs(rows, func(row tiebreak.Row) swiss.ID { return row.Player })
	var err error
	if p.Outlooks, err = ev.Outlooks(p.Places, players...); err != nil {
		return nil, inFile(c.Event, err)
	}
	return p, nil
}

// cells returns the columns of a row of the standings. A disqualified player's,
// which come last, are empty.
func (p *prospects) cells(s *session, row int) []table.Cell {
	if row >= len(p.Outlooks) {
		return make([]table.Cell, len(prospectHeadings))
	}
	word := func(english string) table.Cell {
		if s.format == formatText {
			english = s.phrase("%s", english)
		}
		return table.Keyword(english)
	}
	// Past the places that matter, a number would be no more than a bound.
	place := func(n int) table.Cell {
		if n > p.Places {
			return table.Keyword(">" + strconv.Itoa(p.Places))
		}
		return table.Int(n)
	}
	o := p.Outlooks[row]
	cells, results := []table.Cell{place(o.Best), place(o.Worst)}, []tiebreak.Reach{o.Win, o.Draw, o.Loss}
	for _, r := range results {
		switch {
		case r == tiebreak.Reach{}:
			cells = append(cells, table.Cell{})
		case r.Worst <= p.Places:
			cells = append(cells, word("safe"))
		case r.Best > p.Places:
			cells = append(cells, word("out"))
		default:
			cells = append(cells, word("open"))
		}
	}
	isBound := func(r tiebreak.Reach) bool { return r.Best > 0 && !r.Exact }
	if slices.ContainsFunc(append(results, o.Reach), isBound) {
		return append(cells, word("bound"))
	}
	return append(cells, word("exact"))
}
