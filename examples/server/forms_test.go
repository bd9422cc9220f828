package main

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// tab is a page as it was once shown, whose buttons can be pressed at any time.
type tab struct {
	t      *testing.T
	s      *store
	status int
	page   string
}

// fourPlayers opens an event of A, B, C and D, whose round 1 is A-C and D-B.
func fourPlayers(t *testing.T, rounds int) tab {
	t.Helper()
	s, err := openStore(filepath.Join(t.TempDir(), "event.json"), swiss.Rules{Rounds: rounds})
	must(t, err)
	b := tab{t: t, s: s}.get("/")
	for i, name := range []string{"A", "B", "C", "D"} {
		b = b.press("", "Enter player", "name", name, "rating", fmt.Sprint(2000-i))
	}
	return b
}

func (b tab) get(path string) tab { return b.do(http.MethodGet, path, nil) }

func (b tab) do(method, path string, form url.Values) tab {
	path, _, _ = strings.Cut(path, "#")
	request := httptest.NewRequest(method, "http://localhost"+path, strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	answer := httptest.NewRecorder()
	routes(b.s).ServeHTTP(answer, request)
	if answer.Code == http.StatusSeeOther {
		return b.get(answer.Header().Get("Location"))
	}
	b.status, b.page = answer.Code, answer.Body.String()
	return b
}

var (
	formTag   = regexp.MustCompile(`(?s)<form.*?</form>`)
	field     = regexp.MustCompile(`name="(\w+)" value="([^"]*)"`)
	hiddenTag = regexp.MustCompile(`<input type="hidden"[^>]*>`)
	action    = regexp.MustCompile(`action="([^"]*)"`)
)

// press sends the form about a player that has a button, with names and values typed.
func (b tab) press(player, label string, typed ...string) tab {
	b.t.Helper()
	buttonTag := regexp.MustCompile(`<button[^>]*>` + regexp.QuoteMeta(label))
	for _, tag := range formTag.FindAllString(b.page, -1) {
		button, form := buttonTag.FindString(tag), url.Values{}
		for _, m := range field.FindAllStringSubmatch(strings.Join(hiddenTag.FindAllString(tag, -1), "")+button, -1) {
			form.Set(m[1], html.UnescapeString(m[2]))
		}
		if button == "" || form.Get("player") != player {
			continue
		}
		for i := 0; i < len(typed); i += 2 {
			form.Set(typed[i], typed[i+1])
		}
		return b.do(http.MethodPost, action.FindStringSubmatch(button + tag)[1], form)
	}
	b.t.Fatalf("no button %q for %q in\n%s", label, player, b.page)
	return b
}

func (b tab) event() event {
	b.t.Helper()
	ev, err := b.s.view()
	must(b.t, err)
	return ev
}

func (b tab) draft() tab { return b.get(fmt.Sprint("/?round=", b.event().NextRound())) }
func (b tab) start() tab { return b.draft().press("", "Start round") }

// finish draws every open game.
func (b tab) finish() tab {
	for _, g := range b.event().Outstanding() {
		b = b.press(string(g.First), "½-½")
	}
	return b
}

func (b tab) says(text string) tab {
	b.t.Helper()
	if !strings.Contains(b.page, text) {
		b.t.Fatalf("no %q in\n%s", text, b.page)
	}
	return b
}

func (b tab) file() string {
	b.t.Helper()
	data, err := os.ReadFile(b.s.path)
	must(b.t, err)
	return string(data)
}

func TestAFormForAnEarlierStateIsRefused(t *testing.T) {
	same := func(b tab) tab { return b }
	played := func(b tab) tab { return b.start().finish() }
	ended := func(b tab) tab { return b.press("", "End the event") }
	warned := func(b tab) tab { return b.start().press("A", "Withdraw") }
	for _, c := range []struct {
		reason         string
		before, since  func(tab) tab
		player, button string
	}{
		{"round 1 has started", same, tab.start, "A", "Remove"},
		{"round 1 has started", same, tab.start, "", "Enter player"},
		{"the player is gone", same, func(b tab) tab { return b.get("/").press("A", "Remove") }, "A", "Remove"},
		{"the next round has started", played, tab.start, "A", "Withdraw"},
		{"the next round has started", played, tab.start, "A", "Take back"},
		{"the next round has started", played, tab.start, "", "End the event"},
		{"the next round has started", func(b tab) tab { return played(b).press("A", "Withdraw") }, tab.start, "A", "Bring back"},
		{"the event has ended", played, ended, "", "Enter player"},
		{"the event has ended", played, ended, "A", "Withdraw"},
		{"the event has ended", func(b tab) tab { return played(b).draft() }, func(b tab) tab { return ended(b.get("/")) }, "", "Start round"},
		{"a round was added", func(b tab) tab { return ended(played(b)) }, func(b tab) tab { return b.get("/").press("", "Add a round") }, "", "Add a round"},
		{"the game is open again", played, func(b tab) tab { return b.press("A", "Take back") }, "C", "Withdraw"},
		{"the result was corrected", played, func(b tab) tab { return b.press("A", "Take back").press("A", "0-1") }, "A", "Take back"},
		{"the game has ended", warned, tab.finish, "A", "Withdraw and forfeit"},
		{"the opponent has forfeited", tab.start, func(b tab) tab { return b.press("C", "Withdraw").press("C", "Withdraw and forfeit") }, "A", "0-1"},
	} {
		t.Run(c.button+" when "+c.reason, func(t *testing.T) {
			old := c.before(fourPlayers(t, 3))
			before := c.since(old).file()
			answer := old.press(c.player, c.button, "name", "Oak").says("has changed since")
			if answer.status != http.StatusUnprocessableEntity || answer.file() != before {
				t.Errorf("got the status %d and the file %s", answer.status, answer.file())
			}
		})
	}
}

func TestARefusedEntryKeepsItsTextButCannotJoinAFinishedEvent(t *testing.T) {
	old := fourPlayers(t, 1)
	old.start().finish()
	old.press("", "Enter player", "name", "Oak", "rating", "1500").says(`value="Oak"`).says(`value="1500"`).
		press("", "Enter player", "name", "Oak").says("no round is left")
}

func TestAnEarlierRoundsPageChangesNoPlayer(t *testing.T) {
	b := fourPlayers(t, 3).start().finish().start().get("/?round=1").says("Take back")
	if strings.Contains(b.page, "/withdraw") || strings.Contains(b.page, "/enter") {
		t.Errorf("round 1 offers to enter or withdraw during round 2:\n%s", b.page)
	}
}

// The second click comes before the answer to the first, so on the same page.
func TestAFormSentTwiceActsOnce(t *testing.T) {
	b := fourPlayers(t, 3)
	twice := func(player, button string, typed ...string) {
		t.Helper()
		once := b.press(player, button, typed...).file()
		if b = b.press(player, button, typed...); b.status != http.StatusOK || b.file() != once {
			t.Fatalf("%s again: got the status %d and the file %s", button, b.status, b.file())
		}
	}
	twice("", "Enter player", "name", "Oak")
	if b = b.press("", "Enter player", "name", "Oak"); b.status != http.StatusUnprocessableEntity {
		t.Fatalf("a second Oak, typed on the next page, got the status %d", b.status)
	}
	twice("Oak", "Remove")
	b = b.draft()
	twice("", "Start round")
	twice("A", "1-0")
	twice("A", "Withdraw")
	twice("A", "Take back")
}

func TestWithdrawingFromAnOpenGame(t *testing.T) {
	b := fourPlayers(t, 3).start()
	stands := func(result string, active bool) {
		t.Helper()
		ev := b.event()
		if game, _ := ev.Game(1, "A"); game.Notation() != result || ev.Active("A") != active {
			t.Fatalf("A is active: %t, with the result %q; want %t and %q", ev.Active("A"), game.Notation(), active, result)
		}
	}
	b = b.press("A", "Withdraw").says("lose it by forfeit")
	stands("", true)
	b = b.press("A", "Withdraw and forfeit")
	stands("-/+", false)
	b = b.press("C", "Withdraw").press("C", "Bring back") // the forfeit is not C's
	stands("-/+", false)
	b = b.press("C", "Withdraw").press("A", "Bring back")
	stands("", true)
	b = b.press("C", "Bring back").press("A", "Withdraw").press("A", "Withdraw after the game")
	stands("", false)
	b = b.press("A", "-/+").press("A", "Bring back") // the director entered this one
	stands("-/+", true)
}

func TestFourPlayersCanEndAnEventOfFourRounds(t *testing.T) {
	b := fourPlayers(t, 4)
	for range 3 {
		b = b.start().finish()
	}
	b = b.draft().says("Not done")
	_, b.page, _ = strings.Cut(b.page, `<div role="alert">`)
	b.page, _, _ = strings.Cut(b.page, "</div>") // the way out is in the message itself
	b.press("", "End the event after round 3").says("Final standings").says("Round 3 of 3").
		press("", "Add a round").says("Pair round 4")
}
