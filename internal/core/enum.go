package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

//go:generate go run ../cmd/enumgen ../..

// Enum gives the values 0, 1, 2... of a small integer type their stable names.
// For each package-level variable of this type, "go generate ./internal/core"
// writes the type's String, MarshalText and UnmarshalText into enum_gen.go.
type Enum[E ~uint8] struct {
	What  string // such as "outcome"
	Names []string
	Bare  bool // a value with no name prints as "7", and not as "outcome(7)"
}

// Valid reports whether v has a name.
func (e Enum[E]) Valid(v E) bool { return int(v) < len(e.Names) }

// Check reports whether v has a name, and adds a fault if not.
func (e Enum[E]) Check(c *Collector, field string, v E) bool {
	if !e.Valid(v) {
		c.Add(e.invalid(v).InField(field))
	}
	return e.Valid(v)
}

func (e Enum[E]) invalid(v E) *Fault {
	f := Faultf(ErrInvalid, "%d is no %s", uint8(v), e.What)
	f.Got, f.Want = strconv.Itoa(int(v)), "0.."+strconv.Itoa(len(e.Names)-1)
	return f
}

// String returns the name of v.
func (e Enum[E]) String(v E) string {
	switch {
	case e.Valid(v):
		return e.Names[v]
	case e.Bare:
		return strconv.Itoa(int(v))
	}
	return fmt.Sprintf("%s(%d)", e.What, uint8(v))
}

// Marshal returns the name of v, or a fault if it has none.
func (e Enum[E]) Marshal(v E) ([]byte, error) {
	if !e.Valid(v) {
		return nil, e.invalid(v)
	}
	return []byte(e.Names[v]), nil
}

// Unmarshal sets v to the value named text, or returns a fault that lists the
// names.
func (e Enum[E]) Unmarshal(v *E, text []byte) error {
	if i := slices.Index(e.Names, string(text)); i >= 0 {
		*v = E(i)
		return nil
	}
	names := strings.Join(e.Names, ", ")
	f := Faultf(ErrUnknownName, "%.40q is no %s; use one of %s", text, e.What, names)
	f.Got, f.Want = string(text), names
	return f
}
