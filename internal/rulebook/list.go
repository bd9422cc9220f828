package rulebook

import (
	"strconv"
	"strings"
	"time"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/swiss"
)

// errRequired is exported by each rulebook as ErrRequired.
const errRequired swiss.Code = "required"

// maxDuration keeps any sum of a few durations from overflowing.
const maxDuration = 365 * 24 * time.Hour

// Source is an empty type that stands for a rulebook.
type Source interface {
	// Name returns the name by which it is cited, such as "DOT".
	Name() string
}

// List is the collector of a rulebook; nil is no fault. It takes each message from
// package wording, so that each language can say all that English says.
type List[S Source] core.Collector

// Add appends a fault, which cites an article unless that is empty.
func (l *List[S]) Add(article string, f swiss.Fault) {
	var source S
	if article != "" {
		f.Article = source.Name() + " " + article
	}
	f.Message = wording.Speaker{}.Cause(&f)
	*l = append(*l, &f)
}

// Count adds a fault about two numbers.
func (l *List[S]) Count(article string, f swiss.Fault, got, want int) {
	f.Got, f.Want = strconv.Itoa(got), strconv.Itoa(want)
	l.Add(article, f)
}

// Limit adds the fault of input past a stated limit.
func (l *List[S]) Limit(field string, got, most int) {
	l.Count("", swiss.Fault{Code: swiss.ErrLimit, Field: field}, got, most)
}

// Invalid adds the fault of a value. What is wanted is given in symbols, which
// need no translation.
func (l *List[S]) Invalid(field, got, want string) {
	l.Add("", swiss.Fault{Code: swiss.ErrInvalid, Field: field, Got: got, Want: want})
}

// Required adds the fault of a value that is missing.
func (l *List[S]) Required(field string) { l.Add("", swiss.Fault{Code: errRequired, Field: field}) }

// Within adds a fault unless least <= got <= most, and reports whether it is so.
func (l *List[S]) Within(field string, got, least, most int) bool {
	ok := least <= got && got <= most
	if !ok {
		l.Invalid(field, strconv.Itoa(got), strconv.Itoa(least)+".."+strconv.Itoa(most))
	}
	return ok
}

// Known adds a fault unless v is a value of its enum, and reports whether it is.
func Known[S Source, E ~uint8](l *List[S], field string, enum core.Enum[E], v E) bool {
	return l.Within(field, int(v), 0, len(enum.Names)-1)
}

// Duration adds a fault unless d is from nothing to a year.
func (l *List[S]) Duration(field string, d time.Duration) {
	if d < 0 || d > maxDuration {
		l.Invalid(field, d.String(), "0s.."+maxDuration.String())
	}
}

// Opponents adds a fault unless a and b are two players.
func (l *List[S]) Opponents(fieldA string, a swiss.ID, fieldB string, b swiss.ID) {
	if a == "" {
		l.Required(fieldA)
	}
	if b == "" {
		l.Required(fieldB)
	} else if a == b {
		l.Add("", swiss.Fault{Code: swiss.ErrRepeatedPlayer, Field: fieldB, Players: []swiss.ID{b}})
	}
}

// Nest adds the faults of another package's error, placed within a field. An
// error of any other type becomes one fault.
func (l *List[S]) Nest(field string, err error) { (*core.Collector)(l).Nest(field, err) }

// Soften turns an unofficial event's breaches of the rulebook into warnings, and
// leaves the faults of input.
func (l *List[S]) Soften(unofficial bool) {
	var source S
	for _, f := range *l {
		f.Warning = f.Warning || unofficial && strings.HasPrefix(f.Article, source.Name()+" ")
	}
}

// Err returns the faults that are not warnings, or nil.
func (l List[S]) Err() error { return core.Collector(l).Err() }

// Indexed returns the path of an element of a field.
func Indexed(field string, i int) string { return field + "[" + strconv.Itoa(i) + "]" }
