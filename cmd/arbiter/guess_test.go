package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// inCases is inFolder with the files of testdata/cases too.
func inCases(t *testing.T) {
	t.Helper()
	cases, err := filepath.Abs("testdata/cases")
	equal(t, err, nil)
	inFolder(t)
	equal(t, os.CopyFS(".", os.DirFS(cases)), nil)
}

// expectation is a call and what it must do. Lines of output are parted by spaces.
type expectation struct {
	reason, line string
	status       int
	prints, says string // parts of the output and of the messages; "" wants no message
}

func expect(t *testing.T, cases ...expectation) {
	t.Helper()
	for _, c := range cases {
		got := call(t.Context(), strings.Fields(c.line)...)
		out := strings.Join(strings.Fields(got.out), " ")
		if got.status != c.status || !strings.Contains(out, c.prints) || !strings.Contains(got.messages, c.says) || c.says == "" && got.messages != "" {
			t.Errorf("%s: arbiter %s\ngot status %d\n%.1500s%s\nwant %d, %q and the message %q", c.reason, c.line, got.status, got.out, got.messages, c.status, c.prints, c.says)
		}
	}
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	equal(t, err, nil)
	return string(data)
}

func put(t *testing.T, name, content string) {
	t.Helper()
	equal(t, os.WriteFile(name, []byte(content), 0o600), nil)
}

func TestNoSilentGuess(t *testing.T) {
	inCases(t)
	write(t, "fifty.csv", "round,player1,player2,score1,score2 1,anna,bel,50,0")
	write(t, "gone.csv", "round,player1,player2,result 1,A,B,1-0 2,A,,withdrawn 2,B,,half-bye")
	write(t, "mestra.csv", "Jugador;Total Mestra;900 anna;810 bel;700 carles;640")
	write(t, "slip.csv", "turn,player,score 1,master,30 1,anna,20 1,bel,10 2,master,30 2,ana,30 2,bel,10")
	write(t, "names.csv", "player,name 1,Alder 2,Birch 3,Cedar 4,Damson")
	succeed(t, "convert two.csv rated.json --ratings four.csv")
	const csv, near = " --format csv", `"ana" is not in the list, so is a debutant; the nearest listed ID is "anna"`
	const totals = "anna,1511,1,423,1 bel,1200,1,338,1 carles,889,1,423,1"
	expect(t,
		expectation{"the master in text", "rate totals.csv --system raplicat --list none.csv" + csv, 0, totals, ""},
		expectation{"the master in a workbook", "rate totals.xlsx --system raplicat --list none.csv" + csv, 0, totals, ""},
		expectation{"the master for short", "rate mestra.csv --system raplicat --list none.csv" + csv, 0, totals, ""},
		expectation{"a duplicate's workbook", "duplicate standings totals.xlsx" + csv, 0, "1,anna,90,", ""},

		expectation{"a slip, rated", "rate typo.csv --system rasccat --list four.csv", 0, "ana", near},
		expectation{"a slip, paired", "pair typo.csv --list four.csv", 0, "ana", near},
		expectation{"a slip, looked up", "standings typo.csv --ratings four.csv", 0, "ana", near},
		expectation{"a slip in a duplicate", "duplicate standings slip.csv", 0, "ana", `"ana" and "anna" are taken for two players`},
		expectation{"a slip in a flag", "pair two.csv --pin ana,bel", 3, "", `the nearest ID is "anna"`},

		expectation{"a rating list as entrants", "standings two.csv --list four.csv", 0, "didac", "(2: carles, didac); to look only ratings up, use --ratings"},
		expectation{"the same, paired", "pair two.csv --list four.csv", 0, "didac", "enter now (2: carles, didac)"},
		expectation{"ratings only", "standings two.csv --ratings four.csv --tiebreaks ARO" + csv, 0, "ARO 1,anna,1,1200 2,bel,0,1300", ""},
		expectation{"an empty cell keeps the file's rating", "standings plain.trf --list names.csv --tiebreaks RTNG" + csv, 0, ",2050", ""},

		expectation{"no novice at 2500", "rate k-games.csv --system fide --list k-list.csv", 0, "ann 2496 -4", "novice's K: bea\n"},
		expectation{"a TRF's own ratings", "rate plain.trf --system fide --list none.csv --explain", 0, "1: 2050 to 20", "novice"},
		expectation{"nobody is rated", "rate two.csv --system fide --list none.csv", 0, "", "not rated: anna, bel"},
		expectation{"ratings of an unknown scale", "rate rated.json --system barruf --list none.csv", 0, "anna 965", "the file's own is not used: anna, bel"},
		expectation{"no deviation", "rate two.csv --system glicko2 --list four.csv", 0, "", "no deviation"},
		expectation{"the kind", "rate two.csv --system rasccat --list four.csv", 0, "two.csv is rated by rasccat (campionat)", ""},

		expectation{"50-0", "rate fifty.csv --system rasccat --list four.csv", 3, "", "also the score of a forfeit"},
		expectation{"50-0 for AJUSC", "rate fifty.csv --system barruf --list four.csv", 3, "", "also the score of a forfeit"},
		expectation{"50-0 elsewhere", "standings fifty.csv", 0, "anna", "the score of a forfeit"},

		expectation{"before the last round", "standings fore-buchholz.csv --rounds 5 --tiebreaks FB,BH" + csv, 0, "ann,2,1,1 2,cal,2,0,0", ""},
		expectation{"after it", "standings fore-buchholz.csv --tiebreaks FB,BH" + csv, 0, "ann,2,2,1 2,cal,2,1,0", ""},
		expectation{"nobody left", "pair gone.csv", 0, "", "nobody is left to pair"},
		expectation{"a round robin's tie-breaks", "standings round-robin-092.trf" + csv, 0, "points,SB 1,", ""},
		expectation{"shared text", "standings two.csv --list one-long-string.xlsx", 4, "", "bytes of text"},
	)
}

func TestConvertingKeepsTheStandingsOfATRF(t *testing.T) {
	inCases(t)
	for _, name := range []string{"plain", "round-robin-092"} {
		succeed(t, "convert "+name+".trf copy.json")
		equal(t, succeed(t, "standings copy.json"), succeed(t, "standings "+name+".trf"))
	}
}

func TestTheFormatIsToldFromTheContent(t *testing.T) {
	inFolder(t)
	for _, ext := range []string{".json", ".trf", ".zip", ".csv", ".tsv", ".xlsx", ".trn"} {
		succeed(t, "convert games.csv event"+ext+" --list list.csv --rounds 3")
		want := succeed(t, "standings event"+ext)
		for _, other := range []string{"", ".txt", ".dat", ".json", ".trf", ".zip", ".csv", ".xlsx"} {
			put(t, "moved"+other, contentOf(t, "event"+ext))
			if ext == ".trn" {
				put(t, "moved.sco", contentOf(t, "event.sco"))
				put(t, "moved.ini", contentOf(t, "event.ini"))
			}
			equal(t, succeed(t, "standings moved"+other), want)
		}
	}
	var wide []byte
	for _, b := range []byte(contentOf(t, "event.trf")) {
		wide = append(wide, b, 0)
	}
	put(t, "utf16.txt", "\xff\xfe"+string(wide))
	equal(t, succeed(t, "standings utf16.txt"), succeed(t, "standings event.trf"))
	put(t, "titled.dat", "{Open}\n001    1      is our club's number\n"+contentOf(t, "games.csv"))
	equal(t, succeed(t, "standings titled.dat"), succeed(t, "standings games.csv"))
	put(t, "notes.dat", "hello\n")
	expect(t, expectation{"no format", "standings notes.dat", exitBadInput, "", ".trf, .json"})
}

func TestAStudysZeroDeviation(t *testing.T) {
	inFolder(t)
	const study = `{"format":"arbiter/sim","version":%d,"events":1,"field":{"players":2,"deviation":0},"formats":[{"preset":"fide","rules":{"rounds":1}}]}`
	put(t, "old.json", fmt.Sprintf(study, 1))
	put(t, "new.json", fmt.Sprintf(study, 2))
	expect(t,
		expectation{"version 1", "simulate old.json", 0, "", "0 is played as 200"},
		expectation{"version 2", "simulate new.json --replay 1", 0, "1800 1800.0000 1 2", ""},
	)
}
