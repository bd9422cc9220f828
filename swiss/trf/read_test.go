package trf_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
	"github.com/arbiter/arbiter/tiebreak"
)

const club = `012 Club night
142 4
152 W
001    1 w WM Núñez, Anna                       2200 ESP     1234567 1990/01/31  2.0    1     3 w 1     2 b 1
001    2      Bell, Ben                         2100                             1.0    3     4 b +     1 w 0
001    3      Cole, Cy                          2000                             0.5    4     1 b 0     5 w D
001    4      Dunn, Di                                                           0.5    5     2 w -  0000 - H
001    5      Eng, Ed                              0                             1.5    2  0000 - U     3 b D
`

// edit returns club with each text replaced by the next.
func edit(pairs ...string) string {
	s := club
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(s, pairs[i]) {
			panic("the sample has no " + pairs[i])
		}
		s = strings.Replace(s, pairs[i], pairs[i+1], 1)
	}
	return s
}

// unscored returns a file with its points left blank, to go with any point system.
func unscored(file string) string {
	for _, points := range []string{" 2.0 ", " 1.5 ", " 1.0 ", " 0.5 "} {
		file = strings.ReplaceAll(file, points, "     ")
	}
	return file
}

func ids(s string) []swiss.ID {
	var list []swiss.ID
	for _, id := range strings.Fields(s) {
		list = append(list, swiss.ID(id))
	}
	return list
}

func TestRead(t *testing.T) {
	game := func(round, table int, first, second, winner swiss.ID, outcome swiss.Outcome) swiss.Game {
		return swiss.Game{Round: round, Table: table, Result: swiss.Result{First: first, Second: second, Winner: winner, Outcome: outcome, Unrated: winner == ""}}
	}
	same(t, "record", read(t, club+"022 Manacor\n112 One\n112 Two\n### A note\n").Record(), swiss.Record{
		Rules: swiss.Rules{
			Name: "Club night", Rounds: 4, Seeding: []swiss.Seeding{{Order: swiss.ByEntry}},
			Details: map[string]string{"trf.022": "Manacor", "trf.112": "One\nTwo", "trf.###": "A note", "trf.places": "2 1 3 4 5 2"},
		},
		Players: []swiss.Player{
			{ID: "1", Name: "Núñez, Anna", Rating: 2200, Title: "WM", Details: map[string]string{"sex": "w", "federation": "ESP", "fideId": "1234567", "birthDate": "1990/01/31"}},
			{ID: "2", Name: "Bell, Ben", Rating: 2100}, {ID: "3", Name: "Cole, Cy", Rating: 2000}, {ID: "4", Name: "Dunn, Di"}, {ID: "5", Name: "Eng, Ed"},
		},
		Round: 2,
		Games: []swiss.Game{
			game(1, 1, "1", "3", "1", swiss.Played), game(1, 2, "4", "2", "2", swiss.Forfeit),
			game(2, 1, "2", "1", "1", swiss.Played), game(2, 2, "3", "5", "", swiss.Played),
		},
		Byes: []swiss.Bye{{Round: 1, Player: "5", Kind: swiss.PairingBye}, {Round: 2, Player: "4", Kind: swiss.HalfBye}},
	})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	latin, err := charmap.Windows1252.NewEncoder().String(club)
	must(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(club)
	must(t, err)
	lines := slices.Collect(strings.Lines(club))
	slices.Reverse(lines)
	for name, file := range map[string]string{
		"lone CR":              strings.ReplaceAll(club, "\n", "\r"),
		"blank lines, spaces":  strings.ReplaceAll(club, "\n", "   \r\n\r\n"),
		"byte order mark":      "\ufeff" + club,
		"no last line end":     strings.TrimSpace(club),
		"Windows-1252":         latin,
		"UTF-16":               wide,
		"any order":            strings.Join(lines, ""),
		"decomposed afterward": norm.NFD.String(club),
		"decomposed, padded":   norm.NFD.String(edit("Anna  ", "Anna")),
		"padded by bytes":      edit("Anna  ", "Anna"),
		"no-break spaces":      edit(", Ben  ", ",\u00a0Ben\u00a0\u00a0", "142 4", "142\u00a04"),
		"decimal comma, half":  edit("1.5", "1,5", "0000 - H", "0000 - ½"),
		"either case":          edit("3 w 1", "3 W 1", "5 w D", "5 w d", "- U", "- u", "152 W", "xxc WHITE1"),
		"older byes":           edit("- U", "- +", "0000 - H", "     - ="),
		"zeros":                edit("001    2", "001 0002", "   3 w 1", "0003 w 1"),
		"older records":        edit("142 4", "XXR 4", "152 W", "192 FIDE_DUTCH_2026\n062 5 (5)\n072 3"),
		"colour inferred":      edit("152 W\n", ""),
	} {
		same(t, name, read(t, file).Record(), read(t, club).Record())
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		file         string
		code         swiss.Code
		line, column int
		cause        string
	}{
		{"", swiss.ErrSyntax, 1, 1, "no player"},
		{club + "a\x00b", swiss.ErrSyntax, 9, 2, "zero byte"},
		{edit("3 w 1", "9 w 1"), swiss.ErrUnknownPlayer, 4, 92, "starting rank 9"},
		{edit("001    3", "001    7"), swiss.ErrUnknownPlayer, 4, 92, "starting rank 3"},
		{edit("001    3", "001    2"), swiss.ErrRepeatedPlayer, 6, 5, "line 5"},
		{edit("001    3", "001    0"), swiss.ErrInvalid, 6, 5, "cannot be 0"},
		{edit("3 w 1", "1 w 1"), swiss.ErrRepeatedPlayer, 4, 92, "own opponent"},
		{edit("3 w 1", "2 w 1"), swiss.ErrInvalid, 4, 92, "who meets 4"},
		{edit("3 w 1", "5 w 1"), swiss.ErrInvalid, 4, 92, "no opponent"},
		{edit("3 w 1", "x w 1"), swiss.ErrSyntax, 4, 92, "must be a number"},
		{edit("1 b 0", "1 w 0"), swiss.ErrInvalid, 6, 97, "one w and one b"},
		{edit("1 b 0", "1 - 0", "3 w 1", "3 - 1"), swiss.ErrInvalid, 6, 97, "one w and one b"},
		{edit("1 b 0", "1 x 0"), swiss.ErrSyntax, 6, 97, "colour"},
		{unscored(edit("1 b 0", "1 b 1")), swiss.ErrInvalid, 6, 99, "recorded differently"},
		{edit("1 b 0", "1 b -"), swiss.ErrInvalid, 6, 99, "recorded differently"},
		{edit("1 b 0", "1 b U"), swiss.ErrSyntax, 6, 99, "result of a game"},
		{edit("- U", "- 1"), swiss.ErrInvalid, 8, 99, "no opponent"},
		{edit("2.0", "1.5"), swiss.ErrInvalid, 4, 81, "add up to 2"},
		{edit("2.0", "two"), swiss.ErrSyntax, 4, 81, "number of points"},
		{edit("2100", "21oo"), swiss.ErrSyntax, 5, 49, "rating"},
		{edit("Bell, Ben", "Bell, Benn"), swiss.ErrSyntax, 5, 53, "must be blank"},
		{edit("4 b +", " 4 b +"), swiss.ErrSyntax, 5, 96, "must be blank"},
		{edit("Bell, Ben", "Bell,\tBen"), swiss.ErrSyntax, 5, 20, "tab"},
		{edit("142 4", "142 1"), swiss.ErrInvalid, 4, 109, "announces only 1"},
		{edit("142 4", "142 999999"), swiss.ErrLimit, 2, 5, "limit"},
		{edit("2 b 1", "2 b 1"+strings.Repeat("  0000 - Z", 499)), swiss.ErrLimit, 4, 5092, "501 rounds"},
		{edit("152 W", "152 R"), swiss.ErrUnsupported, 3, 5, "initial colour"},
		{club + "022 " + strings.Repeat("x", 1<<20), swiss.ErrLimit, 9, 1, "bytes in a line"},
		{club + "001", swiss.ErrSyntax, 9, 5, "starting rank"},
		{club + "062 6", swiss.ErrSyntax, 9, 5, "cut short"},
		{club + "XXR 5", swiss.ErrInvalid, 9, 5, "line 2"},
		{club + "XXC black1", swiss.ErrInvalid, 9, 5, "line 3"},
		{club + " XXP 1 2", swiss.ErrSyntax, 9, 1, "column 1"},
		{club + "XXP 1 8", swiss.ErrUnknownPlayer, 9, 7, "rank 8"},
		{club + "XXP 1 1", swiss.ErrRepeatedPlayer, 9, 7, "twice"},
		{club + "XXZ a", swiss.ErrSyntax, 9, 5, "number"},
		{club + "260            1    2", swiss.ErrSyntax, 9, 5, "first round"},
		{club + "260   3   2    1    2", swiss.ErrInvalid, 9, 11, "last round"},
		{club + "240 U   3    1", swiss.ErrSyntax, 9, 5, "F, H or Z"},
		{club + "240 H   2    1", swiss.ErrInvalid, 9, 14, "already"},
		{club + "240 H   5    1", swiss.ErrInvalid, 9, 14, "only 4"},
		{club + "250  2.0  1.0   1   2    1    2", swiss.ErrUnsupported, 9, 6, "team"},
		{club + "250       1.0   1   2    1", swiss.ErrSyntax, 9, 5, "two starting ranks"},
		{club + "250       1.0   1   2    2    1", swiss.ErrInvalid, 9, 31, "last starting rank"},
		{club + "250       1.0   1   2    1    6", swiss.ErrUnknownPlayer, 9, 31, "rank 6"},
		{club + "250       1.0   1   2    1    2\nXXA    2  0.5", swiss.ErrAmbiguous, 10, 10, "earlier record"},
		{club + "XXA    2 1.0 1.0", swiss.ErrSyntax, 9, 14, "must be blank"},
		{club + "XXA    2" + strings.Repeat("  0.0", 501), swiss.ErrLimit, 9, 2510, "limit"},
		{club + "162  Q 1.0", swiss.ErrUnsupported, 9, 6, "kind of result"},
		{club + "XXS W=12345", swiss.ErrLimit, 9, 7, "four columns"},
		{club + "162  W 1.0\nBBW  2.0", swiss.ErrInvalid, 10, 5, "line 9"},
		{unscored(club) + "162  W 0.0    D 0.0", swiss.ErrInvalid, 9, 5, "worth more"},
		{unscored(club) + "162  D 4.0", swiss.ErrInvalid, 9, 5, "worth more"},
		{unscored(edit("5 w D", "5 w ?", "3 b D", "3 b ?")) + "162  X 0.0", swiss.ErrUnsupported, 9, 8, "counts as a draw"},
		{club + "192 " + strings.Repeat("X", 61), swiss.ErrSyntax, 9, 5, "no code"},
		{unscored(club) + "162  W 1.0\nXXS W=2", swiss.ErrInvalid, 10, 7, "line 9"},
		{club + "299     1.0   0.5  001    1", swiss.ErrUnsupported, 9, 6, "team"},
		{club + "299           0.5  001", swiss.ErrSyntax, 9, 5, "players from 24"},
		{club + "299           0.5  005    1", swiss.ErrInvalid, 9, 20, "only 4"},
		{club + "299           0.5  001    9", swiss.ErrUnknownPlayer, 9, 27, "rank 9"},
		{club + "299           0.5  001    1    1", swiss.ErrRepeatedPlayer, 9, 32, "twice"},
		{edit("0000 - H", "0000 -  ", "0.5    5", "2.0    5"), swiss.ErrInvalid, 7, 81, "write U, F, H or Z"},
		{club + "299 A", swiss.ErrUnsupported, 9, 1, "299"},
		{club + "310   1 Team", swiss.ErrUnsupported, 9, 1, "team"},
		{club[:len(club)-3], swiss.ErrSyntax, 8, 108, "cut short"},
	} {
		event, _, err := trf.Read(strings.NewReader(c.file), trf.Setup{})
		f, ok := errors.AsType[*swiss.Fault](err)
		if event != nil || !ok || f.Code != c.code || f.Line != c.line || f.Column != c.column || !strings.Contains(f.Message, c.cause) {
			t.Errorf("got %v (%v)\nwant %s at %d:%d with %q", err, f != nil && f.Code == c.code, c.code, c.line, c.column, c.cause)
		}
	}
}

func TestEveryFaultIsListedUpToALimit(t *testing.T) {
	for lines, want := range map[int]int{3: 3, 5000: 1001} {
		_, _, err := trf.Read(strings.NewReader(strings.Repeat("299\n", lines)), trf.Setup{})
		faults, _ := errors.AsType[swiss.Faults](err)
		same(t, "faults", len(faults), want)
		same(t, "limit", errors.Is(err, swiss.ErrLimit), lines > want)
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	file, _ := write(t, read(t, club))
	for n := range len(strings.TrimSpace(file)) {
		if _, _, err := trf.Read(strings.NewReader(file[:n]), trf.Setup{}); err == nil {
			t.Errorf("accepted a file that ends %q", file[max(0, n-40):n])
		}
	}
}

func TestVirtualPointsHaveALimit(t *testing.T) {
	file := "001    1\n001 9999\n" + strings.Repeat("250       1.0   1 500    1 9999\n", 100)
	if _, _, err := trf.Read(strings.NewReader(file), trf.Setup{}); !errors.Is(err, swiss.ErrLimit) {
		t.Errorf("got %v", err)
	}
}

func TestReadersErrorPassesThrough(t *testing.T) {
	if _, _, err := trf.Read(iotest.ErrReader(iotest.ErrTimeout), trf.Setup{}); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}

func TestRules(t *testing.T) {
	baku := []swiss.VirtualPoints{{From: 1, To: 1, Points: 100, Players: ids("1 2 3 4")}, {From: 2, To: 2, Points: 50, Players: ids("1 2 3 4")}}
	for records, want := range map[string]swiss.Rules{
		"162  W 3.0    D 1.0    P 2.0":                                     {Scoring: swiss.Scoring{Win: 300, Draw: 100, PairingBye: new(swiss.Points(200))}},
		"162  W10.0    A 0.5    X 0.5":                                     {Scoring: swiss.Scoring{Win: 1000, Draw: 50, ForfeitLoss: new(swiss.HalfPoint), ZeroBye: new(swiss.HalfPoint)}},
		"BBW  3.0\nBBD  2.0\nBBL  1.0":                                     {Scoring: swiss.Scoring{Win: 300, Draw: 200, Loss: 100}},
		"BBZ  0.1\nBBF  0.2\nBBU  0.3":                                     {Scoring: swiss.Scoring{ZeroBye: new(swiss.Points(10)), ForfeitLoss: new(swiss.Points(20)), PairingBye: new(swiss.Points(30))}},
		"XXS W=3 WD=1 BD=1.5 FW=2 FPB=1 PAB=3 HPB=1":                       {Scoring: swiss.Scoring{Win: 300, Draw: 100, Black: &tiebreak.Scoring{Win: 300, Draw: 150}, ForfeitWin: new(2 * swiss.Point), FullBye: new(swiss.Point)}},
		"202 BH/C1, SB":                                                    {TieBreaks: tiebreak.List{tiebreak.Buchholz{CutLow: 1}, tiebreak.SonnebornBerger{}}},
		"212 PTS,WIN\n202 WIN":                                             {TieBreaks: tiebreak.List{tiebreak.Wins}},
		"XXP 1 4 5\n260   2   3    2    3":                                 {Forbidden: []swiss.Ban{{Players: ids("1 4 5"), From: 1}, {Players: ids("2 3"), From: 2, To: 3}}},
		"192 FIDE_DUTCH_BAKU":                                              {Baku: true},
		"092 FIDE_DUTCH_2025_BAKU":                                         {Baku: true},
		"192 BERGER_ROUNDROBIN":                                            {Pairer: swiss.RoundRobin{}},
		"192 BERGER_ROUNDROBIN_G2":                                         {Pairer: swiss.RoundRobin{Double: true}},
		"250       1.0   1   1    1    4\n250  0.0  0.5   2   2    1    4": {VirtualPoints: baku},
		"192 FIDE_DUTCH_BAKU\nXXA    2       1.0  1.0":                     {VirtualPoints: []swiss.VirtualPoints{{From: 2, To: 3, Points: 100, Players: ids("2")}}},
		"192 FIDE_DUTCH_BAKU\nXXA    2  0.0":                               {},
	} {
		event := read(t, unscored(club)+records)
		file, _ := write(t, event)
		for _, got := range []swiss.Rules{event.Rules(), read(t, file).Rules()} {
			got.Name, got.Rounds, got.Seeding, got.Details = "", 0, nil, nil
			same(t, records, got, want)
		}
	}
}

func TestInitialColourIsInferred(t *testing.T) {
	for rounds, want := range map[string]swiss.Colours{
		"   3 b 1|0000 - U|   1 w 0":          swiss.BlackFirst,
		"0000 - U|   3 w 1|   2 b 0":          swiss.BlackFirst, // the opposite of the next player's
		"0000 - H|   3 w 1|   2 b 0":          swiss.WhiteFirst, // who is the first if 1 was absent
		"   3 - +|   4 w 1|   1 - -|   2 b 0": swiss.BlackFirst,
	} {
		var file strings.Builder
		for i, round := range strings.Split(rounds, "|") {
			fmt.Fprintf(&file, "001 %4d%83s%s\n", i+1, "", round)
		}
		same(t, rounds, read(t, file.String()).Rules().Colours, want)
	}
}

func TestByesToCome(t *testing.T) {
	want := []swiss.Bye{{Round: 3, Player: "2", Kind: swiss.HalfBye}, {Round: 3, Player: "3", Kind: swiss.ZeroBye}}
	for _, file := range []string{
		club + "240 H   3    2\nXXZ 3 2",
		edit("1 w 0", "1 w 0  0000 - H", "5 w D", "5 w D  0000 - Z"),
		edit("1 w 0", "1 w 0  0000 - H", " 1.0", " 1.5") + "240 Z   3    3\n240 H   3    2\n240 Z   9    1",
	} {
		event := read(t, file)
		same(t, "round", event.Round(), 2)
		same(t, "byes", event.Byes(3), want)
	}
}

func TestComingsAndGoings(t *testing.T) {
	event := read(t, club+"001    6\n240 Z   3    2\n240 Z   4    2    3\n")
	same(t, "moves", event.Record().Moves, []swiss.Move{
		{Round: 3, Player: "2", Kind: swiss.Withdrawal}, {Round: 3, Player: "6", Kind: swiss.LateEntry},
		{Round: 4, Player: "3", Kind: swiss.Withdrawal, Announced: true},
	})
}

func TestLineOrderSeedsAfterXXCRank(t *testing.T) {
	event := read(t, "XXC rank black1\n001   30\n001   10\n001   20\n001    5\n")
	file, _ := write(t, event)
	for _, e := range []*swiss.Event{event, read(t, file)} {
		got, err := answer(t, e)
		must(t, err)
		same(t, "answer", got, "2\n20 30\n10 5\n")
	}
}

func TestWarnings(t *testing.T) {
	for file, cause := range map[string]string{
		edit("142 4\n", ""):            "no number of rounds",
		"142 3\n001    1\n":            "no initial colour",
		club + "062 4":                 "announces 4",
		club + "XXQ 1":                 "no known extension",
		"Report for the club\n" + club: "no record",
		club + "01234567890123456789":  "no record",
		club + "162  X 0.0":            "will count as a draw",
		club + "202 BH,NONE,SB":        "first 1 tie-breaks",
		club + "212 BH,PTS":            "does not start with PTS",
	} {
		_, warnings, err := trf.Read(strings.NewReader(file), trf.Setup{})
		if err != nil || len(warnings) != 1 || !warnings[0].Warning || !strings.Contains(warnings[0].Message, cause) {
			t.Errorf("got %v, %v; want a warning with %q", warnings, err, cause)
		}
	}
}

type byNumber struct{}

func (byNumber) Name() string                            { return "own-number" }
func (byNumber) Value(s tiebreak.Subject) tiebreak.Value { return tiebreak.Int(s.Number()) }

func TestSetup(t *testing.T) {
	setup := trf.Setup{
		Scoring: swiss.Scoring{HalfBye: new(swiss.Points(0))}, Pairer: swiss.KingOfTheHill{},
		TrustPoints: true, CustomTieBreaks: []tiebreak.TieBreak{byNumber{}},
	}
	event, warnings, err := trf.Read(strings.NewReader(club+"192 FIDE_DUBOV\n202 own-number"), setup)
	must(t, err)
	rec := event.Record()
	same(t, "scoring", rec.Rules.Scoring, setup.Scoring)
	same(t, "method", rec.Rules.Pairer, setup.Pairer)
	same(t, "tie-breaks", rec.Rules.TieBreaks, tiebreak.List{byNumber{}})
	same(t, "adjustments", rec.Adjustments, []swiss.Adjustment{{Round: 2, Player: "4", Points: 50, Reason: "points without a result"}})
	same(t, "warnings", len(warnings), 1)
}
