package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// sample is an internal package and a public one that gives part of it out.
const sample = `package core
type Fault struct{ Line int; hidden bool }
func (f *Fault) Error() string { return "" }
type Unused struct{ X int }
--
package p
import "m/internal/core"
type Fault = core.Fault
type Side uint8
const (First Side = iota; Second)
const Most = 5
func (s Side) String() string { return "" }
type Pair struct{ A, B string; place }
type place struct{ Table int }
type Pairer interface{ Name() string }
type Sealed interface{ Name() string; sealed() }
func Load(data []byte, more ...Pairer) (Pair, *Fault) { return Pair{}, nil }
func Some[T comparable](list []T) map[T]bool { return nil }
var Hook func(n int)
`

type only struct{ pkg *types.Package }

func (o only) Import(string) (*types.Package, error) { return o.pkg, nil }

func featuresOf(t *testing.T, source string) []string {
	t.Helper()
	var pkg *types.Package
	files := token.NewFileSet()
	for i, text := range strings.Split(source, "--") {
		file, err := parser.ParseFile(files, "", text, 0)
		if err == nil {
			pkg, err = (&types.Config{Importer: only{pkg}}).Check([]string{"m/internal/core", "m/p"}[i], files, []*ast.File{file}, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return features("m", []*types.Package{pkg})
}

func TestFeatures(t *testing.T) {
	const want = `pkg internal/core, method (*Fault) Error() string
pkg internal/core, type Fault is comparable
pkg internal/core, type Fault struct
pkg internal/core, type Fault struct, Line int
pkg p, const First Side = 0
pkg p, const Most untyped int = 5
pkg p, const Second Side = 1
pkg p, func Load([]uint8, ...Pairer) (Pair, *internal/core.Fault)
pkg p, func Some[$0 comparable]([]$0) map[$0]bool
pkg p, method (Side) String() string
pkg p, type Fault = internal/core.Fault
pkg p, type Pair is comparable
pkg p, type Pair struct
pkg p, type Pair struct, A string
pkg p, type Pair struct, B string
pkg p, type Pair struct, Table int
pkg p, type Pairer interface { Name }
pkg p, type Pairer interface, Name() string
pkg p, type Sealed interface, Name() string
pkg p, type Sealed interface, unexported methods
pkg p, type Side uint8
pkg p, var Hook func(int)
`
	if diff := cmp.Diff(want, string(text(featuresOf(t, sample)))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestVerdicts(t *testing.T) {
	const same, added, broken = "", "not recorded", "would break"
	for _, c := range []struct{ reason, old, new, want string }{
		{"a parameter's name", "data []byte", "text []uint8", same},
		{"another alias", "(Pair, *Fault)", "(Pair, *core.Fault)", same},
		{"what nobody can reach", "X int", "Y int", same},
		{"a sealed interface", "sealed()", "sealed(); More()", added},
		{"a new field", "A, B", "A, B, C", added},
		{"a field behind an alias", "Line int", "Row int", broken},
		{"a method behind an alias", "Error()", "Text()", broken},
		{"a constant's value", "First Side = iota; Second", "Second Side = iota; First", broken},
		{"no longer comparable", "hidden bool", "hidden []bool", broken},
		{"an interface gains a method", "Pairer interface{", "Pairer interface{ More();", broken},
		{"an interface is sealed", "Pairer interface{", "Pairer interface{ more();", broken},
		{"a receiver", "(s Side)", "(s *Side)", broken},
		{"a promoted field", "Table int", "Table int32", broken},
	} {
		dir, before := t.TempDir(), featuresOf(t, sample)
		if err := os.WriteFile(filepath.Join(dir, "released.txt"), text(before), 0o644); err != nil {
			t.Fatal(err)
		}
		expect := func(step string, now []string, record bool, want string) {
			t.Helper()
			if err := compare(dir, now, record); (err == nil) != (want == same) || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("%s, %s: got %v, want %q", c.reason, step, err, want)
			}
		}
		after := featuresOf(t, strings.Replace(sample, c.old, c.new, 1))
		expect("the first record", before, true, same)
		expect("the check", after, false, c.want)
		switch c.want {
		case broken:
			expect("recording a break", after, true, broken)
		case added:
			expect("recording", after, true, same)
			expect("the check once recorded", after, false, same)
			expect("taking it back", before, false, "lost: ")
		}
	}
}
