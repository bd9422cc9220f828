package wording

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/arbiter/arbiter/internal/core"
)

var ca, es = In(language.Catalan), In(language.LatinAmericanSpanish)

func ids(list ...core.ID) []core.ID { return list }

func same(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAConjunctionFitsTheNextName(t *testing.T) {
	for name, want := range map[core.ID]string{
		"Isabel": "e", "isabel": "e", "Íñigo": "e", "Hilario": "e", "Yvonne": "e", "I": "e",
		"Yolanda": "y", "Hierro": "y", "Iolanda": "y", "Hugo": "y", "Eva": "y",
	} {
		same(t, es.Players(ids("Ana", name)), fmt.Sprintf("Ana %s %s", want, name))
		same(t, es.Text(fmt.Sprintf("Ana and %s have met", name)), fmt.Sprintf("Ana %s %s ya se han enfrentado", want, name))
		same(t, ca.Players(ids("Ana", name)), fmt.Sprintf("Ana i %s", name))
	}
	for name, want := range map[string]string{"Anna": "d'Anna", "Helena": "d'Helena", "Isabel": "d'Isabel", "Iolanda": "de Iolanda", "Pau": "de Pau"} {
		same(t, ca.Text("the total of "+name), "el total "+want)
	}
	same(t, fitted(spanish, "7 o ", "8"), "7 u ")
	same(t, fitted(spanish, "el rey ", "Isidro"), "el rey ")
}

func TestValuesReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"7h30m0s": "7 h 30 min", "0s": "0 s", "-1.5s": "-1,5 s", "0": "0", "2.5": "2,5", "2026-03-01": "1/3/2026",
		"2026-03-01T10:05:00+01:00": "1/3/2026, 10:05 h", "≥ 2026-03-01T10:00:30Z": "com a mínim 1/3/2026, 10:00:30 h",
		"0s..8760h0m0s": "entre 0 s i 8760 h", "1 to 5": "entre 1 i 5", "other": "other",
	} {
		same(t, ca.value(text), want)
	}
	same(t, ca.field("Officials.Committee[2].Club"), "equip arbitral, membre 3 del comitè consultor, club")
	same(t, ca.field("stage 1, pool 2"), "fase 1, grup 2")
	same(t, ca.field("Stages[0].Pools")+"; "+ca.field("stages[0].moves"), "fase 1, grups; període 1, jugades")
	same(t, es.field("[0].season_games"), "n.º 1, partidas de la temporada")
}

func TestNamesStandForIDs(t *testing.T) {
	long := core.ID(strings.Repeat("x", 50))
	names := map[core.ID]string{"a and b": "Ana {n}", "c": "Isabel", long: "Leo"}
	for _, c := range []struct {
		fault            *core.Fault
		english, spanish string
	}{
		{core.Faultf("rematch", "%s and %s have met", "a and b", "c").For("a and b", "c"), "Ana {n} and Isabel have met", "Ana {n} e Isabel ya se han enfrentado"},
		{core.Faultf("rematch", "%s and %s have met", "c", "a and b").For("c", "a and b"), "Isabel and Ana {n} have met", "Isabel y Ana {n} ya se han enfrentado"},
		{core.Faultf("x", "%.40q is not in the bracket", long).For(long), "Leo is not in the bracket", "Leo no está en el cuadro"},
		{core.Faultf("x", "%q is not in the bracket", "z"), `"z" is not in the bracket`, `"z" no está en el cuadro`},
		{core.Faultf("x", `game "1": c has two cards in one game`), `game "1": Isabel has two cards in one game`, `partida "1": Isabel tiene dos hojas de puntuación en una partida`},
	} {
		for s, want := range map[int]string{english: c.english, spanish: c.spanish} {
			same(t, Speaker{lang: s, Names: func(id core.ID) string { return names[id] }}.Fault(c.fault), want)
		}
	}
}

func TestAnErrorKeepsWhatWrapsItsFaults(t *testing.T) {
	faults := core.Faults{core.Faultf(core.ErrSyntax, "the cell is empty").At(2, 0), core.Faultf(core.ErrSyntax, "it is odd")}
	same(t, ca.Error(fmt.Errorf("a.csv: %w", faults)), "a.csv: línia 2: la cel·la és buida\nno es poden llegir les dades [en anglès: it is odd]")
	joined := errors.Join(faults[0], errors.New("disk full"), fmt.Errorf("b.csv: %w", faults[:1]))
	same(t, ca.Error(joined), "línia 2: la cel·la és buida\ndisk full\nb.csv: línia 2: la cel·la és buida")
	same(t, ca.Error(errors.New("disk full")), "disk full")
	same(t, ca.Error(nil), "")
}

// English that is recognised must come out as it went in, whatever it holds.
func FuzzRecognise(f *testing.F) {
	f.Add("the result of a against b names c as the winner", "a")
	f.Add(strings.Repeat("a against ", 500)+"b has a result", "b")
	f.Add(strings.Repeat(`game "x": `, 200)+"odd", "")
	f.Fuzz(func(t *testing.T, message, id string) {
		same(t, Speaker{}.Text(message), message)
		if ca.Fault(core.Faultf(core.ErrInvalid, "%s", message).For(core.ID(id))) == "" {
			t.Error("the fault is not worded")
		}
	})
}
