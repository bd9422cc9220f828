package udepolicy_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/udepolicy"
)

func Example() {
	players := swiss.Players("ann", "bob", "cy", "di", "ed")
	plan, err := udepolicy.Structure(len(players), udepolicy.BestOfThree)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Rounds, "rounds, top", plan.Cut)

	ev, err := swiss.New(plan.Rules(1), players)
	if err != nil {
		log.Fatal(err)
	}
	draft, err := ev.Pair(context.Background(), swiss.Request{Pinned: []swiss.Pair{{First: "ann", Second: "bob"}}})
	if err != nil {
		log.Fatal(err)
	}
	if err := ev.Start(draft); err != nil {
		log.Fatal(err)
	}
	fmt.Println(ev.Report(1, swiss.Draw("ann", "bob")))
	// Output:
	// 3 rounds, top 2
	// round 1: ann against bob cannot be drawn (UDE 16)
}

func ExamplePolicy_Check() {
	faults := udepolicy.Official().Check(udepolicy.Tournament{
		Game:      udepolicy.YuGiOh,
		Organiser: udepolicy.Person{ID: "olga", Certification: udepolicy.Certification{Organiser: 1}},
		Players: []udepolicy.Person{
			{ID: "ann", Number: "123-456-789", Employer: udepolicy.Konami},
			{ID: "bob", Number: "12345"},
			{ID: "olga", Number: "987654321"},
		},
	})
	fmt.Println(faults)
	// Output:
	// an official tournament needs 4 players, and this has 3 (UDE 30)
	// Players[0]: ann works for konami and may not play this game (UDE 3)
	// Players[1]: bob's membership number "12345" is not one of 9 digits (UDE 5)
	// Players[2]: olga is an official of the tournament and may not play in it (UDE 9)
}

func ExampleDescribe() {
	policy := udepolicy.Official()
	plan, err := policy.Structure(3, udepolicy.SingleGame)
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range policy.CheckPlan(plan) {
		fmt.Println(udepolicy.Describe(language.English, fault))
		fmt.Println(udepolicy.Describe(language.LatinAmericanSpanish, fault))
	}
	// Output:
	// an official tournament needs 4 players, and this has 3 (UDE 30)
	// un torneo oficial necesita 4 jugadores y este tiene 3 (UDE 30)
}

func ExamplePolicy_Rate() {
	games := []rating.Game{{First: "jasmine", Second: "carl", Result: rating.FirstWins}}
	update, err := udepolicy.Official().Rate(nil, 10, games)
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range update.List {
		fmt.Println(p.ID, p.Rating)
	}
	// Output:
	// carl 2495
	// jasmine 2505
}

func ExampleMatch() {
	m := udepolicy.Match{First: "ann", Second: "bob", Toss: "ann"}
	for _, winner := range []udepolicy.ID{"ann", "", "ann"} {
		choice, err := udepolicy.Official().Choice(m)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(choice.Player, "by", choice.Ground)
		m.Games = append(m.Games, udepolicy.GameResult{Winner: winner})
	}
	result, err := udepolicy.Official().Result(m) // for swiss.Event.Report
	fmt.Printf("%s %+v %v\n", result.Winner, result.Games, err)
	// Output:
	// ann by toss
	// bob by loss
	// bob by draw
	// ann {Won:2 Lost:0 Drawn:1} <nil>
}

func ExampleDivide() {
	fmt.Println(udepolicy.Divide(decimal.NewFromInt(1000), decimal.New(1, -2), [2]int{2, 1}))
	// Output: [666.67 333.33] <nil>
}

func ExamplePolicy_Deadline() {
	saturday := time.Date(2007, time.February, 3, 10, 0, 0, 0, time.UTC)
	due, err := udepolicy.Official().Deadline(udepolicy.ReportEvent, saturday)
	fmt.Println(due.Format(time.DateTime), err)
	// Output: 2007-02-10 23:59:59 <nil>
}

func ExampleDescriber() {
	names := map[udepolicy.ID]string{"17": "Ana"}
	d := udepolicy.Describer{Language: language.Spanish, Names: func(id udepolicy.ID) string { return names[id] }}
	_, err := udepolicy.Official().Result(udepolicy.Match{First: "17", Second: "18"})
	fmt.Println(d.Faults(err))
	// Output: la partida entre Ana y 18 aún no tiene ganador (UDE 16)
}
