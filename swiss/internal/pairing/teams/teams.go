// Package teams pairs a round by FIDE's Swiss team system (FIDE Handbook C.04.6, in
// force from 1 February 2026), to which bare article numbers refer. Package upfloat
// gives the bye and chooses the upfloaters; this one pairs each bracket, and gives
// the colours.
//
// As a rule a bracket's upper half meets its lower half at a cost that counting shows
// to be the least, and no identifier (3.6) can then have earlier tops. Otherwise C8 to
// C10, the tops and their opponents are settled one after another among all the
// bracket's pairings (bracket.go).
package teams

import (
	"context"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/upfloat"
)

const article = "FIDE C.04.6, "

func articles() upfloat.Articles {
	return upfloat.Articles{
		Rematch: article + "C1", Barred: article + "C2", Bye: article + "3.4",
		Fewest: article + "C4", Scores: article + "C5", Choice: article + "3.5", Bracket: article + "3.6",
	}
}

// Method is the team system as a [pairing.Method].
type Method struct {
	fide.Basic // no rule on colours is absolute
	Options
}

// Options has the fields of swiss.TeamSwiss, which explains them.
type Options struct {
	TypeB, NoPreferences, PrimaryOnly bool

	ForfeitsFloat, LastRoundNeutral, SkipEmptied, GradedLookAhead, VirtualColours, NumberArrivals bool
}

// Pair returns the one pairing that the rules define.
func (m Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	return m.Round(ctx, f).Pair()
}

// Departure names the step of 3.4 to 3.6 that a pairing first fails.
func (m Method) Departure(ctx context.Context, f *pairing.Field, given pairing.Result) (*pairing.Departure, error) {
	return m.Round(ctx, f).Departure(given)
}

// Article cites the absolute criteria and the allocation of colours.
func (Method) Article(code core.Code) string { return articles().Cite(code, article+"4.3") }

// BarredFromBye is C2.
func (Method) BarredFromBye(f *pairing.Field, v int32) bool { return f.Players[v].ByeBarred }

// SortBoards orders the matches as C.04.2 does.
func (Method) SortBoards(f *pairing.Field, pairs []pairing.Pair) error {
	return fide.Swiss{}.SortBoards(f, pairs)
}

// Round prepares the pairing of a field.
func (m Method) Round(ctx context.Context, f *pairing.Field) *upfloat.Round {
	r := &round{Method: m, f: f, teams: make([]team, len(f.Players))}
	floatsCount := f.Rounds == 0 || f.Round < f.Rounds-1 // not in the last two rounds (2.3.4, 2.3.7)
	for v := range int32(len(f.Players)) {
		past := f.Past(v)
		floats := past.Played
		if m.ForfeitsFloat {
			floats = past.Paired
		}
		r.teams[v] = team{Preference: m.preference(f, v), floater: floatsCount && floats.Last != pairing.NoFloat}
	}
	return upfloat.NewRound(ctx, f, upfloat.System{
		LookAhead:   upfloat.LookAhead{On: true, Graded: m.GradedLookAhead, SkipEmptied: m.SkipEmptied},
		Demerit:     func(v int32) upfloat.Cost { return upfloat.Cost{one(r.teams[v].floater)} }, // C7
		PairBracket: r.pairBracket, Articles: articles(),
	})
}

// round is what the system reads from the field.
type round struct {
	Method
	f     *pairing.Field
	teams []team
}

type team struct {
	fide.Preference
	floater   bool // met a team on another score in the last round (1.5)
	upfloater bool // in its bracket of this round
}

func one(holds bool) int32 {
	if holds {
		return 1
	}
	return 0
}
