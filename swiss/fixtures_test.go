package swiss_test

import (
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

func TestTheFixturesAreTheRoundsThatGetPlayed(t *testing.T) {
	for players := range 12 {
		for _, method := range []swiss.RoundRobin{{}, {Double: true}} {
			ev := played(t, swiss.Rules{Pairer: method}, letters(players))
			before := save(t, ev)
			fixtures, err := ev.Fixtures(t.Context())
			ok(t, err)
			equal(t, save(t, ev), before)
			equal(t, len(fixtures), method.Rounds(players))
			for i, fixture := range fixtures {
				equal(t, boards(pair(t, ev)), boards(fixture))
				ok(t, ev.Start(fixture))
				finish(t, ev)
				rest, err := ev.Fixtures(t.Context())
				ok(t, err)
				equal(t, len(rest), len(fixtures)-i-1)
			}
		}
	}
	_, err := played(t, swiss.FIDE(), letters(4)).Fixtures(t.Context())
	fails(t, err, swiss.ErrInvalid)
}
