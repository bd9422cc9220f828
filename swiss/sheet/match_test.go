package sheet_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

const matchHead = "round,player1,player2,score1,score2,result,wins1,wins2,draws\n1,A,B,"

func TestARoundOfSeveralGames(t *testing.T) {
	blitz, cards := swiss.Rules{Match: swiss.MatchRule{Games: 2}}, swiss.Magic()
	for _, c := range []struct {
		rules            swiss.Rules
		cells            string
		won, lost, drawn uint8
	}{
		{cards, ",,2-1", 2, 1, 0},
		{cards, ",,1-1-1", 1, 1, 1},
		{cards, ",,0-2,0,2,0", 0, 2, 0},
		{blitz, ",,1½-½", 1, 0, 1},
		{blitz, ",,0.5-1.5", 0, 1, 1},
		{blitz, "1.5,0.5,", 1, 0, 1},
		{blitz, "0,2,0-1", 0, 2, 0},
		{blitz, "1,1,", 1, 1, 0},
		{blitz, "1,1,1-1,0,0,2", 0, 0, 2},
	} {
		setup := sheet.Setup{Rules: c.rules}
		event, warnings, err := sheet.ReadGames(strings.NewReader(matchHead+c.cells+"\n"), setup)
		if err != nil || warnings != nil {
			t.Fatal(c.cells, err, warnings)
		}
		equal(t, swiss.Match("A", "B", c.won, c.lost, c.drawn), event.Games(1)[0].Result)
		written, _ := writeGames(t, sheet.XLSX, event)
		equal(t, event.Games(1), readGames(t, written, setup).Games(1))
	}
	var b bytes.Buffer
	_, err := sheet.WriteReport(&b, sheet.Report{Event: readGames(t, matchHead+"1.5,0.5,\n", sheet.Setup{Rules: blitz})})
	equal(t, nil, err)
	equal(t, "1|A|B|||1½-½|1|0|1", sheetsOf(t, b.Bytes())["Games"][1])
	equal(t, []string{"1|A||2w:1½|1.5", "2|B||1b:½|0.5"}, sheetsOf(t, b.Bytes())["Crosstable"][1:])
}

func TestACountOfGamesIsNotGuessedAt(t *testing.T) {
	scrabble := swiss.Rules{Scoring: swiss.Scoring{ForfeitScore: 50}}
	for _, c := range []struct {
		rules        swiss.Rules
		cells, cause string
		code         swiss.Code
	}{
		{swiss.Magic(), ",,2-1,2,0,0", "wins1", swiss.ErrInvalid},
		{swiss.Rules{}, ",,1½-½", "how many games", swiss.ErrAmbiguous},
		{swiss.Rules{}, ",,50-0", "score1", swiss.ErrSyntax},
		{scrabble, ",,2-0", "score1", swiss.ErrSyntax},
		{swiss.Magic(), ",,02-ene", "date", swiss.ErrAmbiguous},
		{swiss.Magic(), ",,1-1-01", "date", swiss.ErrAmbiguous},
	} {
		_, _, err := sheet.ReadGames(strings.NewReader(matchHead+c.cells+"\n"), sheet.Setup{Rules: c.rules})
		wantFault(t, c.cells, err, c.code, 2, 6, c.cause)
	}
	_, warnings, err := sheet.ReadGames(strings.NewReader(matchHead+",,2-0\n1,C,D,,,1-1\n"), sheet.Setup{})
	equal(t, true, err == nil && len(warnings) == 1 && strings.Contains(warnings[0].Message, "scores as one game"))
}
