package swiss

import (
	"context"
	"slices"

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
// The answer is exact or [ErrLimit], never an approximation. That limit takes
// thousands of players together with a rematch that bans have forced, or with
// a thousand different scores among which many games are barred.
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

// String returns the style's stable name, such as "random-halves".
func (s Style) String() string { return styles.String(s) }

// MarshalText returns the style's stable name.
func (s Style) MarshalText() ([]byte, error) { return styles.Marshal(s) }

// UnmarshalText reads a style's stable name.
func (s *Style) UnmarshalText(text []byte) error { return styles.Unmarshal(s, text) }

// Name returns "groups/" and the style, such as "groups/random".
func (g Groups) Name() string { return "groups/" + g.Style.String() }

// Pair pairs the field.
func (g Groups) Pair(ctx context.Context, f *Field) (Draft, error) {
	if !styles.Valid(g.Style) {
		return Draft{}, invalid("Style", "%v is unknown", g.Style)
	}
	own := *f
	own.fewestByes = len(f.members)%2 == 1
	v := own.view()
	if len(f.members) < len(f.h.who) {
		v.Rounds = v.Round // no look-ahead: those set aside are opponents in later rounds
	}
	res, err := v.pairGroups(ctx, groups.Style(g.Style))
	if err != nil {
		return Draft{}, v.failure(err)
	}
	d := v.draft(res.Pairs, res.Bye)
	names := v.namer(len(res.Notes))
	for _, n := range res.Notes {
		if n.Kind == groups.ByePassedOn || n.Kind == groups.ByeForLater {
			d.Notes = append(d.Notes, Note{
				Code: NotePassedOver, Reason: either(n.Kind == groups.ByePassedOn, ReasonCompletion, ReasonLaterRounds),
				Players: names.of(n.Other, n.Player), Score: Points(v.Players[n.Other].Score),
			})
			n.Kind, n.Other = groups.ByeLowest, pairing.Nobody
		}
		d.Notes = append(d.Notes, groupsNote(n, names))
	}
	return d, nil
}

// pairGroups pairs the view. When a round is being judged, the lots fall as they
// did in it if they could have, so that chance is no departure from the rules.
func (v *view) pairGroups(ctx context.Context, style groups.Style) (groups.Result, error) {
	judged := v.h.judged
	if judged == nil {
		return groups.Pair(ctx, &v.Field, style)
	}
	place := func(player int32) (int32, bool) {
		i, found := slices.BinarySearch(v.members, v.h.at[player])
		return int32(i), found
	}
	var pairs []pairing.Pair
	for _, g := range judged.games {
		a, hasA := place(g.players[0])
		if b, hasB := place(g.players[1]); hasA && hasB {
			pairs = append(pairs, pairing.Pair{First: a, Second: b})
		}
	}
	bye, byes := pairing.Nobody, 0
	for _, b := range judged.byes {
		if i, has := place(b.player); has {
			bye, byes = i, byes+1
		}
	}
	if byes > 1 || 2*len(pairs)+byes != len(v.members) {
		return groups.Pair(ctx, &v.Field, style)
	}
	return groups.PairAs(ctx, &v.Field, style, pairs, bye)
}

func groupsNote(n groups.Note, names *namer) Note {
	note := Note{Players: names.of(n.Player, n.Other)}
	if n.Player != pairing.Nobody {
		note.Score = Points(names.v.Players[n.Player].Score)
	}
	switch n.Kind {
	case groups.DownOdd:
		note.Code, note.Reason = NotePairedDown, ReasonOdd
	case groups.DownNoOpponent:
		note.Code, note.Reason = NotePairedDown, ReasonNoOpponent
	case groups.DownNoMorePairs:
		note.Code, note.Reason = NotePairedDown, ReasonNoMorePairs
	case groups.DownToComplete:
		note.Code, note.Reason = NotePairedDown, ReasonCompletion
	case groups.DownToSpare:
		note.Code, note.Others = NotePairedDown, names.of(n.Forced.First, n.Forced.Second)
		note.Reason = ReasonCompletion
		if len(note.Others) == 2 {
			note.Reason = names.v.obstacle(n.Forced.First, n.Forced.Second)
		}
		if other := n.Instead.First + n.Instead.Second - n.Player; n.Instead.First == n.Player || n.Instead.Second == n.Player {
			note.Instead = names.v.id(other)
		}
	case groups.DownForLater:
		note.Code, note.Reason = NotePairedDown, ReasonLaterRounds
	case groups.DownAgain:
		note.Code, note.Reason = NoteDownAgain, ReasonEarlierRound
	case groups.Rematch:
		note.Code, note.Reason = NoteRematch, ReasonUnavoidable
	case groups.Avoided:
		note.Code, note.Reason = NoteSameGroup, ReasonUnavoidable
	case groups.SideYielded:
		note.Code = NoteSide
	case groups.ByeLowest:
		note.Code, note.Reason = NoteBye, ReasonLowestScore
	case groups.ByeAgain:
		note.Code, note.Reason = NoteSecondBye, ReasonUnavoidable
	case groups.LookAhead:
		note.Code = NoteLookAhead
	}
	return note
}
