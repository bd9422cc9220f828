package arbiter

import (
	"bytes"
	"cmp"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// listed is a package as "go list -json" describes it.
type listed struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string
	DepOnly         bool
}

// forPlatform returns our packages and all that they import, each after its imports.
func forPlatform(t *testing.T, goos, goarch string) (packages []listed) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,ImportMap,DepOnly", "./...")
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0"), t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for stream := json.NewDecoder(bytes.NewReader(out)); stream.More(); {
		var p listed
		if err := stream.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

// dropTables empties the literals that are tables of data, such as character sets
// and fonts. They would take most of the time.
func dropTables(n ast.Node) bool {
	if table, ok := n.(*ast.CompositeLit); ok && len(table.Elts) > 2000 {
		table.Elts = nil
	}
	_, isFunction := n.(*ast.FuncDecl)
	return !isFunction
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// The type checker finds what would stop our code building for another platform: a
// name that is missing there, or a constant that overflows. It takes seconds where
// building takes minutes.
func TestEveryPackageTypeChecksOnOtherPlatforms(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads the source of every dependency")
	}
	fset, parsed := token.NewFileSet(), map[string]*ast.File{}
	for _, platform := range []string{"windows/amd64", "darwin/arm64", "js/wasm", "linux/386"} {
		goos, goarch, _ := strings.Cut(platform, "/")
		checked := map[string]*types.Package{}
		for _, p := range forPlatform(t, goos, goarch) {
			// Reading the folder tells go test to run this again when a file is added.
			if _, err := os.ReadDir(p.Dir); err != nil {
				t.Fatal(err)
			}
			var files []*ast.File
			for _, name := range p.GoFiles {
				name = filepath.Join(p.Dir, name)
				if parsed[name] == nil {
					file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
					if err != nil {
						t.Fatal(err)
					}
					if p.DepOnly {
						ast.Inspect(file, dropTables)
					}
					parsed[name] = file
				}
				files = append(files, parsed[name])
			}
			config := types.Config{
				IgnoreFuncBodies: p.DepOnly,
				Sizes:            types.SizesFor("gc", goarch),
				Importer: importerFunc(func(path string) (*types.Package, error) {
					if path == "unsafe" {
						return types.Unsafe, nil
					}
					return checked[cmp.Or(p.ImportMap[path], path)], nil
				}),
			}
			pkg, err := config.Check(p.ImportPath, fset, files, nil)
			if err != nil {
				t.Fatalf("%s: %v", platform, err)
			}
			checked[p.ImportPath] = pkg
		}
		if checked[module+"/cmd/arbiter"] == nil {
			t.Errorf("%s: the command was not checked", platform)
		}
	}
}
