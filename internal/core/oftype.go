package core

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
