package main

import (
	"slices"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

type standingsCommand struct {
	Event string `arg:"" help:"The event."`
	setupFlags
	After     *int `placeholder:"ROUND" help:"Rank as of the end of this round."`
	Names     bool `help:"Add a column with each player's name."`
	Prospects *int `placeholder:"N" help:"Add each player's best and worst final place, and whether a win, a draw or a loss secures one of the top N."`
	Explain   bool `help:"Show the terms behind each tie-break."`
}

type standingsAnswer struct {
	tiebreak.Standings
	Names        map[swiss.ID]string                 `json:"names,omitempty"`
	Explanations map[swiss.ID][]tiebreak.Explanation `json:"explanations,omitempty"`
	Prospects    *prospects                          `json:"prospects,omitempty"`
}

func (c *standingsCommand) Run(s *session) error {
	u, err := s.prepare(c.setupFlags, asPlayed)
	if err != nil {
		return err
	}
	src, ev, err := s.openWith(c.Event, u)
	if err != nil {
		return err
	}
	round := ev.Round()
	if c.After != nil {
		round = *c.After
	}
	standings, err := ev.StandingsAfter(round)
	if err != nil {
		return inFile(c.Event, err)
	}
	s.warn(c.Event, tiebreak.Check(ev.Crosstable(), standings.TieBreaks))
	s.warnOutstanding(c.Event, ev)
	if u.Tiebreaks == nil {
		s.noteNoRules(src, u)
	}

	result := standingsAnswer{Standings: standings, Names: map[swiss.ID]string{}, Explanations: map[swiss.ID][]tiebreak.Explanation{}}
	g, who := newGrid("rank", "player", "points"), s.namer(ev)
	g.heading = s.heading(s.phrase("Standings after round %d", round), ev.Rules(), round)
	if c.Names {
		g.headings, who = slices.Insert(g.headings, 2, "name"), idCell
	}
	for _, t := range standings.TieBreaks {
		g.headings = append(g.headings, t.Name())
	}
	if result.Prospects, err = c.prospects(s, ev, standings.Rows); err != nil {
		return err
	} else if result.Prospects != nil {
		g.headings = append(g.headings, prospectHeadings...)
	}
	for i, row := range slices.Concat(standings.Rows, standings.Disqualified) {
		cells := []table.Cell{s.rankCell(row.Rank), who(row.Player)}
		if p, _ := ev.Player(row.Player); c.Names {
			cells, result.Names[p.ID] = append(cells, table.Text(p.Name)), p.Name
		}
		cells = append(cells, table.Number(row.Points.String()))
		for _, v := range row.Values {
			cells = append(cells, valueCell(v))
		}
		if result.Prospects != nil {
			cells = append(cells, result.Prospects.cells(s, i)...)
		}
		if g.add(cells...); !c.Explain {
			continue
		}
		if result.Explanations[row.Player], err = standings.Explain(row.Player); err != nil {
			return err
		}
		for _, e := range result.Explanations[row.Player] {
			terms := e.String()
			if !s.lang.isEnglish() {
				terms = s.describer().Explanation(e)
			}
			g.explainLines(string(row.Player) + ": " + terms)
		}
	}
	return answer(s, g, result)
}

// rankCell leaves a disqualified player's rank empty in CSV, and says why in text.
func (s *session) rankCell(rank int) table.Cell {
	switch {
	case rank > 0:
		return table.Int(rank)
	case s.format == formatText:
		return table.Keyword(s.phrase("disqualified"))
	}
	return table.Cell{}
}

func valueCell(v tiebreak.Value) table.Cell {
	if !v.Defined() {
		return table.Cell{}
	}
	return table.Number(v.String())
}

func (s *session) warnOutstanding(path string, ev *swiss.Event) {
	if games := ev.Outstanding(); len(games) > 0 {
		s.warn(path, swiss.Faults{core.Warningf(swiss.ErrOutstanding, "games with no result count for nothing (%d, from round %d on)", len(games), games[0].Round)})
	}
}
