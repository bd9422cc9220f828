package stage_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/tiebreak"
)

func dice(seed uint64) referee {
	rng := rand.New(rand.NewPCG(seed, 1))
	return func(a, b swiss.ID) swiss.Result { return swiss.Score(a, 1+rng.IntN(9), b, 1+rng.IntN(9)) }
}

// The reference is one long event, from which those who miss the cut withdraw.
func TestASecondDayRanksAsOneLongEvent(t *testing.T) {
	for seed := range uint64(20) {
		c := compete(t, 25+int(seed),
			stage.Stage{Events: cards(4), Advance: stage.Advance{Points: 6 * swiss.Point}},
			stage.Stage{Events: cards(2), Carry: stage.AllResults, NoRematches: true})
		playStage(t, c, dice(seed))
		must(t, c.Update(1, 1, func(p stage.Pool) error {
			return p.Event.Adjust(swiss.Adjustment{Round: 2, Player: "1", Points: 6 * swiss.Point})
		}))
		playStage(t, c, dice(seed))

		first, second := c.Pools(1)[0].Event, c.Pools(2)[0].Event
		rec := first.Record()
		rec.Rules.Rounds = 6
		for _, g := range second.Record().Games {
			for _, earlier := range first.Record().Games {
				if min(g.First, g.Second) == min(earlier.First, earlier.Second) && max(g.First, g.Second) == max(earlier.First, earlier.Second) {
					t.Fatalf("%+v is a rematch", g)
				}
			}
			g.Round += 4
			rec.Games = append(rec.Games, g)
		}
		for _, b := range second.Record().Byes {
			b.Round += 4
			rec.Byes = append(rec.Byes, b)
		}
		for _, row := range standings(t, c, 1, 1).Rows {
			_, goesOn := second.Player(row.Player)
			equal(t, goesOn, row.Points >= 6*swiss.Point)
			if !goesOn {
				rec.Moves = append(rec.Moves, swiss.Move{Round: 5, Player: row.Player, Kind: swiss.Withdrawal})
			}
		}
		long, err := swiss.FromRecord(rec)
		must(t, err)
		want, err := long.Standings()
		must(t, err)
		forPairing, err := second.Standings()
		must(t, err)
		got := standings(t, c, 2, 1)
		equal(t, []int{len(got.Rows), len(got.Disqualified)}, []int{len(second.Players()), 0})
		for _, row := range got.Rows {
			same, _ := want.Row(row.Player)
			same.Rank = row.Rank
			equal(t, row, same)
			own, _ := forPairing.Row(row.Player)
			equal(t, own.Points, row.Points)
		}
	}
}

func TestDraftPodsForgetMeetingsAndRankAsOneTable(t *testing.T) {
	c := compete(t, 8, stage.Stage{Events: roundRobin},
		stage.Stage{Events: roundRobin, PoolSize: 4, Deal: stage.InOrder, Carry: stage.AllResults})
	playStage(t, c, favourite)
	equal(t, fmt.Sprint(draw(t, c).Pools), "[[1 2 3 4] [5 6 7 8]]")
	playStage(t, c, favourite)
	// The winner of the second pod has 6 points, and the third of the first also.
	equal(t, ranks(t, c), "1:1 2:2 3:3 4:5 5:4 6:6 7:7 8:8")
	equal(t, len(c.RatingGames()), 28+12)
}

func points(table tiebreak.Standings) (list []string) {
	for _, row := range table.Rows {
		list = append(list, fmt.Sprint(row.Player, ":", row.Points, row.Values[1:]))
	}
	return list
}

func TestMutualResultsAreCarriedIntoAMainRound(t *testing.T) {
	rest := swiss.Rules{Pairer: swiss.Groups{}, Rounds: 2, TieBreaks: roundRobin[0].TieBreaks}
	main := stage.Stage{Events: []swiss.Rules{rest}, Carry: stage.MutualResults, NoRematches: true}
	c := compete(t, 8, stage.Stage{Pools: 2, Events: roundRobin, Advance: stage.Advance{Top: 2}}, main)
	playStage(t, c, favourite)
	must(t, c.Start(draw(t, c)))
	equal(t, points(standings(t, c, 2, 1)), []string{"1:1 [3]", "2:1 [1]", "3:0 [-1]", "4:0 [-3]"})
	must(t, c.Update(2, 1, playOut(favourite)))
	equal(t, points(standings(t, c, 2, 1)), []string{"1:3 [6]", "2:2 [2]", "3:1 [-2]", "4:0 [-6]"})
}

func TestACorrectionSaysWhatRestsOnIt(t *testing.T) {
	c := compete(t, 8, stage.Stage{Pools: 2, Events: roundRobin, Advance: stage.Advance{Top: 2}}, knockout)
	playStage(t, c, favourite)
	playStage(t, c, favourite)
	must(t, c.Update(1, 1, correct(swiss.Score("8", 1, "5", 0)))) // it moves nobody who went on
	must(t, c.Update(1, 1, correct(favourite("8", "5"))))
	before, upset := save(t, c), correct(swiss.Score("5", 1, "4", 0))

	var faults swiss.Faults
	if err := c.Update(1, 1, upset); !errors.As(err, &faults) {
		t.Fatal(err)
	}
	refused(t, faults, swiss.ErrDependent)
	equal(t, faults.Error(), "stage 2: \"4\" would not have gone on (results there: 1)\nstage 2: \"5\" would have gone on")
	refused(t, c.Update(1, 1, correct(swiss.NoResult("5", "4"))), swiss.ErrDependent)
	equal(t, save(t, c), before)

	playoff := c.Pools(2)[0].Bracket.Matches()
	warnings, err := c.Overrule(1, 1, upset)
	must(t, err, warnings.Err())
	equal(t, len(warnings), 2)
	equal(t, c.Pools(2)[0].Bracket.Matches(), playoff)
	equal(t, standings(t, c, 1, 1).Rows[1].Player, "5")
	must(t, c.Update(1, 1, correct(favourite("5", "4")))) // back to what the playoff was drawn by
	equal(t, save(t, c), before)
}

func TestCarriedPointsFollowACorrection(t *testing.T) {
	carrying := stage.Stage{Events: roundRobin, Carry: stage.AllResults}
	c := compete(t, 4, stage.Stage{Events: roundRobin}, carrying, carrying)
	replay := c.Clone()
	for range 3 {
		playStage(t, c, favourite)
	}
	must(t, c.Update(1, 1, correct(swiss.Draw("1", "4"))))

	playStage(t, replay, favourite)
	must(t, replay.Update(1, 1, correct(swiss.Draw("1", "4"))))
	playStage(t, replay, favourite)
	playStage(t, replay, favourite)
	equal(t, snapshot(t, c), snapshot(t, replay))
	own, err := c.Pools(3)[0].Event.Standings()
	must(t, err)
	equal(t, own.Rows[0].Points, 8*swiss.Point+swiss.HalfPoint)
	equal(t, slices.Contains(points(standings(t, c, 3, 1)), "4:0.5 [-15]"), true)
}

func TestALateEntryBringsWhatTheyCarry(t *testing.T) {
	c := compete(t, 5, stage.Stage{Events: roundRobin, Advance: stage.Advance{Top: 2}}, stage.Stage{Events: roundRobin, Carry: stage.AllResults})
	playStage(t, c, favourite)
	must(t, c.Update(1, 1, func(p stage.Pool) error { return p.Event.Disqualify("5") }), c.Start(draw(t, c)))
	enter := func(id swiss.ID) error {
		return c.Update(2, 1, func(p stage.Pool) error { return p.Event.Enter(swiss.Player{ID: id}) })
	}
	must(t, enter("3"), enter("9"))
	refused(t, enter("5"), swiss.ErrDisqualified)
	equal(t, points(standings(t, c, 2, 1)), []string{"1:4 [10]", "2:3 [5]", "3:2 [0]", "9:0 [0]"})
	equal(t, ranks(t, c), "1:1 2:2 3:3 4:9 5:4")

	// The round robin has grown with its field.
	must(t, c.Update(2, 1, playOut(favourite)))
	equal(t, len(c.Pools(2)[0].Event.Record().Games), 6)
}

func TestTooManyPoolsToRankWithCarriedGamesAreRefused(t *testing.T) {
	c := compete(t, 2000, stage.Stage{Events: cards(1)}, stage.Stage{Events: roundRobin, PoolSize: 3, Carry: stage.MutualResults})
	playStage(t, c, favourite)
	refused(t, c.Start(draw(t, c)), swiss.ErrLimit)
}
