package fisc_test

import (
	"testing"

	"github.com/arbiter/arbiter/fisc"
)

// Seven tiles laid beside a word make one word along and seven across.
func TestDOT3_6AChallengeMayNameEveryWordOfAFullRack(t *testing.T) {
	c := fisc.Challenge{Player: "B", Challenger: "A", Words: []string{"CASETES", "CA", "AS", "SI", "EL", "TU", "EN", "SA"}}
	equal(t, faultsOf(official.CheckChallenge(c).Err()), "")
	c.Words = append(c.Words, "NO")
	equal(t, faultsOf(official.CheckChallenge(c).Err()), "limit:Words")
}
