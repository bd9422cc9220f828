package udepolicy

import (
	"testing"

	"github.com/arbiter/arbiter/swiss"
)

// Four players in three rounds must meet each other once, no-shows or not.
func TestUDE24ANoShowIsAMeetingAndCountsOnce(t *testing.T) {
	repeats := func(p Policy) (n int) {
		for seed := range uint64(20) {
			ev, err := p.NewEvent(tournament(4), seed)
			ok(t, err)
			met := map[[2]ID]bool{}
			for round := 1; round <= 3; round++ {
				draft, err := ev.Pair(t.Context(), swiss.Request{})
				ok(t, err)
				ok(t, ev.Start(draft))
				for _, pair := range draft.Pairs {
					ok(t, ev.Report(round, swiss.WinByForfeit(pair.First, pair.Second)))
					met[[2]ID{min(pair.First, pair.Second), max(pair.First, pair.Second)}] = true
				}
			}
			n += 6 - len(met)
		}
		return n
	}
	released := Official()
	released.Swiss.ForfeitIsMeeting = false
	equal(t, "repeats", repeats(Official()), 0)
	equal(t, "the released policy repeats", repeats(released) > 0, true)
}
