package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/table"
	"github.com/arbiter/arbiter/internal/text"
	"github.com/arbiter/arbiter/swiss"
)

// fileFlags are the flags that a file of rules may hold.
type fileFlags struct {
	setupFlags
	Lang lang
}

// readRules settles --rules, which names a preset or a file. A file holds flags,
// which those of the call overrule, or it is JSON: rules, or a saved event whose
// rules are taken.
func (s *session) readRules(u *setup) error {
	path := string(u.Rules)
	if u.Rules = presetNamed(u.Rules); u.Rules != "" || path == "" {
		return nil
	}
	content, err := readInput(s, path, text.Read)
	if looksLikeName := !strings.ContainsAny(path, `./\`); looksLikeName && errors.Is(err, fs.ErrNotExist) {
		return unknownPreset(path)
	} else if err != nil {
		return err
	}
	if strings.HasPrefix(text.Trim(content), "{") {
		return inFile(path, u.takeJSON([]byte(content)))
	}
	flags, err := parseFlagFile(content)
	if err != nil {
		return inFile(path, err)
	}
	for _, list := range []*string{&flags.List, &flags.Ratings} {
		if *list != "" && !filepath.IsAbs(*list) {
			*list = filepath.Join(filepath.Dir(path), *list)
		}
	}
	u.Ban = append(flags.Ban, u.Ban...)
	fillGaps(&u.setupFlags, flags.setupFlags)
	s.lang = cmp.Or(s.lang, flags.Lang)
	return nil
}

func unknownPreset(name string) *swiss.Fault {
	return core.Faultf(swiss.ErrUnknownName, "%.40q is no file, and none of the rules %s", name, presetNames())
}

func (u *setup) takeJSON(data []byte) error {
	var header struct{ Format string }
	u.stored = new(swiss.Rules)
	if json.Unmarshal(data, &header) == nil && header.Format != "" {
		ev, err := swiss.Load(data)
		if err != nil {
			return err
		}
		*u.stored = ev.Rules()
	} else if err := u.stored.UnmarshalJSON(data); err != nil {
		return core.FaultsOf(err)
	}
	u.Rules, u.Rounds = presetOf(*u.stored), cmp.Or(u.Rounds, u.stored.Rounds)
	return nil
}

// setting matches "rounds = 7", "rounds: 7", "rounds 7" and "accelerate".
var setting = regexp.MustCompile(`^(?:--)?([\pL-]+)(?:(?:\s*[=:]\s*|\s+)(.*))?$`)

// parseFlagFile reads a flag on each line, or several if the line starts with
// dashes. A line that starts with # is a comment.
func parseFlagFile(content string) (flags fileFlags, err error) {
	const mostLines = 10_000
	var line fileFlags
	parser := kong.Must(&line, kong.NoDefaultHelp(), flagVars())
	var faults swiss.Faults
	for number, words := range text.Lines(content) {
		if number > mostLines {
			return flags, core.Limit("or more lines", number, mostLines)
		}
		if words = table.Clean(words); words == "" || words[0] == '#' {
			continue
		}
		args := strings.Fields(words)
		if m := setting.FindStringSubmatch(words); m != nil && !strings.Contains(words, " --") {
			args = []string{strings.TrimSuffix("--"+strings.ToLower(m[1])+"="+strings.Trim(m[2], `"`), "=")}
		}
		line = fileFlags{}
		if _, err := parser.Parse(args); err != nil {
			faults = append(faults, core.Faultf(swiss.ErrSyntax, "%v; a file of rules holds %s", err, flagNames(parser)).At(number, 0))
		} else if f := flags.add(line); f != nil {
			faults = append(faults, f.At(number, 0))
		}
	}
	if faults == nil && flags.Rules == "" {
		return flags, core.Faultf(swiss.ErrInvalid, `the file needs a line such as "rules = fisc", with one of %s`, presetNames())
	}
	return flags, faults.Err()
}

func (f *fileFlags) add(line fileFlags) *swiss.Fault {
	name := line.Rules
	if line.Rules = presetNamed(name); line.Rules == "" && name != "" {
		return core.Faultf(swiss.ErrUnknownName, "%.40q is none of the rules %s", name, presetNames())
	}
	f.Ban, line.Ban = append(f.Ban, line.Ban...), nil
	twice := fillGaps(&f.setupFlags, line.setupFlags)
	if twice || f.Lang != "" && line.Lang != "" {
		return core.Faultf(swiss.ErrAmbiguous, "an earlier line sets this too")
	}
	f.Lang = cmp.Or(f.Lang, line.Lang)
	return nil
}

func flagNames(parser *kong.Kong) string {
	var names []string
	for _, flag := range parser.Model.Flags {
		names = append(names, flag.Name)
	}
	return strings.Join(names, ", ")
}

// fillGaps gives each flag that is not set the value of the other's, and reports
// whether both set one.
func fillGaps(flags *setupFlags, other setupFlags) (overlap bool) {
	own, from := reflect.ValueOf(flags).Elem(), reflect.ValueOf(other)
	for i := range own.NumField() {
		if own.Field(i).IsZero() {
			own.Field(i).Set(from.Field(i))
		} else if !from.Field(i).IsZero() {
			overlap = true
		}
	}
	return overlap
}
