// Stages runs 24 teams through four round-robin pools and a double-elimination
// playoff of the first three of each. It writes the playoff as an SVG picture on
// standard output, and the first places on standard error.
//
//	go run ./examples/stages > playoff.svg
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/tiebreak"
)

func main() {
	var teams []swiss.Player
	for seed := 1; seed <= 24; seed++ {
		teams = append(teams, swiss.Player{ID: swiss.ID(fmt.Sprint("Team ", seed))})
	}
	pools := swiss.Rules{Pairer: swiss.RoundRobin{}, TieBreaks: tiebreak.List{tiebreak.DirectEncounter{}, tiebreak.Spread}}
	c := must(stage.New(stage.Rules{Seed: 1, Stages: []stage.Stage{
		{Pools: 4, Events: []swiss.Rules{pools}, Advance: stage.Advance{Top: 3}},
		{Bracket: &bracket.Rules{Elimination: bracket.Double}},
	}}, teams))

	goals := rand.New(rand.NewPCG(1, 2))
	play := func(p stage.Pool) error {
		for p.Event != nil && p.Event.NextRound() > 0 {
			check(p.Event.Start(must(p.Event.Pair(context.Background(), swiss.Request{}))))
			for _, g := range p.Event.Outstanding() {
				check(p.Event.Report(g.Round, swiss.Score(g.First, goals.IntN(5), g.Second, goals.IntN(5))))
			}
		}
		for p.Bracket != nil && !p.Bracket.Done() {
			m, side := p.Bracket.Ready()[0], goals.IntN(2)
			sides := [2]swiss.ID{m.First, m.Second}
			check(p.Bracket.Report(bracket.Win(sides[side], sides[1-side]).WithGames(2, uint8(goals.IntN(2)), 0)))
		}
		return nil
	}
	for !c.Done() {
		check(c.Start(must(c.Draw())))
		for _, p := range c.Pools(c.Stage()) {
			check(c.Update(c.Stage(), p.Number, play))
		}
	}

	check(c.Pools(2)[0].Bracket.WriteSVG(os.Stdout, nil))
	for _, p := range must(c.Places())[:4] {
		fmt.Fprintln(os.Stderr, p.Rank, p.Player)
	}
}

func must[T any](v T, err error) T { check(err); return v }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
