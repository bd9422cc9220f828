// Command championship plays a FISC campionat among 31 invented players: it
// checks the plan, pairs nine rounds with acceleration, the Gibson rule and king
// of the hill, rules on a no-show and an overtime loss, updates RaScCat and
// writes the federation's Excel report.
//
//	go run ./examples/championship
//	go run ./examples/championship -lang ca -report resultats.xlsx
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"text/tabwriter"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

func main() {
	var lang language.Tag
	flag.TextVar(&lang, "lang", language.English, "the language of faults and explanations: en, ca or es")
	report := flag.String("report", "championship.xlsx", "where to write the Excel report")
	flag.Parse()
	log.SetFlags(0)
	if err := run(os.Stdout, lang, *report); err != nil {
		log.Fatal(err)
	}
}

// desk is the judge's: the rules, the event and where to print.
type desk struct {
	policy fisc.Policy
	event  *swiss.Event
	out    io.Writer
	say    fisc.Describer
}

func run(out io.Writer, lang language.Tag, report string) (err error) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	d := desk{policy: fisc.Official(), out: w, say: fisc.Describer{Language: lang}}
	t := tournament()
	for _, f := range d.policy.Check(t) {
		fmt.Fprintln(w, d.say.Fault(f))
	}
	if d.event, err = d.policy.NewEvent(t, 1); err != nil {
		return err
	}
	for round := 1; round <= t.Rounds; round++ {
		if err := d.play(round); err != nil {
			return err
		}
	}
	if err := d.printStandings(); err != nil {
		return err
	}
	status, err := d.policy.Classify(t)
	if err != nil {
		return err
	}
	update, err := d.policy.Rate(t.List, status.RatedAs, d.event.RatingGames())
	if err != nil {
		return err
	}
	if err := d.printList(update); err != nil {
		return err
	}
	if err := w.Flush(); err != nil {
		return err
	}
	var workbook bytes.Buffer
	if _, err := sheet.WriteReport(&workbook, sheet.Report{Event: d.event, Changes: update.Changes}); err != nil {
		return err
	}
	return os.WriteFile(report, workbook.Bytes(), 0o644)
}

func (d desk) play(round int) error {
	draft, err := d.event.Pair(context.Background(), swiss.Request{})
	if err != nil {
		return err
	}
	if err := d.event.Start(draft); err != nil {
		return err
	}
	top := draft.Pairs[0]
	fmt.Fprintf(d.out, "\nRound %d (%s): %s - %s on table 1\n", round, d.event.Rules().PairerFor(round).Name(), top.First, top.Second)
	for _, note := range draft.Notes {
		if note.Code == swiss.NoteGibson || note.Code == swiss.NoteBye {
			fmt.Fprintln(d.out, " ", d.say.Note(note))
		}
	}
	for _, bye := range d.event.Byes(round) {
		if bye.Kind == swiss.PenaltyBye {
			fmt.Fprintf(d.out, "  %s serves a penalty bye, and asks to be readmitted\n", bye.Player)
			if err := d.event.Reenter(bye.Player); err != nil {
				return err
			}
		}
	}
	for _, game := range d.event.Games(round) {
		result, err := d.rule(game)
		if err != nil {
			return err
		}
		if err := d.event.Report(round, result); err != nil {
			return err
		}
	}
	return nil
}

// rule turns what happened at a table into its result.
func (d desk) rule(game swiss.Game) (swiss.Result, error) {
	attendance, now := arrivals(game)
	ruling, err := d.policy.NoShow(attendance, now)
	if err != nil {
		return swiss.Result{}, err
	}
	if ruling.Ground != fisc.Present {
		fmt.Fprintln(d.out, " ", d.say.NoShow(ruling))
		return ruling.Result, nil
	}
	first, second := finishes(game)
	settled, err := d.policy.Settle(first, second)
	if settled.Overturned {
		fmt.Fprintf(d.out, "  %s - %s ends %d-%d, and %d-%d after the time penalty\n",
			game.First, game.Second, first.Score, second.Score, settled.Scores[0], settled.Scores[1])
	}
	return settled.Result, err
}

const shown = 8

func (d desk) printStandings() error {
	table, err := d.event.Standings()
	if err != nil {
		return err
	}
	fmt.Fprint(d.out, "\nRank\tPlayer\tPoints")
	for _, tieBreak := range table.TieBreaks {
		fmt.Fprint(d.out, "\t", tieBreak.Name())
	}
	for _, row := range table.Rows[:shown] {
		fmt.Fprintf(d.out, "\n%d\t%s\t%v", row.Rank, row.Player, row.Points)
		for _, value := range row.Values {
			fmt.Fprint(d.out, "\t", value)
		}
	}
	fmt.Fprintln(d.out)
	return nil
}

func (d desk) printList(update rating.Update) error {
	ranking, err := d.policy.Rank(update.List)
	if err != nil {
		return err
	}
	fmt.Fprintln(d.out, "\nRank\tPlayer\tRaScCat\tGames")
	for _, row := range ranking[:shown] {
		fmt.Fprintf(d.out, "%d\t%s\t%v\t%d\n", row.Rank, row.ID, row.Rating, row.Games)
	}
	for _, change := range update.Changes {
		if change.Player == absentee {
			fmt.Fprintf(d.out, "\n%s\n", d.say.Change(change))
		}
	}
	return nil
}
