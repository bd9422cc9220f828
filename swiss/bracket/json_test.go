package bracket_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss/bracket"
)

func sample(tb testing.TB) string { return compact(tb, "testdata/v1.json") }

func compact(tb testing.TB, file string) string {
	data, err := os.ReadFile(file)
	must(tb, err)
	var compact bytes.Buffer
	must(tb, json.Compact(&compact, data))
	return compact.String()
}

func TestVersion1StillLoads(t *testing.T) {
	var b bracket.Bracket
	must(t, json.Unmarshal([]byte(sample(t)), &b), json.Unmarshal([]byte("null"), &b))
	equal(t, b.Rules().PlayFor.String(), "third-place")
	equal(t, pairs(b.Ready()), "Cy-Eve")
	equal(t, ranks(&b), "1:Cy 1:Eve 3:Ann 4:Bob 5:Di 5:Flo")
	equal(t, save(t, &b), sample(t))
}

func TestVersion2StillLoads(t *testing.T) {
	var b bracket.Bracket
	v2 := compact(t, "testdata/v2.json")
	must(t, json.Unmarshal([]byte(v2), &b))
	equal(t, pairs(b.Ready()), "Ann-Bob")
	equal(t, ranks(&b), "1:Ann 2:Bob 3:Di")
	equal(t, save(t, &b), v2)

	for old, damaged := range map[string]string{
		`,"match":{"round":1,"table":2}`: ``, `"round":2`: `"round":3`, `"after":1`: `"after":2`, `"player":"Cy"`: `"player":"Zed"`,
	} {
		if err := json.Unmarshal([]byte(strings.Replace(v2, old, damaged, 1)), &b); !errors.As(err, new(*bracket.Fault)) {
			t.Errorf("with %q for %s: got %v", damaged, old, err)
		}
	}
}

// A saved double elimination names its matches, so the draw must never change.
func TestTheDrawsAreFrozen(t *testing.T) {
	sum := crc32.NewIEEE()
	for players := 2; players <= 4096; players *= 2 {
		for _, n := range drawWith(t, players, double).Graph() {
			fmt.Fprintln(sum, n.ID(), n.WinnerTo, n.LoserTo)
		}
	}
	equal(t, sum.Sum32(), 1738336516)
}

func TestMatchesSurviveJSON(t *testing.T) {
	var b bracket.Bracket
	var got []bracket.Match
	must(t, json.Unmarshal([]byte(sample(t)), &b))
	data, err := json.Marshal(b.Matches())
	must(t, err, json.Unmarshal(data, &got))
	equal(t, got, b.Matches())
	equal(t, got[0].State.String(), "bye")
}

func TestADamagedFileIsRefused(t *testing.T) {
	for _, test := range []struct {
		old, new string
		code     bracket.Code
		field    string
	}{
		{`"version":1`, `"version":3`, bracket.ErrNewerVersion, ""},
		{`"rules"`, `"rulez"`, bracket.ErrSyntax, ""},
		{`third-place`, `bronze`, bracket.ErrUnknownName, ""},
		{`"Flo"]`, `"Ann"]`, bracket.ErrRepeatedPlayer, "seeds[5]"},
		{`["Bob"]`, `["Bob","Bob"]`, bracket.ErrRepeatedPlayer, "withdrawn[1]"},
		{`["Bob"]`, `["Zed"]`, bracket.ErrUnknownPlayer, "withdrawn[0]"},
		{`"winner":"Cy",`, ``, bracket.ErrInvalid, "results[1].winner"},
		{`"first":"Ann"`, `"first":"Flo"`, bracket.ErrNotPaired, "results[2]"},
		{`"first":"Ann","second":"Eve"`, `"first":"Eve","second":"Di"`, bracket.ErrReported, "results[2]"},
	} {
		b := draw(t, 2, bracket.FirstPlace)
		err := json.Unmarshal([]byte(strings.Replace(sample(t), test.old, test.new, 1)), b)
		if f := new(bracket.Fault); !errors.As(err, &f) || f.Code != test.code || f.Field != test.field {
			t.Errorf("with %s: got %v, want %v in %q", test.new, err, test.code, test.field)
		}
		equal(t, pairs(b.Ready()), "1-2")
	}
}

func FuzzUnmarshalJSON(f *testing.F) {
	f.Add(sample(f))
	f.Add(compact(f, "testdata/v2.json"))
	f.Add(`{"format":"arbiter/bracket","version":1,"seeds":["a"],"withdrawn":["a"]}`)
	f.Fuzz(func(t *testing.T, data string) {
		var b, again bracket.Bracket
		if b.UnmarshalJSON([]byte(data)) != nil || data == "null" {
			return
		}
		must(t, json.Unmarshal([]byte(save(t, &b)), &again))
		equal(t, again.Matches(), b.Matches())
		equal(t, again.Places(), b.Places())
	})
}
