package sheet_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

// appendNext pairs a table's next round, after any changes, and adds it.
func appendNext(t fataler, file string, setup sheet.Setup, changes ...func(*swiss.Event)) (string, *swiss.Event) {
	t.Helper()
	event := readGames(t, file, setup)
	for _, change := range changes {
		change(event)
	}
	draft, err := event.Pair(context.Background(), swiss.Request{Adjourned: true})
	if err == nil {
		err = event.Start(draft)
	}
	var out strings.Builder
	if err == nil {
		err = sheet.AppendRound(&out, strings.NewReader(file), event)
	}
	if err != nil {
		t.Fatal(err, "\n", file)
	}
	return out.String(), event
}

func TestAppendingKeepsTheUsersText(t *testing.T) {
	setup := sheet.Setup{Players: []swiss.Player{{ID: "À", Name: "=Anna"}, {ID: "B;"}, {ID: "C"}}, Rules: swiss.Rules{Seeding: []swiss.Seeding{{Order: swiss.ByEntry}}}}
	utf16 := func(s string) (out string) {
		for _, r := range "\ufeff" + s {
			out += string([]byte{byte(r), byte(r >> 8)})
		}
		return out
	}
	const plain, added = "round,player1,player2,result\n", "1,À,\"B;\",\n1,C,,bye\n"
	for _, c := range []struct{ reason, old, want string }{
		{"no line ending", plain[:len(plain)-1], plain + added},
		{"a byte order mark", "\ufeff" + plain, "\ufeff" + plain + added},
		{"UTF-16", utf16(plain), utf16(plain + added)},
		{
			"a title, other columns, Windows-1252 and CRLF",
			"Obert de Gr\xe0cia\r\n\r\nNotes;Taula;Resultat;Ronda;Blanques;Negres;Nom 1\r\n",
			"Obert de Gr\xe0cia\r\n\r\nNotes;Taula;Resultat;Ronda;Blanques;Negres;Nom 1\r\n;1;;1;\xc0;\"B;\";'=Anna\r\n;;bye;1;C;;\r\n",
		},
		{"a header of three", "round\tplayer1\tplayer2\n", strings.ReplaceAll(plain+added, ",", "\t")},
		{
			"a bye needs the column result",
			"round,player1,player2,score1,score2,notes\n1,À,C,3,2,\"a\nb\"\n1,\"B;\"\n",
			"round,player1,player2,score1,score2,notes,result\n1,À,C,3,2,\"a\nb\",\n1,\"B;\",,,,,\n2,\"B;\",À,,,,\n2,C,,,,,bye\n",
		},
	} {
		if got, _ := appendNext(t, c.old, setup); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.reason, got, c.want)
		}
	}
	setup.Players[2].ID = "Ł"
	got, _ := appendNext(t, "Gr\xe0cia\n"+plain, setup)
	equal(t, "\ufeffGràcia\n"+plain+"1,À,\"B;\",\n1,Ł,,bye\n", got)
}

func TestAppendingKeepsTheUsersWorkbook(t *testing.T) {
	book := excelize.NewFile()
	red, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Color: "FF0000", Family: "Arial", Size: 9}})
	equal(t, nil, err)
	_, err = book.NewSheet("Fees")
	equal(t, nil, errors.Join(err, book.SetCellValue("Fees", "A1", 12), book.SetCellFormula("Fees", "A2", "A1*2"),
		book.SetCellValue("Sheet1", "A1", "Obert"),
		book.SetSheetRow("Sheet1", "A3", &[]any{"round", "player1", "player2", "score1", "score2", "notes"}),
		book.SetSheetRow("Sheet1", "A4", &[]any{1, "007", "B", 400, 300, "close"}),
		book.SetSheetRow("Sheet1", "A5", &[]any{1, "C"}), book.SetCellStyle("Sheet1", "A5", "F5", red)))
	old, err := book.WriteToBuffer()
	equal(t, nil, err)

	got, _ := appendNext(t, old.String(), sheet.Setup{})
	equal(t, []string{"Obert", "", "round|player1|player2|score1|score2|notes|result", "1|007|B|400|300|close", "1|C", "2|C|007", "2|B|||||bye"},
		sheetsOf(t, []byte(got))["Sheet1"])
	book, err = excelize.OpenReader(strings.NewReader(got))
	equal(t, nil, err)
	formula, _ := book.GetCellFormula("Fees", "A2")
	equal(t, "A1*2", formula)
	for cell, want := range map[string]string{"C6": "49 FF0000", "D6": "0 FF0000", "G6": "49 "} {
		index, _ := book.GetCellStyle("Sheet1", cell)
		style, err := book.GetStyle(index)
		equal(t, nil, err)
		equal(t, want, fmt.Sprint(style.NumFmt, " ", strings.TrimPrefix(style.Font.Color, "000000")))
	}
}

// Whatever the director does between rounds, the table gives back the event that
// was paired.
func TestAnAppendedRoundReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := sheet.Setup{
			Rules:   swiss.Rules{Pairer: swiss.KingOfTheHill{}, NoShowPenalty: true, Rematches: true},
			Players: swiss.Players("A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M"), TablesByRow: true,
		}
		file := "round,player1,player2,result\n"
		written := func(round int, who swiss.ID) bool { return strings.Contains(file, fmt.Sprintf("\n%d,%s,", round, who)) }
		for round := 1; round <= 4; round++ {
			who := rapid.SampledFrom(setup.Players).Draw(t, "who").ID
			if written(round, who) {
				t.Skip("the table has its own word on this player")
			}
			var event *swiss.Event
			file, event = appendNext(t, file, setup, func(e *swiss.Event) {
				switch what := rapid.IntRange(0, 4).Draw(t, "what"); what {
				case 0:
					_ = e.Withdraw(who)
				case 1:
					_ = e.Reenter(who)
				default: // refused, and so no change, for one who is out
					_ = e.GrantBye(round, who, []swiss.ByeKind{swiss.HalfBye, swiss.ZeroBye, swiss.PenaltyBye}[what-2])
				}
			})
			again := readGames(t, file, setup)
			equal(t, event.Games(round), again.Games(round))
			equal(t, event.Byes(round), again.Byes(round))
			for _, p := range setup.Players {
				equal(t, event.Active(p.ID), again.Active(p.ID))
			}
			var typed strings.Builder
			for line := range strings.Lines(file) {
				if cells := strings.Split(strings.TrimSpace(line), ","); cells[3] == "" {
					cells[3] = rapid.SampledFrom([]string{"1-0", "0-1", "1/2", "1-0", "0-1", "1/2", "1-0", "+/-"}).Draw(t, "result")
					line = strings.Join(cells, ",") + "\n"
				}
				typed.WriteString(line)
			}
			file = typed.String()
		}
	})
}

func TestARoundIsNotAppendedTwice(t *testing.T) {
	file, event := appendNext(t, head, sheet.Setup{Players: swiss.Players("A", "B")})
	var out bytes.Buffer
	equal(t, true, errors.Is(sheet.AppendRound(&out, strings.NewReader(file), event), swiss.ErrStaleDraft) && out.Len() == 0)
	equal(t, true, errors.Is(sheet.AppendRound(io.Discard, strings.NewReader(file), nil), swiss.ErrInvalid))
}

func TestAReentryAgainstTheTableIsRefused(t *testing.T) {
	const file = head + "1,A,B,,,1-0\n1,C,D,,,1-0\n2,D,,,,withdrawn\n"
	event := readGames(t, file, sheet.Setup{})
	equal(t, nil, event.Reenter("D"))
	draft, err := event.Pair(t.Context(), swiss.Request{})
	equal(t, nil, errors.Join(err, event.Start(draft)))
	wantFault(t, "withdrawn", sheet.AppendRound(io.Discard, strings.NewReader(file), event), swiss.ErrInvalid, 0, 0, "remove its row")
}

func TestDOT342APenaltyRowTakesAPlayerOut(t *testing.T) {
	const file = head + "1,A,B,,,1-0\n1,C,D,,,1-0\n2,A,C,,,1-0\n2,B,,,,bye\n2,D,,,,penalty\n"
	fisc := sheet.Setup{Rules: swiss.Rules{NoShowPenalty: true}}
	for _, c := range []struct {
		reason, more string
		setup        sheet.Setup
		active       bool
	}{
		{"the abandoned game shows as a loss", "", fisc, false},
		{"readmitted", "3,D,,,,reentered\n", fisc, true},
		{"paired again", "3,A,D,,,1-0\n3,B,C,,,1-0\n", fisc, true},
		{"other rules", "", sheet.Setup{}, true},
	} {
		event := readGames(t, file+c.more, c.setup)
		written, _ := writeGames(t, sheet.CSV, event)
		equal(t, event.Record(), readGames(t, written, c.setup).Record())
		if event.Active("D") != c.active {
			t.Errorf("%s: D is active: %v", c.reason, !c.active)
		}
	}
}

func FuzzAppendRound(f *testing.F) {
	f.Add("Title\r\nround;player1;player2;score1;score2;x\r\n1;A;B;3;2;\"a\nb\"\r\n1;C")
	f.Fuzz(func(t *testing.T, file string) {
		event, _, err := sheet.ReadGames(strings.NewReader(file), sheet.Setup{})
		if err != nil {
			return
		}
		draft, err := event.Pair(t.Context(), swiss.Request{})
		var out strings.Builder
		if err == nil && event.Start(draft) == nil && sheet.AppendRound(&out, strings.NewReader(file), event) == nil {
			again := readGames(t, out.String(), sheet.Setup{TablesByRow: true})
			equal(t, event.Byes(draft.Round), again.Byes(draft.Round))
			equal(t, len(event.Record().Games), len(again.Record().Games))
		}
	})
}

// A formula that is filled down, or a table beside the games, reaches past them.
func TestRowsThatFillOnlyOtherColumnsAreNoGames(t *testing.T) {
	const text = "round,player1,player2,result,spread\n1,A,B,1-0,12\n1,C,D,1-0,5\n,,,,0\n"
	got, _ := appendNext(t, text, sheet.Setup{})
	equal(t, text+"2,C,A,,\n2,B,D,,\n", got)

	book := excelize.NewFile()
	for i, row := range [][]any{{"round", "player1", "player2", "result", "spread"}, {1, "A", "B", "1-0", 12}, {1, "C", nil, "bye", 0}, {nil, nil, nil, nil, 0}} {
		equal(t, nil, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	old, err := book.WriteToBuffer()
	equal(t, nil, err)
	got, _ = appendNext(t, old.String(), sheet.Setup{})
	equal(t, []string{"2|C|A||0", "2|B||bye"}, sheetsOf(t, []byte(got))["Sheet1"][3:])
}
