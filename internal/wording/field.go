package wording

import (
	"regexp"
	"strconv"
	"strings"
)

// pathStep is one name of a path such as "Officials.Committee[2].Club", with its
// index or map key.
var pathStep = regexp.MustCompile(`([^.\[\]]*)(?:\[([^\]]*)\])?\.?`)

// field returns a fault's Field in the reader's words, with positions counted
// from 1. A name that has no entry is kept, so that nothing is lost.
func (s Speaker) field(path string) string {
	if s.English() || path == "" {
		return path
	}
	var parts []string
	for _, step := range pathStep.FindAllStringSubmatch(path, -1) {
		name, index := step[1], step[2]
		key := "field/" + name
		if !s.Has(key) || index != "" && !s.Has(key+"[]") {
			key = "field/" + strings.ToLower(strings.ReplaceAll(name, "_", ""))
		}
		position, err := strconv.Atoi(index)
		switch {
		case err == nil && s.Has(key+"[]"):
			name = s.Say(key+"[]", strconv.Itoa(position+1))
		case err == nil:
			name = strings.TrimSpace(s.sayOr(key, name) + " " + s.Say("field/nth", strconv.Itoa(position+1)))
		default:
			name = Cited(s.sayOr(key, s.Text(name)), s.Text(index))
		}
		parts = append(parts, name)
	}
	return strings.Join(parts, ", ")
}

func (s Speaker) sayOr(key, otherwise string) string {
	if s.Has(key) {
		return s.Say(key)
	}
	return otherwise
}
