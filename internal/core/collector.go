package core

import (
	"fmt"
	"math"
	"strconv"
	"time"
)

// Collector gathers the faults of a check, so that all are reported and not
// only the first. The nil Collector has none, and is ready for use.
type Collector []*Fault

// Add appends faults, and passes over the nil of a check that found none.
func (c *Collector) Add(faults ...*Fault) {
	for _, f := range faults {
		if f != nil {
			*c = append(*c, f)
		}
	}
}

// Addf appends a fault of a field, with a formatted message.
func (c *Collector) Addf(code Code, field, format string, args ...any) {
	c.Add(Faultf(code, format, args...).InField(field))
}

// Nest appends copies of the faults in err, placed within a field. An error of
// another type becomes one fault.
func (c *Collector) Nest(field string, err error) {
	for _, f := range FaultsOf(err) {
		f.Field = Subfield(field, f.Field)
		c.Add(f)
	}
}

// Count reports whether there are enough of something and not too many. If not,
// it adds a fault: [ErrInvalid] for too few and [ErrLimit] for too many.
func (c *Collector) Count(field, what string, got, least, most int) bool {
	switch {
	case got < least:
		f := Faultf(ErrInvalid, "the number of %s is %d, and must be at least %d", what, got, least)
		f.Field, f.Got, f.Want = field, strconv.Itoa(got), strconv.Itoa(least)
		c.Add(f)
	case got > most:
		c.Add(Limit(what, got, most).InField(field))
	}
	return least <= got && got <= most
}

// ID adds the fault that [CheckID] finds, if any.
func (c *Collector) ID(field string, id ID) {
	if f := CheckID(id); f != nil {
		c.Add(f.InField(field))
	}
}

// Err returns the faults that are not warnings as [Faults], or nil.
func (c Collector) Err() error { return Faults(c).Err() }

// Within reports whether v is from least to most, and adds a fault if not. NaN
// is in no range.
func Within[N int | float64 | time.Duration](c *Collector, field string, v, least, most N) bool {
	if v >= least && v <= most {
		return true
	}
	got, want := figure(v), figure(least)+" to "+figure(most)
	f := Faultf(ErrInvalid, "%s is outside %s", got, want)
	f.Field, f.Got, f.Want = field, got, want
	c.Add(f)
	return false
}

// figure writes a number as fmt does, but a million as 1000000.
func figure[N int | float64 | time.Duration](n N) string {
	if x, ok := any(n).(float64); ok && math.Abs(x) >= 1 && math.Abs(x) < 1e12 {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return fmt.Sprint(n)
}

// Subfield joins the two parts of a path, either of which may be empty.
func Subfield(outer, inner string) string {
	if outer == "" || inner == "" {
		return outer + inner
	}
	return outer + "." + inner
}
