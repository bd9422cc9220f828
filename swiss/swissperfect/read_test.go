package swissperfect

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func TestReadWithTheTrapsOfRealFiles(t *testing.T) {
	s := club().withPlayers(
		"*0 50 0 Gone", "", "*0 60 0 Struck",
		"5\x00\x00\x003 50 5\x0031 Eng\x00old Ed CAT Manacor 0 1850 1700 77 1001 3 2 19900131 BONUS=0.5 TECH_SCORE=0.5 MEMO=Paid",
	).withResults("*1 10 20 2 0 1 1", "1 0 0 2 0 5 0", "", "1 50 0 0 0 1 0", "1 60 0 2 0 1 0")
	event, warnings := s.read(t)
	same(t, "warnings", warnings, nil)
	same(t, "record", event.Record(), swiss.Record{
		Rules: swiss.Rules{
			Name: "Campió", Rounds: 4, Seeding: []swiss.Seeding{{Order: swiss.ByEntry}},
			Details: map[string]string{settingsKey: "[Tournament Info]\nName=Campió\nRounds=4\n"},
		},
		Players: []swiss.Player{
			{ID: "1", Name: "Núñez, Anna"}, {ID: "2", Name: "Bell, Ben"}, {ID: "3", Name: "Cole"}, {ID: "4", Name: "Dunn"},
			{ID: "5", Name: "Eng, Ed", Rating: 1850, Title: "IM", Details: map[string]string{
				"federation": "CAT", "club": "Manacor", "localRating": "1850", "localRating2": "1700", "fideId": "77",
				"localId": "1001", "sex": "w", "birthDate": "1990/01/31", "memo": "Paid",
			}},
		},
		Round:       1,
		Games:       []swiss.Game{{Round: 1, Table: 1, Result: swiss.Win("1", "3")}, {Round: 1, Table: 2, Result: swiss.Draw("4", "2")}},
		Byes:        []swiss.Bye{{Round: 1, Player: "5", Kind: swiss.ZeroBye}},
		Adjustments: []swiss.Adjustment{{Round: 1, Player: "5", Points: 50, Reason: "bonus"}},
	})
	back, warnings := roundTrip(t, event)
	same(t, "warnings", warnings, nil)
	same(t, "round trip", facts(back), facts(event))
}

func TestGames(t *testing.T) {
	resigned := swiss.WinByResignation("1", "2")
	resigned.Scores = [2]int{300, 310}
	for row, c := range map[string]struct {
		want   swiss.Result
		points [2]swiss.Points
		warns  bool
	}{
		"2 0 1 1 900 702": {swiss.Score("1", 450, "2", 351), [2]swiss.Points{100, 0}, false},
		"0 2 1 1 -20 702": {swiss.Score("1", -10, "2", 351), [2]swiss.Points{0, 100}, false},
		"0 0 1 1":         {swiss.BothLose("1", "2"), [2]swiss.Points{}, false},
		"0 0 0 0":         {swiss.NoResult("1", "2"), [2]swiss.Points{}, false},
		"2 0 35 35":       {swiss.WinByForfeit("1", "2"), [2]swiss.Points{100, 0}, false},
		"2 0 1 0":         {swiss.WinByForfeit("1", "2"), [2]swiss.Points{100, 0}, false},
		"0 0 36 36":       {swiss.BothAbsent("1", "2"), [2]swiss.Points{}, false},
		"2 0 7 7":         {swiss.WinByForfeit("1", "2"), [2]swiss.Points{100, 0}, true},
		"1 1 36 36":       {swiss.BothAbsent("1", "2"), [2]swiss.Points{50, 50}, true},
		"1 0 1 1":         {swiss.DrawAndLoss("1", "2"), [2]swiss.Points{50, 0}, false},
		"2 1 1 1":         {swiss.Win("1", "2"), [2]swiss.Points{100, 50}, true},
		"1 1 1 1 800 802": {swiss.Draw("1", "2"), [2]swiss.Points{50, 50}, true},
		"2 0 1 1 9 2":     {swiss.Score("1", 4, "2", 1), [2]swiss.Points{100, 0}, true},
		"2 0 1 1 600 620": {resigned, [2]swiss.Points{100, 0}, true},
	} {
		event, warnings := club().withResults("2 10 20 " + row).read(t)
		points := totals(t, event)
		same(t, row, event.Games(2)[0].Result, c.want)
		same(t, row+": points", [2]swiss.Points{points["1"] - 100, points["2"] - 50}, c.points)
		same(t, row+": warns", warnings != nil, c.warns)
		back, _ := roundTrip(t, event)
		same(t, row+": round trip", back.Games(2), event.Games(2))
		same(t, row+": totals", totals(t, back), points)
	}
}

func TestByes(t *testing.T) {
	for row, want := range map[string]swiss.Bye{
		"30 0 2 0 1 0 100": {Kind: swiss.PairingBye, Score: 50},
		"0 30 0 2 1 1":     {Kind: swiss.PairingBye},
		"30 0 2 0 35 35":   {Kind: swiss.FullBye},
		"30 0 1 0 1 1":     {Kind: swiss.HalfBye},
		"30 0 0 0 1 1":     {Kind: swiss.ZeroBye},
		"30 0 0 0 0 0":     {Kind: swiss.ZeroBye},
		"30 0 0 2 34 34":   {Kind: swiss.PenaltyBye},
	} {
		event, _ := club().withResults("2 10 20 2 0 1 1", "2 "+row).read(t)
		back, _ := roundTrip(t, event)
		want.Round, want.Player = 2, "3"
		same(t, row, event.Byes(2), []swiss.Bye{want})
		same(t, row+": round trip", back.Byes(2), []swiss.Bye{want})
	}
}

func TestHintsGiveWayToResults(t *testing.T) {
	late := func(round int) swiss.Move { return swiss.Move{Round: round, Player: "5", Kind: swiss.LateEntry} }
	out := func(round int) swiss.Move {
		return swiss.Move{Round: round, Player: "5", Kind: swiss.Withdrawal, Announced: round > 3}
	}
	for _, c := range []struct {
		hints, result string
		moves         []swiss.Move
		absent        []int
	}{
		{"LATE_ENTRY=2", "2 50 30 2 0 1 1", []swiss.Move{late(2)}, nil},
		{"LATE_ENTRY=3", "2 50 30 2 0 1 1", []swiss.Move{late(2)}, nil},
		{"LATE_ENTRY=2", "1 50 0 2 0 1 1", nil, nil},
		{"LATE_ENTRY=4", "", []swiss.Move{late(3)}, []int{3}},
		{"WITHDRAWAL=1", "", []swiss.Move{out(1)}, nil},
		{"WITHDRAWAL=2", "2 50 30 0 2 34 34", []swiss.Move{out(3)}, nil},
		{"WITHDRAWAL=1", "2 50 30 2 0 1 1", nil, nil},
		{"WITHDRAWAL=4 ABSENT=000000000000000E", "2 50 30 2 0 1 1", []swiss.Move{out(4)}, []int{3}},
		{"WITHDRAWAL=9 ABSENT=FFFFFFFFFFFFFFF8", "", nil, []int{4}},
	} {
		event, _ := club().withPlayers("5 50 5 Eng "+c.hints).withResults("2 10 20 2 0 1 1", c.result).read(t)
		var absent []int
		for _, b := range event.Record().Byes {
			if b.Kind == swiss.ZeroBye {
				absent = append(absent, b.Round)
			}
		}
		same(t, c.hints, event.Record().Moves, c.moves)
		same(t, c.hints+": absences", absent, c.absent)
		back, _ := roundTrip(t, event)
		same(t, c.hints+": round trip", facts(back), facts(event))
	}
}

func TestSettings(t *testing.T) {
	for lines, want := range map[string]string{
		"[Standings]\nTie Breaks=1217,1218,1219,1220,1222,1223,":                                                  "BH-SP,BH-M1-SP,PS,SB-SP,WIN,TOTAL",
		"[standings]\ntie breaks = \"1218, 1218\"\n; a note\n[TieBreakAdvanced]\nMB-HighestOut=0\nMB-LowestOut=2": "BH-C2-SP",
		"[Standings]\nTie Breaks=1217\n[TieBreakAdvanced]\nBuchholzAdjust=0\nBuchholzAdjust=1":                    "BH-FACE",
		"[Standings]\nTie Breaks=1222,1226,1217\n# a note":                                                        "WIN",
	} {
		event, _ := club().withSettings(lines).read(t)
		same(t, lines, event.Rules().TieBreaks.String(), want)
		rules := event.Rules()
		rules.Details = nil
		must(t, event.SetRules(rules))
		back, warnings := roundTrip(t, event)
		same(t, lines+": written afresh", back.Rules().TieBreaks, rules.TieBreaks)
		same(t, lines+": warnings", warnings, nil)
	}
	event, _ := club().withSettings("System=1\n[Pairing]\nIgnoreColours=1").withResults("2 10 0 0 0 1 1").read(t)
	same[swiss.Pairer](t, "method", event.Rules().Pairer, swiss.RoundRobin{})
	same(t, "colours", event.Rules().Colours, swiss.NoColours)
	same(t, "rest", event.Crosstable().Players[0].Rounds[1].Outcome, tiebreak.RequestedBye)
	same(t, "rest", event.Byes(2)[0].Kind, swiss.Rest)

	s := club()
	s.results = []string{"1 10 0 2 0 1 0", "1 20 30 2 0 1 1"}
	event, _ = s.read(t)
	same(t, "colours after the top seed's bye", event.Rules().Colours, swiss.BlackFirst)
}

func TestWarnings(t *testing.T) {
	missing, cut := club().files(), club()
	delete(missing, "club.ini")
	cut.settings = "[Tournament Info]\nName=Cam"
	open, unplayed := club(), club()
	open.settings, unplayed.results = "[Tournament Info]\nName=Open\n", nil
	for cause, files := range map[string]fstest.MapFS{
		"gives no number of rounds":            open.files(),
		"initial colour":                       unplayed.files(),
		"1: BuchholzAdjust, MB-LowestOut":      club().withSettings("[Standings]\nTie Breaks=1217,1218\n[TieBreakAdvanced]\nMB-HighestOut=1").files(),
		"club.trn, line 5, ORDER":              club().withPlayers("x 50 5 Eng LATE_ENTRY=2").files(),
		"some from INTL_RTG":                   club().withPlayers("5 50 5 Eng LATE_ENTRY=2 INTL_RTG=2000", "6 60 6 Fay LATE_ENTRY=2 LOC_RTG=150").files(),
		"is counted from round 1":              club().withPlayers("5 50 5 Eng BONUS=1").withResults("1 50 0 2 0 1 0").files(),
		"name different winners":               club().withResults("2 10 20 0 2 35 35").files(),
		"club.ini: the file is missing":        missing,
		"club.ini: the last line has no end":   cut.files(),
		"club.ini, line 3, Rounds":             club().withResults("5 10 20 2 0 1 1").files(),
		"club.ini, line 4, Team or Individual": club().withSettings("Team or Individual=1").files(),
		"club.ini, line 5, UseAccelerated":     club().withSettings("[Pairing]\nUseAccelerated=1").files(),
		"1221 (the sum of ratings)":            club().withSettings("[Standings]\nTie Breaks=1221").files(),
		"club.sco: the results never name 1":   club().withPlayers("5 50 5 Eng").files(),
		"club.trn, line 5, START_NO":           club().withPlayers("5 50 4 Eng LATE_ENTRY=2").files(),
		"club.trn, line 5, LOC_RTG":            club().withPlayers("5 50 5 Eng LATE_ENTRY=2 LOC_RTG=n/a").files(),
		"club.trn, line 5, ABSENT":             club().withPlayers("5 50 5 Eng LATE_ENTRY=2 ABSENT=no").files(),
		"club.sco, line 3, round 1":            club().withResults("1 10 0 0 0 1 0").files(),
	} {
		_, warnings, err := Read(files, "club")
		if err != nil || len(warnings) != 1 || !warnings[0].Warning || !strings.Contains(warnings.Error(), cause) {
			t.Errorf("got %v, %v; want a warning with %q", warnings, err, cause)
		}
	}
}

func damaged(name string, change func(data []byte) []byte) fstest.MapFS {
	files := club().files()
	files[name].Data = change(files[name].Data)
	return files
}

func withByte(name string, at int, value byte) fstest.MapFS {
	return damaged(name, func(data []byte) []byte { data[at] = value; return data })
}

func TestFaults(t *testing.T) {
	swapped, twins := club().files(), club().files()
	swapped["club.trn"] = swapped["club.sco"]
	twins["CLUB.sco"], twins["Club.sco"] = twins["club.sco"], twins["club.sco"]
	delete(twins, "club.sco")
	for _, c := range []struct {
		files fstest.MapFS
		code  swiss.Code
		file  string
		line  int
		cause string
	}{
		{withByte("club.trn", 0, 'P'), swiss.ErrSyntax, "club.trn", 0, "no dBase III table"},
		{withByte("club.sco", 7, 0xff), swiss.ErrSyntax, "club.sco", 0, "cut short"},
		{withByte("club.sco", 4, 1), swiss.ErrSyntax, "club.sco", 0, "goes on"},
		{withByte("club.sco", 10, 0), swiss.ErrSyntax, "club.sco", 0, "header is corrupt"},
		{withByte("club.sco", 320, 'x'), swiss.ErrSyntax, "club.sco", 0, "no end"},
		{withByte("club.sco", 321+32, 'x'), swiss.ErrSyntax, "club.sco", 2, "corrupt"},
		{swapped, swiss.ErrSyntax, "club.trn", 0, "no field ID"},
		{twins, swiss.ErrAmbiguous, "club.sco", 0, "CLUB.sco or Club.sco"},
		{club().withPlayers("5 10 5 Eng").files(), swiss.ErrRepeatedPlayer, "club.trn", 5, "record 2"},
		{club().withPlayers("5 0 5 Eng").files(), swiss.ErrInvalid, "club.trn", 5, "no ID"},
		{club().withPlayers("5 x 5 Eng").files(), swiss.ErrSyntax, "club.trn", 5, "no number"},
		{club().withPlayers("5 50 5 Eng BONUS=x").files(), swiss.ErrSyntax, "club.trn", 5, "points"},
		{club().withPlayers("5 5 5 E", "6 6 6 F", "7 7 7 G", "8 8 8 H", "9 9 9 I").files(), swiss.ErrInvalid, "club.sco", 0, "not of one event"},
		{club().withResults("2 10 70 2 0 1 1").files(), swiss.ErrUnknownPlayer, "club.sco", 3, "ID 70"},
		{club().withResults("1 10 20 2 0 1 1").files(), swiss.ErrRepeatedPlayer, "club.sco", 3, "twice"},
		{club().withResults("2 10 10 2 0 1 1").files(), swiss.ErrRepeatedPlayer, "club.sco", 3, "twice"},
		{club().withResults("2 10 20 9 0 1 1").files(), swiss.ErrSyntax, "club.sco", 3, "0 to 2"},
		{club().withResults("0 10 20 2 0 1 1").files(), swiss.ErrSyntax, "club.sco", 3, "from 1"},
		{club().withResults("999 10 20 2 0 1 1").files(), swiss.ErrLimit, "club.sco", 3, "limit"},
		{club().withSettings("Multi Games=2").files(), swiss.ErrUnsupported, "club.ini", 4, "several games"},
		{club().withSettings("System=x").files(), swiss.ErrSyntax, "club.ini", 4, "no number"},
		{club().withSettings("[Pair").files(), swiss.ErrSyntax, "club.ini", 4, "cut short"},
		{withByte("club.ini", 5, 0), swiss.ErrSyntax, "club.ini", 1, "not a text file"},
		{damaged("club.ini", func([]byte) []byte { return nil }), swiss.ErrSyntax, "club.ini", 0, "no settings"},
	} {
		event, _, err := Read(c.files, "club.trn")
		f, ok := errors.AsType[*swiss.Fault](err)
		if event != nil || !ok || f.Code != c.code || f.File != c.file || f.Line != c.line || !strings.Contains(f.Message, c.cause) {
			t.Errorf("got %v\nwant %s in %s at %d with %q", err, c.code, c.file, c.line, c.cause)
		}
	}
}

func TestATableCutAnywhereIsRefused(t *testing.T) {
	for _, name := range []string{"club.trn", "club.sco"} {
		files := club().files()
		whole := files[name].Data
		for n := range len(whole) - 1 { // the end mark says nothing
			files[name].Data = whole[:n]
			_, _, err := Read(files, "club")
			if f, ok := errors.AsType[*swiss.Fault](err); !ok || f.File != name || !strings.Contains(f.Message, "cut short") {
				t.Fatalf("%d bytes of %s: got %v", n, name, err)
			}
		}
	}
}

// archiveOf zips club's files under the given names, by their extensions.
func archiveOf(t failer, names ...string) []byte {
	var out bytes.Buffer
	z, files := zip.NewWriter(&out), club().files()
	for _, name := range names {
		w, err := z.CreateHeader(&zip.FileHeader{Name: name})
		must(t, err)
		_, err = w.Write(files["club"+strings.ToLower(name[len(name)-4:])].Data)
		must(t, err)
	}
	must(t, z.Close())
	return out.Bytes()
}

func TestFindingTheFiles(t *testing.T) {
	want, _ := club().read(t)
	own := club().files()
	files := fstest.MapFS{
		"old/OPEN.TRN": own["club.trn"], "old/Open.sco": own["club.sco"], "old/open.INI": own["club.ini"],
		"a.ZIP": {Data: archiveOf(t, "x/Campi\xa2.TRN", "x/Campi\xa2.sco", "x/Campi\xa2.ini", "__MACOSX/x/._a.trn", "desktop.ini")},
	}
	for _, name := range []string{"old/open", "old/OPEN.TRN", "old/open.ini", "a.ZIP"} {
		got, _, err := Read(files, name)
		must(t, err)
		same(t, name, got.Record(), want.Record())
	}
	delete(files, "old/Open.sco")
	for name, lacks := range map[string]string{"old/open": "old/open.sco", "b.zip": "b.zip"} {
		if _, _, err := Read(files, name); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), lacks) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestFaultsOfArchives(t *testing.T) {
	whole := archiveOf(t, "a.trn", "a.sco", "a.ini")
	flipped := slices.Clone(whole)
	flipped[900]++
	var bomb bytes.Buffer
	z := zip.NewWriter(&bomb)
	for _, name := range []string{"a.trn", "a.sco"} {
		_, err := z.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: 1 << 40})
		must(t, err)
	}
	must(t, z.Close())
	cases := map[string][]byte{
		"no zip archive":                whole[:len(whole)/2],
		"a.trn: the archive is corrupt": flipped,
		"unzipped bytes are past":       bomb.Bytes(),
		"no .trn":                       archiveOf(t, "a.ini"),
		"lacks a.sco":                   archiveOf(t, "a.trn", "a.ini"),
		"the archive has b.sco":         archiveOf(t, "a.trn", "b.sco", "a.ini"),
		"more than one event":           archiveOf(t, "a.trn", "a.sco", "b.trn", "b.sco"),
	}
	for _, cause := range slices.Sorted(maps.Keys(cases)) {
		_, _, err := ReadZip(bytes.NewReader(cases[cause]))
		if f, ok := errors.AsType[*swiss.Fault](err); !ok || !strings.Contains(f.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if _, _, err := ReadZip(iotest.ErrReader(iotest.ErrTimeout)); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}
