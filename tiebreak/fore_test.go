package tiebreak_test

import (
	"testing"

	"pgregory.net/rapid"

	tb "github.com/arbiter/arbiter/tiebreak"
)

func TestBeforeTheLastRoundForeBuchholzIsBuchholz(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ct := anyEvent(t)
		early := ct.AsOf(rank(t, ct).Round - 1)
		ct.Unfinished = true
		for _, ct := range []tb.Crosstable{ct, early} {
			for fore, plain := range map[string]string{"FB": "BH", "FB-C1": "BH-C1", "AOB-F": "AOB"} {
				if got, want := shown(t, ct, fore), shown(t, ct, plain); got != want {
					t.Fatalf("%s is %s, and %s %s", fore, got, plain, want)
				}
			}
		}
	})
}
