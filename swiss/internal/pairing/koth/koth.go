// Package koth pairs a round by king of the hill: first in the standings against
// second, third against fourth, and so on.
package koth

import (
	"context"
	"math"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/groups"
)

// Method is king of the hill as a [pairing.Method].
type Method struct {
	fide.Basic
	// Meetings is the most games between two players; below 1 there is no limit.
	Meetings int
}

// MaxMeetings is m.Meetings.
func (m Method) MaxMeetings(*pairing.Field) int {
	if m.Meetings < 1 {
		return math.MaxInt32
	}
	return m.Meetings
}

// CountsPenalty is true.
func (Method) CountsPenalty() bool { return true }

// SortBoards puts the games in the order of their better-placed players.
func (Method) SortBoards(f *pairing.Field, pairs []pairing.Pair) error {
	order, err := f.Standings()
	if err != nil {
		return err
	}
	place := make([]int, len(order))
	for i, v := range order {
		place[v] = i
	}
	top := func(p pairing.Pair) int { return min(place[p.First], place[p.Second]) }
	slices.SortFunc(pairs, func(p, q pairing.Pair) int { return top(p) - top(q) })
	return nil
}

// Pair treats the field, in the order of the standings, as one score group to be
// paired by the style Adjacent. So each player from the top takes the nearest
// opponent who leaves the rest a pairing.
func (m Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	order, err := f.Standings()
	if err != nil {
		return pairing.Result{}, err
	}
	hill, most := f.Part(order), m.MaxMeetings(f)
	hill.Initial, hill.Rounds = pairing.NoColour, hill.Round // no look-ahead
	for i, p := range hill.Players {
		hill.Players[i] = pairing.Player{Met: beyond(p.Met, most-1), Bans: p.Bans, Byes: p.Byes, ByeBarred: p.Byes > f.FewestByes}
	}
	byPlace, err := groups.Pair(ctx, hill, groups.Adjacent)
	if err != nil {
		return pairing.Result{}, pairing.Renumber(err, order)
	}
	res := pairing.Result{Pairs: byPlace.Pairs, Bye: pairing.Nobody}
	slices.SortFunc(res.Pairs, func(p, q pairing.Pair) int { return int(min(p.First, p.Second) - min(q.First, q.Second)) })
	for i, places := range res.Pairs {
		high, low := order[min(places.First, places.Second)], order[max(places.First, places.Second)]
		res.Pairs[i] = pairing.Pair{First: high, Second: low}
		if f.Initial != pairing.NoColour {
			res.Pairs[i] = fide.Colours(f, high, low)
		}
		switch met := f.Meetings(high, low); {
		case met >= most:
			res.Notes = append(res.Notes, pairing.NewNote(pairing.NoteRematch, pairing.ReasonUnavoidable, high, low))
		case met > 0:
			res.Notes = append(res.Notes, pairing.NewNote(pairing.NoteRematch, pairing.ReasonStandings, high, low))
		}
	}
	if place := byPlace.Bye; place != pairing.Nobody {
		res.Bye = order[place]
		note := pairing.NewNote(pairing.NoteBye, pairing.ReasonLowestRank, res.Bye, pairing.Nobody)
		note.Score, note.Others = f.Players[res.Bye].Score, order[place+1:]
		res.Notes = append(res.Notes, note)
		if hill.Players[place].ByeBarred {
			res.Notes = append(res.Notes, pairing.NewNote(pairing.NoteSecondBye, pairing.ReasonUnavoidable, res.Bye, pairing.Nobody))
		}
	}
	return res, nil
}

// beyond returns the meetings that are left when the first few with each
// opponent are free. It reuses met.
func beyond(met []int32, free int) []int32 {
	if free >= len(met) {
		return nil
	}
	slices.Sort(met)
	kept, run, last := met[:0], 0, pairing.Nobody
	for _, opponent := range met {
		if opponent != last {
			run, last = 0, opponent
		}
		run++
		if run > free {
			kept = append(kept, opponent)
		}
	}
	return kept
}
