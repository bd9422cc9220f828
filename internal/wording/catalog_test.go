package wording

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEveryEntryIsWellFormed(t *testing.T) {
	c, problems := readCatalog(files)
	for _, problem := range problems {
		t.Error(problem)
	}
	seen := map[string]bool{}
	for _, e := range c.messages {
		line := strings.Join(e.lines[english].fixed, "…")
		if seen[line] {
			t.Errorf("%q has two entries", line)
		}
		seen[line] = true
	}
}

func TestAMalformedEntryIsNamed(t *testing.T) {
	text := "one\nu\n\n{n} left\nen queden {n}\nquedan {n2}\n\n@k\na\nb\nc\n\n@k\na\nb\nc\n"
	c, problems := readCatalog(fstest.MapFS{"texts/x.txt": {Data: []byte(text)}})
	if len(problems) != 3 || len(c.messages) != 0 || len(c.byKey) != 1 {
		t.Errorf("the problems are %v", problems)
	}
}

var verb = regexp.MustCompile(`%[-+#.\d\[\]]*[a-z]`)

// forTeams is how the reader of a team's report file rewords what it says of players.
var forTeams = strings.NewReplacer("starting rank", "team's number", "player", "team")

func squeezed(text string) string { return strings.ReplaceAll(text, " ", "") }

// sourcePieces returns the text between the verbs of every string literal of the
// module outside its tests, without spaces.
func sourcePieces(t *testing.T) map[string]bool {
	t.Helper()
	pieces := map[string]bool{}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			if text, err := strconv.Unquote(literal); kind == token.STRING && err == nil {
				for _, piece := range verb.Split(text, -1) {
					pieces[squeezed(piece)] = true
					if filepath.Base(filepath.Dir(path)) == "trf" {
						pieces[squeezed(forTeams.Replace(piece))] = true
					}
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pieces
}

// A message that is reworded is no longer recognised, and would show in English.
func TestEveryMessageIsStillInTheSource(t *testing.T) {
	pieces := sourcePieces(t)
	for _, e := range texts().messages {
		for _, fixed := range e.lines[english].fixed {
			if !assembledFrom(pieces, squeezed(fixed)) {
				t.Errorf("no message has the words %q; bring their entry in texts up to date", fixed)
			}
		}
	}
}

// assembledFrom reports whether a text is some whole pieces in a row.
func assembledFrom(pieces map[string]bool, text string) bool {
	for end := len(text); end > 0; end-- {
		if pieces[text[:end]] && assembledFrom(pieces, text[end:]) {
			return true
		}
	}
	return text == ""
}

// Each entry's own English must lead back to it, and not to a rival.
func TestEveryMessageIsRecognisedByItsOwnEntry(t *testing.T) {
	samples := map[holeKind]string{playerHole: "Pau", playersHole: "Pau", numberHole: "7", quotedHole: `"x"`, textHole: "bytes"}
	for _, e := range texts().messages {
		values := map[string]string{}
		for _, h := range e.lines[english].holes {
			if values[h.name] = samples[h.kind]; values[h.name] == "" {
				values[h.name] = "X"
			}
		}
		for lang := range languages {
			got, _ := Speaker{lang: lang}.recognise(e.fill(english, values), ids("Pau"))
			if want := e.fill(lang, values); got != want {
				t.Errorf("%q reads %q, want %q", e.fill(english, values), got, want)
			}
		}
	}
}
