package forms_test

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/fisc/forms"
)

// chromium opens a page in the program that ARBITER_CHROMIUM names, or else in
// chromium, and returns what that prints.
func chromium(t *testing.T, page string, flags ...string) string {
	t.Helper()
	named := os.Getenv("ARBITER_CHROMIUM")
	program, err := exec.LookPath(cmp.Or(named, "chromium"))
	if testing.Short() || err != nil && named == "" {
		t.Skip("needs no -short, and chromium on PATH or in ARBITER_CHROMIUM")
	}
	must(t, err)
	// Not t.TempDir, which fails if a child of Chromium is still writing there.
	dir, err := os.MkdirTemp("", "chromium")
	must(t, err)
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "page.html")
	must(t, os.WriteFile(file, []byte(page), 0o600))
	flags = append(flags, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir="+filepath.Join(dir, "profile"))
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium has no sandbox for root
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	out, err := exec.CommandContext(ctx, program, append(flags, file)...).Output()
	must(t, err)
	return string(out)
}

// testdata/inspect.js looks at each form in a frame of its own, so that one run
// of the browser serves them all.
func TestFormsFitAndScreensTurnInABrowser(t *testing.T) {
	script, err := os.ReadFile("testdata/inspect.js")
	must(t, err)
	page, frames := `<!doctype html><meta charset="utf-8">`, 0
	add := func(form forms.Form, options forms.Options, width, height int) {
		frames++
		options.Title, options.Subtitle = strings.Repeat("Long title ", 20), markup
		page += fmt.Sprintf(`<iframe name="%T, %v, %d by %d" width="%[3]d" height="%[4]d" srcdoc="%s"></iframe>`,
			form, options.Language, width, height, html.EscapeString(write(t, form, options)))
	}
	small, ev := event(t, 5, "SPREAD"), event(t, 31, "SPREAD,BH-M1,SB,TOTAL,PS,OMW,DE")
	for lang, turns := range map[language.Tag]int{language.Catalan: forms.MaxSheetTurns, language.English: 0, language.Spanish: 0} {
		options := forms.Options{Language: lang}
		add(forms.GameSheets{Event: small, Turns: turns}, options, 900, 1200)
		add(forms.Slips{Players: field(4)[1:], Game: markup, Turns: 1}, options, 900, 1200)
		add(forms.TrackingSheets{Players: field(4)[3:], Game: markup, Turns: turns}, options, 900, 1200)
	}
	for _, form := range []forms.Form{forms.Pairings{Event: ev, ByName: true}, forms.Standings{Event: ev}, championship(t, 31, 6)} {
		add(form, forms.Options{}, 900, 1200)
		add(form, forms.Options{Projector: true}, 1920, 1080)
		add(form, forms.Options{Projector: true, ScreenRows: 12, Language: language.English}, 1024, 768)
	}
	dom := chromium(t, page+"<script>"+string(script)+"</script>", "--dump-dom", "--virtual-time-budget=60000")
	if got, want := texts(dom, `(?s)<pre>.*</pre>`), fmt.Sprintf("inspected %d", frames); len(got) != 1 || got[0] != want {
		t.Errorf("want %q, got:\n%s", want, strings.Join(got, "\n"))
	}
}

func TestDOT5EachSheetPrintsAsOnePageOfA4(t *testing.T) {
	pdf := filepath.Join(t.TempDir(), "sheets.pdf")
	chromium(t, write(t, forms.GameSheets{Event: event(t, 5, ""), Turns: forms.MaxSheetTurns}, forms.Options{}), "--print-to-pdf="+pdf)
	data, err := os.ReadFile(pdf)
	must(t, err)
	a4 := regexp.MustCompile(`/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]`)
	if pages, fit := bytes.Count(data, []byte("/MediaBox")), len(a4.FindAll(data, -1)); pages != 4 || fit != 4 {
		t.Errorf("four sheets came out as %d pages, %d of them A4", pages, fit)
	}
}
