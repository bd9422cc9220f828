package sheet_test

import (
	"bytes"
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
)

type cells = map[sheet.ID]string

func readList(t fataler, file string) sheet.List {
	t.Helper()
	list, err := sheet.ReadList(strings.NewReader(file))
	if err != nil {
		t.Fatal(err, "\n", file)
	}
	return list
}

func writeList(t fataler, format sheet.Format, list sheet.List) string {
	t.Helper()
	var b strings.Builder
	if err := sheet.WriteList(&b, format, list); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestANewListKeepsTheUsersColumns(t *testing.T) {
	list := readList(t, "Llista 2026\nNom;Jugador;RaScCat;Telèfon;Partides;;\nPuig, Núria;17;1.345,5;+34 600;101;-3;\nJoan;9;;007;;;\n")
	equal(t, rating.List{{ID: "17", Rating: 1345.5, Games: 101}, {ID: "9"}}, list.Players)
	list.Players = rating.List{{ID: "9", Rating: 1015, Games: 1, SeasonGames: 1}, list.Players[0], {ID: "new"}}
	equal(t, "Nom,player,rating,Telèfon,games,,season_games\n"+
		"Joan,9,1015,007,1,,1\n\"Puig, Núria\",17,1345.5,'+34 600,101,-3,0\n,new,,,0,,0\n", writeList(t, sheet.CSV, list))
}

func TestEntrantsDoNotDependOnTheOrderOfRows(t *testing.T) {
	want := []swiss.Player{
		{ID: "x", Name: "Núria", Rating: 1501, Title: "WIM", Groups: []string{"Manacor"}},
		{ID: "P2", Rating: 1200}, {ID: "P10", Rating: 1200}, {ID: "3"}, {ID: "20"}, {ID: "a"}, {ID: "a1"},
	}
	rows := []string{"x,1500.5,Núria,WIM,Manacor", "P2,1200", "P10,1200", "3,0", "20", "a", "a1"}
	rapid.Check(t, func(t *rapid.T) {
		file := "player,rating,Nom,title,Club\n" + strings.Join(rapid.Permutation(rows).Draw(t, "rows"), "\n")
		equal(t, want, readList(t, file).Entrants())
	})
	equal(t, want, readList(t, writeList(t, sheet.CSV, sheet.ListOf(want))).Entrants())
}

func TestNamesAloneAreAList(t *testing.T) {
	equal(t, swiss.Players("Joan", "Núria"), readList(t, "Nom\nNúria\nJoan\n").Entrants())
}

func TestBadLists(t *testing.T) {
	for _, c := range []struct {
		reason, file string
		code         swiss.Code
		line, column int
		cause        string
	}{
		{"no players", "who,rating\n", swiss.ErrSyntax, 1, 0, `"player"`},
		{"twice", "player,rating\nA,1\nB,2\nA,3\n", swiss.ErrRepeatedPlayer, 4, 1, "line 2"},
		{"totals", "player,rating\nA,1000\nTOTAL,1000\n", swiss.ErrAmbiguous, 3, 1, "totals"},
		{"no ID", "player,rating\n,1\n", swiss.ErrSyntax, 2, 1, "empty"},
		{"thousands", "player;rating\nA;1.345\nB;987\n", swiss.ErrAmbiguous, 2, 2, "1345"},
		{"negative", "player,rating,Season games\nA,1000,-1\n", swiss.ErrInvalid, 2, 3, "outside"},
		{"two ratings", "player,Elo,BARRUF\n", swiss.ErrAmbiguous, 1, 3, "rename"},
		{"unknown heading", "player,club,Llista 2026\nA,x,1345\n", swiss.ErrAmbiguous, 1, 3, "holds numbers"},
	} {
		_, err := sheet.ReadList(strings.NewReader(c.file))
		wantFault(t, c.reason, err, c.code, c.line, c.column, c.cause)
	}
}

func TestBadListsAreNotWritten(t *testing.T) {
	a := rating.List{{ID: "a"}}
	note := func(s string) sheet.List {
		return sheet.List{Players: a, Columns: []sheet.Column{{Heading: "note", Cells: cells{"a": s}}}}
	}
	for i, c := range []struct {
		list sheet.List
		code swiss.Code
	}{
		{sheet.List{Players: rating.List{{ID: "a", Rating: math.NaN()}}}, swiss.ErrInvalid},
		{sheet.List{Players: rating.List{{ID: "a"}, {ID: "A"}}}, swiss.ErrAmbiguous},
		{sheet.List{Players: a, Columns: []sheet.Column{{Heading: "Rating", Cells: cells{"a": "1"}}}}, swiss.ErrInvalid},
		{sheet.List{Players: a, Columns: []sheet.Column{{Heading: "games"}, {Heading: "games"}}}, swiss.ErrInvalid},
		{sheet.List{Players: a, Columns: make([]sheet.Column, 20_000)}, swiss.ErrLimit},
		{sheet.List{Players: rating.List{{ID: "Total"}}}, swiss.ErrAmbiguous},
		{note("\xff"), swiss.ErrInvalid},
		{note("\x1b[0m"), swiss.ErrUnsupported},
		{note(strings.Repeat("x", 40_000)), swiss.ErrLimit},
	} {
		var b bytes.Buffer
		if err := sheet.WriteList(&b, sheet.XLSX, c.list); !errors.Is(err, c.code) || b.Len() > 0 {
			t.Errorf("list %d: got %v and %d bytes, want %s", i, err, b.Len(), c.code)
		}
	}
}

func TestAListSurvivesEveryFormat(t *testing.T) {
	note := rapid.SampledFrom([]string{"=1+1", "-5", "1.234", "2.5", "007", "-0", "1e3", "a\nb", "<&>", "_x005F_x0041_", "123456789012345678"})
	rapid.Check(t, func(t *rapid.T) {
		format := rapid.SampledFrom([]sheet.Format{sheet.CSV, sheet.TSV, sheet.XLSX}).Draw(t, "format")
		amount := rapid.Float64Range(1, 1e6)
		if format == sheet.XLSX { // which keeps 15 digits
			amount = rapid.Map(rapid.Int64Range(1e9, 1e15), func(n int64) float64 { return float64(n) / 1e9 })
		}
		amount = rapid.OneOf(amount, rapid.SampledFrom([]float64{0, 1.234, 290.319}))
		var list sheet.List
		for _, heading := range strings.Fields("note player rating games season_games volatility deviation birth_year peak") {
			list.Columns = append(list.Columns, sheet.Column{Heading: heading})
		}
		list.Columns[0].Cells = cells{}
		for _, id := range []sheet.ID{"=HYPERLINK(\"x\")", "007", "1.234", "Núria", "player"} {
			list.Players = append(list.Players, rating.Player{
				ID: id, Rating: amount.Draw(t, "rating"), Volatility: amount.Draw(t, "volatility"), Deviation: amount.Draw(t, "deviation"),
				Peak: amount.Draw(t, "peak"), Games: rapid.IntRange(0, 2000).Draw(t, "games"), BirthYear: rapid.IntRange(0, 2020).Draw(t, "year"),
			})
			list.Columns[0].Cells[id] = note.Draw(t, "note")
		}
		equal(t, list, readList(t, writeList(t, format, list)))
	})
}

func TestScores(t *testing.T) {
	want := []rating.Score{{Player: "-A", Score: 812.5}, {Player: "B", Score: -1.234}}
	got, err := sheet.ReadScores(strings.NewReader("Lloc;Jugador;Punts\n1;-A;812,5\n2;B;-1,234\n"))
	equal(t, nil, err)
	equal(t, want, got)
	for _, format := range []sheet.Format{sheet.CSV, sheet.TSV, sheet.XLSX} {
		var b bytes.Buffer
		equal(t, nil, sheet.WriteScores(&b, format, want))
		got, err := sheet.ReadScores(&b)
		equal(t, nil, err)
		equal(t, want, got)
	}
	_, err = sheet.ReadScores(strings.NewReader("player,score\nA,\n"))
	wantFault(t, "no score", err, swiss.ErrSyntax, 2, 2, "empty")
	_, err = sheet.ReadScores(strings.NewReader("player\n"))
	wantFault(t, "no scores", err, swiss.ErrSyntax, 1, 0, `"score"`)
	err = sheet.WriteScores(new(bytes.Buffer), sheet.CSV, []rating.Score{{Player: "A"}, {Player: "A", Score: math.Inf(1)}})
	equal(t, true, errors.Is(err, swiss.ErrRepeatedPlayer) && errors.Is(err, swiss.ErrInvalid))
}

func TestFormatNames(t *testing.T) {
	var f sheet.Format
	equal(t, nil, f.UnmarshalText([]byte("xlsx")))
	equal(t, "xlsx", f.String())
	equal(t, true, errors.Is(f.UnmarshalText([]byte("ods")), swiss.ErrUnknownName))
}

func FuzzReadList(f *testing.F) {
	f.Add("Nom;Jugador;Elo;Partides;;\nPuig, Núria;17;1.345,5;101;x;\n")
	f.Add("player,rating,deviation,volatility,rd\n'=a,1500,350.125,0.06,1\n")
	f.Fuzz(func(t *testing.T, file string) {
		list, err := sheet.ReadList(strings.NewReader(file))
		if err != nil {
			return
		}
		written := writeList(t, sheet.CSV, list)
		again := readList(t, written)
		equal(t, list.Players, again.Players)
		equal(t, written, writeList(t, sheet.CSV, again))
	})
}

func FuzzReadScores(f *testing.F) {
	f.Add("player;score\nA;812,5\n-B;1e3\n")
	f.Fuzz(func(t *testing.T, file string) {
		want, err := sheet.ReadScores(strings.NewReader(file))
		if err != nil {
			return
		}
		var b bytes.Buffer
		equal(t, nil, sheet.WriteScores(&b, sheet.TSV, want))
		got, err := sheet.ReadScores(&b)
		equal(t, nil, err)
		equal(t, want, got)
	})
}
