// Package fide holds what FIDE's Swiss systems share: the order of players and
// boards (FIDE Handbook C.04.2), the limits on colours (C.04.1), and colour
// preferences with their allocation. Bare article numbers refer to the Dutch
// system's text, C.04.3.
package fide

import (
	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
)

// Strength is how much a player wants a colour (1.7).
type Strength uint8

// The strengths, from the weakest.
const (
	NoPreference Strength = iota
	Mild
	Strong
	Absolute
)

// Preference is what the rules read from a player's colour history.
type Preference struct {
	Difference int32          // Whites less Blacks
	Streak     pairing.Colour // of the last two games, if they had one colour
	Want       pairing.Colour
	Strength   Strength
}

// Opposite returns the other of White and Black.
func Opposite(c pairing.Colour) pairing.Colour { return pairing.White + pairing.Black - c }

// Direction is +1 for White and -1 for Black.
func Direction(c pairing.Colour) int32 { return int32(Opposite(c)) - int32(c) }

func abs(x int32) int32 { return max(x, -x) }

// PreferenceOf returns a player's preference (1.7).
func PreferenceOf(f *pairing.Field, v int32) Preference {
	history := f.Players[v].Colours
	n := len(history)
	if n == 0 || f.Initial == pairing.NoColour {
		return Preference{}
	}
	var p Preference
	for _, c := range history {
		p.Difference += Direction(c)
	}
	if n > 1 && history[n-1] == history[n-2] {
		p.Streak = history[n-1]
	}
	playedLess := pairing.White
	if p.Difference > 0 {
		playedLess = pairing.Black
	}
	switch {
	case abs(p.Difference) > 1:
		p.Want, p.Strength = playedLess, Absolute
	case p.Streak != pairing.NoColour:
		p.Want, p.Strength = Opposite(p.Streak), Absolute
	case p.Difference != 0:
		p.Want, p.Strength = playedLess, Strong
	default:
		p.Want, p.Strength = Opposite(history[n-1]), Mild
	}
	return p
}

// Guaranteed returns the colour that C3 guarantees a player, if any.
func Guaranteed(p Preference, topscorer bool) pairing.Colour {
	if p.Strength == Absolute && !topscorer {
		return p.Want
	}
	return pairing.NoColour
}

// Clash reports whether C3 forbids a pair: both have an absolute preference for
// one colour, and neither is a topscorer.
func Clash(f *pairing.Field, a, b int32) bool {
	c := Guaranteed(PreferenceOf(f, a), f.Players[a].Topscorer)
	return c != pairing.NoColour && c == Guaranteed(PreferenceOf(f, b), f.Players[b].Topscorer)
}

// PastLimit reports whether a game takes either player past a difference of two,
// or to a third of one colour in a row (C.04.1, 6 and 7).
func PastLimit(f *pairing.Field, game pairing.Pair) bool {
	past := func(v int32, gets pairing.Colour) bool {
		p := PreferenceOf(f, v)
		return p.Streak == gets || p.Difference*Direction(gets) >= 2
	}
	return past(game.First, pairing.White) || past(game.Second, pairing.Black)
}

// Colours seats any two players by article 5.2. In a game without colours the
// higher-ranked comes first.
func Colours(f *pairing.Field, a, b int32) pairing.Pair {
	high, low := ByRank(f, a, b)
	c, _ := Allocate(f, high, low, PreferenceOf(f, high), PreferenceOf(f, low))
	return Seated(high, low, c)
}

// Seated returns the pair in which a has colour c.
func Seated(a, b int32, c pairing.Colour) pairing.Pair {
	if c == pairing.Black {
		a, b = b, a
	}
	return pairing.Pair{First: a, Second: b}
}

// Allocate returns the colour of the higher-ranked player, whose preference is p,
// and the step of 5.2 that decides it.
func Allocate(f *pairing.Field, high, low int32, p, q Preference) (c pairing.Colour, step uint8) {
	bothAbsolute := p.Strength == Absolute && q.Strength == Absolute
	switch {
	case f.Initial == pairing.NoColour:
		return pairing.NoColour, 0
	case p.Want == pairing.NoColour && q.Want == pairing.NoColour:
		if f.Players[high].Number%2 == 0 {
			return Opposite(f.Initial), 5
		}
		return f.Initial, 5
	case p.Want == pairing.NoColour:
		return Opposite(q.Want), 1
	case p.Want != q.Want:
		return p.Want, 1
	case p.Strength > q.Strength, bothAbsolute && abs(p.Difference) > abs(q.Difference):
		return p.Want, 2
	case p.Strength < q.Strength, bothAbsolute && abs(p.Difference) < abs(q.Difference):
		return Opposite(q.Want), 2
	}
	if c := Alternation(f.Players[high].Colours, f.Players[low].Colours); c != pairing.NoColour {
		return c, 3
	}
	return p.Want, 4
}

// Alternation returns the colour that the first of two players did not have the
// last time that their colours differed, or NoColour if they never have.
func Alternation(own, other []pairing.Colour) pairing.Colour {
	for i, j := len(own)-1, len(other)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if own[i] != other[j] {
			return other[j]
		}
	}
	return pairing.NoColour
}

// Note returns the code of a preference of this strength that gives way.
func (s Strength) Note() core.Code {
	return [...]core.Code{Mild: pairing.NoteMildColour, Strong: pairing.NoteStrongColour, Absolute: pairing.NoteAbsoluteColour}[s]
}
