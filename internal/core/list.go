package core

import "iter"

// IDs returns the player of each item of a list, in its order.
func IDs[T any](list []T, player func(T) ID) []ID {
	ids := make([]ID, len(list))
	for i, item := range list {
		ids[i] = player(item)
	}
	return ids
}

// Set returns the items of a list as a set.
func Set[T comparable](list []T) map[T]bool {
	set := make(map[T]bool, len(list))
	for _, item := range list {
		set[item] = true
	}
	return set
}

// Runs yields each run of a sorted list whose items compare as equal, such as the
// players who share a place, and the index at which it starts.
func Runs[T any](list []T, compare func(a, b T) int) iter.Seq2[int, []T] {
	return func(yield func(int, []T) bool) {
		for start, end := 0, 0; start < len(list); start = end {
			for end < len(list) && compare(list[start], list[end]) == 0 {
				end++
			}
			if !yield(start, list[start:end]) {
				return
			}
		}
	}
}
