package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/swiss"
)

func TestPinsBansAndByes(t *testing.T) {
	inFolder(t)
	put(t, "commas.csv", "player,rating\n\"Puig, Núria\",4\nPuig,3\nVila,2\nNúria,1\n")
	const first = "pair empty.csv --list list.csv --rules fide --format csv "
	expect(t,
		expectation{"a pin", first + "--pin A,B", 0, "1,A,B 2,C,D 3,E,", ""},
		expectation{"a pinned bye", first + "--bye A", 0, "3,A,", ""},
		expectation{"a ban", first + "--ban A,C", 0, "1,A,D", ""},
		expectation{"a pin against a ban", first + "--ban A,B,C --pin A,C", 3, "", "forbidden to meet"},
		expectation{"requested byes", first + "--half-bye A --absent B,C", 0, "player2 1,D,E", "A is not paired, having a half bye"},
		expectation{"half a pin", first + "--pin A", 3, "", "two players"},
		expectation{"a stranger", first + "--ban A,Zed", 3, "", `--ban names "Zed"`},
	)
	write(t, "reversed.csv", "player,rating D,1 C,2 B,3 A,4")
	expect(t, expectation{"the list's order", "pair empty.csv --rules fide --format csv --order list --list reversed.csv", 0, "1,D,B 2,A,C", ""})
	mustContain(t, call(t.Context(), "pair", "empty.csv", "--list", "commas.csv", "--format", "csv", "--pin", "Puig, Núria,Puig").out, `1,"Puig, Núria",Puig`)
}

func TestAppendingToEachKindOfFile(t *testing.T) {
	inFolder(t)
	const flags = " --list list.csv --format csv"
	want := succeed(t, "pair games.csv --half-bye E"+flags)
	for _, name := range []string{"event.csv", "event.tsv", "event.xlsx", "event.json"} {
		succeed(t, "convert games.csv "+name+flags)
		equal(t, succeed(t, "pair --append --half-bye E "+name+flags), want)
		equal(t, succeed(t, "pair --round 3 "+name+flags), want)
		before := contentOf(t, name)
		expect(t,
			expectation{"twice", "pair --append " + name + flags, 3, "", "no result"},
			expectation{"leaving hides no missing result", "pair --append --withdraw A,B,C,D " + name + flags, 3, "", "no result"},
			expectation{"the bye is there", "standings " + name + flags, 0, ",E,1.5,", "count for nothing"},
		)
		equal(t, contentOf(t, name), before)
	}
	for _, name := range []string{"new.csv", "new.xlsx"} {
		put(t, name, "")
		equal(t, succeed(t, "pair --append "+name+flags), succeed(t, "pair --round 1 "+name+flags))
	}
	succeed(t, "convert games.csv event.trf")
	expect(t,
		expectation{"a TRF", "pair --append event.trf", 3, "", "convert event.trf"},
		expectation{"nobody", "pair --append empty.csv", 3, "", "no round to append"},
		expectation{"a round to come", "pair games.csv --round 4", 3, "", "from 1 to 3"},
		expectation{"a past round is not changed", "pair games.csv --round 1 --append", 3, "", "takes no --append"},
	)
}

func TestADisqualifiedLeaderLosesTheirPlace(t *testing.T) {
	inFolder(t)
	succeed(t, "pair games.csv --append --disqualify A")
	mustContain(t, contentOf(t, "games.csv"), "\n3,A,,,,disqualified\n")
	expect(t,
		expectation{"CSV", "standings games.csv --tiebreaks SPREAD --format csv", 0, "1,C,1,110 2,B,1,30 3,D,1,-50 4,E,1,-150 ,A,2,60", "no result"},
		expectation{"text", "standings games.csv", 0, "disqualified A 2", "no result"},
	)
}

func TestTheRulesAreGivenOnce(t *testing.T) {
	inFolder(t)
	const flags = " --rules fisc --rounds 3 --koth 1 --gibson 1 --list list.csv --ban D,E"
	equal(t, os.Mkdir("club", 0o700), nil)
	put(t, "club/lines.txt", "\ufeff# Our rules\r\n\r\nRules: FISC\r\nrounds = 3\r\nkoth 1\r\n--gibson=1\r\nlist = \"../list.csv\"\r\nban = D, E\r\n")
	put(t, "flags", flags)
	succeed(t, "convert games.csv event.json"+flags)
	ev, err := swiss.Load([]byte(contentOf(t, "event.json")))
	equal(t, err, nil)
	plain, err := json.Marshal(ev.Rules())
	equal(t, err, nil)
	put(t, "rules.json", string(plain))
	for _, command := range []string{"pair", "standings", "forms --form standings"} {
		want := succeed(t, command+" games.csv"+flags)
		for _, rules := range []string{"club/lines.txt", "flags", "event.json --list list.csv", "rules.json --list list.csv"} {
			equal(t, succeed(t, command+" games.csv --rules "+rules), want)
		}
	}
	expect(t,
		expectation{"the call overrules the file", "pair games.csv --rules flags --rounds 5", 0, "Round 3 Rules: fisc; rounds: 5; pairing: dutch; from round 5: king of the hill", "DOT"},
		expectation{"no rules", "pair games.csv", 0, "Round 3 Rules: fide; pairing: dutch", ""},
		expectation{"lots", "standings games.csv --rules konami --after 1", 0, "Standings after round 1 Rules: konami; rounds: 2; pairing: groups/random; seed: 0", ""},
	)
	for content, says := range map[string]string{
		"rules = fisc\nrouns = 3":              "bad.txt, line 2: unknown flag --rouns",
		"rules = fisc\nrounds = many":          "line 2",
		"rules = fisc\nrounds = 3\nrounds = 4": "line 3: an earlier line",
		"rules = bad.txt":                      "none of the rules fide, fisc",
		"rounds = 3":                           `"rules = fisc"`,
		`{"round": 3}`:                         "bad.txt",
	} {
		put(t, "bad.txt", content)
		expect(t, expectation{content, "pair games.csv --rules bad.txt", 3, "", says})
	}
}

func FuzzRulesFile(f *testing.F) {
	f.Add("# a\nrules = fisc\n--rounds 3 --koth 1\nban: A,B\naccelerate\nlang ca")
	f.Fuzz(func(t *testing.T, content string) {
		if flags, err := parseFlagFile(content); err == nil && presetNamed(flags.Rules) == "" {
			t.Errorf("the rules are %q", flags.Rules)
		}
	})
}

func TestAnUnknownNameIsRefusedWithTheKnownOnes(t *testing.T) {
	inFolder(t)
	put(t, "rules.json", `{"pairer": "danish"}`)
	const study = `{"format":"arbiter/sim","version":2,"events":1,"field":{"players":4},"formats":[%s]}`
	put(t, "pairer.json", fmt.Sprintf(study, `{"name":"x","rules":{"rounds":1,"pairer":"danish"}}`))
	put(t, "preset.json", fmt.Sprintf(study, `{"preset":"go"}`))
	for line, known := range map[string]string{
		"pair games.csv --rules go":                                    "fide, fisc, ude",
		"pair games.csv --rules rules.json":                            "dutch",
		"simulate pairer.json":                                         "dutch",
		"simulate preset.json":                                         "fisc",
		"forms games.csv --form diploma":                               `"pairings","standings","sheets"`,
		"pair games.csv --lang fr":                                     "en, ca or es",
		"pair games.csv --order age":                                   "rating, list or lot",
		"pair games.csv --format xml":                                  `"text","csv","json"`,
		"standings games.csv --tiebreaks XYZ":                          "BH",
		"rate games.csv --list list.csv --system dwz":                  `"rasccat","barruf"`,
		"rate games.csv --list list.csv --system rasccat --kind lliga": "torneig",
		"duplicate standings scores.csv --criterion best":              "differential",
		"duplicate tops moves.tsv --words words.txt --tiles greek":     `"catalan","spanish"`,
	} {
		expect(t, expectation{"a name", line, exitBadInput, "", known})
	}
}

func TestForms(t *testing.T) {
	inFolder(t)
	write(t, "names.csv", "player,name A,<b>Anna B,Bel C,Carles D,Dídac E,Eva")
	for _, form := range []string{"pairings", "pairings --round 1 --by-name", "standings", "standings --projector", "sheets", "projector", "slips", "tracking"} {
		for _, lang := range []string{"en", "ca", "es"} {
			page := succeed(t, "forms games.csv --list names.csv --lang "+lang+" --form "+form)
			mustContain(t, page, `<html lang="`+lang, "&lt;b&gt;Anna")
			equal(t, strings.Contains(page, "<script"), strings.Contains(form, "projector"))
		}
	}
	expect(t,
		expectation{"blank sheets", "forms --form sheets", 0, "<html", ""},
		expectation{"slips from a list", "forms names.csv --form slips", 0, "Dídac", ""},
		expectation{"no rules", "forms games.csv --form standings", 0, "<html", "taken to be fide"},
		expectation{"no event", "forms --form pairings", 3, "", "needs an event"},
		expectation{"a round to come", "forms games.csv --form pairings --round 3", 3, "", "round 3"},
	)
}

func TestCatalanAndSpanish(t *testing.T) {
	inCases(t)
	put(t, "ca.rules", "rules = fide\nlang = ca")
	expect(t,
		expectation{"a round", "pair games.csv --lang ca --explain", 0, "Ronda 3 Regles: fide; aparellament: dutch taula jugador 1 jugador 2", ""},
		expectation{"from the file", "standings games.csv --rules ca.rules", 0, "Classificació després de la ronda 2", ""},
		expectation{"CSV is for programs", "standings games.csv --lang es_ES --format csv", 0, "rank,player,points", "sin --rules"},
		expectation{"a fault", "pair twice.csv --lang es", 3, "", `twice.csv, línea 3, ronda 1: "A" ya está en esta ronda`},
		expectation{"a warning", "standings two.csv --list four.csv --lang ca", 0, "", "avís: two.csv: els jugadors de la llista"},
		expectation{"usage", "pair games.csv --koth 9 --rounds 3 --lang ca", 3, "", "--koth supera les 3 rondes"},
		expectation{"a missing file", "pair missing.csv --lang es", 5, "", "no existe"},
		expectation{"a check", "check rematch.csv --lang es --rules fide", 1, "ronda 2: B y A ya se han enfrentado", ""},
	)
	succeed(t, "convert games.csv informe.xlsx --lang ca")
	_, err := workbook.Layout{Sheets: []string{"Classificació"}, Columns: []table.Column{table.Required("lloc")}}.Parse([]byte(contentOf(t, "informe.xlsx")))
	equal(t, err, nil)
}

func TestASeasonIsItsEventsInOrder(t *testing.T) {
	inFolder(t)
	const rate = "rate --system rasccat --format csv "
	write(t, "old.csv", "player,rating,games,season_games A,1500,60,9 B,1400,60,9 C,1300,10,9 D,1200,10,9 E,1100,10,9")
	succeed(t, rate+"games.csv --list old.csv --new-season --save first.csv")
	mustContain(t, contentOf(t, "first.csv"), ",62,2\n")
	want := succeed(t, rate+"rematch.csv --list first.csv --kind torneig")
	equal(t, succeed(t, rate+"games.csv rematch.csv --list old.csv --new-season --kind campionat,torneig"), want)
	succeed(t, rate+"draw.csv --list old.csv --ranked --save ranked.csv")
	write(t, "ann.csv", "player,name A,Ann")
	write(t, "art.csv", "player,name A,Art")
	succeed(t, "convert draw.csv ann.json --ratings ann.csv")
	succeed(t, "convert draw.csv art.json --ratings art.csv")
	expect(t,
		expectation{"ranked", rate + "draw.csv --list list.csv --ranked --kind campionat", 0, "rank,player,rating,games,club,season_games 1,A,1497", ""},
		expectation{"old ranks", rate + "draw.csv --list ranked.csv", 0, "", "--ranked renews it"},
		expectation{"twice", rate + "games.csv ./games.csv --list old.csv", 3, "", "would count twice"},
		expectation{"too few kinds", rate + "games.csv draw.csv rematch.csv --list old.csv --kind torneig,torneig", 3, "", "one for each"},
		expectation{"one ID, two people", rate + "ann.json art.json --list old.csv", 3, "", "is Art here and Ann in an earlier event"},
	)
}

func TestLegalOnly(t *testing.T) {
	inFolder(t)
	expect(t,
		expectation{"another pairing", "check games.csv --list list.csv", 1, "where the rules pair", "taken to be fide"},
		expectation{"but a legal one", "check games.csv --list list.csv --legal-only", 0, "every round is legal (rounds checked: 2)", ""},
		expectation{"a rematch", "check rematch.csv --legal-only --rules fide", 1, "B and A have met", ""},
	)
}

func TestNamesOfPlayersAndMoves(t *testing.T) {
	inFolder(t)
	write(t, "names.csv", "player,name A,Anna B,=Bel")
	put(t, "open.tsv", contentOf(t, "moves.tsv")+"2\tTRISECA\t\t\t\n")
	expect(t,
		expectation{"players", "standings draw.csv --ratings names.csv --names --tiebreaks WIN --format csv", 0, "rank,player,name,points,WIN 1,B,'=Bel,0.5,0 1,A,Anna,0.5,0", ""},
		expectation{"moves", "duplicate tops moves.tsv --words words.txt --name-moves --format csv", 0, `moves 1,10,8,18,"H5 CASA, `, "words.txt"},
		expectation{"an open turn", "duplicate score open.tsv slips.tsv --words words.txt --with-master", 0, "1 master 10 ok 1 P 8 ok", "turn 2 has no master move yet"},
	)
}

func TestRoundsOfSeveralGames(t *testing.T) {
	inFolder(t)
	write(t, "blitz.csv", "round,player1,player2,result 1,A,B,1½-½ 1,C,,bye")
	write(t, "three.csv", "round,player1,player2,score1,score2 1,A,B,3,1")
	expect(t,
		expectation{"each game scores", "standings blitz.csv --games 2 --tiebreaks WIN --format csv", 0, "1,C,2,", ""},
		expectation{"and is rated", "rate blitz.csv --games 2 --system barruf --list none.csv --format csv", 0, "A,965,2,2", ""},
		expectation{"on paper", "forms blitz.csv --games 2 --form pairings", 0, "1.5 – 0.5", ""},
		expectation{"without the flag", "standings blitz.csv", 3, "", "how many games"},
		expectation{"too many wins", "standings three.csv --best-of 3", 3, "", "cannot end 3-1"},
	)
}
