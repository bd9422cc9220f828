package stage_test

import (
	"context"
	"fmt"
	"log"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/tiebreak"
)

func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	c, err := stage.New(stage.Rules{Stages: []stage.Stage{
		{Pools: 2, Events: []swiss.Rules{{Pairer: swiss.RoundRobin{}, TieBreaks: tiebreak.List{tiebreak.Spread}}}, Advance: stage.Advance{Top: 1}},
		{Bracket: &bracket.Rules{}},
	}}, swiss.Players("Ann", "Bob", "Cy", "Di"))
	check(err)
	draw, err := c.Draw()
	check(err)
	fmt.Println(draw.Pools)
	check(c.Start(draw))

	for i, result := range []swiss.Result{swiss.Score("Ann", 3, "Di", 0), swiss.Score("Bob", 1, "Cy", 2)} {
		check(c.Update(1, i+1, func(p stage.Pool) error {
			draft, err := p.Event.Pair(context.Background(), swiss.Request{})
			check(err)
			check(p.Event.Start(draft))
			return p.Event.Report(1, result)
		}))
	}
	draw, err = c.Draw()
	check(err)
	check(c.Start(draw))

	// The final has been drawn, and rests on the pools.
	fmt.Println(c.Update(1, 2, func(p stage.Pool) error { return p.Event.Correct(1, swiss.Score("Bob", 2, "Cy", 1)) }))
	// Output:
	// [[Ann Di] [Bob Cy]]
	// stage 2: "Cy" would not have gone on (results there: 0)
	// stage 2: "Bob" would have gone on
}
