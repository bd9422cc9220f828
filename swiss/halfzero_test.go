package swiss_test

import (
	"errors"
	"testing"

	"github.com/arbiter/arbiter/rating"
	"github.com/arbiter/arbiter/swiss"
)

func TestAGameScoredHalfToNothing(t *testing.T) {
	for _, c := range []struct {
		result            swiss.Result
		ranking, notation string
		rated             rating.Result
	}{
		{swiss.DrawAndLoss("A", "B"), "A:0.5 B:0", "½–0", rating.FirstDraws},
		{swiss.DrawAndLoss("B", "A"), "B:0.5 A:0", "0 - 0,5", rating.SecondDraws},
	} {
		ev, err := swiss.FromRecord(swiss.Record{Players: letters(2), Games: []swiss.Game{{Round: 1, Result: swiss.Draw("A", "B")}}})
		ok(t, err)
		equal(t, version(t, ev), 1)
		ok(t, ev.Correct(1, c.result))
		equal(t, version(t, ev), 2)
		ev, err = swiss.Load([]byte(save(t, ev)))
		ok(t, err)
		equal(t, ranking(t, ev), c.ranking)
		equal(t, ev.RatingGames()[0].Result, c.rated)
		stored := ev.Games(1)[0].Result
		for _, text := range []string{c.notation, stored.Notation()} {
			parsed, err := swiss.ParseResult("A", "B", text)
			ok(t, err)
			equal(t, parsed, stored)
		}
	}
}

func TestOnlyAPlayedGameWithoutAWinnerHasAPenalisedPlayer(t *testing.T) {
	for penalised, r := range map[swiss.ID]swiss.Result{"A": swiss.BothAbsent("A", "B"), "B": swiss.Win("A", "B"), "C": swiss.Draw("A", "B")} {
		r.Penalised = penalised
		if _, err := swiss.FromRecord(swiss.Record{Players: letters(3), Games: []swiss.Game{{Round: 1, Result: r}}}); !errors.Is(err, swiss.ErrInvalid) {
			t.Errorf("%+v gives %v", r, err)
		}
	}
}
