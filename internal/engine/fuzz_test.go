package engine

import (
	"strings"
	"testing"

	"github.com/arbiter/arbiter/internal/seeded"
)

// Whatever is accepted is a plan that can be played.
func FuzzConfig(f *testing.F) {
	f.Add("PlayersNumber=9\nRoundsNumber=4\nForfeitRate=2.5\nRetiredRate=2\nPointsForWin=3")
	f.Add("# note\r\nZPBRate = 1000\r\nForfeitRate=5000\r\nGroups=0\r\nSeparator=9999\r\nLowestRating=0")
	f.Add("ForfeitRate=0\nHalfPointByteRate=99999999999")
	f.Fuzz(func(t *testing.T, file string) {
		c, err := readConfig(strings.NewReader(file))
		if err != nil {
			return
		}
		p, err := c.plan(&dice{seeded.New(1, "fuzz", 0)})
		if err != nil {
			return
		}
		if len(p.players) < 1 || len(p.players) > maxPlayers || p.rounds < 1 {
			t.Errorf("%d players in %d rounds", len(p.players), p.rounds)
		}
		for _, c := range []chance{p.forfeit, p.unrated, p.draw, p.zeroBye, p.halfBye, p.fullBye} {
			if c < 0 || c > certain {
				t.Errorf("a chance of %d in %d", c, certain)
			}
		}
	})
}
