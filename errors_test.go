package arbiter

import (
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/internal/core"
)

// The error types are aliases of internal ones, so go doc shows none of their
// fields or methods. The package comment stands in for that.
func TestThePackageCommentHasEveryFieldAndMethodOfAnError(t *testing.T) {
	want, got := map[string]bool{}, map[string]bool{}
	name := func(typ reflect.Type) string { return strings.ReplaceAll(typ.String(), "core.", "") }
	for field := range reflect.TypeFor[core.Fault]().Fields() {
		want[field.Name+" "+name(field.Type)] = true
	}
	for _, typ := range []reflect.Type{reflect.TypeFor[*core.Fault](), reflect.TypeFor[core.Faults](), reflect.TypeFor[core.Code]()} {
		for method := range typ.Methods() {
			want[name(typ)+" "+method.Name] = true
		}
	}
	for _, pattern := range []string{`//\t\t(\w+) +(\S+)`, `//\tfunc \((\S+)\) (\w+)\(`} {
		for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(read(t, "doc.go"), -1) {
			got[m[1]+" "+m[2]] = true
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-types +doc.go):\n%s", diff)
	}
}

func TestEachAliasOfAnErrorPointsToThePackageComment(t *testing.T) {
	alias, found := regexp.MustCompile(`(?m)((?:^//.*\n)*)^type (Faults?|Code) = `), 0
	err := filepath.WalkDir(".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") || internal(filepath.ToSlash(file)) {
			return err
		}
		for _, m := range alias.FindAllStringSubmatch(read(t, file), -1) {
			found++
			if pointer := "Errors in [" + module + "]"; !strings.Contains(m[1], pointer) {
				t.Errorf("%s: the comment on %s lacks %q", file, m[2], pointer)
			}
		}
		return nil
	})
	if err != nil || found == 0 {
		t.Errorf("found %d aliases: %v", found, err)
	}
}
