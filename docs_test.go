package arbiter

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// Each Go snippet of these pages is a whole program, and the block of text after
// it is what it prints.
func TestProgramsInThePagesRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	for _, page := range []string{"README.md", "docs/guide-researcher.md"} {
		text := read(t, page)
		snippets := regexp.MustCompile("(?s)```go\n(.*?)```\n\n```text\n(.*?)```").FindAllStringSubmatch(text, -1)
		if len(snippets) == 0 || len(snippets) != strings.Count(text, "```go\n") {
			t.Fatalf("%s: only %d Go snippets are followed by their output", page, len(snippets))
		}
		for _, snippet := range snippets {
			file := filepath.Join(t.TempDir(), "main.go")
			if err := os.WriteFile(file, []byte(snippet[1]), 0o600); err != nil {
				t.Fatal(err)
			}
			out, err := exec.CommandContext(t.Context(), "go", "run", file).CombinedOutput()
			if diff := cmp.Diff(snippet[2], string(out)); err != nil || diff != "" {
				t.Errorf("%s: %v (-want +got):\n%s", page, err, diff)
			}
		}
	}
}

// anchors returns the names by which a page's headings can be linked.
func anchors(page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\pL\d _-]`)
	for _, m := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return names
}

func TestLinksLeadSomewhereAndEveryPageIsListed(t *testing.T) {
	pages, err := filepath.Glob("docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	readme := read(t, "README.md")
	link := regexp.MustCompile(`\]\(([\w./-]*)(?:#([^)]*))?\)`)
	for _, page := range append(pages, "CONTRIBUTING.md", "README.md") {
		if page != "README.md" && !strings.Contains(readme, "]("+filepath.ToSlash(page)+")") {
			t.Errorf("the README does not list %s", page)
		}
		for _, m := range link.FindAllStringSubmatch(read(t, page), -1) {
			target, heading := filepath.Join(filepath.Dir(page), m[1]), m[2]
			if m[1] == "" {
				target = page
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if heading != "" && !slices.Contains(anchors(read(t, target)), heading) {
				t.Errorf("%s: %s has no heading #%s", page, target, heading)
			}
		}
	}
}

func TestTheReadmeRepeatsOnlyMeasuredTimes(t *testing.T) {
	measured := read(t, "docs/performance.md")
	times := regexp.MustCompile(`(\d[\d.,]* to )?\d[\d.,]* [mµ]?s\b`).FindAllString(read(t, "README.md"), -1)
	if len(times) == 0 {
		t.Fatal("the README gives no times")
	}
	for _, time := range times {
		if !strings.Contains(measured, " "+time) {
			t.Errorf("docs/performance.md does not have the README's %s", time)
		}
	}
}
