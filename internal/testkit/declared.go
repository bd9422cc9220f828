package testkit

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Declared reads from the source in some folders the value of each string
// constant whose name has a prefix, so that a new code cannot go untranslated.
func Declared(t testing.TB, prefix string, dirs ...string) (values []string) {
	t.Helper()
	for _, dir := range dirs {
		paths, _ := filepath.Glob(filepath.Join(dir, "*.go")) // a bad pattern finds none
		before := len(values)
		for _, path := range paths {
			if !strings.HasSuffix(path, "_test.go") {
				values = append(values, declaredIn(t, prefix, path)...)
			}
		}
		if len(values) == before {
			t.Fatalf("%s declares no %s", dir, prefix)
		}
	}
	return values
}

func declaredIn(t testing.TB, prefix, path string) (values []string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		spec, isValue := node.(*ast.ValueSpec)
		if !isValue || len(spec.Values) != 1 || !strings.HasPrefix(spec.Names[0].Name, prefix) {
			continue
		}
		if literal, isLiteral := spec.Values[0].(*ast.BasicLit); isLiteral && literal.Kind == token.STRING {
			value, _ := strconv.Unquote(literal.Value) // it has been parsed
			values = append(values, value)
		}
	}
	return values
}
