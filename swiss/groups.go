package swiss

import (
	"context"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/groups"
)

// Groups pairs within groups of equal score, as card games do. It returns the
// best pairing that keeps every ban, where each criterion only breaks the ties
// of those above it:
//
//  1. No rematch, or with Rules.Rematches the fewest.
//  2. In a field of up to 32, the most of the announced rounds left pairable.
//     This is off in a round where a pin or another rule has set players aside.
//  3. The bye to the lowest player among those with the fewest.
//  4. The fewest earlier meetings between those who meet again.
//  5. The fewest and shortest pair-downs, from the top.
//  6. The fewest earlier pair-downs among those paired down.
//  7. The fewest games within one of Player.Groups.
//  8. The fewest games between players who are owed the same side.
//  9. The Style.
//
// Criterion 2 is NP-complete, so its search is bounded. Where that may have cost a
// better pairing, the draft has a [NoteLookAhead] with [ReasonSearchLimit]; the
// pairing is legal all the same. Any other answer is exact, or is [ErrLimit]. That
// limit takes over 10,000 players together with a rematch that bans have forced, or
// with a thousand different scores among which many games are barred.
//
// The zero value pairs at random.
type Groups struct {
	Style Style
}

// Style chooses among the pairings that [Groups] finds equally good.
type Style uint8

// The styles, with their pairing of six level seeds.
const (
	Random       Style = iota // by lot, from Rules.Seed and the round
	Slide                     // 1-4 2-5 3-6
	Fold                      // 1-6 2-5 3-4
	Adjacent                  // 1-2 3-4 5-6
	RandomHalves              // 1, 2 and 3 each draw one of 4, 5 and 6
)

var styles = core.Enum[Style]{What: "style", Names: []string{"random", "slide", "fold", "adjacent", "random-halves"}}

// Name returns "groups/" and the style, such as "groups/random".
func (g Groups) Name() string { return "groups/" + g.Style.String() }

// Pair pairs the field.
func (g Groups) Pair(ctx context.Context, f *Field) (Draft, error) {
	if !styles.Valid(g.Style) {
		return Draft{}, invalid("Style", "%v is unknown", g.Style)
	}
	return f.pairBy(ctx, g.method())
}

func (g Groups) method() pairing.Method { return groups.Method{Style: groups.Style(g.Style)} }

func (g Groups) with(option string) builtIn {
	_ = g.Style.UnmarshalText([]byte(option)) // a bad one leaves a style with another name
	return g
}
