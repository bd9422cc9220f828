package fisc_test

import (
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/arbiter/arbiter/duplicate"
	"github.com/arbiter/arbiter/fisc"
	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

var english, catalan = language.English, language.Catalan

// translated fails unless each text is worded, and the two differ.
func translated(t *testing.T, code, inEnglish, inCatalan string) {
	t.Helper()
	bare := inCatalan == code || strings.HasPrefix(inCatalan, code+" ") || strings.HasSuffix(inCatalan, ": "+code) || strings.Contains(inCatalan, "("+code+")")
	if bare || inEnglish == inCatalan || strings.Contains(inEnglish+inCatalan, "%") {
		t.Errorf("%s reads %q and %q", code, inEnglish, inCatalan)
	}
}

func TestEveryFaultIsTranslated(t *testing.T) {
	for _, code := range testkit.Declared(t, "Err", "../fisc", "../internal/core", "../swiss", "../swiss/bracket", "../tiebreak", "../clock",
		"../duplicate", "../duplicate/board", "../duplicate/lexicon", "../duplicate/internal/spelling") {
		for _, f := range []fisc.Fault{{}, {Players: []fisc.ID{"A", "B"}}, {Players: []fisc.ID{"A"}, Got: "1", Want: "2"}} {
			f.Code = fisc.Code(code)
			translated(t, code, fisc.Describe(english, &f), fisc.Describe(catalan, &f))
		}
	}
}

func TestEveryNoteAndTermIsTranslated(t *testing.T) {
	check := func(code string, n swiss.Note) {
		n.Players = []fisc.ID{"A", "B"}
		translated(t, code, fisc.DescribeNote(english, n), fisc.DescribeNote(catalan, n))
	}
	for _, code := range append(testkit.Declared(t, "Note", "../swiss"), string(swiss.NoteRematch), string(swiss.NoteSecondBye), string(swiss.NoteColourClash)) {
		check(code, swiss.Note{Code: swiss.Code(code)})
	}
	for _, reason := range testkit.Declared(t, "Reason", "../swiss") {
		check(reason, swiss.Note{Code: swiss.NoteFloat, Reason: swiss.Reason(reason)})
		check(reason, swiss.Note{Code: swiss.NoteFloat, Reason: swiss.Reason(reason), Others: []fisc.ID{"C"}, Instead: "D"})
	}
	for _, reason := range testkit.Declared(t, "Reason", "../tiebreak") {
		e := tiebreak.Explanation{Value: tiebreak.Int(1), Terms: []tiebreak.Term{{Amount: tiebreak.Int(1), Reason: tiebreak.Reason(reason)}}}
		translated(t, reason, fisc.DescribeExplanation(english, e), fisc.DescribeExplanation(catalan, e))
	}
	for reason := rating.MarkedUnrated; second(reason.MarshalText()) == nil; reason++ {
		c := rating.Change{Skipped: reason}
		translated(t, reason.String(), fisc.DescribeChange(english, c), fisc.DescribeChange(catalan, c))
	}
	for ground := fisc.Waiting; second(ground.MarshalText()) == nil; ground++ {
		r := fisc.NoShowRuling{Ground: ground}
		translated(t, ground.String(), fisc.DescribeNoShow(english, r), fisc.DescribeNoShow(catalan, r))
	}
}

func TestDescribe(t *testing.T) {
	seat := faultless()
	seat.Officials.Committee[1].Seat = fisc.Directors
	for _, c := range []struct {
		fault *fisc.Fault
		want  string
	}{
		{nil, ""},
		{official.Check(seat)[0], "al comitè consultor hi falta un membre de la Comissió Tècnica (DOT 3.3)"},
		{&fisc.Fault{Code: swiss.ErrRematch, Message: "met", Players: []fisc.ID{"100%s", "B"}, File: "f.csv", Line: 1200, Column: 2, Round: 3, Warning: true},
			"avís: f.csv, línia 1200, columna 2, ronda 3: 100%s i B ja s'han enfrontat"},
		{&fisc.Fault{Code: swiss.ErrSyntax, Message: "a quote is open"}, "no es poden llegir les dades [en anglès: a quote is open]"},
		{&fisc.Fault{Code: "later", Message: "from a later release"}, "later [en anglès: from a later release]"},
		{&fisc.Fault{Code: fisc.ErrUnknownTile, Got: strings.Repeat("x", 99)}, `el joc no té cap fitxa "` + strings.Repeat("x", 60) + `…"`},
	} {
		equal(t, fisc.Describe(language.MustParse("ca-ES-valencia"), c.fault), c.want)
		if c.fault != nil && c.fault.Message != "" {
			equal(t, fisc.Describe(language.Spanish, c.fault), c.fault.Error())
		}
	}
	equal(t, len(message.DefaultCatalog.Languages()), 0)
}

func TestExplanationsInCatalan(t *testing.T) {
	equal(t, fisc.DescribeNote(catalan, swiss.Note{
		Code: swiss.NoteFloat, Reason: swiss.ReasonRematch, Players: []fisc.ID{"A"}, Instead: "B", Others: []fisc.ID{"C", "D"}, Score: 150,
	}), "A baixa del grup amb puntuació 1,5: A contra B obligaria a repetir una partida, com ara la que van jugar C i D")

	equal(t, fisc.DescribeExplanation(catalan, tiebreak.Explanation{TieBreak: "SB", Terms: []tiebreak.Term{{
		Round: 2, Opponent: "B", Amount: tiebreak.Ratio(5, 4), Raw: tiebreak.Int(2), Weight: tiebreak.Ratio(1, 2), Cut: true, Reason: tiebreak.ReasonAdjusted, Article: "16.3",
	}}}), "SB, Berger = sense valor\n  ronda 2 contra B: 1,25 (puntuació ajustada del rival; era 2; per 0,5; es descarta; 16.3)")

	update, err := official.Rate(nil, fisc.Campionat, []rating.Game{
		{Round: 1, First: "A", Second: "B", Ending: rating.Abandonment}, {Round: 2, First: "A", Second: "C", Ending: rating.Forfeit},
		{Round: 3, First: "A", Ending: rating.Bye},
	})
	ok(t, err)
	equal(t, fisc.DescribeChange(catalan, update.Changes[0]), `A: 1000 → 1015 (debut; K 30; resultat 1, esperat 0,5)
  ronda 1 contra B: +15 (escalafó 1000; resultat 1, esperat 0,5; absència prolongada)
  ronda 2 contra C: no puntua (incompareixença; compta com a partida)
  ronda 3: no puntua (bye; no compta com a partida)`)

	equal(t, fisc.DescribeNoShow(catalan, noShow(t, official, minute, never, 2*minute)), "B té el rellotge en marxa; hora límit: 10:16:00 (DOT 3.4.2.2)")
	equal(t, fisc.DescribeNoShow(catalan, noShow(t, official, never, 0, 20*minute)), "B guanya perquè A no s'ha presentat a temps (DOT 3.4.2.2)")

	for want, step := range map[string]duplicate.Step{
		"supera B per la millor posició núm. 2, 1 contra 3 (DOT 4.9.1)":                 {TieBreak: duplicate.BestPlaces, Nth: 2, Own: 1, Other: 3},
		"supera B per les jugades mestres igualades, 9 contra 7 (DOT 4.9.2)":            {TieBreak: duplicate.MostTops, Own: 9, Other: 7},
		"supera B per la millor jugada núm. 1, 90 contra 88 (DOT 4.9.3)":                {TieBreak: duplicate.BestMoves, Nth: 1, Own: 90, Other: 88},
		"empata amb B: per desempatar calen les puntuacions de cada jugada (DOT 4.9.2)": {TieBreak: duplicate.MostTops, Unknown: true},
	} {
		tie := duplicate.Tie{With: "B", Steps: []duplicate.Step{step}, Broken: !step.Unknown}
		equal(t, fisc.DescribeTie(catalan, tie), want)
		equal(t, fisc.DescribeTie(english, tie), tie.String())
	}
	equal(t, fisc.DescribeTie(catalan, duplicate.Tie{With: "B"}), "empata amb B")
}
