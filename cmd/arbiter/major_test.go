package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/internal/testkit"
)

func TestAMajorIsPlayedFromAGamesTable(t *testing.T) {
	inFolder(t)
	put(t, "teams.csv", "player\n"+strings.Join(strings.Split("PONMLKJIHGFEDCBA", ""), "\n"))
	put(t, "major.csv", "round,player1,player2,result\n")
	const flags = " major.csv --rules major --list teams.csv --format csv"
	expect(t, expectation{reason: "the list seeds", line: "pair" + flags, prints: "1,P,H 2,O,G"})
	for round := 1; round <= 5; round++ {
		expect(t, expectation{reason: "whoever has finished needs no row", line: "pair" + flags + " --order list --append"})
		put(t, "major.csv", strings.ReplaceAll(contentOf(t, "major.csv"), ",\n", ",1-0\n"))
	}
	expect(t, expectation{reason: "3-0 is first", line: "standings" + flags, prints: "rank,player,points,WL,OWL,TPN 1,P,3,3,"})
	equal(t, strings.Count(contentOf(t, "major.csv"), "\n"), 1+33)
}

func TestTheMajorsOf2024CheckClean(t *testing.T) {
	for _, stage := range []string{"copenhagen-2024-stage1", "copenhagen-2024-stage2", "shanghai-2024-stage1", "shanghai-2024-stage2"} {
		games, teams := testkit.Data(t, "majors", stage+"-games.csv"), testkit.Data(t, "majors", stage+"-teams.csv")
		expect(t, expectation{reason: stage, line: fmt.Sprint("check ", games, " --rules major --order list --list ", teams), prints: "no difference"})
	}
}
