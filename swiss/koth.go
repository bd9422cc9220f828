package swiss

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/groups"
)

// KingOfTheHill pairs by the standings, tie-breaks included: first against
// second, third against fourth, and so on, at tables in that order. Where a ban
// or MaxMeetings is in the way, each player from the top takes the nearest
// opponent who leaves the rest a pairing. The bye goes to the lowest of those
// with the fewest. The zero value is the pure method, in which rematches stand.
//
// Like [Groups], it returns [ErrLimit] if thousands of players are so bound by
// bans that Rules.Rematches must take some past MaxMeetings.
type KingOfTheHill struct {
	// MaxMeetings is the most games that two players may have with each other
	// in the event, this one included: 1 allows no rematch. 0 is no limit.
	MaxMeetings int
}

// Name returns "koth", or with a limit such as "koth/2".
func (k KingOfTheHill) Name() string {
	if k.MaxMeetings == 0 {
		return "koth"
	}
	return "koth/" + strconv.Itoa(k.MaxMeetings)
}

func (k KingOfTheHill) limit() int {
	if k.MaxMeetings <= 0 {
		return math.MaxInt32
	}
	return k.MaxMeetings
}

// Pair pairs the field.
func (k KingOfTheHill) Pair(ctx context.Context, f *Field) (Draft, error) {
	order, err := f.byStandings()
	if err != nil {
		return Draft{}, err
	}
	// The method is adjacent pairing within a single group of level players.
	v := f.viewOf(order)
	v.Initial, v.Rounds = pairing.NoColour, v.Round // no look-ahead
	least := f.h.leastByes()
	for i, p := range v.Players {
		v.Players[i] = pairing.Player{Met: beyond(p.Met, k.limit()-1), Bans: p.Bans, Byes: p.Byes, ByeBarred: p.Byes > least}
	}
	res, err := groups.Pair(ctx, &v.Field, groups.Adjacent)
	if err != nil {
		return Draft{}, v.failure(err)
	}
	slices.SortFunc(res.Pairs, func(a, b pairing.Pair) int { return int(min(a.First, a.Second) - min(b.First, b.Second)) })
	d := v.draft(res.Pairs, res.Bye)
	for i, p := range res.Pairs {
		a, b := order[p.First], order[p.Second]
		if d.Pairs[i] = f.h.pair(a, b); f.h.Initial == pairing.NoColour {
			d.Pairs[i] = Pair{First: f.h.id(order[min(p.First, p.Second)]), Second: f.h.id(order[max(p.First, p.Second)])}
		}
		if n := f.h.meetings(a, b); n > 0 {
			reason := ReasonStandings
			if n >= k.limit() {
				reason = ReasonUnavoidable
			}
			d.Notes = append(d.Notes, Note{Code: NoteRematch, Reason: reason, Players: []ID{f.h.id(a), f.h.id(b)}})
		}
	}
	if res.Bye != pairing.Nobody {
		d.Notes = append(d.Notes, f.h.byeByRank(order[res.Bye], order[res.Bye+1:]))
		if v.Players[res.Bye].ByeBarred {
			d.Notes = append(d.Notes, Note{Code: NoteSecondBye, Reason: ReasonUnavoidable, Players: []ID{v.id(res.Bye)}})
		}
	}
	return d, nil
}

// beyond returns the meetings that are left when the first few with each
// opponent are free. It reuses met.
func beyond(met []int32, free int) []int32 {
	if free >= len(met) {
		return nil
	}
	slices.Sort(met)
	kept, run, last := met[:0], 0, pairing.Nobody
	for _, m := range met {
		if run++; m != last {
			run, last = 1, m
		}
		if run > free {
			kept = append(kept, m)
		}
	}
	return kept
}

func (h *history) sortByStandings(pairs []Pair) error {
	order, err := h.whole().byStandings()
	if err != nil {
		return err
	}
	place := make([]int32, len(order))
	for i, m := range order {
		place[m] = int32(i)
	}
	byPlace := make([]Pair, len(order))
	for _, p := range pairs {
		byPlace[min(place[h.member(p.First)], place[h.member(p.Second)])] = p
	}
	copy(pairs, slices.DeleteFunc(byPlace, func(p Pair) bool { return p.First == "" }))
	return nil
}
