package bracket_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/arbiter/arbiter/swiss/bracket"
)

func Example() {
	b, err := bracket.New(bracket.Rules{PlayFor: bracket.ThirdPlace}, []bracket.ID{"Ann", "Bob", "Cy", "Di", "Eve"})
	if err != nil {
		log.Fatal(err)
	}
	for !b.Done() {
		for _, m := range b.Ready() {
			fmt.Printf("round %d, for place %d: %s beats %s\n", m.Round, m.Place, m.Second, m.First)
			if err := b.Report(bracket.Win(m.Second, m.First)); err != nil {
				log.Fatal(err)
			}
		}
	}
	for _, p := range b.Places() {
		fmt.Println(p.Rank, p.Player)
	}
	// Output:
	// round 1, for place 1: Eve beats Di
	// round 2, for place 1: Cy beats Bob
	// round 2, for place 1: Eve beats Ann
	// round 3, for place 1: Eve beats Cy
	// round 3, for place 3: Bob beats Ann
	// 1 Eve
	// 2 Cy
	// 3 Bob
	// 4 Ann
	// 5 Di
}

func ExampleBracket_Withdraw() {
	b, err := bracket.New(bracket.Rules{}, []bracket.ID{"Ann", "Bob"})
	if err != nil {
		log.Fatal(err)
	}
	if err := b.Withdraw("Ann"); err != nil {
		log.Fatal(err)
	}
	final := b.Round(1)[0].Result
	fmt.Println(final.Winner, final.Outcome, "rated:", final.Rated())
	// Output: Bob forfeit rated: false
}

func ExampleBracket_Correct() {
	b, err := bracket.New(bracket.Rules{}, []bracket.ID{"Ann", "Bob", "Cy"})
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(b.Report(bracket.Win("Bob", "Cy")), b.Report(bracket.Win("Ann", "Bob"))); err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Correct(bracket.Win("Cy", "Bob")))
	if err := errors.Join(b.Clear("Ann", "Bob"), b.Correct(bracket.Win("Cy", "Bob"))); err != nil {
		log.Fatal(err)
	}
	final := b.Ready()[0]
	fmt.Println(final.First, final.Second)
	// Output:
	// round 2: "Ann" and "Bob" would no longer meet; clear their result first
	// Ann Cy
}

func Example_doubleElimination() {
	b, err := bracket.New(bracket.Rules{Elimination: bracket.Double}, []bracket.ID{"Ann", "Bob", "Cy"})
	if err != nil {
		log.Fatal(err)
	}
	for _, winner := range []bracket.ID{"Bob", "Bob", "Ann", "Ann", "Ann"} {
		m := b.Ready()[0]
		loser := m.First
		if loser == winner {
			loser = m.Second
		}
		fmt.Println(m.ID(), m.Section, winner, "beats", loser)
		if err := b.Report(bracket.Win(winner, loser).In(m.ID())); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(b.Champion())
	// Output:
	// 1.2 upper Bob beats Cy
	// 2.1 upper Bob beats Ann
	// 3.1 lower Ann beats Cy
	// 4.1 finals Ann beats Bob
	// 5.1 finals Ann beats Bob
	// Ann true
}

func ExampleBracket_Graph() {
	b, err := bracket.New(bracket.Rules{Elimination: bracket.Double}, []bracket.ID{"ann", "bob", "cy", "di"})
	if err != nil {
		log.Fatal(err)
	}
	for _, n := range b.Graph()[:2] {
		fmt.Println(n.ID(), n.First, n.Second, "winner to", n.WinnerTo, "loser to", n.LoserTo)
	}
	// Output:
	// 1.1 ann di winner to 2.1 loser to 2.2
	// 1.2 bob cy winner to 2.1 loser to 2.2
}
