package core

import "reflect"

// Clone returns a copy of v that shares no slice, map or pointer with it. It
// follows the type, so a field that is added later is copied too. What an
// interface or an unexported field holds is not copied: those are the caller's
// own values, such as a pairer. v must hold no cycle.
func Clone[T any](v T) T {
	detach(reflect.ValueOf(&v).Elem())
	return v
}

// detach replaces each slice, map and pointer in v by a copy.
func detach(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				detach(field)
			}
		}
	case kind == reflect.Array:
		detachElements(v)
	case kind == reflect.Slice && !v.IsNil():
		list := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(list, v)
		detachElements(list)
		v.Set(list)
	case kind == reflect.Map && !v.IsNil():
		m := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			m.SetMapIndex(key, copyOf(value).Elem())
		}
		v.Set(m)
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(copyOf(v.Elem()))
	}
}

func detachElements(list reflect.Value) {
	for i := range list.Len() {
		detach(list.Index(i))
	}
}

// copyOf returns a pointer to a detached copy of v.
func copyOf(v reflect.Value) reflect.Value {
	p := reflect.New(v.Type())
	p.Elem().Set(v)
	detach(p.Elem())
	return p
}
