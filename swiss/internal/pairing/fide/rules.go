package fide

import (
	"context"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Basic is the [pairing.Rules] of a custom pairer, and what any method starts
// from: no rematch, the bye to one of those with the fewest, and colours by 5.2
// but with no limit on them. A method embeds it and overrides what differs.
type Basic struct{}

// MaxMeetings allows no rematch.
func (Basic) MaxMeetings(*pairing.Field) int { return 1 }

// Clash is never true.
func (Basic) Clash(*pairing.Field, int32, int32) bool { return false }

// PastColourLimit is never true.
func (Basic) PastColourLimit(*pairing.Field, pairing.Pair) bool { return false }

// Colours is the function [Colours].
func (Basic) Colours(f *pairing.Field, a, b int32) pairing.Pair { return Colours(f, a, b) }

// BarredFromBye bars whoever has had more than another.
func (Basic) BarredFromBye(f *pairing.Field, v int32) bool { return f.Players[v].Byes > f.FewestByes }

// CountsPenalty is false.
func (Basic) CountsPenalty() bool { return false }

// SortBoards leaves the order as it is.
func (Basic) SortBoards(*pairing.Field, []pairing.Pair) error { return nil }

// Scheduled is false.
func (Basic) Scheduled() bool { return false }

// Article knows none.
func (Basic) Article(core.Code) string { return "" }

// Departure cannot say.
func (Basic) Departure(context.Context, *pairing.Field, pairing.Result) (*pairing.Departure, error) {
	return nil, nil
}

// Swiss adds to Basic the rules of C.04.1 and C.04.2 for any of FIDE's systems.
type Swiss struct{ Basic }

// Clash is the function [Clash].
func (Swiss) Clash(f *pairing.Field, a, b int32) bool { return Clash(f, a, b) }

// PastColourLimit is the function [PastLimit].
func (Swiss) PastColourLimit(f *pairing.Field, game pairing.Pair) bool { return PastLimit(f, game) }

// BarredFromBye bars whoever has had one, or a win's points without playing.
func (Swiss) BarredFromBye(f *pairing.Field, v int32) bool { return f.Players[v].ByeBarred }

// SortBoards is the function [SortBoards].
func (Swiss) SortBoards(f *pairing.Field, pairs []pairing.Pair) error {
	SortBoards(f, pairs)
	return nil
}
