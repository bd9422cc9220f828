package saved

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// shape is what the survey needs to know of a Go type. The zero value is a
// plain scalar.
type shape struct {
	kind   reflect.Kind // Struct, Map, Slice or Array
	fields []field      // of a struct
	inner  *shape       // of an element, or of a map's value
	cost   int64        // the bytes that an element or entry takes
	length int          // of an array
	reader reflect.Type // if it reads itself

	// The rest is for the quick reader.
	readsText     bool // reader does so with UnmarshalText
	quotesNumbers bool // a field has the option "string"
}

type field struct {
	name   string
	shape  *shape
	index  []int // for reflect.Value.FieldByIndex
	quoted bool
}

// knownShapes holds the *shape of each reflect.Type that shapeOf has been asked about.
var knownShapes sync.Map

func shapeOf(t reflect.Type) *shape {
	s, ok := knownShapes.Load(t)
	if !ok {
		s, _ = knownShapes.LoadOrStore(t, shapes{}.of(t))
	}
	return s.(*shape)
}

// shapes remembers the types seen, so that one may contain itself.
type shapes map[reflect.Type]*shape

func (seen shapes) of(t reflect.Type) *shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if s := seen[t]; s != nil {
		return s
	}
	s := &shape{}
	seen[t] = s
	if p := reflect.PointerTo(t); p.Implements(reflect.TypeFor[json.Unmarshaler]()) || p.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		s.reader, s.readsText = t, !p.Implements(reflect.TypeFor[json.Unmarshaler]())
		return s
	}
	switch t.Kind() {
	case reflect.Struct:
		s.kind, s.fields = reflect.Struct, seen.fields(t)
		s.quotesNumbers = slices.ContainsFunc(s.fields, func(f field) bool { return f.quoted })
	case reflect.Map:
		s.kind, s.inner, s.cost = reflect.Map, seen.of(t.Elem()), int64(t.Key().Size()+t.Elem().Size())
	case reflect.Slice:
		s.kind, s.inner, s.cost = reflect.Slice, seen.of(t.Elem()), int64(t.Elem().Size())
		if t.Elem().Kind() == reflect.Pointer {
			s.cost += int64(t.Elem().Elem().Size())
		}
	case reflect.Array:
		s.kind, s.inner, s.length = reflect.Array, seen.of(t.Elem()), t.Len()
	default: // a scalar
	}
	return s
}

// fields lists those of a struct by their JSON names. As in package json, one of
// an embedded struct gives way to one further out.
func (seen shapes) fields(t reflect.Type) []field {
	var list []field
	for queue := []reflect.StructField{{Type: t}}; len(queue) > 0; queue = queue[1:] {
		for f := range queue[0].Type.Fields() {
			f.Index = slices.Concat(queue[0].Index, f.Index)
			tag, options, _ := strings.Cut(f.Tag.Get("json"), ",")
			name := cmp.Or(tag, f.Name)
			switch {
			case f.Anonymous && tag == "" && f.Type.Kind() == reflect.Struct:
				queue = append(queue, f)
			case f.IsExported() && tag != "-" && !slices.ContainsFunc(list, func(g field) bool { return g.name == name }):
				list = append(list, field{name, seen.of(f.Type), f.Index, strings.Contains(options, "string")})
			}
		}
	}
	return list
}

// index finds a field as package json does, whatever the case of the key, or
// returns -1.
func (s *shape) index(key []byte) int {
	if i := s.exactIndex(key); i >= 0 {
		return i
	}
	return slices.IndexFunc(s.fields, func(f field) bool { return strings.EqualFold(f.name, string(key)) })
}

// exactIndex finds a field by its very name, or returns -1.
func (s *shape) exactIndex(key []byte) int {
	return slices.IndexFunc(s.fields, func(f field) bool { return f.name == string(key) })
}
