package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contents(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func save(t testing.TB, path, content string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

// enterCases makes a copy of the small TRFs the working folder.
func enterCases(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(filepath.Join("..", "..", "swiss", "trf", "testdata", "cases"))))
	must(t, os.CopyFS(folder, os.DirFS("testdata")))
	t.Chdir(folder)
	plain := contents(t, "plain.trf")
	save(t, "no-rounds.trf", strings.Replace(plain, "XXR 5", "", 1))
	save(t, "finished.trf", strings.Replace(plain, "XXR 5", "XXR 1", 1))
	save(t, "no-colour.trf", "XXR 5\n001    1"+strings.Repeat(" ", 73)+"0.0    1\n001    2"+strings.Repeat(" ", 73)+"0.0    2\n")
	save(t, "differs.trf", strings.Replace(plain, "white1", "black1", 1))
	save(t, "nobody.trf", plain+"XXZ 1 2 3 4\n")
	for name, content := range map[string]string{
		"small": "PlayersNumber=12\nRoundsNumber=4\n", "unknown": "Players=12\n", "word": "PlayersNumber=many\n", "stuck": "PlayersNumber=4\nRoundsNumber=9\nForfeitRate=100000\nRetiredRate=100000\nHalfPointByeRate=100000\n",
		"no-rate": "ForfeitRate=0\n", "upside-down": "HighestRating=100\nLowestRating=200\n",
	} {
		save(t, name+".cfg", content)
	}
}

func call(t testing.TB, args ...string) (status int, stdout, stderr string) {
	var out, messages bytes.Buffer
	status = run(t.Context(), args, &out, &messages)
	return status, out.String(), messages.String()
}

// calls have the exit status of BBP Pairings, unless they are our own.
var calls = []struct {
	args           string
	status         int
	stdout, stderr string
	own            bool
}{
	{"", 0, "arbiter-engine ", "", false},
	{"-r", 0, "arbiter-engine ", "", false},
	{"-r --dutch plain.trf -p", 0, "\n2\n2 1\n3 4\n", "", false},
	{"--dutch plain.trf -p", 0, "2\n2 1\n3 4\n", "", false},
	{"--dutch half-zero.trf -p", 0, "2\n2 1\n3 4\n", "", false},
	{"--dutch preassigned-bye.trf -p", 0, "3\n1 4\n3 2\n5 0\n", "is written F", false},
	{"--dutch nobody.trf -p", 0, "0\n", "nobody is left to pair", false},
	{"--dutch plain.trf -p -l missing/list", 0, "2 1", "checklist could not be written", false},
	{"--dutch plain.trf -c", 0, "plain: Round #1\n\n", "", false},
	{"--dutch no-rounds.trf -c", 0, "no-rounds: Round #1\n\n", "", false},
	{"--dutch differs.trf -c", 0, "  Checker pairings        Tournament pairings \n      3 -   1                  1 -   3\n", "", false},
	{"--dutch -g -o out.trf", 0, "", "", false},
	{"--dutch -g small.cfg -o out.trf -s 18446744073709551615 -l", 0, "", "", false},
	{"--dutch plain.trf -g -o out.trf -s 1", 0, "", "", false},

	{"--dutch dead-end.trf -p", 1, "", "No valid pairing exists", false},
	{"--dutch dead-end-all-barred.trf -p", 1, "", "barred", false},
	{"--dutch -g stuck.cfg -o out.trf", 1, "", "No valid pairing exists", false},

	{"--dutch", 3, "", "usage", false},
	{"-r -r", 3, "", "usage", false},
	{"--dutch plain.trf", 3, "", "usage", false},
	{"--dutch -p", 3, "", "usage", false},
	{"--dutch plain.trf -p out -c", 3, "", "usage", false},
	{"--dutch plain.trf -p -x", 3, "", "usage", true},
	{"--dutch -g", 3, "", "usage", false},
	{"--dutch no-rounds.trf -p", 3, "", "number of rounds", false},
	{"--dutch no-colour.trf -p", 3, "", "initial colour", false},
	{"--dutch finished.trf -p", 3, "", "finished.trf", false},
	{"--dutch dubov.trf -p", 3, "", "Dutch system only", false},
	{"--fast dubov.trf -c", 3, "", "leave out --dutch", true},
	{"dubov.trf -p", 0, "2\n3 1\n4 2\n", "", true},
	{"dubov.trf -c -l", 0, "dubov: Round #1\n", "only for the Dutch system", true},
	{"team-013.trf -g -o out.trf", 3, "", "cannot be the model", true},
	{"--dutch team-013.trf -p", 0, "1\n1 2\n", "FIDE_TEAM", true}, // BBP Pairings refuses teams
	{"--dutch small.cfg -c", 3, "", "small.cfg, line 1", true},
	{"--dutch -g unknown.cfg -o out.trf", 3, "", "PlayersNumber", false},
	{"--dutch -g word.cfg -o out.trf", 3, "", "line 1", false},
	{"--dutch -g no-rate.cfg -o out.trf", 3, "", "one game in N", false},
	{"--dutch -g upside-down.cfg -o out.trf", 3, "", "above HighestRating", false},
	{"--dutch -g -o out.trf -s 18446744073709551616", 4, "", "limit", false},
	{"--dutch missing.trf -p", 5, "", "missing.trf", false},
	{"--dutch . -c", 5, "", "directory", false},
	{"--dutch plain.trf -p missing/out", 5, "", "missing/out", false},
	{"--dutch -g missing.cfg -o out.trf", 5, "", "missing.cfg", false},
	{"--dutch -g small.cfg -o missing/out.trf", 5, "", "missing/out.trf", false},

	{"--fast plain.trf -p", 0, "2\n2 1\n3 4\n", "", true},
	{"--burstein plain.trf -p", 3, "", "use --dutch", true},
	{"plain.trf -p -q 10000", 0, "2\n2 1\n3 4\n", "", true},
	{"-w plain.trf -p", 0, "2\n2 1\n3 4\n", "", true},
	{"no-colour.trf -p", 0, "1\n1 2\n", "taken to be White", true},
	{"plain.trf -c 1", 0, "plain: Round #1\n\n", "", true},
	{"plain.trf -c 2", 3, "", "round 2", true},
	{"plain.trf -b -p", 3, "", "FIDE_DUTCH_BAKU", true},
	{"--dutch xxs-pab.trf -p", 0, "2\n3 1\n2 0\n", "", true},
	{"--dutch plain.trf -p plain.trf", 3, "", "overwrite", true},
	{"--dutch plain.trf -p -l plain.trf", 3, "", "overwrite", true},
	{"--dutch plain.trf -p twice -l twice", 3, "", "both", true},
	{"--dutch plain.trf -g -o plain.trf", 3, "", "overwrite", true},
	{"--dutch -g small.cfg -o small.cfg", 3, "", "overwrite", true},
}

func TestCalls(t *testing.T) {
	enterCases(t)
	plain := contents(t, "plain.trf")
	for _, c := range calls {
		status, stdout, stderr := call(t, strings.Fields(c.args)...)
		holds := func(got, want string) bool { return strings.Contains(got, want) && (want != "" || got == "") }
		if status != c.status || !holds(stdout, c.stdout) || !holds(stderr, c.stderr) {
			t.Errorf("%s: got %d, %q, %q; want %d, %q, %q", c.args, status, stdout, stderr, c.status, c.stdout, c.stderr)
		}
	}
	same(t, "the input", contents(t, "plain.trf"), plain)
}

// tables returns a checklist without its last line, which names the program.
func tables(t testing.TB, path string) string {
	t.Helper()
	list := contents(t, path)
	return list[:strings.LastIndexByte(list, '\n')+1]
}

// The expected tables are those of BBP Pairings 6.0.0.
func TestChecklist(t *testing.T) {
	enterCases(t)
	for _, c := range []struct{ args, list, want string }{
		{"--dutch club.trf -p -l", "club.list", "club-pair.txt"},
		{"--dutch club.trf -c -l all", "all", "club-check.txt"},
		{"--dutch dead-end.trf -p -l", "dead-end.list", "dead-end.txt"},
	} {
		call(t, strings.Fields(c.args)...)
		same(t, c.args, tables(t, c.list), strings.ReplaceAll(contents(t, c.want), "\r", ""))
	}
}

func TestABareNameGoesBesideTheInput(t *testing.T) {
	enterCases(t)
	must(t, os.Mkdir("events", 0o700))
	input := filepath.Join("events", "open.trf")
	save(t, input, contents(t, "plain.trf"))
	call(t, "--dutch", input, "-p", "answer", "-l", "./list")
	same(t, "answer", contents(t, filepath.Join("events", "answer")), "2\n2 1\n3 4\n")
	same(t, "checklist", strings.HasPrefix(contents(t, "list"), "\nID\t"), true)
}

// Sharly Chess takes an empty answer file for a dead end.
func TestADeadEndLeavesNoOldAnswer(t *testing.T) {
	enterCases(t)
	save(t, "answer", "1\n1 2\n")
	call(t, "--dutch", "dead-end.trf", "-p", "answer")
	same(t, "answer", contents(t, "answer"), "")
}

// The files are laid out as the two managers write them: lichess in any order, with
// no places and no last line end, and heltour with no names and the old byes. The
// answers are those of BBP Pairings.
func TestTheFilesOfLichessAndHeltour(t *testing.T) {
	t.Chdir(t.TempDir())
	rounds := []string{"     3 w 1", "     4 b -", "     1 b 0", "     2 w +", "  0000 - +", "  0000 - =  0000 - -"}
	points := []float64{1, 0, 0, 1, 1, 0.5}
	lichess := []string{"012 Weekly", "032 Lichess", "052 ", "062 6", "092 Individual: Swiss-System", "XXR 5", "XXC white1", "XXP 4 5"}
	heltour := "XXR 5\n"
	for i := range rounds {
		heltour += fmt.Sprintf("001  %3d  %74.1f     %s\n", i+1, points[i], rounds[i])
		p := len(rounds) - 1 - i
		cells := strings.NewReplacer("0000 - +", "       U", "0000 - =", "       H", "0000 - -", "0000   -").Replace(rounds[p])
		lichess = append(lichess, fmt.Sprintf("001 %4d%7s%-33s%4d%32.1f     %s", p+1, "", "someone", 1500, points[p], cells))
	}
	save(t, "lila-bbp", strings.Join(lichess, "\n"))
	save(t, "tmp.trfx", heltour)
	status, stdout, stderr := call(t, "--fast", "lila-bbp", "-p")
	same(t, "lichess", fmt.Sprint(status, " ", stdout, stderr), "0 3\n4 1\n5 2\n3 0\n")
	for _, tuning := range []string{"-q 10000", "-w"} {
		status, _, stderr = call(t, strings.Fields("tmp.trfx -p tmp.trfx.out.txt "+tuning)...)
		same(t, "heltour", fmt.Sprint(status, " ", contents(t, "tmp.trfx.out.txt"), stderr), "0 3\n5 4\n2 1\n3 0\n")
	}
}

// generated returns the event that a configuration gives, once its rounds have
// passed the checker.
func generated(t *testing.T, config string) swiss.Record {
	t.Helper()
	save(t, "cfg", config)
	if status, _, stderr := call(t, "-g", "cfg", "-o", "out.trf", "-s", "7"); status != 0 {
		t.Fatalf("%s: %s", config, stderr)
	}
	event, warnings, err := trf.Read(strings.NewReader(contents(t, "out.trf")), trf.Setup{})
	must(t, err)
	same(t, "warnings", warnings, nil)
	if _, report, _ := call(t, "out.trf", "-c"); strings.Count(report, "\n") != event.Round()+1 {
		t.Errorf("%s: the checker says\n%s", config, report)
	}
	return event.Record()
}

func TestTheGeneratorKeepsToItsKeys(t *testing.T) {
	t.Chdir(t.TempDir())
	const field = "# A comment\nPlayersNumber = 200\nRoundsNumber=10\nHighestRating=2100\nLowestRating=1900\n"
	games := func(holds func(swiss.Game) bool) func(swiss.Record) (int, int) {
		return func(rec swiss.Record) (n, of int) {
			for _, g := range rec.Games {
				if holds(g) {
					n++
				}
			}
			return n, len(rec.Games)
		}
	}
	byes := func(kind swiss.ByeKind) func(swiss.Record) (int, int) {
		return func(rec swiss.Record) (n, of int) {
			for _, b := range rec.Byes {
				if b.Kind == kind && b.Round < 10 {
					n++
				}
			}
			return n, 200 * 9
		}
	}
	forfeits := games(func(g swiss.Game) bool { return g.Outcome == swiss.Forfeit })
	for _, c := range []struct {
		keys    string
		count   func(swiss.Record) (n, of int)
		percent int
	}{
		{"ForfeitRate=5", forfeits, 20},
		{"ForfeitRate=200\nZPBRate=0", forfeits, 20},
		{"ForfeitRate=0\nZPBRate=0", forfeits, 0},
		{"DrawPercentage=60\nForfeitRate=99999999999", games(func(g swiss.Game) bool { return g.Winner == "" }), 60},
		{"QuickgameRate=300\nForfeitRate=0", games(func(g swiss.Game) bool { return g.Unrated }), 30},
		{"HalfPointByteRate=1", byes(swiss.HalfBye), 10},
		{"RetiredRate=2", byes(swiss.ZeroBye), 5},
		{"ZPBRate=100", byes(swiss.ZeroBye), 10},
		{"HPBRate=150\nGroups=2\nSeparator=20", byes(swiss.HalfBye), 15},
		{"FPBRate=50", byes(swiss.FullBye), 5},
	} {
		rec := generated(t, field+c.keys)
		same(t, c.keys+": size", [2]int{len(rec.Players), rec.Round}, [2]int{200, 10})
		if rec.Players[0].Rating > 2100 || rec.Players[199].Rating < 1900 || rec.Players[0].Rating <= rec.Players[199].Rating {
			t.Errorf("%s: the ratings run from %d to %d", c.keys, rec.Players[0].Rating, rec.Players[199].Rating)
		}
		if n, of := c.count(rec); 400*n < 3*c.percent*of || 400*n > 5*c.percent*of {
			t.Errorf("%s: %d of %d, want within a quarter of %d%%", c.keys, n, of, c.percent)
		}
	}
	for keys, want := range map[string]swiss.Scoring{
		"PointsForWin=3\nPointsForDraw=1\nPointsForPAB=2": {Win: 300, Draw: 100, PairingBye: new(2 * swiss.Point)},
		"PointsForForfeitLoss=0.5":                        {ForfeitLoss: new(swiss.HalfPoint), ZeroBye: new(swiss.HalfPoint)},
		"WWPoints=3\nBWPoints=3.0\nFWPoints=3":            {Win: 300, Draw: 50, PairingBye: new(swiss.Point), FullBye: new(swiss.Point)},
	} {
		same(t, keys, generated(t, "PlayersNumber=15\n"+keys).Rules.Scoring, want)
	}
}

func TestASeedGivesItsEventAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	call(t, "-g", "-o", "first")
	first := contents(t, "first")
	seed := strings.Fields(first)[3]
	call(t, "-g", "-o", "bbp", "-s", seed)
	call(t, "-g", seed, "-o", "javafo")
	call(t, "-g", "-o", "other", "-s", seed+"1")
	same(t, "-s", contents(t, "bbp"), first)
	same(t, "a seed for the configuration", contents(t, "javafo"), first)
	_, firstRest, _ := strings.Cut(first, "\n")
	_, otherRest, _ := strings.Cut(contents(t, "other"), "\n")
	same(t, "another seed gives the same", otherRest == firstRest, false)
}

func TestAModelGivesItsPlayersAndRounds(t *testing.T) {
	enterCases(t)
	call(t, "club.trf", "-g", "-o", "like.trf", "-s", "1")
	var events [2]*swiss.Event
	for i, path := range []string{"club.trf", "like.trf"} {
		var err error
		events[i], _, err = trf.Read(strings.NewReader(contents(t, path)), trf.Setup{})
		must(t, err)
	}
	same(t, "players", events[1].Players(), events[0].Players())
	same(t, "rounds", events[1].Round(), events[0].Round())
}
