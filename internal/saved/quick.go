package saved

import (
	"encoding"
	"encoding/json"
	"math"
	"reflect"

	"github.com/arbiter/arbiter/internal/core"
)

// mostQuickBytes bounds the files that the quick reader takes. If it gives up late,
// all that it has read is garbage beside what Strict reads.
const mostQuickBytes = 64 << 20

// quickReader reads JSON in one pass, several times as fast as the survey and
// package json together. It knows only what our own writers write: keys in their
// own case, whole numbers and no null. At anything else, right or wrong, it gives
// up, and [Strict] reads the file afresh. So it never has to word a fault, and is
// right so long as whatever it does accept means the same to Strict.
type quickReader struct {
	data   []byte
	at     int
	memory int64 // taken by lists so far, counted as the survey does
}

// readQuickly fills the zero value behind a pointer, or leaves it zero and returns false.
func readQuickly(data []byte, pointer reflect.Value) bool {
	r, target := quickReader{data: data}, pointer.Elem()
	if len(data) > mostQuickBytes || !target.IsZero() {
		return false
	}
	if s := shapeOf(pointer.Type()); s.reader == nil && r.value(s, target) && r.peek() == 0 && r.at == len(data) {
		return true
	}
	target.SetZero()
	return false
}

// peek passes over space and returns the next byte, or 0 at the end.
func (r *quickReader) peek() byte {
	for ; r.at < len(r.data); r.at++ {
		if c := r.data[r.at]; c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

func (r *quickReader) take(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.at++
	return true
}

func (r *quickReader) value(s *shape, v reflect.Value) bool {
	if s.reader != nil && !s.readsText || s.quotesNumbers || v.Kind() == reflect.Pointer || v.Kind() == reflect.Map {
		return r.delegate(v)
	}
	if s.readsText {
		text, ok := r.text()
		return ok && v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText(text) == nil
	}
	switch v.Kind() {
	case reflect.Struct:
		return r.object(s, v)
	case reflect.Slice, reflect.Array:
		return r.list(s, v)
	case reflect.String:
		text, ok := r.text()
		v.SetString(string(text))
		return ok
	case reflect.Bool:
		r.peek()
		v.SetBool(true) // false is left out
		r.at += len("true")
		return r.at <= len(r.data) && string(r.data[r.at-len("true"):r.at]) == "true"
	case reflect.Int, reflect.Uint8:
		return r.integer(v)
	default:
		return r.delegate(v)
	}
}

func (r *quickReader) object(s *shape, v reflect.Value) bool {
	if !r.take('{') {
		return false
	}
	var seen uint64 // a bit for each field
	for !r.take('}') {
		if seen != 0 && !r.take(',') {
			return false
		}
		key, ok := r.text()
		i := s.exactIndex(key)
		if !ok || i < 0 || i >= 64 || seen&(1<<i) != 0 {
			return false
		}
		seen |= 1 << i
		if f := &s.fields[i]; !r.take(':') || !r.value(f.shape, v.FieldByIndex(f.index)) {
			return false
		}
	}
	return true
}

func (r *quickReader) list(s *shape, v reflect.Value) bool {
	if r.peek() != '[' {
		return false
	}
	end, commas := r.skim()
	length := commas + 1
	if s.kind == reflect.Slice && r.affords(int64(length)*s.cost, end) {
		v.Grow(length)
		v.SetLen(length)
	}
	if v.Len() != length {
		return false
	}
	before := byte('[')
	for i := range length {
		if !r.take(before) || !r.affords(s.cost, r.at) {
			return false
		}
		r.memory, before = r.memory+s.cost, ','
		if !r.value(s.inner, v.Index(i)) {
			return false
		}
	}
	return r.take(']')
}

// affords reports whether the survey would allow more memory at an offset.
func (r *quickReader) affords(more int64, offset int) bool {
	return r.memory+more <= freeBytes+bytesPerByte*int64(offset)
}

// skim returns where the next value ends, and the commas between its own members,
// without judging its syntax. The end is 0 if it has none, or nests so deep that
// the limit on nesting might depend on where the value itself lies.
func (r *quickReader) skim() (end, commas int) {
	for i, depth := r.at, 0; i < len(r.data) && depth < core.MaxNesting/2; i++ {
		switch r.data[i] {
		case '"':
			i = endOfString(r.data, i)
		case '{', '[':
			depth++
		case '}', ']':
			if depth == 0 {
				return i, commas
			}
			depth--
		case ',':
			if depth == 0 {
				return i, commas
			}
			if depth == 1 {
				commas++
			}
		}
	}
	return 0, 0
}

// text reads a string.
func (r *quickReader) text() ([]byte, bool) {
	if !r.take('"') {
		return nil, false
	}
	start := r.at
	for i, c := range r.data[start:] {
		switch {
		case c == '"':
			r.at = start + i + 1
			return r.data[start : start+i], true
		case c == '\\' || c < ' ':
			var unescaped string
			r.at = endOfString(r.data, start-1) + 1
			err := json.Unmarshal(r.data[start-1:r.at], &unescaped)
			return []byte(unescaped), err == nil
		}
	}
	return nil, false
}

// integer reads up to nine digits, which fit any int.
func (r *quickReader) integer(v reflect.Value) bool {
	sign, n := int64(1), int64(0)
	if r.take('-') {
		sign = -1
	}
	start := r.at
	for ; r.at < len(r.data) && r.at < start+9 && '0' <= r.data[r.at] && r.data[r.at] <= '9'; r.at++ {
		n = 10*n + int64(r.data[r.at]-'0')
	}
	if digits := r.at - start; digits == 0 || digits > 1 && r.data[start] == '0' {
		return false
	}
	if v.CanInt() {
		v.SetInt(sign * n)
		return true
	}
	v.SetUint(uint64(n))
	return sign > 0 && n <= math.MaxUint8
}

// delegate has Strict read the next value alone.
func (r *quickReader) delegate(v reflect.Value) bool {
	start := r.at
	r.at, _ = r.skim()
	return r.at > start && Strict(r.data[start:r.at], v.Addr().Interface()) == nil
}
