package udepolicy

import (
	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/internal/rulebook"
	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Describer words faults and explanations for people. The zero value speaks
// English and shows IDs. The wording may change.
type Describer struct {
	// Language is any variety of Catalan or Spanish; any other gives English.
	Language language.Tag
	// Names, unless nil, gives the name to show for an ID. Where it returns "",
	// the ID is shown.
	Names func(ID) string
}

func (d Describer) speaker() rulebook.Speaker {
	s := wording.In(d.Language)
	s.Names, s.Book = d.Names, book{}.Name()
	return rulebook.Speaker{Speaker: s}
}

// Fault returns a fault of any package of the library, with its place and its
// article. If it is one that only a program can cause, or is the caller's own,
// its message may follow in English, so that nothing is lost. Nil gives "".
func (d Describer) Fault(f *Fault) string { return d.speaker().Fault(f) }

// Faults returns every fault of an error, one a line. Nil gives "".
func (d Describer) Faults(err error) string { return d.speaker().Error(err) }

// Note returns a note of a pairing. A code or reason that is not known is given
// as it is.
func (d Describer) Note(n swiss.Note) string { return d.speaker().Note(n) }

// Explanation returns a tie-break's value and then its terms, one a line. The
// three of section 24 are given their titles.
func (d Describer) Explanation(e tiebreak.Explanation) string { return d.speaker().Explanation(e) }

// Change returns a change of rating and then each game's share of it, one a line.
// Figures are shown to two decimals.
func (d Describer) Change(c rating.Change) string { return d.speaker().Change(c) }

// bilingual returns the describer of the functions below.
func bilingual(lang language.Tag) Describer {
	if wording.Is(lang, language.Spanish) {
		return Describer{Language: lang}
	}
	return Describer{}
}

// Describe is [Describer.Fault] in Spanish for any variety of Spanish, and else
// in English.
func Describe(lang language.Tag, f *Fault) string { return bilingual(lang).Fault(f) }

// DescribeNote is [Describer.Note] in a language, as [Describe] takes it.
func DescribeNote(lang language.Tag, n swiss.Note) string { return bilingual(lang).Note(n) }

// DescribeExplanation is [Describer.Explanation] in a language, as [Describe]
// takes it.
func DescribeExplanation(lang language.Tag, e tiebreak.Explanation) string {
	return bilingual(lang).Explanation(e)
}

// DescribeChange is [Describer.Change] in a language, as [Describe] takes it.
func DescribeChange(lang language.Tag, c rating.Change) string { return bilingual(lang).Change(c) }
