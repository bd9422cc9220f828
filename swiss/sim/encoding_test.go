package sim

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestAStudyReadsTheSameInEveryEncoding(t *testing.T) {
	const file = `{"format":"arbiter/sim","version":1,"name":"Suís","events":1,"field":{"players":4},"model":{"name":"elo"},
		"formats":[{"name":"x","rules":{"rounds":2}}]}`
	for _, enc := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		if study, err := Load(must(enc.NewEncoder().Bytes([]byte(file)))); err != nil || study.Name != "Suís" {
			t.Errorf("%v: got %q, %v", enc, study.Name, err)
		}
	}
	for _, marked := range []string{"\ufeff\ufeff" + file, file + "\r\n\x1a"} {
		if _, err := Load([]byte(marked)); err != nil {
			t.Errorf("%+.12q: %v", marked, err)
		}
	}
	if _, err := Load([]byte(strings.Replace(file, `"x"`, "\"\xe9\"", 1))); !errors.Is(err, ErrSyntax) {
		t.Errorf("two encodings in one file: got %v", err)
	}
}
