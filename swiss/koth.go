package swiss

import (
	"context"
	"strconv"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/koth"
)

// KingOfTheHill pairs by the standings, tie-breaks included: first against
// second, third against fourth, and so on, at tables in that order. Where a ban
// or MaxMeetings is in the way, each player from the top takes the nearest
// opponent who leaves the rest a pairing. The bye goes to the lowest of those
// with the fewest. The zero value is the pure method, in which rematches stand.
//
// Like [Groups], it returns [ErrLimit] if over 10,000 players are so bound by
// bans that Rules.Rematches must take some past MaxMeetings.
type KingOfTheHill struct {
	// MaxMeetings is the most games that two players may have with each other
	// in the event, this one included: 1 allows no rematch. 0 is no limit.
	MaxMeetings int
}

// Name returns "koth", or with a limit such as "koth/2".
func (k KingOfTheHill) Name() string {
	if k.MaxMeetings == 0 {
		return "koth"
	}
	return "koth/" + strconv.Itoa(k.MaxMeetings)
}

// Pair pairs the field.
func (k KingOfTheHill) Pair(ctx context.Context, f *Field) (Draft, error) {
	return f.pairBy(ctx, k.method())
}

func (k KingOfTheHill) method() pairing.Method { return koth.Method{Meetings: k.MaxMeetings} }

func (KingOfTheHill) with(option string) builtIn {
	most, _ := strconv.ParseUint(option, 10, 16) // a bad one gives a method with another name
	return KingOfTheHill{MaxMeetings: int(most)}
}
