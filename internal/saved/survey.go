package saved

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"github.com/arbiter/arbiter/internal/core"
)

// The lists and maps of a file may take freeBytes of memory, and bytesPerByte
// more for each byte of it, up to mostBytes. Our densest list, of players with
// nothing but an ID, takes ten; one of "{}" or "0" would take forty or more.
const (
	freeBytes    = 1 << 20
	bytesPerByte = 16
	mostBytes    = 4 * core.MaxFileBytes
)

// frame is an object or list that the survey is in.
type frame struct {
	shape  *shape
	object bool
	count  int             // of the members that have begun
	value  *shape          // of the current member
	fields []int           // those of a struct seen so far
	keys   map[string]bool // those of a map
}

type surveyor struct {
	stack  [core.MaxNesting + 1]frame // the first holds the whole value
	depth  int
	memory int64
	opaque shape
	root   reflect.Value // what the JSON is meant for
	probe  bool          // try each scalar on the type that reads it
	// lost is the first thing that package json would drop without a word. The
	// survey goes on past it, since a limit matters more.
	lost   *core.Fault
	lostAt int
}

// survey is a first pass over JSON that is meant for a pointer. It applies the
// limits before package json allocates anything, and finds what that would let
// through: a repeated key, and a list of the wrong length for an array.
// With probe it also finds the first scalar that its own type refuses, for which
// package json gives no place.
// It makes room for the outermost lists, which would take three times their
// size if they had to grow.
func survey(data []byte, pointer reflect.Value, probe bool) *core.Fault {
	s := surveyor{root: pointer.Elem(), probe: probe}
	s.stack[0].value = shapeOf(pointer.Type())
	expected := false   // the next token begins a member
	afterColon := false // the next token begins a member's value
	for i := 0; i < len(data); i++ {
		c, start := data[i], i
		if c <= ' ' {
			continue
		}
		if c == '"' {
			i = endOfString(data, i)
		}
		var fault *core.Fault
		if expected && c != ']' && c != '}' {
			fault = s.member(data[start:i+1], start)
		}
		if s.probe && (afterColon || expected && !s.stack[s.depth].object) && fault == nil {
			fault = s.try(data[start:])
		}
		afterColon = c == ':'
		switch expected = c == ',' || c == '[' || c == '{'; {
		case fault != nil:
		case c == '[' || c == '{':
			fault = s.open(c == '{')
		case (c == ']' || c == '}') && s.depth > 0:
			s.close(start)
		}
		if fault != nil {
			return fault.At(position(data, int64(start)+1))
		}
	}
	if s.lost != nil {
		return s.lost.At(position(data, int64(s.lostAt)+1))
	}
	return nil
}

// endOfString returns the index of the quote that closes the one at i, or else
// of the last byte.
func endOfString(data []byte, i int) int {
	for i++; i < len(data) && data[i] != '"'; i++ {
		if data[i] == '\\' {
			i++
		}
	}
	return min(i, len(data)-1)
}

func (s *surveyor) open(object bool) *core.Fault {
	if s.depth == core.MaxNesting {
		return core.Limit("levels of nesting", s.depth+1, core.MaxNesting)
	}
	inner := s.stack[s.depth].value
	if object != (inner.kind == reflect.Struct || inner.kind == reflect.Map) {
		inner = &s.opaque // package json skips it
	}
	s.depth++
	f := &s.stack[s.depth]
	*f = frame{shape: inner, object: object, value: &s.opaque, fields: f.fields[:0]}
	return nil
}

func (s *surveyor) close(offset int) {
	switch f, outer := &s.stack[s.depth], &s.stack[1]; {
	case f.shape.kind == reflect.Array && f.count != f.shape.length:
		s.lose(offset, "this list needs %d values, and has %d", f.shape.length, f.count)
	case f.shape.kind == reflect.Slice && s.depth == 2 && len(outer.fields) > 0 && s.lost == nil && !s.probe:
		last := outer.shape.fields[outer.fields[len(outer.fields)-1]]
		if list := s.root.FieldByIndex(last.index); list.Kind() == reflect.Slice {
			list.Grow(f.count)
		}
	}
	s.depth--
}

// member notes the first token of an element or entry.
func (s *surveyor) member(token []byte, offset int) *core.Fault {
	if s.depth == 0 {
		return nil
	}
	f := &s.stack[s.depth]
	f.count++
	s.memory += f.shape.cost
	if most := min(freeBytes+bytesPerByte*int64(offset), mostBytes); s.memory > most {
		return core.Limit("or more bytes of memory for the lists up to here", s.memory, most)
	}
	if f.value = f.shape.inner; f.value == nil {
		f.value = &s.opaque
	}
	if f.object && f.shape.kind != reflect.Invalid {
		if key := unquote(token); !f.enter(key) {
			s.lose(offset, "the key %.40q stands twice in one object", key)
		}
	}
	return nil
}

// try returns the fault of the scalar at the start of rest, if its type finds one.
func (s *surveyor) try(rest []byte) *core.Fault {
	t := s.stack[s.depth].value.reader
	if t == nil || rest[0] == '{' || rest[0] == '[' {
		return nil
	}
	f, _ := errors.AsType[*core.Fault](json.NewDecoder(bytes.NewReader(rest)).Decode(reflect.New(t).Interface()))
	return f
}

// enter reports whether a key is new to an object.
func (f *frame) enter(key []byte) bool {
	if f.shape.kind == reflect.Map {
		if f.keys == nil {
			f.keys = map[string]bool{}
		}
		seen := f.keys[string(key)]
		f.keys[string(key)] = true
		return !seen
	}
	i := f.shape.index(key)
	if i < 0 {
		return true // package json refuses it
	}
	if f.value = f.shape.fields[i].shape; slices.Contains(f.fields, i) {
		return false
	}
	f.fields = append(f.fields, i)
	return true
}

func (s *surveyor) lose(offset int, format string, args ...any) {
	if s.lost == nil {
		s.lost, s.lostAt = core.Faultf(core.ErrSyntax, format, args...), offset
	}
}

func unquote(token []byte) []byte {
	if len(token) >= 2 && bytes.IndexByte(token, '\\') < 0 {
		return token[1 : len(token)-1]
	}
	var key string
	_ = json.Unmarshal(token, &key) // bad syntax is for the second pass
	return []byte(key)
}
