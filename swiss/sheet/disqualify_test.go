package sheet_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

func TestADisqualifiedPlayerHasNoPlace(t *testing.T) {
	const played = head + "1,A,B,,,1-0\n1,C,D,,,1/2\n"
	for _, row := range []string{"1,A,,,,disqualified\n", "2,A,,,,Expulsada\n"} {
		event, warnings, err := sheet.ReadGames(strings.NewReader(played+row+"2,B,C,,,1-0\n2,D,,,,bye\n"), sheet.Setup{})
		equal(t, true, err == nil && warnings == nil)
		equal(t, []swiss.Move{{Round: 2, Player: "A", Kind: swiss.Disqualification}}, event.Record().Moves)
		var b bytes.Buffer
		_, err = sheet.WriteReport(&b, sheet.Report{Event: event})
		equal(t, nil, err)
		sheets := sheetsOf(t, b.Bytes())
		equal(t, []string{"rank|player|points", "1|D|1.5", "2|B|1", "3|C|0.5", "disqualified|A|1"}, sheets["Standings"])
		equal(t, "2|B||4b:0|3w:1|1", sheets["Crosstable"][2])
	}
	for reason, rows := range map[string]string{"paired again": "2,A,,,,disqualified\n3,A,C,,,1-0\n2,B,C,,,1-0\n", "twice": "1,A,,,,disqualified\n2,A,,,,disqualified\n"} {
		if _, _, err := sheet.ReadGames(strings.NewReader(played+rows), sheet.Setup{}); !errors.Is(err, swiss.ErrAbsentPlayer) && !errors.Is(err, swiss.ErrRepeatedPlayer) {
			t.Errorf("%s: %v", reason, err)
		}
	}
}

func TestADisqualificationSurvivesTheTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := sheet.Setup{Players: swiss.Players("A", "B", "C", "D", "E")}
		setup.Rules.Pairer = rapid.SampledFrom([]swiss.Pairer{swiss.KingOfTheHill{}, swiss.RoundRobin{}}).Draw(t, "pairer")
		event, err := swiss.New(setup.Rules, setup.Players)
		equal(t, nil, err)
		moment, who := rapid.IntRange(0, 6).Draw(t, "moment"), rapid.SampledFrom(setup.Players).Draw(t, "who").ID
		for step := range 7 {
			if step == moment {
				equal(t, nil, event.Disqualify(who))
			}
			for _, g := range event.Outstanding() {
				equal(t, nil, event.Report(g.Round, swiss.Win(g.First, g.Second)))
			}
			if step%2 == 0 && step < 6 {
				draft, err := event.Pair(t.Context(), swiss.Request{})
				equal(t, nil, errors.Join(err, event.Start(draft)))
			}
		}
		written, _ := writeGames(t, sheet.CSV, event)
		equal(t, event.Record(), readGames(t, written, setup).Record())
	})
}

func TestAGameScoredHalfToNothing(t *testing.T) {
	for cells, penalised := range map[string]swiss.ID{
		",,1/2-0": "B", ",,½-0": "B", ",,0.5-0": "B", ",,0-1/2": "A", ",,0-0.5": "A", "0.5,0,": "B", "0,½,": "A", "½,0,1/2-0": "B",
	} {
		event := readGames(t, head+"1,A,B,"+cells+"\n", sheet.Setup{})
		equal(t, swiss.Result{First: "A", Second: "B", Outcome: swiss.Played, Penalised: penalised}, event.Games(1)[0].Result)
		for _, format := range []sheet.Format{sheet.CSV, sheet.XLSX} {
			written, _ := writeGames(t, format, event)
			equal(t, event.Games(1), readGames(t, written, sheet.Setup{}).Games(1))
		}
	}
	_, _, err := sheet.ReadGames(strings.NewReader(head+"1,A,B,0.5,0.5,1/2-0\n"), sheet.Setup{})
	equal(t, true, err != nil)
}

func TestAReportInCatalanOrSpanishReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		event, lang := anyEvent(t), rapid.SampledFrom([]language.Tag{language.Catalan, language.Spanish}).Draw(t, "language")
		var b bytes.Buffer
		_, err := sheet.WriteReport(&b, sheet.Report{Event: event, Language: lang})
		equal(t, nil, err)
		setup := sheet.Setup{Rules: event.Rules(), Players: event.Players()}
		inEnglish, _ := writeGames(t, sheet.CSV, event)
		equal(t, readGames(t, inEnglish, setup).Record(), readGames(t, b.String(), setup).Record())
	})
}
