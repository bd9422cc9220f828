package main

import (
	"regexp"
	"strings"
	"testing"
)

// The root package's tests run the guide's Go program.
func TestTheResearchersGuide(t *testing.T) {
	guide := strings.ReplaceAll(contentOf(t, "../../docs/guide-researcher.md"), "\r", "")
	guide, _, _ = strings.Cut(guide, "```go\n")
	t.Chdir(t.TempDir())
	var printed, table string
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(guide, -1) {
		switch kind, body := block[1], block[2]; kind {
		case "json":
			put(t, "study.json", body)
		case "text":
			table = body
			equal(t, printed, table)
		default:
			for line := range strings.Lines(body) {
				line, _, _ = strings.Cut(line, " > ")
				got := call(t.Context(), strings.Fields(line)[1:]...)
				if got.status != exitDone || got.out == "" {
					t.Fatalf("%s: status %d\n%s", line, got.status, got.messages)
				}
				printed = got.out
			}
		}
	}
	if table == "" {
		t.Fatal("the guide shows no result")
	}
	equal(t, printed, table) // the last call merges the parts
}
