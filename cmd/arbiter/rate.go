package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

type rateCommand struct {
	Events    []string    `arg:"" name:"event" help:"The events, in order; for raplicat and topcoder, tables of player,score or of game,turn,player,score."`
	System    string      `required:"" placeholder:"SYSTEM" enum:"rasccat,barruf,ude,fide,glicko2,raplicat,topcoder" help:"One of ${enum}."`
	List      string      `required:"" placeholder:"LIST" help:"The list before the first event. A player whom it lacks is a debutant."`
	Kind      []fisc.Kind `placeholder:"KIND" help:"For rasccat: campionat (the default), torneig or concurs. Give one for all events, or one for each."`
	CValue    []int       `name:"c-value" placeholder:"N" help:"For ude: the C-value, for all events or for each. By default that of a local tournament."`
	Year      int         `placeholder:"YEAR" help:"For fide: the event's year, if the list has years of birth."`
	Games     uint8       `placeholder:"N" help:"In a games table, a round is N games against one opponent."`
	NewSeason bool        `help:"Start a new season: clear everybody's season games first."`
	Ranked    bool        `help:"Put the new list in the order of its ranking, with a column rank."`
	Save      string      `placeholder:"FILE" help:"Also write the new list, as .csv, .tsv or .xlsx."`
	Report    string      `placeholder:"FILE" help:"Write the last event's Excel report, with its rating changes."`
	Rules     preset      `placeholder:"R" help:"The rules of the last event, for --report, as for the other calls. By default the file's, or the system's."`
	Explain   bool        `help:"Show each game's share of each change."`
}

func (c *rateCommand) ratesContests() bool { return c.System == "raplicat" || c.System == "topcoder" }

func (c *rateCommand) checkUsage() error {
	fits := func(values int) bool { return values <= 1 || values == len(c.Events) }
	switch {
	case c.Kind != nil && c.System != "rasccat",
		c.CValue != nil && c.System != "ude",
		c.Year != 0 && c.System != "fide":
		return errors.New("--kind is for rasccat, --c-value for ude and --year for fide")
	case !fits(len(c.Kind)) || !fits(len(c.CValue)):
		return errors.New("--kind and --c-value take one value for all events, or one for each")
	case c.Report != "" && c.ratesContests():
		return errors.New("--report is for an event of games between two players")
	}
	return cmp.Or(checkDistinct(c.Events),
		checkExtension("--save", c.Save, ".csv", ".tsv", ".xlsx"),
		checkExtension("--report", c.Report, ".xlsx"))
}

func isRankColumn(c sheet.Column) bool { return table.HeadingKey(c.Heading) == "rank" }

func (c *rateCommand) Run(s *session) error {
	if err := c.checkUsage(); err != nil {
		return err
	}
	u := setup{setupFlags: setupFlags{Rules: c.Rules, Games: c.Games}}
	if err := s.readRules(&u); err != nil {
		return err
	}
	old, err := readInput(s, c.List, text.ReadAll)
	if err != nil {
		return err
	}
	list, err := sheet.ReadList(bytes.NewReader(old))
	if err != nil {
		return inFile(c.List, err)
	}
	year := season{rateCommand: c, list: list, names: map[swiss.ID]string{}}
	if c.NewSeason {
		year.list.Players = list.Players.NewSeason()
	}
	for i, path := range c.Events {
		if err := year.rate(s, i, u); err != nil {
			return inFile(path, err)
		}
	}
	if c.Ranked {
		if err := year.rank(); err != nil {
			return err
		}
	} else if slices.ContainsFunc(list.Columns, isRankColumn) {
		s.warn(c.List, swiss.Faults{core.Warningf(swiss.ErrAmbiguous, "the column rank is kept as it was; --ranked renews it")})
	}
	if err := c.write(s, year, old); err != nil {
		return err
	}
	g := c.grid(s, year)
	if s.format != formatCSV {
		return answer(s, g, rating.History{List: year.list.Players, Changes: year.changes})
	}
	s.explain(g)
	return sheet.WriteList(s.out, sheet.CSV, year.list)
}

// write writes the new list and the report, if they are asked for.
func (c *rateCommand) write(s *session, year season, oldList []byte) error {
	var files []safefile.File
	if c.Save != "" {
		var buf bytes.Buffer
		if err := sheet.WriteList(&buf, tableFormat(c.Save), year.list); err != nil {
			return inFile(c.Save, err)
		}
		files = append(files, safefile.File{Path: c.Save, Data: buf.Bytes()})
		// The new list keeps every column, but no title, formula or other sheet.
		t, err := table.Parse(oldList, table.Required("player"))
		if losesNothing := err == nil && t.HeaderLine() == 1; losesNothing && safefile.Same(c.Save, c.List) {
			s.allowRewriting(c.List)
		}
	}
	if c.Report != "" {
		var buf bytes.Buffer
		warnings, err := sheet.WriteReport(&buf, sheet.Report{Event: year.last, Changes: year.changes[len(year.changes)-1], Language: s.lang.tag()})
		if err != nil {
			return inFile(c.Report, err)
		}
		s.warn(c.Report, warnings)
		files = append(files, safefile.File{Path: c.Report, Data: buf.Bytes()})
	}
	if files == nil {
		return nil
	}
	return s.write(files...)
}

// grid returns the new list for reading, best first.
func (c *rateCommand) grid(s *session, year season) *grid {
	g := newGrid("player", "rating", "change", "games")
	g.heading = year.rated
	delta := map[rating.ID]float64{}
	for _, change := range slices.Concat(year.changes...) {
		if delta[change.Player] += change.Delta(); c.Explain {
			s.explainChange(g, change)
		}
	}
	players := slices.Clone(year.list.Players)
	if c.Ranked {
		g.headings = slices.Insert(g.headings, 0, "rank")
	} else {
		slices.SortStableFunc(players, func(a, b rating.Player) int { return cmp.Compare(b.Rating, a.Rating) })
	}
	for _, p := range players {
		row := []table.Cell{idCell(p.ID), table.Number(short(p.Rating)), table.Number(short(delta[p.ID])), table.Int(p.Games)}
		if c.Ranked {
			row = slices.Insert(row, 0, table.Number(year.list.Columns[0].Cells[p.ID]))
		}
		g.add(row...)
	}
	return g
}

func (s *session) explainChange(g *grid, c rating.Change) {
	if !s.lang.isEnglish() {
		g.explainLines(s.describer().Change(c))
		return
	}
	line := fmt.Sprintf("%s: %s to %s", c.Player, short(c.Before.Rating), short(c.After.Rating))
	switch {
	case c.Skipped != rating.NotSkipped:
		line += ", not rated: " + c.Skipped.String()
	case c.Pool > 0:
		line += fmt.Sprintf(", place %s of %d against a target of %s", short(c.Place), c.Pool, short(c.Target))
	case c.K > 0:
		line += ", K " + short(c.K)
	}
	g.explain("%s", line)
	for _, game := range c.Games {
		if game.Skipped != rating.NotSkipped {
			g.explain("  round %d, %v: not rated", game.Round, game.Ending)
			continue
		}
		g.explain("  round %d against %s (%s): scored %s, expected %s, change %s",
			game.Round, game.Opponent, short(game.OpponentRating), short(game.Score), short(game.Expected), short(game.Delta))
	}
}

// short shows a number to at most two decimals.
func short(x float64) string {
	if x = math.Round(x*100) / 100; x == 0 {
		return "0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
