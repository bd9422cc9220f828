// Package major pairs a round of the Swiss in Valve's Major Supplemental Rulebook
// (August 2025).
package major

import (
	"context"
	"slices"

	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
	"github.com/arbiter/arbiter/swiss/internal/pairing/groups"
	"github.com/arbiter/arbiter/swiss/internal/pairing/koth"
)

// Method is the Major's Swiss as a [pairing.Method].
type Method struct{ fide.Basic }

// SortBoards puts the games in the order of their better-placed players.
func (Method) SortBoards(f *pairing.Field, pairs []pairing.Pair) error {
	return koth.Method{}.SortBoards(f, pairs)
}

// Pair pairs score groups with the players seeded by the standings. The style Fold
// is the rulebook's "highest against the lowest not yet met", with backtracking.
func (Method) Pair(ctx context.Context, f *pairing.Field) (pairing.Result, error) {
	order, err := f.Standings()
	if err != nil {
		return pairing.Result{}, err
	}
	seeded := f.Part(order)
	seeded.Initial, seeded.Rounds = pairing.NoColour, f.Round // no sides, and no look-ahead
	for i := range seeded.Players {
		seeded.Players[i].Avoid = nil // the seeds alone decide
	}
	style := groups.Fold
	if f.Round == 1 {
		style = groups.Slide
	}
	res, err := groups.Method{Style: style}.Pair(ctx, seeded)
	if err != nil {
		return pairing.Result{}, pairing.Renumber(err, order)
	}
	for i, p := range res.Pairs {
		res.Pairs[i] = pairing.Pair{First: min(p.First, p.Second), Second: max(p.First, p.Second)}
	}
	if f.Round >= 4 {
		applyTable(seeded, res.Pairs)
	}
	slices.SortFunc(res.Pairs, func(p, q pairing.Pair) int { return int(p.First - q.First) })
	renumber(&res, order)
	if f.Initial != pairing.NoColour {
		for i, p := range res.Pairs {
			res.Pairs[i] = fide.Colours(f, p.First, p.Second)
		}
	}
	return res, nil
}

// table is the rulebook's order of the pairings of six. 16 is seed 1 against seed 6.
var table = [15][3]int{
	{16, 25, 34}, {16, 24, 35}, {15, 26, 34}, {15, 24, 36}, {14, 26, 35},
	{14, 25, 36}, {16, 23, 45}, {15, 23, 46}, {13, 26, 45}, {13, 25, 46},
	{14, 23, 56}, {13, 24, 56}, {12, 36, 45}, {12, 35, 46}, {12, 34, 56},
}

// applyTable pairs again each score that has three games within it, by the first
// row that is legal. With none, the fewest rematches stand.
func applyTable(f *pairing.Field, pairs []pairing.Pair) {
	within := map[int64][]*pairing.Pair{}
	for i, p := range pairs {
		if score := f.Players[p.First].Score; score == f.Players[p.Second].Score {
			within[score] = append(within[score], &pairs[i])
		}
	}
	for _, games := range within { // the groups share nobody, so their order is of no account
		if len(games) != 3 {
			continue
		}
		var six []int32
		for _, g := range games {
			six = append(six, g.First, g.Second)
		}
		slices.Sort(six)
		game := func(seeds int) pairing.Pair { return pairing.Pair{First: six[seeds/10-1], Second: six[seeds%10-1]} }
		isIllegal := func(seeds int) bool {
			g := game(seeds)
			return f.Meetings(g.First, g.Second) > 0 || pairing.Share(f.Players[g.First].Bans, f.Players[g.Second].Bans)
		}
		if row := slices.IndexFunc(table[:], func(row [3]int) bool { return !slices.ContainsFunc(row[:], isIllegal) }); row >= 0 {
			for i, seeds := range table[row] {
				*games[i] = game(seeds)
			}
		}
	}
}

// renumber turns the places in order back into the players of the field.
func renumber(res *pairing.Result, order []int32) {
	back := func(places ...*int32) {
		for _, v := range places {
			if *v != pairing.Nobody {
				*v = order[*v]
			}
		}
	}
	back(&res.Bye)
	for i := range res.Pairs {
		back(&res.Pairs[i].First, &res.Pairs[i].Second)
	}
	for i := range res.Notes {
		n := &res.Notes[i]
		back(&n.Player, &n.Other, &n.Instead)
		n.Others = slices.Clone(n.Others) // notes may share a list
		for j := range n.Others {
			back(&n.Others[j])
		}
	}
}
