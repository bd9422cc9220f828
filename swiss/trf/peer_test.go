package trf_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// deadEnd stands in for the answer file of a round that has no pairing.
const deadEnd = "no pairing exists\n"

func program(tb testing.TB, variable string) string {
	path := os.Getenv(variable)
	if path == "" {
		tb.Skipf("set %s to the peer's program to run this", variable)
	}
	return path
}

// seeds returns the range in a variable, such as "1-2000", with both ends.
func seeds(t *testing.T, variable, usual string) (first, last uint64) {
	text := os.Getenv(variable)
	if text == "" {
		text = usual
	}
	if _, err := fmt.Sscanf(text, "%d-%d", &first, &last); err != nil || last < first {
		t.Fatalf("%s is %q, want a range such as %s", variable, text, usual)
	}
	return first, last
}

// comparison counts what was compared, and saves each file that differs.
type comparison struct {
	t      *testing.T
	path   string // the file that the peer is given
	counts map[string]int
}

func newComparison(t *testing.T) *comparison {
	c := &comparison{t: t, path: filepath.Join(t.TempDir(), "event.trf"), counts: map[string]int{"differences": 0}}
	t.Cleanup(func() {
		for _, what := range slices.Sorted(maps.Keys(c.counts)) {
			t.Logf("%8d %s", c.counts[what], what)
		}
	})
	return c
}

func (c *comparison) count(d *director) {
	c.counts["events"]++
	for feature := range d.features {
		c.counts["events with "+feature]++
	}
}

func (c *comparison) hand(event *swiss.Event) {
	file, _ := write(c.t, event)
	must(c.t, os.WriteFile(c.path, []byte(file), 0o600))
}

// save keeps the file that the peer was last given, in ARBITER_DIFFERENCES.
func (c *comparison) save(name string) string {
	dir := os.Getenv("ARBITER_DIFFERENCES")
	if dir == "" {
		dir = filepath.Join(os.TempDir(), "arbiter-differences")
	}
	path := filepath.Join(dir, name+".trf")
	must(c.t, os.MkdirAll(dir, 0o700))
	must(c.t, os.WriteFile(path, []byte(contents(c.t, c.path)), 0o600))
	return path
}

func (c *comparison) differs(name, what string) {
	c.counts["differences"]++
	c.t.Errorf("%s: %s", c.save(name), what)
}

// peer is another engine: a call that pairs a file, and its known departures
// from the rules.
type peer struct {
	pair       func(path string) (string, error)
	departures []departure
}

// pair compares the peer's answer for the next round with ours, line for line,
// and reports whether they have the same games.
func (c *comparison) pair(name string, event *swiss.Event, p peer) bool {
	c.counts["answer files compared"]++
	c.hand(event)
	ours, filed := answerOrDeadEnd(c.t, event), read(c.t, contents(c.t, c.path))
	same(c.t, name+", paired again from its file", answerOrDeadEnd(c.t, filed), ours)
	theirs, err := p.pair(c.path)
	if err != nil {
		c.differs(name, "the peer failed: "+err.Error())
		return false
	}
	if theirs == ours {
		return true
	}
	for _, d := range p.departures {
		if d.explains(c.t, filed, ours, theirs) {
			c.counts["rounds in which the peer "+d.what]++
			if !sameGames(ours, theirs) {
				c.t.Logf("%s: the peer %s", c.save(name), d.what)
			}
			return sameGames(ours, theirs)
		}
	}
	c.differs(name, fmt.Sprintf("we have %.200q, the peer has %.200q", ours, theirs))
	return false
}

func answerOrDeadEnd(t testing.TB, event *swiss.Event) string {
	got, err := answer(t, event)
	if errors.Is(err, swiss.ErrDeadEnd) {
		return deadEnd
	}
	must(t, err)
	return got
}

func run(name string, args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%w: %s", err, stderr.String())
	}
	return strings.TrimSpace(strings.ReplaceAll(stdout.String(), "\r", "")) + "\n", nil
}

var checkedRound = regexp.MustCompile(`(?m)^.*: Round #(\d+)$`)

// TestAgainstBBP has BBP Pairings check every round of fresh events, and pair one
// round of each and every dead end, which also compares the board order. Every
// tenth event is long.
func TestAgainstBBP(t *testing.T) {
	bbp := program(t, "ARBITER_BBP")
	engine := peer{departures: []departure{realScoreOrder, secondBye, noFloatForBye, laterExchange}}
	engine.pair = func(path string) (string, error) {
		out, err := run(bbp, "--dutch", path, "-p")
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
			return deadEnd, nil
		}
		return out, err
	}
	c := newComparison(t)
	first, last := seeds(t, "ARBITER_SEEDS", "1-100")
	for seed := first; seed <= last; seed++ {
		var d *director
		if seed%10 == 0 {
			d = playLong(t, seed)
		} else {
			d = play(t, seed, 0)
		}
		c.count(d)
		name := func(round int) string { return fmt.Sprintf("bbp-seed%d-round%d", seed, round) }
		disputed := c.check(bbp, fmt.Sprint("bbp-seed", seed), d.event)
		for _, round := range disputed {
			if c.pair(name(round), d.before[round-1], engine) {
				c.differs(name(round), "the peer pairs this round as we do, yet its check disputes it")
			}
		}
		if round := d.between(1, len(d.before)); !slices.Contains(disputed, round) && round <= d.event.Round() {
			c.pair(name(round), d.before[round-1], engine)
		}
		if d.stuck {
			c.pair(name(len(d.before)), d.event, engine)
		}
	}
}

// What the generated events lack: no announced rounds, groups, and awkward names.
func TestBBPAcceptsAnOpenEndedEvent(t *testing.T) {
	bbp, c := program(t, "ARBITER_BBP"), newComparison(t)
	rec := play(t, 3, 15).before[3].Record()
	rec.Rules.Rounds, rec.Rules.Baku, rec.Rules.SeparateGroups = 0, false, true
	rec.Rules.Details = map[string]string{"trf.022": "Sant Llorenç", "trf.###": "A note"}
	for i := range rec.Players {
		rec.Players[i].Name, rec.Players[i].Groups = strings.Repeat("é漢😀\n", i), []string{strconv.Itoa(i % 7)}
	}
	event, err := swiss.FromRecord(rec)
	must(t, err)
	c.pair("bbp-open-ended", event, peer{func(path string) (string, error) { return run(bbp, "--dutch", path, "-p") }, []departure{realScoreOrder}})
}

// check returns the rounds that BBP Pairings finds fault with.
func (c *comparison) check(bbp, name string, event *swiss.Event) (disputed []int) {
	if event.Round() == 0 {
		return nil
	}
	// Its checker takes a bye to come for a round played, in which all others
	// score the points of an absence.
	rec := event.Record()
	rec.Byes = slices.DeleteFunc(rec.Byes, func(b swiss.Bye) bool { return b.Round > rec.Round })
	past, err := swiss.FromRecord(rec)
	must(c.t, err)
	for _, p := range rec.Players {
		must(c.t, past.Reenter(p.ID))
	}
	c.hand(past)
	out, err := run(bbp, "--dutch", c.path, "-c")
	headings, reports := checkedRound.FindAllStringSubmatch(out, -1), checkedRound.Split(out, -1)
	if err != nil || len(headings) < event.Round() {
		c.differs(name, fmt.Sprintf("the peer checked %d rounds of %d: %v", len(headings), event.Round(), err))
		return nil
	}
	for i := range event.Round() {
		same(c.t, "the round checked", headings[i][1], strconv.Itoa(i+1))
		c.counts["rounds checked"]++
		if strings.TrimSpace(reports[i+1]) != "" {
			disputed = append(disputed, i+1)
		}
	}
	return disputed
}

// TestAgainstGacrux has Gacrux pair every round of fresh events of 1,000 players,
// or of ARBITER_GACRUX_PLAYERS. ARBITER_GACRUX is its pairingchecker.py.
func TestAgainstGacrux(t *testing.T) {
	script, players := program(t, "ARBITER_GACRUX"), 1000
	if text := os.Getenv("ARBITER_GACRUX_PLAYERS"); text != "" {
		var err error
		players, err = strconv.Atoi(text)
		must(t, err)
	}
	engine := peer{departures: []departure{lowerNumberOrder}}
	engine.pair = func(path string) (string, error) {
		out, err := run("python3", script, "-i", path, "-p", "-dT")
		if out == "0\n" {
			return deadEnd, err
		}
		if strings.HasPrefix(out, "### Error") {
			return "", errors.New(out)
		}
		return out, err
	}
	c := newComparison(t)
	first, last := seeds(t, "ARBITER_GACRUX_SEEDS", "1-1")
	for seed := first; seed <= last; seed++ {
		d := play(t, seed, players)
		if s := d.event.Rules().Scoring; s.ZeroBye != nil || s.PairingBye != nil && s.Win != 0 {
			c.counts["events left out, since the peer cannot read their point system"]++
			continue
		}
		c.count(d)
		for i, event := range d.before {
			c.pair(fmt.Sprintf("gacrux-seed%d-round%d", seed, i+1), event, engine)
		}
	}
}
