package sheet_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

func ExampleReadGames() {
	const file = `Obert de primavera

Ronda;Jugador 1;Jugador 2;Punts 1;Punts 2;Resultat
1;Núria;Joan;412;388;
1;Pere;;;;bye
2;Pere;Núria;;;
2;Joan;;;;half-bye
`
	event, _, err := sheet.ReadGames(strings.NewReader(file), sheet.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	for _, g := range event.Outstanding() {
		fmt.Println("round", g.Round, "awaits", g.First, "against", g.Second)
	}
	// Output: round 2 awaits Pere against Núria
}

func ExampleReadGames_faults() {
	const file = `round,player1,player2,result
1,Anna,Bel,Jan-00
2,Bel,ANNA,0-1
`
	_, _, err := sheet.ReadGames(strings.NewReader(file), sheet.Setup{})
	fmt.Println(err)
	// Output:
	// line 2, column 4, result: the cell holds a date (Jan-00), which is what a spreadsheet makes of 1-0 or 1/2; format the column as text and type it again
	// line 3, column 3, player2: "ANNA" and "Anna" on line 2 differ only in case, spacing, zeros or a full stop; spell one player one way, or tell two apart
}

func ExampleWriteGames() {
	event, err := swiss.FromRecord(swiss.Record{
		Rules:   swiss.Rules{Rounds: 3},
		Players: swiss.Players("Anna", "Bel", "Carles"),
		Games:   []swiss.Game{{Round: 1, Result: swiss.Score("Anna", 412, "Bel", 388)}},
		Byes:    []swiss.Bye{{Round: 1, Player: "Carles"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	warnings, err := sheet.WriteGames(os.Stdout, sheet.CSV, event)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(warnings)
	// Output:
	// round,player1,player2,score1,score2,result
	// 1,Anna,Bel,412,388,1-0
	// 1,Carles,,,,bye
	// warning: Rules: a games table does not hold the rules; give them again when it is read
}

// The list after an event keeps the columns that the library has no use for.
func ExampleWriteList() {
	list, err := sheet.ReadList(strings.NewReader("player,name,rating,games\n17,Núria,1000,80\n23,Joan,1000,12\n"))
	if err != nil {
		log.Fatal(err)
	}
	update, err := rating.BARRUF().Rate(list.Players, rating.Event{Games: []rating.Game{{First: "17", Second: "23"}}})
	if err != nil {
		log.Fatal(err)
	}
	list.Players = update.List
	if err := sheet.WriteList(os.Stdout, sheet.CSV, list); err != nil {
		log.Fatal(err)
	}
	// Output:
	// player,name,rating,games,season_games
	// 17,Núria,1010,81,1
	// 23,Joan,985,13,1
}

func ExampleWriteReport() {
	event, _, err := sheet.ReadGames(strings.NewReader("round,player1,player2,result\n1,Anna,Bel,1-0\n"), sheet.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	var workbook bytes.Buffer
	if _, err := sheet.WriteReport(&workbook, sheet.Report{Event: event}); err != nil {
		log.Fatal(err)
	}

	// Whoever receives the report can read the event from it.
	received, _, err := sheet.ReadGames(&workbook, sheet.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(received.Games(1)[0].Winner)
	// Output: Anna
}

func ExampleAppendRound() {
	const table = "round;player1;player2;result;remark\n1;A;C;1-0;\n1;D;B;0-1;late\n"
	event, _, err := sheet.ReadGames(strings.NewReader(table), sheet.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	draft, err := event.Pair(context.Background(), swiss.Request{})
	if err != nil {
		log.Fatal(err)
	}
	if err := event.Start(draft); err != nil {
		log.Fatal(err)
	}
	if err := sheet.AppendRound(os.Stdout, strings.NewReader(table), event); err != nil {
		log.Fatal(err)
	}
	// Output:
	// round;player1;player2;result;remark
	// 1;A;C;1-0;
	// 1;D;B;0-1;late
	// 2;B;A;;
	// 2;C;D;;
}
