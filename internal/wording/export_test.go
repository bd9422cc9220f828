package wording

import "github.com/arbiter/arbiter/internal/core"

// Recognised reports whether a fault's message has an entry.
func Recognised(f *core.Fault) bool {
	_, ok := Speaker{}.recognise(f.Message, f.Players)
	return ok
}
