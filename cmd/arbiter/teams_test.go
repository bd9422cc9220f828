package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTeamEvents(t *testing.T) {
	samples, _ := filepath.Abs("../../swiss/trf/testdata/teams")
	inFolder(t)
	sample := func(name string) string {
		data, err := os.ReadFile(filepath.Join(samples, name))
		equal(t, err, nil)
		return string(data)
	}
	put(t, "league.trf", sample("e011_t19_b4_r11.trf"))
	put(t, "cup.trf", sample("h10_C6_t11_round04.trf"))
	put(t, "stuck.trf", sample("h01_stuck_t11_round09.trf"))
	put(t, "wrong.trf", strings.Replace(sample("e011_t19_b4_r11.trf"), "11.0   22.0", "11.0   22.5", 1))
	put(t, "nobody.csv", "player,rating\n")

	answer := sample("h10_C6_t11_round04.expected")
	equal(t, succeed(t, "--dutch cup.trf -p"), answer)
	firstMatch := "1," + strings.ReplaceAll(strings.Split(answer, "\n")[1], " ", ",")
	const ranked = " --tiebreaks BC,BH:MP/C1,EMGSB --format csv"
	for _, e := range []expectation{
		{reason: "pairing by teams", line: "pair cup.trf --format csv", prints: "player2 " + firstMatch},
		{reason: "a dead end", line: "pair stuck.trf", status: exitNoPairing, says: "no legal pairing"},
		{reason: "the checker", line: "check league.trf", prints: "no difference (rounds checked: 11)"},
		{reason: "tie-breaks on both scores and the boards", line: "standings league.trf" + ranked, prints: ",1,22,59,100,205.5 "},
		{reason: "their terms", line: "standings league.trf --tiebreaks TBR --explain", prints: "board 1: 6.5"},
		{reason: "the players are rated", line: "rate league.trf --system fide --list nobody.csv --format csv", prints: " 83,", says: "no count of games"},
		{reason: "a wrong total", line: "standings wrong.trf", status: exitBadInput, says: "line 94"},
		{reason: "a table has no boards", line: "convert league.trf league.csv", status: exitBadInput, says: "team event"},
	} {
		expect(t, e)
	}

	// Teams 8 and 6 are level but for their boards, by which 8 is second, and meets the leader.
	put(t, "boards.trf", sample("h10_C6_t11_round04.trf")+"202 TBR\n")
	expect(t, expectation{reason: "pairing by the boards", line: "pair boards.trf --rounds 4 --koth 1 --format csv", prints: "player2 1,8,3 "})

	succeed(t, "convert league.trf league.json")
	succeed(t, "convert league.json again.trf")
	for _, file := range []string{"league.json", "again.trf"} {
		equal(t, succeed(t, "standings "+file+ranked), succeed(t, "standings league.trf"+ranked))
	}
	succeed(t, "convert cup.trf cup.json")
	appended := succeed(t, "pair cup.json --append --format csv")
	equal(t, succeed(t, "pair cup.json --round 4 --format csv"), appended)
}
