package team_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/tiebreak"
)

func Example() {
	rules := team.Rules{Boards: 2, Swiss: swiss.Rules{Rounds: 3, TieBreaks: tiebreak.List{tiebreak.GamePoints}}}
	ev, err := team.New(rules, []team.Team{
		{ID: "vic", Players: swiss.Players("ann", "bob", "cal")},
		{ID: "reus", Players: swiss.Players("dan", "eva")},
		{ID: "olot", Players: swiss.Players("fay", "gus")},
		{ID: "sort", Players: swiss.Players("hal", "ivy")},
	})
	if err != nil {
		log.Fatal(err)
	}
	draft, err := ev.Pair(context.Background(), swiss.Request{})
	if err != nil {
		log.Fatal(err)
	}
	err = errors.Join(
		ev.Start(draft),
		ev.SetLineUp(1, "vic", "ann", "cal"), // Bob rests
		ev.ReportBoards(1, swiss.Win("ann", "fay"), swiss.Draw("cal", "gus")),
		ev.Report(1, team.Total("reus", 2*swiss.Point, "sort", 0)), // only the total is known
	)
	if err != nil {
		log.Fatal(err)
	}
	table, err := ev.Standings()
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range table.Rows {
		fmt.Println(row.Rank, row.Player, row.Points, row.Values)
	}
	// Output:
	// 1 reus 2 [2]
	// 2 vic 2 [1.5]
	// 3 olot 0 [0.5]
	// 4 sort 0 [0]
}
