package fisc

import (
	"strconv"
	"time"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/duplicate"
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
// federation's own tie-breaks are given their titles.
func (d Describer) Explanation(e tiebreak.Explanation) string { return d.speaker().Explanation(e) }

// Change returns a change of rating and then each game's share of it, one a line.
// Figures are shown to two decimals.
func (d Describer) Change(c rating.Change) string { return d.speaker().Change(c) }

// Tie returns what parted two players of a duplicate championship (4.9).
func (d Describer) Tie(t duplicate.Tie) string {
	s := d.speaker()
	t.With = ID(s.Name(t.With))
	if s.English() {
		return t.String()
	}
	var last duplicate.Step
	if len(t.Steps) > 0 {
		last = t.Steps[len(t.Steps)-1]
	}
	key := "tie/" + last.TieBreak.String()
	switch {
	case last.Unknown:
		key = "tie/unknown"
	case !t.Broken || !s.Has(key):
		return s.Say("tie/level", string(t.With))
	}
	return wording.Cited(s.Say(key, string(t.With), strconv.Itoa(last.Own), strconv.Itoa(last.Other), strconv.Itoa(last.Nth)), last.TieBreak.Article())
}

// NoShow returns a ruling of [Policy.NoShow].
func (d Describer) NoShow(r NoShowRuling) string {
	s := d.speaker()
	key := "ground/" + r.Ground.String()
	if !s.Has(key) {
		return r.Ground.String()
	}
	winner, loser := r.Result.First, r.Result.Second
	if r.Result.Winner == loser {
		winner, loser = loser, winner
	}
	end := r.Until.Add(time.Nanosecond) // the wait is up just after its last instant
	text := s.Say(key, s.Name(winner), s.Name(loser), s.Name(r.Awaited), end.Format(time.TimeOnly))
	return wording.Cited(text, article("3.4.2.2"))
}

// bilingual returns the describer of the functions below.
func bilingual(lang language.Tag) Describer {
	if wording.Is(lang, language.Catalan) {
		return Describer{Language: lang}
	}
	return Describer{}
}

// Describe is [Describer.Fault] in Catalan for any variety of Catalan, and else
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

// DescribeTie is [Describer.Tie] in a language, as [Describe] takes it.
func DescribeTie(lang language.Tag, t duplicate.Tie) string { return bilingual(lang).Tie(t) }

// DescribeNoShow is [Describer.NoShow] in a language, as [Describe] takes it.
func DescribeNoShow(lang language.Tag, r NoShowRuling) string { return bilingual(lang).NoShow(r) }
