package trf_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
	"github.com/arbiter/arbiter/swiss/trf"
	"github.com/arbiter/arbiter/tiebreak"
)

func readTeams(t failer, file string) *team.Event {
	t.Helper()
	event, _, err := trf.ReadTeams(strings.NewReader(file), trf.Setup{})
	must(t, err)
	return event
}

func writeTeams(t failer, event *team.Event) (string, swiss.Faults) {
	t.Helper()
	var out strings.Builder
	warnings, err := trf.WriteTeams(&out, event)
	must(t, err)
	return out.String(), warnings
}

// teamFiles returns the files that match a pattern among the samples and, in a subtest
// that may be skipped, in the outside data.
func teamFiles(t *testing.T, pattern string, test func(t *testing.T, path string)) {
	each := func(t *testing.T, pattern string) {
		paths, err := filepath.Glob(pattern)
		if must(t, err); len(paths) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) { test(t, path) })
		}
	}
	each(t, filepath.Join("testdata", "teams", pattern))
	t.Run("outside", func(t *testing.T) {
		if testing.Short() {
			t.Skip("short")
		}
		each(t, filepath.Join(testkit.Data(t, "teams"), "*", pattern))
	})
}

// facts returns an event as text, without the places that its file gave.
func facts(t failer, event *team.Event) string {
	rec := event.Record()
	delete(rec.Rules.Swiss.Details, "trf.places")
	data, err := json.Marshal(rec)
	must(t, err)
	return string(data)
}

func TestTeamFilesComeBackWhole(t *testing.T) {
	teamFiles(t, "*.trf", func(t *testing.T, path string) {
		file := contents(t, path)
		if len(file) > 12_000 && testing.Short() {
			t.Skip("the smaller files have every kind of record, and take less time")
		}
		event, warnings, err := trf.ReadTeams(strings.NewReader(file), trf.Setup{})
		must(t, err)
		written, losses := writeTeams(t, event)
		same(t, "warnings", slices.Concat(warnings, losses), nil)
		same(t, "HasTeams", trf.HasTeams([]byte(file)), true)
		if got, want := facts(t, readTeams(t, written)), facts(t, event); got != want {
			same(t, "the event after writing", got, want)
		}
		// The file's own records of the matches are what its author's program wrote.
		same(t, "records", records(written, "300", "330", "352", "362"), records(file, "300", "330", "352", "362"))
	})
}

// records returns a file's lines with some codes, sorted.
func records(file string, codes ...string) (lines []string) {
	for line := range strings.FieldsFuncSeq(file, func(r rune) bool { return r == '\r' || r == '\n' }) {
		if slices.Contains(codes, line[:3]) {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return lines
}

func TestEveryTieBreakCellOfTeams(t *testing.T) {
	cells := 0
	teamFiles(t, "[er][0-9]*.csv", func(t *testing.T, path string) {
		name := strings.TrimSuffix(filepath.Base(path), ".csv") + ".trf"
		paths, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "..", "*", name))
		ct := readTeams(t, contents(t, paths[0])).Crosstable()
		rows, err := csv.NewReader(strings.NewReader(contents(t, path))).ReadAll()
		must(t, err)
		for column, heading := range rows[0][1:] {
			cell := teamColumn(t, ct, heading)
			var got, want []string
			for _, row := range rows[1:] {
				got, want = append(got, cell(swiss.ID(row[0]))), append(want, row[column+1])
			}
			// The outside tables give the ranks from first to last, and not beside their
			// teams, so show which places are shared but not by whom. The samples have each
			// team's own rank, from Gacrux 1.9.57.
			if strings.HasPrefix(heading, "RANK") && !strings.HasPrefix(path, "testdata") && slices.IsSortedFunc(want, numerically) {
				slices.SortFunc(got, numerically)
			}
			same(t, heading, got, want)
			cells += len(want)
		}
	})
	t.Log(cells, "cells")
}

func numerically(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// teamColumn returns a column of a table of tie-breaks: a value, a rank or a board's total.
func teamColumn(t *testing.T, ct tiebreak.Crosstable, heading string) func(swiss.ID) string {
	names, isRank := strings.CutPrefix(heading, "RANK ")
	board, err := strconv.Atoi(strings.TrimPrefix(heading, "B"))
	if err == nil {
		names = "TBR"
	}
	list, err := tiebreak.Parse(names)
	must(t, err)
	table, err := tiebreak.Rank(ct, list)
	must(t, err)
	return func(id swiss.ID) string {
		row, _ := table.Row(id)
		switch {
		case isRank:
			return strconv.Itoa(row.Rank)
		case board > 0:
			terms, err := table.Explain(id)
			must(t, err)
			return terms[0].Terms[board-1].Amount.String()
		case !row.Values[0].Defined():
			return ""
		}
		return row.Values[0].String()
	}
}

// cup has two boards. In round 2 Olot leaves board 1 empty, and Reus stays away.
const cup = `012 Cup
082 4
142 3
152 W
192 FIDE_TEAM
352 WB
310   1 Vic                              VIC     2100    4.0    3.5   1     1    2
310   2 Reus                                             2.0    2.0   3     3    4
310   3 Olot                                             1.0    1.5   2     5    6    9
310   4 Sort                                             1.0    1.0   4     7    8
300   2   3   4 0000    9
330 +-   2   1   2
001    1      Ann                               2100                             2.0    0     5 w 1     3 w +
001    2      Bob                               2000                             1.5    0     6 b =     4 b +
001    3      Cal                               2000                             1.0    0     7 b 1     1 b -
001    4      Dan                               2000                             1.0    0     8 w 1     2 w -
001    5      Eva                               2000                             0.0    0     1 b 0  0000 - Z
001    6      Fay                               2000                             0.5    0     2 w =  0000 - Z
001    7      Gus                               2000                             1.0    0     3 w 0  0000 - +
001    8      Hal                               2000                             0.0    0     4 b 0     9 w 0
001    9      Ivy                               2000                             1.0    0  0000 - Z     8 b 1
`

// editCup returns the cup with pairs of old and new text replaced.
func editCup(t *testing.T, changes ...string) string {
	file := cup
	for pair := range slices.Chunk(changes, 2) {
		if !strings.Contains(file, pair[0]) {
			t.Fatalf("the file has no %q", pair[0])
		}
		file = strings.Replace(file, pair[0], pair[1], 1)
	}
	return file
}

func matchLines(event *team.Event) (lines []string) {
	for round := 1; round <= event.Round(); round++ {
		for _, m := range event.Matches(round) {
			line := fmt.Sprintf("%d: %s-%s %v %v", round, m.First, m.Second, m.Outcome, m.GamePoints)
			for _, b := range m.Boards {
				line += fmt.Sprintf(" %s/%s", b.Players[0], b.Players[1])
			}
			lines = append(lines, line)
		}
	}
	return lines
}

var cupMatches = []string{
	"1: 1-3 played [1.5 0.5] 1/5 2/6", "1: 4-2 played [0 2] 7/3 8/4",
	"2: 1-2 forfeit [2 0] 1/3 2/4", "2: 3-4 played [1 1] /7 9/8",
}

func TestMatchesAreRebuilt(t *testing.T) {
	for reason, changes := range map[string][]string{
		"as it is":                   nil,
		"the forfeit only as games":  {"330 +-   2   1   2\n", ""},
		"no colours of the boards":   {"352 WB\n", ""},
		"an empty board left blank":  {"0000    9", "        9"},
		"an empty board with colour": {"0000 - +", "0000 b +"},
		"the other line-up shows it": {"300   2   3   4 0000    9\n", ""},
		"a name padded by bytes":     {"Sort ", "Sört"},
		"a name with an accent":      {"Sort", "Sört"},
		"records for human readers":  {"352", "802   1 VIC\n801 1 VIC\n352"},
	} {
		t.Run(reason, func(t *testing.T) { same(t, "matches", matchLines(readTeams(t, editCup(t, changes...))), cupMatches) })
	}
}

func TestTRF16Teams(t *testing.T) {
	file := "092 Team Swiss\nXXR 3\n" + strings.Join(records(cup, "001"), "\n") + `
013 Vic                                1    2
013 Reus                               3    4
013 Olot                               5    6    9
013 Sort                               7    8
`
	event, warnings, err := trf.ReadTeams(strings.NewReader(file), trf.Setup{})
	must(t, err)
	same(t, "matches", matchLines(event), cupMatches)
	same(t, "HasTeams", trf.HasTeams([]byte(file)), true)
	same(t, "HasTeams of a club prize", trf.HasTeams([]byte(strings.Replace(file, "Team", "Individual", 1))), false)
	if len(warnings) != 1 || warnings[0].Field != "Pairer" {
		t.Errorf("the assumed system is not the one warning: %v", warnings)
	}
	// What we write is enough for a program that knows only TRF16.
	written, _ := writeTeams(t, event)
	old := slices.DeleteFunc(slices.Collect(strings.Lines(written)), func(line string) bool { return line[0] != '0' })
	same(t, "matches", matchLines(readTeams(t, strings.Join(old, ""))), cupMatches)
}

func TestRecordsThatDisagree(t *testing.T) {
	for _, c := range []struct {
		old, new string
		code     swiss.Code
		line     int
		says     string
	}{
		{"3    4\n", "3    4    1\n", swiss.ErrRepeatedPlayer, 8, "in two teams"},
		{"3    4\n", "3    4    3\n", swiss.ErrRepeatedPlayer, 8, "named twice"},
		{"3    4\n", "3    4   77\n", swiss.ErrUnknownPlayer, 8, "77"},
		{"6    9\n", "6\n", swiss.ErrInvalid, 21, "in no team"},
		{"310   2", "310   1", swiss.ErrRepeatedPlayer, 8, "on line 7 too"},
		{"082 4", "082 5", swiss.ErrSyntax, 2, "5 teams"},
		{"4.0    3.5", "3.0    3.5", swiss.ErrInvalid, 7, "3 match points"},
		{"4.0    3.5", "4.0    4.0", swiss.ErrInvalid, 7, "4 game points"},
		{"1.5    0     6", "2.5    0     6", swiss.ErrInvalid, 14, "add up to 1.5"},
		{"330 +-", "330 -+", swiss.ErrInvalid, 12, "signs"},
		{"330 +-   2   1   2", "330 +-   1   1   3", swiss.ErrInvalid, 12, "has a game in it"},
		{"330 +-   2   1   2", "330 +-   2   1   4", swiss.ErrInvalid, 12, "team 1 meets team 4"},
		{"330 +-   2   1   2", "330 +-   2   1   9", swiss.ErrUnknownPlayer, 12, "no team"},
		{"330 +-   2   1   2", "330 +-   4   1   2", swiss.ErrInvalid, 12, "only 3 rounds"},
		{"330 +-   2   1   2", "330 ++   2   1   2", swiss.ErrSyntax, 12, "+-"},
		{"330 +-   2   1   2", "320  1.0  1.0 000   3", swiss.ErrInvalid, 12, "pairing bye"},
		{"330 +-   2   1   2", "240 H   2    3", swiss.ErrInvalid, 12, "team 3"},
		{"330 +-   2   1   2", "260   1   2    1    8", swiss.ErrUnknownPlayer, 12, "no team has the number 8"},
		{"330 +-   2   1   2", "300   1   1   3    2    1", swiss.ErrInvalid, 18, "order"},
		{"330 +-   2   1   2", "362 TW 1.0   TD 2.0", swiss.ErrInvalid, 12, "a draw"},
		{"330 +-   2   1   2", "299 W  1.0   1.0  001    1", swiss.ErrUnsupported, 12, "299"},
		{"0000    9", "0000    6", swiss.ErrInvalid, 11, "not in the line-up"},
		{"0000    9", "0000    8", swiss.ErrInvalid, 11, "not in team 3"},
		{"0000    9", "0000    9    5", swiss.ErrInvalid, 11, "3 boards"},
		{"   3   4 0000", "   3   1 0000", swiss.ErrInvalid, 11, "meets team 1"},
		{"352 WB", "352 WW", swiss.ErrInvalid, 14, "other colour"},
		{"6 b =", "6   =", swiss.ErrInvalid, 18, "one w and one b"},
		{"352 WB", "352 WX", swiss.ErrSyntax, 6, "W or B"},
		{"2 w =  0000 - Z", "2 w =  0000 - H", swiss.ErrInvalid, 18, "has a bye"},
	} {
		_, _, err := trf.ReadTeams(strings.NewReader(editCup(t, c.old, c.new)), trf.Setup{})
		found := func(f *swiss.Fault) bool {
			return f.Code == c.code && f.Line == c.line && strings.Contains(f.Message, c.says)
		}
		if !slices.ContainsFunc(core.FaultsOf(err), found) {
			t.Errorf("%q: got %v, want %s on line %d saying %q", c.new, err, c.code, c.line, c.says)
		}
	}
}

func TestTeamRulesComeBack(t *testing.T) {
	const tail = "330 +-   2   1   2"
	for _, c := range []struct {
		changes []string
		want    string // the method, the tie-breaks, and Vic's two scores
	}{
		{[]string{"FIDE_TEAM", "FIDE_TEAM_TYPEB_GP\n202 BH:MP/C1,EDEBT"}, fmt.Sprint(swiss.TeamSwiss{TypeB: true, PrimaryOnly: true}.Name(), " BH:MP-C1,EDEBT 3.5 4")},
		{[]string{"FIDE_TEAM", "FIDE_TEAM_MP_GP_BAKU\n212 MPTS,GPTS"}, fmt.Sprint(swiss.TeamSwiss{NoPreferences: true}.Name(), " GPTS 4 3.5")},
		{[]string{"FIDE_TEAM", "BERGER_TEAM_ROUNDROBIN\n212 GPTS,MPTS"}, "round-robin MPTS 3.5 4"},
		{[]string{"FIDE_TEAM", "CUSTOM_TEAM_SWISS_GP"}, "foreign/CUSTOM_TEAM_SWISS_GP  3.5 4"},
		{[]string{"4.0    3.5", "3.0    3.0", tail, "299    -1.0  -0.5  002    1\n240 H   3    4\n250  1.0  0.0   1   2    1    2"}, swiss.TeamSwiss{}.Name() + "  3 3"},
	} {
		event := readTeams(t, editCup(t, c.changes...))
		written, _ := writeTeams(t, event)
		same(t, "the event after writing", facts(t, readTeams(t, written)), facts(t, event))
		table, err := tiebreak.Rank(event.Crosstable(), tiebreak.List{tiebreak.SecondaryScore})
		must(t, err)
		vic, _ := table.Row("1")
		rules := event.Rules().Swiss
		same(t, "rules", fmt.Sprintf("%s %v %v %v", rules.Pairer.Name(), rules.TieBreaks, vic.Points, vic.Values[0]), c.want)
	}
}

func TestBakuByGamePointsIsRankedButNotPaired(t *testing.T) {
	event := readTeams(t, editCup(t, "192 FIDE_TEAM", "192 FIDE_TEAM_GP_BAKU"))
	same(t, "the method", event.Swiss().Rules().Pairer.Name(), "foreign/FIDE_TEAM_GP_BAKU")
	same(t, "game points first", event.Swiss().Rules().GamePointsFirst, true)
	written, _ := writeTeams(t, event)
	same(t, "the copy", records(written, "192"), records("192 FIDE_TEAM_GP_BAKU", "192"))
}

func TestTrustedTotalsOfTeams(t *testing.T) {
	event, warnings, err := trf.ReadTeams(strings.NewReader(editCup(t, "4.0    3.5", "3.0    3.5")), trf.Setup{TrustPoints: true})
	must(t, err)
	table, err := event.Standings()
	must(t, err)
	same(t, "points, warnings", []int{int(table.Rows[0].Points), len(warnings)}, []int{300, 1})
}

func TestATotalCannotBeWritten(t *testing.T) {
	event := readTeams(t, editCup(t))
	must(t, event.Correct(1, swiss.NoResult("1", "3")))
	pending, _ := writeTeams(t, event)
	same(t, "a match under way", matchLines(readTeams(t, pending))[0], "1: 1-3 pending [0 0] 1/5 2/6")
	must(t, event.Report(1, team.Total("1", 150, "3", 50)))
	var out bytes.Buffer
	if _, err := trf.WriteTeams(&out, event); !errors.Is(err, swiss.ErrUnsupported) || out.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, out.Len())
	}
}

func BenchmarkReadTeams(b *testing.B) {
	file := contents(b, testkit.Data(b, "teams", "large", "l499_b2_round06.trf"))
	for b.Loop() {
		readTeams(b, file)
	}
}

func FuzzReadTeams(f *testing.F) {
	f.Add(cup)
	small, err := os.ReadFile("testdata/teams/e001_t10_b4_r05.trf")
	must(f, err)
	f.Add(string(small))
	f.Fuzz(func(t *testing.T, file string) {
		event, _, err := trf.ReadTeams(strings.NewReader(file), trf.Setup{TrustPoints: len(file)%2 == 0})
		if _, typed := errors.AsType[*swiss.Fault](err); err != nil && !typed {
			t.Fatalf("the error is no fault: %v", err)
		} else if err != nil {
			return
		}
		_, err = event.Standings()
		must(t, err)
		var out strings.Builder
		if _, err := trf.WriteTeams(&out, event); err == nil {
			same(t, "rounds", readTeams(t, out.String()).Round(), event.Round())
		}
	})
}

func TestAMatchOfEmptyBoardsBothWaysIsWritten(t *testing.T) {
	event, err := team.New(team.Rules{Boards: 2, Swiss: swiss.Rules{Rounds: 1}}, []team.Team{
		{ID: "1", Players: []swiss.Player{{ID: "1"}}}, {ID: "2", Players: []swiss.Player{{ID: "2"}}},
	})
	must(t, err)
	must(t, event.Start(swiss.Draft{Round: 1, Pairs: []swiss.Pair{{First: "2", Second: "1"}}}))
	must(t, event.SetLineUp(1, "2", "", "2"))
	must(t, event.ReportBoards(1, swiss.WinByForfeit("1", "")))
	written, _ := writeTeams(t, event)
	got, want := readTeams(t, written).Matches(1)[0], event.Matches(1)[0]
	same(t, "the match", got, want)
	same(t, "game points", got.GamePoints, [2]swiss.Points{swiss.Point, swiss.Point})
}
