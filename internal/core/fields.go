package core

import (
	"reflect"
	"slices"
	"strings"
)

// OtherFields returns the exported fields of a struct that are set, less those in
// a list of names with blanks between them. A writer names the fields that it has
// dealt with, so that one added later is reported as lost, and not dropped unseen.
func OtherFields[T any](value T, known string) []string {
	var others []string
	v, names := reflect.ValueOf(value), strings.Fields(known)
	for i := range v.NumField() {
		if field := v.Type().Field(i); field.IsExported() && !v.Field(i).IsZero() && !slices.Contains(names, field.Name) {
			others = append(others, field.Name)
		}
	}
	return others
}
