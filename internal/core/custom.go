package core

import "reflect"

// OfType returns those of a caller's custom values that are of one kind, such as
// the pairers.
func OfType[T, Any any](custom []Any) (list []T) {
	for _, c := range custom {
		if v, ok := any(c).(T); ok {
			list = append(list, v)
		}
	}
	return list
}

// PointsToNothing reports whether value is a nil pointer whose methods, those of the
// interface I, need a value. To call one would panic.
func PointsToNothing[I any](value I) bool {
	v := reflect.ValueOf(value)
	return v.Kind() == reflect.Pointer && v.IsNil() && v.Type().Elem().Implements(reflect.TypeFor[I]())
}
