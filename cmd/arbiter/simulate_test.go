package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/arbiter/arbiter/swiss/sim"
)

const sampleStudy = `{"format": "arbiter/sim", "version": 1, "events": 12, "field": {"players": 10, "ratingNoise": 50},
"model": {"name": "scrabble"}, "measures": ["kendall", "floats"],
"formats": [{"preset": "fisc", "rules": {"rounds": 7}}, {"name": "=copa, à", "knockout": {}}]}`

func withStudy(t *testing.T, replacements ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("study.json", []byte(strings.NewReplacer(replacements...).Replace(sampleStudy)), 0o600); err != nil {
		t.Fatal(err)
	}
}

func simulatedCSV(t *testing.T, flags string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(succeed(t, "simulate study.json --format csv "+flags))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestSimulateRowsAndSummaryAgreeInEveryFormat(t *testing.T) {
	withStudy(t)
	rows, summary := simulatedCSV(t, "--each"), simulatedCSV(t, "")
	equal(t, rows[0], []string{"event", "format", "kendall", "floats"})
	equal(t, []string{rows[24][0], rows[24][1], rows[24][3]}, []string{"12", "'=copa, à", ""})
	equal(t, strings.Join(summary[0], " "), "format versus measure events mean std_error low high share_lower share_higher")
	equal(t, summary[4], []string{"'=copa, à", "", "floats", "0", "", "", "", "", "", ""})
	equal(t, summary[5][:4], []string{"'=copa, à", "fisc", "kendall", "12"})

	var records []struct {
		Event  int
		Format string
		Floats *float64
	}
	var whole sim.Summary
	equal(t, json.Unmarshal([]byte(succeed(t, "simulate study.json --each --format json")), &records), nil)
	equal(t, json.Unmarshal([]byte(succeed(t, "simulate study.json --format json")), &whole), nil)
	floats := 0.0
	for i := 0; i < len(records); i += 2 {
		equal(t, fmt.Sprint(records[i].Event, " ", *records[i].Floats), rows[i+1][0]+" "+rows[i+1][3])
		equal(t, records[i+1].Format == "=copa, à" && records[i+1].Floats == nil, true)
		floats += *records[i].Floats
	}
	equal(t, whole.Means[1].Mean, floats/12)
	equal(t, summary[2][4], strconv.FormatFloat(floats/12, 'f', -1, 64))
	equal(t, strings.Contains(succeed(t, "simulate study.json"), fmt.Sprintf("%.4f", floats/12)), true)
	equal(t, strings.Count(succeed(t, "simulate study.json --each --events 3"), "\n"), 7)
	equal(t, simulatedCSV(t, "--seed 1")[1][4] != summary[1][4], true)
}

func TestSimulateWarnsOfAMeasureThatNeverApplies(t *testing.T) {
	withStudy(t, `"kendall"`, `"top/cut"`)
	got := call(t.Context(), "simulate", "study.json")
	equal(t, got.status, exitDone)
	equal(t, got.messages, "arbiter: warning: the measure \"top/cut\" applies to none of the events\n")
}

func TestSimulatePartsMergeToTheWhole(t *testing.T) {
	withStudy(t)
	whole := succeed(t, "simulate study.json --format csv --workers 1")
	succeed(t, "simulate study.json --part 1/3 --save a.json")
	succeed(t, "simulate study.json --range 5-12 --save b.json --each")
	succeed(t, "simulate study.json --seed 9 --save other.json")
	equal(t, succeed(t, "simulate --merge b.json a.json --format csv --save all.json"), whole)
	equal(t, succeed(t, "simulate --merge all.json --format csv"), whole)
	equal(t, call(t.Context(), "simulate", "--merge", "a.json").messages, "arbiter: warning: events 5-12 are in none of the results\n")
	equal(t, call(t.Context(), "simulate", "--merge", "a.json", "all.json").messages, "arbiter: all.json: events 1 to 4 are in two of the results\n")
	equal(t, call(t.Context(), "simulate", "--merge", "a.json", "other.json").status, exitBadInput)
}

func TestSimulateReplayGivesAnEventThatTheOtherCallsRead(t *testing.T) {
	withStudy(t)
	places := simulatedCSV(t, "--replay 7 --save event.json")
	standings := strings.Split(succeed(t, "standings event.json --format csv"), "\n")
	equal(t, len(places), 11)
	for i, row := range places {
		equal(t, strings.Split(standings[i], ",")[:2], row[:2])
	}
	succeed(t, "check event.json")
}

func TestSimulateKnowsEveryPreset(t *testing.T) {
	for _, name := range []preset{"fide", "fisc", "ude", "magic", "pokemon", "konami"} {
		study, err := readStudy(strings.NewReader(strings.Replace(sampleStudy, "fisc", string(name), 1)))
		want, _ := name.rules(7)
		equal(t, err, nil)
		equal(t, study.Formats[0].Rules.TieBreaks.String(), want.TieBreaks.String())
	}
	study, err := readStudy(strings.NewReader(strings.NewReplacer(`"fisc", "rules": {"rounds": 7}`, `"ude"`, ": 10,", ": 300,").Replace(sampleStudy)))
	equal(t, err, nil)
	equal(t, [2]int{study.Formats[0].Rules.Rounds, study.Formats[0].Rules.Cut.Size}, [2]int{9, 8})
}

func TestSimulateReadsAStudySavedAsUTF16(t *testing.T) {
	var data []byte
	for _, u := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(sampleStudy, "\n", "\r\n"))) {
		data = append(data, byte(u), byte(u>>8))
	}
	study, err := readStudy(strings.NewReader(string(data)))
	equal(t, err, nil)
	equal(t, study.Formats[1].Name, "=copa, à")
}

func TestSimulateRefusals(t *testing.T) {
	withStudy(t)
	for line, want := range map[string]int{
		"absent.json": exitFileAccess, "study.json --save absent/a.json": exitFileAccess, "study.json --events 2000000000": exitLimit,
		"study.json study.json": exitBadInput, "study.json --save ./study.json": exitBadInput, "study.json --merge": exitBadInput,
		"study.json --merge --each": exitBadInput, "study.json --of fisc": exitBadInput, "study.json --replay 1 --each": exitBadInput,
		"study.json --replay 13": exitBadInput, "study.json --replay 1 --save event.doc": exitBadInput, "study.json --part 0/3": exitBadInput,
		"study.json --part 4/3": exitBadInput, "study.json --range 0-0": exitBadInput, "study.json --range 5": exitBadInput,
		"study.json --range 1-2 --part 1/2": exitBadInput, "study.json --save .": exitFileAccess,
	} {
		if got := call(t.Context(), strings.Fields("simulate "+line)...); got.status != want || got.out != "" || got.messages == "" {
			t.Errorf("%s: %+v, want status %d", line, got, want)
		}
	}
	withStudy(t, `"rounds": 7`, `"rounds": 10`, `"events"`, `"dropRate": 2, "events"`)
	equal(t, call(t.Context(), "simulate", "study.json").messages, "arbiter: study.json, DropRate: 2 is outside 0 to 1\n"+
		"arbiter: study.json, Formats[0].Rules.Rounds: 10 players have opponents for 9 rounds, not 10\n")
}

// interrupter stops a call as soon as it prints.
type interrupter struct {
	strings.Builder
	stop func()
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.stop()
	return w.Builder.Write(p)
}

func TestSimulateInterruptedKeepsWhatItHas(t *testing.T) {
	withStudy(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	out, messages := &interrupter{stop: stop}, new(strings.Builder)
	equal(t, run(ctx, strings.Fields("simulate study.json --events 100000 --each --format json --save part.json"), out, messages), exitStopped)
	var rows []json.RawMessage
	var summary sim.Summary
	equal(t, json.Unmarshal([]byte(out.String()), &rows), nil)
	equal(t, json.Unmarshal([]byte(succeed(t, "simulate --merge part.json --format json")), &summary), nil)
	equal(t, len(rows) > 0 && len(rows) == 2*summary.Events, true)
	equal(t, messages.String(), fmt.Sprintf("arbiter: stopped after %d events\n", summary.Events))
}

func TestSimulateInterruptedAtOnceStillPrintsJSON(t *testing.T) {
	withStudy(t)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	got := call(ctx, strings.Fields("simulate study.json --each --format json")...)
	equal(t, got.status, exitStopped)
	equal(t, got.out, "[]\n")
}

func TestSimulateRefusesATieBreakThatNoFormatHas(t *testing.T) {
	withStudy(t, `"floats"`, `"decided-by/spread"`)
	equal(t, call(t.Context(), "simulate", "study.json").messages,
		"arbiter: study.json, Measures[1]: no format has the tie-break \"spread\"; use one of PTS, BH-C2, SB, SPREAD, TOTAL\n")
	withStudy(t, `"floats"`, `"decided-by/SPREAD"`, `"fisc"`, `"fisk"`) // the one fault is the preset's
	equal(t, strings.Count(call(t.Context(), "simulate", "study.json").messages, "\n"), 1)
}

func TestProgressBar(t *testing.T) {
	var out strings.Builder
	bar := progressBar{w: &out, shown: -1}
	bar.show(5000, 10_000)
	bar.show(5001, 10_000)
	bar.clear()
	const line = "[###############               ]  50%  5000 of 10000 events"
	equal(t, out.String(), "\r"+line+"\r"+strings.Repeat(" ", len(line))+"\r")

	null, err := os.Open(os.DevNull)
	equal(t, err, nil)
	defer null.Close()
	equal(t, isTerminal(null) || isTerminal(&out), false)
}

func TestSimulatePrintsPlayersAndGames(t *testing.T) {
	withStudy(t, `"knockout": {}`, `"stages": [{"pools": 2, "events": [{"pairer": "round-robin"}], "advance": {"top": 2}}, {"bracket": {}}]`)
	players, games := simulatedCSV(t, "--rows players"), simulatedCSV(t, "--rows games")
	equal(t, strings.Join(players[0], " "), "event format player rating strength true_rank rank points wins draws losses whites blacks byes opponent_rating opponent_strength")
	equal(t, strings.Join(games[0], " "), "event format stage pool round knockout sided player1 player2 rating1 rating2 strength1 strength2 before1 before2 outcome result1 result2 score1 score2 wins1 wins2 draws")
	equal(t, []int{len(players) - 1, len(games) - 1}, []int{12 * 2 * 10, 12 * (7*5 + 2*10 + 3)})
	wins := map[string]int{}
	for _, g := range games[1:] {
		for side := range 2 {
			if g[16+side] == "1" {
				wins[g[0]+g[1]+g[7+side]]++
			}
		}
	}
	for _, p := range players[1:] {
		equal(t, p[8], strconv.Itoa(wins[p[0]+p[1]+p[2]]))
	}
	equal(t, simulatedCSV(t, "--rows games --workers 3"), games)
	var records []struct{ Player1 string }
	equal(t, json.Unmarshal([]byte(succeed(t, "simulate study.json --rows games --format json")), &records), nil)
	equal(t, records[len(records)-1].Player1, games[len(games)-1][7])

	equal(t, call(t.Context(), "simulate", "study.json", "--replay", "1", "--of", "=copa, à", "--save", "stages.json").status, 0)
	data, _ := os.ReadFile("stages.json")
	equal(t, strings.HasPrefix(string(data), `{"format":"arbiter/stage"`), true)
}

func TestSimulateDrawsAChart(t *testing.T) {
	withStudy(t)
	equal(t, succeed(t, "simulate study.json --chart means.svg --save result.json"), succeed(t, "simulate study.json"))
	succeed(t, "simulate --merge result.json --chart gains.PNG --versus fisc")
	for file, want := range map[string]string{"means.svg": "<svg", "gains.PNG": "\x89PNG"} {
		data, _ := os.ReadFile(file)
		equal(t, strings.Contains(string(data), want), true)
	}
	// Each is refused before it plays.
	for flags, want := range map[string]string{
		"--chart a.pdf": ".svg, .png", "--chart a.svg --versus fide": "one of fisc", "--versus fisc": "needs --chart",
		"--rows rounds": "players or games", "--rows games --each": "not both", "--replay 1 --chart a.svg": "--range",
	} {
		got := call(t.Context(), strings.Fields("simulate study.json --events 1000000000 "+flags)...)
		if got.status != 3 || !strings.Contains(got.messages, want) {
			t.Errorf("%s: %+v", flags, got)
		}
	}
}
