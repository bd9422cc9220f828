package bracket

import (
	"encoding/xml"
	"strings"
	"testing"
)

func FuzzEscape(f *testing.F) {
	f.Add("<a href=\"x\">Núria & 'Pau'</a>\t\r\n\x00\x1f\x7f\xff\ufffd\ufffe\uffff\U0001F600")
	f.Fuzz(func(t *testing.T, s string) {
		var want strings.Builder
		if err := xml.EscapeText(&want, []byte(s)); err != nil || escape(s) != want.String() {
			t.Errorf("got %q, want %q (%v)", escape(s), want.String(), err)
		}
	})
}
