package swiss_test

import (
	"context"
	"fmt"
	"log"

	"github.com/arbiter/arbiter/swiss"
)

// Can the two leaders draw into the top 2?
func ExampleEvent_Outlooks() {
	rules := swiss.Magic()
	rules.Rounds = 3
	var players []swiss.Player
	for _, id := range []swiss.ID{"A", "B", "C", "D", "E", "F", "G", "H"} {
		players = append(players, swiss.Player{ID: id})
	}
	ev, err := swiss.New(rules, players)
	if err != nil {
		log.Fatal(err)
	}
	for round := 1; round <= rules.Rounds; round++ {
		draft, err := ev.Pair(context.Background(), swiss.Request{})
		if err == nil {
			err = ev.Start(draft)
		}
		for _, p := range draft.Pairs {
			if err == nil && round < rules.Rounds {
				err = ev.Report(round, swiss.Win(min(p.First, p.Second), max(p.First, p.Second)))
			}
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	outlooks, err := ev.Outlooks(2)
	if err != nil {
		log.Fatal(err)
	}
	for _, o := range outlooks[:2] {
		fmt.Printf("%s: safe with a draw %v, with a loss %v; exact %v\n", o.Player, o.Draw.Worst <= 2, o.Loss.Worst <= 2, o.Exact)
	}
	// Output:
	// A: safe with a draw true, with a loss false; exact true
	// C: safe with a draw true, with a loss false; exact true
}
