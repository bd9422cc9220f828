package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// place is where a path leads.
type place struct {
	path     string      // past all links, unless it is a stream
	old      fs.FileInfo // nil if nothing is there yet
	stream   bool        // it cannot be replaced, and is appended to
	standard *os.File    // the process's own output, if it is that
}

// maxLinks is more than any system follows, so that os.Stat reports a loop first.
const maxLinks = 256

func locate(path string) (place, error) {
	refuse := func(err error) (place, error) {
		return place{}, &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path != "":
	case err != nil:
		return refuse(err)
	case old.IsDir():
		return refuse(errors.New("is a directory"))
	}
	for _, standard := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := standard.Stat(); err == nil && old != nil && os.SameFile(info, old) {
			return place{path: path, stream: true, standard: standard}, nil
		}
	}
	target, descriptor, err := follow(path)
	switch {
	case old != nil && (descriptor || !old.Mode().IsRegular()):
		return place{path: path, stream: true}, nil
	case err != nil:
		return refuse(err)
	case old == nil:
		return place{path: target}, nil
	case old.Mode().Perm()&0o222 == 0: // which the system lets root ignore
		return refuse(errors.New("the file is read-only"))
	}
	// Renaming asks only the folder's permission, so ask the file's here.
	f, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return refuse(err)
	}
	return place{path: target, old: old}, f.Close()
}

// follow returns the file at the end of a chain of links, which need not exist.
// It stops at the name of an open descriptor, such as /dev/fd/3.
func follow(path string) (target string, descriptor bool, err error) {
	for range maxLinks {
		dir, name := filepath.Split(path)
		if dir, err = filepath.EvalSymlinks(cmp.Or(dir, ".")); err != nil {
			return "", false, err
		}
		path = filepath.Join(dir, name)
		if dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/") && filepath.Base(dir) == "fd" {
			return path, true, nil
		}
		next, _ := os.Readlink(path)
		if next == "" { // it is no link
			break
		}
		if !filepath.IsAbs(next) {
			next = dir + string(filepath.Separator) + next // Join would cancel ".." against a link
		}
		path = next
	}
	return path, false, nil
}
