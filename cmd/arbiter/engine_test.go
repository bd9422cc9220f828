package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// arbiter takes the calls of arbiter-engine, and keeps its own ways in them.
func TestEngineCallsKeepTheirOwnWays(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "cases"), os.DirFS(filepath.Join("..", "..", "swiss", "trf", "testdata", "cases"))); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	exists := func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	}
	equal(t, strings.HasPrefix(succeed(t, "-r"), "arbiter "), true)
	equal(t, succeed(t, "--fast cases/half-zero.trf -p -q 10000"), "2\n2 1\n3 4\n")

	succeed(t, "cases/plain.trf -p answer -w -l")
	equal(t, [2]bool{exists("answer"), exists("cases/plain.list")}, [2]bool{true, true})

	succeed(t, "-g -o random.trf -s 1")
	equal(t, strings.HasPrefix(succeed(t, "--dutch random.trf -c -l"), "random.trf: no difference"), true)
	equal(t, exists("random.list"), true)

	got := call(t.Context(), "--dutch", "cases/dead-end.trf", "-p", "none")
	equal(t, got.status, exitNoPairing)
	equal(t, [2]bool{strings.Contains(got.messages, "No valid pairing exists"), exists("none")}, [2]bool{true, false})
}
