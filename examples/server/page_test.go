package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/arbiter/arbiter/swiss"
)

const names = "#standings .name"

func TestADirectorRunsAnEventInTheBrowser(t *testing.T) {
	b := openBrowser(t)
	file := filepath.Join(t.TempDir(), "event.json")
	address, kill := launch(t, file, "-rounds", "2", "-name", "<u>Open</u> & co")
	shows := b.shows
	const points = "#standings td:nth-child(3)"
	alder, birch, cedar := `<img src=x onerror="alert(1)">`, `Birch "B" O'Tree &amp; co`, "Cèdar L·L </table>"
	elm, fir := strings.Repeat("Elm", 40), "{{.Fir}}"

	b.visit(address)
	shows("h1", "<u>Open</u> & co 2 rounds")
	for i, name := range []string{alder, birch, cedar, elm, fir, "Mistake"} {
		b.fill("[name=name]", name)
		b.fill("[name=rating]", fmt.Sprint(2000-100*i))
		b.follow("#enter button")
	}
	shows("[name=name]:target", "")
	b.follow("#player-Mistake button")
	shows(names, alder, birch, cedar, elm, fir)
	shows("#standings small", "2000", "1900", "1800", "1700", "1600")

	b.fill("[name=name]", birch)
	b.fill("[name=rating]", "19OO")
	b.follow("#enter button")
	b.alerts("whole number")
	if kept := eval[[2]string](b, `["name", "rating"].map(n => document.getElementsByName(n)[0].value)`); kept != [2]string{birch, "19OO"} {
		t.Errorf("the refused form holds %q", kept)
	}
	shows(":focus")

	b.follow("#pair")
	shows("#round h2", "Draft of round 1 of 2")
	notes := b.texts("#notes li")
	if len(notes) == 0 {
		t.Fatal("nothing explains the bye")
	}
	b.follow("#start")
	shows("#notes li", notes...)
	shows("#round td:nth-child(2) .name", alder, elm, fir)
	shows("img, u")
	if eval[bool](b, `[document.documentElement, ...document.querySelectorAll("section")].some(e => e.scrollWidth > e.clientWidth)`) {
		t.Error("a long name makes the page scroll sideways")
	}

	b.follow(`#table-1 [value="0-1"]`)
	b.follow("#pair")
	b.alerts("result")
	b.follow("#table-1 button") // takes it back
	b.follow(`#table-1 [value="1-0"]`)
	b.follow(`#table-2 [value="1/2"]`)
	shows(".result b", "1-0", "½-½")

	kill()
	address, _ = launch(t, file)
	b.visit(address)
	shows(points, "1", "1", "0.5", "0.5", "0")
	b.follow("#standings tr:last-child button")
	shows(".out .name", cedar)
	b.follow("#standings tr:last-child button")
	shows(".out")

	b.follow("#pair")
	b.follow("#start")
	shows("#round td:nth-child(2) .name", birch, fir, cedar) // Birch and Elm have met, so both leaders move down
	b.follow(`#table-1 [value="-/+"]`)
	b.follow(`#table-2 [value="0-1"]`)
	shows(".result b", "-/+", "0-1")
	shows("#standings h2", "Final standings")
	shows("#standings tbody tr:first-child .name", alder)
	shows(points, "2", "1.5", "1", "1", "0.5")
	shows("#pair, #enter, [role=alert]")
	b.follow("nav a")
	shows("#notes li", notes...)
}

// twice clicks an element, and a moment later the same spot, by when the next
// page is there. If that page is slow it waits for it, since a click on the old
// one would prove nothing.
func (b *browser) twice(selector string, apart time.Duration) {
	b.t.Helper()
	at := b.aim(selector)
	first := time.Now()
	b.load(func() { b.press(at) })
	// From here the page's time is the test's, so that a busy machine cannot
	// stretch the gap. The page is as old as it can be: as if it came at once.
	eval[int](b, fmt.Sprintf(`{
		for (const e of document.querySelectorAll("a, button")) e.style.animationName = "none";
		document.getAnimations(); // applies that, so that the next line starts them anew
		for (const e of document.querySelectorAll("a, button")) e.style.animationName = "";
		for (const a of document.getAnimations()) { a.pause(); a.currentTime = %d }
		addEventListener("click", e => { if (e.target.closest("a, button")) { window.hit = e.target.innerText; e.preventDefault() } });
		0 }`, apart.Milliseconds()))
	time.Sleep(apart - time.Since(first))
	b.press(at)
	if hit := eval[string](b, `window.hit ?? ""`); hit != "" {
		b.t.Fatalf("the second click on %s, %v later, pressed %q", selector, apart, hit)
	}
	b.visit(eval[string](b, `location.origin + location.search`))
}

// club starts a server for some players, of whom the first has a long name.
func club(t *testing.T, players, rounds int) (address string) {
	t.Helper()
	rules := swiss.FIDE()
	rules.Name, rules.Rounds = "Club night", rounds
	ev, err := swiss.New(rules, nil)
	must(t, err)
	for i := range players {
		name := fmt.Sprint("Player", i+1)
		if i == 0 {
			name = "Montserrat Puigdomènech i Vilallonga"
		}
		must(t, ev.Enter(swiss.Player{ID: swiss.ID(name), Name: name, Rating: 2000 - 25*i}))
	}
	file := filepath.Join(t.TempDir(), "event.json")
	must(t, save(file, ev))
	address, _ = launch(t, file)
	return address
}

func TestADoubleClickActsOnce(t *testing.T) {
	b := openBrowser(t)
	for _, device := range []string{"desktop", "phone"} {
		if device == "phone" {
			b.bePhone(360)
		}
		b.visit(club(t, 14, 5))
		b.twice("#player-Player7 button", 200*time.Millisecond)
		if left := b.texts(names); len(left) != 13 {
			t.Fatalf("%s: removing one of 14 leaves %q", device, left)
		}
		b.twice("#pair", 350*time.Millisecond)
		b.twice("#start", 200*time.Millisecond)
		b.twice(`#table-3 [value="1-0"]`, 275*time.Millisecond)
		b.twice(`#table-1 [value="1/2"]`, 350*time.Millisecond)
		b.twice(`#table-2 [value="-/+"]`, 200*time.Millisecond)
		b.shows(".result b", "½-½", "-/+", "1-0")
		b.twice("#table-2 button", 350*time.Millisecond)
		b.twice("#player-Player3 button", 275*time.Millisecond)
		b.shows(".out .name", "Player3")
		b.shows(".result b", "½-½", "1-0")
		b.picture(device)

		b.follow("#player-Player2 button")
		b.alerts("forfeit")
		b.picture(device + "-warning")
		if misfits := eval[[]string](b, `[
			...[...document.querySelectorAll("html, section, button")].filter(e => e.scrollWidth > e.clientWidth),
			...[...document.querySelectorAll("a, button")].filter(e => e.offsetWidth < 44 || e.offsetHeight < 44),
		].map(e => e.tagName + " " + e.innerText.slice(0, 20))`); len(misfits) > 0 {
			t.Errorf("%s: too wide for their place, or too small for a finger: %q", device, misfits)
		}
	}
}
