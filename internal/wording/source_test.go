package wording

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// whollyWorded lists the packages in which every phrase must have an entry. Each has
// the fewest that it holds, so that the test cannot go quiet, and the beginnings of
// the phrases that are no message to a director.
var whollyWorded = []struct {
	folder string
	least  int
	except []string
}{
	{"swiss/trf", 200, []string{
		"robin|", " liga |", "double|", "acceler|", " lim |", "knock|", // words to look for in record 092
		"Name Rounds Seed", "Win Draw Loss", // names of fields
		"bonus or penalty", "points without a result", "The event is open-ended", // data of the event or the file
		"player has the starting rank", "team has the number", "starting rank", "team's number", // replaced within a message
	}},
	{"swiss/team", 10, nil},
	{"swiss/stage", 25, []string{"carried from the stage before"}}, // data of the event
	{"swiss/sim", 35, nil},
	{"swiss/sim/chart", 5, []string{"Means of", "Differences from", "style="}},     // the picture's own text
	{"internal/saved", 8, []string{"a JSON %s", "unknown field", "or more bytes"}}, // completed at run time
	{"internal/engine", 30, []string{
		"usage:", "Win Draw Loss", "Quickgame ZPB", // the help, and keys
		"  Checker pairings", "Generated event", "%s for round", // output that programs read
		"the arguments form", "No valid pairing", "no legal pairing", // the beginnings of messages
	}},
	{"cmd/arbiter", 80, []string{
		"Pair, check, rank", "exit status", "round player1", ".json .csv", // the help, and no sentences
		", not rated", ", place %s", "  round %d", "%w; see arbiter", // said only in English
		"or more lines", ", did you mean", "one of ",
	}},
}

// phrase is a string literal of several words, or the name of what a limit counts.
type phrase struct {
	text  string
	place token.Position
	// part marks one that is joined to more text.
	part bool
}

var twoWords = regexp.MustCompile(`[a-zA-Z]{2}[,:;]? .*[a-z]{2}|[a-z] [a-z]{2}`)

func phrasesIn(t *testing.T, folder string) (phrases []phrase) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("../..", folder, "*.go"))
	for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
		places := token.NewFileSet()
		file, err := parser.ParseFile(places, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.PreorderStack(file, nil, func(n ast.Node, above []ast.Node) bool {
			if spec, ok := n.(*ast.ValueSpec); ok && spec.Names[0].Name == "refusals" {
				return false // the flag parser's words, which the command's tests provoke
			}
			literal, ok := n.(*ast.BasicLit)
			if !ok || literal.Kind != token.STRING {
				return true
			}
			p := phrase{place: places.Position(n.Pos())}
			p.text, _ = strconv.Unquote(literal.Value) // the file has parsed
			isPhrase := twoWords.MatchString(verb.ReplaceAllString(p.text, "…"))
			switch parent := above[len(above)-1].(type) {
			case *ast.Field: // a tag, with a flag's help
				return true
			case *ast.BinaryExpr, *ast.AssignStmt:
				p.part = true
			case *ast.ValueSpec:
				p.part = strings.HasPrefix(p.text, ",")
			case *ast.CallExpr:
				isPhrase = isPhrase || countedBy(parent) == n
			}
			if isPhrase {
				phrases = append(phrases, p)
			}
			return true
		})
	}
	return phrases
}

// countedBy returns the argument of a call that names what a limit counts, or nil.
func countedBy(call *ast.CallExpr) ast.Node {
	switch function, _ := call.Fun.(*ast.SelectorExpr); {
	case function == nil:
	case function.Sel.Name == "Limit":
		return call.Args[0]
	case function.Sel.Name == "Count" && len(call.Args) > 2:
		return call.Args[1]
	}
	return nil
}

// filled returns the messages that a format can make, with a value of each verb's type.
func filled(format string) []string {
	at := verb.FindStringIndex(format)
	if at == nil {
		return []string{format}
	}
	values, known := map[byte][]string{'d': {"7"}, 'f': {"1.5"}, 'q': {`"x"`}, 'c': {"W"}}[format[at[1]-1]]
	if !known {
		values = []string{"7", "bytes"}
	}
	var messages []string
	for _, rest := range filled(format[at[1]:]) {
		for _, value := range values {
			messages = append(messages, format[:at[0]]+value+rest)
		}
	}
	return messages
}

// hasEntry reports whether some entry has the words of a phrase, and holes that take
// its values.
func (p phrase) hasEntry() bool {
	words := verb.ReplaceAllString(p.text, "…")
	for _, e := range texts().messages {
		switch line := strings.Join(e.lines[english].fixed, "…"); {
		case line == words:
			return slices.ContainsFunc(filled(p.text), func(message string) bool {
				_, ok := Speaker{}.recognise(message, nil)
				return ok || e.lines[english].count(playersHole) > 0
			})
		case line == "…; "+words, p.part && strings.Contains(line, words):
			return true
		}
	}
	return false
}

func TestEveryPhraseInTheSourceHasAnEntry(t *testing.T) {
	for _, pkg := range whollyWorded {
		phrases := phrasesIn(t, pkg.folder)
		if len(phrases) < pkg.least {
			t.Errorf("%s has %d phrases, want at least %d", pkg.folder, len(phrases), pkg.least)
		}
		for _, p := range phrases {
			excepted := slices.ContainsFunc(pkg.except, func(start string) bool { return strings.HasPrefix(p.text, start) })
			if !excepted && !p.hasEntry() {
				t.Errorf("%v: add an entry in texts for %q", p.place, p.text)
			}
		}
	}
}
