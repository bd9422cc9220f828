package swiss

import (
	"context"
	"strings"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/teams"
)

// TeamSwiss is FIDE's Swiss system for teams (FIDE C.04.6, in force from 1 February
// 2026), for an event of package team. No rule on colours is absolute. The bye comes
// first: the lowest score, then the most matches played. Then each score group from
// the top takes upfloaters, and is paired with them:
//
//   - C1-C3: no rematch, no bye for a barred team, and the round can be completed.
//   - C4, C5: the fewest upfloaters, on the highest scores.
//   - C6: the next score group should then need at most one of its own.
//   - C7: the fewest upfloaters who floated in the last round.
//   - C8, C9: the fewest colour preferences are denied, and the fewest strong ones.
//   - C10: the fewest such floaters face an upfloater.
//
// C7 and C10 do not apply in the last two rounds. Among equals it takes the pairing
// nearest to the upper half against the lower half, by pairing numbers. The answer
// is exact, with the limit of [Dubov].
//
// The zero value has FIDE's defaults. Each field from ForfeitsFloat on is the
// other reading of a point that the text leaves open. Assumed: none of them
// holds.
type TeamSwiss struct {
	// TypeB adds mild colour preferences to type A's, and NoPreferences has none
	// at all (1.7). Set at most one.
	TypeB, NoPreferences bool
	// PrimaryOnly keeps the secondary score out of the allocation of colours (4.2).
	PrimaryOnly bool

	ForfeitsFloat    bool // a forfeited match against another score makes floaters
	LastRoundNeutral bool // type B: level colours mean no preference in the last round, even after two alike
	SkipEmptied      bool // C6 looks past a score group that earlier brackets have emptied
	GradedLookAhead  bool // C6 counts the next group's upfloaters, and is not pass or fail
	VirtualColours   bool // virtual points count in choosing the first team (4.2)
	NumberArrivals   bool // 4.3.1 numbers only the teams that have arrived
}

// teamOption is a field of TeamSwiss, and its part of the name.
type teamOption struct {
	name string
	set  *bool
}

func (t *TeamSwiss) options() []teamOption {
	return []teamOption{
		{"type-b", &t.TypeB}, {"no-preferences", &t.NoPreferences}, {"primary-only", &t.PrimaryOnly},
		{"forfeits-float", &t.ForfeitsFloat}, {"last-round-neutral", &t.LastRoundNeutral}, {"skip-emptied", &t.SkipEmptied},
		{"graded-look-ahead", &t.GradedLookAhead}, {"virtual-colours", &t.VirtualColours}, {"number-arrivals", &t.NumberArrivals},
	}
}

// Name returns "team-swiss", and then each field that is set, in their order, as in
// "team-swiss/type-b/primary-only".
func (t TeamSwiss) Name() string {
	name := "team-swiss"
	for _, option := range t.options() {
		if *option.set {
			name += "/" + option.name
		}
	}
	return name
}

// Pair pairs the field.
func (t TeamSwiss) Pair(ctx context.Context, f *Field) (Draft, error) {
	return f.pairBy(ctx, t.method())
}

func (t TeamSwiss) method() pairing.Method { return teams.Method{Options: teams.Options(t)} }

func (TeamSwiss) with(options string) builtIn {
	var t TeamSwiss
	for _, option := range t.options() {
		*option.set = strings.Contains(options, option.name)
	}
	t.TypeB = t.TypeB && !t.NoPreferences
	return t
}
