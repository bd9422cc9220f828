package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/swissperfect"
)

// companions returns the paths of the three files of a Swiss Perfect event that
// exist, in any letter case.
func companions(path string) []string {
	dir, stem := filepath.Dir(path), stemOf(filepath.Base(path))
	entries, _ := os.ReadDir(dir) // the reader reports a folder that cannot be read
	var paths []string
	for _, e := range entries {
		if kindOfName(e.Name()) == swissPerfectFile && strings.EqualFold(stemOf(e.Name()), stem) {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}

func stemOf(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// renamed shows one file of a folder under another name.
type renamed struct {
	fs.FS
	stored, shown string
}

func (r renamed) Open(name string) (fs.File, error) {
	if name == r.shown {
		name = r.stored
	}
	return r.FS.Open(name)
}

func readSwissPerfect(src source) (*swiss.Event, swiss.Faults, error) {
	folder, name := os.DirFS(filepath.Dir(src.path)), filepath.Base(src.path)
	if kindOfName(name) != swissPerfectFile {
		players := stemOf(name) + ".trn"
		return swissperfect.Read(renamed{folder, name, players}, players)
	}
	return swissperfect.Read(folder, name)
}

func encodeSwissPerfect(path string, ev *swiss.Event) ([]safefile.File, swiss.Faults, error) {
	stem := stemOf(path)
	var players, results, settings bytes.Buffer
	warnings, err := swissperfect.Write(swissperfect.Files{Players: &players, Results: &results, Settings: &settings}, ev)
	return []safefile.File{
		{Path: path, Data: players.Bytes()}, {Path: stem + ".sco", Data: results.Bytes()}, {Path: stem + ".ini", Data: settings.Bytes()},
	}, warnings, err
}
