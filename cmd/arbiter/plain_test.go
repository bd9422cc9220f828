package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// write makes a file whose lines are parted by spaces.
func write(t *testing.T, name, lines string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(strings.ReplaceAll(lines, " ", "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestPlainTablesGetAnAnswer(t *testing.T) {
	inFolder(t)
	const (
		results = "round,player1,player2,result "
		scores  = "round,player1,player2,score1,score2 "
		both    = "round,player1,player2,score1,score2,result "
		round1  = results + "1,A,C,1-0 1,B,D,1-0 "
	)
	write(t, "eight.csv", "player,rating A,8 B,7 C,6 D,5 E,4 F,3 G,2 H,1")
	for _, c := range []struct{ reason, table, line, want, warning string }{
		{"a header needs no result", "round,player1,player2", "pair --list list.csv --rules fide", "1,A,C 2,D,B 3,E,", ""},
		{"nobody to pair", results, "pair", "", "--list"},
		{"Baku's round 1 needs no end", results, "pair --list eight.csv --rules fide --accelerate", "1,A,C 2,D,B 3,E,G 4,H,F", ""},
		{"the hill is the next round", round1, "pair --rules FISC --koth 1", "1,A,B 2,C,D", "round 2 is taken to be the last"},
		{"its tables name the leader first", both + "1,A,C,400,390, 1,B,D,400,300,", "pair --rules fisc --koth 1", "1,B,A 2,C,D", "last"},
		{"a withdrawal after the game", round1 + "1,D,,withdrawn", "pair --rules fisc", "1,A,B 2,C,", ""},
		{"the same, said again", round1 + "1,D,,withdrawn 2,D,,withdrawn", "pair --rules fisc", "1,A,B 2,C,", ""},
		{"the same, after the last round", round1 + "1,D,,withdrawn", "standings --tiebreaks WIN", "1,A,1,1 1,B,1,1 3,C,0,0 3,D,0,0", ""},
		{"out after a penalty", round1 + "2,A,B,1-0 2,C,,bye 2,D,,penalty", "pair --rules fisc", "1,B,C 2,A,", ""},
		{"readmitted after it", round1 + "2,A,B,1-0 2,C,,bye 2,D,,penalty 3,D,,reentered", "pair --rules fisc", "1,A,D 2,B,C", ""},
		{"out after a no-show", results + "1,A,C,1-0 1,B,D,+/- 2,A,B,1-0 2,C,,bye", "pair --rules fisc", "1,B,C 2,A,", "take them out"},
		{"a penalty's scores", both + "1,A,B,400,300, 1,C,,0,50,penalty", "standings --tiebreaks SPREAD", "1,A,1,100 2,C,0,0 3,B,0,-100", "line 3, column 5"},
		{"points as scores", scores + "1,A,B,1,0 1,C,,0.5,", "standings --tiebreaks WIN", "1,A,1,1 2,C,0.5,0 3,B,0,0", ""},
		{"a bye or an absence", scores + "1,A,B,1,0 1,C,,0,", "standings --tiebreaks WON", "1,A,1,1 2,C,1,0 3,B,0,0", `"absent"`},
		{"Magic's scores are games", scores + "1,A,B,2,1 1,C,D,2,0", "standings --rules magic --tiebreaks GW", "1,C,3,1 2,A,3,0.666667 3,B,0,0.333333 4,D,0,0.33", ""},
		{"unless they cannot be", scores + "1,A,B,2,1 1,C,D,20,0", "standings --rules magic --tiebreaks GW", "1,A,3,1 1,C,3,1 3,B,0,0.33 3,D,0,0.33", ""},
	} {
		t.Run(c.reason, func(t *testing.T) {
			write(t, "plain.csv", c.table)
			got := call(t.Context(), strings.Fields(c.line+" plain.csv --format csv")...)
			_, rows, _ := strings.Cut(got.out, "\n")
			if got.status != exitDone || !strings.Contains(got.messages, c.warning) || c.warning == "" && got.messages != "" {
				t.Errorf("got %+v, want the warning %q", got, c.warning)
			}
			equal(t, strings.Join(strings.Fields(rows), " "), c.want)
		})
	}
}

func TestEveryRuleAccelerates(t *testing.T) {
	inFolder(t)
	write(t, "eight.csv", "player,rating A,8 B,7 C,6 D,5 E,4 F,3 G,2 H,1")
	for _, rules := range []string{"fide", "fisc", "ude", "magic", "pokemon", "konami"} {
		var draft swiss.Draft
		equal(t, json.Unmarshal([]byte(succeed(t, "pair empty.csv --list eight.csv --rounds 5 --accelerate --format json --rules "+rules)), &draft), nil)
		equal(t, len(draft.Pairs), 4)
		for _, p := range draft.Pairs {
			if (p.First <= "D") != (p.Second <= "D") {
				t.Errorf("%s: %s meets %s of the other half", rules, p.First, p.Second)
			}
		}
	}
}

func TestAListedPlayerIsNeverSilentlyADebutant(t *testing.T) {
	inFolder(t)
	write(t, "small.csv", "player,rating a,1500 p,1500")
	write(t, "others.csv", "player,rating X,1500")
	succeed(t, "convert games.csv event.json")
	for _, line := range []string{
		"rate games.csv --system barruf", "rate contest.csv --system topcoder", "rate scores.csv --system raplicat", "pair event.json",
	} {
		if got := call(t.Context(), strings.Fields(line+" --list small.csv")...); got.status != exitBadInput || !strings.Contains(got.messages, "differ only in case") {
			t.Errorf("%s: %+v", line, got)
		}
		if got := call(t.Context(), strings.Fields(line+" --list others.csv")...); got.status != exitDone || !strings.Contains(got.messages, "none of the players") {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestSavingKeepsTheFISCTieBreaks(t *testing.T) {
	inFolder(t)
	table := "round,player1,player2,result"
	for round := 1; round <= 6; round++ {
		table += fmt.Sprintf(" %d,A,B,1-0", round)
	}
	write(t, "six.csv", table)
	succeed(t, "convert six.csv six.json --rules fisc")
	equal(t, succeed(t, "standings six.json"), succeed(t, "standings six.csv --rules fisc"))
}

// In a last round C.04.3 lets two top scorers meet who need the same colour.
func TestATRFWithoutItsRoundsEndsWhereItStops(t *testing.T) {
	inFolder(t)
	write(t, "last.csv", "round,player1,player2,result 1,A,C,1-0 1,B,D,1-0 2,A,D,1-0 2,B,C,1-0 3,B,A,1-0 3,C,,bye 3,D,,absent")
	succeed(t, "convert last.csv full.trf --rounds 3")
	data, err := os.ReadFile("full.trf")
	equal(t, err, nil)
	var bare strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(string(data), "\r", "\n")) {
		if strings.HasPrefix(line, "001") {
			bare.WriteString(line)
		}
	}
	equal(t, os.WriteFile("bare.trf", []byte(bare.String()), 0o600), nil)
	for _, line := range []string{"--dutch bare.trf -c 3", "bare.trf -c 3 --format=text"} {
		got := call(t.Context(), strings.Fields(line)...)
		equal(t, got.out+got.messages, "bare.trf: no difference (rounds checked: 1)\n")
	}
	equal(t, call(t.Context(), "standings", "bare.trf").messages, "")
	if got := call(t.Context(), "pair", "bare.trf"); !strings.Contains(got.messages, "no number of rounds") {
		t.Errorf("an open-ended event is paired without a warning: %+v", got)
	}
}

func TestTheEngineCallTakesAFormat(t *testing.T) {
	inFolder(t)
	succeed(t, "convert games.csv event.trf --list list.csv --rounds 4")
	equal(t, succeed(t, "--dutch event.trf -p --format csv"), succeed(t, "--dutch event.trf -p"))
	equal(t, succeed(t, "--format json --dutch event.trf -p"), succeed(t, "pair event.trf --format json"))
	equal(t, succeed(t, "--dutch event.trf -c 1 --format csv"), "file,round,code,message,article\n")
}

func TestABadValueInASavedEventHasItsLine(t *testing.T) {
	inFolder(t)
	for _, bad := range []string{`"rules":{"colours":"green"}}`, `"rules":{"scoring":{"win":0.125}}}`, `"byes":[{"kind":"long"}]}`} {
		write(t, "bad.json", `{"format":"arbiter/swiss", "version":1, `+bad)
		if got := call(t.Context(), "standings", "bad.json"); got.status != exitBadInput || !strings.Contains(got.messages, "bad.json, line 3") {
			t.Errorf("%s: %+v", bad, got)
		}
	}
}
