package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/safefile"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/sheet"
	"github.com/arbiter/arbiter/swiss/swissperfect"
	"github.com/arbiter/arbiter/swiss/trf"
)

type convertCommand struct {
	In  string `arg:"" help:"The event."`
	Out string `arg:"" help:"The file to write: .json, .trf, .trn (with its .sco and .ini), .zip, .csv, .tsv or .xlsx."`
	setupFlags
}

func (c *convertCommand) Run(s *session) error {
	u, err := s.prepare(c.setupFlags, toCopy)
	if err != nil {
		return err
	}
	u.asWritten = kindOfName(c.Out) == trfFile
	src, ev, err := s.openWith(c.In, u)
	if err != nil {
		return err
	}
	if kindOfName(c.Out) == trfFile && (src.kind != trfFile || u.Tiebreaks != nil) {
		if err := rankByPointsAlone(ev); err != nil {
			return inFile(c.In, err)
		}
	}
	files, warnings, err := s.encodeFrom(src, c.Out, ev)
	if err != nil {
		return inFile(c.Out, err)
	}
	if safefile.Same(c.Out, c.In) && s.losesNothing(src, u, files, warnings) {
		s.allowRewriting(c.In)
		if src.kind == swissPerfectFile {
			s.allowRewriting(companions(c.In)...)
		}
	}
	if err := s.write(files...); err != nil {
		return err
	}
	if showsRules := kindOfName(c.Out) != tableFile || extension(c.Out) == ".xlsx"; showsRules {
		s.warnOfNoRules(src, u)
	}
	s.warn(c.Out, warnings)
	return nil
}

// rankByPointsAlone makes the TRF of an event without tie-breaks say so, since one
// that is silent is read with the default ones.
func rankByPointsAlone(ev *swiss.Event) error {
	const key = "trf.ranking"
	rules := ev.Rules()
	if len(rules.TieBreaks) > 0 || rules.Details[key] != "" || rules.GamePoints != nil {
		return nil
	}
	if rules.Details == nil {
		rules.Details = map[string]string{}
	}
	rules.Details[key] = "PTS"
	return ev.SetRules(rules)
}

// losesNothing reports whether new files may take the place of their source. They
// must be of its format, and the source must hold nothing but the event.
func (s *session) losesNothing(src source, u setup, files []safefile.File, losses swiss.Faults) bool {
	if areOnDisk(files) {
		return true
	}
	if src.kind != kindOfName(files[0].Path) {
		return false
	}
	ev, doubts, err := u.decode(src)
	if err != nil {
		return false
	}
	// A reader's warning may mean that it left something out.
	doubts = slices.DeleteFunc(doubts, func(f *swiss.Fault) bool { return f.Field == "Rounds" || f.Code == swiss.ErrMissingPlayer })
	switch {
	case src.kind == jsonFile:
		return true
	case src.kind == trfFile: // whose other records the event carries
		return len(doubts)+len(losses) == 0
	case src.kind == tableFile && isBareTable(src.data, "round player1 player2 score1 score2 result table wins1 wins2 draws flags points reason"):
		return len(doubts) == 0
	}
	// What we ourselves would write for the event holds nothing else.
	plain, _, err := s.encodeFrom(src, files[0].Path, ev)
	return err == nil && areOnDisk(plain)
}

func areOnDisk(files []safefile.File) bool {
	return !slices.ContainsFunc(files, func(f safefile.File) bool {
		old, err := readFile(f.Path, text.ReadAll)
		return err != nil || !bytes.Equal(old, f.Data)
	})
}

// isBareTable reports whether a file is text with no title and only these columns.
func isBareTable(data []byte, names string) bool {
	var columns []table.Column
	for name := range strings.FieldsSeq(names) {
		columns = append(columns, table.Optional(name))
	}
	t, err := table.Parse(data, columns...)
	return err == nil && t.IsBare()
}

// encode returns an event in the format that a path's extension names.
func (s *session) encode(path string, ev *swiss.Event) (files []safefile.File, warnings swiss.Faults, err error) {
	var buf bytes.Buffer
	switch extension(path) {
	case ".json":
		err = writeJSON(&buf, ev)
	case ".trf", ".trfx":
		warnings, err = trf.Write(&buf, ev)
	case ".csv":
		warnings, err = sheet.WriteGames(&buf, sheet.CSV, ev)
	case ".tsv":
		warnings, err = sheet.WriteGames(&buf, sheet.TSV, ev)
	case ".xlsx":
		warnings, err = sheet.WriteReport(&buf, sheet.Report{Event: ev, Language: s.lang.tag()})
	case ".zip":
		warnings, err = swissperfect.WriteZip(&buf, filepath.Base(stemOf(path)), ev)
	case ".trn":
		return encodeSwissPerfect(path, ev)
	default:
		err = unknownFormat(path)
	}
	return []safefile.File{{Path: path, Data: buf.Bytes()}}, warnings, err
}

func writeJSON(buf *bytes.Buffer, ev json.Marshaler) error {
	data, err := ev.MarshalJSON()
	buf.Write(append(data, '\n'))
	return err
}
