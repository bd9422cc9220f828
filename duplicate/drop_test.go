package duplicate_test

import (
	"slices"
	"testing"

	"github.com/arbiter/arbiter/duplicate"
)

func TestWhichOfTwoEqualGamesIsDropped(t *testing.T) {
	type scores struct{ master, own int }
	for _, c := range []struct {
		reason string
		drop   duplicate.Drop
		a, b   scores
		want   [2]int // the game dropped when they are played as a, b and as b, a
	}{
		{"100 behind in both: the lower percentage", duplicate.DropWorst, scores{1000, 900}, scores{500, 400}, [2]int{2, 1}},
		{"80 % in both: the larger differential", duplicate.DropLowestPercentage, scores{500, 400}, scores{1000, 800}, [2]int{2, 1}},
		{"equal in all: the first", duplicate.DropWorst, scores{500, 400}, scores{500, 400}, [2]int{1, 1}},
		{"equal in all: the first", duplicate.DropLowestPercentage, scores{500, 400}, scores{500, 400}, [2]int{1, 1}},
	} {
		t.Run(c.reason, func(t *testing.T) {
			for i, order := range [][]scores{{c.a, c.b}, {c.b, c.a}} {
				championship := Championship{Ranking: Ranking{Drop: c.drop}}
				for _, s := range append(order, scores{700, 700}) {
					championship.Games = append(championship.Games, game(total("", s.master), total("A", s.own)))
				}
				terms := must(championship.Standings()).Rows[0].Games
				equal(t, 1+slices.IndexFunc(terms, func(term duplicate.Term) bool { return term.Dropped }), c.want[i])
			}
		})
	}
}
