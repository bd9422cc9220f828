package saved

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/arbiter/arbiter/internal/core"
)

type row struct {
	ID      string            `json:"id"`
	Scores  [2]int            `json:"scores,omitzero"`
	Details map[string]string `json:"details,omitempty"`
	Rows    []*row            `json:"rows,omitempty"`
	_       [64]byte
}

type hidden struct {
	Name []row `json:"name"`
	Rows []row `json:"rows,omitempty"`
}

type lists struct {
	sample
	Numbers []int64         `json:"numbers,omitempty"`
	Raw     json.RawMessage `json:"raw,omitempty"`
	deeper
}

type deeper struct{ hidden }

func decodeLists(members string) (file lists, err error) {
	err = Decode([]byte(`{"format":"x","version":1,`+members+`}`), Header{"x", 1}, &file)
	return file, err
}

func TestNothingIsDroppedSilently(t *testing.T) {
	for members, says := range map[string]string{
		`"name":"a",` + "\n" + `"name":"b"`:                  `line 2, column 1: the key "name" stands twice`,
		`"name":"a","NAME":"b"`:                              `"NAME" stands twice`,
		`"name":"a","n\u0061me":"b"`:                         `"name" stands twice`,
		`"name":"a","name":"b"} {`:                           `"name" stands twice`,
		`"version":1`:                                        `"version" stands twice`,
		`"rows":[{"id":"a"},{"rows":[{"id":"b","id":"c"}]}]`: `"id" stands twice`,
		`"rows":[{"details":{"k":"1","k":"2"}}]`:             `"k" stands twice`,
		`"rows":[{"scores":[1,2,3]}]`:                        "needs 2 values, and has 3",
		`"rows":[{"scores":[1]}]`:                            "needs 2 values, and has 1",
		`"rows":[{"id":"a","id":"b"]`:                        "invalid character ']'",
		`"rows":[{"id":1}]`:                                  "a JSON number cannot stand here; write a text in quotation marks",
		`"rows":{"id":"a"}`:                                  "a JSON object cannot stand here",
	} {
		if _, err := decodeLists(members); !errors.Is(err, core.ErrSyntax) || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %q", members, err, says)
		}
	}
	file, err := decodeLists(`"rows":[{"id":"id","details":{"k":"k","K":"\",\"k"},"scores":[1,2]},{"id":"id","scores":null}],"raw":{"a":1,"a":2}`)
	if err != nil || len(file.Rows) != 2 || len(file.Rows[0].Details) != 2 {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestListsCannotOutgrowTheirFile(t *testing.T) {
	many := func(element string) string { return "[" + strings.Repeat(element+",", 99_999) + element + "]" }
	for _, element := range []string{`{}`, `0`, `""`, `[]`, `null`} {
		for _, members := range []string{`"rows":` + many(element), `"ROWS":[{"rows":` + many(element) + `}]`, `"name":"a","name":"b","rows":` + many(element)} {
			if file, err := decodeLists(members); !errors.Is(err, core.ErrLimit) || file.Rows != nil {
				t.Errorf("%.40s: got %d rows and %v", members, len(file.Rows), err)
			}
		}
	}
	file, err := decodeLists(`"rows":` + many(`{"id":"a"}`) + `,"numbers":` + many("0"))
	if err != nil || len(file.Rows) != 100_000 || len(file.Numbers) != 100_000 {
		t.Errorf("dense but honest lists: %v", err)
	}
	if spare := cap(file.Rows) - len(file.Rows); spare > 100 {
		t.Errorf("the list was grown, and has room for %d more", spare)
	}
}

func TestAnEditorsEncodingIsRead(t *testing.T) {
	const clean = "{\r\n\"format\":\"x\",\"version\":1,\"name\":\"Núria’s\"}\r\n"
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + clean)) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	for _, data := range [][]byte{little, big, little[2:], big[2:], []byte(strings.NewReplacer("ú", "\xfa", "’", "\x92").Replace(clean))} {
		var file sample
		if err := Decode(data, Header{"x", 1}, &file); err != nil || file.Name != "Núria’s" {
			t.Errorf("%q: got %q, %v", data, file.Name, err)
		}
	}
	if _, err := decodeLists("\"name\":\"ú\xfa\""); !errors.Is(err, core.ErrAmbiguous) {
		t.Errorf("two encodings: got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(`"name":"a\"","rows":[{"id":"a","scores":[1,2],"details":{"k":"v"},"rows":[{"id":"b"}]}],"numbers":[1]`)
	f.Add(`"rows":[[{]}]}},"\`)
	f.Fuzz(func(t *testing.T, members string) {
		file, err := decodeLists(members)
		if err != nil {
			return
		}
		first, _ := json.Marshal(file)
		var back lists
		err = Decode(first, Header{"x", 1}, &back)
		if second, _ := json.Marshal(back); err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("%s came back as %s, %v", first, second, err)
		}
	})
}
