package core

import "reflect"

// Clone returns a copy of v that shares no slice, map or pointer with it. It
// follows the type, so a field that is added later is copied too. What an
// interface or an unexported field holds is not copied: those are the caller's
// own values, such as a pairer. v must hold no cycle.
func Clone[T any](v T) T {
	cloner{}.detach(reflect.ValueOf(&v).Elem())
	return v
}

// CloneCompact is [Clone], but makes each empty slice and map nil, so that a value
// equals its saved and reloaded self.
func CloneCompact[T any](v T) T {
	cloner{compact: true}.detach(reflect.ValueOf(&v).Elem())
	return v
}

type cloner struct{ compact bool }

// detach replaces each slice, map and pointer in v by a copy.
func (c cloner) detach(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				c.detach(field)
			}
		}
	case kind == reflect.Array:
		c.detachElements(v)
	case c.compact && (kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0:
		v.SetZero()
	case kind == reflect.Slice && !v.IsNil():
		list := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(list, v)
		c.detachElements(list)
		v.Set(list)
	case kind == reflect.Map && !v.IsNil():
		m := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			m.SetMapIndex(key, c.copyOf(value).Elem())
		}
		v.Set(m)
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(c.copyOf(v.Elem()))
	}
}

func (c cloner) detachElements(list reflect.Value) {
	for i := range list.Len() {
		c.detach(list.Index(i))
	}
}

// copyOf returns a pointer to a detached copy of v.
func (c cloner) copyOf(v reflect.Value) reflect.Value {
	p := reflect.New(v.Type())
	p.Elem().Set(v)
	c.detach(p.Elem())
	return p
}
