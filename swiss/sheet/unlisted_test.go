package sheet_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

func ExampleList_Check() {
	list := sheet.ListOf(swiss.Players("anna", "bel", "carles"))
	fmt.Println(list.Check([]sheet.ID{"oriol", "ana", "bel"}))
	// Output:
	// warning: "ana" is not in the list, so is a debutant; the nearest listed ID is "anna"
	// warning: "oriol" is not in the list, so is a debutant
}

func TestTheNearestListedID(t *testing.T) {
	list := sheet.ListOf(swiss.Players("Núria Puig", "Joan", "Joana", "carles", "1017"))
	for typed, want := range map[sheet.ID]string{
		"Nuria Puig": "Núria Puig", "Puig, Núria": "Núria Puig", "calres": "carles", "carlos": "carles", "1071": "1017",
		"Joann": "Joana", // Joan is as near, and is in the event
		"Oriol": "", "x": "",
	} {
		faults := list.Check([]sheet.ID{"Joan", typed})
		if len(faults) != 1 || !faults[0].Warning || faults[0].Want != want {
			t.Errorf("%s: got %v, want a warning with %q", typed, faults, want)
		}
	}
	equal(t, true, errors.Is(list.Check([]sheet.ID{"JOAN"}).Err(), swiss.ErrAmbiguous))
	equal(t, nil, list.Check([]sheet.ID{"Joan", "Joana"}))
}

func TestABareFiftyToNothingIsAWarning(t *testing.T) {
	_, warnings, err := sheet.ReadGames(strings.NewReader(head+"1,A,B,0,50,\n1,C,D,50,0,1-0\n"), sheet.Setup{})
	equal(t, true, err == nil && len(warnings) == 1 && warnings[0].Line == 2 && warnings[0].Code == swiss.ErrAmbiguous)
}

func TestTheMasterIsNoPlayerOfAContest(t *testing.T) {
	for _, name := range []string{"master", "Mestra", "MAESTRA"} {
		_, err := sheet.ReadScores(strings.NewReader("player,score\n" + name + ",900\nA,800\n"))
		wantFault(t, name, err, swiss.ErrAmbiguous, 2, 1, "master")
	}
}

func TestAWorkbooksMemoryFollowsItsSize(t *testing.T) {
	shared := func(text, cell string, cells int) string {
		files := parts(tab{"Sheet1", "", row("player", "notes") + row("A", cell) + strings.Repeat(row("<c/>", cell), cells-1)})
		files["xl/sharedStrings.xml"] = `<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">` + text + `</sst>`
		return zipped(t, files)
	}
	long, first := strings.Repeat("x", 30_000), `<c t="s"><v>0</v></c>`
	equal(t, long, readList(t, shared("<si><t>"+long+"</t></si>", first, 1)).Columns[1].Cells["A"])
	for reason, file := range map[string]string{
		"one string in many cells": shared("<si><t>"+long+"</t></si>", first, 2000),
		"in runs of rich text":     shared("<si>"+strings.Repeat("<r><t>"+long[:300]+"</t></r>", 100)+"</si>", first, 2000),
		"an index in two pieces":   shared(strings.Repeat("<si/>", 10)+"<si><t>"+long+"</t></si>", `<c t="s"><v>1<!---->0</v></c>`, 2000),
		"many empty strings":       shared(strings.Repeat("<si/>", 300_000), first, 1),
		"text that zips well":      shared(strings.Repeat(long, 700), first, 1),
	} {
		if _, err := sheet.ReadList(strings.NewReader(file)); !errors.Is(err, swiss.ErrLimit) {
			t.Errorf("%s: %.200v", reason, err)
		}
	}
}
