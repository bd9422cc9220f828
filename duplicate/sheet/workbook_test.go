package sheet_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/duplicate/board"
	"github.com/arbiter/arbiter/duplicate/eliot"
	"github.com/arbiter/arbiter/duplicate/sheet"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/workbook"
)

func page(name, csv string) workbook.Page {
	lines := strings.Fields(csv)
	var rows [][]table.Cell
	for _, line := range lines[1:] {
		rows = append(rows, table.Texts(strings.Split(line, ",")...))
	}
	return workbook.Page{Name: name, Header: strings.Split(lines[0], ","), Rows: slices.Values(rows)}
}

func TestOneWorkbookHoldsAllThreeTables(t *testing.T) {
	const (
		scores = "turn,player,score\n1,master,10\n1,P,8\n"
		moves  = "turn,rack,coord,word,score\n1,CASATRI,H8,CASA,10\n"
		slips  = "turn,player,coord,word,score\n1,P,H7,SAC,8\n"
	)
	var book strings.Builder
	equal(t, workbook.Write(&book, "", page("Paperetes", slips), page("Jugades", moves), page("Puntuacions", scores)), nil)
	from := strings.NewReader
	equal(t, must(sheet.ReadScores(from(book.String()))), must(sheet.ReadScores(from(scores))))
	equal(t, must(sheet.ReadSlips(from(book.String()))), must(sheet.ReadSlips(from(slips))))
	equal(t, must(sheet.ReadMoves(from(book.String()), board.Catalan())), must(sheet.ReadMoves(from(moves), board.Catalan())))
}

func TestTheMasterByItsShortNames(t *testing.T) {
	want := must(readScores("player,score\nmaster,900\nP,800\n"))
	for _, name := range []string{"Mestra", "MAESTRA", "J. mestra", "Màster", "master move"} {
		equal(t, must(readScores("player,total\n"+name+",900\nP,800\n")), want)
	}
}

func TestARunningTotalIsNotTakenForATurnsScore(t *testing.T) {
	_, err := readScores("turn,player,total\n1,master,10\n2,master,30\n")
	equal(t, err != nil && strings.Contains(err.Error(), "running total"), true)
}

func TestANilGameIsAFault(t *testing.T) {
	_, err := eliot.FromGame(nil)
	for _, err := range []error{err, sheet.WriteMoves(io.Discard, nil), sheet.WriteSlips(io.Discard, nil)} {
		equal(t, errors.Is(err, duplicate.ErrInvalid), true)
	}
}
