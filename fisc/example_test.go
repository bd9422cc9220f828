package fisc_test

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

func Example() {
	policy := fisc.Official()
	list := rating.List{{ID: "pau", Rating: 1180, Games: 210}, {ID: "ona", Rating: 1040, Games: 35}}
	ev, err := policy.NewEvent(fisc.Tournament{
		Plan:    fisc.Plan{Kind: fisc.Torneig, Rounds: 3},
		Players: swiss.Players("roc", "ona", "pau", "èric", "aina", "biel"),
		List:    list,
	}, 1)
	if err != nil {
		panic(err)
	}
	draft, err := ev.Pair(context.Background(), swiss.Request{})
	if err != nil {
		panic(err)
	}
	for _, pair := range draft.Pairs {
		fmt.Println(pair.Table, pair.First, pair.Second)
	}
	// Output:
	// 1 pau biel
	// 2 ona èric
	// 3 aina roc
}

func ExamplePolicy_CheckPlan() {
	for _, f := range fisc.Official().CheckPlan(fisc.Plan{Rounds: 6, KingOfTheHill: 2, Accelerated: true}, 8) {
		fmt.Println(f)
		fmt.Println(fisc.Describe(language.Catalan, f))
	}
	// Output:
	// Players: the least number of players is 10, and the event has 8 (DOT 3.2)
	// el nombre mínim de jugadors és 10 i la competició en té 8 (DOT 3.2)
	// KingOfTheHill: the rounds of king of the hill may be 1 at most, and are 2 (DOT 3.2.2)
	// el màxim de rondes amb rei del turó és 1 i n'hi ha 2 (DOT 3.2.2)
	// warning: Accelerated: acceleration is recommended from 10 players, and the event has 8 (DOT 3.2.4)
	// avís: l'acceleració es recomana a partir de 10 jugadors i la competició en té 8 (DOT 3.2.4)
}

// A technical note changes a field.
func ExampleOfficial() {
	policy := fisc.Official()
	policy.Campionat.MinPlayers = 8
	fmt.Println(policy.CheckPlan(fisc.Plan{Rounds: 5}, 8).Err())
	// Output: <nil>
}

// A club's event of any size needs no check.
func ExamplePolicy_Rules() {
	policy := fisc.Official()
	rules, err := policy.Rules(fisc.Plan{Rounds: 3, KingOfTheHill: 1}, 1)
	if err != nil {
		panic(err)
	}
	players, err := policy.Entrants(swiss.Players("zoe", "òscar", "pau"), rating.List{{ID: "pau", Rating: 980}})
	if err != nil {
		panic(err)
	}
	ev, err := swiss.New(rules, players)
	if err != nil {
		panic(err)
	}
	for _, p := range ev.Players() {
		fmt.Println(p.ID, p.Rating)
	}
	fmt.Println(rules.TieBreaks, rules.PairerFor(3).Name())
	// Output:
	// pau 980
	// òscar 0
	// zoe 0
	// BH-C1,SB,SPREAD,TOTAL koth
}

func ExamplePolicy_NoShow() {
	start := time.Date(2027, time.April, 17, 10, 0, 0, 0, time.UTC)
	table := fisc.Attendance{First: "ona", Second: "pau", Start: start, FirstArrived: start.Add(10 * time.Minute)}
	for _, after := range []time.Duration{20 * time.Minute, 26 * time.Minute} {
		ruling, err := fisc.Official().NoShow(table, start.Add(after))
		if err != nil {
			panic(err)
		}
		fmt.Println(ruling.Result.Scores, fisc.DescribeNoShow(language.English, ruling))
	}
	// Output:
	// [0 0] the clock of pau runs until 10:25:00 (DOT 3.4.2.2)
	// [50 0] case A: ona wins, having come late but in time, since pau then did not (DOT 3.4.2.2)
}

func ExamplePolicy_Settle() {
	s, err := fisc.Official().Settle(
		fisc.Finish{Player: "ona", Score: 431, Remaining: -61 * time.Second},
		fisc.Finish{Player: "pau", Score: 419, Remaining: 3 * time.Minute},
	)
	fmt.Println(s.Scores, s.Result.Winner, s.Overturned, err)
	// Output: [411 419] pau true <nil>
}

func ExamplePolicy_Starter() {
	fmt.Println(fisc.Official().Starter("ona", "M", "pau", "l.l"))
	// Output: pau <nil>
}

func ExamplePolicy_Rate() {
	list := rating.List{{ID: "pau", Rating: 1180, Games: 210}}
	update, err := fisc.Official().Rate(list, fisc.Campionat, []rating.Game{{Round: 1, First: "ona", Second: "pau"}})
	if err != nil {
		panic(err)
	}
	for _, change := range update.Changes {
		fmt.Println(fisc.DescribeChange(language.English, change))
	}
	// Output:
	// pau: 1180 → 1165 (K 20; scored 0, expected 0.74)
	//   round 1 against ona: -14.74 (rated 1000; scored 0, expected 0.74)
	// ona: 1000 → 1022 (debut; K 30; scored 1, expected 0.26)
	//   round 1 against pau: +22.11 (rated 1180; scored 1, expected 0.26)
}

func ExamplePolicy_RateDuplicate() {
	history, err := fisc.Official().RateDuplicate(nil, duplicate.Result{
		Master: duplicate.Card{Total: 900},
		Cards:  []duplicate.Card{{Player: "ona", Total: 810}, {Player: "pau", Total: 810}, {Player: "roc", Total: 640}},
	})
	if err != nil {
		panic(err)
	}
	fmt.Println(fisc.DescribeChange(language.Catalan, history.Changes[0][0]))
	// Output: ona: 1200 → 1338 (debut; posició 1,5 de 3, objectiu 2; volatilitat 535 → 357)
}

func ExampleSpelling() {
	move, err := board.Catalan().ParseMove("H8", "ANY")
	if err != nil {
		panic(err)
	}
	fmt.Println(fisc.GivenNames().Rack(board.Rack{"A", "QU", "Ç", board.Blank}))
	fmt.Println(fisc.Towns().Move(move))
	// Output:
	// Anna, Queralt, ce trencada, escarràs
	// Hospitalet 8, horitzontal, ANY: Alacant, ena i grega
}

func ExampleDescriber() {
	players := []swiss.Player{{ID: "p1", Name: "Ana"}, {ID: "p2", Name: "Isabel"}, {ID: "p3", Name: "Pau"}}
	ev, err := swiss.FromRecord(swiss.Record{Players: players, Round: 1, Games: []swiss.Game{
		{Round: 1, Table: 1, Result: swiss.NoResult("p1", "p3")},
	}})
	if err != nil {
		panic(err)
	}
	name := func(id fisc.ID) string {
		player, _ := ev.Player(id)
		return player.Name
	}
	err = ev.Report(1, swiss.Win("p1", "p2"))
	for _, lang := range []language.Tag{language.Catalan, language.Spanish, language.English} {
		fmt.Println(fisc.Describer{Language: lang, Names: name}.Faults(err))
	}
	// Output:
	// ronda 1: no hi ha cap partida entre Ana i Isabel
	// ronda 1: no hay ninguna partida entre Ana e Isabel
	// round 1: Ana was not paired with Isabel
}
