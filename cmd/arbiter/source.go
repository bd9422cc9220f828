package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/internal/workbook"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/team"
)

// fileKind is a format in which an event is kept.
type fileKind uint8

const (
	unknownFile fileKind = iota
	tableFile            // of text, or a workbook
	trfFile
	jsonFile
	swissPerfectFile // one of the three
	swissPerfectZip
)

// source is an event's file, read once, since it may be a pipe.
type source struct {
	path string
	data []byte
	kind fileKind
	// teams is nil unless the file holds a team event, which reading it puts there.
	teams *team.Event
}

func (src source) reader() io.Reader { return bytes.NewReader(src.data) }

func unknownFormat(path string) error {
	return inFile(path, core.Faultf(swiss.ErrUnsupported, "an event's file is a .trf, .json, .trn, .zip, .csv, .tsv or .xlsx"))
}

// load reads an event's file, and tells its format from its content. Only if that
// shows none does the extension say which reader should name the fault.
func (s *session) load(path string) (source, error) {
	data, err := readInput(s, path, text.ReadAll)
	src := source{path: path, data: data, kind: cmp.Or(kindOfContent(data), kindOfName(path))}
	if hasTeams(data, src.kind) {
		src.teams = new(team.Event)
	}
	if src.kind == unknownFile && (err == nil || errors.Is(err, fs.ErrNotExist) && extension(path) != "") {
		return src, unknownFormat(path)
	}
	if src.kind == swissPerfectFile {
		s.inputs = append(s.inputs, companions(path)...)
	}
	return src, err
}

func kindOfName(path string) fileKind {
	switch extension(path) {
	case ".csv", ".tsv", ".txt", ".xlsx":
		return tableFile
	case ".trf", ".trfx":
		return trfFile
	case ".json":
		return jsonFile
	case ".trn", ".sco", ".ini":
		return swissPerfectFile
	case ".zip":
		return swissPerfectZip
	}
	return unknownFile
}

// trfRecord matches a player's line, with its starting rank, or the number of rounds.
var trfRecord = regexp.MustCompile(`^(001\s+\d{1,4}\s[^;\t]*\s\s|(XXR|142)\s+\d+\s*$)`)

func kindOfContent(data []byte) fileKind {
	const dBaseMark, officeMark = "\x03", "\xd0\xcf\x11\xe0"
	switch {
	case workbook.IsZip(data):
		return kindOfArchive(data)
	case bytes.HasPrefix(data, []byte(dBaseMark)):
		return swissPerfectFile
	case bytes.HasPrefix(data, []byte(officeMark)):
		return tableFile // whose reader says to save it as .xlsx
	}
	lines := firstLines(data)
	switch {
	case slices.ContainsFunc(lines, isGamesHeader):
		return tableFile
	case len(lines) > 0 && strings.HasPrefix(lines[0], "{"):
		return jsonFile
	case slices.ContainsFunc(lines, trfRecord.MatchString):
		return trfFile
	}
	return unknownFile
}

// firstLines returns the start of a file as trimmed lines of ASCII. What tells the
// formats apart is the same in every encoding, once other bytes are dropped.
func firstLines(data []byte) []string {
	const mostBytes, mostLines = 64 << 10, 200
	ascii := slices.DeleteFunc(slices.Clone(data[:min(len(data), mostBytes)]), func(b byte) bool { return b == 0 || b >= utf8.RuneSelf })
	var lines []string
	for line := range strings.FieldsFuncSeq(string(ascii), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" && len(lines) < mostLines {
			lines = append(lines, line)
		}
	}
	return lines
}

func isGamesHeader(line string) bool {
	if !strings.ContainsAny(line, ",;\t|") {
		return false
	}
	_, err := table.Parse([]byte(line), table.Required("player1"), table.Required("player2"))
	return err == nil
}

func kindOfArchive(data []byte) fileKind {
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return unknownFile
	}
	for _, f := range archive.File {
		switch {
		case extension(f.Name) == ".trn":
			return swissPerfectZip
		case strings.HasSuffix(strings.ToLower(f.Name), "workbook.xml"):
			return tableFile
		}
	}
	return unknownFile
}
