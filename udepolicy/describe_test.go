package udepolicy

import (
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/arbiter/arbiter/internal/testkit"
	"github.com/arbiter/arbiter/internal/wording"
	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/tiebreak"
)

func wantWords(t *testing.T, key, text string) {
	t.Helper()
	if !wording.In(language.Spanish).Has(key) && !wording.In(language.Spanish).Has(strings.Replace(key, "/", "/UDE/", 1)) || text == "" || strings.Contains(text, "%") || strings.Contains(text, key) {
		t.Errorf("%s reads %q", key, text)
	}
}

func TestNoCodeIsMissed(t *testing.T) {
	for _, code := range testkit.Declared(t, "Err", "../udepolicy", "../swiss", "../swiss/bracket", "../tiebreak", "../internal/core") {
		for _, f := range []*Fault{{Code: Code(code)}, {Code: Code(code), Players: []ID{"a", "b"}, Got: "1", Want: "2"}} {
			english, spanish := Describe(language.English, f), Describe(language.Spanish, f)
			wantWords(t, "fault/"+code, english)
			wantWords(t, "fault/"+code, spanish)
			equal(t, code+" is translated", english != spanish, true)
		}
	}
	players := []ID{"a", "b"}
	waived := []string{string(swiss.NoteRematch), string(swiss.NoteSecondBye), string(swiss.NoteColourClash)}
	for _, code := range append(testkit.Declared(t, "Note", "../swiss"), waived...) {
		wantWords(t, "note/"+code, DescribeNote(language.Spanish, swiss.Note{Code: Code(code), Players: players}))
	}
	for _, reason := range testkit.Declared(t, "Reason", "../swiss") {
		for _, others := range [][]ID{nil, {"c"}} {
			note := swiss.Note{Code: swiss.NoteFloat, Reason: swiss.Reason(reason), Players: players, Others: others}
			wantWords(t, "reason/"+reason, DescribeNote(language.Spanish, note))
			equal(t, "English", DescribeNote(language.English, note), note.String())
		}
	}
	for _, reason := range testkit.Declared(t, "Reason", "../tiebreak") {
		for _, lang := range []language.Tag{language.English, language.Spanish} {
			wantWords(t, "term/"+reason, DescribeExplanation(lang, tiebreak.Explanation{Terms: []tiebreak.Term{{Reason: tiebreak.Reason(reason)}}}))
		}
	}
}

func TestTheGlobalCatalogIsLeftAlone(t *testing.T) {
	equal(t, "the global catalog", message.NewPrinter(language.Spanish).Sprintf("warning"), "warning")
}

func TestDescribe(t *testing.T) {
	var many []ID
	for _, letter := range "abcdefghijklmn" {
		many = append(many, ID(letter))
	}
	for want, f := range map[string]*Fault{
		"": nil,
		"aviso: r.csv, línea 1200, columna 2, ronda 3, resultado: 100%s cumple una suspensión (UDE 3)": {
			Code: ErrSuspended, Warning: true, Article: "UDE 3", Players: []ID{"100%s"}, File: "r.csv", Line: 1200, Column: 2, Round: 3, Field: "result",
		},
		"hay dos partidas en la mesa 4":                                              {Code: ErrInvalid, Message: "two games are at table 4"},
		"el valor 7 no es válido (se admite: entre 0 y 5)":                           {Code: ErrInvalid, Message: "7 is not valid; want 0..5", Got: "7", Want: "0..5"},
		"other [en inglés: something else]":                                          {Code: "other", Message: "something else"},
		"las reglas dan la ronda libre a a":                                          {Code: swiss.ErrDiffers, Players: many[:2]},
		"faltan los resultados de a, b, c, d, e, f, g, h, i, j, k, l y 2 más":        {Code: swiss.ErrOutstanding, Players: many},
		`"` + strings.Repeat("ñ", 60) + `…" no es un número de miembro de 9 dígitos`: {Code: ErrBadNumber, Got: strings.Repeat("ñ", 61), Want: "9"},
	} {
		equal(t, "text", Describe(language.Spanish, f), want)
	}
}

func TestSpanishIsForEveryVarietyOfIt(t *testing.T) {
	f := &Fault{Code: ErrRequired}
	for tag, want := range map[string]string{
		"es": "falta un valor", "es-AR": "falta un valor", "es-419": "falta un valor",
		"en-GB": "a value is needed", "ca": "a value is needed", "und": "a value is needed", "und-ES": "a value is needed",
	} {
		equal(t, tag, Describe(language.MustParse(tag), f), want)
	}
}

func TestDescribeNote(t *testing.T) {
	for want, note := range map[string]swiss.Note{
		"ana, con puntuación 1,5, baja para enfrentarse a leo: la otra opción dejaría a eva y max sin emparejamiento válido (X 1)": {
			Code: swiss.NotePairedDown, Reason: swiss.ReasonCompletion, Players: []ID{"ana", "leo"}, Others: []ID{"eva", "max"}, Score: 150, Article: "X 1",
		},
		"a baja del grupo con puntuación 0: a contra b obligaría a repetir una partida como la de c y d": {
			Code: swiss.NoteFloat, Reason: swiss.ReasonRematch, Players: []ID{"a"}, Instead: "b", Others: []ID{"c", "d"},
		},
		"new-code ana: new-reason": {Code: "new-code", Reason: "new-reason", Players: []ID{"ana"}},
	} {
		equal(t, "text", DescribeNote(language.Spanish, note), want)
	}
}

func TestScottsTieBreakIsExplained(t *testing.T) {
	why, err := standings(t, scott(t)).Explain("scott")
	ok(t, err)
	equal(t, "Spanish", DescribeExplanation(language.Spanish, why[0]), `OWL, suma de victorias/derrotas = 1 (UDE 24)
  ronda 2 contra second: -3 (elevado al mínimo; era -4)
  ronda 3 contra third: 0 (valor del oponente)
  ronda 4 contra fourth: 4 (valor del oponente)`)

	other := tiebreak.Explanation{TieBreak: "SB", Terms: []tiebreak.Term{
		{Amount: tiebreak.Ratio(5, 4), Weight: tiebreak.Ratio(1, 2), Cut: true, Reason: "mine", Article: "X 1"},
	}}
	equal(t, "English", DescribeExplanation(language.English, other), "SB = none\n  1.25 (mine; times 0.5; cut; X 1)")
	equal(t, "Spanish", DescribeExplanation(language.Spanish, other), "SB = sin valor\n  1,25 (mine; por 0,5; se descarta; X 1)")
}

func TestARatingChangeIsExplained(t *testing.T) {
	update, err := Official().Rate(nil, 10, []rating.Game{
		{Round: 1, First: "ana", Second: "leo", Ending: rating.Resignation}, {Round: 2, First: "ana", Ending: rating.Bye},
	})
	ok(t, err)
	equal(t, "Spanish", DescribeChange(language.Spanish, update.Changes[0]), `ana: 2500 → 2505 (debut; K 10; resultado 1, esperado 0,5)
  ronda 1 contra leo: +5 (puntuación 2500; resultado 1, esperado 0,5; concesión)
  ronda 2: no puntúa (ronda libre; no cuenta como partida)`)
}

func TestADeadEndWithNoPlayersIsAWholeSentence(t *testing.T) {
	equal(t, "Spanish", Describe(language.Spanish, &Fault{Code: swiss.ErrDeadEnd}), "no existe ningún emparejamiento válido")
}

func TestALookAheadInDoubtClaimsNoProof(t *testing.T) {
	note := swiss.Note{Code: swiss.NoteLookAhead, Reason: swiss.ReasonSearchLimit}
	equal(t, "Spanish", DescribeNote(language.Spanish, note), "puede haber un emparejamiento mejor: la búsqueda de las rondas posteriores llegó a su límite")
}
