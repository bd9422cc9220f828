package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/trf"
)

// fromEnvironment returns the full path that a variable names, or skips.
func fromEnvironment(t testing.TB, variable, what string) string {
	t.Helper()
	if os.Getenv(variable) == "" {
		t.Skipf("%s does not name %s", variable, what)
	}
	path, err := filepath.Abs(os.Getenv(variable))
	must(t, err)
	return path
}

func peer(t testing.TB) string { return fromEnvironment(t, "ARBITER_BBP", "BBP Pairings") }

func callPeer(t testing.TB, program string, args ...string) (status int, stdout string) {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), string(out)
	}
	must(t, err)
	return 0, string(out)
}

func TestStatusesAgainstBBP(t *testing.T) {
	bbp := peer(t)
	enterCases(t)
	for _, c := range calls {
		if !c.own {
			status, _ := callPeer(t, bbp, strings.Fields(c.args)...)
			same(t, c.args, c.status, status)
		}
	}
}

// Each event is checked, which lists all its rounds, and each dead end and each
// large round that BBP Pairings pairs within a second is paired.
func TestChecklistsAgainstBBP(t *testing.T) {
	bbp, data := peer(t), fromEnvironment(t, "ARBITER_DATA", "the outside data")
	t.Chdir(t.TempDir())
	for pattern, task := range map[string]string{"events/*.trf": "-c", "stuck/*.trf": "-p", "large/n0[02]*.trf": "-p"} {
		paths, err := filepath.Glob(filepath.Join(data, "dutch", pattern))
		if err != nil || len(paths) == 0 {
			t.Fatalf("no file is %s: %v", pattern, err)
		}
		for _, path := range paths {
			theirStatus, theirs := callPeer(t, bbp, "--dutch", path, task, "-l", "./theirs")
			status, ours, _ := call(t, "--dutch", path, task, "-l", "./ours")
			same(t, path+": status", status, theirStatus)
			same(t, path+": output", ours, theirs)
			same(t, path+": checklist", tables(t, "ours"), tables(t, "theirs"))
		}
		t.Logf("%s: %d files", pattern, len(paths))
	}
}

// ARBITER_GENERATED is the number of events. Every tenth has the generator's
// own choices, and the rest are small and eventful.
func TestGeneratorAgainstBBP(t *testing.T) {
	bbp := peer(t)
	events, err := strconv.Atoi(os.Getenv("ARBITER_GENERATED"))
	if err != nil {
		events = 10
	}
	t.Chdir(t.TempDir())
	eventful := []string{
		"ForfeitRate=5\nRetiredRate=2\nHalfPointByeRate=2", "PointsForWin=3\nPointsForDraw=1\nDrawPercentage=60",
		"ForfeitRate=100\nQuickgameRate=50\nZPBRate=60\nHPBRate=60\nFPBRate=20\nGroups=2", "PointsForWin=3\nPointsForDraw=2\nPointsForLoss=1\nPointsForPAB=2",
	}
	rounds := 0
	for seed := 1; seed <= events; seed++ {
		config := ""
		if seed%10 != 0 {
			config = fmt.Sprintf("PlayersNumber=%d\n%s", 8+seed%53, eventful[seed%len(eventful)])
		}
		save(t, "cfg", config)
		if status, _, stderr := call(t, "-g", "cfg", "-o", "event.trf", "-s", strconv.Itoa(seed)); status != 0 {
			t.Fatalf("seed %d: %s", seed, stderr)
		}
		status, report := callPeer(t, bbp, "--dutch", "event.trf", "-c")
		checked := strings.Count(report, "Round #")
		if rounds += checked; status != 0 || checked == 0 || strings.Count(report, "\n") != checked+1 {
			t.Errorf("seed %d with %q: status %d\n%s", seed, config, status, report)
		}
	}
	t.Logf("%d events, %d rounds", events, rounds)
}

// BenchmarkProcess times both programs in turn, from start to exit, on the last
// round of generated events. It reports the medians, and ours over theirs.
func BenchmarkProcess(b *testing.B) {
	bbp, folder := peer(b), b.TempDir()
	ours := filepath.Join(folder, "arbiter-engine")
	must(b, exec.CommandContext(b.Context(), "go", "build", "-o", ours, ".").Run())
	for _, size := range [][2]int{{4, 2}, {10, 5}, {20, 7}, {50, 5}, {50, 9}} {
		paths := lastRounds(b, folder, size[0], size[1])
		b.Run(fmt.Sprintf("players=%d/round=%d", size[0], size[1]), func(b *testing.B) {
			var wall, cpu [2][]time.Duration
			for i := 0; b.Loop(); i++ {
				for side, program := range []string{ours, bbp} {
					cmd, start := exec.Command(program, "--dutch", paths[i%len(paths)], "-p", "answer"), time.Now() //nolint:noctx // a context's watcher would be timed too
					must(b, cmd.Run())
					wall[side] = append(wall[side], time.Since(start))
					cpu[side] = append(cpu[side], cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
				}
			}
			for unit, times := range map[string][2][]time.Duration{"wall": wall, "cpu": cpu} {
				b.ReportMetric(median(times[0]), "ms-"+unit)
				b.ReportMetric(median(times[1]), "bbp-ms-"+unit)
				b.ReportMetric(median(times[0])/median(times[1]), "ratio-"+unit)
			}
		})
	}
}

func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}

// lastRounds writes ten events that lack their last round.
func lastRounds(b *testing.B, folder string, players, rounds int) (paths []string) {
	config := filepath.Join(folder, "cfg")
	save(b, config, fmt.Sprintf("PlayersNumber=%d\nRoundsNumber=%d\n", players, rounds))
	for seed := range 10 {
		path := filepath.Join(folder, fmt.Sprintf("%d-%d-%d.trf", players, rounds, seed))
		call(b, "-g", config, "-o", path, "-s", strconv.Itoa(seed))
		event, _, err := trf.Read(strings.NewReader(contents(b, path)), trf.Setup{})
		must(b, err)
		rec := event.Record()
		rec.Round--
		rec.Games = slices.DeleteFunc(rec.Games, func(g swiss.Game) bool { return g.Round == rounds })
		rec.Byes = slices.DeleteFunc(rec.Byes, func(bye swiss.Bye) bool { return bye.Round == rounds && bye.Kind == swiss.PairingBye })
		event, err = swiss.FromRecord(rec)
		must(b, err)
		var file strings.Builder
		_, err = trf.Write(&file, event)
		must(b, err)
		save(b, path, file.String())
		paths = append(paths, path)
	}
	return paths
}
