package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func TestProspects(t *testing.T) {
	inFolder(t)
	const two = "round,player1,player2,result\n1,A,E,1-0\n1,B,F,1-0\n1,C,G,1-0\n1,D,H,1-0\n2,A,C,1-0\n2,B,D,1-0\n2,E,G,1-0\n2,F,H,1-0\n"
	for name, text := range map[string]string{"two.csv": two, "three.csv": two + "3,A,B,\n3,C,F,\n3,D,E,\n3,G,H,\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const flags = " --rules magic --tiebreaks TPN --prospects 2"
	for _, c := range []struct{ line, first, last, message string }{
		{"three.csv --rounds 3", "1,A,6,1,1,2,safe,safe,safe,exact", "8,H,0,8,>2,>2,out,out,out,exact", "no result"},
		{"three.csv", "1,A,6,1,1,2,safe,safe,safe,exact", "8,H,0,8,>2,>2,out,out,out,exact", "round 3 is taken to be the last"},
		{"two.csv --rounds 3", "1,A,6,1,1,2,safe,safe,safe,exact", "8,H,0,8,>2,>2,out,out,out,exact", "round 3 is not in the file"},
		{"two.csv --rounds 4", "1,A,6,1,1,>2,,,,bound", "8,H,0,8,1,>2,,,,bound", ""},
	} {
		got := call(t.Context(), strings.Fields("standings --format csv "+c.line+flags)...)
		rows := strings.Fields(got.out)
		if got.status != exitDone || !strings.Contains(got.messages, c.message) {
			t.Fatalf("%s: %+v", c.line, got)
		}
		equal(t, []string{rows[0], rows[1], rows[8]}, []string{"rank,player,points,TPN,best,worst,if_win,if_draw,if_loss,exact", c.first, c.last})
	}
	var answer struct{ Prospects prospects }
	if err := json.Unmarshal([]byte(succeed(t, "standings two.csv --rounds 3 --format json"+flags)), &answer); err != nil {
		t.Fatal(err)
	}
	equal(t, []int{len(answer.Prospects.Drafted), len(answer.Prospects.Outlooks)}, []int{4, 8})
	for _, line := range []string{"three.csv --prospects 0", "three.csv --prospects 2 --after 1"} {
		got := call(t.Context(), strings.Fields("standings "+line)...)
		equal(t, got.status == 3 && strings.Contains(got.messages, "--prospects"), true)
	}
}
