package trf_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/swiss/trf"
)

// A pairing engine: read a file, pair the next round, write the answer.
func Example() {
	const file = `012 Club night
142 3
001    1      Abad, Anna                        2200                             1.0    1     3 w 1
001    2      Bell, Ben                         2100                             0.5    3     4 b =
001    3      Cole, Cy                          2000                             0.0    5     1 b 0
001    4      Dunn, Di                          1900                             0.5    4     2 w =
001    5      Eng, Ed                           1800                             1.0    2  0000 - U
`
	event, _, err := trf.Read(strings.NewReader(file), trf.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	draft, err := event.Pair(context.Background(), swiss.Request{})
	if err != nil {
		log.Fatal(err)
	}
	if err := trf.WritePairing(os.Stdout, event, draft); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 3
	// 2 1
	// 5 4
	// 3 0
}

func ExampleRead_faults() {
	const file = `142 3
001    1      Abad, Anna                        2200                             1.0    1     2 w 1
001    2      Bell, Ben                         2100                             0.0    2     1 b =
`
	_, _, err := trf.Read(strings.NewReader(file), trf.Setup{})
	fmt.Println(err)
	// Output:
	// line 3, column 81: player 2 has 0 points, but the results add up to 0.5
	// line 3, column 99, round 1: the game is recorded differently on its two lines: = for player 2, and 1 for player 1 on line 2
}

func ExampleWrite() {
	rules := swiss.Rules{Name: "Club night", Rounds: 3, Details: map[string]string{"trf.022": "Manacor"}}
	event, err := swiss.New(rules, []swiss.Player{{ID: "ben", Name: "Bell, Ben"}, {ID: "anna", Name: "Abad, Anna", Rating: 2200}})
	if err != nil {
		log.Fatal(err)
	}
	var file strings.Builder
	warnings, err := trf.Write(&file, event)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(strings.ReplaceAll(file.String(), "\r", ""), warnings)
	// Output:
	// 012 Club night
	// 022 Manacor
	// 062 2
	// 072 1
	// 142 3
	// 152 W
	// 192 FIDE_DUTCH
	// 001    1      Abad, Anna                        2200                             0.0    1
	// 001    2      Bell, Ben                                                          0.0    1
	// warning: Players.ID: the IDs are replaced by starting ranks, in seed order
}

// A file's teams and players are known by their numbers.
func ExampleReadTeams() {
	league, err := team.New(team.Rules{Boards: 2, Swiss: swiss.Rules{Rounds: 1}}, []team.Team{
		{ID: "vic", Name: "Vic", Players: swiss.Players("ann", "bob")},
		{ID: "reus", Name: "Reus", Players: swiss.Players("dan", "eva")},
	})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if _, err := trf.WriteTeams(&file, league); err != nil {
		log.Fatal(err)
	}
	fmt.Println(trf.HasTeams(file.Bytes()))
	event, _, err := trf.ReadTeams(&file, trf.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	for _, t := range event.Teams() {
		fmt.Println(t.ID, t.Name, event.LineUp(1, t.ID))
	}
	// Output:
	// true
	// 1 Vic [1 2]
	// 2 Reus [3 4]
}
