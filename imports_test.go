package arbiter

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/arbiter/arbiter"

// imports returns what each package imports outside its tests, for any
// platform. Our own packages go by their folder.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	graph := map[string][]string{}
	err := filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && file != "." {
			if _, err := os.Stat(filepath.Join(file, "go.mod")); err == nil {
				return fs.SkipDir // a module of its own, such as examples/sql
			}
		}
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		dir := path.Dir(filepath.ToSlash(file))
		graph[dir] = slices.Clip(graph[dir])
		for _, spec := range parsed.Imports {
			name, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
			graph[dir] = append(graph[dir], strings.TrimPrefix(name, module+"/"))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

// reach returns all that a package imports, also through our other packages.
func reach(graph map[string][]string, from string) []string {
	found := []string{from}
	for i := 0; i < len(found); i++ {
		for _, name := range graph[found[i]] {
			if !slices.Contains(found, name) {
				found = append(found, name)
			}
		}
	}
	return found[1:]
}

func within(name string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return name == root || strings.HasPrefix(name, root+"/") })
}

func thirdParty(name string) bool {
	host, _, _ := strings.Cut(name, "/")
	return strings.Contains(host, ".")
}

func TestTheSevenImportOnlyWhatTheDesignAllows(t *testing.T) {
	allowed := map[string][]string{
		"tiebreak": nil, "rating": nil, "clock": nil, "duplicate": nil,
		"swiss":     {"tiebreak", "rating"},
		"udepolicy": {"swiss", "tiebreak", "rating"},
		"fisc":      {"swiss", "tiebreak", "rating", "clock", "duplicate"},
	}
	graph := imports(t)
	for pkg, others := range allowed {
		if len(graph[pkg]) == 0 {
			t.Errorf("%s was not found", pkg)
		}
		for _, name := range reach(graph, pkg) {
			top, _, _ := strings.Cut(name, "/")
			if _, ofTheSeven := allowed[top]; ofTheSeven && top != pkg && !slices.Contains(others, top) {
				t.Errorf("%s imports %s", pkg, name)
			}
			if thirdParty(name) && (pkg == "clock" || !light(name)) {
				t.Errorf("%s compiles %s", pkg, name)
			}
		}
	}
}

// engineParts are the packages in the top internal folder that know a rule. All else
// there is plumbing, which any package may import.
var engineParts = []string{"internal/fidetable"}

func internal(name string) bool { return slices.Contains(strings.Split(name, "/"), "internal") }

func plumbing(name string) bool { return within(name, "internal") && !within(name, engineParts...) }

func TestEnginesAreReachedOnlyThroughExportedAPI(t *testing.T) {
	for pkg, names := range imports(t) {
		for _, outsider := range []string{"udepolicy", "fisc", "swiss/sim", "swiss/stage", "swiss/team", "examples", "internal"} {
			if !within(pkg, outsider) || within(pkg, engineParts...) {
				continue
			}
			for _, name := range names {
				if internal(name) && !plumbing(name) && (plumbing(pkg) || !within(name, outsider)) {
					t.Errorf("%s imports %s", pkg, name)
				}
			}
		}
	}
}

// An example is there to be copied, and a copy could not import the plumbing.
func TestExamplesImportNothingInternal(t *testing.T) {
	for pkg, names := range imports(t) {
		for _, name := range names {
			if within(pkg, "examples") && internal(name) && !within(name, "examples") {
				t.Errorf("%s imports %s", pkg, name)
			}
		}
	}
}

// light reports whether a third-party package may be imported anywhere.
func light(name string) bool {
	return within(name, "github.com/shopspring/decimal", "golang.org/x/text")
}

func TestEachHeavyModuleStaysAtHome(t *testing.T) {
	const excelize = "github.com/xuri/excelize/v2"
	var internalWithExcelize []string
	for pkg, names := range imports(t) {
		for _, name := range names {
			switch {
			case name == "internal/testkit":
				t.Errorf("%s imports %s outside its tests", pkg, name)
			case !thirdParty(name) || light(name):
			case within(name, excelize) && internal(pkg):
				internalWithExcelize = append(internalWithExcelize, pkg)
			case within(name, excelize) && (pkg == "swiss/sheet" || pkg == "duplicate/sheet"):
			case within(name, "gonum.org/v1/plot") && pkg == "swiss/sim/chart":
			case within(name, "github.com/alecthomas/kong") && pkg == "cmd/arbiter":
			default:
				t.Errorf("%s imports %s", pkg, name)
			}
		}
	}
	if homes := slices.Compact(internalWithExcelize); len(homes) > 1 {
		t.Errorf("%v import excelize, which only one internal package may", homes)
	}
}

func TestTheEngineCommandCompilesNoHeavyModule(t *testing.T) {
	for _, name := range reach(imports(t), "cmd/arbiter-engine") {
		if thirdParty(name) && !light(name) {
			t.Errorf("cmd/arbiter-engine compiles %s", name)
		}
	}
}
