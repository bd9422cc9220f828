package forms

import (
	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/internal/wording"
)

// wordsIn returns the text for an Options.Language.
func wordsIn(lang language.Tag) *words {
	switch {
	case lang.IsRoot(), wording.Is(lang, language.Catalan):
		return catalan()
	case wording.Is(lang, language.Spanish):
		return spanish()
	}
	return english()
}
