package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestThePlayoffIsDrawn(t *testing.T) {
	file := filepath.Join(t.TempDir(), "playoff.svg")
	out := must(os.Create(file))
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	os.Stdout = out
	main()
	check(out.Close())

	// Twelve teams play 22 matches, or 23 with a reset.
	svg := string(must(os.ReadFile(file)))
	if names := strings.Count(svg, "<title>Team "); names != 44 && names != 46 || !strings.Contains(svg, "Lower bracket") {
		t.Errorf("the picture has %d names:\n%s", names, svg)
	}
}
