package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/swiss"
)

// The exit statuses of errors, which are those of BBP Pairings.
const (
	exitBadInput   = 3
	exitLimit      = 4
	exitFileAccess = 5
)

// inFolder makes a folder of sample files the test's working directory.
func inFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"list.csv":  "player,rating,games,club\nA,1500,60,north\nB,1400,60,\nC,1300,10,\nD,1200,10,\nE,,,\n",
		"empty.csv": "round,player1,player2,result\n",
		"games.csv": "round,player1,player2,score1,score2,result\n" +
			"1,A,C,420,380,\n1,D,B,350,400,\n1,E,,,,bye\n2,B,A,390,410,\n2,C,E,450,300,\n2,D,,,,bye\n",
		"draw.csv":    "round,player1,player2,result\n1,A,B,1/2\n",
		"twice.csv":   "round,player1,player2,result\n1,A,B,1-0\n1,C,A,0-1\n",
		"rematch.csv": "round,player1,player2,result\n1,A,B,1-0\n2,B,A,1-0\n",
		"huge.csv":    "round,player1,player2,result\n999999,A,B,1-0\n",
		"formula.csv": "round,player1,player2,result\n1,=1+1,B,1-0\n",
		"newer.json":  `{"format":"arbiter/swiss","version":99}`,
		"none.csv":    "player,rating\n",
		"contest.csv": "player,score\nP,600\nQ,480\n",
		"scores.csv":  "game,turn,player,score\n1,,master,600\n1,,P,600\n1,,Q,480\n2,,master,1000\n2,,P,800\n2,,Q,940\n",
		"words.txt":   "CASA\nCASES\nSAC\nAS\n1234\n",
		"moves.tsv":   "turn\track\tcoord\tword\tscore\n1\tCASATRI\tH8\tCASA\t10\n",
		"slips.tsv":   "turn\tplayer\tcoord\tword\n1\tP\tH7\tSAC\n1\tQ\tH8\tCAS\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

type outcome struct {
	status        int
	out, messages string
}

func call(ctx context.Context, args ...string) outcome {
	var out, messages strings.Builder
	status := run(ctx, args, &out, &messages)
	return outcome{status, out.String(), messages.String()}
}

// succeed returns the output of a call that must end well.
func succeed(t *testing.T, line string) string {
	t.Helper()
	got := call(t.Context(), strings.Fields(line)...)
	if got.status != exitDone {
		t.Fatalf("arbiter %s: status %d\n%s%s", line, got.status, got.out, got.messages)
	}
	return got.out
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAnswers(t *testing.T) {
	inFolder(t)
	for _, c := range []struct{ line, want string }{
		{"pair empty.csv --list list.csv", "table,player1,player2 1,A,C 2,D,B 3,E,"},
		{"pair games.csv --list list.csv", "table,player1,player2 1,A,D 2,E,B 3,C,"},
		{"pair empty.csv --list list.csv --rules fisc", "table,player1,player2 1,A,C 2,B,D 3,E,"},
		{"pair empty.csv --list list.csv --rules fisc --accelerate", "table,player1,player2 1,A,B 2,C,D 3,E,"},
		{"pair empty.csv --list list.csv --rounds 5 --accelerate", "table,player1,player2 1,A,C 2,D,B 3,E,"},
		{"pair games.csv --list list.csv --rules fisc --rounds 3 --koth 1", "table,player1,player2 1,A,C 2,D,E 3,B,"},
		{"standings games.csv --list list.csv --tiebreaks SPREAD,WON", "rank,player,points,SPREAD,WON 1,A,2,60,2 2,C,1,110,1 3,B,1,30,1 4,D,1,-50,0 5,E,1,-150,0"},
		{"standings games.csv --after 1 --tiebreaks TOTAL", "rank,player,points,TOTAL 1,A,1,420 2,B,1,400 3,E,1,0 4,C,0,380 5,D,0,350"},
		{"standings games.csv --rules ude", "rank,player,points,OWL,OOWL,LRS 1,A,2,0,4,0 2,B,1,2,0,4 3,C,1,2,0,1 4,E,1,0,2,4 5,D,1,0,2,1"},
		{"standings draw.csv --rules magic --tiebreaks WIN", "rank,player,points,WIN 1,A,1,0 1,B,1,0"},
		{"standings formula.csv --tiebreaks ARO", "rank,player,points,ARO 1,'=1+1,1, 2,B,0,"},
		{"check draw.csv", "file,round,code,message,article"},
		{"rate rematch.csv --system ude --list none.csv --c-value 40", "player,rating,games,season_games A,2498,2,2 B,2502,2,2"},
		{"rate draw.csv --system rasccat --list list.csv", "player,rating,games,club,season_games A,1497,61,north,1 B,1403,61,,1 C,1300,10,,0 D,1200,10,,0 E,,0,,0"},
		{"rate rematch.csv --system barruf --list none.csv", "player,rating,games,season_games A,950,2,2 B,950,2,2"},
		{"rate contest.csv --system raplicat --list none.csv", "player,rating,games,volatility,season_games P,1417,1,382,1 Q,983,1,382,1"},
		{"duplicate standings scores.csv", "rank,player,value,score,tops,unbroken_rank 1,Q,180,1420,0,1 2,P,200,1400,0,2"},
		{"duplicate standings scores.csv --criterion mean", "rank,player,value,score,tops,unbroken_rank 1,P,90,1400,0,1 2,Q,87,1420,0,2"},
		{"duplicate tops moves.tsv --words words.txt --tiles catalan", "turn,top_score,tops,legal_moves 1,10,8,18"},
		{"duplicate score moves.tsv slips.tsv --words words.txt", "turn,player,score,verdict 1,P,8,ok 1,Q,0,word:CAS"},
	} {
		t.Run(c.line, func(t *testing.T) {
			equal(t, strings.Join(strings.Fields(succeed(t, c.line+" --format csv")), " "), c.want)
			if data := succeed(t, c.line+" --format json"); !json.Valid([]byte(data)) {
				t.Errorf("not JSON: %s", data)
			}
			if succeed(t, c.line) == "" {
				t.Error("no text")
			}
		})
	}
}

func TestExplanations(t *testing.T) {
	inFolder(t)
	for line, want := range map[string]string{
		"pair games.csv --list list.csv":                                 "C has the bye: ",
		"standings games.csv":                                            "A: BH = 2 (FIDE C.07 8.1)\n  round 1 against C: 1",
		"rate games.csv --system fide --list list.csv":                   "round 1 against C (1300): scored 1, expected 0.76, change 4.8",
		"rate scores.csv --system topcoder --list none.csv":              "place 1 of 2 against a target of 1.5",
		"rate games.csv --system glicko2 --list list.csv":                "round 1, bye: not rated",
		"rate games.csv --system rasccat --list none.csv --kind torneig": "A: 1000 to 1002, K 2",
	} {
		if got := succeed(t, line+" --explain"); !strings.Contains(got, want) {
			t.Errorf("%s: no %q in\n%s", line, want, got)
		}
		csv := call(t.Context(), strings.Fields(line+" --explain --format csv")...)
		if csv.out != succeed(t, line+" --format csv") || !strings.Contains(csv.messages, want) {
			t.Errorf("%s: in CSV the explanation belongs with the messages: %+v", line, csv)
		}
	}
}

func TestFailuresHaveTheirStatusAndCause(t *testing.T) {
	inFolder(t)
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"", exitBadInput, "--help"},
		{"pair games.csv --colour", exitBadInput, "--colour"},
		{"pair games.csv --rules go", exitBadInput, "fide, fisc"},
		{"convert games.csv out.json --koth 1", exitBadInput, "--rounds"},
		{"pair games.csv --accelerate", exitBadInput, "--rounds"},
		{"standings games.csv --rounds 1", exitBadInput, "--after"},
		{"--dutch games.csv -p --format xml", exitBadInput, "--format"},
		{"pair games.csv --koth 9 --rounds 3", exitBadInput, "--koth"},
		{"pair games.csv --rounds=-1", exitBadInput, "negative"},
		{"pair games.csv --rounds 2", exitBadInput, "all 2 rounds"},
		{"pair games.pdf", exitBadInput, ".trf"},
		{"pair draw.csv", exitNoPairing, "draw.csv, round 2: no legal pairing"},
		{"pair twice.csv", exitBadInput, "twice.csv, line 3"},
		{"pair huge.csv", exitLimit, "500"},
		{"pair newer.json", exitBadInput, "version 99"},
		{"pair missing.csv", exitFileAccess, "missing.csv"},
		{"pair missing.trn", exitFileAccess, "missing.trn"},
		{"pair games.csv --list missing.csv", exitFileAccess, "missing.csv"},
		{"standings draw.csv --rules ude", exitBadInput, "16"},
		{"standings games.csv --tiebreaks XYZ", exitBadInput, "XYZ"},
		{"standings games.csv --after 3", exitBadInput, "round 3"},
		{"check games.csv missing.csv", exitFileAccess, "missing.csv"},
		{"convert games.csv nowhere/out.json", exitFileAccess, "nowhere/out.json"},
		{"convert games.csv out.pdf", exitBadInput, "out.pdf"},
		{"rate games.csv --system barruf --list list.csv --c-value 5", exitBadInput, "--c-value"},
		{"duplicate standings scores.csv --drop-worst", exitBadInput, "DOT 4.2"},
		{"--dutch games.csv", exitBadInput, "usage"},
		{"--dutch games.csv -p -x", exitBadInput, "usage"},
		{"--dutch missing.trf -p", exitFileAccess, "missing.trf"},
	} {
		got := call(t.Context(), strings.Fields(c.line)...)
		if got.status != c.status || !strings.Contains(got.messages, c.says) {
			t.Errorf("arbiter %s: got %+v, want status %d and %q", c.line, got, c.status, c.says)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	equal(t, call(cancelled, "pair", "games.csv").status, exitStopped)
}

func TestWhatIsNotOfficialIsOnlyAWarning(t *testing.T) {
	inFolder(t)
	for rules, want := range map[string]string{"fisc": "DOT 3.2", "ude": "membership"} {
		got := call(t.Context(), "pair", "games.csv", "--rounds", "3", "--rules", rules)
		if got.status != exitDone || !strings.Contains(got.messages, "warning: games.csv") || !strings.Contains(got.messages, want) {
			t.Errorf("%s: %+v", rules, got)
		}
	}
}

func TestCheckFindsDifferences(t *testing.T) {
	inFolder(t)
	got := call(t.Context(), "check", "draw.csv", "rematch.csv")
	equal(t, got.status, exitNoPairing)
	equal(t, got.out, "draw.csv: no difference (rounds checked: 1)\nrematch.csv, round 2: B and A have met (FIDE C.04.3, C1)\n")
	succeed(t, "check games.csv --rules pokemon")
}

func TestEveryFormatKeepsTheStandings(t *testing.T) {
	inFolder(t)
	points := func(file string) (list []string) {
		for line := range strings.Lines(succeed(t, "standings --format csv --tiebreaks SB "+file)) {
			cells := strings.Split(line, ",")
			list = append(list, cells[0]+" "+cells[2]+" "+cells[3]) // some formats number the players
		}
		return list
	}
	for _, ext := range []string{"json", "trf", "trn", "zip", "csv", "tsv", "xlsx"} {
		succeed(t, "convert games.csv out."+ext+" --list list.csv --rounds 3")
		equal(t, points("out."+ext), points("games.csv"))
	}
	left, err := filepath.Glob(".*")
	equal(t, left, nil)
	equal(t, err, nil)

	succeed(t, "convert games.csv out.json --rules konami --seed 7 --rounds 4 --koth 1 --gibson 2")
	data, err := os.ReadFile("out.json")
	equal(t, err, nil)
	ev, err := swiss.Load(data)
	equal(t, err, nil)
	want := swiss.Konami()
	want.Rounds, want.Seed, want.Gibson, want.Phases = 4, 7, swiss.Gibson{Prizes: 2, Exact: true}, []swiss.Phase{{From: 4, Pairer: swiss.KingOfTheHill{}}}
	equal(t, ev.Rules(), want)
}

func TestEngineCall(t *testing.T) {
	inFolder(t)
	succeed(t, "convert games.csv event.trf --list list.csv --rounds 4")
	const want = "3\n1 4\n5 2\n3 0\n"
	equal(t, succeed(t, "--dutch event.trf -p"), want)
	equal(t, succeed(t, "event.trf -p answer.txt"), "")
	data, err := os.ReadFile("answer.txt")
	equal(t, err, nil)
	equal(t, string(data), want)
	equal(t, succeed(t, "event.trf -c 1"), "event.trf: no difference (rounds checked: 1)\n")
	// Round 2 floated the player who had just had the bye.
	equal(t, call(t.Context(), "--dutch", "event.trf", "-c").out, "event.trf, round 2: 2 meets 1, where the rules pair 2 with 3; "+
		"the bracket on 1 is worse by criterion C14 (FIDE C.04.3, C14)\nevent.trf, round 2: 3 meets 5, where the rules pair 3 with 2\n")

	// A failure leaves the old answer as it was.
	succeed(t, "convert draw.csv stuck.trf --rounds 2")
	equal(t, call(t.Context(), "--dutch", "stuck.trf", "-p", "answer.txt").status, exitNoPairing)
	data, _ = os.ReadFile("answer.txt")
	equal(t, string(data), want)
}

func TestVersionAndHelp(t *testing.T) {
	equal(t, strings.Fields(succeed(t, "--version"))[0], "arbiter")
	equal(t, strings.Fields(succeed(t, "pair --help"))[:3], []string{"Usage:", "arbiter", "pair"})
}

func TestManacor(t *testing.T) {
	dir := testkit.Data(t, "duplicate", "ca-manacor-2026")
	words := testkit.Data(t, "duplicate", "lexicon", "disc-2.18.25.txt.gz")
	derived, err := os.ReadFile(filepath.Join(dir, "derived-tops.tsv"))
	equal(t, err, nil)
	want := "turn,top_score,tops,legal_moves\n"
	for _, line := range strings.Split(strings.TrimSpace(string(derived)), "\n")[1:] {
		c := strings.Split(line, "\t")
		want += strings.Join([]string{c[0], c[2], c[3], c[1]}, ",") + "\n"
	}
	equal(t, call(t.Context(), "duplicate", "tops", filepath.Join(dir, "master.tsv"), "--words", words, "--format", "csv").out, want)
	scored := call(t.Context(), "duplicate", "score", filepath.Join(dir, "master.tsv"), filepath.Join(dir, "slips.tsv"), "--words", words, "--format", "csv")
	equal(t, []int{strings.Count(scored.out, "\n"), strings.Count(scored.out, ",ok\n")}, []int{1 + 478, 445 + 2})
}
