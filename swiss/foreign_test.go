package swiss_test

import (
	"errors"
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

func TestAForeignSystemIsRankedAndSavedButNotPaired(t *testing.T) {
	for _, system := range []swiss.Foreign{{System: "FIDE_BURSTEIN"}, {System: "a/b", RoundRobin: true}} {
		games := []swiss.Game{{Round: 1, Result: swiss.Win("B", "A")}}
		made, err := swiss.FromRecord(swiss.Record{Rules: swiss.Rules{Pairer: system}, Players: letters(2), Games: games})
		ok(t, err)
		equal(t, version(t, made), 2)
		ev, err := swiss.Load([]byte(save(t, made)))
		ok(t, err)
		equal[swiss.Pairer](t, ev.Rules().Pairer, system)
		equal(t, ranking(t, ev), "B:1 A:0")
		equal(t, ev.Crosstable().RoundRobin, system.RoundRobin)
		_, unpaired := ev.Pair(t.Context(), swiss.Request{})
		_, unchecked := ev.CheckRound(t.Context(), 1)
		if !errors.Is(unpaired, swiss.ErrUnsupported) || !errors.Is(unchecked, swiss.ErrUnsupported) {
			t.Errorf("%s: pairing gives %v, and checking %v", system.Name(), unpaired, unchecked)
		}
	}
}
