package view_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/view"
)

// The guide's Go blocks, in order, are the body of Example_guide, and its text
// blocks are that example's output.
func TestTheGuideIsTheExample(t *testing.T) {
	guide, err := os.ReadFile("../../docs/guide-app.md")
	ok(t, err)
	source, err := os.ReadFile("guide_test.go")
	ok(t, err)
	blocks := func(kind string) (words []string) {
		for _, m := range regexp.MustCompile("(?s)```"+kind+"(.*?)```").FindAllStringSubmatch(string(guide), -1) {
			words = append(words, strings.Fields(m[1])...)
		}
		return words
	}
	example := regexp.MustCompile(`(?s)\n\t// From the guide:(.*)\n\t// Output:(.*)}`).FindStringSubmatch(string(source))
	equal(t, blocks("go"), strings.Fields(example[1]))
	equal(t, blocks("text"), strings.Fields(strings.ReplaceAll(example[2], "//", "")))
}

// An app pairs a round, shows it, and stores the event as rows.
func Example_guide() {
	ctx := context.Background()
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	// From the guide:
	rules := swiss.Magic()
	rules.Rounds, rules.Seeding = 3, []swiss.Seeding{{Order: swiss.ByEntry}}
	rules.Pairer = swiss.Groups{Style: swiss.Slide}
	ev, err := swiss.New(rules, []swiss.Player{
		{ID: "u1", Name: "Ana"}, {ID: "u2", Name: "Bru"}, {ID: "u3", Name: "Cai"},
		{ID: "u4", Name: "Dan"}, {ID: "u5", Name: "Eva"}, {ID: "u6", Name: "Flo"},
	})
	check(err)
	draft, err := ev.Pair(ctx, swiss.Request{})
	check(err)
	check(ev.Start(draft))
	check(ev.Report(1, swiss.Match("u1", "u4", 2, 1, 0)))

	check(ev.SwapSeats(1, "u5", "u6"))
	check(ev.SetTable(1, "u1", 3))

	v := view.View{Event: ev, Language: language.Spanish}
	table, err := v.Standings()
	check(err)
	row, err := json.Marshal(table.Rows[0])
	check(err)
	fmt.Println(string(row))

	err = ev.Report(1, swiss.Win("u4", "u1"))
	for _, m := range v.Faults(err) {
		fmt.Println(m.Code, "-", m.Text)
	}

	rec, cut := ev.Record(), ev.CutRecord() // write these lists to your tables
	savedRules, err := json.Marshal(rec.Rules)
	check(err)

	rec.Rules, err = swiss.LoadRules(savedRules) // and any custom tie-break or pairer
	check(err)
	rec.Cut, err = cut.Bracket()
	check(err)
	ev, err = swiss.FromRecord(rec)
	check(err)
	fmt.Println(len(ev.Outstanding()), "games are open")
	// Output:
	// {"rank":1,"place":1,"player":{"id":"u1","name":"Ana"},"rating":0,"status":"in","points":3,"wins":1,"draws":0,"losses":0,"values":[0.33,0.666667,0.333333]}
	// reported - ronda 1: la partida entre Ana y Dan ya tiene otro resultado
	// 2 games are open
}
