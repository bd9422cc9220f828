package core

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Code is the stable name of a kind of fault. It is an error itself, so that
// errors.Is(err, code) finds a fault of that kind.
type Code string

// Error returns the code.
func (c Code) Error() string { return string(c) }

// The codes that more than one package uses.
const (
	ErrInvalid        Code = "invalid"         // a value is out of range or contradicts another
	ErrSyntax         Code = "syntax"          // text or a file cannot be read
	ErrAmbiguous      Code = "ambiguous"       // text can be read in two ways
	ErrUnsupported    Code = "unsupported"     // the format has it and we do not, or the reverse
	ErrLimit          Code = "limit"           // input is past a stated limit
	ErrNewerVersion   Code = "newer-version"   // a file comes from a later release
	ErrUnknownName    Code = "unknown-name"    // no tie-break, pairer or the like has this name
	ErrUnknownPlayer  Code = "unknown-player"  // no player has this ID
	ErrRepeatedPlayer Code = "repeated-player" // a player stands twice where once is allowed
)

// Fault is one thing that is wrong, with its cause and its place. Only Code
// and Message are always set.
type Fault struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`           // the cause in English, without the place; its wording may change
	Warning bool   `json:"warning,omitempty"` // advice only: the rules allow it
	Article string `json:"article,omitempty"` // the rule, such as "DOT 3.2.2"
	Players []ID   `json:"players,omitempty"` // whom it concerns
	Got     string `json:"got,omitempty"`     // the offending value
	Want    string `json:"want,omitempty"`    // the value or bound that the rule asks for
	Round   int    `json:"round,omitempty"`   // from 1
	Field   string `json:"field,omitempty"`   // a struct field, JSON path or column name
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`   // from 1; the row or record in a table
	Column  int    `json:"column,omitempty"` // from 1
}

// Error returns the place, the cause and the article.
func (f *Fault) Error() string {
	var place []string
	if f.File != "" {
		place = append(place, f.File)
	}
	for _, p := range []struct {
		name string
		n    int
	}{{"line ", f.Line}, {"column ", f.Column}, {"round ", f.Round}} {
		if p.n != 0 {
			place = append(place, p.name+strconv.Itoa(p.n))
		}
	}
	if f.Field != "" {
		place = append(place, f.Field)
	}
	s := cmp.Or(f.Message, string(f.Code))
	if len(place) > 0 {
		s = strings.Join(place, ", ") + ": " + s
	}
	if f.Article != "" {
		s += " (" + f.Article + ")"
	}
	if f.Warning {
		s = "warning: " + s
	}
	return s
}

// Unwrap returns the code.
func (f *Fault) Unwrap() error { return f.Code }

// For returns a copy of f that concerns the given players.
func (f *Fault) For(players ...ID) *Fault { g := *f; g.Players = players; return &g }

// InRound returns a copy of f placed in a round.
func (f *Fault) InRound(round int) *Fault { g := *f; g.Round = round; return &g }

// InField returns a copy of f placed in a field.
func (f *Fault) InField(name string) *Fault { g := *f; g.Field = name; return &g }

// At returns a copy of f placed at a line and column; 0 is unknown.
func (f *Fault) At(line, column int) *Fault { g := *f; g.Line, g.Column = line, column; return &g }

// Faults is every fault that a check found, in a fixed order. errors.Is and
// errors.As look into each.
type Faults []*Fault

// shownFaults bounds the text of Faults; the list itself is whole.
const shownFaults = 50

// Error returns the faults, one a line.
func (fs Faults) Error() string {
	var lines []string
	for _, f := range fs[:min(len(fs), shownFaults)] {
		lines = append(lines, f.Error())
	}
	if len(fs) > shownFaults {
		lines = append(lines, fmt.Sprintf("and %d more", len(fs)-shownFaults))
	}
	return strings.Join(lines, "\n")
}

// Unwrap returns the faults.
func (fs Faults) Unwrap() []error {
	errs := make([]error, len(fs))
	for i, f := range fs {
		errs[i] = f
	}
	return errs
}

// Err returns the faults that are not warnings as an error, or nil if there
// are none.
func (fs Faults) Err() error {
	var errs Faults
	for _, f := range fs {
		if !f.Warning {
			errs = append(errs, f)
		}
	}
	if errs == nil {
		return nil
	}
	return errs
}

// As lets errors.As read a single fault as a list of one.
func (f *Fault) As(target any) bool {
	list, ok := target.(*Faults)
	if ok {
		*list = Faults{f}
	}
	return ok
}

// Faultf returns a fault with a formatted message.
func Faultf(code Code, format string, args ...any) *Fault {
	return &Fault{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Warningf is [Faultf] for a warning.
func Warningf(code Code, format string, args ...any) *Fault {
	return &Fault{Code: code, Message: fmt.Sprintf(format, args...), Warning: true}
}

// Limit returns the fault of having got more of something than most.
func Limit[N ~int | ~int64](what string, got, most N) *Fault {
	f := Faultf(ErrLimit, "%d %s are past the limit of %d", got, what, most)
	f.Got, f.Want = strconv.FormatInt(int64(got), 10), strconv.FormatInt(int64(most), 10)
	return f
}

// FaultsOf returns copies of the faults in err, for the caller to place. An
// error of another type becomes one fault with the code ErrInvalid.
func FaultsOf(err error) Faults {
	if err == nil {
		return nil
	}
	var list Faults
	if !errors.As(err, &list) {
		return Faults{Faultf(ErrInvalid, "%v", err)}
	}
	copies := make(Faults, len(list))
	for i, f := range list {
		g := *f
		copies[i] = &g
	}
	return copies
}

// FaultsIn is [FaultsOf], and names a file in each fault that names none.
func FaultsIn(file string, err error) Faults {
	faults := FaultsOf(err)
	for _, f := range faults {
		f.File = cmp.Or(f.File, file)
	}
	return faults
}

// InFile names the file in the faults of err. Other errors pass.
func InFile(file string, err error) error {
	if _, ok := errors.AsType[*Fault](err); ok {
		return FaultsIn(file, err)
	}
	return err
}

// AppendLoss adds the warning that a file cannot carry something. A loss that
// recurs is one warning, with all of its players.
func AppendLoss(warnings Faults, field, message string, players ...ID) Faults {
	at := slices.IndexFunc(warnings, func(f *Fault) bool { return f.Field == field && f.Message == message })
	if at < 0 {
		at = len(warnings)
		warnings = append(warnings, &Fault{Code: ErrUnsupported, Warning: true, Field: field, Message: message})
	}
	warnings[at].Players = append(warnings[at].Players, players...)
	return warnings
}
