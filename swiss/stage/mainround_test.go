package stage_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/arbiter/arbiter/swiss"
	"github.com/arbiter/arbiter/swiss/bracket"
	"github.com/arbiter/arbiter/swiss/stage"
	"github.com/arbiter/arbiter/tiebreak"
)

func reload(t *testing.T, c *stage.Competition) *stage.Competition {
	t.Helper()
	loaded, err := stage.Load([]byte(save(t, c)))
	must(t, err)
	equal(t, save(t, loaded), save(t, c))
	return loaded
}

func TestAMainRoundPlaysOnlyTheGamesThatAreMissing(t *testing.T) {
	main := stage.Stage{Events: roundRobin, Carry: stage.MutualResults, NoRematches: true}
	for _, tt := range []struct {
		reason                    string
		pools, top, rounds, games int
		leaves                    swiss.ID
	}{
		{reason: "two pools, as in handball", pools: 2, top: 3, rounds: 3, games: 9},
		{reason: "an odd field rests, and takes no bye's point", pools: 3, top: 3, rounds: 7, games: 27},
		{reason: "all have met", pools: 1, top: 4, rounds: 1},
		{reason: "one leaves before round 1", pools: 3, top: 2, rounds: 4, games: 8, leaves: "2"},
		{reason: "a pool's only qualifier leaves", pools: 5, top: 1, rounds: 3, games: 6, leaves: "2"},
	} {
		t.Run(tt.reason, func(t *testing.T) {
			c := compete(t, 4*tt.pools, stage.Stage{Pools: tt.pools, Events: roundRobin, Advance: stage.Advance{Top: tt.top}}, main)
			playStage(t, c, favourite)
			must(t, c.Start(draw(t, c)))
			if tt.leaves != "" {
				must(t, c.Update(2, 1, func(p stage.Pool) error { return p.Event.Withdraw(tt.leaves) }))
			}
			c = reload(t, c)
			fixtures, err := c.Pools(2)[0].Event.Fixtures(context.Background())
			must(t, err, c.Update(2, 1, playOut(favourite)))
			ev := reload(t, c).Pools(2)[0].Event
			equal(t, []int{len(fixtures), ev.Round(), len(ev.Record().Games)}, []int{tt.rounds, tt.rounds, tt.games})
			// With the carried games it is a whole round robin, which the favourites won.
			rows := standings(t, c, 2, 1).Rows
			for i := 0; i < len(rows) && tt.leaves == ""; i++ {
				equal(t, rows[i].Points, swiss.Points(len(rows)-1-i)*swiss.Point)
			}
		})
	}
}

func TestTeamsCarryBothOfTheirScores(t *testing.T) {
	gamePoints, err := tiebreak.Parse("MPvGP")
	must(t, err)
	teams := []swiss.Rules{{Pairer: swiss.RoundRobin{}, GamePoints: &swiss.Scoring{Win: 4 * swiss.Point, Draw: 2 * swiss.Point}, TieBreaks: gamePoints}}
	threeToOne := func(a, b swiss.ID) swiss.Result { return swiss.Score(min(a, b), 300, max(a, b), 100) }
	for carry, want := range map[stage.Carry]string{
		stage.MutualResults: "[1:3[9] 2:2[7] 3:1[5] 4:0[3]]",
		stage.AllResults:    "[1:5[15] 2:4[13] 3:3[11] 4:2[9]]",
	} {
		pools := stage.Stage{Pools: 2, Events: teams, Advance: stage.Advance{Top: 2}}
		c := compete(t, 8, pools, stage.Stage{Events: teams, Carry: carry, NoRematches: true})
		playStage(t, c, threeToOne)
		playStage(t, c, threeToOne)
		c = reload(t, c)
		own, err := c.Pools(2)[0].Event.Standings()
		must(t, err)
		for _, table := range []tiebreak.Standings{standings(t, c, 2, 1), own} {
			var got []string
			for _, row := range table.Rows {
				got = append(got, fmt.Sprint(row.Player, ":", row.Points, "", row.Values))
			}
			equal(t, fmt.Sprint(got), want)
		}
		refused(t, stage.Rules{Stages: []stage.Stage{pools, {Events: roundRobin, Carry: carry}}}.Validate(), swiss.ErrInvalid)
	}
}

func TestACorrectionThatLeavesATeamShortOfTheThresholdCanBeOverruled(t *testing.T) {
	c := compete(t, 16, stage.Stage{Events: []swiss.Rules{swiss.Major()}}, knockout)
	playStage(t, c, favourite)
	must(t, c.Start(draw(t, c)))
	before, upset := save(t, c), correct(swiss.Win("9", "1")) // 1 went through 3-0
	refused(t, c.Update(1, 1, upset), swiss.ErrDependent)
	equal(t, save(t, c), before)

	warnings, err := c.Overrule(1, 1, upset)
	must(t, err)
	equal(t, warnings[0].Error(), `warning: stage 1, pool 1: "1" would have had more games to play`)
	c = reload(t, c)
	_, err = c.Overrule(1, 1, correct(swiss.NoResult("9", "1")))
	refused(t, err, swiss.ErrDependent)

	replayed := c.Clone()
	must(t, replayed.Undo(2))
	_, err = replayed.Draw()
	refused(t, err, swiss.ErrUnfinished)

	must(t, c.Update(1, 1, correct(favourite("1", "9"))))
	equal(t, save(t, c), before)
}

func TestAPlayoffRefusesGamesThatItsBestOfCannotHave(t *testing.T) {
	c := compete(t, 2, stage.Stage{Bracket: &bracket.Rules{BestOf: 3}})
	must(t, c.Start(draw(t, c)))
	c = reload(t, c)
	report := func(won, lost uint8) error {
		return c.Update(1, 1, func(p stage.Pool) error { return p.Bracket.Report(bracket.Win("2", "1").WithGames(won, lost, 0)) })
	}
	refused(t, report(21, 0), swiss.ErrInvalid)
	refused(t, report(2, 2), swiss.ErrInvalid)
	must(t, report(2, 1))
}
