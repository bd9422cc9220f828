// Package rulebook is the plumbing that packages udepolicy and fisc share: lists
// of faults that cite articles, and the wording of notes, tie-breaks and rating
// changes. It reaches the engines only through their exported API, so it gives a
// rulebook no access that one written elsewhere would lack.
package rulebook

import (
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

// Speaker words the engines' explanations, besides faults.
type Speaker struct{ wording.Speaker }

// Note returns a note of a pairing. A code or reason that is not known is given
// as it is.
func (s Speaker) Note(n swiss.Note) string {
	if s.English() {
		n.Players, n.Others, n.Instead = s.named(n.Players), s.named(n.Others), swiss.ID(s.Name(n.Instead))
		return n.String()
	}
	a, b := s.firstTwo(n.Players)
	text := strings.TrimSpace(string(n.Code) + " " + s.Players(n.Players))
	key := "note/" + string(n.Code)
	if own := key + "/" + string(n.Reason); s.Has(own) {
		key = own // the reason changes what the note says
	}
	if s.Has(key) {
		text = s.Say(key, a, b, s.Decimal(n.Score.String()))
	}
	if n.Reason != "" {
		text = wording.Labelled(text, s.reason(n))
	}
	return wording.Cited(text, n.Article)
}

func (s Speaker) reason(n swiss.Note) string {
	key := "reason/" + string(n.Reason)
	if !s.Has(key) {
		return string(n.Reason)
	}
	if len(n.Others) > 0 && s.Has(key+"/others") {
		key += "/others"
	}
	otherwise := s.Say("other-choice")
	if a, _ := s.firstTwo(n.Players); n.Instead != "" {
		otherwise = s.Say("against", a, s.Name(n.Instead))
	}
	return s.Say(key, s.Players(n.Others), otherwise)
}

// Explanation returns a tie-break's value and then its terms, one a line.
func (s Speaker) Explanation(e tiebreak.Explanation) string {
	name := e.TieBreak
	if key := "tiebreak/" + s.Book + "/" + name; s.Has(key) {
		name += ", " + s.Say(key)
	}
	lines := []string{wording.Cited(name+" = "+s.value(e.Value), e.Article)}
	for _, t := range e.Terms {
		lines = append(lines, s.term(t))
	}
	return strings.Join(lines, "\n  ")
}

func (s Speaker) term(t tiebreak.Term) string {
	place := s.AppendNumber(s.AppendNumber(nil, "round", t.Round), "board", t.Board)
	if t.Opponent != "" {
		place = append(place, s.Say("opponent", s.Name(t.Opponent)))
	}
	var notes []string
	if t.Reason != "" {
		notes = append(notes, s.sayOr("term", string(t.Reason)))
	}
	if t.Raw.Defined() {
		notes = append(notes, s.Say("raw", s.value(t.Raw)))
	}
	if t.Weight.Defined() {
		notes = append(notes, s.Say("weight", s.value(t.Weight)))
	}
	if t.Cut {
		notes = append(notes, s.Say("cut"))
	}
	if t.Article != "" {
		notes = append(notes, t.Article)
	}
	return wording.Cited(wording.Labelled(strings.Join(place, " "), s.value(t.Amount)), strings.Join(notes, "; "))
}

func (s Speaker) value(v tiebreak.Value) string {
	if !v.Defined() {
		return s.Say("undefined")
	}
	return s.Decimal(v.String())
}

func (s Speaker) firstTwo(ids []swiss.ID) (a, b string) {
	var two [2]swiss.ID
	copy(two[:], ids)
	return s.Name(two[0]), s.Name(two[1])
}

// named returns the IDs with each player's name in place of theirs.
func (s Speaker) named(ids []swiss.ID) []swiss.ID {
	ids = slices.Clone(ids)
	for i, id := range ids {
		ids[i] = swiss.ID(s.Name(id))
	}
	return ids
}

// sayOr returns the text of a name within a family of keys, or else the name.
func (s Speaker) sayOr(family, name string) string {
	if key := family + "/" + name; s.Has(key) {
		return s.Say(key)
	}
	return name
}
