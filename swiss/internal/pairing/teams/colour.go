package teams

import (
	"strconv"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/upfloat"
)

// preference is 1.7. Type A's one kind of preference is type B's strong one.
func (m Method) preference(f *pairing.Field, v int32) fide.Preference {
	// The colour wanted is the Dutch system's, except after a streak against the difference.
	p := fide.PreferenceOf(f, v)
	want, level := p.Want, p.Difference == 0
	if !level {
		want = fide.Opposite(colourOf(p.Difference))
	}
	// A streak counts unless the team has had more of the other colour.
	streaks := p.Streak != pairing.NoColour && p.Difference*fide.Direction(p.Streak) >= 0
	strong := max(p.Difference, -p.Difference) >= 2 || streaks
	levelAtTheEnd := level && f.Round == f.Rounds
	p.Want, p.Strength = pairing.NoColour, fide.NoPreference
	switch {
	case m.NoPreferences || want == pairing.NoColour:
	case m.TypeB && m.LastRoundNeutral && levelAtTheEnd:
	case strong:
		p.Want, p.Strength = want, fide.Strong
	case m.TypeB && !levelAtTheEnd:
		p.Want, p.Strength = want, fide.Mild
	}
	return p
}

// colourOf returns the colour that a team with this difference has had more.
func colourOf(difference int32) pairing.Colour {
	if difference > 0 {
		return pairing.White
	}
	return pairing.Black
}

// Colours seats any two teams by article 4.
func (m Method) Colours(f *pairing.Field, a, b int32) pairing.Pair {
	first, second := m.firstTeam(f, a, b)
	c, _ := m.allocate(f, first, second, m.preference(f, first), m.preference(f, second))
	return fide.Seated(first, second, c)
}

// firstTeam is 4.2: the higher primary score, then secondary score, then the smaller number.
func (m Method) firstTeam(f *pairing.Field, a, b int32) (first, second int32) {
	p, q := &f.Players[a], &f.Players[b]
	lead := p.Score - q.Score
	if !m.VirtualColours {
		lead -= f.Virtual(a) - f.Virtual(b)
	}
	if lead == 0 && !m.PrimaryOnly && f.Secondary != nil {
		lead = f.Secondary(a) - f.Secondary(b)
	}
	if lead > 0 || lead == 0 && a < b {
		return a, b
	}
	return b, a
}

// allocate returns the colour of the first team, whose preference is p, and the step
// of 4.3 that decides it.
func (m Method) allocate(f *pairing.Field, first, second int32, p, q fide.Preference) (pairing.Colour, int) {
	own, other := f.Players[first].Colours, f.Players[second].Colours
	switch {
	case f.Initial == pairing.NoColour:
		return pairing.NoColour, 0
	case len(own)+len(other) == 0:
		number := f.Players[first].Issued
		if m.NumberArrivals {
			number = f.Players[first].Number
		}
		if number%2 == 0 {
			return fide.Opposite(f.Initial), 1
		}
		return f.Initial, 1
	case p.Want != q.Want && p.Want == pairing.NoColour:
		return fide.Opposite(q.Want), 2
	case p.Want != q.Want:
		return p.Want, 3
	case p.Strength > q.Strength:
		return p.Want, 4
	case p.Strength < q.Strength:
		return fide.Opposite(q.Want), 4
	case p.Difference != q.Difference:
		return colourOf(q.Difference - p.Difference), 5
	}
	if c := fide.Alternation(own, other); c != pairing.NoColour {
		return c, 6
	}
	switch {
	case p.Want != pairing.NoColour:
		return p.Want, 7
	case len(own) > 0:
		return fide.Opposite(own[len(own)-1]), 8
	}
	return other[len(other)-1], 9
}

// seat gives the colours, and notes whose preference gave way, and a repeated float.
func (r *round) seat(u *upfloat.Round, match pairing.Pair) pairing.Pair {
	first, second := r.firstTeam(r.f, match.First, match.Second)
	p, q := &r.teams[first], &r.teams[second]
	c, step := r.allocate(r.f, first, second, p.Preference, q.Preference)
	if p.Want == q.Want && p.Want != pairing.NoColour {
		denied, granted := first, second
		if c == p.Want {
			denied, granted = second, first
		}
		reason := [...]pairing.Reason{4: pairing.ReasonStrongerPreference, 6: pairing.ReasonAlternation, 7: pairing.ReasonHigherRank}[step]
		u.Note(r.teams[denied].Strength.Note(), reason, denied, granted, article+"4.3."+strconv.Itoa(step))
	}
	return fide.Seated(first, second, c)
}
