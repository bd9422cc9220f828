package swiss_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	rules := swiss.Rules{Rounds: 3, TieBreaks: tiebreak.List{tiebreak.Buchholz{}}}
	ev, err := swiss.New(rules, swiss.Players("A", "B", "C", "D", "E", "F"))
	must(err)
	for range rules.Rounds {
		draft, err := ev.Pair(context.Background(), swiss.Request{})
		must(err)
		must(ev.Start(draft))
		for _, p := range draft.Pairs {
			must(ev.Report(draft.Round, swiss.Win(min(p.First, p.Second), max(p.First, p.Second))))
		}
	}
	table, err := ev.Standings()
	must(err)
	for _, row := range table.Rows {
		fmt.Println(row.Rank, row.Player, row.Points, row.Values)
	}
	// Output:
	// 1 A 3 [5]
	// 2 B 2 [4]
	// 2 C 2 [4]
	// 4 D 1 [6]
	// 5 E 1 [3]
	// 6 F 0 [5]
}

// A draft says why each float, bye and denied colour came about.
func ExampleEvent_Pair() {
	ev, err := swiss.FromRecord(swiss.Record{
		Players: swiss.Players("A", "B", "C", "D", "E"),
		Games:   []swiss.Game{{Round: 1, Result: swiss.Win("A", "C")}, {Round: 1, Result: swiss.Win("D", "B")}},
		Byes:    []swiss.Bye{{Round: 1, Player: "E"}},
	})
	must(err)
	draft, err := ev.Pair(context.Background(), swiss.Request{})
	must(err)
	fmt.Println(draft.Pairs)
	for _, note := range draft.Notes {
		fmt.Println(note)
	}
	// Output:
	// [{1 E A} {2 C D}]
	// D moves down from the bracket on 1: the number there is odd (FIDE C.04.3, C6)
	// B has the bye: the lowest score that can take it (FIDE C.04.3, C5)
}

func ExampleEvent_Pair_deadEnd() {
	ev, err := swiss.New(swiss.Rules{Forbidden: []swiss.Ban{{Players: []swiss.ID{"A", "B"}}}}, swiss.Players("A", "B"))
	must(err)
	_, err = ev.Pair(context.Background(), swiss.Request{})
	if fault, ok := errors.AsType[*swiss.Fault](err); ok {
		fmt.Println(fault.Code, fault.Players)
	}
	// Output:
	// dead-end [A B]
}

// A director pairs a round by hand, and accepts its one fault.
func ExampleEvent_Check() {
	ev, err := swiss.FromRecord(swiss.Record{
		Players: swiss.Players("A", "B"),
		Games:   []swiss.Game{{Round: 1, Result: swiss.Draw("A", "B")}},
	})
	must(err)
	draft := swiss.Draft{Round: 2, Pairs: []swiss.Pair{{First: "B", Second: "A"}}}
	faults, err := ev.Check(context.Background(), draft)
	must(err)
	fmt.Println(faults)
	draft.Waive(faults...)
	fmt.Println(ev.Start(draft))
	// Output:
	// round 2: B and A have met (FIDE C.04.3, C1)
	// <nil>
}

func ExampleEvent_Clone() {
	ev, err := swiss.FromRecord(swiss.Record{
		Players: swiss.Players("A", "B"),
		Games:   []swiss.Game{{Round: 1, Result: swiss.NoResult("A", "B")}},
	})
	must(err)
	whatIf := ev.Clone()
	must(whatIf.Report(1, swiss.Score("A", 380, "B", 412)))
	fmt.Println(whatIf.Games(1)[0].Winner, len(ev.Outstanding()))
	// Output: B 1
}

func ExampleLoad() {
	ev, err := swiss.New(swiss.Rules{Rounds: 5, Seed: 42, Pairer: swiss.Groups{}}, swiss.Players("A", "B"))
	must(err)
	data, err := json.Marshal(ev)
	must(err)
	fmt.Println(string(data))
	loaded, err := swiss.Load(data)
	must(err)
	fmt.Println(loaded.Rules().Seed)
	// Output:
	// {"format":"arbiter/swiss","version":1,"rules":{"rounds":5,"seed":"42","pairer":"groups/random"},"players":[{"id":"A"},{"id":"B"}],"round":0}
	// 42
}

// Three points for a win and one for a draw, with a bye worth only a draw.
func ExampleScoring() {
	scoring := swiss.Scoring{Win: 3 * swiss.Point, Draw: swiss.Point, PairingBye: new(swiss.Point)}
	fmt.Println(swiss.Rules{Scoring: scoring}.Validate())
	// Output: <nil>
}

// ladder pairs neighbours by score, and gives the last player the bye.
type ladder struct{}

func (ladder) Name() string { return "ladder" }

func (ladder) Pair(_ context.Context, f *swiss.Field) (swiss.Draft, error) {
	var d swiss.Draft
	players := f.Players()
	for ; len(players) > 1; players = players[2:] {
		d.Pairs = append(d.Pairs, f.Pair(players[0].ID, players[1].ID))
	}
	for _, p := range players {
		d.Byes = append(d.Byes, swiss.Bye{Player: p.ID})
	}
	return d, nil
}

// A method of the caller's own pairs round 1, and the Dutch system the rest.
func ExamplePairer() {
	rules := swiss.Rules{Pairer: ladder{}, Phases: []swiss.Phase{{From: 2, Pairer: swiss.Dutch{}}}}
	ev, err := swiss.New(rules, swiss.Players("A", "B", "C", "D", "E"))
	must(err)
	draft, err := ev.Pair(context.Background(), swiss.Request{})
	must(err)
	fmt.Println(draft.Pairs, draft.Byes[0].Player)
	// Output: [{1 A B} {2 C D}] E
}

func ExampleEvent_Cut() {
	ev, err := swiss.FromRecord(swiss.Record{
		Rules:   swiss.Rules{Rounds: 1, Cut: swiss.CutRule{Size: 2}},
		Players: swiss.Players("A", "B", "C", "D"),
		Games:   []swiss.Game{{Round: 1, Result: swiss.Win("A", "C")}, {Round: 1, Result: swiss.Win("D", "B")}},
	})
	must(err)
	cut, err := ev.Cut()
	must(err)
	must(ev.StartCut(cut))
	must(ev.ReportCut(swiss.Win("D", "A")))
	places, err := ev.Places()
	must(err)
	fmt.Println(places)
	// Output: [{1 D} {2 A} {3 B} {3 C}]
}

// A preset is a starting point: add the rounds, a seed and whatever else.
func ExampleMagic() {
	rules := swiss.Magic()
	rules.Rounds, rules.Seed = 2, 1993
	ev, err := swiss.New(rules, swiss.Players("ann", "bob", "cy", "di"))
	must(err)
	for range rules.Rounds {
		draft, err := ev.Pair(context.Background(), swiss.Request{})
		must(err)
		must(ev.Start(draft))
		for _, p := range draft.Pairs {
			must(ev.Report(draft.Round, swiss.Win(p.First, p.Second).WithGames(2, 1, 0)))
		}
	}
	table, err := ev.Standings()
	must(err)
	fmt.Println(table.TieBreaks)
	for _, row := range table.Rows {
		fmt.Println(row.Rank, row.Player, row.Points, row.Values)
	}
	// Output:
	// OMW,GW,OGW
	// 1 ann 6 [0.415 0.666667 0.416667]
	// 2 bob 3 [0.75 0.5 0.583333]
	// 3 cy 3 [0.415 0.5 0.416667]
	// 4 di 0 [0.75 0.333333 0.583333]
}

// firstRound returns an event whose round 1 has started.
func firstRound(rules swiss.Rules, ids ...swiss.ID) *swiss.Event {
	ev, err := swiss.New(rules, swiss.Players(ids...))
	must(err)
	draft, err := ev.Pair(context.Background(), swiss.Request{})
	must(err)
	must(ev.Start(draft))
	return ev
}

// In a blitz event each round is two games, and both score.
func ExampleMatchRule() {
	ev := firstRound(swiss.Rules{Match: swiss.MatchRule{Games: 2}}, "A", "B")
	result, err := swiss.ParseResult("A", "B", "1½-½")
	must(err)
	must(ev.Report(1, result))
	table, err := ev.Standings()
	must(err)
	for _, row := range table.Rows {
		fmt.Println(row.Player, row.Points)
	}
	fmt.Println(len(ev.RatingGames()), "games to rate")
	// Output:
	// A 1.5
	// B 0.5
	// 2 games to rate
}

// A player who reaches the threshold is paired no more, but has not withdrawn.
func ExampleThreshold() {
	ev := firstRound(swiss.Rules{Threshold: swiss.Threshold{Wins: 1, Losses: 1}}, "A", "B")
	must(ev.Report(1, swiss.Win("A", "B")))
	fmt.Println(ev.GoneThrough("A"), ev.Eliminated("B"), ev.Active("B"), ev.NextRound())
	// Output: true true true 0
}

// The winner is expelled, and everyone below moves up.
func ExampleEvent_Disqualify() {
	ev := firstRound(swiss.Rules{Rounds: 3}, "A", "B", "C", "D")
	must(ev.Report(1, swiss.Win("A", "C"), swiss.Draw("B", "D")))
	must(ev.Disqualify("A"))
	places, err := ev.Places()
	must(err)
	fmt.Println(places, ev.Active("A"))
	// Output: [{1 B} {1 D} {3 C}] false
}

// The cut is stored as rows, and built from them again.
func ExampleCutRecord() {
	rows := swiss.CutRecord{
		Seeds: []swiss.ID{"A", "B"},
		Games: []swiss.Game{{Round: 1, Table: 1, Result: swiss.Win("B", "A")}},
	}
	cut, err := rows.Bracket() // for Record.Cut
	must(err)
	fmt.Println(cut.Champion())
	// Output: B true
}

// league hands its rounds to a round robin, and says so with Like.
type league struct{}

func (league) Name() string       { return "league" }
func (league) Like() swiss.Pairer { return swiss.RoundRobin{} }

func (l league) Pair(ctx context.Context, f *swiss.Field) (swiss.Draft, error) {
	return l.Like().Pair(ctx, f)
}

// A custom pairer that is like a round robin follows its rules: the odd player rests.
func ExamplePairer_like() {
	ev := firstRound(swiss.Rules{Pairer: league{}}, "A", "B", "C")
	fmt.Println(swiss.KindOf(league{}).Name(), ev.Byes(1)[0].Kind)
	// Output: round-robin rest
}
