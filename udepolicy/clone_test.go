package udepolicy

import (
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

func TestEditingOneEventsBanChangesNoOther(t *testing.T) {
	policy := Official()
	policy.Swiss.Forbidden = []swiss.Ban{{Players: []ID{"a", "b"}}}
	plan, err := policy.Structure(16, BestOfThree)
	if err != nil {
		t.Fatal(err)
	}
	first, second := plan.Rules(1), plan.Rules(2)
	first.Forbidden[0].Players[0] = "x"
	plan.Swiss.Forbidden[0].Players[1] = "y"
	equal(t, "the other event", second.Forbidden[0].Players, []ID{"a", "b"})
	equal(t, "the policy", policy.Swiss.Forbidden[0].Players, []ID{"a", "b"})
}
