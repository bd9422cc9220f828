// Command apirecord keeps the record of the exported API of the module in the
// current folder: sorted text with one line a feature, as Go has in its own api
// folder.
//
//	apirecord list     print the features
//	apirecord check    fail on a line that is lost or not recorded
//	apirecord record   rewrite api/next.txt, unless a released line is lost
package main

import (
	"errors"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	if len(os.Args) != 2 || !slices.Contains([]string{"list", "check", "record"}, os.Args[1]) {
		fmt.Fprintln(os.Stderr, "usage: apirecord list|check|record")
		os.Exit(2)
	}
	now, err := load()
	switch {
	case err != nil:
	case os.Args[1] == "list":
		_, err = os.Stdout.Write(text(now))
	default:
		err = compare("api", now, os.Args[1] == "record")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// load returns the features of the packages that another module can import.
func load() ([]string, error) {
	list := exec.Command("go", "list", "-export", "-f", "{{.Module.Path}} {{.ImportPath}} {{.Name}} {{.Export}}", "./...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var module, compiled string
	var public []*types.Package
	// A package's export data holds all that it needs of other packages.
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(compiled) })
	for line := range strings.Lines(string(out)) {
		fields := strings.SplitN(strings.TrimRight(line, "\r\n"), " ", 4)
		path, name := fields[1], fields[2]
		module, compiled = fields[0], fields[3]
		if name == "main" || compiled == "" || slices.Contains(strings.Split(path, "/"), "internal") {
			continue
		}
		pkg, err := reader.Import(path)
		if err != nil {
			return nil, err
		}
		public = append(public, pkg)
	}
	return features(module, public), nil
}

// compare holds the features against the record in a folder. With record, it
// writes the additions down instead of refusing them.
func compare(dir string, now []string, record bool) error {
	released, err := read(filepath.Join(dir, "released.txt"))
	if err != nil {
		return err
	}
	if lost := without(released, now); len(lost) > 0 {
		return fmt.Errorf("these released features are lost, so programs would break:\n%s", text(lost))
	}
	added, next := without(now, released), filepath.Join(dir, "next.txt")
	if record {
		return os.WriteFile(next, text(added), 0o644)
	}
	recorded, err := read(next)
	if err != nil || slices.Equal(recorded, added) {
		return err
	}
	report := next + " is not the sorted list of what was added since the release.\n"
	for _, line := range without(recorded, added) {
		report += "lost: " + line + "\n"
	}
	for _, line := range without(added, recorded) {
		report += "not recorded: " + line + "\n"
	}
	return errors.New(report + `If that is meant, run ".ci/api record".`)
}

func read(file string) ([]string, error) {
	data, err := os.ReadFile(file)
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

func text(lines []string) (data []byte) {
	for _, line := range lines {
		data = append(data, line+"\n"...)
	}
	return data
}

// without returns the lines that are not among others.
func without(lines, others []string) []string {
	sorted := slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(sorted, line)
		return found
	})
}
