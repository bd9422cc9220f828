//go:build !race

package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"flag"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/arbiter/arbiter/duplicate/eliot"
	"github.com/arbiter/arbiter/duplicate/lexicon"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
)

const (
	mebibyte   = 1 << 20
	capName    = "ARBITER_TEST_MEMORY_CAP"
	usualCap   = 160 // MiB; less than a file at the limit
	cpuSeconds = 20
)

// TestCappedChild is the child process of [capped]. The kernel refuses it any
// memory past the cap, and kills it past its CPU time.
func TestCappedChild(t *testing.T) {
	most, err := strconv.ParseUint(os.Getenv(capName), 10, 64)
	if err != nil {
		t.Skip("it is run by the tests of the limits")
	}
	for resource, limit := range map[int]uint64{syscall.RLIMIT_DATA: most * mebibyte, syscall.RLIMIT_CPU: cpuSeconds} {
		if err := syscall.Setrlimit(resource, &syscall.Rlimit{Cur: limit, Max: limit}); err != nil {
			t.Fatal(err)
		}
	}
	if flag.Arg(0) == "eliot" { // the one reader that the command lacks
		_, err := readFile(flag.Arg(1), eliot.Read)
		syscall.Exit((&session{messages: os.Stderr}).status(err))
	}
	syscall.Exit(run(t.Context(), flag.Args(), os.Stdout, os.Stderr))
}

// capped runs a call in a child process with so many MiB of memory.
func capped(t *testing.T, mebibytes int, line string) outcome {
	t.Helper()
	self, err := os.Executable()
	equal(t, err, nil)
	var out, messages strings.Builder
	// The cap counts each thread's C stack, usually 8 MiB, and the threads vary in number.
	const smallStacks = `ulimit -s 256 && exec "$0" -test.run='^TestCappedChild$' -- "$@"`
	child := exec.CommandContext(t.Context(), "sh", append([]string{"-c", smallStacks, self}, strings.Fields(line)...)...)
	child.Env = append(os.Environ(), fmt.Sprint(capName, "=", mebibytes), "GOMAXPROCS=2")
	child.Stdout, child.Stderr = &out, &messages
	if err := child.Run(); child.ProcessState == nil {
		t.Fatal(err)
	}
	t.Logf("%s: %v of CPU", line, child.ProcessState.UserTime()+child.ProcessState.SystemTime())
	return outcome{child.ProcessState.ExitCode(), out.String(), messages.String()}
}

func inLimitsFolder(t *testing.T, files map[string]string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it reads large files in child processes")
	}
	inFolder(t)
	for name, content := range files {
		equal(t, os.WriteFile(name, []byte(content), 0o600), nil)
	}
}

// numbered returns a line for each number from 1 to n.
func numbered(n int, format string) string {
	var b []byte
	for i := 1; i <= n; i++ {
		b = fmt.Appendf(b, format, i)
	}
	return string(b)
}

// zipped returns an archive with a file of content repeated, which it compresses
// only once. The file declares a size, or with 0 its true one.
func zipped(t *testing.T, name, content string, times int, declared uint64, others ...string) string {
	t.Helper()
	var block, archive bytes.Buffer
	deflater, _ := flate.NewWriter(&block, flate.BestSpeed) // the level is valid
	_, err := io.WriteString(deflater, content)
	equal(t, cmp.Or(err, deflater.Flush()), nil)
	const lastBlock = "\x03\x00"
	body, sum := strings.Repeat(block.String(), times)+lastBlock, crc32.NewIEEE()
	for data, i := []byte(content), 0; i < times; i++ {
		sum.Write(data)
	}
	w := zip.NewWriter(&archive)
	file, err := w.CreateRaw(&zip.FileHeader{
		Name: name, Method: zip.Deflate, CRC32: sum.Sum32(),
		CompressedSize64: uint64(len(body)), UncompressedSize64: cmp.Or(declared, uint64(len(content)*times)),
	})
	equal(t, err, nil)
	_, err = io.WriteString(file, body)
	equal(t, err, nil)
	for _, other := range others {
		_, err := w.Create(other)
		equal(t, err, nil)
	}
	equal(t, w.Close(), nil)
	return archive.String()
}

func gzipped(t *testing.T, content string, times int) string {
	t.Helper()
	var member bytes.Buffer
	w := gzip.NewWriter(&member)
	_, err := io.WriteString(w, content)
	equal(t, cmp.Or(err, w.Close()), nil)
	return strings.Repeat(member.String(), times)
}

func TestInputPastALimitIsRefusedUnderAMemoryCap(t *testing.T) {
	const (
		games   = "round,player1,player2,result\n"
		event   = `{"format":"arbiter/swiss","version":1,`
		sheet   = "xl/worksheets/sheet1.xml"
		player  = "001    1      A                                                                  0.0    1\n"
		tooMany = core.MaxFileBytes/mebibyte + 1
	)
	spaces := strings.Repeat(" ", mebibyte)
	inLimitsFolder(t, map[string]string{
		"bomb.xlsx":  zipped(t, sheet, spaces, tooMany, 0),
		"liar.xlsx":  zipped(t, sheet, spaces, tooMany, 1000),
		"bomb.zip":   zipped(t, "e.trn", spaces, tooMany, 0, "e.sco", "e.ini"),
		"liar.zip":   zipped(t, "e.trn", spaces, tooMany, 1000, "e.sco", "e.ini"),
		"bomb.gz":    gzipped(t, spaces, tooMany),
		"deep.json":  event + `"players":` + strings.Repeat("[", mebibyte),
		"deep.xlsx":  zipped(t, sheet, "<a>", 10_000, 0),
		"deep.xml":   "<EliotGame>" + strings.Repeat("<a>", mebibyte),
		"empty.json": event + `"games":[` + strings.Repeat("{},", 4*mebibyte) + "{}]}",
		"zeros.json": event + `"games":[` + strings.Repeat("0,", 4*mebibyte) + "0]}",

		"round.csv":    games + "2000000000,A,B,1-0\n",
		"round.json":   event + `"round":2000000000}`,
		"bye.json":     event + `"players":[{"id":"A"}],"byes":[{"round":2000000000,"player":"A","kind":"half"}]}`,
		"round.trf":    "XXR 2000000000\n" + player,
		"player.trf":   "XXR 5\nXXZ 2000000000\n" + player,
		"row.xlsx":     zipped(t, sheet, `<worksheet><sheetData><row r="2000000000"/></sheetData></worksheet>`, 1, 0),
		"turn.csv":     "game,turn,player,score\n1,2000000000,master,5\n",
		"study.json":   `{"format":"arbiter/sim","version":1,"events":1,"field":{"players":2000000000}}`,
		"columns.csv":  games + strings.Repeat("a,", mebibyte),
		"line.trf":     "012 " + strings.Repeat("a", 2*mebibyte) + "\n" + player,
		"games.txt":    "game,player,score\n" + numbered(core.MaxRounds+1, "%d,master,5\n"),
		"cells.csv":    games + numbered(50_001, "500,P%d,,absent\n"),
		"rows.csv":     games + strings.Repeat("1\n", table.MaxRows+1),
		"words.gz":     gzipped(t, strings.Repeat("AS\n", lexicon.MaxWords/100+1), 100),
		"players.json": event + `"players":[` + strings.Repeat(`{"id":"A"},`, core.MaxPlayers) + "{}]}",
	})
	succeed(t, "convert games.csv long.trn")
	equal(t, os.WriteFile("long.ini", []byte("[Tournament Info]\nRounds=2000000000\n"), 0o600), nil)
	for _, ext := range []string{"csv", "trf", "json", "zip", "xml"} {
		equal(t, cmp.Or(os.WriteFile("large."+ext, nil, 0o600), os.Truncate("large."+ext, core.MaxFileBytes+1)), nil) // it takes no disk
	}
	equal(t, os.Symlink("/dev/zero", "endless.json"), nil)

	for _, c := range []struct {
		line      string
		status    int
		says      string
		mebibytes int
	}{
		{"standings large.csv", exitLimit, "bytes", 0},
		{"standings large.trf", exitLimit, "bytes", 0},
		{"standings large.json", exitLimit, "bytes", 0},
		{"standings large.zip", exitLimit, "bytes", 0},
		{"eliot large.xml", exitLimit, "bytes", 0},
		{"duplicate standings large.csv", exitLimit, "bytes", 0},
		{"duplicate tops moves.tsv --words large.csv", exitLimit, "bytes", 0},
		{"standings endless.json", exitLimit, "or more bytes", usualCap + 256},
		{"standings endless.json", 2, "out of memory|cannot allocate", 0}, // the cap does bite

		{"standings bomb.xlsx", exitLimit, "unzipped", 0},
		{"standings liar.xlsx", exitBadInput, "damaged", 0},
		{"standings bomb.zip", exitLimit, "unzipped", 0},
		{"standings liar.zip", exitBadInput, "zip", 0},
		{"duplicate tops moves.tsv --words bomb.gz", exitLimit, "unzipped", 0},
		{"standings deep.json", exitLimit, "nesting", 0},
		{"standings deep.xlsx", exitLimit, "levels", 0},
		{"eliot deep.xml", exitLimit, "nesting", 0},
		{"simulate deep.json", exitLimit, "nesting", 0},
		{"standings empty.json", exitLimit, "memory for the lists", 0},
		{"standings zeros.json", exitLimit, "memory for the lists", 0},

		{"standings round.csv", exitLimit, "rounds", 0},
		{"standings round.json", exitLimit, "rounds", 0},
		{"standings bye.json", exitLimit, "rounds", 0},
		{"standings round.trf", exitLimit, "500", 0},
		{"standings long.trn", exitLimit, "500", 0},
		{"pair empty.csv --rounds 2000000000", exitLimit, "rounds", 0},
		{"standings player.trf", exitLimit, "9999", 0},
		{"standings row.xlsx", exitLimit, "rows", 0},
		{"duplicate standings turn.csv", exitBadInput, "225", 0},
		{"simulate study.json", exitLimit, "players", 0},
		{"standings columns.csv", exitLimit, "columns", 0},
		{"standings line.trf", exitLimit, "bytes in a line", 0},
		{"duplicate standings games.txt", exitLimit, "games", 0},
		{"standings cells.csv", exitLimit, "^.*players times rounds.*\n$", 0},
		{"standings rows.csv", exitLimit, "rows", 224},
		{"duplicate tops moves.tsv --words words.gz", exitLimit, "words", 352},
		{"standings players.json", exitLimit, "players", 352},
	} {
		got := capped(t, cmp.Or(c.mebibytes, usualCap), c.line)
		if got.status != c.status || !regexp.MustCompile(c.says).MatchString(got.messages) {
			t.Errorf("%s: got status %d, want %d and %q:\n%.500s", c.line, got.status, c.status, c.says, got.messages)
		}
	}
}

func TestLargeEventsAreAcceptedUnderAMemoryCap(t *testing.T) {
	const games = "round,player1,player2,result\n"
	inLimitsFolder(t, map[string]string{
		"wide.csv": games + numbered(50_000, "1,w%[1]d,b%[1]d,1-0\n"),
		"long.csv": games + numbered(200, "%[1]d,A,B,1-0\n%[1]d,C,D,1/2\n"),
	})
	for _, c := range []struct {
		line string
		rows int
		has  string
	}{
		{"convert wide.csv wide.json --rules ude", -1, ""},
		{"pair wide.json", 50_000, "\n50000,b"},
		{"convert long.csv long.trf", -1, ""},
		{"standings long.trf", 4, "\n1,1,200,"},
	} {
		got := capped(t, 480, c.line+" --format csv")
		if rows := strings.Count(got.out, "\n") - 1; got.status != exitDone || rows != c.rows || !strings.Contains(got.out, c.has) {
			t.Errorf("%s: got status %d and %d rows:\n%.200s\n%.500s", c.line, got.status, rows, got.out, got.messages)
		}
	}
}
