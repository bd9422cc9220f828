// Package dubov pairs a round by FIDE's Dubov system (FIDE Handbook C.04.4.1, in
// force from 1 February 2026), to which bare article numbers refer. Package upfloat
// gives the bye and chooses the upfloaters; this one pairs each bracket so that the
// White seekers with the weakest opposition so far meet the strongest Black seekers.
//
// A bracket is split into subgroups G1 and G2 by the colour that each player seeks.
// Shifters change subgroup until the two can be paired with each other, and each of
// G1 in turn takes the first of G2 that leaves the rest pairable. The first set of
// shifters in the rules' order is tried alone; where it fails, the same choices are
// made one at a time among all the pairings that are best by C7 (bracket.go).
package dubov

import (
	"context"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/upfloat"
)

const article = "FIDE C.04.4.1, "

func articles() upfloat.Articles {
	return upfloat.Articles{
		Rematch: article + "C1", Barred: article + "C2", Clash: article + "C3", Bye: article + "3.1",
		Fewest: article + "C5", Scores: article + "C6", Choice: article + "3.2.2", Bracket: article + "3.2.6",
	}
}

// Method is the Dubov system as a [pairing.Method].
type Method struct {
	fide.Swiss
	// ForfeitsFloat counts a forfeited game against a higher score as an upfloat.
	ForfeitsFloat bool
}

// Pair returns the one pairing that the rules define.
func (m Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	return m.Round(ctx, f).Pair()
}

// Departure names the step of 3.1 or 3.2 that a pairing first fails.
func (m Method) Departure(ctx context.Context, f *pairing.Field, given pairing.Result) (*pairing.Departure, error) {
	return m.Round(ctx, f).Departure(given)
}

// Article cites the absolute criteria and the allocation of colours.
func (Method) Article(code core.Code) string { return articles().Cite(code, article+"5.2") }

// Clash is C3, which unlike the Dutch system's makes no exception in the last round.
func (Method) Clash(f *pairing.Field, a, b int32) bool {
	c := fide.Guaranteed(preference(f, a), false)
	return c != pairing.NoColour && c == fide.Guaranteed(preference(f, b), false)
}

// Colours seats any two players by 5.2.
func (Method) Colours(f *pairing.Field, a, b int32) pairing.Pair {
	high, low := fide.ByRank(f, a, b)
	c, _ := allocate(f, high, low)
	return fide.Seated(high, low, c)
}

// preference is the Dutch system's, but a player with no game mildly wants Black (1.6.4).
func preference(f *pairing.Field, v int32) fide.Preference {
	p := fide.PreferenceOf(f, v)
	if p.Want == pairing.NoColour {
		p.Want, p.Strength = pairing.Black, fide.Mild
	}
	return p
}

// allocate returns the colour of the higher-ranked player, and the step of the Dutch
// system's allocation that decides it. The two agree once two players with no game
// have no preference, and of two absolute preferences neither is the stronger.
func allocate(f *pairing.Field, high, low int32) (pairing.Colour, uint8) {
	var p, q fide.Preference
	if len(f.Players[high].Colours)+len(f.Players[low].Colours) > 0 {
		p, q = preference(f, high), preference(f, low)
	}
	p.Difference, q.Difference = 0, 0
	return fide.Allocate(f, high, low, p, q)
}

// round is what the system reads from the field.
type round struct {
	f    *pairing.Field
	wish []pairing.Colour
	aro  []int32 // the average rating of opponents (1.7)
}

// Round prepares the pairing of a field.
func (m Method) Round(ctx context.Context, f *pairing.Field) *upfloat.Round {
	n := len(f.Players)
	r := &round{f: f, wish: make([]pairing.Colour, n), aro: make([]int32, n)}
	absolute, demerits := make([]pairing.Colour, n), make([]upfloat.Cost, n)
	most := int32(2 + f.Rounds/5) // upfloats, which make a maximum upfloater (1.8)
	for v := range int32(n) {
		p, past := preference(f, v), f.Past(v)
		r.wish[v], absolute[v], r.aro[v] = p.Want, fide.Guaranteed(p, false), past.OpponentRating
		if f.Round == f.Rounds {
			continue
		}
		floats := past.Played
		if m.ForfeitsFloat {
			floats = past.Paired
		}
		if floats.Upfloats >= most {
			demerits[v][0], demerits[v][1] = 1, floats.Upfloats // C8, C9
		}
		if floats.Last == pairing.Up {
			demerits[v][2] = 1 // C10
		}
	}
	return upfloat.NewRound(ctx, f, upfloat.System{
		Absolute: absolute, Wish: r.wish, PairBracket: r.pairBracket, Articles: articles(),
		Demerit: func(v int32) upfloat.Cost { return demerits[v] },
	})
}

// seat gives the colours, and notes whose preference gave way.
func (r *round) seat(u *upfloat.Round, game pairing.Pair) pairing.Pair {
	high, low := fide.ByRank(r.f, game.First, game.Second)
	c, step := allocate(r.f, high, low)
	// The first step of the allocation grants both wishes, and the last has none to grant.
	if bothWantOne := step > 1 && step < 5; bothWantOne {
		denied, granted := high, low
		if c == r.wish[high] {
			denied, granted = low, high
		}
		reason := [...]pairing.Reason{2: pairing.ReasonStrongerPreference, 3: pairing.ReasonAlternation, 4: pairing.ReasonHigherRank}[step]
		u.Note(preference(r.f, denied).Strength.Note(), reason, denied, granted, article+"C7")
	}
	return fide.Seated(high, low, c)
}
