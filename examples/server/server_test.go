package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// TestMain lets a test run this binary as the server itself, or as one save
// whose bytes come from standard input.
func TestMain(m *testing.M) {
	if os.Getenv("ARBITER_TEST_SERVER") != "" {
		main()
	}
	if path := os.Getenv("ARBITER_TEST_SAVE"); path != "" {
		fmt.Println(replaceFile(path, os.Stdin))
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// launch starts the server as a child process, and returns its address and a
// function that kills it.
func launch(t *testing.T, file string, args ...string) (address string, kill func()) {
	t.Helper()
	cmd := exec.Command(os.Args[0], append(args, "-port", "0", "-file", file)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "ARBITER_TEST_SERVER=1"), os.Stderr
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	kill = sync.OnceFunc(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	t.Cleanup(kill)
	line, err := bufio.NewReader(out).ReadString('\n')
	if !strings.HasPrefix(line, "http://127.0.0.1:") {
		t.Fatalf("the server said %q (%v), want an address on loopback", line, err)
	}
	return strings.TrimSpace(line), kill
}

// paired saves an event whose first round has started, and returns its games.
func paired(t *testing.T, players int, notes string) (*store, []swiss.Game) {
	t.Helper()
	ev, err := swiss.New(swiss.Rules{Rounds: 3}, nil)
	must(t, err)
	for i := range players {
		must(t, ev.Enter(swiss.Player{ID: swiss.ID(fmt.Sprint("p", i+1)), Details: map[string]string{"notes": notes}}))
	}
	draft, err := ev.Pair(t.Context(), swiss.Request{})
	must(t, err)
	must(t, ev.Start(draft))
	s := &store{path: filepath.Join(t.TempDir(), "event.json")}
	must(t, save(s.path, ev))
	return s, ev.Games(1)
}

// resultForm is the form that a page of the event made by paired has for an open game.
func resultForm(g swiss.Game, result string) url.Values {
	madeFor := fmt.Sprintf(`"", round 1 of 3; rated 0, active true; %q against %q `, g.First, g.Second)
	return url.Values{"player": {string(g.First)}, "opponent": {string(g.Second)}, "result": {result}, "state": {madeFor}}
}

// send reports a result, and returns the status, or 0 if no answer came.
func send(address string, g swiss.Game, result string) int {
	client := http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	answer, err := client.PostForm(address+"/report?round=1", resultForm(g, result))
	if err != nil {
		return 0
	}
	defer answer.Body.Close()
	_, _ = io.Copy(io.Discard, answer.Body)
	return answer.StatusCode
}

// Every table sends two results that contradict each other, all at once.
func TestResultsSentAtOnceLoseNothing(t *testing.T) {
	s, games := paired(t, 40, "")
	address, _ := launch(t, s.path)
	statuses := make([][2]int, len(games))
	var senders sync.WaitGroup
	signal := make(chan struct{})
	for i, g := range games {
		for j, result := range []string{"1-0", "0-1"} {
			senders.Go(func() { <-signal; statuses[i][j] = send(address, g, result) })
		}
	}
	close(signal)
	senders.Wait()

	ev, err := s.view()
	must(t, err)
	for i, g := range ev.Games(1) {
		want := [2]int{http.StatusSeeOther, http.StatusUnprocessableEntity}
		if g.Winner == g.Second {
			want[0], want[1] = want[1], want[0]
		}
		if g.Winner == "" || statuses[i] != want {
			t.Errorf("table %d: answered %v, and saved the winner %q", g.Table, statuses[i], g.Winner)
		}
	}
}

// A process is given part of a file to save, and killed while it waits for more.
func TestAKillHalfwayThroughASaveLosesNothing(t *testing.T) {
	s, games := paired(t, 4, "")
	before, err := os.ReadFile(s.path)
	must(t, err)
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), "ARBITER_TEST_SAVE="+s.path)
	in, err := cmd.StdinPipe()
	must(t, err)
	must(t, cmd.Start())
	// This is more than a pipe holds, so it returns only once the save is under way.
	_, err = in.Write(make([]byte, 2<<20))
	_, _ = cmd.Process.Kill(), cmd.Wait()
	must(t, err)

	if after, _ := os.ReadFile(s.path); string(after) != string(before) || unfinishedSaves(s) != 1 {
		t.Fatalf("the file went from %d bytes to %d, with %d unfinished saves", len(before), len(after), unfinishedSaves(s))
	}
	address, _ := launch(t, s.path)
	if status := send(address, games[0], "1-0"); status != http.StatusSeeOther {
		t.Errorf("after the kill, a result got the status %d", status)
	}
}

// The whole server is killed, by turns, as soon as a save shows in its folder
// and as soon as the event's own file changes. Where in the save each kill
// lands is up to the scheduler.
func TestKillingABusyServerLosesNoConfirmedResult(t *testing.T) {
	s, games := paired(t, 200, strings.Repeat("a large file takes longer to save ", 30))
	var confirmed []swiss.Game
	caught := 0
	for i := range 10 {
		games, early := games[2*i:], i%2 == 0
		address, kill := launch(t, s.path)
		if status := send(address, games[0], "1-0"); status != http.StatusSeeOther {
			t.Fatalf("after a restart, a result got the status %d", status)
		}
		confirmed = append(confirmed, games[0])

		answer, before := make(chan int, 1), size(s)
		go func() { answer <- send(address, games[1], "1-0") }()
		for len(answer) == 0 && size(s) == before && (!early || unfinishedSaves(s) == caught) {
			continue
		}
		kill()
		if <-answer == http.StatusSeeOther {
			confirmed = append(confirmed, games[1])
		}
		caught = unfinishedSaves(s)

		ev, err := s.view()
		must(t, err)
		for _, g := range confirmed {
			if got, _ := ev.Game(1, g.First); got.Winner != g.First {
				t.Fatalf("the confirmed result of table %d is lost", g.Table)
			}
		}
	}
	t.Logf("%d of 10 kills left an unfinished save", caught)
}

func size(s *store) int64 {
	info, err := os.Stat(s.path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func unfinishedSaves(s *store) int {
	entries, _ := os.ReadDir(filepath.Dir(s.path))
	return len(entries) - 1
}

func TestRefusedRequestsChangeNothing(t *testing.T) {
	s, games := paired(t, 4, "")
	must(t, s.update("a draw", func(ev event) error { return ev.Report(1, swiss.Draw(games[0].First, games[0].Second)) }))
	before, err := os.ReadFile(s.path)
	must(t, err)
	again, err := json.Marshal(swiss.Draft{Round: 1})
	must(t, err)
	ev, err := s.view()
	must(t, err)
	now := "state=" + url.QueryEscape(state(ev, 0, "")) + "&"
	valid := resultForm(games[1], "1-0").Encode()
	for _, c := range []struct {
		reason, path, body, host, site string
		status                         int
		says                           string
	}{
		{reason: "no name", path: "/enter", body: now + "name=+", status: 422, says: "needs a name"},
		{reason: "a name twice", path: "/enter", body: now + "name=p1", status: 422, says: "p1"},
		{reason: "a bad rating", path: "/enter", body: now + "name=Oak&rating=high", status: 422, says: "whole number"},
		{reason: "a stranger", path: "/withdraw", body: now + "player=Oak", status: 422, says: "Oak"},
		{reason: "no such result", path: "/report?round=1", body: resultForm(games[1], "won").Encode(), status: 422, says: "is no result"},
		{reason: "no round", path: "/report", body: valid, status: 422, says: "round"},
		{reason: "a page from before a correction", path: "/take-back?round=1", body: resultForm(games[0], "1-0").Encode(), status: 422, says: "has changed"},
		{reason: "a form that says no state", path: "/enter", body: "name=Oak", status: 422, says: "has changed"},
		{reason: "an end with a game open", path: "/end", body: now, status: 422, says: "all its results"},
		{reason: "a draft sent twice", path: "/start", body: now + "draft=" + url.QueryEscape(string(again)), status: 422, says: "started"},
		{reason: "half a draft", path: "/start", body: now + "draft={", status: 422, says: "cannot be read"},
		{reason: "a huge form", path: "/enter", body: "name=" + strings.Repeat("x", 2<<20), status: 400, says: "too large"},
		{reason: "another site's form", path: "/report?round=1", body: valid, site: "cross-site", status: 403, says: "cross-origin"},
		{reason: "another site's name", path: "/report?round=1", body: valid, host: "other.test", status: 403, says: "localhost"},
	} {
		request := httptest.NewRequest(http.MethodPost, "http://127.0.0.1"+c.path, strings.NewReader(c.body))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Sec-Fetch-Site", c.site)
		if c.host != "" {
			request.Host = c.host
		}
		answer := httptest.NewRecorder()
		routes(s).ServeHTTP(answer, request)
		message := answer.Body.String()
		if _, alert, ok := strings.Cut(message, `role="alert">`); ok {
			message, _, _ = strings.Cut(alert, "</p>")
		}
		if answer.Code != c.status || !strings.Contains(message, c.says) {
			t.Errorf("%s: got %d %.200q, want %d and %q", c.reason, answer.Code, message, c.status, c.says)
		}
		if after, _ := os.ReadFile(s.path); string(after) != string(before) {
			t.Fatalf("%s changed the file", c.reason)
		}
	}
}

func TestADamagedFileIsNamedAndKept(t *testing.T) {
	s, _ := paired(t, 4, "")
	must(t, os.Truncate(s.path, 50))
	if err := serve(s.path, 0, swiss.FIDE()); err == nil || !strings.Contains(err.Error(), s.path) {
		t.Errorf("got %v, want an error that names the file", err)
	}
	answer := httptest.NewRecorder()
	routes(s).ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "http://localhost/enter?name=Oak", nil))
	if data, _ := os.ReadFile(s.path); answer.Code != http.StatusInternalServerError || len(data) != 50 {
		t.Errorf("got the status %d and a file of %d bytes, want 500 and 50", answer.Code, len(data))
	}
}
