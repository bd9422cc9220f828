// Command testreport reads the output of "go test -json". It prints a line for
// each package and the output of what failed, and then each test that was
// skipped, under its reason. The exit status is left to go test.
package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

func main() {
	if err := report(os.Stdout, os.Stdin); err != nil {
		fmt.Fprintln(os.Stderr, "testreport:", err)
		os.Exit(1)
	}
}

// test has no name when it stands for the package itself.
type test struct{ Package, Test string }

// logged matches a line that a test has logged. Its last is why it skips.
var logged = regexp.MustCompile(`^\s+\S+\.go:\d+: (.+)`)

func report(w io.Writer, r io.Reader) error {
	running := map[test][]string{} // the output so far
	skipped := map[string][]string{}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		var e struct {
			test
			Action, Output string
		}
		if json.Unmarshal(lines.Bytes(), &e) != nil {
			fmt.Fprintln(w, lines.Text())
			continue
		}
		output := running[e.test]
		switch e.Action {
		case "build-output":
			fmt.Fprint(w, e.Output)
		case "output":
			running[e.test] = append(output, e.Output)
		case "pass", "skip", "fail":
			delete(running, e.test)
			switch {
			case e.Action == "fail":
				fmt.Fprint(w, unfinished(running, e.test), strings.Join(output, ""))
			case e.Test == "" && len(output) > 0:
				fmt.Fprint(w, output[len(output)-1])
			case e.Test != "" && e.Action == "skip":
				skipped[reason(output)] = append(skipped[reason(output)], e.Package+" "+e.Test)
			}
		}
	}
	for _, why := range slices.Sorted(maps.Keys(skipped)) {
		slices.Sort(skipped[why])
		fmt.Fprintf(w, "\nSkipped %d: %s\n  %s\n", len(skipped[why]), why, strings.Join(skipped[why], "\n  "))
	}
	if len(skipped) == 0 {
		fmt.Fprintln(w, "\nNo test was skipped.")
	}
	return lines.Err()
}

// unfinished returns the output of the tests that were still running when their
// package failed, as after a crash or a timeout.
func unfinished(running map[test][]string, failed test) (output string) {
	for t, lines := range running {
		if failed.Test == "" && t.Package == failed.Package {
			output += strings.Join(lines, "")
		}
	}
	return output
}

func reason(output []string) (why string) {
	for _, line := range output {
		if m := logged.FindStringSubmatch(line); m != nil {
			why = m[1]
		}
	}
	return cmp.Or(why, "no reason given")
}
