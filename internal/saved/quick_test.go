package saved

import (
	"encoding/json"
	"net/netip"
	"reflect"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type quickInner struct {
	Name   string `json:"name"`
	Scores [2]int `json:"scores,omitzero"`
	Small  uint8  `json:"small,omitempty"`
	Set    bool   `json:"set,omitempty"`
}

type quickRow struct {
	Round int `json:"round"`
	quickInner
	Address netip.Addr        `json:"address,omitzero"` // reads itself from text
	Raw     json.RawMessage   `json:"raw,omitempty"`    // and this from JSON
	Details map[string]string `json:"details,omitempty"`
	Groups  []string          `json:"groups,omitempty"`
	Next    *quickInner       `json:"next,omitempty"`
}

type quickFile struct {
	Header
	Rules struct {
		Seed uint64 `json:"seed,string"`
	} `json:"rules"`
	Rows []quickRow `json:"rows"`
}

const quickSample = `{"format":"f","version":1,"rules":{"seed":"7"},"rows":[
	{"round":-12,"name":"é\"\u00e9","scores":[0,410],"small":255,"set":true,"address":"127.0.0.1"},
	{"name":"", "round":0, "raw":[1,"]"], "details":{"a":"}"}, "groups":["x","y"], "next":{"name":"n"}}]}`

// agreeWithStrict reports whether the quick reader took the file.
func agreeWithStrict(t *testing.T, data []byte) bool {
	var got, want quickFile
	took := readQuickly(data, reflect.ValueOf(&got))
	if took {
		if err := Strict(data, &want); err != nil {
			t.Fatalf("%s was read, though %v", data, err)
		}
	}
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(quickRow{}), cmpopts.EquateComparable(netip.Addr{})); diff != "" {
		t.Fatalf("%s: (-want +got):\n%s", data, diff)
	}
	return took
}

func TestTheQuickReaderAgreesWithStrictAfterAnySlip(t *testing.T) {
	if !agreeWithStrict(t, []byte(quickSample)) {
		t.Fatal("the sample was left to Strict")
	}
	for i := range quickSample {
		agreeWithStrict(t, []byte(quickSample[:i]))
		for _, slip := range []string{"", " ", ",", "0", "-", ".", "e", `"`, `\`, "}", "]", "\x00", "null", "9999999999", `"round":1,`} {
			for _, rest := range []string{quickSample[i:], quickSample[i+1:]} {
				if text := quickSample[:i] + slip + rest; utf8.ValidString(text) {
					agreeWithStrict(t, []byte(text))
				}
			}
		}
	}
}

func FuzzQuickReader(f *testing.F) {
	f.Add(quickSample)
	f.Fuzz(func(t *testing.T, text string) {
		if utf8.ValidString(text) { // Decode sees to that
			agreeWithStrict(t, []byte(text))
		}
	})
}
