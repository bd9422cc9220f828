package core

import (
	"encoding/json"
	"testing"
)

// The API's record holds the fields of a fault, but not their keys in JSON.
func TestTheKeysOfAFaultStay(t *testing.T) {
	full := Fault{
		Code: "c", Message: "m", Warning: true, Article: "a", Players: []ID{"p"}, Got: "g", Want: "w",
		Round: 1, Field: "f", File: "x", Line: 2, Column: 3,
	}
	const want = `[{"code":"","message":""},{"code":"c","message":"m","warning":true,"article":"a","players":["p"],` +
		`"got":"g","want":"w","round":1,"field":"f","file":"x","line":2,"column":3}]`
	if got, err := json.Marshal([]Fault{{}, full}); string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}
