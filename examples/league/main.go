// League plays a club league of nine invented teams on four boards, paired by FIDE's
// team system, and prints its last round, its standings and its board prizes. Given a
// file's name, it also writes the tournament report there.
//
//	go run ./examples/league league.trf
package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/swiss/trf"
	"github.com/arbiter/arbiter/tiebreak"
)

const boards, rounds = 4, 5

func main() {
	league := play()
	report(os.Stdout, league)
	if len(os.Args) > 1 {
		var file bytes.Buffer
		for _, warning := range must(trf.WriteTeams(&file, league)) {
			fmt.Fprintln(os.Stderr, warning)
		}
		check(os.WriteFile(os.Args[1], file.Bytes(), 0o644))
	}
}

func play() *team.Event {
	// The order of entry gives the pairing numbers. Each team has a reserve.
	var teams []team.Team
	for seed, name := range strings.Fields("Alder Birch Cedar Damson Elm Fir Gorse Hazel Ivy") {
		t := team.Team{ID: swiss.ID(name)}
		for place := range boards + 1 {
			t.Players = append(t.Players, swiss.Player{ID: swiss.ID(fmt.Sprint(name, " ", place+1)), Rating: 2200 - 25*seed - 60*place})
		}
		teams = append(teams, t)
	}
	league := must(team.New(team.Rules{Boards: boards, Swiss: swiss.Rules{
		Name: "Woodland League", Rounds: rounds, TieBreaks: must(tiebreak.Parse("MPvGP,EDE,EMGSB-C1")),
	}}, teams))
	check(league.GrantBye(3, "Fir", swiss.HalfBye))

	chance := rand.New(rand.NewPCG(1, 2))
	for round := 1; round <= rounds; round++ {
		check(league.Start(must(league.Pair(context.Background(), swiss.Request{}))))
		for _, t := range teams {
			// One player rests, and those below move up.
			var lineUp []swiss.ID
			for _, p := range t.Players {
				lineUp = append(lineUp, p.ID)
			}
			resting := chance.IntN(len(lineUp))
			check(league.SetLineUp(round, t.ID, slices.Delete(lineUp, resting, resting+1)...))
		}
		for _, match := range league.Matches(round) {
			for _, board := range match.Boards {
				white, black := board.Result.First, board.Result.Second
				results := []swiss.Result{swiss.Win(white, black), swiss.Draw(white, black), swiss.Win(black, white)}
				check(league.ReportBoards(round, results[chance.IntN(len(results))]))
			}
		}
	}
	return league
}

func report(w io.Writer, league *team.Event) {
	var out strings.Builder
	fmt.Fprintln(&out, "Round", rounds)
	for _, m := range league.Matches(rounds) {
		fmt.Fprintf(&out, "%-8s %3v - %-3v %s\n", m.First, m.GamePoints[0], m.GamePoints[1], m.Second)
	}

	table := must(league.Standings())
	fmt.Fprintln(&out, "\nStandings: match points, then", table.TieBreaks)
	for _, row := range table.Rows {
		fmt.Fprintf(&out, "%d %-8s %2v %v\n", row.Rank, row.Player, row.Points, row.Values)
	}

	fmt.Fprintln(&out, "\nBoard prizes")
	for _, row := range must(league.BoardPrizes(team.PrizeRule{MinGames: 3})) {
		if row.Rank == 1 {
			fmt.Fprintf(&out, "%d %-8s %v of %d\n", row.Board, row.Player, row.Points, row.Games)
		}
	}
	must(io.WriteString(w, out.String()))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
