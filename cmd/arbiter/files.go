package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/internal/text"
)

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// inFile names the file in the faults of err. Other errors pass.
func inFile(path string, err error) error { return core.InFile(path, err) }

// readFile opens a file for read, and names it in the faults.
func readFile[T any](path string, read func(io.Reader) (T, error)) (T, error) {
	return text.ReadFile(path, read)
}

// readInput is readFile for a file that the call must not overwrite.
func readInput[T any](s *session, path string, read func(io.Reader) (T, error)) (T, error) {
	s.inputs = append(s.inputs, path)
	return readFile(path, read)
}

// write writes all the files, or none if one would overwrite an input or another
// of them.
func (s *session) write(files ...safefile.File) error {
	for i, f := range files {
		if err := safefile.Spare(f.Path, s.inputs...); err != nil {
			return err
		}
		for _, other := range files[:i] {
			if filepath.Clean(f.Path) == filepath.Clean(other.Path) || safefile.Same(f.Path, other.Path) {
				return fmt.Errorf("%s is named for two outputs", f.Path)
			}
		}
	}
	return safefile.Write(s.ctx, files...)
}

// allowRewriting lets the call write over inputs, once it knows that the new files
// hold all that the old ones did. A file that was also read as something else
// stays protected.
func (s *session) allowRewriting(paths ...string) {
	for _, path := range paths {
		if i := slices.Index(s.inputs, path); i >= 0 {
			s.inputs = slices.Delete(s.inputs, i, i+1)
		}
	}
}

// foreignExtensions name kinds of file that a program would fail to open if they
// held something else.
const foreignExtensions = ".json .csv .tsv .xlsx .xls .ods .trf .trn .zip .gz .html .htm .xml .pdf .svg .png .jpg .jpeg .gif .tif .tiff .eps .parquet .rds"

// checkExtension refuses a name that promises another format than the flag writes.
func checkExtension(flag, path string, fitting ...string) error {
	if ext := extension(path); slices.Contains(strings.Fields(foreignExtensions), ext) && !slices.Contains(fitting, ext) {
		return fmt.Errorf("%s writes %s, so cannot write %s", flag, strings.Join(fitting, ", "), path)
	}
	return nil
}

// checkDistinct refuses a file that is named twice, whose games would count twice.
func checkDistinct(paths []string) error {
	for i, path := range paths {
		if slices.ContainsFunc(paths[:i], func(earlier string) bool { return safefile.Same(path, earlier) }) {
			return fmt.Errorf("%s is named twice, and would count twice", path)
		}
	}
	return nil
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
