package tiebreak_test

import (
	"fmt"
	"log"

	"github.com/arbiter/arbiter/tiebreak"
)

// clubNight is two rounds among four players.
func clubNight() tiebreak.Crosstable {
	won := func(opponent tiebreak.ID) tiebreak.Entry {
		return tiebreak.Entry{Opponent: opponent, Outcome: tiebreak.Played, Verdict: tiebreak.Win, Points: tiebreak.Point}
	}
	lost := func(opponent tiebreak.ID) tiebreak.Entry {
		return tiebreak.Entry{Opponent: opponent, Outcome: tiebreak.Played, Verdict: tiebreak.Loss}
	}
	return tiebreak.Crosstable{Players: []tiebreak.Player{
		{ID: "ana", Rounds: []tiebreak.Entry{lost("bo"), won("cy")}},
		{ID: "bo", Rounds: []tiebreak.Entry{won("ana"), won("di")}},
		{ID: "cy", Rounds: []tiebreak.Entry{won("di"), lost("ana")}},
		{ID: "di", Rounds: []tiebreak.Entry{lost("cy"), lost("bo")}},
	}}
}

func Example() {
	list, err := tiebreak.Parse("BH-C1,BH,SB")
	if err != nil {
		log.Fatal(err)
	}
	standings, err := tiebreak.Rank(clubNight(), list)
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range standings.Rows {
		fmt.Println(row.Rank, row.Player, row.Points, row.Values)
	}
	// Output:
	// 1 bo 2 [1 1 1]
	// 2 ana 1 [2 3 1]
	// 3 cy 1 [1 1 0]
	// 4 di 0 [2 3 0]
}

func ExampleCrosstable() {
	ct := tiebreak.Crosstable{Players: []tiebreak.Player{
		{ID: "ana", Rounds: []tiebreak.Entry{
			{Opponent: "bo", Outcome: tiebreak.Played, Verdict: tiebreak.Win, Points: tiebreak.Point},
		}},
		{ID: "bo", Rounds: []tiebreak.Entry{
			{Opponent: "ana", Outcome: tiebreak.Forfeit, Verdict: tiebreak.Loss},
		}},
	}}
	fmt.Println(ct.Validate())
	// Output: round 1: player "ana" and player "bo" disagree on their game: the outcomes are played and forfeit
}

func ExampleCrosstable_AsOf() {
	standings, _ := tiebreak.Rank(clubNight().AsOf(1), tiebreak.UDE())
	for _, row := range standings.Rows {
		fmt.Println(row.Rank, row.Player)
	}
	// Output:
	// 1 bo
	// 1 cy
	// 3 ana
	// 3 di
}

func ExampleParse() {
	list, _ := tiebreak.Parse("PTS bh/c1 de")
	fmt.Println(list, list[0] == tiebreak.Buchholz{CutLow: 1})
	// Output: BH-C1,DE true
}

func ExampleStandings_Explain() {
	standings, _ := tiebreak.Rank(clubNight(), tiebreak.List{tiebreak.Buchholz{CutLow: 1}})
	explanations, _ := standings.Explain("ana")
	fmt.Println(explanations[0])
	// Output:
	// BH-C1 = 2 (FIDE C.07 8.1)
	//   round 1 against bo: 2 (opponent)
	//   round 2 against cy: 1 (opponent, cut)
}

func ExampleStandings_Separation() {
	standings, _ := tiebreak.Rank(clubNight(), tiebreak.Magic())
	s, _ := standings.Separation("cy", "ana")
	fmt.Println(s.Ahead, "is ahead on", s.By, s.AheadValue, "to", s.BehindValue)
	// Output: ana is ahead on OMW 0.75 to 0.415
}

// winsInGroup counts a player's wins over those who are still level with them.
type winsInGroup struct{}

func (winsInGroup) Name() string { return "WIG" }

func (winsInGroup) Value(s tiebreak.Subject) tiebreak.Value {
	wins := 0
	for round, entry := range s.Rounds() {
		if entry.Verdict == tiebreak.Win && s.TiedWith(s.Opponent(round)) {
			wins++
			s.Note(tiebreak.Term{Round: round, Opponent: entry.Opponent, Amount: tiebreak.Int(1)})
		}
	}
	return tiebreak.Int(wins)
}

func ExampleTieBreak() {
	list, _ := tiebreak.Parse("WIG,BH", winsInGroup{})
	standings, _ := tiebreak.Rank(clubNight(), list)
	explanations, _ := standings.Explain("ana")
	fmt.Println(explanations[0])
	// Output:
	// WIG = 1
	//   round 2 against cy: 1
}

func ExampleValue() {
	third := tiebreak.Ratio(1, 3)
	fmt.Println(third, third.Rat(), third.Add(third).Add(third) == tiebreak.Int(1))
	// Output: 0.333333 1/3 true
}

// Ana leads by half a point, and meets Bo in the last round.
func ExampleOutlooks() {
	pending := func(opponent tiebreak.ID) []tiebreak.Entry {
		return []tiebreak.Entry{{Opponent: opponent, Outcome: tiebreak.Pending}}
	}
	ct := tiebreak.Crosstable{Players: []tiebreak.Player{
		{ID: "ana", Rounds: pending("bo"), Adjustments: []tiebreak.Adjustment{{Points: tiebreak.HalfPoint}}},
		{ID: "bo", Rounds: pending("ana")},
	}}
	outlooks, err := tiebreak.Outlooks(ct, nil, tiebreak.Query{Players: []tiebreak.ID{"ana"}})
	if err != nil {
		log.Fatal(err)
	}
	ana := outlooks[0]
	fmt.Println("from", ana.Best, "to", ana.Worst, "and after a draw at worst", ana.Draw.Worst)
	// Output: from 1 to 2 and after a draw at worst 1
}

func ExampleDecisions() {
	pending := func(opponent tiebreak.ID) []tiebreak.Entry {
		return []tiebreak.Entry{{Opponent: opponent, Outcome: tiebreak.Pending}}
	}
	ct := tiebreak.Crosstable{Players: []tiebreak.Player{
		{ID: "ana", Rounds: pending("bo"), Adjustments: []tiebreak.Adjustment{{Points: 2 * tiebreak.Point}}},
		{ID: "bo", Rounds: pending("ana")},
	}}
	decisions, err := tiebreak.Decisions(ct, nil, tiebreak.Query{Places: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", decisions)
	// Output: [{Player:ana Place:1 Out:false Exact:true} {Player:bo Place:0 Out:true Exact:true}]
}
