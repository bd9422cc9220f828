package swiss

import (
	"context"
	"strings"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/roundrobin"
)

// RoundRobin has everyone meet everyone, by the Berger tables (FIDE C.05, Annex
// 1). The schedule is fixed by the seeding and the players of its first round.
// In an odd field each player has one [Rest], as does a late entry in every
// round. The games of a player who has withdrawn are still paired, and are
// forfeited; the opponent of one who has a bye granted gets a pairing bye.
//
// If earlier rounds followed another schedule, it goes on with a round of the
// games that are left; in a field of up to 32, with one that leaves the later
// rounds pairable, by the look-ahead of [Groups]. Given part of a field by
// [Field.Without], it schedules that part among itself.
type RoundRobin struct {
	// Double plays the tables a second time with the colours reversed.
	Double bool
	// SwapLastTwo plays the last two rounds of a double round robin's first cycle
	// in reverse order, as FIDE recommends, so that nobody has one colour three
	// times running where the cycles join.
	SwapLastTwo bool
	// SkipBanned leaves out the games that Rules.Forbidden or SeparateGroups bans,
	// as in a main round whose teams have met in their pools. Where there are any,
	// the others take as few rounds as a bounded search finds, not the Berger
	// tables; [Event.Fixtures] tells how many. It is for up to 100 players.
	SkipBanned bool
}

// Name returns "round-robin", "round-robin/double" or, with SwapLastTwo,
// "round-robin/double/swapped". SkipBanned adds "/skip-banned".
func (rr RoundRobin) Name() string {
	name := "round-robin"
	if rr.Double {
		name += "/double"
	}
	if rr.SwapLastTwo {
		name += "/swapped"
	}
	if rr.SkipBanned {
		name += "/skip-banned"
	}
	return name
}

// Rounds returns the number of rounds that a field without bans needs.
func (rr RoundRobin) Rounds(players int) int { return rr.tables().Rounds(players) }

// Pair returns the scheduled round, or [ErrFinished] after the last.
func (rr RoundRobin) Pair(ctx context.Context, f *Field) (Draft, error) {
	return f.pairBy(ctx, rr.method())
}

func (rr RoundRobin) method() pairing.Method { return rr.tables() }

func (rr RoundRobin) tables() roundrobin.Method {
	if rr.Double {
		return roundrobin.Method{Cycles: 2, SwapLastTwo: rr.SwapLastTwo, SkipBanned: rr.SkipBanned}
	}
	return roundrobin.Method{Cycles: 1, SkipBanned: rr.SkipBanned}
}

func (RoundRobin) with(option string) builtIn {
	return RoundRobin{
		Double: strings.HasPrefix(option, "double"), SwapLastTwo: strings.HasPrefix(option, "double/swapped"),
		SkipBanned: strings.HasSuffix(option, "skip-banned"),
	}
}
