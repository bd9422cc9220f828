package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoInputIsOverwrittenWithLess(t *testing.T) {
	inCases(t)

	put(t, "title.csv", "Spring open\n"+contentOf(t, "two.csv"))
	write(t, "notes.csv", "round,player1,player2,result,notes 1,A,B,1-0,late")
	write(t, "unheaded.csv", "round,player1,player2,result, 1,A,B,1-0,late")
	put(t, "titled-list.csv", "List of May\n"+contentOf(t, "four.csv"))
	put(t, "rules.json", `{"rounds":3}`)
	put(t, "disguised.csv", contentOf(t, "plain.trf"))
	succeed(t, "convert games.csv named.xlsx --list list.csv")
	succeed(t, "convert games.csv event.json --rules fisc")
	succeed(t, "convert games.csv event.trn")
	if errors.Join(os.Symlink("four.csv", "soft.csv"), os.Link("four.csv", "hard.csv"), os.Symlink("event.json", "link.csv"), os.Symlink("event.sco", "sco.csv")) != nil {
		t.Skip("there are no links here")
	}
	for line, input := range map[string]string{
		"convert two.csv four.csv --list four.csv":                                   "four.csv",
		"convert two.csv soft.csv --ratings four.csv":                                "four.csv",
		"convert two.csv hard.csv --list four.csv":                                   "four.csv",
		"convert title.csv title.csv":                                                "title.csv",
		"convert notes.csv ./notes.csv":                                              "notes.csv",
		"convert unheaded.csv unheaded.csv":                                          "unheaded.csv",
		"convert named.xlsx named.xlsx":                                              "named.xlsx",
		"convert event.json link.csv":                                                "event.json",
		"convert event.trn sco.csv":                                                  "event.sco",
		"convert disguised.csv disguised.csv":                                        "disguised.csv",
		"convert two.csv rules.json --rules rules.json":                              "rules.json",
		"rate two.csv --system barruf --list four.csv --save two.csv":                "two.csv",
		"rate two.csv --system barruf --list titled-list.csv --save titled-list.csv": "titled-list.csv",
		"rate named.xlsx --system barruf --list list.csv --report named.xlsx":        "named.xlsx",
		"rate totals.xlsx --system topcoder --list none.csv --save totals.xlsx":      "totals.xlsx",
		"duplicate tops moves.tsv --words words.txt --svg words.txt --format json":   "words.txt",
	} {
		before := contentOf(t, input)
		expect(t, expectation{"an input", line, exitBadInput, "", "would overwrite the input"})
		equal(t, contentOf(t, input), before)
	}
}

func TestAFileIsRewrittenInPlaceWhereNothingIsLost(t *testing.T) {
	inCases(t)
	for _, ext := range []string{"json", "trf", "trn", "zip", "csv", "tsv", "xlsx"} {
		succeed(t, "convert games.csv event."+ext)
		want := succeed(t, "standings --format csv event."+ext)
		succeed(t, "convert event."+ext+" event."+ext+" --rounds 5")
		equal(t, succeed(t, "standings --format csv event."+ext), want)
	}
	succeed(t, "convert plain.trf plain.trf")
	succeed(t, "convert two.csv two.csv")
	want := succeed(t, "rate two.csv --system barruf --list four.csv --save four.csv --format csv")
	equal(t, contentOf(t, "four.csv"), want)
}

func TestAnOutputIsWhatItsNameSays(t *testing.T) {
	withStudy(t)

	for _, line := range []string{
		"simulate study.json --save x.png", "simulate study.json --save x.csv",
		"rate games.csv --system fide --list list.csv --save x.json", "rate games.csv --system fide --list list.csv --report x.csv",
		"duplicate tops moves.tsv --words words.txt --svg x.png",
	} {
		expect(t, expectation{"another format", line, exitBadInput, "", "so cannot write x."})
	}
	left, _ := filepath.Glob("x.*")
	equal(t, left, nil)
}

func TestAnInterruptedCallLeavesTheOldFile(t *testing.T) {
	withStudy(t)
	write(t, "games.csv", "round,player1,player2,result 1,A,B,1-0 1,C,D,1-0")
	put(t, "old.json", "old")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	messages := new(strings.Builder)
	equal(t, run(ctx, strings.Fields("simulate study.json --events 100000 --each --save old.json"), &interrupter{stop: stop}, messages), exitStopped)
	succeed(t, "simulate --merge old.partial1.json")
	equal(t, call(ctx, "convert", "games.csv", "old.json").status, exitStopped)
	equal(t, contentOf(t, "old.json"), "old")
}
