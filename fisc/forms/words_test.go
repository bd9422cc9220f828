package forms

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/tiebreak"
)

func TestEveryLanguageIsWhole(t *testing.T) {
	en := reflect.ValueOf(*english())
	for _, w := range []*words{catalan(), spanish()} {
		for i := range en.NumField() {
			a, b := reflect.ValueOf(*w).Field(i), en.Field(i)
			if a.Len() == 0 || b.Len() == 0 || a.Kind() == reflect.Slice && a.Len() != b.Len() || strings.Count(a.String(), "%") != strings.Count(b.String(), "%") {
				t.Errorf("%s is %q in %s and %q in English", en.Type().Field(i).Name, a, w.Tag, b)
			}
		}
	}
}

func TestAColumnKeepsDifferentValuesDifferent(t *testing.T) {
	r := tiebreak.Ratio
	for _, c := range []struct {
		values []tiebreak.Value
		want   []string
	}{
		{[]tiebreak.Value{r(3, 1), {}, r(-2, 1)}, []string{"3", "–", "−2"}},
		{[]tiebreak.Value{r(3, 1), r(1, 2)}, []string{"3,0", "0,5"}},
		{[]tiebreak.Value{r(2, 3), r(2, 3), r(1, 3)}, []string{"0,67", "0,67", "0,33"}},
		{[]tiebreak.Value{r(2, 3), r(667, 1000)}, []string{"0,6667", "0,6670"}},
		{[]tiebreak.Value{r(1, 1_000_000), r(0, 1)}, []string{"0,000001", "0,000000"}},
	} {
		if got := column(catalan(), c.values, func(v tiebreak.Value) tiebreak.Value { return v }); !slices.Equal(got, c.want) {
			t.Errorf("%v gives %q, want %q", c.values, got, c.want)
		}
	}
}

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"\x00 Om \r\n\t Vern\x07":      "Om Vern",
		"A\u0300lber\xff":              "Àlber\ufffd",
		strings.Repeat("é", maxText):   strings.Repeat("é", maxText),
		strings.Repeat("é", maxText+1): strings.Repeat("é", maxText) + "…",
	} {
		if got := plain(text); got != want {
			t.Errorf("plain(%q) = %q, want %q", text, got, want)
		}
	}
}
