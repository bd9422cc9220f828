package swiss_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"pgregory.net/rapid"
)

// pools plays a round robin in each part of the field.
type pools [][]swiss.ID

func (pools) Name() string       { return "pools" }
func (pools) Like() swiss.Pairer { return swiss.RoundRobin{} }

func (p pools) Pair(ctx context.Context, f *swiss.Field) (all swiss.Draft, err error) {
	for _, pool := range p {
		var others []swiss.ID
		for _, c := range f.Players() {
			if !slices.Contains(pool, c.ID) {
				others = append(others, c.ID)
			}
		}
		d, err := swiss.RoundRobin{}.Pair(ctx, f.Without(others...))
		if err != nil {
			return d, err
		}
		all.Pairs, all.Byes = append(all.Pairs, d.Pairs...), append(all.Byes, d.Byes...)
	}
	return all, nil
}

func TestARoundRobinPairsPartOfAField(t *testing.T) {
	ev := played(t, swiss.Rules{Pairer: pools{ids("A C E G"), ids("B D F")}}, letters(7))
	var rounds []string
	for round := range 3 {
		if round == 1 {
			ok(t, ev.Withdraw("C"))
		}
		rounds = append(rounds, boards(start(t, ev)))
		finish(t, ev)
	}
	equal(t, rounds, []string{"A-G C-E D-F B", "G-E A-C B-D F", "C-G E-A F-B D"})
}

// meetingsOf counts the games of each two players, with the first named as White.
func meetingsOf(ev *swiss.Event) map[[2]swiss.ID]int {
	games := map[[2]swiss.ID]int{}
	for _, g := range ev.Record().Games {
		games[[2]swiss.ID{g.First, g.Second}]++
	}
	return games
}

func TestARoundRobinOnAnotherScheduleIsFinished(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, rr := rapid.IntRange(3, 14).Draw(t, "players"), swiss.RoundRobin{Double: rapid.Bool().Draw(t, "double")}
		elsewhere := played(t, swiss.Rules{Pairer: rr}, rapid.Permutation(letters(n)).Draw(t, "order"))
		for range rapid.IntRange(1, rr.Rounds(n)-1).Draw(t, "rounds") {
			start(t, elsewhere)
			finish(t, elsewhere)
		}
		rec := elsewhere.Record()
		rec.Players = letters(n)
		ev, err := swiss.FromRecord(rec)
		ok(t, err)
		for ev.Round() < rr.Rounds(n) {
			start(t, ev)
			finish(t, ev)
		}
		games := meetingsOf(ev)
		for i, a := range letters(n) {
			for _, b := range letters(i) {
				there, back := games[[2]swiss.ID{a.ID, b.ID}], games[[2]swiss.ID{b.ID, a.ID}]
				if rr.Double && (there != 1 || back != 1) || !rr.Double && there+back != 1 {
					t.Fatalf("%s has White against %s %d times, and Black %d", a.ID, b.ID, there, back)
				}
			}
		}
	})
}

func TestSwappingTheLastTwoRoundsSparesAThirdColour(t *testing.T) {
	thirds := func(n int, rr swiss.RoundRobin) (count int) {
		ev, colours := played(t, swiss.Rules{Pairer: rr}, letters(n)), map[swiss.ID]string{}
		for range rr.Rounds(n) {
			for _, p := range start(t, ev).Pairs {
				colours[p.First] += "W"
				colours[p.Second] += "B"
			}
			finish(t, ev)
		}
		equal(t, len(meetingsOf(reload(t, ev))), n*(n-1))
		for _, c := range colours {
			count += strings.Count(c, "WWW") + strings.Count(c, "BBB")
		}
		return count
	}
	equal(t, thirds(4, swiss.RoundRobin{Double: true}) > 0, true)
	for n := 2; n <= 16; n++ {
		equal(t, thirds(n, swiss.RoundRobin{Double: true, SwapLastTwo: true}), 0)
	}
}
